//! The owner's jobs and the plugins' status lines, beside the pet.

use crate::{
    chores,
    gallery::Art,
    shared::Shared,
    theme,
    widgets::{self, Button},
};
use eframe::egui::{RichText, Ui};
use pocketkin_client::work;
use pocketkin_language::render;
use pocketkin_protocol::Reaction;

const MOST_JOBS: usize = 3;

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    let status = shared.status.clone();
    for job in status.work.iter().take(MOST_JOBS) {
        let phrase = work::phrase(job);
        let badge = work::badge(job);
        let mut is_wanted = false;
        let words = |ui: &mut Ui| {
            ui.add_space(if job.local { 0.0 } else { 7.0 });
            match job.state {
                Reaction::Waiting => widgets::alarm(ui, &phrase),
                _ => widgets::text(ui, &phrase),
            }
            // There is no room for a second button.
            if job.local {
                is_wanted = ui
                    .link(
                        RichText::new(render!("work-go"))
                            .small()
                            .underline()
                            .color(theme::palette(ui).faint),
                    )
                    .clicked();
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
            shared.link.send(work::dismiss(&job.id));
        }
        if is_wanted {
            let id = job.id.clone();
            shared.chore(move |owner| chores::go_to_the_job(owner, id));
        }
    }
    work::the_rest(&status, MOST_JOBS).inspect(|rest| widgets::faint(ui, rest));
    for line in &status.lines {
        widgets::text(ui, &line.text);
    }
    if !status.work.is_empty() || !status.lines.is_empty() {
        widgets::rule(ui);
    }
}
