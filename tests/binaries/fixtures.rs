//! What a release stored opens whole in every later one. Never edit a folder in `tests/fixtures`:
//! when a format changes, add another.

use crate::support::*;
use std::fs;

/// Whether everything in `old` is in `new`.
fn contains(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| contains(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| contains(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn an_installation_in_format_1_opens_whole() {
    let (den, fixture) =
        (Den::new(), format!("{}/tests/fixtures/format-1", env!("CARGO_MANIFEST_DIR")));
    assert!(den.program("cp").args(["-R", &fixture, "kin"]).status().unwrap().success());
    let status = den.json(&["start"])["status"].clone();
    assert_eq!(
        (&status["warnings"], &status["rules"], &status["preferences"]["volume"]),
        (&json!([]), &json!("mine"), &json!(35))
    );
    assert_eq!(
        (&status["pet"]["species"], &status["pet"]["whereabouts"], &status["resting"][0]["name"]),
        (&json!("blob:blob"), &json!("outing"), &json!("Owl"))
    );
    assert!(den.ok(&["diary"]).contains("Mochi hatched!"));
    eventually("the plugin runs, with its setting", || den.status()["menu"][0]["label"] == "Mine");
    assert_eq!(den.json(&["records"])[0]["age"], 12.5);
    assert_eq!(den.wire().call("history", json!({}))[0]["at"], 1_894_006_800);
    den.ok(&["stop"]);
    let read = |root: &str| {
        serde_json::from_slice::<Value>(&fs::read(format!("{root}/saves/mochi.json")).unwrap())
            .unwrap()
    };
    let (mut old, new) = (read(&fixture), read(den.root.to_str().unwrap()));
    (old["generation"], old["format"]) = (new["generation"].clone(), 2.into());
    // Format 2 lays these out anew. The games below show that they mean the same.
    for (part, field) in [("", "dice"), ("/household", "vacant"), ("/attention", "tidings")] {
        old.pointer_mut(part).unwrap().as_object_mut().unwrap().remove(field).unwrap();
    }
    assert!(contains(&new, &old));
    assert_eq!(
        fs::read(den.root.join("backups/mochi/format-1.json")).unwrap(),
        fs::read(format!("{fixture}/saves/mochi.json")).unwrap()
    );
}

#[test]
fn a_popup_that_was_waiting_in_format_1_still_comes_and_its_backups_are_no_news() {
    let den = Den::new();
    let save = include_bytes!("../fixtures/format-1-waiting.json");
    for place in ["saves/mochi.json", "backups/mochi/latest.json"] {
        den.write(&format!("kin/{place}"), save);
    }
    den.leap(HOUR);
    den.ok(&["start"]);
    den.end_daemon(Signal::KILL);
    assert!(!den.json(&["start"])["status"]["warnings"].to_string().contains("save"));
    let mut wire = den.subscriber();
    den.live(3 * MINUTE);
    let notices = wire.events("notice");
    assert!(
        notices.iter().any(|it| it["text"].as_str().unwrap().contains("begun again")),
        "{notices:?}"
    );
}

#[test]
fn an_export_in_format_1_moves_in_whole() {
    let den = Den::new();
    den.ok(&["import", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.kin")]);
    let status = den.status();
    assert_eq!(
        (&status["warnings"], &status["rules"], &status["pet"]["species"]),
        (&json!([]), &json!("mine"), &json!("blob:blob"))
    );
    assert!(den.ok(&["diary"]).contains("Mochi hatched!"));
}
