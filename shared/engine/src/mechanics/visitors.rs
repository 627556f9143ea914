//! `[visitors]`: characters whom furniture tempts to call while the owner is away.

use crate::{
    Done, Event, GameScene, GameTurn, Item, OnceId,
    content::{effect::Effect, visitor::Visitor},
    mechanics::rules::Checker,
    mechanics::{Mechanic, effects::counted},
    merging::{merges, rules::*},
    refusals::not_now,
    state::firsts::First,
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
    /// Of their worth, what a visitor pays for the finds that they have asked for. 0 for no asking.
    #[serde(default)]
    pub errand_percent: u16,
    /// Whether they wait a while to be greeted. If not, any care greets them.
    #[serde(default)]
    patient: bool,
    /// The hearts at which a visitor confides each thing in turn.
    #[serde(default)]
    pub confide_at: Vec<u32>,
}

const MOST_ERRANDS: usize = 3;
/// After this, any care greets a patient visitor too, so that the next one can call.
const PATIENCE: Span = Span::days(3);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Calling {
    /// Who is here. They wait for as long as it takes.
    waiting: Option<String>,
    /// The id of that call.
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<OnceId>,
    last_calls: BTreeMap<String, GameTime>,
    /// By visitor. None runs out.
    pub errands: BTreeMap<String, Errand>,
}

merges!(Calling { waiting | call: Latest, last_calls: Each<Greatest>, errands: Each<Latest> });

/// What a visitor has asked the owner for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Errand {
    pub item: String,
    pub count: u32,
    /// It is named after the call, since it may wait for years. One from format 2 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<OnceId>,
}

impl<'a> GameScene<'a> {
    /// Who has asked for this item, if anyone has.
    pub(crate) fn asked_for(&self, item: &Item) -> Option<Message> {
        let (visitor, errand) =
            self.game.calling.errands.iter().find(|(_, it)| it.item == item.id)?;
        Some(message!(
            "visitor-would-like-these",
            visitor = self.world.library.visitor(visitor)?.name,
            count = errand.count
        ))
    }

    /// What this visitor has asked for, and where it is found.
    pub(crate) fn errand_of(&self, visitor: &Visitor) -> Option<Message> {
        let Errand { item, count, .. } = self.game.calling.errands.get(&visitor.id)?;
        let place = self.world.library.places().into_iter().find(|it| it.loot.contains(item));
        let thing = counted(self.world.library.item_name(item), *count);
        Some(match place {
            Some(place) => message!("visitor-wishes-from", thing, place = place.name),
            None => message!("visitor-wishes", thing),
        })
    }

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
        let scene = turn.scene().whole();
        let now = turn.game.now;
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
            turn.game.calling.call = Some(turn.game.claiming.id_for(&visitor.id));
            turn.game.calling.last_calls.insert(visitor.id.clone(), now);
            turn.emit(Event::bare(EventKind::Changed));
        }
    }

    /// Perhaps asks for something, and tells what they are waiting for.
    fn ask(&self, turn: &mut Turn, visitor: &Visitor) -> Option<Message> {
        let library = turn.world.library;
        let errands = &mut turn.game.calling.errands;
        errands.retain(|id, it| library.visitor(id).is_some() && library.item(&it.item).is_some());

        let scene = turn.scene().whole();
        let errands = &scene.game.calling.errands;
        if self.errand_percent == 0
            || errands.contains_key(&visitor.id)
            || errands.len() >= MOST_ERRANDS
            || scene.game.progress.calls.of(&visitor.id) < 2
        {
            return scene.errand_of(visitor);
        }

        let finds =
            library.places().into_iter().filter(|it| scene.is_open(it)).flat_map(|it| &it.loot);
        let crops =
            library.plants().map(|it| &it.id).filter(|id| scene.has_had(First::Harvest, id));
        let dishes =
            library.dishes().map(|it| &it.id).filter(|id| scene.has_had(First::Recipe, id));
        let mut things: Vec<_> =
            finds.chain(crops).chain(dishes).filter_map(|id| library.item(id)).collect();
        things.retain(|it| it.worth.is_some() && it.price.is_none() && !it.is_unique());
        things.retain(|thing| errands.values().all(|it| it.item != thing.id));

        let item = turn.game.dice.pick(&things)?.id.clone();
        let count =
            if library.dish(&item).is_some() { 1 } else { turn.game.dice.between(2, 3) as u32 };
        let calls = turn.game.progress.calls.of(&visitor.id);
        let id = Some(OnceId::named(format_args!("errand:{}:{calls}", visitor.id)));
        turn.game.calling.errands.insert(visitor.id.clone(), Errand { item, count, id });
        turn.scene().whole().errand_of(visitor)
    }

    /// Reads the note of the one who waits, and takes their gift.
    fn receive(&self, turn: &mut Turn) -> Option<Event> {
        let visitor = turn.world.library.visitor(&turn.game.calling.waiting.take()?)?;
        let call = turn.game.calling.call.take();
        let call = call.unwrap_or_else(|| turn.game.claiming.id_for(&visitor.id));
        let event = turn.once(call.clone(), |turn| self.welcome(turn, visitor));
        Some(Event { once: Some(call), ..event })
    }

    fn welcome(&self, turn: &mut Turn, visitor: &Visitor) -> Event {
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

        let gifts = if calls < visitor.calls.len() {
            turn.note_a_tale();
            // Two machines may each have had this call of the visitor's, on different days.
            let id = OnceId::named(format_args!("call:{}:{calls}", visitor.id));
            turn.once(id, |turn| gift.give(turn, &mut event))
        } else {
            gift.give(turn, &mut event)
        };

        if !gifts.is_empty() {
            event.text.add_sentence(message!("visitor-gift", gifts = Message::and(gifts)));
        }
        if let Some(errand) = self.ask(turn, visitor) {
            event.text.add_sentence(errand);
        }

        if calls == 0 || !event.gifts.is_empty() {
            turn.discover();
        }
        event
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
        let Calling { waiting, last_calls, .. } = &turn.game.calling;
        let came_at = waiting.as_ref().and_then(|id| last_calls.get(id));
        let would_wait = self.patient && came_at.is_some_and(|at| turn.game.now - *at < PATIENCE);
        if !would_wait && let Some(note) = self.receive(turn) {
            turn.emit(note);
        }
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
