//! `uncheat`.

use crate::{failure::Outcome, session::Session};
use pocketkin_protocol::calls;

#[derive(clap::Args)]
#[command(arg_required_else_help = true)]
pub struct Uncheat {
    /// Back up the open save, and remove its mark
    #[arg(long, required = true)]
    pet: bool,
}

impl Uncheat {
    pub fn run(self, session: &Session) -> Outcome {
        session.perform(&calls::Uncheat::default())
    }
}
