//! The stamp of a calling card: one pet, as a short text for a QR code. It says nothing of the
//! owner or their machine. Anyone can make one, so nothing in it is trusted.

use crate::{
    BadPet, GameScene, Library, Pet, Species, refusals::no_pet, state::inborn::temperament_of,
};
use pocketkin_language::{Message, ToMessage, message, text};
use pocketkin_protocol::{
    CallingCard, Coat, Eyes, Figure, Refusal, Stage, Temperament, Upbringing, build,
};
use serde::{Deserialize, Serialize};

const PREFIX: &str = "pocketkin-card:";
const FORMAT: &str = "1";
/// In bytes.
const LONGEST_STAMP: usize = 600;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stamp {
    pub name: String,
    pub species: String,
    /// Its stage, its upbringing, and whether it has the rare colour.
    form: (Stage, Upbringing, bool),
    /// Its coat's id, markings, eyes and build.
    coat: Option<(String, u16, Eyes, i8)>,
    temperament: [i8; 3],
    /// The one that it can teach.
    pub(super) habit: Option<String>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadStamp {
    #[error("{}", message!("card-not-ours"))]
    NotOurs,
    #[error("{}", message!("card-too-new"))]
    TooNew,
    #[error("{}", message!("card-damaged"))]
    Damaged,
    #[error("{}", message!("card-bad-name", why = _0.to_string()))]
    Name(BadPet),
    #[error("{}", message!("card-unknown-species", id = _0))]
    UnknownSpecies(String),
}

impl Stamp {
    fn of(pet: &Pet, stage: Stage) -> Self {
        let Temperament { bold, busy, cuddly, .. } = pet.temperament();
        Self {
            name: pet.name.clone(),
            species: pet.species.clone(),
            form: (stage, pet.raising.upbringing(), pet.rare),
            coat: pet.own_coat().map(|it| (it.id.clone(), it.markings, it.eyes, it.build)),
            temperament: [bold, busy, cuddly],
            habit: None,
        }
    }

    /// An owner may well try their own pet's card.
    pub(super) fn is_of(&self, pet: &Pet) -> bool {
        self.name == pet.name && self.coat == Self::of(pet, pet.stage).coat
    }

    /// The fields go as a list, since their names would double the code's size.
    pub fn to_text(&self) -> String {
        let Self { name, species, form, coat, temperament, habit } = self;
        let fields = serde_json::to_string(&(name, species, form, coat, temperament, habit));
        format!("{PREFIX}{FORMAT}:{}", fields.unwrap_or_default())
    }

    pub fn parse(stamp: &str) -> Result<Self, BadStamp> {
        let rest = stamp.strip_prefix(PREFIX).ok_or(BadStamp::NotOurs)?;
        let (format, fields) = rest.split_once(':').ok_or(BadStamp::Damaged)?;
        if format != FORMAT {
            let is_later = format.parse::<u64>().is_ok_and(|format| format > 1);
            return Err(if is_later { BadStamp::TooNew } else { BadStamp::Damaged });
        }
        if stamp.len() > LONGEST_STAMP {
            return Err(BadStamp::Damaged);
        }

        let mut stamp: Self = serde_json::from_str(fields).map_err(|_| BadStamp::Damaged)?;
        Pet::check_name(&stamp.name).map_err(BadStamp::Name)?;
        stamp.name = stamp.name.trim().into();
        stamp.species = text::plain(&stamp.species);
        Ok(stamp)
    }

    pub fn species<'a>(&self, library: &'a Library) -> Result<&'a Species, BadStamp> {
        library.species(&self.species).ok_or_else(|| BadStamp::UnknownSpecies(self.species.clone()))
    }

    pub fn temperament(&self) -> Temperament {
        temperament_of(self.temperament.map(i64::from))
    }

    /// A coat that we lack leaves it as its look was drawn.
    pub(super) fn coat(&self, library: &Library) -> Option<Coat> {
        let (id, markings, eyes, sturdiness) = self.coat.clone()?;
        let of = library.coats_of(&self.species).0.into();
        let coat = build!(Coat { id, of, markings, eyes, build: sturdiness.clamp(-2, 2) });
        library.named_coat(&coat).is_some().then_some(coat)
    }

    pub fn card(&self, library: &Library) -> Result<CallingCard, BadStamp> {
        let species = self.species(library)?;
        let (stage, upbringing, rare) = self.form;
        let coat = self.coat(library);
        let caption = match coat.as_ref().and_then(|coat| library.named_coat(coat)) {
            Some(named) => message!("pet-in-its-coat", species, coat = named.name_on(rare)),
            None => species.to_message(),
        };

        let look = species.look(stage, upbringing).into();
        Ok(build!(CallingCard {
            name: self.name.clone(),
            caption: caption.to_string(),
            motto: text::capitalise(&streaks_in_words(self.temperament()).to_string()),
            figure: build!(Figure { look, stage, rare, coat }),
            stamp: self.to_text(),
        }))
    }
}

/// Such as "bold and lazy".
pub(crate) fn streaks_in_words(temperament: Temperament) -> Message {
    let words = temperament.streaks().into_iter().map(|streak| message!("streak-is-{streak}"));
    match &Vec::from_iter(words)[..] {
        [] => message!("streak-none"),
        [one, other] => message!("streak-two", one, other),
        all => Message::and(all),
    }
}

impl GameScene<'_> {
    pub fn calling_card(&self, wanted: Option<&str>) -> Result<CallingCard, Refusal> {
        let pet = match wanted {
            Some(wanted) => self.pet_with(self.find_pet(wanted)?),
            None => self.pet,
        };
        let pet = pet.ok_or_else(no_pet)?;
        let library = self.world.library;
        let is_for_anyone = |id: &&str| library.habit(id).is_some_and(|it| it.species.is_empty());
        let habit = pet.raising.habits().filter(is_for_anyone).last().map(String::from);
        let stamp = Stamp { habit, ..Stamp::of(pet, self.stage_of(pet)) };
        stamp.card(library).map_err(crate::refusals::not_found)
    }
}
