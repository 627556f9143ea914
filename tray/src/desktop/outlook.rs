//! All of a status that shows on the desktop. While this stays the same, the pet's thread sleeps on.

use super::screen::Discretion;
use crate::{
    errand::{Errand, Feedback},
    menu::{self, PetMenu},
};
use pocketkin_art::Subject;
use pocketkin_client::{offers::Known, windows::Page, work};
use pocketkin_language::render;
use pocketkin_protocol::{
    Care, DesktopPet, Mood, Outcome, Pet, Reaction, Stat, Status, Warning, WarningKind, Whereabouts,
};
use pocketkin_roam::{Manner, Temper};

#[derive(Debug, Clone, PartialEq)]
pub struct Outlook {
    pub subject: Subject,
    /// Changes when a pack may have.
    pub revision: u64,
    pub manner: Manner,
    pub size: u8,
    /// It has only just hatched, perhaps before the tray was there to see it.
    pub is_newborn: bool,
    pub away: Option<Away>,
    /// Its coins and items together, to tell whether an outing has brought any.
    pub belongings: u64,
    /// Where the story of its last outing can be read.
    pub story: Page,
    pub need: Option<Need>,
    /// Whether any job is working or waiting.
    pub is_at_work: bool,
    pub placard: Option<Placard>,
    /// The look of the wild creature that has followed it home.
    pub wild: Option<String>,
    pub can_be_cuddled: bool,
    /// The animations of its habits and tricks.
    pub habits: Vec<String>,
    pub discretion: Discretion,
    pub menu: PetMenu,
    /// The wild creature's menu.
    pub taming: PetMenu,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Away {
    pub badge: &'static str,
    /// In seconds since 1970.
    pub back_at: Option<i64>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Need {
    pub badge: &'static str,
    pub care: Option<Care>,
    pub text: String,
}

/// The sign that it holds up for a job.
#[derive(Debug, Clone, PartialEq)]
pub struct Placard {
    pub badge: &'static str,
    pub words: String,
    pub is_waiting: bool,
    /// What a click on it does.
    pub errand: Errand,
}

impl Placard {
    fn of(status: &Status) -> Option<Self> {
        let job = work::on_the_sign(status)?;
        let (first, count) =
            (work::phrase(job), status.work.iter().filter(|it| it.state == job.state).count() - 1);
        let errand = if job.local {
            Errand::GoToJob(job.id.clone())
        } else {
            Errand::call(work::dismiss(&job.id), Feedback::None)
        };
        Some(Self {
            badge: work::badge(job),
            words: if count == 0 { first } else { render!("work-and-more", first, count) },
            is_waiting: job.state == Reaction::Waiting,
            errand,
        })
    }
}

impl Need {
    fn of(Warning { kind, stat, action, text, .. }: &Warning) -> Option<Self> {
        let badge = match (kind, stat) {
            (WarningKind::Illness, _) | (WarningKind::Need, Some(Stat::Health)) => "sick",
            (WarningKind::Need, Some(Stat::Fullness)) => "bowl",
            (WarningKind::Need, Some(Stat::Happiness | Stat::Bond)) => "happy",
            (WarningKind::Need, Some(Stat::Energy)) => "asleep",
            (WarningKind::Need, Some(Stat::Cleanliness)) => "bubbles",
            (WarningKind::Need, Some(Stat::Interest)) => "ball",
            (WarningKind::Need, _) => "trouble",
            _ => return None,
        };
        Some(Self { badge, care: *action, text: text.clone() })
    }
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

impl Outlook {
    /// There is none if the pet is put away, in boss mode, or if there is no pet.
    pub fn of(known: Known) -> Option<Self> {
        let (status, preferences) = (known.status, &known.status.preferences);
        let pet = status.pet.as_ref().filter(|_| status.outcome != Some(Outcome::Left))?;
        if preferences.desktop_pet == DesktopPet::Off || status.boss_until.is_some() {
            return None;
        }
        let away = match pet.whereabouts {
            Whereabouts::Outing => {
                Some(Away { badge: "outing", back_at: pet.back_at.filter(|_| !status.paused) })
            }
            Whereabouts::Sitter => Some(Away { badge: "sitter", back_at: None }),
            _ => None,
        };
        let (temper, mut subject) = (temper(status, pet), Subject::of(status));
        // Being away and being asleep are acted out, and it must get there with its eyes open.
        subject.state = subject.state.filter(|_| away.is_none());
        if temper == Temper::Asleep {
            subject.mood = Mood::Tired;
        }
        let is_up = away.is_none() && !matches!(temper, Temper::Asleep | Temper::Frozen);
        Some(Self {
            subject,
            revision: status.revision,
            manner: Manner { temper, stays: preferences.desktop_pet == DesktopPet::Stay },
            // An older daemon does not say.
            size: if preferences.desktop_size == 0 { 3 } else { preferences.desktop_size.min(6) },
            is_newborn: pet.age == 0.0 && pet.experience == 0 && pet.level <= 1,
            away,
            belongings: status
                .bag
                .values()
                .fold(status.coins, |sum, it| sum.saturating_add((*it).into())),
            story: if status.tale.is_some() { Page::Outings } else { Page::Diary },
            need: status.warnings.iter().filter(|_| is_up).find_map(Need::of),
            wild: status.wild.as_ref().filter(|_| away.is_none()).map(|wild| wild.look.clone()),
            is_at_work: status.activity.is_some() && is_up,
            placard: Placard::of(status),
            can_be_cuddled: known.can_give(Care::Cuddle),
            habits: pet.habits.clone(),
            discretion: Discretion {
                click_through: preferences.desktop_click_through,
                hide_from_capture: preferences.desktop_hide_from_capture,
            },
            menu: menu::everyday(known),
            taming: menu::taming(known),
        })
    }
}
