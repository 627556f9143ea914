//! Reads that are bounded, and writes that a crash cannot tear.

pub use crate::renaming::rename as rename_unsynced;

use crate::{platform, renaming};
use pocketkin_language::{message, render};
use std::{
    fs::{self, File, OpenOptions},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};
use tempfile::NamedTempFile;

/// The largest text file that is read.
pub const LARGEST_FILE: u64 = 16 << 20;
/// The start of the name of a file that is being written.
const UNFINISHED: &str = ".pocketkin-writing-";

#[derive(Debug, thiserror::Error)]
#[error("{}", message!("file-could-not-{action}", path, source))]
pub struct FileError {
    /// Ends the id of a message `file-could-not-…`.
    pub action: &'static str,
    pub path: PathBuf,
    pub source: io::Error,
}

impl FileError {
    /// For `map_err`: names what was being done, and to which file.
    pub fn of(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self { action, path: path.to_owned(), source }
    }

    pub fn is_not_found(&self) -> bool {
        self.source.kind() == io::ErrorKind::NotFound
    }
}

/// Reads an ordinary file of at most `most` bytes.
pub fn read_at_most(path: &Path, most: u64) -> Result<Vec<u8>, FileError> {
    let read = || {
        // Opening a FIFO would wait for ever.
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(io::Error::other(render!("file-not-ordinary")));
        }
        if metadata.len() > most {
            let cause = render!("file-too-large", mib = most >> 20);
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
        }
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        File::open(path)?.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(FileError::of("read", path))
}

pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    read_at_most(path, LARGEST_FILE)
}

pub fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    match read(path) {
        // A link whose target is away, like an unmounted folder, is not a missing file.
        Err(error) if error.is_not_found() && !path.is_symlink() => Ok(None),
        other => other.map(Some),
    }
}

/// Makes a folder and its parents, closed to other users.
pub fn create_folder(path: &Path) -> Result<(), FileError> {
    if path.is_dir() {
        return Ok(());
    }
    platform::private_folders().create(path).map_err(FileError::of("create", path))?;
    sync_parent(path);
    Ok(())
}

/// Replaces a file whole. On an error the old one is untouched.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_aside_and_rename(path, bytes, Flush::Now)
}

/// When a write must be on the disk.
#[derive(Clone, Copy, PartialEq)]
pub enum Flush {
    Now,
    /// When the system next gets to it. Until then, a power cut may leave the file old or empty.
    Later,
}

/// A new hidden file, which is removed again unless it is given the path's place.
fn file_beside(path: &Path, mut options: OpenOptions) -> io::Result<NamedTempFile> {
    options.write(true).create_new(true);
    tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(path.parent().unwrap_or(path), |it| options.open(it))
}

/// Removes what writes that were cut short have left in a folder.
pub fn remove_unfinished(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED) && is_abandoned(&entry) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Whether it is too old for anything to be still writing it.
pub(crate) fn is_abandoned(entry: &fs::DirEntry) -> bool {
    let age = entry.metadata().and_then(|it| it.modified()).ok().and_then(|at| at.elapsed().ok());
    age.is_some_and(|age| age > Duration::from_secs(3600))
}

/// Not `persist`, which on Windows fails while a sync tool has the old file open.
fn put_in_place(aside: tempfile::NamedTempFile, path: &Path) -> io::Result<()> {
    let mut aside = aside.into_temp_path();
    renaming::rename(&aside, path)?;
    aside.disable_cleanup(true);
    Ok(())
}

pub fn write_aside_and_rename(path: &Path, bytes: &[u8], flush: Flush) -> Result<(), FileError> {
    // A link (into a synced folder, say) stays a link.
    let target = path
        .is_symlink()
        .then(|| path.canonicalize())
        .transpose()
        .map_err(FileError::of("follow", path))?;
    let path = target.as_deref().unwrap_or(path);
    path.parent().map_or(Ok(()), create_folder)?;
    let write = || {
        let mut aside = file_beside(path, platform::private_file())?;
        if let Ok(old) = fs::metadata(path) {
            let _ = aside.as_file().set_permissions(old.permissions());
        }
        aside.as_file_mut().write_all(bytes)?;
        if flush == Flush::Now {
            platform::sync(aside.as_file())?;
        }
        put_in_place(aside, path)
    };

    write().map_err(FileError::of("write", path))?;
    if flush == Flush::Now {
        sync_parent(path);
    }
    Ok(())
}

/// Moves a file or folder, making the folder that it goes into.
pub fn rename(from: &Path, to: &Path) -> Result<(), FileError> {
    to.parent().map_or(Ok(()), create_folder)?;
    renaming::rename(from, to).map_err(FileError::of("move", from))?;
    sync_parent(to);
    Ok(())
}

/// Moves a file, even to another file system. A link is not moved, but its contents are.
pub fn move_file(from: &Path, to: &Path) -> Result<(), FileError> {
    if !from.is_symlink() && rename(from, to).is_ok() {
        return Ok(());
    }
    replace(to, &read_at_most(from, crate::diary::LARGEST)?)?;
    fs::remove_file(from).map_err(FileError::of("remove", from))
}

/// The rename before this was the commit, and cannot be taken back: a failure is only logged.
fn sync_parent(path: &Path) {
    if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty())
        && let Err(error) = platform::sync_folder(folder)
    {
        log::warn!("could not sync {}: {error}", folder.display());
    }
}

/// Opens a file to append to, closed to other users.
pub fn append_to(path: &Path) -> io::Result<File> {
    platform::private_file().read(true).append(true).open(path)
}

/// Adds whole lines to a file.
pub fn append_lines(path: &Path, lines: &str) -> io::Result<()> {
    let mut file = append_to(path)?;
    // A line torn by a crash must not take the next one with it.
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    let mend = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{mend}{lines}").as_bytes())
}

/// The names in a folder, sorted, without hidden ones. A folder that cannot be read has none.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).collect();
    names.sort();
    names
}

/// Tells cheaply whether a file has changed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Stamp(Option<(u64, Option<SystemTime>, platform::Identity)>);

impl Stamp {
    pub fn of(path: &Path) -> Self {
        Self(fs::metadata(path).ok().map(|m| (m.len(), m.modified().ok(), platform::identity(&m))))
    }
}

/// Tells a folder that has been moved from one that has been deleted.
pub struct WatchedFolder {
    pub path: PathBuf,
    /// Windows opens no folder this way, and moves none while a file in it is open.
    folder: Option<File>,
}

impl WatchedFolder {
    pub fn of(path: PathBuf) -> Self {
        Self { folder: File::open(&path).ok(), path }
    }

    /// Whether nothing is in its place, and it is still somewhere.
    pub fn has_moved_away(&mut self) -> bool {
        if self.path.exists() {
            *self = Self::of(self.path.clone());
            return false;
        }
        self.folder.as_ref().is_some_and(platform::has_a_name)
    }
}

/// Writes a file for the owner to share, with the usual permissions. On an error, the file that
/// was there is untouched.
pub fn write_shared(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let write = || {
        let old = fs::metadata(path).ok();
        // A pipe, a device or a file with no name, such as /dev/stdout, cannot be replaced.
        if old.as_ref().is_some_and(|old| !old.is_file() || path.canonicalize().is_err()) {
            return fs::write(path, bytes);
        }
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let mut aside = match file_beside(&target, File::options()) {
            // Nor can a file in a folder that is closed to writing.
            Err(why) if why.kind() == io::ErrorKind::PermissionDenied && old.is_some() => {
                return fs::write(path, bytes);
            }
            aside => aside?,
        };
        if let Some(old) = old {
            let _ = aside.as_file().set_permissions(old.permissions());
        }
        aside.as_file_mut().write_all(bytes)?;
        platform::sync(aside.as_file())?;
        put_in_place(aside, &target)?;
        sync_parent(&target);
        Ok(())
    };
    write().map_err(FileError::of("write", path))
}
