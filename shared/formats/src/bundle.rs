//! The files of a folder or a ZIP, in memory and within limits.

use pocketkin_engine::Manifest;
use pocketkin_notation::Fault;
use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Read, Write},
    path::Path,
};

const LARGEST_BUNDLE: u64 = 256 << 20;
const MOST_FILES: usize = 20_000;
const DEEPEST: usize = 16;

/// Files by their path, with forward slashes. No path leads outside.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Bundle(pub BTreeMap<String, Vec<u8>>);

/// Reads an ordinary file of at most `most` bytes.
pub fn read_file(path: &Path, most: u64) -> Result<Vec<u8>, Fault> {
    let fault = |why: String| Fault::new(path.display(), why);
    let explain = |error: std::io::Error| match error.kind() {
        std::io::ErrorKind::NotFound => {
            fault("there is no such file or folder; check its spelling".into())
        }
        _ => fault(error.to_string()),
    };
    match fs::metadata(path).map_err(explain)? {
        file if !file.is_file() => Err(fault("it is not an ordinary file".into())),
        file if file.len() > most => Err(fault(format!(
            "it is larger than {} MiB, which is the most that is read",
            most >> 20
        ))),
        _ => fs::read(path).map_err(explain),
    }
}

/// What file managers and version control leave lying about.
fn is_litter(name: &str) -> bool {
    name.starts_with('.') || matches!(name, "__MACOSX" | "__pycache__" | "Thumbs.db")
}

fn too_large() -> String {
    format!("it unpacks to more than {} MiB, or {MOST_FILES} files", LARGEST_BUNDLE >> 20)
}

impl Bundle {
    pub fn is_zip(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
    }

    /// A folder or a ZIP. One that holds nothing but a single folder stands for that folder.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let mut bundle = Self::default();
        let read = match path.is_dir() {
            true => bundle.add_folder(path, "", &mut 0),
            false => {
                Self::from_zip(&read_file(path, LARGEST_BUNDLE)?).map(|unzipped| bundle = unzipped)
            }
        };
        read.map_err(|why| Fault::new(path.display(), why))?;
        while let Some((top, _)) = bundle.0.keys().next().and_then(|path| path.split_once('/'))
            && let top = format!("{top}/")
            && bundle.0.keys().all(|path| path.starts_with(&top))
        {
            bundle = bundle.under(&top);
        }
        Ok(bundle)
    }

    /// A file by its path, in any letter case.
    pub fn find(&self, path: &str) -> Option<&Vec<u8>> {
        let path = path.replace('\\', "/").trim_start_matches("./").to_lowercase();
        self.0.iter().find(|(known, _)| known.to_lowercase() == path).map(|(_, bytes)| bytes)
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

    fn add_folder(&mut self, folder: &Path, prefix: &str, size: &mut u64) -> Result<(), String> {
        if prefix.matches('/').count() > DEEPEST {
            return Err(format!("its folders nest deeper than {DEEPEST}"));
        }
        for entry in fs::read_dir(folder).map_err(|error| error.to_string())? {
            let entry = entry.map_err(|error| error.to_string())?;
            let name = entry.file_name().to_string_lossy().into_owned();
            // This does not follow links, which could lead anywhere.
            let metadata = entry.metadata().map_err(|error| format!("{prefix}{name}: {error}"))?;
            if is_litter(&name) {
                continue;
            } else if metadata.is_dir() {
                self.add_folder(&entry.path(), &format!("{prefix}{name}/"), size)?;
            } else if !metadata.is_file() {
                return Err(format!(
                    "{prefix}{name} is a link or a device; put the file itself there"
                ));
            } else {
                *size += metadata.len();
                if *size > LARGEST_BUNDLE || self.0.len() >= MOST_FILES {
                    return Err(too_large());
                }
                let bytes =
                    fs::read(entry.path()).map_err(|error| format!("{prefix}{name}: {error}"))?;
                self.0.insert(format!("{prefix}{name}"), bytes);
            }
        }
        Ok(())
    }

    pub fn from_zip(bytes: &[u8]) -> Result<Self, String> {
        let broken =
            |error: &dyn std::fmt::Display| format!("it is not a ZIP that can be read: {error}");
        let mut archive =
            zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| broken(&error))?;
        if archive.len() > MOST_FILES
            || archive.decompressed_size().is_some_and(|size| size > LARGEST_BUNDLE.into())
        {
            return Err(too_large());
        }
        let (mut bundle, mut room) = (Self::default(), LARGEST_BUNDLE);
        for index in 0..archive.len() {
            let file = archive.by_index(index).map_err(|error| broken(&error))?;
            let name = file.name().replace('\\', "/");
            let parts: Vec<_> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
            if name.starts_with('/')
                || name.contains([':', '\0'])
                || parts.contains(&"..")
                || file.is_symlink()
            {
                return Err(format!("it names a path outside itself, `{name}`"));
            }
            if name.ends_with('/') || parts.is_empty() || parts.iter().any(|part| is_litter(part)) {
                continue;
            }
            // The sizes in its directory may be lies.
            let mut contents = vec![];
            file.take(room + 1).read_to_end(&mut contents).map_err(|error| broken(&error))?;
            room = room.checked_sub(contents.len() as u64).ok_or_else(too_large)?;
            bundle.0.insert(parts.join("/"), contents);
        }
        Ok(bundle)
    }

    pub fn to_zip(&self) -> Result<Vec<u8>, String> {
        let mut zip = zip::ZipWriter::new(Cursor::new(vec![]));
        for (path, bytes) in &self.0 {
            zip.start_file(path, zip::write::SimpleFileOptions::default())
                .map_err(|error| error.to_string())?;
            zip.write_all(bytes).map_err(|error| error.to_string())?;
        }
        Ok(zip.finish().map_err(|error| error.to_string())?.into_inner())
    }

    /// A pack that so far holds only its manifest, for files that came from another program.
    pub fn converted_pack(id: &str, description: &str, skin: Option<&str>) -> Self {
        let manifest = Manifest {
            format: 1,
            id: id.to_owned(),
            version: "1.0.0".into(),
            description: description.to_owned(),
            author: "The authors of the imported files".into(),
            licence: "As the imported files".into(),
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
