//! A `.CYP` file: one pet, a value to a line.

use pocketkin_engine::{Pet, Points};
use pocketkin_language::{Message, message, render, text};
use pocketkin_notation::Fault;
use pocketkin_protocol::Stat;
use std::collections::BTreeMap;

const MOST: f64 = 1e6;

/// `what` ends the id of a message.
fn field(what: &str) -> Message {
    message!("cypet-field-{what}")
}

/// On our scales.
pub struct CyPet {
    pub name: String,
    pub stats: BTreeMap<Stat, Points>,
    pub age: Points,
    pub discipline: u8,
    pub strength: u8,
    /// Its place in `ANIMALS.DAT`. Both 0 and 1 are the default animal.
    pub kind: u32,
}

pub fn is_pet(text: &str) -> bool {
    super::lines(text).next().is_some_and(|(_, line)| {
        line.strip_prefix("CYPET").is_some_and(|rest| rest.parse::<u8>().is_ok())
    })
}

struct Reader<'a> {
    file: &'a str,
    lines: Vec<(usize, &'a str)>,
    warnings: &'a mut Vec<Fault>,
}

impl<'a> Reader<'a> {
    fn line(&self, place: usize, what: &str) -> Result<(usize, &'a str), Fault> {
        let end = self.lines.last().map_or(1, |(line, _)| line + 1);
        self.lines.get(place - 1).copied().ok_or_else(|| {
            Fault::at(self.file, end, render!("cypet-cut-short", field = field(what)))
        })
    }

    fn number(&mut self, place: usize, what: &str, least: f64, most: f64) -> Result<f64, Fault> {
        let (line, text) = self.line(place, what)?;
        let value = super::number(text).ok_or_else(|| {
            Fault::at(
                self.file,
                line,
                render!("cypet-wrong-number", found = text, field = field(what)),
            )
        })?;
        let clamped = value.clamp(least, most);
        if clamped != value {
            self.warnings.push(Fault::at(
                self.file,
                line,
                render!("cypet-clamped", field = field(what), value, clamped),
            ));
        }
        Ok(clamped)
    }

    fn whole(&mut self, place: usize, what: &str, most: f64) -> Result<u32, Fault> {
        let value = self.number(place, what, 0.0, most)?;
        if value.fract() != 0.0 {
            self.warnings.push(Fault::at(
                self.file,
                self.line(place, what)?.0,
                render!("cypet-rounded", field = field(what), value),
            ));
        }
        Ok(value.round() as u32)
    }
}

pub fn read(file: &str, text: &str, warnings: &mut Vec<Fault>) -> Result<CyPet, Fault> {
    let mut it = Reader { file, lines: super::lines(text.trim_end()).collect(), warnings };
    let (line, header) = it.line(1, "header")?;
    if !["CYPET00", "CYPET01", "CYPET02"].contains(&header) {
        return Err(Fault::at(file, line, render!("cypet-wrong-pet-header", found = header)));
    }

    let points = |value: f64| Points::try_from(value).unwrap_or_default();
    let stats = [
        (Stat::Fullness, (10.0 - it.number(2, "hunger", -10.0, 10.0)?) * 5.0),
        (Stat::Weight, it.number(3, "weight", 0.0, MOST)?),
        (Stat::Happiness, it.number(4, "happiness", 0.0, 10.0)? * 10.0),
        (Stat::Interest, 100.0 - it.number(5, "boredom", 0.0, 10.0)? * 10.0),
        (Stat::Health, it.number(6, "health", 0.0, 10.0)? * 10.0),
        (Stat::Cleanliness, 100.0 - it.number(7, "dirtiness", 0.0, 10.0)? * 10.0),
        (Stat::Behaviour, it.number(10, "behaviour", 0.0, 10.0)? * 10.0),
    ];

    let (line, given) = it.line(11, "name")?;
    let name: String =
        text::plain(given).trim().chars().take(pocketkin_engine::LONGEST_NAME).collect();
    let name = if name.is_empty() { "Nameless".to_owned() } else { name };
    if name != given {
        it.warnings.push(Fault::at(file, line, render!("cypet-name-changed", name)));
    }

    let kind_at = if header == "CYPET00" { 12 } else { 13 };
    if let Some((line, _)) = it.lines.get(kind_at) {
        it.warnings.push(Fault::at(file, *line, render!("cypet-after-the-pet")));
    }

    Ok(CyPet {
        name,
        stats: stats.map(|(stat, value)| (stat, points(value))).into(),
        age: points(it.number(8, "age", 0.0, MOST)?),
        discipline: it.whole(9, "discipline", 10.0)? as u8,
        strength: if kind_at == 12 { 5 } else { it.whole(12, "strength", 10.0)? as u8 },
        kind: if it.lines.len() < kind_at { 1 } else { it.whole(kind_at, "pet-type", MOST)? },
    })
}

pub fn ideal_weight(age: Points) -> f64 {
    (age.as_f64() + 1.0) * 10.0
}

/// `CYPET02`, and whether Windows-1252 had every letter of the name. A stat that the pet lacks
/// is written as a new CyPet's.
pub fn write(pet: &Pet) -> (Vec<u8>, bool) {
    let tenth = |stat, usual: f64| {
        pet.stats.get(&stat).map_or(usual, |value| value.as_f64().clamp(0.0, 100.0) / 10.0)
    };

    let values = [
        10.0 - 2.0 * tenth(Stat::Fullness, 5.0),
        pet.stats.get(&Stat::Weight).map_or(ideal_weight(pet.age), |weight| weight.as_f64()),
        tenth(Stat::Happiness, 5.0),
        10.0 - tenth(Stat::Interest, 10.0),
        tenth(Stat::Health, 10.0),
        10.0 - tenth(Stat::Cleanliness, 10.0),
        pet.age.as_f64(),
        pet.discipline.into(),
        tenth(Stat::Behaviour, 8.0),
    ];
    let line = |value: f64| {
        format!("{}{}\r\n", if value < -1e-8 { "" } else { " " }, (value * 1e7).round() / 1e7 + 0.0)
    };
    let fits = |c: char| !encoding_rs::WINDOWS_1252.encode(&c.to_string()).2;
    let name: String = pet.name.chars().map(|c| if fits(c) { c } else { '?' }).collect();
    let text = format!(
        "CYPET02\r\n{}{name}\r\n {}\r\n {}\r\n",
        values.map(line).concat(),
        pet.strength,
        pet.foreign_kind.unwrap_or(1)
    );
    (encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(), name == pet.name)
}
