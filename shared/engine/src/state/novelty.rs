//! Something new that a pet has come up with.

use crate::{Library, merging::rules::Member};
use pocketkin_language::Message;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub enum Novelty {
    Habit {
        id: String,
    },
    /// The id is an item's.
    Keepsake {
        id: String,
    },
    /// Format 1 kept only the sentence, and this one is none of ours.
    Told {
        words: Message,
    },
}

impl Novelty {
    /// All that the packs have for any pet.
    pub fn all(library: &Library) -> Vec<Self> {
        let mut habits = library.all_habits();
        habits.retain(|_, habit| !habit.individual);
        let habits = habits.into_keys().map(|id| Self::Habit { id: id.into() });
        let items = library.all_items().into_values().filter(|item| item.found.is_some());
        let mut all: Vec<_> =
            habits.chain(items.map(|item| Self::Keepsake { id: item.id.clone() })).collect();
        all.sort_by_key(Member::key);
        all
    }

    /// There is no sentence while its pack is missing.
    pub fn sentence(&self, library: &Library, name: &str) -> Option<Message> {
        match self {
            Self::Habit { id } => Some(library.habit(id)?.text.about(name)),
            Self::Keepsake { id } => Some(library.item(id)?.found.as_ref()?.about(name)),
            Self::Told { words } => Some(words.clone()),
        }
    }

    pub fn habit(&self) -> Option<&str> {
        match self {
            Self::Habit { id } => Some(id),
            _ => None,
        }
    }

    pub fn keepsake(&self) -> Option<&str> {
        match self {
            Self::Keepsake { id } => Some(id),
            _ => None,
        }
    }
}

impl Member for Novelty {
    fn key(&self) -> String {
        match self {
            Self::Habit { id } => id.clone(),
            Self::Keepsake { id } => format!("keepsake {id}"),
            Self::Told { words } => words.untranslated(),
        }
    }
}
