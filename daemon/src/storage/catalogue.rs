//! All the saves, open or not, and deleted ones that can still be restored.

use super::{Now, OpenSave, SaveError, backups::Backups, failed, open_save, strays};
use pocketkin_engine::Game;
use pocketkin_home::{Home, files};
use pocketkin_language::render;
use pocketkin_notation::names;
use pocketkin_protocol::{ErrorCode, Refusal, SaveEntry, build};

fn stems(home: &Home) -> Vec<String> {
    let files = files::names_in(&home.saves());
    files.iter().filter_map(|file| file.strip_suffix(".json")).map(str::to_owned).collect()
}

/// A conflict copy is part of the save that it is a copy of.
pub fn save_of(stem: &str) -> String {
    strays::original_of(stem).unwrap_or(stem).to_owned()
}

pub fn present(home: &Home) -> Vec<String> {
    let mut names: Vec<String> = stems(home).iter().map(|stem| save_of(stem)).collect();
    names.sort();
    names.dedup();
    names
}

/// The present saves, then those that are only among the backups.
pub fn known(home: &Home) -> Vec<String> {
    let mut names = present(home);
    let mut gone = files::names_in(&home.backups());
    gone.retain(|name| names.binary_search(name).is_err());
    names.extend(gone);
    names
}

pub fn find(wanted: &str, among: &[String]) -> Result<String, Refusal> {
    let found =
        names::find("save", wanted, among.iter().map(|name| (name.as_str(), name.as_str())));
    found.map(str::to_owned).map_err(|why| Refusal::new(ErrorCode::NOT_FOUND, why))
}

/// The saves that can be opened: the present ones, and those whose file has been lost, not deleted.
pub fn openable(home: &Home) -> Vec<String> {
    known(home).into_iter().filter(|name| !is_deleted(home, name)).collect()
}

fn is_deleted(home: &Home, name: &str) -> bool {
    if home.save(name).exists() {
        return false;
    }
    Backups::of(home, name).is_marked_as_deleted()
        || match open_save::peek(home, name) {
            Ok(version) => version.is_deleted(),
            Err(why) => matches!(why, SaveError::MissingWithNoBackup(_)),
        }
}

/// Those that a sync tool has brought: never opened here, or played elsewhere since their deletion.
pub fn newcomers(home: &Home) -> Vec<String> {
    let mut names = present(home);
    names.retain(|name| {
        let backups = Backups::of(home, name);
        !backups.folder.exists() || backups.is_marked_as_deleted()
    });
    names
}

pub fn last_written(home: &Home, among: Vec<String>) -> Option<String> {
    let written = |name: &String| {
        let save = home.save(name).metadata();
        save.or_else(|_| Backups::of(home, name).folder.metadata()).and_then(|m| m.modified()).ok()
    };
    among.into_iter().max_by_key(written)
}

/// Settles what a sync tool has done to the saves that are not open. Opening one does that.
pub fn tidy(home: &Home, open: Option<&str>, now: Now) {
    let stems = stems(home);
    for name in present(home) {
        let has_copies = stems.iter().any(|stem| strays::original_of(stem) == Some(&name));
        if Some(name.as_str()) != open && (has_copies || open_save::is_unsettled(home, &name)) {
            super::log_any(OpenSave::open(home, &name, now).map(drop));
        }
    }
}

/// `name`, or else `name-2` and so on: the first that no save has had.
pub fn free_name(home: &Home, name: &str) -> String {
    let known = known(home);
    let numbered = (2..).map(|n| format!("{name}-{n}"));
    [name.to_owned()]
        .into_iter()
        .chain(numbered)
        .find(|name| !known.contains(name))
        .unwrap_or_default()
}

/// Makes way for a new save. A deleted one of that name is renamed, so that its backups can never
/// stand in for the new pet.
pub fn claim(home: &Home, name: &str) -> Result<(), Refusal> {
    if home.save(name).symlink_metadata().is_ok() || !is_deleted(home, name) {
        let free = free_name(home, name);
        let why = render!("save-exists", name, free);
        let open =
            pocketkin_protocol::build!(pocketkin_protocol::calls::OpenSave { name: name.into() });
        return Err(Refusal::new(ErrorCode::EXISTS, why).with_remedy(open));
    }
    make_way(home, name).map_err(failed)
}

pub fn make_way(home: &Home, name: &str) -> Result<(), SaveError> {
    let old = Backups::of(home, name).folder;
    if !old.exists() {
        return Ok(());
    }
    let aside = free_name(home, &format!("{name}-old"));
    files::rename(&old, &home.backups().join(&aside))?;

    // A game that was deleted in format 2 has its diary under its name.
    let strays = strays::Strays::of(home, name);
    for path in strays.diaries.iter().chain(&strays.histories) {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        files::rename(path, &path.with_file_name(file.replacen(name, &aside, 1)))?;
    }
    Ok(())
}

/// A save's game, or a deleted one's last, without opening it.
pub fn peek(home: &Home, name: &str) -> Result<Game, SaveError> {
    Ok(open_save::as_last_seen(home, &open_save::peek(home, name)?))
}

pub fn entry(home: &Home, name: String, open: Option<&OpenSave>) -> SaveEntry {
    let deleted = is_deleted(home, &name);
    let game = match open {
        Some(open) if open.name == name => Ok(open.game.clone()),
        _ => peek(home, &name),
    };
    match game {
        Err(why) => build!(SaveEntry { name, deleted, trouble: Some(why.to_string()) }),
        Ok(game) => build!(SaveEntry {
            name,
            deleted,
            saved_at: Some(game.seen().as_second()),
            outcome: game.outcome(),
            pet: game.pet.as_ref().map(|pet| pet.name.clone()),
            species: game.pet.map(|pet| pet.species),
            rules: Some(game.rules),
        }),
    }
}
