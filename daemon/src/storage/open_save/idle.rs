//! What time alone has done since this machine's last deed. It is kept on this machine, and reaches
//! the others only with the next deed, so a machine that is merely switched on overwrites nothing.

use super::{Now, OpenSave};
use crate::storage::{SaveError, backups::Aside, diary, log_any, this_machine};
use jiff::SignedDuration;
use pocketkin_engine::{Game, SaveFile, Version};
use pocketkin_home::{Home, files};
use std::path::PathBuf;

/// If news sets the game back by no more than this, that time is lived again, and is no absence.
const LIVED_AGAIN: SignedDuration = SignedDuration::from_mins(10);

fn path(home: &Home, version: &Version) -> PathBuf {
    home.idle(&version.id().to_string()).join("checkpoint")
}

/// The last checkpoint, unless a deed has come since.
fn checkpoint_after(home: &Home, version: &Version) -> Option<Version> {
    let idle = SaveFile::read(&files::read(&path(home, version)).ok()?, "").ok()?.version;
    version.can_resume(&idle, this_machine(home)).then_some(idle)
}

/// A version's game, with what time has done to it here.
pub fn as_last_seen(home: &Home, version: &Version) -> Game {
    match checkpoint_after(home, version) {
        Some(idle) => version.resume(idle),
        None => version.game_to_play(),
    }
}

impl OpenSave {
    /// Makes `game` the game, on this machine's disk and then in memory; or changes neither.
    pub fn checkpoint(&mut self, game: Game, now: Now) -> Result<(), SaveError> {
        let idle = self.version.idle(game.clone(), now.time);
        let bytes = idle.to_bytes(&self.name, self.machine)?;
        files::replace(&path(&self.home, &self.version), &bytes)?;
        self.game = game;
        self.saved_at = now.time;
        Ok(())
    }

    /// As the save opens: goes on from `merged`, and from the last checkpoint.
    pub(super) fn resume_from(&mut self, merged: Version, must_mirror: bool, now: Now) {
        let mut idle = checkpoint_after(&self.home, &merged);
        let is_news = !self.version.covers(&merged);
        if is_news && idle.is_none() {
            idle = Some(self.version.idle(self.game.clone(), now.time));
        }
        self.version = merged;
        self.game = self.version.game_to_play();

        if let Some(idle) = idle {
            self.saved_at = idle.game().seen();
            self.go_on_from(idle);
        }
        // A version that has yet to be shared is mirrored when it is, which a deleted one never is.
        if (is_news || must_mirror) && (!self.must_share || self.version.is_deleted()) {
            self.mirror(now);
        }
        if is_news {
            log_any(self.checkpoint(self.game.clone(), now));
        }
    }

    /// Takes in another version of the game.
    pub(super) fn take_in(&mut self, other: &Version, now: Now) {
        if self.version.covers(other) {
            return;
        }
        let idle = self.version.idle(self.game.clone(), now.time);
        self.version.join(other);
        self.go_on_from(idle);
        if self.must_share {
            return;
        }

        self.mirror(now);
        log_any(self.checkpoint(self.game.clone(), now));
    }

    fn go_on_from(&mut self, idle: Version) {
        let had_been = idle.game().clone();
        let yields = self.version.was_attended_since(&idle);
        self.game = self.version.resume(idle);

        if yields {
            let attended = self.game.seen();
            log_any(self.diary.sift_the_waiting(|line| diary::outlasts_care(line, attended)));
        }
        if had_been.seen().duration_since(self.game.seen()) > LIVED_AGAIN {
            self.running = false;
        }
        if self.game.has_displaced(&had_been) {
            let keep = |bytes: Vec<u8>| Ok(self.backups.keep(&bytes, Aside::Yielded)?);
            log_any(had_been.to_bytes().map_err(SaveError::from).and_then(keep).map(drop));
        }
    }

    fn mirror(&self, now: Now) {
        let bytes = self.version.to_bytes(&self.name, self.machine).map_err(SaveError::from);
        log_any(bytes.and_then(|bytes| self.backups.mirror(&bytes, now.date)));
        self.backups.mark_as_deleted(self.version.is_deleted());
    }
}
