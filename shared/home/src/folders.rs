//! Where an installation keeps its files.

use crate::{FileError, files, platform};
use pocketkin_language::{message, text::fingerprint};
use std::{
    io,
    path::{Path, PathBuf},
};

pub const DIR_VARIABLE: &str = "POCKETKIN_DIR";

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
    logs: PathBuf,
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
        Ok(Self {
            root: None,
            config: ours(dirs::config_dir())?,
            data: ours(dirs::data_local_dir())?,
            logs: ours(dirs::state_dir().or_else(dirs::data_local_dir))?,
        })
    }

    pub fn at(root: &Path) -> Result<Self, NoHome> {
        let root: PathBuf = std::path::absolute(root)
            .map_err(|error| NoHome::Unusable(root.into(), error))?
            .components()
            .collect();
        Ok(Self {
            config: root.clone(),
            data: root.clone(),
            logs: root.join("logs"),
            root: Some(root),
        })
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// Makes the folders that are missing, closed to other users.
    pub fn create(&self) -> Result<(), FileError> {
        [self.config.clone(), self.saves(), self.packs(), self.plugins(), self.logs.clone()]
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

    pub fn diary(&self, save: &str) -> PathBuf {
        self.saves().join(format!("{save}.diary.jsonl"))
    }

    pub fn backups(&self) -> PathBuf {
        self.data.join("backups")
    }

    pub fn packs(&self) -> PathBuf {
        self.data.join("packs")
    }

    pub fn plugins(&self) -> PathBuf {
        self.data.join("plugins")
    }

    pub fn log(&self, program: &str) -> PathBuf {
        self.logs.join(format!("{program}.log"))
    }

    /// A small file of the installation's own bookkeeping.
    pub fn state(&self, name: &str) -> PathBuf {
        self.data.join("state").join(name)
    }

    /// Whether a socket is named for this installation, or lies inside it.
    pub(crate) fn could_listen_on(&self, socket: &Path) -> bool {
        socket.starts_with(&self.data) || socket.to_string_lossy().contains(&self.tag())
    }

    /// Where a daemon started from here would listen.
    pub fn default_socket(&self) -> PathBuf {
        platform::socket_path(self)
    }
}
