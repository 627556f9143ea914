//! What a pet can say: the lines in a pack's `voices/`, and a memory of those said lately.

use pocketkin_language::text::{self, fingerprint};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How many lines it remembers having said: more than a week's worth.
const REMEMBERED: usize = 400;
/// The length of each line's mark in the memory.
const MARK: usize = 5;

/// Lines by occasion, then by circumstance: `any`, a mood or a time of day.
type Written = BTreeMap<String, BTreeMap<String, Vec<String>>>;

/// Each entry is an occasion, a circumstance and their lines, one to a line. As nested maps, the
/// built-in voices would be a third of the daemon's heap.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(from = "Written")]
pub struct Voice(Vec<Box<str>>);

impl From<Written> for Voice {
    fn from(written: Written) -> Self {
        let mut entries = vec![];
        for (occasion, circumstances) in &written {
            for (circumstance, lines) in circumstances {
                let parts = [occasion, circumstance].into_iter().chain(lines);
                entries.push(
                    parts.map(|part| text::plain(part)).collect::<Vec<_>>().join("\n").into(),
                );
            }
        }
        Self(entries)
    }
}

impl Voice {
    pub fn occasions(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|entry| entry.lines().next())
    }

    /// Each occasion and circumstance, with their lines.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str, std::str::Lines<'_>)> {
        self.0.iter().filter_map(|entry| {
            let mut lines = entry.lines();
            Some((lines.next()?, lines.next()?, lines))
        })
    }

    pub fn lines<'a>(
        &'a self,
        occasion: &str,
        circumstance: &str,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        let heading = format!("{occasion}\n{circumstance}\n");
        let entry = self.0.iter().find_map(|entry| entry.strip_prefix(&heading));
        entry.unwrap_or_default().lines()
    }
}

/// Has luck of its own, so that editing a voice does not change how a seeded game plays.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Memory {
    luck: u32,
    /// A short mark for each line said lately, oldest first.
    said: String,
}

impl Memory {
    pub fn new(seed: u64) -> Self {
        Self { luck: fingerprint(&seed.to_le_bytes()) as u32, said: String::new() }
    }

    /// A line not said lately, or else the one said longest ago.
    pub fn choose<'a>(&mut self, lines: &[&'a str]) -> Option<&'a str> {
        self.choose_among_the_oldest(lines, 1)
    }

    /// Likewise, but once all have been said they do not come round in the same order.
    pub fn choose_loosely<'a>(&mut self, lines: &[&'a str]) -> Option<&'a str> {
        self.choose_among_the_oldest(lines, lines.len().div_ceil(2))
    }

    fn choose_among_the_oldest<'a>(&mut self, lines: &[&'a str], count: usize) -> Option<&'a str> {
        self.luck = self.luck.wrapping_add(1);
        let hash = |line: &str| fingerprint(line.as_bytes());
        let mark = |line: &str| format!("{:04x} ", (hash(line) >> 24) as u16);
        let shuffled = |line: &str| fingerprint(&(hash(line) ^ u64::from(self.luck)).to_le_bytes());
        let mut lines: Vec<_> = lines
            .iter()
            .map(|line| (self.said.rfind(&mark(line)), shuffled(line), *line))
            .collect();
        lines.sort_unstable();
        let (.., line) = lines
            .into_iter()
            .take(count)
            .min_by_key(|(said_at, luck, _)| (said_at.is_some(), *luck))?;
        self.said = self.said.replace(&mark(line), "") + &mark(line);
        let excess = self.said.len().saturating_sub(REMEMBERED * MARK);
        self.said = self.said.get(excess..).unwrap_or_default().to_owned();
        Some(line)
    }
}
