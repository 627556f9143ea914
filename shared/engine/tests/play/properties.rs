//! Random lives under every rule set keep the invariants.

use crate::table::*;
use pocketkin_engine::{Game, actions};
use pocketkin_protocol::{Care, EventKind, Minigame, Stat};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

#[derive(Debug, Clone)]
enum Step {
    /// Seconds, and the thousandths of them at which the wait is split.
    Wait(u64, Vec<u64>),
    Leave(u64),
    Care(Care),
    Set(Stat, u8),
    Play(Minigame, &'static str),
    Buy(&'static str, u32),
    Use(&'static str),
    Discipline(u8),
    Outing(u64),
    /// Ends an outing, tames, hatches, switches or evolves.
    Collect(u8),
    /// Buys, places, puts away, wears or sells a possession, or greets a visitor.
    Keep(u8, &'static str),
}

const ITEMS: &[&str] = &["apple", "cake", "tonic", "ball"];

fn step() -> impl Strategy<Value = Step> {
    let seconds = prop_oneof![4 => 0..120u64, 2 => 0..3000u64, 1 => 0..90_000u64];
    prop_oneof![
            4 => (seconds, prop::collection::vec(0..1000u64, 0..5)).prop_map(|(s, cuts)| Step::Wait(s, cuts)),
            1 => (0..3_000_000u64).prop_map(Step::Leave),
            4 => select(Care::ALL).prop_map(Step::Care),
            3 => (select(Minigame::ALL), select(&["1", "2", "50", "quit", "?"][..])).prop_map(|(game, typed)| Step::Play(game, typed)),
            1 => (select(ITEMS), 0..4u32).prop_map(|(item, count)| Step::Buy(item, count)),
            1 => select(ITEMS).prop_map(Step::Use),
            1 => (0..12u8).prop_map(Step::Discipline),
            1 => (0..4000u64).prop_map(Step::Outing),
            2 => (0..5u8).prop_map(Step::Collect),
    3 => (0..6u8, select(&["armchair", "rag-rug", "bow-tie", "wild-honey"][..])).prop_map(|(what, item)| Step::Keep(what, item)),
            1 => (select(Stat::ALL), 0..=100u8).prop_map(|(stat, to)| Step::Set(stat, to)),
        ]
}

/// With `split`, waits are cut up, and the game is saved and loaded at every cut.
fn take(table: &mut Table, step: &Step, split: bool) {
    match step {
        Step::Wait(seconds, cuts) => {
            let mut cuts: Vec<_> = cuts.iter().filter(|_| split).map(|cut| seconds * cut).collect();
            cuts.sort();
            let mut passed = 0;
            for cut in cuts {
                table.wait(&format!("{}ms", cut - passed));
                table.game = Game::from_bytes(&table.game.to_bytes().unwrap()).unwrap();
                passed = cut;
            }
            table.wait(&format!("{}ms", seconds * 1000 - passed));
        }
        Step::Leave(seconds) => table.leave(&format!("{seconds}s")),
        Step::Play(game, typed) => {
            drop(table.try_to(|turn| actions::play(turn, &actions::a_move(*game, Some(typed)))))
        }
        Step::Buy(item, count) => {
            let before = table.status();
            if let Ok(bought) = table.try_to(|turn| actions::buy(turn, item, *count)) {
                assert_eq!(
                    before.coins.checked_add_signed(bought.coins.unwrap()),
                    Some(table.status().coins)
                );
            }
        }
        Step::Use(item) => {
            let had = table.status().bag.get(*item).copied().unwrap_or(0);
            if table.try_to(|turn| actions::use_item(turn, item)).is_ok() {
                assert_eq!(
                    table.status().bag.get(*item).copied(),
                    Some(had - 1).filter(|left| *left > 0)
                );
            }
        }
        Step::Outing(seconds) => drop(table.try_to(|turn| {
            actions::go_out(turn, Some(pocketkin_notation::Span::seconds(*seconds)))
        })),
        Step::Collect(which) => drop(table.try_to(|turn| match which {
            0 => actions::end_outing(turn),
            1 => actions::tame(turn),
            2 => actions::cheat_give(turn, "owl-egg", 1).and_then(|_| actions::hatch(turn, "owl")),
            3 => actions::switch_pet(turn, "2"),
            _ => actions::evolve(turn, None),
        })),
        Step::Keep(what, item) => drop(table.try_to(|turn| match what {
            0 | 1 => actions::cheat_give(turn, item, 1).and_then(|_| actions::use_item(turn, item)),
            2 => actions::remove_piece(turn, item),
            3 => actions::sell(turn, item, 1),
            4 => actions::take_off(turn, item),
            _ => actions::greet(turn),
        })),
        Step::Discipline(level) => drop(table.try_to(|turn| actions::set_discipline(turn, *level))),
        Step::Care(care) => drop(table.try_to(|turn| actions::care(turn, *care, None))),
        Step::Set(stat, to) => {
            drop(table.try_to(|turn| actions::cheat_set(turn, *stat, f64::from(*to))))
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 200, max_shrink_iters: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_split_of_a_span_gives_the_same_pet_within_its_bounds(
        // The default game has the most mechanics, and so it comes up half the time.
rules in prop_oneof![select(LIBRARY.choices().rules), Just(LIBRARY.choices().rules.remove(0))],
        seed: u64,
        steps in prop::collection::vec(step(), 1..30),
    ) {
        let mut whole = Table::new(&rules.id, seed);
        let mut split = whole.clone();
        for step in &steps {
            let outcome = whole.status().outcome;
            take(&mut whole, step, false);
            take(&mut split, step, true);
            prop_assert_eq!(&whole.game, &split.game);
            let rules = LIBRARY.rules(&rules.id).unwrap();
            for (stat, value) in whole.game.pets().flat_map(|pet| &pet.stats) {
                prop_assert!(rules.bounds(*stat).unwrap().contains(value), "{stat} is {value}");
            }
            if let Step::Leave(_) = step {
                prop_assert_eq!(whole.status().outcome, outcome, "an absence never ends a game");
            }
        }
        let story = |table: &Table| -> Vec<_> {
            table.log.iter().filter(|one| one.event.kind != EventKind::Changed).cloned().collect()
        };
        prop_assert_eq!(story(&whole), story(&split));
    }
}

#[test]
fn a_save_cut_at_any_length_is_seen_to_be_damaged() {
    let bytes = Table::new("companion", 1).game.to_bytes().unwrap();
    for length in 0..bytes.trim_ascii_end().len() {
        assert!(
            matches!(
                Game::from_bytes(&bytes[..length]),
                Err(pocketkin_engine::Unreadable::Damaged(_))
            ),
            "{length}"
        );
    }
}
