//! What happens, told in messages. Each type here renders into the protocol's of the same name.

use crate::{Actor, OnceId, PetId, Points};
use jiff::Timestamp;
use pocketkin_language::{Message, ToMessage};
use pocketkin_protocol::{
    self as protocol, Care, CauseKind, Cue, EventKind, MoveResult, Notice, Stat, WarningKind, build,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Clone, PartialEq)]
pub struct Happening {
    pub at: Timestamp,
    pub event: Event,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Event {
    pub kind: EventKind,
    /// A pop-up's heading, which is no part of its text.
    pub title: Option<Message>,
    /// A sentence that comes before `text`, and can head it.
    pub lead: Option<Message>,
    pub text: Message,
    pub speech: Option<Message>,
    pub cue: Option<Cue>,
    pub audible: bool,
    pub changes: Vec<Change>,
    pub coins: Option<i64>,
    pub result: Option<MoveResult>,
    pub actor: Actor,
    pub pet: Option<PetId>,
    /// If another machine may tell of the same thing, what that is.
    pub once: Option<OnceId>,
    pub tricks: Vec<u8>,
    pub revealed: Option<String>,
    pub species: Option<String>,
    pub picture: Option<String>,
    pub gifts: Vec<protocol::Memento>,
    pub former: Option<protocol::Figure>,
    pub housemate: Option<protocol::Figure>,
    pub finds: BTreeMap<String, u32>,
    pub score: Option<u32>,
    pub party: Option<protocol::Party>,
    pub place: Option<String>,
    pub habit: Option<String>,
    pub shown: Option<bool>,
    pub story: Vec<Message>,
    pub notice: Option<Notice>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Change {
    pub stat: Stat,
    pub by: Points,
    /// Where that left the stat.
    pub value: Points,
    pub cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cause {
    pub kind: CauseKind,
    pub name: Message,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Warning {
    pub kind: WarningKind,
    pub stat: Option<Stat>,
    pub text: Message,
    pub action: Option<Care>,
}

impl Event {
    pub fn new(kind: EventKind, text: Message) -> Self {
        Self { kind, text, ..Self::default() }
    }

    /// One with no sentence.
    pub fn bare(kind: EventKind) -> Self {
        Self { kind, ..Self::default() }
    }

    /// Makes the text so far the lead of a longer one.
    pub(crate) fn go_on(&mut self, more: Message) {
        self.lead = Some(std::mem::replace(&mut self.text, more));
    }

    /// Adds each to the change of the same stat, if it has one.
    pub(crate) fn add_changes(&mut self, changes: Vec<Change>) {
        for more in changes {
            match self.changes.iter_mut().find(|change| change.stat == more.stat) {
                Some(change) => {
                    change.by = change.by + more.by;
                    change.value = more.value;
                }
                None => self.changes.push(more),
            }
        }
    }

    /// The lead and the text.
    pub fn sentences(&self) -> Message {
        Message::sentences(self.lead.iter().chain([&self.text]))
    }

    pub fn render(&self) -> protocol::Event {
        let mut event = build!(protocol::Event {
            kind: self.kind,
            pet: self.pet.map(String::from),
            title: self.lead.as_ref().or(self.title.as_ref()).map(Message::to_string),
            text: self.sentences().to_string(),
            body: self.lead.as_ref().map(|_| self.text.to_string()),
            speech: self.speech.as_ref().map(Message::to_string),
            cue: self.cue,
            audible: self.audible,
            changes: self.changes.iter().map(Change::render).collect(),
            coins: self.coins,
            result: self.result,
            tricks: self.tricks.clone(),
            revealed: self.revealed.clone(),
            species: self.species.clone(),
            picture: self.picture.clone(),
            gifts: self.gifts.clone(),
            former: self.former.clone(),
            housemate: self.housemate.clone(),
            finds: self.finds.clone(),
            score: self.score,
            party: self.party.clone(),
            place: self.place.clone(),
            habit: self.habit.clone(),
            shown: self.shown,
            story: self.story.iter().map(Message::to_string).collect(),
            notice: self.notice.clone(),
        });

        match &self.actor {
            Actor::Owner => {}
            Actor::Plugin(name) => event.plugin = Some(name.clone()),
            Actor::Guest(name) => event.guest = Some(name.clone()),
        }
        event
    }
}

impl Change {
    fn render(&self) -> protocol::Change {
        build!(protocol::Change {
            stat: self.stat,
            by: self.by.as_f64(),
            value: Some(self.value.as_f64()),
            cause: self.cause.render()
        })
    }
}

impl Cause {
    pub(crate) fn new(kind: CauseKind, name: impl ToMessage) -> Self {
        Self { kind, name: name.to_message() }
    }

    pub(crate) fn render(&self) -> protocol::Cause {
        build!(protocol::Cause { kind: self.kind, name: self.name.to_string() })
    }
}

impl Warning {
    pub(crate) fn render(&self) -> protocol::Warning {
        build!(protocol::Warning {
            kind: self.kind,
            stat: self.stat,
            text: self.text.to_string(),
            action: self.action
        })
    }
}
