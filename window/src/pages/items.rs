//! `shop` and `bag`: items on grids by kind, and what the chosen one does.

use crate::{
    dialog::Dialog,
    gallery::Art,
    shared::Shared,
    theme,
    widgets::{self, Button, Tile},
    words,
};
use eframe::egui::{Align2, Color32, Sense, Ui, UiBuilder, vec2};
use pocketkin_client::{
    offers::{Facts, Offer, Picture, Section},
    wording,
};
use pocketkin_language::{render, text::capitalise};
use pocketkin_programs::windows::Page;
use pocketkin_protocol::{
    Garment, Item, ItemKind,
    calls::{self, Call},
};

#[derive(Default)]
pub struct Items {
    chosen: Option<String>,
    department: Department,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Department {
    #[default]
    Everyday,
    Furniture,
    Clothes,
    ThisWeek,
    Selling,
}

impl Department {
    fn has(self, item: &Item) -> bool {
        match self {
            Self::Everyday => !matches!(item.kind, ItemKind::Furniture | ItemKind::Clothing),
            Self::Furniture => item.kind == ItemKind::Furniture,
            Self::Clothes => item.kind == ItemKind::Clothing,
            Self::ThisWeek => item.usual_price.is_some(),
            Self::Selling => true,
        }
    }
}

type Ware<'a> = (Offer, &'a Item);

fn awning(ui: &mut Ui, shared: &Shared) {
    let sprite = shared.gallery.get(ui, &Art::sprite("backdrops/shop"));
    let lip = theme::palette(ui).lip;
    let pixel_size = theme::pixel_size(ui, (ui.available_width() / sprite.size().x).ceil());
    let (rect, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), sprite.size().y * pixel_size + 8.0),
        Sense::hover(),
    );
    widgets::plate(ui, rect, lip, lip);
    let mut ui = ui.new_child(UiBuilder::new());
    ui.shrink_clip_rect(rect.shrink(4.0));
    sprite.paint(
        &ui,
        Align2::CENTER_CENTER.anchor_size(rect.center(), sprite.size() * pixel_size),
        Color32::WHITE,
    );
}

fn tile<'a>((offer, item): &'a Ware, chosen: Option<&Item>) -> Tile<'a> {
    let (tag, name) = match (offer.price, offer.owned) {
        (Some(count), _) => {
            let name =
                render!("menu-priced", item = offer.label, price = render!("count-coins", count));
            ((Some(Art::icon("coin")), count.to_string()), name)
        }
        (None, count) => (
            (None, format!("×{}", count.unwrap_or(0))),
            render!("count-of-item", count, item = offer.label),
        ),
    };
    Tile {
        name: Some(name),
        tag: Some(tag),
        is_chosen: Some(chosen.is_some_and(|it| it.id == item.id)),
        ..Tile::new(Art::item(item), &offer.label)
    }
}

/// Something to plant or to cook with: how many there are, or else what one costs.
pub fn supply(item: &Item) -> Tile<'_> {
    let (tag, name) = match item.price.filter(|_| item.owned == 0) {
        Some(count) => (
            (Some(Art::icon("coin")), count.to_string()),
            render!("menu-priced", item = item.name, price = render!("count-coins", count)),
        ),
        None => (
            (None, format!("×{}", item.owned)),
            render!("count-of-item", count = item.owned, item = item.name),
        ),
    };
    Tile { name: Some(name), tag: Some(tag), ..Tile::new(Art::item(item), &item.name) }
}

pub fn buy_if_there_is_none(shared: &Shared, item: &Item) {
    if item.owned == 0 {
        shared.link.send(pocketkin_protocol::build!(calls::Buy { item: item.id.clone() }));
    }
}

fn action(ui: &mut Ui, shared: &mut Shared, (offer, item): &Ware) {
    let label = match (offer.price, item.kind) {
        (Some(count), _) if offer.request.method == calls::Sell::METHOD => {
            render!("window-sell-for", count)
        }
        (Some(count), _) => render!("window-buy-for", count),
        (_, ItemKind::Material) => return,
        (_, kind) => render!("window-use-{kind}"),
    };

    let too_dear = offer.obstacle.as_ref().map(|it| it.why.clone());
    if let Some(why) = &too_dear {
        widgets::faint(ui, why);
    }

    if !Button::new(&label)
        .primary()
        .hindered(too_dear.as_deref())
        .width(ui.available_width())
        .clicked(ui)
    {
        return;
    }

    if offer.request.method == calls::Buy::METHOD && item.useless && too_dear.is_none() {
        let title = render!("window-buy-anyway-title");
        let text = render!("window-useless-to", name = shared.name(), item = item.name);
        return shared.dialogs.push_back(Dialog::confirm(
            title,
            text,
            render!("window-buy-anyway"),
            offer.request.clone(),
        ));
    }
    shared.link.send(offer.request.clone());
}

fn details(ui: &mut Ui, shared: &mut Shared, ware @ (offer, item): &Ware) {
    ui.spacing_mut().item_spacing.y = 6.0;
    portrait(ui, shared, item, if offer.price.is_some() { 112.0 } else { 64.0 });
    widgets::text(ui, &item.description);
    if let Some(price) = &item.usual_price {
        widgets::faint(ui, &words::sentence(&render!("shop-on-offer", price)));
    }
    for (stat, by) in &item.changes {
        ui.horizontal(|ui| {
            widgets::picture(ui, &shared.gallery, &Art::icon(stat), 24.0);
            widgets::text(ui, &format!("{} {}", wording::stat_label(*stat), words::signed(*by)));
        });
    }
    widgets::text(ui, &words::sentence(&item.note));
    if item.useless {
        widgets::alarm(ui, &render!("window-useless-to", name = shared.name(), item = item.name));
    }
    if let Some(count) = &offer.owned {
        widgets::faint(ui, &render!("window-in-the-bag", count));
    }
    action(ui, shared, ware);
}

impl Items {
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared, mut section: Section) {
        let Some(items) = shared.items() else { return };
        let has_departments =
            section == Section::Shop && (shared.status.home || shared.status.wardrobe);
        let tabs = [
            (Department::Everyday, render!("window-tab-everyday")),
            (Department::Furniture, render!("window-kind-furniture")),
            (Department::Clothes, render!("window-kind-clothing")),
            (Department::ThisWeek, render!("window-tab-this-week")),
            (Department::Selling, render!("view-selling")),
        ];

        if has_departments && widgets::tabs(ui, &mut self.department, tabs) {
            self.chosen = None;
        }
        if self.department == Department::Selling {
            section = Section::Selling;
        }

        let mut listed = items.iter();
        let with_its_item = |offer: Offer| {
            let item = listed
                .find(|item| matches!(&offer.picture, Some(Picture::Item(id)) if *id == item.id))?;
            Some((offer, item))
        };

        let offers = Facts { items: &items, ..Facts::of(&shared.status) }.offers(section);
        let wares: Vec<_> = offers
            .into_iter()
            .filter_map(with_its_item)
            .filter(|it| self.department.has(it.1))
            .collect();
        let Some((_, first)) = wares.first() else {
            return widgets::sheet(ui, "empty", |ui| empty(ui, shared, section, self.department));
        };

        // When the last of an item has gone, its button must not pass to another.
        let id = self.chosen.get_or_insert_with(|| first.id.clone());
        let chosen = wares.iter().find(|(_, item)| item.id == *id);
        let [left, right] = widgets::beside(ui, 204.0);
        widgets::within(ui, left, |ui| {
            if section == Section::Shop && self.department == Department::Everyday {
                awning(ui, shared);
            }
            widgets::sheet(ui, "grids", |ui| {
                for kind in wares.chunk_by(|a, b| {
                    (&a.0.group, &a.1.set) == (&b.0.group, &b.1.set)
                        || self.department == Department::ThisWeek
                }) {
                    let word = kind[0].1.kind;
                    let heading = match self.department {
                        Department::ThisWeek => render!("window-this-weeks-offers"),
                        _ => kind[0].1.set.clone().unwrap_or_else(|| render!("window-kind-{word}")),
                    };
                    widgets::heading(ui, &heading);
                    let size = if kind.iter().any(|it| it.1.kind == ItemKind::Furniture) {
                        Tile::LARGE
                    } else {
                        Tile::SIZE
                    };
                    if let Some((_, item)) =
                        widgets::grid_of(ui, &shared.gallery, (&heading, size), kind, |it| {
                            tile(it, chosen.map(|it| it.1))
                        })
                    {
                        self.chosen = Some(item.id.clone());
                    }
                }
            });
        });

        widgets::within(ui, right, |ui| {
            if section == Section::Bag {
                // To be seen eating or wearing what it is given.
                super::home::glimpse(ui, shared, 140.0);
            }
            widgets::sheet(ui, "details", |ui| match chosen {
                Some(ware) => details(ui, shared, ware),
                None => just_bought(
                    ui,
                    shared,
                    items.iter().find(|it| Some(&it.id) == self.chosen.as_ref()),
                ),
            });
        });
    }
}

/// The chosen item has left the list. If it is a new possession, this puts it to use.
fn just_bought(ui: &mut Ui, shared: &mut Shared, item: Option<&Item>) {
    let is_new =
        |it: &&Item| it.owned > 0 && matches!(it.kind, ItemKind::Furniture | ItemKind::Clothing);
    let Some(item) = item.filter(is_new) else {
        return widgets::faint(ui, &render!("window-pick-an-item"));
    };
    portrait(ui, shared, item, 112.0);
    widgets::text(ui, &render!("window-it-is-yours"));
    let kind = item.kind;
    if Button::new(&render!("window-use-{kind}")).primary().width(ui.available_width()).clicked(ui)
    {
        shared.link.send(pocketkin_protocol::build!(calls::Use { item: item.id.clone() }));
        shared.go(if kind == ItemKind::Furniture { Page::Room } else { Page::Home });
    }
}

/// Clothing is tried on.
fn portrait(ui: &mut Ui, shared: &Shared, item: &Item, side: f32) {
    let tried_on = shared.status.pet.as_ref().zip(item.worn_on.zip(item.picture.clone())).map(
        |(pet, (on, picture))| {
            let mut figure = pet.figure();
            figure.outfit.retain(|it| it.on != on);
            figure.outfit.push(pocketkin_protocol::build!(Garment { on, picture }));
            Art::Figure(figure)
        },
    );
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), side));
    shared.gallery.paint(ui, &tried_on.unwrap_or_else(|| Art::item(item)), rect);
    ui.vertical_centered(|ui| widgets::heading(ui, &capitalise(&item.name)));
}

fn empty(ui: &mut Ui, shared: &mut Shared, section: Section, department: Department) {
    let has_more_to_come = |shared: &Shared| {
        let all = shared.link.fetch(pocketkin_protocol::build!(calls::GetShop { all: true }));
        let is_for_it = |item: &Item| {
            department.has(item)
                || (department == Department::ThisWeek && !Department::Everyday.has(item))
        };
        all.is_none_or(|all| all.iter().any(|item| item.owned == 0 && is_for_it(item)))
    };
    if section == Section::Shop && shared.status.outcome.is_none() {
        return widgets::nothing(
            ui,
            &shared.gallery,
            &Art::icon("shop"),
            &if has_more_to_come(shared) {
                render!("window-sold-out")
            } else {
                render!("window-bought-it-all")
            },
        );
    }

    if shared.status.outcome.is_some() {
        return widgets::nothing(
            ui,
            &shared.gallery,
            &Art::icon("shop"),
            &render!("window-shop-is-shut"),
        );
    }

    widgets::nothing(ui, &shared.gallery, &Art::icon("bag"), &render!("window-bag-is-empty"));
    let label = render!("window-go-to", page = super::label(Page::Shop));
    if ui.vertical_centered(|ui| Button::new(&label).primary().clicked(ui)).inner {
        shared.go(Page::Shop);
    }
}
