//! What surrounds every page: the rail of pages, the heading, and the line at the foot.

use crate::{
    desk::Desk,
    dialog::Dialog,
    gallery::Art,
    line, pages,
    theme::{self, GAP},
    widgets::{self, Button},
};
use eframe::egui::{Align, Key, Label, Layout, Modifiers, Rect, RichText, Ui, UiBuilder};
use pocketkin_client::{windows::Page, wording};
use pocketkin_language::render;

const RAIL: f32 = 148.0;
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

fn rail(ui: &mut Ui, desk: &mut Desk) {
    ui.spacing_mut().item_spacing.y = 6.0;
    let offered = Page::ALL.into_iter().filter(|page| pages::is_on_the_rail(*page, &desk.status));
    for (page, digit) in offered.collect::<Vec<_>>().into_iter().zip(DIGITS) {
        let (label, icon) = (
            pages::label(page),
            if page == Page::Welcome { Art::egg("") } else { Art::icon(page.as_str()) },
        );
        let button = Button::new(&label).icon(&desk.gallery, icon).tab(page == desk.page).flat();
        if button.width(ui.available_width()).clicked(ui)
            || ui.input_mut(|it| it.consume_key(Modifiers::COMMAND, digit))
        {
            desk.go(page);
        }
    }
}

fn purse(ui: &mut Ui, desk: &Desk) {
    let (coins, count) = (desk.status.coins.to_string(), desk.status.coins);
    let (shown, name) = match desk.status.goal {
        Some(goal) => (format!("{coins}/{goal}"), render!("window-coins-of", count, goal)),
        None => (coins, render!("count-coins", count)),
    };
    let response = ui.label(RichText::new(shown).font(theme::pixel_font(ui, 3.0)));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(name.as_str()));
    response.on_hover_text(name);
    widgets::picture(ui, &desk.gallery, &Art::icon("coin"), 24.0);
}

fn heading(ui: &mut Ui, desk: &mut Desk) {
    let status = desk.status.clone();
    if status.shop && desk.page != Page::Welcome {
        purse(ui, desk);
    }
    if desk.page == Page::Home && status.pet.is_some() {
        ui.spacing_mut().item_spacing.x = 2.0;
        pages::home::tools(ui, desk);
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let Some(pet) = status.pet.as_ref().filter(|_| desk.page == Page::Home) else {
            let words = if desk.page == Page::Welcome {
                render!("window-welcome")
            } else {
                pages::label(desk.page)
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
            .icon(&desk.gallery, Art::icon("pencil"))
            .flat();
        if status.outcome.is_none()
            && (rename.clicked(ui) || ui.input(|it| it.key_pressed(Key::F2)))
        {
            desk.dialogs.push_back(Dialog::rename(&pet.name));
        }
        let age =
            render!("count-units", count = wording::rounded(pet.age).floor(), unit = pet.age_unit);
        let about = match pet.age < 1.0 {
            true => render!("window-about-newborn", stage = pet.stage, species = pet.species_name),
            false => render!("window-about", stage = pet.stage, species = pet.species_name, age),
        };
        let about = if status.cheated { render!("menu-cheated", headline = about) } else { about };
        let about = pocketkin_language::text::capitalise(&about);
        ui.add(Label::new(RichText::new(about).small().color(theme::palette(ui).faint)).truncate());
    });
}

pub fn show(ui: &mut Ui, desk: &mut Desk, page: impl FnOnce(&mut Ui, &mut Desk)) {
    let (left, right) = ui.max_rect().split_left_right_at_x(ui.max_rect().left() + RAIL);
    let colours = theme::palette(ui);
    ui.painter().rect_filled(left, 0, colours.rail);
    ui.painter().rect_filled(left.with_min_x(left.right() - 2.0), 0, colours.edge);
    widgets::within(ui, left.shrink(GAP), |ui| rail(ui, desk));
    let right: Rect = right.shrink2([MARGIN, 0.0].into()).with_min_y(right.top() + 4.0);
    let (head, rest) = right.split_top_bottom_at_y(right.top() + HEADING);
    let (body, foot) = rest.split_top_bottom_at_y(rest.bottom() - FOOT);
    heading(
        &mut ui.new_child(
            UiBuilder::new().max_rect(head).layout(Layout::right_to_left(Align::Center)),
        ),
        desk,
    );
    let salt = desk.page.as_str();
    page(
        &mut ui
            .new_child(UiBuilder::new().id_salt(salt).max_rect(body.with_min_y(body.top() + 4.0))),
        desk,
    );
    widgets::within(ui, foot, |ui| line::show(ui, desk));
}
