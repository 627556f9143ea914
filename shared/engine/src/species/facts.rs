//! The album: what each species is like, and how to come by one.

use super::Species;
use crate::{Game, Library, not_found};
use pocketkin_notation::{Span, text::list};
use pocketkin_protocol::{Fact, Refusal, SpeciesEntry, build};
use std::collections::BTreeSet;

fn percent(rate: u32) -> String {
    format!("{}%", f64::from(rate) / 100.0)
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
        let (all, eggs) = (self.all_species(), self.found_as_eggs());
        let entry = |species: &&Species| {
            let mut parents = all
                .values()
                .filter(|parent| parent.evolve.iter().any(|recipe| recipe.into == species.id));
            let hint = match (&species.taming_item, parents.next()) {
                (Some(lure), _) => {
                    format!("Lives wild, and is tamed with: {}.", self.item_name(lure))
                }
                (_, Some(parent)) if eggs.iter().all(|egg| egg.id != species.id) => {
                    format!("A loyal {} may become one.", parent.name)
                }
                _ => "Its egg turns up on outings.".to_owned(),
            };
            let owned = game.is_some_and(|game| {
                game.household.kept.contains(&species.id) || game.pet.species == species.id
            });
            build!(SpeciesEntry {
                id: species.id.clone(),
                name: species.name.clone(),
                look: species.look.clone(),
                met: owned || game.is_some_and(|game| game.household.met.contains(&species.id)),
                owned,
                description: species.description.clone(),
                hint,
                facts: self.facts(species),
            })
        };
        let mut entries: Vec<_> =
            all.values().filter(|it| only.is_none_or(|only| only.id == it.id)).map(entry).collect();
        entries.sort_by_key(|entry| (!entry.owned, !entry.met, entry.id.contains(':')));
        Ok(entries)
    }

    fn facts(&self, species: &Species) -> Vec<Fact> {
        let Species { intimacy, food_effectiveness, hunger_decrement, .. } = species;
        let every = |seconds: u32| Span::seconds(seconds.into());
        let hunger = match species.hunger_delay.min(*hunger_decrement) {
            0 => "never".to_owned(),
            _ => format!("{hunger_decrement} every {}", every(species.hunger_delay)),
        };
        let starving = match intimacy.starving_delay {
            0 => String::new(),
            delay => {
                format!("; starving costs {} every {}", intimacy.starving_decrement, every(delay))
            }
        };
        let mut facts = vec![
            (
                "Food",
                format!("{}, which fills {food_effectiveness}", self.item_name(&species.food_item)),
            ),
            ("Hunger", hunger),
            (
                "Bond",
                format!(
                    "from {}; a meal gives up to {}, one too many costs up to {}{starving}",
                    intimacy.initial, intimacy.feed_increment, intimacy.over_feed_decrement
                ),
            ),
            (
                "Outings",
                format!(
                    "speed {}; a knock-out costs {} bond",
                    species.speed, intimacy.owner_death_decrement
                ),
            ),
            (
                "Joins in",
                format!(
                    "{} to strike, {} to guard, {} to change foes",
                    percent(species.attack_rate),
                    percent(species.defend_rate),
                    percent(species.change_target_rate)
                ),
            ),
        ];
        facts.extend(species.taming_item.iter().map(|lure| {
            ("Lure", format!("{}, from {}", self.item_name(lure), percent(species.capture_rate)))
        }));
        facts.extend(
            species.accessory_item.iter().map(|item| {
                ("Wears", format!("{}, which unlocks its skills", self.item_name(item)))
            }),
        );
        let talents = [
            (species.special_performance, "a special trick"),
            (species.talk_with_emotes, "speaks in emotes"),
            (species.auto_feed, "can feed itself"),
        ];
        facts.push((
            "Talents",
            talents
                .iter()
                .filter(|(has, _)| *has)
                .map(|(_, talent)| *talent)
                .collect::<Vec<_>>()
                .join(", "),
        ));
        let mut facts: Vec<_> =
            facts.into_iter().map(|(label, text)| (label.to_owned(), text)).collect();
        facts.extend(
            species
                .perks
                .iter()
                .map(|perk| (format!("Bond {}", perk.bond), perk.lines(true).join(", "))),
        );
        facts.extend(species.evolve.iter().map(|recipe| {
            let into = self.species(&recipe.into).map_or(&recipe.into, |into| &into.name);
            let items = list(
                recipe
                    .items
                    .iter()
                    .map(|(item, count)| format!("{count} × {}", self.item_name(item))),
                "and",
            );
            let raised = if recipe.raised.is_empty() {
                String::new()
            } else {
                format!(", if {}", list(&recipe.raised, "or"))
            };
            ("Evolves".to_owned(), format!("into {into}, with {items}{raised}"))
        }));
        facts.retain(|(_, text)| !text.is_empty());
        facts.into_iter().map(|(label, text)| build!(Fact { label, text })).collect()
    }
}
