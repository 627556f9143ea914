//! The furniture that is out on the desktop. It stands on the floor of the leading pet's monitor.

use super::{Appearance, DesktopPlay, Intent, PET};
use crate::{Id, Prop, PropKind, mingling::Spot};
use pocketkin_protocol::Piece;
use pocketkin_roam::{Point, Position, Time};

const FIRST_ID: u32 = 10;
/// Where a piece stands until it is dragged, from 0 at the left to 1 at the right.
const USUAL_PLACES: [f64; 4] = [0.12, 0.4, 0.55, 0.7];

fn id_of(index: usize) -> Id {
    Id(FIRST_ID + index as u32)
}

impl DesktopPlay {
    pub(super) fn piece_with(&self, id: Id) -> Option<&Piece> {
        self.appearance.as_ref()?.furniture.get(id.0.checked_sub(FIRST_ID)? as usize)
    }

    pub(super) fn place_the_furniture(&mut self, appearance: &Appearance) {
        let Some(monitor) = self.pet().map(|pet| pet.roamer.monitor().clone()) else { return };
        let is_out = |item: &String| appearance.furniture.iter().any(|piece| piece.item == *item);

        for (index, own_place) in USUAL_PLACES.into_iter().enumerate() {
            let Some(piece) = appearance.furniture.get(index) else {
                self.cast.set_prop(id_of(index), None);
                continue;
            };

            let is_free = |place: &f64| {
                self.furniture_places
                    .iter()
                    .all(|(item, taken)| !is_out(item) || (taken - place).abs() > 0.08)
            };
            let usual = USUAL_PLACES.into_iter().find(is_free).unwrap_or(own_place);
            let across = *self.furniture_places.entry(piece.item.clone()).or_insert(usual);

            let at = Position { monitor: String::new(), across, up: 0.0 }.on(&monitor);
            let kind = PropKind::Furniture(piece.picture.clone());
            self.cast.set_prop(id_of(index), Some(Prop { kind, owner: PET, at }));
        }
    }

    fn spot_of(&self, id: Id) -> Option<Spot> {
        let piece = self.piece_with(id)?;
        let bounds = self.cast.box_of_a_prop(id)?;
        let pet = self.pet()?;
        let monitor = pet.roamer.monitor();
        let pixel = f64::from(pet.looks().pixel_size(monitor)) / monitor.density;

        let mut spot =
            Spot { x: bounds.centre().x, width: bounds.width(), seat: 0.0, pastime: piece.pastime };
        if let Some([x, y]) = piece.seat {
            spot.x = bounds.left + f64::from(x) * pixel;
            spot.seat = (bounds.height() - f64::from(y) * pixel).clamp(0.0, bounds.height());
        }
        Some(spot)
    }

    pub(super) fn spots(&self, appearance: &Appearance) -> Vec<Spot> {
        (0..appearance.furniture.len()).filter_map(|index| self.spot_of(id_of(index))).collect()
    }

    pub(super) fn point_out(&mut self, id: Id, now: Time) {
        let Some((appearance, spot)) = self.appearance.clone().zip(self.spot_of(id)) else {
            return;
        };
        let gathering = self.gathering(&appearance, &[]);
        self.mingling.point_out(spot, &gathering, &mut self.cast, now);
    }

    /// It slides along the floor.
    pub(super) fn drag_the_furniture(&mut self, id: Id, to: Point, now: Time) {
        for pet in self.pets() {
            self.mingling.call_away(pet, &mut self.cast, now);
        }
        let Some((piece, pet)) = self.piece_with(id).zip(self.pet()) else { return };
        let across = Position::of(to, pet.roamer.monitor()).across.clamp(0.02, 0.98);
        self.furniture_places.insert(piece.item.clone(), across);
    }

    pub(super) fn remember_the_furniture(&mut self) {
        self.intents.push(Intent::KeepTheFurniture(self.furniture_places.clone()));
    }
}
