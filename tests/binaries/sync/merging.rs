//! What each machine has done is on both, and counts once.

use super::*;

#[test]
fn time_alone_writes_nothing_that_is_synced() {
    let machines = two_machines_with(&["outing 10m"]);
    let mut tool = syncing(&machines);
    for sandbox in &machines {
        sandbox.live(40 * MINUTE);
        sandbox.wire().call("say", json!({"text": "hello"}));
        sandbox.leap(3 * DAY);
        run(sandbox, &["react working", "restart", "diary", "saves", "stop", "start"]);
        assert_eq!(lines_with(sandbox, "is back from"), 1, "what time has brought is still there");
    }
    assert_eq!(tool.settle(), 0);
}

#[test]
fn a_laptop_that_starts_before_the_sync_loses_nothing_whichever_file_wins() {
    for keeps_losers in [true, false] {
        let machines = two_machines();
        let [desk, laptop] = &machines;
        let mut tool = syncing(&machines);
        tool.keeps_losers = keeps_losers;
        laptop.ok(&["stop"]);
        for _ in 0..5 {
            leap(&machines, DAY);
            run(desk, &["feed", "play", "wash", "react done"]);
        }
        let played = desk.status();
        let diary = desk.diary();
        desk.ok(&["stop"]);

        // Its job is the last writer.
        run(laptop, &["start", "react done"]);
        tool.settle();
        desk.ok(&["start"]);
        tool.settle();
        for sandbox in &machines {
            let status = sandbox.status();
            assert!(status["pet"]["level"].as_u64() > Some(1));
            assert_eq!(status["pet"]["level"], played["pet"]["level"]);
            assert_eq!(status["pet"]["stats"], played["pet"]["stats"]);
            assert_eq!(coins(sandbox), played["coins"].as_i64().unwrap() + 2);
            let merged = sandbox.diary();
            assert!(diary.iter().all(|line| merged.contains(line)));
            assert_quiet(sandbox);
        }
    }
}

#[test]
fn a_meal_on_one_machine_and_a_wash_on_the_other_both_count() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    run(desk, &["feed", "buy apple"]);
    run(laptop, &["wash", "buy apple"]);
    tool.settle();
    for sandbox in &machines {
        assert_eq!([sandbox.stat("fullness"), sandbox.stat("cleanliness")], [100.0, 100.0]);
        assert_eq!(sandbox.stat("bond"), 250.0 + 3.0 + 2.0);
        assert_eq!(sandbox.status()["pet"]["experience"], 3 + 3);
        assert_eq!([coins(sandbox), in_the_bag(sandbox, "apple")], [20 - 5 - 5, 2 + 1 + 1]);
        assert_eq!(lines_with(sandbox, "Apple"), 2);
        assert_quiet(sandbox);
    }
}

#[test]
fn a_conflict_copy_alone_is_enough_to_merge() {
    let [desk, laptop] = two_machines();
    run(&desk, &["buy apple"]);
    run(&laptop, &["rename Pip"]);
    desk.write(
        "kin/saves/mochi (Ada's conflicted copy 2030-01-07).json",
        fs::read(laptop.save()).unwrap(),
    );
    assert_eq!((name(&desk).as_str(), coins(&desk)), ("Pip", 15));
    assert_quiet(&desk);
    assert_eq!(desk.set_aside(), ["synced-00001"]);
}

#[test]
fn a_deed_that_knows_of_another_is_the_later_whatever_the_clocks_say() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    desk.leap(365 * DAY);
    run(desk, &["rename Ahead"]);
    tool.settle();
    run(laptop, &["rename Behind"]);
    tool.settle();
    assert_eq!([name(desk), name(laptop)], ["Behind", "Behind"]);
    assert!(laptop.ok(&["diary", "-n", "1"]).contains("Behind"));
}

#[test]
fn coins_that_were_spent_twice_are_repaid_and_an_apple_that_was_eaten_twice_is_forgiven() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    run(desk, &["use apple", "use apple", "buy biscuit 2"]);
    run(laptop, &["use apple", "buy apple 3"]);
    let biscuits = 20 - coins(desk);
    tool.settle();
    assert_eq!([in_the_bag(desk, "biscuit"), in_the_bag(desk, "apple")], [2, 2 - 3 + 3]);
    assert_eq!((coins(desk), &desk.status()["owed"]), (0, &json!(biscuits + 15 - 20)));

    run(desk, &["sell apple 2"]);
    assert!(laptop.ok(&["sell", "apple", "2"]).contains("settle up"));
    tool.settle();
    run(desk, &["cheat coins 5", "buy apple"]);
    tool.settle();
    assert_eq!([coins(laptop), in_the_bag(laptop, "apple")], [0, 1]);
}

#[test]
fn a_daily_cap_counts_what_is_known_of_the_other_machine() {
    let machines = two_machines();
    let mut tool = syncing(&machines);
    for sandbox in &machines {
        run(sandbox, &["react done"; 4]);
    }
    tool.settle();
    run(&machines[0], &["react done"; 4]);
    assert_eq!(coins(&machines[0]), 20 + 20);
}

#[test]
fn an_outing_that_ends_on_both_machines_brings_its_finds_once() {
    let machines = two_machines_with(&["outing 25m"]);
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    desk.leap(HOUR);
    laptop.leap(HOUR + 7);
    let back = desk.status();
    assert!(coins(desk) > 20 && coins(laptop) == coins(desk));

    for sandbox in &machines {
        run(sandbox, &["rename Pip"]);
    }
    tool.settle();
    for sandbox in &machines {
        let status = sandbox.status();
        for key in ["coins", "bag", "focus"] {
            assert_eq!(status[key], back[key], "{key}");
        }
        assert_eq!(status["pet"]["experience"], back["pet"]["experience"]);
        assert_eq!(sandbox.json(&["postcards"]).as_array().unwrap().len(), 1);
        assert_eq!(lines_with(sandbox, "is back from"), 1);
    }
}

#[test]
fn what_an_idle_machine_has_found_waits_for_its_next_deed() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    run(laptop, &["outing 25m"]);
    leap(&machines, HOUR);
    let found = coins(laptop) - 20;
    laptop.ok(&["stop"]);
    run(desk, &["buy apple"]);
    desk.ok(&["stop"]);
    tool.settle();

    laptop.ok(&["start"]);
    assert!(found > 0 && coins(laptop) == 20 + found - 5);
    run(laptop, &["cuddle"]);
    tool.settle();
    desk.ok(&["start"]);
    assert_eq!((coins(desk), lines_with(desk, "is back from")), (20 + found - 5, 1));
}

#[test]
fn an_outing_that_was_left_under_way_comes_home_though_the_other_machine_has_had_its_own() {
    for signal in [Signal::TERM, Signal::KILL] {
        let machines = two_machines();
        let [desk, laptop] = &machines;
        let mut tool = syncing(&machines);
        run(laptop, &["outing 25m"]);
        laptop.end_daemon(signal);
        leap(&machines, DAY);
        run(desk, &["outing 25m"]);
        leap(&machines, HOUR);
        run(desk, &["cuddle"]);
        let brought = coins(desk) - 20;

        tool.settle();
        run(laptop, &["cuddle"]);
        tool.settle();
        assert_eq!(lines_with(desk, "is back from"), 2);
        assert!(coins(desk) > 20 + brought);
    }
}

#[test]
fn two_outings_that_meet_while_under_way_both_come_home() {
    for apart in [10 * MINUTE, DAY] {
        let machines = two_machines();
        let [desk, laptop] = &machines;
        let mut tool = syncing(&machines);
        run(laptop, &["outing 25m", "stop"]);
        leap(&machines, apart);
        run(desk, &["outing 25m"]);
        tool.settle();

        leap(&machines, HOUR);
        assert_eq!(lines_with(desk, "is back from"), 2);
        run(desk, &["cuddle"]);
        let brought = coins(desk);
        run(laptop, &["cuddle"]);
        tool.settle();
        for sandbox in &machines {
            assert_eq!((lines_with(sandbox, "is back from"), coins(sandbox)), (2, brought));
        }
    }
}

#[test]
fn a_day_on_both_machines_is_one_day_of_growing_up() {
    let days_to_grow = |machines_played: usize| {
        let machines = two_machines();
        let mut tool = syncing(&machines);
        leap(&machines, 30 * DAY);
        (1..20).find(|_| {
            leap(&machines, DAY);
            for sandbox in &machines[..machines_played] {
                run(sandbox, &["cuddle"]);
            }
            tool.settle();
            machines[0].status()["pet"]["stage"] == "adult"
        })
    };
    assert_eq!(days_to_grow(2).unwrap(), days_to_grow(1).unwrap());
}

#[test]
fn one_egg_is_one_pet_and_two_eggs_are_two() {
    let machines = two_machines_with(&["cheat give cat-egg"]);
    let mut tool = syncing(&machines);
    for sandbox in &machines {
        run(sandbox, &["hatch cat", "cheat give owl-egg", "hatch owl"]);
    }
    tool.settle();

    let pets = machines[0].json(&["pets"]);
    let mut species: Vec<_> = pets.as_array().unwrap().iter().map(|it| &it["species"]).collect();
    species.sort_by_key(|it| it.to_string());
    assert_eq!(species, ["cat", "dog", "owl", "owl"]);
    assert!(pets.as_array().unwrap().iter().all(|it| it["bond"] == 250.0), "{pets}");
    assert_eq!(pets, machines[1].json(&["pets"]));
    assert_eq!(in_the_bag(&machines[0], "cat-egg"), 0);
}

#[test]
fn a_piece_that_both_machines_buy_or_put_away_is_one_piece() {
    let machines = two_machines_with(&["cheat coins 500"]);
    let mut tool = syncing(&machines);
    for sandbox in &machines {
        run(sandbox, &["room remove rag-rug", "buy bow-tie"]);
    }
    let left = coins(&machines[0]);
    tool.settle();
    for sandbox in &machines {
        assert_eq!(
            [in_the_bag(sandbox, "rag-rug"), in_the_bag(sandbox, "bow-tie"), coins(sandbox)],
            [1, 1, left]
        );
    }
}

#[test]
fn the_owner_outranks_a_program_that_acts_later() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    run(desk, &["cheat set fullness 33"]);
    leap(&machines, 1);
    let mut guest = laptop.wire();
    guest.call(
        "hello",
        json!({"protocol": 1, "guest": {"name": "feeder", "permissions": ["care"]}}),
    );
    guest.call("act", json!({"action": "feed"}));
    tool.settle();
    assert_eq!([desk.stat("fullness"), laptop.stat("fullness")], [33.0, 33.0]);
}

#[test]
fn a_death_on_a_machine_that_nobody_attended_yields_to_care_on_another() {
    for (rules, is_shared) in
        [("cypet", false), ("cypet", true), ("hercules", true), ("dynpet", true)]
    {
        let machines = two_machines_with(&[&format!("new Mochi --seed 1 --rules {rules}")]);
        let [desk, laptop] = &machines;
        let mut tool = syncing(&machines);
        let has_ended = |sandbox: &Sandbox| {
            let records = sandbox.json(&["records"]);
            records.as_array().unwrap().iter().any(|it| it["outcome"].is_string())
        };
        desk.ok(&["stop"]);
        while !has_ended(laptop) {
            laptop.live(20 * MINUTE);
            desk.leap(20 * MINUTE);
        }
        if is_shared {
            laptop.wire().call("saves.checkpoint", json!({}));
        }

        run(desk, &["rename Cared"]);
        let cared_for = desk.status()["pet"].clone();
        tool.settle();
        for sandbox in &machines {
            assert!(!has_ended(sandbox), "{rules}");
            assert_eq!(sandbox.status()["pet"]["stats"], cared_for["stats"], "{rules}");
        }
        assert!(laptop.set_aside().contains(&"yielded-00001".into()), "{rules}");
    }
}

#[test]
fn two_games_of_one_name_are_both_kept_and_never_merge() {
    for keeps_losers in [true, false] {
        let machines = [Sandbox::with_pet(), Sandbox::new()];
        let [desk, laptop] = &machines;
        run(desk, &["buy apple"]);
        leap(&machines, HOUR);
        run(laptop, &["new Mochi --seed 1 --species cat"]);
        let mut tool = SyncTool::of("saves", &machines);
        tool.keeps_losers = keeps_losers;
        tool.settle();

        assert_eq!((&desk.status()["pet"]["species"], coins(desk)), (&json!("dog"), 15));
        assert_eq!((&laptop.status()["pet"]["species"], coins(laptop)), (&json!("cat"), 20));
        assert!(desk.warnings().contains("Two different games") && lines_with(desk, "Apple") == 1);
        for sandbox in &machines {
            let saves = sandbox.json(&["saves"]);
            let species: Vec<_> =
                saves.as_array().unwrap().iter().map(|it| &it["species"]).collect();
            assert_eq!(species, ["cat", "dog"]);
        }
    }
}

#[test]
fn a_copy_under_another_name_and_an_import_are_games_of_their_own() {
    let sandbox = Sandbox::with_pet();
    run(&sandbox, &["export out.kin"]);
    fs::copy(sandbox.save(), sandbox.root.join("saves/trial.json")).unwrap();
    run(
        &sandbox,
        &["saves open trial", "buy apple", "import out.kin", "buy apple 2", "saves open mochi"],
    );
    assert_eq!(coins(&sandbox), 20);
    run(&sandbox, &["saves open trial"]);
    assert_eq!((coins(&sandbox), sandbox.warnings()), (15, "[]".into()));
    assert_eq!([lines_with(&sandbox, "hatched"), lines_with(&sandbox, "You bought")], [1, 1]);
}

#[test]
fn a_copy_with_other_line_ends_is_no_edit() {
    let [desk, laptop] = two_machines();
    run(&desk, &["rename Windows"]);
    let text = fs::read_to_string(desk.save()).unwrap();
    laptop.write(laptop.save(), format!("\u{feff}{}", text.replace('\n', "\r\n")));
    assert_eq!(name(&laptop), "Windows");
    assert_quiet(&laptop);
}

#[test]
fn an_outing_stays_with_its_pet_when_the_other_machine_has_changed_pets() {
    let machines = two_machines_with(&["cheat give cat-egg", "hatch cat", "pets switch Mochi"]);
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    run(desk, &["outing 25m", "stop"]);
    run(laptop, &["pets switch 2"]);
    tool.settle();
    let pet = laptop.status()["pet"].clone();
    assert_eq!([&pet["species"], &pet["whereabouts"]], ["cat", "home"]);

    leap(&machines, HOUR);
    run(laptop, &["cuddle", "pets switch Mochi"]);
    assert!(coins(laptop) > 20);
    assert_eq!([lines_with(laptop, "is back from"), lines_with(laptop, "Mochi is back")], [1, 1]);
}

#[test]
fn a_thing_that_both_machines_buy_or_sell_has_one_price_each_time() {
    let machines = two_machines_with(&["cheat coins 500"]);
    let mut tool = syncing(&machines);
    for (trade, left) in [("buy bow-tie", 1), ("sell bow-tie", 0)].repeat(3) {
        for sandbox in &machines {
            run(sandbox, &[trade]);
        }
        let after_one_trade = coins(&machines[0]);
        tool.settle();
        for sandbox in &machines {
            assert_eq!((coins(sandbox), in_the_bag(sandbox, "bow-tie")), (after_one_trade, left));
        }
    }
}

#[test]
fn what_one_machine_has_sold_is_neither_worn_nor_in_the_room_on_the_other() {
    let machines = two_machines_with(&["cheat coins 500", "buy bow-tie", "cheat give armchair"]);
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    let is_on_show = |sandbox: &Sandbox| {
        [
            sandbox.status().to_string().contains("bow-tie"),
            sandbox.ok(&["room"]).to_lowercase().contains("armchair"),
        ]
    };
    run(desk, &["sell bow-tie", "sell armchair"]);
    run(laptop, &["wear bow-tie", "room place armchair"]);
    assert_eq!(is_on_show(laptop), [true, true]);

    tool.settle();
    run(laptop, &["cuddle"]);
    tool.settle();
    assert_eq!(machines.each_ref().map(is_on_show), [[false, false]; 2]);
    run(laptop, &["cheat give armchair"]);
    assert_eq!(in_the_bag(laptop, "armchair"), 1);
}

#[test]
fn a_level_that_both_machines_reach_is_told_once() {
    let machines = two_machines();
    let mut tool = syncing(&machines);
    for sandbox in &machines {
        while sandbox.status()["pet"]["level"] == 1 {
            run(sandbox, &["outing 25m"]);
            leap(&machines, HOUR);
        }
        run(sandbox, &["cuddle"]);
        assert_eq!(lines_with(sandbox, "level 2"), 1);
    }
    tool.settle();
    assert_eq!(machines.each_ref().map(|sandbox| lines_with(sandbox, "level 2")), [1, 1]);
}
