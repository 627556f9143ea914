//! What surrounds every page: the rail of pages, the heading, and the line at the foot.

use crate::{
    dialog::Dialog,
    gallery::Art,
    line, pages,
    shared::Shared,
    theme::{self, GAP},
    widgets::{self, Button},
};
use eframe::egui::{Align, Key, Label, Layout, Modifiers, Rect, RichText, Ui, UiBuilder, vec2};
use pocketkin_client::wording;
use pocketkin_language::render;
use pocketkin_programs::windows::Page;

const RAIL: f32 = 166.0;
const HEADING: f32 = 44.0;
const FOOT: f32 = 46.0;
pub const MARGIN: f32 = 12.0;
pub const DIGITS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

fn rail(ui: &mut Ui, shared: &mut Shared) {
    let offered = Page::ALL.into_iter().filter(|page| pages::is_on_the_rail(*page, &shared.status));
    let offered: Vec<_> = offered.collect();
    let each = (ui.available_height() / offered.len().max(10) as f32).floor();
    ui.spacing_mut().item_spacing.y = (each - 42.0).clamp(0.0, 6.0);

    // The digits are for the pages that every game with a home has.
    let mut digits = DIGITS.into_iter().chain([Key::Num0]);
    for page in offered {
        let key = match page {
            Page::Garden => Some(Key::G),
            Page::Kitchen => Some(Key::K),
            _ => digits.next(),
        };
        let label = pages::label(page);
        let icon = if page == Page::Welcome { Art::egg("") } else { Art::icon(page.as_str()) };
        let button =
            Button::new(&label).icon(&shared.gallery, icon).tab(page == shared.page).flat();
        let response = button.width(ui.available_width()).height(each.min(42.0)).show(ui);
        let is_ripe =
            page == Page::Garden && shared.status.making.as_ref().is_some_and(|it| it.ripe > 0);
        if is_ripe {
            let corner = Rect::from_center_size(
                response.rect.right_center() - vec2(16.0, 0.0),
                vec2(24.0, 24.0),
            );
            shared.gallery.paint(ui, &Art::icon("wish"), corner);
        }
        if response.clicked()
            || key.is_some_and(|key| ui.input_mut(|it| it.consume_key(Modifiers::COMMAND, key)))
        {
            shared.go(page);
        }
    }
}

fn purse(ui: &mut Ui, shared: &Shared) {
    let coins = shared.status.coins.to_string();
    let count = shared.status.coins;
    let (shown, name) = match shared.status.goal {
        Some(goal) => (format!("{coins}/{goal}"), render!("window-coins-of", count, goal)),
        None => (coins, render!("count-coins", count)),
    };
    let response = ui.label(RichText::new(shown).font(theme::pixel_font(ui, 3.0)));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(name.as_str()));
    response.on_hover_text(name);
    widgets::picture(ui, &shared.gallery, &Art::icon("coin"), 24.0);
}

fn heading(ui: &mut Ui, shared: &mut Shared) {
    let status = shared.status.clone();
    if status.shop && shared.page != Page::Welcome {
        purse(ui, shared);
    }
    if shared.page == Page::Home && status.pet.is_some() {
        ui.spacing_mut().item_spacing.x = 2.0;
        pages::home::tools(ui, shared);
    }

    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let Some(pet) = status.pet.as_ref().filter(|_| shared.page == Page::Home) else {
            let words = if shared.page == Page::Welcome {
                render!("window-welcome")
            } else {
                pages::label(shared.page)
            };
            return drop(widgets::title(ui, &words));
        };
        ui.scope(|ui| {
            ui.set_max_width(ui.available_width() * 0.55);
            ui.add(
                Label::new(RichText::new(&pet.name).font(theme::pixel_font(ui, 3.0))).truncate(),
            );
        });
        let rename = Button::new("")
            .named(render!("window-rename"))
            .icon(&shared.gallery, Art::icon("pencil"))
            .flat();
        if status.outcome.is_none()
            && (rename.clicked(ui) || ui.input(|it| it.key_pressed(Key::F2)))
        {
            shared.dialogs.push_back(Dialog::rename(&pet.name));
        }
        let age = wording::age(wording::rounded(pet.age).floor(), &pet.age_unit);
        let about = match pet.age < 1.0 {
            true => render!("window-about-newborn", stage = pet.stage, species = pet.species_name),
            false => render!("window-about", stage = pet.stage, species = pet.species_name, age),
        };
        let about = if status.cheated { render!("menu-cheated", headline = about) } else { about };
        let about = pocketkin_language::text::capitalise(&about);
        ui.add(Label::new(RichText::new(about).small().color(theme::palette(ui).faint)).truncate());
    });
}

pub fn show(ui: &mut Ui, shared: &mut Shared, page: impl FnOnce(&mut Ui, &mut Shared)) {
    let (left, right) = ui.max_rect().split_left_right_at_x(ui.max_rect().left() + RAIL);
    let colours = theme::palette(ui);
    ui.painter().rect_filled(left, 0, colours.rail);
    ui.painter().rect_filled(left.with_min_x(left.right() - 2.0), 0, colours.edge);
    widgets::within(ui, left.shrink(GAP), |ui| rail(ui, shared));
    let right: Rect = right.shrink2([MARGIN, 0.0].into()).with_min_y(right.top() + 4.0);
    let (head, rest) = right.split_top_bottom_at_y(right.top() + HEADING);
    let (body, foot) = rest.split_top_bottom_at_y(rest.bottom() - FOOT);
    heading(
        &mut ui.new_child(
            UiBuilder::new().max_rect(head).layout(Layout::right_to_left(Align::Center)),
        ),
        shared,
    );

    let salt = shared.page.as_str();
    page(
        &mut ui
            .new_child(UiBuilder::new().id_salt(salt).max_rect(body.with_min_y(body.top() + 4.0))),
        shared,
    );
    shared.suggested.take_if(|_| shared.page != Page::Home && shared.link.is_settled());
    widgets::within(ui, foot, |ui| line::show(ui, shared));
}
