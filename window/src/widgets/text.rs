//! Words, in the window's few voices.

use crate::theme;
use eframe::egui::{Label, Response, RichText, Role, Ui, accesskit::Live};

fn pixelled(ui: &mut Ui, words: &str, points: f32) -> Response {
    let response =
        ui.add(Label::new(RichText::new(words).font(theme::pixel_font(ui, points))).wrap());
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_role(Role::Heading);
        node.set_label(words);
    });
    response
}

pub fn title(ui: &mut Ui, words: &str) -> Response {
    pixelled(ui, words, 3.0)
}

pub fn heading(ui: &mut Ui, words: &str) -> Response {
    pixelled(ui, words, 2.0)
}

/// Empty words take no room.
fn show(ui: &mut Ui, words: RichText) {
    if !words.is_empty() {
        ui.add(Label::new(words).wrap());
    }
}

pub fn text(ui: &mut Ui, words: &str) {
    show(ui, RichText::new(words));
}

/// Words that a screen reader says whenever they change.
pub fn announce(ui: &mut Ui, words: &str) {
    if !words.is_empty() {
        let response = ui.add(Label::new(words).wrap());
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
    }
}

pub fn faint(ui: &mut Ui, words: &str) {
    show(ui, RichText::new(words).small().color(theme::palette(ui).faint));
}

pub fn alarm(ui: &mut Ui, words: &str) {
    show(ui, RichText::new(words).color(theme::palette(ui).bad));
}
