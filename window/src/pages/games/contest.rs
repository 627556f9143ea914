//! A round of a game of skill: its clock, its one button, its pause, and playing it by turns.

use crate::{
    frame::DIGITS,
    gallery::Art,
    shared::Shared,
    stage::{Framing, Stage},
    theme::{self, GAP, STANDINGS},
    widgets::{self, Button},
};
use eframe::egui::{Align2, Color32, FontId, Key, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use pocketkin_language::render;
use pocketkin_protocol::{Almanac, Course, Minigame, build, calls};
use pocketkin_skill::{Contest, Moves, TICKS_A_SECOND};
use std::collections::VecDeque;

const BUTTON: [Key; 3] = [Key::Space, Key::ArrowUp, Key::ArrowDown];
/// In seconds. After a longer gap between two frames the owner was elsewhere, and it waits for them.
const LONGEST_FRAME: f64 = 0.5;
/// For how many ticks points float above the pet.
const POINTS_SHOW: u32 = 40;
const BAR_HEIGHT: f32 = 96.0;
const TURNS_HEIGHT: f32 = 130.0;

/// How one game looks, and is put in words.
pub trait Presenter {
    type Game: Contest;

    fn new(course: &Course) -> (Self, Self::Game)
    where
        Self: Sized;

    /// `tick` has the part of the next one that has passed. Gives the pixel at which points show.
    fn paint(
        &mut self,
        stage: &mut Stage,
        shared: &Shared,
        game: &Self::Game,
        course: &Course,
        tick: f32,
    ) -> eframe::egui::Pos2;

    /// Whether what comes next is on the stage yet. A turn waits for that.
    fn is_in_sight(_: &Self::Game) -> bool {
        true
    }

    /// What comes next, and the name of each option.
    fn describe(&self, game: &Self::Game, course: &Course) -> (String, Vec<String>);
}

pub struct Run<P: Presenter> {
    presenter: P,
    game: P::Game,
    course: Course,
    moves: Moves,
    by_turns: bool,
    /// By turns: the button at each tick of the option that is being played out.
    script: VecDeque<bool>,
    /// The score as that began.
    score_before: Option<u32>,
    /// The time of the last frame, while the clock runs.
    clock: Option<f64>,
    /// The part of a tick that has passed.
    owed: f32,
    /// Whether the button has gone down since the last tick, which may be more than a frame ago.
    was_pressed: bool,
    /// The score that the daemon has the moves for.
    kept_score: u32,
    is_sent: bool,
}

/// The place's picture, again and again, from so many pixels along it. Every other one is mirrored, so that they meet.
pub fn scenery(stage: &Stage, shared: &Shared, course: &Course, along: f32, top: f32) {
    let picture = course.place.as_ref().map_or("places/meadow", |place| &place.picture);
    let Almanac { season, light, .. } = shared.status.almanac.clone().unwrap_or_default();
    let sprite = shared.gallery.get(&stage.ui, &Art::Land(picture.into(), season, light));
    let width = sprite.size().x;
    let first = (along / width) as u32;
    for index in first..first + 3 {
        let place =
            stage.place(sprite.size(), Align2::LEFT_TOP, pos2(index as f32 * width - along, top));
        match index % 2 {
            0 => sprite.paint(&stage.ui, place, Color32::WHITE),
            _ => sprite.paint_mirrored(&stage.ui, place, Color32::WHITE),
        }
    }
}

impl<P: Presenter> Run<P> {
    /// The one that is kept, unless that is of another course. A new one goes on from the course's moves.
    pub fn of<'a>(kept: &'a mut Option<Self>, course: &Course, by_turns: bool) -> &'a mut Self {
        kept.take_if(|run| run.course.seed != course.seed);
        kept.get_or_insert_with(|| {
            let (presenter, mut game) = P::new(course);
            let mut moves = Moves::default();
            let kept: Moves = course.moves.parse().unwrap_or_default();
            for tick in 0..course.until.min(game.length()) {
                moves.note(tick, kept.is_held_at(tick));
                game.step(kept.is_held_at(tick));
            }
            Self {
                presenter,
                kept_score: game.scorecard().score,
                game,
                course: course.clone(),
                moves,
                by_turns,
                script: VecDeque::new(),
                score_before: None,
                clock: None,
                owed: 0.0,
                was_pressed: false,
                is_sent: false,
            }
        })
    }

    fn awaits_a_choice(&self) -> bool {
        self.by_turns
            && self.script.is_empty()
            && self.game.options() > 0
            && P::is_in_sight(&self.game)
    }

    fn advance(&mut self, now: f64, is_held: bool) {
        let Some(last) = self.clock.filter(|last| now - last < LONGEST_FRAME || self.by_turns)
        else {
            self.clock = None;
            return;
        };
        self.clock = Some(now);
        self.owed += (now - last).min(LONGEST_FRAME) as f32 * TICKS_A_SECOND as f32;

        while self.owed >= 1.0 && !self.game.is_over() {
            if self.awaits_a_choice() {
                self.clock = None;
                self.owed = 0.0;
                return;
            }
            let is_held = match self.by_turns {
                true => self.script.pop_front().unwrap_or(false),
                false => std::mem::take(&mut self.was_pressed) || is_held,
            };
            self.moves.note(self.game.scorecard().tick, is_held);
            self.game.step(is_held);
            self.owed -= 1.0;
        }
    }

    /// Any press starts the clock.
    fn listen(&mut self, stage: &Stage, shared: &Shared, game: Minigame) {
        let ui = &stage.ui;
        let mut is_held = false;
        if !self.by_turns {
            let response =
                ui.interact(stage.rect, ui.make_persistent_id("button"), Sense::click_and_drag());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, render!("window-controls-{game}"))
            });
            if self.clock.is_some() || self.game.scorecard().tick == 0 {
                response.request_focus();
            }

            let has_the_keys = response.has_focus() || ui.memory(|it| it.focused().is_none());
            let is_keyed =
                has_the_keys && ui.input(|it| BUTTON.iter().any(|key| it.key_down(*key)));
            let is_a_press = |event: &eframe::egui::Event| matches!(event, eframe::egui::Event::Key { key, pressed: true, repeat: false, .. } if BUTTON.contains(key));
            let is_pressed = (has_the_keys && ui.input(|it| it.events.iter().any(is_a_press)))
                || (response.contains_pointer() && ui.input(|it| it.pointer.primary_pressed()));
            is_held = is_keyed || response.is_pointer_button_down_on();
            self.was_pressed |= is_pressed;

            let wants_a_pause =
                ui.input(|it| it.key_pressed(Key::Escape) || it.key_pressed(Key::P) || !it.focused);
            if wants_a_pause || !shared.dialogs.is_empty() {
                self.clock = None;
            } else if is_pressed && self.clock.is_none() {
                self.clock = Some(ui.input(|it| it.time));
                self.was_pressed = false;
            }
        }
        if self.by_turns && !self.awaits_a_choice() {
            self.clock.get_or_insert(ui.input(|it| it.time));
        }
        self.advance(ui.input(|it| it.time), is_held);
    }

    /// Hands in the moves so far with each new score, since the owner may never come back to the round.
    fn keep(&mut self, shared: &Shared, game: Minigame) {
        let card = self.game.scorecard();
        if card.score != self.kept_score && !shared.link.awaits_an_answer() {
            self.kept_score = card.score;
            let r#move = Some(self.moves.to_string());
            shared.link.send(build!(calls::Play { game, r#move, until: Some(card.tick) }));
        }
    }

    fn scoreboard(&self, stage: &Stage, points_at: eframe::egui::Pos2) {
        let card = self.game.scorecard();
        let font = |size| theme::pixel_font(&stage.ui, size);
        let corner = stage.rect.right_top() + vec2(-GAP, GAP + 6.0);
        let score = stage.label(&card.score.to_string(), font(3.0), Align2::RIGHT_TOP, corner);
        widgets::name(&stage.ui, score, &render!("window-score", score = card.score));
        if card.multiplier() > 1 {
            stage.label(
                &format!("×{}", card.multiplier()),
                font(2.0),
                Align2::RIGHT_CENTER,
                score.left_center() - vec2(4.0, 0.0),
            );
        }
        if let Some((points, tick)) = card.gained.filter(|(_, tick)| card.tick - tick < POINTS_SHOW)
        {
            let risen = vec2(0.0, (card.tick - tick) as f32 / 4.0);
            stage.label(
                &format!("+{points}"),
                font(2.0),
                Align2::CENTER_BOTTOM,
                stage.point(points_at - risen),
            );
        }

        let left = 1.0 - card.tick as f32 / self.game.length() as f32;
        let time = Rect::from_min_size(stage.rect.min, vec2(stage.rect.width() * left, 6.0));
        stage.ui.painter().rect_filled(time, 0, STANDINGS[usize::from(left < 0.15)]);
    }

    fn turn(&mut self, ui: &mut Ui) {
        if !self.awaits_a_choice() {
            return;
        }
        let (coming, options) = self.presenter.describe(&self.game, &self.course);
        let card = *self.game.scorecard();
        let told = self.score_before.map(|before| match card.score - before {
            0 => render!("window-turn-missed", score = card.score),
            points => render!("window-turn-scored", points, score = card.score),
        });
        widgets::announce(
            ui,
            &pocketkin_client::wording::in_a_row(told.into_iter().chain([coming])),
        );

        ui.horizontal_wrapped(|ui| {
            for (option, (label, digit)) in options.iter().zip(DIGITS).enumerate() {
                let caption = format!("{} {label}", option + 1);
                if Button::new(&caption).clicked(ui) || ui.input(|it| it.key_pressed(digit)) {
                    self.script = self.game.timing_of(option).into();
                    self.score_before = Some(card.score);
                    self.clock = Some(ui.input(|it| it.time));
                }
            }
        });
    }

    fn bar(&mut self, ui: &mut Ui, shared: &mut Shared, game: Minigame) {
        let is_running = self.clock.is_some() && !self.by_turns;
        let card = *self.game.scorecard();

        let mut has_stopped = false;
        let so_far = self.moves.before(card.tick);

        let controls = |ui: &mut Ui| {
            if card.score == 0 {
                if Button::new(&render!("window-leave")).clicked(ui) {
                    shared.link.send(build!(calls::Play { game, r#move: Some("quit".into()) }));
                }
            } else if Button::new(&render!("window-stop-here")).clicked(ui) {
                has_stopped = true;
                let r#move = Some(so_far.to_string());
                shared.link.send(build!(calls::Play { game, r#move }));
            }
            is_running && Button::new(&render!("window-pause")).clicked(ui)
        };
        let words = |ui: &mut Ui| {
            if self.by_turns {
                return self.turn(ui);
            }
            widgets::text(ui, &render!("window-controls-{game}"));
            for knack in &self.course.knacks {
                widgets::faint(ui, &render!("window-knack-{knack}"));
            }
        };
        if widgets::row(ui, words, controls) || has_stopped {
            self.clock = None;
        }
        if has_stopped {
            self.kept_score = card.score;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared, game: Minigame) {
        let below = if self.by_turns { TURNS_HEIGHT } else { BAR_HEIGHT };
        let size = vec2(ui.available_width(), ui.available_height() - below - GAP);
        let Almanac { season, light, .. } = shared.status.almanac.clone().unwrap_or_default();
        let canvas = Art::Sky(season, light);
        let mut stage = Stage::framed(
            ui,
            &shared.gallery,
            &canvas,
            size,
            &render!("window-playground"),
            Framing::Whole,
        );

        self.listen(&stage, shared, game);
        if !self.game.is_over() {
            self.keep(shared, game);
        }
        let tick = self.game.scorecard().tick as f32 + self.owed.min(1.0);
        let points_at = self.presenter.paint(&mut stage, shared, &self.game, &self.course, tick);
        self.scoreboard(&stage, points_at);

        if self.game.is_over() {
            if !std::mem::replace(&mut self.is_sent, true) {
                shared
                    .link
                    .send(build!(calls::Play { game, r#move: Some(self.moves.to_string()) }));
            }
        } else if self.clock.is_none() && !self.by_turns {
            let words = if self.game.scorecard().tick == 0 {
                render!("window-ready")
            } else {
                render!("window-paused")
            };
            let label = stage.label(
                &words,
                FontId::proportional(18.0),
                Align2::CENTER_CENTER,
                stage.rect.center(),
            );
            widgets::name(&stage.ui, label, &words);
        }

        widgets::sheet(ui, "bar", |ui| self.bar(ui, shared, game));
        if self.clock.is_some() && !self.game.is_over() {
            ui.ctx().request_repaint();
        }
    }
}
