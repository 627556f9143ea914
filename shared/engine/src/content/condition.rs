//! The `when` of a rule, and what `opens` a place or a set of furniture.

use crate::state::points::Amounts;
use pocketkin_protocol::{Light, Season};
use serde::Deserialize;

/// Holds when every part that is given does.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    pub asleep: Option<bool>,
    pub ill: Option<bool>,
    pub heavy: Option<bool>,
    pub thin: Option<bool>,
    pub below: Amounts,
    pub above: Amounts,
    /// Of the owner's highest pet, or of all together where the rules pool their experience.
    pub level: u32,
    /// Items, wherever the owner keeps them.
    pub has: Vec<String>,
    pub flags: Vec<String>,
    pub season: Option<Season>,
    pub light: Option<Light>,
    pub month: Option<i8>,
}

impl Condition {
    /// Whether it asks nothing, and so holds from the start.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
