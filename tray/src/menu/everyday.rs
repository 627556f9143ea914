//! What is in the pet's own menu, on the desktop: only what is wanted every day.

use super::Entry;
use crate::errand::{Errand, Feedback};
use pocketkin_client::{
    offers::{Facts, Offer, Picture, Section},
    wording::headline,
};
use pocketkin_language::render;
use pocketkin_protocol::{
    Care, DesktopPet, Whereabouts,
    calls::{self, Call},
};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct PetMenu {
    pub heading: String,
    /// Side by side, as pictures alone.
    pub buttons: Vec<Choice>,
    pub rows: Vec<Choice>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    /// The name of a sprite in `icons`.
    pub icon: String,
    pub entry: Entry,
}

impl Choice {
    fn new(icon: &str, entry: impl Into<Entry>) -> Self {
        Self { icon: icon.to_owned(), entry: entry.into() }
    }
}

impl PetMenu {
    pub fn all(&self) -> impl Iterator<Item = &Choice> {
        self.buttons.iter().chain(&self.rows)
    }

    fn add_rows(&mut self, icon: &str, offers: impl IntoIterator<Item = Offer>) {
        self.rows.extend(offers.into_iter().map(|offer| Choice::new(icon, offer)));
    }
}

/// Each keeps its place even while it cannot be given, so that the hand can learn them.
fn care(facts: Facts) -> Vec<Choice> {
    let mut offers = facts.offers(Section::Care);
    let mut buttons = vec![];
    for care in Care::ALL {
        let is_this = |offer: &mut Offer| offer.picture == Some(Picture::Care(*care));
        for offer in offers.extract_if(.., is_this) {
            let entry = match &offer.obstacle {
                None => offer.into(),
                Some(it) => {
                    Entry::Label(render!("offer-with-note", label = offer.label, note = it.why))
                }
            };
            buttons.push(Choice::new(care.as_str(), entry));
        }
    }
    buttons
}

pub fn everyday(facts: Facts) -> PetMenu {
    let status = facts.status;
    let mut menu = PetMenu { heading: headline(status), ..PetMenu::default() };
    if status.paused {
        let resume = Errand::call(calls::Resume::default(), Feedback::Refusal);
        menu.rows.push(Choice::new("pause", Entry::Item(render!("menu-resume"), resume)));
    } else if status.pet.as_ref().is_some_and(|pet| pet.whereabouts == Whereabouts::Home) {
        menu.buttons = care(facts);
    }
    menu.add_rows("parcel", facts.offers(Section::Visitor));
    menu.add_rows("pets", facts.offers(Section::Ending));

    let roams = status.preferences.desktop_pet == DesktopPet::Roam;
    if roams && facts.can_give(Care::Play) && status.outcome.is_none() {
        menu.rows.push(Choice::new("ball", Entry::Item(render!("menu-ball"), Errand::ThrowBall)));
    }

    if !status.paused {
        let mut outings = facts.offers(Section::Outings);
        outings.retain(|offer| !is_about_the_wild(offer));
        // Of the lengths of an outing, only the usual one.
        outings.dedup_by(|a, b| [a, b].iter().all(|it| it.request.method == calls::Outing::METHOD));
        for offer in outings.into_iter().take(2) {
            let is_an_egg = matches!(offer.picture, Some(Picture::Egg(_)));
            menu.rows.push(Choice::new(if is_an_egg { "pets" } else { "outings" }, offer));
        }
    }

    menu.rows.extend([
        Choice::new("home", Entry::window()),
        Choice::new("hide", Entry::Item(render!("menu-put-away"), Errand::PutAway)),
    ]);
    menu
}

fn is_about_the_wild(offer: &Offer) -> bool {
    matches!(offer.picture, Some(Picture::Creature(_)))
}

/// For the wild creature. It is empty if none is here.
pub fn taming(facts: Facts) -> PetMenu {
    let Some(wild) = &facts.status.wild else { return PetMenu::default() };
    let mut menu =
        PetMenu { heading: render!("menu-wild", wild = wild.name), ..PetMenu::default() };
    menu.add_rows("bond", facts.offers(Section::Outings).into_iter().filter(is_about_the_wild));
    menu
}
