//! `room`: the whole home, to arrange by dragging or with the arrow keys.

use crate::{
    gallery::{Art, Sprite},
    living_room::{Survey, without_its_pets},
    shared::Shared,
    stage::{Framing, Stage},
    theme,
    widgets::{self, Button, Tile},
};
use eframe::egui::{
    Color32, EventFilter, FontId, Key, LayerId, Order, Pos2, Rect, Response, Role, ScrollArea,
    Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use pocketkin_art::{Footprint, Scenery, glaze};
use pocketkin_language::render;
use pocketkin_programs::windows::Page;
use pocketkin_protocol::{Area, Mount, Piece, build, calls};
use std::collections::HashMap;

const TRAY: f32 = 66.0;
/// How far an arrow key moves a piece, in the room's pixels.
const NUDGE: i16 = 4;

#[derive(Default)]
pub struct Room {
    area: usize,
    chosen: Option<String>,
    /// Where a piece has been put, until the daemon says so too.
    moved: Option<(String, [i16; 2])>,
    /// The piece that is being dragged, and how far its foot is from the pointer, in points.
    held: Option<(Piece, Vec2)>,
    sprites: HashMap<(String, bool), Sprite>,
}

fn covers(piece: &Piece) -> bool {
    matches!(piece.goes, Mount::Wallpaper | Mount::Flooring)
}

fn bounds(stage: &Stage, at: [i16; 2], sprite: &Sprite) -> Rect {
    let foot = stage.point(pos2(at[0].into(), at[1].into()));
    let size = sprite.size() * stage.pixel_size;
    Rect::from_min_size(
        foot - vec2((sprite.size().x / 2.0).floor() * stage.pixel_size, size.y),
        size,
    )
}

impl Room {
    fn sprite(&mut self, ui: &Ui, shared: &Shared, piece: &Piece) -> Sprite {
        let draw = || {
            let Footprint { mut picture, .. } = Scenery(&shared.gallery.studio).footprint(piece);
            glaze(&mut picture);
            Sprite::new(ui.ctx(), &picture)
        };
        self.sprites.entry((piece.picture.clone(), piece.flipped)).or_insert_with(draw).clone()
    }

    fn chosen_in<'a>(&self, area: &'a Area) -> Option<&'a Piece> {
        area.pieces.iter().find(|it| Some(&it.item) == self.chosen.as_ref())
    }

    fn put(&mut self, shared: &mut Shared, area: &Area, piece: &Piece, at: Option<[i16; 2]>) {
        self.chosen = Some(piece.item.clone());
        self.moved = at.map(|at| (piece.item.clone(), at));
        let area = (!covers(piece)).then(|| area.id.clone());
        shared.link.send(build!(calls::PlacePiece { item: piece.item.clone(), area, at }));
    }

    fn keys(&mut self, response: &Response, shared: &mut Shared, area: &Area, piece: &Piece) {
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };

        response.ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        let pressed = |key| i16::from(response.ctx.input(|it| it.key_pressed(key)));
        let by = [
            pressed(Key::ArrowRight) - pressed(Key::ArrowLeft),
            pressed(Key::ArrowDown) - pressed(Key::ArrowUp),
        ];

        if by != [0, 0] {
            self.put(
                shared,
                area,
                piece,
                Some([0, 1].map(|it| piece.at[it].saturating_add(by[it] * NUDGE))),
            );
        } else if pressed(Key::Delete) > 0 {
            shared.link.send(build!(calls::RemovePiece { item: piece.item.clone() }));
        }
    }

    /// Says whether it has been clicked.
    fn handle(&mut self, stage: &Stage, shared: &mut Shared, area: &Area, piece: &Piece) -> bool {
        let rect = match piece.goes {
            Mount::Wallpaper => stage.rect.with_max_y(stage.point(pos2(0.0, 80.0)).y),
            Mount::Flooring => stage.rect.with_min_y(stage.point(pos2(0.0, 80.0)).y),
            _ => bounds(stage, piece.at, &self.sprite(&stage.ui, shared, piece)),
        };

        let sense = if covers(piece) { Sense::click() } else { Sense::click_and_drag() };
        let response = stage.ui.interact(rect, stage.ui.make_persistent_id(&piece.item), sense);
        let is_chosen = self.chosen.as_ref() == Some(&piece.item);
        response
            .widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &piece.name));
        if response.clicked() || response.drag_started() || response.gained_focus() {
            self.chosen = Some(piece.item.clone());
            response.request_focus();
        }

        if let Some(grip) =
            stage.ui.input(|it| it.pointer.press_origin()).filter(|_| response.drag_started())
        {
            self.held = Some((
                piece.clone(),
                stage.point(pos2(piece.at[0].into(), piece.at[1].into())) - grip,
            ));
        }

        if response.has_focus() && !covers(piece) {
            self.keys(&response, shared, area, piece);
        }
        if (is_chosen || (response.hovered() && !covers(piece))) && self.held.is_none() {
            let colour =
                theme::palette(&stage.ui).gold.gamma_multiply(if is_chosen { 1.0 } else { 0.6 });
            stage.ui.painter().rect_stroke(
                rect.intersect(stage.rect),
                0,
                Stroke::new(2.0, colour),
                StrokeKind::Inside,
            );
        }

        let is_clicked = response.clicked();
        if !covers(piece) {
            response.on_hover_cursor(eframe::egui::CursorIcon::Grab);
        }
        is_clicked
    }

    /// Draws what is held, and puts it down when it is let go: in the area, or below it in the bag.
    fn carry(&mut self, ui: &Ui, stage: &Stage, shared: &mut Shared, area: &Area) {
        let Some((piece, grip)) = self.held.clone() else { return };
        let pointer = ui.input(|it| it.pointer.latest_pos()).unwrap_or(stage.rect.center());
        let foot = ((pointer + grip - stage.point(Pos2::ZERO)) / stage.pixel_size).round();
        let at = [foot.x as i16, foot.y as i16];
        let sprite = self.sprite(ui, shared, &piece);
        let above_all =
            ui.ctx().layer_painter(LayerId::new(Order::Tooltip, ui.make_persistent_id("held")));
        sprite.paint_with(&above_all, bounds(stage, at, &sprite), Color32::WHITE);
        if ui.input(|it| it.pointer.any_down()) {
            return;
        }
        self.held = None;
        if pointer.y <= stage.rect.bottom() + theme::GAP {
            self.put(shared, area, &piece, Some(at));
        } else if area.pieces.iter().any(|it| it.item == piece.item) {
            shared.link.send(build!(calls::RemovePiece { item: piece.item }));
        }
    }

    fn tools(&mut self, ui: &mut Ui, shared: &mut Shared, area: &Area) {
        if Button::new("")
            .icon(&shared.gallery, Art::icon("export"))
            .named(render!("window-save-a-picture"))
            .flat()
            .clicked(ui)
        {
            super::save_a_picture(shared, &Art::Area(area.clone().into()), &area.name);
        }
        let Some(piece) = self.chosen_in(area) else { return };
        if Button::new(&render!("window-put-away")).clicked(ui) {
            shared.link.send(build!(calls::RemovePiece { item: piece.item.clone() }));
        }
        if !covers(piece) && Button::new(&render!("window-turn-round")).clicked(ui) {
            shared.link.send(build!(calls::PlacePiece {
                item: piece.item.clone(),
                flipped: Some(!piece.flipped)
            }));
        }
        let label =
            if piece.out { render!("offer-take-in") } else { render!("window-put-on-the-desktop") };
        let can_go_out =
            shared.status.household && piece.goes == Mount::Floor && piece.pastime.is_some();
        if can_go_out && Button::new(&label).clicked(ui) {
            shared
                .link
                .send(build!(calls::PutPieceOut { item: piece.item.clone(), out: !piece.out }));
        }
        ui.add(eframe::egui::Label::new(&piece.name).truncate());
    }

    fn tray(&mut self, ui: &mut Ui, shared: &mut Shared, area: &Area, stored: &[Piece]) {
        if stored.is_empty() {
            let label = render!("window-go-to", page = super::label(Page::Shop));
            let words = |ui: &mut Ui| widgets::faint(ui, &render!("window-room-about"));
            if widgets::card(ui, |ui| widgets::row(ui, words, |ui| Button::new(&label).clicked(ui)))
            {
                shared.go(Page::Shop);
            }
            return;
        }

        let tiles = |ui: &mut Ui| {
            for piece in stored {
                let name = ui.painter().layout_no_wrap(
                    piece.name.clone(),
                    FontId::proportional(13.0),
                    Default::default(),
                );
                let width = (name.size().x + 14.0).clamp(96.0, 176.0);
                let response = Tile::new(Art::sprite(&piece.picture), &piece.name).show(
                    ui,
                    &shared.gallery,
                    vec2(width, TRAY),
                );
                let response = response.interact(Sense::drag());
                if response.clicked() {
                    self.put(shared, area, piece, None);
                } else if response.drag_started() {
                    self.held = Some((piece.clone(), vec2(0.0, 24.0)));
                }
            }
        };
        ScrollArea::horizontal().animated(false).show(ui, |ui| ui.horizontal(tiles));
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some(room) = shared.link.fetch(calls::GetRoom::default()) else { return };
        let Some(mut area) = room.areas.get(self.area).or(room.areas.first()).cloned() else {
            return;
        };
        self.moved.take_if(|_| shared.link.is_settled());
        if let Some((item, at)) = &self.moved {
            for it in area.pieces.iter_mut().filter(|it| it.item == *item) {
                it.at = *at;
            }
        }
        let is_choosing = self.chosen_in(&area).is_some();
        let tabs = |ui: &mut Ui| {
            let names = room.areas.iter().map(|it| it.name.clone()).enumerate();
            if room.areas.len() > 1 {
                widgets::tabs(ui, &mut self.area, names);
            } else if !room.stored.is_empty() && !is_choosing {
                ui.add_space(8.0);
                widgets::faint(ui, &render!("window-room-put-out"));
            }
        };
        let head = ui.available_rect_before_wrap();
        let head = Rect::from_min_size(head.min, vec2(head.width(), 34.0));
        widgets::within(ui, head, tabs);
        let right = eframe::egui::Layout::right_to_left(eframe::egui::Align::Center);
        let builder = eframe::egui::UiBuilder::new().max_rect(head).layout(right);
        self.tools(&mut ui.new_child(builder), shared, &area);
        ui.add_space(head.height() + 4.0);

        let survey = Survey::of(shared, &area);
        let mut shown = without_its_pets(&area);
        shown.pieces.retain(|it| self.held.as_ref().is_none_or(|(held, _)| held.item != it.item));
        let size = ui.available_size() - vec2(0.0, TRAY + theme::GAP);
        let mut stage = Stage::framed(
            ui,
            &shared.gallery,
            &Art::Area(shown.into()),
            size,
            &area.name,
            Framing::Whole,
        );
        survey.paint(shared, &mut stage);
        for (index, piece) in area.pieces.iter().enumerate() {
            if self.handle(&stage, shared, &area, piece) && !covers(piece) {
                survey.point_out(index, shared, &stage);
            }
        }
        self.tray(ui, shared, &area, &room.stored);
        self.carry(ui, &stage, shared, &area);
    }
}
