//! A creature on a stage: the poses that it has been asked for, and small things in between.

use crate::{gallery::Sprite, stage::Stage};
use eframe::egui::{Color32, Rect, Vec2, vec2};
use pocketkin_art::{Beat, Puppet, Studio, Subject, Take};
use pocketkin_protocol::{Fidget, Mood};
use std::collections::{HashMap, VecDeque};

/// How far from the middle it strolls, in the backdrop's pixels.
const RANGE: f32 = 20.0;
/// In the backdrop's pixels, with room to jump. A taller character is drawn smaller.
const TALLEST: f64 = 50.0;
const MOST_CLIPS: usize = 16;

struct Clip {
    frames: Vec<(Sprite, Beat)>,
    feet: Vec2,
}

/// A pose under way.
struct Act {
    pose: &'static str,
    frame: usize,
    until: f64,
}

pub struct Actor {
    pub subject: Subject,
    /// Made for stages of this grain, in the screen's pixels.
    puppet: Option<(u8, Option<Puppet>)>,
    clips: HashMap<(&'static str, bool), Clip>,
    queue: VecDeque<&'static str>,
    act: Option<Act>,
    next_idle: f64,
    /// In the backdrop's pixels, from the middle.
    pub x: f32,
    pub faces_right: bool,
    /// The animations of its habits and tricks, which it does now and then.
    pub habits: Vec<&'static str>,
}

impl Actor {
    pub fn new(subject: Subject) -> Self {
        let (puppet, clips, queue, act, next_idle, x, faces_right, habits) = Default::default();
        Self { subject, puppet, clips, queue, act, next_idle, x, faces_right, habits }
    }

    pub fn show(&mut self, subject: Subject) {
        if self.subject != subject {
            self.subject = subject;
            self.redraw();
        }
    }

    /// Forgets its pictures, whose files may have changed.
    pub fn redraw(&mut self) {
        self.puppet = None;
    }

    /// Drops whatever it was doing for these poses.
    pub fn play(&mut self, poses: impl IntoIterator<Item = &'static str>) {
        (self.queue, self.act) = (poses.into_iter().collect(), None);
    }

    /// A habit's props are not mirrored.
    pub fn show_off(&mut self, habit: &'static str) {
        self.faces_right = true;
        self.play([habit]);
    }

    /// The pose that it is in the middle of.
    pub fn pose(&self) -> Option<&'static str> {
        self.act.as_ref().map(|act| act.pose).or(self.queue.front().copied())
    }

    /// Lets it blink and look about now and then, and with `may_stroll` walk too.
    pub fn live(&mut self, stage: &Stage, fidget: Fidget, may_stroll: bool) {
        let is_still =
            self.subject.state.is_some() || matches!(self.subject.mood, Mood::Asleep | Mood::Gone);
        if is_still || fidget == Fidget::Off || self.pose().is_some() {
            return;
        }
        let (now, is_watched) = stage.ui.input(|input| (input.time, input.focused));
        if now >= self.next_idle {
            let pause = if is_watched || fidget == Fidget::Lively { 2.0..5.0 } else { 30.0..60.0 };
            self.next_idle = now + pause.start + fastrand::f64() * (pause.end - pause.start);
            match fastrand::u8(..if self.habits.is_empty() { 10 } else { 12 }) {
                10.. => self.show_off(self.habits[fastrand::usize(..self.habits.len())]),
                0..5 => self.play(["blink"]),
                5 => self.play(["look-about"]),
                6..=8 if may_stroll => {
                    self.faces_right = self.x < (fastrand::f32() - 0.5) * RANGE;
                    let gait = if self.subject.mood == Mood::Happy { "skip" } else { "walk" };
                    self.play([gait; 2]);
                }
                _ => self.play(["fidget"]),
            }
        }
        stage.ui.ctx().request_repaint_after_secs((self.next_idle - now) as f32);
    }

    fn fit(&mut self, studio: &Studio, grain: u8) {
        if self.puppet.as_ref().is_none_or(|(made_for, _)| *made_for != grain) {
            let at = |scale| Puppet::new(studio, self.subject.clone(), grain, scale).ok();
            let spare = |it: &Puppet| TALLEST * f64::from(grain) / f64::from(it.height.max(1));
            let puppet =
                at(1.0).and_then(|it| if spare(&it) < 1.0 { at(spare(&it)) } else { Some(it) });
            self.puppet = Some((grain, puppet));
            self.clips.clear();
        }
    }

    fn clip(&mut self, stage: &Stage, studio: &Studio, pose: &'static str) -> &Clip {
        let (faces_right, puppet) =
            (self.faces_right, self.puppet.as_ref().and_then(|it| it.1.as_ref()));
        self.clips.entry((pose, faces_right)).or_insert_with(|| {
            let drawn = puppet
                .and_then(|it| it.clip(studio, Take { pose, faces_right, gaze: [0, 0] }).ok());
            let beats = puppet.map(|it| it.beats(studio, pose)).unwrap_or_default();
            let [x, y] = drawn.as_ref().map_or([0, 0], |it| it.feet);
            let sprites =
                drawn.iter().flat_map(|it| &it.pictures).map(|it| Sprite::new(stage.ui.ctx(), it));
            Clip { frames: sprites.zip(beats).collect(), feet: vec2(x as f32, y as f32) }
        })
    }

    fn advance(&mut self, stage: &Stage, studio: &Studio) {
        let now = stage.ui.input(|input| input.time);
        while self.act.as_ref().is_none_or(|act| act.until <= now) {
            let next = self.act.take().map(|act| (act.pose, act.frame + 1));
            let Some((pose, frame)) = next.or_else(|| Some((self.queue.pop_front()?, 0))) else {
                return;
            };
            if let Some(beat) = self.clip(stage, studio, pose).frames.get(frame).map(|it| it.1) {
                let step = beat.travel as f32 / stage.ui.pixels_per_point() / stage.grain;
                if step != 0.0 {
                    self.x =
                        (self.x + if self.faces_right { step } else { -step }).clamp(-RANGE, RANGE);
                }
                self.act = Some(Act { pose, frame, until: now + beat.lasts.as_secs_f64() });
            }
        }
        let wait = self.act.as_ref().map_or(0.0, |act| act.until - now);
        stage.ui.ctx().request_repaint_after_secs(wait as f32);
    }

    /// Paints it, and says where its body is.
    pub fn paint(&mut self, stage: &Stage, studio: &Studio) -> Rect {
        let scale = stage.ui.pixels_per_point();
        self.fit(studio, (stage.grain * scale).round() as u8);
        if self.clips.len() > MOST_CLIPS {
            self.clips.clear();
        }
        let was_acting = self.pose().is_some();
        self.advance(stage, studio);
        if was_acting && self.pose().is_none() {
            // What waits for the end of a pose has been drawn already.
            stage.ui.ctx().request_repaint();
        }
        let rest = if self.subject.mood == Mood::Asleep { "sleep" } else { "stand" };
        let (pose, frame) = self.act.as_ref().map_or((rest, 0), |act| (act.pose, act.frame));
        let feet = stage.floor(self.x);
        for size in [vec2(22.0, 2.0), vec2(16.0, 4.0)] {
            let shadow = Rect::from_center_size(feet, size * stage.grain);
            stage.ui.painter().rect_filled(shadow, 0, Color32::from_black_alpha(20));
        }
        let clip = self.clip(stage, studio, pose);
        if let Some((sprite, _)) = clip.frames.get(frame) {
            let place = Rect::from_min_size(feet - clip.feet / scale, sprite.size() / scale);
            sprite.paint(&stage.ui, place, Color32::WHITE);
        }
        let puppet = self.puppet.as_ref().and_then(|it| it.1.as_ref());
        let size =
            puppet.map_or(Vec2::ZERO, |it| vec2(it.width as f32, it.height as f32) * 0.8 / scale);
        eframe::egui::Align2::CENTER_BOTTOM.anchor_size(feet, size)
    }
}
