//! The files of a pack's or a plugin's `languages/TAG/`.

use crate::{Fault, TomlFile, decode};
use pocketkin_language::{FluentFile, Translation, text::plain};
use std::collections::BTreeMap;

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

/// The language of a file that is read as a translation, by its path in its pack.
pub fn tag_of(path: &str) -> Option<&str> {
    let (tag, name) = path.strip_prefix("languages/")?.split_once('/')?;
    let is_read = !name.contains('/') && (name.ends_with(".ftl") || name.ends_with(".toml"));
    (is_a_tag(tag) && is_read).then_some(tag)
}

/// Reads one file, by the ending of its name. One with a fault gives nothing.
pub fn read(name: &str, bytes: &[u8]) -> Result<Translation, Fault> {
    if name.ends_with(".ftl") {
        let file = FluentFile::parse(&decode(bytes))
            .map_err(|bad| Fault { line: bad.line, ..Fault::new(name, bad.cause) })?;
        return Ok(Translation { files: vec![file], ..Translation::default() });
    }
    let lines: BTreeMap<String, String> = TomlFile::new(name, bytes).parse()?;
    let lines = lines.iter().map(|(line, translation)| (plain(line), plain(translation)));
    Ok(Translation { lines: lines.collect(), ..Translation::default() })
}
