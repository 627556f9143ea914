//! What machines, games, pets and deeds are known by.

use jiff::Timestamp;
use pocketkin_language::text::fingerprint;
use serde::{Deserialize, Serialize};
use std::{fmt, num::ParseIntError, str::FromStr};

/// Defines an id that is written as so many hexadecimal digits, and so is safe in a file's name.
macro_rules! hexadecimal_id {
    ($(#[$doc:meta])* $name:ident, $digits:literal) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        #[serde(try_from = "String", into = "String")]
        pub struct $name(u64);

        impl $name {
            /// The same words give the same id on every machine.
            pub fn made_from(words: impl fmt::Display) -> Self {
                // One pass leaves words that differ only at the end with nearly the same id.
                let once = fingerprint(words.to_string().as_bytes());
                Self(fingerprint(&once.to_le_bytes()) >> (64 - 4 * $digits))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{:0digits$x}", self.0, digits = $digits)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(digits: &str) -> Result<Self, ParseIntError> {
                u64::from_str_radix(digits, 16).map(Self)
            }
        }

        impl TryFrom<String> for $name {
            type Error = ParseIntError;

            fn try_from(digits: String) -> Result<Self, ParseIntError> {
                digits.parse()
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> Self {
                id.to_string()
            }
        }
    };
}

hexadecimal_id!(
    /// One installation on one computer.
    MachineId,
    10
);
hexadecimal_id!(
    /// Only versions with the same one merge.
    GameId,
    12
);
hexadecimal_id!(
    /// A pet keeps it through renaming, resting and evolving.
    PetId,
    8
);

impl MachineId {
    /// Stands for this machine in what time alone has done since its last deed.
    pub const IDLE: Self = Self(0);
}

/// The low bits of a moment tell apart two machines that act in the same millisecond.
const MACHINE_BITS: u32 = 10;

/// A deed's place among all deeds. It comes after every deed that its machine had seen, whatever
/// the clock says. Deeds that knew nothing of each other are in the order of their clocks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub(crate) u64);

impl Moment {
    /// Far short of where a later moment could no longer be made.
    pub(crate) const LATEST: Self = Self(1 << 62);

    pub(crate) fn after(latest: Self, now: Timestamp, machine: MachineId) -> Self {
        let by_the_clock = u64::try_from(now.as_millisecond()).unwrap_or(0);
        let millisecond = by_the_clock.max((latest.0 >> MACHINE_BITS) + 1);
        Self(millisecond << MACHINE_BITS | machine.0 & ((1 << MACHINE_BITS) - 1))
    }

    /// The same machine's moment a millisecond on.
    pub(crate) fn next(self) -> Self {
        Self(self.0.saturating_add(1 << MACHINE_BITS))
    }

    pub fn as_number(self) -> u64 {
        self.0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(MachineId, Moment)", into = "(MachineId, Moment)")]
pub struct DeedId {
    pub moment: Moment,
    pub machine: MachineId,
}

impl DeedId {
    /// The deed that its machine does straight after it.
    pub fn next(self) -> Self {
        Self { moment: self.moment.next(), ..self }
    }
}

impl From<(MachineId, Moment)> for DeedId {
    fn from((machine, moment): (MachineId, Moment)) -> Self {
        Self { moment, machine }
    }
}

impl From<DeedId> for (MachineId, Moment) {
    fn from(deed: DeedId) -> Self {
        (deed.machine, deed.moment)
    }
}

impl fmt::Display for DeedId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.machine, self.moment.0)
    }
}

impl FromStr for DeedId {
    type Err = ParseIntError;

    fn from_str(words: &str) -> Result<Self, ParseIntError> {
        let (machine, moment) = words.split_once('@').unwrap_or_default();
        Ok(Self { machine: machine.parse()?, moment: Moment(moment.parse()?) })
    }
}
