//! What a pack or a plugin brings for one language.

use crate::{BuiltIn, ENGLISH, FluentFile};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Translation {
    /// Pocketkin's own messages.
    pub files: Vec<FluentFile>,
    /// Lines of packs and plugins, by their original. An empty one is yet to be written.
    pub lines: BTreeMap<String, String>,
}

impl FromIterator<Self> for Translation {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        let mut whole = Self::default();
        for Self { files, lines } in parts {
            whole.files.extend(files);
            whole
                .lines
                .extend(lines.into_iter().filter(|(_, translation)| !translation.is_empty()));
        }
        whole
    }
}

/// Each message that a built-in language has, with the arguments that it uses.
pub fn built_in_messages(tag: &str) -> BTreeMap<String, BTreeSet<String>> {
    let files = BuiltIn::find(tag).into_iter().flat_map(|it| it.messages);
    let messages = files.flat_map(|(_, text)| FluentFile::parse(text)).flat_map(|it| it.messages);
    messages.map(|(id, (_, arguments))| (id, arguments)).collect()
}

/// Each English file's name, without its ending, and its text.
pub fn english_files() -> &'static [(&'static str, &'static str)] {
    BuiltIn::find(ENGLISH).map(|it| it.messages).unwrap_or_default()
}
