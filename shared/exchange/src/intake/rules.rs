//! A rules file, which becomes one of the owner's own.

use super::{Done, Finding, Import};
use crate::{RulesFile, offline::library};
use pocketkin_dialogue::{NextStep, Outcome, Owner};
use pocketkin_engine::Rules;
use pocketkin_language::{render, text::plain};
use pocketkin_notation::{Fault, TomlFile};
use serde_json::{Value, json};
use std::path::Path;

pub struct Checked {
    file: RulesFile,
    rules: Rules,
    warnings: Vec<Fault>,
}

/// Whether it sets out to be one, however badly.
pub fn is_rules(text: &str) -> bool {
    let sets = |key: &str| {
        let mut rests = text.lines().filter_map(|line| line.trim_start().strip_prefix(key));
        rests.any(|rest| rest.trim_start().starts_with('='))
    };
    text.contains("[stats") || (sets("format") && !sets("author"))
}

impl Checked {
    pub fn new(owner: &dyn Owner, path: &Path, bytes: Vec<u8>) -> Outcome<Self> {
        let toml = TomlFile::new(path.display(), &bytes);
        let rules = Rules::parse(&toml)?;
        let unknown = library(owner.home(), None).find_species(&rules.species).err();
        let warnings = unknown.map(|why| toml.fault("species", why)).into_iter().collect();
        Ok(Self { file: RulesFile::new(path, bytes), rules, warnings })
    }
}

impl Finding for Checked {
    fn kind(&self) -> &'static str {
        "rules"
    }

    fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    fn describe(&self) -> (Value, String) {
        let id = &self.file.id;
        let Rules { name, description, species, .. } = &self.rules;
        let words = plain(&render!("import-rules", name, description));
        let fields =
            json!({"id": id, "name": name, "description": description, "species": species});
        (fields, words.trim_end().to_owned())
    }

    fn import(&self, owner: &dyn Owner, _: &Import, done: &mut Done) -> Outcome {
        let written = render!("import-rules-done", file = self.file.install(owner.home())?);
        done.push(owner.advise(written, NextStep::PlayBy(self.file.id.clone())));
        Ok(())
    }
}
