//! The pages, a file or a folder for each.

mod diary;
mod games;
mod garden;
pub mod home;
mod items;
mod jobs;
mod kitchen;
mod outings;
mod pets;
mod room;
mod scrapbook;
mod settings;
pub mod stats;
mod welcome;

pub use settings::take_dropped_files;

use crate::{gallery::Art, shared::Shared};
use eframe::egui::Ui;
use pocketkin_client::offers::Section;
use pocketkin_home::settings::Opening;
use pocketkin_language::render;
use pocketkin_programs::windows::Page;
use pocketkin_protocol::Status;

/// What each page remembers while the window is open.
#[derive(Default)]
pub struct Pages {
    welcome: welcome::Welcome,
    pub games: games::Games,
    garden: garden::Garden,
    pub kitchen: kitchen::Kitchen,
    shop: items::Items,
    bag: items::Items,
    outings: outings::Outings,
    pets: pets::Pets,
    room: room::Room,
    scrapbook: scrapbook::Scrapbook,
    diary: diary::Diary,
    settings: settings::SettingsPage,
}

pub fn label(page: Page) -> String {
    let page = page.as_str();
    render!("window-page-{page}")
}

/// A page that the rule set has no use for is left off.
pub fn is_on_the_rail(page: Page, status: &Status) -> bool {
    match page {
        Page::Welcome => status.save.is_none(),
        Page::Home | Page::Pets | Page::Diary => status.save.is_some(),
        Page::Games => !status.games.is_empty(),
        Page::Shop | Page::Bag => status.shop,
        Page::Outings => status.outings,
        Page::Room | Page::Scrapbook => status.home,
        Page::Garden | Page::Kitchen => status.making.is_some(),
        Page::Settings => true,
    }
}

/// Asks where to keep a picture, as a PNG.
fn save_a_picture(shared: &mut Shared, art: &Art, name: &str) {
    let name = pocketkin_notation::names::slug(name).unwrap_or_default();
    let picture = shared.gallery.picture(art);
    let picker = rfd::FileDialog::new().set_file_name(format!("{name}.png"));
    shared.chore(move |_| match picker.save_file() {
        Some(file) => Ok(pocketkin_exchange::pictures::save(&picture, &file)?.into()),
        None => Ok(render!("window-nowhere-picked").into()),
    });
}

impl Pages {
    /// Turns to the page that the owner wants at the start.
    pub fn open(&mut self, shared: &mut Shared) {
        let has_saves = pocketkin_home::files::names_in(&shared.home.saves())
            .iter()
            .any(|it| it.ends_with(".json"));
        match shared.settings.start.open {
            Opening::New => shared.go(Page::Welcome),
            Opening::Choose if has_saves => {
                self.settings.show_the_saves();
                shared.go(Page::Settings);
            }
            _ => {}
        }
    }

    pub fn forget_the_game(&mut self) {
        *self = Self { settings: std::mem::take(&mut self.settings), ..Self::default() };
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        match shared.page {
            Page::Welcome => self.welcome.show(ui, shared),
            Page::Settings => self.settings.show(ui, shared),
            page if !is_on_the_rail(page, &shared.status) => {
                let words = render!("window-not-in-this-game", page = label(page));
                crate::widgets::sheet(ui, "absent", |ui| {
                    crate::widgets::nothing(ui, &shared.gallery, &Art::icon(page.as_str()), &words)
                });
            }
            Page::Home => home::show(ui, shared),
            Page::Games => self.games.show(ui, shared),
            Page::Shop => self.shop.show(ui, shared, Section::Shop),
            Page::Bag => self.bag.show(ui, shared, Section::Bag),
            Page::Outings => self.outings.show(ui, shared),
            Page::Pets => self.pets.show(ui, shared),
            Page::Room => self.room.show(ui, shared),
            Page::Garden => self.garden.show(ui, shared),
            Page::Kitchen => self.kitchen.show(ui, shared),
            Page::Scrapbook => self.scrapbook.show(ui, shared),
            Page::Diary => self.diary.show(ui, shared),
        }
    }
}
