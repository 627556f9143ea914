//! Takes over an installation from a release of format 1 or 2, which kept its backups and its
//! bookkeeping in the data folder, for whichever machine had that; or from its own earlier path.

use super::{
    backups::{Aside, Backups, LATEST, PREVIOUS},
    log_any, strays,
};
use pocketkin_engine::{Provenance, SaveFile, Version};
use pocketkin_home::{FileError, Home, MACHINE, files, machine_name};
use pocketkin_language::text::fingerprint;
use std::{fs, path::Path};

/// Format 2 mirrored each save under this and a name for the machine.
const OWN_MIRROR: &str = ".own-";
/// These belong to programs that may still be running.
const IN_USE: [&str; 3] = ["socket", "trays", "windows"];

fn own_mirror(home: &Home) -> String {
    format!("{OWN_MIRROR}{:016x}", fingerprint((machine_name() + &home.tag()).as_bytes()))
}

/// With the hidden ones, and without the folders of today's machines.
fn entries_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let is_a_machines = |name: &String| {
        name.strip_prefix(MACHINE)
            .is_some_and(|id| u64::from_str_radix(id, 16).is_ok() && id.len() == 10)
    };
    names.filter(|name| !is_a_machines(name)).collect()
}

/// It may be cut short at any point, and then goes on at the next start.
pub fn take_over(home: &Home) -> Result<(), FileError> {
    let state = home.data_folder().join("state");
    let backups = home.data_folder().join("backups");
    let saves = entries_in(&backups);
    let mut bookkeeping = entries_in(&state);
    bookkeeping.retain(|name| !IN_USE.contains(&name.as_str()));

    let own = format!("{}.json", own_mirror(home));
    let all = saves.iter().flat_map(|save| entries_in(&backups.join(save)));
    let mirrors: Vec<_> = all.filter(|name| name.starts_with(OWN_MIRROR)).collect();
    // Format 1 had none. Otherwise a machine without one has been brought the folder, or has been
    // renamed. It inherits no consent, and takes nothing away.
    if !mirrors.is_empty() && !mirrors.contains(&own) {
        let copy =
            |save: &String| copy_unless_there(&backups.join(save), &home.backups().join(save));
        return if home.backups().exists() { Ok(()) } else { saves.iter().try_for_each(copy) };
    }
    if saves.is_empty() && bookkeeping.is_empty() {
        return Ok(());
    }

    for name in &bookkeeping {
        copy_unless_there(&state.join(name), &home.state(name))?;
    }
    for save in saves {
        move_backups(home, &backups.join(&save), &save, &own)?;
    }
    for lock in [".daemon.lock", ".daemon.json"] {
        let _ = fs::remove_file(home.saves().join(lock));
    }

    // Another machine has yet to take over.
    if mirrors.iter().any(|mirror| *mirror != own) {
        return Ok(());
    }
    for path in bookkeeping.iter().map(|name| state.join(name)) {
        let _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
    }
    Ok(())
}

/// Takes back the backups and the bookkeeping of an installation that has been moved, which are
/// still under the name that its old path gave this machine.
pub fn follow_a_move(home: &Home) -> Result<(), FileError> {
    home.note_the_first_run()?;
    let Some(earlier) = home.before_its_move().filter(|_| !home.backups().exists()) else {
        return Ok(());
    };
    for name in entries_in(&earlier.state("")) {
        if !IN_USE.contains(&name.as_str()) && !name.starts_with(".daemon") {
            copy_unless_there(&earlier.state(&name), &home.state(&name))?;
        }
    }
    if earlier.backups().exists() {
        files::rename(&earlier.backups(), &home.backups())?;
    }
    let _ = fs::remove_dir_all(earlier.state(""));
    Ok(())
}

fn copy_unless_there(from: &Path, to: &Path) -> Result<(), FileError> {
    if from.is_dir() {
        let mut names = entries_in(from).into_iter();
        return names.try_for_each(|name| copy_unless_there(&from.join(&name), &to.join(&name)));
    }
    if to.exists() { Ok(()) } else { files::replace(to, &files::read(from)?) }
}

fn move_backups(home: &Home, from: &Path, save: &str, own: &str) -> Result<(), FileError> {
    // A conflict copy used to be a save of its own. It is now merged, and its backups go with it.
    let original = strays::original_of(save);
    let backups = Backups::of(home, original.unwrap_or(save));
    let mut names = entries_in(from);
    names.retain(|name| !name.starts_with(OWN_MIRROR) || name == own);
    // Our mirror goes last, since it is what shows that the rest are ours to take.
    names.sort_by_key(|name| name == own);
    for name in names {
        let mut to = backups.folder.join(&name);
        if original.is_some() || to.exists() {
            to = backups
                .folder
                .join(format!("earlier-{:04x}-{name}", fingerprint(save.as_bytes()) >> 48));
        }
        files::move_file(&from.join(&name), &to)?;
    }
    let _ = fs::remove_dir(from);

    if !home.save(save).exists() && original.is_none() && ended_in_deletion(&backups) {
        backups.mark_as_deleted(true);
    }
    Ok(())
}

/// The first release left no mark.
fn ended_in_deletion(backups: &Backups) -> bool {
    let recency = |name: &str| Some(backups.read(name).ok()??.0.version.recency());
    let deleted = backups.names().into_iter().rfind(|it| it.starts_with(Aside::Deleted.word()));
    deleted.is_some_and(|name| recency(&name) >= recency(LATEST).or_else(|| recency(PREVIOUS)))
}

/// The play that format 2 kept only among the backups, because it gave way to a synced copy.
pub fn displaced_play(home: &Home, backups: &Backups) -> Vec<Version> {
    let mut names = backups.names();
    names.retain(|name| name.starts_with("diverged-") || name == LATEST);
    names.push(own_mirror(home));

    let mut versions = vec![];
    for name in names {
        match backups.read(&name) {
            Ok(Some((SaveFile { version, provenance: Provenance::Older(2), .. }, _))) => {
                versions.push(version);
            }
            other => log_any(other.map(drop)),
        }
    }
    versions
}
