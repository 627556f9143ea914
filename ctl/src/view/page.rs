//! What a screen is made of: plain data, which one piece of code draws and steers.

use super::screens::Screen;
use pocketkin_art::Subject;
use pocketkin_client::{
    Request,
    offers::{Effect, Offer, Picture},
};
use pocketkin_language::render;
use pocketkin_protocol::Mood;

/// What choosing something does.
#[derive(Debug, Clone, PartialEq)]
pub enum Intent {
    Call(Request),
    /// A call after which the home screen shows.
    Finish(Request),
    /// Asks for a line of text, which becomes the named param of the call.
    Ask {
        question: String,
        text: String,
        request: Request,
        param: &'static str,
    },
    Go(Screen),
    Back,
    Compact,
    Stats,
    Toolbar,
    Boss,
    StartDaemon,
    Hatch,
}

impl Intent {
    pub fn call(request: impl Into<Request>) -> Self {
        Self::Call(request.into())
    }

    pub fn ask(
        question: String,
        text: &str,
        request: impl Into<Request>,
        param: &'static str,
    ) -> Self {
        Self::Ask { question, text: text.into(), request: request.into(), param }
    }
}

impl From<&Offer> for Intent {
    fn from(offer: &Offer) -> Self {
        if let Some(warning) = &offer.warning {
            let Offer { label, request, .. } = offer.clone();
            return Self::Go(Screen::Warning { text: warning.clone(), label, request });
        }
        match offer.effect {
            Effect::Departure => Self::Finish(offer.request.clone()),
            Effect::News | Effect::Change => Self::Call(offer.request.clone()),
        }
    }
}

/// What stands beside a list.
pub enum Shown {
    Creature(Subject),
    Sprite(String),
    Scenery(String),
    Postcard(Box<pocketkin_protocol::Postcard>),
}

#[derive(Default)]
pub struct Row {
    pub label: String,
    pub note: String,
    /// Shown under the list while the row is selected.
    pub detail: String,
    pub picture: Option<Shown>,
    pub intent: Option<Intent>,
}

impl Row {
    pub fn new(label: impl ToString, note: impl ToString, intent: Option<Intent>) -> Self {
        Self { label: label.to_string(), note: note.to_string(), intent, ..Self::default() }
    }

    pub fn text(line: impl ToString) -> Self {
        Self::new(crate::show::without_colour(&line.to_string()), "", None)
    }
}

impl From<Offer> for Row {
    fn from(offer: Offer) -> Self {
        let offer = offer.next_step();
        let intent = Intent::from(&offer);
        let Offer { label, note, detail, picture, is_on, .. } = offer;
        let switch = is_on.map(|on| if on { render!("word-on") } else { render!("word-off") });
        let picture = picture.and_then(|picture| match picture {
            Picture::Egg(_) => Some(Shown::Creature(Subject::egg())),
            Picture::Creature(look) => Some(Shown::Creature(Subject::new(&look, Mood::Content))),
            Picture::Figure(figure) => {
                Some(Shown::Creature(Subject::dressed(*figure, Mood::Content)))
            }
            Picture::Scenery(place) => Some(Shown::Scenery(place)),
            Picture::Sprite(name) => Some(Shown::Sprite(name)),
            Picture::Care(_) | Picture::Item(_) => None,
        });

        Self {
            label,
            note: note.or(switch).unwrap_or_default(),
            detail,
            picture,
            intent: Some(intent),
        }
    }
}

#[derive(Default)]
pub struct Page {
    pub title: String,
    pub intro: String,
    pub rows: Vec<Row>,
    /// Whether a picture stands beside it: the selected row's, or else the pet.
    pub pictured: bool,
    /// The keys that it has besides the usual ones.
    pub hint: String,
}

impl Page {
    pub fn new(title: impl ToString, intro: impl ToString, rows: Vec<Row>) -> Self {
        Self { title: title.to_string(), intro: intro.to_string(), rows, ..Self::default() }
    }

    pub fn pictured(self) -> Self {
        Self { pictured: true, ..self }
    }
}
