//! What the owner can do now. A menu or a screen only draws these, so they all agree.

mod care;
pub mod family;
mod games;
mod home;
pub mod making;
pub mod options;
pub mod outings;
pub mod saves;
mod shop;

use crate::Request;
use pocketkin_protocol::{
    Care, Choices, Figure, Item, ItemKind, Minigame, Pet, PlaceEntry, Room, Status,
};

/// Where an offer belongs. Each client has somewhere to draw each of these.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Section {
    Care,
    Discipline,
    Games,
    Shop,
    Bag,
    Outings,
    /// Outings to a place of the owner's choosing.
    Map,
    Room,
    Wardrobe,
    Selling,
    Visitor,
    ActivePet,
    RestingPets,
    /// Who is out on the desktop.
    Desktop,
    /// The answers to two friends who would like an egg.
    EggIdea,
    /// What to do once a game has ended.
    Ending,
    Saves,
    NewPet,
    Options,
    Plugins,
}

impl Section {
    pub fn all() -> Vec<Self> {
        let mut all: Vec<_> = SOURCES.iter().map(|(section, _)| *section).collect();
        all.dedup();
        all
    }
}

/// What offers are made from. A client may leave empty what its section does not need.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub status: &'a Status,
    /// The answer to `shop`.
    pub items: &'a [Item],
    /// The answer to `choices`.
    pub choices: Option<&'a Choices>,
    /// The answer to `places`.
    pub places: &'a [PlaceEntry],
    /// The answer to `room`.
    pub room: Option<&'a Room>,
}

type Source = fn(Facts) -> Vec<Offer>;

/// Within a section, offers come in this order.
const SOURCES: &[(Section, Source)] = &[
    (Section::Care, care::give),
    (Section::Discipline, care::discipline),
    (Section::Games, games::moves),
    (Section::Shop, shop::buy),
    (Section::Bag, shop::use_an_item),
    (Section::Outings, outings::come_home),
    (Section::Outings, outings::tame),
    (Section::Outings, outings::shoo),
    (Section::Outings, outings::hatch),
    (Section::Outings, outings::go_out),
    (Section::Map, outings::go_somewhere),
    (Section::Room, home::arrange),
    (Section::Wardrobe, home::dress),
    (Section::Selling, shop::sell),
    (Section::Visitor, home::greet),
    (Section::ActivePet, family::for_the_active_pet),
    (Section::RestingPets, family::switch),
    (Section::Desktop, family::let_out),
    (Section::EggIdea, family::answer_the_idea),
    (Section::Ending, saves::play_again),
    (Section::Saves, saves::open_another),
    (Section::NewPet, saves::hatch_a_new_pet),
    (Section::Options, options::switches),
    (Section::Plugins, options::of_plugins),
];

impl<'a> Facts<'a> {
    pub fn of(status: &'a Status) -> Self {
        Self { status, items: &[], choices: None, places: &[], room: None }
    }

    pub fn offers(self, section: Section) -> Vec<Offer> {
        SOURCES
            .iter()
            .filter(|(its, _)| *its == section)
            .flat_map(|(_, source)| source(self))
            .collect()
    }

    /// Whether the rules have this care, and nothing stands in its way.
    pub fn can_give(self, care: Care) -> bool {
        self.status.actions.iter().any(|offer| offer.action == care && offer.obstacle.is_none())
    }

    /// The active pet, unless its game has ended.
    fn living_pet(self) -> Option<&'a Pet> {
        self.status.pet.as_ref().filter(|_| self.status.outcome.is_none())
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    pub label: String,
    /// A few words beside the label, such as a chance.
    pub note: Option<String>,
    /// A sentence or two, for a client that has the room.
    pub detail: String,
    /// What a remedy is for, to follow its label where there is no room for the detail.
    pub purpose: Option<String>,
    pub picture: Option<Picture>,
    /// In coins.
    pub price: Option<u64>,
    /// How many of the item the owner has.
    pub owned: Option<u32>,
    pub group: Option<Group>,
    /// Whether it is on, if it is a switch.
    pub is_on: Option<bool>,
    pub request: Request,
    pub effect: Effect,
    pub obstacle: Option<Obstacle>,
    /// What the owner is told and must agree to, before it is sent.
    pub warning: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Picture {
    /// By the id of the item.
    Egg(String),
    /// A creature, by the id of its look.
    Creature(String),
    /// A creature as it would look.
    Figure(Box<Figure>),
    Care(Care),
    /// An item, by its id.
    Item(String),
    /// A place, by the id of its picture.
    Scenery(String),
    /// By the id of the sprite.
    Sprite(String),
}

/// What neighbouring offers have in common.
#[derive(Debug, Clone, PartialEq)]
pub enum Group {
    /// `heading` is its title, or the question of its open round.
    Game {
        game: Minigame,
        heading: String,
    },
    Kind(ItemKind),
    Species {
        name: String,
        description: String,
    },
}

/// What comes of taking an offer.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Effect {
    /// The answer has something to tell.
    News,
    /// The next status shows it.
    Change,
    /// It is best seen on the pet itself, and the offers around this one are stale.
    Departure,
}

/// What stands in the way. The offer can still be taken, and the daemon then says why not.
#[derive(Debug, Clone, PartialEq)]
pub struct Obstacle {
    pub why: String,
    /// The offer that would remove it.
    pub remedy: Option<Box<Offer>>,
}

impl Offer {
    fn new(label: impl Into<String>, request: impl Into<Request>, effect: Effect) -> Self {
        let (note, detail, purpose, picture, price, owned, group, is_on, obstacle) =
            Default::default();
        let label = label.into();
        let request = request.into();
        Self {
            label,
            note,
            detail,
            purpose,
            picture,
            price,
            owned,
            group,
            is_on,
            request,
            effect,
            obstacle,
            warning: None,
        }
    }

    fn hindered_by(self, why: Option<&String>) -> Self {
        Self { obstacle: why.map(|why| Obstacle { why: why.clone(), remedy: None }), ..self }
    }

    /// What must be done first, or else the offer itself.
    pub fn next_step(self) -> Self {
        match self.obstacle {
            Some(Obstacle { remedy: Some(remedy), .. }) => *remedy,
            _ => self,
        }
    }
}
