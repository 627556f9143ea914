//! `[places]`: where outings go, which places are open, and who lives in each.

use crate::{
    Event, GameScene, Library, Place, Species,
    mechanics::Mechanic,
    mechanics::rules::Checker,
    refusals::{not_found, not_now},
    turn::Turn,
};
use pocketkin_language::{Message, ToMessage, message, translated};
use pocketkin_notation::{Span, names};
use pocketkin_protocol::{Chapter, Cue, EventKind, PlaceEntry, Refusal, Status, build, calls};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Places {
    /// A shorter outing gets nowhere, however near the place.
    shortest: Span,
    /// One trip in this many brings the next chapter of a place's story.
    pub chapter_every: u32,
    pub chapters_a_day: u32,
    /// On one trip in this many, another of the owner's pets goes too. 0 for never.
    #[serde(default)]
    pub company_one_in: u32,
}

impl Library {
    /// The species that are met at a place.
    pub(crate) fn creatures_of(&self, place: &Place) -> Vec<&Species> {
        let places = if place.strays { self.places() } else { vec![] };
        let is_a_stray = |id| place.strays && places.iter().all(|it| !it.creatures.contains(id));
        let wild = self.all_species().into_values().filter(|it| it.taming_item.is_some());
        wild.filter(|it| place.creatures.contains(&it.id) || is_a_stray(&it.id)).collect()
    }

    /// The place for strays is there only while there are any.
    pub(crate) fn places_in_use(&self) -> Vec<&Place> {
        let is_deserted = |it| self.creatures_of(it).is_empty() && self.found_as_eggs().is_empty();
        self.places().into_iter().filter(|it| !(it.strays && is_deserted(it))).collect()
    }
}

impl Places {
    pub(crate) fn takes(&self, place: &Place) -> Span {
        place.takes.max(self.shortest)
    }

    /// A new place first, and otherwise for choice one whose story goes on.
    pub(crate) fn choose<'a>(&self, turn: &mut Turn<'a>, length: Span) -> Option<&'a Place> {
        let scene = turn.scene().whole();
        let progress = &turn.game.progress;
        let mut open = turn.world.library.places_in_use();
        open.retain(|it| scene.is_open(it));
        let nearest = open.iter().map(|it| it.takes).min()?;
        open.retain(|it| it.takes <= length.max(nearest));
        if let Some(new) = open.iter().find(|it| progress.trips.of(&it.id) == 0) {
            return Some(new);
        }

        let is_due_a_fork = scene.is_due_a_fork();
        let weight = |it: &Place| {
            let goes_on = (progress.chapters.of(&it.id) as usize) < it.chapters.len();
            let is_far = it.takes * 2 > length;
            let is_the_last = progress.last_place.as_ref() == Some(&it.id);
            [
                (is_due_a_fork && scene.has_a_new_fork(it), 50),
                (goes_on, 5),
                (is_far, 2),
                (!is_the_last, 3),
            ]
            .iter()
            .filter(|it| it.0)
            .map(|it| it.1)
            .product()
        };
        let weighed: Vec<_> = open.into_iter().map(|it| (it, weight(it))).collect();
        turn.game.dice.pick_by_weight(&weighed)
    }
}

impl Mechanic for Places {
    fn check(&self, check: &mut Checker) {
        check.require(
            check.rules.outings.is_some(),
            "places",
            message!("rules-needs-section", section = "outings"),
        );
    }

    fn open_up(&self, turn: &mut Turn) {
        let scene = turn.scene().whole();
        let mut fresh = turn.world.library.places();
        fresh.retain(|it| {
            !it.opens.is_empty()
                && !scene.game.progress.places.contains(&it.id)
                && scene.is_open(it)
        });

        let Some(furthest) = fresh.last() else { return };
        turn.game.progress.places.extend(fresh.iter().map(|it| it.id.clone()));
        turn.discover();
        let opened =
            message!("place-opened", places = Message::and(fresh.iter().map(|it| &it.name)));
        let ids: Vec<&str> = fresh.iter().map(|it| it.id.as_str()).collect();
        let event = Event {
            title: Some(furthest.name.to_message()),
            picture: Some(furthest.picture()),
            place: Some(furthest.id.clone()),
            cue: Some(Cue::Joy),
            ..Event::new(
                EventKind::Opened,
                Message::sentences([opened, turn.scene().fill(&furthest.description)]),
            )
        };
        turn.announce_once(format_args!("places:{}", ids.join(",")), event);
    }

    fn show(&self, scene: &GameScene, status: &mut Status) {
        status.places = true;
        let place = scene.game.outing.as_ref().and_then(|trip| trip.place.as_ref());
        status.destination = place.map(|id| scene.destination(id));
    }
}

impl GameScene<'_> {
    /// Parting with what opened it does not close it.
    pub(crate) fn is_open(&self, place: &Place) -> bool {
        match self.game.progress.places.contains(&place.id) {
            true => place.opens.lacks_only_items(self),
            false => place.opens.holds_in(self),
        }
    }

    /// The id of the open place that a person means.
    pub(crate) fn find_place(&self, wanted: &str) -> Result<String, Refusal> {
        self.rules.places.as_ref().ok_or_else(|| self.rules.lacks("places"))?;
        let places = self.world.library.places_in_use();
        let id = names::find("place", wanted, places.iter().map(|it| (&*it.id, &it.name)));
        let id = id.map_err(|why| not_found(why).with_remedy(calls::ListPlaces::default()))?;
        match places.iter().find(|it| it.id == id && !self.is_open(it)) {
            Some(it) => Err(not_now(message!(
                "place-closed",
                place = it.name,
                needs = Message::and(it.opens.needs(self))
            ))),
            None => Ok(id.into()),
        }
    }

    pub fn place_entries(&self) -> Result<Vec<PlaceEntry>, Refusal> {
        let rules = self.rules.places.as_ref().ok_or_else(|| self.rules.lacks("places"))?;
        let library = self.world.library;
        let progress = &self.game.progress;
        let entry = |place: &Place| {
            let open = self.is_open(place);
            let told = place.chapters.iter().take(progress.chapters.of(&place.id) as usize);
            let mut creatures = library.creatures_of(place);
            creatures.retain(|it| open && self.game.household.met.contains(&it.id));
            build!(PlaceEntry {
                id: place.id.clone(),
                name: place.name.to_string(),
                open,
                description: self
                    .fill(if open { &place.description } else { &place.hint })
                    .to_string(),
                needs: place
                    .opens
                    .needs(self)
                    .iter()
                    .filter(|_| !open)
                    .map(|it| it.to_string())
                    .collect(),
                picture: place.picture(),
                spot: place.spot,
                takes: rules.takes(place).as_seconds() as u64,
                trips: progress.trips.of(&place.id),
                creatures: creatures.iter().map(|it| translated(&it.name)).collect(),
                chapters: told
                    .map(|it| build!(Chapter {
                        title: self.fill(&it.title).to_string(),
                        lines: it.lines.iter().map(|line| self.fill(line).to_string()).collect(),
                    }))
                    .collect(),
                chapter_count: place.chapters.len(),
            })
        };
        Ok(library.places_in_use().into_iter().map(entry).collect())
    }
}
