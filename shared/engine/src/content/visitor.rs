//! A visitor: a file in a pack's `visitors/`.

use crate::content::{Words, condition::Condition, effect::Effect};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Visitor {
    #[serde(skip)]
    pub id: String,
    pub name: Words,
    #[serde(default)]
    pub(crate) description: Words,
    /// What would tempt them, for an owner who has not met them.
    #[serde(default)]
    pub(crate) hint: Words,
    /// Furniture. They call if any of it stands in the home.
    pub(crate) likes: Vec<String>,
    pub(crate) when: Option<Box<Condition>>,
    /// The first calls, in order.
    #[serde(default)]
    pub(crate) calls: Vec<Call>,
    /// For the later ones.
    #[serde(default)]
    pub(crate) notes: Vec<Words>,
    /// For a present.
    #[serde(default)]
    pub(crate) thanks: Thanks,
    /// What they tell a friend, in order.
    #[serde(default)]
    pub(crate) confidences: Vec<Call>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thanks {
    pub lines: Vec<Words>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Call {
    pub note: Words,
    pub gives: Option<Box<Effect>>,
}

impl Visitor {
    pub fn picture(&self) -> String {
        super::picture_of("visitors", &self.id)
    }
}
