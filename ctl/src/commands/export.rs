//! `export`: the whole save for another machine, or its pet for CyPet.

use crate::{failure::Outcome, session::Session};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Export {
    /// Ending in .cyp, the active pet for CyPet; otherwise the whole save, with its packs
    file: PathBuf,
    /// Replace the file if it is there
    #[arg(long, short)]
    yes: bool,
}

impl Export {
    pub fn run(self, session: &Session) -> Outcome {
        let words = pocketkin_chores::export::write(session, &self.file, self.yes)?;
        session.print(&json!({"path": self.file.to_string_lossy()}), words)
    }
}
