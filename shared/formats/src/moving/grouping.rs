//! Sorts picture files into characters and their animations, by the words in their names.

use super::{
    decoding::is_animated,
    roles::{Facing, Role},
};
use crate::{Tree, naming, tree::split};
use pocketkin_language::{
    render,
    text::{capitalise, plain},
};
use std::collections::{BTreeMap, BTreeSet};

const ENDINGS: [&str; 7] = ["gif", "png", "apng", "webp", "jpg", "jpeg", "bmp"];
/// What may lie beside pictures, in a folder that is for nothing else.
const NOTES: [&str; 6] = ["txt", "md", "pdf", "url", "ase", "aseprite"];
const NOISE: &str = "fps px x left right fast slow loop anim animation sheet strip frame sprite";

/// One file that moves, or the numbered stills of one movement.
#[derive(Clone)]
pub struct Animation<'t> {
    pub name: String,
    pub files: Vec<&'t str>,
    pub role: Option<Role>,
    pub faces: Option<Facing>,
    moves: bool,
    /// The words of its name that may say whose it is.
    owner: Vec<String>,
}

pub struct Character<'t> {
    pub name: String,
    pub animations: Vec<Animation<'t>>,
}

fn has_an_ending(path: &str, endings: &[&str]) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, own)| endings.iter().any(|it| it.eq_ignore_ascii_case(own)))
}

fn stem(path: &str) -> &str {
    let name = split(path).1;
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// In lower case. `BrownCat_idle2` has `brown`, `cat` and `idle`.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for letter in name.chars() {
        if last.is_lowercase() && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
        last = letter;
    }
    spaced
        .split(|it: char| !it.is_alphabetic())
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect()
}

impl Animation<'_> {
    fn named(name: String, moves: bool) -> Self {
        let mut owner = words(&name);
        let roles = || owner.iter().filter_map(|word| Role::of_a_word(word));
        // `sleep_idle` is sleep.
        let role = roles().find(|role| *role != Role::Idle).or(roles().next());
        let faces = [("left", Facing::Left), ("right", Facing::Right)];
        let faces = faces.into_iter().find(|(side, _)| owner.iter().any(|word| word == side));

        owner.retain(|word| {
            Role::of_a_word(word).is_none() && !NOISE.split(' ').any(|it| it == word)
        });
        Self { name, files: vec![], role, faces: faces.map(|(_, side)| side), moves, owner }
    }
}

/// By folder. A folder that is named for a movement counts as part of its files' names.
fn animations(tree: &Tree, are_named: bool) -> BTreeMap<&str, Vec<Animation<'_>>> {
    let mut by_name: BTreeMap<(&str, String), Animation> = BTreeMap::new();
    for path in tree.files().filter(|path| are_named || has_an_ending(path, &ENDINGS)) {
        let moves = tree.stream(path).is_ok_and(is_animated);
        // A GIF that has been split has files such as `frame_07_delay-0.1s.gif`.
        let unnumbered = stem(path)
            .split("_delay")
            .next()
            .unwrap_or_default()
            .trim_end_matches(|it: char| !it.is_alphabetic());
        let mut name = if moves { stem(path) } else { unnumbered }.to_owned();

        let mut folder = split(path).0;
        let (above, own) = split(folder.trim_end_matches('/'));
        let says_what = |name: &str| words(name).iter().any(|word| Role::of_a_word(word).is_some());
        if says_what(own) {
            name = if says_what(&name) { name } else { format!("{own} {name}").trim().into() };
            folder = above;
        }
        let animation =
            by_name.entry((folder, name.clone())).or_insert_with(|| Animation::named(name, moves));
        if animation.files.is_empty() || !(moves || animation.moves) {
            animation.files.push(path);
        }
    }

    let mut by_folder: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for ((folder, _), mut animation) in by_name {
        // So that 10 comes after 9.
        animation.files.sort_by_key(|path| (path.len(), *path));
        by_folder.entry(folder).or_default().push(animation);
    }
    by_folder
}

fn is_within(part: &[String], whole: &[String]) -> bool {
    part.iter().all(|word| whole.contains(word))
}

/// The words that name a character: those that go with two movements, or failing that with any.
fn owners(animations: &[Animation]) -> Vec<Vec<String>> {
    let mut roles: BTreeMap<&Vec<String>, BTreeSet<Role>> = BTreeMap::new();
    for animation in animations {
        roles.entry(&animation.owner).or_default().extend(animation.role);
    }

    let (sure, mut doubtful): (Vec<_>, Vec<_>) =
        roles.into_iter().partition(|(_, roles)| roles.len() > 1);
    let mut owners: Vec<_> = sure.into_iter().map(|(owner, _)| owner.clone()).collect();
    doubtful.sort_by_key(|(owner, _)| owner.len());
    for (owner, roles) in doubtful {
        if !roles.is_empty() && !owners.iter().any(|known| is_within(known, owner)) {
            owners.push(owner.clone());
        }
    }
    owners
}

fn name(tree: &Tree, folder: &str, own: &str, has_company: bool) -> String {
    let of_the_folder = naming::of_a_folder(tree, folder);
    let name = match (naming::telling(own), of_the_folder) {
        (Some(own), Some(kind)) if has_company && !own.contains(&kind.to_lowercase()) => {
            Some(format!("{kind} {own}"))
        }
        (own, kind) => own.or(kind),
    };
    capitalise(&name.unwrap_or_else(|| render!("moving-nameless")))
}

fn in_one_folder<'t>(tree: &Tree, folder: &str, all: Vec<Animation<'t>>) -> Vec<Character<'t>> {
    let owners = owners(&all);
    let mut groups: BTreeMap<&Vec<String>, Vec<Animation>> = BTreeMap::new();
    let mut strays = vec![];
    for animation in all {
        let fitting = owners.iter().filter(|owner| is_within(owner, &animation.owner));
        match fitting
            .max_by_key(|owner| owner.len())
            .or(owners.first().filter(|_| owners.len() == 1))
        {
            Some(owner) => groups.entry(owner).or_default().push(animation),
            None => strays.push(animation),
        }
    }

    let mut characters = vec![];
    for (owner, mut animations) in groups {
        // The plainest name is the movement itself, and the others are variations of it.
        animations.sort_by_key(|it| (it.role.unwrap_or(Role::Other), it.name.len()));

        let has_company = owners.len() > 1 || !folder.is_empty();
        characters.push(Character {
            name: name(tree, folder, &owner.join(" "), has_company),
            animations,
        });
    }
    for stray in strays {
        // Files such as `giphy` and `tenor` would otherwise all be named after their folder.
        let name = match stray.files[..] {
            [only] if naming::telling(&stray.name).is_none() => capitalise(&plain(stem(only))),
            _ => name(tree, folder, &stray.name, false),
        };
        characters.push(Character { name, animations: vec![stray] });
    }
    characters
}

pub fn is_named_as_a_picture(path: &str) -> bool {
    has_an_ending(path, &ENDINGS)
}

/// With `are_named`, the owner has picked each of these files, so none is passed over.
pub fn characters(tree: &Tree, are_named: bool) -> Vec<Character<'_>> {
    let is_for_pictures = |path: &str| {
        is_named_as_a_picture(path) || has_an_ending(path, &NOTES) || !path.contains('.')
    };
    let has_only_pictures = are_named || tree.files().all(is_for_pictures);
    let takes_any =
        are_named || tree.files().filter(|path| is_named_as_a_picture(path)).count() == 1;

    let mut all = vec![];
    for (folder, mut animations) in animations(tree, are_named) {
        // Any other still is an icon or a preview.
        animations.retain(|it| takes_any || it.moves || it.role.is_some() || it.files.len() > 1);
        all.extend(in_one_folder(tree, folder, animations));
    }

    // Among other files, a lone GIF is a program's screenshot.
    let has_movements =
        |it: &Character| it.animations.iter().filter(|it| it.role.is_some()).count() > 1;
    all.retain(|character| has_only_pictures || has_movements(character));
    all
}
