//! One creature: its movement, its pictures, and what it has been given to act out.

use crate::{
    Act, Bubble, Sprite,
    player::{Player, Readiness},
};
use pocketkin_art::{Beat, ClipRequest, Picture, Puppet, Studio, Subject};
use pocketkin_roam::{
    Body, Desktop, Manner, Monitor, Movement, Point, Position, Roamer, Side, Step, Time,
};
use std::{rc::Rc, time::Duration};

/// Of drawn clips, in bytes. The one in use is kept whatever its size.
const MOST_CACHED: usize = 900 << 10;
/// It stands for a moment after an act, before it goes on its way.
const AFTER_AN_ACT: Duration = Duration::from_millis(200);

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

struct Clip {
    pose: String,
    faces_right: bool,
    gaze: [i8; 2],
    pictures: Vec<Rc<Picture>>,
    feet: Point,
}

impl Clip {
    fn draw(studio: &Studio, puppet: &Puppet, request: ClipRequest) -> Option<Self> {
        let clip = puppet.clip(studio, request).inspect_err(|why| log::warn!("{why}")).ok()?;
        if clip.pictures.is_empty() {
            return None;
        }
        Some(Self {
            pose: request.pose.into(),
            faces_right: request.faces_right,
            gaze: request.gaze,
            pictures: clip.pictures.into_iter().map(Rc::new).collect(),
            feet: Point::new(clip.feet[0], clip.feet[1]),
        })
    }

    fn is_for(&self, request: ClipRequest) -> bool {
        ClipRequest { pose: &self.pose, faces_right: self.faces_right, gaze: self.gaze } == request
    }

    fn bytes(&self) -> usize {
        self.pictures.iter().map(|picture| picture.len()).sum()
    }
}

/// A look that cannot be drawn shows as an egg in trouble, as its portrait does.
fn puppet(studio: &Studio, subject: &Subject, size: Size, monitor: &Monitor) -> Option<Puppet> {
    let make = |subject: &Subject| match size {
        Size::Chosen(size) => Puppet::new(studio, subject.clone(), size, magnification(monitor)),
        Size::Indoors => Puppet::indoors(studio, subject, magnification(monitor)),
    };
    make(subject).or_else(|_| make(&Subject::in_trouble())).ok()
}

fn body(studio: &Studio, puppet: &Puppet, monitor: &Monitor) -> Body {
    let step = |Beat { lasts, travel }| Step { lasts, travel: travel / monitor.density };
    let steps =
        |it: &Movement| (*it, puppet.beats(studio, it.as_str()).into_iter().map(step).collect());
    Body {
        width: f64::from(puppet.width) / monitor.density,
        height: f64::from(puppet.height) / monitor.density,
        steps: Movement::ALL.iter().map(steps).collect(),
    }
}

pub struct Creature {
    pub roamer: Roamer,
    pub bubble: Bubble,
    /// It has followed a pet home, and is not one of the household.
    pub is_wild: bool,
    studio: Rc<Studio>,
    looks: Looks,
    puppet: Puppet,
    /// The scale and the density of the monitor that the puppet was made for.
    made_for: (f64, f64),
    /// Those of its movements. The latest is last.
    clips: Vec<Clip>,
    player: Player<Clip>,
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
            is_wild: false,
            studio: Rc::clone(studio),
            looks,
            puppet,
            made_for: (monitor.scale, monitor.density),
            clips: vec![],
            player: Player::default(),
        })
    }

    pub fn looks(&self) -> &Looks {
        &self.looks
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
        }
        let body = body(&self.studio, &puppet, monitor);
        self.roamer.set_body(body, now);
        self.puppet = puppet;
        self.looks = looks.clone();
        self.made_for = made_for;
        self.clips.clear();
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

    pub(crate) fn deadline(&self) -> Option<Time> {
        let deadlines = [self.player.deadline(), self.roamer.deadline(), self.bubble.deadline()];
        deadlines.into_iter().flatten().min()
    }

    pub(crate) fn advance(&mut self, now: Time) {
        // It may have been carried to a monitor of another scale.
        self.dress(&self.looks.clone(), now);
        self.bubble.advance(now);

        // Before it moves, so that an act stops it; and after, in case it has just arrived.
        self.advance_the_act(now);
        self.roamer.advance(now);
        self.advance_the_act(now);

        use Movement::{Blink, Sit, Sleep, Stand};
        let movement = self.roamer.figure().map(|figure| figure.movement);
        if !matches!(movement, Some(Stand | Sit | Sleep | Blink)) {
            self.player.cut_short();
        }
    }

    fn advance_the_act(&mut self, now: Time) {
        let Self { roamer, studio, looks, puppet: own, player, .. } = self;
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
            let puppet = other.as_ref().unwrap_or(own);
            let faces_right = act.is_a_habit
                || roamer.figure().is_some_and(|figure| figure.facing == Side::Right);
            let request = ClipRequest { pose: &act.pose, faces_right, gaze: [0, 0] };
            let Some(clip) = Clip::draw(studio, puppet, request) else { return Readiness::Skip };
            let beats = puppet.beats(studio, &act.pose);
            Readiness::Ready(clip, beats.iter().map(|beat| beat.lasts).collect())
        };

        if let Some(lasts) = player.advance(now, get_ready) {
            roamer.pause(lasts + AFTER_AN_ACT, now);
        }
    }

    /// Right and down, in 32nds of its body.
    fn gaze_at(&self, pointer: Point) -> [i8; 2] {
        let bounds = self.roamer.bounds();
        let towards = (pointer - bounds.centre()) * (7.0 / bounds.width());
        [towards.x.round().clamp(-2.0, 2.0) as i8, towards.y.round().clamp(-1.0, 1.0) as i8]
    }

    /// `pointer` is what its eyes follow. There is no picture while it is away.
    pub(crate) fn sprite(&mut self, pointer: Option<Point>) -> Option<Sprite> {
        let figure = self.roamer.figure()?;
        if self.player.frame().is_none() {
            let gaze = match (figure.movement, pointer) {
                (Movement::Stand | Movement::Sit, Some(pointer)) => self.gaze_at(pointer),
                _ => [0, 0],
            };
            let faces_right = figure.facing == Side::Right;
            self.fetch(ClipRequest { pose: figure.movement.as_str(), faces_right, gaze });
        }

        let (clip, frame) =
            self.player.frame().or_else(|| Some((self.clips.last()?, figure.frame)))?;
        Some(Sprite {
            picture: Rc::clone(&clip.pictures[frame % clip.pictures.len()]),
            at: figure.feet - clip.feet * (1.0 / self.roamer.monitor().density),
        })
    }

    /// Makes this the last of the clips, if it can be drawn.
    fn fetch(&mut self, request: ClipRequest) {
        let cached = self.clips.iter().position(|clip| clip.is_for(request));
        let cached = cached.map(|index| self.clips.remove(index));
        self.clips.extend(cached.or_else(|| Clip::draw(&self.studio, &self.puppet, request)));
        while self.clips.len() > 1
            && self.clips.iter().map(Clip::bytes).sum::<usize>() > MOST_CACHED
        {
            self.clips.remove(0);
        }
    }
}
