//! Opens the live view in a terminal window.

use crate::{
    installation,
    launch::{self, NotStarted},
};
use pocketkin_home::Home;
use std::{ffi::OsString, io, path::Path, process::Child};

pub fn open_view(home: &Home) -> Result<(), NotStarted> {
    let program = installation::program("pocketkin").ok_or(NotStarted::Missing("pocketkin"))?;
    let dir = home.root().into_iter().flat_map(|root| [OsString::from("--dir"), root.into()]);
    let child = open(home, &program, &dir.collect::<Vec<_>>());
    child.map(launch::forget).map_err(NotStarted::NoTerminal)
}

/// There is no standard way, so this tries `$TERMINAL` and then the usual ones.
#[cfg(all(unix, not(target_os = "macos")))]
fn open(home: &Home, program: &Path, arguments: &[OsString]) -> io::Result<Child> {
    const TERMINALS: [(&str, &[&str]); 11] = [
        ("xdg-terminal-exec", &[]),
        ("x-terminal-emulator", &["-e"]),
        ("ptyxis", &["--"]),
        ("gnome-terminal", &["--"]),
        ("konsole", &["-e"]),
        ("xfce4-terminal", &["-x"]),
        ("kitty", &[]),
        ("foot", &[]),
        ("alacritty", &["-e"]),
        ("wezterm", &["start", "--"]),
        ("xterm", &["-e"]),
    ];

    let chosen = std::env::var("TERMINAL").unwrap_or_default();
    let flags = TERMINALS
        .iter()
        .find(|(name, _)| Path::new(&chosen).ends_with(name))
        .map_or(&["-e"][..], |(_, flags)| flags);
    let start = |(terminal, flags): (&str, &[&str])| {
        launch::detached(home, terminal).args(flags).arg(program).args(arguments).spawn().ok()
    };

    [(chosen.as_str(), flags)]
        .into_iter()
        .chain(TERMINALS)
        .find_map(start)
        .ok_or_else(|| io::Error::other(pocketkin_language::render!("launch-no-terminal-found")))
}

/// Terminal runs a `.command` file, and needs no permission to be scripted for that.
#[cfg(target_os = "macos")]
fn open(home: &Home, program: &Path, arguments: &[OsString]) -> io::Result<Child> {
    use std::{fs, os::unix::fs::PermissionsExt};
    let words = [program.as_os_str()].into_iter().chain(arguments.iter().map(OsString::as_os_str));
    let words: Vec<_> =
        words.map(|word| format!("'{}'", word.to_string_lossy().replace('\'', r"'\''"))).collect();
    let script = home.state("Pocketkin.command");
    fs::write(&script, format!("#!/bin/sh\nexec {}\n", words.join(" ")))?;
    fs::set_permissions(&script, fs::Permissions::from_mode(0o700))?;
    launch::detached(home, "open").arg(script).spawn()
}

/// `start` gives it a console of its own, and not this program's empty streams.
#[cfg(windows)]
fn open(home: &Home, program: &Path, _: &[OsString]) -> io::Result<Child> {
    use std::os::windows::process::CommandExt;
    // The installation's folder travels in the environment, and so needs no quoting for cmd.
    launch::detached(home, "cmd")
        .raw_arg(format!("/c start \"Pocketkin\" \"{}\"", program.display()))
        .spawn()
}
