//! The diary's entries: the latest, those of any day, or those that a search finds.

use super::calendar;
use crate::{
    gallery::Art,
    shared::Shared,
    widgets::{self, Button},
};
use eframe::egui::Ui;
use jiff::civil::Date;
use pocketkin_client::{Days, LocalTime};
use pocketkin_language::{render, text::capitalise};
use pocketkin_protocol::{DiaryEntry, EventKind, build, calls::GetDiary};

const ON_A_PAGE: usize = 40;
/// The calendar, with its card's padding.
const SIDE: f32 = calendar::WIDTH + 24.0;

/// Which entries are wanted.
#[derive(Clone, Default, PartialEq)]
struct Part {
    /// That day is read from its morning. Without one, the newest entry comes first.
    day: Option<Date>,
    search: String,
    leaves_out_care: bool,
    page: usize,
}

#[derive(Default)]
pub struct Entries {
    part: Part,
    /// A day of the month that the calendar shows.
    month: Option<Date>,
}

fn icon(kind: EventKind) -> Art {
    use EventKind::*;
    Art::icon(match kind {
        Hatched | Reborn => "pets",
        Grew | Evolved | Level | Reckoning => "level",
        Won => "trophy",
        Birthday | Festival => "wish",
        Novelty => "tricks",
        Chance => "dice",
        Visitor => "parcel",
        Opened => "outings",
        Returned => "bag",
        Warning | Loss | Died | Left => "warning",
        Refused => "cross",
        Absence => "clock",
        Sitter | Home => "home",
        Slept => "sleep",
        Woke => "wake",
        AutoFed => "feed",
        Reward => "coin",
        Ill => "doctor",
        Cured => "health",
        Action | Finished => "pencil",
        _ => "bond",
    })
}

fn entry(ui: &mut Ui, shared: &Shared, run: &[DiaryEntry]) {
    let last = &run[0];
    let times = if run.len() > 1 { format!(" ×{}", run.len()) } else { String::new() };
    ui.horizontal_top(|ui| {
        // Room for both sizes of icon at the same scale.
        widgets::picture(ui, &shared.gallery, &icon(last.kind), 32.0);
        ui.vertical(|ui| {
            ui.set_width(38.0);
            ui.add_space(8.0);
            widgets::faint(ui, &LocalTime::at(last.at).clock());
        });
        ui.vertical(|ui| {
            ui.add_space(6.0);
            widgets::text(ui, &format!("{}{times}", crate::words::with_quotes(&last.text)));
        });
    });
}

fn date_of(entry: &DiaryEntry) -> Date {
    LocalTime::at(entry.at).civil_date()
}

/// The date of the first entry from a time on, or of the last one up to a time.
fn nearest_day(shared: &mut Shared, from: Option<i64>, to: Option<i64>) -> Option<Date> {
    shared.link.look_up(build!(GetDiary { from, to, limit: Some(1) }))?.first().map(date_of)
}

impl Part {
    /// It asks for one more than a page, to know whether there is another.
    fn call(&self) -> GetDiary {
        build!(GetDiary {
            limit: Some(ON_A_PAGE + 1),
            skip: Some(self.page * ON_A_PAGE),
            from: self.day.map(|day| Days::one(day).first_second()),
            to: self.day.map(|day| Days::one(day).last_second()),
            search: Some(self.search.clone()),
            news: self.leaves_out_care,
        })
    }

    fn why_it_is_empty(&self) -> String {
        match self.day {
            Some(_) => render!("window-nothing-that-day"),
            None if self.search.trim().is_empty() => render!("window-diary-is-empty"),
            None => render!("diary-nothing-found"),
        }
    }
}

impl Entries {
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let before = self.part.clone();
        let [page, side] = widgets::beside(ui, SIDE);
        widgets::within(ui, side, |ui| {
            widgets::sheet(ui, "finding", |ui| self.show_the_ways_to_find(ui, shared));
        });

        // Another part begins at its top.
        let name = format!("{:?} {} {}", before.day, before.page, before.search);
        widgets::within(ui, page, |ui| {
            widgets::sheet(ui, &name, |ui| self.show_a_page(ui, shared))
        });
        if self.part != before {
            shared.link.refresh();
        }
    }

    fn turn_to(&mut self, day: Option<Date>) {
        self.part = Part { day, leaves_out_care: self.part.leaves_out_care, ..Part::default() };
        self.month = day;
    }

    fn show_the_ways_to_find(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let name = render!("window-search-the-diary");
        if widgets::field(ui, &mut self.part.search, &name, calendar::WIDTH).response.changed() {
            self.part.day = None;
            self.part.page = 0;
        }

        let first = nearest_day(shared, Some(i64::MIN), None);
        let last = nearest_day(shared, None, Some(i64::MAX));
        if let Some((first, last)) = first.zip(last) {
            let mut month = self.month.unwrap_or(last);
            let picked = calendar::show(ui, &mut month, first..=last, self.part.day);
            self.month = Some(month);
            if picked.is_some() {
                self.turn_to(picked);
            }
        }

        let label = render!("window-only-the-news");
        let is_on = self.part.leaves_out_care;
        let words = |ui: &mut Ui| {
            ui.add_space(5.0);
            widgets::faint(ui, &label);
        };
        if widgets::row(ui, words, |ui| widgets::switch(ui, is_on, &label)) {
            self.part.leaves_out_care = !is_on;
            self.part.page = 0;
        }
    }

    fn show_a_page(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some(entries) = shared.link.fetch_in_place(self.part.call()) else { return };
        let mut entries = entries.to_vec();
        if self.part.day.is_none() {
            entries.reverse();
        }
        let has_more = entries.len() > ON_A_PAGE;
        entries.truncate(ON_A_PAGE);

        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(day) = self.part.day {
            self.show_the_days_beside(ui, shared, day);
        }
        if entries.is_empty() {
            let why = self.part.why_it_is_empty();
            return widgets::nothing(ui, &shared.gallery, &Art::icon("diary"), &why);
        }
        for one_day in entries.chunk_by(|a, b| date_of(a) == date_of(b)) {
            self.show_a_day(ui, shared, one_day);
        }

        let [back, on] = match self.part.day {
            None => [render!("window-newer"), render!("window-older")],
            Some(_) => [render!("window-older"), render!("window-newer")],
        };
        ui.horizontal(|ui| {
            if self.part.page > 0 && Button::new(&back).clicked(ui) {
                self.part.page -= 1;
            }
            if has_more && Button::new(&on).clicked(ui) {
                self.part.page += 1;
            }
        });
    }

    fn show_a_day(&mut self, ui: &mut Ui, shared: &Shared, entries: &[DiaryEntry]) {
        let time = LocalTime::at(entries[0].at);
        let day = capitalise(&time.day());
        if self.part.search.trim().is_empty() {
            widgets::heading(ui, &day);
        } else if Button::new(&time.date()).named(render!("window-read-the-day", day)).clicked(ui) {
            self.turn_to(Some(date_of(&entries[0])));
        }

        for run in entries.chunk_by(|a, b| a.text == b.text) {
            entry(ui, shared, run);
        }
        ui.add_space(6.0);
    }

    /// The buttons pass over days on which nothing was written.
    fn show_the_days_beside(&mut self, ui: &mut Ui, shared: &mut Shared, day: Date) {
        let earlier = nearest_day(shared, None, Some(Days::one(day).first_second() - 1));
        let later = nearest_day(shared, Some(Days::one(day).last_second().saturating_add(1)), None);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (arrow, name, day) in [
                ("<", render!("window-earlier-day"), earlier),
                (">", render!("window-later-day"), later),
            ] {
                let button = Button::new(arrow).named(name).width(34.0);
                if ui.add_enabled_ui(day.is_some(), |ui| button.clicked(ui)).inner {
                    self.turn_to(day);
                }
            }
            if Button::new(&render!("window-the-latest")).clicked(ui) {
                self.turn_to(None);
            }
        });
    }
}
