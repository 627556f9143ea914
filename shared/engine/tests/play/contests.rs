//! The games of skill as the engine referees them, and what games cost.

use crate::table::*;
use pocketkin_engine::{Done, GameTurn, actions};
use pocketkin_protocol::{Course, Event, Knack, Minigame, MoveResult, Stat, build, calls};
use pocketkin_skill::{Contest, Dash, Fishing};

impl Table {
    fn begin(&mut self, game: Minigame, easy: bool) -> Course {
        self.try_to(|turn| actions::play(turn, &build!(calls::Play { game, easy }))).unwrap();
        self.status().round.unwrap().course.unwrap()
    }

    /// It goes for each stranger.
    fn fish(&mut self) -> Event {
        let course = self.begin(Minigame::Fishing, true);
        let worth = |it: &Fishing| {
            let strangers = it.landed.iter().map(|fish| &course.fish[*fish]).filter(|it| !it.known);
            std::collections::BTreeSet::from_iter(strangers.map(|it| &it.id)).len() as u32
        };
        let moves = Fishing::new(&course).played_well(0, worth);
        self.play(Minigame::Fishing, Some(&moves.to_string()))
    }
}

#[test]
fn the_referee_finds_the_score_from_the_moves_and_only_the_normal_setting_wins_every_ribbon() {
    let mut table = Table::new("companion", 1);
    for (easy, ribbons) in [(true, 3), (false, 1), (false, 0)] {
        let dash = Dash::new(&table.begin(Minigame::Dash, easy));
        let moves = dash.clone().played_well(0, |it| it.scorecard().score);
        let over = table.play(Minigame::Dash, Some(&moves.to_string()));
        assert_eq!(over.score, Some(dash.replay(&moves).scorecard().score));
        assert_eq!((over.result, over.gifts.len()), (Some(MoveResult::Win), ribbons));
        assert!(
            table
                .try_to(|turn| actions::play(
                    turn,
                    &actions::a_move(Minigame::Dash, Some(&moves.to_string()))
                ))
                .is_err()
        );
    }
    let standings = table.game.scene(&table.world).unwrap().standings(Minigame::Dash).unwrap();
    assert!(
        standings.best > 0
            && standings.best_easy > 0
            && standings.ribbons.iter().all(|it| it.known)
    );
}

#[test]
fn doing_nothing_loses_and_moves_that_make_no_sense_leave_the_round_open() {
    let mut table = Table::new("companion", 1);
    table.begin(Minigame::Fishing, false);
    assert!(
        table
            .try_to(|turn| actions::play(turn, &actions::a_move(Minigame::Fishing, Some("9 8"))))
            .is_err()
    );
    let over = table.play(Minigame::Fishing, Some(""));
    assert_eq!((over.result, over.score), (Some(MoveResult::Loss), Some(0)));
}

#[test]
fn the_pets_build_tells_in_a_dash() {
    for (species, knack) in
        [("owl", Knack::Floaty), ("bunny", Knack::Springy), ("sunhound", Knack::Swift)]
    {
        assert_eq!(
            Table::with("companion", species, 1).begin(Minigame::Dash, false).knacks[0],
            knack
        );
    }
}

#[test]
fn a_water_has_one_stranger_a_day_and_some_only_at_their_own_time() {
    let new_fish =
        |event: Event| event.gifts.iter().filter(|it| it.picture.starts_with("fish/")).count();
    let mut table = Table::new("companion", 1);
    assert_eq!(new_fish(table.fish()), 3);
    assert_eq!(new_fish(table.fish()), 0);

    // At each hour of a day in each season.
    let mut later = 0;
    for _ in 0..4 {
        table.leave("91d");
        for _ in 0..24 {
            table.leave("1h");
            let new = new_fish(table.fish());
            assert!(new <= 1);
            later += new;
        }
    }
    assert!(later >= 3, "{later}");
}

#[test]
fn games_do_not_exhaust_a_newborn_and_one_that_is_left_costs_nothing() {
    let mut table = Table::new("companion", 1);
    for game in [Minigame::Guess, Minigame::Hide, Minigame::Dash] {
        table.play(game, None);
        table.play(game, Some("quit"));
    }
    assert_eq!(table.stat(Stat::Energy), 80.0);

    for _ in 0..30 {
        table.play(Minigame::Peekaboo, Some("left"));
    }
    assert_eq!(table.stat(Stat::Energy), 40.0);
}

#[test]
fn a_pet_with_no_energy_does_not_go_on_an_outing() {
    let mut table = Table::new("companion", 1);
    table.set(Stat::Energy, 0.0);
    assert!(
        table.try_to(|turn| actions::go_out(turn, None)).unwrap_err().message.contains("energy")
    );
}

#[test]
fn what_was_scored_counts_however_the_round_ends() {
    let endings: [fn(&mut GameTurn) -> Done; 5] = [
        |turn| actions::go_out(turn, None),
        |turn| actions::hatch(turn, "owl"),
        |turn| actions::play(turn, &actions::a_move(Minigame::Dash, Some("quit"))),
        |turn| actions::play(turn, &actions::a_move(Minigame::Dash, None)),
        |turn| actions::play(turn, &actions::a_move(Minigame::Guess, None)),
    ];
    for end in endings {
        let mut table = Table::new("companion", 1);
        table.try_to(|turn| actions::cheat_give(turn, "owl-egg", 1)).unwrap();
        let dash = Dash::new(&table.begin(Minigame::Dash, false));
        let moves = dash.clone().played_well(0, |it| it.scorecard().score);
        let mut keep = actions::a_move(Minigame::Dash, Some(&moves.to_string()));
        keep.until = Some(900);
        table.try_to(|turn| actions::play(turn, &keep)).unwrap();

        table.leave("1d");
        assert_eq!(table.status().round.unwrap().course.unwrap().until, 900);
        table.try_to(end).unwrap();
        let standings = table.game.scene(&table.world).unwrap().standings(Minigame::Dash).unwrap();
        assert!(standings.best > 0);
        assert_eq!(standings.best, dash.replay(&moves.before(900)).scorecard().score);
    }
}
