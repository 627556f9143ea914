//! Requests that bring things in from elsewhere, or make ready to take them there.

use super::{Answer, Context, invalid, saves};
use crate::storage::{catalogue, diary, failed};
use pocketkin_engine::Game;
use pocketkin_home::{Home, files, staging};
use pocketkin_language::{Message, message, render, text};
use pocketkin_notation::names;
use pocketkin_protocol::{Record, Refusal, calls::*};
use std::path::Path;

const MOST_RECORDS: usize = 100;

pub fn checkpoint(cx: Context, _: Checkpoint) -> Answer<Checkpoint> {
    cx.keeper.save()?;
    cx.keeper.write(|save, now| save.share(now))?;
    Ok(cx.keeper.status())
}

pub fn adopt_save(cx: Context, call: AdoptSave) -> Answer<AdoptSave> {
    let keeper = cx.keeper;
    let staged = staging::find(&keeper.home.saves(), &call.staged).map_err(invalid)?;
    let mut game = Game::from_bytes(&files::read(&staged.join(staging::SAVE)).map_err(failed)?)
        .map_err(invalid)?;
    // It arrives as it left: the journey is not even an absence.
    game.skip_to(keeper.now);
    let name = catalogue::free_name(&keeper.home, &names::slug(&call.name).unwrap_or("pet".into()));
    let text = match &game.pet {
        Some(pet) => message!("save-moved-in", pet = pet.name, name),
        None => message!("save-moved-in-with-no-pet", name),
    };
    let kept = keeper.open_name().map(|former| message!("save-former-is-kept", former));
    let brought =
        match files::read_at_most(&staged.join(staging::DIARY), pocketkin_home::diary::LARGEST) {
            Err(why) if why.is_not_found() => vec![],
            brought => brought.map_err(failed)?,
        };
    saves::add(keeper, Some(&name), game, &diary::lines_in(&brought))?;
    Ok(keeper.confirm(Message::sentences([Some(text), kept])))
}

/// Begins the name of a file of records that belong to no save here. Each machine has its own.
const RECORDS: &str = ".records";

fn records_in(path: &Path) -> Result<Vec<Record>, Refusal> {
    let Some(bytes) = files::read_if_there(path).map_err(failed)? else { return Ok(vec![]) };
    serde_json::from_slice(&bytes).map_err(|why| failed(format!("{}: {why}", path.display())))
}

pub fn brought_records(home: &Home) -> Result<Vec<Record>, Refusal> {
    let mut records = vec![];
    for entry in std::fs::read_dir(home.saves()).into_iter().flatten().flatten() {
        if !entry.file_name().to_string_lossy().starts_with(RECORDS) {
            continue;
        }
        for record in records_in(&entry.path())? {
            if !records.contains(&record) {
                records.push(record);
            }
        }
    }
    Ok(records)
}

pub fn add_record(cx: Context, AddRecord { mut record, .. }: AddRecord) -> Answer<AddRecord> {
    for field in [&mut record.pet, &mut record.owner, &mut record.rules, &mut record.age_unit] {
        *field = text::plain(field).chars().take(60).collect();
    }
    let mut records = brought_records(&cx.keeper.home)?;
    records.retain(|known| *known != record);
    if records.len() >= MOST_RECORDS {
        return Err(invalid(render!("save-too-many-records", most = MOST_RECORDS)));
    }

    let home = &cx.keeper.home;
    let path = home.saves().join(format!("{RECORDS}-{}.json", home.writer()));
    let mut own = records_in(&path)?;
    own.retain(|known| *known != record);
    own.push(record);
    files::replace(&path, &serde_json::to_vec_pretty(&own).map_err(failed)?).map_err(failed)?;
    Ok(cx.keeper.confirm(message!("save-record-added")))
}
