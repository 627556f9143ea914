//! The games reward skill, and are fair to every pet.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use pocketkin_protocol::{Course, Knack, build};
use pocketkin_skill::{BadMoves, Contest, Dash, Fishing, Moves, TICKS_A_SECOND};

fn courses() -> impl Iterator<Item = Course> {
    (0..10).map(|seed| build!(Course { seed }))
}

fn score(contest: &impl Contest, moves: &Moves) -> u32 {
    contest.clone().replay(moves).scorecard().score
}

fn good_score(contest: &impl Contest) -> u32 {
    score(contest, &contest.clone().played_well(1, |it| it.scorecard().score))
}

/// Every period up to four seconds or so, with each length of press and each start.
fn rhythms() -> impl Iterator<Item = Moves> {
    (8..=260).step_by(4).flat_map(|period| {
        let presses = (1..8).map(move |eighths| (period * eighths / 8).max(1));
        presses.flat_map(move |press| {
            (0..4).map(move |quarter| {
                let mut moves = Moves::default();
                for tick in 0..60 * TICKS_A_SECOND {
                    moves.note(tick, (tick + period * quarter / 4) % period < press);
                }
                moves
            })
        })
    })
}

fn assert_that_skill_tells(contests: &[impl Contest]) {
    let good: u32 = contests.iter().map(good_score).sum();
    let total = |moves: Moves| contests.iter().map(|it| score(it, &moves)).sum::<u32>();
    let best_rhythm = rhythms().map(total).max().unwrap();
    println!("a good player scores {good}, and the best rhythm {best_rhythm}");
    assert!(best_rhythm > 0 && good >= 3 * best_rhythm, "{good} against {best_rhythm}");
    assert!(contests.iter().all(|it| it.length() < 60 * TICKS_A_SECOND));
}

#[test]
fn a_good_angler_scores_three_times_what_the_best_fixed_rhythm_does() {
    assert_that_skill_tells(&Vec::from_iter(courses().map(|it| Fishing::new(&it))));
}

#[test]
fn a_good_runner_scores_three_times_what_the_best_fixed_rhythm_does() {
    assert_that_skill_tells(&Vec::from_iter(courses().map(|it| Dash::new(&it))));
}

/// As a player who takes turns, and always chooses well.
fn by_turns<C: Contest>(mut contest: C) -> C {
    while contest.options() > 0 {
        let outcomes = (0..contest.options()).map(|it| contest.after(&contest.timing_of(it)));
        contest = outcomes.max_by_key(|it| it.scorecard().score).unwrap();
    }
    contest
}

#[test]
fn every_pet_can_run_every_course_without_a_bump() {
    for mut course in courses() {
        for (knack, easy) in Knack::ALL.iter().flat_map(|knack| [(*knack, false), (*knack, true)]) {
            course.knacks = vec![knack];
            course.easy = easy;
            let run = by_turns(Dash::new(&course));
            assert_eq!(run.scorecard().score, run.perfect_score(), "{course:?}");
        }
    }
}

#[test]
fn by_turns_any_fish_can_be_landed_on_the_easy_setting() {
    for mut course in courses() {
        course.easy = true;
        let mut fishing = Fishing::new(&course);
        while fishing.options() > 0 {
            for (option, fish) in fishing.coming().enumerate() {
                let later = fishing.after(&fishing.timing_of(option));
                assert_eq!(later.landed.last(), Some(&fish), "{course:?}");
            }
            fishing = fishing.after(&fishing.timing_of(0));
        }
    }
}

#[test]
fn a_knack_changes_what_the_same_moves_do() {
    let highest_and_longest = |knacks: Vec<Knack>, moves: &str| {
        let moves: Moves = moves.parse().unwrap();
        let mut dash = Dash::new(&build!(Course { knacks }));
        let mut heights = vec![];
        for tick in 0..120 {
            dash.step(moves.is_held_at(tick));
            heights.push(dash.height as u32);
        }
        heights.retain(|height| *height > 0);
        (heights.iter().copied().max().unwrap(), heights.len())
    };
    let twice = "0 20 24 50";
    assert!(
        highest_and_longest(vec![Knack::Springy], twice).0
            > highest_and_longest(vec![], twice).0 + 10
    );
    assert!(
        highest_and_longest(vec![Knack::Floaty], "0").1 > highest_and_longest(vec![], "0").1 + 30
    );

    let most = |knack| Dash::new(&build!(Course { knacks: vec![knack] })).perfect_score();
    assert!(most(Knack::Swift) > most(Knack::Unhurried));
}

#[test]
fn moves_are_rising_numbers_and_no_more_than_a_game_has_room_for() {
    assert_eq!(" 3 10\n12 ".parse::<Moves>().unwrap().to_string(), "3 10 12");
    let endless: String = (0..4000).map(|tick| format!("{tick} ")).collect();
    for bad in ["3 3", "5 4", "-1", "1.5", "up", "99999999999", &endless] {
        assert_eq!(bad.parse::<Moves>(), Err(BadMoves));
    }
}
