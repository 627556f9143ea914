//! The pieces that pages are made of. Each is reached by keyboard, and has a name for screen readers.

mod button;
mod field;
mod grid;
mod meter;
mod text;

pub use button::{Button, tabs};
pub use field::{field, name_field, stepper, switch};
pub use grid::{Tile, grid, grid_of, pager};
pub use meter::{meter, thin_meter};
pub use text::{alarm, announce, faint, heading, text, title};

use crate::{
    gallery::{Art, Gallery},
    theme::{self, GAP},
};
use eframe::egui::{
    Align, Color32, CursorIcon, Frame, Layout, Rect, Response, Role, ScrollArea, Sense, Shape, Ui,
    UiBuilder, Vec2, WidgetInfo, emath::GuiRounding, vec2,
};

const PADDING: f32 = 12.0;

/// A rectangle whose corners are cut in steps, as a pixel artist rounds them.
fn stepped(rect: Rect, step: f32, steps: u8, colour: Color32) -> impl Iterator<Item = Shape> {
    let inset = move |n: u8| vec2(f32::from(n), f32::from(steps - n)) * step;
    (0..=steps).map(move |n| Shape::rect_filled(rect.shrink2(inset(n)), 0, colour))
}

fn plate_shape(ui: &Ui, rect: Rect, fill: Color32, edge: Color32) -> Shape {
    let rect = rect.round_to_pixels(ui.pixels_per_point());
    let step = theme::pixel_size(ui, 2.0);
    Shape::Vec(
        stepped(rect, step, 2, edge).chain(stepped(rect.shrink(step), step, 1, fill)).collect(),
    )
}

pub fn plate(ui: &Ui, rect: Rect, fill: Color32, edge: Color32) {
    ui.painter().add(plate_shape(ui, rect, fill, edge));
}

/// Shows that a thing can be clicked, and rings it while it has the keyboard.
pub fn touchable(ui: &Ui, response: Response) -> Response {
    if response.has_focus() {
        // The arrow keys move the focus between frames, and then `gained_focus` does not tell.
        let key = eframe::egui::Id::unique("last focused");
        if ui.data(|data| data.get_temp(key)) != Some(response.id) && !ui.is_sizing_pass() {
            ui.data_mut(|data| data.insert_temp(key, response.id));
            response.scroll_to_me(None);
        }
        let ring = eframe::egui::Stroke::new(theme::pixel_size(ui, 2.0), theme::palette(ui).focus);
        ui.painter().rect_stroke(response.rect, 0, ring, eframe::egui::StrokeKind::Inside);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A card of the full width, as tall as what is on it.
pub fn card<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let behind = ui.painter().add(Shape::Noop);
    let colours = theme::palette(ui);
    let shown = Frame::NONE.inner_margin(PADDING).show(ui, |ui| {
        ui.take_available_width();
        ui.vertical(contents).inner
    });
    ui.painter().set(behind, plate_shape(ui, shown.response.rect, colours.card, colours.edge));
    shown.inner
}

/// A card that takes all the room there is, and scrolls if it must.
pub fn sheet<T>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let rect = ui.available_rect_before_wrap();
    let colours = theme::palette(ui);
    plate(ui, rect, colours.card, colours.edge);
    within(ui, rect.shrink(PADDING), |ui| scroll(ui, name, contents))
}

/// Scrolls by wheel, and by Page Up and Page Down.
pub fn scroll<T>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    use eframe::egui::Key::{PageDown, PageUp};
    let pages =
        ui.input(|it| f32::from(it.key_pressed(PageUp)) - f32::from(it.key_pressed(PageDown)));
    let by = vec2(0.0, pages * ui.available_height() * 0.8);
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false).animated(false);
    let show = |ui: &mut Ui| {
        let shown = contents(ui);
        if pages != 0.0 {
            ui.scroll_with_delta(by);
        }
        shown
    };
    area.show(ui, show).inner
}

pub fn within<T>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    contents(
        &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min))),
    )
}

/// Parts the room that is left into a wide part, and one of this width to its right.
pub fn beside(ui: &Ui, width: f32) -> [Rect; 2] {
    let room = ui.available_rect_before_wrap();
    [room.with_max_x(room.right() - width - GAP), room.with_min_x(room.right() - width)]
}

/// A row with controls at its right end, given from right to left, and words in the rest.
pub fn row<T>(ui: &mut Ui, words: impl FnOnce(&mut Ui), controls: impl FnOnce(&mut Ui) -> T) -> T {
    let row = |ui: &mut Ui| {
        let shown = controls(ui);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            words(ui);
        });
        shown
    };
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 0.0),
        Layout::right_to_left(Align::Min),
        row,
    )
    .inner
}

/// A name, a few smaller words under it, and controls at the right.
pub fn entry<T>(ui: &mut Ui, name: &str, about: &str, controls: impl FnOnce(&mut Ui) -> T) -> T {
    let words = |ui: &mut Ui| {
        ui.add_space(if about.is_empty() { 7.0 } else { 0.0 });
        text(ui, name);
        faint(ui, about);
    };
    row(ui, words, controls)
}

pub fn rule(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), theme::pixel_size(ui, 2.0)),
        Sense::hover(),
    );
    ui.painter().rect_filled(rect, 0, theme::palette(ui).well);
}

/// A picture that only adorns the words beside it.
pub fn picture(ui: &mut Ui, gallery: &Gallery, art: &Art, side: f32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(side));
    gallery.paint(ui, art, rect);
}

/// What a page says in place of a list that is empty.
pub fn nothing(ui: &mut Ui, gallery: &Gallery, art: &Art, words: &str) {
    ui.vertical_centered(|ui| {
        ui.add_space((ui.available_height() / 2.0 - 90.0).clamp(0.0, 120.0));
        picture(ui, gallery, art, 96.0);
        text(ui, words);
    });
}

/// Tells screen readers of words that have been painted in this box.
pub fn name(ui: &Ui, rect: Rect, words: &str) {
    let response = ui.interact(
        rect,
        ui.make_persistent_id((rect.min.x as i32, rect.min.y as i32)),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
}
