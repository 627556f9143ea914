//! Words about a status that every client shows alike.

use pocketkin_language::{Message, ToMessage, message, render, text::capitalise};
use pocketkin_notation::Span;
use pocketkin_protocol::{
    Care, Cause, CauseKind, Item, Mood, Outcome, Postcard, Stat, Status, Warning, Whereabouts,
};

/// The pet's mood, or whatever matters more than that.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum State {
    Paused,
    Winner,
    Out,
    WithTheSitter,
    In(Mood),
}

impl State {
    /// There is none without a pet.
    pub fn of(status: &Status) -> Option<Self> {
        let pet = status.pet.as_ref()?;
        Some(match pet.whereabouts {
            _ if status.paused => Self::Paused,
            _ if status.outcome == Some(Outcome::Won) => Self::Winner,
            Whereabouts::Outing => Self::Out,
            Whereabouts::Sitter => Self::WithTheSitter,
            _ => Self::In(pet.mood),
        })
    }

    /// One short sentence, such as "Mochi is hungry".
    pub fn sentence(self, name: &str) -> String {
        match self {
            Self::Paused => render!("headline-paused", name),
            Self::Winner => render!("headline-winner", name),
            Self::Out => render!("headline-out", name),
            Self::WithTheSitter => render!("headline-sitter", name),
            Self::In(mood) => render!("headline-mood", name, mood),
        }
    }

    /// The stat whose need it states.
    fn need(self) -> Option<Stat> {
        match self {
            Self::In(Mood::Hungry) => Some(Stat::Fullness),
            Self::In(Mood::Sad) => Some(Stat::Happiness),
            Self::In(Mood::Tired) => Some(Stat::Energy),
            Self::In(Mood::Dirty) => Some(Stat::Cleanliness),
            Self::In(Mood::Bored) => Some(Stat::Interest),
            _ => None,
        }
    }
}

pub fn headline(status: &Status) -> String {
    match State::of(status).zip(status.pet.as_ref()) {
        Some((state, pet)) => state.sentence(&pet.name),
        None => render!("headline-no-pet"),
    }
}

/// A sleeping pet needs no nap.
pub fn unmet_warnings(status: &Status) -> impl Iterator<Item = &Warning> {
    let is_asleep = status.pet.as_ref().is_some_and(|pet| pet.mood == Mood::Asleep);
    status.warnings.iter().filter(move |it| !is_asleep || it.action != Some(Care::Sleep))
}

/// The warnings that would not merely repeat the headline.
pub fn further_warnings(status: &Status) -> impl Iterator<Item = &Warning> {
    let stated = State::of(status).and_then(State::need);
    unmet_warnings(status).filter(move |it| stated.is_none() || it.stat != stated)
}

/// A stat's name, to stand at the start of a line.
pub fn stat_label(stat: Stat) -> String {
    capitalise(&stat.to_message().to_string())
}

pub fn quoted(words: &str) -> String {
    render!("word-quoted", words)
}

pub(crate) fn signed(stat: Stat, by: f64) -> Message {
    message!("word-change", stat, by = format!("{by:+}"))
}

/// All that an item does.
pub fn effects(item: &Item) -> String {
    let changes = item.changes.iter().map(|(stat, by)| signed(*stat, *by));
    let offer = item.usual_price.map(|price| message!("shop-on-offer", price));
    let effects = Message::commas(changes.chain([item.note.to_message()]).chain(offer));
    Message::clauses([effects, item.description.to_message()]).to_string()
}

/// When a forecast comes true. Seconds count only in its last minutes.
pub fn how_soon(seconds: f64) -> String {
    let seconds = if seconds > 300.0 { (seconds / 60.0).round() * 60.0 } else { seconds };
    match Span::millis((seconds * 1000.0) as u64) {
        wait if wait.is_zero() => render!("word-now"),
        wait => render!("explain-in-a-while", time = wait.in_words()),
    }
}

/// How often a client that shows the countdown should look at it.
pub const COUNTDOWN_STEP: std::time::Duration = std::time::Duration::from_secs(15);

/// What is left of an outing, or of the break after one, such as "12m". Empty if there is neither.
pub fn countdown(status: &Status) -> String {
    let end = status
        .pet
        .as_ref()
        .and_then(|pet| pet.back_at)
        .or(status.focus.as_ref().and_then(|it| it.break_until));
    let left = end
        .filter(|_| !status.paused)
        .map(|at| at.saturating_sub(jiff::Timestamp::now().as_second()));
    match left.map(|seconds| seconds.max(1).unsigned_abs().div_ceil(60)) {
        None => String::new(),
        Some(minutes @ ..60) => format!("{minutes}m"),
        Some(minutes) => format!("{}h{:02}", minutes / 60, minutes % 60),
    }
}

/// The week's tally of focus, once there is one.
pub fn tally(status: &Status) -> Option<String> {
    let focus = status.focus.as_ref().filter(|it| it.sessions > 0)?;
    let minutes: u64 = focus.minutes.iter().copied().map(u64::from).sum();
    Some(render!(
        "focus-tally",
        count = focus.sessions,
        hours = minutes / 60,
        minutes = minutes % 60
    ))
}

/// The units of age that we have words for. A rule set may name any other.
const UNITS: [&str; 5] = ["year", "day", "hour", "minute", "second"];

pub fn age(count: f64, unit: &str) -> Message {
    match UNITS.contains(&unit) {
        true => message!("count-{unit}s", count),
        false => message!("count-units", count, unit = Message::line(unit)),
    }
}

pub fn unit_of_age(unit: &str) -> Message {
    if UNITS.contains(&unit) { message!("time-unit-{unit}") } else { Message::line(unit) }
}

/// One whole sentence after another.
pub fn in_a_row(sentences: impl IntoIterator<Item: ToMessage>) -> String {
    Message::sentences(sentences).to_string()
}

/// A postcard's place, season and light.
pub fn postmark(card: &Postcard) -> String {
    render!("postcard-mark", place = card.place.name, season = card.season, light = card.light)
}

/// To one decimal, or two if it is tiny.
pub fn rounded(value: f64) -> f64 {
    let scale = if value.abs() < 0.95 { 100.0 } else { 10.0 };
    (value * scale).round() / scale + 0.0
}

pub fn number(value: f64) -> String {
    rounded(value).to_string()
}

/// How many there are, numbered from 1.
pub const TRICKS: u8 = 5;

pub fn trick_name(trick: u8) -> String {
    let number = trick.clamp(1, TRICKS);
    render!("move-trick-{number}")
}

/// Why a stat moved.
pub fn cause(cause: &Cause) -> String {
    match cause.kind {
        CauseKind::Care => render!("explain-your-care", cause = cause.name),
        CauseKind::Time
        | CauseKind::Absence
        | CauseKind::Outing
        | CauseKind::Chance
        | CauseKind::Rule
        | CauseKind::Cheat => cause.name.clone(),
        kind => {
            render!("word-labelled", label = message!("explain-kind-{kind}"), text = cause.name)
        }
    }
}

/// Of a pet that has come on a calling card.
pub fn guest(status: &Status) -> Option<String> {
    let guest = status.housemates.iter().find(|it| it.visiting)?;
    Some(render!("card-staying", name = guest.name))
}

/// How long until a plant is ripe, or a dish is done.
pub fn time_left(batch: &pocketkin_protocol::Batch) -> Message {
    let left = batch.ready_at.saturating_sub(jiff::Timestamp::now().as_second());
    let left = left.max(1).unsigned_abs().min(batch.takes.max(1));
    match left.div_ceil(60) {
        count @ ..60 => message!("count-minutes", count),
        minutes @ ..2880 => message!("count-hours", count = (minutes + 30) / 60),
        minutes => message!("count-days", count = (minutes + 720) / 1440),
    }
}

/// Of a recipe that is not yet known.
pub fn riddle(recipe: &pocketkin_protocol::RecipeEntry) -> String {
    let riddle = render!("kitchen-riddle", count = recipe.parts, riddle = recipe.description);
    let clue = recipe.clue.as_ref().map(|clue| render!("kitchen-something-lacks", clue));
    in_a_row([riddle].into_iter().chain(clue))
}

/// Such as "7 hearts; confides at 10".
pub fn friendship(friend: &pocketkin_protocol::Friend) -> String {
    let hearts = message!("count-hearts", count = friend.hearts);
    match friend.next_confidence {
        Some(next) => render!("friend-hearts", hearts, next),
        None => hearts.to_string(),
    }
}

/// An age that may be too small to round to anything.
pub fn life_so_far(count: f64, unit: &str) -> Message {
    if rounded(count) == 0.0 { message!("word-just-hatched") } else { age(rounded(count), unit) }
}
