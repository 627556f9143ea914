//! The skins that can be worn: those installed, and the Codex pets on this machine.

use crate::intake::{
    codex::{Files, own_folders},
    skin_sources::Source,
};
use pocketkin_dialogue::{NextStep, Outcome, Owner};
use pocketkin_formats::Bundle;
use pocketkin_home::files;
use pocketkin_language::render;
use pocketkin_notation::names;
use pocketkin_protocol::{Choice, build, calls};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Skin {
    pub choice: Choice,
    pack: String,
    /// The files to bring in before it is worn: it is not installed yet, or they have changed.
    fresh: Option<PathBuf>,
}

impl Skin {
    pub fn is_fresh(&self) -> bool {
        self.fresh.is_some()
    }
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
fn would_change(owner: &dyn Owner, pack: &str, files: Files) -> bool {
    let source = Source::new(&files.place, files.print());
    let Ok(character) = files.into_character(owner, pack) else { return false };
    let installed = Bundle::read(&owner.home().packs().join(pack));
    let is_same = installed.is_ok_and(|installed| {
        installed == *character.pack.bundle || character.pack.bundle.only_enlarges(&installed)
    });
    if is_same {
        Source::remember(owner.home(), pack, source.as_ref());
    }
    !is_same
}

pub fn all(owner: &dyn Owner) -> Outcome<Vec<Skin>> {
    let installed = |choice: Choice| {
        let pack = choice.id.split(':').next().unwrap_or_default().to_owned();
        let has_changed =
            |it: &Source| Files::at(&it.place).is_ok_and(|now| now.print() != it.print);
        let fresh = Source::of(owner.home(), &pack).filter(has_changed).map(|it| it.place);
        Skin { choice, pack, fresh }
    };

    let listed = owner.daemon()?.call(&calls::ListSkins::default())?;
    let mut skins: Vec<_> = listed.into_iter().map(installed).collect();
    for (pack, files) in nearby() {
        let place = files.place.clone();
        let is_recorded = Source::of(owner.home(), &pack).is_some_and(|it| it.place.exists());
        match skins.iter_mut().find(|skin| skin.pack == pack) {
            Some(skin) if is_recorded || skin.fresh.is_some() => {}
            Some(skin) => skin.fresh = Some(place).filter(|_| would_change(owner, &pack, files)),
            None => {
                let id = place.display().to_string();
                let name = files.name;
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

/// Files that the skin is not known to have come from may be another character of the same name.
fn may_replace(owner: &dyn Owner, pack: &str, place: &Path) -> Outcome<bool> {
    if Source::of(owner.home(), pack).is_some_and(|source| source.place == place) {
        return Ok(true);
    }
    let differs = render!("skin-differs", place);
    if owner.can_answer() {
        return owner.agrees(&render!("skin-ask-replace", differs));
    }
    owner.warn(&owner.advise(differs, NextStep::ReplaceTheSkin));
    Ok(false)
}

/// Brings a skin in if need be, and gives the call that wears it.
pub fn prepare(owner: &dyn Owner, Skin { choice, pack, fresh }: &Skin) -> Outcome<calls::Skin> {
    let mut id = choice.id.clone();
    if let Some(place) = fresh {
        let is_installed = choice.look.is_some();
        if is_installed && !may_replace(owner, pack, place)? {
            return Ok(build!(calls::Skin { name: Some(id) }));
        }
        match Files::at(place)?.into_character(owner, pack) {
            Ok(character) => {
                character.install(owner, is_installed)?;
                if is_installed {
                    owner.tell(&render!("skin-brought-in-again", place));
                }
                id = format!("{pack}:skin");
            }
            Err(why) if is_installed => {
                owner.warn(&render!("skin-stays", why = owner.explain(&why)))
            }
            Err(why) => return Err(why),
        }
    }
    Ok(build!(calls::Skin { name: Some(id) }))
}
