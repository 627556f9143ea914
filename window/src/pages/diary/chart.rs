//! Each stat over the last days, an hour to a bar.

use crate::{
    gallery::Art,
    shared::Shared,
    theme::{self, STANDINGS},
    widgets,
};
use eframe::egui::{Align2, FontId, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use pocketkin_client::{LocalTime, wording};
use pocketkin_language::render;
use pocketkin_protocol::{Sample, Stat, calls};
use std::collections::BTreeMap;

const HOURS: [i64; 2] = [12, 96];
const LABEL: f32 = 130.0;

/// The hours that the chart shows, which end now.
#[derive(Clone, Copy)]
struct Time {
    now: i64,
    hours: i64,
}

/// The place of an hour's bar, counted from the left.
fn column(at: i64, Time { now, hours }: Time) -> Option<i64> {
    let ago = (now - at).max(0) / 3600;
    (ago < hours).then_some(hours - 1 - ago)
}

fn strip(ui: &mut Ui, samples: &[Sample], stat: Stat, max: f64, time: Time) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::hover());
    // Of two samples in one hour, the later stands.
    let values: BTreeMap<_, _> = samples
        .iter()
        .filter_map(|it| Some((column(it.at, time)?, *it.stats.get(&stat)?)))
        .collect();
    let extreme =
        |pick: fn(f64, f64) -> f64| values.values().copied().reduce(pick).unwrap_or(0.0).round();
    let label = render!("window-chart-of", stat, low = extreme(f64::min), high = extreme(f64::max));
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &label));
    response.on_hover_text(&label);
    widgets::plate(ui, rect, theme::palette(ui).well, theme::palette(ui).edge);
    let inside = rect.shrink(4.0);
    let width = inside.width() / time.hours as f32;
    for (column, value) in values {
        let share = (value / max).clamp(0.0, 1.0) as f32;
        let corner = inside.left_bottom() + vec2(column as f32 * width, 0.0);
        let bar =
            Rect::from_two_pos(corner, corner + vec2(width, -(inside.height() * share).max(2.0)));
        ui.painter().rect_filled(
            bar,
            0,
            STANDINGS[0].lerp_to_gamma(STANDINGS[1], (1.0 - share * 2.0).max(0.0)),
        );
    }
}

fn days(ui: &mut Ui, time: Time) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 16.0));
    let rect = rect.with_min_x(rect.left() + LABEL + theme::GAP);
    let every = if time.hours > 36 { 24 } else { 4 };
    let label = |at: LocalTime| if every == 24 { at.short_weekday() } else { at.digits("%H:00") };
    let is_marked = |at: &i64| LocalTime::at(*at).hour() % every == 12 % every;
    for at in (0..time.hours).map(|ago| time.now - ago * 3600).filter(is_marked) {
        let x =
            rect.left() + rect.width() * column(at, time).unwrap_or(0) as f32 / time.hours as f32;
        let day = label(LocalTime::at(at));
        let faint = theme::palette(ui).faint;
        ui.painter().text(
            [x.min(rect.right() - 14.0), rect.top()].into(),
            Align2::CENTER_TOP,
            day,
            FontId::proportional(13.0),
            faint,
        );
    }
}

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    let Some(history) = shared.link.fetch(calls::GetHistory::default()) else { return };
    let Some(pet) = &shared.status.pet else {
        return widgets::text(ui, &render!("window-no-active-pet"));
    };
    let now = jiff::Timestamp::now().as_second();
    let age = history.first().map_or(0, |it| (now - it.at) / 3600 + 1);
    let time = Time { now, hours: age.clamp(HOURS[0], HOURS[1]) };
    let mut samples = history.to_vec();
    samples.push(pocketkin_protocol::build!(Sample { at: now, stats: pet.stats.clone() }));
    ui.spacing_mut().item_spacing.y = 4.0;
    widgets::faint(ui, &render!("window-chart-about"));
    for (stat, gauge) in &pet.gauges {
        ui.horizontal(|ui| {
            ui.allocate_ui_with_layout(vec2(LABEL, 32.0), *ui.layout(), |ui| {
                ui.set_width(LABEL);
                widgets::picture(ui, &shared.gallery, &Art::icon(stat), 24.0);
                ui.label(wording::stat_label(*stat));
            });
            strip(ui, &samples, *stat, gauge.max, time);
        });
    }
    days(ui, time);
}
