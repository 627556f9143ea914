//! `rules`.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show,
};
use pocketkin_exchange::{RulesFile, offline::library};
use pocketkin_home::packs::PackSource;
use pocketkin_language::render;
use pocketkin_notation::names;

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
