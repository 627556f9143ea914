//! A game's folder, in which each machine writes only files of its own.
//!
//! `MACHINE.latest` is the game as of that machine's last deed. `MACHINE.before` is the game just
//! before the owner's last deed there, and `MACHINE.after` just after it, if `latest` has moved on.

use pocketkin_engine::{DeedId, GameId, MachineId, Moment, SaveFile, Version};
use pocketkin_home::{
    FileError, Home,
    files::{self, Flush, Stamp},
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

const LATEST: &str = "latest";
const BEFORE: &str = "before";
const AFTER: &str = "after";

pub struct GameFolder {
    path: PathBuf,
    game: GameId,
    machine: MachineId,
    /// The folder, and each machine's latest version, as they were when they were last read.
    stamp: Option<Stamp>,
    stamps: BTreeMap<PathBuf, Option<Stamp>>,
    /// The last of this machine's deeds that its own file has.
    pub shared_up_to: Moment,
}

impl GameFolder {
    pub fn of(home: &Home, game: GameId) -> Self {
        Self {
            path: home.game(&game.to_string()),
            game,
            machine: super::this_machine(home),
            stamp: None,
            stamps: BTreeMap::new(),
            shared_up_to: Moment::default(),
        }
    }

    fn file(&self, machine: MachineId, ending: &str) -> PathBuf {
        self.path.join(format!("{machine}.{ending}"))
    }

    pub fn is_empty(&self) -> bool {
        self.stamps.is_empty()
    }

    /// A file that is damaged is passed over. Its machine has the same elsewhere, and mends it.
    fn parse(&self, path: &Path, bytes: &[u8]) -> Option<Version> {
        match SaveFile::read(bytes, "") {
            Ok(file) if !file.is_edited && file.version.id() == self.game => Some(file.version),
            Ok(_) => None,
            Err(why) => {
                log::warn!("{} is passed over: {why}", path.display());
                None
            }
        }
    }

    /// The versions that have changed since this was last asked. One whose bytes are `known` is
    /// not parsed again.
    pub fn arrivals(&mut self, known: Option<(&[u8], &Version)>) -> Vec<Version> {
        let stamp = Some(Stamp::of(&self.path));
        if std::mem::replace(&mut self.stamp, stamp) != stamp {
            self.list();
        }

        let own = self.file(self.machine, LATEST);
        if !self.stamps.contains_key(&own) {
            self.shared_up_to = Moment::default();
        }
        let mut arrivals = vec![];
        for path in self.stamps.keys().cloned().collect::<Vec<_>>() {
            let stamp = Some(Stamp::of(&path));
            if self.stamps.get(&path) == Some(&stamp) {
                continue;
            }
            // One that cannot be read just now is tried again.
            let Ok(bytes) = files::read(&path) else { continue };
            self.stamps.insert(path.clone(), stamp);

            let last_deed = match known {
                Some((known, version)) if known == bytes => version.last_of(self.machine),
                _ => {
                    let version = self.parse(&path, &bytes);
                    let last_deed = version.as_ref().map(|it| it.last_of(self.machine));
                    arrivals.extend(version);
                    last_deed.unwrap_or_default()
                }
            };
            if path == own {
                self.shared_up_to = last_deed;
            }
        }
        arrivals
    }

    fn list(&mut self) {
        let known = std::mem::take(&mut self.stamps);
        for name in files::names_in(&self.path) {
            let path = self.path.join(name);
            if path.extension().is_some_and(|ending| ending == LATEST) {
                let stamp = known.get(&path).copied().flatten();
                self.stamps.insert(path, stamp);
            }
        }
    }

    /// Lets the other machines have a version, which is written as `bytes`.
    pub fn share(&mut self, version: &Version, bytes: &[u8]) -> Result<(), FileError> {
        let own = self.file(self.machine, LATEST);
        let owners_deed = version.latest_deed_of_the_owner();
        if owners_deed == Some(DeedId { moment: self.shared_up_to, machine: self.machine }) {
            let after = self.file(self.machine, AFTER);
            let keep = |bytes: Vec<u8>| files::write_aside_and_rename(&after, &bytes, Flush::Later);
            super::log_any(files::read(&own).and_then(keep));
        }

        files::replace(&own, bytes)?;
        self.shared_up_to = version.last_of(self.machine);
        self.stamps.insert(own.clone(), Some(Stamp::of(&own)));
        Ok(())
    }

    /// Keeps the game as it was just before a deed of the owner's.
    pub fn keep_the_way_back(&self, bytes: &[u8]) -> Result<(), FileError> {
        files::write_aside_and_rename(&self.file(self.machine, BEFORE), bytes, Flush::Later)
    }

    /// The versions just before and just after a deed of the owner's, if both are here.
    pub fn around(&self, deed: DeedId) -> Option<(Version, Version)> {
        let read = |ending| {
            let path = self.file(deed.machine, ending);
            self.parse(&path, &files::read(&path).ok()?)
        };
        let before = read(BEFORE).filter(|it| it.latest_deed().map(DeedId::next) == Some(deed))?;
        let mut later = [LATEST, AFTER].into_iter().filter_map(read);
        Some((before, later.find(|it| it.latest_deed() == Some(deed))?))
    }
}
