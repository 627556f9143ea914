//! Finds the thing that a person means by a name.

use pocketkin_language::{Message, ToMessage, message, text::plain};

use unicode_normalization::UnicodeNormalization;

const MOST_LISTED: usize = 12;

/// A name that means nothing, or several things. Each variant has the name as it was typed.
#[derive(Debug, Clone, PartialEq)]
pub enum NoMatch {
    Ambiguous { wanted: String, ids: Vec<String> },
    Unknown { noun: Noun, wanted: String, hint: Hint },
}

/// The ids to offer in place of an unknown name.
#[derive(Debug, Clone, PartialEq)]
pub enum Hint {
    None,
    Nearest(String),
    BeginningSo(Vec<String>),
    All(Vec<String>),
}

/// What kind of thing is looked for. It ends the id of a message `names-no-…`.
pub type Noun = &'static str;

impl ToMessage for NoMatch {
    fn to_message(&self) -> Message {
        match self {
            Self::Ambiguous { wanted, ids } => {
                message!("names-ambiguous", wanted, ids = Message::or(ids))
            }
            Self::Unknown { noun, wanted, hint } => {
                let hint = match hint {
                    Hint::None => Message::default(),
                    Hint::Nearest(id) => message!("names-nearest", id),
                    Hint::BeginningSo(ids) => {
                        message!("names-beginning-so", ids = Message::or(ids))
                    }
                    Hint::All(ids) => message!("names-all", ids = Message::or(ids)),
                };
                Message::clauses([message!("names-no-{noun}", wanted), hint])
            }
        }
    }
}

impl std::fmt::Display for NoMatch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.to_message().fmt(f)
    }
}

impl std::error::Error for NoMatch {}

fn loose(name: &str) -> String {
    name.chars().filter(|c| !matches!(c, ' ' | '-' | '_')).flat_map(char::to_lowercase).collect()
}

/// In lower case, and without the accents of Latin letters, which not every keyboard has.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.to_lowercase().nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).collect()
}

fn looser(name: &str) -> String {
    folded(&loose(name))
}

fn without_pack(id: &str) -> &str {
    id.rsplit(':').next().unwrap_or(id)
}

/// The id that `wanted` names, among `(id, name)` pairs.
///
/// An exact id wins, then an exact name; after that case, spaces, `-` and `_` are ignored. A name
/// counts both as it is shown, even without its accents, and untranslated.
pub fn find<'a>(
    noun: Noun,
    wanted: &str,
    choices: impl IntoIterator<Item = (&'a str, impl ToMessage)>,
) -> Result<&'a str, NoMatch> {
    let named = |(id, name): (_, _)| {
        let name: Message = ToMessage::to_message(&name);
        (id, [name.to_string(), name.untranslated()])
    };
    let choices: Vec<(&str, _)> = choices.into_iter().map(named).collect();
    let key = loose(wanted);
    let bare = looser(wanted);
    type Test<'t> = &'t dyn Fn(&str, &[String; 2]) -> bool;
    let tests: [Test; 7] = [
        &|id, _| id == wanted,
        &|_, [shown, _]| shown == wanted,
        &|_, [_, written]| written == wanted,
        &|id, [shown, _]| loose(id) == key || loose(shown) == key,
        &|_, [_, written]| loose(written) == key,
        &|id, _| loose(without_pack(id)) == key,
        &|_, [shown, written]| shown != written && looser(shown) == bare,
    ];

    let wanted = plain(wanted);
    for test in tests {
        let found: Vec<_> =
            choices.iter().filter(|(id, name)| test(id, name)).map(|(id, _)| *id).collect();
        match found[..] {
            [] => {}
            [id] => return Ok(id),
            _ => {
                return Err(NoMatch::Ambiguous {
                    wanted,
                    ids: found.into_iter().map(Into::into).collect(),
                });
            }
        }
    }

    // A name that is translated is offered as it is shown, since its id is a word of another language.
    let offered = |(id, [shown, written]): &(&str, [String; 2])| {
        if shown == written { id.to_string() } else { shown.clone() }
    };

    let is_part_of = |[shown, written]: &[String; 2]| {
        shown != written && bare.len() > 2 && looser(shown).contains(&bare)
    };
    let likeness = |text: &str| strsim::normalized_damerau_levenshtein(&loose(text), &key);
    let nearest = choices
        .iter()
        .filter(|_| key.len() < 200)
        .map(|it @ (id, [name, _])| (likeness(without_pack(id)).max(likeness(name)), offered(it)))
        .filter(|(likeness, _)| *likeness >= 0.6)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let begun: Vec<_> = choices
        .iter()
        .filter(|(id, names)| (key.len() > 2 && loose(id).starts_with(&key)) || is_part_of(names))
        .map(offered)
        .collect();
    let hint = match nearest {
        _ if (2..=MOST_LISTED).contains(&begun.len()) => Hint::BeginningSo(begun),
        Some((_, id)) => Hint::Nearest(id),
        None if choices.iter().filter(|(_, names)| is_part_of(names)).count() == 1 => {
            Hint::BeginningSo(begun)
        }
        None if (1..=MOST_LISTED).contains(&choices.len()) => {
            Hint::All(choices.iter().map(offered).collect())
        }
        None => Hint::None,
    };
    Err(NoMatch::Unknown { noun, wanted, hint })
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
        assert!(find("species", "Goblin", PETS).unwrap_err().to_string().contains("ro:1 or ro:2"));
    }

    #[test]
    fn a_near_miss_gets_a_suggestion() {
        assert!(
            find("species", "dgo", PETS).unwrap_err().to_string().contains("did you mean `dog`")
        );
    }

    #[test]
    fn a_slug_cannot_leave_its_folder_or_name_a_device() {
        assert_eq!(slug("../Sir Mochi/猫").as_deref(), Some("sir-mochi-猫"));
        assert_eq!(slug("CON").as_deref(), Some("con-pet"));
        assert_eq!(slug("..."), None);
    }
}
