//! `skin`: lists the skins, with the Codex pets on this machine, and wears one.

use crate::{
    failure::Outcome,
    intake::{
        Import,
        codex::{Character, stem},
    },
    session::Session,
    show::{self, ink},
};
use pocketkin_formats::{Bundle, codex::PetJson};
use pocketkin_home::files;
use pocketkin_notation::names;
use pocketkin_protocol::{Choice, build, calls};
use std::path::PathBuf;

/// The characters that other programs have on this machine, each with its folder as its id.
fn nearby() -> Vec<Choice> {
    let homes = [".codex", ".petdex"]
        .into_iter()
        .filter_map(|program| Some(dirs::home_dir()?.join(program).join("pets")));
    let folders =
        homes.flat_map(|home| files::names_in(&home).into_iter().map(move |name| home.join(name)));
    let choice = |folder: PathBuf| {
        let pet = PetJson::parse("", &files::read(&folder.join("pet.json")).ok()?).ok()?;
        Some(build!(Choice {
            id: folder.to_str()?.to_owned(),
            name: pet.name(&stem(&folder)),
            description: "ready to bring in".into()
        }))
    };
    folders.filter_map(choice).collect()
}

pub fn run(session: &Session, wanted: Option<String>) -> Outcome {
    let mut skins = session.daemon()?.call(&calls::ListSkins::default())?;
    let installed = skins.len();
    for found in nearby() {
        if skins.iter().all(|skin| skin.name != found.name) {
            skins.push(found);
        }
    }
    let Some(wanted) = wanted else {
        let rows = show::table(skins.iter().map(|skin| {
            [skin.name.clone(), ink::paint(ink::FAINT, &skin.id), skin.description.clone()]
        }));
        let advice = if skins.is_empty() {
            "There are no skins yet. Import a Codex pet's folder or ZIP."
        } else {
            "`pocketkin skin NAME` wears one, and `pocketkin skin none` takes it off."
        };
        return session.print(&skins, format!("{rows}\n{advice}").trim());
    };
    if wanted == "none" {
        return session.perform(&calls::Skin::default());
    }
    let stems: Vec<_> = skins
        .iter()
        .map(|skin| stem(skin.id.trim_end_matches(":skin").trim_start_matches("codex-").as_ref()))
        .collect();
    let by_stem = || {
        names::find(
            "skin",
            &wanted,
            skins.iter().zip(&stems).map(|(skin, stem)| (skin.id.as_str(), stem.as_str())),
        )
    };
    let found = names::find(
        "skin",
        &wanted,
        skins.iter().map(|skin| (skin.id.as_str(), skin.name.as_str())),
    );
    let mut id = found.or_else(|why| by_stem().map_err(|_| why))?.to_owned();
    if skins[installed..].iter().any(|skin| skin.id == id) {
        let character =
            Character::new(session, id.as_ref(), &Bundle::read(id.as_ref())?, &Import::default())?;
        character.pack.install(session, false)?;
        id = format!("{}:skin", character.pack.manifest.id);
    }
    session.perform(&build!(calls::Skin { name: Some(id) }))
}
