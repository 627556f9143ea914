//! What an owner or a program can do in a turn. An action that belongs to one mechanic is defined
//! beside it, and only listed here.

pub(crate) mod bag;
mod cheat;
pub(crate) mod household;
mod pause;
pub(crate) mod performance;
mod rename;
mod reward;
mod skin;
mod talk;
pub(crate) mod taming;
pub(crate) mod wear;
mod work;

pub use crate::{
    mechanics::{
        appetite::set_autofeed,
        care::care,
        discipline::set_discipline,
        evolution::evolve,
        forks::choose,
        friends::give,
        games::{a_move, play},
        home::{place_piece, put_piece_out, remove_piece},
        household::{care_for, family::answer_the_idea, let_out, playmate::receive_a_card},
        individuals::introduce,
        making::{
            garden::{harvest, plant},
            kitchen::cook,
        },
        market::sell,
        outings::{end_outing, go_out, go_to},
        shop::buy,
        visitors::greet,
    },
    turn::attention::notice_missed,
};
pub use bag::use_item;
pub use cheat::{cheat_all, cheat_coins, cheat_give, cheat_pet, cheat_set};
pub use household::{hatch, hatch_the_only_egg, switch_pet};
pub use rename::rename;
pub use reward::reward;
pub use skin::put_on_skin;
pub use talk::{chatter, say};
pub use taming::{shoo, tame};
pub use wear::{take_off, wear};
pub use work::react;
