//! The schema and the reference in docs/ are made from the types.
//! `POCKETKIN_TEST_RECORD=1` writes them again.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use pocketkin_protocol::{ErrorCode, EventKind, Update, calls};
use serde_json::{Value, json};

fn agrees(file: &str, text: &str) {
    let path = format!("{}/../../docs/{file}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("POCKETKIN_TEST_RECORD").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == text,
        "docs/{file} has drifted from the types"
    );
}

fn about(thing: &Value) -> String {
    thing["description"].as_str().unwrap().replace('\n', " ")
}

fn type_name(schema: &Value) -> String {
    match schema["$ref"].as_str() {
        Some(reference) => reference.rsplit('/').next().unwrap().to_owned(),
        None if schema["type"] == "array" => format!("[{}]", type_name(&schema["items"])),
        None => schema["type"].as_str().unwrap().to_owned(),
    }
}

#[test]
fn the_schema_matches_the_types() {
    agrees("protocol.schema.json", &format!("{:#}\n", calls::schema()));
}

#[test]
fn the_reference_lists_every_method_event_and_error() {
    let schema = calls::schema();
    let mut page = "# Methods, events and errors\n\nMade from the types by `shared/protocol/tests/reference.rs`. \
        [The schema](protocol.schema.json) has every field, and [the protocol](protocol.md) the rest.\n\n\
        ## Methods\n\n| Method | Does | Needs | Params (`?` if optional) | Result |\n|---|---|---|---|---|\n"
        .to_owned();
    for (method, access) in calls::METHODS.iter().zip(calls::ACCESS) {
        let needs = match access {
            calls::Access::Anyone => "nothing".to_owned(),
            calls::Access::With(permission) => format!("`{permission}`"),
            _ => "the owner".to_owned(),
        };
        let call = &schema["methods"][method];
        let params = &schema["$defs"][type_name(&call["params"])];
        let field = |(name, field): (&String, &Value)| {
            let required =
                params["required"].as_array().is_some_and(|names| names.contains(&json!(name)));
            format!("`{name}{}` {}", if required { "" } else { "?" }, about(field))
        };
        let fields: Vec<_> =
            params["properties"].as_object().into_iter().flatten().map(field).collect();
        let does = about(params).split_once(':').unwrap().1.trim().to_owned();
        page += &format!(
            "| `{method}` | {does} | {needs} | {} | `{}` |\n",
            fields.join("<br>"),
            type_name(&call["result"])
        );
    }
    page += "\n## Events\n\n| `kind` | Meaning |\n|---|---|\n";
    for kind in schema["$defs"]["EventKind"]["x-known"].as_array().unwrap() {
        page += &format!("| `{}` | {} |\n", kind["const"].as_str().unwrap(), about(kind));
    }
    page += "\n## Cues\n\n| `cue` | What the pet does |\n|---|---|\n";
    for cue in schema["$defs"]["Cue"]["x-known"].as_array().unwrap() {
        assert_ne!(about(cue), "", "{cue}");
        page += &format!("| `{}` | {} |\n", cue["const"].as_str().unwrap(), about(cue));
    }
    page += "\n## Errors\n\n| `code` | Meaning |\n|---|---|\n";
    for (code, meaning) in ErrorCode::ALL {
        page += &format!("| {} |{meaning} |\n", code.0);
    }
    agrees("methods.md", &page);
}

#[test]
fn what_a_newer_daemon_adds_is_skipped() {
    let pet = json!({"name": "Mochi", "mood": "smug", "stats": {"fullness": 3, "charm": 9}});
    let update = json!({"kind": "eclipse", "extra": 1, "status": {"pet": pet, "actions": [{"action": "juggle"}]}});
    let update: Update = serde_json::from_value(update).unwrap();
    assert_eq!((update.event.kind, update.status.actions.len()), (EventKind::Changed, 0));
    assert_eq!(update.status.pet.unwrap().stats.len(), 1);
}

/// Whether a caller sends the type that this place in the schema defines.
fn is_sent(path: &str) -> bool {
    static SCHEMA: std::sync::LazyLock<Value> = std::sync::LazyLock::new(calls::schema);
    let name = path.rsplit('/').next().unwrap();
    let mut params =
        SCHEMA["methods"].as_object().unwrap().values().map(|it| type_name(&it["params"]));
    params.any(|it| it == name || SCHEMA["$defs"][it].to_string().contains(&format!("/{name}\"")))
}

/// Says where `new` lacks something that `old` promised. Descriptions may be reworded.
fn missing(old: &Value, new: &Value, path: &str) -> Vec<String> {
    let lost = || vec![format!("{path}: {old} became {new}")];
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            let names =
                |it: Option<&Value>| it.and_then(Value::as_array).cloned().unwrap_or_default();
            // A caller must send what is required, and a reader counts on it.
            let was = names(old.get("required"));
            let is = names(new.get("required"));
            let is_as_strict =
                was == is || (!is_sent(path) && was.iter().all(|it| is.contains(it)));
            let promised = old.iter().filter(|(key, value)| match key.as_str() {
                "description" => !value.is_string(),
                // These were the bounds of a byte, and never what the daemon took.
                "minimum" | "maximum" => old.get("format").is_none_or(|it| it != "uint8"),
                _ => true,
            });
            let inner = promised.flat_map(|(key, old)| {
                missing(old, new.get(key).unwrap_or(&Value::Null), &format!("{path}/{key}"))
            });
            inner
                .chain((!is_as_strict).then(|| format!("{path}: what is required differs")))
                .collect()
        }
        (Value::Array(old), Value::Array(new)) => {
            let is_kept = |old: &Value| new.iter().any(|new| missing(old, new, path).is_empty());
            if old.iter().all(is_kept) { vec![] } else { lost() }
        }
        _ if old == new => vec![],
        _ => lost(),
    }
}

#[test]
fn the_released_schema_is_a_subset_of_this_one() {
    let released = serde_json::from_str(include_str!("fixtures/protocol-1.schema.json")).unwrap();
    assert_eq!(missing(&released, &calls::schema(), ""), [""; 0]);
    assert!(!missing(&calls::schema(), &released, "").is_empty(), "it has grown since");
}
