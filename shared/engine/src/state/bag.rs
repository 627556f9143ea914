//! The bag: how many of each item the owner has.

use crate::{
    Rules,
    merging::{
        counts::Counting,
        rules::{EachCounted, Rule},
    },
    refusals::invalid,
};
use pocketkin_language::message;
use pocketkin_protocol::Refusal;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MOST_OF_AN_ITEM: u32 = 999_999;

/// By the item's id. An item whose pack is missing stays in it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bag(BTreeMap<String, u32>);

impl Rule<Bag> for EachCounted {
    fn count(counting: &mut Counting, bag: &mut Bag) {
        counting.amounts(&mut bag.0);
    }
}

impl Bag {
    pub fn counts(&self) -> &BTreeMap<String, u32> {
        &self.0
    }

    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    pub fn count(&self, item: &str) -> u32 {
        self.0.get(item).copied().unwrap_or(0)
    }

    pub fn check_room(&self, item: &str, count: u32) -> Result<(), Refusal> {
        if count == 0 {
            return Err(invalid(message!("bag-count-is-zero")));
        }
        if count > MOST_OF_AN_ITEM.saturating_sub(self.count(item)) {
            return Err(invalid(message!("bag-too-many", most = MOST_OF_AN_ITEM)));
        }
        Ok(())
    }

    /// Rules with no shop have no bag either, and the item is lost.
    pub fn put(&mut self, rules: &Rules, item: &str, count: u32) {
        if rules.shop.is_some() && count > 0 {
            let owned = self.0.entry(item.to_owned()).or_default();
            *owned = owned.saturating_add(count).min(MOST_OF_AN_ITEM);
        }
    }

    pub fn take(&mut self, item: &str, count: u32) {
        match self.count(item).saturating_sub(count) {
            0 => self.0.remove(item),
            left => self.0.insert(item.to_owned(), left),
        };
    }
}
