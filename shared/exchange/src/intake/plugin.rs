//! A plugin. It is a program, so it is only checked here, and `plugin add` asks before it runs one.

use super::{Done, Finding, Import, Table};
use crate::translations::Review;
use pocketkin_dialogue::{Failure, NextStep, Outcome, Owner};
use pocketkin_formats::Tree;
use pocketkin_home::plugins::Manifest;
use pocketkin_language::ToMessage;
use pocketkin_language::{Message, message, render, text::plain};
use pocketkin_notation::{Fault, TomlFile};
use serde_json::{Value, json};
use std::path::PathBuf;

pub const MANIFEST: &str = "plugin.toml";
const SCRIPTS: [&str; 8] = [".py", ".sh", ".js", ".mjs", ".rb", ".pl", ".lua", ".ps1"];

pub struct Checked {
    manifest: Manifest,
    place: PathBuf,
    translations: Review,
    warnings: Vec<Fault>,
}

impl Checked {
    pub fn new(owner: &dyn Owner, tree: &Tree, folder: &str) -> Outcome<Self> {
        let files = tree.bundle(folder, |_| true)?;
        let place = tree.place(folder);
        let bytes = files.0.get(MANIFEST).map_or(&[][..], Vec::as_slice);
        let file = TomlFile::new(place.join(MANIFEST).display(), bytes);
        let manifest = Manifest::parse(&file)?;
        let is_a_file_of_its_own = |word: &&String| {
            let is_script = SCRIPTS.iter().any(|ending| word.ends_with(ending));
            word.starts_with("./")
                || (is_script && !word.contains([' ', ':']) && !word.starts_with('/'))
        };
        let named = manifest.command.iter().filter(is_a_file_of_its_own);
        let missing = named.filter(|word| !files.0.contains_key(word.trim_start_matches("./")));
        let warn = |word| file.fault("command", render!("import-plugin-lacks-a-file", word));
        let mut translations =
            Review::of(owner.home(), &place.join("").display().to_string(), &files);
        let warnings = missing.map(warn).chain(translations.warnings.drain(..)).collect();
        Ok(Self { warnings, manifest, place, translations })
    }
}

impl Finding for Checked {
    fn kind(&self) -> &'static str {
        "plugin"
    }

    fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    fn describe(&self) -> (Value, String) {
        let Manifest { name, version, description, command, permissions, .. } = &self.manifest;
        let asks = if permissions.is_empty() {
            message!("import-no-permissions")
        } else {
            Message::and(permissions.iter().map(|it| it.as_str()))
        };
        let words = render!("import-plugin", name, version, command = command.join(" "), asks);
        let fields = json!({"name": name, "version": version, "description": description, "command": command, "permissions": permissions, "languages": self.translations.lacks});
        (fields, plain(&words))
    }

    fn table(&self) -> Table {
        self.translations.table()
    }

    fn refusal(&self) -> Option<Failure> {
        let step = NextStep::AddThePlugin(self.place.to_message().to_string());
        Some(Failure::Advised(render!("import-plugin-refused"), step))
    }

    fn import(&self, _: &dyn Owner, _: &Import, _: &mut Done) -> Outcome {
        self.refusal().map_or(Ok(()), Err)
    }
}
