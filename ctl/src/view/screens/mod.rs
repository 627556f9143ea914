//! The screens. Each but the home screen is a function that makes a page.

mod care;
mod collection;
mod home;
mod making;
mod memory;
pub mod new_game;
mod setup;

use super::{app::App, page::Page};
use pocketkin_protocol::Minigame;

#[derive(Debug, Clone, PartialEq)]
pub enum Screen {
    Home,
    Help,
    Shop,
    Bag,
    Game(Minigame),
    Discipline,
    Outing,
    Room,
    Wardrobe,
    Selling,
    Scrapbook,
    Garden,
    Kitchen,
    /// With the ids of the things that are to be tried together.
    Pot(Vec<String>),
    Friends,
    /// By the visitor's id.
    Friend(String),
    /// The question that an outing has brought.
    Fork,
    Pets,
    Album,
    /// A page of the album, by the species' id.
    Species(String),
    Diary,
    Records,
    Saves,
    Settings,
    Plugins,
    NewGame,
    /// A hatching, an evolution, a win or a death.
    Moment(pocketkin_protocol::EventKind, String),
    /// What the owner must agree to, before this call is sent.
    Warning {
        text: String,
        label: String,
        request: pocketkin_client::Request,
    },
    /// The daemon wants a yes or a no before it carries out this call.
    Question {
        text: String,
        request: pocketkin_client::Request,
    },
}

impl Screen {
    pub fn page(&self, app: &App) -> Page {
        match self {
            Self::Home => Page::default(),
            Self::Help => setup::help(app),
            Self::Shop => care::shop(app),
            Self::Bag => care::bag(app),
            Self::Game(game) => care::game(app, *game),
            Self::Discipline => care::discipline(app),
            Self::Outing => collection::outing(app),
            Self::Room => home::room(app),
            Self::Wardrobe => home::wardrobe(app),
            Self::Selling => home::selling(app),
            Self::Scrapbook => home::scrapbook(app),
            Self::Garden => making::garden(app),
            Self::Kitchen => making::kitchen(app),
            Self::Pot(chosen) => making::pot(app, chosen),
            Self::Friends => making::friends(app),
            Self::Friend(id) => making::friend(app, id),
            Self::Fork => making::fork(app),
            Self::Pets => collection::pets(app),
            Self::Album => collection::album(app),
            Self::Species(id) => collection::species(app, id),
            Self::Diary => memory::diary(app),
            Self::Records => memory::records(app),
            Self::Saves => setup::saves(app),
            Self::Settings => setup::settings(app),
            Self::Plugins => setup::plugins(app),
            Self::NewGame => app.form.page(),
            Self::Moment(kind, text) => memory::moment(app, *kind, text),
            Self::Warning { text, label, request } => setup::warning(text, label, request),
            Self::Question { text, request } => setup::question(text, request),
        }
    }

    pub fn first_row(&self, app: &App) -> Option<usize> {
        match self {
            Self::Home => None,
            Self::Diary => app.page.rows.len().checked_sub(1),
            Self::Discipline => app.status.pet.as_ref().map(|pet| pet.discipline.into()),
            _ => Some(0),
        }
    }
}
