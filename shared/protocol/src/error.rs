//! How the daemon says no.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A JSON-RPC error code. Codes keep their meaning in every release.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ErrorCode(pub i32);

impl ErrorCode {
    /// The line is not JSON in UTF-8.
    pub const PARSE: Self = Self(-32700);
    /// The line is not a JSON-RPC request.
    pub const INVALID_REQUEST: Self = Self(-32600);
    /// There is no such method.
    pub const UNKNOWN_METHOD: Self = Self(-32601);
    /// A parameter is missing, of the wrong type or out of range.
    pub const INVALID_PARAMS: Self = Self(-32602);
    /// A fault in the daemon.
    pub const INTERNAL: Self = Self(-32603);
    /// No save is open, or it has no active pet.
    pub const NO_PET: Self = Self(1);
    /// The rule set does not have this.
    pub const NOT_OFFERED: Self = Self(2);
    /// It cannot be done now; later it may.
    pub const NOT_NOW: Self = Self(3);
    /// The name matches nothing, or several things.
    pub const NOT_FOUND: Self = Self(4);
    /// The name is taken.
    pub const EXISTS: Self = Self(5);
    /// A file could not be read or written. Nothing was changed.
    pub const STORAGE: Self = Self(6);
    /// The daemon does not speak the protocol that was asked for.
    pub const PROTOCOL: Self = Self(7);
    /// A limit on size, number or rate was passed.
    pub const LIMIT: Self = Self(8);
    /// The message is a question. Send the request again with the answer.
    pub const QUESTION: Self = Self(9);
    /// The pet would not do it, this time.
    pub const DISOBEYED: Self = Self(10);
}

/// A JSON-RPC error.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Refusal {
    /// The reason, for a program.
    pub code: ErrorCode,
    /// The reason and the remedy, for a person.
    pub message: String,
}

impl Refusal {
    /// Makes one.
    pub fn new(code: ErrorCode, message: impl fmt::Display) -> Self {
        Self { code, message: message.to_string() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}
