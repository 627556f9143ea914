//! Plays animations one after another, and says which frame shows.

use pocketkin_art::Subject;
use pocketkin_roam::Time;
use std::{collections::VecDeque, time::Duration};

/// A short animation is repeated to last about this long.
const USUAL_LENGTH: Duration = Duration::from_millis(1400);
const BREATH: Duration = Duration::from_millis(400);
/// What could not be begun within this time is no longer news.
const STALE: Duration = Duration::from_secs(20);

/// A pose to play on the spot.
#[derive(Debug, Clone, PartialEq)]
pub struct Act {
    pub pose: String,
    /// Whom it is played as, such as an egg or a former self.
    pub as_another: Option<Subject>,
    /// Whether it waits until the creature has got where it is going.
    pub on_arrival: bool,
    /// Whether it is played facing right, since its props are not mirrored.
    pub is_a_habit: bool,
    repeats: bool,
    /// Only its first frame shows, for this long.
    holds_for: Option<Duration>,
}

impl Act {
    /// For long enough to be noticed.
    pub fn of(pose: &str) -> Self {
        Self { repeats: true, ..Self::once(pose) }
    }

    pub fn once(pose: &str) -> Self {
        Self {
            pose: pose.into(),
            as_another: None,
            on_arrival: false,
            is_a_habit: false,
            repeats: false,
            holds_for: None,
        }
    }

    pub fn habit(id: &str) -> Self {
        Self { is_a_habit: true, ..Self::of(id) }
    }

    pub fn upon_arrival(self, on_arrival: bool) -> Self {
        Self { on_arrival, ..self }
    }

    pub fn played_as(self, subject: Subject) -> Self {
        Self { as_another: Some(subject), ..self }
    }

    /// It keeps the first frame of a pose for so long.
    pub fn hold(pose: &str, lasts: Duration) -> Self {
        Self { holds_for: Some(lasts), ..Self::once(pose) }
    }

    /// The tricks of the game, with a breath before each so that a repeat can be seen.
    pub fn tricks(tricks: &[u8]) -> Vec<Self> {
        let breath = Self::hold("stand", BREATH);
        let with_a_breath = |trick| [breath.clone(), Self::trick(trick)];
        tricks.iter().copied().flat_map(with_a_breath).collect()
    }

    pub fn trick(trick: u8) -> Self {
        Self::once(&format!("trick-{trick}"))
    }
}

struct Playing<Frames> {
    act: Act,
    frames: Frames,
    lengths: Vec<Duration>,
    step: usize,
    steps: usize,
    due: Time,
}

/// What comes of getting an act ready.
pub enum Readiness<Frames> {
    /// With how long each frame lasts. An act with no frames is skipped.
    Ready(Frames, Vec<Duration>),
    NotYet,
    Skip,
}

/// `Frames` is whatever holds the pictures of one act.
pub struct Player<Frames> {
    waiting: VecDeque<Act>,
    /// Since when the next act could not begin.
    held_up_since: Option<Time>,
    playing: Option<Playing<Frames>>,
}

impl<Frames> Default for Player<Frames> {
    fn default() -> Self {
        Self { waiting: VecDeque::new(), held_up_since: None, playing: None }
    }
}

impl<Frames> Player<Frames> {
    /// These take the place of whatever else it had to play.
    pub fn play(&mut self, acts: impl IntoIterator<Item = Act>) {
        *self = Self { waiting: acts.into_iter().collect(), ..Self::default() };
    }

    /// Ends the act that is under way, and leaves those that wait.
    pub fn cut_short(&mut self) {
        self.playing = None;
    }

    /// The act that is under way, or else the next.
    pub fn act(&self) -> Option<&Act> {
        self.playing.as_ref().map(|playing| &playing.act).or(self.waiting.front())
    }

    /// The frames of the act that is under way, and which of them shows.
    pub fn frame(&self) -> Option<(&Frames, usize)> {
        let playing = self.playing.as_ref()?;
        Some((&playing.frames, playing.step % playing.lengths.len()))
    }

    pub fn deadline(&self) -> Option<Time> {
        self.playing.as_ref().map(|playing| playing.due)
    }

    /// If an act begins, it says how long that will take. No frame is skipped, however late this is.
    pub fn advance(
        &mut self,
        now: Time,
        mut get_ready: impl FnMut(&Act) -> Readiness<Frames>,
    ) -> Option<Duration> {
        if let Some(playing) = self.playing.as_mut().filter(|playing| playing.due <= now) {
            playing.step += 1;
            playing.due = now + playing.lengths[playing.step % playing.lengths.len()];
        }
        self.playing.take_if(|playing| playing.step >= playing.steps);
        if self.playing.is_some() {
            return None;
        }

        if self.held_up_since.is_some_and(|since| now.saturating_sub(since) >= STALE) {
            self.play([]);
        }
        while let Some(act) = self.waiting.pop_front() {
            match get_ready(&act) {
                Readiness::Ready(frames, lengths) if !lengths.is_empty() => {
                    return Some(self.begin(act, frames, lengths, now));
                }
                Readiness::NotYet => {
                    self.waiting.push_front(act);
                    self.held_up_since.get_or_insert(now);
                    break;
                }
                Readiness::Ready(..) | Readiness::Skip => {}
            }
        }
        None
    }

    fn begin(&mut self, act: Act, frames: Frames, lengths: Vec<Duration>, now: Time) -> Duration {
        let lengths = act.holds_for.map_or(lengths, |length| vec![length]);
        let once: Duration = lengths.iter().sum();
        let mut loops = 1;
        if act.repeats {
            loops = (USUAL_LENGTH.div_duration_f64(once).round() as u32).clamp(1, 32);
        }

        self.held_up_since = None;
        self.playing = Some(Playing {
            act,
            frames,
            step: 0,
            steps: lengths.len() * loops as usize,
            due: now + lengths[0],
            lengths,
        });
        once * loops
    }
}
