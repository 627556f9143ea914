//! Where an installation keeps its files.
//!
//! The data folder may be synced or cloned. So what is one machine's own lies outside it where that
//! can be, and always in a folder that is named for the machine.

use crate::{FileError, files};
use pocketkin_language::{message, text::fingerprint};
use std::{
    io,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

pub const DIR_VARIABLE: &str = "POCKETKIN_DIR";
/// Begins the name of a folder that is one machine's own.
pub const MACHINE: &str = "machine-";
/// It is written once, with the data folder's path, as a machine first runs an installation.
const FIRST_RUN: &str = "first-run";

#[derive(Debug, thiserror::Error)]
pub enum NoHome {
    #[error("{}", message!("home-missing", variable = DIR_VARIABLE))]
    Missing,
    #[error("{}", message!("home-unusable", path = _0, why = _1))]
    Unusable(PathBuf, io::Error),
}

/// One installation. Every path is absolute.
#[derive(Debug, Clone)]
pub struct Home {
    /// The one folder for everything, if the owner chose one.
    root: Option<PathBuf>,
    config: PathBuf,
    data: PathBuf,
    /// Holds the folders `backups`, `logs` and `state`, with one for each machine in each.
    local: PathBuf,
    /// Tells this installation on this computer from every other.
    machine: String,
}

/// Nothing in a file of ours would do, since a file is copied with its folder.
fn machine_with(data_folder: &str) -> String {
    let computer = machine_uid::get().ok().filter(|id| !id.is_empty());
    let computer = computer.unwrap_or_else(crate::machine_name);
    format!("{MACHINE}{:010x}", fingerprint(format!("{data_folder}{computer}").as_bytes()) >> 24)
}

fn ours(folder: Option<PathBuf>) -> Result<PathBuf, NoHome> {
    folder.filter(|it| it.is_absolute()).map(|it| it.join("pocketkin")).ok_or(NoHome::Missing)
}

/// The user's folder for what must stay on this machine. It is never under `POCKETKIN_DIR`.
pub fn unsynced_folder() -> Result<PathBuf, NoHome> {
    ours(dirs::state_dir())
        .or_else(|_| Ok(ours(dirs::data_local_dir())?.with_file_name("pocketkin-local")))
}

impl Home {
    /// The installation that `POCKETKIN_DIR` names, or else the user's own.
    pub fn find() -> Result<Self, NoHome> {
        if let Some(root) = std::env::var_os(DIR_VARIABLE).filter(|root| !root.is_empty()) {
            return Self::at(root.as_ref());
        }
        let data = ours(dirs::data_local_dir())?;
        Ok(Self::new(None, ours(dirs::config_dir())?, data, unsynced_folder()?))
    }

    pub fn at(root: &Path) -> Result<Self, NoHome> {
        let root: PathBuf = std::path::absolute(root)
            .map_err(|error| NoHome::Unusable(root.into(), error))?
            .components()
            .collect();
        Ok(Self::new(Some(root.clone()), root.clone(), root.clone(), root))
    }

    fn new(root: Option<PathBuf>, config: PathBuf, data: PathBuf, local: PathBuf) -> Self {
        let mut home = Self { root, config, data, local, machine: String::new() };
        home.machine = machine_with(&home.true_path());
        home
    }

    /// The data folder's. A root has the same one by whatever link it is reached.
    fn true_path(&self) -> String {
        let resolved = self.root.iter().flat_map(|root| root.ancestors()).find_map(|there| {
            let rest = self.data.strip_prefix(there).ok()?;
            Some(there.canonicalize().ok()?.components().chain(rest.components()).collect())
        });
        resolved.unwrap_or_else(|| self.data.clone()).display().to_string()
    }

    /// The name of this machine's files in a game's folder. Computers that were made from one
    /// image may differ only in their host names. One that has been put back from a backup gets
    /// a new name too, since its old files may hold later play, which it must not overwrite.
    pub fn writer(&self) -> String {
        let born = self.state(FIRST_RUN).metadata().and_then(|file| file.created()).ok();
        let born = born.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
        let words = format!("{}{}{}", crate::machine_name(), self.machine, born.as_nanos());
        format!("{:010x}", (fingerprint(words.as_bytes()) >> 24).max(1))
    }

    /// This installation, with the own folders that it had before its root was moved here.
    pub fn before_its_move(&self) -> Option<Self> {
        let machines = files::names_in(&self.root.as_ref()?.join("state")).into_iter();
        let others = machines.filter(|machine| *machine != self.machine);
        others.map(|machine| Self { machine, ..self.clone() }).find(|other| {
            let path = std::fs::read_to_string(other.state(FIRST_RUN)).unwrap_or_default();
            // The owner may have left a link in its place.
            let has_gone = Self::at(path.as_ref())
                .is_ok_and(|there| !there.data.exists() || there.machine == self.machine);
            has_gone && machine_with(&path) == other.machine
        })
    }

    fn own_folder(&self, kind: &str) -> PathBuf {
        self.local.join(kind).join(&self.machine)
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// Makes the folders that are missing, closed to other users.
    pub fn create(&self) -> Result<(), FileError> {
        [self.config.clone(), self.saves(), self.packs(), self.plugins(), self.own_folder("logs")]
            .iter()
            .try_for_each(|folder| files::create_folder(folder))
    }

    /// The daemon does this before it asks for its [name as a writer](Self::writer).
    pub fn note_the_first_run(&self) -> Result<(), FileError> {
        let note = self.state(FIRST_RUN);
        if note.exists() { Ok(()) } else { files::replace(&note, self.true_path().as_bytes()) }
    }

    /// Tells this installation from others, in names that are shared across the machine.
    pub fn tag(&self) -> String {
        format!("{:016x}", fingerprint(self.data.as_os_str().as_encoded_bytes()))
    }

    /// Holds the settings, and the owner's own rules and catalogue.
    pub fn config_folder(&self) -> &Path {
        &self.config
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn save(&self, name: &str) -> PathBuf {
        self.saves().join(format!("{name}.json"))
    }

    /// Holds what each machine has written of one game: its version, and its part of the diary.
    pub fn game(&self, id: &str) -> PathBuf {
        self.saves().join("games").join(id)
    }

    /// Holds what time alone has done to one game on this machine.
    pub fn idle(&self, id: &str) -> PathBuf {
        self.state("idle").join(id)
    }

    pub fn data_folder(&self) -> &Path {
        &self.data
    }

    pub fn backups(&self) -> PathBuf {
        self.own_folder("backups")
    }

    pub fn packs(&self) -> PathBuf {
        self.data.join("packs")
    }

    pub fn plugins(&self) -> PathBuf {
        self.data.join("plugins")
    }

    pub fn log(&self, program: &str) -> PathBuf {
        self.own_folder("logs").join(format!("{program}.log"))
    }

    /// A small file of this machine's own bookkeeping.
    pub fn state(&self, name: &str) -> PathBuf {
        self.own_folder("state").join(name)
    }

    /// Whether a socket is named for this installation, or lies inside it.
    pub(crate) fn could_listen_on(&self, socket: &Path) -> bool {
        socket.starts_with(&self.local) || socket.to_string_lossy().contains(&self.tag())
    }
}
