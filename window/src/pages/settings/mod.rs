//! `settings`: the settings, the saves, importing, packs, plugins, agents and the doctor.

mod agents;
mod doctor;
mod import;
mod packs;
mod plugins;
mod preferences;
mod saves;

pub use import::{pick_and_import, take_dropped_files};

use crate::{
    shared::Shared,
    widgets::{self, Button, entry},
};
use eframe::egui::{Id, Key, Ui};
use pocketkin_language::render;
use std::path::PathBuf;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Preferences,
    Saves,
    Import,
    Packs,
    Plugins,
    Agents,
    Doctor,
}

#[derive(Default)]
pub struct SettingsPage {
    tab: Tab,
    /// The save whose backups are on show, if that is not the open one.
    backups_of: Option<String>,
    plugins: plugins::Plugins,
}

/// A field for a value that is kept elsewhere. A draft stays until it is saved, or dropped with Escape.
fn typed(ui: &mut Ui, value: &str, name: &str) -> Option<String> {
    let id = Id::unique(name);
    let mut text = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_else(|| value.to_owned());
    let field = ui.push_id(name, |ui| widgets::field(ui, &mut text, name, 200.0)).inner;
    let is_dropped = field.response.lost_focus() && ui.input(|it| it.key_pressed(Key::Escape));
    if text == value || is_dropped {
        return None;
    }
    if Button::new(&render!("window-keep")).primary().clicked(ui) || field.is_entered {
        return Some(text);
    }
    ui.data_mut(|data| data.insert_temp(id, text));
    None
}

/// A path to be typed, for a desktop that has no file picker.
fn typed_path(ui: &mut Ui, about: &str, verb: &str) -> Option<PathBuf> {
    widgets::faint(ui, about);
    let id = Id::unique(about);
    let mut text: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let is_entered = ui.horizontal(|ui| {
        let field =
            widgets::field(ui, &mut text, &render!("window-path"), ui.available_width() - 148.0);
        Button::new(verb).width(140.0).clicked(ui) || field.is_entered
    });
    // Windows copies a path with quotation marks around it.
    let path = PathBuf::from(text.trim().trim_matches('"'));
    ui.data_mut(|data| data.insert_temp(id, text));
    let is_given = is_entered.inner && !path.as_os_str().is_empty();
    // A window has no working folder that its owner knows of.
    is_given.then(|| {
        std::env::home_dir().unwrap_or_default().join(path.strip_prefix("~").unwrap_or(&path))
    })
}

impl SettingsPage {
    pub fn show_the_saves(&mut self) {
        self.tab = Tab::Saves;
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let tabs = [
            (Tab::Preferences, render!("window-tab-preferences")),
            (Tab::Saves, render!("window-tab-saves")),
            (Tab::Import, render!("window-tab-import")),
            (Tab::Packs, render!("window-tab-packs")),
            (Tab::Plugins, render!("window-tab-plugins")),
            (Tab::Agents, render!("window-tab-agents")),
            (Tab::Doctor, render!("window-tab-doctor")),
        ];

        if widgets::tabs(ui, &mut self.tab, tabs) {
            shared.link.refresh();
        }
        widgets::sheet(ui, &(self.tab as u8).to_string(), |ui| match self.tab {
            Tab::Preferences => preferences::show(ui, shared),
            Tab::Saves => saves::show(ui, shared, &mut self.backups_of),
            Tab::Import => import::show(ui, shared),
            Tab::Packs => packs::show(ui, shared),
            Tab::Plugins => self.plugins.show(ui, shared),
            Tab::Agents => agents::show(ui, shared),
            Tab::Doctor => doctor::show(ui, shared, &mut self.tab),
        });
    }
}
