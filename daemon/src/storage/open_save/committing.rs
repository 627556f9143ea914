//! Writing a deed. Replacing `saves/NAME.json` is the commit, and all else follows from it.

use super::{Now, OpenSave};
use crate::storage::{SaveError, diary, log_any};
use pocketkin_engine::{Author, DeedId, Game, Happening, Version};
use pocketkin_home::files::{self, Stamp};

impl OpenSave {
    /// The id that a deed has if it is committed now. The time before it is recorded first.
    pub fn next_deed(&self, now: Now) -> DeedId {
        self.version.next_deed(self.machine, now.time).next()
    }

    /// Makes `game` the game, on disk and then in memory; or changes neither.
    pub fn commit_deed(&mut self, mut game: Game, by: Author, now: Now) -> Result<(), SaveError> {
        game.drop_the_claims_of(&self.game);
        self.commit(by, now, |before, deed| before.record(game, deed, by))?;
        self.just_done = self.version.latest_deed();
        Ok(())
    }

    /// Shares the game as time has left it, as a deed of no one's.
    pub fn share(&mut self, now: Now) -> Result<(), SaveError> {
        self.commit(Author::Program, now, |before, deed| {
            let mut after = before.clone();
            after.add_an_empty_deed(deed, Author::Program);
            after
        })
    }

    /// `change` is given the version with what time has done, and makes the deed's of it.
    pub(super) fn commit(
        &mut self,
        by: Author,
        now: Now,
        change: impl FnOnce(&Version, DeedId) -> Version,
    ) -> Result<(), SaveError> {
        let (before, deed) = self.up_to_now(now);
        let after = change(&before, deed);
        let bytes = after.to_bytes(&self.name, self.machine)?;
        self.write_the_readable_file(&bytes)?;

        // If this fails the deed stands, and sharing it is tried again.
        self.trouble =
            self.folder.share(&after, &bytes).err().map(|why| SaveError::from(why).shared());
        if by.is_the_owner() {
            let way_back = before.to_bytes(&self.name, self.machine).map_err(SaveError::from);
            log_any(way_back.and_then(|bytes| Ok(self.folder.keep_the_way_back(&bytes)?)));
            self.backups.step_back();
        }
        self.go_on_after(after, &bytes, now);
        Ok(())
    }

    /// The version with what time has done, and the id of the deed that follows it.
    pub(super) fn up_to_now(&self, now: Now) -> (Version, DeedId) {
        let time = self.version.next_deed(self.machine, now.time);
        (self.version.record(self.game.clone(), time, Author::Time), time.next())
    }

    /// What follows a commit. None of it can undo that, so a failure is only logged.
    pub(super) fn go_on_after(&mut self, version: Version, bytes: &[u8], now: Now) {
        log_any(self.backups.mirror(bytes, now.date));
        self.backups.mark_as_deleted(version.is_deleted());
        log_any(self.diary.share_the_waiting());
        log_any(self.history.share());

        self.game = version.game_to_play();
        self.version = version;
        self.saved_at = now.time;
        self.must_share = false;
    }

    fn write_the_readable_file(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        let file = &mut self.file;
        if file.stamp != Some(Stamp::of(&file.path)) {
            let just_changed = || SaveError::JustChanged(file.path.clone());
            return Err(self.trouble.clone().map_or_else(just_changed, SaveError::Standing));
        }
        files::replace(&file.path, bytes)?;
        file.stamp = Some(Stamp::of(&file.path));
        file.must_write = false;
        file.missing_since = None;
        Ok(())
    }

    /// Writes whatever the files lack of this machine's deeds. A failure stands as the trouble.
    pub(super) fn mend(&mut self, now: Now) {
        if !self.is_deleted() {
            self.trouble = self.try_to_mend(now).err().map(SaveError::shared);
        }
    }

    fn try_to_mend(&mut self, now: Now) -> Result<(), SaveError> {
        // A failed write is tried again each time, so that its warning goes as soon as it is untrue.
        if self.trouble.is_some() {
            self.checkpoint(self.game.clone(), now)?;
            self.file.must_write = true;
        }

        if self.must_share || self.has_lost_its_own_file() {
            log_any(self.diary.mend());
            self.share(now)?;
            return self.trouble.take().map_or(Ok(()), |why| Err(SaveError::Standing(why)));
        }
        if self.file.must_write {
            // This is no new deed, or two machines that each did it would never stop.
            let bytes = self.version.to_bytes(&self.name, self.machine)?;
            self.write_the_readable_file(&bytes)?;
        }
        Ok(())
    }

    /// Whether this machine's file in the game's folder is gone, or older than its last deed.
    pub(super) fn has_lost_its_own_file(&self) -> bool {
        self.folder.shared_up_to < self.version.last_of(self.machine)
    }

    /// Writes the lines of the deed that has just been committed, or else of what time has brought.
    pub fn write_in_the_diary(&mut self, happenings: &[Happening]) {
        let deed = self.just_done.take();
        let lines = diary::lines_for(happenings, deed);
        log_any(match deed {
            Some(_) => self.diary.add(&lines),
            None => self.diary.add_to_the_waiting(&lines),
        });
    }
}
