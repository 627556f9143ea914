//! An area of the home with its pets alive in it, for the pages that show one.

use crate::{line::Line, shared::Shared, stage::Stage, widgets};
use eframe::egui::{Pos2, Rect, Role, Sense, WidgetInfo, pos2};
use pocketkin_acting::{Company, PET, Resident, Spot};
use pocketkin_art::{AREA, Scenery, Subject};
use pocketkin_client::offers::family;
use pocketkin_language::render;
use pocketkin_protocol::{Area, Fidget, Mood, Mount, Occupant, Pastime, Piece};
use std::rc::Rc;

/// In the area's pixels: the middle of the line along which the pets walk.
pub const FLOOR: Pos2 = pos2(112.0, 114.0);

/// What takes the sprites to work out, and so is kept for as long as the area stays the same.
pub struct Survey {
    area: Area,
    /// For each occupant, where its feet are.
    stations: Vec<[f64; 2]>,
    /// For each piece: its box, and how a pet uses it.
    pieces: Vec<(Rect, Spot)>,
}

fn survey_piece(scenery: &Scenery, piece: &Piece) -> (Rect, Spot) {
    let print = scenery.footprint(piece);
    let size = [print.picture.width(), print.picture.height()].map(|side| side as f32);
    let bounds = Rect::from_min_size(print.corner.map(|at| at as f32).into(), size.into());

    let feet = piece.seat.map_or(piece.at.map(i64::from), |seat| print.point(seat));
    let [x, seat] = from_the_floor(feet);
    (bounds, Spot { x, width: size[0].into(), seat, pastime: piece.pastime })
}

fn from_the_floor([x, y]: [i64; 2]) -> [f64; 2] {
    [x as f64 - f64::from(FLOOR.x), f64::from(FLOOR.y) - y as f64]
}

impl Survey {
    pub fn of(shared: &mut Shared, area: &Area) -> Rc<Self> {
        if let Some(known) = shared.survey.as_ref().filter(|known| known.area == *area) {
            return Rc::clone(known);
        }

        let scenery = Scenery(&shared.gallery.studio);
        let stations =
            area.occupants.iter().map(|it| from_the_floor(scenery.stance(area, it).feet)).collect();
        let pieces = area.pieces.iter().map(|piece| survey_piece(&scenery, piece)).collect();
        Rc::clone(shared.survey.insert(Rc::new(Self { area: area.clone(), stations, pieces })))
    }

    /// The point to keep in view: on the floor, under the active pet.
    pub fn focus(&self, shared: &Shared) -> Pos2 {
        let active = self.area.occupants.iter().zip(&self.stations).find(|(it, _)| it.active);
        let x = active.map(|(it, [x, _])| shared.troupe.place_of(&it.id).unwrap_or(*x as f32));
        pos2(FLOOR.x + x.unwrap_or(0.0), FLOOR.y)
    }

    fn company(&self, shared: &Shared, stage: &Stage) -> Company {
        let resident = |(occupant, station): (&Occupant, &[f64; 2])| {
            let is_asleep = occupant.doing == Some(Pastime::Sleep);
            let mood = if is_asleep { Mood::Asleep } else { Mood::Content };
            Resident {
                key: occupant.id.clone(),
                subject: (!occupant.active)
                    .then(|| Subject::dressed(occupant.figure.clone(), mood)),
                character: occupant.character.clone().unwrap_or_default(),
                station: *station,
                is_asleep,
            }
        };

        let status = &shared.status;
        let is_watched = match status.preferences.fidget {
            Fidget::Off => false,
            fidget => fidget == Fidget::Lively || stage.ui.input(|input| input.focused),
        };
        Company {
            residents: self.area.occupants.iter().zip(&self.stations).map(resident).collect(),
            spots: self
                .pieces
                .iter()
                .map(|(_, spot)| *spot)
                .filter(|it| it.pastime.is_some())
                .collect(),
            reach: f64::from(AREA[0]) / 2.0,
            is_lively: is_watched && !status.paused && status.outcome.is_none(),
            revision: status.revision,
        }
    }

    /// Paints the pets on a stage that shows the area without them.
    pub fn paint(&self, shared: &mut Shared, stage: &mut Stage) {
        stage.stand_at(FLOOR);
        let company = self.company(shared, stage);
        shared.troupe.keep_company(stage, &company);

        let has_the_pet = self.area.occupants.iter().any(|it| it.active);
        if has_the_pet {
            shared.troupe.live(PET, stage, shared.status.preferences.fidget, false);
        }
        shared.troupe.paint_some(stage, |id| id != PET || has_the_pet);
    }

    /// Has a pet go to the piece with this index, and tells what that is.
    pub fn point_out(&self, index: usize, shared: &mut Shared, stage: &Stage) {
        let Some((piece, (_, spot))) = self.area.pieces.get(index).zip(self.pieces.get(index))
        else {
            return;
        };
        let company = self.company(shared, stage);
        shared.troupe.point_out(*spot, &company);

        let words = render!("window-value", name = piece.name, value = piece.description);
        shared.line = Line::plain(&words, stage.ui.input(|input| input.time));
        stage.ui.ctx().request_repaint();
    }

    /// The Room page has the same for the keyboard.
    pub fn let_the_furniture_answer(&self, shared: &mut Shared, stage: &Stage) {
        for (index, (piece, (bounds, _))) in self.area.pieces.iter().zip(&self.pieces).enumerate() {
            let rect = Rect::from_min_max(stage.point(bounds.min), stage.point(bounds.max))
                .intersect(stage.rect);
            if !matches!(piece.goes, Mount::Floor | Mount::Wall) || !rect.is_positive() {
                continue;
            }

            let response =
                stage.ui.interact(rect, stage.ui.make_persistent_id(&piece.item), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &piece.name));
            if widgets::touchable(&stage.ui, response).clicked() {
                self.point_out(index, shared, stage);
            }
        }
    }

    /// The Pets page has the same for the keyboard.
    pub fn let_the_housemates_answer(&self, shared: &mut Shared, stage: &Stage) {
        let status = Rc::clone(&shared.status);
        if !status.household || status.outcome.is_some() {
            return;
        }

        for Occupant { id, name, .. } in &self.area.occupants {
            let is_ours = status.resting.iter().any(|pet| pet.id == *id);
            let body = shared.troupe.id_of(id).and_then(|id| shared.troupe.body(id, stage));
            let Some(rect) =
                body.map(|it| it.intersect(stage.rect)).filter(|it| is_ours && it.is_positive())
            else {
                continue;
            };

            let offer = family::cuddle(id, name);
            let response = stage.ui.interact(rect, stage.ui.make_persistent_id(id), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &offer.label));
            if widgets::touchable(&stage.ui, response).clicked() {
                shared.link.send(offer.request);
            }
        }
    }
}

/// The area as a backdrop, for the pets to be painted on.
pub fn without_its_pets(area: &Area) -> Area {
    let mut bare = area.clone();
    bare.occupants.clear();
    bare
}
