//! What the pet says and how its doings are told, from the lines in a pack's `voices/`.

use crate::{Scene, Turn};
use pocketkin_notation::text::{self, fingerprint};
use pocketkin_protocol::{Cue, Event, EventKind, build};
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
        self.luck = self.luck.wrapping_add(1);
        let hash = |line: &str| fingerprint(line.as_bytes());
        let mark = |line: &str| format!("{:04x} ", (hash(line) >> 24) as u16);
        let shuffled = |line: &str| fingerprint(&(hash(line) ^ u64::from(self.luck)).to_le_bytes());
        let line =
            lines.iter().min_by_key(|line| (self.said.rfind(&mark(line)), shuffled(line)))?;
        self.said = self.said.replace(&mark(line), "") + &mark(line);
        let excess = self.said.len().saturating_sub(REMEMBERED * MARK);
        self.said = self.said.get(excess..).unwrap_or_default().to_owned();
        Some(line)
    }
}

impl Scene<'_> {
    /// The narrator's sentence about the pet.
    pub(crate) fn tell(&self, section: &str, key: &str) -> String {
        self.tell_with(section, key, &[])
    }

    pub(crate) fn tell_with(&self, section: &str, key: &str, values: &[(&str, &str)]) -> String {
        let narrator = self.world.library.voice("narrator");
        match narrator.and_then(|voice| voice.lines(section, key).next()) {
            Some(line) => self.fill_with(line, values),
            None => format!("{}: {key}", self.pet.name),
        }
    }

    pub(crate) fn fill(&self, line: &str) -> String {
        self.fill_with(line, &[])
    }

    pub(crate) fn fill_with(&self, line: &str, values: &[(&str, &str)]) -> String {
        let name = [("name", self.pet.name.as_str())];
        let value = |key: &str| {
            values
                .iter()
                .chain(&name)
                .find(|(known, _)| *known == key)
                .map(|(_, value)| (*value).to_owned())
        };
        text::plain(&text::fill(line, value))
    }

    fn time_of_day(&self) -> &'static str {
        match self.world.zone.to_datetime(self.game.seen).hour() {
            5..12 => "morning",
            12..18 => "afternoon",
            18..22 => "evening",
            _ => "night",
        }
    }
}

impl Turn<'_> {
    /// Has the pet say a line for the occasion, if its voice has any.
    pub(crate) fn speak(&mut self, occasion: &str) -> Option<String> {
        let (library, scene) = (self.world.library, self.scene());
        let circumstances = ["any", scene.mood().as_str(), scene.time_of_day()];
        let voices = self.species.voices().filter_map(|id| library.voice(id));
        let lines = voices.flat_map(|voice| circumstances.map(|when| voice.lines(occasion, when)));
        let line = self.game.voice.choose(&lines.flatten().collect::<Vec<_>>())?;
        self.game.pet.speech = Some(self.scene().fill(line));
        self.game.pet.speech.clone()
    }

    /// An event with the narrator's sentence and the pet's own words for the occasion.
    pub(crate) fn narrate(&mut self, kind: EventKind, occasion: &str, cue: Cue) -> Event {
        let (text, speech) = (self.scene().tell("event", occasion), self.speak(occasion));
        // Feedback on the owner's own action is no interruption; anything else must be a notice.
        let audible = matches!(kind, EventKind::Action | EventKind::Refused | EventKind::Hatched);
        build!(Event { kind, text, speech, cue: Some(cue), audible })
    }

    /// An idle remark, unless the pet is in no state to make one.
    pub fn chatter(&mut self) -> Option<Event> {
        let scene = self.scene();
        if !scene.may_interrupt() || scene.is_asleep() || scene.within_reach().is_err() {
            return None;
        }
        let speech = self.speak("chatter");
        Some(build!(Event {
            kind: EventKind::Speech,
            speech,
            cue: Some(Cue::Chatter),
            audible: true
        }))
    }
}
