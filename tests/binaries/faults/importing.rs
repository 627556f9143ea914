//! Faults in importing, in the command and in the daemon.

use super::*;
use std::{path::Path, process::Output};

const NEW_FOLDER: (&str, &str) = ("?mkdir,?mkdirat", "ENOSPC");
/// There are over a thousand faults, so only one in so many is tried, unless
/// `POCKETKIN_TEST_EVERY_FAULT` is set.
const SAMPLE: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Victim {
    Command,
    Daemon,
}

/// Imports `file` with one of the two programs under strace, and leaves no daemon traced.
fn import(sandbox: &Sandbox, file: &Path, victim: Victim, options: &[&str]) -> Output {
    let arguments = ["import", file.to_str().unwrap(), "--yes"];
    if victim == Victim::Command {
        let mut strace = sandbox.program("strace");
        strace.args(["-y", "-o", "trace"]).args(options).arg(POCKETKIN).args(arguments);
        return strace.output().unwrap();
    }
    sandbox.end_daemon(Signal::KILL);
    let mut strace = traced(sandbox, &[], options);
    let output = sandbox.run(&arguments);
    sandbox.end_daemon(Signal::KILL);
    strace.wait().unwrap();
    output
}

/// strace's option for each file operation of a faultless import, from where the import begins.
fn faults_in(sandbox: &Sandbox, file: &Path, victim: Victim) -> Vec<String> {
    assert!(import(sandbox, file, victim, &[]).status.success());
    let trace = fs::read_to_string(sandbox.path("trace")).unwrap();
    let mark = if victim == Victim::Command { file.to_str().unwrap() } else { ".staging-" };
    let begins = trace.lines().position(|line| line.contains(mark) && !line.starts_with("exec"));
    let mut faults = vec![];
    for (call, error) in FAULTS.into_iter().chain([NEW_FOLDER]) {
        let is_call = |line: &str| {
            call.split(',').any(|name| line.starts_with(&format!("{}(", name.replace('?', ""))))
        };
        let calls = trace.lines().enumerate().filter(|(_, line)| is_call(line));
        for ((at, line), nth) in calls.zip(1..) {
            if at < begins.unwrap() || line.contains("<pipe:") || line.contains("<socket:") {
                continue;
            }
            faults.push(format!("--inject={call}:error={error}:when={nth}"));
            // A command that can never write again cannot say so either.
            if (victim, call) != (Victim::Command, "write") {
                faults.push(format!("--inject={call}:error={error}:when={nth}+"));
            }
        }
    }
    faults
}

/// Whatever is there afterwards must be sound, and just what the owner was told had come in.
/// `check` hears whether the import succeeded.
fn importing_survives_every_fault(
    file: &Path,
    set_up: fn() -> Sandbox,
    check: impl Fn(&Sandbox, bool),
) {
    let sound = |sandbox: &Sandbox, list: &str| {
        let all = sandbox.json(&[list]).as_array().unwrap().clone();
        all.iter().all(|it| it["trouble"].is_null()).then_some(all.len())
    };
    let before = set_up();
    let saves = sound(&before, "saves").unwrap();
    let packs = sound(&before, "pack").unwrap();
    let step = if std::env::var_os("POCKETKIN_TEST_EVERY_FAULT").is_some() { 1 } else { SAMPLE };
    for victim in [Victim::Command, Victim::Daemon] {
        let mut injected = 0;
        for fault in faults_in(&set_up(), file, victim).iter().step_by(step) {
            // The test's output is shown only when it fails, and then ends with the culprit.
            eprintln!("{victim:?} {fault}");
            let sandbox = set_up();
            let output = import(&sandbox, file, victim, &[fault]);
            injected += usize::from(was_injected(&sandbox));
            let said = text(&output.stdout) + &text(&output.stderr);
            assert!(output.status.success() || said.contains("(os error "), "{said}");
            sandbox.ok(&["start"]);
            let told = |before: usize, words: &str| Some(before + said.matches(words).count());
            assert_eq!(sound(&sandbox, "saves"), told(saves, "has moved in"), "{said}");
            assert_eq!(sound(&sandbox, "pack"), told(packs, "Installed the pack"), "{said}");
            check(&sandbox, output.status.success());
        }
        assert!(injected > 0, "no fault reached the {victim:?}");
    }
}

/// With a pet of its own species, from the pack in the folder `blob`.
fn with_blob() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok(&["pack", "new", "blob"]);
    sandbox.write("blob/species/blob.toml", "name = 'Old'");
    sandbox.ok(&["import", "blob"]);
    sandbox.ok(&["new", "Bo", "--species", "blob"]);
    sandbox
}

#[test]
fn whatever_fails_in_importing_the_old_pack_or_the_new_is_whole() {
    let from = with_blob();
    from.write("blob/species/blob.toml", "name = 'New'");
    importing_survives_every_fault(&from.path("blob"), with_blob, |sandbox, succeeded| {
        assert_eq!(sandbox.status()["pet"]["species_name"], if succeeded { "New" } else { "Old" });
    });
}

#[test]
fn whatever_fails_in_importing_a_save_the_owner_hears_what_came_in() {
    let from = with_blob();
    from.ok(&["export", "bo.kin"]);
    let diary = from.ok(&["diary"]);
    importing_survives_every_fault(
        &from.path("bo.kin"),
        Sandbox::with_pet,
        |sandbox, succeeded| {
            if succeeded {
                sandbox.ok(&["saves", "open", "bo"]);
                assert_eq!(sandbox.status()["pet"]["species"], "blob:blob");
                assert_eq!(sandbox.ok(&["diary"]), diary);
            }
        },
    );
}

#[test]
fn whatever_fails_in_importing_a_cypet_folder_the_owner_hears_what_came_in() {
    let from = Sandbox::new();
    from.write("old/NAMES.DAT", "Ziggy\r\n");
    for name in ["Ann", "Bo"] {
        from.write(
            format!("old/{name}.CYP"),
            format!("CYPET00\n1\n10\n5\n0\n9\n0\n2\n3\n8\n{name}\n"),
        );
    }
    importing_survives_every_fault(&from.path("old"), Sandbox::with_pet, |sandbox, succeeded| {
        for name in ["Ann", "Bo"].into_iter().filter(|_| succeeded) {
            sandbox.ok(&["saves", "open", &name.to_lowercase()]);
            assert_eq!(sandbox.status()["pet"]["name"], name);
        }
    });
}
