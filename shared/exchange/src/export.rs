//! Exporting the whole save for another machine, or its pet for CyPet.

use crate::intake::house::{DIARY, NAME, SAVE};
use pocketkin_dialogue::{Failure, Outcome, Owner};
use pocketkin_engine::{SaveFile, Version};
use pocketkin_formats::{Bundle, cypet};
use pocketkin_home::{diary::Diary, files, packs};
use pocketkin_language::render;
use pocketkin_protocol::{ClientError, ErrorCode, calls};
use std::path::{Path, PathBuf};

fn pack_up(owner: &dyn Owner, name: &str, version: &Version) -> Outcome<Vec<u8>> {
    let home = owner.home();
    let game = version.game();
    let diary = Diary::of(home, &version.id().to_string()).whole();
    let mut bundle = Bundle(
        [(SAVE.into(), game.to_bytes()?), (DIARY.into(), diary.into()), (NAME.into(), name.into())]
            .into(),
    );

    for (id, _) in
        packs::installed(home).into_iter().filter(|(id, _)| game.packs().contains(id.as_str()))
    {
        bundle.0.extend(
            Bundle::read(&home.packs().join(&id))?
                .0
                .into_iter()
                .map(|(path, bytes)| (format!("packs/{id}/{path}"), bytes)),
        );
    }

    for file in [format!("rules/{}.toml", game.rules), "items.toml".into()] {
        bundle.0.extend(
            packs::own(home).read(&file).ok().map(|bytes| (format!("own/{file}"), bytes.into())),
        );
    }
    Ok(bundle.to_zip()?)
}

/// Says what was written, and where. A folder gets a file with the save's name.
/// With `may_replace`, a file that is there is replaced unasked.
pub fn write(owner: &dyn Owner, file: &Path, may_replace: bool) -> Outcome<(String, PathBuf)> {
    let mut daemon = owner.daemon()?;
    let status = match daemon.call(&calls::Checkpoint::default()) {
        // A full disk is a good reason to export, and the save lacks only idle time.
        Err(ClientError::Refused(why)) if why.code == ErrorCode::STORAGE => {
            let status = daemon.call(&calls::GetStatus::default())?;
            if status.save.is_none() {
                return Err(why.into());
            }
            status
        }
        checkpoint => checkpoint?,
    };

    owner.warn_of_trouble(&status);
    let name = status.save.unwrap_or_default();
    let version = SaveFile::read(&files::read(&owner.home().save(&name))?, &name)?.version;
    let file = &if file.is_dir() { file.join(format!("{name}.kin")) } else { file.into() };
    let for_cypet = file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("cyp"));
    let (bytes, what) = if for_cypet {
        let pet = version
            .game()
            .pet
            .as_ref()
            .ok_or_else(|| Failure::Failed(render!("refusal-no-pet")))?;
        let (bytes, name_fits) = cypet::pet::write(pet);
        if !name_fits {
            owner.warn(&render!("export-name-changed"));
        }
        (bytes, render!("export-for-cypet", name = pet.name))
    } else {
        (pack_up(owner, &name, &version)?, render!("export-whole-save", name))
    };

    owner.confirm(
        &render!("export-replace", file),
        may_replace || file.metadata().is_ok_and(|it| it.len() == 0) || !file.exists(),
    )?;
    files::write_shared(file, &bytes)?;
    Ok((render!("export-wrote", file, what), file.clone()))
}
