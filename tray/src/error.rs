//! Why the tray, or one of its errands, could not go on.

use pocketkin_client::{autostart::NotChanged, launch::NotStarted};
use pocketkin_home::FileError;

#[derive(Debug, thiserror::Error)]
pub enum TrayError {
    #[error(transparent)]
    Autostart(#[from] NotChanged),
    #[error(transparent)]
    Call(#[from] pocketkin_client::NoResult),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Launch(#[from] NotStarted),
    #[error(transparent)]
    Output(#[from] std::io::Error),
    #[error(transparent)]
    Pack(#[from] pocketkin_notation::Fault),
    #[cfg(target_os = "linux")]
    #[error("{}", pocketkin_language::message!("tray-no-session", why = _0.to_string()))]
    NoSession(zbus::Error),
}
