//! What every page has to hand: the game as it stands, the pictures, and the ways to act.

use crate::{
    chores::{self, Report},
    compact::Compact,
    dialog::Dialog,
    gallery::Gallery,
    inbox::Outbox,
    line::Line,
    living_room::Survey,
    onlookers::Onlookers,
    troupe::Troupe,
    widgets::{self, Button},
};
use eframe::egui::Ui;
use pocketkin_client::{
    link::Link,
    offers::{Facts, Offer, Section},
};
use pocketkin_dialogue::{Outcome, Owner};
use pocketkin_home::{Home, Settings};
use pocketkin_programs::windows::Page;
use pocketkin_protocol::{Item, Status, Suggestion, SuggestionKind, Whereabouts, calls};
use std::{collections::VecDeque, rc::Rc};

pub struct Shared {
    pub home: Home,
    pub status: Rc<Status>,
    pub settings: Rc<Settings>,
    pub link: Link<()>,
    pub outbox: Outbox,
    pub gallery: Gallery,
    /// The active pet.
    pub troupe: Troupe,
    /// What is being said, and until when.
    pub speech: Option<(String, f64)>,
    /// The id of the pet that says it, if that is not the active one.
    pub speaker: Option<String>,
    /// Of the area of the home that was last shown.
    pub survey: Option<Rc<Survey>>,
    pub line: Line,
    pub dialogs: VecDeque<Dialog>,
    pub page: Page,
    pub shows_discipline: bool,
    pub shows_every_stat: bool,
    /// While the question that waits takes the whole window.
    pub question: Option<Onlookers>,
    /// One that is being followed, for its page to open on.
    pub suggested: Option<Suggestion>,
    /// The story of an outing that the owner has seen.
    pub tale_seen: Option<String>,
    pub compact: Option<Compact>,
    /// How many chores are under way.
    pub chores: usize,
    /// How far one has got, if it says.
    pub progress: String,
    /// The id of a skin for the page of skins to open on.
    pub skin_to_sort: Option<String>,
}

impl Shared {
    pub fn go(&mut self, page: Page) {
        if std::mem::replace(&mut self.page, page) != page {
            self.link.refresh();
            self.line = Line::default();
            self.troupe.play([]);
            self.troupe.part_company();
            self.troupe.put(pocketkin_acting::PET, 0.0, None);
        }
    }

    pub fn ask_the_question(&mut self) {
        self.line = Line::default();
        self.question = Some(Onlookers::default());
    }

    pub fn follow(&mut self, suggestion: &Suggestion) {
        self.go(match suggestion.kind {
            SuggestionKind::Question => return self.ask_the_question(),
            SuggestionKind::Garden => Page::Garden,
            SuggestionKind::Kitchen => Page::Kitchen,
            SuggestionKind::Give => Page::Scrapbook,
            SuggestionKind::Fishing | SuggestionKind::Dash => Page::Games,
            _ => Page::Outings,
        });
        self.suggested = Some(suggestion.clone());
    }

    pub fn name(&self) -> &str {
        self.status.pet.as_ref().map_or("", |pet| &pet.name)
    }

    /// Whether there is a pet to be seen, in a game that goes on.
    pub fn is_at_home(&self) -> bool {
        let is_here =
            self.status.pet.as_ref().is_some_and(|pet| pet.whereabouts == Whereabouts::Home);
        is_here && self.status.outcome.is_none()
    }

    /// What is for sale or in the bag, once that is known.
    pub fn items(&mut self) -> Option<Rc<Vec<Item>>> {
        if self.status.shop {
            self.link.fetch(calls::GetShop::default())
        } else {
            Some(Rc::default())
        }
    }

    /// The offers of a section that needs no more than the status.
    pub fn offers(&self, section: Section) -> Vec<Offer> {
        Facts::of(&self.status).offers(section)
    }

    /// Draws an offer as a button, or as a switch if it is one.
    pub fn offer(&mut self, ui: &mut Ui, offer: &Offer, is_primary: bool) {
        let button =
            Button::new(&offer.label).hindered(offer.obstacle.as_ref().map(|it| it.why.as_str()));
        let is_taken = match offer.is_on {
            Some(is_on) => {
                let label = |ui: &mut Ui| {
                    ui.add_space(5.0);
                    widgets::text(ui, &offer.label);
                };
                widgets::row(ui, label, |ui| widgets::switch(ui, is_on, &offer.label))
            }
            None if is_primary => button.primary().clicked(ui),
            None => button.clicked(ui),
        };
        if is_taken {
            self.take(offer);
        }
    }

    /// Sends it, once the owner has agreed to any warning.
    pub fn take(&mut self, Offer { label, warning, request, .. }: &Offer) {
        match warning {
            Some(warning) => self.dialogs.push_back(Dialog::confirm(
                label.clone(),
                warning.clone(),
                label.clone(),
                request.clone(),
            )),
            None => self.link.send(request.clone()),
        }
    }

    pub fn chore(&mut self, chore: impl FnOnce(&dyn Owner) -> Outcome<Report> + Send + 'static) {
        self.chores += 1;
        chores::run(&self.home, &self.outbox, chore);
    }

    /// What the pet is saying now, if anything.
    pub fn saying(&self, ui: &Ui) -> Option<String> {
        let (words, until) = self.speech.as_ref()?;
        let left = until - ui.input(|input| input.time);
        (left > 0.0).then(|| {
            ui.ctx().request_repaint_after_secs(left as f32);
            words.clone()
        })
    }
}
