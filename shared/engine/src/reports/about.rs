//! A pet's own page: what it is like, what it loves, and who is who to it.

use crate::{
    GameScene, Pet,
    mechanics::{household::card::streaks_in_words, individuals::Taste},
    state::inborn::Parent,
};
use pocketkin_language::{Message, message};

/// How many ways there are to tell of each streak.
const TELLINGS: u64 = 2;

fn names(pets: &[&Pet]) -> Option<Message> {
    (!pets.is_empty()).then(|| Message::and(pets.iter().map(|pet| &pet.name)))
}

impl GameScene<'_> {
    pub(super) fn names_of_the_parents(&self, pet: &Pet) -> Vec<String> {
        let name = |it: &Parent| self.pet_with(it.id).map_or(&it.name, |pet| &pet.name).clone();
        pet.parents().iter().map(name).collect()
    }

    fn tastes_of(&self, pet: &Pet) -> Vec<Message> {
        let mut known = vec![];
        let mut unknown = vec![];
        for taste in Taste::ALL {
            match pet.tastes.get(&taste) {
                Some(id) => {
                    let thing = taste.name_of(id, self.world.library);
                    known.push(message!("taste-known-{taste}", thing));
                }
                None => unknown.push(message!("taste-unknown-{taste}")),
            }
        }

        if !unknown.is_empty() {
            known.push(message!("taste-to-find-out", tastes = Message::and(unknown)));
        }
        known
    }

    fn company_of(&self, pet: &Pet) -> Vec<Message> {
        let is_its_child = |other: &&Pet| other.parents().iter().any(|it| it.id == pet.id);
        let children: Vec<&Pet> = self.pets().filter(is_its_child).collect();

        let mut lines = vec![];
        if let [name, other] = &self.names_of_the_parents(pet)[..] {
            lines.push(message!("family-takes-after", name, other));
        }
        lines.extend(names(&children).map(|pets| message!("family-children", pets)));
        lines.extend(
            names(&self.tied_to(pet, true)).map(|pets| message!("household-its-friends", pets)),
        );
        lines.extend(
            names(&self.tied_to(pet, false)).map(|pets| message!("household-its-rivals", pets)),
        );
        lines
    }

    pub(super) fn about(&self, pet: &Pet) -> Vec<Message> {
        if self.rules.individuals.is_none() {
            return vec![];
        }

        let temperament = pet.temperament();
        let streaks = streaks_in_words(temperament);
        let mut nature = vec![message!("streak-summary", name = pet.name, streaks)];
        for streak in temperament.streaks() {
            let n = pet.luck(streak).between(1, TELLINGS);
            nature.push(message!("streak-{streak}-{n}"));
        }

        let paragraphs = [nature, self.tastes_of(pet), self.company_of(pet)];
        paragraphs.into_iter().filter(|it| !it.is_empty()).map(Message::sentences).collect()
    }
}
