//! The few pieces of furniture that are out on the desktop too, for the pets to use there.

use crate::{Done, Event, GameScene, GameTurn, Item, refusals::not_now, reports::room::piece};
use pocketkin_language::{Message, message};
use pocketkin_protocol::{EventKind, Mount, Piece};

const MOST_OUT: usize = 4;

fn can_go_out(item: &Item) -> bool {
    item.furnishing.as_ref().is_some_and(|it| it.goes == Mount::Floor && it.pastime.is_some())
}

impl<'a> GameScene<'a> {
    /// One that has been sold is no longer there.
    pub(crate) fn pieces_out(&self) -> Vec<&'a Item> {
        let ids = self.game.home.iter().flat_map(|home| &home.out).filter(|id| self.owns(id));
        let items = ids.filter_map(|id| self.world.library.item(id));
        items.filter(|item| can_go_out(item)).take(MOST_OUT).collect()
    }

    pub(crate) fn furniture_out(&self) -> Vec<Piece> {
        self.pieces_out().into_iter().map(|item| piece(item, None, true)).collect()
    }
}

pub fn put_piece_out(turn: &mut GameTurn, wanted: &str, is_out: bool) -> Done {
    turn.rules.household.as_ref().ok_or_else(|| turn.rules.lacks("household"))?;
    let scene = turn.scene();
    let placed = scene.find_placed(scene.furnishings()?, wanted).map(String::from);
    let id = match placed {
        Err(why) if turn.world.library.find_item(turn.rules, wanted).is_err() => return Err(why),
        placed => placed.or_else(|_| scene.find_in_bag(wanted))?,
    };
    let library = turn.world.library;
    let item = library.item_name(&id);

    let mut others = scene.pieces_out();
    others.retain(|other| other.id != id);
    if is_out && !library.item(&id).is_some_and(can_go_out) {
        return Err(not_now(message!("home-no-use-outside", item)));
    }
    if is_out && others.len() >= MOST_OUT {
        let pieces = Message::or(others.iter().copied());
        return Err(not_now(message!("home-desktop-full", most = MOST_OUT, pieces)));
    }

    let out = &mut turn.game.home.get_or_insert_default().out;
    let text = if is_out {
        out.insert(id);
        message!("home-put-out", item)
    } else {
        out.remove(&id);
        message!("home-taken-in", item)
    };
    Ok(Event::new(EventKind::Action, text))
}
