//! Requests that make, open, delete and restore saves.

use super::{Answer, Context, invalid};
use crate::{
    keeper::{Keeper, SaveSlot},
    storage::{
        self, SaveError, WentBack,
        backups::{Aside, Backups},
        catalogue, failed,
    },
};
use jiff::SignedDuration;
use pocketkin_engine::{Event, Game, SaveFile};
use pocketkin_language::{Message, message, render, translated};
use pocketkin_notation::{Span, names};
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
    let backup = save.keep_copy(cx.keeper.moment()).map_err(failed)?;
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
    add(keeper, call.save.as_deref(), game, "")?;
    let hatched = happenings.remove(0).event;
    Ok(keeper.reply(hatched, happenings))
}

/// Writes a game as a new save, with the lines of its diary so far, and opens it.
pub fn add(
    keeper: &mut Keeper,
    name: Option<&str>,
    game: Game,
    diary: &str,
) -> Result<(), Refusal> {
    let name = match name {
        Some(name) => names::slug(name).ok_or_else(|| invalid(render!("save-empty-name")))?,
        None => game
            .pet
            .as_ref()
            .and_then(|pet| names::slug(&pet.name))
            .unwrap_or_else(|| catalogue::free_name(&keeper.home, "pet")),
    };
    catalogue::claim(&keeper.home, &name)?;
    let save = storage::OpenSave::create(&keeper.home, &name, game, diary, keeper.moment());
    let save = save.map_err(failed)?;
    let _ = keeper.save_now();
    keeper.switch_to(Some(save));
    Ok(())
}

pub fn list(cx: Context, _: ListSaves) -> Answer<ListSaves> {
    let home = &cx.keeper.home;
    catalogue::tidy(home, cx.keeper.open_name(), cx.keeper.moment());
    let open = cx.keeper.save().ok();
    let mut entries: Vec<_> =
        catalogue::known(home).into_iter().map(|name| catalogue::entry(home, name, open)).collect();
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
    let entry = |(name, file): (String, SaveFile)| {
        build!(Backup { name, saved_at: file.version.game().seen().as_second() })
    };
    Ok(Backups::of(&cx.keeper.home, &name).good().into_iter().map(entry).collect())
}

fn is_open(keeper: &Keeper, name: &str) -> bool {
    keeper.save().is_ok_and(|save| save.name == name)
}

pub fn open(cx: Context, call: OpenSave) -> Answer<OpenSave> {
    let keeper = cx.keeper;
    let mut name = catalogue::find(&call.name, &catalogue::openable(&keeper.home))?;
    if !is_open(keeper, &name) {
        let save = storage::OpenSave::open(&keeper.home, &name, keeper.moment())
            .map_err(|why| why.refusal())?;
        if save.is_deleted() {
            let refusal = Refusal::new(ErrorCode::NOT_FOUND, render!("save-was-deleted", name));
            return Err(refusal.with_remedy(build!(RestoreSave { name: Some(name) })));
        }
        name.clone_from(&save.name);
        let _ = keeper.save_now();
        keeper.switch_to(Some(save));
    }
    Ok(keeper.confirm(message!("save-opened", name)))
}

pub fn delete(cx: Context, call: DeleteSave) -> Answer<DeleteSave> {
    let keeper = cx.keeper;
    let name = catalogue::find(&call.name, &catalogue::openable(&keeper.home))?;
    if is_open(keeper, &name) {
        keeper.write(|save, now| save.delete(now))?;
    } else {
        delete_a_closed_save(keeper, &name).map_err(failed)?;
    }
    if keeper.open_name() == Some(&name) {
        keeper.switch_to(None);
    }
    Ok(keeper.confirm(message!("save-deleted", name)))
}

fn delete_a_closed_save(keeper: &Keeper, name: &str) -> Result<(), SaveError> {
    match storage::OpenSave::open(&keeper.home, name, keeper.moment()) {
        Ok(mut save) => save.delete(keeper.moment()),
        // No other machine can be told of a game that cannot be read.
        Err(SaveError::DamagedWithNoBackup(path, _) | SaveError::Newer(path, _)) => {
            let backups = Backups::of(&keeper.home, name);
            backups.set_aside(&path, Aside::Deleted)?;
            backups.mark_as_deleted(true);
            Ok(())
        }
        Err(why) => Err(why),
    }
}

pub fn restore(cx: Context, call: RestoreSave) -> Answer<RestoreSave> {
    let keeper = cx.keeper;
    let name = named_or_open(keeper, call.name.as_deref())?;
    let was_gone = !is_open(keeper, &name) && !keeper.home.save(&name).exists();
    let mut closed = None;
    if !is_open(keeper, &name) {
        let _ = keeper.save_now();
        closed =
            Some(storage::OpenSave::open(&keeper.home, &name, keeper.moment()).map_err(failed)?);
    }

    let now = keeper.moment();
    let save = match (&mut closed, &mut keeper.slot) {
        (Some(save), _) => save,
        (None, SaveSlot::Open(save)) => save,
        (None, _) => return Err(invalid(render!("save-name-one"))),
    };
    let went_back = match &call.backup {
        Some(backup) => save.restore(backup, now).map(Some),
        None if was_gone || save.is_deleted() => save.bring_back(now).map(|()| None),
        None => save.undo(now).map(Some),
    };
    let went_back = went_back.map_err(|why| why.refusal())?;

    if closed.is_some() {
        keeper.switch_to(closed);
    }
    let text = match went_back {
        None => message!("save-brought-back", name),
        Some(WentBack::Backup(backup)) => message!("save-restored", name, backup),
        Some(WentBack::BeforeTheLastDeed { done_at, words }) => {
            keeper.live_again();
            undone(&name, now.time.duration_since(done_at), words)
        }
    };
    Ok(keeper.confirm(text))
}

/// The deed may be an old one, or another machine's, so the owner is told which it was.
fn undone(name: &str, ago: SignedDuration, words: Option<String>) -> Message {
    let restored = match u64::try_from(ago.as_mins()) {
        Ok(minutes @ 1..) => {
            message!("save-undone-ago", name, time = Span::minutes(minutes).in_words())
        }
        _ => message!("save-undone", name),
    };
    let deed = words.map(|words| message!("word-quoted", words));
    Message::sentences([Some(restored), deed, Some(message!("save-undo-again"))])
}
