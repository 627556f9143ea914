//! A restore, a deletion or a hand edit is a deed, and cancels only what its machine had seen.

use super::*;

fn edit(sandbox: &Sandbox, from: &str, to: &str) -> String {
    let edited = fs::read_to_string(sandbox.save()).unwrap().replacen(from, to, 1);
    sandbox.write(sandbox.save(), &edited);
    edited
}

#[test]
fn a_restore_is_not_undone_by_the_other_machine_and_spares_what_it_had_not_seen() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    run(desk, &["buy apple", "rename Mistake"]);
    tool.settle();
    run(laptop, &["react done"]);
    run(desk, &["saves restore --backup daily-00001-2030-01-07"]);
    tool.settle();
    for sandbox in &machines {
        assert_eq!(
            (name(sandbox).as_str(), coins(sandbox), in_the_bag(sandbox, "apple")),
            ("Mochi", 22, 2)
        );
        assert_quiet(sandbox);
    }
}

#[test]
fn a_mistake_that_is_undone_on_both_machines_is_refunded_once() {
    let machines = two_machines();
    let mut tool = syncing(&machines);
    run(&machines[0], &["buy apple 3"]);
    tool.settle();
    for sandbox in &machines {
        run(sandbox, &["saves restore"]);
    }
    tool.settle();
    assert_eq!(machines.each_ref().map(coins), [20, 20]);
}

#[test]
fn undoing_a_mistake_spares_the_play_that_arrived_after_it() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    run(desk, &["rename Played", "react done"]);
    leap(&machines, DAY);
    run(laptop, &["buy apple 3"]);
    tool.settle();
    run(laptop, &["saves restore"]);
    assert_eq!((name(laptop).as_str(), in_the_bag(laptop, "apple")), ("Played", 2));
    assert_eq!(coins(laptop), 22);
}

#[test]
fn a_hand_edit_that_reaches_both_machines_is_one_edit() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    run(laptop, &["buy apple", "rename Pip"]);
    let edited = edit(desk, "\"coins\": 20", "\"coins\": 1000");
    laptop.write(laptop.save(), edited);
    assert_eq!([coins(desk), coins(laptop)], [1000, 995]);
    tool.settle();
    for sandbox in &machines {
        assert_eq!(
            (name(sandbox).as_str(), coins(sandbox), in_the_bag(sandbox, "apple")),
            ("Pip", 995, 3)
        );
    }
}

#[test]
fn a_deleted_save_stays_deleted_until_it_is_restored() {
    for is_running in [true, false] {
        let machines = two_machines();
        let [desk, laptop] = &machines;
        let mut tool = syncing(&machines);
        run(laptop, &["react done"]);
        if !is_running {
            laptop.ok(&["stop"]);
        }
        run(desk, &["saves delete mochi --yes"]);
        tool.settle();
        laptop.ok(&["start"]);
        tool.settle();
        for sandbox in &machines {
            assert!(sandbox.status()["save"].is_null() && !sandbox.save().exists());
            assert_eq!(sandbox.json(&["saves"])[0]["deleted"], true);
        }

        run(laptop, &["saves restore mochi"]);
        tool.settle();
        assert_eq!(coins(desk), 22);
        assert_quiet(desk);
    }
}

#[test]
fn a_deletion_spares_the_owners_play_that_it_had_not_seen() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    run(laptop, &["rename Loved"]);
    run(desk, &["saves delete mochi --yes"]);
    tool.settle();
    assert_eq!([name(desk), name(laptop)], ["Loved", "Loved"]);
}

#[test]
fn a_new_pet_with_a_deleted_ones_name_opens_on_the_other_machine_too() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    run(desk, &["saves delete mochi --yes", "new Mochi --species cat"]);
    tool.settle();
    assert_eq!(
        (&laptop.status()["pet"]["species"], laptop.warnings()),
        (&json!("cat"), "[]".into())
    );
    run(laptop, &["saves restore mochi-old"]);
    assert_eq!(laptop.status()["pet"]["species"], "dog");
}

#[test]
fn a_stale_copy_is_no_news_and_is_kept() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    run(laptop, &["cuddle"]);
    let stale = fs::read(laptop.save()).unwrap();
    tool.settle();
    run(desk, &["rename Newer"]);
    desk.write(desk.save(), &stale);
    assert_eq!(name(desk), "Newer");
    assert_quiet(desk);
    assert_eq!(fs::read(desk.backup("synced-00001")).unwrap(), stale);
}

fn species(sandbox: &Sandbox) -> Vec<String> {
    let pets = sandbox.json(&["pets"]);
    let mut species: Vec<String> =
        pets.as_array().unwrap().iter().map(|it| it["species"].as_str().unwrap().into()).collect();
    species.sort();
    species
}

#[test]
fn an_undo_spares_the_same_purchase_and_hatching_on_another_machine() {
    for is_the_laptop_first in [true, false] {
        let machines = two_machines_with(&["cheat coins 500", "cheat give cat-egg"]);
        let [desk, laptop] = &machines;
        let mut tool = syncing(&machines);
        let mut sittings = [
            (desk, &["buy bow-tie", "saves restore", "hatch cat", "saves restore"][..]),
            (laptop, &["buy bow-tie", "hatch cat", "rename Tibbles"]),
        ];
        sittings.rotate_left(is_the_laptop_first.into());
        for (sandbox, commands) in sittings {
            run(sandbox, commands);
            leap(&machines, HOUR);
        }
        assert_eq!((species(desk), in_the_bag(desk, "cat-egg")), (vec!["dog".into()], 1));
        let paid = coins(laptop);

        tool.settle();
        for sandbox in &machines {
            assert_eq!(species(sandbox), ["cat", "dog"]);
            assert!(sandbox.ok(&["pets"]).contains("Tibbles") && !name(sandbox).is_empty());
            assert_eq!([in_the_bag(sandbox, "cat-egg"), in_the_bag(sandbox, "bow-tie")], [0, 1]);
            assert_eq!(coins(sandbox), paid);
        }
    }
}

#[test]
fn a_hatching_is_undone_everywhere_unless_the_owner_has_been_with_that_pet_elsewhere() {
    for (on_the_laptop, left) in [("react done", &["dog"][..]), ("cuddle", &["cat", "dog"])] {
        let machines = two_machines_with(&["cheat give cat-egg", "hatch cat"]);
        let [desk, laptop] = &machines;
        let mut tool = syncing(&machines);
        run(laptop, &[on_the_laptop]);
        leap(&machines, HOUR);
        run(desk, &["saves restore"]);
        tool.settle();
        for sandbox in &machines {
            assert_eq!(species(sandbox), left);
            assert_eq!(in_the_bag(sandbox, "cat-egg") as usize + left.len(), 2);
        }
    }
}

#[test]
fn a_restore_spares_the_growing_up_that_it_had_not_seen() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    let go_out = |sandbox: &Sandbox| {
        run(sandbox, &["outing 25m"]);
        leap(&machines, DAY);
        run(sandbox, &["cuddle"]);
    };
    go_out(desk);
    tool.settle();
    run(desk, &["saves restore --backup daily-00001-2030-01-07", "stop"]);
    for _ in 0..5 {
        go_out(laptop);
    }

    let grown = |sandbox: &Sandbox| {
        (sandbox.status()["pet"]["age"].clone(), sandbox.json(&["places"])[0]["chapters"].clone())
    };
    let before = grown(laptop);
    tool.settle();
    run(laptop, &["buy apple"]);
    assert_eq!(grown(laptop), before);
}

#[test]
fn a_machines_own_old_save_that_is_put_back_is_offered() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    let old = fs::read(desk.save()).unwrap();
    run(laptop, &["cuddle"]);
    syncing(&machines);
    run(desk, &["rename Newer"]);
    desk.write(desk.save(), &old);
    assert!(desk.warnings().contains("--backup older-00001"));
}

#[test]
fn a_file_that_is_lost_and_does_not_come_is_written_again() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    run(laptop, &["cuddle"]);
    syncing(&machines);
    fs::remove_file(desk.save()).unwrap();
    assert_eq!((desk.warnings().as_str(), desk.save().exists()), ("[]", false));
    desk.live(11 * MINUTE);
    assert!(desk.warnings().contains("missing") && desk.save().exists());
}

#[test]
fn with_nothing_to_undo_a_restore_is_refused() {
    let sandbox = Sandbox::with_pet();
    run(&sandbox, &["buy apple", "saves delete mochi --yes", "saves restore mochi"]);
    sandbox.refused(&["saves", "restore"], "nothing that can be undone");
}

#[test]
fn an_undo_names_its_deed_and_is_no_absence() {
    let sandbox = Sandbox::with_pet();
    run(&sandbox, &["buy apple"]);
    sandbox.live(3 * HOUR);
    let with_the_finds = coins(&sandbox);
    let said = sandbox.ok(&["saves", "restore"]);
    assert!(said.contains("3 hours ago") && said.contains("Apple"), "{said}");
    assert_eq!((coins(&sandbox), lines_with(&sandbox, "away")), (with_the_finds + 5, 0));
    assert!(sandbox.status()["summary"].is_null());
}

#[test]
fn an_outing_that_is_undone_after_its_end_has_brought_nothing() {
    let sandbox = Sandbox::with_pet();
    run(&sandbox, &["outing 25m"]);
    sandbox.live(26 * MINUTE);
    let earned = coins(&sandbox);
    assert!(earned > 20);

    run(&sandbox, &["saves restore"]);
    assert_eq!((coins(&sandbox), &sandbox.status()["pet"]["whereabouts"]), (20, &json!("home")));
    run(&sandbox, &["saves restore"]);
    assert_eq!(coins(&sandbox), earned);
}

#[test]
fn taking_up_the_offer_of_an_old_save_ends_the_offer() {
    let sandbox = Sandbox::with_pet();
    let old = fs::read(sandbox.save()).unwrap();
    run(&sandbox, &["rename Newer"]);
    sandbox.write(sandbox.save(), &old);
    assert!(sandbox.warnings().contains("--backup older-00001"));
    run(&sandbox, &["saves restore --backup older-00001"]);
    assert_eq!((name(&sandbox).as_str(), sandbox.warnings().as_str()), ("Mochi", "[]"));
}

#[test]
fn a_copy_that_is_deleted_on_one_machine_is_deleted_on_one_that_never_opened_it() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    let copy = fs::read(desk.save()).unwrap();
    for sandbox in &machines {
        sandbox.write("kin/saves/mochi-2.json", &copy);
    }
    run(desk, &["saves delete mochi-2 --yes"]);
    super::copy(desk, laptop, "saves");
    assert_eq!(laptop.json(&["saves"])[1]["deleted"], true);
}
