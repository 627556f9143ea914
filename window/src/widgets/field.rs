//! Controls that hold a value.

use super::{Button, plate, touchable};
use crate::theme::{self, PAPER};
use eframe::egui::{
    Align, Align2, Frame, Key, Layout, Rect, Response, Role, Sense, TextEdit, Ui, UiBuilder,
    WidgetInfo,
    text::{CCursor, CCursorRange},
    vec2,
};
use pocketkin_language::render;

pub struct Field {
    pub response: Response,
    /// Whether Enter was pressed in it.
    pub is_entered: bool,
}

impl Field {
    /// Selects all of `text` too, so that typing replaces it.
    pub fn take_the_keyboard(&self, text: &str) {
        let Response { ctx, id, .. } = &self.response;
        let mut state = TextEdit::load_state(ctx, *id).unwrap_or_default();
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
        state.cursor.set_char_range(Some(all));
        state.store(ctx, *id);
        self.response.request_focus();
    }
}

/// A line of text. `name` is for screen readers, and shows while it is empty.
pub fn field(ui: &mut Ui, text: &mut String, name: &str, width: f32) -> Field {
    bounded(ui, text, name, width, 4096)
}

/// A pet's name. It takes no more than a name can have.
pub fn name_field(ui: &mut Ui, text: &mut String, width: f32) -> Field {
    bounded(ui, text, &render!("window-name"), width, pocketkin_exchange::LONGEST_NAME)
}

fn bounded(ui: &mut Ui, text: &mut String, name: &str, width: f32, longest: usize) -> Field {
    let colours = theme::palette(ui);
    let (_, rect) = ui.allocate_space(vec2(width, 34.0));
    plate(ui, rect, colours.well, colours.lip);
    let inner = UiBuilder::new()
        .max_rect(rect.shrink2(vec2(10.0, 2.0)))
        .layout(Layout::left_to_right(Align::Center));
    let edit =
        TextEdit::singleline(text).id_salt(name).hint_text(name).frame(Frame::NONE).margin(0);
    let edit = edit
        .font(eframe::egui::FontId::proportional(17.0))
        .desired_width(f32::INFINITY)
        .char_limit(longest);
    let response = ui.new_child(inner).add(edit).accessible_name(name);
    touchable(ui, response.clone().with_new_rect(rect))
        .on_hover_cursor(eframe::egui::CursorIcon::Text);
    Field {
        is_entered: response.lost_focus() && ui.input(|it| it.key_pressed(Key::Enter)),
        response,
    }
}

/// Says whether it was flipped.
pub fn switch(ui: &mut Ui, is_on: bool, name: &str) -> bool {
    let colours = theme::palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(56.0, 30.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Switch, true, is_on, name));
    plate(ui, rect.shrink(2.0), if is_on { colours.leaf } else { colours.well }, colours.lip);
    let knob = if is_on {
        rect.with_min_x(rect.right() - 28.0)
    } else {
        rect.with_max_x(rect.left() + 28.0)
    };
    plate(ui, knob.shrink(2.0), PAPER, colours.lip);
    touchable(ui, response).clicked()
}

/// A value between a minus and a plus. Gives -1 or 1 when one is pressed.
pub fn stepper(ui: &mut Ui, value: &str, name: &str) -> Option<i64> {
    let text = ui.painter().layout_no_wrap(
        value.into(),
        theme::pixel_font(ui, 2.0),
        theme::palette(ui).ink,
    );
    let width = text.size().x.max(44.0) + 8.0;
    let (_, whole) = ui.allocate_space(vec2(width + 68.0, 34.0));
    let ui = &mut ui
        .new_child(UiBuilder::new().max_rect(whole).layout(Layout::left_to_right(Align::Min)));
    ui.spacing_mut().item_spacing.x = 2.0;
    let less = Button::new("−").named(render!("window-less", name)).width(32.0).clicked(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(width, 34.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, render!("window-value", name, value))
    });
    let place: Rect = Align2::CENTER_CENTER.anchor_size(rect.center(), text.size());
    ui.painter().galley(place.min, text, PAPER);
    let more = Button::new("+").named(render!("window-more", name)).width(32.0).clicked(ui);
    (less || more).then_some(if more { 1 } else { -1 })
}
