//! `[household]`: the other pets live too. They grow up, gain habits and make friends, but they have
//! no needs, and all that happens to them happens during a visit. So they are never a chore.

pub mod card;
pub mod family;
pub mod playmate;
pub mod ties;

use crate::{
    Done, Event, GameScene, GameTurn, Pet, PetId, Scene, actions,
    mechanics::{Mechanic, growth::tally, individuals::habits, rules::Checker},
    refusals::not_now,
    turn::Turn,
};
use jiff::civil::Date;
use pocketkin_language::{Message, message};
use pocketkin_notation::Span;
use pocketkin_protocol::{self as protocol, Care, Cue, EventKind, Housemate, Status, build};
use serde::Deserialize;

pub const MOST_OUT: usize = 5;
/// A hatchling joins those on the desktop if there are fewer than this.
pub const COMFORTABLY_OUT: usize = 3;
/// A resting pet ages by no more than this at one visit, in case the clock is wrong.
const MOST_DAYS_AT_ONCE: u64 = 31;
/// Nothing waits for more days of visits than this, so a resting pet's are no longer noted.
const MOST_VISITS_NOTED: u32 = 366;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HouseholdRules {
    /// The least days between two new friendships or rivalries.
    tie_days: u32,
    /// The least days between two ideas for an egg. 0 for none.
    #[serde(default)]
    egg_days: u32,
}

fn days_between(earlier: Date, later: Date) -> u64 {
    (later.duration_since(earlier).as_hours() / 24).max(0).unsigned_abs()
}

/// A date that is yet to come was a wrong clock's, and holds nothing up.
fn is_recent(date: Date, today: Date, days: u32) -> bool {
    date <= today && days_between(date, today) < days.into()
}

fn let_the_others_age(turn: &mut Turn) {
    let Some(ageing) = &turn.rules.age else { return };
    let today = turn.calendar.date;
    let now = turn.game.now;
    for pet in &mut turn.game.household.resting {
        // In the game's own time, which a pause stops.
        let rested = (now - pet.active_until).periods(Span::days(1));
        let due = *pet.age_at_rest.get_or_insert(pet.age) + ageing.in_days(rested, turn.world);
        let most = pet.age + ageing.in_days(MOST_DAYS_AT_ONCE, turn.world);
        pet.age = pet.age.max(due.min(most));

        if pet.raising.days_visited() < MOST_VISITS_NOTED {
            pet.raising.note_a_visit(today);
        }
    }
}

fn let_one_grow(turn: &mut Turn) -> bool {
    let Some(growth) = &turn.rules.growth else { return false };
    let ids: Vec<PetId> = turn.game.household.resting().map(|pet| pet.id).collect();
    ids.into_iter().any(|id| growth.grow(turn, id))
}

/// Of the pets that are fit for one, that with the fewest takes up a habit.
fn let_one_take_up_a_habit(turn: &mut Turn, is_fit: impl Fn(GameScene, &Pet) -> bool) -> bool {
    let scene = turn.scene().whole();
    let mut pets: Vec<&Pet> = scene.pets().collect();
    pets.sort_by_key(|pet| pet.raising.habits().count());

    let Some(id) = pets.into_iter().find(|pet| is_fit(scene, pet)).map(|pet| pet.id) else {
        return false;
    };
    habits::take_one_up(turn, id);
    true
}

impl Mechanic for HouseholdRules {
    fn check(&self, check: &mut Checker) {
        let needs = message!("rules-needs-section", section = "individuals");
        check.require(check.rules.individuals.is_some(), "household", needs);
    }

    /// However large the household, a day brings one piece of its news.
    fn new_day(&self, turn: &mut Turn) {
        let (Some(individuals), Some(growth)) = (&turn.rules.individuals, &turn.rules.growth)
        else {
            return;
        };
        let_the_others_age(turn);

        let active = turn.pet.id;
        let is_due = |_: GameScene, pet: &Pet| pet.id != active && individuals.is_due_a_habit(pet);
        let _has_news = let_one_grow(turn)
            || let_one_take_up_a_habit(turn, is_due)
            || self.propose_an_egg(turn)
            || ties::form_one_if_due(turn, self.tie_days);

        // In a dull week, something that was to come later comes now.
        let is_unseen = |scene: GameScene, pet: &Pet| {
            individuals.has_room_for_a_habit(pet) && habits::would_be_new(scene, pet)
        };
        if growth.is_dull(turn) && !let_one_take_up_a_habit(turn, is_unseen) {
            ties::form_one_in_a_dull_week(turn);
        }
    }

    fn visited(&self, turn: &mut Turn, _: Option<Care>) {
        playmate::see_off_if_due(turn);
    }

    fn show(&self, scene: &GameScene, status: &mut Status) {
        let out = scene.pets_out();
        for pet in &mut status.resting {
            pet.out = out.iter().any(|it| it.id.to_string() == pet.id);
        }

        let others = out.into_iter().filter(|pet| !scene.is_active(pet));
        status.housemates = others.map(|pet| scene.housemate(pet)).collect();
        status.housemates.extend(scene.playmate());
        status.household = true;
        status.furniture = scene.furniture_out();
        status.egg_idea = scene.egg_idea().as_ref().map(Message::to_string);
    }

    fn show_pet(&self, scene: &Scene, pet: &mut protocol::Pet) {
        pet.indoors = scene.pet.out == Some(false);
    }
}

impl<'a> GameScene<'a> {
    pub(crate) fn is_active(&self, pet: &Pet) -> bool {
        self.pet.is_some_and(|active| active.id == pet.id)
    }

    /// The active pet first. Two machines may together have let out too many.
    pub(crate) fn pets_out(&self) -> Vec<&'a Pet> {
        if self.rules.household.is_none() {
            return Vec::from_iter(self.pet);
        }
        self.pets().filter(|pet| pet.out.unwrap_or(self.is_active(pet))).take(MOST_OUT).collect()
    }

    fn housemate(&self, pet: &Pet) -> Housemate {
        build!(Housemate {
            id: pet.id.to_string(),
            name: pet.name.clone(),
            figure: self.figure_of(pet),
            character: self.character_of(pet),
        })
    }
}

/// Lets a pet out on the desktop, or sends it indoors.
pub fn let_out(turn: &mut GameTurn, wanted: &str, is_out: bool) -> Done {
    turn.rules.household.as_ref().ok_or_else(|| turn.rules.lacks("household"))?;
    let scene = turn.scene();
    let id = scene.find_pet(wanted)?;
    let mut others = scene.pets_out();
    others.retain(|pet| pet.id != id);
    if is_out && others.len() >= MOST_OUT {
        let pets = Message::or(others.iter().map(|pet| &pet.name));
        return Err(not_now(message!("household-desktop-full", most = MOST_OUT, pets)));
    }
    let is_the_last = others.is_empty();

    let turn = &mut turn.with_pet()?;
    let pet = turn.pet_with(id).ok_or_else(crate::refusals::no_pet)?;
    pet.out = Some(is_out);

    let name = &pet.name;
    let text = match (is_out, is_the_last) {
        (true, _) => message!("household-let-out", name),
        (false, false) => message!("household-sent-in", name),
        (false, true) => message!("household-all-in", name),
    };
    let done = Event { cue: is_out.then_some(Cue::Greet), ..Event::new(EventKind::Action, text) };
    Ok(turn.about(id, "", done))
}

/// Care for a pet that is named. One that is not the active pet can only be cuddled.
pub fn care_for(turn: &mut GameTurn, wanted: &str, care: Care, item: Option<&str>) -> Done {
    let scene = turn.scene();
    let id = scene.find_pet(wanted)?;
    if scene.pet.is_some_and(|active| active.id == id) {
        return actions::care(turn, care, item);
    }
    turn.rules.household.as_ref().ok_or_else(|| turn.rules.lacks("household"))?;
    scene.in_play()?;

    let turn = &mut turn.with_pet()?;
    let pet = turn.pet_with(id).ok_or_else(crate::refusals::no_pet)?;
    if care != Care::Cuddle || item.is_some() {
        return Err(not_now(message!("household-needs-nothing", name = pet.name)));
    }
    tally(&mut pet.raising.comforts);

    let text = message!("narrator-event-cuddle", name = pet.name);
    let done =
        Event { cue: Some(Cue::Cuddle), audible: true, ..Event::new(EventKind::Action, text) };
    Ok(turn.about(id, "cuddle", done))
}
