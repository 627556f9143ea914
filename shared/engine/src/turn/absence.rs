//! Time that nobody saw pass. What it costs the pet is a mechanic's to say.

use crate::{
    GameTurn, calendar,
    mechanics::{home, sleep},
    state::{
        game::to_millisecond,
        timers::{GameTime, Timer},
    },
    turn::setback,
};
use jiff::Timestamp;
use pocketkin_language::{Message, message};
use pocketkin_notation::Span;
use pocketkin_protocol::{Cue, EventKind, Standing};
use serde::{Deserialize, Serialize};

/// Absences this close together, like a sleeping laptop's brief wakes, are one.
const JOINS_WITHIN: Span = Span::minutes(5);

/// From this length, an absence gets a summary.
const LONG: Span = Span::hours(2);

/// The latest absence, kept in case the next one joins it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Absence {
    length: Span,
    ended: GameTime,
    summarised: bool,
    /// What the pet got up to, which stays the same however often the summary is made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meanwhile: Option<Message>,
}

impl GameTurn<'_> {
    /// Spends the time up to `now` as an absence.
    pub fn be_away_until(&mut self, now: Timestamp) {
        let now = to_millisecond(now);
        setback::undo_setback(self, now);
        let gap = calendar::between(self.game.seen, now);
        if gap.is_zero() || !self.scene().is_running() {
            self.set_wall_clock(now.max(self.game.seen));
            return self.advance_to(now);
        }
        let joins = |last: &Absence| self.game.now - last.ended <= JOINS_WITHIN;
        let last = self.game.absence.clone().filter(joins).unwrap_or_default();
        self.move_to(now);
        self.game.absence =
            Some(Absence { length: last.length + gap, ended: self.game.now, ..last });
        if let Ok(mut turn) = self.with_pet() {
            turn.pet.timers.postpone(gap, Timer::waits_out_an_absence);
            turn.game.timers.postpone(gap, Timer::waits_out_an_absence);
            for mechanic in turn.rules.mechanics() {
                mechanic.absent(&mut turn, last.length, gap);
            }
        }
        self.ring_due();
    }

    /// Makes up the time since a deed that has been undone. As in an absence, chance brings nothing
    /// a second time, but nobody is welcomed back.
    pub fn live_again_until(&mut self, now: Timestamp) {
        self.be_away_until(now);
        self.game.forget_absence();
    }

    /// The owner is back. After a long absence they get one summary, however many parts it had.
    pub fn welcome_back(&mut self) {
        let Ok(turn) = &mut self.with_pet() else { return };
        let now = turn.game.now;
        let is_fresh =
            |it: &Absence| it.ended == now || (!it.summarised && now - it.ended <= JOINS_WITHIN);
        let Some(absence) =
            turn.game.absence.as_mut().filter(|it| it.length >= LONG && is_fresh(it))
        else {
            return;
        };

        let time = absence.length.in_words();
        let again = std::mem::replace(&mut absence.summarised, true);
        let scene = turn.scene();
        let name = &turn.pet.name;
        let needs = scene
            .stats_standing(Standing::Needy)
            .map(|(stat, _)| message!("narrator-need-{stat}", name));
        let state = needs.chain(scene.wish().map(|wish| wish.text)).next();
        let summary = match home::meanwhile(turn) {
            Some(news) => {
                let state = state.map(|words| message!("word-sentence", words));
                Message::sentences([Some(message!("absence-length", time)), Some(news), state])
            }
            None => {
                let well = || message!("narrator-event-all-well", name = turn.pet.name);
                message!("absence-summary", time, state = state.unwrap_or_else(well))
            }
        };

        turn.game.summary = Some(summary.clone());
        if !again {
            sleep::keep_awake(turn);
            let welcome = turn.narrate_as(EventKind::Absence, "welcome", Cue::Greet, summary);
            turn.game.attention.summary_is_due();
            turn.emit(welcome);
        }
    }
}
