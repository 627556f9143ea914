//! Requests that bring things in from elsewhere, or make ready to take them there.

use super::{Answer, Context, invalid, saves};
use crate::storage::{catalogue, failed};
use pocketkin_engine::Game;
use pocketkin_home::{Home, files, staging};
use pocketkin_language::{Message, message, render, text};
use pocketkin_notation::names;
use pocketkin_protocol::{Record, Refusal, calls::*};

const MOST_RECORDS: usize = 100;

pub fn checkpoint(cx: Context, _: Checkpoint) -> Answer<Checkpoint> {
    cx.keeper.save()?;
    cx.keeper.save_now()?;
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
    // The diary goes first, because writing the save is the commit.
    let (brought, diary) = (staged.join(staging::DIARY), keeper.home.diary(&name));
    if brought.exists() {
        files::rename(&brought, &diary).map_err(failed)?;
    }
    saves::add(keeper, Some(&name), game).inspect_err(|_| drop(std::fs::rename(diary, brought)))?;
    Ok(keeper.confirm(Message::sentences([Some(text), kept])))
}

/// The records that belong to no save here.
pub fn brought_records(home: &Home) -> Result<Vec<Record>, Refusal> {
    let path = home.saves().join(".records.json");
    let bytes = files::read_if_there(&path).map_err(failed)?;
    bytes.map_or(Ok(vec![]), |bytes| {
        serde_json::from_slice(&bytes).map_err(|why| failed(format!("{}: {why}", path.display())))
    })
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
    records.push(record);
    files::replace(
        &cx.keeper.home.saves().join(".records.json"),
        &serde_json::to_vec_pretty(&records).map_err(failed)?,
    )
    .map_err(failed)?;
    Ok(cx.keeper.confirm(message!("save-record-added")))
}
