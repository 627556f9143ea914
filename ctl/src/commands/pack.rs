//! `pack`: making, previewing, bundling and removing packs.

use crate::{
    failure::{Failure, Outcome},
    scaffold::scaffold,
    session::Session,
    show::{self, ink},
};
use pocketkin_art::{
    Checks, ClipRequest, Picture, Portraits, Puppet, Scenery, Studio, Subject, contact_sheet,
    encode_png, gather, glaze, magnify, zoom,
};
use pocketkin_dialogue::Owner;
use pocketkin_exchange::intake::pack::{Checked, installed, open};
use pocketkin_home::{files, packs::PackSource};
use pocketkin_language::{Message, message, render, text};
use pocketkin_protocol::{Garment, ItemKind, Light, Mood, Season, build, calls};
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
const MOST_THINGS_PREVIEWED: usize = 400;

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
    /// Draw every mood of every stage, and every place and thing, as a PNG
    Preview {
        /// A folder, a ZIP, or the id of an installed pack [default: the built-in one]
        pack: Option<PathBuf>,
        /// [default: ID-preview.png]
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Draw a look's movements on the desktop, as a PNG or a GIF
    Film(super::film::Film),
    /// Write the files for a translator to fill in
    Translate {
        /// Such as `fr` or `pt-BR`
        language: String,
        /// A pack's or a plugin's folder; or a new one, to translate Pocketkin itself
        folder: PathBuf,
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
            Action::Translate { language, folder } => {
                super::translate::run(session, &language, &folder)
            }
            Action::New { folder } => {
                scaffold(&folder, &TEMPLATE)?;
                let shown = folder.display().to_string();
                let shown = if shown.contains(' ') { format!("\"{shown}\"") } else { shown };
                let words = render!("pack-made", folder = shown);
                session.print(&json!({"path": folder.to_string_lossy()}), words)
            }
            Action::Preview { pack: None, output } => {
                let ours =
                    pocketkin_engine::Pack::parse(None, "", &PackSource::Builtin.game_files())?;
                let looks = ours.species.values().flat_map(|it| it.looks()).cloned().collect();
                preview(session, &session.studio()?, (looks, &ours), output, "builtin")
            }
            Action::Preview { pack: Some(pack), output } => {
                let pack = open(session, &pack)?;
                preview(
                    session,
                    &pack.studio,
                    (pack.looks(), &pack.pack),
                    output,
                    &pack.manifest.id,
                )
            }
            Action::Film(film) => film.run(session),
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

/// A place in each season and light, clothing on a pet, each step of a habit, and anything else as it is.
fn thing(studio: &Studio, pack: &pocketkin_engine::Pack, picture: &str) -> Vec<Picture> {
    if pack.habits.contains_key(picture) {
        let request = ClipRequest { pose: picture, faces_right: true, gaze: [0, 0] };
        let cat = Puppet::new(studio, Subject::new("cat", Mood::Content), 2, 1.0);
        let clip = cat.and_then(|cat| cat.clip(studio, request));
        let Ok(clip) = clip else { return vec![] };
        return clip.pictures.iter().map(|it| magnify(it, clip.zoom)).collect();
    }
    if pack.places.values().any(|it| it.picture() == picture) {
        return Season::ALL
            .iter()
            .zip(Light::ALL)
            .map(|(season, light)| Scenery(studio).place(picture, *season, *light))
            .collect();
    }
    let is_clothing = |it: &&pocketkin_engine::Item| {
        it.kind == ItemKind::Clothing && it.picture.as_deref() == Some(picture)
    };
    let mut drawn = match pack.items.values().find(is_clothing) {
        Some(item) => {
            let outfit = vec![build!(Garment { picture: picture.into(), on: item.worn_on })];
            vec![Portraits(studio).still(&Subject { outfit, ..Subject::new("cat", Mood::Content) })]
        }
        None => studio.drawings(picture).into_iter().take(1).collect(),
    };
    drawn.iter_mut().for_each(glaze);
    drawn.iter().map(|it| zoom(it, 2.0)).collect()
}

fn preview(
    session: &Session,
    studio: &Studio,
    (mut looks, pack): (Vec<String>, &pocketkin_engine::Pack),
    output: Option<PathBuf>,
    id: &str,
) -> Outcome {
    if looks.len() > MOST_PREVIEWED {
        show::warn(render!("pack-too-many-looks", most = MOST_PREVIEWED, count = looks.len()));
        looks.truncate(MOST_PREVIEWED);
    }
    let row = |look: &String| {
        Mood::ALL.iter().map(|mood| Portraits(studio).still(&Subject::new(look, *mood))).collect()
    };

    let path = output.unwrap_or_else(|| format!("{id}-preview.png").into());
    let mut things = pack.pictures();
    let items = pack
        .items
        .values()
        .filter(|it| !it.is_unique())
        .map(|it| pocketkin_engine::picture_of("items", &it.id));
    things.extend(items.filter(|it| Checks(studio).sprite(it).is_ok()));
    things.extend(pack.habits.keys().cloned());
    things.truncate(MOST_THINGS_PREVIEWED);
    let moods =
        (!looks.is_empty()).then(|| contact_sheet(&looks.iter().map(row).collect::<Vec<_>>()));
    let pictures: Vec<_> =
        moods.into_iter().chain(things.iter().flat_map(|it| thing(studio, pack, it))).collect();
    let sheet = match &pictures[..] {
        [moods] if things.is_empty() => encode_png(moods)?,
        all => encode_png(&gather(all))?,
    };

    files::write_shared(&path, &sheet)?;
    let lines = [
        (!looks.is_empty() || things.is_empty()).then(|| {
            message!(
                "pack-previewed",
                path,
                looks = Message::commas(&looks),
                moods = Message::and(Mood::ALL)
            )
        }),
        (!things.is_empty()).then(|| message!("pack-previewed-things", path, count = things.len())),
    ];

    let words = lines.iter().flatten().map(Message::to_string).collect::<Vec<_>>().join("\n");
    session
        .print(&json!({"path": path.to_string_lossy(), "looks": looks, "pictures": things, "moods": Mood::ALL}), words)
}

fn list(session: &Session) -> Outcome {
    let mut values = vec![];
    let mut rows = vec![];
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
