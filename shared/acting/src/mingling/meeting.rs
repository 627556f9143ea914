//! One meeting, played beat by beat.

use super::{
    Spot,
    floor::x_of,
    script::{Beat, Part},
};
use crate::{Cast, Creature, Duty, Id};
use pocketkin_protocol::Streak;
use pocketkin_roam::{Movement, Side, Time};
use std::{collections::VecDeque, time::Duration};

/// In its own widths. It runs to a meeting that is further off.
const LONGEST_WALK: f64 = 2.5;
/// Something has gone wrong with a beat that lasts this much longer than it should.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Meeting {
    pub name: String,
    /// The first, and then the second if that is a pet.
    pub ids: Vec<Id>,
    beats: VecDeque<Beat>,
    /// Where the second stood, and from the first's side to the other, a step at which their boxes touch.
    origin: f64,
    step: f64,
    /// Where the box of each may go.
    floor: [f64; 2],
    seat: f64,
    beat: Beat,
    /// The least that this beat lasts until.
    ends_at: Time,
    has_parted: bool,
}

impl Meeting {
    /// `with` is the second: where it is, and how wide.
    pub fn new(
        name: &str,
        beats: &[Beat],
        ids: Vec<Id>,
        first: &Creature,
        with: Spot,
        floor: [f64; 2],
    ) -> Self {
        let mut way = Side::of(with.x - x_of(&first.roamer));
        // Alone, it makes for where there is more room.
        if with.x == x_of(&first.roamer) {
            way = Side::of(floor[0].midpoint(floor[1]) - with.x);
        }

        Self {
            name: name.into(),
            ids,
            beats: beats.iter().cloned().collect(),
            origin: with.x,
            step: way.sign() * first.roamer.bounds().width().midpoint(with.width),
            floor,
            seat: with.seat,
            beat: Beat::default(),
            ends_at: Time::ZERO,
            has_parted: false,
        }
    }

    pub fn deadline(&self, now: Time) -> Option<Time> {
        (self.ends_at > now).then_some(self.ends_at)
    }

    fn parts(&self) -> impl Iterator<Item = (Id, &Part)> {
        self.ids.iter().copied().zip([&self.beat.first, &self.beat.second])
    }

    /// Leaves room for the other, on whichever side that is going to be.
    fn place_of(&self, to: f64, other: Option<f64>, width: f64) -> f64 {
        let x = self.origin + to * self.step;
        let whole = [self.floor[0] + width / 2.0, self.floor[1] - width / 2.0];
        let mut room = whole;
        if let Some(other) = other {
            let apart = ((to - other) * self.step).clamp(-self.step.abs(), self.step.abs());
            room[0] += apart.max(0.0);
            room[1] += apart.min(0.0);
        }
        // On a crowded floor that may leave none.
        x.min(room[1]).max(room[0]).min(whole[1])
    }

    fn begin_the_beat(&self, cast: &mut Cast, now: Time) {
        let places: Vec<f64> =
            self.ids.iter().filter_map(|id| Some(x_of(&cast.creature(*id)?.roamer))).collect();
        for (index, (id, part)) in self.parts().enumerate() {
            let Some(pet) = cast.creature_mut(id) else { continue };
            let x = x_of(&pet.roamer);
            let width = pet.roamer.bounds().width();
            pet.rise_to(if part.on_it { self.seat } else { 0.0 });

            if let Some(to) = part.to {
                let others = [self.beat.second.to, self.beat.first.to];
                let goal = self.place_of(to, others[index], width);
                let runs = part.run || (goal - x).abs() > LONGEST_WALK * width;
                pet.roamer.go_to(goal, if runs { Movement::Run } else { Movement::Walk }, now);
            } else {
                let towards = Side::of(places.get(1 - index).unwrap_or(&self.origin) - x);
                pet.roamer.turn(if part.away { towards.other() } else { towards });
            }

            let act = part.act.as_deref().map(|pose| pet.act(answer_in_character(pet, pose)));
            pet.play(act.map(|act| act.upon_arrival(true)));
        }
    }

    /// Two that have ended in each other's box step apart.
    fn part(&mut self, cast: &mut Cast, now: Time) {
        self.has_parted = true;
        self.beat = Beat::default();
        let mut pets: Vec<_> = self
            .ids
            .iter()
            .filter_map(|id| Some((*id, cast.creature(*id)?.roamer.bounds())))
            .collect();
        pets.sort_by(|a, b| a.1.centre().x.total_cmp(&b.1.centre().x));
        let [(left, one), (right, other)] = pets[..] else { return };
        if one.right <= other.left {
            return;
        }

        let between = one.right.midpoint(other.left);
        let between =
            between.min(self.floor[1] - other.width() - 1.0).max(self.floor[0] + one.width() + 1.0);
        for (id, x) in [
            (left, between - one.width() / 2.0 - 1.0),
            (right, between + other.width() / 2.0 + 1.0),
        ] {
            if let Some(pet) = cast.creature_mut(id) {
                pet.roamer.go_to(x, Movement::Walk, now);
            }
        }
    }

    /// False once it is over.
    pub fn advance(&mut self, cast: &mut Cast, now: Time) -> bool {
        loop {
            let is_done = |id: &Id| {
                cast.creature(*id).is_none_or(|pet| pet.roamer.is_at_rest() && !pet.is_acting())
            };
            if now < self.ends_at || !self.ids.iter().all(is_done) {
                break;
            }

            match self.beats.pop_front() {
                Some(beat) => {
                    self.ends_at = now + Duration::from_millis(beat.ms);
                    self.beat = beat;
                    self.begin_the_beat(cast, now);
                }
                None if self.has_parted => return false,
                None => self.part(cast, now),
            }
        }

        for (id, part) in self.parts() {
            if let Some(pet) = cast.creature_mut(id) {
                pet.roamer.keep_still(true);
                if part.sleeps {
                    pet.life.duty = Some(Duty::Asleep);
                }
            }
        }
        now < self.ends_at + PATIENCE
    }

    /// Leaves them to themselves. With `is_cut_short`, they drop what it had given them to do.
    pub fn end(self, cast: &mut Cast, is_cut_short: bool) {
        for (id, part) in self.parts() {
            let Some(pet) = cast.creature_mut(id) else { continue };
            pet.roamer.keep_still(false);
            pet.get_down();
            if part.sleeps {
                pet.life.duty = None;
            }
            if is_cut_short && pet.is_waiting_to_arrive() {
                pet.play([]);
            }
        }
    }
}

/// Each pet answers another in its own way. `startled` is no movement, and stands for such an answer.
fn answer_in_character<'a>(pet: &Creature, pose: &'a str) -> &'a str {
    let temperament = pet.life.temperament;
    match pose {
        "startled" if temperament.is(Streak::Shy) => "cower",
        "startled" if temperament.is(Streak::Bold) => "swat",
        "startled" if temperament.is(Streak::Aloof) => "snub",
        "startled" => "shake",
        "greet" | "tilt-its-head" if temperament.is(Streak::Shy) => "cower",
        "greet" | "cuddle" | "nuzzle" if temperament.is(Streak::Aloof) => "snub",
        "greet" | "tilt-its-head" if temperament.is(Streak::Bold) => "swagger",
        "greet" if temperament.is(Streak::Cuddly) => "nuzzle",
        _ => pose,
    }
}
