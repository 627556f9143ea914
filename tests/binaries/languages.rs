//! Spanish, Chinese, and the languages that packs and plugins bring.

use crate::support::*;
use pocketkin_engine::Pack;
use pocketkin_home::packs::PackSource;
use pocketkin_language::{Language, ToMessage};
use std::{collections::BTreeSet, fs, path::Path};

const MANUAL: &str = include_str!("../../docs/languages.md");

/// The manual's example of that number, in that language.
fn example(language: &str, index: usize) -> &'static str {
    MANUAL.split(&format!("```{language}\n")).nth(index + 1).unwrap().split("```").next().unwrap()
}

fn speaking(language: &str) -> Sandbox {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["config", "set", "language", language]);
    sandbox
}

fn warnings_of(sandbox: &Sandbox, folder: &str) -> String {
    sandbox.json(&["inspect", folder])["warnings"].to_string()
}

#[test]
fn each_built_in_language_lacks_nothing_and_has_nothing_left_over() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for language in ["es", "zh-CN"] {
        // Under another tag, so that what is built in cannot stand in for it.
        let sandbox = Sandbox::new();
        sandbox.ok(&["pack", "translate", "xx", "it"]);
        fs::remove_dir_all(sandbox.path("it/languages")).unwrap();
        let plugins = fs::read_dir(root.join("plugins")).unwrap().map(|it| it.unwrap().path());
        for (number, owner) in plugins.chain([root.join("shared/builtin")]).enumerate() {
            for file in
                fs::read_dir(owner.join("languages").join(language)).unwrap().map(Result::unwrap)
            {
                let name = format!("it/languages/xx/{number}-{}", file.file_name().display());
                sandbox.write(&name, fs::read(file.path()).unwrap());
            }
        }
        let found = sandbox.json(&["inspect", "it"]);
        assert_eq!(found["languages"], json!({"xx": {"messages": [], "lines": {}}}), "{language}");
        assert_eq!(found["warnings"], json!([]), "{language}");
    }
}

#[test]
fn the_language_changes_at_once_and_the_diary_with_it() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["outing", "5m", "--to", "meadow"]);
    sandbox.live(6 * MINUTE);
    let english = sandbox.ok(&["diary"]);
    let mut wire = sandbox.subscriber();
    assert!(english.contains("Monday 7 January 2030") && english.contains("Buttercup Meadow"));
    sandbox.ok(&["config", "set", "language", "简体中文"]);
    assert_eq!(wire.events("changed").last().unwrap()["status"]["pet"]["species_name"], "小狗");
    let chinese = sandbox.ok(&["diary"]);
    assert!(chinese.contains("2030年1月7日 星期一"), "{chinese}");
    assert_eq!(latin_words(&chinese), [""; 0]);
    sandbox.ok(&["config", "set", "language", "en"]);
    assert_eq!(sandbox.ok(&["diary"]), english);
    sandbox.refused(&["config", "set", "language", "klingon"], "choose en, es, zh-CN or auto");
}

#[cfg(target_os = "linux")]
#[test]
fn auto_follows_the_system_and_a_command_follows_its_daemon() {
    for (locale, tag) in [("es_MX.UTF-8", "es"), ("zh_SG.UTF-8", "zh-CN"), ("fi_FI", "en")] {
        let mut sandbox = Sandbox::new();
        sandbox.env.remove("LC_ALL");
        sandbox.env.insert("LANG", locale.into());
        let without_a_daemon = text(&sandbox.run(&["inspect", "nothing"]).stderr);
        assert_eq!(without_a_daemon.contains("no such file"), tag == "en", "{without_a_daemon}");
        sandbox.ok(&["new", "Mochi"]);
        assert_eq!(sandbox.status()["preferences"]["language"], tag);
        let card = sandbox.ok(&["bag"]);
        sandbox.env.insert("LANG", "C".into());
        assert_eq!(sandbox.ok(&["bag"]), card);
    }
}

#[test]
fn a_language_that_is_not_installed_is_named_and_english_is_shown() {
    let sandbox = Sandbox::with_pet();
    sandbox.write("kin/settings.toml", "language = 'fr'");
    assert!(sandbox.warnings().contains("there is no language `fr`"));
    assert!(sandbox.ok(&["feed"]).contains("Mochi had a meal."));
}

#[test]
fn words_for_programs_stay_as_they_are() {
    let sandbox = speaking("es");
    sandbox.ok(&["cheat", "set", "fullness", "5"]);
    assert_eq!(
        sandbox.ok(&["status", "--format", "{mood} {state} {stage}"]),
        "hungry hungry baby\n"
    );
    assert_eq!(sandbox.ok(&["status", "--format", "prompt"]), "o0o Mochi (con hambre)\n");
    let bar: Value = serde_json::from_str(&sandbox.ok(&["status", "--format", "waybar"])).unwrap();
    assert_eq!((&bar["alt"], &bar["class"][0]), (&json!("hungry"), &json!("hungry")));
}

#[test]
fn a_thing_goes_by_its_shown_name_its_english_name_and_its_id() {
    let sandbox = speaking("es");
    sandbox.ok(&["cheat", "coins", "100"]);
    for name in ["manzana", "Apple", "apple"] {
        assert!(sandbox.ok(&["buy", name]).contains("Manzana"));
    }
    assert!(sandbox.ok(&["buy", "tonico"]).contains("Tónico"));
    sandbox.refused(&["outing", "--to", "prado"], "Prado Botón de Oro");
    assert!(sandbox.ok(&["play", "rps", "piedra"]).contains("piedra"));
    let items = Pack::parse(None, "", &PackSource::Builtin.game_files()).unwrap().items;
    for tag in ["es", "zh-CN"] {
        sandbox.ok(&["config", "set", "language", tag]);
        let mut wire = sandbox.wire();
        let language = Language::new(tag, []);
        let names: BTreeSet<_> =
            items.values().map(|it| language.render(&it.to_message()).into_owned()).collect();
        assert_eq!(names.len(), items.len(), "two items have one name in {tag}");
        for name in names.iter().step_by(7) {
            let given = wire.call("cheat.give", json!({"item": name, "count": 1}));
            assert!(given["text"].as_str().unwrap().contains(name), "{given}");
        }
    }
}

/// Those outside commands and backticks, apart from the pet's name.
fn latin_words(text: &str) -> Vec<String> {
    let prose = text.lines().map(|line| line.split("pocketkin ").next().unwrap());
    let prose = prose.flat_map(|line| line.split('`').step_by(2));
    let words = prose.flat_map(|part| part.split(|c: char| !c.is_ascii_alphabetic()));
    let words: BTreeSet<_> = words.filter(|word| word.len() > 2 && *word != "Mochi").collect();
    words.into_iter().map(Into::into).collect()
}

/// Every text in an answer that is for a person.
fn prose(value: &Value, key: &str, found: &mut String) {
    const KEYS: &str = "creatures description epitaph festival heading hint hints instructions lines \
        lure_name missing name note notes obstacle perks prompt set species_name speech story summary \
        tale text title wearing_name words";
    match value {
        Value::String(text) if KEYS.split(' ').any(|it| it == key) => {
            *found += &format!("{text}\n")
        }
        Value::Array(items) => items.iter().for_each(|it| prose(it, key, found)),
        Value::Object(fields) => fields.iter().for_each(|(key, it)| prose(it, key, found)),
        _ => {}
    }
}

#[test]
fn a_long_game_is_the_same_in_chinese_and_has_no_english_left() {
    let sandbox = speaking("zh-CN");
    let simulate = ["simulate", "--care", "keen", "--for", "150d", "--seed", "3", "--keep"];
    let story = sandbox.json(&[&simulate[..], &["kin/saves/long.json"]].concat());
    sandbox.ok(&["saves", "open", "long"]);
    let mut wire = sandbox.wire();
    let mut found = String::new();
    prose(&story, "", &mut found);
    let methods =
        "status shop bag pets species places postcards scrapbook room why forecast choices";
    for method in methods.split(' ') {
        prose(&wire.call(method, json!({})), "", &mut found);
    }
    assert!(found.len() > 50_000);
    let own_name = sandbox.status()["pet"]["name"].as_str().unwrap().to_owned();
    let found = found.replace(&own_name, "").replace("Sim", "");
    assert_eq!(latin_words(&found), ["CyPet", "Dynpet", "Hercules", "MyPet", "World"]);

    sandbox.ok(&["config", "set", "language", "en"]);
    let kinds = |story: &Value| {
        let events = story["events"].as_array().unwrap().iter();
        events.map(|it| (it["at"].clone(), it["kind"].clone())).collect::<Vec<_>>()
    };
    assert_eq!(kinds(&sandbox.json(&[&simulate[..], &["other.json"]].concat())), kinds(&story));
}

#[test]
fn a_volunteer_adds_a_language_from_the_manual_and_english_fills_its_gaps() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["pack", "translate", "fr", "french"]);
    let lacks = || sandbox.json(&["inspect", "french"])["languages"]["fr"].clone();
    let before = lacks();
    let count = |it: &Value| it.as_array().unwrap().len();
    assert!(count(&before["messages"]) > 1000 && before["lines"]["items.toml"][0] == "Apple");
    sandbox.write("french/languages/fr/count.ftl", example("ftl", 0));
    sandbox.write("french/languages/fr/items.toml", example("toml", 0));
    fs::remove_file(sandbox.path("french/languages/fr/rules.toml")).unwrap();
    assert_eq!(count(&lacks()["messages"]), count(&before["messages"]) - 2);
    assert!(sandbox.ok(&["inspect", "french"]).contains("count-days"));

    sandbox.ok(&["pack", "translate", "fr", "french"]);
    let file = fs::read_to_string(sandbox.path("french/languages/fr/count.ftl")).unwrap();
    assert!(file.starts_with(example("ftl", 0)) && file.contains("# count-days ="));
    assert_eq!(sandbox.json(&["pack", "translate", "fr", "french"])["files"], json!([]));
    assert_eq!(warnings_of(&sandbox, "french"), "[]");

    sandbox.ok(&["import", "french"]);
    sandbox.ok(&["config", "set", "language", "français"]);
    sandbox.ok(&["cheat", "coins", "5"]);
    assert!(sandbox.ok(&["buy", "pomme"]).contains("You bought 1 × Pomme."));
    // In French, none is singular.
    assert!(sandbox.ok(&["status"]).contains("0 pièce\n"));
    sandbox.ok(&["pack", "remove", "french", "--yes"]);
    assert!(
        sandbox.warnings().contains("no language `fr`") && sandbox.ok(&["bag"]).contains("Apple")
    );
}

#[test]
fn a_mistake_in_a_translation_is_placed_and_harms_nothing() {
    let sandbox = Sandbox::with_pet();
    sandbox.write("it/languages/fr/name.ftl", "language-name = Français");
    sandbox
        .write("it/pack.toml", "format = 1\nid = 'it'\nversion = '1'\nauthor = ''\nlicence = ''");
    let nested = format!("a = {}", "{".repeat(100_000));
    for (name, text, said) in [
        (
            "a.ftl",
            "\nnarrator-event-feed = { $nom } come",
            "line 2: `narrator-event-feed` should use $name",
        ),
        ("a.ftl", "narrator-event-fed = x", "no message `narrator-event-fed`"),
        ("a.ftl", "a = b\nnarrator-event-feed { $name }", "line 2: this is not Fluent"),
        ("a.ftl", "narrator-event-feed = { \"\\u001b\" }", "only plain text"),
        ("a.ftl", "narrator-event-feed = { 1e99 ->\n*[one] a\n}", "line 1"),
        ("a.ftl", &nested, "at most 64 opening brackets"),
        ("a.toml", "\n'Aple' = 'x'", "line 2: no installed pack has the line “Aple”"),
        ("a.toml", "'{name} sneezed, and was amazed.' = '{nom}'", "the same blanks"),
        ("a.po", "", "this is not read"),
        ("a.toml", &format!("Apple = '{}'", "x".repeat(1001)), "over 1000 characters"),
        ("../en/a.ftl", "narrator-event-feed = Gone", "this is not read"),
    ] {
        let path = sandbox.write(format!("it/languages/fr/{name}"), text);
        sandbox.ok(&["import", "it", "--yes"]);
        sandbox.ok(&["config", "set", "language", "fr"]);
        sandbox.ok(&["cheat", "set", "fullness", "30"]);
        assert!(sandbox.ok(&["feed"]).starts_with("Mochi had a meal."), "{text}");
        sandbox.ok(&["config", "set", "language", "en"]);
        assert!(warnings_of(&sandbox, "it").contains(said), "{}", warnings_of(&sandbox, "it"));
        fs::remove_file(path).unwrap();
    }
    sandbox.ok(&["config", "set", "language", "fr"]);
    sandbox.write("kin/packs/it/languages/fr/a.ftl", "a = {");
    sandbox.ok(&["shop"]);
    assert!(sandbox.warnings().contains("a.ftl, line 1"), "{}", sandbox.warnings());
}

#[test]
fn a_pack_brings_translations_of_its_own_lines() {
    let sandbox = speaking("es");
    sandbox.ok(&["pack", "new", "blob"]);
    sandbox.ok(&["pack", "translate", "es", "blob"]);
    let path = "blob/languages/es/species.toml";
    let outline = fs::read_to_string(sandbox.path(path)).unwrap();
    sandbox.write(path, outline.replace("\"Blob\" = \"\"", "\"Blob\" = \"Pegote\""));
    assert_eq!(sandbox.json(&["inspect", "blob"])["languages"]["es"]["messages"], json!([]));
    sandbox.ok(&["import", "blob"]);
    sandbox.ok(&["new", "Bo", "--species", "pegote"]);
    assert_eq!(sandbox.status()["pet"]["species_name"], "Pegote");
}

#[test]
fn a_plugin_brings_translations_of_what_it_says() {
    let sandbox = speaking("es");
    let manifest = "name = 'it'\nversion = '1'\ncommand = ['sh', 'it.sh']\nprotocol = 1\npermissions = ['menu', 'line']";
    sandbox.write("it/plugin.toml", manifest);
    sandbox.write("it/languages/es/lines.toml", example("toml", 1));
    let calls = [
        json!({"method": "hello", "params": {"protocol": 1}}),
        json!({"method": "menu.set", "params": {"entries": [{"id": "a", "label": "I did a chore"}]}}),
        json!({"method": "line.set", "params": {"text": "round 2 of 4"}}),
    ];
    sandbox.write(
        "it/it.sh",
        calls.map(|call| format!("echo '{call}'\n")).concat() + "cat >/dev/null",
    );
    sandbox.ok(&["plugin", "add", "it", "--yes"]);
    eventually("it speaks Spanish", || sandbox.status()["lines"][0]["text"] == "ronda 2 de 4");
    assert_eq!(sandbox.status()["menu"][0]["label"], "Hice una tarea");
    sandbox.ok(&["config", "set", "language", "zh-CN"]);
    assert_eq!(sandbox.status()["lines"][0]["text"], "round 2 of 4");
}
