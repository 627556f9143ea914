//! The album: what each species is like, and how to come by one.

use crate::{Game, Library, Recipe, Species, refusals::not_found};
use pocketkin_language::{Message, ToMessage, message, render, translated};
use pocketkin_notation::Span;
use pocketkin_protocol::{Fact, Refusal, SpeciesEntry, build};
use std::collections::BTreeSet;

fn percent(rate: u32) -> Message {
    message!("count-percent", share = f64::from(rate) / 100.0)
}

impl Library {
    /// The species that can be neither tamed nor evolved into, and so are found as eggs.
    pub(crate) fn found_as_eggs(&self) -> Vec<&Species> {
        let all = self.all_species();
        let evolved: BTreeSet<_> = all
            .values()
            .flat_map(|species| &species.evolve)
            .map(|recipe| recipe.into.as_str())
            .collect();
        let mut open: Vec<_> = all
            .values()
            .copied()
            .filter(|it| it.taming_item.is_some() || !evolved.contains(it.id.as_str()))
            .collect();
        let mut by_evolving = BTreeSet::new();
        while let Some(species) = open.pop() {
            let next =
                species.evolve.iter().filter_map(|recipe| all.get(recipe.into.as_str()).copied());
            open.extend(next.filter(|next| by_evolving.insert(next.id.as_str())));
        }
        all.into_values()
            .filter(|it| it.taming_item.is_none() && !by_evolving.contains(it.id.as_str()))
            .collect()
    }

    pub fn album(
        &self,
        game: Option<&Game>,
        only: Option<&str>,
    ) -> Result<Vec<SpeciesEntry>, Refusal> {
        let only = only.map(|name| self.find_species(name)).transpose().map_err(not_found)?;
        let all = self.all_species();
        let eggs = self.found_as_eggs();
        let rules = game.and_then(|game| self.rules(&game.rules));
        let is_hinted = rules.and_then(|it| it.evolution.as_ref()).is_some_and(|it| it.hinted);
        let is_secret = |id: &String| {
            is_hinted && game.is_some_and(|game| !game.state.household.kept.contains(id))
        };

        let places =
            self.places().into_iter().filter(|_| rules.is_some_and(|it| it.places.is_some()));
        let places: Vec<_> = places.map(|it| (it, self.creatures_of(it))).collect();
        let entry = |species: &&Species| {
            let mut parents = all
                .values()
                .filter(|parent| parent.evolve.iter().any(|recipe| recipe.into == species.id));
            let haunts = places.iter().filter(|(_, own)| own.iter().any(|it| it.id == species.id));
            let haunts = Message::or(haunts.map(|(place, _)| &place.name));
            let secret = species.taming_item.is_none()
                && is_secret(&species.id)
                && eggs.iter().all(|egg| egg.id != species.id);
            let hint = match (&species.taming_item, parents.next()) {
                (Some(lure), _) if !haunts.is_empty() => {
                    render!("album-hint-place", haunts, lure = self.item_name(lure))
                }
                (Some(lure), _) => {
                    render!("album-hint-wild", lure = self.item_name(lure))
                }
                (_, Some(parent)) if eggs.iter().all(|egg| egg.id != species.id) => {
                    render!("album-hint-evolves", parent)
                }
                _ => render!("album-hint-egg"),
            };
            let owned = game.is_some_and(|game| {
                game.state.household.kept.contains(&species.id)
                    || game.pet.as_ref().is_some_and(|pet| pet.species == species.id)
            });
            build!(SpeciesEntry {
                id: species.id.clone(),
                name: translated(&species.name),
                secret,
                look: species.look.clone(),
                met: owned
                    || game.is_some_and(|game| game.state.household.met.contains(&species.id)),
                owned,
                description: translated(&species.description),
                hint,
                facts: self.facts(species, &is_secret),
            })
        };

        let mut entries: Vec<_> =
            all.values().filter(|it| only.is_none_or(|only| only.id == it.id)).map(entry).collect();
        entries.sort_by_key(|entry| (!entry.owned, !entry.met, entry.id.contains(':')));
        Ok(entries)
    }

    fn facts(&self, species: &Species, is_secret: &dyn Fn(&String) -> bool) -> Vec<Fact> {
        let Species { intimacy, food_effectiveness, hunger_decrement, .. } = species;
        let every = |seconds: u32| Span::seconds(seconds.into()).in_words();
        let food = message!(
            "album-food-text",
            food = self.item_name(&species.food_item),
            amount = food_effectiveness
        );
        let hunger = match species.hunger_delay.min(*hunger_decrement) {
            0 => message!("album-hunger-never"),
            _ => message!(
                "album-hunger-text",
                amount = hunger_decrement,
                time = every(species.hunger_delay)
            ),
        };
        let meals = message!(
            "album-bond-text",
            start = intimacy.initial,
            gain = intimacy.feed_increment,
            loss = intimacy.over_feed_decrement
        );
        let starving = (intimacy.starving_delay > 0).then(|| {
            message!(
                "album-starving",
                loss = intimacy.starving_decrement,
                time = every(intimacy.starving_delay)
            )
        });
        let outings = message!(
            "album-outings-text",
            speed = species.speed,
            loss = intimacy.owner_death_decrement
        );
        let [strike, guard, switch] =
            [species.attack_rate, species.defend_rate, species.change_target_rate].map(percent);
        let lure = species.taming_item.as_ref().map(|lure| {
            message!(
                "album-lure-text",
                lure = self.item_name(lure),
                chance = percent(species.capture_rate)
            )
        });
        let wears = species
            .accessory_item
            .as_ref()
            .map(|item| message!("album-wears-text", item = self.item_name(item)));
        let talents = [
            species.special_performance.then(|| message!("album-talent-trick")),
            species.talk_with_emotes.then(|| message!("album-talent-emotes")),
            species.auto_feed.then(|| message!("album-talent-autofeed")),
        ];

        let mut facts = vec![
            (message!("album-food"), food),
            (message!("album-hunger"), hunger),
            (message!("album-bond"), Message::clauses([Some(meals), starving])),
            (message!("album-outings"), outings),
            (message!("album-joins-in"), message!("album-joins-in-text", strike, guard, switch)),
            (message!("album-lure"), lure.unwrap_or_default()),
            (message!("album-wears"), wears.unwrap_or_default()),
            (message!("album-talents"), Message::commas(talents)),
        ];
        facts.extend(species.perks.iter().map(|perk| {
            (message!("album-perk", bond = perk.bond), Message::commas(perk.lines(true)))
        }));
        facts.extend(
            species
                .evolve
                .iter()
                .filter(|it| !is_secret(&it.into))
                .map(|recipe| (message!("album-evolves"), self.recipe(recipe))),
        );
        facts.retain(|(_, text)| !text.is_empty());
        facts
            .into_iter()
            .map(|(label, text)| build!(Fact { label: label.to_string(), text: text.to_string() }))
            .collect()
    }

    fn recipe(&self, Recipe { into, items, raised, .. }: &Recipe) -> Message {
        let species = self.species(into).map_or_else(|| into.to_message(), Species::to_message);
        let items =
            Message::and(items.iter().map(|(item, count)| {
                message!("count-of-item", count, item = self.item_name(item))
            }));
        if raised.is_empty() {
            message!("album-recipe", species, items)
        } else {
            message!("album-recipe-if-raised", species, items, upbringing = Message::or(raised))
        }
    }
}
