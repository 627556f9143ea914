//! `scrapbook`: the postcards, the keepsakes, the visitors and the festivals.

use crate::{
    gallery::Art,
    shared::Shared,
    widgets::{self, Button, Tile},
};
use eframe::egui::{Ui, vec2};
use pocketkin_client::wording;
use pocketkin_language::{render, text::capitalise};
use pocketkin_protocol::{Memento, Postcard, calls};

const SIDE: f32 = 344.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Postcards,
    Keepsakes,
    Visitors,
    Festivals,
}

#[derive(Default)]
pub struct Scrapbook {
    tab: Tab,
    /// A postcard's number, or a memento's id.
    chosen: String,
}

/// A postcard as large as fits, and what is written on it.
fn postcard(ui: &mut Ui, shared: &mut Shared, card: &Postcard) {
    let art = Art::Postcard(card.clone().into());
    let (_, rect) = ui
        .allocate_space(vec2(ui.available_width(), (ui.available_width() / 160.0).floor() * 104.0));
    shared.gallery.paint(ui, &art, rect);
    widgets::text(
        ui,
        &render!("postcard-signed", words = wording::quoted(&card.words), name = card.from),
    );
    widgets::faint(ui, &format!("{} · {}", wording::postmark(card), card.date));
    if Button::new(&render!("window-save-a-picture")).clicked(ui) {
        super::save_a_picture(shared, &art, &format!("{}-{}", card.place.name, card.date));
    }
}

impl Tab {
    /// A visitor who has not called yet is a shadow with no name.
    fn art(self, it: &Memento) -> (Art, &str) {
        match it.known || self == Self::Festivals {
            true => (Art::sprite(&it.picture), &it.name),
            false => (Art::Shadow(it.picture.clone()), "?"),
        }
    }
}

impl Scrapbook {
    fn postcards(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some(cards) = shared.link.fetch(calls::ListPostcards::default()) else { return };
        let Some(chosen) =
            cards.iter().find(|it| it.number.to_string() == self.chosen).or(cards.last())
        else {
            let words = render!("postcard-none");
            return widgets::sheet(ui, "none", |ui| {
                widgets::nothing(ui, &shared.gallery, &Art::icon("scrapbook"), &words)
            });
        };

        let [left, right] = widgets::beside(ui, SIDE);
        let newest_first: Vec<_> = cards.iter().rev().collect();
        let list = |ui: &mut Ui| {
            let picked =
                widgets::grid(ui, &shared.gallery, "postcards", &newest_first, |card| Tile {
                    name: Some(wording::postmark(card)),
                    is_chosen: Some(card.number == chosen.number),
                    ..Tile::new(Art::Postcard((*card).clone().into()), &card.place.name)
                });
            picked.inspect(|card| self.chosen = card.number.to_string());
        };

        widgets::within(ui, left, |ui| widgets::sheet(ui, "cards", list));
        widgets::within(ui, right, |ui| {
            widgets::sheet(ui, "card", |ui| postcard(ui, shared, chosen))
        });
    }

    fn mementoes(&mut self, ui: &mut Ui, shared: &Shared, all: &[Memento]) {
        let Some(chosen) = all.iter().find(|it| it.id == self.chosen).or(all.first()) else {
            let words = render!("window-no-keepsakes", name = shared.name());
            return widgets::sheet(ui, "none", |ui| {
                widgets::nothing(ui, &shared.gallery, &Art::sprite("items/any-keepsake"), &words)
            });
        };

        let [left, right] = widgets::beside(ui, 270.0);
        let tab = self.tab;
        let grid = |ui: &mut Ui| {
            let size =
                if tab == Tab::Festivals { vec2(Tile::LARGE.x, Tile::SIZE.y) } else { Tile::SIZE };
            let picked = widgets::grid_of(ui, &shared.gallery, ("mementoes", size), all, |it| {
                let (art, caption) = tab.art(it);
                Tile {
                    name: (caption == "?")
                        .then(|| render!("window-not-met", hint = it.description)),
                    tag: (it.known && tab == Tab::Festivals)
                        .then(|| (Some(Art::icon("bond")), String::new())),
                    is_chosen: Some(it.id == chosen.id),
                    ..Tile::new(art, caption)
                }
            });
            self.chosen = picked.unwrap_or(chosen).id.clone();
        };

        widgets::within(ui, left, |ui| widgets::sheet(ui, "mementoes", grid));
        let page = |ui: &mut Ui| {
            let (art, name) = tab.art(chosen);
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 96.0));
            shared.gallery.paint(ui, &art, rect);
            ui.vertical_centered(|ui| widgets::heading(ui, &capitalise(name)));
            widgets::text(ui, &chosen.description);
            for note in chosen.notes.iter().rev() {
                widgets::rule(ui);
                widgets::faint(ui, note);
            }
        };
        widgets::within(ui, right, |ui| widgets::sheet(ui, &chosen.id, page));
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let tabs = [
            (Tab::Postcards, render!("postcard-all")),
            (Tab::Keepsakes, render!("home-keepsakes")),
            (Tab::Visitors, render!("visitor-all")),
            (Tab::Festivals, render!("festival-all")),
        ];
        widgets::tabs(ui, &mut self.tab, tabs);
        if self.tab == Tab::Postcards {
            return self.postcards(ui, shared);
        }
        let Some(book) = shared.link.fetch(calls::GetScrapbook::default()) else { return };
        self.mementoes(
            ui,
            shared,
            match self.tab {
                Tab::Visitors => &book.visitors,
                Tab::Festivals => &book.festivals,
                _ => &book.keepsakes,
            },
        );
    }
}
