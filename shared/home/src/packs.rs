//! Finds the files of the built-in pack, the installed ones and the owner's own.

use crate::{Home, builtin, files};
use pocketkin_language::render;
use std::{
    borrow::Cow,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Component, Path, PathBuf},
};

pub type Bytes = Cow<'static, [u8]>;

/// The files and folders of a pack that describe the game, as opposed to its art.
const GAME_FILES: [&str; 9] = [
    "plants.toml",
    "recipes.toml",
    "fish.toml",
    "pack.toml",
    "items.toml",
    "names.toml",
    "clothes.toml",
    "keepsakes.toml",
    "habits.toml",
];
const GAME_FOLDERS: [&str; 9] = [
    "forks",
    "coats",
    "rules",
    "species",
    "voices",
    "festivals",
    "furniture",
    "places",
    "visitors",
];
/// They are in memory together while a pack is read.
const MOST_GAME_BYTES: usize = 64 << 20;

pub fn is_game_file(path: &str) -> bool {
    let in_folder = |(folder, name): (&str, &str)| {
        GAME_FOLDERS.contains(&folder) && name.ends_with(".toml") && !name.contains('/')
    };
    GAME_FILES.contains(&path) || path.split_once('/').is_some_and(in_folder)
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PackSource {
    Builtin,
    Folder(PathBuf),
}

impl PackSource {
    /// A game file, by a path with forward slashes. [`reader`] has the art.
    pub fn read(&self, path: &str) -> io::Result<Bytes> {
        if !Path::new(path).components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(io::Error::other(render!("pack-path-outside", path)));
        }
        match self {
            Self::Builtin => builtin::GAME
                .get(path)
                .map(Cow::from)
                .ok_or_else(|| io::Error::other(render!("pack-not-built-in", path))),
            Self::Folder(folder) => {
                files::read(&folder.join(path)).map(Cow::from).map_err(io::Error::other)
            }
        }
    }

    /// The names of the TOML files in one of the pack's folders, without their ending.
    pub fn tomls_in(&self, folder: &str) -> Vec<String> {
        let names = match self {
            Self::Builtin => builtin::GAME.names_in(folder),
            Self::Folder(root) => files::names_in(&root.join(folder)),
        };
        names.iter().filter_map(|name| name.strip_suffix(".toml")).map(str::to_owned).collect()
    }

    fn game_paths(&self) -> Vec<String> {
        let is_there = |path: &&str| match self {
            Self::Builtin => true,
            Self::Folder(root) => root.join(path).exists(),
        };
        let mut paths: Vec<_> = GAME_FILES.into_iter().filter(is_there).map(String::from).collect();
        for folder in GAME_FOLDERS {
            paths.extend(self.tomls_in(folder).iter().map(|name| format!("{folder}/{name}.toml")));
        }
        paths
    }

    /// The files that the engine reads, by path.
    pub fn game_files(&self) -> Vec<(String, io::Result<Bytes>)> {
        let mut room = MOST_GAME_BYTES;
        let mut read = |path: &str| {
            let bytes = self.read(path)?;
            room = room.checked_sub(bytes.len()).ok_or_else(|| {
                io::Error::other(render!("pack-too-large", mib = MOST_GAME_BYTES >> 20))
            })?;
            Ok(bytes)
        };
        self.game_paths().into_iter().map(|path| (path.clone(), read(&path))).collect()
    }

    /// What goes before a file's path in a message.
    pub fn label(&self) -> String {
        match self {
            Self::Builtin => render!("pack-built-in-label"),
            Self::Folder(folder) => format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR),
        }
    }

    /// Changes when any file that the engine reads does, or a translation.
    pub fn stamp(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        if let Self::Folder(root) = self {
            for path in self.game_paths() {
                (files::Stamp::of(&root.join(&path)), path).hash(&mut hasher);
            }
            for path in
                crate::languages::files_in(root, pocketkin_notation::translation::Supplier::Pack)
            {
                (files::Stamp::of(&path), path).hash(&mut hasher);
            }
        }
        hasher.finish()
    }
}

/// The owner's own rules and catalogue, which lie beside the settings.
pub fn own(home: &Home) -> PackSource {
    PackSource::Folder(home.config_folder().to_owned())
}

/// The installed packs, by id.
pub fn installed(home: &Home) -> Vec<(String, PackSource)> {
    let ids =
        files::names_in(&home.packs()).into_iter().filter(|id| home.packs().join(id).is_dir());
    ids.map(|id| (id.clone(), PackSource::Folder(home.packs().join(id)))).collect()
}

pub fn builtin_art(path: &str) -> Option<Bytes> {
    builtin::ART.get(path).map(Cow::from)
}

/// Reads a file of an installed pack, or with `None` the built-in art.
pub fn reader(home: &Home) -> impl Fn(Option<&str>, &str) -> Option<Bytes> + Send + use<> {
    let packs = PackSource::Folder(home.packs());
    move |pack, path| match pack {
        None => builtin_art(path),
        Some(id) => packs.read(&format!("{id}/{path}")).ok(),
    }
}
