//! `[suggestions]`: one thing to do next. On the first day they are the guide to the game.

use crate::{
    Event, GameScene, OnceId,
    mechanics::{
        Mechanic,
        coins::{self, Source::Gifts},
    },
    state::firsts::First,
    turn::Turn,
};
use pocketkin_language::{Message, message};
use pocketkin_protocol::{
    EventKind, Minigame, Status, Suggestion, SuggestionKind as Kind, Whereabouts, build,
};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Suggestions {
    /// What each of the [`FIRST_STEPS`] pays.
    #[serde(default)]
    coins: u32,
}

/// Each with the flag that is set once it has paid.
type Step = (&'static str, fn(&GameScene) -> bool);

const FIRST_STEPS: [Step; 4] = [
    ("first-seed", |scene| scene.plots().iter().any(Option::is_some)),
    ("first-dish", |scene| scene.has_had_any(First::Recipe)),
    ("first-catch", |scene| scene.has_played(Minigame::Fishing)),
    ("first-dash", |scene| scene.has_played(Minigame::Dash)),
];

type Source = fn(&GameScene) -> Option<Suggestion>;

/// The first that has anything to say is the one. What waits comes before what has never been tried,
/// and that before what could be done any day.
const SOURCES: [Source; 11] = [
    question,
    harvest,
    request,
    sowing,
    first_dish,
    first_game,
    first_outing,
    stranger,
    riddle,
    present,
    any_day,
];

fn suggest(kind: Kind, text: Message) -> Option<Suggestion> {
    Some(build!(Suggestion { kind, text: text.to_string() }))
}

fn about(id: &str, suggestion: Option<Suggestion>) -> Option<Suggestion> {
    let mut suggestion = suggestion?;
    suggestion.about = Some(id.into());
    Some(suggestion)
}

/// The pet's name, if it is there to go out or to play.
fn at_home<'a>(scene: &GameScene<'a>) -> Option<&'a str> {
    scene.pet.filter(|pet| pet.whereabouts == Whereabouts::Home).map(|pet| pet.name.as_str())
}

fn offers(scene: &GameScene, game: Minigame) -> bool {
    scene.rules.games.iter().flat_map(|games| games.names()).any(|own| own == game)
}

fn question(scene: &GameScene) -> Option<Suggestion> {
    suggest(
        Kind::Question,
        message!("next-question", title = scene.fill(&scene.waiting_fork()?.title)),
    )
}

fn harvest(scene: &GameScene) -> Option<Suggestion> {
    let (_, plant) = scene.ripe_plants().next()?;
    suggest(Kind::Garden, message!("next-harvest", crop = scene.world.library.item_name(&plant.id)))
}

fn request(scene: &GameScene) -> Option<Suggestion> {
    let mut errands = scene.game.calling.errands.iter();
    let (id, _) = errands.find(|(_, it)| scene.game.bag.count(&it.item) >= it.count)?;
    let visitor = &scene.world.library.visitor(id)?.name;
    about(id, suggest(Kind::Give, message!("next-request", visitor)))
}

fn sowing(scene: &GameScene) -> Option<Suggestion> {
    let has_a_seed = scene.bag_items().any(|item| item.grows.is_some());
    if !has_a_seed || scene.plots().iter().all(Option::is_some) {
        return None;
    }
    suggest(Kind::Garden, message!("next-sow"))
}

fn first_dish(scene: &GameScene) -> Option<Suggestion> {
    if scene.rules.making.is_none() || scene.has_had_any(First::Recipe) {
        return None;
    }
    let dish = scene.world.library.dishes().find(|it| it.known && scene.has_the_makings_of(it))?;
    suggest(
        Kind::Kitchen,
        message!("next-first-dish", dish = scene.world.library.item_name(&dish.id)),
    )
}

fn first_game(scene: &GameScene) -> Option<Suggestion> {
    let name = at_home(scene)?;
    let games = [(Minigame::Fishing, Kind::Fishing), (Minigame::Dash, Kind::Dash)];
    let (game, kind) =
        games.into_iter().find(|(game, _)| offers(scene, *game) && !scene.has_played(*game))?;
    suggest(kind, message!("next-first-{game}", name))
}

fn first_outing(scene: &GameScene) -> Option<Suggestion> {
    let name = at_home(scene)?;
    if scene.rules.places.is_none() || scene.game.progress.last_place.is_some() {
        return None;
    }
    suggest(Kind::Outing, message!("next-first-outing", name))
}

fn stranger(scene: &GameScene) -> Option<Suggestion> {
    at_home(scene)?;
    if !offers(scene, Minigame::Fishing) || scene.game.today.new_fish > 0 {
        return None;
    }
    let place = scene.open_waters().find(|place| scene.stranger_at(&place.id).is_some())?;
    about(&place.id, suggest(Kind::Fishing, message!("next-stranger", place = place.name)))
}

fn riddle(scene: &GameScene) -> Option<Suggestion> {
    scene.rules.making.as_ref()?;
    scene.world.library.dishes().find(|it| scene.has_the_makings_of(it) && !scene.knows(it))?;
    suggest(Kind::Kitchen, message!("next-riddle"))
}

fn present(scene: &GameScene) -> Option<Suggestion> {
    let library = scene.world.library;
    let dishes = scene.game.bag.ids().filter_map(|id| library.dish(id));
    let mut lovers = dishes.flat_map(|dish| &dish.visitors).filter_map(|id| library.visitor(id));
    let visitor = lovers.find(|visitor| scene.takes_a_present(visitor))?;
    about(&visitor.id, suggest(Kind::Give, message!("next-present", visitor = visitor.name)))
}

fn any_day(scene: &GameScene) -> Option<Suggestion> {
    if scene.rules.making.is_some() && scene.plots().iter().all(Option::is_none) {
        return suggest(Kind::Garden, message!("next-buy-seeds"));
    }
    let name = at_home(scene)?;
    scene.rules.outings.as_ref()?;
    suggest(Kind::Outing, message!("next-outing", name))
}

impl Mechanic for Suggestions {
    fn settle(&self, turn: &mut Turn) {
        // A step is the owner's own doing, so time alone need not look for one.
        if !turn.log.visiting || self.coins == 0 {
            return;
        }
        for (flag, is_taken) in FIRST_STEPS {
            if turn.game.progress.flags.contains(flag) || !is_taken(&turn.scene().whole()) {
                continue;
            }
            turn.game.progress.flags.insert(flag.into());

            let once = OnceId::named(flag);
            let mut event = Event::new(EventKind::Chance, message!("next-pocket-money"));
            turn.once(once.clone(), |turn| coins::earn(turn, self.coins.into(), Gifts, &mut event));
            turn.emit(Event { once: Some(once), ..event });
        }
    }

    fn show(&self, scene: &GameScene, status: &mut Status) {
        if scene.is_running() {
            status.suggestion = SOURCES.iter().find_map(|source| source(scene));
        }
    }
}
