//! The `dynpet` rule set.

use crate::table::*;
use pocketkin_engine::actions;
use pocketkin_protocol::*;

#[test]
fn care_takes_time_overlaps_only_raises_and_announces_its_end() {
    let mut table = Table::new("dynpet", 1);
    for care in [Care::Feed, Care::Play, Care::Groom] {
        assert!(table.care(care).changes.is_empty());
        assert!(table.try_to(|turn| actions::care(turn, care, None)).is_err());
    }
    table.wait("30s");
    let raised = table
        .events(EventKind::Finished)
        .into_iter()
        .flat_map(|event| &event.changes)
        .filter(|change| change.by > 0.0);
    assert_eq!(
        raised.map(|change| change.stat).collect::<Vec<_>>(),
        [Stat::Fullness, Stat::Health, Stat::Happiness]
    );
    assert_eq!(table.events(EventKind::Notice).len(), 3);
    table.care(Care::Feed);
}

/// Waits through nineteen losses, sets the stats, and gives the twentieth's stat and amount.
fn reckon(table: &mut Table, value: f64) -> Change {
    let mut countdown = vec![19];
    while table.events(EventKind::Reckoning).is_empty() {
        for stat in [Stat::Fullness, Stat::Happiness, Stat::Health] {
            table.set(stat, value);
        }
        countdown.extend(table.status().reckoning_in);
        table.wait("4s");
    }
    countdown.dedup();
    assert_eq!(countdown, (0..=19).rev().collect::<Vec<_>>());
    assert_eq!((table.events(EventKind::Loss).len(), table.status().reckoning_in), (20, Some(19)));
    table.events(EventKind::Loss)[19].changes[0].clone()
}

#[test]
fn the_twentieth_loss_turns_what_is_over_a_limit_into_experience_and_a_level() {
    let mut table = Table::new("dynpet", 1);
    let last = reckon(&mut table, 130.0);
    assert!(table.pet().stats.values().all(|value| *value == 100.0));
    let earned = 3.0 * 30.0 + last.by + 3.0 * 21.0;
    assert_eq!((table.pet().level, table.pet().experience as f64), (2, earned - 100.0));
}

#[test]
fn a_want_earns_more_than_a_need_and_only_a_need_costs() {
    for (value, total) in [(90.0, "+63"), (60.0, "+30"), (30.0, "-30")] {
        let mut table = Table::new("dynpet", 1);
        reckon(&mut table, value);
        assert!(
            table.events(EventKind::Reckoning)[0].text.contains(&format!("{total} experience"))
        );
    }
}

#[test]
fn a_stat_at_zero_puts_the_pet_back_as_it_was_created() {
    let mut table = Table::new("dynpet", 1);
    let new = table.pet();
    reckon(&mut table, 130.0);
    table.set(Stat::Happiness, 0.0);
    let pet = table.pet();
    assert_eq!(
        (pet.stats, pet.level, pet.experience, pet.age, table.status().outcome),
        (new.stats, 1, 0, 0.0, None)
    );
}
