//! Keeps its feet on something, and itself in view, while windows and monitors come and go.

use super::{Doing, Footing, Goal, Roamer};
use crate::{Body, Desktop, Point, Position, Time};

impl Roamer {
    /// A desktop with no monitor changes nothing, since one will come.
    pub fn set_desktop(&mut self, desktop: Desktop, now: Time) {
        let home = self.exiled_from.as_ref().and_then(|place| desktop.monitor(&place.monitor));
        let is_home_again = home.is_some();
        let same = desktop.monitor(&self.monitor.name);
        let Some(monitor) = home.or(same).or(desktop.monitors.first()).cloned() else { return };
        self.now = now;
        if (&monitor.name, monitor.work) == (&self.monitor.name, self.monitor.work) {
            self.desktop = desktop;
            self.monitor = monitor;
            self.ride();
            self.make_way();
            return;
        }

        let mut place = Position::of(self.figure.feet, &self.monitor);
        if is_home_again {
            place = self.exiled_from.take().unwrap_or(place);
        } else if same.is_none() {
            self.exiled_from.get_or_insert(place.clone());
        }

        // A panel that comes or goes must not shift it sideways.
        let is_as_wide = monitor.work.width() == self.monitor.work.width();
        let x = self.figure.feet.x - self.monitor.work.left + monitor.work.left;
        self.figure.feet = place.on(&monitor);
        if is_as_wide && !is_home_again {
            self.figure.feet.x = x;
        }

        self.desktop = desktop;
        self.monitor = monitor;
        self.find_its_feet();
    }

    pub fn set_body(&mut self, body: Body, now: Time) {
        let old = std::mem::replace(&mut self.body, body);
        self.now = now;
        if (old.width, old.height) != (self.body.width, self.body.height) {
            self.find_its_feet();
        }
    }

    /// After the room itself has changed.
    fn find_its_feet(&mut self) {
        let room = self.room();
        self.figure.feet = room.nearest(self.figure.feet);
        if matches!(self.doing, Doing::Away | Doing::Held { .. }) {
            return;
        }
        self.goal = self.goal.filter(|goal| matches!(goal, Goal::Leave(_) | Goal::Reach { .. }));
        match self.footing {
            Footing::Floor => self.figure.feet.y = room.bottom,
            Footing::Ledge { .. } => self.ride(),
            Footing::Wall(_) | Footing::Ceiling => self.drop(Point::default()),
            Footing::Air => {}
        }
        self.break_off();
    }

    /// Goes along with the window that it stands on, or falls.
    fn ride(&mut self) {
        let Footing::Ledge { window, along } = self.footing else { return };
        if self.doing == Doing::Away {
            return;
        }
        let spot = self.desktop.window(window).map(|it| it.frame.corner() + Point::new(along, 0));
        if let Some(spot) = spot {
            if let Some(monitor) = self.desktop.monitors.iter().find(|it| it.work.contains(spot))
                && monitor.name != self.monitor.name
            {
                self.monitor = monitor.clone();
                self.exiled_from = None;
            }
            if let Doing::Travelling { to } | Doing::Readying { to, .. } = &mut self.doing {
                *to += spot.x - self.figure.feet.x;
            }
            self.figure.feet = spot;
        }
        if !self.is_held_up() {
            self.drop(Point::default());
        }
    }

    /// False if the title bar that it thinks it is on is not under it.
    pub(super) fn is_held_up(&self) -> bool {
        let Footing::Ledge { window, .. } = self.footing else { return true };
        let is_ledge =
            |it| self.desktop.is_ledge(it, self.figure.feet.x, &self.monitor, &self.body);
        self.desktop.window(window).is_some_and(is_ledge)
    }
}
