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
use pocketkin_protocol::Status;

const FRAME: f32 = 4.0;
/// At least this much of a backdrop shows, if it still covers the stage.
const LEAST: Vec2 = vec2(76.0, 60.0);
/// Of its height, when all of its width shows.
const LEAST_SHOWN: f32 = 0.8;
/// How far above the bottom things stand.
const FLOOR: f32 = 6.0;

pub struct Stage {
    /// Clipped to the picture.
    pub ui: Ui,
    pub rect: Rect,
    /// The side of one of the backdrop's pixels, in points.
    pub pixel_size: f32,
    /// Of the backdrop.
    corner: Pos2,
    /// The middle of the floor.
    feet: Pos2,
}

#[derive(Clone, Copy)]
pub enum Framing {
    /// Close to the middle of the floor.
    Close,
    /// As much as fills the stage, around this pixel, which is then the middle of the floor.
    Around(Pos2),
    /// All of it, in as much of the stage as that takes.
    Whole,
    /// Likewise, but some of the top is left off if that lets it be larger.
    Across,
}

impl Framing {
    /// The whole scale that fits. Only between one and two is an uneven picture better than a tiny one.
    pub fn pixel_size_within(fits: f32) -> f32 {
        if fits < 2.0 { fits.max(1.0) } else { fits.floor() }
    }

    /// Around the middle of a place's ground, or of an area's floor.
    pub fn scenery(art: &Art) -> Self {
        Self::Around(if matches!(art, Art::Area(_)) {
            Pos2::new(112.0, 112.0)
        } else {
            Pos2::new(96.0, 90.0)
        })
    }
}

impl Stage {
    /// Takes `height` of the page, at its full width. `label` says what the picture shows.
    pub fn new(ui: &mut Ui, gallery: &Gallery, backdrop: &str, height: f32, label: &str) -> Self {
        Self::framed(
            ui,
            gallery,
            &Art::sprite(format!("backdrops/{backdrop}")),
            vec2(ui.available_width(), height),
            label,
            Framing::Close,
        )
    }

    /// Likewise in the garden, in its season where the game has seasons.
    pub fn garden(
        ui: &mut Ui,
        gallery: &Gallery,
        status: &Status,
        height: f32,
        label: &str,
    ) -> Self {
        let Some(almanac) = &status.almanac else {
            return Self::new(
                ui,
                gallery,
                &Self::by_day_or_night("yard", status.night),
                height,
                label,
            );
        };
        let art = Art::place("home/garden", Some(almanac));
        let room = vec2(ui.available_width(), height);
        Self::framed(ui, gallery, &art, room, label, Framing::scenery(&art))
    }

    pub fn framed(
        ui: &mut Ui,
        gallery: &Gallery,
        backdrop: &Art,
        room: Vec2,
        label: &str,
        framing: Framing,
    ) -> Self {
        let sprite = gallery.get(ui, backdrop);
        let scale = ui.pixels_per_point();
        let size = sprite.size();
        let within = (room - Vec2::splat(2.0 * FRAME)) * scale;
        let covers = (within / size).max_elem().ceil();
        let pixel_size = match framing {
            Framing::Close => covers.max((within / LEAST).min_elem().floor()),
            Framing::Around(_) => covers,
            Framing::Whole => Framing::pixel_size_within((within / size).min_elem()),
            Framing::Across => {
                Framing::pixel_size_within((within / (size * vec2(1.0, LEAST_SHOWN))).min_elem())
            }
        };

        let pixel_size = pixel_size.max(1.0) / scale;
        let (mut whole, _) = ui.allocate_exact_size(room, Sense::hover());
        if matches!(framing, Framing::Whole | Framing::Across) {
            let mut wanted = size * pixel_size + Vec2::splat(2.0 * FRAME);
            if matches!(framing, Framing::Across) {
                wanted = wanted.min(room);
            }
            whole = Rect::from_center_size(whole.center(), wanted);
        }

        let response = ui.interact(whole, ui.auto_id_with("stage"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, label));
        let lip = theme::palette(ui).lip;
        plate(ui, whole, lip, lip);
        let rect = whole.shrink(FRAME).round_to_pixels(scale);
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect));
        ui.shrink_clip_rect(rect);
        let mut place = Align2::CENTER_BOTTOM.anchor_size(rect.center_bottom(), size * pixel_size);
        if let Framing::Around(point) = framing {
            let spare = (place.size() - rect.size()).max(Vec2::ZERO);
            let wanted = (point.to_vec2() * pixel_size - rect.size() * vec2(0.5, 0.85))
                .clamp(Vec2::ZERO, spare);

            place = Rect::from_min_size((rect.min - wanted).round_to_pixels(scale), place.size());
        }

        sprite.paint(&ui, place, Color32::WHITE);

        let feet = match framing {
            Framing::Around(point) => place.min + point.to_vec2() * pixel_size,
            _ => rect.center_bottom() - vec2(0.0, FLOOR * pixel_size),
        };
        Self { ui, rect, pixel_size, corner: place.min, feet }
    }

    /// Where a pixel of the backdrop is.
    pub fn point(&self, pixel: Pos2) -> Pos2 {
        self.corner + pixel.to_vec2() * self.pixel_size
    }

    pub fn by_day_or_night(place: &str, is_night: bool) -> String {
        format!("{place}-{}", if is_night { "night" } else { "day" })
    }

    /// The point on the floor that is `x` pixels to the right of the middle.
    pub fn floor(&self, x: f32) -> Pos2 {
        self.feet + vec2(x * self.pixel_size, 0.0)
    }

    /// Makes this pixel of the backdrop the middle of the floor.
    pub fn stand_at(&mut self, pixel: Pos2) {
        self.feet = self.point(pixel);
    }

    /// The same stage, for pets that are to be about a third smaller.
    pub fn further_off(&mut self) -> Self {
        let ui = self.ui.new_child(UiBuilder::new().max_rect(self.rect));
        let pixel_size = self.smaller_pixel() as f32 / ui.pixels_per_point();
        Self { ui, pixel_size, ..*self }
    }

    /// How many of the screen's pixels one of the backdrop's would then take.
    pub fn smaller_pixel(&self) -> u32 {
        ((self.pixel_size * self.ui.pixels_per_point() * 0.75).round() as u32).max(1)
    }

    /// Whatever stands on it from now on is this many pixels higher.
    pub fn raise_the_floor(&mut self, by: f32) {
        self.feet.y -= by * self.pixel_size;
    }

    /// How far from the middle the edges are, in pixels.
    pub fn reach(&self) -> f32 {
        self.rect.width() / self.pixel_size / 2.0
    }

    /// Stands a picture on the floor, and says where it is.
    pub fn put(&self, gallery: &Gallery, art: &Art, x: f32) -> Rect {
        let sprite = gallery.get(&self.ui, art);
        let place =
            Align2::CENTER_BOTTOM.anchor_size(self.floor(x), sprite.size() * self.pixel_size);
        sprite.paint(&self.ui, place, Color32::WHITE);
        place
    }

    /// The box of a picture of this size, with that part of it at a pixel of the backdrop.
    pub fn place(&self, size: Vec2, anchor: Align2, pixel: Pos2) -> Rect {
        anchor.anchor_size(self.point(pixel), size * self.pixel_size)
    }

    /// Paints a picture with that part of it at a pixel of the backdrop, and says where it is.
    pub fn draw(&self, gallery: &Gallery, art: &Art, anchor: Align2, pixel: Pos2) -> Rect {
        let sprite = gallery.get(&self.ui, art);
        let place = self.place(sprite.size(), anchor, pixel);
        sprite.paint(&self.ui, place, Color32::WHITE);
        place
    }

    /// Fills from one pixel of the backdrop to another.
    pub fn fill(&self, from: Pos2, to: Pos2, colour: Color32) {
        let rect = Rect::from_min_max(self.point(from), self.point(to));
        self.ui.painter().rect_filled(rect.round_to_pixels(self.ui.pixels_per_point()), 0, colour);
    }

    /// A few words on a plate.
    pub fn label(&self, words: &str, font: FontId, anchor: Align2, at: Pos2) -> Rect {
        let text = self.ui.painter().layout(words.into(), font, DARK_INK, self.rect.width() - 40.0);
        let rect = anchor.anchor_size(at, text.size() + vec2(14.0, 8.0));
        plate(&self.ui, rect, PAPER, DARK_INK);
        self.ui.painter().galley(rect.min + vec2(7.0, 4.0), text, DARK_INK);
        rect
    }

    /// Words in a bubble, whose tail points down at `mouth`.
    pub fn say(&self, words: &str, mouth: Pos2) {
        let ui = &self.ui;
        let room = self.rect.shrink(6.0);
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
