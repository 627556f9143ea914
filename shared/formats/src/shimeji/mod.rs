//! Shimeji characters: folders of pictures and an actions file, which become skins.

mod actions;
mod layout;
mod skin;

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

/// Each character among these files of a tree, or why it cannot be read.
pub fn find<'t>(
    tree: &'t Tree,
    paths: impl Iterator<Item = &'t str>,
) -> Result<Vec<Result<Character<'t>, Fault>>, Fault> {
    let layout = Layout::of(tree, paths);
    if layout.sites.is_empty() {
        return Ok(vec![]);
    }
    let standard = TomlFile::new("standard.toml", include_bytes!("standard.toml")).parse()?;
    let (mut files, mut found) = (BTreeMap::new(), vec![]);
    for site in &layout.sites {
        let is_new = !files.contains_key(&site.actions);
        let read = |path| {
            let text = actions::text_of(&tree.read(path)?);
            actions::parse(&tree.place(path).display().to_string(), &text)
        };
        match files.entry(site.actions).or_insert_with(|| site.actions.map_or(Ok(vec![]), read)) {
            Ok(actions) => {
                found.extend(Character::at(tree, &layout, site, actions, &standard).map(Ok))
            }
            Err(why) => found.extend(is_new.then(|| Err(why.clone()))),
        }
    }
    Ok(found)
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
    fn at(
        tree: &'t Tree,
        layout: &Layout<'t>,
        site: &Site<'t>,
        actions: &[Action],
        standard: &Standard,
    ) -> Option<Self> {
        let find = |written: &str| layout.picture(site.folder, written);
        let frame = |pose: Pose| {
            let picture_right = pose.image_right.as_deref().and_then(find);
            Some(Frame { picture: find(&pose.image)?, picture_right, pose })
        };
        let movement = |usual: &Usual| {
            let found = |poses: Vec<Pose>| poses.into_iter().filter_map(frame).collect::<Vec<_>>();
            let mut candidates = usual.candidates(actions).into_iter().map(found);
            Some((usual.clone(), candidates.find(|frames| !frames.is_empty())?))
        };
        let mut movements: Vec<_> = standard.action.iter().filter_map(movement).collect();
        if movements.first()?.0.names != standard.action[0].names {
            let stand_in = frame(movements[0].1[0].pose.clone())?;
            movements.insert(0, (standard.action[0].clone(), vec![stand_in]));
        }

        let mut wanted: BTreeSet<String> = BTreeSet::new();
        for pose in actions.iter().flat_map(|action| action.animations.iter().flatten()) {
            wanted.extend([&pose.image].into_iter().chain(&pose.image_right).cloned());
        }
        if actions.is_empty() {
            let poses = standard.action.iter().flat_map(|usual| usual.candidates(&[])).flatten();
            wanted.extend(poses.map(|pose| pose.image));
        }
        let missing = wanted.iter().filter(|written| find(written).is_none());
        let missing =
            missing.map(|it| render!("shimeji-no-picture", path = it.trim_start_matches('/')));
        let is_known = |name: &str| {
            standard.unused.iter().any(|known| known.eq_ignore_ascii_case(name))
                || standard.action.iter().any(|usual| usual.is_called(name))
        };
        let unknown = actions.iter().filter(|action| !is_known(&action.name));
        let unknown = unknown.map(|it| render!("shimeji-unknown-action", name = plain(&it.name)));
        let warnings = missing.take(MOST_WARNINGS).chain(unknown.take(MOST_WARNINGS));
        let warnings = warnings.map(|why| Fault::new(tree.place(site.folder).display(), why));
        let (name, folder) = (site.name(tree), site.folder);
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
