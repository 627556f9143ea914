//! Joining versions, after any play on three machines, is commutative, associative and idempotent,
//! and keeps all that no restore has cancelled.

use crate::table::*;
use jiff::{SignedDuration, Timestamp};
use pocketkin_engine::{Author, Done, GameId, GameTurn, MachineId, SaveFile, Version, actions};
use pocketkin_notation::Span;
use pocketkin_protocol::{
    Care, Minigame, build,
    calls::{self, PlacePiece},
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::Value;
use std::collections::BTreeSet;

const ITEMS: [&str; 6] = ["apple", "cat-egg", "bow-tie", "rag-rug", "bonsai", "gravy-bone"];

#[derive(Debug, Clone)]
enum Step {
    Deed {
        kind: u8,
        choice: usize,
        is_the_owners: bool,
    },
    Wait {
        minutes: i64,
        is_away: bool,
    },
    /// Takes in a version that was once written, on any machine.
    Hear(usize),
    GoBack(usize),
}

fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let step = prop_oneof![
        10 => (0..23u8, 0..60usize, prop::bool::weighted(0.85))
            .prop_map(|(kind, choice, is_the_owners)| Step::Deed { kind, choice, is_the_owners }),
        3 => (1..900i64, any::<bool>()).prop_map(|(minutes, is_away)| Step::Wait { minutes, is_away }),
        4 => (0..8usize).prop_map(Step::Hear),
        1 => (0..30usize).prop_map(Step::GoBack),
    ];
    prop::collection::vec((0..3usize, step), 20..90)
}

fn deed(turn: &mut GameTurn, kind: u8, choice: usize) -> Done {
    let item = ITEMS[choice % ITEMS.len()];
    match kind {
        0 | 1 => actions::care(turn, Care::ALL[choice % Care::ALL.len()], None),
        2 => actions::buy(turn, item, 1),
        3 => actions::sell(turn, item, 1),
        4 => actions::use_item(turn, item),
        5 => actions::cheat_give(turn, item, 1),
        6 => actions::place_piece(
            turn,
            &build!(PlacePiece { item: item.into(), at: Some([choice as i16, 90]) }),
        ),
        7 => actions::remove_piece(turn, item),
        8 => actions::go_out(turn, Some(Span::minutes(25))),
        9 => actions::switch_pet(turn, "2"),
        10 => actions::rename(turn, &choice.to_string(), None),
        11 => {
            actions::play(turn, &actions::a_move(Minigame::Guess, Some(&(choice + 1).to_string())))
        }
        12 => actions::hatch_the_only_egg(turn),
        13 => actions::let_out(turn, ["1", "2"][choice % 2], choice.is_multiple_of(3)),
        14 => actions::put_piece_out(turn, ["food-bowl", "old-cushion"][choice % 2], choice < 40),
        15 => actions::introduce(turn, Some(&choice.to_string())),
        16 => {
            let card = turn.scene().calling_card(None)?;
            actions::receive_a_card(turn, &card.stamp)
        }
        17 => actions::plant(turn, ["cress", "carrot", "strawberry"][choice % 3], None),
        18 => actions::harvest(turn, None),
        19 => {
            actions::cook(turn, &build!(calls::Cook { with: vec!["apple".into(), "sugar".into()] }))
        }
        20 => actions::choose(turn, &build!(calls::Choose { number: 1 + choice % 2 })),
        21 => {
            actions::play(turn, &actions::a_move(Minigame::Fishing, None))?;
            actions::play(
                turn,
                &actions::a_move(Minigame::Fishing, Some("150 175 380 420 590 650")),
            )
        }
        _ => actions::tame(turn),
    }
}

/// As the daemon keeps a save.
struct Machine {
    id: MachineId,
    version: Version,
    table: Table,
}

impl Machine {
    fn catch_up(&mut self, now: Timestamp, is_away: bool) {
        let mut turn = self.table.game.turn(&self.table.world).unwrap();
        if is_away {
            turn.be_away_until(now)
        } else {
            turn.advance_to(now)
        }
        turn.finish();
    }

    /// Gives the version that is written, if the step is a deed.
    fn take(&mut self, step: &Step, now: Timestamp, written: &[Version]) -> Option<Version> {
        self.catch_up(now, true);
        let earlier = |back: usize| &written[written.len() - 1 - back % written.len()];
        let time = self.version.next_deed(self.id, now);
        let idle = self.table.game.clone();
        let mut version = self.version.record(idle.clone(), time, Author::Time);

        match *step {
            Step::Wait { .. } => return None,
            Step::Hear(back) => {
                let idle = self.version.idle(idle, now);
                self.version.join(earlier(back));
                self.table.game = self.version.resume(idle);
                return None;
            }
            Step::GoBack(back) => {
                let target = Some(earlier(back)).filter(|it| version.covers(it))?;
                version.join(&version.gone_back_to(target, time.next()));
                version.add_an_empty_deed(time.next(), Author::Restorer);
                assert_eq!(counted(&version), counted(target));
            }
            Step::Deed { kind, choice, is_the_owners } => {
                let mut table = self.table.clone();
                table.game.begin_deed(time.next());
                table.try_to(|turn| deed(turn, kind, choice)).ok()?;
                table.game.drop_the_claims_of(&idle);

                let by = if is_the_owners { Author::Owner } else { Author::Program };
                version = version.record(table.game.clone(), time.next(), by);
                let played = Version::first(version.id(), table.game);
                assert_eq!(counted(&version), counted(&played), "recording changes nothing");
            }
        }
        self.table.game = version.game_to_play();
        self.version = version.clone();
        Some(version)
    }
}

fn as_json(version: &Version) -> Value {
    serde_json::from_slice(&version.to_bytes("kin", MachineId::IDLE).unwrap()).unwrap()
}

fn counted(version: &Version) -> [Value; 4] {
    let save = as_json(version);
    ["/coins", "/bag", "/pet/earned", "/pet/stats/bond"]
        .map(|it| save.pointer(it).cloned().unwrap_or_default())
}

/// The whole save, but for what each machine keeps to itself.
fn shared(version: &Version) -> Value {
    let mut save = as_json(version);
    for local in ["/seal", "/attention", "/today/notices", "/today/sayings"] {
        save.pointer_mut(local).unwrap().take();
    }
    save["timers"].as_array_mut().unwrap().retain(|it| it["timer"] == "visitor");
    save
}

/// The first place at which two saves differ.
fn difference(a: &Value, b: &Value) -> Option<String> {
    let (Value::Object(ours), Value::Object(theirs)) = (a, b) else {
        return (a != b).then(|| format!(": {a} against {b}"));
    };
    let mut keys = ours.keys().chain(theirs.keys());
    keys.find_map(|key| Some(format!("/{key}{}", difference(&a[key], &b[key])?)))
}

fn join(a: &Version, b: &Version) -> Version {
    let mut joined = a.clone();
    joined.join(b);
    joined
}

/// Every version that was written, and the step that wrote each but the first.
fn play(rules: &str, steps: &[(usize, Step)]) -> (Vec<Version>, Vec<Step>) {
    let mut table = Table::new(rules, 1);
    let _ = table.try_to(|turn| actions::cheat_coins(turn, 300));
    let mut now = table.game.seen();
    let first = Version::first(GameId::made_from("kin"), table.game.clone());
    let mut machines = [1, 2, 3].map(|number| Machine {
        id: MachineId::made_from(number),
        version: first.clone(),
        table: table.clone(),
    });

    let mut written = vec![first];
    let mut causes = vec![];
    for (on, step) in steps {
        if let Step::Wait { minutes, is_away } = step {
            now += SignedDuration::from_mins(*minutes);
            machines[*on].catch_up(now, *is_away);
        }
        if let Some(version) = machines[*on].take(step, now, &written) {
            written.push(version);
            causes.push(step.clone());
        }
    }
    (written, causes)
}

/// The pets, postcards, keepsakes, habits and chapters, each as a line.
fn finds(version: &Version) -> BTreeSet<String> {
    let save = as_json(version);
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let mut finds = BTreeSet::new();
    let household = [&save["household"]["resting"], &save["household"]["former"]];
    for pet in household.into_iter().flat_map(list).chain([save["pet"].clone()]) {
        finds.extend(pet["id"].as_str().map(|id| format!("pet {id}")));
        let habits = list(&pet["raising"]["novelties"]);
        finds.extend(habits.iter().map(|it| format!("{} {it}", pet["id"])));
    }
    finds.extend(list(&save["postcards"]).iter().map(|card| format!("card {}", card["id"])));
    finds.extend(list(&save["progress"]["keepsakes"]).iter().map(Value::to_string));
    for (place, told) in save["progress"]["chapters"].as_object().into_iter().flatten() {
        finds.extend((0..told.as_u64().unwrap()).map(|chapter| format!("{place} {chapter}")));
    }
    finds
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(40, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn without_a_restore_every_find_is_kept(mut steps in steps()) {
        steps.retain(|(_, step)| !matches!(step, Step::GoBack(_)));
        let (written, _) = play("companion", &steps);
        let kept = finds(&written.iter().fold(written[0].clone(), |all, it| join(&all, it)));
        for version in &written {
            prop_assert_eq!(finds(version).difference(&kept).next().cloned(), None);
        }
    }

    #[test]
    fn a_restore_takes_no_pet_that_the_owner_was_with_in_a_deed_it_had_not_seen(steps in steps()) {
        let (written, causes) = play("companion", &steps);
        let kept = finds(&written.iter().fold(written[0].clone(), |all, it| join(&all, it)));

        let deeds = || written[1..].iter().zip(&causes);
        for (version, step) in deeds() {
            let was_seen = deeds().any(|(it, by)| matches!(by, Step::GoBack(_)) && it.covers(version));
            if matches!(step, Step::Deed { is_the_owners: true, .. }) && !was_seen {
                let pet = format!("pet {}", version.game().pet.as_ref().unwrap().id);
                prop_assert!(kept.contains(&pet), "{}", pet);
            }
        }
    }

    #[test]
    fn versions_may_be_joined_in_any_order_and_any_number_of_times(
        rules in prop::sample::select(vec!["companion", "companion", "companion", "hercules", "cypet"]),
        steps in steps(),
        picks in prop::collection::vec(any::<[prop::sample::Index; 3]>(), 8),
    ) {
        let (written, _) = play(rules, &steps);
        for pick in picks {
            let [a, b, c] = pick.map(|index| index.get(&written));
            let same = |x: &Version, y: &Version| difference(&shared(x), &shared(y));
            prop_assert_eq!(same(&join(a, a), a), None, "idempotent");
            prop_assert_eq!(same(&join(a, b), &join(b, a)), None, "commutative");
            prop_assert_eq!(same(&join(&join(a, b), c), &join(a, &join(b, c))), None, "associative");
            if a.covers(b) {
                prop_assert_eq!(same(&join(a, b), a), None, "an earlier version is no news");
            }

            let bytes = join(a, b).to_bytes("kin", MachineId::IDLE).unwrap();
            prop_assert_eq!(&SaveFile::read(&bytes, "kin").unwrap().version, &join(a, b));
        }
    }
}

#[test]
fn what_a_machine_finds_during_weeks_without_a_sync_is_kept() {
    let choice = Care::ALL.iter().position(|care| *care == Care::Cuddle).unwrap();
    let cuddle = Step::Deed { kind: 0, choice, is_the_owners: true };
    let coins = |machine: &Machine| machine.table.status().coins;
    for has_had_a_deed in [false, true] {
        let table = Table::new("companion", 1);
        let mut now = table.game.seen();
        let first = Version::first(GameId::made_from("kin"), table.game.clone());
        let machine = |number| Machine {
            id: MachineId::made_from(number),
            version: first.clone(),
            table: table.clone(),
        };
        let [mut used, mut left] = [1, 2].map(machine);
        let mut written = vec![used.take(&cuddle, now, &[]).unwrap()];
        left.take(&Step::Hear(0), now, &written);
        let before = coins(&left);

        for _ in 0..60 * 6 {
            now += SignedDuration::from_hours(4);
            used.catch_up(now, false);
            left.catch_up(now, false);
            written.extend(used.take(&cuddle, now, &written));
        }
        let found = coins(&left) - before;
        if has_had_a_deed {
            left.take(&Step::Deed { kind: 10, choice, is_the_owners: true }, now, &written)
                .unwrap();
        }
        let books = as_json(&used.version).to_string();
        assert!(books.contains("settled"), "the other machine has summed up its oldest claims");
        assert!(found > 0);

        // It counts once, however often the news comes.
        for _ in 0..2 {
            left.take(&Step::Hear(0), now, &written);
            assert_eq!(coins(&left), coins(&used) + found, "{has_had_a_deed}");
        }
    }
}
