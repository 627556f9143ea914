//! The files that a translator fills in.

use super::{Originals, Written};
use pocketkin_formats::Bundle;
use pocketkin_home::Home;
use pocketkin_language::english_files;
use pocketkin_notation::{Fault, decode, translation};
use std::collections::BTreeMap;

/// Each message of an English file, by its id, as a comment under any note that it has.
fn commented(english: &str) -> Vec<(&str, String)> {
    let mut messages = Vec::<(&str, String)>::new();
    let mut notes = String::new();
    for line in english.lines().filter(|line| !line.is_empty()) {
        if line.starts_with('#') {
            notes += &format!("## {}\n", line.trim_start_matches(['#', ' ']));
            continue;
        } else if !line.starts_with(' ') {
            messages.push((line.split(' ').next().unwrap_or_default(), std::mem::take(&mut notes)));
        }
        if let Some((_, text)) = messages.last_mut() {
            *text += &format!("# {line}\n");
        }
    }
    messages
}

/// The files of `languages/TAG/` that gain a place for something that they lack, with all that they had.
/// Those include Pocketkin's own words, for a pack that is new or translates some already.
pub fn outline(
    home: &Home,
    label: &str,
    bundle: &Bundle,
    tag: &str,
    is_new: bool,
) -> Result<Bundle, Fault> {
    let originals = Originals::of(home, bundle);
    let folder = format!("languages/{tag}/");
    let whole = (is_new || bundle.0.keys().any(|path| path.ends_with(".ftl")))
        && originals.supplier.may_bring(tag, "any.ftl");
    let mut written = Written { has_fluent: whole, ..Written::default() };
    let had = bundle.under(&folder);
    for (name, bytes) in had.0.iter().filter(|(name, _)| originals.supplier.may_bring(tag, name)) {
        let name = format!("{label}{folder}{name}");
        written.read(&name, bytes, &originals)?;
        written.lines.extend(translation::read(&name, bytes)?.lines.into_keys());
    }

    let lacks = written.lacks(tag, &originals);
    let text_of = |name: &str| had.0.get(name).map(|bytes| decode(bytes)).unwrap_or_default();
    let mut more = BTreeMap::<String, String>::new();
    for (stem, english) in english_files() {
        let name = format!("{stem}.ftl");
        let old = text_of(&name);
        for (id, comment) in commented(english) {
            if lacks.messages.iter().any(|it| it == id) && !old.contains(&format!("# {id} =")) {
                *more.entry(name.clone()).or_default() += &comment;
            }
        }
    }

    for (file, lines) in &lacks.lines {
        let name = file.split(['/', '.']).next().unwrap_or_default();
        let text = more.entry(format!("{name}.toml")).or_default();
        *text += &format!("\n# {file}\n");
        for line in lines {
            *text += &format!("{} = \"\"\n", serde_json::json!(line));
        }
    }

    let whole_file = |(name, more): (String, String)| {
        let text = format!("{}\n{more}", text_of(&name).trim_end());
        (format!("{folder}{name}"), text.trim_start().into())
    };
    Ok(Bundle(more.into_iter().map(whole_file).collect()))
}
