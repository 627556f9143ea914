//! The creatures of one picture in the window, painted on its stage.

use crate::{
    gallery::{Gallery, Sprite},
    stage::Stage,
};
use eframe::egui::{Align2, Color32, Rect, vec2};
use pocketkin_acting::{Act, Company, Creature, Id, Idling, Layer, PET, Room, Spot};
use pocketkin_art::{Picture, Subject};
use pocketkin_protocol::Fidget;
use pocketkin_roam::{Movement, Side, Time};
use std::rc::{Rc, Weak};

pub struct Troupe {
    room: Room,
    /// The texture of each picture that the room still has.
    textures: Vec<(Weak<Picture>, Sprite)>,
    /// As of the last frame in which it was seen.
    now: Time,
    /// The animations of the pet's habits and tricks, which it does now and then.
    pub habits: Vec<String>,
    /// Whether it has been given company since it was last painted.
    has_company: bool,
}

impl Troupe {
    pub fn new(gallery: &Gallery) -> Self {
        let room = Room::new(Rc::clone(&gallery.studio), fastrand::u64(..));
        Self { room, textures: vec![], now: Time::ZERO, habits: vec![], has_company: false }
    }

    fn pet(&self) -> Option<&Creature> {
        self.room.cast.creature(PET)
    }

    /// `revision` is the packs'. With no subject, that creature leaves.
    pub fn cast(&mut self, id: Id, subject: Option<Subject>, revision: u64) {
        match subject {
            Some(subject) => self.room.show(id, subject, revision, self.now),
            None => self.room.cast.remove(id),
        }
    }

    /// How the pet looks.
    pub fn subject(&self) -> Subject {
        self.pet().map_or_else(Subject::egg, |pet| pet.looks().subject.clone())
    }

    /// The pet drops whatever it was doing for these.
    pub fn play(&mut self, acts: impl IntoIterator<Item = Act>) {
        self.play_as(PET, acts);
    }

    pub fn play_as(&mut self, id: Id, acts: impl IntoIterator<Item = Act>) {
        self.room.call_away(id, self.now);
        if let Some(pet) = self.room.cast.creature_mut(id) {
            pet.play(acts);
        }
    }

    /// By the pet's own id, if it is in the room.
    pub fn id_of(&self, key: &str) -> Option<Id> {
        self.room.id_of(key)
    }

    /// How far from the middle the pet is, if it is in a furnished room.
    pub fn place_of(&self, key: &str) -> Option<f32> {
        Some(self.room.cast.creature(self.id_of(key)?)?.roamer.bounds().centre().x as f32)
    }

    /// Call it before each painting, on a stage that is a furnished room.
    pub fn keep_company(&mut self, stage: &Stage, company: &Company) {
        self.read_the_clock(stage);
        self.room.keep_company(company, self.now);
        self.has_company = true;
    }

    pub fn part_company(&mut self) {
        self.room.part_company(self.now);
    }

    pub fn point_out(&mut self, spot: Spot, company: &Company) {
        self.room.point_out(spot, company, self.now);
    }

    /// The pose that the pet is in the middle of.
    pub fn pose(&self) -> Option<&str> {
        self.pet()?.pose()
    }

    /// Whether the pet is acting or walking.
    pub fn is_busy(&self) -> bool {
        self.has_something_to_do(PET)
    }

    pub fn has_something_to_do(&self, id: Id) -> bool {
        self.room.cast.creature(id).is_some_and(|pet| pet.is_acting() || !pet.roamer.is_at_rest())
    }

    /// `x` is in the backdrop's pixels, from the middle. With no side, it faces as it did.
    pub fn put(&mut self, id: Id, x: f32, facing: Option<Side>) {
        let Some(creature) = self.room.cast.creature_mut(id) else { return };
        creature.roamer.put_at(x.into(), self.now);
        if let Some(side) = facing {
            creature.roamer.turn(side);
        }
    }

    /// The pet sets out once it has played what it has been given.
    pub fn walk_to(&mut self, x: f32) {
        self.send(PET, x, Movement::Walk);
    }

    pub fn send(&mut self, id: Id, x: f32, gait: Movement) {
        if let Some(pet) = self.room.cast.creature_mut(id) {
            pet.roamer.go_to(x.into(), gait, self.now);
        }
    }

    fn read_the_clock(&mut self, stage: &Stage) {
        self.now = Time::from_secs_f64(stage.ui.input(|input| input.time).max(0.0));
    }

    fn wake_at(&self, stage: &Stage, time: Option<Time>) {
        if let Some(time) = time {
            stage.ui.ctx().request_repaint_after(time.saturating_sub(self.now));
        }
    }

    /// Lets a creature blink and look about now and then, and with `may_stroll` walk too.
    pub fn live(&mut self, id: Id, stage: &Stage, fidget: Fidget, may_stroll: bool) {
        if fidget == Fidget::Off {
            return;
        }
        self.read_the_clock(stage);
        let is_lively = fidget == Fidget::Lively || stage.ui.input(|input| input.focused);
        let habits = if id == PET { &self.habits[..] } else { &[] };
        let next = self.room.idle(id, &Idling { is_lively, may_stroll, habits }, self.now);
        self.wake_at(stage, next);
    }

    fn texture(&mut self, stage: &Stage, picture: &Rc<Picture>) -> Sprite {
        self.textures.retain(|(picture, _)| picture.strong_count() > 0);
        if let Some((_, texture)) =
            self.textures.iter().find(|(it, _)| it.as_ptr() == Rc::as_ptr(picture))
        {
            return texture.clone();
        }
        let texture = Sprite::new(stage.ui.ctx(), picture);
        self.textures.push((Rc::downgrade(picture), texture.clone()));
        texture
    }

    /// The box of a creature's body, on the stage.
    pub fn body(&self, id: Id, stage: &Stage) -> Option<Rect> {
        let creature = self.room.cast.creature(id)?;
        let bounds = creature.roamer.bounds();
        // Its bounds leave it room to move in.
        let size = vec2(bounds.width() as f32, bounds.height() as f32) * 0.8 * stage.pixel_size;
        let feet = stage.floor(bounds.centre().x as f32)
            - vec2(0.0, creature.rise() as f32 * stage.pixel_size);
        Some(Align2::CENTER_BOTTOM.anchor_size(feet, size))
    }

    /// Paints them all, and says where the pet's body is.
    pub fn paint(&mut self, stage: &Stage) -> Rect {
        self.paint_some(stage, |_| true)
    }

    pub fn paint_some(&mut self, stage: &Stage, is_here: impl Fn(Id) -> bool) -> Rect {
        self.read_the_clock(stage);
        let scale = stage.ui.pixels_per_point();
        self.room.set_pixel_size((stage.pixel_size * scale).round().into(), self.now);

        if !std::mem::take(&mut self.has_company) {
            self.part_company();
        }
        let was_busy = self.is_busy();
        self.room.advance(self.now);
        // What waits for the end of an act has been drawn already.
        if was_busy && !self.is_busy() {
            stage.ui.ctx().request_repaint();
        }

        let mut sprites = self.room.cast.sprites(None);
        self.wake_at(stage, self.room.deadline(self.now));

        // Those that are higher up are further back.
        let rise_of = |layer| match layer {
            Layer::Pet(id) => self.room.cast.creature(id).map_or(0.0, Creature::rise),
            _ => 0.0,
        };
        sprites.sort_by(|a, b| rise_of(b.layer).total_cmp(&rise_of(a.layer)));

        for placed in sprites {
            let Layer::Pet(id) = placed.layer else { continue };
            let Some(body) = self.body(id, stage).filter(|_| is_here(id)) else { continue };
            let feet = body.center_bottom();
            for size in [vec2(22.0, 2.0), vec2(16.0, 4.0)] {
                let shadow = Rect::from_center_size(feet, size * stage.pixel_size);
                stage.ui.painter().rect_filled(shadow, 0, Color32::from_black_alpha(20));
            }

            // The picture has whole pixels, where the stage may not, so it is placed by its feet.
            let Some(creature) = self.room.cast.creature(id) else { continue };
            let x = creature.roamer.bounds().centre().x;
            let from_the_feet = vec2(
                (placed.sprite.at.x - x) as f32,
                (placed.sprite.at.y + creature.rise()) as f32,
            );
            let corner = feet + from_the_feet * placed.monitor.density as f32 / scale;
            let texture = self.texture(stage, &placed.sprite.picture);
            texture.paint(
                &stage.ui,
                Rect::from_min_size(corner, texture.size() * placed.sprite.zoom as f32 / scale),
                Color32::WHITE,
            );
        }
        self.body(PET, stage).unwrap_or(Rect::ZERO)
    }
}
