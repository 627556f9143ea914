//! How the whole game merges, and the parts of it that no single [rule](crate::merging::rules)
//! describes: the pets, who move between lists, and the items, which move out of the bag.

use crate::{
    Game, Pet,
    merging::{
        counts::{Counting, Counts, Direction},
        ids::PetId,
        record::Record,
        rules::{Fields, Rule},
        walk::Walk,
    },
    state::game::State,
};
use pocketkin_protocol::Whereabouts;
use std::collections::BTreeMap;

/// The path of the game's own timeline.
pub const TIMELINE: &str = "";

/// Walks two games, and gives all their pets, to be [put back](Game::put_pets). `active` is the pet
/// that is to be the active one.
pub fn pair(walk: &mut Walk, ours: &mut Game, theirs: &Game, active: Option<PetId>) -> Vec<Pet> {
    // Shopping on a machine where the pet has died of neglect does not make that death the truth.
    let is_with_the_pet = ours.state.ending.is_none()
        && ours.pet.as_ref().is_none_or(|pet| pet.whereabouts != Whereabouts::Sitter);

    let Game { rules, pet: _, state } = ours;
    walk.on_a_timeline(is_with_the_pet, |walk| {
        walk.within("rules", |walk| walk.latest(rules, &theirs.rules));
        Fields::pair(walk, state, &theirs.state);
    });

    let attended = active.filter(|_| is_with_the_pet);
    let mut pets: BTreeMap<PetId, Pet> = ours.take_pets().map(|pet| (pet.id, pet)).collect();
    for theirs in theirs.all_pets() {
        let id = theirs.id;
        let ours = pets.entry(id).or_insert_with(|| theirs.clone());
        walk.within(format_args!("pets/{id}"), |walk| {
            pair_pet(walk, ours, theirs, attended == Some(id));
        });
    }
    pets.into_values().collect()
}

fn pair_pet(walk: &mut Walk, ours: &mut Pet, theirs: &Pet, is_attended: bool) {
    if !is_attended && ours == theirs {
        return;
    }
    walk.on_a_timeline(is_attended, |walk| match ours.rebirths {
        // Two lives of one pet have nothing to merge.
        rebirths if rebirths != theirs.rebirths => walk.lived(ours, theirs),
        0 => Fields::pair(walk, ours, theirs),
        rebirths => walk.within(rebirths, |walk| Fields::pair(walk, ours, theirs)),
    });
}

/// The items that are owned, though not in the bag. They are counted with the bag, or two machines
/// that each put one lamp away would make two of it.
fn out_of_the_bag<'a>(state: &'a State, active: Option<&'a Pet>) -> Counts {
    let placed = state.home.iter().flat_map(|home| home.placed.keys());
    let pets = active.into_iter().chain(state.household.resting());
    let mut counts = Counts::default();
    for item in placed.chain(pets.filter_map(|pet| pet.wearing.as_ref())) {
        counts.add(&format!("bag/{item}"), 1);
    }
    counts
}

fn count(direction: Direction, state: &mut State, active: Option<&mut Pet>) {
    let counting = &mut Counting::new(direction);
    Fields::count(counting, state);

    for pet in active.into_iter().chain(state.household.all_mut()) {
        let id = pet.id;
        counting.within(format_args!("pets/{id}"), |counting| Fields::count(counting, pet));
    }
}

pub fn read_counts(state: &mut State, active: Option<&mut Pet>) -> Counts {
    let mut counts = out_of_the_bag(state, active.as_deref());
    count(Direction::Read(&mut counts), state, active);
    counts
}

impl Game {
    pub(crate) fn counts(&mut self) -> Counts {
        read_counts(&mut self.state, self.pet.as_mut())
    }

    pub(crate) fn set_counts(&mut self, totals: &Counts) {
        let counts = totals.clone().less(&out_of_the_bag(&self.state, self.pet.as_ref()));
        count(Direction::Write(&counts), &mut self.state, self.pet.as_mut());
    }

    /// Takes off, and out of the home, whatever another machine has sold meanwhile.
    pub(crate) fn give_up_what_is_sold(&mut self, totals: &Counts) {
        let is_owned = |item: &String| totals.of(&format!("bag/{item}")) > 0;
        if let Some(home) = &mut self.state.home {
            home.placed.retain(|item, _| is_owned(item));
        }
        for pet in self.pet.iter_mut().chain(&mut self.state.household.resting) {
            pet.outfit.retain(|_, item| is_owned(item));
            pet.wearing.take_if(|item| !is_owned(item));
        }
    }

    /// Has each pet keep its share of what time has taken, and gives what is left. A bond that
    /// hunger has worn away then yields, with the hunger, to care on another machine.
    pub(crate) fn keep_what_time_has_taken(&mut self, gains: Counts) -> Counts {
        let mut taken = Counts::default();
        for pet in self.all_pets_mut() {
            for (account, gain) in gains.under(&format!("pets/{}/", pet.id)) {
                pet.taken_by_time.add(account, gain.min(0));
                taken.add(account, gain.min(0));
            }
        }
        gains.less(&taken)
    }

    /// Only recording changes what time has taken, so it starts from what was last recorded.
    pub(crate) fn copy_what_time_has_taken(&mut self, recorded: &Self) {
        let taken: BTreeMap<_, _> =
            recorded.all_pets().map(|pet| (pet.id, &pet.taken_by_time)).collect();
        for pet in self.all_pets_mut() {
            pet.taken_by_time = taken.get(&pet.id).copied().cloned().unwrap_or_default();
        }
    }

    fn take_pets(&mut self) -> impl Iterator<Item = Pet> {
        let household = &mut self.state.household;
        let lists = [&mut household.resting, &mut household.former, &mut household.unhatched];
        self.pet.take().into_iter().chain(lists.map(std::mem::take).into_iter().flatten())
    }

    pub(crate) fn put_pets(&mut self, mut pets: Vec<Pet>, active: Option<PetId>, record: &Record) {
        pets.sort_by_key(|pet| (pet.rested, pet.id));
        for pet in pets {
            if !record.is_hatched(pet.id) {
                self.state.household.unhatched.push(pet);
            } else if pet.is_gone {
                self.state.household.former.push(pet);
            } else if Some(pet.id) == active {
                self.pet = Some(pet);
            } else {
                self.state.household.resting.push(pet);
            }
        }
    }
}
