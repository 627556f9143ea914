//! Real files that nobody here wrote. They are not in the repository: these tests run with
//! `--ignored`, and `POCKETKIN_SAMPLES` naming their folder.

use crate::support::*;

fn sample(name: &str) -> String {
    format!("{}/{name}", std::env::var("POCKETKIN_SAMPLES").expect("POCKETKIN_SAMPLES is set"))
}

#[test]
#[ignore = "needs POCKETKIN_SAMPLES"]
fn the_hercules_databases_load() {
    let sandbox = Sandbox::new();
    for (file, pets) in
        [("re_pet_db", 116), ("pre-re_pet_db", 59), ("pet_db2", 0), ("upstream2018_re_pet_db", 63)]
    {
        let found = sandbox.json(&["inspect", &sample(&format!("hercules/{file}.conf"))]);
        let species = found["species"].as_array().unwrap();
        assert_eq!((&found["kind"], species.len()), (&json!("hercules-pet-db"), pets));
        assert!(!found["warnings"].to_string().contains("Script"), "{}", found["warnings"]);
        if pets == 116 {
            assert_eq!(
                species.iter().map(|it| it["evolve"].as_array().unwrap().len()).sum::<usize>(),
                30
            );
        }
    }
    sandbox.refused(
        &["inspect", &sample("hercules/malformed_pet_db.conf")],
        "malformed_pet_db.conf, line 36",
    );
}

#[test]
#[ignore = "needs POCKETKIN_SAMPLES"]
fn an_imported_poring_plays_by_its_record() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["import", &sample("hercules/re_pet_db.conf")]);
    let after = |span| {
        sandbox.json(&["simulate", "--rules", "hercules", "--species", "Poring", "--for", span])["status"].clone()
    };
    assert_eq!(
        [after("2039s"), after("2040s")].map(|it| it["pet"]["stats"]["fullness"].clone()),
        [1.0, 0.0]
    );
    assert_eq!(
        [after("2279s"), after("2280s")].map(|it| it["outcome"].clone()),
        [Value::Null, json!("left")]
    );
    sandbox.refused(&["new", "Gob", "--species", "Goblin"], "could be");

    sandbox.ok(&["new", "Mochi", "--rules", "hercules", "--species", "poring"]);
    sandbox.ok(&["cheat", "set", "fullness", "20"]);
    sandbox.ok(&["feed"]);
    assert_eq!(sandbox.stat("bond"), 300.0);
    sandbox.ok(&["cheat", "set", "bond", "900"]);
    assert_eq!(sandbox.status()["pet"]["perks"], json!(["Luck +3", "Critical +1"]));
    sandbox.ok(&["cheat", "give", "Leaf_Of_Yggdrasil", "10"]);
    sandbox.ok(&["cheat", "give", "Unripe_Apple", "2"]);
    let bag = sandbox.status()["bag"].clone();
    sandbox.refused(&["evolve"], "1 more Unripe Apple");
    assert_eq!(sandbox.status()["bag"], bag);
    sandbox.ok(&["buy", "Unripe_Apple"]);
    sandbox.ok(&["evolve"]);
    sandbox.ok(&["hatch", "Mastering_Egg"]);
    assert_eq!(sandbox.status()["pet"]["name"], "Mastering");
}

#[test]
#[ignore = "needs POCKETKIN_SAMPLES"]
fn a_real_civilization_save_is_clean_and_comes_back_byte_for_byte() {
    let sandbox = Sandbox::new();
    let path = sample("civ2/clean_multiplayer_gold.sav");
    assert_eq!(sandbox.json(&["inspect", &path])["cheated"], false);
    let clean = std::fs::read(path).unwrap();
    let mut cheated = clean.clone();
    cheated[0x0f] = clean[0x0f] | 0x80;
    cheated[0x14] = clean[0x14] | 0x10;
    let file = sandbox.write("game.sav", cheated);
    assert_eq!(sandbox.json(&["inspect", &file])["cheated"], true);
    sandbox.ok(&["uncheat", &file]);
    assert!(std::fs::read(file).unwrap() == clean);
}

#[test]
#[ignore = "needs POCKETKIN_SAMPLES"]
fn a_real_codex_pet_becomes_a_skin() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["import", &sample("codex-pet/aethermite")]);
    sandbox.ok(&["skin", "AetherMite"]);
    assert_eq!(sandbox.status()["pet"]["look"], "codex-aethermite:skin");
}

#[test]
#[ignore = "needs POCKETKIN_SAMPLES"]
fn downloads_that_are_awkward_come_in_or_name_their_cause() {
    let sandbox = Sandbox::new();
    let fault = |name: &str| sample(&format!("faults/{name}"));
    for (path, names) in [
        ("include-wrong-file/db/re/pet_db.conf", &["Pebble", "Named"][..]),
        ("include-from-server-root/db/pet_db2.conf", &["Twig"]),
        ("several-pets/pets.zip", &["One", "Two"]),
        ("several-pets", &["One", "Two"]),
        ("unrelated-link/disc.zip", &["Disc"]),
        ("sheet-without-manifest/download.zip", &["atlas"]),
        ("square-cells/disc", &["Disc"]),
    ] {
        let found = sandbox.json(&["inspect", &fault(path)]);
        let alone = vec![found.clone()];
        let list = found["species"].as_array().or(found["contents"].as_array()).unwrap_or(&alone);
        assert_eq!(list.iter().map(|it| it["name"].as_str().unwrap()).collect::<Vec<_>>(), names);
    }
    for (path, cause) in [
        ("lfs-pointer/disc", "Git LFS"),
        ("other-pet-dbs/pet_db.yml", "rAthena"),
        ("other-pet-dbs/pet_db.txt", "old text form"),
        ("toml-messages/nbsp.toml", "no-break space"),
        ("toml-messages/quoted.toml", "without quotes"),
    ] {
        sandbox.refused(&["inspect", &fault(path)], cause);
    }
}
