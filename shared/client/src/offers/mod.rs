//! What the owner can do now. A menu or a screen only draws these, so they all agree.

pub mod family;
pub mod outings;

use crate::Request;

#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    pub label: String,
    /// A few words beside the label, such as a price.
    pub note: Option<String>,
    /// A sentence or two, for a client that has the room.
    pub detail: String,
    /// What a remedy is for, to follow its label where there is no room for the detail.
    pub purpose: Option<String>,
    pub picture: Option<Picture>,
    /// Whether it is on, if it is a switch.
    pub is_on: Option<bool>,
    pub request: Request,
    pub effect: Effect,
    pub obstacle: Option<Obstacle>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Picture {
    Egg,
    /// A creature, by the id of its look.
    Creature(String),
}

/// What comes of taking an offer.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Effect {
    /// The answer has something to tell.
    News,
    /// The next status shows it.
    Change,
    /// The pet goes out, or another takes its place, so the offers around this one are stale.
    Departure,
}

/// What stands in the way. The offer can still be taken, and the daemon then says why not.
#[derive(Debug, Clone, PartialEq)]
pub struct Obstacle {
    pub why: String,
    /// The offer that would remove it.
    pub remedy: Option<Box<Offer>>,
}

impl Offer {
    fn new(label: impl Into<String>, request: impl Into<Request>, effect: Effect) -> Self {
        let (note, detail, purpose, picture, is_on, obstacle) = Default::default();
        let (label, request) = (label.into(), request.into());
        Self { label, note, detail, purpose, picture, is_on, request, effect, obstacle }
    }

    /// What must be done first, or else the offer itself.
    pub fn next_step(self) -> Self {
        match self.obstacle {
            Some(Obstacle { remedy: Some(remedy), .. }) => *remedy,
            _ => self,
        }
    }
}
