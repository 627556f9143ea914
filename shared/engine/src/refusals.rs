//! Saying no, and what most often stands in the way.
//!
//! A refusal names its remedy as a call. Which command or button makes that call is not known here.

use crate::{GameScene, Scene, mechanics::death::Ending, state::points::Amounts};
use pocketkin_language::{Message, message};
use pocketkin_protocol::{ErrorCode, Refusal, calls};
use std::fmt::Display;

pub fn not_now(why: impl Display) -> Refusal {
    Refusal::new(ErrorCode::NOT_NOW, why)
}

pub fn not_found(why: impl Display) -> Refusal {
    Refusal::new(ErrorCode::NOT_FOUND, why)
}

pub fn not_offered(why: impl Display) -> Refusal {
    Refusal::new(ErrorCode::NOT_OFFERED, why)
}

pub fn invalid(why: impl Display) -> Refusal {
    Refusal::new(ErrorCode::INVALID_PARAMS, why)
}

pub fn no_pet() -> Refusal {
    Refusal::new(ErrorCode::NO_PET, message!("refusal-no-pet"))
        .with_remedy(calls::GetBag::default())
}

/// Why something cannot be done now.
pub struct Obstacle {
    /// For a menu.
    pub brief: Box<Message>,
    pub refusal: Refusal,
}

impl Obstacle {
    pub fn new(brief: Message, why: Message) -> Self {
        Self { brief: brief.into(), refusal: not_now(why) }
    }

    pub fn with_remedy(self, call: impl calls::Call) -> Self {
        Self { refusal: self.refusal.with_remedy(call), ..self }
    }
}

impl From<Obstacle> for Refusal {
    fn from(obstacle: Obstacle) -> Self {
        obstacle.refusal
    }
}

impl<'a> GameScene<'a> {
    /// What stands in the way even of shopping.
    pub(crate) fn in_play(&self) -> Result<(), Obstacle> {
        if let Some(Ending { epitaph, .. }) = &self.game.ending {
            if self.has_a_successor() {
                return Err(Obstacle::new(message!("obstacle-gone"), epitaph.clone())
                    .with_remedy(calls::Hatch::default()));
            }
            return Err(Obstacle::new(message!("obstacle-game-over"), epitaph.clone())
                .with_remedy(calls::Again::default()));
        }
        if self.game.paused {
            return Err(Obstacle::new(message!("obstacle-paused"), message!("refusal-paused"))
                .with_remedy(calls::Resume::default()));
        }
        Ok(())
    }

    pub(crate) fn at_home(&self) -> Result<(), Obstacle> {
        let (Some(trip), Some(pet)) = (&self.game.outing, self.pet) else { return Ok(()) };
        let time = (trip.planned_end() - self.game.now).in_words();
        let why = message!("refusal-out", name = pet.name, time);
        Err(Obstacle::new(message!("obstacle-out"), why).with_remedy(calls::EndOuting::default()))
    }

    /// The pet, unless something stands in the way of doing anything at all with it.
    pub(crate) fn within_reach(self) -> Result<Scene<'a>, Obstacle> {
        self.in_play()?;
        self.at_home()?;
        self.with_pet().ok_or_else(|| Obstacle {
            brief: message!("obstacle-no-pet").into(),
            refusal: no_pet(),
        })
    }
}

impl Scene<'_> {
    /// Refuses while the pet has too little of a stat.
    pub(crate) fn afford(&self, needs: &Amounts) -> Result<(), Obstacle> {
        let Some((stat, least)) =
            needs.iter().find(|(stat, least)| self.pet.stat(**stat) < **least)
        else {
            return Ok(());
        };
        let why = message!(
            "refusal-too-little",
            least,
            stat,
            name = self.pet.name,
            has = self.pet.stat(*stat)
        );
        Err(Obstacle::new(message!("obstacle-too-little", stat), why))
    }
}
