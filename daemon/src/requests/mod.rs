//! Routes each method to its handler.

mod care;
mod collecting;
mod daemon;
mod packs;
mod reports;
mod saves;

use crate::{audience::Peer, keeper::Keeper};
use pocketkin_protocol::{ErrorCode, Refusal, calls::*};
use serde_json::Value;

/// Who is asking, and of whom.
pub struct Context<'a> {
    pub keeper: &'a mut Keeper,
    pub peer: &'a Peer,
}

type Answer<C> = Result<<C as Call>::Answer, Refusal>;

/// What a method means for the daemon, apart from its own work.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// It may be asked all the time, and by a program, so it must be cheap.
    Glance,
    /// It must see the packs as they are now.
    Study,
    /// So must this, which also shows that the owner is here.
    Visit,
}

macro_rules! routes {
    ($($kind:ident $call:ident => $handler:path,)+) => {
        /// The result, as JSON.
        pub fn route(keeper: &mut Keeper, peer: &Peer, method: &str, params: Value) -> Result<String, Refusal> {
            let context = Context { keeper, peer };
            match method {
                $($call::METHOD => run::<$call>(context, Kind::$kind, params, $handler),)+
                _ => {
                    let known = METHODS.iter().map(|known| (*known, *known));
                    let hint = pocketkin_notation::names::find("method", method, known);
                    let why = hint.map_or_else(|why| why, |near| format!("the method is spelt `{near}`"));
                    Err(Refusal::new(ErrorCode::UNKNOWN_METHOD, why))
                }
            }
        }
    };
}

routes! {
    Glance Hello => daemon::hello,
    Glance GetStatus => daemon::status,
    Glance Subscribe => daemon::subscribe,
    Glance NoticeMissed => daemon::notice_missed,
    Glance Logout => daemon::logout,
    Glance Stop => daemon::stop,
    Glance Boss => daemon::boss,
    Glance SetSetting => daemon::set_setting,
    Glance Say => care::say,
    Glance React => care::react,
    Glance GetHistory => reports::history,
    Visit Act => care::act,
    Visit Rename => care::rename,
    Visit Pause => care::pause,
    Visit Resume => care::resume,
    Visit CheatSet => care::cheat_set,
    Visit CheatAll => care::cheat_all,
    Visit CheatCoins => care::cheat_coins,
    Visit CheatGive => care::cheat_give,
    Visit Discipline => care::discipline,
    Visit Play => care::play,
    Visit Buy => care::buy,
    Visit Use => care::use_item,
    Study GetShop => reports::shop,
    Study GetBag => reports::bag,
    Study Why => reports::why,
    Study Forecast => reports::forecast,
    Study GetDiary => reports::diary,
    Study GetRecords => reports::records,
    Visit Wear => collecting::wear,
    Visit AutoFeed => collecting::autofeed,
    Visit Outing => collecting::outing,
    Visit EndOuting => collecting::end_outing,
    Visit Tame => collecting::tame,
    Visit Hatch => collecting::hatch,
    Study ListPets => collecting::pets,
    Visit SwitchPet => collecting::switch,
    Visit Evolve => collecting::evolve,
    Study GetAlbum => collecting::album,
    Study AdoptPack => packs::adopt,
    Study RemovePack => packs::remove,
    Visit Uncheat => saves::uncheat,
    Visit Again => saves::again,
    Study GetChoices => saves::choices,
    Visit NewGame => saves::new_game,
    Study ListSaves => saves::list,
    Study ListBackups => saves::backups,
    Visit OpenSave => saves::open,
    Visit DeleteSave => saves::delete,
    Visit RestoreSave => saves::restore,
}

fn run<C: Call>(
    context: Context,
    kind: Kind,
    params: Value,
    handler: fn(Context, C) -> Answer<C>,
) -> Result<String, Refusal> {
    let call = serde_json::from_value(params)
        .map_err(|why| invalid(format!("wrong params for `{}`: {why}", C::METHOD)))?;
    prepare(context.keeper, kind);
    serde_json::to_string(&handler(context, call)?)
        .map_err(|why| Refusal::new(ErrorCode::INTERNAL, why))
}

fn prepare(keeper: &mut Keeper, kind: Kind) {
    if kind != Kind::Glance {
        keeper.refresh_packs();
    }
    keeper.catch_up();
    if kind == Kind::Visit && keeper.logged_out {
        keeper.visited = Some(keeper.now);
        keeper.catch_up();
    }
}

fn invalid(why: impl std::fmt::Display) -> Refusal {
    Refusal::new(ErrorCode::INVALID_PARAMS, why)
}
