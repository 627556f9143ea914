//! Why the stats have moved, and what is on the way.

use crate::{gallery::Art, shared::Shared, theme, widgets, words};
use eframe::egui::{RichText, Ui};
use pocketkin_client::{LocalTime, wording};
use pocketkin_language::{message, render};
use pocketkin_protocol::{Change, calls};

fn causes(ui: &mut Ui, shared: &Shared, changes: &[Change]) {
    let stat = changes[0].stat;
    let colours = theme::palette(ui);
    ui.horizontal(|ui| {
        widgets::picture(ui, &shared.gallery, &Art::icon(stat), 24.0);
        let total = words::signed(changes.iter().map(|it| it.by).sum());
        widgets::heading(ui, &format!("{} {total}", wording::stat_label(stat)));
    });
    for change in changes {
        let line = format!("{}  {}", words::signed(change.by), wording::cause(&change.cause));
        ui.horizontal_wrapped(|ui| {
            ui.add_space(32.0);
            ui.label(RichText::new(line).color(if change.by > 0.0 {
                colours.good
            } else {
                colours.faint
            }));
        });
    }
    ui.add_space(8.0);
}

pub fn why(ui: &mut Ui, shared: &mut Shared) {
    let Some(why) = shared.link.fetch(calls::Why::default()) else { return };
    let since = LocalTime::at(why.since).this_week();
    if why.changes.is_empty() {
        let words = render!("explain-nothing-moved", stat = message!("explain-any-stat"), since);
        return widgets::nothing(ui, &shared.gallery, &Art::icon("chart"), &words);
    }
    widgets::faint(ui, &render!("explain-since", since));
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.columns(2, |columns| {
        for (index, changes) in why.changes.chunk_by(|a, b| a.stat == b.stat).enumerate() {
            causes(&mut columns[index % 2], shared, changes);
        }
    });
}

pub fn forecast(ui: &mut Ui, shared: &mut Shared) {
    let Some(ahead) = shared.link.fetch(calls::Forecast::default()) else { return };
    if ahead.is_empty() {
        return widgets::nothing(
            ui,
            &shared.gallery,
            &Art::icon("clock"),
            &render!("explain-nothing-ahead"),
        );
    }

    widgets::faint(ui, &render!("explain-forecast-heading"));
    for it in ahead.iter() {
        let wait = wording::how_soon(it.seconds);
        ui.horizontal_top(|ui| {
            widgets::picture(
                ui,
                &shared.gallery,
                &it.stat.map_or(Art::icon("clock"), Art::icon),
                32.0,
            );
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                widgets::text(ui, &words::sentence(&it.text));
                widgets::faint(
                    ui,
                    &format!("{} · {wait}", LocalTime::at(it.at).this_week_briefly()),
                );
            });
        });
    }
}
