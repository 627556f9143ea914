//! What movement needs to know of a look: its size, and the timing of its frames.

use crate::{Monitor, Rect};
use std::{collections::BTreeMap, time::Duration};

macro_rules! movements {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Movement {
            $($(#[$doc])* $variant,)+
        }

        impl Movement {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name of the pose that draws it.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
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
}

/// One frame of a movement.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Step {
    pub lasts: Duration,
    /// How far it carries the pet.
    pub travel: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Body {
    /// Of the box that it stays within, which stands on its feet.
    pub width: f64,
    pub height: f64,
    pub steps: BTreeMap<Movement, Vec<Step>>,
}

impl Body {
    /// Where its feet may be.
    pub(crate) fn room_on(&self, monitor: &Monitor) -> Rect {
        monitor.work.room_for(self.width, self.height)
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
            Some(step) if whole > seconds * self.width / 20.0 => step.travel.min(self.width),
            _ => lasts.as_secs_f64() * self.width / 3.0,
        };
        Step { lasts, travel }
    }
}
