//! The open save: reading it, recovering it, and committing to it.

use super::backups::{Aside, Backups};
use jiff::{Timestamp, civil::Date};
use pocketkin_engine::{Game, Unreadable};
use pocketkin_home::{
    Home,
    files::{self, Flush, Stamp},
};
use pocketkin_notation::text::fingerprint;
use std::path::PathBuf;

pub struct OpenSave {
    pub name: String,
    /// It runs ahead of the file only by what time alone has done.
    pub game: Game,
    /// Whether it has been running, or has only just been read.
    pub running: bool,
    pub saved_at: Timestamp,
    /// Why the last write failed, until one succeeds.
    pub trouble: Option<String>,
    path: PathBuf,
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
            path: home.save(name),
            backups: Backups::of(home, name),
            stamp: Stamp::default(),
            contents: None,
        }
    }

    /// Opens a save. If it is damaged or gone, the newest good backup takes over.
    pub fn open(home: &Home, name: &str, today: Date) -> Result<Self, String> {
        let path = home.save(name);
        let stamp = Stamp::of(&path);
        let bytes = files::read_if_there(&path).map_err(|error| error.to_string())?;
        let harm = match bytes.as_deref().map(Game::from_bytes) {
            Some(Ok(game)) => {
                let contents = bytes.as_deref().map(fingerprint);
                let mut save = Self { stamp, contents, ..Self::unwritten(home, name, game) };
                save.compare_with_last_written(today);
                return Ok(save);
            }
            Some(Err(newer @ Unreadable::Newer(_))) => {
                return Err(format!("{}: {newer}", path.display()));
            }
            Some(Err(why)) => format!("damaged ({why})"),
            None => "missing".to_owned(),
        };
        log::warn!("{} is {harm}", path.display());
        let backups = Backups::of(home, name);
        let Some(game) = backups.newest()? else {
            return Err(format!(
                "{} is {harm}, and it has no good backup. Nothing was touched: put a good copy there, or start another game with `pocketkin new`",
                path.display()
            ));
        };
        let mut save = Self::unwritten(home, name, game);
        save.recover(bytes.is_some(), "its newest backup", today)?;
        Ok(save)
    }

    /// Notices a file that was changed while it was not open, and keeps what it replaced.
    fn compare_with_last_written(&mut self, today: Date) {
        // One generation ahead is only a crash between the save and its backup.
        let differs = |ours: &Game| {
            *ours != self.game && ours.generation.saturating_add(1) != self.game.generation
        };
        let Some(ours) = self.backups.latest().filter(differs) else { return };
        let Some(kept) = ours.to_bytes().ok().and_then(|bytes| self.backups.keep(&bytes).ok())
        else {
            return;
        };
        // Further ahead may be several such crashes in a row, which are no news.
        if self.game.generation > ours.generation {
            return;
        }
        self.game.add_news(changed_outside(&self.name, &kept));
        self.game.generation = ours.generation;
        self.trouble = self.commit(self.game.clone(), today).err();
    }

    /// Puts the game that is in memory in the place of a damaged or missing file.
    fn recover(&mut self, damaged: bool, source: &str, today: Date) -> Result<(), String> {
        let name = &self.name;
        let news = if damaged {
            let aside = self.backups.set_aside(&self.path, Aside::Damaged);
            let aside = aside
                .map_err(|error| format!("the save `{name}` is damaged, and Pocketkin {error}"))?;
            format!(
                "The save `{name}` was damaged, and has been restored from {source}. The damaged file is {}",
                aside.display()
            )
        } else {
            format!("The save `{name}` was missing, and has been restored from {source}")
        };
        (self.stamp, self.contents) = (Stamp::default(), None);
        self.game.add_news(news);
        // If this fails the pet is still here, and the failure stands as a warning.
        self.trouble = self.commit(self.game.clone(), today).err();
        Ok(())
    }

    /// Deals with a file that is not the one last written. An error means that it must be left be.
    pub fn reconcile(&mut self, today: Date) -> Result<(), String> {
        let stamp = Stamp::of(&self.path);
        if stamp == self.stamp {
            return Ok(());
        }
        let Some(bytes) = files::read_if_there(&self.path).map_err(|error| error.to_string())?
        else {
            return self.recover(false, "the running game, which is its best backup", today);
        };
        if self.contents == Some(fingerprint(&bytes)) {
            self.stamp = stamp;
            return Ok(());
        }
        let mut theirs = match Game::from_bytes(&bytes) {
            Ok(theirs) => theirs,
            Err(newer @ Unreadable::Newer(_)) => {
                return Err(format!("{}: {newer}", self.path.display()));
            }
            Err(why) => {
                log::warn!("{} is damaged: {why}", self.path.display());
                return self.recover(
                    true,
                    &format!("the running game, which is its best backup ({why})"),
                    today,
                );
            }
        };
        let kept = self.keep_copy()?;
        theirs.add_news(changed_outside(&self.name, &kept));
        theirs.generation = theirs.generation.max(self.game.generation);
        (self.game, self.running) = (theirs.clone(), false);
        (self.stamp, self.contents) = (stamp, Some(fingerprint(&bytes)));
        self.trouble = self.commit(theirs, today).err();
        Ok(())
    }

    /// Puts the game as it is now among the backups.
    pub fn keep_copy(&self) -> Result<PathBuf, String> {
        let bytes = self.game.to_bytes().map_err(|error| error.to_string())?;
        self.backups.keep(&bytes).map_err(|error| error.to_string())
    }

    /// Makes `game` the game, on disk and then in memory; or changes neither.
    pub fn commit(&mut self, game: Game, today: Date) -> Result<(), String> {
        self.write(game, today, Flush::Now)
    }

    /// Commits what time alone has done. Its mirror need not wait for the disk, which would be half
    /// of an idle daemon's work: the backup before it lacks only that time.
    pub fn checkpoint(&mut self, game: Game, today: Date) -> Result<(), String> {
        self.write(game, today, Flush::Later)
    }

    fn write(&mut self, mut game: Game, today: Date, mirror: Flush) -> Result<(), String> {
        if Stamp::of(&self.path) != self.stamp {
            return Err(self.trouble.clone().unwrap_or_else(|| {
                format!("{} has just been changed by something else", self.path.display())
            }));
        }
        game.generation = game.generation.saturating_add(1);
        let bytes = game.to_bytes().map_err(|error| error.to_string())?;
        files::replace(&self.path, &bytes).map_err(|error| error.to_string())?;
        (self.stamp, self.contents) = (Stamp::of(&self.path), Some(fingerprint(&bytes)));
        (self.saved_at, self.game, self.trouble) = (game.seen(), game, None);
        let read_back = files::read(&self.path)
            .is_ok_and(|read| read == bytes && Game::from_bytes(&read).is_ok());
        if !read_back {
            log::warn!(
                "{} did not read back as written, so it was not backed up",
                self.path.display()
            );
        } else if let Err(error) = self.backups.rotate(&bytes, today, mirror) {
            log::warn!("{error}");
        }
        Ok(())
    }
}

fn changed_outside(name: &str, kept: &std::path::Path) -> String {
    format!(
        "The save `{name}` was changed outside Pocketkin, and that version is now in play. The other is {}",
        kept.display()
    )
}
