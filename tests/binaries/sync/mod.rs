//! One save on several machines, with a sync tool between them.

mod at_random;
mod going_back;
mod merging;
mod own_things;
mod upgrading;

use crate::support::{sync_tool::SyncTool, *};
use std::fs;

/// Both are running, and have the same Mochi.
fn two_machines() -> [Den; 2] {
    two_machines_with(&[])
}

/// Likewise, after these commands on the first.
fn two_machines_with(commands: &[&str]) -> [Den; 2] {
    let desk = Den::new();
    let laptop = Den::new();
    if commands.first().is_none_or(|first| !first.starts_with("new")) {
        desk.ok(&["new", "Mochi", "--seed", "1"]);
    }
    run(&desk, commands);

    fs::create_dir(&laptop.root).unwrap();
    copy(&desk, &laptop, "saves");
    laptop.ok(&["start"]);
    [desk, laptop]
}

fn copy(from: &Den, to: &Den, folder: &str) {
    let status = to.program("cp").arg("-R").arg(from.root.join(folder)).arg(&to.root).status();
    assert!(status.unwrap().success());
}

/// A tool that is up to date with the saves of both.
fn syncing(machines: &[Den; 2]) -> SyncTool<'_> {
    let mut tool = SyncTool::of("saves", machines);
    tool.settle();
    tool
}

#[track_caller]
fn run(den: &Den, commands: &[&str]) {
    for command in commands {
        den.ok(&command.split(' ').collect::<Vec<_>>());
    }
}

fn leap(machines: &[Den], seconds: i64) {
    for den in machines {
        den.leap(seconds);
    }
}

fn name(den: &Den) -> String {
    den.status()["pet"]["name"].as_str().unwrap_or_default().into()
}

fn coins(den: &Den) -> i64 {
    den.status()["coins"].as_i64().unwrap()
}

fn in_the_bag(den: &Den, item: &str) -> i64 {
    den.status()["bag"][item].as_i64().unwrap_or(0)
}

fn lines_with(den: &Den, words: &str) -> usize {
    den.diary().iter().filter(|line| line.contains(words)).count()
}

/// Nothing is asked of the owner, and there is one save.
#[track_caller]
fn assert_quiet(den: &Den) {
    let status = den.status();
    let warnings = status["warnings"].as_array().unwrap();
    let about_the_pet = ["need", "illness", "sitter"];
    assert!(
        warnings.iter().all(|it| about_the_pet.iter().any(|kind| it["kind"] == *kind)),
        "{warnings:?}"
    );
    assert_eq!(den.json(&["saves"]).as_array().unwrap().len(), 1);

    let names = pocketkin_home::files::names_in(&den.root.join("saves"));
    assert_eq!(names, ["games", "mochi.json"]);
}
