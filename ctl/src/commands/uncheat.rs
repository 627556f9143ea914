//! `uncheat`.

use crate::{failure::Outcome, session::Session};
use pocketkin_language::render;
use pocketkin_protocol::calls;
use serde_json::json;

#[derive(clap::Args)]
#[command(arg_required_else_help = true)]
pub struct Uncheat {
    /// A Civilization II save. It is backed up, and two bytes at most are changed
    #[arg(required_unless_present = "pet")]
    file: Option<std::path::PathBuf>,
    /// Back up the open save, and remove its mark
    #[arg(long, conflicts_with = "file")]
    pet: bool,
}

impl Uncheat {
    pub fn run(self, session: &Session) -> Outcome {
        match self.file {
            Some(file) => match pocketkin_exchange::intake::civ2::uncheat(&file)? {
                Some(backup) => session.print(
                    &json!({"cheated": true, "backup": backup.to_string_lossy()}),
                    render!("civ2-mark-gone", backup),
                ),
                None => session.print(
                    &json!({"cheated": false, "backup": null}),
                    render!("civ2-nothing-to-change"),
                ),
            },
            None => session.perform(&calls::Uncheat::default()),
        }
    }
}
