//! What is on the screen now. The back end hears only of what has changed.

use super::{
    pixels::is_solid_at,
    screen::{DisplayError, Layer, Screen, Showing},
};
use pocketkin_art::{Picture, crop};
use pocketkin_roam::{Monitor, Point, Rect};
use std::{collections::BTreeMap, rc::Rc};

#[derive(Clone)]
pub struct Sprite {
    pub picture: Rc<Picture>,
    /// Of its top left corner.
    pub at: Point,
}

/// A picture's size, in a monitor's units.
pub fn size_on(monitor: &Monitor, picture: &Picture) -> Point {
    Point::new(picture.width(), picture.height()) * (1.0 / monitor.density)
}

impl Sprite {
    /// With the middle of its lower edge on a point.
    pub fn standing(picture: Rc<Picture>, on: Point, monitor: &Monitor) -> Self {
        let size = size_on(monitor, &picture);
        Self { picture, at: on - Point::new(size.x / 2.0, size.y) }
    }

    pub fn middle(&self, monitor: &Monitor) -> Point {
        self.at + size_on(monitor, &self.picture) * 0.5
    }

    /// Moved as little as brings it all into view.
    pub fn kept_within(self, monitor: &Monitor) -> Self {
        let (work, size) = (monitor.work, size_on(monitor, &self.picture));
        let room = Rect { right: work.right - size.x, bottom: work.bottom - size.y, ..work };
        Self { at: room.nearest(self.at), ..self }
    }
}

struct Shown {
    sprite: Sprite,
    /// The part of it that is in view.
    seen: Rect,
    monitor: Monitor,
}

#[derive(Default)]
pub struct Stage(BTreeMap<Layer, Shown>);

impl Stage {
    /// Whatever lies outside the monitor's work area is cut off, so that it walks out of sight, and
    /// no window manager pushes it back.
    pub fn set(
        &mut self,
        screen: &mut dyn Screen,
        layer: Layer,
        wanted: Option<(Sprite, &Monitor)>,
    ) -> Result<(), DisplayError> {
        let new = wanted.and_then(|(Sprite { picture, at }, monitor)| {
            let (at, size) = (at.round(), size_on(monitor, &picture));
            let seen = Rect::new(at, size.x, size.y).overlap(monitor.work)?;
            Some(Shown { sprite: Sprite { picture, at }, seen, monitor: monitor.clone() })
        });
        let old = self.0.remove(&layer);
        let Some(new) = new else { return old.map_or(Ok(()), |_| screen.hide(layer)) };
        let is_new = old.as_ref().is_none_or(|old| {
            !Rc::ptr_eq(&old.sprite.picture, &new.sprite.picture) || old.part() != new.part()
        });
        if is_new || old.is_some_and(|old| (old.seen, &old.monitor) != (new.seen, &new.monitor)) {
            let (whole, part) = (&*new.sprite.picture, new.part());
            let cut = (part != [0, 0, whole.width(), whole.height()]).then(|| crop(whole, part));
            let picture = cut.as_ref().unwrap_or(whole);
            screen.show(
                layer,
                Showing { picture, is_new, at: new.seen.corner(), monitor: &new.monitor },
            )?;
        }
        self.0.insert(layer, new);
        Ok(())
    }

    pub fn mark_all_stale(&mut self) {
        self.0.values_mut().for_each(|shown| shown.sprite.picture = Rc::default());
    }

    /// The layer that a point is on, and where on it that is, in its picture's pixels.
    pub fn find(&self, point: Point) -> Option<(Layer, Point)> {
        let under = || self.0.iter().rev().filter(|(_, shown)| shown.seen.contains(point));
        let within = |shown: &Shown| (point - shown.sprite.at) * shown.monitor.density;
        let is_solid =
            |(_, it): &(_, &Shown)| is_solid_at(&it.sprite.picture, within(it).x, within(it).y);
        // The picture may have changed since the display judged the click to be on it.
        let (layer, shown) = under().find(is_solid).or_else(|| under().next())?;
        Some((*layer, within(shown)))
    }
}

impl Shown {
    /// Left, top, width and height of what is in view, in the picture's pixels.
    fn part(&self) -> [u32; 4] {
        let from = self.seen.corner() - self.sprite.at;
        let [left, top, width, height] = [from.x, from.y, self.seen.width(), self.seen.height()]
            .map(|length| (length * self.monitor.density).round() as u32);
        [left, top, width.max(1), height.max(1)]
    }
}
