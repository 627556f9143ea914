//! Plugins on disk: their manifests, what the owner granted them, their settings and their data.

use crate::{
    FileError, Home, files,
    logbook::Logbook,
    settings::{BadEdit, NotSet},
};
use include_dir::{Dir, include_dir};
use pocketkin_language::render;
use pocketkin_notation::{
    Fault, TomlFile,
    names::{self, NoMatch},
};
use pocketkin_protocol::{PROTOCOL, Permission};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../plugins");

pub type PluginSettings = BTreeMap<String, Value>;

/// `plugin.toml`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub name: String,
    pub version: String,
    #[serde(default)]
    pub description: String,
    pub command: Vec<String>,
    pub protocol: u32,
    #[serde(default)]
    pub permissions: Vec<Permission>,
    /// Its settings, with their defaults.
    #[serde(default)]
    pub settings: PluginSettings,
}

/// The `PATH` for plugins. On macOS a program that the Finder has started has none of Homebrew's.
pub fn search_path() -> Option<std::ffi::OsString> {
    let path = std::env::var_os("PATH")?;
    if !cfg!(target_os = "macos") {
        return Some(path);
    }
    let homebrew = ["/opt/homebrew/bin", "/usr/local/bin"].map(PathBuf::from);
    let folders: Vec<_> = std::env::split_paths(&path).collect();
    // First, since the system's `python3` is a stub that offers to install Xcode's tools.
    let missing = homebrew.iter().filter(|it| !folders.contains(it));
    std::env::join_paths(missing.chain(&folders)).ok()
}

/// Finds a program of the system's. On Windows, `python3` is usually a stub that opens the Store,
/// and the real one has another name.
pub fn installed_program(name: &str) -> Option<PathBuf> {
    let names = if cfg!(windows) && name == "python3" { &["py", "python"][..] } else { &[name] };
    names
        .iter()
        .filter(|it| !it.starts_with('.'))
        .find_map(|it| which::which_in(it, search_path(), ".").ok())
}

impl Manifest {
    /// The program that runs it, if that is no path, none of its own files, and not installed.
    pub fn missing_program(&self, is_own: impl FnOnce(&str) -> bool) -> Option<String> {
        let program = self.command.first().filter(|it| !it.contains(['/', '\\']))?;
        (!is_own(program) && installed_program(program).is_none())
            .then(|| pocketkin_language::text::plain(program))
    }

    pub fn parse(file: &TomlFile) -> Result<Self, Fault> {
        let manifest: Self = file.parse()?;
        if names::slug(&manifest.name.replace('_', "-"))
            != Some(manifest.name.replace('_', "-").to_lowercase())
        {
            Err(file.fault("name", render!("plugin-bad-name")))
        } else if manifest.command.is_empty() {
            Err(file.fault("command", render!("plugin-no-command")))
        } else if manifest.protocol != PROTOCOL {
            Err(file.fault("protocol", render!("plugin-wrong-protocol", protocol = PROTOCOL)))
        } else {
            Ok(manifest)
        }
    }

    pub fn read(folder: &Path) -> Result<Self, Fault> {
        let path = folder.join("plugin.toml");
        let bytes = files::read(&path).map_err(|error| Fault::new(path.display(), error.source))?;
        Self::parse(&TomlFile::new(path.display(), &bytes))
    }

    /// The defaults, under what the owner has set.
    pub fn current_settings(&self, home: &Home) -> Result<PluginSettings, Fault> {
        let path = settings_path(home, &self.name);
        let bytes = files::read_if_there(&path)
            .map_err(|error| Fault::new(path.display(), error.source))?;
        let own: PluginSettings =
            TomlFile::new(path.display(), &bytes.unwrap_or_default()).parse()?;
        Ok(self.settings.clone().into_iter().chain(own).collect())
    }
}

/// What the owner agreed to. It is kept apart from the plugin's own files.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Grant {
    pub enabled: bool,
    pub permissions: Vec<Permission>,
    /// The plugin's [mark](MARK) at the time.
    #[serde(default)]
    pub mark: String,
}

/// A file in a plugin's folder, with a fingerprint of what was added. Another version that is added
/// on another machine brings another mark, and so does not inherit the consent that was given here.
pub const MARK: &str = ".pocketkin-added";

fn mark_of(home: &Home, name: &str) -> String {
    let bytes = files::read(&home.plugins().join(name).join(MARK)).unwrap_or_default();
    String::from_utf8_lossy(&bytes).trim().to_owned()
}

impl Grant {
    /// Consent to run the plugin that is there now.
    pub fn given(home: &Home, name: &str, permissions: Vec<Permission>) -> Self {
        Self { enabled: true, permissions, mark: mark_of(home, name) }
    }

    pub fn covers(&self, manifest: &Manifest) -> bool {
        manifest.permissions.iter().all(|wanted| self.permissions.contains(wanted))
    }

    /// None for a plugin that has come from another machine.
    pub fn read(home: &Home, name: &str) -> Option<Self> {
        let grant: Self =
            serde_json::from_slice(&files::read(&Self::path(home, name)).ok()?).ok()?;
        (grant.mark == mark_of(home, name)).then_some(grant)
    }

    pub fn withdraw(home: &Home, name: &str) -> Result<(), FileError> {
        let path = Self::path(home, name);
        match std::fs::remove_file(&path) {
            Err(why) if why.kind() == std::io::ErrorKind::NotFound => Ok(()),
            removed => removed.map_err(FileError::of("remove", &path)),
        }
    }

    pub fn write(&self, home: &Home, name: &str) -> Result<(), FileError> {
        files::replace(&Self::path(home, name), &serde_json::to_vec(self).unwrap_or_default())
    }

    fn path(home: &Home, name: &str) -> PathBuf {
        home.state("grants").join(format!("{name}.json"))
    }
}

pub fn installed(home: &Home) -> Vec<String> {
    files::names_in(&home.plugins())
        .into_iter()
        .filter(|name| home.plugins().join(name).is_dir())
        .collect()
}

pub fn find(home: &Home, wanted: &str) -> Result<String, NoMatch> {
    let all = installed(home);
    names::find("plugin", wanted, all.iter().map(|name| (name.as_str(), name.as_str())))
        .map(str::to_owned)
}

pub fn settings_path(home: &Home, name: &str) -> PathBuf {
    home.config_folder().join("plugin-settings").join(format!("{name}.toml"))
}

/// Changes one setting, read as the type that its default has, and keeps the owner's comments.
pub fn set(home: &Home, manifest: &Manifest, key: &str, words: &[String]) -> Result<(), NotSet> {
    let key = names::find(
        "setting",
        key,
        manifest.settings.keys().map(|key| (key.as_str(), key.as_str())),
    )
    .map_err(BadEdit::from)?;
    let typed = words.join(" ");
    let value: toml_edit::Value = match &manifest.settings[key] {
        Value::Array(_) => words.iter().collect(),
        Value::String(_) => typed.into(),
        Value::Bool(_) => {
            typed.parse::<bool>().map_err(|_| BadEdit::NotAFlag(key.into(), typed))?.into()
        }
        _ => match (typed.parse::<i64>(), typed.parse::<f64>()) {
            (Ok(whole), _) => whole.into(),
            (_, Ok(number)) if number.is_finite() => number.into(),
            _ => return Err(BadEdit::NotANumber(key.into(), typed).into()),
        },
    };

    let path = settings_path(home, &manifest.name);
    let bytes = files::read_if_there(&path)?.unwrap_or_default();
    let mut document = crate::settings::open_for_editing(&TomlFile::new(path.display(), &bytes))?;
    document[key] = toml_edit::Item::Value(value);
    Ok(files::replace(&path, document.to_string().as_bytes())?)
}

pub fn data_folder(home: &Home, name: &str) -> PathBuf {
    home.plugins().with_file_name("plugin-data").join(name)
}

pub fn log(home: &Home, name: &str) -> Logbook {
    Logbook::new(home.log(&format!("plugin-{name}")), 64 << 10)
}

/// The plugins that come with Pocketkin, each with its files.
pub fn shipped() -> BTreeMap<String, BTreeMap<String, Vec<u8>>> {
    fn all(folder: &'static Dir) -> Vec<&'static include_dir::File<'static>> {
        folder.files().chain(folder.dirs().flat_map(all)).collect()
    }
    let mut plugins = BTreeMap::<_, BTreeMap<_, _>>::new();
    for file in all(&SHIPPED) {
        if let Some((name, path)) = file.path().to_string_lossy().split_once('/') {
            plugins.entry(name.into()).or_default().insert(path.into(), file.contents().into());
        }
    }
    plugins
}
