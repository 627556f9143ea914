//! A restore, a deletion or a hand edit is a deed, and cancels only what its machine had seen.

use super::*;

fn edit(den: &Den, from: &str, to: &str) -> String {
    let edited = fs::read_to_string(den.save()).unwrap().replacen(from, to, 1);
    den.write(den.save(), &edited);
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
    for den in &machines {
        assert_eq!((name(den).as_str(), coins(den), in_the_bag(den, "apple")), ("Mochi", 22, 2));
        assert_quiet(den);
    }
}

#[test]
fn a_mistake_that_is_undone_on_both_machines_is_refunded_once() {
    let machines = two_machines();
    let mut tool = syncing(&machines);
    run(&machines[0], &["buy apple 3"]);
    tool.settle();
    for den in &machines {
        run(den, &["saves restore"]);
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
    for den in &machines {
        assert_eq!((name(den).as_str(), coins(den), in_the_bag(den, "apple")), ("Pip", 995, 3));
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
        for den in &machines {
            assert!(den.status()["save"].is_null() && !den.save().exists());
            assert_eq!(den.json(&["saves"])[0]["deleted"], true);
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
