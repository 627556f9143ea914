//! One language's built-in Fluent files. Each is parsed when it is first needed, so a quick command
//! pays for few.

use crate::{BuiltIn, ENGLISH};
use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use fluent_syntax::ast::Entry;
use std::sync::{Arc, LazyLock, OnceLock};

pub(crate) type Bundle = FluentBundle<Arc<FluentResource>>;

pub(crate) static IN_ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::of(ENGLISH));

pub(crate) fn bundle(
    tag: &str,
    resources: impl IntoIterator<Item = Arc<FluentResource>>,
) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // Terminals would draw the marks that isolate each argument's direction.
    bundle.set_use_isolating(false);
    for it in resources {
        bundle.add_resource_overriding(it);
    }
    bundle
}

pub(crate) struct Parsed {
    pub bundle: Bundle,
    resource: Arc<FluentResource>,
}

#[derive(Default)]
pub(crate) struct Catalogue {
    pub source: Option<&'static BuiltIn>,
    parsed: Vec<OnceLock<Box<Parsed>>>,
}

impl Catalogue {
    /// Empty, unless the language is built in.
    pub fn of(tag: &str) -> Self {
        let source = BuiltIn::find(tag);
        let parsed = source.iter().flat_map(|it| it.messages).map(|_| OnceLock::new()).collect();
        Self { source, parsed }
    }

    /// The file that an id belongs in.
    pub fn file_of(&self, id: &str) -> Option<&Parsed> {
        let source = self.source?;
        let stem = id.split('-').next()?;
        let at = source.messages.iter().position(|(name, _)| *name == stem)?;
        Some(self.parsed[at].get_or_init(|| {
            let resource = FluentResource::try_new(source.messages[at].1.to_owned());
            let resource = Arc::new(resource.unwrap_or_else(|(partly, _)| partly));
            Box::new(Parsed { bundle: bundle(source.tag, [Arc::clone(&resource)]), resource })
        }))
    }
}

pub fn has(id: &str) -> bool {
    IN_ENGLISH.file_of(id).is_some_and(|file| file.bundle.has_message(id))
}

/// In the order of their English file. This is for lines of which the game picks one.
pub fn ids_starting_with(start: &str) -> Vec<&'static str> {
    let entries = IN_ENGLISH.file_of(start).into_iter().flat_map(|file| file.resource.entries());
    let ids = entries.filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    });
    ids.filter(|id| id.starts_with(start)).collect()
}
