//! `config`, which needs no daemon.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show,
};
use pocketkin_home::Settings;
use pocketkin_language::render;
use pocketkin_protocol::{build, calls};
use serde_json::{Value, json};

#[derive(clap::Args)]
pub struct Config {
    #[command(subcommand)]
    action: Option<Action>,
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

pub fn as_typed(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

impl Config {
    pub fn run(self, session: &Session) -> Outcome {
        let home = &session.home;
        match self.action.unwrap_or(Action::List) {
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

/// Goes through the daemon if it runs, so that the change is felt at once.
pub fn set(session: &Session, key: &str, value: &str) -> Outcome {
    match session.running_daemon() {
        Ok(mut daemon) => {
            drop(daemon.call(&build!(calls::SetSetting { key: key.into(), value: value.into() }))?)
        }
        Err(Failure::NotRunning) => {
            Settings::set(&session.home, key, value)?;
        }
        Err(other) => return Err(other),
    }
    Ok(())
}
