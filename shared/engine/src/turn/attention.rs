//! The budget through which every interruption passes.

use crate::{
    Budget, Event, GameScene, GameTurn, calendar,
    mechanics::news,
    mechanics::rules::SHORTEST_PERIOD,
    state::timers::{GameTime, Timer},
    turn::Turn,
};
use jiff::Timestamp;
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_notation::Span;
use pocketkin_protocol::{Care, Cue, EventKind, Notice, Stat, WarningKind, build};
use serde::{Deserialize, Serialize};

const MOST_ANNOUNCEMENTS: usize = 3;
/// Whatever the budget's gap, a story is left alone for this long.
const TIME_TO_READ: Span = Span::seconds(30);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attention {
    /// What the owner has been told, and is still true.
    given: Vec<Topic>,
    /// The pop-up that is up, if it is about something that can stop being true.
    showing: Option<(u64, Topic)>,
    /// Events that wait for the budget, oldest first.
    announcements: Vec<Popup>,
    /// The end of a timer that the owner set, until their next visit.
    bell: Option<Popup>,
    /// When a pop-up was last raised or missed, by the wall clock, in a game whose own time has stopped.
    missed_at: Option<Timestamp>,
    last_id: u64,
    last_saying: Option<GameTime>,
}

/// The words of a pop-up.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Popup {
    title: Option<Message>,
    lead: Option<Message>,
    text: Message,
    speech: Option<Message>,
    cue: Option<Cue>,
    /// The kind of event that it tells of.
    about: Option<EventKind>,
}

impl Popup {
    fn of(Event { kind, lead, text, speech, cue, .. }: Event) -> Self {
        Self { title: None, lead, text, speech, cue, about: Some(kind) }
    }

    fn titled(title: Option<Message>, text: Message) -> Self {
        Self { title, text, ..Self::default() }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Topic {
    Bell,
    News(Message),
    Announcement(Message),
    Summary,
    Need(Stat),
    State(WarningKind),
}

impl Attention {
    pub fn owner_is_here(&mut self) {
        self.announcements.clear();
        self.bell = None;
    }

    pub fn summary_is_due(&mut self) {
        self.forget(&Topic::Summary);
    }

    fn forget(&mut self, topic: &Topic) {
        self.given.retain(|given| given != topic);
    }
}

impl GameScene<'_> {
    /// Whether the owner may be interrupted at all just now.
    pub(crate) fn may_interrupt(&self) -> bool {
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
        match self.pet.filter(|_| self.game.ending.is_none()) {
            Some(_) => self.game.timers.has(Timer::Attention),
            // Time stops with the game, so the word of its end cannot wait for a timer.
            None => self.game.attention.missed_at.is_some_and(|at| {
                let since = calendar::between(at, self.game.seen);
                at <= self.game.seen && since < self.budget().gap.max(TIME_TO_READ)
            }),
        }
    }

    /// Everything worth a pop-up, most urgent first.
    fn topics(&self) -> Vec<(Topic, Popup, Option<Care>)> {
        let Attention { bell, announcements, .. } = &self.game.attention;
        let bell = bell.iter().map(|bell| (Topic::Bell, bell.clone(), None));
        let news = self.game.news.iter().map(|news| {
            (
                Topic::News(news.clone()),
                Popup::titled(Some(message!("notice-save")), news.clone()),
                None,
            )
        });

        let summary = self.game.summary.iter().map(|summary| {
            let action = self.with_pet().and_then(|scene| scene.wish()?.action);
            (
                Topic::Summary,
                Popup::titled(Some(message!("notice-welcome")), summary.clone()),
                action,
            )
        });

        let warnings = self.pet_warnings().into_iter().map(|warning| {
            let topic = warning.stat.map_or(Topic::State(warning.kind), Topic::Need);
            (topic, Popup::titled(None, warning.text), warning.action)
        });

        let warnings = warnings.filter(|_| self.world.options.warning_popups);
        let announcements =
            announcements.iter().map(|it| (Topic::Announcement(it.text.clone()), it.clone(), None));
        bell.chain(news).chain(summary).chain(warnings).chain(announcements).collect()
    }
}

/// Closes the pop-up whose need is met, and raises the next if the budget allows.
pub(super) fn attend(turn: &mut GameTurn) {
    let topics = turn.scene().topics();
    let is_true = |topic: &Topic| topics.iter().any(|(current, ..)| current == topic);
    turn.game.attention.given.retain(is_true);
    if let Some((id, _)) = turn.game.attention.showing.take_if(|(_, topic)| !is_true(topic)) {
        turn.emit(Event {
            notice: Some(build!(Notice { id })),
            ..Event::bare(EventKind::NoticeClosed)
        });
    }

    let scene = turn.scene();
    let given = &turn.game.attention.given;
    let Some((topic, mut popup, action)) =
        topics.into_iter().find(|(topic, ..)| !given.contains(topic))
    else {
        return;
    };
    let budget = scene.budget();
    let counts = topic != Topic::Bell;
    let is_spent = counts && turn.game.today.notices >= budget.per_day;
    if !scene.may_interrupt() || is_spent || scene.is_too_soon() {
        return;
    }
    turn.game.today.notices += u32::from(counts);
    if turn.scene().pet.is_none() {
        turn.game.attention.missed_at = Some(turn.game.seen);
    }
    if let Ok(turn) = &mut turn.with_pet() {
        turn.set_timer(Timer::Attention, budget.gap.max(SHORTEST_PERIOD));
        match &topic {
            Topic::Bell => hold_back_notices(turn),
            Topic::News(_) => news::let_it_go_stale(turn),
            Topic::Announcement(_) => popup.cue = None,
            Topic::Summary => {
                (popup.speech, popup.cue) = (turn.pet.speech.clone(), Some(Cue::Greet))
            }
            Topic::Need(stat) => {
                (popup.speech, popup.cue) =
                    (turn.speak(&format!("need-{stat}")), Some(need_cue(*stat)))
            }
            Topic::State(WarningKind::Illness) => popup.speech = turn.speak("ill"),
            Topic::State(WarningKind::Sitter) => popup.speech = turn.speak("sitter"),
            Topic::State(_) => {}
        }
    }
    let notice = turn.game.attention.raise(Some(topic), popup, action);
    turn.emit(notice);
}

impl Attention {
    /// A pop-up, which replaces the last. The caller has checked the budget.
    fn raise(&mut self, topic: Option<Topic>, popup: Popup, action: Option<Care>) -> Event {
        let id = self.last_id.wrapping_add(1);
        let Popup { title, lead, text, speech, cue, about } = popup;
        self.given.extend(topic.clone());
        self.last_id = id;
        self.showing = topic.map(|topic| (id, topic));
        let cue = cue.or(Some(Cue::Notice));
        let notice = Some(build!(Notice { id, action, about }));
        Event {
            title,
            lead,
            speech,
            cue,
            audible: true,
            notice,
            ..Event::new(EventKind::Notice, text)
        }
    }
}

/// Leaves what the owner is reading on the screen, whatever has been waiting to pop up.
pub(crate) fn hold_back_notices(turn: &mut Turn) {
    turn.set_timer(Timer::Attention, turn.scene().whole().budget().gap.max(TIME_TO_READ));
    turn.game.attention.last_saying = Some(turn.game.now);
}

impl Turn<'_> {
    /// Emits something worth telling. If the owner is not here to see it, it waits for a pop-up.
    pub fn announce(&mut self, event: Event) {
        let waiting = &mut self.game.attention.announcements;
        if !self.log.visiting {
            waiting.drain(..waiting.len().saturating_sub(MOST_ANNOUNCEMENTS - 1));
            waiting.push(Popup::of(event.clone()));
        }
        self.emit(event);
    }

    /// Announces what the diary tells once, though several machines may each come to it.
    pub fn announce_once(&mut self, what: impl std::fmt::Display, event: Event) {
        self.announce(Event { once: Some(crate::OnceId::named(what)), ..event });
    }

    /// Emits the end of a timer that the owner set. That is no interruption, so it pops up at once
    /// and outside the budget. If it cannot be shown, it waits as a warning would.
    pub fn ring_bell(&mut self, event: Event) {
        let popup = Popup::of(event.clone());
        self.emit(event);
        if self.log.visiting {
            return;
        }
        self.game.attention.bell = Some(popup.clone());
        self.game.attention.forget(&Topic::Bell);
        if self.world.options.listening {
            let notice = self.game.attention.raise(Some(Topic::Bell), popup, None);
            self.emit(notice);
            hold_back_notices(self);
        }
    }
}

/// A pop-up was not shown. It does not count, and comes again after the usual gap.
pub fn notice_missed(turn: &mut GameTurn, id: u64) {
    let has_stopped = turn.game.ending.is_some() || turn.pet.is_none();
    let attention = &mut turn.game.attention;
    if let Some((_, topic)) = attention.showing.take_if(|(shown, _)| *shown == id) {
        attention.forget(&topic);
        attention.missed_at = has_stopped.then_some(turn.game.seen);
        let counted = u32::from(topic != Topic::Bell);
        turn.game.today.notices = turn.game.today.notices.saturating_sub(counted);
    }
}

/// A program's words pop up within an allowance of their own, half the size of the pet's.
/// Says whether these did.
pub(crate) fn pop_up_saying(turn: &mut Turn, words: Message) -> bool {
    let budget = turn.world.options.budget;
    let now = turn.game.now;
    if !turn.scene().whole().may_interrupt()
        || turn.game.today.sayings >= budget.per_day.div_ceil(2)
        || turn.game.attention.last_saying.is_some_and(|last| now - last < budget.gap)
    {
        return false;
    }
    turn.game.today.sayings += 1;
    turn.game.attention.last_saying = Some(now);
    let popup = Popup {
        speech: Some(words),
        cue: Some(Cue::Chatter),
        ..Popup::titled(None, turn.pet.name.to_message())
    };
    let notice = turn.game.attention.raise(None, popup, None);
    turn.emit(notice);
    true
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
