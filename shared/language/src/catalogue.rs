//! The Fluent files. Each is parsed when it is first needed, so a quick command pays for few.

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use fluent_syntax::ast::Entry;
use include_dir::{Dir, File, include_dir};
use std::sync::{Arc, LazyLock, OnceLock};

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/../builtin/messages/en");

static FILES: LazyLock<Vec<(&str, &File, OnceLock<Parsed>)>> = LazyLock::new(|| {
    let stem = |file: &'static File| file.path().to_str()?.strip_suffix(".ftl");
    ENGLISH.files().filter_map(|file| Some((stem(file)?, file, OnceLock::new()))).collect()
});

pub(crate) struct Parsed {
    pub bundle: FluentBundle<Arc<FluentResource>>,
    resource: Arc<FluentResource>,
}

fn parse(file: &File) -> Parsed {
    let text = file.contents_utf8().unwrap_or_default().to_owned();
    let resource = Arc::new(FluentResource::try_new(text).unwrap_or_else(|(partly, _)| partly));
    let mut bundle = FluentBundle::new_concurrent(Vec::from_iter("en".parse().ok()));
    // Terminals would draw the marks that isolate each argument's direction.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(Arc::clone(&resource));
    Parsed { bundle, resource }
}

/// The file that an id belongs in.
pub(crate) fn file_of(id: &str) -> Option<&'static Parsed> {
    let stem = id.split('-').next()?;
    let (_, file, parsed) = FILES.iter().find(|(name, ..)| *name == stem)?;
    Some(parsed.get_or_init(|| parse(file)))
}

pub(crate) fn has(id: &str) -> bool {
    file_of(id).is_some_and(|file| file.bundle.has_message(id))
}

/// In the order of their file. This is for lines of which the game picks one.
pub fn ids_starting_with(start: &str) -> Vec<&'static str> {
    let entries = file_of(start).into_iter().flat_map(|file| file.resource.entries());
    let ids = entries.filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    });
    ids.filter(|id| id.starts_with(start)).collect()
}
