//! The monitors and the windows, and what can be stood on.

use crate::{Body, Point, Rect, Side};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Desktop {
    /// The primary one first.
    pub monitors: Vec<Monitor>,
    /// Those that show, from back to front. It is empty where a program cannot see them.
    pub windows: Vec<Window>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Monitor {
    pub name: String,
    /// What the panels leave free.
    pub work: Rect,
    /// How much the owner has it enlarge things.
    pub scale: f64,
    /// Its pixels to one unit of length. Where the desktop counts in pixels, this is 1.
    pub density: f64,
    pub has_fullscreen: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Window {
    pub id: u64,
    /// With its title bar.
    pub frame: Rect,
    /// It is Pocketkin's own.
    pub is_ours: bool,
}

/// A spot that outlasts a change of a monitor's size.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub monitor: String,
    /// From 0 at the left to 1 at the right.
    pub across: f64,
    /// From 0 on the floor to 1 at the top.
    pub up: f64,
}

impl Position {
    pub fn of(point: Point, Monitor { name, work, .. }: &Monitor) -> Self {
        Self {
            monitor: name.clone(),
            across: (point.x - work.left) / work.width().max(1.0),
            up: (work.bottom - point.y) / work.height().max(1.0),
        }
    }

    pub fn on(&self, Monitor { work, .. }: &Monitor) -> Point {
        Point::new(work.left + self.across * work.width(), work.bottom - self.up * work.height())
    }
}

impl Desktop {
    pub fn monitor(&self, name: &str) -> Option<&Monitor> {
        self.monitors.iter().find(|monitor| monitor.name == name)
    }

    /// The frame of Pocketkin's own window, while that is in front.
    pub fn our_window(&self) -> Option<Rect> {
        self.windows.last().filter(|it| it.is_ours).map(|it| it.frame)
    }

    pub fn monitor_nearest(&self, point: Point) -> Option<&Monitor> {
        let distance = |monitor: &&Monitor| (monitor.work.nearest(point) - point).length();
        self.monitors.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The monitor that a side leads on to. At the desktop's edge there is none.
    pub(crate) fn beside(&self, monitor: &Monitor, side: Side) -> Option<&Monitor> {
        let edge = monitor.work.edge(side) + side.sign();
        let heights = monitor.work.top..monitor.work.bottom;
        self.monitors.iter().find(|Monitor { work, .. }| {
            (work.left..work.right).contains(&edge)
                && work.top < heights.end
                && heights.start < work.bottom
        })
    }

    pub(crate) fn window(&self, id: u64) -> Option<&Window> {
        self.windows.iter().find(|window| window.id == id)
    }

    /// Whether a body can stand on a window at `x`: it is in view there, and no other covers that spot.
    pub(crate) fn is_ledge(&self, window: &Window, x: f64, monitor: &Monitor, body: &Body) -> bool {
        let room = body.room_on(monitor);
        let feet = Point::new(x, window.frame.top);
        let mut in_front = self.windows.iter().skip_while(|other| other.id != window.id).skip(1);
        window.frame.contains(feet)
            && room.nearest(feet) == feet
            && feet.y < room.bottom
            && !in_front.any(|other| other.frame.contains(feet))
    }

    /// The highest title bar at `x` between two heights.
    pub(crate) fn ledge_between(
        &self,
        x: f64,
        heights: std::ops::RangeInclusive<f64>,
        monitor: &Monitor,
        body: &Body,
    ) -> Option<&Window> {
        self.windows
            .iter()
            .filter(|it| heights.contains(&it.frame.top) && self.is_ledge(it, x, monitor, body))
            .min_by(|a, b| a.frame.top.total_cmp(&b.frame.top))
    }
}
