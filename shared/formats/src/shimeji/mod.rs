//! Shimeji characters: folders of pictures and an actions file, which become skins.

mod actions;
mod layout;
mod skin;

pub use layout::is_a_standard_frame;

use crate::{Tree, codex::dimensions};
use actions::{Action, Pose};
use layout::{Layout, Site};
use pocketkin_language::{render, text::plain};
use pocketkin_notation::{Fault, TomlFile};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};

const MOST_FRAMES: usize = 32;
/// Of each kind, for one character.
const MOST_WARNINGS: usize = 20;
/// Of the poses whose pictures are looked for, only to warn of those that are missing.
const MOST_CHECKED: usize = 10_000;

#[derive(Deserialize)]
struct Standard {
    unused: Vec<String>,
    action: Vec<Usual>,
}

#[derive(Clone, Deserialize)]
struct Usual {
    poses: Vec<String>,
    #[serde(default)]
    tray: Vec<String>,
    names: Vec<String>,
    class: Option<String>,
    kind: Option<[String; 2]>,
    frames: Vec<[u32; 3]>,
    take: Option<Take>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Take {
    First,
    Swing,
}

/// A pose whose pictures have been found.
struct Frame<'t> {
    picture: &'t str,
    picture_right: Option<&'t str>,
    pose: Pose,
}

/// A character whose pictures have been found, and not yet read.
pub struct Character<'t> {
    pub name: String,
    pub folder: &'t str,
    pub warnings: Vec<Fault>,
    /// It stands in the first.
    movements: Vec<(Usual, Vec<Frame<'t>>)>,
}

/// What one actions file asks for, in whichever folder it is used.
struct Script {
    /// Each usual action, with the poses that may draw it, best first.
    candidates: Vec<(Usual, Vec<Vec<Pose>>)>,
    pictures: BTreeSet<String>,
    unknown_actions: Vec<String>,
}

/// Each character among these files of a tree, or why it cannot be read. There is no answer if more
/// than `most` folders may hold one.
pub fn find<'t>(
    tree: &'t Tree,
    paths: impl Iterator<Item = &'t str>,
    most: usize,
) -> Option<Vec<Result<Character<'t>, Fault>>> {
    let layout = Layout::of(tree, paths);
    if layout.sites.len() > most {
        return None;
    }
    let mut scripts = BTreeMap::new();
    let mut found = vec![];
    for site in &layout.sites {
        let is_new = !scripts.contains_key(&site.actions);
        match scripts.entry(site.actions).or_insert_with(|| Script::read(tree, site.actions)) {
            Ok(script) => found.extend(Character::at(tree, &layout, site, script).map(Ok)),
            Err(why) => found.extend(is_new.then(|| Err(why.clone()))),
        }
    }
    Some(found)
}

impl Script {
    /// With no file, it has the standard frames.
    fn read(tree: &Tree, file: Option<&str>) -> Result<Self, Fault> {
        let Standard { unused, action: usual } =
            TomlFile::new("standard.toml", include_bytes!("standard.toml")).parse()?;
        let parse = |path| {
            let text = pocketkin_notation::decode(&tree.read(path)?);
            actions::parse(&tree.place(path).display().to_string(), &text)
        };

        let actions = file.map_or(Ok(vec![]), parse)?;
        let is_unknown = |name: &&String| {
            !unused.iter().any(|known| known.eq_ignore_ascii_case(name))
                && !usual.iter().any(|usual| usual.is_called(name))
        };

        let unknown = actions.iter().map(|action| &action.name).filter(is_unknown);
        let candidates: Vec<_> =
            usual.iter().map(|it| (it.clone(), it.candidates(&actions))).collect();
        let own = actions.iter().flat_map(|action| &action.animations);
        let standard =
            candidates.iter().flat_map(|(_, poses)| poses).filter(|_| actions.is_empty());
        let both = |pose: &Pose| [Some(pose.image.clone()), pose.image_right.clone()];
        Ok(Self {
            pictures: own
                .chain(standard)
                .flatten()
                .flat_map(both)
                .flatten()
                .take(MOST_CHECKED)
                .collect(),
            unknown_actions: unknown.take(MOST_WARNINGS).map(|name| plain(name)).collect(),
            candidates,
        })
    }
}

impl Usual {
    /// The poses that may draw it, best first.
    fn candidates(&self, actions: &[Action]) -> Vec<Vec<Pose>> {
        let by_name = actions.iter().find(|it| self.is_called(&it.name));
        let has_class =
            |it: &&Action| self.class.as_ref().is_some_and(|end| it.class.ends_with(end));
        let by_kind = actions.iter().find(|it| Some(&it.kind) == self.kind.as_ref());
        let own = [by_name, actions.iter().find(has_class), by_kind].into_iter().flatten();
        let poses_of = |Action { animations, .. }: &Action| match self.take {
            Some(Take::First) => vec![animations[0][0].clone()],
            Some(Take::Swing) => {
                animations.iter().take(MOST_FRAMES).map(|it| it[0].clone()).collect()
            }
            None => animations[0].iter().take(MOST_FRAMES).cloned().collect(),
        };
        let numbered = self.frames.iter().map(|&[number, ticks, speed]| Pose {
            image: format!("shime{number}.png"),
            ticks,
            speed,
            ..Pose::default()
        });
        own.map(poses_of).chain([numbered.collect()]).collect()
    }

    fn is_called(&self, name: &str) -> bool {
        self.names.iter().any(|known| known.eq_ignore_ascii_case(name))
    }
}

impl<'t> Character<'t> {
    /// There is none if the folder has no picture to use.
    fn at(tree: &'t Tree, layout: &Layout<'t>, site: &Site<'t>, script: &Script) -> Option<Self> {
        let find = |written: &str| layout.picture(site.folder, written);
        let frame = |pose: &Pose| {
            let picture_right = pose.image_right.as_deref().and_then(find);
            Some(Frame { picture: find(&pose.image)?, picture_right, pose: pose.clone() })
        };

        let movement = |(usual, candidates): &(Usual, Vec<Vec<Pose>>)| {
            let mut found = candidates.iter().map(|it| it.iter().filter_map(frame).collect());
            Some((usual.clone(), found.find(|frames: &Vec<_>| !frames.is_empty())?))
        };

        let mut movements: Vec<_> = script.candidates.iter().filter_map(movement).collect();
        let standing = &script.candidates.first()?.0;
        if movements.first()?.0.names != standing.names {
            let stand_in = frame(&movements[0].1[0].pose)?;
            movements.insert(0, (standing.clone(), vec![stand_in]));
        }

        let missing = script.pictures.iter().filter(|written| find(written).is_none());
        let missing =
            missing.map(|it| render!("shimeji-no-picture", path = it.trim_start_matches('/')));
        let unknown =
            script.unknown_actions.iter().map(|name| render!("shimeji-unknown-action", name));
        let warnings = missing.take(MOST_WARNINGS).chain(unknown);
        let warnings = warnings.map(|why| Fault::new(tree.place(site.folder).display(), why));
        let name = site.name(tree);
        let folder = site.folder;
        Some(Self { name, folder, warnings: warnings.collect(), movements })
    }

    /// Each picture that it uses, once.
    pub fn pictures(&self) -> BTreeSet<&'t str> {
        let frames = self.movements.iter().flat_map(|(_, frames)| frames);
        frames.flat_map(|frame| [Some(frame.picture), frame.picture_right]).flatten().collect()
    }

    fn longest_side(tree: &Tree, picture: &str) -> u32 {
        let [width, height] = tree.stream(picture).ok().and_then(dimensions).unwrap_or_default();
        width.max(height).max(1)
    }
}
