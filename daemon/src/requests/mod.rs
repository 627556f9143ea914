//! Routes each method to its handler.

mod access;
mod care;
mod collecting;
mod daemon;
mod moving;
mod packs;
mod plugins;
mod reports;
mod saves;

use crate::{audience::Peer, keeper::Keeper};
use access::{Access::*, CARE, MENU, READ, REWARD, SAY, admit};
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
    ($($kind:ident $call:ident for $access:expr => $handler:path,)+) => {
        /// The result, as JSON.
        pub fn route(keeper: &mut Keeper, peer: &Peer, method: &str, params: Value) -> Result<String, Refusal> {
            let context = Context { keeper, peer };
            match method {
                $($call::METHOD => {
                    admit(context.peer, method, $access)?;
                    access::check_params($access, $call::PARAMS, &params)?;
                    run(context, Kind::$kind, params, $handler)
                })+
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
    Glance Hello for Anyone => daemon::hello,
    Glance GetStatus for READ => daemon::status,
    Glance Subscribe for READ => daemon::subscribe,
    Glance NoticeMissed for Owner => daemon::notice_missed,
    Glance Logout for Owner => daemon::logout,
    Glance Stop for Owner => daemon::stop,
    Glance Boss for Owner => daemon::boss,
    Glance SetSetting for Owner => daemon::set_setting,
    Glance Reward for REWARD => care::reward,
    Glance SetMenu for MENU => plugins::set_menu,
    Glance ChooseMenu for Owner => plugins::choose,
    Glance ListPlugins for Owner => plugins::list,
    Glance AdoptPlugin for Owner => plugins::adopt,
    Glance EnablePlugin for Owner => plugins::enable,
    Glance DisablePlugin for Owner => plugins::disable,
    Glance RemovePlugin for Owner => plugins::remove,
    Glance GetPluginLogs for Owner => plugins::logs,
    Glance Say for SAY => care::say,
    Glance React for SAY => care::react,
    Glance GetHistory for READ => reports::history,
    Visit Act for CARE => care::act,
    Visit Rename for Owner => care::rename,
    Visit Pause for Owner => care::pause,
    Visit Resume for Owner => care::resume,
    Visit CheatSet for Owner => care::cheat_set,
    Visit CheatPet for Owner => care::cheat_pet,
    Visit CheatAll for Owner => care::cheat_all,
    Visit CheatCoins for Owner => care::cheat_coins,
    Visit CheatGive for Owner => care::cheat_give,
    Visit Discipline for Owner => care::discipline,
    Visit Play for CARE => care::play,
    Visit Buy for CARE => care::buy,
    Visit Use for CARE => care::use_item,
    Study GetShop for READ => reports::shop,
    Study GetBag for READ => reports::bag,
    Study Why for READ => reports::why,
    Study Forecast for READ => reports::forecast,
    Study GetDiary for READ => reports::diary,
    Study GetRecords for READ => reports::records,
    Visit Wear for CARE => collecting::wear,
    Visit AutoFeed for Owner => collecting::autofeed,
    Visit Outing for Owner => collecting::outing,
    Visit EndOuting for Owner => collecting::end_outing,
    Visit Tame for Owner => collecting::tame,
    Visit Hatch for Owner => collecting::hatch,
    Study ListPets for READ => collecting::pets,
    Visit SwitchPet for Owner => collecting::switch,
    Visit Evolve for Owner => collecting::evolve,
    Study GetAlbum for READ => collecting::album,
    Study AdoptPack for Owner => packs::adopt,
    Study RemovePack for Owner => packs::remove,
    Study ListSkins for Owner => collecting::skins,
    Visit Skin for Owner => collecting::skin,
    Study AddRecord for Owner => moving::add_record,
    Study Checkpoint for Owner => moving::checkpoint,
    Visit AdoptSave for Owner => moving::adopt_save,
    Visit Uncheat for Owner => saves::uncheat,
    Visit Again for Owner => saves::again,
    Study GetChoices for Owner => saves::choices,
    Visit NewGame for Owner => saves::new_game,
    Study ListSaves for Owner => saves::list,
    Study ListBackups for Owner => saves::backups,
    Visit OpenSave for Owner => saves::open,
    Visit DeleteSave for Owner => saves::delete,
    Visit RestoreSave for Owner => saves::restore,
}

fn run<C: Call>(
    context: Context,
    kind: Kind,
    params: Value,
    handler: fn(Context, C) -> Answer<C>,
) -> Result<String, Refusal> {
    let call = serde_json::from_value(params)
        .map_err(|why| invalid(format!("wrong params for `{}`: {why}", C::METHOD)))?;
    let Context { keeper, peer } = context;
    // A program's request never shows that the owner is here.
    prepare(
        keeper,
        if !peer.actor().is_owner() && kind == Kind::Visit { Kind::Study } else { kind },
    );
    let answer = handler(Context { keeper, peer }, call);
    serde_json::to_string(&answer?)
        .and_then(|answer| access::as_permitted(peer, answer))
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
