//! Turns the short names in a pack's species into full ids, and makes the items that they imply.

use crate::{
    Item, Pack,
    content::{condition::Condition, effect::Effect, picture_of},
};
use pocketkin_language::text::{capitalise, plain};
use pocketkin_protocol::ItemKind;
use std::collections::{BTreeMap, BTreeSet};

/// A name is the pack's own, unless it says otherwise: `builtin:apple`, `other-pack:thing`.
pub fn full_id(pack: Option<&str>, name: &str) -> String {
    match (pack, name.split_once(':')) {
        (_, Some(("builtin", name))) => name.to_owned(),
        (Some(pack), None) => format!("{pack}:{name}"),
        _ => name.to_owned(),
    }
}

fn usual_price(kind: ItemKind) -> u32 {
    match kind {
        ItemKind::Food => 5,
        ItemKind::Lure => 15,
        ItemKind::Accessory => 60,
        _ => 10,
    }
}

impl Pack {
    pub(crate) fn link(&mut self, pack: Option<&str>) {
        let full = |name: &str| full_id(pack, name);
        let items = &mut self.items;
        for (name, item) in
            self.species.values_mut().flat_map(|species| std::mem::take(&mut species.items))
        {
            items.entry(full(&name)).or_insert(Item { for_species: true, ..item });
        }

        for species in self.species.values_mut() {
            let mut imply = |name: &str, kind: ItemKind| {
                if !name.contains(':') {
                    let shown = capitalise(&name.replace(['_', '-'], " "));
                    let price = Some(usual_price(kind));
                    items.entry(full(name)).or_insert(Item {
                        name: shown,
                        kind,
                        price,
                        for_species: true,
                        ..Item::default()
                    });
                }
                full(name)
            };
            species.food_item = imply(&species.food_item, ItemKind::Food);
            species.taming_item =
                species.taming_item.as_ref().map(|name| imply(name, ItemKind::Lure));
            species.accessory_item =
                species.accessory_item.as_ref().map(|name| imply(name, ItemKind::Accessory));
            for recipe in &mut species.evolve {
                recipe.into = full(&recipe.into);
                recipe.items = recipe
                    .items
                    .iter()
                    .map(|(name, count)| (imply(name, ItemKind::Material), *count))
                    .collect::<BTreeMap<_, _>>();
            }
            let looks = species
                .baby_look
                .iter_mut()
                .chain(species.forms.values_mut())
                .chain([&mut species.look]);
            for look in looks {
                *look = full(look);
            }
            species.voice = species.voice.take().map(|name| {
                if self.voices.contains_key(&full(&name)) {
                    full(&name)
                } else {
                    full_id(None, &name)
                }
            });
        }

        for species in self.species.values_mut() {
            // An egg remembers its species, so two that share a name for it each get their own.
            let mut egg = full(&species.egg_item.replace(':', "-"));
            if items.get(&egg).is_some_and(|taken| taken.hatches.is_some()) {
                egg = format!("{egg}-{}", species.id.rsplit(':').next().unwrap_or_default());
            }
            let name = species.name.clone();
            let hatches = Some(species.id.clone());
            items.insert(
                egg.clone(),
                Item { name, kind: ItemKind::Egg, hatches, for_species: true, ..Item::default() },
            );
            species.egg_item = egg;
        }

        for (id, item) in &mut *items {
            (item.id, item.name, item.picture) =
                (id.clone(), plain(&item.name), item.picture.as_deref().map(full));
            item.description = plain(&item.description);
            if item.kind == ItemKind::Furniture {
                item.furnishing.get_or_insert_default();
            }
            let folder = match item.kind {
                ItemKind::Furniture => "furniture",
                ItemKind::Clothing => "clothes",
                ItemKind::Keepsake => "keepsakes",
                _ => continue,
            };
            item.picture.get_or_insert_with(|| picture_of(folder, id));
        }
        self.link_references(pack);
    }

    /// Here a bare name is the pack's own if it has such a thing, and otherwise ours.
    fn link_references(&mut self, pack: Option<&str>) {
        let full = |name: &str| full_id(pack, name);
        let own_items: BTreeSet<_> = self.items.keys().cloned().collect();
        let own_species: BTreeSet<_> = self.species.keys().cloned().collect();
        let own_places: BTreeSet<_> = self.places.keys().cloned().collect();
        let own_visitors: BTreeSet<_> = self.visitors.keys().cloned().collect();
        let resolve =
            |name: &str, is_own: bool| if is_own { full(name) } else { full_id(None, name) };
        let item = |name: &str| resolve(name, own_items.contains(&full(name)));
        let species = |name: &str| resolve(name, own_species.contains(&full(name)));
        let items = |names: &mut Vec<String>| names.iter_mut().for_each(|name| *name = item(name));
        let place = |name: &mut String| *name = resolve(name, own_places.contains(&full(name)));
        let flags = |names: &mut Vec<String>| names.iter_mut().for_each(|name| *name = full(name));
        let condition = |it: &mut Condition| {
            items(&mut it.has);
            flags(&mut it.flags);
        };

        let effect = |it: &mut Effect| {
            items(&mut it.items);
            items(&mut it.recipes);
            flags(&mut it.flags);
        };

        self.items.values_mut().filter_map(|it| it.opens.as_deref_mut()).for_each(condition);
        for place in self.places.values_mut() {
            condition(&mut place.opens);
            items(&mut place.loot);
            for name in &mut place.creatures {
                *name = species(name);
            }
            for chapter in &mut place.chapters {
                chapter.when.as_deref_mut().map(condition);
                chapter.gives.as_deref_mut().map(effect);
            }
        }

        for visitor in self.visitors.values_mut() {
            items(&mut visitor.likes);
            visitor.when.as_deref_mut().map(condition);
            let notes = visitor.calls.iter_mut().chain(&mut visitor.confidences);
            notes.filter_map(|it| it.gives.as_deref_mut()).for_each(effect);
        }

        for plant in self.plants.values_mut() {
            items(&mut plant.oddities);
            plant.found_at.iter_mut().for_each(place);
        }
        for dish in self.dishes.values_mut() {
            items(&mut dish.needs);
            dish.needs.sort();
            for name in &mut dish.pleases {
                *name = species(name);
            }
            for name in &mut dish.visitors {
                *name = resolve(name, own_visitors.contains(&full(name)));
            }
        }
        for fish in self.fish.values_mut() {
            fish.waters.iter_mut().for_each(place);
            fish.when.as_deref_mut().map(condition);
        }
        for fork in self.forks.values_mut() {
            fork.place.as_mut().map(place);
            fork.when.as_deref_mut().map(condition);
            fork.picture = fork.picture.as_deref().map(full);
            for choice in &mut fork.choices {
                items(&mut choice.takes);
                choice.gives.as_deref_mut().map(effect);
            }
        }

        for name in self.habits.values_mut().flat_map(|habit| &mut habit.species) {
            *name = species(name);
        }
        for it in self.festivals.values_mut() {
            effect(&mut it.gives);
        }
        for way in self.species.values_mut().flat_map(|it| &mut it.evolve).flat_map(|it| &mut it.or)
        {
            condition(&mut way.when);
            way.items = way.items.iter().map(|(name, count)| (item(name), *count)).collect();
        }

        for rules in self.rules.values_mut() {
            rules.species = species(&rules.species);
            for it in rules.home.iter_mut().flat_map(|it| &mut it.start_with) {
                it.item = item(&it.item);
            }
            for name in rules.chance.iter_mut().flat_map(|chance| chance.items()) {
                *name = item(name);
            }
            for name in rules.games.iter_mut().flat_map(|games| games.prizes_mut()) {
                *name = item(name);
            }
            if let Some(making) = &mut rules.making {
                items(&mut making.start_with);
            }
            if let Some(shop) = &mut rules.shop {
                shop.start_with =
                    shop.start_with.iter().map(|(name, count)| (item(name), *count)).collect();
            }
        }
    }
}
