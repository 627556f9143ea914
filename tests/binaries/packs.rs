//! Packs, from nothing to a species of one's own.

use crate::support::*;
use std::fs;

fn edit(den: &Den, file: &str, from: &str, to: &str) {
    den.write(file, fs::read_to_string(den.path(file)).unwrap().replace(from, to));
}

fn with_a_blob() -> Den {
    let den = Den::new();
    den.ok(&["pack", "new", "blob"]);
    den.ok(&["import", "blob"]);
    den.ok(&["new", "Mochi", "--species", "blob"]);
    den
}

#[test]
fn a_new_pack_is_inspected_previewed_bundled_and_played() {
    let den = Den::new();
    den.ok(&["pack", "new", "blob"]);
    let found = den.json(&["inspect", "blob"]);
    assert_eq!(
        (&found["kind"], &found["species"][0]["id"], &found["warnings"]),
        (&json!("pack"), &json!("blob:blob"), &json!([]))
    );
    den.ok(&["pack", "preview", "blob"]);
    assert!(fs::read(den.path("blob-preview.png")).unwrap().starts_with(b"\x89PNG"));
    den.ok(&["pack", "bundle", "blob"]);
    assert!(!den.root.exists());
    den.ok(&["start"]);
    let pid = den.daemon_pid();
    den.ok(&["import", "blob-1.0.0.zip"]);
    den.ok(&["new", "Mochi", "--species", "Blob"]);
    den.ok(&["feed", "dew drop"]);
    assert_eq!(den.daemon_pid(), pid);
}

#[test]
fn a_newer_version_keeps_the_pets_and_another_needs_consent() {
    let den = with_a_blob();
    edit(&den, "blob/species/blob.toml", "\"Blob\"", "\"Blobbier\"");
    den.refused(&["import", "blob"], "--yes");
    edit(&den, "blob/pack.toml", "1.0.0", "1.10.0");
    den.ok(&["import", "blob"]);
    let pet = den.status()["pet"].clone();
    assert_eq!((&pet["name"], &pet["species_name"]), (&json!("Mochi"), &json!("Blobbier")));
}

#[test]
fn a_bad_edit_keeps_the_last_good_version_and_harms_no_other_pack() {
    let den = with_a_blob();
    den.ok(&["pack", "new", "other"]);
    den.ok(&["import", "other"]);
    edit(&den, "kin/packs/blob/species/blob.toml", "starter", "startr");
    assert!(text(&den.run(&["cuddle"]).stderr).contains("blob.toml, line 3"));
    assert_eq!(den.stat("happiness"), 80.0);
    den.ok(&["restart"]);
    den.refused(&["cuddle"], "`blob:blob` is missing");
    den.ok(&["new", "Tofu", "--species", "other"]);
}

#[test]
fn a_broken_pack_is_refused_and_leaves_nothing() {
    let den = Den::with_pet();
    den.ok(&["pack", "new", "blob"]);
    edit(&den, "blob/sprites/blob.txt", "w = #ffffff\n", "");
    den.refused(&["import", "blob"], "blob/sprites/blob.txt, line");
    assert_eq!(fs::read_dir(den.root.join("packs")).unwrap().count(), 0);
}

#[test]
fn a_removed_pack_can_be_brought_back() {
    let den = with_a_blob();
    let removed = den.json(&["pack", "remove", "blob", "--yes"]);
    assert!(den.warnings().contains("missing"));
    den.ok(&["import", removed["text"].as_str().unwrap().rsplit(' ').next().unwrap()]);
    den.ok(&["feed"]);
}

#[test]
fn an_outing_survives_a_restart_and_fills_the_album() {
    let den = Den::with_pet();
    den.ok(&["outing"]);
    den.end_daemon(Signal::KILL);
    den.leap(10 * MINUTE);
    den.refused(&["feed"], "another 15 minutes");
    den.leap(15 * MINUTE);
    let wild = den.status()["wild"]["species"].clone();
    assert!(
        den.json(&["species"])
            .as_array()
            .unwrap()
            .iter()
            .any(|entry| entry["id"] == wild && entry["met"] == true)
    );
}

#[test]
fn a_database_that_is_too_large_or_includes_what_is_outside_is_refused() {
    let den = Den::new();
    den.refused(
        &["inspect", &den.write("big.conf", format!("pet_db: (){}", " ".repeat(16 << 20)))],
        "16 MiB",
    );
    den.write("secret.conf", "pet_db: ()");
    den.refused(
        &["inspect", &den.write("db/a.conf", "@include \"../secret.conf\"")],
        "nothing outside it is read",
    );
    den.refused(&["inspect", &den.write("db/b.conf", "@include \"db/b.conf\"")], "loop");
}

#[test]
fn a_packs_rules_name_its_own_items_and_ours() {
    let den = Den::new();
    den.ok(&["pack", "new", "blob"]);
    den.write("blob/items.toml", "berry = { name = 'Berry', kind = 'food' }");
    let rules = "format = 1\nname = \"Ber\\u001bries\"\nspecies = 'blob'\nstats.fullness.start = 50\n\
        coins = {}\nshop = { sells = [], start_with = { berry = 2, apple = 1 } }";
    den.write("blob/rules/berries.toml", rules);
    den.ok(&["import", "blob"]);
    den.ok(&["new", "Bo", "--rules", "Ber ries"]);
    assert_eq!(den.status()["bag"], json!({"apple": 1, "blob:berry": 2}));
}

#[test]
fn lines_for_an_occasion_that_never_comes_are_pointed_out() {
    let den = Den::new();
    den.ok(&["pack", "new", "blob"]);
    assert_eq!(den.json(&["inspect", "blob"])["warnings"], json!([]));
    den.write("blob/voices/blob.toml", "[washing]\nany = ['Splash.']");
    let warnings = den.json(&["inspect", "blob"])["warnings"].to_string();
    assert!(warnings.contains("voices/blob.toml") && warnings.contains("`washing`"), "{warnings}");
}
