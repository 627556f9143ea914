//! Everything that a client needs to draw the pet.

use crate::{lenient, vocabulary::*, words::words};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The open game, as it is now. Times are seconds since 1970.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Status {
    /// The open save's name.
    pub save: Option<String>,
    /// The id of its rule set.
    pub rules: Option<String>,
    /// How the game ended, if it has.
    #[serde(deserialize_with = "lenient::value")]
    pub outcome: Option<Outcome>,
    /// Whether a cheat has marked the save.
    pub cheated: bool,
    /// Whether time stands still.
    pub paused: bool,
    /// Coins in hand.
    pub coins: u64,
    /// Coins that two machines both spent. Earnings repay them before any are in hand.
    pub owed: u64,
    /// How many of each item the owner has, by id.
    pub bag: BTreeMap<String, u32>,
    /// Everything that is wrong, most urgent first.
    pub warnings: Vec<Warning>,
    /// The active pet.
    pub pet: Option<Pet>,
    /// The care that the rule set offers.
    #[serde(deserialize_with = "lenient::items")]
    pub actions: Vec<Offer>,
    /// The games that the rule set offers.
    #[serde(deserialize_with = "lenient::items")]
    pub games: Vec<GameOffer>,
    /// The round of a game that is under way.
    #[serde(deserialize_with = "lenient::value")]
    pub round: Option<Round>,
    /// Whether the rule set has coins and a shop.
    pub shop: bool,
    /// Whether the rule set has a discipline setting.
    pub discipline: bool,
    /// Whether a pet's strength counts in the rule set.
    pub strength: bool,
    /// How to play, if the rule set says. A new game should show it.
    pub instructions: Option<String>,
    /// The coins in hand that win the game.
    pub goal: Option<u64>,
    /// The losses left before the one that brings the reckoning.
    pub reckoning_in: Option<u32>,
    /// Whether the pet can die or leave, if it is left running.
    pub mortal: bool,
    /// How the game ended, in words.
    pub epitaph: Option<String>,
    /// Whether the rule set has outings.
    pub outings: bool,
    /// The story of the last outing, until the next care.
    pub tale: Option<String>,
    /// How many of each item, by id, came home in that story.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub finds: BTreeMap<String, u32>,
    /// The wild creature that lingers after it.
    pub wild: Option<Wild>,
    /// The parts of that story, if the outing went to a place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub story: Option<crate::Story>,
    /// Where the outing that is under way goes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub destination: Option<crate::Destination>,
    /// The week's tally, if the rule set keeps one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub focus: Option<crate::Focus>,
    /// The season and the light, if the rule set follows them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub almanac: Option<crate::Almanac>,
    /// The visitor who has called, and waits to be greeted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visitor: Option<crate::Caller>,
    /// The fork in a story that waits for an answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<crate::Question>,
    /// The garden and the kitchen, if the rule set has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub making: Option<crate::Making>,
    /// One thing to do next, if the rule set suggests any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestion: Option<crate::Suggestion>,
    /// Whether the rule set has a home to furnish.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub home: bool,
    /// Whether the rule set has places.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub places: bool,
    /// Whether the rule set has clothes.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub wardrobe: bool,
    /// The owner's other pets.
    pub resting: Vec<RestingPet>,
    /// Whether the rule set has a household, in which those live too.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub household: bool,
    /// Those of them that are out on the desktop, and any that has come on a calling card.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub housemates: Vec<crate::Housemate>,
    /// The furniture that is out on the desktop.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub furniture: Vec<crate::Piece>,
    /// Asks whether two friends may look for an egg, until `family` answers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub egg_idea: Option<String>,
    /// What the pets call their owner, once they have been told.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub calls_you: Option<String>,
    /// Whether the pet is gone, but an egg or another pet can carry the game on.
    pub has_successor: bool,
    /// Changes when the rules, items or species on offer may have.
    pub revision: u64,
    /// The word or two that a prompt shows of the pet, such as "hungry" or "on an outing".
    pub feeling: String,
    /// What happened while the owner was away, until the next care.
    pub summary: Option<String>,
    /// `waiting` while any job is, or else `working` while any is.
    #[serde(deserialize_with = "lenient::value")]
    pub activity: Option<Reaction>,
    /// The owner's jobs, most urgent first: waiting, failed, working and done.
    #[serde(deserialize_with = "lenient::items")]
    pub work: Vec<crate::Job>,
    /// The plugins' status lines.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<crate::StatusLine>,
    /// The plugins' menu entries.
    pub menu: Vec<crate::MenuEntry>,
    /// Whether it is bedtime, and so quiet hours.
    pub night: bool,
    /// When boss mode ends, while it lasts.
    pub boss_until: Option<i64>,
    /// The settings that concern clients.
    pub preferences: Preferences,
}

impl Status {
    /// One short sentence, such as "Mochi is hungry".
    pub fn headline(&self) -> String {
        self.pet
            .as_ref()
            .map_or("No pet is here yet".into(), |pet| format!("{} is {}", pet.name, self.state()))
    }

    /// The pet's mood, or whatever matters more than that.
    pub fn state(&self) -> &'static str {
        match self.pet.as_ref().map(|pet| (pet.whereabouts, pet.mood)) {
            None => "not here",
            Some(_) if self.paused => "paused",
            Some(_) if self.outcome == Some(Outcome::Won) => "the winner",
            Some((Whereabouts::Outing, _)) => "on an outing",
            Some((Whereabouts::Sitter, _)) => "with the sitter",
            Some((_, mood)) => mood.as_str(),
        }
    }

    /// Whether the game is going on at home, with nothing wrong.
    pub fn is_at_ease(&self) -> bool {
        let home = self.pet.as_ref().is_some_and(|pet| pet.whereabouts == Whereabouts::Home);
        home && !self.paused && self.outcome.is_none() && self.warnings.is_empty()
    }
}

/// A pet.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Pet {
    /// Its id, which never changes.
    pub id: String,
    /// Any text of 1 to 40 characters. Escape it for wherever you show it.
    pub name: String,
    /// The id of its species.
    pub species: String,
    /// What to call its species.
    pub species_name: String,
    /// The id of its pictures and sounds.
    pub look: String,
    /// How far it has grown.
    #[serde(deserialize_with = "lenient::value")]
    pub stage: Stage,
    /// What it shows.
    #[serde(deserialize_with = "lenient::value")]
    pub mood: Mood,
    /// Where it is.
    #[serde(deserialize_with = "lenient::value")]
    pub whereabouts: Whereabouts,
    /// Its age in `age_unit`s.
    pub age: f64,
    /// The rule set's unit of age, such as `day`.
    pub age_unit: String,
    /// Its level, from 1.
    pub level: u32,
    /// Experience towards the next level.
    pub experience: u64,
    /// The experience that brings the next level, if the rule set has levels.
    pub next_level: Option<u64>,
    /// Its gender.
    #[serde(deserialize_with = "lenient::value")]
    pub gender: Gender,
    /// How it has been raised so far, if the rule set has growth.
    #[serde(deserialize_with = "lenient::value")]
    pub upbringing: Option<Upbringing>,
    /// The id of the item that it wears.
    pub wearing: Option<String>,
    /// That item's name.
    pub wearing_name: Option<String>,
    /// The id of that thing's picture.
    pub accessory: Option<String>,
    /// Its clothes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub outfit: Vec<crate::Garment>,
    /// Whether it has the rare colour.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rare: bool,
    /// Its coat, unless it is as its look was drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coat: Option<crate::Coat>,
    /// What it is like, if the rule set has individuals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub temperament: Option<crate::Temperament>,
    /// Whether it has been sent in from the desktop.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub indoors: bool,
    /// The animations of its habits and tricks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub habits: Vec<String>,
    /// Whether it feeds itself from the bag, if its species can.
    pub autofeed: Option<bool>,
    /// Its bonuses and skills at its present bond.
    pub perks: Vec<String>,
    /// What it can evolve into.
    pub evolutions: Vec<Evolution>,
    /// The other forms that it has had. `evolve` takes it back to one for nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub forms: Vec<Evolution>,
    /// When its outing ends.
    pub back_at: Option<i64>,
    /// Care that takes time, and has not yet ended.
    #[serde(deserialize_with = "lenient::items")]
    pub under_way: Vec<Care>,
    /// Whether it is ill.
    pub ill: bool,

    /// How hardy it is, 0 to 10.
    pub strength: u8,
    /// How strictly it is raised, 0 to 10.
    pub discipline: u8,
    /// The stats that the rule set uses.
    #[serde(deserialize_with = "lenient::entries")]
    pub stats: BTreeMap<Stat, f64>,
    /// The scale of each stat.
    #[serde(deserialize_with = "lenient::entries")]
    pub gauges: BTreeMap<Stat, Gauge>,
    /// What it wants next.
    pub wish: Option<Wish>,
    /// What it last said.
    pub speech: Option<String>,
}

impl Pet {
    /// How it looks.
    pub fn figure(&self) -> crate::Figure {
        let Self { look, stage, rare, accessory, outfit, coat, .. } = self.clone();
        crate::Figure { look, stage, rare, accessory, outfit, coat }
    }
}

/// A pet that is not the active one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct RestingPet {
    /// Its id, which never changes.
    pub id: String,
    /// Its place in the list of pets, by which it can also be named.
    pub number: usize,
    /// Its name.
    pub name: String,
    /// The id of its species.
    pub species: String,
    /// Whether it is out on the desktop.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub out: bool,
}

/// A wild creature that can be tamed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Wild {
    /// The id of its species.
    pub species: String,
    /// What to call it.
    pub name: String,
    /// The id of its pictures.
    pub look: String,
    /// The id of the item that tames it.
    pub lure: String,
    /// That item's name.
    pub lure_name: String,
    /// The chance that it works, in percent.
    pub chance: f64,
    /// Whether it has left the desktop, and waits at the gate. It can be tamed there too.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub at_the_gate: bool,
}

/// One way for a pet to evolve.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Evolution {
    /// The id of the species that it leads to.
    pub species: String,
    /// That species' name.
    pub name: String,
    /// What is still missing. Empty when it is ready.
    pub missing: Vec<String>,
    /// Whether the new form is to be a surprise. A client then does not show its name.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
    /// A riddle for each thing that leads to it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hints: Vec<String>,
    /// A sentence about that species.
    pub description: String,
    /// The items that it uses up, in words.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub takes: String,
    /// Whether the pet becomes an egg, and cannot go back.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub for_good: bool,
    /// How the pet would look.
    pub figure: crate::Figure,
}

/// The scale of a stat.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Gauge {
    /// The value of a full bar.
    pub max: f64,
    /// How the stat stands.
    #[serde(deserialize_with = "lenient::value")]
    pub standing: Standing,
    /// A word or two to show beside the number.
    pub note: Option<String>,
    /// The care that raises it.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "lenient::value")]
    pub care: Option<Care>,
    /// Whether it seldom matters. A client may leave it out while it stands fine.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub minor: bool,
}

words! {
    /// Whether a stat is fine, wants attention, or has raised a warning.
    Standing {
        Fine = "fine",
        Wanting = "wanting",
        Needy = "needy",
    }
}

/// What a pet wants.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Wish {
    /// A sentence for a person.
    pub text: String,
    /// The care that grants it.
    #[serde(deserialize_with = "lenient::value")]
    pub action: Option<Care>,
}

/// Care that the rule set offers.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Offer {
    /// Which care.
    pub action: Care,
    /// A few words on why it would be refused now.
    pub obstacle: Option<String>,
    /// Whether it is seldom needed, and is not now. A client may keep it out of the way.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub seldom: bool,
}

/// A game that the rule set offers.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GameOffer {
    /// Which game.
    pub game: Minigame,
    /// Its moves, if they are few enough for a menu.
    pub moves: Vec<String>,
    /// A few words on why it cannot start now.
    pub obstacle: Option<String>,
}

/// A round under way. It never holds the secret.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Round {
    /// Which game.
    pub game: Minigame,
    /// What to ask the player.
    pub prompt: String,
    /// The tries that are left, in a game that counts them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tries: Option<u32>,
    /// The lowest and the highest that the number can still be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<[u32; 2]>,
    /// The moves that have missed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub misses: Vec<String>,
    /// The course, in a game of skill.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub course: Option<crate::Course>,
}

/// Something that is wrong.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Warning {
    /// What it is about.
    #[serde(deserialize_with = "lenient::value")]
    pub kind: WarningKind,
    /// The stat, for a need.
    #[serde(deserialize_with = "lenient::value")]
    pub stat: Option<Stat>,
    /// A sentence for a person.
    pub text: String,
    /// The care that mends it.
    #[serde(deserialize_with = "lenient::value")]
    pub action: Option<Care>,
    /// Any other call that would help. `text` then ends by spelling that as a command.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "lenient::value")]
    pub remedy: Option<Box<crate::Remedy>>,
}

impl Warning {
    /// The text, with no command in it.
    pub fn reason(&self) -> &str {
        self.remedy.as_ref().map_or(&self.text, |remedy| &remedy.reason)
    }
}

words! {
    /// What a warning is about.
    WarningKind {
        Other = "other",
        Need = "need",
        Illness = "illness",
        Sitter = "sitter",
        Save = "save",
        Unsaved = "unsaved",
        Missing = "missing",
        Settings = "settings",
        Pack = "pack",
    }
}

impl WarningKind {
    /// Whether it is about the installation, and not about the pet.
    pub fn is_trouble(self) -> bool {
        !matches!(self, Self::Need | Self::Illness | Self::Sitter)
    }
}

/// The settings that concern clients.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Preferences {
    /// Whether to play sounds.
    pub sound: bool,
    /// How loud, 0 to 100.
    pub volume: u8,
    /// How often an idle icon moves.
    #[serde(deserialize_with = "lenient::value")]
    pub fidget: Fidget,
    /// Whether a stat that warns is shown in bold.
    pub bold_warnings: bool,
    /// Whether a status line shows the warnings.
    pub status_line_warnings: bool,
    /// Whether the pet is on the desktop.
    #[serde(deserialize_with = "lenient::value")]
    pub desktop_pet: DesktopPet,
    /// How large it is there, 1 to 6.
    pub desktop_size: u8,
    /// How much it does by itself there.
    #[serde(deserialize_with = "lenient::value")]
    pub desktop_liveliness: crate::Liveliness,
    /// Whether clicks pass through it there.
    pub desktop_click_through: bool,
    /// Whether it keeps out of screenshots and screen sharing, where the platform can.
    pub desktop_hide_from_capture: bool,
    /// The language of every text, such as `en`, `es` or `zh-CN`.
    pub language: String,
}
