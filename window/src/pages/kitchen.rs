//! `kitchen`: the pot and what can go in it, and the book of recipes and riddles.

use super::items;
use crate::{
    gallery::Art,
    onlookers::Onlookers,
    shared::Shared,
    stage::{Framing, Stage},
    widgets::{self, Button, Tile},
    words,
};
use eframe::egui::{Align2, FontId, Pos2, Ui, Vec2, pos2, vec2};
use pocketkin_client::{offers::making, wording};
use pocketkin_language::{Message, render};
use pocketkin_protocol::{Item, RecipeEntry, build, calls};

const BOOK_WIDTH: f32 = 230.0;
const STAGE_HEIGHT: f32 = 200.0;
const THING: Vec2 = vec2(96.0, 70.0);
/// In the kitchen's pixels: the foot of the stove.
const STOVE: Pos2 = pos2(108.0, 90.0);
const MOST_IN_THE_POT: usize = 3;
const BUBBLES_A_SECOND: f64 = 2.5;

#[derive(Default)]
pub struct Kitchen {
    onlookers: Onlookers,
    /// The ids of what is to be tried together.
    pot: Vec<String>,
}

impl Kitchen {
    /// Something has gone on the stove.
    pub fn hear(&mut self) {
        self.pot.clear();
        self.onlookers.all("hunger");
    }

    fn stove(&mut self, ui: &mut Ui, shared: &Shared, chosen: &[&Item]) {
        let size = vec2(ui.available_width(), STAGE_HEIGHT);
        let label = super::label(shared.page);
        let stage = Stage::framed(
            ui,
            &shared.gallery,
            &Art::sprite("backdrops/kitchen"),
            size,
            &label,
            Framing::Around(STOVE),
        );

        let pots = shared.status.making.as_ref().map_or(&[][..], |making| &making.pots);
        let mut frame = usize::from(!pots.is_empty());
        if frame > 0 && ui.input(|it| it.focused) {
            frame += (ui.input(|it| it.time) * BUBBLES_A_SECOND) as usize % 2;
            ui.ctx().request_repaint_after_secs(1.0 / BUBBLES_A_SECOND as f32);
        }
        stage.draw(&shared.gallery, &Art::frame("things/pot", frame), Align2::CENTER_BOTTOM, STOVE);
        self.onlookers.paint(&stage, shared, &[-36.0, 38.0, 70.0]);

        for (index, item) in chosen.iter().enumerate() {
            let x = STOVE.x + 18.0 * (index as f32 - (chosen.len() - 1) as f32 / 2.0);
            stage.draw(
                &shared.gallery,
                &Art::item(item),
                Align2::CENTER_BOTTOM,
                pos2(x, STOVE.y - 36.0),
            );
        }

        let mut corner = stage.rect.min + vec2(6.0, 6.0);
        for pot in pots {
            let words =
                render!("kitchen-on-the-stove", dish = pot.name, time = wording::time_left(pot));
            let label = stage.label(&words, FontId::proportional(13.0), Align2::LEFT_TOP, corner);
            widgets::name(&stage.ui, label, &words);
            corner.y = label.bottom() + 4.0;
        }
    }

    fn larder(&mut self, ui: &mut Ui, shared: &mut Shared, things: &[&Item]) {
        let stir = |ui: &mut Ui| {
            self.pot.len() > 1 && Button::new(&render!("kitchen-stir")).primary().clicked(ui)
        };
        let how = |ui: &mut Ui| {
            ui.set_min_height(36.0);
            widgets::faint(ui, &render!("kitchen-how"));
        };
        if widgets::row(ui, how, stir) {
            shared.link.send(build!(calls::Cook { with: self.pot.clone() }));
        }

        let grid = |ui: &mut Ui| {
            widgets::grid_of(ui, &shared.gallery, ("larder", THING), things, |item| Tile {
                is_chosen: Some(self.pot.contains(&item.id)),
                hint: Some(&item.description),
                ..items::supply(item)
            })
        };
        let Some(item) = widgets::scroll(ui, "larder", grid) else { return };
        if let Some(index) = self.pot.iter().position(|id| *id == item.id) {
            self.pot.remove(index);
            return;
        }
        items::buy_if_there_is_none(shared, item);
        self.pot.drain(..self.pot.len().saturating_sub(MOST_IN_THE_POT - 1));
        self.pot.push(item.id.clone());
        self.onlookers.all("hunger");
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some((recipes, items)) =
            shared.link.fetch(calls::ListRecipes::default()).zip(shared.items())
        else {
            return;
        };
        let mut things: Vec<_> = items.iter().filter(|item| item.ingredient).collect();
        things.sort_by(|a, b| a.name.cmp(&b.name));
        self.pot.retain(|id| things.iter().any(|item| item.id == *id));
        let chosen: Vec<_> =
            things.iter().copied().filter(|it| self.pot.contains(&it.id)).collect();

        let [left, right] = widgets::beside(ui, BOOK_WIDTH);
        widgets::within(ui, left, |ui| {
            self.stove(ui, shared, &chosen);
            let rest = ui.available_height() - 24.0;
            widgets::card(ui, |ui| {
                ui.set_height(rest);
                self.larder(ui, shared, &things);
            });
        });
        widgets::within(ui, right, |ui| {
            widgets::sheet(ui, "book", |ui| book(ui, shared, &recipes))
        });
    }
}

fn known(ui: &mut Ui, shared: &mut Shared, recipe: &RecipeEntry) {
    let offer = making::cook(recipe);
    ui.horizontal_top(|ui| {
        widgets::picture(ui, &shared.gallery, &Art::sprite(&recipe.picture), 32.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::text(ui, &recipe.name);
            widgets::faint(ui, offer.note.as_deref().unwrap_or_default());
            if !recipe.loved_by.is_empty() {
                widgets::faint(
                    ui,
                    &render!("kitchen-loved-by", who = Message::and(&recipe.loved_by)),
                );
            }
            match &offer.obstacle {
                Some(obstacle) => {
                    let why =
                        [words::sentence(&obstacle.why)].into_iter().chain(recipe.clue.clone());
                    widgets::faint(ui, &wording::in_a_row(why));
                }
                None => {
                    let name =
                        render!("window-value", name = render!("window-cook"), value = recipe.name);
                    if Button::new(&render!("window-cook")).named(name).clicked(ui) {
                        shared.link.send(offer.request.clone());
                    }
                }
            }
        });
    });
}

fn riddle(ui: &mut Ui, shared: &Shared, recipe: &RecipeEntry) {
    ui.horizontal_top(|ui| {
        widgets::picture(ui, &shared.gallery, &Art::Shadow(recipe.picture.clone()), 32.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if recipe.at_hand {
                widgets::text(ui, &words::sentence(&render!("kitchen-at-hand")));
            }
            widgets::faint(ui, &wording::riddle(recipe));
        });
    });
}

fn book(ui: &mut Ui, shared: &mut Shared, recipes: &[RecipeEntry]) {
    let found = recipes.iter().filter(|recipe| recipe.known).count();
    widgets::heading(ui, &render!("window-recipes", known = found, count = recipes.len()));

    // A riddle that could be solved now leads.
    let mut recipes = Vec::from_iter(recipes);
    recipes.sort_by_key(|recipe| (!recipe.at_hand, recipe.known == recipe.at_hand));
    for recipe in recipes {
        widgets::rule(ui);
        if recipe.known { known(ui, shared, recipe) } else { riddle(ui, shared, recipe) }
    }
}
