//! Runs a chore on a thread of its own, with its questions put to the owner in a dialog.

use crate::inbox::{Mail, Outbox};
use pocketkin_client::{Request, link};
use pocketkin_dialogue::{Failure, Outcome, Owner};
use pocketkin_home::Home;
use pocketkin_programs::{
    going::{self, WindowOf},
    launch,
};
use pocketkin_raising::raise_the_window_of;
use std::{cell::RefCell, sync::mpsc};

pub struct Question {
    /// What it is about.
    pub told: Vec<String>,
    pub text: String,
    /// Dropping this means no.
    pub agree: mpsc::Sender<()>,
}

/// What came of a chore.
#[derive(Default)]
pub struct Report {
    pub text: String,
    pub warnings: Vec<String>,
    pub has_failed: bool,
    /// A label, and the call that the owner is likely to want next.
    pub next: Option<(String, Request)>,
    /// The id of a skin that has been made from pictures, which the owner may want to sort.
    pub to_sort: Option<String>,
}

impl From<String> for Report {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

pub struct AtTheWindow {
    home: Home,
    outbox: Option<Outbox>,
    told: RefCell<Vec<String>>,
    warnings: RefCell<Vec<String>>,
}

impl AtTheWindow {
    /// For a chore that only looks, and so asks nothing.
    pub fn looking(home: &Home) -> Self {
        Self {
            home: home.clone(),
            outbox: None,
            told: RefCell::default(),
            warnings: RefCell::default(),
        }
    }
}

impl Owner for AtTheWindow {
    fn home(&self) -> &Home {
        &self.home
    }

    fn warn(&self, text: &str) {
        self.warnings.borrow_mut().push(text.into());
    }

    fn tell(&self, text: &str) {
        self.told.borrow_mut().push(text.into());
    }

    fn show_progress(&self, words: &str) {
        if let Some(outbox) = &self.outbox {
            outbox.send(Mail::Progress(words.into()));
        }
    }

    fn has_a_terminal(&self) -> bool {
        false
    }

    fn can_answer(&self) -> bool {
        self.outbox.is_some()
    }

    fn agrees(&self, question: &str) -> Outcome<bool> {
        let Some(outbox) = &self.outbox else { return Ok(false) };
        let (agree, answer) = mpsc::channel();
        let question = Question { told: self.told.take(), text: question.into(), agree };
        outbox.send(Mail::Asked(question));
        Ok(answer.recv().is_ok())
    }
}

pub fn run(
    home: &Home,
    outbox: &Outbox,
    chore: impl FnOnce(&dyn Owner) -> Outcome<Report> + Send + 'static,
) {
    let outbox = outbox.clone();
    let owner = AtTheWindow { outbox: Some(outbox.clone()), ..AtTheWindow::looking(home) };
    link::spawn("chore", move || {
        let report = match chore(&owner) {
            Ok(report) => Report { warnings: owner.warnings.take(), ..report },
            Err(Failure::Declined) => Report::default(),
            Err(why) => {
                Report { has_failed: true, warnings: owner.warnings.take(), ..why.reason().into() }
            }
        };
        outbox.send(Mail::Done(report));
    });
}

pub fn restart(owner: &dyn Owner) -> Outcome<Report> {
    launch::restart(owner.home())?;
    Ok(Report::default())
}

pub fn start_the_daemon(owner: &dyn Owner) -> Outcome<Report> {
    owner.daemon()?;
    Ok(Report::default())
}

pub fn bring_the_skins_up_to_date(owner: &dyn Owner) -> Outcome<Report> {
    pocketkin_exchange::skins::bring_up_to_date(owner)?;
    Ok(Report::default())
}

pub fn offer_to_update_the_hooks(owner: &dyn Owner) -> Outcome<Report> {
    Ok(pocketkin_agents::offer_an_update(owner)?.unwrap_or_default().into())
}

pub fn go_to_the_job(owner: &dyn Owner, id: String) -> Outcome<Report> {
    let raise = |window: &WindowOf| raise_the_window_of(window.process, &window.hint);
    let arrival = going::go(owner.home(), Some(id), raise)?;
    if arrival.raised {
        return Ok(Report::default());
    }
    Ok(arrival.in_words().into())
}
