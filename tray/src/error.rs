//! Why the tray could not go on.

use pocketkin_home::FileError;
use pocketkin_programs::launch::NotStarted;

#[derive(Debug, thiserror::Error)]
pub enum TrayError {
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
