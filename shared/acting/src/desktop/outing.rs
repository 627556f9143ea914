//! What shows of an outing: a sign while the pet is out, and a sack of finds when it is back.

use super::{Appearance, DesktopPlay, PET};
use crate::{Id, Prop, PropKind};
use pocketkin_roam::{Point, Position, Roamer, Time};
use std::time::Duration;

/// The sign and the sack are never out together.
const PROP: Id = Id(0);
const SACK_LIES_FOR: Duration = Duration::from_secs(30);

struct Sack {
    /// There is none until it has been put down.
    lies_at: Option<Point>,
    goes_at: Time,
}

#[derive(Default)]
pub struct Outing {
    /// Where the pet was when it went out.
    pub left_from: Option<Position>,
    sack: Option<Sack>,
}

impl Outing {
    pub fn see_off(&mut self, pet: &mut Roamer, now: Time) {
        *self = Self { left_from: Some(pet.place()), sack: None };
        pet.leave(now);
    }

    pub fn welcome_back(&mut self, pet: &mut Roamer, now: Time) {
        let spot = self.left_from.take().unwrap_or_else(|| pet.place()).on(pet.monitor());
        pet.come_back(spot.x, 0.0, now);
    }

    pub fn bring_the_sack(&mut self, now: Time) {
        self.sack = Some(Sack { lies_at: None, goes_at: now + SACK_LIES_FOR });
    }

    /// It is carried in ahead of the pet, and put down where that stops.
    fn place_of_the_sack(&mut self, pet: &Roamer) -> Option<Point> {
        let sack = self.sack.as_mut()?;
        let figure = pet.figure()?;
        let width = pet.bounds().width();

        if sack.lies_at.is_none() && pet.is_at_rest() {
            // At the edge of the screen there is no room ahead of it.
            let ahead = Point::new(figure.facing.sign() * 0.6 * width, 0);
            let has_room = pet.monitor().work.contains(pet.bounds().centre() + ahead * 1.4);
            let spot = if has_room { figure.feet + ahead } else { figure.feet - ahead };
            let work = pet.monitor().work;
            let x = spot.x.min(work.right - width / 3.0).max(work.left + width / 3.0);
            sack.lies_at = Some(Point { x, ..spot });
        }
        let carried = figure.feet + Point::new(figure.facing.sign() * 0.45, -0.05) * width;
        Some(sack.lies_at.unwrap_or(carried))
    }

    /// It goes up once the pet has got clear of the spot.
    fn place_of_the_sign(&self, pet: &Roamer, stays: bool) -> Option<Point> {
        let place = self.left_from.clone()?;
        let up = if stays { place.up } else { 0.0 };
        let spot = Position { up, ..place }.on(pet.monitor());
        let is_clear = (pet.bounds().centre().x - spot.x).abs() > pet.bounds().width();
        (is_clear || pet.figure().is_none()).then_some(spot)
    }
}

impl DesktopPlay {
    fn time_until_it_is_back(&self) -> Option<Duration> {
        let back_at = self.appearance.as_ref()?.away?.back_at?;
        Some(
            Duration::from_secs(back_at.try_into().ok()?)
                .saturating_sub(self.surroundings.since_1970()),
        )
    }

    pub(super) fn place_the_props(&mut self, appearance: &Appearance, now: Time) {
        self.outing.sack.take_if(|sack| sack.goes_at <= now);
        let minutes =
            self.time_until_it_is_back().map(|left| left.as_millis().div_ceil(60_000) as u32);
        let Some(pet) = self.cast.creature(PET) else { return };
        let (kind, at) = match appearance.away {
            Some(away) => {
                let at = self.outing.place_of_the_sign(&pet.roamer, appearance.manner.stays);
                (PropKind::Sign { badge: away.badge, minutes }, at)
            }
            None => (PropKind::Sack, self.outing.place_of_the_sack(&pet.roamer)),
        };
        self.cast.set_prop(PROP, at.map(|at| Prop { kind, owner: PET, at }));
    }

    /// When the sack goes, or the sign shows another minute.
    pub(super) fn deadline_of_the_props(&self, now: Time) -> Option<Time> {
        match self.time_until_it_is_back() {
            Some(left) if left.is_zero() => None,
            Some(left) => Some(now + Duration::from_millis(left.as_millis() as u64 % 60_000 + 5)),
            None => self.outing.sack.as_ref().map(|sack| sack.goes_at),
        }
    }
}
