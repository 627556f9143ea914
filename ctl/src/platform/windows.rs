//! Stands in for a child process.

use std::{
    ffi::{OsStr, OsString},
    io,
    process::{Child, Command, ExitStatus},
};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

/// Ctrl-C reaches the child through the console; this process then waits to see what it does.
#[allow(unsafe_code)]
pub fn spawn_in_our_place(program: &OsStr, arguments: &[OsString]) -> io::Result<Child> {
    // `Command` alone finds only an .exe, and npm and its like are .cmd files.
    let found = which::which(program).unwrap_or_else(|_| program.into());
    let child = Command::new(found).args(arguments).spawn()?;
    // SAFETY: with no handler, this only sets a flag. It comes second, as children inherit it.
    unsafe { SetConsoleCtrlHandler(None, 1) };
    Ok(child)
}

pub fn wait_in_our_place(child: &mut Child) -> io::Result<ExitStatus> {
    child.wait()
}

/// By Ctrl-C.
pub fn was_interrupted(status: ExitStatus) -> bool {
    status.code() == Some(windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT)
}

pub fn exit_as(status: ExitStatus) -> ! {
    std::process::exit(status.code().unwrap_or(1))
}

/// A console that closes takes its modes with it.
pub fn on_termination(_: impl Fn() + Send + 'static) {}

/// Ends this process with status 0, whatever it is blocked on.
pub fn exit_quietly_after(wait: std::time::Duration) {
    std::thread::spawn(move || {
        std::thread::sleep(wait);
        std::process::exit(0);
    });
}

/// Here a closed pipe shows only at the next write, which then ends the command.
pub fn exit_when_unread() {}
