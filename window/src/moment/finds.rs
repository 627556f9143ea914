//! The smaller moments: a habit, a keepsake, a visitor's note, a festival, and what has opened.

use super::{Kind, Moment, at_its_best};
use crate::{gallery::Art, shared::Shared, stage::Stage, troupe::Troupe};
use eframe::egui::{Color32, Rect, vec2};
use pocketkin_acting::{Act, Id, PET};
use pocketkin_art::Subject;
use pocketkin_language::render;
use pocketkin_protocol::{Event, EventKind, Mood, Party};
use pocketkin_roam::Side;

#[derive(PartialEq)]
pub struct Find {
    habit: Option<String>,
    /// They stand beside the pet.
    things: Vec<String>,
    garland: Option<String>,
    /// Who stands round them.
    party: Option<Party>,
}

fn picture_of_a_place(id: &str) -> String {
    id.split_once(':')
        .map_or(format!("places/{id}"), |(pack, name)| format!("{pack}:places/{name}"))
}

/// From the middle of the floor: where the other pets stand at a party, and where the visitors do.
const PETS_AT: [f32; 3] = [-52.0, -76.0, -98.0];
const VISITORS_AT: [f32; 3] = [38.0, 66.0, 94.0];
const FIRST_GUEST: u32 = 100;

impl Moment {
    pub(super) fn of_a_find(event: &Event, shared: &Shared) -> Option<Self> {
        let name = &shared.status.pet.as_ref()?.name;
        let title = match event.kind {
            EventKind::Novelty if event.habit.is_some() => render!("window-something-new", name),
            EventKind::Novelty => {
                render!("window-a-keepsake", keepsake = event.gifts.first()?.name)
            }
            _ => event.title.clone()?,
        };

        // Its picture is a place to stand in, a garland to hang, or a thing to stand beside.
        let mut find = Find {
            habit: event.habit.clone(),
            things: vec![],
            garland: None,
            party: event.party.clone(),
        };
        let mut place = None;
        let outdoors =
            event.place.as_ref().map_or("places/meadow".into(), |id| picture_of_a_place(id));
        if event.kind == EventKind::Answered {
            place = Some(&outdoors);
            find.things.extend(event.picture.clone());
        } else if event.place.is_some() {
            place = event.picture.as_ref();
        } else if event.kind == EventKind::Festival {
            find.garland.clone_from(&event.picture);
        } else {
            find.things.extend(event.picture.clone());
        }
        find.things.extend(event.gifts.iter().map(|gift| gift.picture.clone()));
        find.things.truncate(2);

        let pet = at_its_best(&shared.troupe.subject());
        let mut moment = Self::new(
            Kind::Find(find),
            "room",
            pet,
            title.trim_end_matches(['.', '。']).into(),
            event.body.as_ref().unwrap_or(&event.text),
            shared,
        );
        if let Some(place) = place {
            moment.backdrop = Art::place(place, shared.status.almanac.as_ref());
            moment.is_at_home = false;
        }
        Some(moment)
    }
}

impl Find {
    pub fn is_a_party(&self) -> bool {
        self.party.is_some()
    }

    fn act(&self) -> Act {
        self.habit.as_deref().map_or_else(|| Act::of("joy"), Act::habit)
    }

    pub fn begin(&self, troupe: &mut Troupe, revision: u64) {
        troupe.put(PET, if self.things.is_empty() { 0.0 } else { -26.0 }, Some(Side::Right));
        troupe.habits = Vec::from_iter(self.habit.clone());
        troupe.play([self.act()]);

        let pets = self.party.iter().flat_map(|party| &party.pets);
        for ((figure, x), id) in pets.zip(PETS_AT).zip((FIRST_GUEST..).map(Id)) {
            troupe.cast(id, Some(Subject::dressed(figure.clone(), Mood::Happy)), revision);
            troupe.put(id, x, Some(Side::Right));
            troupe.play_as(id, [Act::of("joy")]);
        }
    }

    pub fn paint(&self, stage: &Stage, shared: &Shared, troupe: &mut Troupe) {
        let mut x = -4.0;
        for thing in &self.things {
            let art = Art::sprite(thing);
            let half = shared.gallery.get(&stage.ui, &art).size().x.max(22.0) / 2.0;
            stage.put(&shared.gallery, &art, x + half);
            x += 2.0 * half;
        }

        for (visitor, x) in self.party.iter().flat_map(|party| &party.visitors).zip(VISITORS_AT) {
            stage.put(&shared.gallery, &Art::sprite(&visitor.picture), x);
        }
        if self.party.is_some() {
            for x in [-70.0, -10.0, 50.0] {
                stage.put(&shared.gallery, &Art::sprite("props/confetti-1"), x);
            }
        }

        if let Some(garland) =
            self.garland.as_ref().map(|it| shared.gallery.get(&stage.ui, &Art::sprite(it)))
        {
            let size = garland.size() * stage.pixel_size;
            for index in 0..(stage.rect.width() / size.x).ceil().min(64.0) as u8 {
                let corner = stage.rect.min + vec2(f32::from(index) * size.x, 0.0);
                garland.paint(&stage.ui, Rect::from_min_size(corner, size), Color32::WHITE);
            }
        }

        // It is worth seeing twice.
        if self.habit.is_some() && !troupe.is_busy() && stage.ui.input(|it| it.pointer.any_click())
        {
            troupe.play([self.act()]);
        }
    }
}
