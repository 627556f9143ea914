//! Finds the thing that a person means by a name.

use crate::text::{list, plain};

const MOST_LISTED: usize = 12;

fn loose(name: &str) -> String {
    name.chars().filter(|c| !matches!(c, ' ' | '-' | '_')).flat_map(char::to_lowercase).collect()
}

fn without_pack(id: &str) -> &str {
    id.rsplit(':').next().unwrap_or(id)
}

/// The id that `wanted` names, among `(id, name)` pairs, or a sentence on why there is none.
///
/// An exact id wins, then an exact name; after that case, spaces, `-` and `_` are ignored.
pub fn find<'a>(
    noun: &str,
    wanted: &str,
    choices: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<&'a str, String> {
    let choices: Vec<_> = choices.into_iter().collect();
    let key = loose(wanted);
    type Test<'t> = &'t dyn Fn(&str, &str) -> bool;
    let tests: [Test; 4] = [
        &|id, _| id == wanted,
        &|_, name| name == wanted,
        &|id, name| loose(id) == key || loose(name) == key,
        &|id, _| loose(without_pack(id)) == key,
    ];
    let wanted = plain(wanted);
    for test in tests {
        let found: Vec<_> =
            choices.iter().filter(|(id, name)| test(id, name)).map(|(id, _)| *id).collect();
        match found[..] {
            [] => {}
            [id] => return Ok(id),
            _ => return Err(format!("`{wanted}` could be {}; give its id", list(found, "or"))),
        }
    }
    let likeness = |text: &str| strsim::normalized_damerau_levenshtein(&loose(text), &key);
    let nearest = choices
        .iter()
        .filter(|_| key.len() < 200)
        .map(|(id, name)| (likeness(without_pack(id)).max(likeness(name)), *id))
        .filter(|(likeness, _)| *likeness >= 0.6)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let begun: Vec<_> = choices
        .iter()
        .map(|(id, _)| id)
        .filter(|id| key.len() > 2 && loose(id).starts_with(&key))
        .collect();
    let hint = match nearest {
        _ if (2..=MOST_LISTED).contains(&begun.len()) => {
            format!("; did you mean {}?", list(begun, "or"))
        }
        Some((_, id)) => format!("; did you mean `{id}`?"),
        None if (1..=MOST_LISTED).contains(&choices.len()) => {
            format!("; choose {}", list(choices.iter().map(|(id, _)| id), "or"))
        }
        None => String::new(),
    };
    Err(format!("there is no {noun} `{wanted}`{hint}"))
}

/// A name that is safe as an id or a file name on every platform.
pub fn slug(name: &str) -> Option<String> {
    let lower = name.to_lowercase();
    let words: Vec<_> =
        lower.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let slug: String = words.join("-").chars().take(48).collect();
    let slug = slug.trim_end_matches('-');
    let stem = slug.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_windows_device = matches!(slug, "con" | "prn" | "aux" | "nul")
        || (matches!(stem, "com" | "lpt") && slug.len() == 4);
    match slug {
        "" => None,
        _ if is_windows_device => Some(format!("{slug}-pet")),
        _ => Some(slug.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PETS: [(&str, &str); 4] =
        [("dog", "Dog"), ("ro:1", "Goblin"), ("ro:2", "Goblin"), ("ro:3", "Baby Wolf")];

    #[test]
    fn case_and_separators_are_ignored() {
        assert_eq!(find("species", "baby_WOLF", PETS), Ok("ro:3"));
    }

    #[test]
    fn an_ambiguous_name_lists_the_candidates() {
        assert!(find("species", "Goblin", PETS).unwrap_err().contains("ro:1 or ro:2"));
    }

    #[test]
    fn a_near_miss_gets_a_suggestion() {
        assert!(find("species", "dgo", PETS).unwrap_err().contains("did you mean `dog`"));
    }

    #[test]
    fn a_slug_cannot_leave_its_folder_or_name_a_device() {
        assert_eq!(slug("../Sir Mochi/猫").as_deref(), Some("sir-mochi-猫"));
        assert_eq!(slug("CON").as_deref(), Some("con-pet"));
        assert_eq!(slug("..."), None);
    }
}
