//! The skins that can be worn: those installed, and the Codex pets on this machine.

use crate::intake::{
    codex::{Files, own_folders},
    pack::Checked,
    skin_sources::Source,
};
use pocketkin_dialogue::{NextStep, Outcome, Owner};
use pocketkin_formats::Bundle;
use pocketkin_home::{Home, files, packs};
use pocketkin_language::render;
use pocketkin_notation::names;
use pocketkin_protocol::{Choice, build, calls};
use std::path::{Path, PathBuf};

pub use pocketkin_formats::moving::{Facing, Role, Sorting};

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
    let is_same = installed.is_ok_and(|installed| installed == *character.pack.bundle);
    if is_same {
        Source::remember(owner.home(), pack, source.as_ref());
    }
    !is_same
}

/// Imports again each skin that an earlier release made less of, if its files are still as they were.
pub fn bring_up_to_date(owner: &dyn Owner) -> Outcome {
    let home = owner.home();
    let installed = files::names_in(&home.packs());
    let outdated = |pack: &String| {
        let source = Source::of(home, pack).filter(Source::is_outdated)?;
        Some((pack.clone(), Files::at(&source.place).ok().filter(|it| it.print() == source.print)?))
    };
    let mut found: Vec<_> = installed.iter().filter_map(outdated).collect();

    let is_unrecorded =
        |pack: &String| pack.starts_with("codex-") && Source::of(home, pack).is_none();
    if installed.iter().any(is_unrecorded) {
        found.extend(nearby().filter(|(pack, _)| installed.contains(pack) && is_unrecorded(pack)));
    }

    for (pack, files) in found {
        let source = Source::new(&files.place, files.print());
        let Ok(character) = files.into_character(owner, &pack) else { continue };
        let old = Bundle::read(&home.packs().join(&pack)).unwrap_or_default();
        if character.pack.bundle.plays_more_of(&old) {
            character.install(owner, true)?;
        } else if Source::of(home, &pack).is_some() {
            // Its owner has changed it, so it stays, and is not looked at again.
            Source::remember(home, &pack, source.as_ref());
        }
    }
    Ok(())
}

/// Only a skin that was made from GIFs or other pictures has one.
pub fn sorting_of(home: &Home, skin: &str) -> Option<Sorting> {
    let pack = skin.split_once(':')?.0;
    Sorting::parse(&packs::reader(home)(Some(pack), Sorting::PATH)?)
}

pub fn sort_again(owner: &dyn Owner, skin: &str, sorting: &Sorting) -> Outcome {
    let folder = owner.home().packs().join(skin.split(':').next().unwrap_or_default());
    let mut pack = Bundle::read(&folder)?;
    sorting.add_to(&mut pack);
    Checked::new(owner, &folder, pack)?.install(owner, true).map(drop)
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
