//! `ANIMALS.DAT`: for each animal a name, ten pictures and eight sounds.

use crate::{Bundle, pictures};
use pocketkin_art::{Portraits, Studio, Subject, Unusable, encode_png};
use pocketkin_language::{message, render, text};
use pocketkin_notation::Fault;
use pocketkin_protocol::Mood;
use serde_json::json;
use std::collections::BTreeMap;

const HEADER: &str = "ANIMALS.DAT-0001-200";
const MOST_ANIMALS: usize = 200;
const PICTURES: [&str; 10] = [
    "content",
    "hungry",
    "happy",
    "sad",
    "bored",
    "peek-left-right",
    "peek-right-right",
    "peek-left-wrong",
    "peek-right-wrong",
    "hide",
];
const SOUNDS: [&str; 8] =
    ["eat", "joy", "hurt", "hunger", "boredom", "chatter-1", "chatter-2", "chatter-3"];
/// The look whose pictures stand in for missing ones.
const OURS: &str = "dog";

pub struct Animal {
    pub name: String,
    /// The line and name of each picture, then each sound. A blank one is the default animal's.
    files: Vec<(usize, String)>,
}

pub fn is_list(text: &str) -> bool {
    text.trim_start().starts_with("ANIMALS.DAT-")
}

pub fn read(file: &str, text: &str, warnings: &mut Vec<Fault>) -> Result<Vec<Animal>, Fault> {
    let mut lines = super::lines(text);
    match lines.next().unwrap_or((1, "")) {
        (_, HEADER) => {}
        (line, "ANIMALS.DAT-0000-200") => {
            return Err(Fault::at(file, line, render!("cypet-beta-list")));
        }
        (line, found) => {
            return Err(Fault::at(
                file,
                line,
                render!("cypet-wrong-list-header", found, header = HEADER),
            ));
        }
    }

    let (mut last, count) = lines.next().unwrap_or((2, ""));
    let more = count.parse::<usize>().ok().filter(|more| *more < MOST_ANIMALS);
    let more = more.ok_or_else(|| {
        Fault::at(file, last, render!("cypet-wrong-count", found = count, most = MOST_ANIMALS))
    })?;

    let mut animals = vec![];
    for number in 1..=more + 1 {
        let (line, name) = lines.next().unwrap_or((last + 1, ""));
        let is_file =
            [".gif", ".bmp", ".wav"].iter().any(|ending| name.to_lowercase().ends_with(ending));
        if name.is_empty() || is_file {
            return Err(Fault::at(file, line, render!("cypet-wrong-name", found = name, number)));
        }
        let name = if name == "DEFAULT:" {
            "Default".into()
        } else {
            text::plain(name).chars().take(pocketkin_engine::LONGEST_NAME).collect()
        };
        let mut next = |offset| {
            lines
                .next()
                .map_or((line + offset, String::new()), |(line, name)| (line, name.to_owned()))
        };
        animals.push(Animal { name, files: (1..=18).map(&mut next).collect() });
        last = line + 18;
    }

    warnings.extend(
        lines
            .find(|(_, line)| !line.is_empty())
            .map(|(line, _)| Fault::at(file, line, render!("cypet-after-the-animals"))),
    );
    Ok(animals)
}

#[derive(Debug, thiserror::Error)]
enum BadFile {
    #[error("{}", message!("cypet-file-missing"))]
    Missing,
    #[error("{}", message!("cypet-not-a-sound"))]
    NotASound,
    #[error("{}", message!("cypet-blank-picture"))]
    Blank,
    #[error(transparent)]
    Picture(#[from] Unusable),
}

fn convert(slot: usize, bytes: Vec<u8>) -> Result<Vec<u8>, BadFile> {
    if slot >= PICTURES.len() {
        return if bytes.starts_with(b"RIFF") { Ok(bytes) } else { Err(BadFile::NotASound) };
    }
    let mut picture = pictures::read(&bytes)?;
    pictures::clear_backdrop(&mut picture);
    Ok(pictures::small_png(&picture, pictures::bounds([&picture]).ok_or(BadFile::Blank)?)?)
}

fn our_picture(studio: &Studio, pose: &str) -> Vec<u8> {
    let mood = pose.parse::<Mood>();
    let frames = Portraits(studio)
        .frames(
            &Subject::new(OURS, mood.clone().unwrap_or_default()),
            mood.is_err().then_some(pose),
        )
        .unwrap_or_default();
    frames.last().and_then(|frame| encode_png(&frame.picture).ok()).unwrap_or_default()
}

/// `find` gives the bytes of a file beside the list, by its bare name.
pub fn to_pack(
    id: &str,
    file: &str,
    animals: &[Animal],
    find: &dyn Fn(&str) -> Option<Vec<u8>>,
    studio: &Studio,
    warnings: &mut Vec<Fault>,
) -> Result<Bundle, Fault> {
    let mut pack = Bundle::converted_pack(id, &render!("cypet-pack-description"), None);
    let mut defaults: BTreeMap<usize, String> = BTreeMap::new();
    for (number, animal) in (1..).zip(animals) {
        let mut frames = BTreeMap::new();
        let mut sounds = BTreeMap::new();
        for (slot, ((line, name), role)) in
            animal.files.iter().zip(PICTURES.iter().chain(&SOUNDS)).enumerate()
        {
            let is_picture = slot < PICTURES.len();
            let own = format!("{number}-{role}");
            let path =
                if is_picture { format!("sprites/{own}.png") } else { format!("sounds/{own}.wav") };
            let bare = name.rsplit(['/', '\\']).next().unwrap_or_default();
            let mut chosen = defaults.get(&slot).cloned();
            match find(bare).ok_or(BadFile::Missing).and_then(|bytes| convert(slot, bytes)) {
                Ok(bytes) => {
                    pack.0.insert(path.clone(), bytes);
                    chosen = Some(own.clone());
                }
                Err(BadFile::Picture(why @ Unusable::TooLarge(_))) => {
                    return Err(Fault::at(file, *line, format!("{name}: {why}")));
                }
                Err(_) if name.is_empty() && number > 1 => {}
                Err(why) => {
                    let cause = match chosen {
                        Some(_) => message!("cypet-default-used", name, why = why.to_string()),
                        None => message!("cypet-ours-used", name, why = why.to_string()),
                    };
                    warnings.push(Fault::at(file, *line, cause));
                }
            }
            if number == 1 {
                defaults.extend(chosen.clone().map(|chosen| (slot, chosen)));
            }
            if !is_picture {
                sounds.extend(chosen.map(|chosen| (*role, chosen)));
            } else if chosen.is_none() {
                pack.0
                    .entry(format!("sprites/ours-{role}.png"))
                    .or_insert_with(|| our_picture(studio, role));
                frames.insert(*role, [format!("ours-{role}")]);
            } else {
                frames.extend(chosen.map(|chosen| (*role, [chosen])));
            }
        }
        pack.add_toml(
            &format!("looks/{number}.toml"),
            &json!({"frames": frames, "sounds": sounds}),
        );
        pack.add_toml(&format!("species/{number}.toml"), &json!({"name": animal.name, "source_id": number, "description": render!("cypet-species-description")}));
    }
    Ok(pack)
}
