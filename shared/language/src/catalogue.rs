//! One language's built-in messages. Each is parsed when it is first needed, since a parsed one is
//! ten times the size of its text. So none of them can refer to another.

use crate::{BuiltIn, ENGLISH};
use fluent_bundle::{FluentResource, concurrent::FluentBundle};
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

struct Entry {
    /// From its id up to the next message's.
    text: &'static str,
    parsed: OnceLock<Box<Bundle>>,
}

impl Entry {
    fn all_in(file: &'static str) -> Box<[Self]> {
        let lines = [0].into_iter().chain(file.match_indices('\n').map(|(at, _)| at + 1));
        let begins_a_message =
            |at: &usize| file[*at..].starts_with(|c: char| c.is_ascii_lowercase());
        let starts: Vec<usize> = lines.filter(begins_a_message).chain([file.len()]).collect();
        let entry =
            |ends: &[usize]| Self { text: &file[ends[0]..ends[1]], parsed: OnceLock::new() };
        starts.windows(2).map(entry).collect()
    }

    fn id(&self) -> &'static str {
        self.text.split(' ').next().unwrap_or_default()
    }
}

#[derive(Default)]
pub(crate) struct Catalogue {
    pub source: Option<&'static BuiltIn>,
    files: Vec<OnceLock<Box<[Entry]>>>,
}

impl Catalogue {
    /// Empty, unless the language is built in.
    pub fn of(tag: &str) -> Self {
        let source = BuiltIn::find(tag);
        let files = source.iter().flat_map(|it| it.messages).map(|_| OnceLock::new()).collect();
        Self { source, files }
    }

    /// The messages of the file that an id belongs in.
    fn file_of(&self, id: &str) -> &[Entry] {
        let files = self.source.map_or(&[][..], |source| source.messages);
        let stem = id.split('-').next();
        match files.iter().position(|(name, _)| Some(*name) == stem) {
            Some(at) => self.files[at].get_or_init(|| Entry::all_in(files[at].1)),
            None => &[],
        }
    }

    fn entry(&self, id: &str) -> Option<&Entry> {
        let is_it =
            |entry: &&Entry| entry.text.strip_prefix(id).is_some_and(|it| it.starts_with(' '));
        self.file_of(id).iter().find(is_it)
    }

    /// A bundle that has only this message.
    pub fn bundle_for(&self, id: &str) -> Option<&Bundle> {
        let (source, entry) = self.source.zip(self.entry(id))?;
        Some(entry.parsed.get_or_init(|| {
            let resource = FluentResource::try_new(entry.text.to_owned());
            let resource = Arc::new(resource.unwrap_or_else(|(partly, _)| partly));
            Box::new(bundle(source.tag, [resource]))
        }))
    }
}

pub fn has(id: &str) -> bool {
    IN_ENGLISH.entry(id).is_some()
}

/// In the order of their English file. This is for lines of which the game picks one.
pub fn ids_starting_with(start: &str) -> Vec<&'static str> {
    IN_ENGLISH.file_of(start).iter().map(Entry::id).filter(|id| id.starts_with(start)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use fluent_syntax::{ast, parser};

    #[test]
    fn each_built_in_message_is_whole_by_itself() {
        for language in crate::BUILT_IN {
            let catalogue = Catalogue::of(language.tag);
            for (_, file) in language.messages {
                for entry in parser::parse_runtime(*file).unwrap().body {
                    let ast::Entry::Message(message) = &entry else { panic!("{entry:?}") };
                    let alone = catalogue.entry(message.id.name).unwrap().text;
                    assert_eq!(
                        parser::parse_runtime(alone).unwrap().body,
                        std::slice::from_ref(&entry)
                    );
                    assert!(!format!("{entry:?}").contains("MessageReference"), "{alone}");
                }
            }
        }
    }
}
