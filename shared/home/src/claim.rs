//! Makes a process the only one of its kind: an installation's daemon, or a desktop's tray or window.
//!
//! A kernel lock goes with its file, and people move the data folder or put it back from a copy
//! while the pet runs. So a claim is two locks, one in that folder and one outside it, and it
//! stands while either is held. Beside each lock is a note that says how to reach its holder.

use crate::{FileError, Home, files, instance::wait_until, platform};
use pocketkin_language::message;
use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    time::Duration,
};

/// Where the files of one claim are.
#[derive(Clone)]
pub struct ClaimFiles {
    inner: PathBuf,
    outer: Option<PathBuf>,
    note_ending: &'static str,
}

/// Held until this is dropped or the process ends.
pub struct Claim {
    place: ClaimFiles,
    inner: Lock,
    outer: Option<Lock>,
    note: Vec<u8>,
}

struct Lock(File);

impl Lock {
    /// Takes the lock, unless another process has it.
    fn take(path: &Path) -> Result<Option<Self>, FileError> {
        path.parent().map_or(Ok(()), files::create_folder)?;
        let file = platform::private_file().write(true).open(path);
        let file = file.map_err(FileError::of("open", path))?;
        // A process that only asks whether the lock is held holds it for an instant.
        let mut outcome = Ok(());
        wait_until(Duration::from_millis(100), || {
            outcome = file.try_lock();
            !matches!(outcome, Err(TryLockError::WouldBlock))
        });
        match outcome {
            Ok(()) => Ok(Some(Self(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(FileError::of("lock", path)(error)),
        }
    }

    fn is_at(&self, path: &Path) -> bool {
        platform::is_same_file(&self.0, path)
    }
}

fn is_locked(path: &Path) -> bool {
    File::open(path)
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// What the outer files of an installation begin with.
fn outer_prefix(home: &Home) -> String {
    format!("{}-", home.tag())
}

impl ClaimFiles {
    /// `lock` is the one in the data folder. A note has the same name, with `note_ending`.
    pub fn new(home: &Home, lock: PathBuf, note_ending: &'static str) -> Self {
        let name = lock.file_name().unwrap_or_default().to_string_lossy();
        let outer = platform::outer_folder().map(|it| it.join(outer_prefix(home) + &name));
        Self { inner: lock, outer, note_ending }
    }

    /// Every place whose inner lock is in `folder`, or was before that was replaced.
    pub fn all_in(
        home: &Home,
        folder: &Path,
        ending: &str,
        note_ending: &'static str,
    ) -> Vec<Self> {
        let outer = platform::outer_folder().map(|it| files::names_in(&it)).unwrap_or_default();
        let prefix = outer_prefix(home);
        let outer = outer.iter().filter_map(|name| name.strip_prefix(&prefix)).map(str::to_owned);
        let names = files::names_in(folder).into_iter().chain(outer);
        let locks =
            names.filter(|name| name.ends_with(&format!(".{ending}")) && !name.starts_with('.'));
        let locks: std::collections::BTreeSet<_> = locks.collect();
        locks.into_iter().map(|name| Self::new(home, folder.join(name), note_ending)).collect()
    }

    /// The outer lock, unless its folder could be another user's.
    fn trusted_outer(&self) -> Option<&PathBuf> {
        self.outer.as_ref().filter(|lock| platform::is_in_own_folder(lock))
    }

    pub fn is_held(&self) -> bool {
        is_locked(&self.inner) || self.trusted_outer().is_some_and(|lock| is_locked(lock))
    }

    /// The note of whoever holds the claim, or held it last. The inner one may have come with a
    /// copy of the folder, or from another machine, so the outer one is trusted over it.
    pub fn note(&self) -> Option<Vec<u8>> {
        let read = |lock: &PathBuf| files::read(&lock.with_extension(self.note_ending)).ok();
        self.trusted_outer().filter(|lock| is_locked(lock)).map_or_else(|| self.hint(), read)
    }

    /// The inner note alone, which is quicker to read and is nearly always right.
    pub fn hint(&self) -> Option<Vec<u8>> {
        files::read(&self.inner.with_extension(self.note_ending)).ok()
    }

    /// Takes the claim, unless another process has it.
    pub fn claim(self) -> Result<Option<Claim>, FileError> {
        let Ok(outer) = self.lock_outer() else { return Ok(None) };
        let Some(inner) = Lock::take(&self.inner)? else { return Ok(None) };
        // It could lead to the holder of the folder that this one was copied from.
        let _ = fs::remove_file(self.inner.with_extension(self.note_ending));
        Ok(Some(Claim { place: self, inner, outer, note: vec![] }))
    }

    /// Where there can be no outer lock, the inner one serves alone.
    fn lock_outer(&self) -> Result<Option<Lock>, Rival> {
        if let Some(folder) = self.outer.as_ref().and_then(|lock| lock.parent()) {
            let _ = platform::private_folders().create(folder);
        }
        let Some(path) = self.trusted_outer() else { return Ok(None) };
        // A holder deletes its file as it leaves, perhaps just after we have opened it.
        for _ in 0..3 {
            match Lock::take(path) {
                Ok(Some(lock)) if lock.is_at(path) => return Ok(Some(lock)),
                Ok(None) => return Err(Rival),
                _ => {}
            }
        }
        Ok(None)
    }
}

/// Another process has the claim.
#[derive(Debug, thiserror::Error)]
#[error("{}", message!("home-taken-over"))]
pub struct Rival;

impl Claim {
    /// On a full disk the program still starts, to show the pet and say what is wrong.
    pub fn leave_note(&mut self, note: Vec<u8>) {
        self.note = note;
        self.write_note(&self.place.inner);
        self.held_outer().inspect(|lock| self.write_note(lock));
    }

    /// A place for a socket of the holder's own.
    pub fn socket(&self) -> PathBuf {
        let lock = self.held_outer().unwrap_or(&self.place.inner);
        if cfg!(windows) {
            let print = pocketkin_language::text::fingerprint(lock.as_os_str().as_encoded_bytes());
            return format!(r"\\.\pipe\pocketkin-{print:016x}").into();
        }
        lock.with_extension("sock")
    }

    fn write_note(&self, lock: &Path) {
        let path = lock.with_extension(self.place.note_ending);
        let written = files::write_aside_and_rename(&path, &self.note, files::Flush::Later);
        written.unwrap_or_else(|error| log::warn!("{error}"));
    }

    fn held_outer(&self) -> Option<&PathBuf> {
        let path = self.place.outer.as_ref()?;
        self.outer.as_ref()?.is_at(path).then_some(path)
    }

    /// Takes again a lock whose file has been replaced or removed.
    pub fn renew(&mut self) -> Result<(), Rival> {
        if self.outer.is_some() && self.held_outer().is_none() {
            self.outer = self.place.lock_outer()?;
            self.held_outer().inspect(|lock| self.write_note(lock));
        }
        // A folder that is away just now is being moved, and must not be made again.
        let path = &self.place.inner;
        if !self.inner.is_at(path) && path.parent().is_some_and(Path::is_dir) {
            match Lock::take(path) {
                Ok(lock) => self.inner = lock.ok_or(Rival)?,
                Err(error) => log::warn!("{error}"),
            }
            self.write_note(path);
        }
        Ok(())
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some(lock) = self.held_outer() {
            let _ = fs::remove_file(lock.with_extension(self.place.note_ending));
            let _ = fs::remove_file(lock);
        }
    }
}
