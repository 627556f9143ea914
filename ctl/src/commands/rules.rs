//! `rules`, and rules files that are named by their path.

use crate::{
    failure::{Failure, Outcome},
    offline::library,
    session::Session,
    show,
};
use pocketkin_engine::Rules as RuleSet;
use pocketkin_home::{Home, files, packs::PackSource};
use pocketkin_language::render;
use pocketkin_notation::{TomlFile, names};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Rules {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the rule sets (the default)
    List,
    /// Copy a built-in rule set to a file of your own, to edit
    Copy {
        /// The rule set to copy
        rules: String,
        /// What to call the copy
        name: String,
    },
}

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
        RuleSet::parse(&TomlFile::new(path, &bytes))?;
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

impl Rules {
    pub fn run(self, session: &Session) -> Outcome {
        let library = library(&session.home, None);
        library.faults().for_each(show::warn);
        match self.action.unwrap_or(Action::List) {
            Action::List => {
                let all = library.choices().rules;
                session.print(
                    &all,
                    show::table(
                        all.iter().map(|rules| [rules.id.clone(), rules.description.clone()]),
                    ),
                )
            }
            Action::Copy { rules, name } => {
                let bytes = PackSource::Builtin
                    .read(&format!("rules/{}.toml", library.find_rules(Some(&rules))?.0))?
                    .into();
                let id = names::slug(&name)
                    .ok_or_else(|| Failure::Usage(render!("command-empty-name")))?;
                let path = RulesFile { id: id.clone(), bytes }.install(&session.home)?;
                let words = render!("rules-copied", path, id);
                session.print(&serde_json::json!({"id": id, "path": path.to_string_lossy()}), words)
            }
        }
    }
}
