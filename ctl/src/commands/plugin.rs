//! `plugin`.

use crate::{
    failure::{Failure, Outcome},
    scaffold::scaffold,
    session::Session,
    show::{
        self,
        ink::{self, paint},
    },
};
use pocketkin_dialogue::NextStep;
use pocketkin_dialogue::{Owner, settings::as_typed};
use pocketkin_exchange::plugins::{add, enable, installed, set};
use pocketkin_home::plugins;
use pocketkin_language::{Message, ToMessage, render, text::plain};
use pocketkin_protocol::{PluginEntry, PluginState, build, calls};
use std::path::PathBuf;

const TEMPLATE: [(&str, &str); 2] = [
    ("plugin.toml", include_str!("../../templates/plugin/plugin.toml")),
    ("main.py", include_str!("../../templates/plugin/main.py")),
];

#[derive(clap::Args)]
pub struct Plugin {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the plugins (the default)
    List,
    /// Add or update a plugin, and start it
    Add {
        /// A folder, a ZIP, or one of ours: git, breaks, pomodoro, feeder
        source: PathBuf,
        /// Grant what it asks for
        #[arg(long, short)]
        yes: bool,
    },
    /// Remove a plugin. Its settings and data stay
    Remove {
        name: String,
        /// Never needed, since nothing is lost
        #[arg(long, short, hide = true)]
        yes: bool,
    },
    /// Start a plugin afresh
    Enable {
        name: String,
        /// Grant what it now asks for
        #[arg(long, short)]
        yes: bool,
    },
    /// Stop a plugin until it is enabled
    Disable { name: String },
    /// Show the end of what it wrote to stderr
    Logs { name: String },
    /// Show its settings, or change one
    Config {
        /// The plugin
        name: String,
        /// One of its settings
        key: Option<String>,
        /// The new value, or several for a list
        values: Vec<String>,
    },
    /// Choose one of its menu entries, or list them
    Choose {
        /// The plugin
        name: String,
        /// The entry's id, or its label
        entry: Vec<String>,
    },
    /// Write a working Python plugin, to make your own
    New { folder: PathBuf },
}

fn config(session: &Session, name: &str, key: Option<String>, values: &[String]) -> Outcome {
    let (manifest, _) = installed(session, name)?;
    if let Some(key) = key {
        if values.is_empty() {
            return Err(Failure::Usage(render!("plugin-no-value")));
        }
        set(session, name, &key, values)?;
    }
    let settings = manifest.current_settings(&session.home)?;
    let rows = settings.iter().map(|(key, value)| [plain(key), plain(&as_typed(value))]);
    session.print(
        &settings,
        if settings.is_empty() { render!("plugin-no-settings") } else { show::table(rows) },
    )
}

fn choose(session: &Session, name: &str, wanted: &str) -> Outcome {
    let plugin = plugins::find(&session.home, name)?;
    let mut daemon = session.daemon()?;
    let mut entries = vec![];
    // One that has only just been started has yet to make its menu.
    pocketkin_home::instance::wait_until(std::time::Duration::from_secs(2), || {
        entries = daemon.call(&calls::GetStatus::default()).unwrap_or_default().menu;
        entries.retain(|entry| entry.plugin == plugin);
        !entries.is_empty()
    });

    if entries.is_empty() {
        return Err(render!("plugin-no-entries", name = plugin).into());
    }
    if wanted.is_empty() {
        return session.print(
            &entries,
            show::table(entries.iter().map(|it| [plain(&it.id), it.label.clone()])),
        );
    }

    let names = entries.iter().map(|it| (it.id.as_str(), it.label.as_str()));
    let id = pocketkin_notation::names::find("entry", wanted, names)?.to_owned();
    session.perform(&build!(calls::ChooseMenu { plugin, id }))
}

fn table(entries: Vec<PluginEntry>) -> String {
    let line = |it: &PluginEntry| {
        let style = match it.state {
            PluginState::Running => ink::GOOD,
            PluginState::Failed | PluginState::NeedsConsent => ink::BAD,
            _ => ink::FAINT,
        };
        let trouble = match (it.state, &it.last_words) {
            (PluginState::Running, _) | (_, None) => None,
            (PluginState::NeedsConsent, Some(why)) => {
                Some(NextStep::EnableThePlugin(it.name.clone()).spell_after(why))
            }
            (_, Some(why)) => Some(why.clone()),
        };
        [
            it.name.clone(),
            it.version.clone(),
            paint(style, it.state.to_message()),
            trouble.unwrap_or(it.description.clone()),
        ]
    };

    let unused: Vec<_> = plugins::shipped()
        .into_keys()
        .filter(|name| entries.iter().all(|it| it.name != *name))
        .collect();
    let offer = if unused.is_empty() {
        String::new()
    } else {
        render!("plugin-shipped", shipped = Message::or(unused))
    };
    format!("{}\n{offer}", show::table(entries.iter().map(line))).trim().to_owned()
}

impl Plugin {
    pub fn run(self, session: &Session) -> Outcome {
        match self.action.unwrap_or(Action::List) {
            Action::List => session.report(&calls::ListPlugins::default(), table),
            Action::Add { source, yes } => add(session, &source, yes, |it| session.perform(it)),
            Action::Remove { name, .. } => session.perform(&build!(calls::RemovePlugin { name })),
            Action::Enable { name, yes } => session.perform(&enable(session, name, yes)?),
            Action::Disable { name } => session.perform(&build!(calls::DisablePlugin { name })),
            Action::Logs { name } => {
                session.report(&build!(calls::GetPluginLogs { name }), |lines| lines.join("\n"))
            }
            Action::Config { name, key, values } => config(session, &name, key, &values),
            Action::Choose { name, entry } => choose(session, &name, &entry.join(" ")),
            Action::New { folder } => {
                scaffold(&folder, &TEMPLATE)?;
                let words = render!("plugin-made", folder);
                session.print(&serde_json::json!({"path": folder.to_string_lossy()}), words)
            }
        }
    }
}
