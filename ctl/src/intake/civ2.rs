//! A Civilization II save, which can be inspected and uncheated.

use super::{Done, Finding, Import};
use crate::{
    failure::{Failure, Outcome},
    session::Session,
};
use pocketkin_formats::civ2;
use pocketkin_home::files;
use pocketkin_notation::Fault;
use serde_json::{Value, json};
use std::path::Path;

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
        let mark = if self.cheated {
            "marked as cheated; `pocketkin uncheat FILE` mends that"
        } else {
            "with no mark of a cheat"
        };
        (json!({"cheated": self.cheated}), format!("A Civilization II save, {mark}."))
    }

    fn import(&self, _: &Session, _: &Import, _: &mut Done) -> Outcome {
        Err(Failure::Failed(
            "a Civilization II save holds no pet; did you mean `pocketkin uncheat FILE`?".into(),
        ))
    }
}

pub fn uncheat(session: &Session, path: &Path) -> Outcome {
    let bytes = files::read_if_there(path)?.ok_or_else(|| {
        format!("{} was not found; check its folder, its spelling and its .sav", path.display())
    })?;
    let save = Save::new(path, bytes.clone())?;
    if !save.cheated {
        return session.print(
            &json!({"cheated": false, "backup": null}),
            "Cheat mode was not enabled, so there is nothing to change.",
        );
    }
    let endings = [".bak".to_owned()].into_iter().chain((2..).map(|n| format!(".bak{n}")));
    let beside = |ending: String| {
        std::path::PathBuf::from([path.as_os_str(), ending.as_ref()].join(std::ffi::OsStr::new("")))
    };
    let backup =
        endings.map(beside).find(|backup| backup.symlink_metadata().is_err()).unwrap_or_default();
    files::replace(&backup, &bytes)?;
    files::replace(path, &save.clean)?;
    session.print(
        &json!({"cheated": true, "backup": backup.to_string_lossy()}),
        format!("Success! The mark is gone. The save as it was is {}", backup.display()),
    )
}
