//! `[making]`: things and time become other things, in the garden and in the kitchen.
//!
//! Either way there is a *batch*. A plant's waits in its plot until it is harvested, and never
//! withers. A dish goes into the bag by itself.

pub mod garden;
pub mod kitchen;

use crate::{
    Event, GameScene, GameTurn, OnceId,
    mechanics::{Mechanic, rules::Checker},
    merging::rules::Member,
    state::{
        points::Amounts,
        timers::{GameTime, Timer},
    },
    turn::Turn,
};
use pocketkin_language::message;
use pocketkin_notation::Span;
use pocketkin_protocol::{self as protocol, Care, EventKind, Refusal, Status, build};
use serde::{Deserialize, Serialize};

/// It is set once the owner has had what they start with.
const HAS_BEGUN: &str = "making";

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Making {
    /// Before any that furniture adds.
    plots: u8,
    pots: u8,
    /// The chance that an outing brings one of its place's seeds.
    seed_percent: u8,
    /// One of each.
    #[serde(default)]
    pub start_with: Vec<String>,
    /// What a dish adds for a pet that loves it.
    #[serde(default)]
    delight: Amounts,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Batch {
    pub id: OnceId,
    /// The id of the plant, or of the dish.
    pub of: String,
    ready: GameTime,
    /// From 1. A dish has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    plot: Option<u32>,
}

impl Member for Batch {
    fn key(&self) -> String {
        self.id.to_string()
    }
}

impl Batch {
    /// Uses up one of each thing that it needs, which must be in the bag.
    fn begin(turn: &mut Turn, of: &str, needs: &[String], takes: Span, plot: Option<u32>) {
        for item in needs {
            turn.game.bag.take(item, 1);
        }
        let now = turn.game.now;
        let place = plot.map_or(format!("pot{}", turn.game.batches.len()), |plot| plot.to_string());
        let id = turn.game.claiming.id_for(format_args!("batch:{now}:{place}"));
        turn.game.batches.push(Self { id, of: of.into(), ready: now + takes, plot });
    }

    /// Puts what it has made in the bag, and notes that in the event.
    fn finish(&self, turn: &mut Turn, count: u32, event: &mut Event) {
        turn.game.batches.retain(|batch| batch.id != self.id);
        if let Some(item) = turn.world.library.item(&self.of) {
            turn.once(self.id.clone(), |turn| turn.game.receive(turn.rules, item, count));
            *event.finds.entry(self.of.clone()).or_default() += count;
        }
    }

    fn show(&self, scene: &GameScene, picture: String, takes: Span) -> protocol::Batch {
        build!(protocol::Batch {
            item: self.of.clone(),
            name: scene.world.library.item_name(&self.of).to_string(),
            picture,
            ready_at: scene.wall(self.ready).as_second(),
            takes: takes.as_seconds() as u64,
        })
    }
}

impl<'a> GameScene<'a> {
    fn making(&self) -> Result<&'a Making, Refusal> {
        self.rules.making.as_ref().ok_or_else(|| self.rules.lacks("making"))
    }
}

impl GameTurn<'_> {
    /// The owner can garden and cook while the pet is out.
    fn at_work(&mut self) -> Result<Turn<'_>, Refusal> {
        self.scene().making()?;
        self.scene().in_play()?;
        self.with_pet()
    }
}

impl Making {
    fn hand_out(&self, turn: &mut Turn) {
        if turn.game.progress.flags.insert(HAS_BEGUN.into()) {
            turn.once(OnceId::named(HAS_BEGUN), |turn| {
                for item in &self.start_with {
                    turn.game.bag.put(turn.rules, item, 1);
                }
            });
        }
    }
}

impl Mechanic for Making {
    fn check(&self, check: &mut Checker) {
        let needs = message!("rules-needs-section", section = "shop");
        check.require(check.rules.shop.is_some(), "making", needs);
        check.stats("making.delight", self.delight.keys());
    }

    fn begin(&self, turn: &mut Turn) {
        self.hand_out(turn);
    }

    /// An older game joins in.
    fn visited(&self, turn: &mut Turn, _: Option<Care>) {
        self.hand_out(turn);
    }

    fn settle(&self, turn: &mut Turn) {
        kitchen::serve_what_is_done(turn);
        let now = turn.game.now;
        match turn.game.batches.iter().map(|batch| batch.ready).filter(|at| *at > now).min() {
            Some(next) => turn.game.timers.set(Timer::Batch, next),
            None => turn.game.timers.clear(Timer::Batch),
        }
    }

    fn ring(&self, turn: &mut Turn, timer: Timer) {
        if timer == Timer::Batch {
            turn.emit(Event::bare(EventKind::Changed));
        }
    }

    fn show(&self, scene: &GameScene, status: &mut Status) {
        let ripe = scene.ripe_plants().count() as u32;
        status.making = Some(build!(protocol::Making { ripe, pots: scene.pots() }));
    }
}
