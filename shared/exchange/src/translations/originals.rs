//! Everything that there is to translate.

use super::PLUGIN_MANIFEST;
use pocketkin_engine::{Pack, PackFiles};
use pocketkin_formats::Bundle;
use pocketkin_home::{
    Home, languages,
    packs::{self, PackSource},
    plugins,
};
use pocketkin_language::{ENGLISH, built_in_messages, text::plain};
use pocketkin_notation::{TomlFile, translation::Supplier};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// The keys of a pack's files that hold words for the owner.
const WORDY: &str = "again description found greeting hint instructions lines messages name names note notes \
                     places skins text title win_messages";

/// In bytes. The lines of a larger file are listed by their keys.
const LARGEST_SORTED: usize = 64 << 10;

/// A line, after the file that it is written in.
type Line = (String, String);

pub struct Originals {
    /// Pocketkin's messages, with their arguments.
    pub messages: BTreeMap<String, BTreeSet<String>>,
    /// The lines of the built-in pack and plugins.
    pub built_in: Vec<Line>,
    /// Those of the pack or plugin in hand.
    pub own: Vec<Line>,
    pub supplier: Supplier,
    anywhere: BTreeSet<String>,
}

fn gather(value: &Value, is_wordy: bool, all_within: bool, lines: &mut Vec<String>) {
    match value {
        // A face such as `(^_^)` has no words.
        Value::String(line) if is_wordy => {
            let has_words = line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1);
            lines.extend(has_words.then(|| plain(line)));
        }
        Value::Array(items) => items.iter().for_each(|it| gather(it, is_wordy, all_within, lines)),
        Value::Object(table) => {
            for (key, value) in table {
                let is_wordy = all_within || WORDY.split(' ').any(|it| it == key);
                gather(value, is_wordy, all_within || key == "lines" || key == "skins", lines);
            }
        }
        _ => {}
    }
}

fn lines_in(path: &str, bytes: &[u8]) -> Vec<Line> {
    let source = TomlFile::new(path, bytes);
    let file = source.parse::<Value>().unwrap_or_default();
    let mut lines = vec![];
    match path {
        "pack.toml" => gather(&file["skins"], true, true, &mut lines),
        PLUGIN_MANIFEST => gather(&file["description"], true, false, &mut lines),
        _ => gather(&file, false, path.starts_with("voices/"), &mut lines),
    }
    // A translator needs a title before its chapter, and a name before its description.
    if source.text().len() <= LARGEST_SORTED {
        lines.sort_by_cached_key(|line| source.text().find(&format!("{line}\"")));
    }
    lines.into_iter().map(|line| (path.to_owned(), line)).collect()
}

/// With the names that are made for the items that a species only mentions.
fn lines_of(files: &PackFiles) -> Vec<Line> {
    let written =
        files.iter().flat_map(|(path, bytes)| lines_in(path, bytes.as_deref().unwrap_or_default()));
    let items = Pack::parse(None, "", files).unwrap_or_default().items.into_values();
    let names = items.filter(|it| it.for_species && it.hatches.is_none());
    written.chain(names.map(|it| ("items.toml".into(), it.name))).collect()
}

fn lines_of_our_plugins() -> impl Iterator<Item = Line> {
    plugins::shipped().into_keys().flat_map(|name| {
        languages::lines_of_ours(&name).into_iter().map(move |it| (format!("plugins/{name}"), it))
    })
}

impl Originals {
    pub fn of(home: &Home, bundle: &Bundle) -> Self {
        let built_in: Vec<_> = lines_of(&PackSource::Builtin.game_files())
            .into_iter()
            .chain(lines_of_our_plugins())
            .collect();
        let files = bundle
            .0
            .iter()
            .filter(|(path, _)| packs::is_game_file(path) || *path == PLUGIN_MANIFEST);
        let own = lines_of(
            &files.map(|(path, bytes)| (path.clone(), Ok(bytes.clone().into()))).collect(),
        );

        let installed =
            packs::installed(home).into_iter().flat_map(|(_, pack)| lines_of(&pack.game_files()));
        let anywhere = installed.chain(built_in.iter().chain(&own).cloned()).map(|(_, line)| line);
        Self {
            messages: built_in_messages(ENGLISH),
            supplier: if bundle.0.contains_key(PLUGIN_MANIFEST) {
                Supplier::Plugin
            } else {
                Supplier::Pack
            },
            anywhere: anywhere.collect(),
            built_in,
            own,
        }
    }

    /// What a plugin says is in its program, where we cannot look.
    pub fn may_have(&self, line: &str) -> bool {
        self.supplier == Supplier::Plugin || self.anywhere.contains(line)
    }
}
