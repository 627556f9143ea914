//! The budget through which every interruption passes.

use crate::{
    Done, Scene, Turn, invalid,
    timers::{GameTime, Timer},
    turn::event,
};
use pocketkin_notation::text;
use pocketkin_protocol::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const LONGEST_SAYING: usize = 280;
const MOST_TIDINGS: usize = 3;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attention {
    /// What the owner has been told, and is still true.
    given: BTreeSet<Topic>,
    /// The pop-up that is up, if it is about something that can stop being true.
    showing: Option<(u64, Topic)>,
    /// Tidings that wait for the budget, oldest first.
    tidings: Vec<String>,
    last_id: u64,
    last_saying: Option<GameTime>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Topic {
    News(String),
    Tiding(String),
    Summary,
    Need(Stat),
    State(WarningKind),
}

impl Attention {
    pub fn owner_is_here(&mut self) {
        self.tidings.clear();
    }
    pub fn summary_is_due(&mut self) {
        self.given.remove(&Topic::Summary);
    }
}

impl Scene<'_> {
    /// Whether the owner may be interrupted at all just now.
    pub fn may_interrupt(&self) -> bool {
        self.world.options.listening
            && !self.game.paused
            && !self.calendar.night
            && self.game.outing.is_none()
    }

    /// Everything worth a pop-up, most urgent first.
    fn topics(&self) -> Vec<(Topic, String, Option<Care>)> {
        let news =
            self.game.news.iter().map(|news| (Topic::News(news.0.clone()), news.0.clone(), None));
        let summary = self.game.summary.iter().map(|summary| {
            (Topic::Summary, summary.clone(), self.wish().and_then(|wish| wish.action))
        });
        let warnings = self.pet_warnings().into_iter().map(|warning| {
            (
                warning.stat.map_or(Topic::State(warning.kind), Topic::Need),
                warning.text,
                warning.action,
            )
        });
        let warnings = warnings.filter(|_| self.world.options.warning_popups);
        let tidings = self
            .game
            .attention
            .tidings
            .iter()
            .map(|text| (Topic::Tiding(text.clone()), text.clone(), None));
        news.chain(summary).chain(warnings).chain(tidings).collect()
    }
}

impl Turn<'_> {
    /// Closes the pop-up whose need is met, and raises the next if the budget allows.
    pub(crate) fn attend(&mut self) {
        let topics = self.scene().topics();
        let is_true = |topic: &Topic| topics.iter().any(|(current, ..)| current == topic);
        self.game.attention.given.retain(is_true);
        if let Some((id, _)) = self.game.attention.showing.take_if(|(_, topic)| !is_true(topic)) {
            self.emit(build!(Event {
                kind: EventKind::NoticeClosed,
                notice: Some(build!(Notice { id }))
            }));
        }
        let budget = self.rules.attention.unwrap_or(self.world.options.budget);
        let given = &self.game.attention.given;
        let Some((topic, text, action)) =
            topics.into_iter().find(|(topic, ..)| !given.contains(topic))
        else {
            return;
        };
        // Time stops with the game, so the word of its end cannot wait for the gap to pass.
        let too_soon = self.game.pet.timers.has(Timer::Attention) && self.game.ending.is_none();
        if !self.scene().may_interrupt() || self.game.today.notices >= budget.per_day || too_soon {
            return;
        }
        self.game.today.notices += 1;
        self.set_timer(Timer::Attention, budget.gap.max(crate::rules::SHORTEST_PERIOD));
        let (speech, cue) = match &topic {
            Topic::Need(stat) => (self.speak(&format!("need-{stat}")), need_cue(*stat)),
            Topic::Summary => (self.game.pet.speech.clone(), Cue::Greet),
            _ => (None, Cue::Notice),
        };
        let id = self.pop_up(text, speech, cue, action);
        if matches!(topic, Topic::News(_)) {
            self.let_news_go_stale();
        }
        self.game.attention.given.insert(topic.clone());
        self.game.attention.showing = Some((id, topic));
    }

    /// Emits something worth telling. If the owner is not here to see it, it waits for a pop-up.
    pub(crate) fn announce(&mut self, event: Event) {
        let tidings = &mut self.game.attention.tidings;
        if !self.visiting {
            tidings.drain(..tidings.len().saturating_sub(MOST_TIDINGS - 1));
            tidings.push(event.text.clone());
        }
        self.emit(event);
    }

    /// Emits the end of a timer that the owner set. That is no interruption, so it pops up
    /// outside the budget.
    pub(crate) fn ring_bell(&mut self, event: Event) {
        let (text, speech, cue) = (event.text.clone(), event.speech.clone(), event.cue);
        self.emit(event);
        if self.world.options.listening && !self.visiting {
            self.pop_up(text, speech, cue.unwrap_or(Cue::Notice), None);
        }
    }

    /// Raises a pop-up, which replaces the last. The caller has checked the budget.
    pub(crate) fn pop_up(
        &mut self,
        text: String,
        speech: Option<String>,
        cue: Cue,
        action: Option<Care>,
    ) -> u64 {
        let attention = &mut self.game.attention;
        attention.last_id = attention.last_id.wrapping_add(1);
        attention.showing = None;
        let id = attention.last_id;
        let notice = Some(build!(Notice { id, action }));
        self.emit(build!(Event {
            kind: EventKind::Notice,
            text,
            speech,
            cue: Some(cue),
            audible: true,
            notice
        }));
        id
    }

    /// A pop-up was not shown. It does not count, and comes again after the usual gap.
    pub fn notice_missed(&mut self, id: u64) {
        // Once the game has ended there is no gap to wait for, and trying again would spin.
        if self.game.ending.is_some() {
            return;
        }
        if let Some((_, topic)) = self.game.attention.showing.take_if(|(shown, _)| *shown == id) {
            self.game.attention.given.remove(&topic);
            self.game.today.notices = self.game.today.notices.saturating_sub(1);
        }
    }

    /// Has the pet say a program's words. They pop up within an allowance of their own, half the
    /// size of the pet's; past it they only show in the status.
    pub fn say(&mut self, words: &str) -> Done {
        let words = text::plain(words).trim().to_owned();
        if !(1..=LONGEST_SAYING).contains(&words.chars().count()) {
            return Err(invalid(format!("the text must have 1 to {LONGEST_SAYING} characters")));
        }
        self.game.pet.speech = Some(words.clone());
        let (budget, now) = (self.world.options.budget, self.game.now);
        if self.scene().may_interrupt()
            && self.game.today.sayings < budget.per_day.div_ceil(2)
            && self.game.attention.last_saying.is_none_or(|last| now - last >= budget.gap)
        {
            self.game.today.sayings += 1;
            self.game.attention.last_saying = Some(now);
            self.pop_up(self.game.pet.name.clone(), Some(words.clone()), Cue::Chatter, None);
        }
        let mut said = event(EventKind::Speech, "");
        (said.speech, said.cue) = (Some(words), Some(Cue::Chatter));
        Ok(said)
    }
}

fn need_cue(stat: Stat) -> Cue {
    match stat {
        Stat::Fullness => Cue::Hunger,
        Stat::Health => Cue::Hurt,
        Stat::Energy => Cue::Yawn,
        Stat::Interest | Stat::Happiness => Cue::Boredom,
        _ => Cue::Notice,
    }
}
