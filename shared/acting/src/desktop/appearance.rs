//! All of a status that shows on the desktop. While this stays the same, nothing there need wake.

use crate::{Looks, Placard, Size, subject_at};
use pocketkin_art::Subject;
use pocketkin_protocol::{
    Character, DesktopPet, Event, Liveliness, Mood, Outcome, Pet, Piece, Stat, Status, Warning,
    WarningKind, Whereabouts, build,
};
use pocketkin_roam::{Manner, Pace, Temper};

#[derive(Debug, Clone, PartialEq)]
pub struct Appearance {
    /// The id of the pet that leads: the active one, or while that is indoors another.
    pub key: String,
    pub is_a_stand_in: bool,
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
    pub character: Character,
    pub housemates: Vec<Housemate>,
    pub furniture: Vec<Piece>,
    /// The picture of the visitor who has called.
    pub visitor: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Housemate {
    pub key: String,
    pub subject: Subject,
    pub character: Character,
    /// It has come on a calling card.
    pub is_visiting: bool,
}

impl Housemate {
    fn of(housemate: &pocketkin_protocol::Housemate) -> Self {
        Self {
            key: housemate.id.clone(),
            subject: Subject::dressed(housemate.figure.clone(), Mood::Content),
            character: housemate.character.clone(),
            is_visiting: housemate.visiting,
        }
    }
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
    /// While the active pet is indoors, another holds the sign of a job and gives the answers.
    fn with_a_stand_in(mut self) -> Option<Self> {
        if self.housemates.is_empty() {
            return None;
        }
        let Housemate { key, subject, character, .. } = self.housemates.remove(0);
        let temper = match self.manner.temper {
            temper @ (Temper::Asleep | Temper::Frozen) => temper,
            _ => Temper::Easy,
        };
        Some(Self {
            key,
            is_a_stand_in: true,
            looks: Looks { subject, ..self.looks },
            manner: Manner { temper, ..self.manner },
            character,
            egg: None,
            away: None,
            need: None,
            ..self
        })
    }

    /// As an event comes. There is none in boss mode, or if the pets are put away or all indoors.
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
        let wild = status.wild.as_ref().filter(|wild| away.is_none() && !wild.at_the_gate);
        let temperament = pet.temperament.unwrap_or_default();
        let is_newborn = pet.age == 0.0 && pet.experience == 0 && pet.level <= 1;
        let size = Size::Chosen(preferences.desktop_size.clamp(1, 6));
        let appearance = Self {
            key: pet.id.clone(),
            is_a_stand_in: false,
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
            character: build!(Character { temperament, habits: pet.habits.clone() }),
            housemates: status.housemates.iter().map(Housemate::of).collect(),
            furniture: status.furniture.clone(),
            visitor: status.visitor.as_ref().map(|visitor| visitor.picture.clone()),
        };
        if pet.indoors { appearance.with_a_stand_in() } else { Some(appearance) }
    }
}
