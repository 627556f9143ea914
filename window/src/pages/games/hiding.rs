//! Peek-a-boo, and hide and seek: places on the lawn, and the pet behind one of them.

use super::{Table, move_of};
use crate::{gallery::Art, widgets::Button};
use eframe::egui::{Align2, Sense, vec2};

/// How far a pet that is found rises behind its hiding place, in the lawn's pixels.
const POPS_UP_BY: f32 = 18.0;

/// Draws a place, under a button that names it. Says whether either was chosen.
fn place(table: &mut Table, index: usize, art: &Art, x: f32, is_open: bool) {
    let offer = table.moves[index].clone();
    let picture = table.stage.put(&table.shared.gallery, art, x);
    if !is_open {
        return;
    }
    let width = (table.stage.rect.width() / table.moves.len() as f32 - 6.0).min(132.0);
    let top = [picture.center().x, table.stage.rect.top() + 8.0].into();
    let label = format!("{} {}", index + 1, offer.label);
    let button = Button::new(&label).named(&offer.label).width(width);
    let sign = Align2::CENTER_TOP.anchor_size(top, vec2(width, 34.0));
    let is_pressed = crate::widgets::within(&mut table.stage.ui, sign, |ui| button.clicked(ui));
    let ui = &table.stage.ui;
    let touch = ui.interact(picture, ui.make_persistent_id(index), Sense::CLICK);
    touch.widget_info(|| eframe::egui::WidgetInfo::labeled(eframe::egui::Role::Image, true, ""));
    if is_pressed || crate::widgets::touchable(ui, touch).clicked() || table.is_keyed(index) {
        table.send(offer.request);
    }
}

/// Where each place stands, spread over the lawn.
fn spots(table: &Table) -> Vec<f32> {
    let count = table.moves.len() as f32;
    let reach = table.stage.reach();
    (0..table.moves.len())
        .map(|index| (reach * ((2.0 * index as f32 + 1.0) / count - 1.0)).round())
        .collect()
}

fn found_at(table: &Table) -> Option<usize> {
    table.moves.iter().position(|offer| Some(move_of(&offer.request)) == table.revealed())
}

pub(super) fn peekaboo(table: &mut Table) {
    let spots = spots(table);
    match found_at(table) {
        Some(side) => _ = table.pet(spots[side] - 20.0 * spots[side].signum()),
        None if table.round.is_none() => _ = table.pet(0.0),
        None => {}
    }
    for (index, x) in spots.into_iter().enumerate() {
        place(table, index, &Art::sprite("games/bush"), x, true);
    }
}

pub(super) fn hide_and_seek(table: &mut Table) {
    let spots = spots(table);
    let found = found_at(table);
    if table.round.is_none()
        && let Some(index) = found
    {
        table.stage.raise_the_floor(POPS_UP_BY);
        table.pet(spots[index]);
        table.stage.raise_the_floor(-POPS_UP_BY);
    }

    for (index, x) in spots.iter().enumerate() {
        let name = move_of(&table.moves[index].request).to_owned();
        let is_searched = table.round.is_some_and(|round| round.misses.contains(&name));
        let art = Art::Sprite(
            vec![format!("games/{name}"), "games/box".into()],
            usize::from(is_searched || found == Some(index)),
        );
        place(table, index, &art, *x, table.round.is_some() && !is_searched);
    }

    if table.round.is_none() {
        if found.is_none() {
            table.pet(0.0);
        }
        table.start();
    }
}
