//! `cheat`.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
};
use pocketkin_protocol::{Stat, build, calls};

#[derive(clap::Subcommand)]
pub enum Cheat {
    /// Put everything at its best
    Good,
    /// Put everything at its worst, which tends to kill a mortal pet
    Bad,
    /// Set the coins in hand
    Coins { coins: u64 },
    /// Put items in the bag
    Give { item: String, count: Option<u32> },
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
            Self::Good => session.perform(&build!(calls::CheatAll { good: true })),
            Self::Bad => session.perform(&build!(calls::CheatAll { good: false })),
            Self::Coins { coins } => session.perform(&build!(calls::CheatCoins { coins })),
            Self::Give { item, count } => {
                session.perform(&build!(calls::CheatGive { item, count }))
            }
            Self::Set { value, .. } if !value.is_finite() => {
                Err(Failure::Usage("the value must be a number".into()))
            }
            Self::Set { stat, value } => session.perform(&build!(calls::CheatSet { stat, value })),
        }
    }
}
