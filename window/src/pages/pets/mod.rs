//! `pets`: the household and its eggs, the skins, and the album.

mod album;
mod family;
mod household;
mod skins;
mod sorter;
mod wardrobe;

use crate::{shared::Shared, widgets};
use eframe::egui::Ui;
use pocketkin_language::render;

const SIDE: f32 = 270.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Household,
    Family,
    Wardrobe,
    Skins,
    Album,
}

#[derive(Default)]
pub struct Pets {
    tab: Tab,
    household: household::Household,
    album: album::Album,
    /// It takes the place of the list of skins.
    sorter: Option<sorter::Sorter>,
}

impl Pets {
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if let Some(skin) = shared.skin_to_sort.take() {
            self.tab = Tab::Skins;
            self.sorter = sorter::Sorter::of(shared, skin);
        }

        let tabs = [
            (Tab::Household, render!("window-tab-household")),
            (Tab::Family, render!("window-tab-family")),
            (Tab::Wardrobe, render!("view-wardrobe")),
            (Tab::Skins, render!("window-tab-skins")),
            (Tab::Album, render!("window-tab-album")),
        ];
        let tabs = tabs.into_iter().filter(|(tab, _)| match tab {
            Tab::Family => shared.status.household,
            Tab::Wardrobe => shared.status.wardrobe,
            _ => true,
        });
        if widgets::tabs(ui, &mut self.tab, tabs) {
            shared.link.refresh();
            self.sorter = None;
        }
        match self.tab {
            Tab::Household => self.household.show(ui, shared),
            Tab::Family => widgets::sheet(ui, "family", |ui| family::show(ui, shared)),
            Tab::Skins if self.sorter.is_some() => {
                self.sorter.take_if(|sorter| !sorter.show(ui, shared));
            }
            Tab::Skins => widgets::sheet(ui, "skins", |ui| skins::show(ui, shared)),
            Tab::Wardrobe => wardrobe::show(ui, shared),
            Tab::Album => self.album.show(ui, shared),
        }
    }
}
