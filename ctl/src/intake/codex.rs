//! A Codex pet, which becomes a skin.

use super::{Done, Finding, Import, pack::Checked};
use crate::{failure::Outcome, session::Session};
use pocketkin_formats::{Bundle, codex::PetJson};
use pocketkin_notation::Fault;
use serde_json::{Value, json};
use std::path::Path;

pub struct Character {
    name: String,
    pub pack: Checked,
    warnings: Vec<Fault>,
}

pub fn stem(path: &Path) -> String {
    std::path::absolute(path)
        .unwrap_or_default()
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

impl Character {
    pub fn new(session: &Session, path: &Path, files: &Bundle, how: &Import) -> Outcome<Self> {
        let file = path.join("pet.json").display().to_string();
        let pet = PetJson::parse(&file, files.find("pet.json").map_or(&[], Vec::as_slice))?;
        let (name, mut warnings) = (pet.name(&stem(path)), vec![]);
        let id = how.pack_id(&format!("codex-{}", pet.id.as_ref().unwrap_or(&name)))?;
        let pack = pet
            .to_pack(&id, &name, files, |why| warnings.push(Fault::new(&file, why)))
            .map_err(|why| Fault::new(path.display(), why))?;
        Ok(Self { name, pack: Checked::new(session, path, pack)?, warnings })
    }
}

impl Finding for Character {
    fn kind(&self) -> &'static str {
        "codex-pet"
    }

    fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    fn describe(&self) -> (Value, String) {
        let frames = self.pack.bundle.0.keys().filter(|path| path.starts_with("sprites/")).count();
        (
            json!({"name": self.name, "frames": frames}),
            format!("The Codex pet {}, with {frames} frames. It would become a skin.", self.name),
        )
    }

    fn import(&self, session: &Session, how: &Import, done: &mut Done) -> Outcome {
        let installed = self.pack.install(session, how.yes)?;
        done.push(format!("{installed} Wear it: `pocketkin skin {}:skin`", self.pack.manifest.id));
        Ok(())
    }
}
