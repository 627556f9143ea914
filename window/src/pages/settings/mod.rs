//! `settings`: the settings, the saves, importing, packs, plugins and the doctor.

mod doctor;
mod import;
mod packs;
mod plugins;
mod preferences;
mod saves;

pub use import::{pick_and_import, take_dropped_files};

use crate::{desk::Desk, widgets};
use eframe::egui::Ui;
use pocketkin_language::render;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Preferences,
    Saves,
    Import,
    Packs,
    Plugins,
    Doctor,
}

#[derive(Default)]
pub struct SettingsPage {
    tab: Tab,
    import: import::Import,
    plugins: plugins::Plugins,
}

/// A name, a few smaller words under it, and controls at the right.
fn entry<T>(ui: &mut Ui, name: &str, about: &str, controls: impl FnOnce(&mut Ui) -> T) -> T {
    let words = |ui: &mut Ui| {
        ui.add_space(if about.is_empty() { 7.0 } else { 0.0 });
        widgets::text(ui, name);
        widgets::faint(ui, about);
    };
    widgets::row(ui, words, controls)
}

/// A field for a value that is kept elsewhere. Gives the new one once the owner has left the field.
fn typed(ui: &mut Ui, value: &str, name: &str) -> Option<String> {
    let id = ui.make_persistent_id(name);
    let mut text = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_else(|| value.to_owned());
    let field = widgets::field(ui, &mut text, name, 200.0);
    if field.response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    }
    (field.response.lost_focus() && text != value).then_some(text)
}

impl SettingsPage {
    pub fn show_the_saves(&mut self) {
        self.tab = Tab::Saves;
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let tabs = [
            (Tab::Preferences, render!("window-tab-preferences")),
            (Tab::Saves, render!("window-tab-saves")),
            (Tab::Import, render!("window-tab-import")),
            (Tab::Packs, render!("window-tab-packs")),
            (Tab::Plugins, render!("window-tab-plugins")),
            (Tab::Doctor, render!("window-tab-doctor")),
        ];
        if widgets::tabs(ui, &mut self.tab, tabs) {
            desk.link.refresh();
        }
        widgets::sheet(ui, &(self.tab as u8).to_string(), |ui| match self.tab {
            Tab::Preferences => preferences::show(ui, desk),
            Tab::Saves => saves::show(ui, desk),
            Tab::Import => self.import.show(ui, desk),
            Tab::Packs => packs::show(ui, desk),
            Tab::Plugins => self.plugins.show(ui, desk),
            Tab::Doctor => doctor::show(ui, desk),
        });
    }
}
