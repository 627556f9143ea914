//! The wild creature that has followed the pet home. It keeps near the pet, and out of its way.

use super::{Appearance, DesktopPlay, WILD};
use crate::Looks;
use pocketkin_art::Subject;
use pocketkin_protocol::Mood;
use pocketkin_roam::{Manner, Movement, Point, Position, Rect, Side, Temper, Time};

/// All that the wild creature minds of the pet.
#[derive(Clone, Copy)]
struct Leader {
    bounds: Rect,
    /// Its monitor's work area.
    room: Rect,
    /// Where it is going to stop.
    goal: f64,
    is_at_rest: bool,
    is_on_a_window: bool,
}

impl Leader {
    /// Towards the nearer edge, which is where they come in.
    fn outwards(&self, x: f64) -> f64 {
        Side::of(x - self.room.centre().x).sign()
    }

    /// Behind the pet, unless that leaves no room.
    fn spot_behind(&self) -> f64 {
        let step = self.outwards(self.goal) * self.bounds.width();
        let far_side = Point::new(self.goal + 1.5 * step, self.bounds.centre().y);
        if self.room.contains(far_side) { self.goal + step } else { self.goal - 1.4 * step }
    }

    /// Where one that stands in this box should go, if it has fallen behind or is in the way.
    fn better_spot(&self, follower: Rect) -> Option<f64> {
        let x = self.bounds.centre().x;
        let gap = follower.centre().x - x;
        let apart = self.bounds.width().midpoint(follower.width());
        if gap.abs() < 0.7 * apart && !self.is_on_a_window {
            return Some(x - self.outwards(x) * 1.1 * apart);
        }
        (gap.abs() > 3.0 * apart).then(|| x + gap.signum() * 1.1 * apart)
    }
}

impl DesktopPlay {
    pub(super) fn direct_the_wild(&mut self, appearance: &Appearance, now: Time) {
        let Some(pet) = self.pet().map(|pet| &pet.roamer) else { return };
        let bounds = pet.bounds();
        let place = Position::of(bounds.centre(), pet.monitor());
        let leader = Leader {
            bounds,
            room: pet.monitor().work,
            goal: pet.destination().unwrap_or(bounds.centre().x),
            is_at_rest: pet.is_at_rest(),
            is_on_a_window: pet.is_on_a_window(),
        };

        let wild = self.cast.creature(WILD).map(|wild| &wild.roamer);
        if wild.is_some_and(|it| it.figure().is_none() || it.monitor().name != place.monitor) {
            self.cast.remove(WILD);
        }

        let Some(look) = &appearance.wild else { return self.send_the_wild_off(now) };
        let looks =
            Looks { subject: Subject::new(look, Mood::Content), ..appearance.looks.clone() };
        let Some(wild) = self.cast.creature_mut(WILD) else {
            return self.bring_the_wild_in(looks, leader, place, now);
        };

        wild.dress(&looks, now);
        // Among several pets, it keeps to the place that they have left it.
        if leader.is_at_rest
            && self.household.ids.is_empty()
            && wild.roamer.is_at_rest()
            && let Some(x) = leader.better_spot(wild.roamer.bounds())
        {
            wild.roamer.go_to(x, Movement::Walk, now);
        }
        wild.roamer.face(bounds.centre());
    }

    fn bring_the_wild_in(&mut self, looks: Looks, leader: Leader, place: Position, now: Time) {
        let manner = Manner { temper: Temper::Frozen, stays: false };
        let Some(wild) = self.cast.enter(WILD, looks, manner, Some(place), now) else { return };
        wild.is_wild = true;
        self.wild_is_leaving = false;

        // Beside a pet that is home already, it is simply there.
        wild.roamer.keep_still(leader.is_at_rest);
        wild.roamer.vanish();
        wild.roamer.come_back(leader.spot_behind(), 1.2 * leader.bounds.width(), now);
        wild.roamer.keep_still(false);
        wild.roamer.face(leader.bounds.centre());
        self.strangers.expect(WILD);
    }

    fn send_the_wild_off(&mut self, now: Time) {
        if let Some(wild) = self.cast.creature_mut(WILD)
            && !self.wild_is_leaving
        {
            self.wild_is_leaving = true;
            wild.roamer.leave(now);
        }
    }
}
