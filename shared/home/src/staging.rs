//! Installs a folder all or nothing: it is written aside, and then renamed into place.

use crate::{FileError, files};
use pocketkin_language::message;
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The files of a save that is moving house.
pub const SAVE: &str = "save.json";
pub const DIARY: &str = "diary.jsonl";

const STAGING: &str = ".staging-";
/// The version being replaced, for the instant between two renames.
const OUTGOING: &str = ".outgoing-";
/// The last version that was replaced or removed.
const RETIRED: &str = ".retired-";

/// A hidden folder, which is removed again unless it has been adopted.
pub struct Staged {
    pub name: String,
    pub path: PathBuf,
}

impl Staged {
    /// The paths must already be known to stay inside.
    pub fn write<'a>(
        parent: &Path,
        entries: impl IntoIterator<Item = (&'a String, &'a Vec<u8>)>,
    ) -> Result<Self, FileError> {
        let name = format!("{STAGING}{}", std::process::id());
        let staged = Self { path: parent.join(&name), name };
        let _ = fs::remove_dir_all(&staged.path);
        entries
            .into_iter()
            .try_for_each(|(path, bytes)| files::replace(&staged.path.join(path), bytes))?;
        Ok(staged)
    }
}

/// Lets scripts and programs be run, since neither a ZIP nor our own writes keep that mark.
pub fn mark_programs<'a>(
    folder: &Path,
    entries: impl IntoIterator<Item = (&'a String, &'a Vec<u8>)>,
) {
    const PROGRAMS: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    for (path, _) in entries
        .into_iter()
        .filter(|(_, bytes)| PROGRAMS.iter().any(|start| bytes.starts_with(start)))
    {
        crate::platform::make_executable(&folder.join(path));
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", message!("file-not-staged", folder = _0, start = STAGING))]
pub struct NotStaged(PathBuf);

pub fn find(parent: &Path, name: &str) -> Result<PathBuf, NotStaged> {
    let plain = name
        .strip_prefix(STAGING)
        .is_some_and(|rest| rest.chars().all(|c| c.is_ascii_alphanumeric()));
    let path = Some(parent.join(name)).filter(|path| plain && path.is_dir());
    path.ok_or_else(|| NotStaged(parent.into()))
}

/// Gives a staged folder its name, and says whether it replaced another.
pub fn adopt(staged: &Path, id: &str) -> Result<bool, FileError> {
    let place = staged.with_file_name(id);
    let outgoing = staged.with_file_name(format!("{OUTGOING}{id}"));
    let replaces = place.exists();
    if replaces {
        let _ = fs::remove_dir_all(&outgoing);
        files::rename(&place, &outgoing)?;
    }
    let moved = files::rename(staged, &place);
    staged.parent().inspect(|parent| tidy(parent));
    moved.map(|()| replaces)
}

/// Takes a folder out of use, and says where it is kept.
pub fn retire(parent: &Path, id: &str) -> Result<PathBuf, FileError> {
    let retired = parent.join(format!("{RETIRED}{id}"));
    let _ = fs::remove_dir_all(&retired);
    files::rename(&parent.join(id), &retired).map(|()| retired)
}

/// Finishes or undoes whatever was cut short.
pub fn tidy(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();

        if let Some(id) = name.strip_prefix(OUTGOING) {
            let to = if parent.join(id).exists() {
                parent.join(format!("{RETIRED}{id}"))
            } else {
                parent.join(id)
            };
            let _ = fs::remove_dir_all(&to);
            let _ = crate::renaming::rename(&entry.path(), &to);
        } else if name.starts_with(STAGING) && files::is_abandoned(&entry) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
