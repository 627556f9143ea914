//! `skin`: lists the skins, with the Codex pets on this machine, and wears one.

use crate::{
    ask,
    failure::Outcome,
    intake::{
        codex::{Files, own_folders, stem},
        skin_sources::Source,
    },
    session::Session,
    show::{self, ink},
};
use pocketkin_formats::Bundle;
use pocketkin_home::files;
use pocketkin_language::render;
use pocketkin_notation::names;
use pocketkin_protocol::{Choice, build, calls};
use std::path::{Path, PathBuf};

struct Skin {
    choice: Choice,
    pack: String,
    /// The files to bring in before it is worn: it is not installed yet, or they have changed.
    fresh: Option<PathBuf>,
}

/// The characters that other programs have on this machine, each with the id that its pack gets.
fn nearby() -> impl Iterator<Item = (String, Files)> {
    let inside =
        |folder: PathBuf| files::names_in(&folder).into_iter().map(move |it| folder.join(it));
    let places = own_folders().into_iter().flat_map(inside).filter(|place| place.is_dir());
    let found = places.filter_map(|place| Files::at(&place).ok());
    found.filter_map(|files| Some((names::slug(&files.usual_id())?, files)))
}

/// For a skin whose source was not recorded: whether these files would make it anew.
fn would_change(session: &Session, pack: &str, files: Files) -> bool {
    let source = Source::new(&files.place, files.print());
    let Ok(character) = files.into_character(session, pack) else { return false };
    let installed = Bundle::read(&session.home.packs().join(pack));
    let is_same = installed.is_ok_and(|installed| {
        installed == *character.pack.bundle || character.pack.bundle.only_enlarges(&installed)
    });
    if is_same {
        Source::remember(&session.home, pack, source.as_ref());
    }
    !is_same
}

fn all(session: &Session) -> Outcome<Vec<Skin>> {
    let installed = |choice: Choice| {
        let pack = choice.id.split(':').next().unwrap_or_default().to_owned();
        let has_changed =
            |it: &Source| Files::at(&it.place).is_ok_and(|now| now.print() != it.print);
        let fresh = Source::of(&session.home, &pack).filter(has_changed).map(|it| it.place);
        Skin { choice, pack, fresh }
    };
    let listed = session.daemon()?.call(&calls::ListSkins::default())?;
    let mut skins: Vec<_> = listed.into_iter().map(installed).collect();
    for (pack, files) in nearby() {
        let place = files.place.clone();
        let is_recorded = Source::of(&session.home, &pack).is_some_and(|it| it.place.exists());
        match skins.iter_mut().find(|skin| skin.pack == pack) {
            Some(skin) if is_recorded || skin.fresh.is_some() => {}
            Some(skin) => skin.fresh = Some(place).filter(|_| would_change(session, &pack, files)),
            None => {
                let (id, name) = (place.display().to_string(), files.name);
                let choice = build!(Choice { id, name, description: render!("skin-ready") });
                skins.push(Skin { choice, pack, fresh: Some(place) });
            }
        }
    }
    for skin in skins.iter_mut().filter(|it| it.fresh.is_some() && it.choice.look.is_some()) {
        skin.choice.description = render!("skin-source-changed");
    }
    Ok(skins)
}

fn list(session: &Session, skins: &[Skin]) -> Outcome {
    let choices: Vec<_> = skins.iter().map(|skin| &skin.choice).collect();
    let rows = show::table(choices.iter().map(|skin| {
        [skin.name.clone(), ink::paint(ink::FAINT, &skin.id), skin.description.clone()]
    }));
    let advice = if skins.is_empty() { render!("skin-none-yet") } else { render!("skin-advice") };
    session.print(&choices, format!("{rows}\n{advice}").trim())
}

fn find<'a>(skins: &'a [Skin], wanted: &str) -> Outcome<&'a Skin> {
    let ids = || skins.iter().map(|skin| skin.choice.id.as_str());
    let short = |id: &str| {
        stem(
            id.trim_end_matches(":skin")
                .trim_start_matches("codex-")
                .trim_start_matches("shimeji-")
                .as_ref(),
        )
    };
    let stems: Vec<_> = ids().map(short).collect();
    let by_stem = || names::find("skin", wanted, ids().zip(stems.iter().map(String::as_str)));
    let by_name = names::find("skin", wanted, ids().zip(skins.iter().map(|it| &*it.choice.name)));
    let id = by_name.or_else(|why| by_stem().map_err(|_| why))?;
    Ok(&skins[ids().position(|known| known == id).unwrap_or_default()])
}

/// Files that the skin is not known to have come from may be another character of the same name.
fn may_replace(session: &Session, pack: &str, place: &Path) -> Outcome<bool> {
    if Source::of(&session.home, pack).is_some_and(|source| source.place == place) {
        return Ok(true);
    }
    let differs = render!("skin-differs", place);
    if ask::possible() {
        return ask::yes_or_no(&render!("skin-ask-replace", differs), Some(false));
    }
    show::warn(render!("skin-how-to-replace", differs));
    Ok(false)
}

pub fn run(session: &Session, wanted: Option<String>) -> Outcome {
    if wanted.as_deref() == Some("none") {
        return session.perform(&calls::Skin::default());
    }
    let skins = all(session)?;
    let Some(wanted) = wanted else { return list(session, &skins) };
    let Skin { choice, pack, fresh } = find(&skins, &wanted)?;
    let mut id = choice.id.clone();
    if let Some(place) = fresh {
        let is_installed = choice.look.is_some();
        if is_installed && !may_replace(session, pack, place)? {
            return session.perform(&build!(calls::Skin { name: Some(id) }));
        }
        match Files::at(place)?.into_character(session, pack) {
            Ok(character) => {
                character.install(session, is_installed)?;
                if is_installed {
                    ask::tell(render!("skin-brought-in-again", place));
                }
                id = format!("{pack}:skin");
            }
            Err(why) if is_installed => show::warn(render!("skin-stays", why = why.message())),
            Err(why) => return Err(why),
        }
    }
    session.perform(&build!(calls::Skin { name: Some(id) }))
}
