//! The user's Run key on Windows, and a launch agent on macOS.

use super::Entry;
use auto_launch::{AutoLaunch, AutoLaunchBuilder, MacOSLaunchMode, WindowsEnableMode};
use std::io;

/// `auto-launch` pastes words as they are: into a command line on Windows, into XML on macOS.
fn escape(word: &str) -> String {
    if cfg!(windows) {
        let backslashes = word.len() - word.trim_end_matches('\\').len();
        format!("\"{word}{}\"", "\\".repeat(backslashes))
    } else {
        pocketkin_language::text::escape_markup(word)
    }
}

fn launcher(entry: &Entry) -> auto_launch::Result<AutoLaunch> {
    let mut words: Vec<_> =
        [&entry.program].into_iter().chain(&entry.arguments).map(|word| escape(word)).collect();
    // On macOS it also checks that the path exists, which an escaped one does not.
    if cfg!(target_os = "macos") && words[0] != entry.program {
        words.insert(0, "/usr/bin/env".into());
    }
    AutoLaunchBuilder::new()
        .set_app_name(&entry.name)
        .set_app_path(&words[0])
        .set_args(&words[1..])
        .set_windows_enable_mode(WindowsEnableMode::CurrentUser)
        .set_macos_launch_mode(MacOSLaunchMode::LaunchAgent)
        .build()
}

pub(super) fn set(entry: &Entry, on: bool) -> io::Result<()> {
    let change = |launcher: AutoLaunch| match on {
        true => launcher.enable(),
        false if is_on(entry) => launcher.disable(),
        false => Ok(()),
    };
    launcher(entry).and_then(change).map_err(io::Error::other)
}

pub(super) fn is_on(entry: &Entry) -> bool {
    launcher(entry).and_then(|launcher| launcher.is_enabled()).unwrap_or(false)
}

/// `auto-launch` cannot read an entry back.
pub(super) fn is_stale(_: &Entry) -> bool {
    false
}
