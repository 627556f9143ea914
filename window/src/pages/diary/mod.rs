//! `diary`: the diary, the chart, why and the forecast, and the hall of fame.

mod calendar;
mod chart;
mod entries;
mod reasons;
mod records;

use crate::{shared::Shared, widgets};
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
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let tabs = [
            (Tab::Entries, render!("window-tab-entries")),
            (Tab::Chart, render!("window-tab-chart")),
            (Tab::Why, render!("window-tab-why")),
            (Tab::Forecast, render!("window-tab-forecast")),
            (Tab::Records, render!("window-tab-records")),
        ];
        widgets::tabs(ui, &mut self.tab, tabs);
        match self.tab {
            Tab::Entries => self.entries.show(ui, shared),
            Tab::Chart => widgets::sheet(ui, "chart", |ui| chart::show(ui, shared)),
            Tab::Why => widgets::sheet(ui, "why", |ui| reasons::why(ui, shared)),
            Tab::Forecast => widgets::sheet(ui, "forecast", |ui| reasons::forecast(ui, shared)),
            Tab::Records => widgets::sheet(ui, "records", |ui| records::show(ui, shared)),
        }
    }
}
