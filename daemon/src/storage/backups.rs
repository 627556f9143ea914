//! This machine's backups of one save, in a folder of its own.
//!
//! `latest` mirrors the game, `previous` is from before the owner's last deed here, and
//! `daily-N-DATE` are the last fourteen days of play. Anything set aside is `REASON-N`. Order comes
//! from N, never from a date. `format-N` is from before a migration. Hidden files are bookkeeping.

use super::SaveError;
use jiff::civil::Date;
use pocketkin_engine::{Provenance, SaveFile, Unreadable};
use pocketkin_home::{
    FileError, Home,
    files::{self, Flush},
};
use pocketkin_language::text::fingerprint;
use std::{
    cell::Cell,
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

pub const LATEST: &str = "latest";
pub const PREVIOUS: &str = "previous";
/// It is there from the save's deletion until it is next played.
const DELETION_MARK: &str = ".deleted";
const DAILIES_KEPT: usize = 14;
/// Of copies that were set aside for any one reason but damage or deletion.
const ASIDES_KEPT: usize = 20;

/// Why a copy is set aside. Each reason has a series of its own, so none pushes out another's.
#[derive(Clone, Copy, PartialEq)]
pub enum Aside {
    Damaged,
    Deleted,
    /// By an edit, a restore or `uncheat`.
    Replaced,
    /// An older save that the owner put back.
    Older,
    /// A conflict copy or a stale one, which a sync tool brought.
    Synced,
    /// An outcome that could not stand beside another machine's.
    Yielded,
}

impl Aside {
    pub fn word(self) -> &'static str {
        match self {
            Self::Damaged => "damaged",
            Self::Deleted => "deleted",
            Self::Replaced => "replaced",
            Self::Older => "older",
            Self::Synced => "synced",
            Self::Yielded => "yielded",
        }
    }
}

pub struct Backups {
    pub folder: PathBuf,
    save: String,
    /// The fingerprint of what was last mirrored, which need not be parsed again to be trusted.
    mirrored: Cell<Option<u64>>,
}

/// A sealed save ends with a checksum of the rest.
fn print_of(save: &[u8]) -> u64 {
    fingerprint(&save[save.len().saturating_sub(64)..]) ^ save.len() as u64
}

impl Backups {
    pub fn of(home: &Home, save: &str) -> Self {
        Self { folder: home.backups().join(save), save: save.into(), mirrored: Cell::default() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.json"))
    }

    pub fn names(&self) -> Vec<String> {
        let files = files::names_in(&self.folder);
        files.iter().filter_map(|file| file.strip_suffix(".json")).map(str::to_owned).collect()
    }

    /// Those that begin with the word, oldest first, and the name that the next one gets.
    fn series(&self, word: &str) -> (Vec<String>, String) {
        let names: Vec<_> =
            self.names().into_iter().filter(|name| name.starts_with(word)).collect();
        let last =
            names.iter().filter_map(|name| name.split('-').nth(1)?.parse::<u32>().ok()).max();
        (names, format!("{word}-{:05}", u64::from(last.unwrap_or(0)) + 1))
    }

    fn prune(&self, oldest_first: &[String], keep: usize) {
        for name in &oldest_first[..oldest_first.len().saturating_sub(keep)] {
            let _ = fs::remove_file(self.path(name));
        }
    }

    /// Makes the mirror the `previous` backup, unless it is damaged.
    pub fn step_back(&self) {
        let is_good = |bytes: Vec<u8>| {
            self.mirrored.get() == Some(print_of(&bytes))
                || SaveFile::read(&bytes, &self.save).is_ok()
        };
        if files::read(&self.path(LATEST)).is_ok_and(is_good) {
            let _ = files::rename_unsynced(&self.path(LATEST), &self.path(PREVIOUS));
        }
    }

    /// The save and the game's folder have been flushed already, so the mirror need not wait for
    /// the disk.
    pub fn mirror(&self, bytes: &[u8], today: Date) -> Result<(), SaveError> {
        files::write_aside_and_rename(&self.path(LATEST), bytes, Flush::Later)?;
        self.mirrored.set(Some(print_of(bytes)));

        let (dailies, next) = self.series("daily");
        let dates =
            || dailies.iter().filter_map(|name| name.splitn(3, '-').nth(2)?.parse::<Date>().ok());
        if dates().any(|date| date == today) {
            return Ok(());
        }
        // A save that could not be read again must not push out one that can.
        SaveFile::read(bytes, &self.save)?;
        files::replace(&self.path(&format!("{next}-{today}")), bytes)?;

        // A leap in the date may be a wrong clock, which must not cost a backup. The extra ones go
        // on the next ordinary day.
        let days_since = dates().max().map(|newest| today.duration_since(newest).as_hours() / 24);
        let ordinary = days_since.is_some_and(|days| (1..=7).contains(&days));
        self.prune(&dailies, if ordinary { DAILIES_KEPT - 1 } else { 2 * DAILIES_KEPT - 1 });
        Ok(())
    }

    /// Gives a new name in a series to `put`, and then drops that series' oldest.
    fn add(
        &self,
        why: Aside,
        put: impl FnOnce(&Path) -> Result<(), FileError>,
    ) -> Result<String, FileError> {
        let (older, name) = self.series(why.word());
        put(&self.path(&name))?;
        if !matches!(why, Aside::Damaged | Aside::Deleted) {
            self.prune(&older, ASIDES_KEPT - 1);
        }
        Ok(name)
    }

    /// Moves a file here, and gives the name of the backup.
    pub fn set_aside(&self, file: &Path, why: Aside) -> Result<String, FileError> {
        self.add(why, |to| files::move_file(file, to))
    }

    /// Keeps a save that is about to be replaced, and gives the name of the backup.
    pub fn keep(&self, bytes: &[u8], why: Aside) -> Result<String, FileError> {
        self.add(why, |to| files::replace(to, bytes))
    }

    /// Keeps a save as an earlier release wrote it, which that release can still open.
    pub fn keep_old_format(&self, format: u32, bytes: &[u8]) -> Result<(), FileError> {
        let path = self.path(&format!("format-{format}"));
        match files::read_if_there(&path)? {
            None => files::replace(&path, bytes),
            Some(kept) if kept == bytes => Ok(()),
            Some(_) => self.keep(bytes, Aside::Synced).map(drop),
        }
    }

    /// Moves here a file that is no save, such as the diary of an earlier release.
    pub fn keep_as_it_is(&self, file: &Path) -> Result<(), FileError> {
        let mut to = self.folder.join(file.file_name().unwrap_or_default());
        while to.exists() {
            to.add_extension("2");
        }
        files::move_file(file, &to)
    }

    pub fn is_marked_as_deleted(&self) -> bool {
        self.folder.join(DELETION_MARK).exists()
    }

    pub fn mark_as_deleted(&self, is_deleted: bool) {
        let mark = self.folder.join(DELETION_MARK);
        // The game's own record is what counts. This only saves reading it.
        let _ = if is_deleted { fs::write(mark, "") } else { fs::remove_file(mark) };
    }

    /// A backup, with its bytes. `None` if it is missing or damaged. An error means that it may
    /// yet be good.
    pub fn read(&self, name: &str) -> Result<Option<(SaveFile, Vec<u8>)>, SaveError> {
        let Some(bytes) = files::read_if_there(&self.path(name))? else { return Ok(None) };
        match SaveFile::read(&bytes, &self.save) {
            Ok(file) => Ok(Some((file, bytes))),
            Err(newer @ Unreadable::Newer(_)) => Err(SaveError::NewerBackup(newer)),
            Err(_) => Ok(None),
        }
    }

    /// Every good backup, newest first.
    pub fn good(&self) -> Vec<(String, SaveFile)> {
        let read = |name: String| Some((name.clone(), self.read(&name).ok()??.0));
        let mut good: Vec<_> = self.names().into_iter().filter_map(read).collect();
        good.sort_by_key(|(name, file)| (name != LATEST, Reverse(file.version.recency())));
        good
    }

    /// The newest good backup. It does not pass over one that merely could not be read just now.
    pub fn newest(&self) -> Result<Option<SaveFile>, SaveError> {
        if let Some((latest, _)) = self.read(LATEST)? {
            return Ok(Some(latest));
        }
        let mut files = self.good().into_iter().map(|(_, file)| file);
        Ok(files.find(|file| file.provenance != Provenance::Bare))
    }
}
