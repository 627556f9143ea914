//! The owner's pets, as clients list them.

use crate::{Game, GameScene, Item, Pet, actions::wear::USUAL_PICTURE};
use pocketkin_language::translated;
use pocketkin_protocol::{Figure, Habit, PetEntry, RestingPet, Stage, Stat, build};

impl Game {
    /// Numbered as `pets` lists them.
    pub(crate) fn resting_pets(&self) -> Vec<RestingPet> {
        let first = if self.pet.is_none() || self.state.has_lost_its_pet() { 1 } else { 2 };
        let entry = |(number, pet): (usize, &Pet)| {
            build!(RestingPet {
                id: pet.id.to_string(),
                number,
                name: pet.name.clone(),
                species: pet.species.clone()
            })
        };
        (first..).zip(self.state.household.resting()).map(entry).collect()
    }
}

impl<'a> GameScene<'a> {
    pub(crate) fn pet_is_gone(&self) -> bool {
        self.pet.is_none() || self.game.has_lost_its_pet()
    }

    /// Whether the game can go on after losing its pet.
    pub(crate) fn has_a_successor(&self) -> bool {
        self.pet_is_gone()
            && (!self.game.household.resting.is_empty() || self.eggs().next().is_some())
    }

    pub(crate) fn eggs(self) -> impl Iterator<Item = &'a Item> {
        self.bag_items().filter(|item| item.hatches.is_some())
    }

    /// The active pet first, unless it is gone.
    pub(crate) fn numbered_pets(self) -> impl Iterator<Item = (usize, &'a Pet)> {
        (1..).zip(
            self.pet
                .filter(|_| !self.pet_is_gone())
                .into_iter()
                .chain(self.game.household.resting()),
        )
    }

    /// Under rules with no growth, a pet is grown from the start.
    pub(crate) fn stage_of(&self, pet: &Pet) -> Stage {
        if self.rules.growth.is_some() { pet.stage } else { Stage::Adult }
    }

    /// How a pet looks, with its skin and all that it wears.
    pub(crate) fn figure_of(&self, pet: &Pet) -> Figure {
        let library = self.world.library;
        let stage = self.stage_of(pet);
        let skin = pet.skin.as_deref().filter(|skin| library.has_skin(skin));
        let own = library
            .species(&pet.species)
            .map_or("egg", |it| it.look(stage, pet.raising.upbringing()));
        let accessory = pet.wearing.as_ref().and_then(|id| library.item(id));
        build!(Figure {
            look: skin.unwrap_or(own).to_owned(),
            coat: pet.own_coat().filter(|_| skin.is_none()).cloned(),
            stage,
            rare: pet.rare,
            accessory: accessory.map(|it| it.picture.clone().unwrap_or(USUAL_PICTURE.into())),
            outfit: self.outfit_of(pet),
        })
    }

    pub fn pet_entries(&self) -> Vec<PetEntry> {
        let out = self.pets_out();
        let entry = |(number, pet): (usize, &Pet)| {
            let species = self.world.library.species(&pet.species);
            let stage = self.stage_of(pet);
            let coat = pet.coat(self.world.library).unwrap_or_default();
            let is_shown = self.rules.individuals.is_some() || pet.own_coat().is_some();
            let named = self.world.library.named_coat(&coat).filter(|_| is_shown);
            let character = self.character_of(pet);
            let mut novelties = vec![];
            let mut habits = vec![];
            for novelty in &pet.raising.novelties {
                let Some(text) = novelty.sentence(self.world.library, &pet.name) else { continue };
                if let Some(id) = novelty.habit() {
                    habits.push(build!(Habit {
                        animation: id.into(),
                        text: text.to_string(),
                        index: novelties.len()
                    }));
                }
                novelties.push(text.to_string());
            }

            build!(PetEntry {
                id: pet.id.to_string(),
                number,
                name: pet.name.clone(),
                species: pet.species.clone(),
                species_name: species
                    .map_or_else(|| pet.species.clone(), |it| translated(&it.name)),
                look: species
                    .map_or("egg", |species| species.look(stage, pet.raising.upbringing()))
                    .to_owned(),
                level: pet.level,
                bond: pet.stat(Stat::Bond).as_f64(),
                next_level: self.rules.levels.as_ref().map(|it| it.cost_after(pet.level)),
                stats: self.rules.stats.iter().map(|(it, _)| (it, pet.stat(it).as_f64())).collect(),
                active: number == 1 && !self.pet_is_gone(),
                novelties,
                figure: self.figure_of(pet),
                coat_name: named.map(|it| it.name_on(pet.rare).to_string()).unwrap_or_default(),
                coat,
                temperament: character.temperament,
                friends: character.friends,
                rivals: character.rivals,
                parents: pet.parents().iter().map(|it| it.id.to_string()).collect(),
                parent_names: self.names_of_the_parents(pet),
                out: out.iter().any(|it| it.id == pet.id),
                egg: self.egg_of(pet).map(|heir| heir.egg.clone()),
                about: self.about(pet).iter().map(ToString::to_string).collect(),
                habits,
            })
        };
        self.numbered_pets().map(entry).collect()
    }
}
