//! Reads TOML so that every complaint names file, line and cause.

use crate::{Fault, text, toml_slips, toml_tree::Node};
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

/// Words, signs, spaces and line ends. Parsing one can take 600 bytes, so a limit on the file's
/// size would have to be tiny to bound the memory.
const MOST_TOKENS: usize = 500_000;

pub struct TomlFile {
    name: String,
    text: String,
}

impl TomlFile {
    pub fn new(name: impl ToString, bytes: &[u8]) -> Self {
        Self { name: name.to_string(), text: text::decode(bytes) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        let read = T::deserialize(Node(&self.tree()?));
        read.map_err(|why| {
            let offset = why.offset.unwrap_or(0);
            let plainer = toml_slips::needless_quotes(&why.cause, self.text.get(offset..));
            self.fault_at(Some(offset), plainer.unwrap_or(why.cause.into()))
        })
    }

    /// Call this before `toml_edit` sees the text: some malformed files make that panic.
    pub fn check_syntax(&self) -> Result<(), Fault> {
        self.tree().map(drop)
    }

    fn tree(&self) -> Result<DeValue<'_>, Fault> {
        if self.text.len() > MOST_TOKENS
            && toml_parser::Source::new(&self.text).lex().nth(MOST_TOKENS).is_some()
        {
            let cause = "it is too large: the most is 500,000 words, signs, spaces and line ends";
            return Err(self.fault_at(None, cause));
        }
        let table = DeTable::parse(&self.text).map_err(|error| {
            let offset = error.span().map(|span| span.start);
            let plainer = offset.and_then(|at| toml_slips::lookalike(&self.text, at));
            self.fault_at(offset, plainer.unwrap_or(error.message().trim().replace('\n', "; ")))
        });
        Ok(DeValue::Table(table?.into_inner()))
    }

    /// Like [`parse`](Self::parse), but first refuses a file whose `format` is past `newest`.
    pub fn parse_format<T: DeserializeOwned>(&self, newest: u32) -> Result<T, Fault> {
        #[derive(serde::Deserialize)]
        struct Header {
            format: Option<u32>,
        }
        match self.parse::<Header>()?.format {
            Some(format) if format > newest => {
                let cause =
                    format!("format {format} is from a newer Pocketkin; upgrade to read it");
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
        let root = self.tree().ok()?;
        let (mut value, mut offset) = (&root, None);
        for key in path.split('.') {
            let by_index = || value.get(key.parse::<usize>().ok()?);
            let Some(inner) = value.get(key).or_else(by_index) else { break };
            (value, offset) = (inner.get_ref(), Some(inner.span().start));
        }
        offset
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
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
        ] {
            let said = meals(text).unwrap_err();
            assert!(said.starts_with(start), "{said}");
        }
    }
}
