//! The ways of meeting, as `meetings.toml` in the built-in pack has them.

use pocketkin_notation::TomlFile;
use pocketkin_protocol::{Pastime, Streak, Temperament};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tie {
    Friend,
    Rival,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Script {
    often: u32,
    with: Option<Tie>,
    suits: Option<Streak>,
    spurned_by: Option<Streak>,

    #[serde(default)]
    pub alone: bool,
    pub uses: Option<String>,
    pub beats: Vec<Beat>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Beat {
    pub first: Part,
    pub second: Part,
    pub ms: u64,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    pub to: Option<f64>,
    pub run: bool,
    pub act: Option<String>,
    pub away: bool,
    pub sleeps: bool,
    pub on_it: bool,
}

pub fn all() -> BTreeMap<String, Script> {
    let file = TomlFile::new("meetings.toml", include_bytes!("../../../builtin/meetings.toml"));
    file.parse().inspect_err(|why| log::error!("{why}")).unwrap_or_default()
}

impl Script {
    pub fn is_for(&self, pastime: Option<Pastime>) -> bool {
        self.uses.as_deref() == Some(pastime.map_or("any", Pastime::as_str))
    }

    pub fn is_spurned_by(&self, temperament: Temperament) -> bool {
        self.spurned_by.is_some_and(|streak| temperament.is(streak))
    }

    /// Its chances, when a pet of this temperament has the idea.
    pub fn chances(&self, temperament: Temperament, tie: Option<Tie>) -> u32 {
        let by_streak = match self.suits {
            Some(streak) if temperament.is(streak) => 12,
            Some(streak) if temperament.towards(streak) < 0 => 0,
            Some(_) => 1,
            None => 3,
        };
        let by_tie = match self.with.zip(tie) {
            Some((wanted, tie)) if wanted == tie => 3,
            Some(_) => 0,
            None => 1,
        };
        // Rivals need no streak to squabble, nor friends to be fond.
        let by_streak = if by_tie > 1 { by_streak.max(3) } else { by_streak };
        self.often * by_streak * by_tie
    }
}
