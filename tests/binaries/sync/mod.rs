//! One save on several machines, with a sync tool between them.

mod at_random;
mod going_back;
mod household;
mod making;
mod merging;
mod own_things;
mod upgrading;

use crate::support::{sync_tool::SyncTool, *};
use std::fs;

/// Both are running, and have the same Mochi.
fn two_machines() -> [Sandbox; 2] {
    two_machines_with(&[])
}

/// Likewise, after these commands on the first.
fn two_machines_with(commands: &[&str]) -> [Sandbox; 2] {
    let desk = Sandbox::new();
    let laptop = Sandbox::new();
    if commands.first().is_none_or(|first| !first.starts_with("new")) {
        desk.ok(&["new", "Mochi", "--seed", "1"]);
    }
    run(&desk, commands);

    fs::create_dir(&laptop.root).unwrap();
    copy(&desk, &laptop, "saves");
    laptop.ok(&["start"]);
    [desk, laptop]
}

fn copy(from: &Sandbox, to: &Sandbox, folder: &str) {
    let status = to.program("cp").arg("-R").arg(from.root.join(folder)).arg(&to.root).status();
    assert!(status.unwrap().success());
}

/// A tool that is up to date with the saves of both.
fn syncing(machines: &[Sandbox; 2]) -> SyncTool<'_> {
    let mut tool = SyncTool::of("saves", machines);
    tool.settle();
    tool
}

#[track_caller]
fn run(sandbox: &Sandbox, commands: &[&str]) {
    for command in commands {
        sandbox.ok(&command.split(' ').collect::<Vec<_>>());
    }
}

fn leap(machines: &[Sandbox], seconds: i64) {
    for sandbox in machines {
        sandbox.leap(seconds);
    }
}

fn name(sandbox: &Sandbox) -> String {
    sandbox.status()["pet"]["name"].as_str().unwrap_or_default().into()
}

fn coins(sandbox: &Sandbox) -> i64 {
    sandbox.status()["coins"].as_i64().unwrap()
}

fn in_the_bag(sandbox: &Sandbox, item: &str) -> i64 {
    sandbox.status()["bag"][item].as_i64().unwrap_or(0)
}

fn lines_with(sandbox: &Sandbox, words: &str) -> usize {
    sandbox.diary().iter().filter(|line| line.contains(words)).count()
}

/// Nothing is asked of the owner, and there is one save.
#[track_caller]
fn assert_quiet(sandbox: &Sandbox) {
    let status = sandbox.status();
    let warnings = status["warnings"].as_array().unwrap();
    let about_the_pet = ["need", "illness", "sitter"];
    assert!(
        warnings.iter().all(|it| about_the_pet.iter().any(|kind| it["kind"] == *kind)),
        "{warnings:?}"
    );
    assert_eq!(sandbox.json(&["saves"]).as_array().unwrap().len(), 1);

    let names = pocketkin_home::files::names_in(&sandbox.root.join("saves"));
    assert_eq!(names, ["games", "mochi.json"]);
}
