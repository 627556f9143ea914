//! A Civilization II save, which can be inspected and uncheated.

use super::{Done, Finding, Import};
use pocketkin_dialogue::{Failure, NextStep, Outcome, Owner};
use pocketkin_formats::civ2;
use pocketkin_home::files;
use pocketkin_language::render;
use pocketkin_notation::Fault;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

pub struct Save {
    cheated: bool,
    clean: Vec<u8>,
}

impl Save {
    pub fn new(path: &Path, mut bytes: Vec<u8>) -> Outcome<Self> {
        Ok(Self {
            cheated: civ2::uncheat(&mut bytes).map_err(|why| Fault::new(path.display(), why))?,
            clean: bytes,
        })
    }
}

impl Finding for Save {
    fn kind(&self) -> &'static str {
        "civ2-save"
    }

    fn warnings(&self) -> &[Fault] {
        &[]
    }

    fn describe(&self) -> (Value, String) {
        let mark = if self.cheated { render!("civ2-marked") } else { render!("civ2-unmarked") };
        (json!({"cheated": self.cheated}), render!("civ2-described", mark))
    }

    fn import(&self, _: &dyn Owner, _: &Import, _: &mut Done) -> Outcome {
        Err(Failure::Advised(render!("civ2-holds-no-pet"), NextStep::Uncheat))
    }
}

/// Removes the cheat mark. Gives the place of the backup, or nothing if there was no mark.
pub fn uncheat(path: &Path) -> Outcome<Option<PathBuf>> {
    let bytes = files::read_if_there(path)?.ok_or_else(|| render!("civ2-not-found", path))?;
    let save = Save::new(path, bytes.clone())?;
    if !save.cheated {
        return Ok(None);
    }
    let endings = [".bak".to_owned()].into_iter().chain((2..).map(|n| format!(".bak{n}")));
    let beside = |ending: String| {
        PathBuf::from([path.as_os_str(), ending.as_ref()].join(std::ffi::OsStr::new("")))
    };
    let backup =
        endings.map(beside).find(|backup| backup.symlink_metadata().is_err()).unwrap_or_default();
    files::replace(&backup, &bytes)?;
    files::replace(path, &save.clean)?;
    Ok(Some(backup))
}
