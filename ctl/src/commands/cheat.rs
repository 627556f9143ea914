//! `cheat`.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
};
use pocketkin_protocol::{Stat, build, calls};

#[derive(clap::Subcommand)]
pub enum Cheat {
    /// Set one stat
    Set {
        stat: Stat,
        #[arg(allow_negative_numbers = true)]
        value: f64,
    },
}

impl Cheat {
    pub fn run(self, session: &Session) -> Outcome {
        match self {
            Self::Set { value, .. } if !value.is_finite() => {
                Err(Failure::Usage("the value must be a number".into()))
            }
            Self::Set { stat, value } => session.perform(&build!(calls::CheatSet { stat, value })),
        }
    }
}
