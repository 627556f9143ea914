//! Deleting, undoing and restoring. Each is a deed like any other, which the other machines follow,
//! and it cancels only what this machine has seen.

use super::{Now, OpenSave};
use crate::storage::{SaveError, backups::Aside, diary};
use jiff::Timestamp;
use pocketkin_engine::{Author, DeedId, Version};
use pocketkin_home::files::Stamp;
use std::path::PathBuf;

/// What `saves restore` has gone back to.
pub enum WentBack {
    BeforeTheLastDeed {
        done_at: Timestamp,
        /// As the diary tells it, if it does.
        words: Option<String>,
    },
    Backup(String),
}

impl OpenSave {
    /// Puts the game as it is now among the backups.
    pub fn keep_copy(&self, now: Now) -> Result<PathBuf, SaveError> {
        let bytes = self.up_to_now(now).0.to_bytes(&self.name, self.machine)?;
        Ok(self.backups.path(&self.backups.keep(&bytes, Aside::Replaced)?))
    }

    /// Sharing the deletion is its commit. The file is then only a stale copy.
    pub fn delete(&mut self, now: Now) -> Result<(), SaveError> {
        let (mut version, deed) = self.up_to_now(now);
        version.delete(deed);
        let bytes = version.to_bytes(&self.name, self.machine)?;
        self.folder.share(&version, &bytes)?;
        self.go_on_after(version, &bytes, now);

        if self.file.path.symlink_metadata().is_ok() {
            crate::storage::log_any(
                self.backups.set_aside(&self.file.path, Aside::Deleted).map(drop),
            );
        }
        self.file.stamp = Some(Stamp::default());
        Ok(())
    }

    /// Undoes a deletion.
    pub fn bring_back(&mut self, now: Now) -> Result<(), SaveError> {
        // It leaves no way back, since it changes nothing that a restore could undo.
        self.commit(Author::Program, now, |before, deed| {
            let mut after = before.clone();
            after.add_an_empty_deed(deed, Author::Owner);
            after
        })
    }

    /// Goes back to a backup, and cancels all that has been done since.
    pub fn restore(&mut self, backup: &str, now: Now) -> Result<WentBack, SaveError> {
        let found = self.backups.good().into_iter().find(|(name, _)| name == backup);
        let (backup, file) = found.ok_or_else(|| SaveError::NoSuchBackup(self.name.clone()))?;
        self.go_back(now, |present, deed| {
            present.join(&present.gone_back_to(&file.version, deed));
        })?;
        Ok(WentBack::Backup(backup))
    }

    /// Cancels the owner's last deed, on whichever machine that was done, and nothing else.
    pub fn undo(&mut self, now: Now) -> Result<WentBack, SaveError> {
        let nothing = || SaveError::NothingToUndo(self.name.clone());
        let last = self.version.latest_deed_of_the_owner().ok_or_else(nothing)?;
        let (before, after) = self.folder.around(last).ok_or_else(nothing)?;
        self.go_back(now, |present, deed| present.undo(&before, &after, deed))?;

        let done_at = before.game().seen();
        let words = diary::words_for(&self.diary, last, done_at);
        Ok(WentBack::BeforeTheLastDeed { done_at, words })
    }

    fn go_back(
        &mut self,
        now: Now,
        how: impl FnOnce(&mut Version, DeedId),
    ) -> Result<(), SaveError> {
        self.keep_copy(now)?;
        self.game.forget_news();
        self.commit(Author::Restorer, now, |present, deed| {
            let mut after = present.clone();
            how(&mut after, deed);
            after.add_an_empty_deed(deed, Author::Restorer);
            after
        })?;
        self.running = false;
        Ok(())
    }
}
