//! The bars of a pet's stats, and of its level and its goal.

use crate::{
    gallery::Art,
    shared::Shared,
    theme::{self, STANDINGS},
    widgets,
};
use eframe::egui::{Color32, Rect, Ui};
use pocketkin_client::wording;
use pocketkin_language::{render, text::capitalise};
use pocketkin_protocol::{Care, Gauge, Pet, Standing};

/// Whether it belongs in a first glance.
pub fn matters(gauge: &Gauge) -> bool {
    !gauge.minor || gauge.standing != Standing::Fine
}

/// Whether the rules have stats that a first glance can do without.
pub fn has_minor_ones(pet: &Pet) -> bool {
    pet.gauges.values().any(|gauge| gauge.minor)
}

fn colour_of(gauge: &Gauge) -> Color32 {
    STANDINGS[match gauge.standing {
        Standing::Needy => 2,
        Standing::Wanting => 1,
        _ => 0,
    }]
}

/// The bar of the need that this care meets, if it meets one.
pub fn need_of(ui: &Ui, pet: &Pet, care: Care, rect: Rect) {
    let own = pet.gauges.iter().filter(|(_, gauge)| gauge.care == Some(care) && matters(gauge));
    let value = |stat| pet.stats.get(stat).copied().unwrap_or(0.0);
    if let Some((stat, gauge)) = own.min_by(|(a, _), (b, _)| value(*a).total_cmp(&value(*b))) {
        let words = [wording::stat_label(*stat), value(stat).floor().to_string()];
        widgets::thin_meter(
            ui,
            rect,
            [&words[0], &words[1]],
            value(stat) / gauge.max,
            colour_of(gauge),
        );
    }
}

pub fn bars(ui: &mut Ui, shared: &Shared, pet: &Pet, is_shown: fn(&Gauge) -> bool) {
    ui.spacing_mut().item_spacing.y = 4.0;
    for (stat, gauge) in pet.gauges.iter().filter(|(_, gauge)| is_shown(gauge)) {
        let value = pet.stats.get(stat).copied().unwrap_or(0.0);
        let colour = colour_of(gauge);
        let is_bold = gauge.standing == Standing::Needy && shared.status.preferences.bold_warnings;
        let label = wording::stat_label(*stat);
        let number = value.floor().to_string();
        let name = gauge
            .note
            .as_ref()
            .map_or(label.clone(), |note| render!("offer-with-note", label, note));
        widgets::meter(
            ui,
            &shared.gallery,
            &Art::icon(stat),
            [&name, &number],
            value / gauge.max,
            colour,
            is_bold,
        );
    }
}

pub fn progress(ui: &mut Ui, shared: &Shared, pet: &Pet) {
    let gold = theme::palette(ui).gold;
    let mut bar = |icon, name: String, have: u64, need: u64| {
        let value = format!("{have}/{need}");
        let share = have as f64 / need.max(1) as f64;
        widgets::meter(
            ui,
            &shared.gallery,
            &Art::icon(icon),
            [&capitalise(&name), &value],
            share,
            gold,
            false,
        );
    };

    if let Some(next) = pet.next_level {
        bar("level", render!("word-level", level = pet.level), pet.experience, next);
    }
    if let Some(goal) = shared.status.goal {
        bar("coin", render!("window-goal"), shared.status.coins, goal);
    }

    if let Some(count) = shared.status.reckoning_in {
        widgets::faint(ui, &render!("window-reckoning-in", count));
    }
}
