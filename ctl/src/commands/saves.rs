//! `saves`.

use crate::{
    failure::Outcome,
    session::Session,
    show::{self, ink},
};
use pocketkin_dialogue::NextStep;
use pocketkin_dialogue::Owner;
use pocketkin_language::{ToMessage, render};
use pocketkin_protocol::{SaveEntry, build, calls};

const DATE_AND_TIME: &str = "%Y-%m-%d %H:%M";

#[derive(clap::Args)]
pub struct Saves {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the saves (the default)
    List,
    /// Open another save
    Open { name: String },
    /// Delete a save. Its backups stay, so it can be restored
    Delete {
        name: String,
        /// Do not ask
        #[arg(long, short)]
        yes: bool,
    },
    /// Undo the last thing that you did, bring back a deleted save, or go back to a backup
    Restore {
        /// [default: the open save]
        name: Option<String>,
        /// One of those that `saves backups` lists. What it replaces is kept
        #[arg(long)]
        backup: Option<String>,
        /// Never needed, since nothing is lost
        #[arg(long, short, hide = true)]
        yes: bool,
    },
    /// List a save's backups, newest first
    Backups {
        /// [default: the open save]
        name: Option<String>,
    },
}

impl Saves {
    pub fn run(self, session: &Session) -> Outcome {
        match self.action.unwrap_or(Action::List) {
            Action::List => session.report(&calls::ListSaves::default(), list),
            Action::Open { name } => session.perform(&build!(calls::OpenSave { name })),
            Action::Delete { name, yes } => {
                session.confirm(&render!("save-ask-delete", name), yes)?;
                let undo = NextStep::Restore(name.clone());
                session.report(&build!(calls::DeleteSave { name }), |reply| {
                    undo.spell_after(&show::reply(&reply))
                })
            }
            Action::Restore { name, backup, .. } => {
                session.perform(&build!(calls::RestoreSave { name, backup }))
            }
            Action::Backups { name } => {
                session.report(&build!(calls::ListBackups { name }), |backups| {
                    show::table(backups.into_iter().map(|it| {
                        [it.name, show::LocalTime::at(it.saved_at).digits(DATE_AND_TIME)]
                    }))
                })
            }
        }
    }
}

fn list(saves: Vec<SaveEntry>) -> String {
    if saves.is_empty() {
        return render!("save-none-yet");
    }
    show::table(saves.into_iter().map(|save| {
        let note = match (&save.trouble, save.saved_at) {
            (Some(why), _) => ink::paint(ink::BAD, render!("save-unreadable", why)),
            _ if save.deleted => ink::paint(ink::FAINT, render!("save-is-deleted")),
            (_, at) => {
                ink::paint(ink::FAINT, show::LocalTime::at(at.unwrap_or(0)).digits(DATE_AND_TIME))
            }
        };
        [
            format!("{} {}", if save.open { "*" } else { " " }, save.name),
            save.pet.unwrap_or_default(),
            save.species.unwrap_or_default(),
            save.rules.unwrap_or_default(),
            save.outcome.map(|outcome| outcome.to_message().to_string()).unwrap_or_default(),
            note,
        ]
    }))
}
