//! `config`, which needs no daemon.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show,
};
use pocketkin_dialogue::settings::{as_typed, set};
use pocketkin_home::Settings;
use pocketkin_language::render;
use serde_json::json;

#[derive(clap::Args)]
pub struct Config {
    #[command(subcommand)]
    action: Option<Action>,
    /// Short for `get KEY`
    key: Option<String>,
    /// After a key, short for `set KEY VALUE`
    #[arg(allow_hyphen_values = true)]
    value: Option<String>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List every setting (the default)
    List,
    /// Print one setting
    Get {
        /// Such as `sound.enabled`
        key: String,
    },
    /// Change one setting, keeping your comments in the file
    Set {
        /// Such as `sound.enabled`
        key: String,
        #[arg(allow_hyphen_values = true)]
        value: String,
    },
}

impl Config {
    fn action(self) -> Outcome<Action> {
        let Some(key) = self.key else { return Ok(self.action.unwrap_or(Action::List)) };
        let key = Settings::key(&key).map_err(|why| Failure::Usage(why.to_string()))?;
        match (self.action, self.value) {
            (Some(_), _) => Err(Failure::Usage(render!("setting-how-to-ask", key))),
            (None, Some(value)) => Ok(Action::Set { key, value }),
            (None, None) => Ok(Action::Get { key }),
        }
    }

    pub fn run(self, session: &Session) -> Outcome {
        let home = &session.home;
        match self.action()? {
            Action::List => {
                let settings = Settings::load(home)?.by_key();
                let rows = settings.iter().map(|(key, value)| [key.clone(), as_typed(value)]);
                session.print(&settings, show::table(rows))
            }
            Action::Get { key } => {
                let value = Settings::load(home)?
                    .by_key()
                    .remove(&Settings::key(&key)?)
                    .unwrap_or_default();
                session.print(&value, as_typed(&value))
            }
            Action::Set { key, value } => {
                let key = Settings::key(&key)?;
                set(session, &key, &value)?;
                pocketkin_home::languages::speak_as_set(home);
                let settings = Settings::load(home).inspect_err(|fault| show::warn(fault));
                let settings = settings.ok().or_else(|| Settings::last_good(home));
                let now =
                    settings.and_then(|all| all.by_key().remove(&key)).unwrap_or(value.into());
                session
                    .print(&json!({&key: now}), render!("setting-set", key, value = as_typed(&now)))
            }
        }
    }
}
