//! Deleting, undoing and restoring. Each is a deed like any other, which the other machines follow,
//! and it cancels only what this machine has seen.

use super::{Now, OpenSave};
use crate::storage::{SaveError, backups::Aside};
use pocketkin_engine::{Author, Version};
use pocketkin_home::files::Stamp;
use std::path::PathBuf;

/// What `saves restore` has gone back to.
pub enum WentBack {
    BeforeTheLastDeed,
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
            after.note(deed, Author::Owner);
            after
        })
    }

    /// Goes back to a backup, and cancels all that has been done since.
    pub fn restore(&mut self, backup: &str, now: Now) -> Result<WentBack, SaveError> {
        let found = self.backups.good().into_iter().find(|(name, _)| name == backup);
        let (backup, file) = found.ok_or_else(|| SaveError::NoSuchBackup(self.name.clone()))?;
        self.go_back(None, &file.version, now)?;
        Ok(WentBack::Backup(backup))
    }

    /// Cancels the owner's last deed, on whichever machine that was done, and nothing else.
    pub fn undo(&mut self, now: Now) -> Result<WentBack, SaveError> {
        let deed = self.version.latest_deed_of_the_owner();
        if let Some((before, after)) = deed.and_then(|deed| self.folder.around(deed)) {
            self.go_back(Some(&after), &before, now)?;
            return Ok(WentBack::BeforeTheLastDeed);
        }

        // A backup from here could be days behind another machine, so it must be named.
        let mut backups = self.backups.good().into_iter();
        let earlier = backups.find(|(_, file)| !file.version.has_the_same_play_as(&self.version));
        match earlier {
            Some((backup, _)) if self.version.is_only_of(self.machine) => {
                self.restore(&backup, now)
            }
            _ => Err(SaveError::NothingToUndo(self.name.clone())),
        }
    }

    /// Cancels what lies between two versions. Without `from`, that is the present one.
    fn go_back(&mut self, from: Option<&Version>, to: &Version, now: Now) -> Result<(), SaveError> {
        self.keep_copy(now)?;
        self.commit(Author::Restorer, now, |present, deed| {
            let mut after = present.clone();
            after.join(&from.unwrap_or(present).gone_back_to(to, deed));
            after.note(deed, Author::Restorer);
            after
        })?;
        self.just_done = None;
        self.running = false;
        Ok(())
    }
}
