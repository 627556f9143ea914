//! What fishing looks like: the pet on a jetty, and all that is under the water.

use super::contest::{Presenter, scenery};
use crate::{gallery::Art, onlookers::Onlookers, shared::Shared, stage::Stage, theme::DARK_INK};
use eframe::egui::{Align2, Color32, Pos2, Stroke, pos2};
use pocketkin_language::render;
use pocketkin_protocol::{Course, Memento};
use pocketkin_skill::{Contest, Fishing, Scorecard, fishing::Hook};

/// In the stage's pixels.
const SURFACE: f32 = 45.0;
const LINE: f32 = 112.0;
const DECK: f32 = 37.0;
const ROD: [Pos2; 2] = [pos2(74.0, 33.0), pos2(LINE, 12.0)];
/// From the surface down.
const WATER: [Color32; 5] = [
    Color32::from_rgb(0x7c, 0xc8, 0xe8),
    Color32::from_rgb(0x66, 0xb6, 0xde),
    Color32::from_rgb(0x54, 0xa2, 0xd2),
    Color32::from_rgb(0x46, 0x8e, 0xc2),
    Color32::from_rgb(0x3c, 0x7c, 0xb0),
];
const SAND: Color32 = Color32::from_rgb(0xc8, 0xb4, 0x84);
const SHADOW: Color32 = Color32::from_rgb(0x1c, 0x30, 0x58);
const WOOD: Color32 = Color32::from_rgb(0x8a, 0x55, 0x32);

#[derive(Default)]
pub struct Angler {
    onlookers: Onlookers,
    /// As it was in the last frame.
    card: Scorecard,
}

fn water(stage: &Stage, shared: &Shared, tick: f32) {
    for (band, colour) in WATER.into_iter().enumerate() {
        stage.fill(pos2(0.0, SURFACE + 15.0 * band as f32), pos2(224.0, 120.0), colour);
    }
    for wave in 0..15 {
        let x = (wave as f32 * 16.0 + tick / 8.0) % 240.0 - 8.0;
        stage.fill(pos2(x, SURFACE), pos2(x + 7.0, SURFACE + 1.0), Color32::from_white_alpha(170));
    }
    stage.fill(pos2(0.0, 117.0), pos2(224.0, 120.0), SAND);
    for (index, x) in [10.0, 22.0, 70.0, 160.0, 200.0, 213.0].into_iter().enumerate() {
        let weed = Art::frame("games/weed", (tick as usize / 30 + index) % 2);
        stage.draw(
            &shared.gallery,
            &weed,
            Align2::CENTER_BOTTOM,
            pos2(x, 121.0 + (index % 3) as f32 * 3.0),
        );
    }
}

fn is_known(kind: &Memento, game: &Fishing, course: &Course) -> bool {
    let mut landed = game.landed.iter().filter_map(|index| course.fish.get(*index));
    kind.known || landed.any(|fish| fish.id == kind.id)
}

/// A stranger is a shadow with a glint, until it bites.
fn fish(
    stage: &Stage,
    shared: &Shared,
    kind: &Memento,
    mouth: Pos2,
    faces_right: bool,
    is_seen: bool,
) {
    let art = if is_seen { Art::sprite(&kind.picture) } else { Art::Shadow(kind.picture.clone()) };
    let tint = if is_seen { Color32::WHITE } else { SHADOW };
    let sprite = shared.gallery.get(&stage.ui, &art);
    let place = stage.place(
        sprite.size(),
        if faces_right { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER },
        mouth,
    );
    if faces_right {
        sprite.paint_mirrored(&stage.ui, place, tint)
    } else {
        sprite.paint(&stage.ui, place, tint)
    }

    if !is_seen {
        let font = crate::theme::pixel_font(&stage.ui, 2.0);
        stage.ui.painter().text(
            place.center(),
            Align2::CENTER_CENTER,
            "?",
            font,
            crate::theme::palette(&stage.ui).gold,
        );
    }
}

impl Presenter for Angler {
    type Game = Fishing;

    fn new(course: &Course) -> (Self, Fishing) {
        (Self::default(), Fishing::new(course))
    }

    fn paint(
        &mut self,
        stage: &mut Stage,
        shared: &Shared,
        game: &Fishing,
        course: &Course,
        tick: f32,
    ) -> Pos2 {
        scenery(stage, shared, course, 0.0, SURFACE - 70.0);
        water(stage, shared, tick);
        stage.draw(&shared.gallery, &Art::sprite("games/jetty"), Align2::LEFT_TOP, pos2(0.0, DECK));

        let on_stage = |[across, depth]: [f32; 2]| {
            Some(pos2(LINE + across, SURFACE + depth)).filter(|_| across.abs() < LINE + 30.0)
        };

        for (index, (own, kind)) in game.fish.iter().zip(&course.fish).enumerate() {
            if let Some(mouth) =
                on_stage(own.swimmer.place_at(tick)).filter(|_| !game.has_bitten(index))
            {
                fish(
                    stage,
                    shared,
                    kind,
                    mouth,
                    own.swimmer.speed > 0.0,
                    is_known(kind, game, course),
                );
            }
        }
        for (index, snag) in game.snags.iter().enumerate() {
            let art = if index % 3 == 2 {
                Art::sprite("games/boot")
            } else {
                Art::frame("games/crab", tick as usize / 12 % 2)
            };
            if let Some(middle) = on_stage(snag.place_at(tick)) {
                stage.draw(&shared.gallery, &art, Align2::CENTER_CENTER, middle);
            }
        }

        let hook = pos2(LINE, SURFACE + game.depth);
        stage.fill(pos2(LINE - 0.3, ROD[1].y), pos2(LINE + 0.3, hook.y - 4.0), Color32::WHITE);
        match game.hook {
            Hook::Holding(index) if let Some(kind) = course.fish.get(index) => {
                let wriggle = eframe::egui::vec2(0.0, (tick / 4.0).floor() % 2.0);
                fish(
                    stage,
                    shared,
                    kind,
                    hook + wriggle,
                    game.fish[index].swimmer.speed > 0.0,
                    true,
                );
            }
            Hook::Bare => {
                _ = stage.draw(
                    &shared.gallery,
                    &Art::sprite("props/puff"),
                    Align2::CENTER_CENTER,
                    hook,
                )
            }
            _ => {
                _ = stage.draw(
                    &shared.gallery,
                    &Art::sprite("games/hook"),
                    Align2::CENTER_CENTER,
                    hook,
                )
            }
        }

        let card = *game.scorecard();
        if card.mishap != self.card.mishap {
            self.onlookers.all("hurt");
        } else if card.gained != self.card.gained {
            self.onlookers.all("joy");
        }
        self.card = card;
        for (width, colour) in [(2.0, DARK_INK), (1.0, WOOD)] {
            stage.ui.painter().line_segment(
                ROD.map(|end| stage.point(end)),
                Stroke::new(width * stage.pixel_size, colour),
            );
        }
        stage.stand_at(pos2(LINE, DECK + 1.0));
        let far = stage.further_off();
        let spots = [-42.0, -74.0].map(|x| x * stage.pixel_size / far.pixel_size);
        self.onlookers.paint(&far, shared, &spots);
        pos2(LINE + 16.0, SURFACE - 6.0)
    }

    fn describe(&self, game: &Fishing, course: &Course) -> (String, Vec<String>) {
        let option = |index: usize| {
            let kind = course.fish.get(index).filter(|kind| is_known(kind, game, course));
            let fish = kind.map_or_else(|| render!("window-a-shadow"), |kind| kind.name.clone());
            let lane = game.fish[index].lane;
            render!("window-fish-at-{lane}", fish)
        };
        (render!("window-which-fish"), game.coming().map(option).collect())
    }
}
