//! The owner's work, as the pet follows it.

use crate::{Reaction, lenient, words::words};
use serde::{Deserialize, Serialize};

/// One piece of the owner's work, such as a build or a coding agent's session.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Job {
    /// As it was reported, or empty if it had none. A plugin's or a guest's begins with `NAME/`.
    pub id: String,
    /// Any text of up to 40 characters. Escape it for wherever you show it.
    pub label: String,
    /// How it is going. It is never `idle`.
    #[serde(deserialize_with = "lenient::value")]
    pub state: Reaction,
    /// When it came to be so.
    pub since: i64,
}

words! {
    /// Where a report stands among a job's steps, such as an agent's calls of its tools.
    Step {
        /// The job sets out, and will report each step.
        First = "first",
        /// A step is about to be taken, or waits for leave.
        Before = "before",
        /// A step has been taken.
        After = "after",
        /// The job ends, and any step that is still on its way is late.
        Last = "last",
    }
}
