//! Finds the characters in a download, and the actions file that goes with each.

use super::actions::looks_like_one;
use crate::{Tree, tree::split};
use pocketkin_notation::decode;
use std::collections::{BTreeMap, BTreeSet};

const LARGEST_XML: u64 = 16 << 20;
/// Best first. Any other name will do if its content does.
const USUAL_NAMES: [&str; 5] = ["actions.xml", "action.xml", "動作.xml", "one.xml", "1.xml"];
/// Folders whose names say nothing about who is in them.
const NAMELESS: [&str; 5] = ["img", "conf", "shimeji", "shimejiee", "shimeji-ee"];

/// A folder that may hold a character's pictures.
pub struct Site<'t> {
    pub folder: &'t str,
    pub actions: Option<&'t str>,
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
    name_of(folder).eq_ignore_ascii_case("img")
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

        let is_actions = |path: &str| {
            tree.size(path) <= LARGEST_XML
                && tree.read(path).is_ok_and(|bytes| looks_like_one(&decode(&bytes)))
        };
        let mut files: Vec<_> = with_ending(".xml").filter(|(_, path)| is_actions(path)).collect();
        let rank = |lower: &str| USUAL_NAMES.iter().position(|name| *name == split(lower).1);
        files.sort_by_key(|(lower, _)| (rank(lower).unwrap_or(usize::MAX), lower.len()));
        let by_folder: BTreeMap<_, _> =
            files.into_iter().rev().map(|(lower, path)| (split(lower).0, *path)).collect();

        let actions_for = |folder: &str| {
            let folder = folder.to_lowercase();
            let mut places = vec![];
            places.extend([format!("{folder}conf/"), folder.clone()]);
            if let Some(img) = upwards(&folder).take(2).find(|it| is_img(it)) {
                let root = parent_of(img);
                let name = name_of(&folder);
                places.extend([format!("{root}conf/{name}/"), format!("{root}conf/"), root.into()]);
            }
            places.iter().find_map(|place| by_folder.get(place.as_str()).copied())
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
        let sites = folders.into_iter().map(|folder| Site { folder, actions: actions_for(folder) });
        let sites =
            sites.filter(|it| it.actions.is_some() || standard.contains(it.folder)).collect();
        Self { sites, by_lower_case }
    }

    /// A picture, by its path as an actions file writes it.
    pub fn picture(&self, folder: &str, written: &str) -> Option<&'t str> {
        let path = crate::tree::resolve(folder, written.trim_start_matches(['/', '\\']))?;
        self.by_lower_case.get(&path.to_lowercase()).copied()
    }
}

impl Site<'_> {
    /// Its folder's name, or the nearest above it that says anything, or else the download's.
    pub fn name(&self, tree: &Tree) -> String {
        let download = std::path::absolute(tree.place("")).unwrap_or_default();
        let outside = download.ancestors().take(3).filter_map(|it| match it.is_dir() {
            true => it.file_name(),
            false => it.file_stem(),
        });
        let inside = upwards(self.folder).map(|folder| name_of(folder).to_owned());
        let mut names = inside.chain(outside.take(2).map(|it| it.to_string_lossy().into_owned()));
        let is_telling = |it: &String| !it.is_empty() && !NAMELESS.contains(&&*it.to_lowercase());
        let name = names.find(is_telling).unwrap_or("Shimeji".into());
        pocketkin_language::text::plain(name.trim_end_matches(".mascot")).chars().take(60).collect()
    }
}
