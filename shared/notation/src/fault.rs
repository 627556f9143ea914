//! Something wrong in a file, with the place.

use pocketkin_language::{Message, ToMessage, message};
use std::fmt;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl Fault {
    pub fn new(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self { file: file.to_string(), line: None, cause: cause.to_string() }
    }

    pub fn at(file: impl fmt::Display, line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(file, cause) }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The cause may quote the file, which may hold escape sequences.
        let cause = pocketkin_language::text::plain(&self.cause);
        match self.line {
            Some(line) => message!("notation-fault-at", file = self.file, line, cause).fmt(f),
            None => write!(f, "{}: {cause}", self.file),
        }
    }
}

impl std::error::Error for Fault {}

impl ToMessage for Fault {
    fn to_message(&self) -> Message {
        Message::Literal(self.to_string())
    }
}
