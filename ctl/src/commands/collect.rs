//! Outings, pets and the album.

use crate::{
    ask,
    failure::Outcome,
    session::Session,
    show::{
        self,
        ink::{self, paint},
    },
};
use pocketkin_art::{Portraits, Subject, fit};
use pocketkin_client::{offers::family, wording};
use pocketkin_dialogue::{Failure, Owner};
use pocketkin_language::render;
use pocketkin_notation::{Span, names};
use pocketkin_protocol::{Evolution, Mood, Pet, SpeciesEntry, build, calls};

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
pub struct Evolve {
    /// Into what, if more than one way is open; or a form that it has had
    species: Option<String>,
    /// Do not ask first
    #[arg(long, short)]
    yes: bool,
}

/// Shows what tells several ways apart, and asks which is wanted.
fn ask_which<'a>(ways: &[&'a Evolution]) -> Outcome<&'a Evolution> {
    let row = |(n, way): (u32, &&Evolution)| {
        [format!("  {n}"), way.name.clone(), family::about_evolving(way)]
    };
    ask::tell(show::table((1..).zip(ways).map(row)));

    ask::until(&render!("view-which-form"), |answer| {
        let number = answer.parse::<usize>().ok().and_then(|n| ways.get(n.checked_sub(1)?));
        let named = ways.iter().map(|way| (way.species.as_str(), way.name.as_str()));
        let id = number
            .map_or_else(|| names::find("evolution", answer, named), |way| Ok(&way.species))?;
        Ok::<_, names::NoMatch>(
            ways.iter().copied().find(|way| way.species == id).unwrap_or(ways[0]),
        )
    })
}

impl Evolve {
    /// The daemon refuses whatever is not ready, so only what is ready is asked about.
    fn ask_first(&mut self, pet: &Pet) -> Outcome {
        let mut ready: Vec<&Evolution> =
            pet.evolutions.iter().filter(|way| way.missing.is_empty()).collect();
        if let Some(wanted) = &self.species {
            let all = pet
                .evolutions
                .iter()
                .chain(&pet.forms)
                .map(|way| (way.species.as_str(), way.name.as_str()));
            let id = names::find("evolution", wanted, all).unwrap_or_default();
            ready.retain(|way| way.species == id);
        }
        let way = match ready[..] {
            [] => return Ok(()),
            [only] => only,
            _ => ask_which(&ready)?,
        };

        self.species = Some(way.species.clone());
        ask::tell(family::warning_of_evolving(pet, way));
        if ask::yes_or_no(&render!("view-go-on"), Some(false))? {
            Ok(())
        } else {
            Err(Failure::Declined)
        }
    }

    pub fn run(mut self, session: &Session) -> Outcome {
        if !self.yes
            && !session.json
            && ask::possible()
            && let Some(pet) = session.daemon()?.call(&calls::GetStatus::default())?.pet
        {
            self.ask_first(&pet)?;
        }
        session.perform(&build!(calls::Evolve { species: self.species }))
    }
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
