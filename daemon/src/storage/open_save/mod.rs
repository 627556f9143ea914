//! The open save: the version that is on disk, and the game that is played on from it.

mod arrivals;
mod committing;
mod going_back;
mod idle;
mod naming;
mod opening;

pub use going_back::WentBack;
pub use idle::as_last_seen;
pub use opening::{is_unsettled, peek};

use super::{SaveError, backups::Backups, game_folder::GameFolder, history::History};
use jiff::{Timestamp, civil::Date};
use pocketkin_engine::{DeedId, Game, MachineId, Version};
use pocketkin_home::{
    Home,
    diary::Diary,
    files::{Stamp, WatchedFolder},
};
use std::{path::PathBuf, rc::Rc};

/// The clock, as it was read for the request or wake in hand.
#[derive(Clone, Copy)]
pub struct Now {
    pub time: Timestamp,
    /// In the owner's time zone.
    pub date: Date,
}

pub struct OpenSave {
    pub name: String,
    /// It runs ahead of the version only by what time alone has done.
    pub game: Game,
    /// Whether it has been running up to now. If not, the time since is an absence.
    pub running: bool,
    /// When the game was last written, by a deed or a checkpoint.
    pub saved_at: Timestamp,
    /// Why it cannot be written, until it can.
    pub trouble: Option<Rc<SaveError>>,
    pub diary: Diary,
    pub history: History,
    /// The join of all that this machine has written or read of the game.
    version: Version,
    home: Home,
    machine: MachineId,
    file: ReadableFile,
    folder: GameFolder,
    backups: Backups,
    saves_folder: WatchedFolder,
    /// That folder as it was when its strays were last taken in.
    saves_stamp: Option<Stamp>,
    /// When that folder was first seen to have been moved.
    moved_at: Option<Timestamp>,
    /// Whether the version has something that no other machine could find, such as a migration.
    must_share: bool,
    /// A deed whose lines have yet to be written in the diary.
    just_done: Option<DeedId>,
}

/// `saves/NAME.json`, as it was last read or written.
struct ReadableFile {
    path: PathBuf,
    /// `None` until whatever is there has been dealt with. It is not written before then.
    stamp: Option<Stamp>,
    /// Whether it lacks deeds of this machine's, or is in an older format.
    must_write: bool,
    missing_since: Option<Timestamp>,
}

impl OpenSave {
    fn of(home: &Home, name: &str, version: Version) -> Self {
        Self {
            name: name.to_owned(),
            game: version.game_to_play(),
            running: false,
            saved_at: version.game().seen(),
            trouble: None,
            diary: Diary::of(home, &version.id().to_string()),
            history: History::of(home, version.id()),
            home: home.clone(),
            machine: super::this_machine(home),
            file: ReadableFile {
                path: home.save(name),
                stamp: None,
                must_write: false,
                missing_since: None,
            },
            folder: GameFolder::of(home, version.id()),
            backups: Backups::of(home, name),
            saves_folder: WatchedFolder::of(home.saves()),
            saves_stamp: None,
            moved_at: None,
            must_share: false,
            just_done: None,
            version,
        }
    }

    pub fn is_deleted(&self) -> bool {
        // Format 2 left only the mark.
        self.version.is_deleted()
            || (self.version.latest_deed().is_none()
                && self.backups.is_marked_as_deleted()
                && !self.file.path.exists())
    }
}
