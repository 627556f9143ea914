//! `diary`: the diary, the chart, why and the forecast, and the hall of fame.

mod chart;
mod entries;
mod reasons;
mod records;

use crate::{desk::Desk, widgets};
use eframe::egui::Ui;
use pocketkin_language::render;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Entries,
    Chart,
    Why,
    Forecast,
    Records,
}

#[derive(Default)]
pub struct Diary {
    tab: Tab,
    entries: entries::Entries,
}

impl Diary {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let tabs = [
            (Tab::Entries, render!("window-tab-entries")),
            (Tab::Chart, render!("window-tab-chart")),
            (Tab::Why, render!("window-tab-why")),
            (Tab::Forecast, render!("window-tab-forecast")),
            (Tab::Records, render!("window-tab-records")),
        ];
        widgets::tabs(ui, &mut self.tab, tabs);
        widgets::sheet(ui, &(self.tab as u8).to_string(), |ui| match self.tab {
            Tab::Entries => self.entries.show(ui, desk),
            Tab::Chart => chart::show(ui, desk),
            Tab::Why => reasons::why(ui, desk),
            Tab::Forecast => reasons::forecast(ui, desk),
            Tab::Records => records::show(ui, desk),
        });
    }
}
