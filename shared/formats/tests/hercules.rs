//! Reading `pet_db.conf`.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use pocketkin_engine::Species;
use pocketkin_formats::hercules::Database;

fn read(files: &[&str]) -> Result<(Vec<Species>, Vec<String>), String> {
    let mut database = Database::default();
    let include = |name: &str| match name {
        "loop.conf" => Ok((name.into(), b"@include \"loop.conf\"".to_vec())),
        _ => Ok((name.into(), b"{ Id: 9 Name: \"Nine\" EggItem: \"E9\" }".to_vec())),
    };
    files
        .iter()
        .try_for_each(|text| database.add("db", text.as_bytes(), &include))
        .map_err(|fault| fault.to_string())?;
    Ok((database.species(), database.warnings.iter().map(ToString::to_string).collect()))
}

fn pet(fields: &str) -> (Species, Vec<String>) {
    let (mut species, warnings) =
        read(&[&format!("pet_db: ({{ Id: 1 Name: \"Blob\" EggItem: \"Egg\"\n{fields} }})")])
            .unwrap();
    (species.remove(0), warnings)
}

#[test]
fn every_way_of_writing_libconfig_is_read() {
    let text = "# one\n/* two */ pet_db = ( // three\n{ Id = 0x10; Name: \"B\\x6co\" \"b\", EggItem: 9001\n\
                Speed: 0b1100100 CaptureRate: 1_000L AttackRate: 0o17 AutoFeed: TRUE 2nd: [1, 2.5,] },\n@include \"more.conf\"\n,)";
    let (species, warnings) = read(&[text]).unwrap();
    let it = &species[0];
    assert_eq!(
        (it.source_id, it.name.as_str(), it.egg_item.as_str()),
        (Some(16), "Blob", "Item_9001")
    );
    assert_eq!(
        (it.speed, it.capture_rate, it.attack_rate, it.auto_feed, species.len()),
        (100, 1000, 15, true, 2)
    );
    assert_eq!(warnings, ["db, line 4: 2nd is not a known key, and is ignored"]);
}

#[test]
fn what_the_server_would_do_silently_is_reported_with_its_line() {
    let (it, warnings) = pet(
        "Speed: 5\nSpeed: 300\nHungerDelay: 10\nAutoFeed: \"yes\"\nEvolve: { Nope: { Gem: 1 } }",
    );
    assert_eq!(
        (it.speed, it.intimacy.starving_delay, it.auto_feed, it.evolve.len()),
        (20, 10, false, 0)
    );
    for expected in [
        "line 2: Speed 5 is clamped to 20",
        "line 3: Speed is repeated",
        "line 5: AutoFeed is not true or false",
        "line 6: no entry has the egg Nope",
    ] {
        assert!(
            warnings.iter().any(|warning| warning.contains(expected)),
            "{expected}: {warnings:?}"
        );
    }
    let (species, warnings) = read(&["pet_db: (\n{ Id: 1 Name: \"No egg\" })"]).unwrap();
    assert_eq!(
        (species.len(), warnings),
        (0, vec!["db, line 2: entry 1 has no EggItem, and is skipped".to_owned()])
    );
}

#[test]
fn a_later_file_replaces_an_entry_or_inherits_from_it() {
    let first = "pet_db: ({ Id: 1 Name: \"A\" EggItem: \"A\" Speed: 99 Intimacy: { Initial: 5 FeedIncrement: 6 } Evolve: { B: { X: 1 } } },\n\
                 { Id: 2 Name: \"B\" EggItem: \"B\" Speed: 99 }, { Id: 3 Name: \"C\" EggItem: \"B\" })";
    let second = "pet_db: ({ Id: 1 Inherit: true Intimacy: { Initial: 7 } Evolve: { B: { Y: 2 } } }, { Id: 2 Name: \"New\" EggItem: \"B\" })";
    let (species, _) = read(&[first, second]).unwrap();
    let a = &species[0];
    let b = &species[1];
    assert_eq!(
        (a.name.as_str(), a.speed, a.intimacy.initial, a.intimacy.feed_increment),
        ("A", 99, 7, 6)
    );
    assert_eq!(
        (a.evolve.len(), a.evolve[0].into.as_str(), &a.evolve[0].items),
        (1, "2", &[("Y".to_owned(), 2)].into())
    );
    assert_eq!((b.name.as_str(), b.speed), ("New", 150));
}

#[test]
fn the_older_form_has_its_own_defaults() {
    let (it, warnings) =
        pet("SpriteName: \"BLOB\" HungerDelay: 45 EquipScript: <\" bonus bLuk, 2; \">");
    assert_eq!(
        (
            it.attack_rate,
            it.hunger_decrement,
            it.intimacy.starving_decrement,
            it.intimacy.starving_delay
        ),
        (0, 1, 5, 45)
    );
    assert_eq!(
        (it.perk(899), it.perk(900).unwrap().lines(true), warnings.len()),
        (None, vec!["Luck +2".to_owned()], 1)
    );
}

#[test]
fn a_script_becomes_a_table_by_bond() {
    let (it, warnings) = pet(
        r#"EquipScript: <" .@b = getpetinfo(PETINFO_INTIMACY); .@m$ = strcharinfo(PC_MAP); // note
        if (.@b >= PET_INTIMACY_LOYAL && .@m$ != "x") { bonus(bStr, 1 + 2 * 3); } else if (!(.@b < 100)) bonus bStr, .@b > 500 ? 2 : 1 | 0;
        warp("prontera");
        for (.@i = 0; .@i < 3; .@i++) { bonus(bVit, 1); }
        if (.@b == 7) bonus(bMaxSP, .@b / 2); ">"#,
    );
    let table: Vec<_> =
        it.perks.iter().map(|perk| (perk.bond, perk.lines(true).join(", "))).collect();
    let expected = [
        (7, "MaxSP +3 (no meaning here)"),
        (8, ""),
        (100, "Strength +1"),
        (501, "Strength +2"),
        (900, "Strength +7"),
    ];
    assert_eq!(table, expected.map(|(bond, perks)| (bond, perks.to_owned())));
    assert!(
        warnings.len() == 2
            && warnings[0].contains("line 4: EquipScript: this use of `warp`")
            && warnings[1].contains("line 5"),
        "{warnings:?}"
    );
}

#[test]
fn deep_nesting_and_include_loops_are_refused() {
    assert!(
        read(&[&format!("pet_db: {}", "(".repeat(100_000))])
            .unwrap_err()
            .contains("deeper than 64")
    );
    assert!(read(&["@include \"loop.conf\""]).unwrap_err().contains("loop"));
    for nested in ["(", "{", "!", "if (1) ", "1 ? "] {
        let (_, warnings) = pet(&format!(
            "PetScript: <\" {} \">",
            [if nested.len() < 7 && nested != "{" { ".@a = " } else { "" }, &nested.repeat(5000)]
                .concat()
        ));
        assert!(warnings.iter().any(|warning| warning.contains("nests too deeply")), "{nested}");
    }
}
