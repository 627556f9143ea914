//! One entry of the database, as a species.

use super::{
    fields::Fields,
    perks::{self, Tiers},
};
use pocketkin_engine::{Intimacy, LONGEST_NAME, Species};
use pocketkin_language::{render, text};
use pocketkin_notation::Fault;
use std::collections::BTreeMap;

const LONGEST_DELAY: u32 = 2_147_483;

/// A recipe's egg, its items, and the warning to give if no entry has that egg.
type Way = (String, BTreeMap<String, u32>, Fault);

#[derive(Clone, Default)]
pub struct Record {
    pub species: Species,
    pub recipes: Vec<Way>,
    /// Whether it has `Inherit: true`.
    pub inherits: bool,
    pet_script: Tiers,
    equip_script: Tiers,
}

fn set<T>(field: &mut T, value: Option<T>) {
    if let Some(value) = value {
        *field = value;
    }
}

/// Before April 2020 an omitted number meant 0, and three fields did not exist.
fn old_defaults() -> Species {
    let intimacy = Intimacy {
        initial: 0,
        feed_increment: 0,
        over_feed_decrement: 0,
        owner_death_decrement: 0,
        starving_delay: 0,
        starving_decrement: 5,
    };
    Species {
        food_effectiveness: 0,
        hunger_delay: 0,
        capture_rate: 0,
        speed: 0,
        attack_rate: 0,
        defend_rate: 0,
        change_target_rate: 0,
        intimacy,
        ..Species::default()
    }
}

impl Record {
    pub fn read(mut fields: Fields, earlier: impl Fn(i64) -> Option<Self>) -> Option<Self> {
        let Some(id) = fields.number("Id", 0..=i32::MAX as u32) else {
            fields.warn("", render!("hercules-no-id"));
            return None;
        };
        let old_form = fields.text("SpriteName").is_some();
        let inherits = fields.flag("Inherit") == Some(true);
        let parent = earlier(id.into()).filter(|_| inherits);
        if inherits && parent.is_none() {
            fields.warn("", render!("hercules-nothing-to-inherit", id));
        }

        let fresh = parent.is_none();
        let mut record = parent.unwrap_or_else(|| Self {
            species: if old_form { old_defaults() } else { Species::default() },
            ..Self::default()
        });

        record.inherits = inherits;
        let species = &mut record.species;
        (species.id, species.look, species.source_id) =
            (id.to_string(), id.to_string(), Some(id.into()));
        set(&mut species.name, read_name(&mut fields));
        set(&mut species.egg_item, fields.item("EggItem").flatten());
        if let Some((key, _)) = [("Name", &species.name), ("EggItem", &species.egg_item)]
            .iter()
            .find(|(_, value)| value.is_empty())
        {
            fields.warn("", render!("hercules-lacks-a-key", id, key));
            return None;
        }

        read_plain_fields(species, &mut fields);
        read_intimacy(
            species,
            &mut fields,
            fresh.then_some(if old_form { LONGEST_DELAY } else { 20 }),
        );

        set(&mut record.pet_script, perks::read(&mut fields, "PetScript", 0));
        set(
            &mut record.equip_script,
            perks::read(&mut fields, "EquipScript", if old_form { 900 } else { 0 }),
        );

        set(&mut record.recipes, read_recipes(&mut fields));
        fields.finish();
        Some(record)
    }

    pub fn finished(&self) -> Species {
        Species {
            perks: perks::merge(&self.pet_script, &self.equip_script),
            ..self.species.clone()
        }
    }
}

fn read_name(fields: &mut Fields) -> Option<String> {
    let (place, name) = fields.text("Name")?;
    let name = text::plain(name).trim().to_owned();
    if name.chars().count() > LONGEST_NAME {
        fields
            .warnings
            .push(fields.sources.fault(place, render!("hercules-name-cut", most = LONGEST_NAME)));
    }
    Some(name.chars().take(LONGEST_NAME).collect())
}

fn read_plain_fields(species: &mut Species, fields: &mut Fields) {
    set(&mut species.taming_item, fields.item("TamingItem"));
    set(&mut species.food_item, fields.item("FoodItem").flatten());
    set(&mut species.accessory_item, fields.item("AccessoryItem"));
    set(&mut species.food_effectiveness, fields.number("FoodEffectiveness", 1..=100));
    set(&mut species.hunger_decrement, fields.number("HungerDecrement", 0..=99));
    if species.hunger_decrement == 0 && fields.has("HungerDelay") {
        fields.warn("HungerDelay", render!("hercules-hunger-delay-unused"));
    }

    set(&mut species.hunger_delay, fields.number("HungerDelay", 0..=LONGEST_DELAY));
    set(&mut species.hunger_delay, (species.hunger_decrement == 0).then_some(0));
    set(&mut species.capture_rate, fields.number("CaptureRate", 1..=10_000));
    set(&mut species.speed, fields.number("Speed", 20..=1000));
    set(&mut species.attack_rate, fields.number("AttackRate", 0..=10_000));
    set(&mut species.defend_rate, fields.number("DefendRate", 0..=10_000));
    set(&mut species.change_target_rate, fields.number("ChangeTargetRate", 0..=10_000));
    set(&mut species.special_performance, fields.flag("SpecialPerformance"));
    set(&mut species.talk_with_emotes, fields.flag("TalkWithEmotes"));
    let auto_feed = fields.flag("AutoFeed");
    if species.auto_feed && auto_feed == Some(false) {
        fields.warn("", render!("hercules-autofeed-inherited"));
    }
    set(&mut species.auto_feed, auto_feed);
}

/// `usual_delay` is the starving delay of an entry that neither gives nor inherits one.
fn read_intimacy(species: &mut Species, fields: &mut Fields, usual_delay: Option<u32>) {
    let intimacy = &mut species.intimacy;
    set(&mut intimacy.starving_delay, usual_delay);
    if let Some(mut group) = fields.group("Intimacy") {
        set(&mut intimacy.initial, group.number("Initial", 1..=1000));
        set(&mut intimacy.feed_increment, group.number("FeedIncrement", 1..=1000));
        set(&mut intimacy.over_feed_decrement, group.number("OverFeedDecrement", 0..=1000));
        set(&mut intimacy.owner_death_decrement, group.number("OwnerDeathDecrement", 0..=1000));
        set(&mut intimacy.starving_decrement, group.number("StarvingDecrement", 0..=1000));
        if intimacy.starving_decrement == 0 && group.has("StarvingDelay") {
            group.warn("StarvingDelay", render!("hercules-starving-delay-unused"));
        }
        set(&mut intimacy.starving_delay, group.number("StarvingDelay", 0..=species.hunger_delay));
        group.finish();
    }
    intimacy.starving_delay = if intimacy.starving_decrement == 0 {
        0
    } else {
        intimacy.starving_delay.min(species.hunger_delay)
    };
}

fn read_recipes(fields: &mut Fields) -> Option<Vec<Way>> {
    let mut evolve = fields.group("Evolve")?;
    let mut recipes = vec![];
    for (egg, place) in evolve.keys() {
        let dead_end = evolve.sources.fault(place, render!("hercules-dead-end", egg));
        if let Some(mut items) = evolve.group(egg) {
            let counts = items
                .keys()
                .into_iter()
                .filter_map(|(item, _)| Some((item.to_owned(), items.number(item, 1..=30_000)?)));
            recipes.push((egg.to_owned(), counts.collect(), dead_end));
        }
    }
    Some(recipes)
}
