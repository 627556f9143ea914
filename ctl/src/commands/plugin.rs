//! `plugin`.

use super::config::as_typed;
use crate::{
    ask,
    failure::{Failure, Outcome},
    scaffold::scaffold,
    session::Session,
    show::{
        self,
        ink::{self, paint},
    },
};
use pocketkin_formats::{Bundle, Links, Tree};
use pocketkin_home::{
    plugins::{self, Grant, Manifest},
    staging::{Staged, mark_programs},
};
use pocketkin_language::{Message, render, text::plain};
use pocketkin_notation::TomlFile;
use pocketkin_protocol::{Permission, PluginEntry, PluginState, build, calls};
use std::path::{Path, PathBuf};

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
        /// A folder, a ZIP, or one of ours: git, breaks, feeder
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
    /// Write a working Python plugin, to make your own
    New { folder: PathBuf },
}

fn meaning(permission: Permission) -> String {
    match permission {
        Permission::Read => render!("plugin-may-read"),
        Permission::Care => render!("plugin-may-care"),
        Permission::Say => render!("plugin-may-say"),
        Permission::Reward => render!("plugin-may-reward"),
        _ => render!("plugin-may-add-entries"),
    }
}

fn consent(manifest: &Manifest, yes: bool) -> Outcome {
    ask::tell(plain(&format!("{} {}: {}", manifest.name, manifest.version, manifest.description)));
    ask::tell(plain(&render!("plugin-command", command = manifest.command.join(" "))));
    manifest.permissions.iter().for_each(|it| ask::tell(format!("  {it:<7} {}", meaning(*it))));
    ask::tell(render!("plugin-warning"));
    ask::confirm(&render!("plugin-ask-run"), yes)
}

fn add(session: &Session, source: &Path, yes: bool) -> Outcome {
    let mut shipped = plugins::shipped();
    let ours = source
        .to_str()
        .filter(|_| !source.join("plugin.toml").exists())
        .and_then(|name| shipped.remove(name));
    let bundle = match ours {
        Some(files) => Bundle(files),
        None if source.exists() => {
            let tree = Tree::open(source, Links::Inside)?;
            tree.bundle(tree.top(), |_| true)?
        }
        None => {
            return Err(Failure::Failed(render!(
                "plugin-not-found",
                source,
                shipped = Message::and(shipped.keys())
            )));
        }
    };
    let path = source.join("plugin.toml");
    let bytes = bundle.0.get("plugin.toml").ok_or_else(|| render!("plugin-no-manifest", path))?;
    let manifest = Manifest::parse(&TomlFile::new(path.display(), bytes))?;
    consent(&manifest, yes)?;
    session.daemon()?;
    let staged = Staged::write(&session.home.plugins(), &bundle.0)?;
    mark_programs(&staged.path, &bundle.0);
    session.perform(&build!(calls::AdoptPlugin {
        staged: staged.name.clone(),
        permissions: manifest.permissions
    }))
}

fn installed(session: &Session, name: &str) -> Outcome<(Manifest, Option<Grant>)> {
    let name = plugins::find(&session.home, name)?;
    Ok((
        Manifest { name: name.clone(), ..Manifest::read(&session.home.plugins().join(&name))? },
        Grant::read(&session.home, &name),
    ))
}

fn config(session: &Session, name: &str, key: Option<String>, values: &[String]) -> Outcome {
    let (manifest, grant) = installed(session, name)?;
    if let Some(key) = key {
        if values.is_empty() {
            return Err(Failure::Usage(render!("plugin-no-value")));
        }
        plugins::set(&session.home, &manifest, &key, values)?;
        if let (Some(Grant { enabled: true, .. }), Ok(mut daemon)) =
            (grant, session.running_daemon())
        {
            daemon.call(&build!(calls::EnablePlugin { name: manifest.name.clone() }))?;
        }
    }
    let settings = manifest.current_settings(&session.home)?;
    let rows = settings.iter().map(|(key, value)| [plain(key), plain(&as_typed(value))]);
    session.print(
        &settings,
        if settings.is_empty() { render!("plugin-no-settings") } else { show::table(rows) },
    )
}

fn table(entries: Vec<PluginEntry>) -> String {
    let line = |it: &PluginEntry| {
        let style = match it.state {
            PluginState::Running => ink::GOOD,
            PluginState::Failed | PluginState::NeedsConsent => ink::BAD,
            _ => ink::FAINT,
        };
        let trouble = it.last_words.clone().filter(|_| it.state != PluginState::Running);
        [
            it.name.clone(),
            it.version.clone(),
            paint(style, it.state),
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
            Action::Add { source, yes } => add(session, &source, yes),
            Action::Remove { name, .. } => session.perform(&build!(calls::RemovePlugin { name })),
            Action::Enable { name, yes } => {
                let (manifest, grant) = installed(session, &name)?;
                if !grant.is_some_and(|grant| grant.covers(&manifest)) {
                    consent(&manifest, yes)?;
                }
                session.perform(&build!(calls::EnablePlugin {
                    name,
                    permissions: Some(manifest.permissions)
                }))
            }
            Action::Disable { name } => session.perform(&build!(calls::DisablePlugin { name })),
            Action::Logs { name } => {
                session.report(&build!(calls::GetPluginLogs { name }), |lines| lines.join("\n"))
            }
            Action::Config { name, key, values } => config(session, &name, key, &values),
            Action::New { folder } => {
                scaffold(&folder, &TEMPLATE)?;
                let words = render!("plugin-made", folder);
                session.print(&serde_json::json!({"path": folder.to_string_lossy()}), words)
            }
        }
    }
}
