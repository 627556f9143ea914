//! A feather on a string. The owner drags it by its knob, and the pets run and leap for it.

use super::{DesktopPlay, Intent};
use crate::{Act, Creature, Id, Layer, Placed, Sprite};
use pocketkin_art::{FEATHER_REACH, Picture, Things};
use pocketkin_protocol::Care;
use pocketkin_roam::{Monitor, Movement, Point, Time};
use std::{collections::BTreeMap, rc::Rc, time::Duration};

const FRAME: Duration = Duration::from_millis(33);
/// It is put away this long after it was last touched.
const HANGS_FOR: Duration = Duration::from_secs(15);
/// In the string's lengths a second, each second.
const GRAVITY: f64 = 22.0;
const AIR: f64 = 0.955;
/// In degrees: the furthest that it swings, and the step between two of its pictures.
const WIDEST_SWING: f64 = 72.0;
const SWING_STEP: f64 = 6.0;

/// In a pet's own heights: the highest that it leaps.
const HIGHEST_LEAP: f64 = 1.1;
/// Up and down again, and how long it then gathers itself.
const HALF_A_LEAP: Duration = Duration::from_millis(420);
const BETWEEN_TRIES: Duration = Duration::from_millis(500);

pub struct Feather {
    knob: Point,
    /// Where the feather is, and where it was a frame ago.
    tip: [Point; 2],
    length: f64,
    monitor: Monitor,
    /// For each swing, from the left.
    pictures: Vec<Rc<Picture>>,
    next_frame: Time,
    goes_at: Time,
    /// Whether the owner has taken it up, and whether a catch has counted as play since.
    is_played_with: bool,
    has_counted: bool,
    chases: BTreeMap<Id, Chase>,
}

#[derive(Clone, Copy)]
enum Chase {
    /// It tries again then.
    Waiting(Time),
    /// It is at the top of its leap then.
    Leaping(Time),
}

impl Feather {
    fn swing(&mut self) {
        let [tip, before] = self.tip;
        let fall = Point::new(0, GRAVITY * self.length * FRAME.as_secs_f64().powi(2));
        let free = tip + (tip - before) * AIR + fall - self.knob;
        let widest = WIDEST_SWING.to_radians();
        let angle = free.x.atan2(free.y).clamp(-widest, widest);
        self.tip = [self.knob + Point::new(angle.sin(), angle.cos()) * self.length, tip];
    }

    /// As a paw does.
    fn flick(&mut self, from: Point) {
        self.tip[1].x -= (0.25 * self.length).copysign(self.tip[0].x - from.x);
    }

    pub fn deadline(&self) -> Time {
        self.next_frame
    }

    pub fn placed(&self) -> Option<Placed> {
        let hangs = self.tip[0] - self.knob;
        let index = (hangs.x.atan2(hangs.y).to_degrees() + WIDEST_SWING) / SWING_STEP;
        let picture = Rc::clone(self.pictures.get(index.round() as usize)?);
        let size = crate::size_on(&self.monitor, &picture);
        let sprite = Sprite::new(picture, self.knob - Point::new(size.x / 2.0, size.y / 10.0));
        Some(Placed { layer: Layer::Feather, sprite, monitor: self.monitor.clone() })
    }

    /// Gives whether the pet has just got a paw to it. `aside` keeps it from standing on another pet.
    fn chase(&mut self, id: Id, pet: &mut Creature, aside: f64, now: Time) -> bool {
        let bounds = pet.roamer.bounds();
        let head = Point::new(bounds.centre().x, bounds.top + 0.25 * bounds.height() - pet.rise());
        let towards = self.tip[0] - head;

        match self.chases.get(&id).copied() {
            Some(Chase::Leaping(top)) if top <= now => {
                pet.get_down();
                self.chases.insert(id, Chase::Waiting(now + HALF_A_LEAP + BETWEEN_TRIES));
                let is_caught = towards.length() < 0.8 * bounds.width();
                if is_caught {
                    self.flick(head);
                    pet.play([Act::hold("fall", HALF_A_LEAP / 2), Act::once("joy")]);
                }
                return is_caught;
            }
            Some(Chase::Leaping(_)) => return false,
            Some(Chase::Waiting(until)) if now < until => return false,
            _ if pet.is_acting() || pet.roamer.is_held() => return false,
            _ => {}
        }

        let work = self.monitor.work;
        let spot = self.knob.x + aside * bounds.width();
        let spot =
            spot.min(work.right - bounds.width() / 2.0).max(work.left + bounds.width() / 2.0);
        if (spot - head.x).abs() > 0.35 * bounds.width() || pet.roamer.is_on_a_window() {
            pet.roamer.keep_still(false);
            pet.roamer.go_to(spot, Movement::Run, now);
            return false;
        }

        pet.roamer.face(self.tip[0]);
        self.chases.insert(id, Chase::Waiting(now + BETWEEN_TRIES));
        let above = -towards.y / bounds.height();
        if above > HIGHEST_LEAP + 0.6 {
            pet.play([pet.act("beg")]);
        } else if above > 0.25 {
            pet.play([Act::hold("jump", HALF_A_LEAP), Act::hold("fall", HALF_A_LEAP)]);
            pet.rise_to(above.min(HIGHEST_LEAP) * bounds.height());
            self.chases.insert(id, Chase::Leaping(now + HALF_A_LEAP));
        } else {
            pet.play([pet.act("swat")]);
            self.flick(head);
            return true;
        }
        false
    }
}

impl DesktopPlay {
    /// Hangs it in front of the pet, within a leap, and sets it swinging.
    pub(super) fn hang_the_feather(&mut self, now: Time) {
        let Some(pet) = self.pet() else { return };
        let monitor = pet.roamer.monitor().clone();
        let pixel_size = pet.looks().pixel_size(&monitor);
        let length = f64::from(FEATHER_REACH * pixel_size) / monitor.density;

        let bounds = pet.roamer.bounds();
        let inwards = bounds.width().copysign(monitor.work.centre().x - bounds.centre().x);
        let height = monitor.work.bottom - 1.4 * bounds.height() - length;
        let knob = monitor.work.nearest(Point::new(bounds.centre().x + inwards, height));
        let tip = knob + Point::new(0.6, 0.8) * length;

        let steps = (WIDEST_SWING / SWING_STEP) as i32;
        let things = Things(self.cast.studio());
        let picture = |step| Rc::new(things.feather(f64::from(step) * SWING_STEP, pixel_size));
        self.feather = Some(Feather {
            knob,
            tip: [tip; 2],
            length,
            monitor,
            pictures: (-steps..=steps).map(picture).collect(),
            next_frame: now,
            goes_at: now + HANGS_FOR,
            is_played_with: false,
            has_counted: false,
            chases: BTreeMap::new(),
        });
        self.cast.put_the_ball_away();
        for id in self.pets() {
            self.mingling.call_away(id, &mut self.cast, now);
        }
    }

    pub(super) fn drag_the_feather(&mut self, to: Point, now: Time) {
        if let Some(feather) = &mut self.feather {
            feather.knob = feather.monitor.work.nearest(to);
            feather.goes_at = now + HANGS_FOR;
            feather.is_played_with = true;
        }
    }

    pub(super) fn put_the_feather_away(&mut self) {
        for id in self.feather.take().into_iter().flat_map(|feather| feather.chases.into_keys()) {
            if let Some(pet) = self.cast.creature_mut(id) {
                pet.get_down();
            }
        }
    }

    pub(super) fn dangle_the_feather(&mut self, can_be_played: bool, now: Time) {
        let pets = self.feather.as_ref().filter(|it| it.next_frame <= now).map(|_| self.pets());
        let Some((feather, pets)) = self.feather.as_mut().zip(pets) else { return };
        if feather.goes_at <= now || !can_be_played {
            return self.put_the_feather_away();
        }
        feather.next_frame = now + FRAME;
        feather.swing();

        // They keep their order from left to right, so that none has to run through another.
        let mut chasers: Vec<_> =
            pets.into_iter().filter_map(|id| Some((id, &self.cast.creature(id)?.roamer))).collect();
        chasers.retain(|(_, roamer)| roamer.monitor().name == feather.monitor.name);
        chasers.sort_by(|(_, a), (_, b)| a.bounds().left.total_cmp(&b.bounds().left));
        let chasers: Vec<Id> = chasers.into_iter().map(|(id, _)| id).collect();

        for (index, id) in chasers.iter().enumerate() {
            let aside = 0.7 * (index as f64 - (chasers.len() - 1) as f64 / 2.0);
            let Some(pet) = self.cast.creature_mut(*id) else { continue };
            let is_a_catch = feather.chase(*id, pet, aside, now);
            if is_a_catch && feather.is_played_with && !feather.has_counted {
                feather.has_counted = true;
                self.intents.push(Intent::Give(Care::Play));
            }
        }
    }
}
