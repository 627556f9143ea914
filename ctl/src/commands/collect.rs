//! Outings, pets and the album.

use crate::{
    failure::Outcome,
    session::Session,
    show::{
        self,
        ink::{self, paint},
    },
};
use pocketkin_art::{Portraits, Subject, fit};
use pocketkin_client::wording;
use pocketkin_dialogue::Owner;
use pocketkin_language::render;
use pocketkin_notation::Span;
use pocketkin_protocol::{Mood, PetEntry, SpeciesEntry, Stat, build, calls};

#[derive(clap::Args)]
pub struct Outing {
    /// For how long [default: 25m]
    duration: Option<Span>,
    /// Where to, as `pocketkin places` lists them [default: the pet chooses]
    #[arg(long, value_name = "PLACE")]
    to: Option<String>,
    /// Cut the outing short
    #[arg(long, conflicts_with_all = ["duration", "to"])]
    end: bool,
}

impl Outing {
    pub fn run(self, session: &Session) -> Outcome {
        match self.end {
            true => session.perform(&calls::EndOuting::default()),
            false => session.perform(&build!(calls::Outing {
                seconds: self.duration.map(Span::as_seconds),
                to: self.to
            })),
        }
    }
}

#[derive(clap::Args)]
pub struct Pets {
    #[command(subcommand)]
    action: Option<PetsAction>,
}

#[derive(clap::Subcommand)]
enum PetsAction {
    /// Make another pet the active one, by its name, its id or its number
    Switch { name: String },
}

impl Pets {
    pub fn run(self, session: &Session) -> Outcome {
        match self.action {
            Some(PetsAction::Switch { name }) => {
                session.perform(&build!(calls::SwitchPet { name }))
            }
            None => session.report(&calls::ListPets::default(), |pets| list_pets(&pets)),
        }
    }
}

fn list_pets(pets: &[PetEntry]) -> String {
    let rows = show::table(pets.iter().map(|pet| {
        let mark = if pet.active { "*" } else { " " };
        [
            format!("{mark} {}", pet.number),
            pet.name.clone(),
            pet.species_name.clone(),
            pet.next_level.map(|_| render!("word-level", level = pet.level)).unwrap_or_default(),
            pet.stats
                .get(&Stat::Bond)
                .map(|it| render!("album-bond-of-a-pet", bond = it.floor()))
                .unwrap_or_default(),
            paint(ink::FAINT, &pet.id),
        ]
    }));
    let novelties = pets
        .iter()
        .filter(|pet| pet.active)
        .flat_map(|pet| &pet.novelties)
        .map(|line| format!("\n  {}", paint(ink::FAINT, line)));
    if pets.is_empty() { render!("album-no-pets") } else { rows + &novelties.collect::<String>() }
}

pub fn species(session: &Session, name: Option<String>) -> Outcome {
    let one = name.is_some();
    session.report(&build!(calls::GetAlbum { name }), |album| match album.first() {
        Some(entry) if one => page(session, entry),
        _ => contents(&album),
    })
}

fn contents(album: &[SpeciesEntry]) -> String {
    let row = |entry: &SpeciesEntry| match (entry.owned, entry.met) {
        (true, _) => [
            paint(ink::GOOD, render!("album-owned")),
            paint(ink::STRONG, &entry.name),
            entry.description.clone(),
        ],
        (_, true) => {
            [paint(ink::WANT, render!("album-met")), entry.name.clone(), entry.hint.clone()]
        }
        _ if entry.secret => [
            String::new(),
            paint(ink::FAINT, render!("album-secret")),
            paint(ink::FAINT, &entry.hint),
        ],
        _ => [String::new(), paint(ink::FAINT, &entry.name), paint(ink::FAINT, &entry.hint)],
    };

    let met = album.iter().filter(|it| it.met).count();
    let owned = album.iter().filter(|it| it.owned).count();
    render!(
        "album-contents",
        album = show::table(album.iter().map(row)),
        met,
        owned,
        count = album.len()
    )
}

fn page(session: &Session, entry: &SpeciesEntry) -> String {
    let studio = (entry.met && show::in_colour()).then(|| session.studio().ok()).flatten();
    let mut lines = studio
        .map(|it| {
            show::picture::lines(&fit(
                &Portraits(&it).still(&Subject::new(&entry.look, Mood::Content)),
                32,
            ))
        })
        .unwrap_or_default();
    lines.push(format!(
        "{} {}",
        paint(ink::STRONG, &entry.name),
        paint(ink::FAINT, render!("album-id", id = entry.id))
    ));
    lines.push(
        format!("{}\n", wording::in_a_row([&entry.description, &entry.hint]))
            .trim_start()
            .to_owned(),
    );
    lines.push(paint(ink::FAINT, render!("album-own-numbers")));
    lines.push(show::table(
        entry.facts.iter().map(|fact| [paint(ink::FAINT, &fact.label), fact.text.clone()]),
    ));

    lines.join("\n")
}
