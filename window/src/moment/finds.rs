//! The smaller moments: a habit, a keepsake, a visitor's note, a festival, and what has opened.

use super::{Kind, Moment, at_its_best};
use crate::{actor::Actor, gallery::Art, shared::Shared, stage::Stage};
use eframe::egui::{Color32, Rect, vec2};
use pocketkin_art::{Studio, Subject};
use pocketkin_language::render;
use pocketkin_protocol::{Event, EventKind, Status};

#[derive(PartialEq)]
pub struct Find {
    habit: Option<&'static str>,
    /// They stand beside the pet.
    things: Vec<String>,
    garland: Option<String>,
}

impl Moment {
    pub fn of_a_find(event: &Event, status: &Status, studio: &Studio) -> Option<Self> {
        let name = &status.pet.as_ref()?.name;
        let habit = event.habit.as_ref().and_then(|it| studio.habit(it));
        let title = match event.kind {
            EventKind::Novelty if habit.is_some() => render!("window-something-new", name),
            EventKind::Novelty => {
                render!("window-a-keepsake", keepsake = event.gifts.first()?.name)
            }
            EventKind::Visitor | EventKind::Festival | EventKind::Opened => event.title.clone()?,
            _ => return None,
        };
        let is_a_place = |it: &&String| event.kind == EventKind::Opened && it.contains("places/");
        let place = event.picture.as_ref().filter(is_a_place);
        let garland = event.picture.clone().filter(|_| event.kind == EventKind::Festival);
        let own = event.picture.iter().filter(|_| place.is_none() && garland.is_none());
        let things = own.chain(event.gifts.iter().map(|it| &it.picture)).take(2).cloned().collect();
        let find = Find { habit, things, garland };
        let mut moment = Self::new(
            Kind::Find(find),
            "room",
            at_its_best(&Subject::of(status)),
            title,
            &event.text,
            status,
        );
        if let Some(place) = place {
            (moment.backdrop, moment.is_at_home) =
                (Art::place(place, status.almanac.as_ref()), false);
        }
        Some(moment)
    }
}

impl Find {
    pub fn begin(&self, actor: &mut Actor) {
        actor.x = if self.things.is_empty() { 0.0 } else { -26.0 };
        actor.faces_right = true;
        actor.habits = Vec::from_iter(self.habit);
        actor.play([self.habit.unwrap_or("joy")]);
    }

    pub fn paint(&self, stage: &Stage, shared: &Shared, actor: &mut Actor) {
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
            let size = garland.size() * stage.grain;
            for index in 0..(stage.rect.width() / size.x).ceil().min(64.0) as u8 {
                let corner = stage.rect.min + vec2(f32::from(index) * size.x, 0.0);
                garland.paint(&stage.ui, Rect::from_min_size(corner, size), Color32::WHITE);
            }
        }
        // It is worth seeing twice.
        if self.habit.is_some()
            && actor.pose().is_none()
            && stage.ui.input(|it| it.pointer.any_click())
        {
            actor.play(self.habit);
        }
    }
}
