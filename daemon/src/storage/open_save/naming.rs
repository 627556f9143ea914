//! Two different games that want one name, as when a Mochi is hatched on each of two machines.
//! They never merge. The newer has the name, and the other gets one that is made from its id, so
//! that every machine settles it in the same way.

use super::{Now, OpenSave};
use crate::storage::{
    SaveError,
    backups::{Aside, Backups},
    catalogue,
    game_folder::GameFolder,
};
use pocketkin_engine::{Provenance, SaveFile, Version};
use pocketkin_home::files;
use pocketkin_language::message;

impl OpenSave {
    fn second_name_of(&self, version: &Version) -> String {
        format!("{}-{:.4}", self.name, version.id().to_string())
    }

    /// Another game's file has taken the place of ours.
    pub(super) fn contest_the_name(
        &mut self,
        file: SaveFile,
        bytes: &[u8],
        now: Now,
    ) -> Result<(), SaveError> {
        if self.is_deleted() {
            catalogue::make_way(&self.home, &self.name)?;
            *self = Self::open(&self.home, &self.name, now)?;
            return Ok(());
        }

        // A file that the owner has put there is the one that they mean to play.
        let is_the_owners = file.provenance == Provenance::Bare;
        let theirs = self.with_all_that_is_shared(file.version);
        if is_the_owners || (theirs.is_a_newer_game_than(&self.version) && !theirs.is_deleted()) {
            return self.give_up_the_name(is_the_owners, now);
        }

        self.backups.keep(bytes, Aside::Synced)?;
        self.file.must_write = true;
        self.give_another_name(theirs, now)
    }

    fn with_all_that_is_shared(&self, mut version: Version) -> Version {
        version.join_all(GameFolder::of(&self.home, version.id()).arrivals(None));
        version
    }

    /// Writes a game as the save of its second name, unless another machine has done so.
    fn write_under_its_second_name(&self, version: &Version) -> Result<Option<String>, SaveError> {
        let name = self.second_name_of(version);
        let path = self.home.save(&name);
        if path.exists() {
            return Ok(None);
        }
        files::replace(&path, &version.to_bytes(&name, self.machine)?)?;
        Ok(Some(name))
    }

    pub(super) fn give_another_name(&mut self, theirs: Version, now: Now) -> Result<(), SaveError> {
        let theirs = self.with_all_that_is_shared(theirs);
        if theirs.is_deleted() {
            return Ok(());
        }
        if let Some(other) = self.write_under_its_second_name(&theirs)? {
            self.tell(message!("save-news-namesake", name = self.name, other), now);
        }
        Ok(())
    }

    fn give_up_the_name(&mut self, stays_with_the_name: bool, now: Now) -> Result<(), SaveError> {
        let name = self.name.clone();
        let other = self.second_name_of(&self.version);
        self.checkpoint(self.game.clone(), now)?;
        self.write_under_its_second_name(&self.version)?;

        let backups = Backups::of(&self.home, &other).folder;
        if backups.exists() {
            files::rename(
                &self.backups.folder,
                &backups.join(format!(".as-{name}-{}", now.time.as_second())),
            )?;
        } else if self.backups.folder.exists() {
            files::rename(&self.backups.folder, &backups)?;
        }

        let running = self.running;
        *self = Self::open(&self.home, if stays_with_the_name { &name } else { &other }, now)?;
        self.running = running && !stays_with_the_name;
        self.tell(message!("save-news-namesake", name, other), now);
        Ok(())
    }
}
