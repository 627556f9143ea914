//! Reads TOML so that every complaint names file, line and cause.

use crate::{Fault, decode, toml_slips};
use pocketkin_language::{render, text};
use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeString, DeTable, DeValue, Deserializer},
};

/// Words, signs, spaces and line ends. Parsing one can take 600 bytes, so a limit on the file's
/// size would have to be tiny to bound the memory.
const MOST_TOKENS: usize = 500_000;

pub struct TomlFile {
    name: String,
    text: String,
}

impl TomlFile {
    pub fn new(name: impl ToString, bytes: &[u8]) -> Self {
        Self { name: name.to_string(), text: decode(bytes) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        let mut root = self.tree()?;
        disarm_table(root.get_mut());
        T::deserialize(Deserializer::from(root)).map_err(|why| {
            let span = why.span().unwrap_or_default();
            let written = self.text.get(span.clone()).unwrap_or_default();
            let plainer = toml_slips::wrong_value(why.message(), written);
            // A bad item of a list is laid to the whole list, but its message quotes it.
            let quoted = why.message().strip_prefix('`').and_then(|rest| rest.split('`').next());
            let offset = span.start + quoted.and_then(|it| written.find(it)).unwrap_or(0);
            self.fault_at(Some(offset), plainer.unwrap_or(why.message().into()))
        })
    }

    /// Call this before `toml_edit` sees the text: some malformed files make that panic.
    pub fn check_syntax(&self) -> Result<(), Fault> {
        self.tree().map(drop)
    }

    fn tree(&self) -> Result<Spanned<DeTable<'_>>, Fault> {
        if self.text.contains('\0') {
            return Err(self.fault_at(None, render!("toml-not-text")));
        }
        if self.text.len() > MOST_TOKENS
            && toml_parser::Source::new(&self.text).lex().nth(MOST_TOKENS).is_some()
        {
            let cause = render!("toml-too-large");
            return Err(self.fault_at(None, cause));
        }
        DeTable::parse(&self.text).map_err(|error| {
            let offset = error.span().map(|span| span.start);
            let plainer = offset.and_then(|at| toml_slips::lookalike(&self.text, at));
            self.fault_at(offset, plainer.unwrap_or(error.message().trim().replace('\n', "; ")))
        })
    }

    /// Like [`parse`](Self::parse), but first refuses a file whose `format` is past `newest`.
    pub fn parse_format<T: DeserializeOwned>(&self, newest: u32) -> Result<T, Fault> {
        #[derive(serde::Deserialize)]
        struct Header {
            format: Option<u32>,
        }
        match self.parse::<Header>()?.format {
            Some(format) if format > newest => {
                let cause = render!("toml-newer-format", format);
                Err(self.fault("format", cause))
            }
            _ => self.parse(),
        }
    }

    /// A complaint about the value at a dotted path, such as `drift.2.every`.
    pub fn fault(&self, path: &str, cause: impl std::fmt::Display) -> Fault {
        self.fault_at(self.offset_of(path), cause)
    }

    fn fault_at(&self, offset: Option<usize>, cause: impl std::fmt::Display) -> Fault {
        let line = offset.map(|offset| self.line_at(offset));
        Fault { file: self.name.clone(), line, cause: cause.to_string() }
    }

    /// Where the deepest part of the path that exists begins.
    fn offset_of(&self, path: &str) -> Option<usize> {
        let root = DeValue::Table(self.tree().ok()?.into_inner());
        let mut value = &root;
        let mut offset = None;
        for key in path.split('.') {
            let by_index = || value.get(key.parse::<usize>().ok()?);
            let Some(inner) = value.get(key).or_else(by_index) else { break };
            value = inner.get_ref();
            offset = Some(inner.span().start);
        }
        offset
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
    }
}

/// A file may come from anyone, and its words reach a terminal. Line breaks and tabs stay.
fn disarm_text(words: &mut DeString) {
    let is_harmful = |c| text::is_control(c) && !matches!(c, '\n' | '\t');
    if words.contains(is_harmful) {
        *words = words.replace(is_harmful, " ").into();
    }
}

fn disarm_table(table: &mut DeTable) {
    for (mut key, mut value) in std::mem::take(table) {
        disarm_text(key.get_mut());
        disarm(value.get_mut());
        table.insert(key, value);
    }
}

fn disarm(value: &mut DeValue) {
    match value {
        DeValue::String(words) => disarm_text(words),
        DeValue::Array(items) => items.iter_mut().for_each(|item| disarm(item.get_mut())),
        DeValue::Table(table) => disarm_table(table),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Span;

    #[derive(Debug, PartialEq, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Meal {
        count: u8,
        weight: Option<f64>,
        #[serde(default)]
        waits: Vec<Span>,
    }

    fn meals(text: &str) -> Result<std::collections::BTreeMap<String, Meal>, String> {
        TomlFile::new("f", text.as_bytes()).parse().map_err(|fault| fault.to_string())
    }

    #[test]
    fn numbers_are_read_in_every_form_that_toml_has() {
        let read = meals("a = { count = 0x1_0, weight = -1_0.5e1, waits = ['2s'] }\nb = { count = +7, weight = 3 }").unwrap();
        assert_eq!(
            read["a"],
            Meal { count: 16, weight: Some(-105.0), waits: vec![Span::seconds(2)] }
        );
        assert_eq!(read["b"], Meal { count: 7, weight: Some(3.0), waits: vec![] });
    }

    #[test]
    fn a_mistake_is_placed_on_the_line_of_its_own_key_or_value() {
        for (text, start) in [
            ("[a]\ncount = 1\nwieght = 2", "f, line 3: unknown field `wieght`"),
            ("[a]\n\ncount = 300", "f, line 3: invalid value: integer `300`"),
            ("[a]\ncount = 1\nwaits = [\n'1s',\n'soon']", "f, line 5: `soon`"),
            ("\n[a]\nweight = 1", "f, line 2: missing field `count`"),
            ("\na = 07:30:00", "f, line 2: invalid type: datetime"),
            ("[a]\ncount = 99999999999999999999", "f, line 2: that number is too large"),
            ("[a]\ncount = ", "f, line 2: "),
            ("```toml\n[a]\ncount = 1\n```", "f, line 1: this line of backticks"),
        ] {
            let said = meals(text).unwrap_err();
            assert!(said.starts_with(start), "{said}");
        }
    }
}
