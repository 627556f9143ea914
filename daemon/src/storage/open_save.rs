//! The open save: reading it, recovering it, and committing to it.

use super::{
    SaveError,
    arrival::{self, Verdict},
    backups::{Aside, Backups},
};
use jiff::{SignedDuration, Timestamp, civil::Date};
use pocketkin_engine::{Game, Relation, RunId, SaveFile, Unreadable};
use pocketkin_home::{
    Home,
    files::{self, Flush, Stamp, WatchedFolder},
};
use pocketkin_language::{Message, message, text::fingerprint};
use std::{path::PathBuf, rc::Rc};

const TIME_TO_LINK: SignedDuration = SignedDuration::from_mins(5);

pub struct OpenSave {
    pub name: String,
    /// It runs ahead of the file only by what time alone has done.
    pub game: Game,
    /// Whether it has been running, or has only just been read.
    pub running: bool,
    pub saved_at: Timestamp,
    /// Why the last write failed, until one succeeds.
    pub trouble: Option<Rc<SaveError>>,
    /// Marks the deeds done here since the game was last read from a file.
    run: RunId,
    path: PathBuf,
    folder: WatchedFolder,
    /// When its folder was first seen to have been moved.
    moved_at: Option<Timestamp>,
    backups: Backups,
    /// The file as it was last read or written: cheaply, then for certain.
    stamp: Stamp,
    contents: Option<u64>,
}

impl OpenSave {
    /// A save that is not yet on disk.
    pub fn unwritten(home: &Home, name: &str, game: Game) -> Self {
        Self {
            name: name.to_owned(),
            saved_at: game.seen(),
            game,
            running: false,
            trouble: None,
            run: new_run(),
            path: home.save(name),
            folder: WatchedFolder::of(home.saves()),
            moved_at: None,
            backups: Backups::of(home, name),
            stamp: Stamp::default(),
            contents: None,
        }
    }

    /// Opens a save. If it is damaged or gone, the newest good backup takes over.
    pub fn open(home: &Home, name: &str, today: Date) -> Result<Self, SaveError> {
        let path = home.save(name);
        let stamp = Stamp::of(&path);
        let bytes = files::read_if_there(&path)?;
        let damage = match bytes.as_deref().map(|bytes| Ok((SaveFile::read(bytes)?, bytes))) {
            Some(Ok((file, bytes))) => {
                let mut save = Self::unwritten(home, name, file.game.clone());
                save.compare_with_last_written(file, bytes, stamp, today)?;
                return Ok(save);
            }
            Some(Err(newer @ Unreadable::Newer(_))) => {
                return Err(SaveError::Newer(path, newer));
            }
            Some(Err(why)) => Some(why),
            None => None,
        };
        match &damage {
            Some(why) => log::warn!("{} is damaged ({why})", path.display()),
            None => log::warn!("{} is missing", path.display()),
        }
        let backups = Backups::of(home, name);
        let Some(game) = backups.newest()? else {
            return Err(match damage {
                Some(why) => SaveError::DamagedWithNoBackup(path, why),
                None => SaveError::MissingWithNoBackup(path),
            });
        };
        let mut save = Self::unwritten(home, name, game);
        save.recover(bytes.is_some(), message!("save-source-backup"), today)?;
        Ok(save)
    }

    /// Deals with whatever became of the file while it was not open.
    fn compare_with_last_written(
        &mut self,
        file: SaveFile,
        bytes: &[u8],
        stamp: Stamp,
        today: Date,
    ) -> Result<(), SaveError> {
        if file.is_of_an_older_format() {
            let kept = self.backups.keep_old_format(file.format, bytes);
            kept.unwrap_or_else(|error| log::warn!("{error}"));
        }
        let is_only_later = |last: &SaveFile| match last.format {
            // Format 1 has no deeds to compare.
            1 => last.game.generation < file.game.generation && file.edit.is_none(),
            _ => {
                file.edit.is_none()
                    && last.game.deeds.relation_of(&file.game.deeds) == Relation::Level
            }
        };
        match self.backups.last_written() {
            Some(last) if !is_only_later(&last) => {
                self.game = last.game;
                return self.receive(file, bytes, stamp, today);
            }
            Some(last) if last.format == 1 => {
                let bytes = last.game.to_bytes()?;
                self.backups.keep(&bytes)?;
            }
            Some(last) => self.game.generation = self.game.generation.max(last.game.generation),
            None => drop(file.edit.inspect(|edit| self.game.deeds.record(*edit))),
        }
        (self.stamp, self.contents) = (stamp, Some(fingerprint(bytes)));
        Ok(())
    }

    /// Settles between our game and another version that has taken its file's place.
    fn receive(
        &mut self,
        file: SaveFile,
        bytes: &[u8],
        stamp: Stamp,
        today: Date,
    ) -> Result<(), SaveError> {
        let generation = self.game.generation.max(file.game.generation);
        let verdict = arrival::judge(&self.name, &self.backups, &self.game, file)
            .map_err(|why| SaveError::Arrived(self.name.clone(), why.into()))?;
        (self.stamp, self.contents) = (stamp, Some(fingerprint(bytes)));
        let must_write = matches!(verdict, Verdict::WriteOurs(_) | Verdict::AdoptAndWrite(_));
        match verdict {
            Verdict::Ignore => {}
            Verdict::WriteOurs(ours) => self.game = ours,
            Verdict::Adopt(theirs) | Verdict::AdoptAndWrite(theirs) => {
                (self.saved_at, self.game) = (theirs.seen(), theirs);
                (self.running, self.run) = (false, new_run());
                if !must_write {
                    self.back_up(bytes, today, Flush::Now);
                }
            }
        }
        self.game.generation = generation;
        if must_write {
            self.trouble = self.commit(self.game.clone(), today).err().map(SaveError::shared);
        }
        Ok(())
    }

    /// Puts the game that is in memory in the place of a damaged or missing file.
    fn recover(&mut self, damaged: bool, source: Message, today: Date) -> Result<(), SaveError> {
        let name = &self.name;
        let news = if damaged {
            let aside = self.backups.set_aside(&self.path, Aside::Damaged);
            let aside = aside.map_err(|error| SaveError::NotSetAside(name.clone(), error))?;
            message!("save-news-damaged", name, source, file = aside)
        } else {
            message!("save-news-missing", name, source)
        };
        (self.stamp, self.contents) = (Stamp::default(), None);
        self.game.add_news(news);
        // If this fails the pet is still here, and the failure stands as a warning.
        self.trouble = self.commit(self.game.clone(), today).err().map(SaveError::shared);
        Ok(())
    }

    /// Deals with a file that is not the one last written. An error means that it must be left be.
    pub fn reconcile(&mut self, now: Timestamp, today: Date) -> Result<(), SaveError> {
        let stamp = Stamp::of(&self.path);
        if stamp == self.stamp {
            self.moved_at = None;
            return Ok(());
        }
        self.wait_for_a_moved_folder(now)?;
        let Some(bytes) = files::read_if_there(&self.path)? else {
            return self.recover(false, message!("save-source-running"), today);
        };
        if self.contents == Some(fingerprint(&bytes)) {
            self.stamp = stamp;
            return Ok(());
        }
        match SaveFile::read(&bytes) {
            Ok(file) => self.receive(file, &bytes, stamp, today),
            Err(newer @ Unreadable::Newer(_)) => Err(SaveError::Newer(self.path.clone(), newer)),
            Err(why) => {
                log::warn!("{} is damaged: {why}", self.path.display());
                let source = message!("save-source-running-because", why = why.to_string());
                self.recover(true, source, today)
            }
        }
    }

    /// An owner who moves the folder is about to link to it, which a new one in its place would spoil.
    fn wait_for_a_moved_folder(&mut self, now: Timestamp) -> Result<(), SaveError> {
        if !self.folder.has_moved_away() {
            self.moved_at = None;
        } else if now.duration_since(*self.moved_at.get_or_insert(now)).abs() < TIME_TO_LINK {
            return Err(SaveError::FolderMoved(self.folder.path.clone()));
        }
        Ok(())
    }

    /// Puts the game as it is now among the backups.
    pub fn keep_copy(&self) -> Result<PathBuf, SaveError> {
        let bytes = self.game.to_bytes()?;
        Ok(self.backups.keep(&bytes)?)
    }

    /// Commits a game to which something has been done.
    pub fn commit_deed(&mut self, mut game: Game, today: Date) -> Result<(), SaveError> {
        game.deeds.record(self.run);
        self.commit(game, today)
    }

    /// Makes `game` the game, on disk and then in memory; or changes neither.
    pub fn commit(&mut self, game: Game, today: Date) -> Result<(), SaveError> {
        self.write(game, today, Flush::Now)
    }

    /// Commits what time alone has done. Its mirror need not wait for the disk, which would be half
    /// of an idle daemon's work: the backup before it lacks only that time.
    pub fn checkpoint(&mut self, game: Game, today: Date) -> Result<(), SaveError> {
        self.write(game, today, Flush::Later)
    }

    fn write(&mut self, mut game: Game, today: Date, mirror: Flush) -> Result<(), SaveError> {
        if Stamp::of(&self.path) != self.stamp {
            return Err(self
                .trouble
                .clone()
                .map_or_else(|| SaveError::JustChanged(self.path.clone()), SaveError::Standing));
        }
        game.generation = game.generation.saturating_add(1);
        let bytes = game.to_bytes()?;
        files::replace(&self.path, &bytes)?;
        (self.stamp, self.contents) = (Stamp::of(&self.path), Some(fingerprint(&bytes)));
        (self.saved_at, self.game, self.trouble) = (game.seen(), game, None);
        let read_back = files::read(&self.path)
            .is_ok_and(|read| read == bytes && Game::from_bytes(&read).is_ok());
        if !read_back {
            log::warn!(
                "{} did not read back as written, so it was not backed up",
                self.path.display()
            );
        } else {
            self.back_up(&bytes, today, mirror);
        }
        Ok(())
    }

    fn back_up(&self, bytes: &[u8], today: Date, flush: Flush) {
        self.backups.rotate(bytes, today, flush).unwrap_or_else(|error| log::warn!("{error}"));
    }
}

pub fn new_run() -> RunId {
    fastrand::u64(..).into()
}
