//! What is in the pet's own menu, on the desktop: only what is wanted every day.

use super::Entry;
use crate::errand::{Errand, Feedback};
use pocketkin_acting::MenuOf;
use pocketkin_client::{
    offers::family,
    offers::{Facts, Offer, Picture, Section},
    wording::headline,
};
use pocketkin_language::render;
use pocketkin_programs::windows::Page;
use pocketkin_protocol::{
    Care, DesktopPet, Housemate, Piece, Whereabouts, Wild, build,
    calls::{self, Call},
};
use std::collections::BTreeMap;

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

fn everyday(facts: Facts) -> PetMenu {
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
    if let Some(question) = status.question.as_ref().filter(|_| !status.paused) {
        let label = render!("menu-question", title = question.title);
        menu.rows.push(Choice::new("question", Entry::Item(label, Errand::show(Page::Home))));
    }

    let roams = status.preferences.desktop_pet == DesktopPet::Roam;
    if roams && facts.can_give(Care::Play) && status.outcome.is_none() {
        menu.rows.push(Choice::new("ball", Entry::Item(render!("menu-ball"), Errand::ThrowBall)));
        menu.rows.push(Choice::new(
            "feather",
            Entry::Item(render!("menu-feather"), Errand::DangleFeather),
        ));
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

    if let Some(pet) =
        status.pet.as_ref().filter(|pet| !pet.indoors && !status.housemates.is_empty())
    {
        menu.rows.push(send_in(&pet.id));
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

fn taming(facts: Facts, wild: &Wild) -> PetMenu {
    let mut menu =
        PetMenu { heading: render!("menu-wild", wild = wild.name), ..PetMenu::default() };
    for offer in facts.offers(Section::Outings).into_iter().filter(is_about_the_wild) {
        let icon = if offer.request.method == calls::Shoo::METHOD { "outings" } else { "bond" };
        menu.rows.push(Choice::new(icon, offer));
    }
    menu
}

fn of_a_housemate(Housemate { id, name, visiting, .. }: &Housemate) -> PetMenu {
    let mut menu = PetMenu { heading: name.clone(), ..PetMenu::default() };
    if *visiting {
        menu.heading = render!("menu-playmate", name);
    } else {
        let switch = Errand::call(build!(calls::SwitchPet { name: id.clone() }), Feedback::Refusal);
        menu.add_rows("cuddle", [family::cuddle(id, name)]);
        menu.rows.push(Choice::new("pets", Entry::Item(render!("offer-switch", name), switch)));
        menu.rows.push(send_in(id));
    }
    menu.rows.push(Choice::new("home", Entry::window()));
    menu
}

fn send_in(id: &str) -> Choice {
    let call = build!(calls::LetPetOut { name: id.into(), out: false });
    Choice::new(
        "room",
        Entry::Item(render!("offer-send-in"), Errand::call(call, Feedback::Refusal)),
    )
}

fn of_a_piece(piece: &Piece) -> PetMenu {
    let call = build!(calls::PutPieceOut { item: piece.item.clone(), out: false });
    let take_in = Entry::Item(render!("offer-take-in"), Errand::call(call, Feedback::Refusal));
    PetMenu {
        heading: piece.name.clone(),
        buttons: vec![],
        rows: vec![Choice::new("room", take_in)],
    }
}

/// The menu of each thing that is on the desktop.
pub fn on_the_desktop(facts: Facts) -> BTreeMap<MenuOf, PetMenu> {
    let status = facts.status;
    let mut menus = BTreeMap::from([(MenuOf::Pet, everyday(facts))]);
    menus.extend(status.wild.iter().map(|wild| (MenuOf::Wild, taming(facts, wild))));
    for housemate in &status.housemates {
        menus.insert(MenuOf::Housemate(housemate.id.clone()), of_a_housemate(housemate));
    }
    for piece in &status.furniture {
        menus.insert(MenuOf::Furniture(piece.item.clone()), of_a_piece(piece));
    }
    menus
}
