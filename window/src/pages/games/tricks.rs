//! Trick training: the pet shows a sequence, and the owner repeats it.

use super::Table;
use crate::{
    shared::Shared,
    theme::{self, DARK_INK, PAPER},
    widgets::{self, Button},
};
use eframe::egui::{Key, Rect, Role, Sense, Vec2, WidgetInfo, accesskit::Live, vec2};
use pocketkin_acting::Act;
use pocketkin_client::wording::{TRICKS, trick_name};
use pocketkin_language::{render, text::capitalise};

const POSES: [&str; TRICKS as usize] = ["trick-1", "trick-2", "trick-3", "trick-4", "trick-5"];
const BUTTON: f32 = 96.0;

#[derive(Default)]
pub struct Tricks {
    shown: Vec<u8>,
    repeated: Vec<u8>,
    is_showing: bool,
    /// The frame in which it was last drawn.
    drawn_in: Option<u64>,
}

fn pose(trick: u8) -> &'static str {
    POSES[usize::from(trick.clamp(1, TRICKS) - 1)]
}

fn label(trick: u8) -> String {
    format!("{trick} {}", capitalise(&trick_name(trick)))
}

impl Tricks {
    /// Has the pet show a sequence, with a breath between tricks so that a repeat can be seen.
    pub(super) fn watch(&mut self, shared: &mut Shared, tricks: &[u8]) {
        *self = Self {
            shown: tricks.into(),
            repeated: vec![],
            is_showing: !tricks.is_empty(),
            drawn_in: None,
        };
        if self.is_showing {
            shared.troupe.play(Act::tricks(tricks));
        }
    }

    /// A bead for each trick, filled as it is repeated. A screen reader is told the sequence.
    fn beads(&self, table: &Table) {
        let ui = &table.stage.ui;
        let step = 20.0;
        let middle = table.stage.rect.center_bottom() - vec2(0.0, 12.0);
        let row = Rect::from_center_size(middle, vec2(step * self.shown.len() as f32, step));
        for index in 0..self.shown.len() {
            let bead =
                Rect::from_min_size(row.min + vec2(step * index as f32, 0.0), Vec2::splat(step))
                    .shrink(2.0);
            widgets::plate(
                ui,
                bead,
                if index < self.repeated.len() { theme::palette(ui).leaf } else { PAPER },
                DARK_INK,
            );
        }

        let tricks = pocketkin_language::Message::commas(self.shown.iter().map(|it| label(*it)));
        let response = ui.interact(row, ui.make_persistent_id("beads"), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Label, true, render!("window-tricks-shown", tricks))
        });
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
    }

    pub(super) fn show(&mut self, table: &mut Table) {
        let frame = table.stage.ui.ctx().cumulative_frame_nr();
        if self.drawn_in.replace(frame).is_some_and(|last| last + 1 < frame) && self.is_showing {
            // Something has come between, so the pet will show them again.
            *self = Self::default();
        }

        let body = table.pet(0.0);
        if table.round.is_none() {
            return table.start();
        }

        if self.shown.is_empty() {
            let mut ui = table.controls(220.0, 34.0);
            if Button::new(&render!("window-show-me")).primary().width(220.0).clicked(&mut ui) {
                table.play(None);
            }
            return;
        }

        self.beads(table);
        let doing = table.shared.troupe.pose().map(String::from);
        self.is_showing &= doing.is_some();
        if !self.is_showing && self.repeated.is_empty() {
            table.stage.say(&render!("window-your-turn"), body.center_top() + vec2(0.0, 8.0));
        }

        let mut ui = table.controls((BUTTON + theme::GAP) * f32::from(TRICKS) - theme::GAP, 34.0);
        for trick in 1..=TRICKS {
            let label = label(trick);
            let button = Button::new(&label)
                .width(BUTTON)
                .lit(self.is_showing && doing.as_deref() == Some(pose(trick)));
            if button.clicked(&mut ui) || table.is_keyed(usize::from(trick - 1)) {
                self.is_showing = false;
                self.repeated.push(trick);
                table.shared.troupe.play([Act::trick(trick)]);
            }
        }

        if ui.input(|it| it.key_pressed(Key::Backspace)) {
            self.repeated.pop();
        }
        if self.repeated.len() >= self.shown.len() && !table.shared.link.awaits_an_answer() {
            table.play(Some(self.repeated.drain(..).map(|it| it.to_string()).collect()));
        }
    }
}
