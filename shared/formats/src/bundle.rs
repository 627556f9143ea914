//! The files of one pack, plugin or exported save, in memory.

use crate::tree::{Links, Tree};
use pocketkin_engine::Manifest;
use pocketkin_language::render;
use pocketkin_notation::Fault;
use std::{
    collections::BTreeMap,
    fs,
    io::{self, Cursor, Write},
    path::Path,
};

/// Files by their path, with forward slashes. No path leads outside.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Bundle(pub BTreeMap<String, Vec<u8>>);

/// Reads an ordinary file of at most `most` bytes.
pub fn read_file(path: &Path, most: u64) -> Result<Vec<u8>, Fault> {
    let fault = |why: String| Fault::new(path.display(), why);
    let explain = |error: std::io::Error| match error.kind() {
        std::io::ErrorKind::NotFound => fault(render!("file-not-found")),
        _ => fault(error.to_string()),
    };
    match fs::metadata(path).map_err(explain)? {
        file if !file.is_file() => Err(fault(render!("file-not-ordinary"))),
        file if file.len() > most => {
            Err(fault(render!("file-too-large-to-import", mib = most >> 20)))
        }
        _ => fs::read(path).map_err(explain),
    }
}

/// Whether a pack has a use for a file at this path.
pub fn is_part_of_a_pack(path: &str) -> bool {
    const FOLDERS: &str = "builds coats festivals forks furniture habits languages looks places plans rules sounds species sprites visitors voices";
    let first = path.split('/').next().unwrap_or_default();
    FOLDERS.split(' ').any(|folder| folder == first) || first.ends_with(".toml")
}

impl Bundle {
    /// A pack's folder or ZIP.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let tree = Tree::open(path, Links::Inside)?;
        tree.bundle(tree.top(), is_part_of_a_pack)
    }

    /// The files whose paths begin with `folder`, without that beginning.
    pub fn under(&self, folder: &str) -> Self {
        Self(
            self.0
                .iter()
                .filter_map(|(path, bytes)| {
                    Some((path.strip_prefix(folder)?.to_owned(), bytes.clone()))
                })
                .collect(),
        )
    }

    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let mut zip = zip::ZipWriter::new(Cursor::new(vec![]));
        for (path, bytes) in &self.0 {
            zip.start_file(path, zip::write::SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    /// A pack that so far holds only its manifest, for files that came from another program.
    pub fn converted_pack(id: &str, description: &str, skin: Option<&str>) -> Self {
        let manifest = Manifest {
            format: 1,
            id: id.to_owned(),
            version: "1.0.0".into(),
            description: description.to_owned(),
            author: render!("pack-imported-author"),
            licence: render!("pack-imported-licence"),
            default_rules: None,
            skins: skin.map(|name| ("skin".to_owned(), name.to_owned())).into_iter().collect(),
        };
        let mut bundle = Self::default();
        bundle.add_toml("pack.toml", &manifest);
        bundle
    }

    pub fn add_toml(&mut self, path: &str, value: &impl serde::Serialize) {
        self.0.insert(path.to_owned(), toml::to_string(value).unwrap_or_default().into_bytes());
    }
}
