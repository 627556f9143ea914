//! CyPet's files, which Visual Basic wrote in the machine's own code page and decimal mark.

pub mod animals;
pub mod pet;
pub mod registry;

use pocketkin_engine::Pet;
use pocketkin_language::message;
use pocketkin_notation::Fault;

/// Reads ` .01`, `1E-03` or `9,95`.
fn number(text: &str) -> Option<f64> {
    text.trim()
        .replace(',', ".")
        .replace(['D', 'd'], "E")
        .parse()
        .ok()
        .filter(|value: &f64| value.is_finite())
}

/// The lines, trimmed and numbered, from the first that is not blank.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).skip_while(|(_, line)| line.is_empty())
}

/// `NAMES.DAT` has no header, so only text that could be nothing else passes for it.
pub fn looks_like_names(text: &str) -> bool {
    let is_name = |line: &str| {
        line.chars().count() <= pocketkin_engine::LONGEST_NAME
            && line.split(' ').count() <= 3
            && line.chars().all(|c| c.is_alphanumeric() || " .'’-!&".contains(c))
    };
    lines(text).filter(|(_, line)| line.contains(char::is_alphabetic)).count() >= 2
        && lines(text).all(|(_, line)| is_name(line))
}

pub fn names(file: &str, text: &str, warnings: &mut Vec<Fault>) -> Vec<String> {
    let sound = |(line, name): &(usize, &str)| {
        Pet::check_name(name)
            .map_err(|why| {
                warnings.push(Fault::at(
                    file,
                    *line,
                    message!("cypet-name-skipped", why = why.to_string()),
                ))
            })
            .is_ok()
    };
    lines(text)
        .filter(|(_, name)| !name.is_empty())
        .filter(sound)
        .map(|(_, name)| name.to_owned())
        .collect()
}
