//! Requests that make, open, delete and restore saves.

use super::{Answer, Context, invalid};
use crate::{
    keeper::{Keeper, SaveSlot},
    storage::{self, backups::Backups, catalogue, failed},
};
use pocketkin_engine::{Event, Game, Unreadable};
use pocketkin_home::files;
use pocketkin_language::{message, render, translated};
use pocketkin_notation::names;
use pocketkin_protocol::{Backup, ErrorCode, EventKind, Refusal, build, calls::*};

pub fn choices(cx: Context, _: GetChoices) -> Answer<GetChoices> {
    let mut choices = cx.keeper.installed.library.choices();
    let taken = catalogue::openable(&cx.keeper.home);
    choices.names.retain(|name| names::slug(name).is_none_or(|slug| !taken.contains(&slug)));
    choices.saves = taken;
    Ok(choices)
}

pub fn again(cx: Context, _: Again) -> Answer<Again> {
    let mut wish = cx.keeper.save()?.game.rematch()?;
    wish.save = Some(catalogue::free_name(
        &cx.keeper.home,
        &names::slug(&wish.name).unwrap_or("pet".into()),
    ));
    new_game(cx, wish)
}

pub fn uncheat(cx: Context, _: Uncheat) -> Answer<Uncheat> {
    let save = cx.keeper.save()?;
    if !save.game.clone().remove_mark() {
        return Ok(cx.keeper.confirm(message!("save-not-marked")));
    }
    let backup = save.keep_copy().map_err(failed)?;
    cx.keeper.amend(|game| {
        game.remove_mark();
        let text = message!("save-mark-gone", backup);
        Ok(Event::new(EventKind::Changed, text))
    })
}

pub fn new_game(cx: Context, call: NewGame) -> Answer<NewGame> {
    let keeper = cx.keeper;
    let seed = call.seed.unwrap_or_else(|| fastrand::u64(..));
    let (game, mut happenings) = Game::new(&keeper.world(), &call, seed, keeper.now)?;
    add(keeper, call.save.as_deref(), game)?;
    let hatched = happenings.remove(0).event;
    Ok(keeper.reply(hatched, happenings))
}

/// Writes a game as a new save, and opens it.
pub fn add(keeper: &mut Keeper, name: Option<&str>, game: Game) -> Result<(), Refusal> {
    let name = match name {
        Some(name) => names::slug(name).ok_or_else(|| invalid(render!("save-empty-name")))?,
        None => game
            .pet
            .as_ref()
            .and_then(|pet| names::slug(&pet.name))
            .unwrap_or_else(|| catalogue::free_name(&keeper.home, "pet")),
    };
    catalogue::claim(&keeper.home, &name)?;
    let mut save = storage::OpenSave::unwritten(&keeper.home, &name, game.clone());
    save.commit_deed(game, keeper.today()).map_err(failed)?;
    save.running = true;
    let _ = keeper.save_now();
    keeper.switch_to(Some(save));
    Ok(())
}

pub fn list(cx: Context, _: ListSaves) -> Answer<ListSaves> {
    let home = &cx.keeper.home;
    let mut entries: Vec<_> =
        catalogue::known(home).into_iter().map(|name| catalogue::entry(home, name)).collect();
    let library = &cx.keeper.installed.library;
    for entry in &mut entries {
        entry.open = Some(entry.name.as_str()) == cx.keeper.open_name();
        entry.species_name =
            entry.species.as_ref().and_then(|id| Some(translated(&library.species(id)?.name)));
        entry.rules_name =
            entry.rules.as_ref().and_then(|id| Some(translated(&library.rules(id)?.name)));
    }
    Ok(entries)
}

fn named_or_open(keeper: &Keeper, name: Option<&str>) -> Result<String, Refusal> {
    let name = name.or(keeper.open_name()).ok_or_else(|| invalid(render!("save-name-one")))?;
    catalogue::find(name, &catalogue::known(&keeper.home))
}

pub fn backups(cx: Context, call: ListBackups) -> Answer<ListBackups> {
    let name = named_or_open(cx.keeper, call.name.as_deref())?;
    let entry =
        |(name, game): (String, Game)| build!(Backup { name, saved_at: game.seen().as_second() });
    Ok(Backups::of(&cx.keeper.home, &name).good().into_iter().map(entry).collect())
}

pub fn open(cx: Context, call: OpenSave) -> Answer<OpenSave> {
    let keeper = cx.keeper;
    let name = catalogue::find(&call.name, &catalogue::openable(&keeper.home))?;
    if !keeper.save().is_ok_and(|save| save.name == name) {
        let save = storage::OpenSave::open(&keeper.home, &name, keeper.today()).map_err(failed)?;
        let _ = keeper.save_now();
        keeper.switch_to(Some(save));
    }
    Ok(keeper.confirm(message!("save-opened", name)))
}

pub fn delete(cx: Context, call: DeleteSave) -> Answer<DeleteSave> {
    let keeper = cx.keeper;
    let name = catalogue::find(&call.name, &catalogue::openable(&keeper.home))?;
    let path = keeper.home.save(&name);
    if path.symlink_metadata().is_err() {
        // Its file was lost. Opening it brings that back, to be deleted like any other.
        storage::OpenSave::open(&keeper.home, &name, keeper.today()).map_err(failed)?;
    }
    Backups::of(&keeper.home, &name).delete(&path).map_err(failed)?;
    if keeper.open_name() == Some(&name) {
        keeper.switch_to(None);
    }
    Ok(keeper.confirm(message!("save-deleted", name)))
}

pub fn restore(cx: Context, call: RestoreSave) -> Answer<RestoreSave> {
    let keeper = cx.keeper;
    let name = named_or_open(keeper, call.name.as_deref())?;
    let (path, backups) = (keeper.home.save(&name), Backups::of(&keeper.home, &name));
    let current = files::read_if_there(&path).map_err(failed)?;
    let parsed = current.as_deref().map(Game::from_bytes);
    let good = backups.good();
    let newest = good.iter().map(|(_, game)| game.generation).max().unwrap_or(0);
    let (backup, mut game) = (good.into_iter())
        .find(|(backup, game)| match (&call.backup, &parsed) {
            (Some(wanted), _) => backup == wanted,
            (None, Some(Ok(current))) => game != current,
            (None, _) => true,
        })
        .ok_or_else(|| {
            let why = render!("save-no-such-backup", name);
            Refusal::new(ErrorCode::NOT_FOUND, why)
        })?;
    match (&parsed, &current) {
        (Some(Err(newer @ Unreadable::Newer(_))), _) => {
            return Err(failed(format!("{}: {newer}", path.display())));
        }
        (_, Some(bytes)) => drop(backups.keep(bytes).map_err(failed)?),
        _ => {}
    }
    // Going back is a deed that follows all the others, or it would look like a stale copy.
    let last = backups.last_written().map(|file| file.game.deeds);
    let present = parsed.and_then(Result::ok).map(|game| game.deeds);
    if let Some(deeds) = present.or(last.clone()) {
        game.deeds = deeds;
    }
    last.inspect(|last| game.deeds.set_aside(last));
    game.deeds.record(storage::new_run());
    game.generation = newest.saturating_add(1);
    files::replace(&path, &game.to_bytes().map_err(failed)?).map_err(failed)?;
    if keeper.open_name() == Some(&name) {
        keeper.slot = SaveSlot::Empty;
    }
    let _ = keeper.save_now();
    keeper.switch_to(Some(
        storage::OpenSave::open(&keeper.home, &name, keeper.today()).map_err(failed)?,
    ));
    // So that the backups mirror what is now the save.
    let _ = keeper.save_now();
    Ok(keeper.confirm(message!("save-restored", name, backup)))
}
