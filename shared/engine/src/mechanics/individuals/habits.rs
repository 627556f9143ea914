//! The few habits that a pet takes up in its life, which suit its species and its temperament.

use super::Individuals;
use crate::{
    GameScene, Library, Pet, PetId, content::habit::Habit, mechanics::growth,
    state::novelty::Novelty, turn::Turn,
};

/// How many chances a habit has, against one for a habit that would suit anyone.
const SUITS_ITS_STREAK: u64 = 2;
const SUITS_ITS_SPECIES: u64 = 2;
/// A pet that leans no further than this may go either way.
const MIDDLING: i16 = 30;
/// The owner has installed it to see it.
const IS_FROM_A_PACK: u64 = 30;

impl Individuals {
    /// Whether it has yet to take up its last habit.
    pub fn has_room_for_a_habit(&self, pet: &Pet) -> bool {
        let most = self.habit_days.len() as u64;
        let in_a_lifetime = pet.luck("habits").between(self.fewest_habits as u64, most);
        (pet.raising.habits().count() as u64) < in_a_lifetime
    }

    pub fn is_due_a_habit(&self, pet: &Pet) -> bool {
        let day = self.habit_days.get(pet.raising.habits().count());
        day.is_some_and(|day| pet.raising.days_visited() >= *day) && self.has_room_for_a_habit(pet)
    }

    /// Friends can teach it more than it would have come to by itself, up to the most that any pet has.
    pub fn can_be_taught(&self, pet: &Pet) -> bool {
        pet.raising.habits().count() < self.habit_days.len()
    }
}

/// Whether it is for any species, or for the pet's own or an earlier form of that.
pub fn is_for_its_kind(habit: &Habit, pet: &Pet, library: &Library) -> bool {
    let is_named = |id: &String| habit.species.contains(id);
    habit.species.is_empty()
        || is_named(&pet.species)
        || library.earlier_forms(&pet.species).iter().any(|form| is_named(&form.id))
}

/// How likely a pet is to take up a habit.
fn chances(habit: &Habit, pet: &Pet, library: &Library) -> u64 {
    let temperament = pet.temperament();
    let by_streak = match habit.suits {
        Some(streak) if temperament.is(streak) => SUITS_ITS_STREAK,
        Some(streak) if temperament.towards(streak) < -MIDDLING => 0,
        _ => 1,
    };

    if habit.species.is_empty() {
        by_streak
    } else if is_for_its_kind(habit, pet, library) {
        by_streak * SUITS_ITS_SPECIES
    } else {
        0
    }
}

/// With whether the owner has yet to see it in any pet. Every machine chooses the same one.
fn next_habit(scene: GameScene, pet: &Pet) -> Option<(String, bool)> {
    let library = scene.world.library;
    let mut choices = vec![];
    for (id, habit) in library.all_habits() {
        let by_origin = if id.contains(':') { IS_FROM_A_PACK } else { 1 };
        let chances = by_origin * chances(habit, pet, library);
        if chances > 0 && pet.raising.habits().all(|own| own != id) {
            choices.push((id, chances));
        }
    }

    let mut unseen = choices.clone();
    unseen.retain(|(id, _)| scene.pets().flat_map(|it| it.raising.habits()).all(|it| it != *id));
    let is_new = !unseen.is_empty();

    let mut luck = pet.luck(format_args!("habit {}", pet.raising.habits().count()));
    let id = luck.pick_by_weight(if is_new { &unseen } else { &choices })?;
    Some((id.into(), is_new))
}

/// Whether the next habit of this pet would be something new to see.
pub fn would_be_new(scene: GameScene, pet: &Pet) -> bool {
    next_habit(scene, pet).is_some_and(|(_, is_new)| is_new)
}

pub fn take_one_up(turn: &mut Turn, id: PetId) {
    let scene = turn.scene().whole();
    let next = scene.pet_with(id).and_then(|pet| next_habit(scene, pet));
    let Some((habit, is_new)) = next else { return };

    if is_new {
        turn.discover();
    }
    growth::come_up_with(turn, id, &Novelty::Habit { id: habit });
}
