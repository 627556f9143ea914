//! One creature on the desktop: its movement, its pictures, and what it has been given to act out.

use super::stage::Sprite;
use pocketkin_art::{Beat, Picture, Puppet, Studio, Subject, Take};
use pocketkin_roam::{
    Body, Desktop, Manner, Monitor, Movement, Place, Point, Roamer, Side, Step, Time,
};
use std::{collections::VecDeque, rc::Rc, time::Duration};

/// Of drawn clips, in bytes. The one in use is kept whatever its size.
const MOST_CACHED: usize = 900 << 10;
/// A short loop of a look's own frames is repeated to last about this long.
const SHORTEST_ACT: Duration = Duration::from_millis(1200);
/// What could not be acted out within this time is no longer news.
const STALE: Duration = Duration::from_secs(20);

struct Clip {
    take: Take,
    pictures: Vec<Rc<Picture>>,
    feet: Point,
}

/// A pose to play once, on the spot.
pub struct Act {
    pub pose: &'static str,
    /// Whom it is played as, such as an egg or a former self.
    pub as_another: Option<Subject>,
    /// Whether it waits until the creature has got where it is going.
    pub on_arrival: bool,
    /// Whether it is played facing right, since its props are not mirrored.
    pub is_a_habit: bool,
}

impl Act {
    pub fn of(pose: &'static str) -> Self {
        Self { pose, as_another: None, on_arrival: false, is_a_habit: false }
    }

    pub fn habit(studio: &Studio, name: &str) -> Option<Self> {
        Some(Self { is_a_habit: true, ..Self::of(studio.habit(name)?) })
    }
}

struct Playing {
    clip: Clip,
    beats: Vec<Beat>,
    step: usize,
    steps: usize,
    due: Time,
}

pub struct Actor {
    pub roamer: Roamer,
    subject: Subject,
    puppet: Puppet,
    /// What the puppet was made for: the packs' revision, the size, and the monitor's scale and density.
    made_for: (u64, u8, f64, f64),
    /// The latest last.
    clips: Vec<Clip>,
    acts: VecDeque<(Act, Time)>,
    playing: Option<Playing>,
}

/// A look that cannot be drawn shows as an egg in trouble, as it does in the tray.
fn puppet(studio: &Studio, subject: &Subject, size: u8, monitor: &Monitor) -> Option<Puppet> {
    let make = |subject| Puppet::new(studio, subject, size, monitor.scale * monitor.density);
    make(subject.clone())
        .or_else(|_| make(Subject { state: Some("trouble"), ..Subject::egg() }))
        .ok()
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

impl Clip {
    fn draw(studio: &Studio, puppet: &Puppet, take: Take) -> Option<Self> {
        let clip = puppet.clip(studio, take).inspect_err(|why| log::warn!("{why}")).ok()?;
        let pictures: Vec<_> = clip.pictures.into_iter().map(Rc::new).collect();
        let feet = Point::new(clip.feet[0], clip.feet[1]);
        (!pictures.is_empty()).then_some(Self { take, pictures, feet })
    }

    fn bytes(&self) -> usize {
        self.pictures.iter().map(|picture| picture.len()).sum()
    }
}

impl Actor {
    pub fn new(
        studio: &Studio,
        (subject, size): (&Subject, u8),
        desktop: &Desktop,
        manner: Manner,
        place: Option<Place>,
        now: Time,
    ) -> Option<Self> {
        let own = place.as_ref().and_then(|place| desktop.monitor(&place.monitor));
        let monitor = own.or(desktop.monitors.first())?;
        let puppet = puppet(studio, subject, size, monitor)?;
        let body = body(studio, &puppet, monitor);
        Some(Self {
            roamer: Roamer::new(fastrand::u64(..), desktop.clone(), body, manner, place, now)?,
            subject: subject.clone(),
            puppet,
            made_for: (0, size, monitor.scale, monitor.density),
            clips: vec![],
            acts: VecDeque::new(),
            playing: None,
        })
    }

    /// Makes it look as it should, on the monitor that it is on.
    pub fn dress(
        &mut self,
        studio: &Studio,
        (subject, size): (&Subject, u8),
        revision: u64,
        now: Time,
    ) {
        let monitor = self.roamer.monitor();
        let wanted = (revision, size, monitor.scale, monitor.density);
        if (subject, wanted) == (&self.subject, self.made_for) {
            return;
        }
        let Some(new) = puppet(studio, subject, size, monitor) else { return };
        let body = body(studio, &new, monitor);
        if (wanted.1, wanted.2, wanted.3) != (self.made_for.1, self.made_for.2, self.made_for.3) {
            self.playing = None;
        }
        (self.puppet, self.subject, self.made_for) = (new, subject.clone(), wanted);
        self.clips.clear();
        self.roamer.set_body(body, now);
    }

    /// These take the place of whatever else it had to act out.
    pub fn act(&mut self, acts: impl IntoIterator<Item = Act>, now: Time) {
        self.acts = acts.into_iter().map(|act| (act, now)).collect();
        self.playing = None;
    }

    pub fn is_acting(&self) -> bool {
        self.playing.is_some() || !self.acts.is_empty()
    }

    pub fn deadline(&self) -> Option<Time> {
        self.playing.iter().map(|playing| playing.due).chain(self.roamer.deadline()).min()
    }

    pub fn advance(&mut self, studio: &Studio, now: Time) {
        if let Some(playing) = self.playing.as_mut().filter(|playing| playing.due <= now) {
            playing.step += 1;
            playing.due = now + playing.beats[playing.step % playing.beats.len()].lasts;
            self.playing.take_if(|playing| playing.step >= playing.steps);
        }
        self.begin_an_act(studio, now);
        self.roamer.advance(now);
        self.begin_an_act(studio, now);
        use Movement::{Blink, Sit, Sleep, Stand};
        let movement = self.roamer.figure().map(|figure| figure.movement);
        self.playing.take_if(|_| !matches!(movement, Some(Stand | Sit | Sleep | Blink)));
    }

    fn begin_an_act(&mut self, studio: &Studio, now: Time) {
        self.acts.retain(|(_, since)| now - *since < STALE);
        while self.playing.is_none()
            && let Some((act, _)) = self.acts.front()
            && (!act.on_arrival || self.roamer.is_at_rest())
            && self.roamer.pause(Duration::ZERO, now)
        {
            self.playing = self.rehearse(studio, act, now);
            self.acts.pop_front();
            if let Some(Playing { beats, steps, .. }) = &self.playing {
                let lasts: Duration = beats.iter().cycle().take(*steps).map(|it| it.lasts).sum();
                self.roamer.pause(lasts + Duration::from_millis(200), now);
            }
        }
    }

    fn rehearse(&self, studio: &Studio, act: &Act, now: Time) -> Option<Playing> {
        let other = act.as_another.as_ref();
        let other = other.and_then(|it| puppet(studio, it, self.made_for.1, self.roamer.monitor()));
        let puppet = other.as_ref().unwrap_or(&self.puppet);
        let faces_right = self.roamer.figure()?.facing == Side::Right || act.is_a_habit;
        let clip = Clip::draw(studio, puppet, Take { pose: act.pose, faces_right, gaze: [0, 0] })?;
        let beats = puppet.beats(studio, act.pose);
        let once: Duration = beats.iter().map(|beat| beat.lasts).sum();
        let loops = (SHORTEST_ACT.as_millis() / once.as_millis().max(1)).max(1) as usize;
        Some(Playing {
            clip,
            steps: beats.len() * loops,
            step: 0,
            due: now + beats.first()?.lasts,
            beats,
        })
    }

    /// `pointer` is what its eyes follow.
    pub fn sprite(&mut self, studio: &Studio, pointer: Option<Point>) -> Option<Sprite> {
        let (figure, bounds) = (self.roamer.figure()?, self.roamer.bounds());
        let (clip, frame) = match &self.playing {
            Some(playing) => (&playing.clip, playing.step),
            None => {
                let watches = matches!(figure.movement, Movement::Stand | Movement::Sit);
                let towards = pointer.filter(|_| watches).map(|at| at - bounds.centre());
                let towards = towards.unwrap_or_default() * (7.0 / bounds.width());
                let gaze = [towards.x.round().clamp(-2.0, 2.0), towards.y.round().clamp(-1.0, 1.0)];
                let (pose, faces_right) = (figure.movement.as_str(), figure.facing == Side::Right);
                self.fetch(studio, Take { pose, faces_right, gaze: gaze.map(|by| by as i8) });
                (self.clips.last()?, figure.frame)
            }
        };
        let picture = clip.pictures[frame % clip.pictures.len()].clone();
        Some(Sprite {
            picture,
            at: figure.feet - clip.feet * (1.0 / self.roamer.monitor().density),
        })
    }

    /// Makes this the last of the clips, if it can be drawn.
    fn fetch(&mut self, studio: &Studio, take: Take) {
        let cached = self.clips.iter().position(|clip| clip.take == take);
        let cached = cached.map(|index| self.clips.remove(index));
        self.clips.extend(cached.or_else(|| Clip::draw(studio, &self.puppet, take)));
        while self.clips.len() > 1
            && self.clips.iter().map(Clip::bytes).sum::<usize>() > MOST_CACHED
        {
            self.clips.remove(0);
        }
    }
}
