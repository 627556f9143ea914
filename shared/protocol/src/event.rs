//! Things that happen.

use crate::{Care, Cue, MoveResult, Stat, Status, lenient, words::words};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

words! {
    /// What kind of thing happened.
    EventKind {
        /// Only the status is new.
        Changed = "changed",
        /// The owner did something.
        Action = "action",
        /// The pet would not do as it was asked.
        Refused = "refused",
        /// The pet said something.
        Speech = "speech",
        /// A pet hatched.
        Hatched = "hatched",
        /// A warning began.
        Warning = "warning",
        /// The pet fell asleep.
        Slept = "slept",
        /// The pet woke.
        Woke = "woke",
        /// The owner is back after a long absence.
        Absence = "absence",
        /// Care that takes time has ended.
        Finished = "finished",
        /// Something happened by chance.
        Chance = "chance",
        /// A stat lost an amount at random.
        Loss = "loss",
        /// The stats were turned into experience.
        Reckoning = "reckoning",
        /// The pet reached a level.
        Level = "level",
        /// The pet reached a stage.
        Grew = "grew",
        /// The pet has a new habit, trick or keepsake.
        Novelty = "novelty",
        /// It is the pet's birthday.
        Birthday = "birthday",
        /// The owner has found out something that the pet loves, or cannot abide.
        Taste = "taste",
        /// Two pets have become friends, or rivals.
        Friendship = "friendship",
        /// Two friends would like to look for an egg, or have found one.
        Family = "family",
        /// A pet has come on a calling card, or has gone home.
        Playmate = "playmate",
        /// A place, or a set of furniture, has opened.
        Opened = "opened",
        /// A visitor has left a note.
        Visitor = "visitor",
        /// A festival has begun.
        Festival = "festival",
        /// A recipe, a crop or an oddity has been found for the first time.
        Discovery = "discovery",
        /// The owner has answered the question that an outing brought.
        Answered = "answered",
        /// The pet fell ill.
        Ill = "ill",
        /// The pet got better.
        Cured = "cured",
        /// The pet went to stay with a sitter.
        Sitter = "sitter",
        /// The pet came home.
        Home = "home",
        /// The pet is back from an outing.
        Returned = "returned",
        /// The pet evolved.
        Evolved = "evolved",
        /// The pet reacted to the owner's work.
        Reaction = "reaction",
        /// The pet earned something for the owner's work.
        Reward = "reward",
        /// The pet fed itself.
        AutoFed = "auto-fed",
        /// A move in a game that goes on.
        Move = "move",
        /// The game was won.
        Won = "won",
        /// The pet died.
        Died = "died",
        /// The pet went back to how it began.
        Reborn = "reborn",
        /// The pet left for good.
        Left = "left",
        /// A pop-up is due.
        Notice = "notice",
        /// The pop-up with this notice's id is no longer true.
        NoticeClosed = "notice-closed",
        /// The owner stopped the daemon, and its clients should go too.
        Stopped = "stopped",
    }
}

/// Something that happened.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Event {
    /// What kind of thing.
    #[serde(deserialize_with = "lenient::value")]
    pub kind: EventKind,
    /// A sentence for a person.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// A few words to head the text, where that is too long for a title. The text may begin with them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The rest of the text, if it begins with the title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub body: Option<String>,
    /// What the pet said.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speech: Option<String>,
    /// The animation to show.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "lenient::value")]
    pub cue: Option<Cue>,
    /// Whether the cue's sound may be played too.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub audible: bool,
    /// The stats that it moved.
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "lenient::items")]
    pub changes: Vec<Change>,
    /// The coins that it brought, or with a minus cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coins: Option<i64>,
    /// What came of a move in a game.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "lenient::value")]
    pub result: Option<MoveResult>,
    /// Once a round is decided, the pet's own move: its hand, its side or its hiding place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revealed: Option<String>,
    /// The id of the species that has been tamed, or evolved into.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub species: Option<String>,
    /// The id of the picture of what it is about: a keepsake, a visitor, a place or a festival.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// What it brought to keep.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gifts: Vec<crate::Memento>,
    /// How the creature looked until it grew, evolved or was tamed. Every event of one moment comes
    /// with the status after them all, so those that come before such a change have this too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub former: Option<crate::Figure>,
    /// How the pet that it happened to looks, if that is not the active one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub housemate: Option<crate::Figure>,
    /// The items that an outing, a harvest or the stove has brought, by id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub finds: BTreeMap<String, u32>,
    /// The score, in a game of skill.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    /// Who has come, for a birthday.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub party: Option<crate::Party>,
    /// The id of the place that has opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    /// The animation of the habit or trick that has been learnt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub habit: Option<String>,
    /// The sentences of an outing's story. They are part of the text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub story: Vec<String>,
    /// For `say`, whether the words popped up. If not, they are still the pet's `speech`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<bool>,
    /// The id of the pet that it happened to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pet: Option<String>,
    /// The plugin behind it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plugin: Option<String>,
    /// The guest behind it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guest: Option<String>,
    /// The tricks to repeat, each 1 to 5.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(inner(range(min = 1, max = 5))))]
    pub tricks: Vec<u8>,
    /// The pop-up, for `notice` and `notice-closed`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notice: Option<Notice>,
}

/// A pop-up. It shows the event's title, text and speech.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Notice {
    /// Tells it from other pop-ups.
    pub id: u64,
    /// The care that its button should give.
    #[serde(deserialize_with = "lenient::value")]
    pub action: Option<Care>,
    /// The kind of event that it tells of, if it tells of one and not of a warning.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "lenient::value")]
    pub about: Option<EventKind>,
    /// The id of the most urgent job that it tells of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub job: Option<String>,
}

/// A stat's movement, and the reason.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Change {
    /// Which stat.
    pub stat: Stat,
    /// By how much.
    pub by: f64,
    /// Why.
    pub cause: Cause,
    /// The stat's new value. A sum over a span of time, as in `why`, has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<f64>,
}

/// Why a stat moved.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Cause {
    /// The family of causes.
    #[serde(deserialize_with = "lenient::value")]
    pub kind: CauseKind,
    /// Which one, in a word or two.
    pub name: String,
}

words! {
    /// A family of causes.
    CauseKind {
        Other = "other",
        Time = "time",
        Care = "care",
        Item = "item",
        Game = "game",
        Chance = "chance",
        Absence = "absence",
        Cheat = "cheat",
        Rule = "rule",
        Outing = "outing",
        Plugin = "plugin",
    }
}

/// What a subscriber receives: the params of a notification named `event`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Update {
    /// What happened.
    #[serde(flatten)]
    pub event: Event,
    /// The status afterwards.
    pub status: Status,
}

/// The answer to a call that changes something. It is sent once the change is on disk.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reply {
    /// What was done.
    #[serde(flatten)]
    pub event: Event,
    /// What else came of it.
    #[serde(default)]
    pub also: Vec<Event>,
    /// The status afterwards.
    pub status: Status,
}
