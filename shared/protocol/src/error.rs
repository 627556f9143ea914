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
    /// The call that would remove the reason, or show how to, if there is one.
    #[serde(rename = "data", default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "crate::lenient::value")]
    pub remedy: Option<Box<Remedy>>,
}

/// What to do about a refusal or a warning, for a client that offers a button in place of a command.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Remedy {
    /// The reason alone, for a person, with no command in it.
    pub reason: String,
    /// The method to call.
    pub method: String,
    /// Its params. One that is empty, such as a new pet's name, is for the owner to give.
    pub params: serde_json::Value,
}

impl Refusal {
    /// Makes one.
    pub fn new(code: ErrorCode, message: impl fmt::Display) -> Self {
        Self { code, message: message.to_string(), remedy: None }
    }

    /// Names the call that would help.
    pub fn with_remedy<C: crate::calls::Call>(self, call: C) -> Self {
        Self { remedy: Some(Box::new(Remedy::new(&self.message, call))), ..self }
    }

    /// The message, with no command in it.
    pub fn reason(&self) -> &str {
        self.remedy.as_ref().map_or(&self.message, |remedy| &remedy.reason)
    }
}

impl Remedy {
    /// Makes one.
    pub fn new<C: crate::calls::Call>(reason: impl fmt::Display, call: C) -> Self {
        let params = serde_json::to_value(call).unwrap_or_default();
        Self { reason: reason.to_string(), method: C::METHOD.into(), params }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}
