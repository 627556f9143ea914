//! `places`, `postcards` and `scrapbook`: what the year has brought.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show::{
        self,
        ink::{self, paint},
    },
};
use pocketkin_art::Scenery;
use pocketkin_client::wording;
use pocketkin_dialogue::Owner;
use pocketkin_exchange::pictures;
use pocketkin_language::{Message, render};
use pocketkin_notation::{Span, names};
use pocketkin_protocol::{Memento, PlaceEntry, Postcard, Scrapbook, calls};
use std::path::PathBuf;

fn place_row(place: &PlaceEntry) -> [String; 4] {
    if !place.open {
        let needs = render!("place-needs", needs = Message::and(&place.needs));
        return [
            paint(ink::FAINT, &place.id),
            paint(ink::FAINT, &place.name),
            String::new(),
            paint(ink::FAINT, needs),
        ];
    }
    let story = render!("place-told", told = place.chapters.len(), count = place.chapter_count);
    let story = if place.chapter_count > 0 { story } else { String::new() };
    [
        place.id.clone(),
        paint(ink::STRONG, &place.name),
        Span::seconds(place.takes).to_string(),
        story,
    ]
}

fn place_page(place: &PlaceEntry) -> String {
    let mut parts = vec![format!("{}\n{}", paint(ink::STRONG, &place.name), place.description)];
    parts.extend((!place.open).then(|| render!("place-needs", needs = Message::and(&place.needs))));
    parts.extend(
        (!place.creatures.is_empty())
            .then(|| render!("place-creatures", creatures = Message::and(&place.creatures))),
    );
    parts.extend(
        place
            .chapters
            .iter()
            .map(|it| format!("{}\n{}", paint(ink::STRONG, &it.title), it.lines.join("\n"))),
    );
    parts.join("\n\n")
}

pub fn places(session: &Session, wanted: Option<String>) -> Outcome {
    let places = session.daemon()?.call(&calls::ListPlaces::default())?;
    let Some(wanted) = wanted else {
        return session.print(
            &places,
            render!("place-listing", rows = show::table(places.iter().map(place_row))),
        );
    };
    let id = names::find("place", &wanted, places.iter().map(|it| (&*it.id, &*it.name)));
    let id = id.map_err(|why| Failure::Failed(why.to_string()))?;
    places.iter().filter(|it| it.id == id).try_for_each(|it| session.print(it, place_page(it)))
}

#[derive(clap::Args)]
pub struct Postcards {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Save one as a PNG
    Save {
        /// Its number in the list
        #[arg(value_name = "N")]
        number: usize,
        file: PathBuf,
    },
}

impl Postcards {
    pub fn run(self, session: &Session) -> Outcome {
        let cards = session.daemon()?.call(&calls::ListPostcards::default())?;
        let Some(Action::Save { number, file }) = self.action else {
            let row = |it: &Postcard| {
                [
                    format!("{:>3}", it.number),
                    paint(ink::FAINT, &it.date),
                    wording::postmark(it),
                    paint(ink::SPEECH, wording::quoted(&it.words)),
                ]
            };
            let rows = show::table(cards.iter().map(row));
            return session.print(
                &cards,
                if cards.is_empty() {
                    render!("postcard-none")
                } else {
                    render!("postcard-listing", rows)
                },
            );
        };

        let card = cards.iter().find(|it| it.number == number);
        let card = card.ok_or_else(|| {
            Failure::Failed(render!("postcard-unknown", number, count = cards.len()))
        })?;
        let saved = pictures::save(&Scenery(&session.studio()?).postcard(card), &file)?;
        session.print(&serde_json::json!({"path": file.to_string_lossy()}), saved)
    }
}

pub fn scrapbook(session: &Session) -> Outcome {
    session.report(
        &calls::GetScrapbook::default(),
        |Scrapbook { keepsakes, visitors, festivals, .. }| {
            let section = |heading: String, all: &[Memento], row: fn(&Memento) -> [String; 2]| {
                let indent = |[name, about]: [String; 2]| [format!("  {name}"), about];
                (!all.is_empty()).then(|| {
                    format!(
                        "{}\n{}",
                        paint(ink::STRONG, heading),
                        show::table(all.iter().map(row).map(indent))
                    )
                })
            };
            let sections = [
                section(render!("home-keepsakes"), &keepsakes, |it| {
                    [it.name.clone(), it.description.clone()]
                }),
                section(render!("visitor-all"), &visitors, |it| match it.notes.last() {
                    Some(note) => [it.name.clone(), wording::quoted(note)],
                    None => [paint(ink::FAINT, "?"), paint(ink::FAINT, &it.description)],
                }),
                section(render!("festival-all"), &festivals, |it| {
                    [it.name.clone(), it.notes.concat()]
                }),
            ];
            sections.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
        },
    )
}
