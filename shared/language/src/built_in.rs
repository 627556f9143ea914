//! The languages in `shared/builtin/languages`, as the build script lays them out.

use crate::text::fingerprint;

pub struct BuiltIn {
    pub tag: &'static str,
    /// Each Fluent file's name, without its ending, and its text.
    pub messages: &'static [(&'static str, &'static str)],
    /// The translations of the built-in pack's and plugins' lines, end to end.
    lines: &'static str,
    /// For each of those, in order: the fingerprint of its original, and where it starts.
    index: &'static [u8],
}

pub static BUILT_IN: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl BuiltIn {
    pub fn find(tag: &str) -> Option<&'static Self> {
        BUILT_IN.iter().find(|it| it.tag == tag)
    }

    pub fn line(&self, original: &str) -> Option<&'static str> {
        let (entries, _) = self.index.as_chunks::<12>();
        let key = fingerprint(original.as_bytes()).to_be_bytes();
        let at = entries.binary_search_by(|entry| entry[..8].cmp(&key)).ok()?;
        let start = |at: usize| Some(u32::from_be_bytes(*entries.get(at)?.last_chunk()?) as usize);
        self.lines.get(start(at)?..start(at + 1).unwrap_or(self.lines.len()))
    }
}
