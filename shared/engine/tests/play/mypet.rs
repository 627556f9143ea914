//! The `mypet-dog` and `mypet-cat` rule sets.

use crate::table::*;
use pocketkin_engine::actions;
use pocketkin_protocol::*;

/// The rule set, and its full bonus of coins and happiness.
const BONUSES: [(&str, u64, f64); 2] = [("mypet-dog", 50, 20.0), ("mypet-cat", 30, 10.0)];

fn purse_mood_and_energy(table: &Table) -> (u64, f64, f64) {
    (table.status().coins, table.stat(Stat::Happiness) - 50.0, table.stat(Stat::Energy))
}

fn win_at_guessing(table: &mut Table) {
    let mut low = 1;
    let mut high = 100;
    loop {
        let guess = (low + high) / 2;
        match table.play(Minigame::Guess, Some(&guess.to_string())).result.unwrap() {
            MoveResult::Higher => low = guess + 1,
            MoveResult::Lower => high = guess - 1,
            result => return assert_eq!(result, MoveResult::Win),
        }
    }
}

#[test]
fn time_lowers_fullness_and_health_by_its_two_lines_alone() {
    for (rules, hunger, harm) in [("mypet-dog", 5.0, 10.0), ("mypet-cat", 10.0, 20.0)] {
        let mut table = Table::new(rules, 3);
        assert_eq!(purse_mood_and_energy(&table), (0, 0.0, 100.0));
        for second in 1..=300u32 {
            table.wait("1s");
            assert_eq!(table.stat(Stat::Fullness), 100.0 - hunger * f64::from(second / 45));
            assert_eq!(table.stat(Stat::Health), 100.0 - harm * f64::from(second / 60));
        }
    }
}

#[test]
fn health_below_zero_loses_with_one_of_several_messages() {
    let mut messages = std::collections::BTreeSet::new();
    for seed in 0..10 {
        let mut table = Table::new("mypet-cat", seed);
        table.wait("359s");
        assert_eq!((table.status().outcome, table.stat(Stat::Health)), (None, 0.0));
        table.wait("1s");
        assert_eq!((table.status().outcome, table.stat(Stat::Health)), (Some(Outcome::Died), 0.0));
        messages.insert(table.status().epitaph);
    }
    assert!(messages.len() > 1);
}

#[test]
fn the_goal_in_hand_wins() {
    for (rules, goal, wins) in [("mypet-dog", 100, 2), ("mypet-cat", 150, 5)] {
        let mut table = Table::new(rules, 1);
        for _ in 0..wins {
            assert_eq!((table.status().outcome, table.status().goal), (None, Some(goal)));
            win_at_guessing(&mut table);
        }
        assert_eq!((table.status().outcome, table.status().coins), (Some(Outcome::Won), goal));
    }
}

#[test]
fn guess_pays_the_full_bonus_for_a_win_and_half_after_seven_misses() {
    for (rules, coins, happiness) in BONUSES {
        let mut table = Table::new(rules, 1);
        win_at_guessing(&mut table);
        assert_eq!(purse_mood_and_energy(&table), (coins, happiness, 80.0));
        let mut table = Table::new(rules, 1);
        assert!(
            table
                .try_to(|turn| actions::play(turn, &actions::a_move(Minigame::Guess, Some("101"))))
                .is_err()
        );
        let results: Vec<_> =
            (0..7).map(|_| table.play(Minigame::Guess, Some("100")).result.unwrap()).collect();
        assert_eq!(results, [[MoveResult::Lower; 6].as_slice(), &[MoveResult::Loss]].concat());
        assert_eq!(purse_mood_and_energy(&table), (coins / 2, happiness / 2.0, 80.0));
    }
}

#[test]
fn tricks_pay_five_a_sequence_and_half_the_bonus_after_any() {
    for (rules, coins, happiness) in BONUSES {
        for (streak, paid) in
            [(0, (0, (happiness / 2.0).max(5.0), 80.0)), (3, (15 + coins / 2, happiness, 80.0))]
        {
            let mut table = Table::new(rules, 1);
            let mut shown = table.play(Minigame::Tricks, None).tricks;
            for length in 1..=streak {
                assert_eq!(shown.len(), length);
                shown = table
                    .play(
                        Minigame::Tricks,
                        Some(&shown.iter().map(u8::to_string).collect::<String>()),
                    )
                    .tricks;
            }
            table.play(Minigame::Tricks, Some("1 1 1 1 1 1 1 1"));
            assert_eq!(purse_mood_and_energy(&table), paid);
        }
    }
}

#[test]
fn rps_pays_less_and_costs_only_ten_energy_unless_won() {
    for (rules, coins, happiness) in BONUSES {
        let mut results = std::collections::BTreeSet::new();
        for seed in 0..20 {
            let mut table = Table::new(rules, seed);
            let round = table.play(Minigame::Rps, Some("1"));
            let (paid, cheered, energy) = purse_mood_and_energy(&table);
            if round.text.contains("Kin's scissors") {
                assert_eq!(
                    (round.result, paid, cheered, energy),
                    (Some(MoveResult::Win), coins, happiness, 80.0)
                );
            } else {
                assert!(paid < coins && cheered < happiness && energy == 90.0);
            }
            results.insert(round.result);
        }
        assert_eq!(results.len(), 3);
    }
}

#[test]
fn a_game_needs_twenty_energy_and_can_be_left() {
    let mut table = Table::new("mypet-dog", 1);
    table.set(Stat::Energy, 20.0);
    table.play(Minigame::Guess, None);
    table.play(Minigame::Guess, Some("quit"));
    assert_eq!((table.status().round, table.status().coins), (None, 0));
    table.set(Stat::Energy, 19.0);
    for game in [Minigame::Guess, Minigame::Tricks, Minigame::Rps] {
        assert!(
            table.try_to(|turn| actions::play(turn, &actions::a_move(game, Some("1")))).is_err()
        );
    }
}

#[test]
fn feeding_takes_an_item_from_the_bag_and_is_capped_at_100() {
    let mut table = Table::new("mypet-dog", 1);
    assert!(table.try_to(|turn| actions::care(turn, Care::Feed, None)).is_err());
    assert!(table.try_to(|turn| actions::buy(turn, "stew", 1)).is_err());
    win_at_guessing(&mut table);
    table.try_to(|turn| actions::buy(turn, "stew", 1)).unwrap();
    table.set(Stat::Fullness, 80.0);
    table.care(Care::Feed);
    assert_eq!(
        (table.stat(Stat::Fullness), table.status().bag.len(), table.status().coins),
        (100.0, 0, 30)
    );
}

#[test]
fn the_cat_gains_less_from_sleep() {
    let rested = BONUSES.map(|(rules, ..)| {
        let mut table = Table::new(rules, 1);
        table.set(Stat::Energy, 0.0);
        table.care(Care::Sleep);
        table.stat(Stat::Energy)
    });
    assert!(0.0 < rested[1] && rested[1] < rested[0]);
}

#[test]
fn an_absence_decays_it_up_to_a_cap_that_it_survives() {
    for (rules, ..) in BONUSES {
        let mut table = Table::new(rules, 1);
        table.leave("1000d");
        assert_eq!((table.status().outcome, table.stat(Stat::Health)), (None, 20.0));
    }
}

#[test]
fn one_second_in_two_hundred_has_an_event_and_some_give_five_coins() {
    let mut paid = vec![];
    for seed in 0..400 {
        let mut table = Table::new("mypet-dog", seed);
        table.wait("600s");
        paid.extend(table.events(EventKind::Chance).iter().map(|event| event.coins));
    }
    assert!((1100..1300).contains(&paid.len()), "{} of an expected 1200", paid.len());
    assert_eq!(std::collections::BTreeSet::from_iter(paid), [None, Some(5)].into());
}

#[test]
fn a_plain_feed_wastes_nothing_that_would_do_no_good() {
    let mut table = Table::new("mypet-dog", 1);
    table.give("vitamins", 1);
    assert!(table.try_to(|turn| actions::care(turn, Care::Feed, None)).is_err());
    table.wait("60s");
    table.care(Care::Feed);
    assert_eq!((table.stat(Stat::Health), table.status().bag.len()), (100.0, 0));
}

#[test]
fn everything_that_the_shop_sells_can_be_used() {
    let mut table = Table::new("mypet-dog", 1);
    let shop = table.game.scene(&table.world).unwrap().items().unwrap();
    assert!(shop.len() > 5);
    for item in shop {
        table.give(&item.id, 1);
        table.try_to(|turn| actions::use_item(turn, &item.id)).unwrap();
    }
}

#[test]
fn energy_falls_with_time_and_during_an_absence() {
    for (rules, left) in [("mypet-dog", 94.0), ("mypet-cat", 92.0)] {
        for pass in [Table::wait, Table::leave] {
            let mut table = Table::new(rules, 1);
            pass(&mut table, "3m");
            assert_eq!(table.stat(Stat::Energy), left);
        }
    }
}

#[test]
fn a_farewell_gives_the_cause() {
    let mut table = Table::new("mypet-dog", 1);
    table.wait("1h");
    assert!(table.status().epitaph.unwrap().ends_with("The cause was ill health."));
}
