//! Making a save, opening one, and looking at one without opening it.

use super::{Now, OpenSave};
use crate::storage::{
    SaveError,
    backups::{Backups, LATEST},
    game_folder::GameFolder,
    log_any,
    strays::Strays,
    upgrade,
};
use pocketkin_engine::{Author, Game, GameId, Provenance, SaveFile, Unreadable, Version};
use pocketkin_home::{
    Home,
    diary::Diary,
    files::{self, Stamp},
};
use pocketkin_language::text::fingerprint;
use std::path::Path;

/// What is at a path where a save should be.
pub enum Found {
    Nothing,
    Damaged(Unreadable),
    Save(Box<SaveFile>, Vec<u8>),
}

impl Found {
    /// An error means that it must be left be. `game` is the one that the save is known to hold.
    pub fn at(path: &Path, name: &str, game: Option<GameId>) -> Result<Self, SaveError> {
        let Some(bytes) = files::read_if_there(path)? else { return Ok(Self::Nothing) };
        let mut file = match SaveFile::read(&bytes, name) {
            Ok(file) => file,
            Err(newer @ Unreadable::Newer(_)) => return Err(SaveError::Newer(path.into(), newer)),
            Err(why) => return Ok(Self::Damaged(why)),
        };

        let is_a_copy = match &file.provenance {
            Provenance::Written { name: written_for, .. } => written_for != name,
            Provenance::Bare => game != Some(file.version.id()),
            Provenance::Older(_) => false,
        };
        if is_a_copy {
            // It is a game of its own, and the same one on every machine that finds it.
            let id = GameId::made_from(format_args!("{name} {}", fingerprint(&bytes)));
            let version = Version::first(id, file.version.game().clone());
            file = SaveFile { version, provenance: Provenance::Bare, is_edited: false };
        }
        Ok(Self::Save(Box::new(file), bytes))
    }
}

/// For a save whose own file is damaged or gone: its newest backup, or else a conflict copy.
fn stand_in(home: &Home, name: &str, damage: Option<Unreadable>) -> Result<SaveFile, SaveError> {
    if let Some(backup) = Backups::of(home, name).newest()? {
        return Ok(backup);
    }
    for copy in Strays::of(home, name).conflict_copies {
        if let Found::Save(file, _) = Found::at(&copy, name, None)? {
            return Ok(*file);
        }
    }
    Err(match damage {
        Some(why) => SaveError::DamagedWithNoBackup(home.save(name), why),
        None => SaveError::MissingWithNoBackup(home.save(name)),
    })
}

impl OpenSave {
    /// Writes a new game. `diary` is what it brings from elsewhere.
    pub fn create(
        home: &Home,
        name: &str,
        game: Game,
        diary: &str,
        now: Now,
    ) -> Result<Self, SaveError> {
        // Not from the generator, which a test may have seeded alike on two machines.
        let id = GameId::made_from(format_args!("{} {}", jiff::Timestamp::now(), home.writer()));
        let mut save = Self::of(home, name, Version::first(id, game));
        save.file.stamp = Some(Stamp::default());
        save.running = true;

        // The diary goes first, because writing the save is the commit.
        let written = save.diary.take_in(diary).map_err(SaveError::from).and_then(|()| {
            save.commit(Author::Program, now, |before, deed| {
                let mut first = before.clone();
                first.begin(deed);
                first.add_an_empty_deed(deed, Author::Owner);
                first
            })
        });
        if written.is_err() {
            save.diary.discard();
            let _ = std::fs::remove_dir_all(home.game(&id.to_string()));
        }
        save.just_done = save.version.latest_deed();
        written.map(|()| save)
    }

    /// Opens a save, as this machine last had it, and then takes in whatever has become of its
    /// files. It may turn out to have been deleted, or have to change its name.
    pub fn open(home: &Home, name: &str, now: Now) -> Result<Self, SaveError> {
        let path = home.save(name);
        let backups = Backups::of(home, name);
        let stamp = Stamp::of(&path);

        let (mut first, mirror) = match backups.read(LATEST) {
            Ok(Some((file, bytes))) if !matches!(file.provenance, Provenance::Older(_)) => {
                (file, Some(bytes))
            }
            _ => match Found::at(&path, name, None)? {
                Found::Save(file, _) if !file.is_edited => (*file, None),
                // What an edit has changed can only be told from what was there before.
                Found::Save(file, _) => (unedited(home, *file), None),
                Found::Damaged(why) => (stand_in(home, name, Some(why))?, None),
                Found::Nothing => (stand_in(home, name, None)?, None),
            },
        };
        first.arrive_on(crate::storage::this_machine(home));

        let mut save = Self::of(home, name, first.version);
        if !matches!(first.provenance, Provenance::Written { .. }) {
            save.begin_the_record(&first.provenance, now);
        }
        // Nearly always the save is as it was left, and need not be parsed again.
        if mirror.is_some() && mirror == files::read(&path).ok() {
            save.file.stamp = Some(stamp);
        }

        let mut merged = save.version.clone();
        let known = mirror.as_deref().map(|bytes| (bytes, &save.version));
        merged.join_all(save.folder.arrivals(known));
        save.resume_from(merged, mirror.is_none(), now);

        save.look(now)?;
        save.mend(now);
        Ok(save)
    }

    /// For a game from an earlier release, or one that the owner has copied here.
    fn begin_the_record(&mut self, provenance: &Provenance, now: Now) {
        self.must_share = true;
        if *provenance == Provenance::Bare {
            let deed = self.version.next_deed(self.machine, now.time);
            self.version.begin(deed);
            return log_any(self.diary.take_in(&self.diary_of_the_original()));
        }

        let mut displaced = upgrade::displaced_play(&self.home, &self.backups);
        displaced.retain(|version| version.id() == self.version.id());
        self.version.join_all(displaced);
        self.game = self.version.game_to_play();
    }

    /// For a save that the owner has copied or renamed: its life up to then.
    fn diary_of_the_original(&self) -> String {
        let bytes = files::read(&self.file.path).unwrap_or_default();
        let Ok(SaveFile { version, .. }) = SaveFile::read(&bytes, &self.name) else {
            return String::new();
        };
        let diary = Diary::of(&self.home, &version.id().to_string());
        diary.up_to(version.game().seen().as_second())
    }
}

/// The version that an edited file was made from, if some machine has shared it.
fn unedited(home: &Home, edited: SaveFile) -> SaveFile {
    let shared = GameFolder::of(home, edited.version.id()).arrivals(None);
    match shared.into_iter().max_by_key(Version::recency) {
        Some(version) => SaveFile { version, is_edited: false, ..edited },
        None => edited,
    }
}

/// A save as of its last deed on any machine. It writes nothing.
pub fn peek(home: &Home, name: &str) -> Result<Version, SaveError> {
    let (file, bytes) = match Found::at(&home.save(name), name, None)? {
        Found::Save(file, bytes) => (*file, bytes),
        Found::Damaged(why) => return Err(why.into()),
        Found::Nothing => (stand_in(home, name, None)?, vec![]),
    };

    let mut version = file.version;
    version.join_all(GameFolder::of(home, version.id()).arrivals(Some((&bytes, &version))));
    Ok(version)
}

/// Whether a save's file has changed here in a way that its listing would not show: it is another
/// game's now, or it is a stale copy of a game that has been deleted.
pub fn is_unsettled(home: &Home, name: &str) -> bool {
    let backups = Backups::of(home, name);
    if files::read(&backups.path(LATEST)).ok() == files::read(&home.save(name)).ok() {
        return false;
    }
    let Ok(version) = peek(home, name) else { return false };
    let ours = backups.read(LATEST).ok().flatten().map(|(file, _)| file.version);
    version.is_deleted() || ours.is_some_and(|ours| ours.id() != version.id() || ours.is_deleted())
}
