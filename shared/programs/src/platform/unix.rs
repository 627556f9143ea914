//! Processes and desktops on Linux and macOS.

use rustix::process::{Pid, Signal, kill_process};
use std::{os::unix::process::CommandExt, path::PathBuf, process::Command};

/// Gives the child a session of its own, and none of the caller's open files.
#[allow(unsafe_code)]
pub fn detach(command: &mut Command) {
    command.current_dir("/").env_remove("PWD").env_remove("OLDPWD");
    // SAFETY: between fork and exec this makes only async-signal-safe calls, and allocates nothing.
    unsafe {
        command.pre_exec(|| {
            rustix::process::setsid()?;
            close_fds::set_fds_cloexec_threadsafe(3, &[]);
            Ok(())
        });
    }
}

pub fn ask_to_end(pid: u32) {
    if let Some(pid) = i32::try_from(pid).ok().and_then(Pid::from_raw) {
        let _ = kill_process(pid, Signal::TERM);
    }
}

/// Names the desktop that this process is on, if it is on one.
pub fn desktop() -> Option<String> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    if cfg!(target_os = "macos") {
        return variable("SSH_CONNECTION").is_none().then(|| "aqua".into());
    }
    variable("WAYLAND_DISPLAY").or_else(|| variable("DISPLAY"))?;
    // Panels find icons on the session bus, so one bus is one desktop.
    let usual_bus = || dirs::runtime_dir().map(|run| run.join("bus")).filter(|bus| bus.exists());
    let bus = variable("DBUS_SESSION_BUS_ADDRESS")
        .or_else(|| Some(format!("unix:path={}", usual_bus()?.display())))?;
    bus.split(",guid=").next().map(str::to_owned)
}

/// The socket of this process's display, if that is on this machine and is there.
pub fn display_socket() -> Option<PathBuf> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let socket = match variable("WAYLAND_DISPLAY") {
        Some(name) => dirs::runtime_dir().unwrap_or_default().join(name),
        None => {
            let display = variable("DISPLAY")?;
            let number = display.strip_prefix(':')?.split('.').next()?;
            format!("/tmp/.X11-unix/X{number}").into()
        }
    };
    socket.exists().then_some(socket)
}
