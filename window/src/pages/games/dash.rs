//! What the dash looks like: the pet, running on the spot while a path goes by.

use super::contest::{Presenter, scenery};
use crate::{
    gallery::{Art, Sprite},
    shared::Shared,
    stage::Stage,
};
use eframe::egui::{Align2, Color32, Pos2, Rect, Vec2, pos2, vec2};
use pocketkin_art::{ClipRequest, Puppet, Subject};
use pocketkin_language::render;
use pocketkin_protocol::{Course, Mood};
use pocketkin_skill::{Contest, Dash};
use std::collections::HashMap;

/// From an obstacle that is well on the stage, to the jump over it.
const TICKS_IN_SIGHT: u32 = 50;

/// In the stage's pixels: the pet's feet while it is on the ground, and the far side of the path.
const FEET: Pos2 = pos2(50.0, 108.0);
const VERGE: f32 = 96.0;
/// How fast the view goes by, against the path.
const PARALLAX: f32 = 0.25;
const PIXELS_A_FRAME: f32 = 7.0;
const STUMBLES_FOR: u32 = 24;
const PATH: Color32 = Color32::from_rgb(0xe6, 0xc8, 0x91);
const GRIT: Color32 = Color32::from_rgb(0xc4, 0x9c, 0x68);

/// The frames of a pose, with where the feet are in each and its size, in points.
type Frames = Vec<(Sprite, Vec2, Vec2)>;

#[derive(Default)]
pub struct Runner {
    /// By the pose, and by how many of the screen's pixels one of the pet's takes.
    frames: HashMap<(&'static str, u32), Frames>,
}

fn draw_the_frames(stage: &Stage, shared: &Shared, pose: &str, density: u32) -> Option<Frames> {
    let studio = &shared.gallery.studio;
    let subject = Subject { state: None, mood: Mood::Happy, ..shared.troupe.subject() };
    let puppet = Puppet::indoors(studio, &subject, density.into()).ok()?;
    let clip = puppet.clip(studio, ClipRequest { pose, faces_right: true, gaze: [0, 0] }).ok()?;

    let scale = clip.zoom as f32 / stage.ui.pixels_per_point();
    let feet = Vec2::from(clip.feet.map(|it| it as f32)) * scale;
    let frame = |picture| {
        let sprite = Sprite::new(stage.ui.ctx(), picture);
        let size = sprite.size() * scale;
        (sprite, feet, size)
    };
    Some(clip.pictures.iter().map(frame).collect())
}

impl Runner {
    fn pet(&mut self, stage: &Stage, shared: &Shared, game: &Dash, distance: f32) {
        let card = game.scorecard();
        let since_a_bump = card.mishap.map(|tick| card.tick - tick).filter(|it| *it < STUMBLES_FOR);
        let (pose, frame) = match since_a_bump {
            _ if card.tick == 0 => ("stand", 0),
            Some(since) => ("hurt", since as usize / 6),
            None if game.climb > 0.0 => ("jump", 0),
            None if game.height > 0.0 => ("fall", 0),
            None => ("run", (distance / PIXELS_A_FRAME) as usize),
        };

        stage.fill(FEET - vec2(9.0, 1.0), FEET + vec2(9.0, 1.0), Color32::from_black_alpha(40));
        // At its usual size it would dwarf the obstacles.
        let density = stage.smaller_pixel();
        let frames = self.frames.entry((pose, density));
        let frames = frames
            .or_insert_with(|| draw_the_frames(stage, shared, pose, density).unwrap_or_default());
        if let Some((sprite, feet, size)) =
            frame.checked_rem(frames.len()).map(|index| &frames[index])
        {
            let corner = stage.point(FEET - vec2(0.0, game.height)) - *feet;
            let tint = if since_a_bump.is_some() {
                Color32::from_rgb(255, 170, 170)
            } else {
                Color32::WHITE
            };
            sprite.paint(&stage.ui, Rect::from_min_size(corner, *size), tint);
        }
    }
}

impl Presenter for Runner {
    type Game = Dash;

    fn new(course: &Course) -> (Self, Dash) {
        (Self::default(), Dash::new(course))
    }

    fn paint(
        &mut self,
        stage: &mut Stage,
        shared: &Shared,
        game: &Dash,
        course: &Course,
        tick: f32,
    ) -> Pos2 {
        let distance = game.distance_at(tick);
        scenery(stage, shared, course, distance * PARALLAX, 0.0);
        // A haze keeps the view from being taken for an obstacle.
        stage.fill(Pos2::ZERO, pos2(224.0, VERGE), Color32::from_white_alpha(70));
        stage.fill(pos2(0.0, VERGE), pos2(224.0, 120.0), PATH);
        stage.fill(pos2(0.0, VERGE), pos2(224.0, VERGE + 1.0), GRIT);
        for pebble in 0..14_u16 {
            let at = pos2(
                (f32::from(pebble * 53) - distance).rem_euclid(240.0) - 8.0,
                VERGE + 3.0 + f32::from(pebble * 7 % 20),
            );
            stage.fill(at, at + vec2(3.0, 1.0), GRIT);
        }

        let x_of = |tick: u32| FEET.x + game.distance_at(tick as f32) - distance;
        let flutter = tick as usize / 8 % 2;
        stage.draw(
            &shared.gallery,
            &Art::sprite("games/flag"),
            Align2::CENTER_BOTTOM,
            pos2(x_of(game.length()), FEET.y),
        );
        for (index, hurdle) in game.hurdles.iter().enumerate() {
            let x = x_of(hurdle.tick);
            if !(-30.0..254.0).contains(&x) {
                continue;
            }
            for part in hurdle.obstacle.parts() {
                let art = Art::frame(format!("games/{}", part.name), flutter);
                stage.draw(
                    &shared.gallery,
                    &art,
                    Align2::CENTER_BOTTOM,
                    pos2(x, FEET.y + 1.0 - part.bottom),
                );
            }
            if !game.has_the_star_of(index) {
                let at = pos2(x, FEET.y - hurdle.obstacle.star_height());
                stage.draw(
                    &shared.gallery,
                    &Art::frame("games/star", flutter),
                    Align2::CENTER_CENTER,
                    at,
                );
            }
        }

        self.pet(stage, shared, game, distance);
        FEET - vec2(28.0, 30.0)
    }

    fn is_in_sight(game: &Dash) -> bool {
        let is_near = |tick| tick <= game.scorecard().tick + TICKS_IN_SIGHT;
        game.next_hurdle().is_none_or(|hurdle| is_near(hurdle.tick))
    }

    fn describe(&self, game: &Dash, _: &Course) -> (String, Vec<String>) {
        let obstacle = game.next_hurdle().map_or("log", |hurdle| hurdle.obstacle.name());
        let strides = Dash::strides().map(|stride| render!("window-stride-{stride}"));
        (render!("window-ahead-{obstacle}"), strides.collect())
    }
}
