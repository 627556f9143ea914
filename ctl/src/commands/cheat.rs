//! `cheat`.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
};
use pocketkin_language::{message, render};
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
    /// Set one stat, the age or the strength
    Set {
        #[arg(value_name = "STAT")]
        what: Settable,
        #[arg(allow_negative_numbers = true)]
        value: f64,
    },
}

#[derive(Clone)]
pub enum Settable {
    Stat(Stat),
    Age,
    Strength,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", message!("cheat-not-settable", why = _0.to_string()))]
pub struct NotSettable(pocketkin_protocol::UnknownWord);

impl std::str::FromStr for Settable {
    type Err = NotSettable;

    fn from_str(word: &str) -> Result<Self, NotSettable> {
        match word.to_lowercase().as_str() {
            "age" => Ok(Self::Age),
            "strength" => Ok(Self::Strength),
            _ => word.parse().map(Self::Stat).map_err(NotSettable),
        }
    }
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
                Err(Failure::Usage(render!("cheat-not-a-number")))
            }
            Self::Set { what: Settable::Stat(stat), value } => {
                session.perform(&build!(calls::CheatSet { stat, value }))
            }
            Self::Set { what: Settable::Age, value } => {
                session.perform(&build!(calls::CheatPet { age: Some(value) }))
            }
            Self::Set { what: Settable::Strength, value } => match value.to_string().parse() {
                Ok(strength) => {
                    session.perform(&build!(calls::CheatPet { strength: Some(strength) }))
                }
                Err(_) => Err(Failure::Usage(render!("cheat-strength-not-whole"))),
            },
        }
    }
}
