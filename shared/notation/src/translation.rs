//! The files of a pack's or a plugin's `languages/TAG/`.

use crate::{Fault, TomlFile, decode};
use pocketkin_language::{BuiltIn, FluentFile, Translation, render, text::plain};
use std::collections::BTreeMap;

/// Of one pack or plugin. Later ones are not read.
pub const MOST_LANGUAGES: usize = 64;
/// In characters.
const LONGEST_LINE: usize = 1000;

/// Whether a folder's name could be a language's, such as `fr` or `pt-BR`.
pub fn is_a_tag(tag: &str) -> bool {
    let is_a_part =
        |it: &str| (2..=8).contains(&it.len()) && it.bytes().all(|c| c.is_ascii_alphanumeric());
    let mut parts = tag.split('-');
    tag.len() <= 35
        && parts.next().is_some_and(|it| {
            (2..=3).contains(&it.len()) && it.bytes().all(|c| c.is_ascii_lowercase())
        })
        && parts.all(is_a_part)
}

/// Who brings a translation.
#[derive(Clone, Copy, PartialEq)]
pub enum Supplier {
    Pack,
    Plugin,
}

impl Supplier {
    /// Whether a file of this name is read, in that language's folder. Our own messages come only from
    /// a pack, and only in a language that we lack: among them are those that ask for consent.
    pub fn may_bring(self, tag: &str, name: &str) -> bool {
        let may_bring_messages = self == Self::Pack && BuiltIn::find(tag).is_none();
        is_a_tag(tag)
            && !name.contains('/')
            && (name.ends_with(".toml") || (name.ends_with(".ftl") && may_bring_messages))
    }

    /// The language of a file that is read, by its path in its pack or plugin.
    pub fn tag_of(self, path: &str) -> Option<&str> {
        let (tag, name) = path.strip_prefix("languages/")?.split_once('/')?;
        self.may_bring(tag, name).then_some(tag)
    }
}

/// Reads one file, by the ending of its name. One with a fault gives nothing.
pub fn read(name: &str, bytes: &[u8]) -> Result<Translation, Fault> {
    parse(name, bytes).map_err(|fault| Fault {
        cause: render!("language-file-unused", why = fault.cause),
        ..fault
    })
}

fn parse(name: &str, bytes: &[u8]) -> Result<Translation, Fault> {
    if name.ends_with(".ftl") {
        let file = FluentFile::parse(&decode(bytes))
            .map_err(|bad| Fault { line: bad.line, ..Fault::new(name, bad.cause) })?;
        return Ok(Translation { files: vec![file], ..Translation::default() });
    }
    let lines: BTreeMap<String, String> = TomlFile::new(name, bytes).parse()?;
    if let Some((line, _)) = lines.iter().find(|(_, it)| it.chars().count() > LONGEST_LINE) {
        let line: String = plain(line).chars().take(40).collect();
        return Err(Fault::new(name, render!("language-line-too-long", line, most = LONGEST_LINE)));
    }
    let lines = lines.iter().map(|(line, translation)| (plain(line), plain(translation)));
    Ok(Translation { lines: lines.collect(), ..Translation::default() })
}
