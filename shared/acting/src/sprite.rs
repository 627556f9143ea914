//! A picture at a place.

use pocketkin_art::Picture;
use pocketkin_roam::{Monitor, Point, Rect};
use std::rc::Rc;

#[derive(Clone)]
pub struct Sprite {
    pub picture: Rc<Picture>,
    /// How many of the monitor's pixels one of the picture's takes.
    pub zoom: u32,
    /// Of its top left corner.
    pub at: Point,
}

/// A picture's size, in a monitor's units.
pub fn size_on(monitor: &Monitor, picture: &Picture) -> Point {
    Point::new(picture.width(), picture.height()) * (1.0 / monitor.density)
}

impl Sprite {
    pub fn new(picture: Rc<Picture>, at: Point) -> Self {
        Self { picture, zoom: 1, at }
    }

    /// In a monitor's units.
    pub fn size(&self, monitor: &Monitor) -> Point {
        size_on(monitor, &self.picture) * self.zoom.into()
    }

    /// With the middle of its lower edge on a point.
    pub fn standing(picture: Rc<Picture>, on: Point, monitor: &Monitor) -> Self {
        let size = size_on(monitor, &picture);
        Self::new(picture, on - Point::new(size.x / 2.0, size.y))
    }

    pub fn middle(&self, monitor: &Monitor) -> Point {
        self.at + self.size(monitor) * 0.5
    }

    /// Moved as little as brings it all into view.
    pub fn kept_within(self, monitor: &Monitor) -> Self {
        let work = monitor.work;
        let size = self.size(monitor);
        let room = Rect { right: work.right - size.x, bottom: work.bottom - size.y, ..work };
        Self { at: room.nearest(self.at), ..self }
    }
}
