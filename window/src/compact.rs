//! The compact status view: the pet and its stats, for a corner of the screen.

use crate::{
    pages::stats,
    shared::Shared,
    widgets::{self, Button},
};
use eframe::egui::{Context, Key, Ui, Vec2, ViewportCommand, vec2};
use pocketkin_client::{CompactView, wording};
use pocketkin_home::Home;
use pocketkin_language::render;

const SIZE: Vec2 = vec2(260.0, 400.0);

/// The window goes back to its size when this is dropped.
pub struct Compact {
    told: CompactView,
    context: Context,
    full_size: Vec2,
}

fn resize(context: &Context, least: Vec2, size: Vec2) {
    context.send_viewport_cmd(ViewportCommand::MinInnerSize(least));
    context.send_viewport_cmd(ViewportCommand::InnerSize(size));
}

impl Compact {
    /// For a daemon that has been restarted.
    pub fn tell_again(&mut self, home: &Home) {
        self.told = CompactView::open(home.clone());
    }

    pub fn open(context: &Context, home: &Home) -> Self {
        context.send_viewport_cmd(ViewportCommand::Maximized(false));
        resize(context, SIZE / 2.0, SIZE);
        let full_size = context.content_rect().size();
        Self { told: CompactView::open(home.clone()), context: context.clone(), full_size }
    }
}

impl Drop for Compact {
    fn drop(&mut self) {
        resize(&self.context, crate::size::LEAST.into(), self.full_size);
    }
}

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    let contents = |ui: &mut Ui| {
        let is_done =
            Button::new(&render!("window-full-view")).width(ui.available_width()).clicked(ui);
        crate::pages::home::glimpse(ui, shared, 110.0);
        widgets::text(ui, &wording::headline(&shared.status));
        if let Some(pet) = &shared.status.pet {
            stats::bars(ui, shared, pet, stats::matters);
        }
        is_done
    };
    let is_done = widgets::within(ui, ui.max_rect().shrink(6.0), |ui| {
        widgets::sheet(ui, "compact", contents)
    });
    if is_done || ui.input(|it| it.key_pressed(Key::Escape)) {
        shared.compact = None;
    }
}
