//! The hall of fame.

use crate::{gallery::Art, shared::Shared, widgets};
use eframe::egui::Ui;
use pocketkin_client::wording;
use pocketkin_language::{Message, ToMessage, message, render};
use pocketkin_protocol::{Record, calls};

const PLACES: usize = 10;

fn facts(record: &Record) -> Message {
    Message::commas([
        Some(&record.age_unit)
            .filter(|it| !it.is_empty())
            .map(|unit| wording::life_so_far(record.age, unit)),
        (record.level > 1).then(|| message!("word-level", level = record.level)),
        Some(record.outcome.map_or_else(|| message!("explain-still-going"), |it| it.to_message())),
        (!record.owner.is_empty()).then(|| message!("window-kept-by", owner = record.owner)),
        record.cheated.then(|| message!("word-cheated")),
    ])
}

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    let Some(records) = shared.link.look_up(calls::GetRecords::default()) else { return };
    let choices = shared.link.look_up(calls::GetChoices::default()).unwrap_or_default();
    if records.is_empty() {
        return widgets::nothing(
            ui,
            &shared.gallery,
            &Art::icon("trophy"),
            &render!("explain-no-records"),
        );
    }

    for group in records.chunk_by(|a, b| a.rules == b.rules) {
        let rules = choices.rules.iter().find(|it| it.id == group[0].rules);
        widgets::heading(ui, rules.map_or(&group[0].rules, |it| &it.name));
        for (place, record) in (1..).zip(group).take(PLACES) {
            ui.horizontal_top(|ui| {
                widgets::picture(
                    ui,
                    &shared.gallery,
                    &Art::icon(if place == 1 { "trophy" } else { "level" }),
                    32.0,
                );
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    widgets::text(ui, &format!("{place}. {}", record.pet));
                    widgets::faint(ui, &facts(record).to_string());
                });
            });
        }
    }
}
