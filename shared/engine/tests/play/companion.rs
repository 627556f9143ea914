//! `companion` suits every kind of owner.

use crate::table::*;
use pocketkin_engine::{
    actions,
    simulation::{Owner, Plan, Report, simulate},
};
use pocketkin_notation::Span;
use pocketkin_protocol::{calls::NewGame, *};
use std::collections::BTreeSet;

const DAY: f64 = 86_400.0;

fn ten_lives(owner: Owner, days: u64) -> impl Iterator<Item = Report> {
    (0..10).map(move |seed| {
        let game = build!(NewGame { name: "Kin".into(), seed: Some(seed) });
        simulate(
            &world(),
            &Plan { game, set: vec![], owner, away: false, span: Span::days(days) },
            &drop,
        )
        .unwrap()
    })
}

#[test]
fn a_workday_owner_is_rarely_warned_and_sees_it_grow_up() {
    for Report { summary, .. } in ten_lives(Owner::Workday, 26 * 7) {
        assert!(summary.warning_free_share >= 0.85, "{}", summary.warning_free_share);
        assert!(summary.notices as f64 / (26.0 * 5.0) <= 4.0, "even counting only working days");
        assert!((14.0 * DAY..=21.0 * DAY).contains(&summary.grown_up_at.unwrap()));
    }
}

#[test]
fn an_evening_owner_finds_it_awake_and_leaves_it_with_no_warning() {
    for Report { summary, events, .. } in ten_lives(Owner::Evenings, 28) {
        assert_eq!((summary.visits, summary.visits_leaving_warnings), (28, 0));
        assert!(summary.grown_up_at.is_some());
        assert_eq!(
            events.iter().filter(|one| one.event.result.is_some()).count(),
            28,
            "it plays every night"
        );
    }
    let mut table = Table::new("companion", 1);
    table.leave("14h");
    assert!(table.status().night && table.pet().mood != Mood::Asleep);
}

#[test]
fn after_ninety_days_of_neglect_ten_minutes_of_care_mend_everything() {
    for seed in 0..10 {
        let mut table = Table::new("companion", seed);
        table.wait("90d");
        assert_eq!((table.status().outcome, table.pet().whereabouts), (None, Whereabouts::Sitter));
        assert!(!table.events(EventKind::Ill).is_empty());
        for _ in 0..10 {
            if let Some(care) = table.pet().wish.and_then(|wish| wish.action) {
                let _ = table.try_to(|turn| actions::care(turn, care, None));
            }
            table.wait("1m");
        }
        assert_eq!((table.status().warnings, table.pet().whereabouts), (vec![], Whereabouts::Home));
    }
}

#[test]
fn three_weeks_away_lose_nothing_and_bring_one_summary() {
    for seed in 0..10 {
        let mut table = Table::new("companion", seed);
        let before = table.status();
        let bond = table.stat(Stat::Bond);
        table.leave("21d");
        let after = table.status();
        assert_eq!((after.warnings, after.coins, after.bag), (vec![], before.coins, before.bag));
        assert_eq!((table.stat(Stat::Bond), table.pet().level), (bond, 1));
        table.wait("30m");
        assert_eq!(
            (table.events(EventKind::Absence).len(), table.events(EventKind::Notice).len()),
            (1, 1)
        );
    }
}

#[test]
fn a_week_of_visits_repeats_no_line() {
    for report in ten_lives(Owner::Workday, 7) {
        let spoken = report.events.iter().filter(|one| one.event.kind == EventKind::Action);
        let lines: Vec<_> = spoken.filter_map(|one| one.event.speech.as_ref()).collect();
        assert!(lines.len() > 40);
        assert_eq!(lines.iter().collect::<BTreeSet<_>>().len(), lines.len());
    }
}

#[test]
fn the_adult_form_depends_on_how_it_was_raised() {
    for (care, look) in [(Care::Play, "dog-playful"), (Care::Cuddle, "dog-pampered")] {
        let mut table = Table::new("companion", 1);
        for _ in 0..14 {
            table.leave("1d");
            table.care(care);
        }
        assert_eq!((table.pet().stage, table.pet().look.as_str()), (Stage::Adult, look));
    }
}

#[test]
fn treats_fatten_a_wrong_weight_brings_illness_and_a_vaccination_cures_and_protects() {
    let mut table = Table::new("companion", 1);
    table.try_to(|turn| actions::cheat_give(turn, "cake", 12)).unwrap();
    for _ in 0..12 {
        drop(table.try_to(|turn| actions::care(turn, Care::Feed, Some("Cake"))).unwrap())
    }
    assert_eq!(table.status().warnings[0].stat, Some(Stat::Weight));
    while !table.pet().ill {
        table.wait("30m");
    }
    let sting = table.care(Care::Vaccinate).changes;
    assert!(sting.iter().any(|change| change.stat == Stat::Happiness && change.by < 0.0));
    table.wait("6d");
    assert_eq!((table.pet().ill, table.events(EventKind::Ill).len()), (false, 1));
}

#[test]
fn grinding_games_stops_paying_until_the_next_day() {
    let mut table = Table::new("companion", 1);
    let grind = |table: &mut Table| -> i64 {
        let mut round = |_| {
            table.set(Stat::Energy, 100.0);
            table.play(Minigame::Peekaboo, Some("left")).coins
        };
        (0..40).filter_map(&mut round).sum()
    };
    assert_eq!(grind(&mut table), 30);
    table.leave("1d");
    assert_eq!(grind(&mut table), 30);
}

#[test]
fn it_remembers_its_birthday_even_if_you_come_late() {
    let mut table = Table::new("companion", 1);
    table.leave("367d");
    table.care(Care::Cuddle);
    assert_eq!(table.events(EventKind::Birthday).len(), 1);
    let recalled = (0..14)
        .filter_map(|_| table.care(Care::Cuddle).speech)
        .filter(|line| line.contains("Happy birthday"));
    assert!(recalled.count() > 0);
}

#[test]
fn the_forecast_comes_true() {
    let mut table = Table::new("companion", 1);
    let forecast = table.game.forecast(&table.world).unwrap();
    let hungry = forecast.iter().find(|it| it.text == "Kin is hungry").unwrap();
    table.wait(&format!("{}s", hungry.seconds - 1.0));
    assert_ne!(table.pet().mood, Mood::Hungry);
    table.wait("1s");
    assert_eq!(table.pet().mood, Mood::Hungry);
}

#[test]
fn the_causes_in_why_add_up_to_the_change() {
    let mut table = Table::new("companion", 1);
    let before = table.stat(Stat::Happiness);
    table.wait("3h");
    table.care(Care::Cuddle);
    table.leave("4h");
    let why = table.game.why(Some(Stat::Happiness)).changes;
    assert!(why.len() >= 3);
    assert!(
        (before + why.iter().map(|change| change.by).sum::<f64>() - table.stat(Stat::Happiness))
            .abs()
            < 1e-6
    );
}
