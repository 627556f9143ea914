//! What an imaginary owner does beyond care: going out, taming, spending and furnishing.

use super::owner::attempt;
use crate::{GameScene, GameTurn, Item, actions};
use pocketkin_notation::Span;
use pocketkin_protocol::{ItemKind, build, calls::PlacePiece};

/// Kept back for lures and medicine.
const RESERVE: u64 = 45;

/// Tames a creature of a new kind, and hatches it. The first pet stays the active one.
fn tame(turn: &mut GameTurn) {
    let is_new = |it: &pocketkin_protocol::Wild| !turn.game.household.kept.contains(&it.species);
    let Some(wild) = turn.scene().wild().filter(is_new) else { return };
    while turn.game.wild.is_some() {
        let has_a_lure = turn.game.bag.count(&wild.lure) > 0
            || attempt(turn, |turn| actions::buy(turn, &wild.lure, 1));
        if !has_a_lure || !attempt(turn, actions::tame) {
            return;
        }
    }
    if attempt(turn, |turn| actions::hatch(turn, &wild.name)) {
        let first = turn.game.household.resting.len() + 1;
        attempt(turn, |turn| actions::switch_pet(turn, &first.to_string()));
    }
}

/// Sells what neither the pet nor a lure is wanted for.
fn sell(turn: &mut GameTurn) {
    let Some(scene) = turn.scene().with_pet() else { return };
    let is_spare = |it: &&Item| !it.is_unique() && !scene.species.supplies().any(|id| *id == it.id);
    let spare = turn.scene().bag_items().filter(is_spare).filter(|it| it.kind != ItemKind::Lure);
    let spare: Vec<_> = spare.map(|it| (it.id.clone(), turn.game.bag.count(&it.id))).collect();
    for (item, count) in spare {
        attempt(turn, |turn| actions::sell(turn, &item, count));
    }
}

/// Buys the cheapest thing that it has not got, for as long as the purse allows.
fn spend(turn: &mut GameTurn) {
    loop {
        let scene = turn.scene();
        let wanted = turn.world.library.all_items().into_values().filter(|it| it.is_unique());
        let cheapest = wanted.filter_map(|it| Some((scene.price(it)?, it))).min_by_key(|it| it.0);
        let Some((_, item)) =
            cheapest.filter(|(price, _)| price + RESERVE <= turn.game.coins.count())
        else {
            return;
        };
        if !attempt(turn, |turn| actions::buy(turn, &item.id, 1)) {
            return;
        }
        if item.kind == ItemKind::Clothing {
            attempt(turn, |turn| actions::wear(turn, Some(&item.id)));
        } else {
            furnish(turn, &item.id);
        }
    }
}

/// In a full room, something that tempts no visitor makes way.
fn furnish(turn: &mut GameTurn, item: &str) {
    let call = build!(PlacePiece { item: item.into() });
    if turn.game.bag.count(item) == 0 || attempt(turn, |turn| actions::place_piece(turn, &call)) {
        return;
    }
    let is_liked = |id: &String| turn.world.library.visitors().any(|it| it.likes.contains(id));
    let mut pieces = turn.scene().pieces_in(crate::mechanics::home::ROOM).map(|it| it.0);
    let spare = pieces.find(|it| it.price.is_some() && !is_liked(&it.id)).map(|it| it.id.clone());
    drop(pieces);
    if spare.is_some_and(|spare| attempt(turn, |turn| actions::remove_piece(turn, &spare))) {
        attempt(turn, |turn| actions::place_piece(turn, &call));
    }
}

/// Whether something is left to buy that the purse cannot pay for.
pub fn has_something_to_save_for(scene: &GameScene) -> bool {
    let is_too_dear =
        |it: &Item| scene.list_price(it).is_some_and(|price| price > scene.game.coins.count());
    scene
        .world
        .library
        .all_items()
        .into_values()
        .any(|it| it.is_unique() && is_too_dear(it) && !scene.owns(&it.id))
}

pub fn enjoy(turn: &mut GameTurn, outing: Option<Span>) {
    tame(turn);
    attempt(turn, |turn| actions::evolve(turn, None));
    sell(turn);
    spend(turn);
    if outing.is_some() {
        attempt(turn, |turn| actions::go_out(turn, outing));
    }
}
