//! The backups of one save, in a folder of its own.
//!
//! `latest` mirrors the save, `previous` is the generation before, and `daily-N-DATE` are the
//! last fourteen days. Anything set aside is `REASON-N`. Order comes from N, never from a date.
//! `diverged-LABEL` gave way to a synced copy, and `format-N` is from before a migration.
//! Hidden files are bookkeeping, and are not offered as backups.

use super::SaveError;
use jiff::civil::Date;
use pocketkin_engine::{Deeds, Game, Relation, SaveFile, Unreadable};
use pocketkin_home::{
    FileError, Home,
    files::{self, Flush},
    machine_name,
};
use pocketkin_language::text::fingerprint;
use std::{
    cell::Cell,
    fs,
    path::{Path, PathBuf},
};

/// It is there from the owner's deleting the save until that is next written.
const DELETION_MARK: &str = ".deleted";
const DAILIES_KEPT: usize = 14;
/// Of copies that were set aside for any one reason but damage.
const ASIDES_KEPT: usize = 20;

/// Why a copy is set aside.
#[derive(Clone, Copy, PartialEq)]
pub enum Aside {
    Damaged,
    Replaced,
    Deleted,
}

impl Aside {
    fn word(self) -> &'static str {
        match self {
            Self::Damaged => "damaged",
            Self::Replaced => "replaced",
            Self::Deleted => "deleted",
        }
    }
}

pub struct Backups {
    pub folder: PathBuf,
    /// A second mirror, named for this machine. Where the backups are synced too, `latest` may be
    /// another machine's.
    own_mirror: String,
    /// The fingerprint of what was last mirrored, which need not be parsed again to be trusted.
    mirrored: Cell<Option<u64>>,
}

impl Backups {
    pub fn of(home: &Home, save: &str) -> Self {
        let machine = fingerprint((machine_name() + &home.tag()).as_bytes());
        Self {
            folder: home.backups().join(save),
            own_mirror: format!(".own-{machine:016x}"),
            mirrored: Cell::default(),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.json"))
    }

    fn names(&self) -> Vec<String> {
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

    /// Takes in a save that has been read back as valid.
    pub fn rotate(&self, bytes: &[u8], today: Date, flush: Flush) -> Result<(), FileError> {
        let mirrored = self.mirrored.replace(Some(fingerprint(bytes)));
        let is_good =
            |it: Vec<u8>| mirrored == Some(fingerprint(&it)) || SaveFile::read(&it).is_ok();
        if files::read(&self.path("latest")).is_ok_and(is_good) {
            let _ = fs::rename(self.path("latest"), self.path("previous"));
        }
        files::write_aside_and_rename(&self.path("latest"), bytes, flush)?;
        // A write that can wait for the disk has no new deed in it.
        if flush == Flush::Now {
            files::write_aside_and_rename(&self.path(&self.own_mirror), bytes, Flush::Later)?;
            let _ = fs::remove_file(self.folder.join(DELETION_MARK));
        }
        let (dailies, next) = self.series("daily");
        let dates =
            || dailies.iter().filter_map(|name| name.splitn(3, '-').nth(2)?.parse::<Date>().ok());
        if dates().any(|date| date == today) {
            return Ok(());
        }
        files::replace(&self.path(&format!("{next}-{today}")), bytes)?;
        // A leap in the date may be a wrong clock, which must not cost a backup. The extra ones go
        // on the next ordinary day.
        let days_since = dates().max().map(|newest| today.duration_since(newest).as_hours() / 24);
        let ordinary = days_since.is_some_and(|days| (1..=7).contains(&days));
        self.prune(&dailies, if ordinary { DAILIES_KEPT - 1 } else { 2 * DAILIES_KEPT - 1 });
        Ok(())
    }

    /// Moves a file here, under a name that nothing has had.
    pub fn set_aside(&self, file: &Path, why: Aside) -> Result<PathBuf, FileError> {
        let to = self.path(&self.series(why.word()).1);
        // A copy, where a move would cross file systems or take only a link.
        if file.is_symlink() || files::rename(file, &to).is_err() {
            files::replace(&to, &files::read(file)?)?;
            fs::remove_file(file).map_err(FileError::of("remove", file))?;
        }
        Ok(to)
    }

    /// Moves the save here because its owner wants it gone.
    pub fn delete(&self, save: &Path) -> Result<(), FileError> {
        // On a full disk the owner must still be able to delete, and the generations then decide.
        let _ = files::replace(&self.folder.join(DELETION_MARK), b"");
        self.set_aside(save, Aside::Deleted).map(drop)
    }

    /// Keeps a game that is about to be replaced.
    pub fn keep(&self, bytes: &[u8]) -> Result<PathBuf, FileError> {
        let (older, next) = self.series(Aside::Replaced.word());
        files::replace(&self.path(&next), bytes)?;
        self.prune(&older, ASIDES_KEPT - 1);
        Ok(self.path(&next))
    }

    /// Keeps a game that gives way to a synced copy, and says under which name. Every machine gives
    /// it the same one. These are never pruned, and push no other backup out.
    pub fn keep_diverged(&self, deeds: &Deeds, bytes: &[u8]) -> Result<String, FileError> {
        let name = format!("diverged-{}", deeds.label());
        files::replace(&self.path(&name), bytes).map(|()| name)
    }

    /// Keeps a save as an earlier release wrote it, which that release can still open.
    pub fn keep_old_format(&self, format: u32, bytes: &[u8]) -> Result<(), FileError> {
        let path = self.path(&format!("format-{format}"));
        if path.exists() { Ok(()) } else { files::replace(&path, bytes) }
    }

    /// A backup. An error that is not damage means that it may yet be good.
    fn read(&self, name: &str) -> Result<SaveFile, Option<SaveError>> {
        let bytes =
            files::read(&self.path(name)).map_err(|e| (!e.is_not_found()).then(|| e.into()))?;
        SaveFile::read(&bytes)
            .map_err(|why| matches!(why, Unreadable::Newer(_)).then(|| SaveError::NewerBackup(why)))
    }

    /// The save as this installation last had it. A power cut may have emptied its mirror.
    pub fn last_written(&self) -> Option<SaveFile> {
        let mirror = self.read("latest").or_else(|_| self.read("previous")).ok()?;
        let is_missed = |own: &SaveFile| {
            let relation = mirror.game.deeds.relation_of(&own.game.deeds);
            !matches!(relation, Relation::Level | Relation::Behind)
        };
        Some(self.read(&self.own_mirror).ok().filter(is_missed).unwrap_or(mirror))
    }

    /// Whether the last thing that happened to the save was that its owner deleted it.
    pub fn end_in_deletion(&self) -> bool {
        let deleted = self.series(Aside::Deleted.word()).0.pop();
        let generation = |file: SaveFile| file.game.generation;
        deleted.is_some_and(|name| match self.read(&name) {
            _ if self.folder.join(DELETION_MARK).exists() => true,
            // The first release left no mark.
            Ok(file) => Some(generation(file)) >= self.last_written().map(generation),
            Err(_) => true,
        })
    }

    /// Every good backup, newest first.
    pub fn good(&self) -> Vec<(String, Game)> {
        let read = |name: String| self.read(&name).ok().map(|file| (name, file.game));
        let mut good: Vec<_> = self.names().into_iter().filter_map(read).collect();
        good.sort_by_key(|(name, game)| (name != "latest", std::cmp::Reverse(game.generation)));
        good
    }

    /// The newest good backup. It does not pass over one that merely could not be read just now.
    pub fn newest(&self) -> Result<Option<Game>, SaveError> {
        let latest = match self.read("latest") {
            Err(Some(why)) => return Err(why),
            latest => latest.ok().map(|file| file.game),
        };
        // Another is newer than the mirror only if writing the mirror failed.
        let later = |best: Game, other: Game| match best.deeds.relation_of(&other.deeds) {
            Relation::Ahead => other,
            _ => best,
        };
        Ok(latest.into_iter().chain(self.good().into_iter().map(|(_, game)| game)).reduce(later))
    }
}
