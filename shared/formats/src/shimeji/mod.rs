//! Shimeji characters: folders of pictures, with files of actions and behaviours. They become skins.

mod actions;
mod anchors;
mod behaviours;
mod layout;
mod repertoire;
mod skin;
mod standard;
mod xml;

pub use layout::is_a_standard_frame;

use crate::{Tree, naming};
use actions::{Action, Pose};
use layout::{Layout, Site};
use pocketkin_art::{MOST_FRAMES, own_frames::Surface};
use pocketkin_language::{Message, render, text::plain};
use pocketkin_notation::{Fault, decode};
use repertoire::{Repertoire, in_frames};
use standard::Usual;
use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

/// Of the pictures that are missing, so many are named.
const MOST_NAMED: usize = 3;
/// Of the poses whose pictures are looked for, only to tell of those that are missing.
const MOST_CHECKED: usize = 10_000;

/// A pose whose files have been found.
struct Frame<'t> {
    picture: &'t str,
    picture_right: Option<&'t str>,
    sound: Option<&'t str>,
    pose: Pose,
}

/// A character whose pictures have been found, and not yet read.
pub struct Character<'t> {
    pub name: String,
    pub folder: &'t str,
    pub warnings: Vec<Fault>,
    /// How many pictures it has, whether or not they are played.
    pub pictures_in_all: usize,
    /// Each action that has a name and pictures, and how it fares.
    pub actions: Vec<(String, Fate)>,
    script: Rc<Script>,
    /// It stands in the first.
    movements: Vec<(Usual, Vec<Frame<'t>>)>,
    /// By their names in the repertoire.
    animations: BTreeMap<String, Vec<Frame<'t>>>,
}

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Played,
    CarriesOrSplits,
    PicturesMissing,
    /// Such as a second way of falling.
    Unused,
}

/// What one actions file asks for, in whichever folder it is used.
struct Script {
    actions: Vec<Action>,
    /// Each usual action, with the poses that may draw it, best first.
    candidates: Vec<(Usual, Vec<Vec<Pose>>)>,
    repertoire: Repertoire,
    /// A behaviours file that cannot be read leaves every action as likely as another.
    bad_behaviours: Option<Fault>,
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
        let files = (site.actions, site.behaviours);
        let is_new = !scripts.contains_key(&files);
        match scripts.entry(files).or_insert_with(|| Script::read(tree, site).map(Rc::new)) {
            Ok(script) => found.extend(Character::at(tree, &layout, site, script).map(Ok)),
            Err(why) => found.extend(is_new.then(|| Err(why.clone()))),
        }
    }
    Some(found)
}

impl Script {
    /// With no actions file, it has the standard frames.
    fn read(tree: &Tree, site: &Site) -> Result<Self, Fault> {
        let usual = standard::all()?;
        let label = |path| tree.place(path).display().to_string();
        let actions = match site.actions {
            Some(path) => actions::parse(&label(path), &decode(&tree.read(path)?))?,
            None => usual.iter().filter_map(Usual::to_action).collect(),
        };
        let behaviours =
            site.behaviours.map(|path| behaviours::parse(&label(path), &decode(&tree.read(path)?)));
        let (behaviours, bad_behaviours) = match behaviours.unwrap_or(Ok(vec![])) {
            Ok(behaviours) => (behaviours, None),
            Err(why) => (vec![], Some(why)),
        };

        let drawing = usual.iter().filter(|it| !it.poses.is_empty());
        Ok(Self {
            candidates: drawing.map(|it| (it.clone(), it.candidates(&actions))).collect(),
            repertoire: Repertoire::of(&actions, &behaviours, &usual),
            actions,
            bad_behaviours,
        })
    }

    /// As they are written.
    fn pictures(&self) -> BTreeSet<&str> {
        let poses = self.actions.iter().flat_map(|action| &action.animations).flatten();
        let both = poses
            .take(MOST_CHECKED)
            .flat_map(|pose| [Some(&pose.image), pose.image_right.as_ref()]);
        both.flatten().map(String::as_str).collect()
    }
}

impl<'t> Character<'t> {
    /// There is none if the folder has no picture to use.
    fn at(
        tree: &'t Tree,
        layout: &Layout<'t>,
        site: &Site<'t>,
        script: &Rc<Script>,
    ) -> Option<Self> {
        let find = |written: &str| layout.file(site.folder, written);
        let frame = |pose: &Pose| {
            let picture = find(&pose.image)?;
            let picture_right = pose.image_right.as_deref().and_then(find);
            let sound =
                pose.sound.as_deref().and_then(|written| layout.sound(site.folder, written));
            Some(Frame { picture, picture_right, sound, pose: pose.clone() })
        };
        let frames = |poses: &[Pose]| {
            let frames: Vec<_> = poses.iter().filter_map(frame).take(MOST_FRAMES).collect();
            Some(frames).filter(|frames| !frames.is_empty())
        };

        let movement = |(usual, candidates): &(Usual, Vec<Vec<Pose>>)| {
            Some((usual.clone(), candidates.iter().find_map(|poses| frames(&in_frames(poses)))?))
        };
        let mut movements: Vec<_> = script.candidates.iter().filter_map(movement).collect();
        let own = script.repertoire.animations.iter();
        let animations: BTreeMap<_, _> =
            own.filter_map(|(name, it)| Some((name.clone(), frames(&it.poses)?))).collect();

        let standing = &script.candidates.first()?.0;
        if movements.first().is_none_or(|(first, _)| first.poses != standing.poses) {
            let on_the_floor =
                movements.iter().filter(|(usual, _)| usual.on == Surface::Floor).map(|(_, it)| it);
            let any = on_the_floor.chain(animations.values()).next()?;
            movements.insert(0, (standing.clone(), vec![frame(&any[0].pose)?]));
        }

        let mut character = Self {
            name: naming::of_a_folder(tree, site.folder).unwrap_or("Shimeji".into()),
            folder: site.folder,
            warnings: Vec::from_iter(script.bad_behaviours.clone()),
            pictures_in_all: 0,
            actions: vec![],
            script: Rc::clone(script),
            movements,
            animations,
        };
        character.take_stock(tree, layout);
        Some(character)
    }

    /// Notes what plays and what does not.
    fn take_stock(&mut self, tree: &Tree, layout: &Layout<'t>) {
        let find = |written: &str| layout.file(self.folder, written);
        let played = self.pictures();
        let mut all = played.clone();
        all.extend(layout.pictures_in(self.folder));
        self.pictures_in_all = all.len();

        for action in
            self.script.actions.iter().filter(|it| !it.animations.is_empty() && !it.name.is_empty())
        {
            let found: Vec<_> =
                action.animations.iter().flatten().filter_map(|pose| find(&pose.image)).collect();
            let fate = if action.carries_a_window_or_splits() {
                Fate::CarriesOrSplits
            } else if found.is_empty() {
                Fate::PicturesMissing
            } else if found.iter().all(|picture| played.contains(picture)) {
                Fate::Played
            } else {
                Fate::Unused
            };
            self.actions.push((plain(&action.name), fate));
        }

        let mut missing = self.script.pictures();
        missing.retain(|written| find(written).is_none());
        if !missing.is_empty() {
            let named = missing
                .iter()
                .take(MOST_NAMED)
                .map(|it| format!("`{}`", plain(it.trim_start_matches('/'))));
            let why =
                render!("shimeji-no-picture", count = missing.len(), paths = Message::and(named));
            self.warnings.push(Fault::new(tree.place(self.folder).display(), why));
        }
    }

    /// Each picture that it uses, once.
    pub fn pictures(&self) -> BTreeSet<&'t str> {
        let all = self.movements.iter().map(|(_, frames)| frames).chain(self.animations.values());
        all.flatten()
            .flat_map(|frame| [Some(frame.picture), frame.picture_right])
            .flatten()
            .collect()
    }
}
