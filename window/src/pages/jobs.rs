//! The owner's jobs and the plugins' status lines, beside the pet.

use crate::{
    gallery::Art,
    shared::Shared,
    widgets::{self, Button},
};
use eframe::egui::Ui;
use pocketkin_client::work;
use pocketkin_language::render;
use pocketkin_protocol::Reaction;

const MOST_JOBS: usize = 3;

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    let status = shared.status.clone();
    for job in status.work.iter().take(MOST_JOBS) {
        let (phrase, badge) = (work::phrase(job), work::badge(job));
        let words = |ui: &mut Ui| {
            ui.add_space(7.0);
            match job.state {
                Reaction::Waiting => widgets::alarm(ui, &phrase),
                _ => widgets::text(ui, &phrase),
            }
        };
        let dismiss = |ui: &mut Ui| {
            Button::new("×").named(render!("work-dismiss", job = phrase)).flat().clicked(ui)
        };
        let row = ui.push_id(&job.id, |ui| {
            ui.horizontal_top(|ui| {
                widgets::picture(ui, &shared.gallery, &Art::sprite(badge), 32.0);
                widgets::row(ui, words, dismiss)
            })
            .inner
        });
        if row.inner {
            shared.link.send(work::dismiss(job));
        }
    }
    work::the_rest(&status, MOST_JOBS).inspect(|rest| widgets::faint(ui, rest));
    status.lines.iter().for_each(|line| widgets::text(ui, &line.text));
    if !status.work.is_empty() || !status.lines.is_empty() {
        widgets::rule(ui);
    }
}
