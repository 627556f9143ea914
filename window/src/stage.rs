//! A backdrop at a whole scale, and places on it in its own pixels.

use crate::{
    gallery::{Art, Gallery},
    theme::{self, DARK_INK, PAPER},
    widgets::plate,
};
use eframe::egui::{
    Align2, Color32, FontId, Pos2, Rect, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo,
    emath::GuiRounding, vec2,
};

const BACKDROP: Vec2 = vec2(192.0, 96.0);
/// At least this much of a backdrop shows, if it still covers the stage.
const LEAST: Vec2 = vec2(76.0, 60.0);
/// How far above the bottom things stand.
const FLOOR: f32 = 6.0;

pub struct Stage {
    /// Clipped to the picture.
    pub ui: Ui,
    pub rect: Rect,
    /// The side of one of the backdrop's pixels, in points.
    pub grain: f32,
}

impl Stage {
    /// Takes `height` of the page, at its full width. `label` says what the picture shows.
    pub fn new(ui: &mut Ui, gallery: &Gallery, backdrop: &str, height: f32, label: &str) -> Self {
        let (whole, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, label));
        let lip = theme::palette(ui).lip;
        plate(ui, whole, lip, lip);
        let scale = ui.pixels_per_point();
        let rect = whole.shrink(4.0).round_to_pixels(scale);
        let covers = (rect.size() * scale / BACKDROP).max_elem().ceil();
        let grain = covers.max((rect.size() * scale / LEAST).min_elem().floor()).max(1.0) / scale;
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect));
        ui.shrink_clip_rect(rect);
        let place = Align2::CENTER_BOTTOM.anchor_size(rect.center_bottom(), BACKDROP * grain);
        gallery.get(&ui, &Art::sprite(format!("backdrops/{backdrop}"))).paint(
            &ui,
            place,
            Color32::WHITE,
        );
        Self { ui, rect, grain }
    }

    pub fn by_day_or_night(place: &str, is_night: bool) -> String {
        format!("{place}-{}", if is_night { "night" } else { "day" })
    }

    /// The point on the floor that is `x` pixels to the right of the middle.
    pub fn floor(&self, x: f32) -> Pos2 {
        self.rect.center_bottom() + vec2(x, -FLOOR) * self.grain
    }

    /// How far from the middle the edges are, in pixels.
    pub fn reach(&self) -> f32 {
        self.rect.width() / self.grain / 2.0
    }

    /// Stands a picture on the floor, and says where it is.
    pub fn put(&self, gallery: &Gallery, art: &Art, x: f32) -> Rect {
        let sprite = gallery.get(&self.ui, art);
        let place = Align2::CENTER_BOTTOM.anchor_size(self.floor(x), sprite.size() * self.grain);
        sprite.paint(&self.ui, place, Color32::WHITE);
        place
    }

    /// Words in a bubble, whose tail points down at `mouth`.
    pub fn say(&self, words: &str, mouth: Pos2) {
        let (ui, room) = (&self.ui, self.rect.shrink(6.0));
        let text = ui.painter().layout(
            words.into(),
            FontId::proportional(15.0),
            DARK_INK,
            room.width().min(320.0) - 24.0,
        );
        let size = text.size() + vec2(24.0, 16.0);
        let wanted = mouth - vec2(size.x / 2.0, size.y + 10.0);
        let bubble = Rect::from_min_size(wanted.min(room.max - size).max(room.min), size);
        plate(ui, bubble, PAPER, DARK_INK);
        for (row, width) in [(0.0, 10.0), (2.0, 6.0), (4.0, 2.0)] {
            let middle = Pos2::new(mouth.x, bubble.bottom() - 1.0 + row);
            ui.painter().rect_filled(
                Rect::from_center_size(middle + vec2(0.0, 2.0), vec2(width + 4.0, 2.0)),
                0,
                DARK_INK,
            );
            ui.painter().rect_filled(Rect::from_center_size(middle, vec2(width, 2.0)), 0, PAPER);
        }
        ui.painter().galley(bubble.min + vec2(12.0, 8.0), text, DARK_INK);
        let response = ui.interact(bubble, ui.auto_id_with("bubble"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
    }
}
