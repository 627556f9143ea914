//! Reads TOML so that every complaint names file, line and cause.

use crate::{Fault, text};
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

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
        toml::from_str(&self.text).map_err(|error| Fault {
            file: self.name.clone(),
            line: error.span().map(|span| self.line_at(span.start)),
            cause: error.message().trim().replace('\n', "; "),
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
                let cause =
                    format!("format {format} is from a newer Pocketkin; upgrade to read it");
                Err(self.fault("format", cause))
            }
            _ => self.parse(),
        }
    }

    /// A complaint about the value at a dotted path, such as `drift.2.every`.
    pub fn fault(&self, path: &str, cause: impl std::fmt::Display) -> Fault {
        let line = self.offset_of(path).map(|offset| self.line_at(offset));
        Fault { file: self.name.clone(), line, cause: cause.to_string() }
    }

    /// Where the deepest part of the path that exists begins.
    fn offset_of(&self, path: &str) -> Option<usize> {
        let root = DeValue::Table(DeTable::parse(&self.text).ok()?.into_inner());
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
