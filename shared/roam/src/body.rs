//! What movement needs to know of a look: its size, and the timing of its frames.

use crate::{Monitor, Rect};
use std::{collections::BTreeMap, time::Duration};

macro_rules! movements {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Movement {
            $($(#[$doc])* $variant,)+
            /// A step of a routine, by its number among the look's own poses.
            Own(usize),
        }

        impl Movement {
            /// The name of the pose that draws it.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                    Self::Own(_) => "own",
                }
            }
        }
    };
}

movements! {
    Stand = "stand",
    Sit = "sit",
    Sleep = "sleep",
    Blink = "blink",
    LookAbout = "look-about",
    Walk = "walk",
    /// The walk of a happy pet.
    Skip = "skip",
    /// The walk of an unhappy one.
    Trudge = "trudge",
    Run = "run",
    Climb = "climb",
    /// Before a jump.
    Crouch = "crouch",
    Jump = "jump",
    Fall = "fall",
    Land = "land",
    /// Its frames are no sequence: they go from feet swung left to feet swung right.
    Dangle = "dangle",
    /// From facing the other way.
    Turn = "turn",
    /// Before it walks, if it need not turn.
    SetOff = "set-off",
    Stalk = "stalk",
    /// With the ball in its mouth.
    Carry = "carry",
    CrossTheCeiling = "cross-the-ceiling",
    /// In a hand that keeps still.
    Struggle = "struggle",
}

impl Movement {
    /// Those that every look has.
    pub const ALL: &[Self] = {
        use Movement::*;
        &[
            Stand, Sit, Sleep, Blink, LookAbout, Walk, Skip, Trudge, Run, Climb, Crouch, Jump,
            Fall, Land, Dangle,
        ]
    };
    /// Those that a look makes only if it has frames of its own for them.
    pub const DRAWN: &[Self] = &[Self::CrossTheCeiling, Self::Struggle];
    /// Those that only a look with joints has.
    pub const JOINTED: &[Self] = &[Self::Turn, Self::SetOff, Self::Stalk, Self::Carry];
}

/// One frame of a movement.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Step {
    pub lasts: Duration,
    /// How far it carries the pet.
    pub travel: f64,
}

/// What a routine is played on. One for the floor suits a ledge too.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Surface {
    Floor,
    Ledge,
    Wall,
    Ceiling,
}

/// Something that a look does of its own accord.
#[derive(Debug, Clone, PartialEq)]
pub struct Routine {
    pub often: u32,
    pub on: Surface,
    /// Each goes round until its time is up, and always once.
    pub steps: Vec<(Movement, Duration)>,
    /// The routines that may follow, by their numbers, each with its chances; and the chances of none.
    pub next: Vec<(usize, u32)>,
    pub rests: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Body {
    /// Of the box that it stays within, which stands on its feet.
    pub width: f64,
    pub height: f64,
    pub steps: BTreeMap<Movement, Vec<Step>>,
    pub routines: Vec<Routine>,
}

impl Body {
    /// Where its feet may be.
    pub(crate) fn room_on(&self, monitor: &Monitor) -> Rect {
        monitor.work.room_for(self.width, self.height)
    }

    /// Such a body has feet that must not slide, and a life of its own while it rests.
    pub(crate) fn is_jointed(&self) -> bool {
        self.frames(Movement::Turn) > 0
    }

    /// In lengths a second.
    pub(crate) fn speed(&self, gait: Movement) -> f64 {
        let steps = (0..self.frames(gait).max(1)).map(|frame| self.step(gait, frame));
        let travel: f64 = steps.clone().map(|step| step.travel).sum();
        travel / steps.map(|step| step.lasts.as_secs_f64()).sum::<f64>()
    }

    pub(crate) fn frames(&self, movement: Movement) -> usize {
        self.steps.get(&movement).map_or(0, Vec::len)
    }

    /// A pack may give any timing, and the pet must still arrive.
    pub(crate) fn step(&self, movement: Movement, frame: usize) -> Step {
        let steps = self.steps.get(&movement).map_or(&[][..], Vec::as_slice);
        let own = steps.get(frame % steps.len().max(1));
        let lasts = own.map_or(Duration::ZERO, |step| step.lasts);
        let lasts = lasts.clamp(Duration::from_millis(40), Duration::from_secs(2));
        let whole: f64 = steps.iter().map(|step| step.travel).sum();
        let seconds: f64 = steps.iter().map(|step| step.lasts.as_secs_f64()).sum();
        let travel = match own {
            Some(step) if matches!(movement, Movement::Own(_)) => {
                step.travel.clamp(-self.width, self.width)
            }
            Some(step) if whole > seconds * self.width / 20.0 => step.travel.clamp(0.0, self.width),
            _ => lasts.as_secs_f64() * self.width / 3.0,
        };
        Step { lasts, travel }
    }
}
