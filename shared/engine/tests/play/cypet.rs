//! The `cypet` rule set.

use crate::table::*;
use pocketkin_engine::actions;
use pocketkin_notation::Span;
use pocketkin_protocol::{calls::NewGame, *};

#[test]
fn one_tick_gives_the_originals_example_pet() {
    let mut table = Table::new("cypet", 1);
    table.wait("1s");
    let stats = [Stat::Fullness, Stat::Interest, Stat::Cleanliness, Stat::Weight, Stat::Happiness];
    assert_eq!(stats.map(|stat| table.stat(stat)), [(10.0 - 0.01) * 5.0, 99.9, 99.9, 10.0, 50.0]);
    assert_eq!((table.pet().age, table.pet().strength), (0.001, 5));
    assert_ne!(table.stat(Stat::Behaviour), 80.0, "it drifts at random");
}

#[test]
fn the_ticks_length_is_a_setting() {
    let mut table = Table::new("cypet", 1);
    table.world.options.tick = Span::millis(250);
    table.wait("10s");
    assert_eq!(table.pet().age, 0.04);
}

#[test]
fn the_ideal_weight_grows_with_age_and_straying_from_it_costs_health() {
    let mut table = Table::new("cypet", 1);
    table.wait("200s");
    assert_eq!(table.pet().gauges[&Stat::Weight].note.as_deref(), Some("ideal 12"));
    let harmed = |table: &Table| {
        table.game.why(Some(Stat::Health)).changes.iter().any(|c| c.cause.name.contains("heavy"))
    };
    assert!(!harmed(&table));
    table.set(Stat::Weight, 30.0);
    table.wait("5s");
    assert!(harmed(&table));
}

#[test]
fn a_stronger_pet_loses_less_health() {
    let health_at = |strength| {
        let wish = build!(NewGame { rules: Some("cypet".into()), strength: Some(strength) });
        let mut table = Table::of(world(), wish, 1, "2030-01-07T09:00:00Z");
        table.wait("200s");
        table.stat(Stat::Health)
    };
    assert!(health_at(0) < health_at(5) && health_at(5) < health_at(10));
}

#[test]
fn it_dies_of_hunger_or_ill_health_and_enters_the_hall_of_fame() {
    for stat in [Stat::Fullness, Stat::Health] {
        let mut table = Table::new("cypet", 1);
        table.set(Stat::Weight, 99.0);
        table.set(stat, 0.05);
        table.wait("1h");
        assert_eq!((table.status().outcome, table.pet().mood), (Some(Outcome::Died), Mood::Gone));
        let refusal = table.try_to(|turn| actions::care(turn, Care::Feed, None)).unwrap_err();
        assert_eq!(refusal.remedy.unwrap().method, "again");
        let record = &table.game.records(&LIBRARY)[0];
        assert_eq!((record.age, record.owner.as_str()), (table.pet().age, "Owner"));
    }
}

#[test]
fn nothing_happens_during_an_absence() {
    let mut table = Table::new("cypet", 1);
    let before = table.pet();
    table.leave("30d");
    assert_eq!((table.pet().stats, table.pet().age), (before.stats, before.age));
}

#[test]
fn discipline_buys_behaviour_with_happiness_and_a_rascal_sometimes_refuses() {
    let mut lax = Table::new("cypet", 1);
    let mut strict = Table::new("cypet", 1);
    strict.try_to(|turn| actions::set_discipline(turn, 10)).unwrap();
    for table in [&mut lax, &mut strict] {
        table.wait("30s");
    }
    assert!(strict.stat(Stat::Behaviour) > lax.stat(Stat::Behaviour));
    assert!(strict.stat(Stat::Happiness) < lax.stat(Stat::Happiness));
    let refusals = |table: &mut Table| {
        (0..200).filter(|_| table.care(Care::Wash).kind == EventKind::Refused).count()
    };
    assert_eq!(refusals(&mut lax), 0);
    lax.set(Stat::Behaviour, 0.0);
    assert!((70..130).contains(&refusals(&mut lax)));
}

#[test]
fn peekaboo_has_a_picture_for_each_side_and_result() {
    let mut table = Table::new("cypet", 1);
    let rounds = ["left", "right"]
        .repeat(20)
        .into_iter()
        .map(|side| table.play(Minigame::Peekaboo, Some(side)));
    let seen: std::collections::BTreeSet<_> =
        rounds.map(|round| (round.cue.unwrap(), round.result.unwrap())).collect();
    let win = MoveResult::Win;
    let loss = MoveResult::Loss;
    let pictures = [
        (Cue::PeekLeftRight, win),
        (Cue::PeekRightRight, win),
        (Cue::PeekLeftWrong, loss),
        (Cue::PeekRightWrong, loss),
    ];
    assert_eq!(seen, pictures.into());
}

#[test]
fn the_phrase_keeps_the_name_and_cheats_either_way() {
    for (answer, outcome, health) in [(true, None, 100.0), (false, Some(Outcome::Died), 0.0)] {
        let mut table = Table::new("cypet", 1);
        table.wait("100s");
        table
            .try_to(|turn| actions::rename(turn, "AXE SOFTWARE, HOW NICE IT IS", Some(answer)))
            .unwrap();
        assert_eq!((table.pet().name.as_str(), table.status().cheated), ("Kin", true));
        assert_eq!((table.status().outcome, table.stat(Stat::Health)), (outcome, health));
    }
}
