//! A food, a toy and a place that a pet loves, and something that it cannot abide. Each is found
//! out by trying. What it cannot abide does it no harm: it only says so.

use crate::{
    Event, Item, Library, Pet, Place, content::picture_of, event::Cause, mechanics::growth,
    turn::Turn,
};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_protocol::{CauseKind, Cue, EventKind, ItemKind};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Taste {
    Food,
    Toy,
    Place,
    Dislike,
}

impl fmt::Display for Taste {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Food => "food",
            Self::Toy => "toy",
            Self::Place => "place",
            Self::Dislike => "dislike",
        })
    }
}

#[derive(Clone, Copy)]
pub enum Tried<'a> {
    Item(&'a Item),
    Place(&'a Place),
}

impl Taste {
    pub const ALL: [Self; 4] = [Self::Food, Self::Toy, Self::Place, Self::Dislike];

    /// The ids of what it could be for. No pack's are among them, since a pack may go.
    fn candidates(self, library: &Library) -> Vec<&str> {
        let kinds: &[ItemKind] = match self {
            Self::Food => &[ItemKind::Food, ItemKind::Treat],
            Self::Toy => &[ItemKind::Toy],
            Self::Dislike => &[ItemKind::Food, ItemKind::Treat, ItemKind::Toy],
            Self::Place => &[],
        };
        let is_sold = |it: &&Item| it.price.is_some() && !it.for_species && library.is_stocked(it);
        let items = library.all_items().into_values().filter(|it| kinds.contains(&it.kind));

        let mut ids: Vec<&str> = items.filter(is_sold).map(|item| item.id.as_str()).collect();
        if self == Self::Place {
            ids.extend(library.places().iter().filter(|it| !it.strays).map(|it| it.id.as_str()));
        }
        ids.retain(|id| !id.contains(':'));
        ids
    }

    /// The id of what it is for, whether or not the owner knows.
    fn of<'a>(self, pet: &'a Pet, library: &'a Library) -> Option<&'a str> {
        if let Some(known) = pet.tastes.get(&self) {
            return Some(known);
        }

        let mut candidates = self.candidates(library);
        if self == Self::Dislike {
            let loves = [Self::Food, Self::Toy].map(|love| love.of(pet, library));
            candidates.retain(|id| !loves.contains(&Some(id)));
        }
        pet.luck(self).pick(&candidates).copied()
    }

    /// What to call the thing with this id.
    pub fn name_of(self, id: &str, library: &Library) -> Message {
        match library.place(id) {
            Some(place) if self == Self::Place => place.name.to_message(),
            _ => library.item_name(id),
        }
    }
}

/// The active pet has just had an item, or been to a place. `event` tells of that.
pub fn try_out(turn: &mut Turn, tried: Tried, event: &mut Event) {
    let Some(rules) = &turn.rules.individuals else { return };
    let library = turn.world.library;
    let (id, picture, tastes) = match tried {
        Tried::Item(item) => (
            &item.id,
            picture_of("items", &item.id),
            &[Taste::Food, Taste::Toy, Taste::Dislike][..],
        ),
        Tried::Place(place) => (&place.id, place.picture(), &[Taste::Place][..]),
    };
    let is_for_it = |taste: &Taste| taste.of(turn.pet, library) == Some(id);
    let Some(taste) = tastes.iter().copied().find(is_for_it) else { return };

    let thing = taste.name_of(id, library);
    if taste == Taste::Dislike {
        event.speech = turn.speak("distaste").or(event.speech.take());
        event.cue = Some(Cue::Refuse);
    } else {
        event.speech = turn.speak("delight").or(event.speech.take());
        event.add_changes(turn.apply(&rules.delight, &Cause::new(CauseKind::Rule, &thing)));
    }
    if turn.pet.tastes.insert(taste, id.clone()).is_some() {
        return;
    }

    let text = message!("taste-found-{taste}", name = turn.pet.name, thing);
    let found = Event {
        title: Some(message!("taste-title", name = turn.pet.name)),
        picture: Some(picture),
        place: (taste == Taste::Place).then(|| id.clone()),
        ..Event::new(EventKind::Taste, text)
    };
    turn.discover();

    // Its outing's own pop-up is enough for one homecoming.
    let was_visiting = std::mem::replace(&mut turn.log.visiting, true);
    growth::milestone(turn, turn.pet.id, &format!("taste:{taste}"), found, "");
    turn.log.visiting = was_visiting;
}
