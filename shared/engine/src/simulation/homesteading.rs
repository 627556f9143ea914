//! What an imaginary owner does in the garden and the kitchen, for the visitors, and at the games of skill.

use super::owner::attempt;
use crate::{
    GameTurn, actions,
    state::{dice::Dice, firsts::First},
};
use pocketkin_protocol::{Minigame, build, calls};
use pocketkin_skill::{Contest, Dash, Fishing};

/// In days of visits: how often it solves a riddle, runs a dash, and fishes with no stranger about.
const RIDDLE_EVERY: u32 = 5;
const GAME_EVERY: u32 = 7;

fn days(turn: &GameTurn) -> u32 {
    turn.pet.as_ref().map_or(0, |pet| pet.raising.days_visited())
}

fn luck(turn: &GameTurn) -> Dice {
    turn.pet.as_ref().map_or(Dice::new(0), |pet| pet.luck(turn.game.now))
}

/// Whether it is in the bag, or has now been bought.
pub(super) fn procure(turn: &mut GameTurn, item: &str) -> bool {
    let is_sold = turn.world.library.item(item).is_some_and(|it| turn.scene().price(it).is_some());
    turn.game.bag.count(item) > 0 || (is_sold && attempt(turn, |turn| actions::buy(turn, item, 1)))
}

/// It sows what it has never grown, or else what may yet turn up an oddity, or else what it has least of.
fn garden(turn: &mut GameTurn) {
    if turn.scene().ripe_plants().next().is_some() {
        attempt(turn, |turn| actions::harvest(turn, None));
    }
    let library = turn.world.library;
    while turn.scene().plots().iter().any(Option::is_none) {
        let scene = turn.scene();
        let mut dice = luck(turn);
        let can_be_had = |seed: String| {
            scene.game.bag.count(&seed) > 0
                || library.item(&seed).is_some_and(|it| scene.price(it).is_some())
        };
        let plants = library.plants().filter(|plant| can_be_had(plant.seed()));
        let wanted = plants.min_by_key(|plant| {
            let is_growing = scene.game.batches.iter().any(|batch| batch.of == plant.id);
            (
                is_growing,
                scene.has_had(First::Harvest, &plant.id),
                plant.oddities.iter().all(|id| scene.owns(id)),
                scene.game.bag.count(&plant.id),
                dice.below(100),
            )
        });
        let Some(seed) = wanted.map(|plant| plant.seed()) else { return };
        if !procure(turn, &seed) || !attempt(turn, |turn| actions::plant(turn, &seed, None)) {
            return;
        }
    }
}

/// Cooks the first dish that suits, buying what the shop has for it.
fn cook(
    turn: &mut GameTurn,
    suits: impl Fn(&crate::GameScene, &crate::content::dish::Dish) -> bool,
) {
    let library = turn.world.library;
    let scene = turn.scene();
    let can_be_had = |id: &String| {
        scene.game.bag.count(id) > 0 || library.item(id).is_some_and(|it| scene.price(it).is_some())
    };
    let Some(dish) =
        library.dishes().find(|it| suits(&scene, it) && it.needs.iter().all(can_be_had))
    else {
        return;
    };
    if dish.needs.iter().all(|item| procure(turn, item)) {
        attempt(turn, |turn| {
            actions::cook(turn, &build!(calls::Cook { with: dish.needs.clone() }))
        });
    }
}

fn cook_for_the_visitors(turn: &mut GameTurn) {
    cook(turn, |scene, dish| {
        let is_asked_for = scene.game.calling.errands.values().any(|it| it.item == dish.id);
        let mut lovers = dish.visitors.iter().filter_map(|id| scene.world.library.visitor(id));
        let is_on_its_way = scene.game.bag.count(&dish.id) > 0
            || scene.game.batches.iter().any(|it| it.of == dish.id);
        (is_asked_for || lovers.any(|it| scene.takes_a_present(it)))
            && !is_on_its_way
            && scene.knows(dish)
    });
}

/// What they have asked for, and a dish that they love.
fn give(turn: &mut GameTurn) {
    let library = turn.world.library;
    let scene = turn.scene();
    let asked = scene
        .game
        .calling
        .errands
        .iter()
        .filter(|(_, it)| scene.game.bag.count(&it.item) >= it.count);
    let mut gifts: Vec<_> = asked.map(|(visitor, it)| (it.item.clone(), visitor.clone())).collect();
    for dish in scene.game.bag.ids().filter_map(|id| library.dish(id)) {
        let lovers = dish.visitors.iter().filter_map(|id| library.visitor(id));
        gifts.extend(
            lovers
                .filter(|it| scene.takes_a_present(it))
                .map(|it| (dish.id.clone(), it.id.clone())),
        );
    }
    for (item, visitor) in gifts {
        attempt(turn, |turn| actions::give(turn, &item, &visitor));
    }
}

/// For choice, with an answer that it has not given before.
fn answer(turn: &mut GameTurn) {
    let Some(fork) = turn.scene().waiting_fork() else { return };
    let mut dice = luck(turn);
    let mut numbers = Vec::from_iter(1..=fork.choices.len());
    numbers
        .sort_by_cached_key(|number| (turn.scene().was_answered(fork, *number), dice.below(100)));
    for number in numbers {
        if attempt(turn, |turn| actions::choose(turn, &build!(calls::Choose { number }))) {
            return;
        }
    }
}

/// It goes for a stranger before any points.
fn play(turn: &mut GameTurn, game: Minigame) {
    if !attempt(turn, |turn| actions::play(turn, &actions::a_move(game, None))) {
        return;
    }
    let Some(course) = turn.scene().course() else { return };
    let seed = course.seed.into();
    let moves = if game == Minigame::Fishing {
        Fishing::new(&course).played_well(seed, |it| {
            let strangers = it
                .landed
                .iter()
                .filter(|index| course.fish.get(**index).is_some_and(|it| !it.known));
            it.scorecard().score + 1000 * strangers.count() as u32
        })
    } else {
        Dash::new(&course).played_well(seed, |it| it.scorecard().score)
    };
    attempt(turn, |turn| actions::play(turn, &actions::a_move(game, Some(&moves.to_string()))));
}

pub fn potter(turn: &mut GameTurn, is_the_first_visit: bool) {
    answer(turn);
    give(turn);
    if turn.rules.making.is_some() {
        garden(turn);
        if is_the_first_visit && days(turn).is_multiple_of(RIDDLE_EVERY) {
            cook(turn, |scene, dish| !scene.has_had(First::Recipe, &dish.id));
        }
        cook_for_the_visitors(turn);
    }

    let scene = turn.scene();
    let is_a_day_for_games = is_the_first_visit && days(turn) % GAME_EVERY == 1;
    if is_a_day_for_games || scene.open_waters().any(|place| scene.stranger_at(&place.id).is_some())
    {
        play(turn, Minigame::Fishing);
    }
    if is_a_day_for_games {
        play(turn, Minigame::Dash);
    }
}
