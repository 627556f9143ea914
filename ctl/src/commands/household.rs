//! The owner's pets: their list, their coats, their family and their calling cards.

use crate::{
    session::Session,
    show::{
        self,
        ink::{self, paint},
    },
};
use pocketkin_art::{Portraits, Subject, fit};
use pocketkin_client::family_tree;
use pocketkin_dialogue::{Failure, Outcome, Owner};
use pocketkin_language::render;
use pocketkin_notation::names;
use pocketkin_protocol::{Mood, PetEntry, Stat, build, calls};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Pets {
    #[command(subcommand)]
    action: Option<PetsAction>,
}

#[derive(clap::Subcommand)]
enum PetsAction {
    /// Make another pet the active one, by its name, its id or its number
    Switch { name: String },
    /// Read a pet's own page
    Show {
        /// Its name, its id or its number
        #[arg(default_value = "1")]
        name: String,
    },
    /// Let a pet out on the desktop
    Out { name: String },
    /// Send a pet indoors
    In { name: String },
}

impl Pets {
    pub fn run(self, session: &Session) -> Outcome {
        let let_out = |name, out| session.perform(&build!(calls::LetPetOut { name, out }));
        match self.action {
            Some(PetsAction::Switch { name }) => {
                session.perform(&build!(calls::SwitchPet { name }))
            }
            Some(PetsAction::Show { name }) => show_one(session, &name),
            Some(PetsAction::Out { name }) => let_out(name, true),
            Some(PetsAction::In { name }) => let_out(name, false),
            None => session.report(&calls::ListPets::default(), |pets| list(&pets)),
        }
    }
}

fn kind_of(pet: &PetEntry) -> String {
    match pet.coat_name.as_str() {
        "" => pet.species_name.clone(),
        coat => render!("pet-in-its-coat", species = pet.species_name, coat),
    }
}

/// What it is like, then its habits, and then what it keeps for its owner.
fn page(pet: &PetEntry) -> String {
    let is_a_habit = |line: &&String| pet.habits.iter().any(|habit| habit.text == **line);
    let (habits, keepsakes): (Vec<_>, Vec<_>) = pet.novelties.iter().partition(is_a_habit);

    let mut lines: Vec<_> = pet.about.iter().chain(habits).cloned().collect();
    lines.extend(keepsakes.first().map(|_| paint(ink::STRONG, render!("window-its-keepsakes"))));
    lines.extend(keepsakes.into_iter().map(|line| paint(ink::FAINT, line)));
    lines.iter().map(|line| format!("\n  {line}")).collect()
}

fn list(pets: &[PetEntry]) -> String {
    if pets.is_empty() {
        return render!("album-no-pets");
    }

    let row = |pet: &PetEntry| {
        let mark = if pet.active { "*" } else { " " };
        let bond = pet.stats.get(&Stat::Bond);
        [
            format!("{mark} {}", pet.number),
            pet.name.clone(),
            kind_of(pet),
            pet.next_level.map(|_| render!("word-level", level = pet.level)).unwrap_or_default(),
            bond.map(|it| render!("album-bond-of-a-pet", bond = it.floor())).unwrap_or_default(),
            if pet.out && pets.len() > 1 { render!("household-out") } else { String::new() },
            paint(ink::FAINT, &pet.id),
        ]
    };
    let table = show::table(pets.iter().map(row));
    match pets.iter().find(|pet| !page(pet).is_empty()) {
        Some(pet) => format!(
            "{table}\n{}",
            paint(ink::FAINT, render!("command-read-a-page", number = pet.number))
        ),
        None => table,
    }
}

fn show_one(session: &Session, wanted: &str) -> Outcome {
    let pets = session.daemon()?.call(&calls::ListPets::default())?;
    let numbers: Vec<_> = pets.iter().map(|pet| pet.number.to_string()).collect();
    let named = numbers.iter().zip(&pets).map(|(number, pet)| (number.as_str(), pet.name.as_str()));
    let by_id = pets.iter().position(|pet| pet.id.eq_ignore_ascii_case(wanted));
    let number = by_id.map_or_else(|| names::find("pet", wanted, named), |at| Ok(&numbers[at]));
    let number = number.map_err(|why| Failure::Failed(why.to_string()))?;
    let pet = pets.iter().find(|pet| pet.number.to_string() == number).cloned().unwrap_or_default();

    let mut lines = vec![];
    if show::in_colour() {
        let subject = Subject::dressed(pet.figure.clone(), Mood::Content);
        lines = show::picture::lines(&fit(&Portraits(&session.studio()?).still(&subject), 32));
    }
    lines.push(format!("{}  {}{}", paint(ink::STRONG, &pet.name), kind_of(&pet), page(&pet)));
    session.print(&pet, lines.join("\n"))
}

pub fn coats(session: &Session, species: String) -> Outcome {
    session.report(&build!(calls::ListCoats { species: species.clone() }), |coats| {
        if coats.is_empty() {
            return render!("pet-no-coats", species);
        }
        show::table(coats.iter().map(|coat| [coat.id.clone(), coat.name.clone()]))
    })
}

#[derive(clap::Args)]
pub struct Family {
    /// Answers two friends who would like to look for an egg
    #[arg(value_parser = ["yes", "no"])]
    answer: Option<String>,
}

impl Family {
    pub fn run(self, session: &Session) -> Outcome {
        if let Some(answer) = self.answer {
            return session.perform(&build!(calls::AnswerTheIdea { yes: answer == "yes" }));
        }

        let mut daemon = session.daemon()?;
        let pets = daemon.call(&calls::ListPets::default())?;
        let idea = daemon.call(&calls::GetStatus::default())?.egg_idea;
        let couples = family_tree::couples(&pets);

        let mut lines = vec![];
        for couple in &couples {
            let indent = "  ".repeat(couple.generation);
            let [name, other] = couple.parents.map(|parent| parent.name);
            lines.push(format!(
                "{indent}{}",
                paint(ink::STRONG, render!("family-couple", name, other))
            ));
            lines.extend(
                couple
                    .children
                    .iter()
                    .map(|pet| format!("{indent}└ {}  {}", pet.name, kind_of(pet))),
            );
        }
        if lines.is_empty() && idea.is_none() {
            lines.push(render!("family-none"));
        }
        if let Some(idea) = &idea {
            lines.push(format!("\n{idea}\n{}", render!("command-answer-the-idea")));
        }

        let as_json = |couple: &family_tree::Couple| {
            let children: Vec<_> = couple.children.iter().map(|pet| &pet.id).collect();
            json!({"parents": couple.parents.map(|parent| parent.id), "children": children})
        };
        let couples: Vec<_> = couples.iter().map(as_json).collect();
        session.print(&json!({"couples": couples, "egg_idea": idea}), lines.join("\n"))
    }
}

#[derive(clap::Args)]
pub struct Card {
    /// Where to save it, such as mochi.png
    #[arg(value_name = "FILE.png")]
    file: PathBuf,
    /// Its name, its id or its number [default: the active pet]
    pet: Option<String>,
}

impl Card {
    pub fn run(self, session: &Session) -> Outcome {
        let saved = pocketkin_exchange::card::save(session, self.pet, &self.file)?;
        session.print(&json!({"path": self.file.to_string_lossy()}), saved)
    }
}
