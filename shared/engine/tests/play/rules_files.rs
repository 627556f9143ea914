//! Rules are data.

use crate::table::LIBRARY;
use pocketkin_engine::Rules;
use pocketkin_notation::TomlFile;
use std::{fs, path::Path};

const HEAD: &str = "format = 1\nname = 'Mine'\nspecies = 'dog'\nstats.fullness = { start = 50 }\n";

#[test]
fn a_wrong_file_gets_file_line_and_cause() {
    let cases = [
        ("[[drift]]\nname = 'x'\nevery = '0s'", "line 7: repeating every 0s would spin"),
        ("[[drift]]\nname = 'x'\nevery = 'often'", "line 7: `often` is not a duration"),
        ("[actions.feed]\nchanges = { fulness = 1 }", "line 6: `fulness` is not one of"),
        (
            "[actions.feed]\nchanges = { health = 1 }",
            "line 6: `health` is not one of this rule set's stats",
        ),
        ("[actions.feed]\ncooldwn = '1s'", "line 6: unknown field `cooldwn`"),
        (
            "[losses]\nstats = ['fullness']\nafter = ['0s', '1s']\namount = [1, 2]",
            "line 7: repeating",
        ),
        ("[death]\nat = { fullness = 50 }\nrebirth = true", "line 5: a new pet would die at once"),
    ];
    for (tail, complaint) in cases {
        let fault = Rules::parse(&TomlFile::new("mine.toml", format!("{HEAD}{tail}").as_bytes()))
            .unwrap_err();
        assert!(fault.to_string().starts_with(&format!("mine.toml, {complaint}")), "{fault}");
    }
}

#[test]
fn the_references_examples_make_one_sound_file() {
    let page = include_str!("../../../../docs/rules.md");
    let examples: Vec<_> =
        page.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(examples.len() > 10);
    Rules::parse(&TomlFile::new("docs/rules.md", examples.concat().as_bytes())).unwrap();
}

fn sources(folder: &Path) -> String {
    let read =
        |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn the_engine_names_no_rule_set() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).to_lowercase();
    for rules in LIBRARY.choices().rules {
        assert!(!code.contains(rules.id.split('-').next().unwrap()), "{}", rules.id);
    }
}

#[test]
fn no_built_in_rule_set_is_too_busy_to_forecast() {
    for rules in LIBRARY.choices().rules {
        let table = crate::table::Table::new(&rules.id, 1);
        let forecast = table.game.forecast(&table.world).unwrap();
        assert!(!forecast.last().unwrap().text.contains("too busy"), "{}", rules.id);
    }
}
