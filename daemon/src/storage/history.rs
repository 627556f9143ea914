//! An hourly sample of the active pet's stats, for the diary's chart. Each machine keeps its own,
//! and shares the latest of them when it next has a deed.

use jiff::Timestamp;
use pocketkin_engine::{Game, GameId};
use pocketkin_home::{
    FileError, Home,
    files::{self, Flush},
    logbook::Logbook,
};
use pocketkin_protocol::{Sample, build};
use std::{collections::BTreeMap, path::PathBuf};

const HOURS_SHOWN: usize = 100;
const ENDING: &str = ".history";

pub struct History {
    own: Logbook,
    idle_folder: PathBuf,
    game_folder: PathBuf,
    writer: String,
    /// The hour and the pet of the last sample.
    sampled: Option<(i64, String)>,
    is_shared: bool,
}

fn samples_in(text: &str) -> impl Iterator<Item = Sample> {
    text.lines().filter_map(|line| serde_json::from_str(line).ok())
}

impl History {
    pub fn of(home: &Home, game: GameId) -> Self {
        let idle_folder = home.idle(&game.to_string());
        Self {
            own: Logbook::new(idle_folder.join("history.jsonl"), 32 << 10),
            idle_folder,
            game_folder: home.game(&game.to_string()),
            writer: home.writer(),
            sampled: None,
            is_shared: false,
        }
    }

    fn add(&mut self, sample: &Sample) {
        self.is_shared = false;
        let _ = files::create_folder(&self.idle_folder);
        let _ = self.own.append(&serde_json::to_string(sample).unwrap_or_default());
    }

    /// Does nothing if this hour has its sample of this pet.
    pub fn sample(&mut self, game: &Game, now: Timestamp) {
        let Some(pet) = &game.pet else { return };
        let due = Some((now.as_second() / 3600, pet.id.to_string()));
        if self.sampled == due {
            return;
        }
        self.sampled = due;

        let stats = pet.stats.iter().map(|(stat, value)| (*stat, value.as_f64())).collect();
        self.add(&build!(Sample { pet: pet.id.to_string(), at: now.as_second(), stats }));
    }

    /// Takes in samples of format 2, which named no pet. Those since the active pet last took over
    /// can only be its own.
    pub fn take_in(&mut self, text: &str, game: &Game) {
        let since = game.active_since().map_or(i64::MIN, |at| at.as_second());
        for mut sample in samples_in(text) {
            if let Some(pet) = game.pet.as_ref().filter(|_| sample.at >= since) {
                sample.pet = pet.id.to_string();
            }
            self.add(&sample);
        }
    }

    pub fn share(&mut self) -> Result<(), FileError> {
        if std::mem::replace(&mut self.is_shared, true) {
            return Ok(());
        }
        let text = self.own.read();
        let lines: Vec<&str> = text.lines().collect();
        let latest = lines[lines.len().saturating_sub(HOURS_SHOWN)..].join("\n") + "\n";
        let path = self.game_folder.join(format!("{}{ENDING}", self.writer));
        files::write_aside_and_rename(&path, latest.as_bytes(), Flush::Later)
    }

    /// The last hours of the active pet, on any machine, oldest first.
    pub fn of_the_active_pet(&self, game: &Game) -> Vec<Sample> {
        let Some(pet) = game.pet.as_ref().map(|pet| pet.id.to_string()) else { return vec![] };
        let mut texts = vec![self.own.read()];
        for name in files::names_in(&self.game_folder) {
            if name.ends_with(ENDING) {
                let bytes = files::read(&self.game_folder.join(name)).unwrap_or_default();
                texts.push(String::from_utf8_lossy(&bytes).into());
            }
        }

        // Of two in one hour, a shared one stands, since its machine has had a deed since.
        let mut by_hour = BTreeMap::new();
        for sample in texts.iter().flat_map(|text| samples_in(text)) {
            if sample.pet == pet {
                by_hour.insert(sample.at / 3600, sample);
            }
        }
        let older = by_hour.len().saturating_sub(HOURS_SHOWN);
        by_hour.into_values().skip(older).collect()
    }
}
