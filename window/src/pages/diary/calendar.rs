//! A month's days, from which one of the diary is picked.

use crate::{
    theme::{self, DARK_INK},
    widgets::{self, Button},
};
use eframe::egui::{Align2, FontId, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use jiff::{ToSpan, civil::Date};
use pocketkin_client::{Days, LocalTime};
use pocketkin_language::{message, render, text::capitalise};
use std::ops::RangeInclusive;

const CELL: Vec2 = vec2(30.0, 26.0);
pub const WIDTH: f32 = 7.0 * CELL.x;

/// A name between two arrows. Gives -1 or 1 when one is pressed.
fn turner(ui: &mut Ui, name: &str, [earlier, later]: [String; 2]) -> i32 {
    let mut turn = 0;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        if Button::new("<").named(earlier).width(CELL.x).clicked(ui) {
            turn = -1;
        }
        let (rect, response) = ui.allocate_exact_size(vec2(5.0 * CELL.x, 34.0), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
        let font = theme::pixel_font(ui, 2.0);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, name, font, theme::palette(ui).ink);
        if Button::new(">").named(later).width(CELL.x).clicked(ui) {
            turn = 1;
        }
    });
    turn
}

/// Says whether it was picked.
fn day(ui: &mut Ui, rect: Rect, date: Date, is_chosen: bool, is_in_the_life: bool) -> bool {
    let colours = theme::palette(ui);
    let mut ink = colours.edge;
    let mut is_picked = false;
    if is_in_the_life {
        let response = ui.interact(rect, ui.scope_id().with(date), Sense::click());
        let name = || LocalTime::at(Days::one(date).first_second()).date();
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, name()));

        ink = if is_chosen { DARK_INK } else { colours.ink };
        if is_chosen {
            widgets::plate(ui, rect, colours.gold, colours.lip);
        } else if response.hovered() {
            widgets::plate(ui, rect, colours.well, colours.edge);
        }
        is_picked = widgets::touchable(ui, response).clicked();
    }

    let font = FontId::proportional(15.0);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, date.day(), font, ink);
    is_picked
}

/// `month` is any day of the month on show, and stays within the `life`. Gives a day that is picked.
pub fn show(
    ui: &mut Ui,
    month: &mut Date,
    life: RangeInclusive<Date>,
    chosen: Option<Date>,
) -> Option<Date> {
    ui.spacing_mut().item_spacing.y = 4.0;
    let names = [render!("window-earlier-year"), render!("window-later-year")];
    let mut months = 12 * turner(ui, &month.year().to_string(), names);
    let number = month.month();
    let name = capitalise(&message!("word-month-{number}").to_string());
    months += turner(ui, &name, [render!("window-earlier-month"), render!("window-later-month")]);
    *month = month.saturating_add(months.months()).max(*life.start()).min(*life.end());

    let (_, grid) = ui.allocate_space(vec2(WIDTH, 7.0 * CELL.y));
    let cell = |column: i8, row: i8| {
        Rect::from_min_size(grid.min + vec2(column.into(), row.into()) * CELL, CELL)
    };
    for number in 1..=7 {
        let name = render!("time-short-weekday-{number}");
        let font = FontId::proportional(12.0);
        let middle = cell(number - 1, 0).center();
        ui.painter().text(middle, Align2::CENTER_CENTER, name, font, theme::palette(ui).faint);
    }

    let first = month.first_of_month();
    let mut picked = None;
    for date in first.series(1.day()).take(month.days_in_month() as usize) {
        let place = first.weekday().to_monday_zero_offset() + date.day() - 1;
        let rect = cell(place % 7, 1 + place / 7);
        if day(ui, rect, date, chosen == Some(date), life.contains(&date)) {
            picked = Some(date);
        }
    }
    picked
}
