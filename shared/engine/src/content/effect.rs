//! What a chapter, a visitor or a festival `gives`.

use crate::state::points::Amounts;
use serde::Deserialize;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    pub coins: u32,
    pub items: Vec<String>,
    /// Set for good. A condition can ask for them.
    pub flags: Vec<String>,
    /// The ids of those that it teaches.
    pub recipes: Vec<String>,
    pub experience: u32,
    pub changes: Amounts,
}

impl Effect {
    pub fn of_coins(coins: u32) -> Self {
        Self { coins, ..Self::default() }
    }
}
