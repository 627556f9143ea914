//! Fails each file operation in turn, with strace. The old state or the new must always open.

mod importing;
mod saving;

use crate::support::*;
use std::{
    fs,
    process::{Child, Stdio},
};

/// Each system call, under all its names, and the error that it is made to return.
const FAULTS: [(&str, &str); 5] = [
    ("openat", "EROFS"),
    ("read", "EIO"),
    ("write", "ENOSPC"),
    ("fsync", "EIO"),
    ("?rename,?renameat,?renameat2", "EACCES"),
];

/// Starts the daemon under strace, which sees only the calls that concern `paths`.
fn traced(sandbox: &Sandbox, paths: &[&str], options: &[&str]) -> Child {
    let mut strace = sandbox.program("strace");
    strace
        .env("POCKETKIN_TEST_SEED", "1")
        .args(["-y", "-o", "trace"])
        .args(options)
        .stderr(Stdio::null());
    for path in paths {
        strace.arg("-P").arg(sandbox.root.join(path));
    }
    let child = strace
        .args([env!("CARGO_BIN_EXE_pocketkind"), "--foreground"])
        .spawn()
        .expect("scripts/test installs strace");
    eventually("it listens", || {
        std::os::unix::net::UnixStream::connect(sandbox.state("socket")).is_ok()
    });
    child
}

fn was_injected(sandbox: &Sandbox) -> bool {
    fs::read_to_string(sandbox.path("trace")).unwrap().contains("(INJECTED)")
}
