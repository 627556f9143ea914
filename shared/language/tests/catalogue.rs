//! The English files and the code agree, and so do the other languages and English.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use fluent_syntax::{ast, parser, serializer};
use pocketkin_language::{BUILT_IN, FluentFile, built_in_messages};
use pocketkin_protocol::*;
use regex_lite::Regex;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Each English text's id, with the arguments that it uses.
fn texts() -> BTreeMap<String, BTreeSet<String>> {
    let mut texts = BTreeMap::new();
    let argument = Regex::new(r"\$(\w+)").unwrap();
    for file in fs::read_dir(root().join("shared/builtin/languages/en"))
        .unwrap()
        .map(|it| it.unwrap().path())
    {
        for entry in parser::parse(fs::read_to_string(&file).unwrap()).unwrap().body {
            let ast::Entry::Message(message) = entry else { continue };
            let id = message.id.name.clone();
            assert_eq!(
                id.split('-').next(),
                file.file_stem().unwrap().to_str(),
                "{id} is in the wrong file"
            );
            let body = vec![ast::Entry::Message(ast::Message { comment: None, ..message })];
            let source = serializer::serialize(&ast::Resource { body });
            let arguments = argument.captures_iter(&source).map(|it| it[1].to_owned()).collect();
            assert!(texts.insert(id.clone(), arguments).is_none(), "{id} has two texts");
        }
    }
    texts
}

/// The programs' source, without comments and unit tests.
fn code() -> String {
    code_but(&[])
}

/// Likewise, without the folders and files whose paths end so.
fn code_but(left_out: &[&str]) -> String {
    let crates = fs::read_dir(root().join("shared")).unwrap().map(|it| it.unwrap().path());
    let crates = crates.chain(["ctl", "daemon", "mcp", "tray", "window"].map(|it| root().join(it)));
    let (mut waiting, mut code): (Vec<_>, _) =
        (crates.map(|it| it.join("src")).collect(), String::new());
    while let Some(path) = waiting.pop() {
        if left_out.iter().any(|it| path.ends_with(it)) {
            continue;
        }
        if let Ok(folder) = fs::read_dir(&path) {
            waiting.extend(folder.map(|it| it.unwrap().path()));
        } else if path.extension().is_some_and(|it| it == "rs") {
            let source = fs::read_to_string(path).unwrap();
            let lines = source.lines().take_while(|line| *line != "#[cfg(test)]");
            code.extend(
                lines
                    .filter(|line| !line.trim_start().starts_with("//"))
                    .flat_map(|line| [line, "\n"]),
            );
        }
    }
    code
}

/// One `message!` or `render!`.
struct Use {
    /// It may have blanks, such as `word-mood-{mood}`.
    id: String,
    arguments: BTreeSet<String>,
}

impl Use {
    fn all(code: &str) -> Vec<Self> {
        let start = Regex::new(r#"\b(?:message|render)!\(\s*"([^"]+)""#).unwrap();
        let token = Regex::new(r#""(?:\\.|[^"\\])*"|'.'|[(\[{}\])]|,\s*(\w*)"#).unwrap();
        let one = |found: regex_lite::Captures| {
            let mut depth = 1;
            let mut arguments = BTreeSet::new();
            for token in token.captures_iter(&code[found.get(0).unwrap().end()..]) {
                match &token[0] {
                    "(" | "[" | "{" => depth += 1,
                    ")" | "]" | "}" => depth -= 1,
                    _ => arguments.extend(
                        token
                            .get(1)
                            .filter(|it| depth == 1 && !it.is_empty())
                            .map(|it| it.as_str().to_owned()),
                    ),
                }
                if depth == 0 {
                    break;
                }
            }
            Self { id: found[1].to_owned(), arguments }
        };
        start.captures_iter(code).map(one).collect()
    }

    /// Those that the code can make: each blank is filled with a number, or a word that the code has.
    fn ids<'a>(
        &self,
        ids: impl Iterator<Item = &'a String>,
        words: &BTreeSet<String>,
    ) -> Vec<&'a String> {
        let parts: Vec<_> = self.id.split(['{', '}']).step_by(2).collect();
        if parts.len() == 1 {
            return ids.filter(|id| **id == self.id).collect();
        }
        let pattern = Regex::new(&format!("^{}$", parts.join("(.+)"))).unwrap();
        let is_known = |word: &str| words.contains(word) || word.parse::<u8>().is_ok();
        let can_be = |found: regex_lite::Captures| {
            found.iter().skip(1).flatten().all(|it| is_known(it.as_str()))
        };
        ids.filter(|id| pattern.captures(id).is_some_and(can_be)).collect()
    }
}

/// Every string of a word or two in the code.
fn words(code: &str) -> BTreeSet<String> {
    let word = Regex::new(r#""([a-z0-9._-]+(?: [a-z]+)?)""#).unwrap();
    word.captures_iter(code).map(|it| it[1].replace(['.', '_', ' '], "-")).collect()
}

#[test]
fn every_message_has_an_english_text_and_is_given_its_arguments() {
    let texts = texts();
    let code = code();
    let words = words(&code);
    let mut faults = vec![];
    for it in Use::all(&code) {
        let ids = it.ids(texts.keys(), &words);
        faults.extend(ids.is_empty().then(|| format!("{} has no text", it.id)));
        // One of a family may have a use of its own, with other arguments.
        for id in ids.into_iter().filter(|id| **id == it.id || !code.contains(&format!("\"{id}\"")))
        {
            // A game's referee leaves the pet's name to its caller.
            let is_given = |name: &&String| {
                it.arguments.contains(*name) || (id.starts_with("game-") && *name == "name")
            };
            faults.extend(
                texts[id]
                    .iter()
                    .filter(|name| !is_given(name))
                    .map(|name| format!("{id} is not given ${name}")),
            );
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_english_text_is_used() {
    let texts = texts();
    let code = code();
    let words = words(&code);
    let mut uses = Use::all(&code);
    // The built-in pack names these.
    for content in
        [include_str!("../../builtin/habits.toml"), include_str!("../../builtin/keepsakes.toml")]
    {
        let ids = content.split("message = \"").skip(1).filter_map(|rest| rest.split('"').next());
        uses.extend(ids.map(|id| Use { id: id.into(), arguments: BTreeSet::new() }));
    }
    // Of these the game picks one, by the start of its id.
    for (start, id) in [
        ("\"tale-{kind}-\"", "tale-{kind}-{n}"),
        ("\"meanwhile-\"", "meanwhile-{n}"),
        ("\"together-\"", "together-{n}"),
        ("\"memory-\"", "memory-{n}"),
        ("(Role::Unused, \"unused ", "window-role-unused"),
        ("\"garden-helped-\"", "garden-helped-{n}"),
        ("\"garden-gathered-\"", "garden-gathered-{n}"),
        ("\"party-line-\"", "party-line-{n}"),
    ] {
        uses.extend(
            code.contains(start).then(|| Use { id: id.into(), arguments: BTreeSet::new() }),
        );
    }
    // Diaries that a release wrote have these.
    let stored = ["place-loot", "visitor-asks", "visitor-thanks"];
    uses.extend(stored.map(|id| Use { id: id.into(), arguments: BTreeSet::new() }));
    let used: BTreeSet<_> = uses.iter().flat_map(|it| it.ids(texts.keys(), &words)).collect();
    assert_eq!(Vec::from_iter(texts.keys().filter(|id| !used.contains(id))), [""; 0]);
}

#[test]
fn a_family_of_messages_has_a_text_for_every_word() {
    fn family(starts: &[&str], words: &[impl ToString]) -> Vec<String> {
        starts
            .iter()
            .flat_map(|start| words.iter().map(move |word| format!("{start}-{}", word.to_string())))
            .collect()
    }
    let ids = [
        family(&["word-care", "narrator-event", "narrator-begin"], Care::ALL),
        family(
            &["word-stat", "narrator-need", "narrator-want", "narrator-sated", "narrator-farewell"],
            Stat::ALL,
        ),
        family(&["word-game", "game-left"], Minigame::ALL),
        family(&["word-outcome", "narrator-event"], Outcome::ALL),
        family(&["word-upbringing", "narrator-grew"], Upbringing::ALL),
        family(&["word-gender"], Gender::ALL),
        family(&["word-plugin"], PluginState::ALL),
        family(&["word-kind"], ItemKind::ALL),
        family(&["word-mood"], Mood::ALL),
        family(&["word-stage"], Stage::ALL),
    ];
    let texts = texts();
    assert_eq!(Vec::from_iter(ids.iter().flatten().filter(|id| !texts.contains_key(*id))), [""; 0]);
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    assert!(BUILT_IN.len() >= 3);
    let english = texts();
    for language in BUILT_IN {
        for (name, text) in language.messages {
            let file = FluentFile::parse(text)
                .unwrap_or_else(|bad| panic!("{} {name}: {bad:?}", language.tag));
            assert!(file.messages.keys().all(|id| id.split('-').next() == Some(name)), "{name}");
        }
        let theirs = built_in_messages(language.tag);
        let differs = |id: &&String| english.get(*id) != theirs.get(*id);
        let ids: Vec<_> = english.keys().chain(theirs.keys()).filter(differs).collect();
        assert_eq!(ids, [""; 0], "{}", language.tag);
    }
}

#[test]
fn a_line_from_a_hostile_save_renders_within_its_bound() {
    let line = "{name}".repeat(100);
    let grow = |inner| serde_json::json!({"line": line, "args": {"name": inner}});
    let nested = (0..50).fold(serde_json::json!("猫"), |inner, _| grow(inner));
    let text = serde_json::from_value::<pocketkin_language::Message>(nested).unwrap().to_string();
    assert!(text.starts_with('猫') && text.len() <= 50 * (1024 + line.len()), "{}", text.len());
}

#[test]
fn a_message_from_a_hostile_save_renders_within_its_bound() {
    // This text uses `$name` twice, so each level would double it.
    let double = |inner| serde_json::json!({"id": "game-rps-loss", "args": {"name": inner}});
    let nested = (0..50).fold(serde_json::json!("猫"), |inner, _| double(inner));
    let render =
        |json| serde_json::from_value::<pocketkin_language::Message>(json).unwrap().to_string();
    assert!((10_000..=50 * 1024).contains(&render(nested).len()));
    assert_eq!(render(serde_json::json!({"id": "from-a-later-release"})), "from-a-later-release");
    assert!(
        render(serde_json::json!({"id": "count-coins", "args": {"count": 1e300}}))
            .ends_with(" coins")
    );
}

#[test]
fn no_message_that_a_window_can_show_names_a_command() {
    let speak_to_a_terminal = [
        "ctl/src",
        "mcp/src",
        "daemon/src/lib.rs",
        "daemon/src/remedies.rs",
        "next_step.rs",
        "fix.rs",
        // Why the tray cannot start.
        "tray/src/error.rs",
    ];
    let mut ids: BTreeSet<_> =
        Use::all(&code_but(&speak_to_a_terminal)).into_iter().map(|it| it.id).collect();
    // Its whole point is that the owner must open one.
    ids.remove("launch-no-terminal");
    assert!(ids.len() > 500);

    let message = Regex::new(r"(?m)^([a-z0-9-]+) =(.*\n(?: .*\n)*)").unwrap();
    let command = Regex::new("`pocketkin[ `]|[ `]--[a-z]").unwrap();
    let mut naming_one = vec![];
    for file in fs::read_dir(root().join("shared/builtin/languages/en")).unwrap() {
        for found in message.captures_iter(&fs::read_to_string(file.unwrap().path()).unwrap()) {
            if ids.contains(&found[1]) && command.is_match(&found[2]) {
                naming_one.push(found[1].to_owned());
            }
        }
    }
    assert_eq!(naming_one, [""; 0]);
}
