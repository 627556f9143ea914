//! Looking after the pet.

use crate::{failure::Outcome, session::Session};
use pocketkin_protocol::{Care, build, calls};

pub fn give(session: &Session, action: Care, item: Option<String>) -> Outcome {
    session.perform(&build!(calls::Act { action, item }))
}

#[derive(clap::Args)]
pub struct Rename {
    /// Any text of 1 to 40 characters
    name: String,
}

impl Rename {
    pub fn run(self, session: &Session) -> Outcome {
        session.perform(&build!(calls::Rename { name: self.name }))
    }
}
