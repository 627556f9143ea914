//! How the daemon says no.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A JSON-RPC error code. Codes keep their meaning in every release.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct ErrorCode(pub i32);

macro_rules! codes {
    ($(#[doc = $about:literal] $name:ident = $code:literal,)+) => {
        impl ErrorCode {
            $(#[doc = $about] pub const $name: Self = Self($code);)+

            /// Every code that this version knows, with its meaning.
            pub const ALL: &[(Self, &str)] = &[$((Self::$name, $about)),+];
        }
    };
}

codes! {
    /// The line is not JSON in UTF-8.
    PARSE = -32700,
    /// The line is not a JSON-RPC request.
    INVALID_REQUEST = -32600,
    /// There is no such method.
    UNKNOWN_METHOD = -32601,
    /// A parameter is missing, of the wrong type or out of range.
    INVALID_PARAMS = -32602,
    /// A fault in the daemon.
    INTERNAL = -32603,
    /// No save is open, or it has no active pet.
    NO_PET = 1,
    /// The rule set does not have this.
    NOT_OFFERED = 2,
    /// It cannot be done now; later it may.
    NOT_NOW = 3,
    /// The name matches nothing, or several things.
    NOT_FOUND = 4,
    /// The name is taken.
    EXISTS = 5,
    /// A file could not be read or written. Nothing was changed.
    STORAGE = 6,
    /// The daemon does not speak the protocol that was asked for.
    PROTOCOL = 7,
    /// A limit on size, number or rate was passed.
    LIMIT = 8,
    /// The message is a question. Send the request again with the answer.
    QUESTION = 9,
    /// The pet would not do it, this time.
    DISOBEYED = 10,
    /// The plugin lacks the permission that the message names.
    DENIED = 11,
}

/// A JSON-RPC error.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
