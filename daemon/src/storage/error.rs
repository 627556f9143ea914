//! Why a save cannot be opened or written.

use pocketkin_engine::{Unreadable, Unwritable};
use pocketkin_home::FileError;
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_protocol::{ErrorCode, Refusal, build, calls};
use std::{path::PathBuf, rc::Rc};

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Unwritable(#[from] Unwritable),
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error("{}", message!("save-file-is", path = _0, why = _1.to_string()))]
    Newer(PathBuf, Unreadable),
    #[error("{}", message!("save-backup-is", why = _0.to_string()))]
    NewerBackup(Unreadable),
    #[error("{}", message!("save-no-such-backup", name = _0))]
    NoSuchBackup(String),
    #[error("{}", message!("save-nothing-to-undo", name = _0))]
    NothingToUndo(String),
    #[error("{}", message!("save-damaged-with-no-backup", path = _0, why = _1.to_string()))]
    DamagedWithNoBackup(PathBuf, Unreadable),
    #[error("{}", message!("save-missing-with-no-backup", path = _0))]
    MissingWithNoBackup(PathBuf),
    #[error("{}", message!("save-not-set-aside", name = _0, why = _1.to_string()))]
    NotSetAside(String, FileError),
    #[error("{}", message!("save-arrived", name = _0, why = _1.to_string()))]
    Arrived(String, Box<Self>),
    #[error("{}", message!("save-folder-moved", path = _0))]
    FolderMoved(PathBuf),
    #[error("{}", message!("save-just-changed", path = _0))]
    JustChanged(PathBuf),
    /// An earlier one that still holds.
    #[error(transparent)]
    Standing(Rc<Self>),
}

impl SaveError {
    pub fn refusal(&self) -> Refusal {
        let refusal = super::failed(self);
        match self {
            Self::NoSuchBackup(name) | Self::NothingToUndo(name) => {
                let list = build!(calls::ListBackups { name: Some(name.clone()) });
                Refusal::new(ErrorCode::NOT_FOUND, self).with_remedy(list)
            }
            Self::DamagedWithNoBackup(..) | Self::MissingWithNoBackup(_) => {
                refusal.with_remedy(calls::NewGame::default())
            }
            Self::Standing(earlier) => earlier.refusal(),
            _ => refusal,
        }
    }

    pub fn shared(self) -> Rc<Self> {
        match self {
            Self::Standing(earlier) => earlier,
            new => Rc::new(new),
        }
    }
}

impl ToMessage for SaveError {
    fn to_message(&self) -> Message {
        Message::Literal(self.to_string())
    }
}
