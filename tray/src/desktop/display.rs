//! What the pet's thread is given of a status. While this stays the same, that thread sleeps on.

use super::screen::Discretion;
use crate::{
    errand::{Errand, Feedback},
    menu::{self, PetMenu},
};
use pocketkin_acting::{Appearance, MenuOf, Placard};
use pocketkin_client::{offers::Facts, work};
use pocketkin_language::render;
use pocketkin_programs::windows::Page;
use pocketkin_protocol::{Care, Event, Job, Reaction, Status};
use std::collections::BTreeMap;

#[derive(Debug, Clone, PartialEq)]
pub struct PetDisplay {
    pub appearance: Appearance,
    pub discretion: Discretion,
    pub can_be_cuddled: bool,
    /// What a click on the sign of a job does.
    pub on_the_sign: Option<Errand>,
    /// Where the story of its last outing can be read.
    pub story: Page,
    pub menus: BTreeMap<MenuOf, PetMenu>,
}

fn placard(job: &Job, status: &Status) -> Placard {
    let first = work::phrase(job);
    let count = status.work.iter().filter(|other| other.state == job.state).count() - 1;
    Placard {
        badge: work::badge(job),
        words: if count == 0 { first } else { render!("work-and-more", first, count) },
        is_waiting: job.state == Reaction::Waiting,
    }
}

fn errand_for(job: &Job) -> Errand {
    if job.local {
        return Errand::GoToJob(job.id.clone());
    }
    Errand::call(work::dismiss(&job.id), Feedback::None)
}

impl PetDisplay {
    /// There is none while there is no pet to be seen on the desktop.
    pub fn of(event: &Event, facts: Facts) -> Option<Self> {
        let status = facts.status;
        let job = work::on_the_sign(status);
        Some(Self {
            appearance: Appearance::of(event, status, job.map(|job| placard(job, status)))?,
            discretion: Discretion {
                click_through: status.preferences.desktop_click_through,
                hide_from_capture: status.preferences.desktop_hide_from_capture,
            },
            can_be_cuddled: facts.can_give(Care::Cuddle),
            on_the_sign: job.map(errand_for),
            story: if status.tale.is_some() { Page::Outings } else { Page::Diary },
            menus: menu::on_the_desktop(facts),
        })
    }
}
