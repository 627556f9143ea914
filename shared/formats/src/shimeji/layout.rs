//! Finds the characters in a download, and the files that go with each.

use super::{actions, behaviours};
use crate::{Tree, tree::split};
use pocketkin_notation::decode;
use std::collections::{BTreeMap, BTreeSet};

const LARGEST_XML: u64 = 16 << 20;
/// Best first. Any other name will do if its content does.
const USUAL_NAMES: &str =
    "actions action 動作 one 1 behaviors behaviours behavior behaviour 行動 two 2";
const PICTURE_FOLDERS: [&str; 6] = ["img", "imgs", "image", "images", "sprites", "frames"];

/// A folder that may hold a character's pictures.
pub struct Site<'t> {
    pub folder: &'t str,
    pub actions: Option<&'t str>,
    pub behaviours: Option<&'t str>,
}

pub struct Layout<'t> {
    pub sites: Vec<Site<'t>>,
    /// Authors are on Windows, where a path may be written in any case.
    by_lower_case: BTreeMap<String, &'t str>,
}

fn name_of(folder: &str) -> &str {
    split(folder.trim_end_matches('/')).1
}

fn parent_of(folder: &str) -> &str {
    split(folder.trim_end_matches('/')).0
}

/// The folder itself, and each above it.
fn upwards(folder: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(folder), |it| (!it.is_empty()).then(|| parent_of(it)))
}

fn is_img(folder: &str) -> bool {
    PICTURE_FOLDERS.iter().any(|name| name_of(folder).eq_ignore_ascii_case(name))
}

/// Where a character's `conf` or `sound` may be, best first and in lower case.
fn places_for(what: &str, folder: &str) -> Vec<String> {
    let folder = folder.to_lowercase();
    let mut places = vec![format!("{folder}{what}/"), folder.clone()];
    if let Some(img) = upwards(&folder).take(2).find(|it| is_img(it)) {
        let root = parent_of(img);
        let name = name_of(&folder);
        places.extend([format!("{root}{what}/{name}/"), format!("{root}{what}/"), root.into()]);
    }
    places.push(format!("{}{what}/", parent_of(&folder)));
    places
}

pub fn is_a_standard_frame(path: &str) -> bool {
    let name = split(path).1.to_lowercase();
    let number = name.strip_prefix("shime").and_then(|rest| rest.strip_suffix(".png"));
    number.is_some_and(|number| number.parse::<u8>().is_ok())
}

impl<'t> Layout<'t> {
    pub fn of(tree: &'t Tree, paths: impl Iterator<Item = &'t str>) -> Self {
        let is_unused = |path: &str| path.contains("img/unused/");
        let paths = paths.map(|path| (path.to_lowercase(), path));
        let by_lower_case: BTreeMap<_, _> = paths.filter(|(lower, _)| !is_unused(lower)).collect();
        let with_ending = |ending| by_lower_case.iter().filter(move |(it, _)| it.ends_with(ending));

        let mut files: Vec<_> =
            with_ending(".xml").filter(|(_, path)| tree.size(path) <= LARGEST_XML).collect();
        let rank = |lower: &str| {
            USUAL_NAMES.split(' ').position(|name| format!("{name}.xml") == split(lower).1)
        };
        files.sort_by_key(|(lower, _)| (rank(lower).unwrap_or(usize::MAX), lower.len()));
        let mut actions = BTreeMap::new();
        let mut behaviours = BTreeMap::new();
        for (lower, path) in files.into_iter().rev() {
            let text = tree.read(path).map(|bytes| decode(&bytes)).unwrap_or_default();
            actions.extend(actions::looks_like_one(&text).then_some((split(lower).0, *path)));
            behaviours.extend(behaviours::looks_like_one(&text).then_some((split(lower).0, *path)));
        }

        let site = |folder: &'t str| {
            let places = places_for("conf", folder);
            let first_of = |files: &BTreeMap<&str, &'t str>| {
                places.iter().find_map(|it| files.get(it.as_str()).copied())
            };
            let actions = first_of(&actions);
            Site { folder, actions, behaviours: actions.and(first_of(&behaviours)) }
        };
        let mut folders = BTreeSet::new();
        let mut standard = BTreeSet::new();
        for (lower, path) in with_ending(".png") {
            let folder = split(path).0;
            folders.extend(
                upwards(folder).filter(|it| *it == folder || is_img(it) || is_img(parent_of(it))),
            );
            standard.extend(is_a_standard_frame(lower).then_some(folder));
        }
        let sites = folders.into_iter().map(site);
        let sites =
            sites.filter(|it| it.actions.is_some() || standard.contains(it.folder)).collect();
        Self { sites, by_lower_case }
    }

    /// By its path as an actions file writes it.
    pub fn file(&self, folder: &str, written: &str) -> Option<&'t str> {
        let path = crate::tree::resolve(folder, written.trim_start_matches(['/', '\\']))?;
        self.by_lower_case.get(&path.to_lowercase()).copied()
    }

    pub fn sound(&self, folder: &str, written: &str) -> Option<&'t str> {
        places_for("sound", folder).iter().find_map(|place| self.file(place, written))
    }

    /// Those that lie in the folder itself, but for the program's icon.
    pub fn pictures_in(&self, folder: &str) -> Vec<&'t str> {
        let folder = folder.to_lowercase();
        let below = self
            .by_lower_case
            .range(folder.clone()..)
            .take_while(|(lower, _)| lower.starts_with(&folder));
        let is_a_picture =
            |name: &str| name.ends_with(".png") && name != "icon.png" && !name.contains('/');
        below
            .filter(|(lower, _)| is_a_picture(&lower[folder.len()..]))
            .map(|(_, path)| *path)
            .collect()
    }
}
