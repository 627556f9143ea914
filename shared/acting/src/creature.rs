//! One creature: its movement, its pictures, and what it has been given to act out.

use crate::{
    Act, Bubble, Duty, Life, Sprite,
    idling::Idling,
    life::Situation,
    measures::body,
    player::{Player, Readiness},
    reel::{Clip, Reel, is_too_large_to_hold},
};
use pocketkin_art::{
    ClipRequest, Puppet, Studio, Subject,
    own_frames::{GAZE, ON_A_LEDGE},
};
use pocketkin_protocol::{Mood, Temperament};
use pocketkin_roam::{
    Desktop, Manner, Monitor, Movement, Pace, Point, Position, Roamer, Side, Time,
};
use std::{f64::consts::TAU, rc::Rc, time::Duration};

/// It stands for a moment after an act, before it goes on its way.
const AFTER_AN_ACT: Duration = Duration::from_millis(200);
/// In its own heights a second: how fast it gets on or off a piece of furniture.
const HOP_SPEED: f64 = 2.5;
const HOP_FRAME: Duration = Duration::from_millis(60);
/// In its own widths. Its eyes follow no pointer that is further off.
const SIGHT: f64 = 3.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Size {
    /// As the setting `desktop.size` says.
    Chosen(u8),
    /// To suit the room that it stands in.
    Indoors,
}

/// All that decides a creature's pictures, but for the monitor that it is on.
#[derive(Debug, Clone, PartialEq)]
pub struct Looks {
    pub subject: Subject,
    pub size: Size,
    /// It changes when a pack may have.
    pub revision: u64,
}

impl Looks {
    /// How many of a monitor's pixels one of its props' takes.
    pub(crate) fn pixel_size(&self, monitor: &Monitor) -> u32 {
        let size = match self.size {
            Size::Chosen(size) => size,
            Size::Indoors => 1,
        };
        ((f64::from(size) * magnification(monitor)).round() as u32).max(1)
    }
}

pub(crate) fn magnification(monitor: &Monitor) -> f64 {
    monitor.scale * monitor.density
}

/// A look that cannot be drawn shows as an egg in trouble, as its portrait does.
fn puppet(studio: &Studio, subject: &Subject, size: Size, monitor: &Monitor) -> Option<Puppet> {
    let make = |subject: &Subject| match size {
        Size::Chosen(size) => Puppet::new(studio, subject.clone(), size, magnification(monitor)),
        Size::Indoors => Puppet::indoors(studio, subject, magnification(monitor)),
    };
    make(subject).or_else(|_| make(&Subject::in_trouble())).ok()
}

/// The pictures of an act.
struct Acted {
    /// There is none for a clip that is too large to hold, whose frames are drawn as they are needed.
    clip: Option<Clip>,
    faces_right: bool,
}

pub struct Creature {
    pub roamer: Roamer,
    pub bubble: Bubble,
    pub life: Life,
    /// It has followed a pet home, and is not one of the household.
    pub is_wild: bool,
    studio: Rc<Studio>,
    looks: Looks,
    reel: Reel,
    /// The scale and the density of the monitor that the puppet was made for.
    made_for: (f64, f64),
    player: Player<Acted>,
    idling: Idling,
    /// How far above its floor it is drawn, as on a piece of furniture; and how far it is going to be.
    rise: [f64; 2],
    /// As of when it was last advanced.
    now: Time,
}

impl Creature {
    /// There is none on a desktop with no monitor.
    pub(crate) fn new(
        studio: &Rc<Studio>,
        looks: Looks,
        desktop: &Desktop,
        manner: Manner,
        place: Option<Position>,
        seed: u64,
        now: Time,
    ) -> Option<Self> {
        let own = place.as_ref().and_then(|place| desktop.monitor(&place.monitor));
        let monitor = own.or(desktop.monitors.first())?;
        let puppet = puppet(studio, &looks.subject, looks.size, monitor)?;
        let body = body(studio, &puppet, monitor);
        Some(Self {
            roamer: Roamer::new(seed, desktop.clone(), body, manner, place, now)?,
            bubble: Bubble::default(),
            life: Life::new(!seed),
            is_wild: false,
            studio: Rc::clone(studio),
            looks,
            reel: Reel::new(puppet),
            made_for: (monitor.scale, monitor.density),
            player: Player::default(),
            idling: Idling::default(),
            rise: [0.0; 2],
            now,
        })
    }

    pub fn looks(&self) -> &Looks {
        &self.looks
    }

    /// Whether it has joints, and a life of its own while it rests.
    pub fn has_a_body(&self) -> bool {
        self.reel.puppet.has_a_body()
    }

    pub(crate) fn has_routines(&self) -> bool {
        !self.reel.puppet.routines().is_empty()
    }

    /// Makes it look so, on the monitor that it is on.
    pub fn dress(&mut self, looks: &Looks, now: Time) {
        let monitor = self.roamer.monitor();
        let made_for = (monitor.scale, monitor.density);
        if *looks == self.looks && made_for == self.made_for {
            return;
        }
        let Some(puppet) = puppet(&self.studio, &looks.subject, looks.size, monitor) else {
            return;
        };

        // An act goes on in its old pictures, unless they are now of the wrong size.
        if looks.size != self.looks.size || made_for != self.made_for {
            self.player.cut_short();
            self.reel.cut();
        }
        let body = body(&self.studio, &puppet, monitor);
        self.roamer.set_body(body, now);
        if !puppet.has_a_body() {
            self.life.break_off();
        }
        self.reel.change(puppet);
        self.idling = Idling::default();
        self.looks = looks.clone();
        self.made_for = made_for;
    }

    /// These take the place of whatever else it had to act out.
    pub fn play(&mut self, acts: impl IntoIterator<Item = Act>) {
        self.player.play(acts);
    }

    /// The pose that it is acting out, or is about to.
    pub fn pose(&self) -> Option<&str> {
        self.player.act().map(|act| act.pose.as_str())
    }

    pub fn is_acting(&self) -> bool {
        self.pose().is_some()
    }

    pub(crate) fn is_waiting_to_arrive(&self) -> bool {
        self.player.act().is_some_and(|act| act.on_arrival)
    }

    /// A movement of a body, or what a look with none does in its place.
    pub(crate) fn act(&self, pose: &str) -> Act {
        let can_show_it = self.has_a_body() || self.studio.has_a_pose(pose);
        Act::once(if can_show_it { pose } else { "fidget" })
    }

    pub(crate) fn set_temperament(&mut self, temperament: Temperament) {
        self.life.temperament = temperament;
        self.roamer.patience = self.life.patience();
    }

    pub fn rise(&self) -> f64 {
        self.rise[0]
    }

    /// It hops there.
    pub(crate) fn rise_to(&mut self, height: f64) {
        self.rise[1] = height;
    }

    pub(crate) fn get_down(&mut self) {
        self.rise_to(0.0);
    }

    pub(crate) fn put_at_height(&mut self, height: f64) {
        self.rise = [height; 2];
    }

    fn hop(&mut self, since: Time) {
        let [from, to] = self.rise;
        let most = HOP_SPEED * self.roamer.bounds().height() * since.min(HOP_FRAME).as_secs_f64();
        self.rise[0] = if (to - from).abs() <= most { to } else { from + most.copysign(to - from) };
    }

    pub(crate) fn deadline(&self) -> Option<Time> {
        let is_hopping = self.rise[0] != self.rise[1];
        let deadlines = [
            is_hopping.then(|| self.now + HOP_FRAME),
            self.player.deadline(),
            self.roamer.deadline(),
            self.bubble.deadline(),
            self.life.deadline(),
            self.idling.due,
            self.reel.deadline(self.now),
        ];
        deadlines.into_iter().flatten().min()
    }

    pub(crate) fn advance(&mut self, now: Time) {
        self.hop(now.saturating_sub(self.now));
        self.now = now;
        // It may have been carried to a monitor of another scale.
        let monitor = self.roamer.monitor();
        if self.made_for != (monitor.scale, monitor.density) {
            self.dress(&self.looks.clone(), now);
        }
        self.bubble.advance(now);

        // Before it moves, so that an act stops it; and after, in case it has just arrived.
        self.advance_the_act(now);
        self.roamer.advance(now);
        self.advance_the_act(now);

        use Movement::{Blink, Sit, Sleep, Stand};
        let movement = self.roamer.figure().map(|figure| figure.movement);
        let is_on_the_spot = matches!(movement, Some(Stand | Sit | Sleep | Blink));
        if !is_on_the_spot {
            self.player.cut_short();
        }

        if is_on_the_spot && self.has_a_body() && self.player.frame().is_none() {
            use Mood::{Bored, Hungry, Sad, Sick, Tired};
            let situation = Situation {
                is_asleep: movement == Some(Sleep),
                is_on_a_ledge: self.roamer.is_on_a_window(),
                is_weary: matches!(self.looks.subject.mood, Hungry | Sad | Bored | Tired | Sick),
                free_until: self.roamer.deadline(),
            };
            self.life.advance(&situation, &self.reel, &self.studio, now);
        } else {
            self.life.break_off();
        }

        match movement
            .filter(|_| is_on_the_spot && self.reel.puppet.loops() && self.player.frame().is_none())
        {
            Some(movement) => {
                let pose = self.own_pose(movement, 0).0.to_owned();
                let is_still = self.life.pace == Pace::Still;
                self.idling.advance(&pose, is_still, &self.reel.puppet, &self.studio, now);
            }
            None => self.idling = Idling::default(),
        }
    }

    fn advance_the_act(&mut self, now: Time) {
        let Self { roamer, studio, looks, reel, player, .. } = self;
        let get_ready = |act: &Act| {
            if (act.on_arrival && !roamer.is_at_rest()) || !roamer.pause(Duration::ZERO, now) {
                return Readiness::NotYet;
            }
            if act.is_a_habit && !studio.has_a_habit(&act.pose) {
                return Readiness::Skip;
            }

            let other = act.as_another.as_ref();
            let other =
                other.and_then(|subject| puppet(studio, subject, looks.size, roamer.monitor()));
            let puppet = other.as_ref().unwrap_or(&reel.puppet);
            let faces_right = act.is_a_habit
                || roamer.figure().is_some_and(|figure| figure.facing == Side::Right);
            let request = ClipRequest { pose: &act.pose, faces_right, gaze: [0, 0] };
            let beats = puppet.beats(studio, &act.pose);
            let mut clip = None;
            if other.is_some() || !is_too_large_to_hold(puppet, beats.len()) {
                let Some(drawn) = Clip::draw(studio, puppet, request) else {
                    return Readiness::Skip;
                };
                clip = Some(drawn);
            }
            Readiness::Ready(
                Acted { clip, faces_right },
                beats.iter().map(|beat| beat.lasts).collect(),
            )
        };

        if let Some(lasts) = player.advance(now, get_ready) {
            roamer.pause(lasts + AFTER_AN_ACT, now);
        }
    }

    pub(crate) fn is_near(&self, point: Point) -> bool {
        let bounds = self.roamer.bounds();
        (point - bounds.centre()).length() < SIGHT * bounds.width()
    }

    /// Whether it is awake and doing nothing much, and has eyes that can follow a pointer from afar.
    pub(crate) fn follows_the_pointer(&self) -> bool {
        let has_a_gaze = self.reel.puppet.frames_of(GAZE) > 0 && self.life.duty.is_none();
        let is_standing = self
            .roamer
            .figure()
            .is_some_and(|it| matches!(it.movement, Movement::Stand | Movement::Sit));
        self.life.is_watchful() || has_a_gaze && is_standing
    }

    /// Which of its own frames looks there, if it has such frames.
    fn frame_that_looks_at(&self, pointer: Point) -> Option<usize> {
        let count = self.reel.puppet.frames_of(GAZE);
        let towards = pointer - self.roamer.bounds().centre();
        let turns = towards.x.atan2(-towards.y).rem_euclid(TAU) / TAU;
        ((turns * count as f64).round() as usize).checked_rem(count)
    }

    /// Right and down, in 32nds of its body.
    fn gaze_at(&self, pointer: Point) -> [i8; 2] {
        let bounds = self.roamer.bounds();
        let towards = (pointer - bounds.centre()) * (7.0 / bounds.width());
        [towards.x.round().clamp(-2.0, 2.0) as i8, towards.y.round().clamp(-1.0, 1.0) as i8]
    }

    /// The pose that it shows between acts, and which frame of that.
    fn own_pose(&self, movement: Movement, frame: usize) -> (&str, usize) {
        // Any look can nap.
        let naps = movement == Movement::Stand && self.life.duty == Some(Duty::Asleep);
        let is_resting = matches!(movement, Movement::Stand | Movement::Sit);
        let swings_its_legs =
            self.roamer.is_on_a_window() && self.reel.puppet.frames_of(ON_A_LEDGE) > 0;
        match (self.life.showing(), movement) {
            (Some(showing), Movement::Stand | Movement::Sleep) => showing,
            (_, Movement::Own(number)) => (self.reel.own_pose(number), frame),
            _ if naps => (Movement::Sleep.as_str(), self.idling.frame),
            _ if is_resting && swings_its_legs => (ON_A_LEDGE, self.idling.frame),
            _ => (movement.as_str(), frame + self.idling.frame),
        }
    }

    /// `pointer` is what its eyes follow. There is no picture while it is away.
    pub(crate) fn sprite(&mut self, pointer: Option<Point>) -> Option<Sprite> {
        use Movement::{Climb, Dangle, Fall, Jump, Land, Sit, Stand};
        let Some(figure) = self.roamer.figure() else {
            self.reel.cut();
            return None;
        };
        let is_watchful = match self.has_a_body() {
            true => self.life.is_watchful(),
            false => matches!(figure.movement, Stand | Sit),
        };
        let watched = pointer.filter(|at| is_watchful && self.is_near(*at));
        let mut gaze = watched.map_or([0, 0], |at| self.gaze_at(at));

        let (mut pose, mut index) = self.own_pose(figure.movement, figure.frame);
        if let Some(looking) = watched
            .filter(|_| self.follows_the_pointer())
            .and_then(|at| self.frame_that_looks_at(at))
        {
            (pose, index, gaze) = (GAZE, looking, [0, 0]);
        }

        let acted = self.player.frame().zip(self.player.act());
        let pose = acted.map_or(pose, |(_, act)| &act.pose).to_owned();
        let mut request =
            ClipRequest { pose: &pose, faces_right: figure.facing == Side::Right, gaze };
        let mut frame = match self.player.frame() {
            Some((Acted { clip, faces_right }, index)) => {
                request = ClipRequest { faces_right: *faces_right, gaze: [0, 0], ..request };
                match clip {
                    Some(clip) => clip.frame(index),
                    None => self.reel.frame(&self.studio, request, index)?,
                }
            }
            None => self.reel.frame(&self.studio, request, index)?,
        };

        // What is sudden is not eased into, and what is played as another has that one's body.
        let is_another = self.player.act().is_some_and(|act| act.as_another.is_some());
        let has_just_landed = figure.movement == Land && figure.frame == 0;
        if is_another || has_just_landed || matches!(figure.movement, Climb | Dangle | Fall | Jump)
        {
            self.reel.cut();
        } else {
            frame = self.reel.ease_into(&self.studio, frame, request, self.now);
        }

        let feet = frame.feet * (f64::from(frame.zoom) / self.roamer.monitor().density);
        Some(Sprite {
            picture: frame.picture,
            zoom: frame.zoom,
            at: figure.feet - feet - Point::new(0, self.rise()),
        })
    }
}
