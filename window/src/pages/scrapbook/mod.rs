//! `scrapbook`: the postcards, the keepsakes, the visitors, the festivals, the plants, the fish and the album.

mod friend;

use crate::{
    gallery::Art,
    shared::Shared,
    widgets::{self, Button, Tile},
};
use eframe::egui::{Ui, vec2};
use pocketkin_client::wording;
use pocketkin_language::{render, text::capitalise};
use pocketkin_protocol::{Memento, Month, Postcard, calls};

const SIDE: f32 = 344.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Postcards,
    Keepsakes,
    Visitors,
    Festivals,
    Plants,
    Fish,
    Album,
}

#[derive(Default)]
pub struct Scrapbook {
    tab: Tab,
    /// A postcard's number, or a memento's id.
    chosen: String,
    /// How many months back from the latest the album is open at.
    months_back: usize,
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

    fn mementoes(&mut self, ui: &mut Ui, shared: &mut Shared, all: &[Memento]) {
        let Some(chosen) = all.iter().find(|it| it.id == self.chosen).or(all.first()) else {
            let words = render!("window-no-keepsakes", name = shared.name());
            return widgets::sheet(ui, "none", |ui| {
                widgets::nothing(ui, &shared.gallery, &Art::sprite("items/any-keepsake"), &words)
            });
        };

        let [left, right] = widgets::beside(ui, 270.0);
        let tab = self.tab;
        let friends = (tab == Tab::Visitors)
            .then(|| shared.link.fetch(calls::ListFriends::default()))
            .flatten()
            .unwrap_or_default();
        let grid = |ui: &mut Ui| {
            if matches!(tab, Tab::Visitors | Tab::Plants | Tab::Fish) {
                widgets::faint(
                    ui,
                    &render!(
                        "window-found",
                        known = all.iter().filter(|it| it.known).count(),
                        count = all.len()
                    ),
                );
            }
            let size =
                if tab == Tab::Festivals { vec2(Tile::LARGE.x, Tile::SIZE.y) } else { Tile::SIZE };
            let picked = widgets::grid_of(ui, &shared.gallery, ("mementoes", size), all, |it| {
                let (art, caption) = tab.art(it);
                Tile {
                    name: (caption == "?")
                        .then(|| render!("window-not-met", hint = it.description)),
                    tag: match friends.iter().find(|friend| friend.visitor.id == it.id) {
                        Some(friend) => Some(friend::tag(friend)),
                        None => (it.known && tab == Tab::Festivals)
                            .then(|| (Some(Art::icon("bond")), String::new())),
                    },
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
            if tab == Tab::Visitors {
                friend::show(ui, shared, &chosen.id);
            }
            for note in chosen.notes.iter().rev() {
                widgets::rule(ui);
                widgets::faint(ui, note);
            }
        };
        widgets::within(ui, right, |ui| widgets::sheet(ui, &chosen.id, page));
    }

    /// A month at a time: its postcard, and its firsts.
    fn album(&mut self, ui: &mut Ui, shared: &mut Shared, months: &[Month]) {
        self.months_back = self.months_back.min(months.len().saturating_sub(1));
        let Some(month) = months.iter().rev().nth(self.months_back) else {
            let words = render!("album-is-empty");
            return widgets::sheet(ui, "none", |ui| {
                widgets::nothing(ui, &shared.gallery, &Art::icon("album"), &words)
            });
        };
        let cards = shared.link.fetch(calls::ListPostcards::default()).unwrap_or_default();

        widgets::card(ui, |ui| {
            let turn = |ui: &mut Ui| {
                if Button::new("›").named(render!("window-next-page")).width(34.0).clicked(ui) {
                    self.months_back = self.months_back.saturating_sub(1);
                }
                if Button::new("‹").named(render!("window-previous-page")).width(34.0).clicked(ui)
                {
                    self.months_back += 1;
                }
                if let Some(card) = cards.iter().find(|card| Some(card.number) == month.postcard) {
                    let (_, rect) = ui.allocate_space(vec2(160.0, 104.0));
                    shared.gallery.paint(ui, &Art::Postcard(card.clone().into()), rect);
                }
            };
            let title = |ui: &mut Ui| {
                widgets::title(ui, &capitalise(&month.name));
                widgets::faint(ui, &render!("album-firsts", count = month.firsts.len()));
            };
            widgets::row(ui, title, turn);
        });
        if !month.firsts.is_empty() {
            self.mementoes(ui, shared, &month.firsts);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let tabs = [
            (Tab::Postcards, render!("postcard-all")),
            (Tab::Keepsakes, render!("home-keepsakes")),
            (Tab::Visitors, render!("visitor-all")),
            (Tab::Festivals, render!("festival-all")),
            (Tab::Plants, render!("garden-all")),
            (Tab::Fish, render!("fish-all")),
            (Tab::Album, render!("album-of-the-years")),
        ];
        if let Some(suggestion) = shared.suggested.take() {
            self.tab = Tab::Visitors;
            self.chosen = suggestion.about.unwrap_or_default();
        }
        let has_making = shared.status.making.is_some();
        let tabs = tabs
            .into_iter()
            .filter(|(tab, _)| has_making || !matches!(tab, Tab::Plants | Tab::Fish | Tab::Album));
        widgets::tabs(ui, &mut self.tab, tabs);
        if self.tab == Tab::Postcards {
            return self.postcards(ui, shared);
        }
        let Some(book) = shared.link.fetch(calls::GetScrapbook::default()) else { return };
        if self.tab == Tab::Album {
            return self.album(ui, shared, &book.months);
        }
        self.mementoes(
            ui,
            shared,
            match self.tab {
                Tab::Plants => &book.plants,
                Tab::Fish => &book.fish,
                Tab::Visitors => &book.visitors,
                Tab::Festivals => &book.festivals,
                _ => &book.keepsakes,
            },
        );
    }
}
