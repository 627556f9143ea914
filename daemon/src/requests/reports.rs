//! Requests that only look.

use super::{Answer, Context};
use crate::storage::{catalogue, diary};
use pocketkin_protocol::{Outcome, Record, calls::*};

pub fn shop(cx: Context, call: GetShop) -> Answer<GetShop> {
    cx.keeper.look(|scene| if call.all { scene.catalogue() } else { scene.items() })
}

pub fn bag(cx: Context, _: GetBag) -> Answer<GetBag> {
    cx.keeper.look(|scene| Ok(scene.items()?.into_iter().filter(|item| item.owned > 0).collect()))
}

pub fn why(cx: Context, call: Why) -> Answer<Why> {
    Ok(cx.keeper.save()?.game.why(call.stat))
}

pub fn forecast(cx: Context, _: Forecast) -> Answer<Forecast> {
    cx.keeper.save()?.game.forecast(&cx.keeper.world())
}

pub fn diary(cx: Context, call: GetDiary) -> Answer<GetDiary> {
    Ok(diary::entries(&cx.keeper.save()?.diary, &call, cx.keeper.now))
}

pub fn history(cx: Context, _: GetHistory) -> Answer<GetHistory> {
    let save = cx.keeper.save()?;
    Ok(save.history.of_the_active_pet(&save.game))
}

/// Drawn from the saves themselves, deleted ones too, so it can never disagree with them.
pub fn records(cx: Context, _: GetRecords) -> Answer<GetRecords> {
    let keeper = cx.keeper;
    let game = |name: &String| match keeper.save() {
        Ok(open) if open.name == *name => Some(open.game.clone()),
        _ => catalogue::peek(&keeper.home, name).ok(),
    };
    let games = catalogue::known(&keeper.home);
    let mut records: Vec<_> = games
        .iter()
        .filter_map(game)
        .flat_map(|game| game.records(&keeper.installed.library))
        .collect();
    records.extend(super::moving::brought_records(&keeper.home)?);
    records.sort_by(|a, b| {
        let lost = |record: &Record| record.outcome != Some(Outcome::Won);
        let by_age = if lost(a) { b.age.total_cmp(&a.age) } else { a.age.total_cmp(&b.age) };
        (&a.rules, a.cheated, lost(a)).cmp(&(&b.rules, b.cheated, lost(b))).then(by_age)
    });
    Ok(records)
}
