//! Packs, from nothing to a species of one's own.

use crate::support::*;
use std::fs;

fn edit(sandbox: &Sandbox, file: &str, from: &str, to: &str) {
    sandbox.write(file, fs::read_to_string(sandbox.path(file)).unwrap().replace(from, to));
}

fn with_a_blob() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok(&["pack", "new", "blob"]);
    sandbox.ok(&["import", "blob"]);
    sandbox.ok(&["new", "Mochi", "--species", "blob"]);
    sandbox
}

#[test]
fn a_new_pack_is_inspected_previewed_bundled_and_played() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["pack", "new", "blob"]);
    let found = sandbox.json(&["inspect", "blob"]);
    assert_eq!(
        (&found["kind"], &found["species"][0]["id"], &found["warnings"]),
        (&json!("pack"), &json!("blob:blob"), &json!([]))
    );
    sandbox.ok(&["pack", "preview", "blob"]);
    assert!(fs::read(sandbox.path("blob-preview.png")).unwrap().starts_with(b"\x89PNG"));
    sandbox.ok(&["pack", "bundle", "blob"]);
    assert!(!sandbox.root.exists());
    sandbox.ok(&["start"]);
    let pid = sandbox.daemon_pid();
    sandbox.ok(&["import", "blob-1.0.0.zip"]);
    sandbox.ok(&["new", "Mochi", "--species", "Blob"]);
    sandbox.ok(&["feed", "dew drop"]);
    assert_eq!(sandbox.daemon_pid(), pid);
}

#[test]
fn a_newer_version_keeps_the_pets_and_another_needs_consent() {
    let sandbox = with_a_blob();
    edit(&sandbox, "blob/species/blob.toml", "\"Blob\"", "\"Blobbier\"");
    sandbox.refused(&["import", "blob"], "--yes");
    edit(&sandbox, "blob/pack.toml", "1.0.0", "1.10.0");
    sandbox.ok(&["import", "blob"]);
    let pet = sandbox.status()["pet"].clone();
    assert_eq!((&pet["name"], &pet["species_name"]), (&json!("Mochi"), &json!("Blobbier")));
}

#[test]
fn a_bad_edit_keeps_the_last_good_version_and_harms_no_other_pack() {
    let sandbox = with_a_blob();
    sandbox.ok(&["pack", "new", "other"]);
    sandbox.ok(&["import", "other"]);
    edit(&sandbox, "kin/packs/blob/species/blob.toml", "starter", "startr");
    assert!(text(&sandbox.run(&["cuddle"]).stderr).contains("blob.toml, line 3"));
    assert_eq!(sandbox.stat("happiness"), 80.0);
    sandbox.ok(&["restart"]);
    sandbox.refused(&["cuddle"], "`blob:blob` is missing");
    sandbox.ok(&["new", "Tofu", "--species", "other"]);
}

#[test]
fn a_broken_pack_is_refused_and_leaves_nothing() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["pack", "new", "blob"]);
    edit(&sandbox, "blob/sprites/blob.txt", "w = #ffffff\n", "");
    sandbox.refused(&["import", "blob"], "blob/sprites/blob.txt, line");
    assert_eq!(fs::read_dir(sandbox.root.join("packs")).unwrap().count(), 0);
}

#[test]
fn a_removed_pack_can_be_brought_back() {
    let sandbox = with_a_blob();
    let removed = sandbox.json(&["pack", "remove", "blob", "--yes"]);
    assert!(sandbox.warnings().contains("missing"));
    sandbox.ok(&["import", removed["text"].as_str().unwrap().rsplit(' ').next().unwrap()]);
    sandbox.ok(&["feed"]);
}

#[test]
fn an_outing_survives_a_restart_and_fills_the_album() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["outing"]);
    sandbox.end_daemon(Signal::KILL);
    sandbox.leap(10 * MINUTE);
    sandbox.refused(&["feed"], "another 15 minutes");
    sandbox.leap(15 * MINUTE);
    let wild = sandbox.status()["wild"]["species"].clone();
    assert!(
        sandbox
            .json(&["species"])
            .as_array()
            .unwrap()
            .iter()
            .any(|entry| entry["id"] == wild && entry["met"] == true)
    );
}

#[test]
fn a_database_that_is_too_large_or_includes_what_is_outside_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.refused(
        &["inspect", &sandbox.write("big.conf", format!("pet_db: (){}", " ".repeat(16 << 20)))],
        "16 MiB",
    );
    sandbox.write("secret.conf", "pet_db: ()");
    sandbox.refused(
        &["inspect", &sandbox.write("db/a.conf", "@include \"../secret.conf\"")],
        "nothing outside it is read",
    );
    sandbox.refused(&["inspect", &sandbox.write("db/b.conf", "@include \"db/b.conf\"")], "loop");
}

#[test]
fn a_packs_rules_name_its_own_items_and_ours() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["pack", "new", "blob"]);
    sandbox.write("blob/items.toml", "berry = { name = 'Berry', kind = 'food' }");
    let rules = "format = 1\nname = \"Ber\\u001bries\"\nspecies = 'blob'\nstats.fullness.start = 50\n\
        coins = {}\nshop = { sells = [], start_with = { berry = 2, apple = 1 } }";
    sandbox.write("blob/rules/berries.toml", rules);
    sandbox.ok(&["import", "blob"]);
    sandbox.ok(&["new", "Bo", "--rules", "Ber ries"]);
    assert_eq!(sandbox.status()["bag"], json!({"apple": 1, "blob:berry": 2}));
}

#[test]
fn lines_for_an_occasion_that_never_comes_are_pointed_out() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["pack", "new", "blob"]);
    assert_eq!(sandbox.json(&["inspect", "blob"])["warnings"], json!([]));
    sandbox.write("blob/voices/blob.toml", "[washing]\nany = ['Splash.']");
    let warnings = sandbox.json(&["inspect", "blob"])["warnings"].to_string();
    assert!(warnings.contains("voices/blob.toml") && warnings.contains("`washing`"), "{warnings}");
}
