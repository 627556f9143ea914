//! A picture at a place.

use pocketkin_art::Picture;
use pocketkin_roam::{Monitor, Point, Rect};
use std::rc::Rc;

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
        let work = monitor.work;
        let size = size_on(monitor, &self.picture);
        let room = Rect { right: work.right - size.x, bottom: work.bottom - size.y, ..work };
        Self { at: room.nearest(self.at), ..self }
    }
}
