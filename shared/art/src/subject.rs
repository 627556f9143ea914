//! Decides what a status looks like.

use pocketkin_protocol::{
    Coat, Figure, Garment, Mood, Pet, Stage, Standing, Stat, Status, Whereabouts, build,
};
use std::cmp::Ordering;

/// What to draw: a look, in a mood, and perhaps in a state such as `paused`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Subject {
    pub look: String,
    pub mood: Mood,
    pub state: Option<&'static str>,
    pub accessory: Option<String>,
    pub is_a_child: bool,
    /// For an egg, the species whose shell it has.
    pub shell: Option<String>,
    pub is_rare: bool,
    pub outfit: Vec<Garment>,
    pub coat: Option<Coat>,
    /// Whether `look` names one sprite, and not a look.
    pub is_a_sprite: bool,
    /// Against its ideal.
    pub weight: Ordering,
}

/// The ideal is the middle of the gauge, which is needy once the weight is far from that.
fn weight_of(pet: &Pet) -> Ordering {
    match pet.gauges.get(&Stat::Weight).zip(pet.stats.get(&Stat::Weight)) {
        Some((gauge, weight)) if gauge.standing == Standing::Needy => {
            weight.total_cmp(&(gauge.max / 2.0))
        }
        _ => Ordering::Equal,
    }
}

impl Subject {
    pub fn new(look: &str, mood: Mood) -> Self {
        Self::dressed(build!(Figure { look: look.into(), stage: Stage::Adult }), mood)
    }

    pub fn dressed(figure: Figure, mood: Mood) -> Self {
        let Figure { look, stage, rare, accessory, outfit, coat, .. } = figure;
        Self {
            look,
            mood,
            state: None,
            accessory,
            is_a_child: stage == Stage::Child,
            is_rare: rare,
            shell: None,
            outfit,
            weight: Ordering::Equal,
            coat,
            is_a_sprite: false,
        }
    }

    /// Whether they have one body, whatever they wear and however they feel.
    pub fn has_the_form_of(&self, other: &Self) -> bool {
        (&self.look, self.is_a_child) == (&other.look, other.is_a_child)
    }

    pub fn of_a_sprite(name: &str) -> Self {
        Self { is_a_sprite: true, ..Self::new(name, Mood::Content) }
    }

    pub fn egg() -> Self {
        Self::new("egg", Mood::Content)
    }

    pub fn egg_of(species: &str) -> Self {
        Self { shell: Some(species.into()), ..Self::egg() }
    }

    /// What stands in for a look that cannot be drawn.
    pub fn in_trouble() -> Self {
        Self { state: Some("trouble"), ..Self::egg() }
    }

    /// Whether it has nothing to do, and so may fidget and stroll.
    pub fn is_at_leisure(&self) -> bool {
        self.state.is_none() && !matches!(self.mood, Mood::Asleep | Mood::Gone)
    }

    pub fn of(status: &Status) -> Self {
        let trouble = status.warnings.iter().any(|warning| warning.kind.is_trouble());
        let Some(pet) = &status.pet else {
            return Self { state: trouble.then_some("trouble"), ..Self::egg() };
        };
        let at_ease = matches!(pet.mood, Mood::Content | Mood::Happy | Mood::Asleep);
        let state = match pet.whereabouts {
            _ if status.paused => Some("paused"),
            Whereabouts::Outing => Some("outing"),
            Whereabouts::Sitter => Some("sitter"),
            _ if trouble && at_ease => Some("trouble"),
            _ if at_ease && pet.mood != Mood::Asleep => {
                status.activity.map(|activity| activity.as_str())
            }
            _ => None,
        };
        Self { state, weight: weight_of(pet), ..Self::dressed(pet.figure(), pet.mood) }
    }

    /// The same creature, shown as out of reach.
    pub fn offline(self) -> Self {
        Self { mood: Mood::Content, state: Some("offline"), ..self }
    }
}
