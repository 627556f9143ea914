//! Tiles with a picture and a caption, and grids of them.

use super::{
    Button,
    button::{explained, raised},
    touchable,
};
use crate::{
    gallery::{Art, Gallery},
    theme::{self, DARK_INK},
};
use eframe::egui::{
    Align, Align2, FontId, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, text::LayoutJob, vec2,
};
use pocketkin_language::render;
use std::ops::Range;

/// A longer grid has pages, so that it opens as quickly as a short one.
const MOST_IN_A_GRID: usize = 48;

pub struct Tile<'a> {
    pub art: Art,
    pub caption: &'a str,
    /// What a screen reader calls it, if that is more than its caption.
    pub name: Option<String>,
    /// A number in its corner, after an icon if it has one.
    pub tag: Option<(Option<Art>, String)>,
    pub is_chosen: Option<bool>,
    pub obstacle: Option<&'a str>,
    /// A tooltip, for when there is no obstacle.
    pub hint: Option<&'a str>,
}

impl<'a> Tile<'a> {
    pub const SIZE: Vec2 = vec2(88.0, 104.0);

    /// Holds a piece of furniture at twice its size.
    pub const LARGE: Vec2 = vec2(124.0, 156.0);

    pub fn new(art: Art, caption: &'a str) -> Self {
        Self { art, caption, name: None, tag: None, is_chosen: None, obstacle: None, hint: None }
    }

    pub fn show(self, ui: &mut Ui, gallery: &Gallery, size: Vec2) -> Response {
        let colours = theme::palette(ui);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let name = self.name.as_deref().unwrap_or(self.caption);
        response.widget_info(|| match self.is_chosen {
            Some(is_chosen) => WidgetInfo::selected(Role::RadioButton, true, is_chosen, name),
            None => WidgetInfo::labeled(Role::Button, true, name),
        });

        if ui.is_rect_visible(rect) {
            let (fill, ink) = match self.is_chosen {
                Some(true) => (colours.gold, DARK_INK),
                _ if self.obstacle.is_some() => (colours.well, colours.faint),
                _ => (colours.button, colours.ink),
            };
            let face = raised(ui, &response, fill).shrink(4.0);
            let rows = if size.y >= Self::SIZE.y { 2 } else { 1 };
            let mut job = LayoutJob::simple(
                self.caption.into(),
                FontId::proportional(13.0),
                ink,
                face.width(),
            );
            job.halign = Align::Center;
            job.wrap.max_rows = rows;
            let (above, below) = face.split_top_bottom_at_y(face.bottom() - 15.0 * rows as f32);
            let caption = ui.painter().layout_job(job);
            ui.painter().galley(below.center() - vec2(0.0, caption.size().y / 2.0), caption, ink);
            let largest = gallery.get(ui, &self.art).size() * 3.0;
            let room = Rect::from_center_size(above.center(), above.size().min(largest));
            gallery.paint(ui, &self.art, room);
            if let Some((icon, number)) = &self.tag {
                let font = FontId::proportional(13.0);
                let text = ui.painter().layout_no_wrap(number.clone(), font, ink);
                let place =
                    Align2::RIGHT_TOP.anchor_size(face.right_top() + vec2(-2.0, 0.0), text.size());
                let room =
                    Rect::from_center_size(place.left_center() - vec2(8.0, 0.0), Vec2::splat(12.0));
                // A large picture reaches into the corner.
                if !number.is_empty() {
                    let tag = if icon.is_some() { place.union(room) } else { place };
                    ui.painter().rect_filled(tag.expand(1.0), 0, fill);
                }
                ui.painter().galley(place.min, text, ink);
                if let Some(icon) = icon {
                    gallery.paint(ui, icon, room);
                }
            }
        }
        explained(touchable(ui, response), self.obstacle.or(self.hint))
    }
}

/// Buttons that leaf through `count` things, if they need more than one page. Gives those to show.
pub fn pager(ui: &mut Ui, name: &str, count: usize, each: usize) -> Range<usize> {
    let id = eframe::egui::Id::unique(name);
    let pages = count.div_ceil(each).max(1);
    let mut page = ui.data(|data| data.get_temp(id)).unwrap_or(0_usize).min(pages - 1);
    if pages > 1 {
        ui.horizontal(|ui| {
            if Button::new("‹").named(render!("window-previous-page")).width(34.0).clicked(ui) {
                page = (page + pages - 1) % pages;
            }
            if Button::new("›").named(render!("window-next-page")).width(34.0).clicked(ui) {
                page = (page + 1) % pages;
            }
            super::faint(ui, &render!("window-leaf-of", page = page + 1, pages));
        });
    }
    ui.data_mut(|data| data.insert_temp(id, page));
    page * each..count.min((page + 1) * each)
}

/// A tile for each thing, in rows that fill the width. Gives the one that was clicked.
pub fn grid<'t, T>(
    ui: &mut Ui,
    gallery: &Gallery,
    name: &str,
    things: &'t [T],
    tile: impl Fn(&'t T) -> Tile<'t>,
) -> Option<&'t T> {
    grid_of(ui, gallery, (name, Tile::SIZE), things, tile)
}

/// Likewise, with tiles of at least this size.
pub fn grid_of<'t, T>(
    ui: &mut Ui,
    gallery: &Gallery,
    (name, least): (&str, Vec2),
    things: &'t [T],
    tile: impl Fn(&'t T) -> Tile<'t>,
) -> Option<&'t T> {
    const GAP: f32 = 6.0;
    let shown = &things[pager(ui, name, things.len(), MOST_IN_A_GRID)];
    let columns = ((ui.available_width() + GAP) / (least.x + GAP)).floor().max(1.0);
    let size = vec2(((ui.available_width() + GAP) / columns - GAP).floor(), least.y);
    let mut clicked = None;
    for things in shown.chunks(columns as usize) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for thing in things {
                if tile(thing).show(ui, gallery, size).clicked() {
                    clicked = Some(thing);
                }
            }
        });
    }
    clicked
}
