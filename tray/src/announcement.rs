//! What a pop-up about the game shows: whose picture, and which buttons.

use crate::{
    errand::{Errand, Feedback},
    popup::Button,
    wording::{self, Words},
};
use pocketkin_art::Subject;
use pocketkin_client::offers::{Facts, Section};
use pocketkin_language::render;
use pocketkin_programs::windows::Page;
use pocketkin_protocol::{
    Event, Mood, Reaction, Reply,
    calls::{self, Call},
};

pub struct Announcement {
    pub subject: Subject,
    pub words: Words,
    pub buttons: Vec<Button>,
}

/// The wild creature is in the picture, if one is here, and can be tamed if its lure is to hand.
fn of_the_wild(facts: Facts, words: Words) -> Announcement {
    let wild = facts.status.wild.as_ref().map(|wild| Subject::new(&wild.look, Mood::Content));
    let mut offers = facts.offers(Section::Outings).into_iter();
    let tame = offers.find(|it| it.request.method == calls::Tame::METHOD && it.obstacle.is_none());
    let tame = tame.map(|it| Button {
        key: "tame",
        label: render!("tray-tame"),
        errand: Errand::call(it.request, Feedback::Always),
    });
    let story = facts
        .status
        .tale
        .as_ref()
        .map(|_| Button::open(render!("window-see-the-story"), Errand::show(Page::Outings)));
    let subject = wild.unwrap_or_else(|| Subject::of(facts.status));
    Announcement { subject, words, buttons: tame.into_iter().chain(story).collect() }
}

fn of_a_job(id: &str, facts: Facts, words: Words) -> Announcement {
    let job = facts.status.work.iter().find(|job| job.id == id);
    let mut subject = Subject::of(facts.status);
    if job.is_some_and(|job| job.state == Reaction::Waiting) {
        subject.state = Some(Reaction::Waiting.as_str());
    }

    let mut buttons = vec![];
    if job.is_some_and(|job| job.local) {
        buttons.push(Button::open(render!("work-go"), Errand::GoToJob(id.into())));
    }
    Announcement { subject, words, buttons }
}

pub fn of_a_notice(event: &Event, facts: Facts) -> Announcement {
    let words = wording::notice(event, facts.status);
    if wording::is_a_story(event) {
        return of_the_wild(facts, words);
    }
    if let Some(id) = event.notice.as_ref().and_then(|notice| notice.job.as_ref()) {
        return of_a_job(id, facts, words);
    }
    let care = event.notice.as_ref().and_then(|notice| notice.action);
    let visitor = facts
        .status
        .visitor
        .as_ref()
        .map(|_| Button::open(render!("tray-see-who-called"), Errand::show(Page::Home)));
    Announcement {
        subject: Subject::of(facts.status),
        words,
        buttons: care.map(Button::care).into_iter().chain(visitor).collect(),
    }
}

pub fn of_an_answer(method: &str, reply: &Reply, facts: Facts) -> Announcement {
    let words = wording::answer(reply);
    let status = facts.status;
    match (method, &status.wild) {
        (calls::Tame::METHOD, None) => {
            let button = Button::open(render!("tray-see-the-egg"), Errand::show(Page::Pets));
            Announcement { subject: Subject::egg(), words, buttons: vec![button] }
        }
        (calls::Tame::METHOD | calls::Buy::METHOD, Some(_)) | (calls::EndOuting::METHOD, _) => {
            of_the_wild(facts, words)
        }
        _ => {
            let wish = status.pet.as_ref().and_then(|pet| pet.wish.as_ref()?.action);
            Announcement {
                subject: Subject::of(status),
                words,
                buttons: Vec::from_iter(wish.map(Button::care)),
            }
        }
    }
}
