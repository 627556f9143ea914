//! The built-in pack. Its game and its art are embedded apart, so that the daemon links no art.

use include_dir::{Dir, include_dir};

macro_rules! file {
    ($path:literal) => {
        ($path, include_bytes!(concat!("../../builtin/", $path)))
    };
}

pub struct Part {
    files: &'static [(&'static str, &'static [u8])],
    folders: &'static [(&'static str, Dir<'static>)],
}

pub static GAME: Part = Part {
    files: &[
        file!("pack.toml"),
        file!("items.toml"),
        file!("names.toml"),
        file!("clothes.toml"),
        file!("keepsakes.toml"),
        file!("habits.toml"),
        file!("plants.toml"),
        file!("recipes.toml"),
        file!("fish.toml"),
    ],
    folders: &[
        ("coats", include_dir!("$CARGO_MANIFEST_DIR/../builtin/coats")),
        ("festivals", include_dir!("$CARGO_MANIFEST_DIR/../builtin/festivals")),
        ("forks", include_dir!("$CARGO_MANIFEST_DIR/../builtin/forks")),
        ("furniture", include_dir!("$CARGO_MANIFEST_DIR/../builtin/furniture")),
        ("places", include_dir!("$CARGO_MANIFEST_DIR/../builtin/places")),
        ("visitors", include_dir!("$CARGO_MANIFEST_DIR/../builtin/visitors")),
        ("rules", include_dir!("$CARGO_MANIFEST_DIR/../builtin/rules")),
        ("species", include_dir!("$CARGO_MANIFEST_DIR/../builtin/species")),
        ("voices", include_dir!("$CARGO_MANIFEST_DIR/../builtin/voices")),
    ],
};

pub static ART: Part = Part {
    files: &[file!("poses.toml"), file!("movements.toml")],
    folders: &[
        ("coats", include_dir!("$CARGO_MANIFEST_DIR/../builtin/coats")),
        ("builds", include_dir!("$CARGO_MANIFEST_DIR/../builtin/builds")),
        ("plans", include_dir!("$CARGO_MANIFEST_DIR/../builtin/plans")),
        ("habits", include_dir!("$CARGO_MANIFEST_DIR/../builtin/habits")),
        ("looks", include_dir!("$CARGO_MANIFEST_DIR/../builtin/looks")),
        ("sounds", include_dir!("$CARGO_MANIFEST_DIR/../builtin/sounds")),
        ("sprites", include_dir!("$CARGO_MANIFEST_DIR/../builtin/sprites")),
    ],
};

impl Part {
    fn folder(&self, wanted: &str) -> Option<&Dir<'static>> {
        self.folders.iter().find(|(name, _)| *name == wanted).map(|(_, folder)| folder)
    }

    pub fn get(&self, path: &str) -> Option<&'static [u8]> {
        match path.split_once('/') {
            Some((folder, rest)) => Some(self.folder(folder)?.get_file(rest)?.contents()),
            None => self.files.iter().find(|(name, _)| *name == path).map(|(_, bytes)| *bytes),
        }
    }

    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let files = self.folder(folder).into_iter().flat_map(Dir::files);
        files.filter_map(|file| Some(file.path().to_str()?.to_owned())).collect()
    }
}
