//! Routes each method to its handler.

mod access;
mod care;
mod collecting;
mod daemon;
mod home;
mod household;
mod making;
mod moving;
mod packs;
mod plugins;
mod reports;
mod saves;
mod work;

use crate::{keeper::Keeper, subscribers::Peer};
use access::admit;
use pocketkin_language::{message, render};
use pocketkin_protocol::{ErrorCode, Refusal, calls::*};
use serde_json::Value;

/// Who is asking, and of whom.
pub struct Context<'a> {
    pub keeper: &'a mut Keeper,
    pub peer: &'a Peer,
}

type Answer<C> = Result<<C as Call>::Answer, Refusal>;

/// What is brought up to date before a method is carried out. Each takes in those before it.
#[derive(Clone, Copy, PartialEq)]
enum Update {
    /// The game. Such a method may be called all the time, and by a program, so it must be cheap.
    Time,
    Packs,
    /// The method shows that the owner is here.
    Presence,
}

macro_rules! routes {
    ($($update:ident $call:ident => $handler:path,)+) => {
        /// The result, as JSON.
        pub fn route(
            keeper: &mut Keeper,
            peer: &Peer,
            method: &str,
            params: Value,
        ) -> Result<String, Refusal> {
            let context = Context { keeper, peer };
            match method {
                $($call::METHOD => {
                    admit(context.peer, method, access::needed(method, $call::ACCESS, &params))?;
                    access::check_params($call::ACCESS, $call::PARAMS, &params)?;
                    run(context, Update::$update, params, $handler)
                })+
                _ => {
                    let known = METHODS.iter().map(|known| (*known, *known));
                    let hint = pocketkin_notation::names::find("method", method, known);
                    let why = match hint {
                        Ok(near) => render!("daemon-method-spelt", near),
                        Err(why) => why.to_string(),
                    };
                    Err(Refusal::new(ErrorCode::UNKNOWN_METHOD, why))
                }
            }
        }
    };
}

routes! {
    Time Hello => daemon::hello,
    Time GetStatus => daemon::status,
    Time Subscribe => daemon::subscribe,
    Time NoticeMissed => daemon::notice_missed,
    Time Logout => daemon::logout,
    Time Stop => daemon::stop,
    Time Boss => daemon::boss,
    Time SetSetting => daemon::set_setting,
    Time Reward => care::reward,
    Time SetMenu => plugins::set_menu,
    Time SetLine => plugins::set_line,
    Time ChooseMenu => plugins::choose,
    Time ListPlugins => plugins::list,
    Time AdoptPlugin => plugins::adopt,
    Time EnablePlugin => plugins::enable,
    Time DisablePlugin => plugins::disable,
    Time RemovePlugin => plugins::remove,
    Time GetPluginLogs => plugins::logs,
    Time Say => care::say,
    Time React => work::react,
    Time FindJob => work::find,
    Time JobSeen => work::seen,
    Time GetLastReports => work::last_reports,
    Time GetHistory => reports::history,
    Presence Act => care::act,
    Presence Rename => care::rename,
    Presence Pause => care::pause,
    Presence Resume => care::resume,
    Presence CheatSet => care::cheat_set,
    Presence CheatPet => care::cheat_pet,
    Presence CheatAll => care::cheat_all,
    Presence CheatCoins => care::cheat_coins,
    Presence CheatGive => care::cheat_give,
    Presence Discipline => care::discipline,
    Presence Play => care::play,
    Presence Buy => care::buy,
    Presence Use => care::use_item,
    Presence Sell => care::sell,
    Packs GetRoom => home::room,
    Presence PlacePiece => home::place,
    Presence RemovePiece => home::remove,
    Presence Greet => home::greet,
    Packs ListFriends => home::friends,
    Presence Give => home::give,
    Presence Choose => home::choose,
    Packs GetGarden => making::garden,
    Presence Plant => making::plant,
    Presence Harvest => making::harvest,
    Packs ListRecipes => making::recipes,
    Presence Cook => making::cook,
    Packs GetStandings => care::standings,
    Packs ListWaters => care::waters,
    Packs ListPlaces => home::places,
    Packs ListPostcards => home::postcards,
    Packs GetScrapbook => home::scrapbook,
    Packs GetShop => reports::shop,
    Packs GetBag => reports::bag,
    Packs Why => reports::why,
    Packs Forecast => reports::forecast,
    Packs GetDiary => reports::diary,
    Packs GetRecords => reports::records,
    Presence Wear => collecting::wear,
    Presence AutoFeed => collecting::autofeed,
    Presence Outing => collecting::outing,
    Presence EndOuting => collecting::end_outing,
    Presence Tame => collecting::tame,
    Presence Hatch => collecting::hatch,
    Packs ListPets => collecting::pets,
    Presence SwitchPet => collecting::switch,
    Presence Evolve => collecting::evolve,
    Packs GetAlbum => collecting::album,
    Presence Shoo => collecting::shoo,
    Presence PutPieceOut => home::put_out,
    Presence LetPetOut => household::let_out,
    Presence Introduce => household::introduce,
    Presence AnswerTheIdea => household::answer_the_idea,
    Packs ListCoats => household::coats,
    Packs GetCard => household::card,
    Presence ReceiveCard => household::receive_a_card,
    Packs AdoptPack => packs::adopt,
    Packs RemovePack => packs::remove,
    Packs ListSkins => collecting::skins,
    Presence Skin => collecting::skin,
    Packs AddRecord => moving::add_record,
    Packs Checkpoint => moving::checkpoint,
    Presence AdoptSave => moving::adopt_save,
    Presence Uncheat => saves::uncheat,
    Presence Again => saves::again,
    Packs GetChoices => saves::choices,
    Presence NewGame => saves::new_game,
    Packs ListSaves => saves::list,
    Packs ListBackups => saves::backups,
    Presence OpenSave => saves::open,
    Presence DeleteSave => saves::delete,
    Presence RestoreSave => saves::restore,
}

fn run<C: Call>(
    context: Context,
    update: Update,
    params: Value,
    handler: fn(Context, C) -> Answer<C>,
) -> Result<String, Refusal> {
    let call = serde_json::from_value(params).map_err(|why| {
        invalid(message!("daemon-wrong-params", method = C::METHOD, why = why.to_string()))
    })?;
    let Context { keeper, peer } = context;
    // A program's request never shows that the owner is here.
    prepare(
        keeper,
        if !peer.actor().is_owner() && update == Update::Presence { Update::Packs } else { update },
    );
    let answer = handler(Context { keeper, peer }, call);
    serde_json::to_string(&answer?)
        .and_then(|answer| access::as_permitted(peer, answer))
        .map_err(|why| Refusal::new(ErrorCode::INTERNAL, why))
}

fn prepare(keeper: &mut Keeper, update: Update) {
    if update != Update::Time && !keeper.installed.has_just_read_many_packs() {
        keeper.refresh_packs();
    }
    keeper.catch_up();
    if update == Update::Presence {
        keeper.work.owner_has_seen();
        if keeper.presence.note_owner(keeper.now) {
            keeper.catch_up();
        }
    }
}

fn invalid(why: impl std::fmt::Display) -> Refusal {
    Refusal::new(ErrorCode::INVALID_PARAMS, why)
}
