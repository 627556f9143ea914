//! What differs between Unix and Windows.

#[cfg_attr(target_os = "linux", path = "alarm_linux.rs")]
mod alarm;
#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(windows, path = "group_windows.rs")]
mod group;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use alarm::Alarm;
pub use group::Group;
pub use system::*;

pub enum Signal {
    /// Save and go: a shutdown, a logout or Ctrl-C.
    End,
    /// A client could not find the socket.
    #[cfg_attr(windows, expect(dead_code, reason = "a pipe cannot vanish"))]
    Nudge,
}
