//! What an imaginary owner does beyond care: going out, taming, spending and furnishing.

use super::owner::attempt;
use crate::{GameScene, GameTurn, Item, actions, mechanics::individuals::Taste};
use pocketkin_notation::Span;
use pocketkin_protocol::{ItemKind, build, calls::PlacePiece};

/// Kept back for lures and medicine.
const RESERVE: u64 = 45;
/// In days of visits.
const TRIES_EVERY: usize = 23;

/// Tames a creature of a new kind, and hatches it.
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
    hatch(turn, &wild.name);
}

/// The first pet stays the active one.
fn hatch(turn: &mut GameTurn, egg: &str) {
    if attempt(turn, |turn| actions::hatch(turn, egg)) {
        let first = turn.game.household.resting.len() + 1;
        attempt(turn, |turn| actions::rename(turn, &format!("#{first}"), None));
        attempt(turn, |turn| actions::switch_pet(turn, &first.to_string()));
    }
}

/// It likes the idea of an egg until there is one hatchling with parents.
fn answer_the_idea(turn: &mut GameTurn) {
    let is_wanted = turn.scene().pets().all(|pet| pet.parents().is_empty());
    attempt(turn, |turn| actions::answer_the_idea(turn, is_wanted));
    if let Some(egg) = turn.game.household.heirs.first().map(|heir| heir.egg.clone()) {
        hatch(turn, &egg);
    }
}

/// Now and then it buys a food or a toy, until it knows the pet's tastes in those.
fn try_a_taste(turn: &mut GameTurn) {
    let Some(pet) = turn.pet.as_ref().filter(|_| turn.rules.individuals.is_some()) else { return };
    let is_curious = pet.tastes.keys().filter(|taste| **taste != Taste::Place).count() < 3;
    let day = pet.raising.days_visited() as usize;
    if !is_curious || !day.is_multiple_of(TRIES_EVERY) {
        return;
    }

    let mut items: Vec<&Item> = turn.world.library.all_items().into_values().collect();
    items.retain(|it| matches!(it.kind, ItemKind::Food | ItemKind::Treat | ItemKind::Toy));
    items.retain(|it| it.price.is_some() && !it.for_species);
    if let Some(item) = items.iter().cycle().nth(day / TRIES_EVERY)
        && attempt(turn, |turn| actions::buy(turn, &item.id, 1))
    {
        attempt(turn, |turn| actions::use_item(turn, &item.id));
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
    answer_the_idea(turn);
    try_a_taste(turn);
    attempt(turn, |turn| actions::evolve(turn, None));
    sell(turn);
    spend(turn);
    if outing.is_some() {
        attempt(turn, |turn| actions::go_out(turn, outing));
    }
}
