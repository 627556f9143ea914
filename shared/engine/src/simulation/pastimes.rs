//! What an imaginary owner does beyond care: going out, taming, spending and furnishing.

use super::owner::attempt;
use crate::{GameScene, GameTurn, Item, Pet, actions, mechanics::individuals::Taste};
use pocketkin_notation::Span;
use pocketkin_protocol::{Care, ItemKind, Mount, Stage, build, calls::PlacePiece};

/// Kept back for lures and medicine.
const RESERVE: u64 = 45;
const LARDER: u32 = 3;
const DOTING_CUDDLES: usize = 6;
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

/// Sells what neither the pet nor a lure is wanted for, but for a few of each thing for the kitchen.
fn sell(turn: &mut GameTurn) {
    let Some(scene) = turn.scene().with_pet() else { return };
    let is_spare = |it: &&Item| !it.is_unique() && !scene.species.supplies().any(|id| *id == it.id);
    let kept = |it: &Item| {
        let mut ways = scene.species.evolve.iter().flat_map(|recipe| &recipe.or);
        let to_evolve = ways.find_map(|way| way.items.get(&it.id)).copied().unwrap_or(0);
        to_evolve.max(if scene.rules.making.is_some() { LARDER } else { 0 })
    };
    let spare = turn.scene().bag_items().filter(is_spare).filter(|it| it.kind != ItemKind::Lure);
    let spare: Vec<_> = spare
        .map(|it| (it.id.clone(), turn.game.bag.count(&it.id).saturating_sub(kept(it))))
        .collect();
    for (item, count) in spare.into_iter().filter(|(_, count)| *count > 0) {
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
        } else if item.goes() == Some(Mount::Area) {
            furnish_anew(turn);
        } else {
            furnish(turn, &item.id);
        }
    }
}

/// In a full home, a piece that tempts a visitor takes the place of those that tempt none.
fn furnish(turn: &mut GameTurn, item: &str) {
    let call = build!(PlacePiece { item: item.into() });
    let library = turn.world.library;
    while turn.game.bag.count(item) > 0 && !attempt(turn, |turn| actions::place_piece(turn, &call))
    {
        let scene = turn.scene();
        let is_needed = |piece: &str| {
            let is_another = |it: &&String| *it != piece;
            let mut visitors =
                library.visitors().filter(|it| it.likes.iter().any(|it| it == piece));
            visitors
                .any(|it| !it.likes.iter().filter(is_another).any(|other| scene.is_placed(other)))
        };
        let takes_room = |id: &&String| {
            library.item(id).is_some_and(|it| it.price.is_some() && it.goes() == Some(Mount::Floor))
        };
        let placed = scene.game.home.iter().flat_map(|home| home.pieces()).filter(takes_room);
        let spare = placed.filter(|_| is_needed(item)).find(|id| !is_needed(id)).cloned();
        if !spare.is_some_and(|spare| attempt(turn, |turn| actions::remove_piece(turn, &spare))) {
            return;
        }
    }
}

/// Puts out what it had no room for.
fn furnish_anew(turn: &mut GameTurn) {
    let stored =
        turn.scene().bag_items().filter(|it| matches!(it.goes(), Some(Mount::Floor | Mount::Wall)));
    for item in Vec::from_iter(stored.map(|it| it.id.clone())) {
        furnish(turn, &item);
    }
}

/// The least that the purse lacks for any one thing that is left to buy, and that it cannot pay for.
pub fn shortfall(scene: &GameScene) -> Option<u64> {
    let wanted = scene.world.library.all_items().into_values().filter(|it| it.is_unique());
    let prices = wanted
        .filter(|it| !scene.owns(&it.id))
        .filter_map(|it| scene.price(it).or(scene.list_price(it)));
    prices
        .filter_map(|price| price.checked_sub(scene.game.coins.count()))
        .filter(|lacks| *lacks > 0)
        .min()
}

/// Some owners dote on a young pet, which then grows into another form.
fn dote(turn: &mut GameTurn) {
    let is_doted_on = |pet: &Pet| pet.stage == Stage::Child && pet.luck("doting").chance(1, 3);
    if turn.rules.making.is_some() && turn.pet.as_ref().is_some_and(is_doted_on) {
        for _ in 0..DOTING_CUDDLES {
            attempt(turn, |turn| actions::care(turn, Care::Cuddle, None));
        }
    }
}

pub fn enjoy(turn: &mut GameTurn, outing: Option<Span>) {
    dote(turn);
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
