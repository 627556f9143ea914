//! Guess the number, on a ribbon that shrinks to what it can still be.

use super::Table;
use crate::{
    gallery::{Art, Gallery},
    theme::{self, DARK_INK, PAPER},
    widgets::{self, Button},
};
use eframe::egui::{Align2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use pocketkin_language::render;
use pocketkin_protocol::MoveResult;

const WIDTH: f32 = 440.0;
const MOST_HEARTS: u32 = 12;

#[derive(Default)]
pub struct Guess {
    typed: String,
    has_been_shown: bool,
}

/// Gives the number that was clicked. The field does the same, for the keyboard.
fn ribbon(ui: &mut Ui, [low, high]: [u32; 2]) -> Option<u32> {
    let (rect, response) = ui.allocate_exact_size(vec2(WIDTH, 34.0), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, render!("window-between", low, high))
    });
    widgets::plate(ui, rect, PAPER, DARK_INK);
    let font = theme::pixel_font(ui, 2.0);
    let track = rect.shrink2(vec2(52.0, 12.0));
    for (number, x) in [(low, rect.left() + 26.0), (high, rect.right() - 26.0)] {
        ui.painter().text(
            [x, rect.center().y].into(),
            Align2::CENTER_CENTER,
            number,
            font.clone(),
            DARK_INK,
        );
    }
    widgets::plate(ui, track, theme::palette(ui).gold, DARK_INK);
    let x = response.hover_pos()?.x.clamp(track.left(), track.right());
    let number =
        low + ((x - track.left()) / track.width() * high.saturating_sub(low) as f32).round() as u32;
    let bead = Rect::from_center_size([x, rect.center().y].into(), vec2(48.0, 30.0));
    widgets::plate(ui, bead, theme::palette(ui).leaf, DARK_INK);
    ui.painter().text(bead.center(), Align2::CENTER_CENTER, number, font, DARK_INK);
    widgets::touchable(ui, response).clicked().then_some(number)
}

/// One for each try that is left, on a card that sets them off from the garden.
fn hearts(ui: &mut Ui, gallery: &Gallery, count: u32) {
    let (card, _) = ui.allocate_exact_size(vec2(WIDTH / 2.0, 32.0), Sense::hover());
    widgets::plate(ui, card, PAPER, DARK_INK);
    let step = ((card.width() - 12.0) / count.max(1) as f32).min(28.0);
    for index in 0..count {
        let middle = card.left_center() + vec2(6.0 + step * (index as f32 + 0.5), 0.0);
        gallery.paint(ui, &Art::icon("bond"), Rect::from_center_size(middle, Vec2::splat(24.0)));
    }
}

impl Guess {
    pub(super) fn show(&mut self, table: &mut Table) {
        let body = table.pet(if table.round.is_some() { -24.0 } else { 0.0 });
        let Some(round) = table.round else { return table.start() };
        let hint = match table.last.and_then(|it| it.1.result) {
            Some(MoveResult::Higher) => render!("window-higher"),
            Some(MoveResult::Lower) => render!("window-lower"),
            _ => "?".into(),
        };

        table.stage.say(&hint, body.center_top() + vec2(0.0, 8.0));
        let clicked = round.range.and_then(|range| ribbon(&mut table.controls(WIDTH, 34.0), range));
        let place = Rect::from_min_size(
            table.stage.rect.center_top() + vec2(0.0, 56.0),
            vec2(WIDTH / 2.0, 100.0),
        );

        let gallery = &table.shared.gallery;
        let is_entered = widgets::within(&mut table.stage.ui, place, |ui| {
            let entry = ui.horizontal(|ui| {
                let field =
                    widgets::field(ui, &mut self.typed, &render!("window-your-guess"), 116.0);
                if !std::mem::replace(&mut self.has_been_shown, true) || field.is_entered {
                    field.response.request_focus();
                }
                Button::new(&render!("window-guess")).primary().width(96.0).clicked(ui)
                    || field.is_entered
            });
            hearts(ui, gallery, round.tries.unwrap_or(0).min(MOST_HEARTS));
            entry.inner
        });

        if let Some(guess) =
            clicked.map(|it| it.to_string()).or_else(|| is_entered.then(|| self.typed.clone()))
        {
            table.play(Some(guess));
        }
    }
}
