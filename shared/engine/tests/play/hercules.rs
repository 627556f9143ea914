//! The `hercules` rule set, and each field of a pet record.

use crate::table::*;
use pocketkin_engine::actions;
use pocketkin_protocol::*;
use std::collections::BTreeSet;

fn hatch(species: &str) -> Table {
    Table::with("hercules", species, 1)
}

#[test]
fn with_all_defaults_it_starves_at_6000_seconds_and_leaves_at_6240() {
    let mut table = hatch("plain");
    table.leave("30d");
    assert_eq!((table.stat(Stat::Fullness), table.stat(Stat::Bond)), (100.0, 250.0));
    table.wait("5999s");
    assert_eq!((table.stat(Stat::Fullness), table.stat(Stat::Bond)), (1.0, 250.0));
    table.wait("1s");
    assert_eq!((table.stat(Stat::Fullness), table.stat(Stat::Bond)), (0.0, 230.0));
    table.wait("239s");
    assert_eq!(table.status().outcome, None);
    table.wait("1s");
    assert_eq!(table.status().outcome, Some(Outcome::Left));
}

#[test]
fn a_delay_of_zero_means_never() {
    let mut never_starves = hatch("fancy");
    let mut never_hungers = hatch("grand");
    never_starves.try_to(|turn| actions::set_autofeed(turn, false)).unwrap();
    for table in [&mut never_starves, &mut never_hungers] {
        table.wait("1d");
    }
    assert_eq!((never_starves.stat(Stat::Fullness), never_starves.stat(Stat::Bond)), (0.0, 300.0));
    assert_eq!(never_hungers.stat(Stat::Fullness), 100.0);
}

#[test]
fn a_meal_changes_the_bond_by_the_fullness_before_it() {
    let bands = [
        (0, 7),
        (10, 7),
        (11, 15),
        (25, 15),
        (26, 11),
        (75, 11),
        (76, -5),
        (90, -5),
        (91, -50),
        (99, -50),
        (100, -100),
    ];
    for (fullness, change) in bands {
        let mut table = hatch("fancy");
        table.set(Stat::Fullness, fullness.into());
        table.care(Care::Feed);
        assert_eq!(table.stat(Stat::Bond), f64::from(300 + change), "at {fullness}");
        assert_eq!(
            (table.stat(Stat::Fullness), table.status().bag["test:Pet_Food"]),
            (f64::from(100.min(fullness + 80)), 9)
        );
    }
}

#[test]
fn it_feeds_itself_at_25_only_if_its_species_can_and_its_owner_has_not_said_no() {
    assert!(hatch("plain").try_to(|turn| actions::set_autofeed(turn, true)).is_err());
    for (on, fullness) in [(false, 25.0), (true, 100.0)] {
        let mut table = hatch("fancy");
        if !on {
            table.try_to(|turn| actions::set_autofeed(turn, false)).unwrap();
        }
        table.wait("75m");
        assert_eq!(table.stat(Stat::Fullness), fullness);
    }
}

#[test]
fn the_bond_has_a_word_and_opens_more_tricks() {
    let cases = [
        ("plain", 99, "awkward", 1),
        ("plain", 100, "shy", 1),
        ("plain", 250, "neutral", 1),
        ("plain", 750, "cordial", 1),
        ("plain", 751, "cordial", 2),
        ("plain", 900, "loyal", 2),
        ("plain", 901, "loyal", 3),
        ("fancy", 901, "loyal", 4),
    ];
    for (species, bond, word, tricks) in cases {
        let mut table = hatch(species);
        table.set(Stat::Bond, bond.into());
        assert_eq!(table.pet().gauges[&Stat::Bond].note.as_deref(), Some(word));
        assert_eq!(
            (0..60).flat_map(|_| table.care(Care::Perform).tricks).collect::<BTreeSet<_>>(),
            (1..=tricks).collect()
        );
    }
}

#[test]
fn a_species_that_talks_with_emotes_uses_no_words() {
    let line = hatch("fancy").care(Care::Feed).speech.unwrap();
    assert!(include_str!("../../../builtin/voices/emotes.toml").contains(&line));
}

#[test]
fn evolving_is_all_or_nothing_and_yields_a_fresh_egg() {
    let mut table = hatch("fancy");
    table.give("Gem", 1);
    table.give("Twig", 1);
    table.set(Stat::Bond, 900.0);
    assert!(
        table
            .try_to(|turn| actions::evolve(turn, None))
            .unwrap_err()
            .message
            .contains("1 more Gem")
    );
    table.give("Gem", 1);
    table.set(Stat::Bond, 899.0);
    assert!(
        table.try_to(|turn| actions::evolve(turn, None)).unwrap_err().message.contains("bond 900")
    );
    table.set(Stat::Bond, 900.0);
    table.try_to(|turn| actions::evolve(turn, None)).unwrap();
    assert_eq!((table.status().pet, table.status().outcome), (None, None));
    assert_eq!(Vec::from_iter(table.status().bag.into_keys()), ["test:Pet_Food", "test:grand-egg"]);
    table.try_to(|turn| actions::hatch(turn, "Grand")).unwrap();
    assert_eq!(
        (table.pet().name.as_str(), table.stat(Stat::Bond), table.status().resting.len()),
        ("Grand", 250.0, 0)
    );
}

#[test]
fn a_faster_species_meets_more_creatures() {
    for (species, encounters) in [("plain", 2), ("fancy", 4)] {
        let mut table = hatch(species);
        table.try_to(|turn| actions::go_out(turn, "10m".parse().ok())).unwrap();
        table.wait("10m");
        assert_eq!(table.events(EventKind::Returned)[0].coins, Some(5 * encounters));
    }
}

#[test]
fn an_owner_who_is_knocked_out_comes_home_early_and_loses_bond() {
    let mut table = hatch("grand");
    table.try_to(|turn| actions::go_out(turn, "8h".parse().ok())).unwrap();
    table.wait("7h");
    assert_eq!((table.pet().whereabouts, table.stat(Stat::Bond)), (Whereabouts::Home, 230.0));
}

#[test]
fn taming_succeeds_as_often_as_the_formula_says() {
    let mut expected = 0.0;
    let mut tamed = 0.0;
    for seed in 0..1500 {
        let mut table = Table::with("hercules", "grand", seed);
        table.try_to(|turn| actions::go_out(turn, "5m".parse().ok())).unwrap();
        table.wait("5m");
        let saved: serde_json::Value =
            serde_json::from_slice(&table.game.to_bytes().unwrap()).unwrap();
        let species = LIBRARY.species(saved["wild"]["species"].as_str().unwrap()).unwrap();
        let rate = f64::from(species.capture_rate);
        let health = saved["wild"]["health"].as_f64().unwrap();
        expected += (rate + (rate * (100.0 - health) / 100.0).floor()) / 10_000.0;
        table.give(species.taming_item.as_ref().unwrap(), 1);
        let lures = |table: &Table| {
            table.status().bag.get(species.taming_item.as_ref().unwrap()).copied().unwrap_or(0)
        };
        let before = lures(&table);
        table.try_to(actions::tame).unwrap();
        assert_eq!(lures(&table), before - 1);
        tamed += f64::from(table.status().bag.get(&species.egg_item).copied().unwrap_or(0));
    }
    assert!((tamed - expected).abs() < 60.0, "{tamed} of an expected {expected}");
}
