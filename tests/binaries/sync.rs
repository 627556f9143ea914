//! One save on two machines, with a sync tool between them.

use crate::support::*;
use std::fs;

/// Replaces the other machine's save, as a sync tool would, if it differs. Says whether it did.
fn send(from: &Den, to: &Den) -> bool {
    deliver(&fs::read(from.save()).unwrap(), to)
}

fn deliver(bytes: &[u8], to: &Den) -> bool {
    let differs = fs::read(to.save()).ok().as_deref() != Some(bytes);
    if differs {
        to.write("kin/saves/mochi.json", bytes);
    }
    differs
}

fn two_machines() -> (Den, Den) {
    let (desk, laptop) = (Den::with_pet(), Den::new());
    send(&desk, &laptop);
    laptop.ok(&["start"]);
    (desk, laptop)
}

fn name(den: &Den) -> Value {
    den.status()["pet"]["name"].clone()
}

/// The backups that are neither the mirror, the one before it, nor a day's.
fn set_aside(den: &Den) -> Vec<String> {
    let backups = den.json(&["saves", "backups"]);
    let names = backups.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap());
    let routine =
        |name: &&str| ["latest", "previous", "daily"].iter().any(|it| name.starts_with(it));
    names.filter(|name| !routine(name)).map(str::to_owned).collect()
}

fn is_quiet(den: &Den) -> bool {
    den.warnings() == "[]" && set_aside(den).is_empty()
}

/// Lets both live, passing on each write at once, and counts the writes.
fn idle(machines: [&Den; 2], minutes: i64) -> usize {
    let mut known = machines.map(|den| fs::read(den.save()).unwrap());
    let mut writes = 0;
    for _ in 0..minutes * 2 {
        for (this, other) in [(0, 1), (1, 0)] {
            machines[this].live(30);
            let now = fs::read(machines[this].save()).unwrap();
            if now != known[this] {
                deliver(&now, machines[other]);
                (known, writes) = ([now.clone(), now], writes + 1);
            }
        }
    }
    writes
}

#[test]
fn two_idle_machines_write_only_their_checkpoints() {
    let (desk, laptop) = two_machines();
    let writes = idle([&desk, &laptop], 30);
    assert!((1..=6).contains(&writes), "{writes}");
    assert!(is_quiet(&desk) && is_quiet(&laptop));
}

#[test]
fn a_copy_that_continues_ours_is_adopted_quietly_and_not_rewritten() {
    let (desk, laptop) = two_machines();
    for (turn, (from, to)) in [(&desk, &laptop), (&laptop, &desk)].repeat(3).into_iter().enumerate()
    {
        from.ok(&["rename", &format!("Turn {turn}")]);
        send(from, to);
        assert_eq!(name(to), format!("Turn {turn}"));
        assert!(!send(to, from) && is_quiet(to));
    }
}

#[test]
fn remarks_and_time_are_no_deeds() {
    let (desk, laptop) = two_machines();
    laptop.wire().call("say", json!({"text": "hello"}));
    laptop.ok(&["react", "working"]);
    laptop.live(25 * MINUTE);
    desk.ok(&["rename", "Renamed"]);
    send(&desk, &laptop);
    assert!(name(&laptop) == "Renamed" && is_quiet(&laptop));
    // The copy was written fewer times than ours, and its mirror must still count as the newest.
    laptop.end_daemon(Signal::KILL);
    fs::write(laptop.save(), "").unwrap();
    assert_eq!(laptop.json(&["start"])["status"]["pet"]["name"], "Renamed");
}

#[test]
fn a_copy_that_is_behind_takes_nothing_away() {
    for stopped in [false, true] {
        let (desk, laptop) = two_machines();
        desk.ok(&["rename", "Newer"]);
        laptop.live(45 * MINUTE);
        stopped.then(|| desk.ok(&["stop"]));
        send(&laptop, &desk);
        desk.ok(&["start"]);
        assert!(name(&desk) == "Newer" && is_quiet(&desk));
        send(&desk, &laptop);
        assert!(name(&laptop) == "Newer" && is_quiet(&laptop));
    }
}

#[test]
fn copies_that_diverged_are_both_kept_and_the_owner_is_told() {
    for (stopped, their_deeds) in
        [(false, 1), (true, 1), (true, 2), (true, 3), (true, 4), (true, 9)]
    {
        let (desk, laptop) = two_machines();
        desk.ok(&["rename", "Desk"]);
        (0..their_deeds).for_each(|_| drop(laptop.ok(&["rename", "Laptop"])));
        stopped.then(|| desk.ok(&["stop"]));
        send(&laptop, &desk);
        desk.ok(&["start"]);
        assert_eq!(name(&desk), "Laptop");
        let [kept] = &set_aside(&desk)[..] else { panic!("{:?}", set_aside(&desk)) };
        assert!(desk.warnings().contains(&format!("saves restore mochi --backup {kept}")));

        // Going back to it is a deed like any other, which the laptop follows.
        desk.ok(&["saves", "restore", "mochi", "--backup", kept]);
        send(&desk, &laptop);
        assert!(name(&laptop) == "Desk" && laptop.warnings() == "[]");
    }
}

#[test]
fn copies_that_cross_on_the_way_settle_on_one_game() {
    let (desk, laptop) = two_machines();
    desk.ok(&["rename", "Desk"]);
    laptop.ok(&["rename", "Laptop"]);
    for _ in 0..3 {
        let [ours, theirs] = [&desk, &laptop].map(|den| fs::read(den.save()).unwrap());
        deliver(&ours, &laptop);
        deliver(&theirs, &desk);
        desk.status();
        laptop.status();
    }
    assert!(idle([&desk, &laptop], 5) <= 1);
    assert_eq!(name(&desk), name(&laptop));
    let lost = if name(&desk) == "Desk" { "Laptop" } else { "Desk" };
    for den in [&desk, &laptop] {
        assert_eq!(den.warnings().matches("played in two places").count(), 1);
    }
    let holds_it = |den: &Den| {
        let read = |kept| fs::read_to_string(den.root.join(format!("backups/mochi/{kept}.json")));
        set_aside(den).into_iter().any(|kept| read(kept).unwrap().contains(lost))
    };
    assert!(holds_it(&desk) || holds_it(&laptop));
}

#[test]
fn a_hand_edit_that_reaches_both_machines_is_one_edit() {
    let (desk, laptop) = two_machines();
    let edited = fs::read_to_string(desk.save()).unwrap().replace("Mochi", "Edited");
    for den in [&desk, &laptop] {
        deliver(edited.as_bytes(), den);
        assert_eq!(name(den), "Edited");
    }
    send(&desk, &laptop);
    assert!(!laptop.warnings().contains("two places"));
    assert_eq!(set_aside(&laptop), ["replaced-00001"]);
}

#[test]
fn a_copy_with_other_line_ends_is_no_edit() {
    let (desk, laptop) = two_machines();
    desk.ok(&["rename", "Windows"]);
    let text = fs::read_to_string(desk.save()).unwrap();
    deliver(format!("\u{feff}{}", text.replace('\n', "\r\n")).as_bytes(), &laptop);
    assert!(name(&laptop) == "Windows" && is_quiet(&laptop));
}

#[test]
fn sync_pushes_out_none_of_the_owners_backups() {
    let (desk, laptop) = two_machines();
    desk.ok(&["rename", "Mistake"]);
    desk.ok(&["saves", "restore"]);
    let own = set_aside(&desk);
    for _ in 0..25 {
        for den in [&desk, &laptop] {
            den.wire().call("rename", json!({"name": "Again"}));
        }
        send(&laptop, &desk);
    }
    assert!(!own.is_empty() && own.iter().all(|it| set_aside(&desk).contains(it)));
}

#[test]
fn the_machine_whose_game_goes_on_hears_of_the_other_too() {
    for played_on in [false, true] {
        let (desk, laptop) = two_machines();
        desk.ok(&["rename", "Desk"]);
        laptop.ok(&["rename", "Laptop"]);
        send(&laptop, &desk);
        desk.status();
        played_on.then(|| laptop.ok(&["cuddle"]));
        for (from, to) in [(&desk, &laptop), (&laptop, &desk)] {
            send(from, to);
            assert_eq!(to.warnings().matches("on that machine").count(), 1);
        }
        assert!(!send(&desk, &laptop), "they have come to rest");
    }
}

#[test]
fn a_deed_is_kept_when_the_backups_are_synced_too() {
    let (desk, laptop) = two_machines();
    for (den, name) in [(&desk, "Desk"), (&laptop, "Laptop")] {
        den.ok(&["rename", name]);
        den.ok(&["stop"]);
    }
    let [from, to] = [&laptop, &desk].map(|den| den.root.display().to_string());
    let folders = ["saves", "backups"].map(|folder| format!("{from}/{folder}"));
    assert!(desk.program("cp").arg("-R").args(folders).arg(to).status().unwrap().success());
    desk.ok(&["start"]);
    let [kept] = &set_aside(&desk)[..] else { panic!("{:?}", set_aside(&desk)) };
    desk.ok(&["saves", "restore", "mochi", "--backup", kept]);
    assert_eq!(name(&desk), "Desk");
}

#[test]
fn a_save_that_is_deleted_after_an_idle_copy_arrived_stays_deleted() {
    let (desk, laptop) = two_machines();
    (0..5).for_each(|_| drop(desk.ok(&["react", "working"])));
    laptop.live(11 * MINUTE);
    send(&laptop, &desk);
    desk.ok(&["saves", "delete", "mochi", "--yes"]);
    assert_eq!(desk.json(&["saves"])[0]["deleted"], true);
    desk.ok(&["saves", "restore", "mochi"]);
    desk.ok(&["saves", "delete", "mochi", "--yes"]);
    desk.ok(&["new", "Mochi"]);
}
