//! An XDG autostart entry. `auto-launch` would ignore `XDG_CONFIG_HOME` and `Hidden=true`.

use super::Entry;
use crate::desktop_entry::quote;
use pocketkin_home::{FileError, files};
use std::{io, path::PathBuf};

fn path(entry: &Entry) -> io::Result<PathBuf> {
    let config =
        dirs::config_dir().ok_or_else(|| io::Error::other(pocketkin_home::NoHome::Missing))?;
    Ok(config.join("autostart").join(format!("{}.desktop", entry.name)))
}

pub(super) fn set(entry: &Entry, on: bool) -> io::Result<()> {
    let path = path(entry)?;
    if !on {
        return match std::fs::remove_file(&path) {
            Err(error) if path.exists() => {
                Err(io::Error::other(FileError::of("remove", &path)(error)))
            }
            _ => Ok(()),
        };
    }
    let words: Vec<_> =
        [&entry.program].into_iter().chain(&entry.arguments).map(|w| quote(w)).collect();
    let text = format!(
        "[Desktop Entry]\nType=Application\nName=Pocketkin\nComment=A virtual pet in the tray\n\
         Icon=pocketkin\nExec={}\nTerminal=false\nStartupNotify=false\n",
        words.join(" ")
    );
    files::replace(&path, text.as_bytes()).map_err(io::Error::other)
}

pub(super) fn is_on(entry: &Entry) -> bool {
    let Some(text) = path(entry).ok().and_then(|path| std::fs::read_to_string(path).ok()) else {
        return false;
    };
    let switched_off = ["Hidden=true", "X-GNOME-Autostart-enabled=false"];
    !text.lines().any(|line| switched_off.contains(&line.replace(' ', "").as_str()))
}

pub(super) fn is_stale(entry: &Entry) -> bool {
    let text = path(entry).ok().and_then(|path| std::fs::read_to_string(path).ok());
    text.is_some_and(|text| !text.contains(&quote(&entry.program)))
}
