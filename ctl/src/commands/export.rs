//! `export`: the whole save for another machine, or its pet for CyPet.

use crate::{failure::Outcome, session::Session};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Export {
    /// Ending in .cyp, the active pet for CyPet; otherwise the whole save, with its packs.
    /// A folder gets a file with the save's name
    file: PathBuf,
    /// Replace the file if it is there
    #[arg(long, short)]
    yes: bool,
}

impl Export {
    pub fn run(self, session: &Session) -> Outcome {
        let (words, file) = pocketkin_exchange::export::write(session, &self.file, self.yes)?;
        session.print(&json!({"path": file.to_string_lossy()}), words)
    }
}
