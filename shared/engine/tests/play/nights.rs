//! Bedtime follows the local clock.

use crate::table::*;
use jiff::tz::TimeZone;
use pocketkin_engine::actions;
use pocketkin_protocol::{Care, Mood, Stat, calls::NewGame};

fn in_london(start: &str) -> Table {
    let zone = TimeZone::posix("GMT0BST,M3.5.0/1,M10.5.0").unwrap();
    Table::of(pocketkin_engine::World { zone, ..world() }, NewGame::default(), 1, start)
}

#[test]
fn the_nights_of_the_summer_time_changes_are_an_hour_shorter_and_longer() {
    for (evening, night) in [("2030-03-30T21:30:00Z", "7h29m"), ("2030-10-26T20:30:00Z", "9h29m")] {
        let mut table = in_london(evening);
        table.wait("59m");
        assert_ne!(table.pet().mood, Mood::Asleep);
        table.wait("1m");
        assert_eq!(table.pet().mood, Mood::Asleep);
        table.wait(night);
        assert_eq!(table.pet().mood, Mood::Asleep);
        table.wait("1m");
        assert_ne!(table.pet().mood, Mood::Asleep);
    }
}

#[test]
fn a_visit_at_night_wakes_it_without_penalty_and_it_goes_back_to_sleep() {
    let mut table = in_london("2030-01-07T22:00:00Z");
    table.wait("2h");
    table.set(Stat::Happiness, 50.0);
    table.wait("30m");
    assert_eq!(table.pet().mood, Mood::Asleep);
    let before = table.pet().stats;
    table.try_to(|turn| actions::care(turn, Care::Cuddle, None)).unwrap();
    assert!(table.stat(Stat::Happiness) > before[&Stat::Happiness]);
    for (stat, was) in before {
        assert!(table.stat(stat) >= was, "{stat}");
    }
    assert_ne!(table.pet().mood, Mood::Asleep);
    table.wait("30m");
    assert_eq!(table.pet().mood, Mood::Asleep);
}

#[test]
fn an_absence_does_not_lower_what_is_already_low() {
    let mut table = Table::new("companion", 1);
    table.set(Stat::Fullness, 30.0);
    table.leave("30d");
    assert_eq!(table.stat(Stat::Fullness), 30.0);
}
