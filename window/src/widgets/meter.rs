//! A bar with an icon, a name and a number.

use crate::{
    gallery::{Art, Gallery},
    theme,
};
use eframe::egui::{Align2, Color32, FontId, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

const ICON: f32 = 24.0;

/// `words` are its name and its value. `share` is from 0 to 1.
pub fn meter(
    ui: &mut Ui,
    gallery: &Gallery,
    icon: &Art,
    words: [&str; 2],
    share: f64,
    colour: Color32,
    is_bold: bool,
) {
    let colours = theme::palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::hover());
    let [name, value] = words;
    response.widget_info(|| describe(words, share));
    gallery.paint(ui, icon, Rect::from_min_size(rect.min + vec2(0.0, 3.0), Vec2::splat(ICON)));
    let rest = rect.with_min_x(rect.left() + ICON + 6.0);
    let font = FontId::proportional(13.0);
    let ink = if is_bold { colours.bad } else { colours.ink };
    // The font has one weight, so bold is struck twice.
    for by in [0.0, 1.0].into_iter().take(1 + usize::from(is_bold)).map(|x| vec2(x, 0.0)) {
        ui.painter().text(rest.left_top() + by, Align2::LEFT_TOP, name, font.clone(), ink);
        ui.painter().text(rest.right_top() - by, Align2::RIGHT_TOP, value, font.clone(), ink);
    }
    bar(ui, rest.with_min_y(rest.bottom() - 12.0), share, colour);
}

fn describe([name, value]: [&str; 2], share: f64) -> WidgetInfo {
    let label = pocketkin_language::render!("window-value", name, value);
    WidgetInfo { value: Some(share * 100.0), ..WidgetInfo::labeled(Role::Meter, true, label) }
}

fn bar(ui: &Ui, bar: Rect, share: f64, colour: Color32) {
    let colours = theme::palette(ui);
    super::plate(ui, bar, colours.well, colours.lip);
    let inside = bar.shrink(2.0);
    let full = inside.with_max_x(inside.left() + inside.width() * share.clamp(0.0, 1.0) as f32);
    ui.painter().rect_filled(full, 0, colour);
    ui.painter().rect_filled(full.with_max_y(full.top() + 2.0), 0, Color32::from_white_alpha(70));
}

/// A bare bar in this box, for something that has its name on it already.
pub fn thin_meter(ui: &Ui, rect: Rect, [name, value]: [&str; 2], share: f64, colour: Color32) {
    ui.interact(rect, ui.make_persistent_id(name), Sense::hover())
        .widget_info(|| describe([name, value], share));
    bar(ui, rect, share, colour);
}
