//! The sign that the pet holds up for a job.

use super::{
    bubble::panel_grain,
    lettering::Order,
    outlook::Placard,
    stage::{Sprite, size_on},
};
use pocketkin_art::{Picture, Studio};
use pocketkin_roam::{Monitor, Point, Rect, Side};
use std::rc::Rc;

const WIDTH: f32 = 220.0;

pub struct Sign {
    pub order: Order,
    /// Its badge, whether it is urgent, and the length of its pole.
    placard: (&'static str, bool, u32),
    /// `None` until its words have been drawn.
    picture: Option<Rc<Picture>>,
}

impl Sign {
    pub fn new(placard: &Placard, holder: Rect, monitor: &Monitor) -> Self {
        let pole = (holder.height() * 0.8 * monitor.density) as u32;
        let scale = (monitor.scale * monitor.density) as f32;
        let order = Order { texts: vec![placard.words.clone()], width: WIDTH, scale };
        Self { order, placard: (placard.badge, placard.is_waiting, pole), picture: None }
    }

    pub fn is_the_same_as(&self, other: &Self) -> bool {
        (&self.order, self.placard) == (&other.order, other.placard)
    }

    pub fn is_lettered(&self) -> bool {
        self.picture.is_some()
    }

    /// Without fonts it has only its badge.
    pub fn letter(&mut self, studio: &Studio, words: Option<&Picture>, monitor: &Monitor) {
        let (badge, is_urgent, pole) = self.placard;
        self.picture =
            Some(Rc::new(studio.placard(badge, words, is_urgent, pole, panel_grain(monitor))));
    }

    /// Its pole is at the holder's side that has more room. With none above, it hangs below.
    pub fn sprite(&self, holder: Rect, monitor: &Monitor) -> Option<Sprite> {
        let picture = self.picture.clone()?;
        let (size, middle) = (size_on(monitor, &picture), holder.centre().x);
        let pole =
            middle + Side::of(monitor.work.centre().x - middle).sign() * holder.width() * 0.33;
        let above = holder.bottom - holder.height() * 0.06 - size.y;
        let top = if above >= monitor.work.top { above } else { holder.bottom };
        Some(Sprite { picture, at: Point::new(pole - size.x / 2.0, top) }.kept_within(monitor))
    }
}
