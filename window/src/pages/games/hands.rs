//! Rock, paper, scissors.

use super::{Table, move_of};
use crate::{
    gallery::Art,
    theme::{DARK_INK, GAP, PAPER},
    widgets::{self, Tile},
};
use eframe::egui::{Rect, Vec2, vec2};

const HAND: Vec2 = vec2(80.0, 96.0);

fn hand(name: &str) -> Art {
    Art::sprite(format!("games/{name}"))
}

pub(super) fn show(table: &mut Table) {
    let body = table.pet(-table.stage.reach() * 0.62);
    let held = Rect::from_center_size(body.right_center() + vec2(44.0, -16.0), Vec2::splat(84.0));
    if let Some(theirs) = table.revealed() {
        widgets::plate(&table.stage.ui, held, PAPER, DARK_INK);
        table.shared.gallery.paint(&table.stage.ui, &hand(theirs), held.shrink(4.0));
    }

    let corner = table.stage.rect.right_center()
        - vec2((HAND.x + GAP) * table.moves.len() as f32 + GAP, HAND.y / 2.0);
    for (index, offer) in table.moves.clone().into_iter().enumerate() {
        let name = move_of(&offer.request);
        let caption = format!("{} {}", index + 1, offer.label);
        let is_chosen = table.last.is_some_and(|(ours, _)| ours == name).then_some(true);
        let tile =
            Tile { name: Some(offer.label.clone()), is_chosen, ..Tile::new(hand(name), &caption) };
        let place = Rect::from_min_size(corner + vec2((HAND.x + GAP) * index as f32, 0.0), HAND);
        let is_clicked = widgets::within(&mut table.stage.ui, place, |ui| {
            tile.show(ui, &table.shared.gallery, HAND).clicked()
        });
        if is_clicked || table.is_keyed(index) {
            table.send(offer.request);
        }
    }
}
