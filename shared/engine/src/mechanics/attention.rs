//! The budget through which every interruption passes.

use crate::{
    Budget, Done, Scene, Turn, calendar, invalid,
    timers::{GameTime, Timer},
    turn::event,
};
use jiff::Timestamp;
use pocketkin_notation::{Span, text};
use pocketkin_protocol::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const LONGEST_SAYING: usize = 280;
const MOST_TIDINGS: usize = 3;
/// Whatever the budget's gap, a story is left alone for this long.
const TIME_TO_READ: Span = Span::seconds(30);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attention {
    /// What the owner has been told, and is still true.
    given: BTreeSet<Topic>,
    /// The pop-up that is up, if it is about something that can stop being true.
    showing: Option<(u64, Topic)>,
    /// Tidings that wait for the budget, oldest first.
    tidings: Vec<Tiding>,
    /// The end of a timer that the owner set, until their next visit.
    bell: Option<Tiding>,
    /// When a pop-up was last missed, by the wall clock, in a game whose own time has stopped.
    missed_at: Option<Timestamp>,
    last_id: u64,
    last_saying: Option<GameTime>,
}

/// The words of a pop-up.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Tiding {
    title: Option<String>,
    text: String,
    speech: Option<String>,
    cue: Option<Cue>,
}

impl Tiding {
    fn of(Event { title, text, speech, cue, .. }: &Event) -> Self {
        Self { title: title.clone(), text: text.clone(), speech: speech.clone(), cue: *cue }
    }

    fn titled(title: Option<&str>, text: &str) -> Self {
        Self { title: title.map(str::to_owned), text: text.to_owned(), ..Self::default() }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Topic {
    Bell,
    News(String),
    Tiding(String),
    Summary,
    Need(Stat),
    State(WarningKind),
}

impl Attention {
    pub fn owner_is_here(&mut self) {
        self.tidings.clear();
        self.bell = None;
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

    fn budget(&self) -> Budget {
        self.rules.attention.unwrap_or(self.world.options.budget)
    }

    /// Whether the least time between two pop-ups has yet to pass.
    fn is_too_soon(&self) -> bool {
        match self.game.ending {
            None => self.pet.timers.has(Timer::Attention),
            // Time stops with the game, so the word of its end cannot wait for a timer.
            Some(_) => self.game.attention.missed_at.is_some_and(|at| {
                let since = calendar::between(at, self.game.seen);
                at <= self.game.seen && since < self.budget().gap.max(TIME_TO_READ)
            }),
        }
    }

    /// Everything worth a pop-up, most urgent first.
    fn topics(&self) -> Vec<(Topic, Tiding, Option<Care>)> {
        let Attention { bell, tidings, .. } = &self.game.attention;
        let bell = bell.iter().map(|bell| (Topic::Bell, bell.clone(), None));
        let news = self.game.news.iter().map(|news| {
            (Topic::News(news.0.clone()), Tiding::titled(Some("About your save"), &news.0), None)
        });
        let summary = self.game.summary.iter().map(|summary| {
            let action = self.wish().and_then(|wish| wish.action);
            (Topic::Summary, Tiding::titled(Some("Welcome back"), summary), action)
        });
        let warnings = self.pet_warnings().into_iter().map(|warning| {
            let topic = warning.stat.map_or(Topic::State(warning.kind), Topic::Need);
            (topic, Tiding::titled(None, &warning.text), warning.action)
        });
        let warnings = warnings.filter(|_| self.world.options.warning_popups);
        let tidings = tidings.iter().map(|it| (Topic::Tiding(it.text.clone()), it.clone(), None));
        bell.chain(news).chain(summary).chain(warnings).chain(tidings).collect()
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
        let (scene, given) = (self.scene(), &self.game.attention.given);
        let Some((topic, mut words, action)) =
            topics.into_iter().find(|(topic, ..)| !given.contains(topic))
        else {
            return;
        };
        let (budget, counts) = (scene.budget(), topic != Topic::Bell);
        let is_spent = counts && self.game.today.notices >= budget.per_day;
        if !scene.may_interrupt() || is_spent || scene.is_too_soon() {
            return;
        }
        self.game.today.notices += u32::from(counts);
        self.set_timer(Timer::Attention, budget.gap.max(crate::rules::SHORTEST_PERIOD));
        (words.speech, words.cue) = match &topic {
            Topic::Bell => (words.speech, words.cue),
            Topic::Tiding(_) => (words.speech, None),
            Topic::News(_) => (None, None),
            Topic::Summary => (self.game.pet.speech.clone(), Some(Cue::Greet)),
            Topic::Need(stat) => (self.speak(&format!("need-{stat}")), Some(need_cue(*stat))),
            Topic::State(WarningKind::Illness) => (self.speak("ill"), None),
            Topic::State(WarningKind::Sitter) => (self.speak("sitter"), None),
            Topic::State(_) => (None, None),
        };
        self.raise(topic, words, action);
    }

    fn raise(&mut self, topic: Topic, words: Tiding, action: Option<Care>) {
        let id = self.pop_up(words, action);
        match topic {
            Topic::News(_) => self.let_news_go_stale(),
            Topic::Bell => self.hold_back_notices(),
            _ => {}
        }
        self.game.attention.given.insert(topic.clone());
        self.game.attention.showing = Some((id, topic));
    }

    /// Leaves what the owner is reading on the screen, whatever has been waiting to pop up.
    pub(crate) fn hold_back_notices(&mut self) {
        self.set_timer(Timer::Attention, self.scene().budget().gap.max(TIME_TO_READ));
        self.game.attention.last_saying = Some(self.game.now);
    }

    /// Emits something worth telling. If the owner is not here to see it, it waits for a pop-up.
    pub(crate) fn announce(&mut self, event: Event) {
        let tidings = &mut self.game.attention.tidings;
        if !self.visiting {
            tidings.drain(..tidings.len().saturating_sub(MOST_TIDINGS - 1));
            tidings.push(Tiding::of(&event));
        }
        self.emit(event);
    }

    /// Emits the end of a timer that the owner set. That is no interruption, so it pops up at once
    /// and outside the budget. If it cannot be shown, it waits as a warning would.
    pub(crate) fn ring_bell(&mut self, event: Event) {
        let words = Tiding::of(&event);
        self.emit(event);
        if self.visiting {
            return;
        }
        self.game.attention.bell = Some(words.clone());
        self.game.attention.given.remove(&Topic::Bell);
        if self.world.options.listening {
            self.raise(Topic::Bell, words, None);
        }
    }

    /// Raises a pop-up, which replaces the last. The caller has checked the budget.
    fn pop_up(&mut self, Tiding { title, text, speech, cue }: Tiding, action: Option<Care>) -> u64 {
        let attention = &mut self.game.attention;
        attention.last_id = attention.last_id.wrapping_add(1);
        attention.showing = None;
        let id = attention.last_id;
        self.emit(build!(Event {
            kind: EventKind::Notice,
            title,
            text,
            speech,
            cue: cue.or(Some(Cue::Notice)),
            audible: true,
            notice: Some(build!(Notice { id, action })),
        }));
        id
    }

    /// A pop-up was not shown. It does not count, and comes again after the usual gap.
    pub fn notice_missed(&mut self, id: u64) {
        let attention = &mut self.game.attention;
        if let Some((_, topic)) = attention.showing.take_if(|(shown, _)| *shown == id) {
            attention.given.remove(&topic);
            attention.missed_at = self.game.ending.as_ref().map(|_| self.game.seen);
            let counted = u32::from(topic != Topic::Bell);
            self.game.today.notices = self.game.today.notices.saturating_sub(counted);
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
            let (speech, cue) = (Some(words.clone()), Some(Cue::Chatter));
            self.pop_up(Tiding { speech, cue, ..Tiding::titled(None, &self.game.pet.name) }, None);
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
