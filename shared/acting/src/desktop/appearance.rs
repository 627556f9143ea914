//! All of a status that shows on the desktop. While this stays the same, nothing there need wake.

use crate::{Looks, Placard, Size, subject_at};
use pocketkin_art::Subject;
use pocketkin_protocol::{
    DesktopPet, Event, Liveliness, Mood, Outcome, Pet, Stat, Status, Warning, WarningKind,
    Whereabouts,
};
use pocketkin_roam::{Manner, Pace, Temper};

#[derive(Debug, Clone, PartialEq)]
pub struct Appearance {
    pub looks: Looks,
    pub manner: Manner,
    pub pace: Pace,
    /// The egg, if it has only just hatched. There may have been no tray then to show that.
    pub egg: Option<Subject>,
    pub away: Option<Away>,
    /// What it thinks of.
    pub need: Option<Warning>,
    /// Whether any job is working or waiting.
    pub is_at_work: bool,
    pub placard: Option<Placard>,
    /// The look of the wild creature that has followed it home.
    pub wild: Option<String>,
    /// The animations of its habits and tricks.
    pub habits: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Away {
    pub badge: &'static str,
    /// In seconds since 1970.
    pub back_at: Option<i64>,
}

/// There is none for a warning that is not about the pet.
pub(super) fn badge_of(warning: &Warning) -> Option<&'static str> {
    Some(match (warning.kind, warning.stat) {
        (WarningKind::Illness, _) | (WarningKind::Need, Some(Stat::Health)) => "sick",
        (WarningKind::Need, Some(Stat::Fullness)) => "bowl",
        (WarningKind::Need, Some(Stat::Happiness | Stat::Bond)) => "happy",
        (WarningKind::Need, Some(Stat::Energy)) => "asleep",
        (WarningKind::Need, Some(Stat::Cleanliness)) => "bubbles",
        (WarningKind::Need, Some(Stat::Interest)) => "ball",
        (WarningKind::Need, _) => "trouble",
        _ => return None,
    })
}

fn temper(status: &Status, pet: &Pet) -> Temper {
    match pet.mood {
        _ if status.paused => Temper::Frozen,
        Mood::Gone => Temper::Frozen,
        Mood::Asleep => Temper::Asleep,
        Mood::Happy => Temper::Bouncy,
        Mood::Hungry | Mood::Sad | Mood::Bored | Mood::Tired | Mood::Sick => Temper::Weary,
        _ => Temper::Easy,
    }
}

impl Appearance {
    /// As an event comes. There is none if the pet is put away, in boss mode, or if there is no pet.
    pub fn of(event: &Event, status: &Status, placard: Option<Placard>) -> Option<Self> {
        let preferences = &status.preferences;
        let pet = status.pet.as_ref()?;
        let is_put_away = preferences.desktop_pet == DesktopPet::Off || status.boss_until.is_some();
        if is_put_away || status.outcome == Some(Outcome::Left) {
            return None;
        }

        let away = match pet.whereabouts {
            Whereabouts::Outing if status.paused => Some(Away { badge: "outing", back_at: None }),
            Whereabouts::Outing => Some(Away { badge: "outing", back_at: pet.back_at }),
            Whereabouts::Sitter => Some(Away { badge: "sitter", back_at: None }),
            _ => None,
        };

        // Being away and being asleep are acted out, and it must get there with its eyes open.
        let temper = temper(status, pet);
        let mut subject = subject_at(event, status);
        if away.is_some() {
            subject.state = None;
        }
        if temper == Temper::Asleep {
            subject.mood = Mood::Tired;
        }

        let is_up = away.is_none() && !matches!(temper, Temper::Asleep | Temper::Frozen);
        let need = status.warnings.iter().find(|warning| is_up && badge_of(warning).is_some());
        let wild = if away.is_some() { None } else { status.wild.as_ref() };
        let is_newborn = pet.age == 0.0 && pet.experience == 0 && pet.level <= 1;
        let size = Size::Chosen(preferences.desktop_size.clamp(1, 6));
        Some(Self {
            looks: Looks { subject, size, revision: status.revision },
            manner: Manner { temper, stays: preferences.desktop_pet == DesktopPet::Stay },
            pace: match preferences.desktop_liveliness {
                Liveliness::Still => Pace::Still,
                Liveliness::Lively => Pace::Lively,
                _ => Pace::Calm,
            },
            egg: is_newborn.then(|| Subject::egg_of(&pet.species)),
            away,
            need: need.cloned(),
            is_at_work: is_up && status.activity.is_some(),
            placard,
            wild: wild.map(|wild| wild.look.clone()),
            habits: pet.habits.clone(),
        })
    }
}
