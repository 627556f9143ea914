//! Decides what a status looks like.

use pocketkin_protocol::{Mood, Status, Whereabouts};

/// What to draw: a look, in a mood, and perhaps in a state such as `paused`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Subject {
    pub look: String,
    pub mood: Mood,
    pub state: Option<&'static str>,
    pub accessory: Option<String>,
}

impl Subject {
    pub fn new(look: &str, mood: Mood) -> Self {
        Self { look: look.to_owned(), mood, state: None, accessory: None }
    }

    pub fn egg() -> Self {
        Self::new("egg", Mood::Content)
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
        Self { state, accessory: pet.accessory.clone(), ..Self::new(&pet.look, pet.mood) }
    }

    /// The same creature, shown as out of reach.
    pub fn offline(self) -> Self {
        Self { mood: Mood::Content, state: Some("offline"), ..self }
    }
}
