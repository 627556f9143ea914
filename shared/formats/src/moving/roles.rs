//! What an animation can be for, and the words in a file's name that say so.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Idle,
    Walk,
    Run,
    Sit,
    Sleep,
    Eat,
    Happy,
    Sad,
    Work,
    Jump,
    Fall,
    Land,
    Held,
    /// Something that it does now and then.
    Other,
    Unused,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    Left,
    Right,
    /// It is never mirrored.
    Front,
}

impl Facing {
    pub const ALL: [Self; 3] = [Self::Left, Self::Front, Self::Right];

    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Front => "front",
            Self::Right => "right",
        }
    }
}

/// Each role, its words of which the first is its name, and the poses of ours that it plays.
const ROLES: [(Role, &str, &str); 15] = [
    (
        Role::Idle,
        "idle stand standing stay breathe rest resting default quieto reposo 待机 站",
        "content",
    ),
    (Role::Walk, "walk walking move moving caminar andar 走", "walk"),
    (Role::Run, "run running dash sprint correr 跑", "run"),
    (Role::Sit, "sit sitting sentado 坐", "sit"),
    (Role::Sleep, "sleep sleeping asleep nap lie lying lay dormir 睡", "sleep asleep"),
    (Role::Eat, "eat eating feed comer 吃", "eat"),
    (Role::Happy, "happy joy love wave cheer greet feliz 开心", "joy cuddle greet play done"),
    (Role::Sad, "sad cry crying hurt sick triste 哭 难过", "sad sick hurt failed refuse"),
    (Role::Work, "work working type typing trabajar 工作", "working"),
    (Role::Jump, "jump jumping hop saltar 跳", "jump"),
    (Role::Fall, "fall falling caer 落", "fall"),
    (Role::Land, "land landing", "land"),
    (Role::Held, "held drag dragged dragging pickup grabbed 拖", "dangle struggle"),
    (Role::Other, "other dance dancing attack swipe play lick groom stretch yawn bailar 舞", ""),
    (Role::Unused, "unused climb wallclimb wallgrab death dead die", ""),
];

impl Role {
    pub fn all() -> impl Iterator<Item = Self> {
        ROLES.into_iter().map(|(role, ..)| role)
    }

    pub fn name(self) -> &'static str {
        ROLES[self as usize].1.split(' ').next().unwrap_or_default()
    }

    pub(super) fn poses(self) -> impl Iterator<Item = &'static str> {
        ROLES[self as usize].2.split_whitespace()
    }

    /// Chinese has no spaces between its words.
    pub fn of_a_word(word: &str) -> Option<Self> {
        let is_it = |known: &str| word == known || (!known.is_ascii() && word.contains(known));
        ROLES.into_iter().find(|(_, words, _)| words.split(' ').any(is_it)).map(|(role, ..)| role)
    }
}
