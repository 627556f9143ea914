//! The owner's jobs and the plugins' status lines, beside the pet.

use crate::{
    chores,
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
        // Laid out from the right.
        let buttons = |ui: &mut Ui| {
            let dismiss = Button::new("×").named(render!("work-dismiss", job = phrase)).flat();
            let is_dismissed = dismiss.clicked(ui);
            let go = render!("work-go");
            let name = render!("window-value", name = go, value = job.label);
            (is_dismissed, job.local && Button::new(&go).named(name).clicked(ui))
        };
        let row = ui.push_id(&job.id, |ui| {
            ui.horizontal_top(|ui| {
                widgets::picture(ui, &shared.gallery, &Art::sprite(badge), 32.0);
                widgets::row(ui, words, buttons)
            })
            .inner
        });

        let (is_dismissed, is_wanted) = row.inner;
        if is_dismissed {
            shared.link.send(work::dismiss(&job.id));
        }
        if is_wanted {
            let id = job.id.clone();
            shared.chore(move |owner| chores::go_to_the_job(owner, id));
        }
    }
    work::the_rest(&status, MOST_JOBS).inspect(|rest| widgets::faint(ui, rest));
    status.lines.iter().for_each(|line| widgets::text(ui, &line.text));
    if !status.work.is_empty() || !status.lines.is_empty() {
        widgets::rule(ui);
    }
}
