//! Turns the short names in a pack's species into full ids, and makes the items that they imply.

use crate::{Item, Pack};
use pocketkin_language::{
    render,
    text::{capitalise, plain},
};
use pocketkin_protocol::ItemKind;
use std::collections::BTreeMap;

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
                    let (shown, price) =
                        (capitalise(&name.replace(['_', '-'], " ")), Some(usual_price(kind)));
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
            looks.for_each(|look| *look = full(look));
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
            let (name, hatches) =
                (render!("species-egg", species = species.name), Some(species.id.clone()));
            items.insert(
                egg.clone(),
                Item { name, kind: ItemKind::Egg, hatches, for_species: true, ..Item::default() },
            );
            species.egg_item = egg;
        }
        for (id, item) in &mut *items {
            (item.id, item.name, item.picture) =
                (id.clone(), plain(&item.name), item.picture.as_deref().map(full));
        }
        // A rule set's bare name is the pack's own if it has such a thing, and otherwise ours.
        let resolve =
            |name: &str, is_own: bool| if is_own { full(name) } else { full_id(None, name) };
        let item = |name: &str| resolve(name, items.contains_key(&full(name)));
        for rules in self.rules.values_mut() {
            rules.species =
                resolve(&rules.species, self.species.contains_key(&full(&rules.species)));
            rules
                .chance
                .iter_mut()
                .flat_map(|chance| chance.items())
                .for_each(|name| *name = item(name));
            if let Some(shop) = &mut rules.shop {
                shop.start_with =
                    shop.start_with.iter().map(|(name, count)| (item(name), *count)).collect();
            }
        }
    }
}
