//! A species: a file in a pack's `species/`.

use crate::{
    Item, Perk, Pet,
    content::{Words, condition::Condition},
};
use pocketkin_language::{Message, ToMessage, message, text};
use pocketkin_notation::{Fault, TomlFile};
use pocketkin_protocol::{Knack, Stage, Upbringing};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Delays are in seconds, and 0 means never. Rates are in 10,000.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Species {
    #[serde(skip)]
    pub id: String,
    /// Its id in the database that it came from.
    pub source_id: Option<i64>,
    pub name: String,
    pub description: String,
    /// Whether it is offered for a first pet.
    pub starter: bool,
    pub look: String,
    pub baby_look: Option<String>,
    pub voice: Option<String>,
    pub egg_item: String,
    pub taming_item: Option<String>,
    pub food_item: String,
    pub accessory_item: Option<String>,
    pub food_effectiveness: u32,
    pub hunger_delay: u32,
    pub hunger_decrement: u32,
    pub capture_rate: u32,
    /// Lower is faster.
    pub speed: u32,
    pub special_performance: bool,
    pub talk_with_emotes: bool,
    pub attack_rate: u32,
    pub defend_rate: u32,
    pub change_target_rate: u32,
    pub auto_feed: bool,
    /// What its build does for it in a dash. With none, it has an earlier form's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub knack: Option<Knack>,
    pub intimacy: Intimacy,
    /// The adult's look, by how it was raised.
    pub forms: BTreeMap<Upbringing, String>,
    pub perks: Vec<Perk>,
    pub evolve: Vec<Recipe>,
    /// Items that come with it. The pack takes them over as it is read.
    pub items: BTreeMap<String, Item>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Intimacy {
    pub initial: u32,
    pub feed_increment: u32,
    pub over_feed_decrement: u32,
    pub owner_death_decrement: u32,
    pub starving_delay: u32,
    pub starving_decrement: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub into: String,
    #[serde(default)]
    pub items: BTreeMap<String, u32>,
    /// The upbringings that open this way; empty for any.
    #[serde(default)]
    pub raised: Vec<Upbringing>,
    /// A riddle for it, under rules that only hint.
    #[serde(default, skip_serializing)]
    pub hint: Words,
    /// Under such rules, what else leads to the same form.
    #[serde(default, skip_serializing)]
    pub or: Vec<Alternative>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Alternative {
    pub hint: Words,
    #[serde(default)]
    pub items: BTreeMap<String, u32>,
    #[serde(default)]
    pub when: Condition,
}

impl Default for Intimacy {
    fn default() -> Self {
        Self {
            initial: 250,
            feed_increment: 10,
            over_feed_decrement: 100,
            owner_death_decrement: 20,
            starving_delay: 20,
            starving_decrement: 20,
        }
    }
}

impl Default for Species {
    fn default() -> Self {
        Self {
            id: String::new(),
            source_id: None,
            name: String::new(),
            description: String::new(),
            starter: false,
            look: String::new(),
            baby_look: None,
            voice: None,
            egg_item: String::new(),
            taming_item: None,
            food_item: "Pet_Food".into(),
            accessory_item: None,
            food_effectiveness: 80,
            hunger_delay: 60,
            hunger_decrement: 1,
            capture_rate: 1000,
            speed: 150,
            special_performance: false,
            talk_with_emotes: false,
            attack_rate: 300,
            defend_rate: 300,
            change_target_rate: 800,
            auto_feed: false,
            knack: None,
            intimacy: Intimacy::default(),
            forms: BTreeMap::new(),
            perks: vec![],
            evolve: vec![],
            items: BTreeMap::new(),
        }
    }
}

impl Species {
    pub(crate) fn parse(stem: &str, file: &TomlFile) -> Result<Self, Fault> {
        let mut species: Self = file.parse()?;
        Pet::check_name(&species.name).map_err(|why| file.fault("name", why))?;
        let limits = [
            ("food_effectiveness", species.food_effectiveness, 100),
            ("hunger_decrement", species.hunger_decrement, 99),
            ("intimacy.initial", species.intimacy.initial, 1000),
            ("capture_rate", species.capture_rate, 10_000),
            ("speed", species.speed, 1000),
            ("attack_rate", species.attack_rate, 10_000),
            ("defend_rate", species.defend_rate, 10_000),
            ("change_target_rate", species.change_target_rate, 10_000),
        ];

        if let Some((key, _, most)) = limits.iter().find(|(_, value, most)| value > most) {
            return Err(file.fault(key, message!("rules-at-most", key, most)));
        }
        for (field, usual) in
            [(&mut species.look, stem.to_owned()), (&mut species.egg_item, format!("{stem}-egg"))]
        {
            if field.is_empty() {
                *field = usual;
            }
        }

        species.description = text::plain(&species.description);
        species.perks.sort_by_key(|perk| perk.bond);
        Ok(species)
    }

    pub fn look(&self, stage: Stage, upbringing: Upbringing) -> &str {
        if stage == Stage::Adult { self.forms.get(&upbringing) } else { self.baby_look.as_ref() }
            .unwrap_or(&self.look)
    }

    pub fn looks(&self) -> impl Iterator<Item = &String> {
        self.baby_look.iter().chain([&self.look]).chain(self.forms.values())
    }

    pub(crate) fn voices(&self) -> impl Iterator<Item = &str> {
        let voices = if self.talk_with_emotes {
            [Some("emotes"), None, None]
        } else {
            [self.voice.as_deref(), Some("common"), Some("individuals")]
        };
        voices.into_iter().flatten()
    }

    /// The perk of the highest bond that has been reached.
    pub fn perk(&self, bond: i64) -> Option<&Perk> {
        self.perks.iter().rfind(|perk| i64::from(perk.bond) <= bond)
    }

    /// Every item that it asks for, apart from its egg.
    pub(crate) fn supplies(&self) -> impl Iterator<Item = &String> {
        let recipes = self.evolve.iter().flat_map(|recipe| recipe.items.keys());
        [&self.food_item]
            .into_iter()
            .chain(&self.taming_item)
            .chain(&self.accessory_item)
            .chain(recipes)
    }
}

impl ToMessage for Species {
    fn to_message(&self) -> Message {
        Message::Species { species: self.id.clone(), name: self.name.clone() }
    }
}
