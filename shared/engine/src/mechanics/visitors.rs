//! `[visitors]`: characters whom furniture tempts to call while the owner is away.

use crate::{
    Done, Event, GameScene, GameTurn,
    content::{effect::Effect, rules::Checker, visitor::Visitor},
    mechanics::Mechanic,
    refusals::not_now,
    state::timers::{GameTime, Timer},
    turn::Turn,
};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_notation::Span;
use pocketkin_protocol::{Caller, Care, Cue, EventKind, Status, build};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Visitors {
    /// One may call this long after the owner's last visit.
    after: Span,
    /// The chance of that.
    percent: u8,
    /// The least time between two calls, and between two of one visitor's.
    gap: Span,
    rest: Span,
    /// The most that a visitor leaves once their own gifts have run out.
    #[serde(default)]
    coins: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Calling {
    /// Who is here. They wait for as long as it takes.
    waiting: Option<String>,
    last_calls: BTreeMap<String, GameTime>,
}

impl<'a> GameScene<'a> {
    pub(crate) fn caller(&self) -> Option<&'a Visitor> {
        self.rules.visitors.as_ref()?;
        self.world.library.visitor(self.game.calling.waiting.as_ref()?)
    }
}

impl Visitor {
    pub(crate) fn as_caller(&self) -> Caller {
        build!(Caller { id: self.id.clone(), name: self.name.to_string(), picture: self.picture() })
    }
}

impl Visitors {
    fn let_one_in(&self, turn: &mut Turn) {
        let (scene, now) = (turn.scene().whole(), turn.game.now);
        let last_calls = &scene.game.calling.last_calls;
        if scene.caller().is_some() || last_calls.values().any(|at| now - *at < self.gap) {
            return;
        }
        let is_tempted = |it: &&Visitor| {
            it.likes.iter().any(|piece| scene.is_placed(piece))
                && it.when.as_ref().is_none_or(|when| when.holds_in(&scene))
                && last_calls.get(&it.id).is_none_or(|at| now - *at >= self.rest)
        };
        let weight = |it: &Visitor| match scene.game.progress.calls.of(&it.id) as usize {
            0 => 12,
            calls if calls < it.calls.len() => 4,
            _ => 1,
        };
        let tempted = turn.world.library.visitors().filter(is_tempted);
        let tempted: Vec<_> = tempted.map(|it| (it, weight(it))).collect();
        if turn.game.dice.chance(self.percent.into(), 100)
            && let Some(visitor) = turn.game.dice.pick_by_weight(&tempted)
        {
            turn.game.calling.waiting = Some(visitor.id.clone());
            turn.game.calling.last_calls.insert(visitor.id.clone(), now);
            turn.emit(Event::bare(EventKind::Changed));
        }
    }

    /// Reads the note of the one who waits, and takes their gift.
    fn receive(&self, turn: &mut Turn) -> Option<Event> {
        let visitor = turn.world.library.visitor(&turn.game.calling.waiting.take()?)?;
        let calls = turn.game.progress.calls.of(&visitor.id) as usize;
        turn.game.progress.calls.add_one(&visitor.id);
        let (note, gift) = match visitor.calls.get(calls) {
            Some(call) => (Some(&call.note), call.gives.as_deref().cloned().unwrap_or_default()),
            None => {
                let next = (calls - visitor.calls.len()).checked_rem(visitor.notes.len());
                let coins = turn.game.dice.between((self.coins / 3).into(), self.coins.into());
                (next.map(|index| &visitor.notes[index]), Effect::of_coins(coins as u32))
            }
        };
        let text = match note {
            Some(note) => {
                message!("visitor-note", visitor = visitor.name, note = turn.scene().fill(note))
            }
            None => message!("visitor-called", visitor = visitor.name),
        };
        let mut event = Event {
            title: Some(visitor.name.to_message()),
            picture: Some(visitor.picture()),
            cue: Some(Cue::Greet),
            ..Event::new(EventKind::Visitor, text)
        };
        let gifts = gift.give(turn, &mut event);
        if !gifts.is_empty() {
            event.text.add_sentence(message!("visitor-gift", gifts = Message::and(gifts)));
        }
        if calls == 0 || !event.gifts.is_empty() {
            turn.discover();
        }
        Some(event)
    }
}

impl Mechanic for Visitors {
    fn check(&self, check: &mut Checker) {
        check.require(
            check.rules.home.is_some(),
            "visitors",
            message!("rules-needs-section", section = "home"),
        );
        check.period("visitors.after", self.after);
    }

    fn ring(&self, turn: &mut Turn, timer: Timer) {
        if timer == Timer::Visitor {
            self.let_one_in(turn);
        }
    }

    fn visited(&self, turn: &mut Turn, _: Option<Care>) {
        self.receive(turn).into_iter().for_each(|note| turn.emit(note));
        turn.set_timer(Timer::Visitor, self.after);
    }

    fn show(&self, scene: &GameScene, status: &mut Status) {
        status.visitor = scene.caller().map(Visitor::as_caller);
    }
}

pub fn greet(turn: &mut GameTurn) -> Done {
    let rules = turn.rules.visitors.as_ref().ok_or_else(|| turn.rules.lacks("visitors"))?;
    turn.scene().in_play()?;
    let turn = &mut turn.with_pet()?;
    let note = rules.receive(turn).ok_or_else(|| not_now(message!("visitor-nobody")))?;
    turn.visit(None);
    Ok(Event { audible: true, ..note })
}
