//! `pack`: making, previewing, bundling and removing packs.

use crate::{
    failure::{Failure, Outcome},
    scaffold::scaffold,
    session::Session,
    show::{self, ink},
};
use pocketkin_art::{Studio, Subject, contact_sheet, encode_png, film_strip};
use pocketkin_chores::{
    Owner,
    intake::pack::{Checked, installed, open},
    offline::library,
};
use pocketkin_home::files;
use pocketkin_language::{Message, render, text};
use pocketkin_protocol::{Mood, build, calls};
use pocketkin_roam::Movement;
use serde_json::json;
use std::path::PathBuf;

const TEMPLATE: [(&str, &str); 5] = [
    ("pack.toml", include_str!("../../templates/pack/pack.toml")),
    ("species/{id}.toml", include_str!("../../templates/pack/species.toml")),
    ("looks/{id}.toml", include_str!("../../templates/pack/look.toml")),
    ("sprites/{id}.txt", include_str!("../../templates/pack/body.txt")),
    ("voices/{id}.toml", include_str!("../../templates/pack/voice.toml")),
];
const MOST_PREVIEWED: usize = 200;

#[derive(clap::Args)]
pub struct Pack {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the installed packs (the default)
    List,
    /// Write a pack with one working species, to make your own
    New {
        /// The folder to make; its name becomes the species'
        folder: PathBuf,
    },
    /// Draw every mood of every stage, as a PNG
    Preview {
        /// A folder, a ZIP, or the id of an installed pack [default: the built-in one]
        pack: Option<PathBuf>,
        /// [default: ID-preview.png]
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Draw every frame of a look's movements on the desktop, as a PNG
    Film {
        /// Such as `cat`, or `PACK:NAME` for an installed pack's
        look: String,
        /// An accessory's picture, such as `accessories/cap`
        #[arg(long, value_name = "SPRITE")]
        wearing: Option<String>,
        #[arg(long, short, value_name = "FILE", default_value = "film.png")]
        output: PathBuf,
    },
    /// Check a pack, and make one ZIP of it to share
    Bundle {
        /// A folder, or the id of an installed pack
        pack: PathBuf,
        /// [default: ID-VERSION.zip]
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Remove a pack. Pets of its species stand still until it is back
    Remove {
        id: String,
        /// Do not ask
        #[arg(long, short)]
        yes: bool,
    },
}

impl Pack {
    pub fn run(self, session: &Session) -> Outcome {
        match self.action.unwrap_or(Action::List) {
            Action::List => list(session),
            Action::New { folder } => {
                scaffold(&folder, &TEMPLATE)?;
                let shown = folder.display().to_string();
                let shown = if shown.contains(' ') { format!("\"{shown}\"") } else { shown };
                let words = render!("pack-made", folder = shown);
                session.print(&json!({"path": folder.to_string_lossy()}), words)
            }
            Action::Preview { pack: None, output } => {
                let library = library(&session.home, None);
                let ours =
                    library.all_species().into_values().filter(|species| !species.id.contains(':'));
                preview(
                    session,
                    &session.studio()?,
                    ours.flat_map(|it| it.looks()).cloned().collect(),
                    output,
                    "builtin",
                )
            }
            Action::Preview { pack: Some(pack), output } => {
                let pack = open(session, &pack)?;
                preview(session, &pack.studio, pack.looks(), output, &pack.manifest.id)
            }
            Action::Film { look, wearing, output: path } => {
                let subject = Subject { accessory: wearing, ..Subject::new(&look, Mood::Content) };
                let movements: Vec<_> = Movement::ALL.iter().map(|it| it.as_str()).collect();
                let strip = film_strip(&session.studio()?, subject, &movements)?;
                files::write_shared(&path, &encode_png(&strip)?)?;
                let words = render!("pack-filmed", path, movements = Message::and(&movements));
                session
                    .print(&json!({"path": path.to_string_lossy(), "movements": movements}), words)
            }
            Action::Bundle { pack, output } => {
                let Checked { manifest, bundle, .. } = open(session, &pack)?;
                let version =
                    manifest.version.replace(|c: char| !c.is_alphanumeric() && c != '.', "-");
                let path =
                    output.unwrap_or_else(|| format!("{}-{version}.zip", manifest.id).into());
                files::write_shared(&path, &bundle.to_zip()?)?;
                session
                    .print(&json!({"path": path.to_string_lossy()}), render!("pack-bundled", path))
            }
            Action::Remove { id, yes } => {
                session.confirm(&render!("pack-ask-remove", id), yes)?;
                session.perform(&build!(calls::RemovePack { id }))
            }
        }
    }
}

fn preview(
    session: &Session,
    studio: &Studio,
    mut looks: Vec<String>,
    output: Option<PathBuf>,
    id: &str,
) -> Outcome {
    if looks.len() > MOST_PREVIEWED {
        show::warn(render!("pack-too-many-looks", most = MOST_PREVIEWED, count = looks.len()));
        looks.truncate(MOST_PREVIEWED);
    }
    let row = |look: &String| {
        Mood::ALL.iter().map(|mood| studio.still(&Subject::new(look, *mood))).collect()
    };
    let path = output.unwrap_or_else(|| format!("{id}-preview.png").into());
    files::write_shared(
        &path,
        &encode_png(&contact_sheet(&looks.iter().map(row).collect::<Vec<_>>()))?,
    )?;
    let words =
        render!("pack-previewed", path, looks = looks.join(", "), moods = Message::and(Mood::ALL));
    session
        .print(&json!({"path": path.to_string_lossy(), "looks": looks, "moods": Mood::ALL}), words)
}

fn list(session: &Session) -> Outcome {
    let (mut values, mut rows) = (vec![], vec![]);
    for (id, pack) in installed(session) {
        let (version, note) = match &pack {
            Ok(pack) => (text::plain(&pack.manifest.version), pack.summary()),
            Err(why) => (String::new(), ink::paint(ink::BAD, why.message())),
        };
        values.push(json!({"id": id, "version": version, "trouble": pack.as_ref().err().map(Failure::message)}));
        rows.push([id, version, note]);
    }
    let words = if rows.is_empty() { render!("pack-none") } else { show::table(rows) };
    session.print(&values, words)
}
