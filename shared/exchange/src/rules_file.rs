//! A rules file that is named by its path.

use pocketkin_dialogue::{Failure, Outcome};
use pocketkin_engine::Rules;
use pocketkin_home::{Home, files, packs::PackSource};
use pocketkin_language::render;
use pocketkin_notation::{TomlFile, names};
use std::path::{Path, PathBuf};

/// A rules file that was named by its path, and is sound.
pub struct RulesFile {
    pub id: String,
    pub bytes: Vec<u8>,
}

impl RulesFile {
    pub fn named_by(argument: Option<&str>) -> Outcome<Option<Self>> {
        let Some(path) =
            argument.filter(|it| it.ends_with(".toml") || it.contains(std::path::is_separator))
        else {
            return Ok(None);
        };
        let bytes = files::read(path.as_ref())?;
        Rules::parse(&TomlFile::new(path, &bytes))?;
        Ok(Some(Self::new(path.as_ref(), bytes)))
    }

    pub fn new(path: &Path, bytes: Vec<u8>) -> Self {
        let id = path.file_stem().and_then(|stem| names::slug(&stem.to_string_lossy()));
        Self { id: id.unwrap_or("own".into()), bytes }
    }

    /// Puts it among the owner's own, since a save must not depend on a file that lies anywhere.
    pub fn install(&self, home: &Home) -> Outcome<PathBuf> {
        let path = home.config_folder().join("rules").join(format!("{}.toml", self.id));
        match files::read_if_there(&path)? {
            Some(there) if there == self.bytes => {}
            Some(_) => {
                return Err(Failure::Failed(render!("rules-file-differs", path)));
            }
            None if PackSource::Builtin.tomls_in("rules").contains(&self.id) => {
                return Err(Failure::Failed(render!("rules-name-is-built-in", id = self.id)));
            }
            None => files::replace(&path, &self.bytes)?,
        }
        Ok(path)
    }
}
