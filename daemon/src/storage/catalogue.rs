//! All the saves, open or not, and deleted ones that can still be restored.

use super::{SaveError, backups::Backups, diary, failed};
use pocketkin_engine::Game;
use pocketkin_home::{Home, files};
use pocketkin_language::render;
use pocketkin_notation::names;
use pocketkin_protocol::{ErrorCode, Refusal, SaveEntry, build};

pub fn present(home: &Home) -> Vec<String> {
    let files = files::names_in(&home.saves());
    files.iter().filter_map(|file| file.strip_suffix(".json")).map(str::to_owned).collect()
}

/// The present saves, then the deleted ones.
pub fn known(home: &Home) -> Vec<String> {
    let mut names = present(home);
    let deleted =
        files::names_in(&home.backups()).into_iter().filter(|name| !home.save(name).exists());
    names.extend(deleted);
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
    let backups = Backups::of(home, name);
    !home.save(name).exists() && (backups.end_in_deletion() || backups.good().is_empty())
}

pub fn last_written(home: &Home) -> Option<String> {
    let written = |name: &String| {
        let save = home.save(name).metadata();
        save.or_else(|_| Backups::of(home, name).folder.metadata()).and_then(|m| m.modified()).ok()
    };
    openable(home).into_iter().max_by_key(written)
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
        return Err(Refusal::new(ErrorCode::EXISTS, why));
    }
    let old = Backups::of(home, name).folder;
    if old.exists() {
        let aside = free_name(home, &format!("{name}-old"));
        diary::history(home, name).paths().iter().for_each(|path| drop(std::fs::remove_file(path)));
        files::rename(&old, &home.backups().join(&aside)).map_err(failed)?;
        for (from, to) in
            diary::book(home, name).paths().iter().zip(diary::book(home, &aside).paths())
        {
            let _ = std::fs::rename(from, to);
        }
    }
    Ok(())
}

/// A save's game, or a deleted one's last, without opening it.
pub fn peek(home: &Home, name: &str) -> Result<Game, SaveError> {
    if !home.save(name).exists() {
        return Backups::of(home, name).newest()?.ok_or(SaveError::NoBackup);
    }
    Ok(Game::from_bytes(&files::read(&home.save(name))?)?)
}

pub fn entry(home: &Home, name: String) -> SaveEntry {
    let deleted = is_deleted(home, &name);
    match peek(home, &name) {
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
