//! What is in the pet's own menu, on the desktop: only what is wanted every day.

use super::Entry;
use crate::errand::{Errand, Feedback};
use pocketkin_client::{
    offers::{Known, Offer, Picture, Place},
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
fn care(known: Known) -> Vec<Choice> {
    let mut offers = known.offers(Place::Care);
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

pub fn everyday(known: Known) -> PetMenu {
    let status = known.status;
    let mut menu = PetMenu { heading: headline(status), ..PetMenu::default() };
    if status.paused {
        let resume = Errand::call(calls::Resume::default(), Feedback::Refusal);
        menu.rows.push(Choice::new("pause", Entry::Item(render!("menu-resume"), resume)));
    } else if status.pet.as_ref().is_some_and(|pet| pet.whereabouts == Whereabouts::Home) {
        menu.buttons = care(known);
    }
    menu.add_rows("parcel", known.offers(Place::Visitor));
    menu.add_rows("pets", known.offers(Place::Ending));

    let roams = status.preferences.desktop_pet == DesktopPet::Roam;
    if roams && known.can_give(Care::Play) && status.outcome.is_none() {
        menu.rows.push(Choice::new("ball", Entry::Item(render!("menu-ball"), Errand::ThrowBall)));
    }

    if !status.paused {
        let mut outings = known.offers(Place::Outings);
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
pub fn taming(known: Known) -> PetMenu {
    let Some(wild) = &known.status.wild else { return PetMenu::default() };
    let mut menu =
        PetMenu { heading: render!("menu-wild", wild = wild.name), ..PetMenu::default() };
    menu.add_rows("bond", known.offers(Place::Outings).into_iter().filter(is_about_the_wild));
    menu
}
