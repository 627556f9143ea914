//! The smaller moments: a habit, a keepsake, a visitor's note, a festival, and what has opened.

use super::{Kind, Moment, at_its_best};
use crate::{gallery::Art, shared::Shared, stage::Stage, troupe::Troupe};
use eframe::egui::{Color32, Rect, vec2};
use pocketkin_acting::{Act, PET};
use pocketkin_language::render;
use pocketkin_protocol::{Event, EventKind};
use pocketkin_roam::Side;

#[derive(PartialEq)]
pub struct Find {
    habit: Option<String>,
    /// They stand beside the pet.
    things: Vec<String>,
    garland: Option<String>,
}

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
        let mut find = Find { habit: event.habit.clone(), things: vec![], garland: None };
        let mut place = None;
        if event.place.is_some() {
            place = event.picture.as_ref();
        } else if event.kind == EventKind::Festival {
            find.garland.clone_from(&event.picture);
        } else {
            find.things.extend(event.picture.clone());
        }
        find.things.extend(event.gifts.iter().map(|gift| gift.picture.clone()));
        find.things.truncate(2);

        let pet = at_its_best(&shared.troupe.subject());
        let mut moment = Self::new(Kind::Find(find), "room", pet, title, &event.text, shared);
        if let Some(place) = place {
            moment.backdrop = Art::place(place, shared.status.almanac.as_ref());
            moment.is_at_home = false;
        }
        Some(moment)
    }
}

impl Find {
    fn act(&self) -> Act {
        self.habit.as_deref().map_or_else(|| Act::of("joy"), Act::habit)
    }

    pub fn begin(&self, troupe: &mut Troupe) {
        troupe.put(PET, if self.things.is_empty() { 0.0 } else { -26.0 }, Some(Side::Right));
        troupe.habits = Vec::from_iter(self.habit.clone());
        troupe.play([self.act()]);
    }

    pub fn paint(&self, stage: &Stage, shared: &Shared, troupe: &mut Troupe) {
        let mut x = -4.0;
        for thing in &self.things {
            let art = Art::sprite(thing);
            let half = shared.gallery.get(&stage.ui, &art).size().x.max(22.0) / 2.0;
            stage.put(&shared.gallery, &art, x + half);
            x += 2.0 * half;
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
