//! The diary's entries, the newest first.

use crate::{
    gallery::Art,
    shared::Shared,
    widgets::{self, Button},
};
use eframe::egui::Ui;
use pocketkin_client::LocalTime;
use pocketkin_language::render;
use pocketkin_protocol::{DiaryEntry, EventKind, build, calls};

const ON_A_PAGE: usize = 40;
/// The daemon tells no more.
const MOST: usize = 2000;

#[derive(Default)]
pub struct Entries {
    page: usize,
    leaves_out_care: bool,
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
    let (last, times) =
        (&run[0], if run.len() > 1 { format!(" ×{}", run.len()) } else { String::new() });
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
            widgets::text(ui, &format!("{}{times}", crate::words::fit(&last.text)));
        });
    });
}

impl Entries {
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let label = render!("window-only-the-news");
        if widgets::entry(ui, &label, "", |ui| widgets::switch(ui, self.leaves_out_care, &label)) {
            *self = Self { page: 0, leaves_out_care: !self.leaves_out_care };
            shared.link.refresh();
        }
        let limit =
            if self.leaves_out_care { MOST } else { ((self.page + 1) * ON_A_PAGE + 1).min(MOST) };
        let Some(all) = shared.link.fetch(build!(calls::GetDiary { limit: Some(limit) })) else {
            return;
        };
        let is_everyday = |it: &DiaryEntry| {
            matches!(it.kind, EventKind::Action | EventKind::Warning | EventKind::Chance)
        };
        let all: Vec<_> =
            all.iter().filter(|it| !(self.leaves_out_care && is_everyday(it))).collect();
        let shown: Vec<_> = all
            .iter()
            .rev()
            .skip(self.page * ON_A_PAGE)
            .take(ON_A_PAGE)
            .map(|it| (*it).clone())
            .collect();
        if all.is_empty() {
            return widgets::nothing(
                ui,
                &shared.gallery,
                &Art::icon("diary"),
                &render!("window-diary-is-empty"),
            );
        }
        let day = |entry: &DiaryEntry| {
            pocketkin_language::text::capitalise(&LocalTime::at(entry.at).day())
        };
        ui.spacing_mut().item_spacing.y = 4.0;
        for one_day in shown.chunk_by(|a, b| day(a) == day(b)) {
            widgets::heading(ui, &day(&one_day[0]));
            one_day.chunk_by(|a, b| a.text == b.text).for_each(|run| entry(ui, shared, run));
            ui.add_space(6.0);
        }
        let page = self.page;
        ui.horizontal(|ui| {
            if page > 0 && Button::new(&render!("window-newer")).clicked(ui) {
                self.page -= 1;
            }
            if all.len() > (page + 1) * ON_A_PAGE
                && Button::new(&render!("window-older")).clicked(ui)
            {
                self.page += 1;
            }
        });
        if self.page != page {
            shared.link.refresh();
            ui.scroll_with_delta([0.0, ui.min_rect().height()].into());
        }
    }
}
