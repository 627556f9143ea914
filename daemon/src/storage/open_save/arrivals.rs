//! Takes in whatever has become of a save's files: a sync tool has brought another machine's
//! deeds, or the owner has edited the save, lost it, or put an old one back.

use super::{Now, OpenSave, opening::Found};
use crate::storage::{SaveError, backups::Aside, diary, log_any, strays::Strays};
use jiff::SignedDuration;
use pocketkin_engine::{Author, Provenance, SaveFile, Unreadable};
use pocketkin_home::files::{self, Stamp};
use pocketkin_language::message;
use std::path::Path;

const TIME_TO_LINK: SignedDuration = SignedDuration::from_mins(5);
const TIME_TO_ARRIVE: SignedDuration = SignedDuration::from_mins(10);

impl OpenSave {
    /// Brings the game and its files into agreement. What stands in the way becomes the trouble.
    pub fn reconcile(&mut self, now: Now) {
        match self.look(now) {
            Ok(()) => self.mend(now),
            Err(why) => self.trouble = Some(why.shared()),
        }
    }

    /// An error means that the save's file must be left be.
    pub(super) fn look(&mut self, now: Now) -> Result<(), SaveError> {
        let stamp = Stamp::of(&self.file.path);
        let has_changed = self.file.stamp != Some(stamp);
        if has_changed {
            self.wait_for_a_moved_folder(now)?;
        } else {
            self.moved_at = None;
        }

        for version in self.folder.arrivals(None) {
            self.take_in(&version, now);
        }
        if has_changed {
            self.file.stamp = Some(stamp);
            self.file.missing_since = None;
            self.look_at_the_readable_file(now).inspect_err(|_| self.file.stamp = None)?;
        } else if self.file.missing_since.is_some() {
            self.recover_from_its_loss(now);
        }

        let stamp = Some(Stamp::of(&self.home.saves()));
        if self.saves_stamp != stamp {
            match self.take_in_the_strays(now) {
                Ok(()) => self.saves_stamp = stamp,
                Err(why) => log::warn!("{why}"),
            }
        }
        if self.version.is_deleted() && self.file.path.symlink_metadata().is_ok() {
            self.backups.set_aside(&self.file.path, Aside::Deleted)?;
            self.file.stamp = Some(Stamp::default());
        }
        Ok(())
    }

    /// An owner who moves the folder is about to link to it, which a new one in its place would spoil.
    fn wait_for_a_moved_folder(&mut self, now: Now) -> Result<(), SaveError> {
        if !self.saves_folder.has_moved_away() {
            self.moved_at = None;
            return Ok(());
        }
        let moved_at = *self.moved_at.get_or_insert(now.time);
        if now.time.duration_since(moved_at).abs() < TIME_TO_LINK {
            return Err(SaveError::FolderMoved(self.saves_folder.path.clone()));
        }
        Ok(())
    }

    fn look_at_the_readable_file(&mut self, now: Now) -> Result<(), SaveError> {
        let received = match Found::at(&self.file.path, &self.name, Some(self.version.id()))? {
            Found::Nothing => {
                self.recover_from_its_loss(now);
                return Ok(());
            }
            Found::Damaged(why) => return self.recover_from_damage(&why, now),
            Found::Save(file, bytes) if file.version.id() != self.version.id() => {
                self.contest_the_name(*file, &bytes, now)
            }
            Found::Save(file, bytes) => self.receive(*file, &bytes, now),
        };
        received.map_err(|why| SaveError::Arrived(self.name.clone(), why.into()))
    }

    fn recover_from_its_loss(&mut self, now: Now) {
        // A sync tool replaces a file in two steps, and may bring a deletion before the news of it.
        let since = *self.file.missing_since.get_or_insert(now.time);
        let may_be_on_its_way = now.time.duration_since(since).abs() < TIME_TO_ARRIVE
            && !self.version.is_only_of(self.machine)
            && !self.folder.is_empty()
            && !self.has_lost_its_own_file();
        if may_be_on_its_way || self.is_deleted() {
            return;
        }
        self.file.missing_since = None;
        log::warn!("{} is missing", self.file.path.display());

        let source = match self.running {
            true => message!("save-source-running"),
            false => message!("save-source-backup"),
        };
        self.file.must_write = true;
        self.tell(message!("save-news-missing", name = self.name, source), now);
    }

    fn recover_from_damage(&mut self, why: &Unreadable, now: Now) -> Result<(), SaveError> {
        log::warn!("{} is damaged: {why}", self.file.path.display());
        let name = &self.name;
        let aside = self.backups.set_aside(&self.file.path, Aside::Damaged);
        let file =
            self.backups.path(&aside.map_err(|why| SaveError::NotSetAside(name.clone(), why))?);

        let source = match self.running {
            true => message!("save-source-running-because", why = why.to_string()),
            false => message!("save-source-backup"),
        };
        self.file.stamp = Some(Stamp::default());
        self.file.must_write = true;
        self.tell(message!("save-news-damaged", name, source, file), now);
        Ok(())
    }

    /// News is about this machine's files, so it is kept with the idle game.
    pub(super) fn tell(&mut self, news: pocketkin_language::Message, now: Now) {
        self.game.add_news(news);
        log_any(self.checkpoint(self.game.clone(), now));
    }

    /// Takes in a version of this game that has taken the readable file's place.
    fn receive(&mut self, file: SaveFile, bytes: &[u8], now: Now) -> Result<(), SaveError> {
        let is_behind = self.version.covers(&file.version) && !file.version.covers(&self.version);
        let was_put_back = is_behind && self.was_put_back(&file);

        if let Provenance::Older(format) = file.provenance {
            self.backups.keep_old_format(format, bytes)?;
        } else if is_behind && !was_put_back {
            self.backups.keep(bytes, Aside::Synced)?;
        }
        let needs_rewriting =
            file.is_edited || !matches!(file.provenance, Provenance::Written { .. });
        self.file.must_write = self.lacks_our_deeds(&file) || needs_rewriting;

        let is_played = self.absorb(file, now)?;
        if was_put_back && !is_played {
            let backup = self.backups.keep(bytes, Aside::Older)?;
            self.file.must_write = true;
            self.tell(message!("save-news-older", name = self.name, backup), now);
        }
        Ok(())
    }

    /// Whether a file that is behind is the owner's doing. A sync tool brings stale copies too, but
    /// only from another machine, and it never takes this machine's own file back.
    fn was_put_back(&self, file: &SaveFile) -> bool {
        let is_our_own =
            matches!(file.provenance, Provenance::Written { by, .. } if by == self.machine);
        self.has_lost_its_own_file() || (is_our_own && self.lacks_our_deeds(file))
    }

    fn lacks_our_deeds(&self, file: &SaveFile) -> bool {
        file.version.last_of(self.machine) < self.version.last_of(self.machine)
    }

    /// Merges a file of this game. True if it had an edit, which is now in play.
    fn absorb(&mut self, file: SaveFile, now: Now) -> Result<bool, SaveError> {
        if let Provenance::Older(_) = file.provenance {
            if !self.version.covers(&file.version) {
                let was_deleted = self.version.is_deleted();
                self.must_share = true;
                self.take_in(&file.version, now);
                // It has play that the deletion had not seen.
                if was_deleted {
                    self.bring_back(now)?;
                }
            }
            return Ok(false);
        }
        if !file.is_edited {
            self.take_in(&file.version, now);
            return Ok(false);
        }

        let (before, deed) = self.up_to_now(now);
        let mut after = before.clone();
        after.join(&match file.provenance {
            Provenance::Bare => before.gone_back_to(&file.version, deed),
            _ => self.version.as_edited(file.version, deed),
        });
        if after.game() == before.game() {
            return Ok(false);
        }

        let other =
            self.backups.keep(&before.to_bytes(&self.name, self.machine)?, Aside::Replaced)?;
        after.add_an_empty_deed(deed, Author::Editor);
        self.commit(Author::Editor, now, |_, _| after)?;
        self.running = false;
        let other = self.backups.path(&other);
        self.tell(message!("save-news-edited", name = self.name, other), now);
        Ok(true)
    }

    /// Each is moved among the backups once what it held is safe elsewhere.
    fn take_in_the_strays(&mut self, now: Now) -> Result<(), SaveError> {
        let strays = Strays::of(&self.home, &self.name);
        for path in &strays.conflict_copies {
            self.take_in_a_conflict_copy(path, now)?;
        }
        // A diary stays where it is until its game is brought back.
        if self.is_deleted() {
            return Ok(());
        }

        for path in &strays.diaries {
            let bytes = files::read_at_most(path, pocketkin_home::diary::LARGEST)?;
            self.diary.take_in(&diary::lines_in(&bytes))?;
            self.backups.keep_as_it_is(path)?;
        }
        for path in &strays.histories {
            self.history
                .take_in(&String::from_utf8_lossy(&files::read(path)?), self.version.game());
            self.backups.keep_as_it_is(path)?;
        }
        Ok(())
    }

    fn take_in_a_conflict_copy(&mut self, path: &Path, now: Now) -> Result<(), SaveError> {
        let why = match Found::at(path, &self.name, Some(self.version.id()))? {
            Found::Nothing => return Ok(()),
            Found::Damaged(_) => Aside::Damaged,
            Found::Save(file, _) if file.version.id() != self.version.id() => {
                self.give_another_name(file.version, now)?;
                Aside::Synced
            }
            Found::Save(file, _) => {
                self.absorb(*file, now)?;
                Aside::Synced
            }
        };

        if self.must_share && !self.is_deleted() {
            self.share(now)?;
        }
        self.backups.set_aside(path, why)?;
        Ok(())
    }
}
