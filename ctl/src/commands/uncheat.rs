//! `uncheat`.

use crate::{failure::Outcome, session::Session};
use pocketkin_protocol::calls;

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
            Some(file) => crate::intake::civ2::uncheat(session, &file),
            None => session.perform(&calls::Uncheat::default()),
        }
    }
}
