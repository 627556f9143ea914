//! Raising on Linux.
//!
//! On Wayland an activation token would do it, but a compositor gives one only to the program that has
//! the focus, and neither a command nor the pet has. So we ask as a taskbar would. GNOME has no such
//! way, but for windows that are drawn through Xwayland.

mod kwin;
mod window_list;
mod x11;

use crate::{Outcome, choose};
use pocketkin_process::Process;
use std::process::{Command, Stdio};
use window_list::WindowList;

/// For a window of our own, where it may not raise itself: on Wayland, and under KWin.
pub fn raise_the_app(app: &str) {
    let through_the_window_list = || {
        let list = WindowList::read()?;
        let ours = list.windows().iter().find(|window| window.app == app);
        let handle = ours.ok_or("it is not listed")?.handle.clone();
        list.raise(&handle)
    };
    if let Err(why) = through_the_window_list().or_else(|_| kwin::raise_the_app(app)) {
        log::info!("this desktop does not raise the window: {why}");
    }
}

/// The list of windows has no process ids, so it cannot tell two terminals apart. sway itself can.
fn through_sway(lineage: &[Process]) -> Outcome {
    std::env::var_os("SWAYSOCK").ok_or("this is not sway")?;
    for process in lineage {
        let order = format!("[pid={}] focus", process.id);
        if Command::new("swaymsg")
            .args(["--quiet", &order])
            .stdin(Stdio::null())
            .status()?
            .success()
        {
            return Ok(());
        }
    }
    Err("none of its parents has a window".into())
}

pub(crate) fn raise_the_window_of(lineage: &[Process], hint: &str) -> Outcome {
    if std::env::var_os("WAYLAND_DISPLAY").is_none() {
        return x11::raise(lineage, hint);
    }

    let through_the_window_list = || {
        let list = WindowList::read()?;
        let handle = choose(list.windows(), lineage, hint)?.clone();
        list.raise(&handle)
    };
    through_sway(lineage)
        .or_else(|_| through_the_window_list())
        .or_else(|_| kwin::raise_the_window_of(lineage, hint))
        .or_else(|_| x11::raise(lineage, hint))
}
