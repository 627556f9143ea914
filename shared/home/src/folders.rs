//! Where an installation keeps its files.
//!
//! The data folder may be synced or cloned. So what is one machine's own lies outside it where that
//! can be, and always in a folder that is named for the machine.

use crate::{FileError, files, platform};
use pocketkin_language::{message, text::fingerprint};
use std::{
    io,
    path::{Path, PathBuf},
};

pub const DIR_VARIABLE: &str = "POCKETKIN_DIR";
/// Begins the name of a folder that is one machine's own.
pub const MACHINE: &str = "machine-";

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

impl Home {
    /// The installation that `POCKETKIN_DIR` names, or else the user's own.
    pub fn find() -> Result<Self, NoHome> {
        if let Some(root) = std::env::var_os(DIR_VARIABLE).filter(|root| !root.is_empty()) {
            return Self::at(root.as_ref());
        }
        let ours = |folder: Option<PathBuf>| {
            folder
                .filter(|it| it.is_absolute())
                .map(|it| it.join("pocketkin"))
                .ok_or(NoHome::Missing)
        };
        let data = ours(dirs::data_local_dir())?;
        let local =
            ours(dirs::state_dir()).unwrap_or_else(|_| data.with_file_name("pocketkin-local"));
        Ok(Self::new(None, ours(dirs::config_dir())?, data, local))
    }

    pub fn at(root: &Path) -> Result<Self, NoHome> {
        let root: PathBuf = std::path::absolute(root)
            .map_err(|error| NoHome::Unusable(root.into(), error))?
            .components()
            .collect();
        Ok(Self::new(Some(root.clone()), root.clone(), root.clone(), root))
    }

    fn new(root: Option<PathBuf>, config: PathBuf, data: PathBuf, local: PathBuf) -> Self {
        // Nothing in a file of ours would do, since a file is copied with its folder.
        let computer = machine_uid::get().ok().filter(|id| !id.is_empty());
        let computer = computer.unwrap_or_else(crate::machine_name);
        let print = fingerprint(format!("{}{computer}", data.display()).as_bytes());
        Self { root, config, data, local, machine: format!("{MACHINE}{:010x}", print >> 24) }
    }

    /// The name of this machine's files in a game's folder. Computers that were made from one
    /// image may differ only in their host names.
    pub fn writer(&self) -> String {
        let print = fingerprint(format!("{}{}", crate::machine_name(), self.machine).as_bytes());
        format!("{:010x}", (print >> 24).max(1))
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

    /// Where a daemon started from here would listen.
    pub fn default_socket(&self) -> PathBuf {
        platform::socket_path(self)
    }
}
