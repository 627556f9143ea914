//! `new`, and the questions of a first run.

use crate::{
    ask,
    failure::{Failure, Outcome},
    session::Session,
    show::{self, ink},
};
use pocketkin_dialogue::NextStep;
use pocketkin_dialogue::Owner;
use pocketkin_engine::Pet;
use pocketkin_language::{message, render};
use pocketkin_notation::names;
use pocketkin_programs::{
    autostart,
    trays::{self, Panel},
};
use pocketkin_protocol::{Choice, build, calls};

#[derive(clap::Args, Default)]
pub struct New {
    /// The pet's name. Leave it out to be asked
    name: Option<String>,
    /// Its species, such as dog, cat or mossling
    #[arg(long)]
    species: Option<String>,
    /// Its coat, as `pocketkin coats SPECIES` lists them [default: a surprise]
    #[arg(long, value_name = "NAME")]
    coat: Option<String>,
    /// female, male or other
    #[arg(long)]
    gender: Option<pocketkin_protocol::Gender>,
    /// A rule set, or the path of a rules file [default: companion]
    #[arg(long)]
    rules: Option<String>,
    /// How hardy it is [default: 5]
    #[arg(long, value_name = "0-10", value_parser = clap::value_parser!(u8).range(0..=10))]
    strength: Option<u8>,
    /// The save's name [default: made from the pet's]
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    /// The seed of its luck, to replay a game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Ask nothing, and take a suggested name
    #[arg(long, short)]
    yes: bool,
    /// Only show the status if there is a save already
    #[arg(long)]
    if_none: bool,
}

impl New {
    pub fn run(self, session: &Session) -> Outcome {
        let Self { name, mut species, coat, mut rules, gender, strength, save, seed, yes, if_none } =
            self;
        if name.is_none() && !yes && !ask::possible() {
            return Err(Failure::Usage(render!("new-needs-a-name")));
        }

        if let Some(file) = pocketkin_exchange::RulesFile::named_by(rules.as_deref())? {
            ask::tell(render!("new-rules-copied", file = file.install(&session.home)?));
            rules = Some(file.id);
        }

        let mut daemon = session.daemon()?;
        let first = daemon.call(&calls::ListSaves::default())?.iter().all(|save| save.deleted);
        if if_none && !first {
            return super::status::Status::default().run(session);
        }

        let choices = daemon.call(&calls::GetChoices::default())?;
        let suggestion = fastrand::choice(&choices.names).map_or("Kin", String::as_str);
        let name = match name {
            Some(name) => name,
            None if yes => suggestion.to_owned(),
            None => {
                ask::tell(format!("{}\n", message!("new-greeting")));
                let name = ask_name(suggestion)?;
                if species.is_none() && rules.is_none() {
                    species = Some(ask_species(&choices.species)?);
                }
                if first && ask::yes_or_no(&render!("new-ask-autostart"), Some(true))? {
                    autostart::set(&session.home, true).unwrap_or_else(show::warn);
                }
                ask::tell("");
                name
            }
        };

        let reply = session.perform_and_keep(&build!(calls::NewGame {
            name,
            species,
            coat,
            gender,
            rules,
            strength,
            save,
            seed
        }))?;

        if session.json {
            return Ok(());
        }
        let mut status = reply.status;
        if let Some(pet) = &mut status.pet {
            pet.speech = None;
        }

        show::print("")?;
        super::status::print_card(session, &status)?;
        show::status::goes_on(&status).map_or(Ok(()), show::say)?;
        let tray = match trays::panel(&session.home) {
            None => String::new(),
            Some(Panel::Missing) => {
                format!("{}\n", NextStep::OpenTheWindow.spell_after(&trays::no_panel()))
            }
            Some(panel) => {
                format!("{}\n", message!("new-in-the-tray", gestures = panel.gestures()))
            }
        };
        show::say(ink::paint(ink::FAINT, render!("new-see-help", tray)))
    }
}

fn ask_name(suggestion: &str) -> Outcome<String> {
    ask::until(&render!("new-ask-name", suggestion), |answer| {
        let name = if answer.is_empty() { suggestion } else { answer };
        Pet::check_name(name).map(|()| name.to_owned())
    })
}

fn ask_species(choices: &[Choice]) -> Outcome<String> {
    let row = |(n, choice): (u32, &Choice)| {
        [format!("  {n}"), choice.name.clone(), choice.description.clone()]
    };
    ask::tell(show::table((1..).zip(choices).map(row)));
    ask::until(&render!("new-ask-species"), |answer| {
        let number = if answer.is_empty() { Some(1) } else { answer.parse::<usize>().ok() };
        let by_number = number.and_then(|n| choices.get(n.checked_sub(1)?));
        let named = choices.iter().map(|choice| (choice.id.as_str(), choice.name.as_str()));
        by_number.map_or_else(
            || names::find("species", answer, named).map(str::to_owned),
            |choice| Ok(choice.id.clone()),
        )
    })
}
