//! Fails each file operation in turn, with strace. The old state or the new must always open.

use crate::support::*;
use std::{
    fs,
    path::Path,
    process::{Child, Output, Stdio},
};

const FAULTS: [(&str, &str); 5] = [
    ("openat", "EROFS"),
    ("read", "EIO"),
    ("write", "ENOSPC"),
    ("fsync", "EIO"),
    ("?rename,?renameat,?renameat2", "EACCES"),
];
const SAVE_PATHS: [&str; 8] = [
    "saves",
    "saves/mochi.json",
    "saves/mochi.json.tmp",
    "backups/mochi",
    "backups/mochi/latest.json",
    "backups/mochi/latest.json.tmp",
    "backups/mochi/previous.json",
    "backups/mochi/damaged-00001.json.tmp",
];

/// Starts the daemon under strace, which sees only the calls that concern `paths`.
fn traced(den: &Den, paths: &[&str], options: &[&str]) -> Child {
    let mut strace = den.program("strace");
    strace.args(["-y", "-o", "trace"]).args(options).stderr(Stdio::null());
    for path in paths {
        strace.arg("-P").arg(den.root.join(path));
    }
    let child = strace
        .args([env!("CARGO_BIN_EXE_pocketkind"), "--foreground"])
        .spawn()
        .expect("scripts/test installs strace");
    eventually("it listens", || {
        std::os::unix::net::UnixStream::connect(den.root.join("state/socket")).is_ok()
    });
    child
}

/// By its parent, since a fault may have kept the daemon from recording its id.
fn kill_traced(mut strace: Child) {
    let children = fs::read_to_string(format!("/proc/{0}/task/{0}/children", strace.id()));
    signal(children.unwrap().trim().parse().unwrap(), Signal::KILL);
    strace.wait().unwrap();
}

/// Runs `trial` for the first such call, the second and so on, failing it once and then for good.
/// `trial` gets strace's option, and says whether that call was reached.
fn each_fault(faults: &[(&str, &str)], mut trial: impl FnMut(&str) -> bool) {
    for (call, error) in faults {
        for for_good in ["", "+"] {
            let reached = (1..30).take_while(|nth| {
                trial(&format!("--inject={call}:error={error}:when={nth}{for_good}"))
            });
            assert!(reached.count() > 0, "{call} was never made");
        }
    }
}

fn was_injected(den: &Den) -> bool {
    fs::read_to_string(den.path("trace")).unwrap().contains("(INJECTED)")
}

fn saving_survives_every_fault(spoil: bool) {
    each_fault(&FAULTS, |fault| {
        let den = Den::with_pet();
        den.end_daemon(Signal::KILL);
        if spoil {
            fs::write(den.save(), "{\"format\": 1, \"gen").unwrap();
        }
        let mut strace = traced(&den, &SAVE_PATHS, &[fault]);
        let answer = den.wire().request("rename", json!({"name": "New"})).unwrap();
        den.end_daemon(Signal::KILL);
        strace.wait().unwrap();
        let expected = if answer["error"].is_null() { "New" } else { "Mochi" };
        assert_eq!(den.json(&["start"])["status"]["pet"]["name"], expected, "{fault}: {answer}");
        assert!(answer["error"].is_null() || answer["error"]["code"] == 6, "{fault}: {answer}");
        was_injected(&den)
    });
}

#[test]
fn whatever_fails_in_saving_or_backing_up_the_answer_is_the_truth() {
    saving_survives_every_fault(false);
}

#[test]
fn whatever_fails_in_recovering_the_pet_comes_back() {
    saving_survives_every_fault(true);
}

#[test]
fn whatever_fails_in_importing_the_old_pack_or_the_new_is_whole() {
    let den = Den::new();
    den.ok(&["pack", "new", "blob"]);
    den.ok(&["import", "blob"]);
    den.ok(&["new", "Mochi", "--species", "blob"]);
    let mut versions = 1..;
    let mut next_version = || {
        let version = versions.next().unwrap().to_string();
        den.write("blob/species/blob.toml", format!("name = '{version}'"));
        (den.status()["pet"]["species_name"].clone(), version)
    };
    let check = |succeeded: bool, (old, new): (Value, String), fault: &str| {
        let expected = if succeeded { json!(new) } else { old };
        assert_eq!(den.json(&["start"])["status"]["pet"]["species_name"], expected, "{fault}");
        was_injected(&den)
    };
    each_fault(&[FAULTS[3], FAULTS[4], ("?mkdir,?mkdirat", "ENOSPC")], |fault| {
        let versions = next_version();
        let import = den
            .program("strace")
            .args(["-o", "trace", fault, POCKETKIN, "import", "blob", "--yes"])
            .output();
        check(import.unwrap().status.success(), versions, fault)
    });
    each_fault(&FAULTS[4..], |fault| {
        let versions = next_version();
        den.end_daemon(Signal::KILL);
        let strace = traced(&den, &[], &[fault]);
        let succeeded = den.run(&["import", "blob", "--yes"]).status.success();
        kill_traced(strace);
        check(succeeded, versions, fault)
    });
}

/// Imports `file` into an installation that has a pet, with each fault in turn in the command and
/// then in the daemon. The import's last step brings the save `brought`.
fn importing_survives_every_fault(file: &Path, brought: &str, check: impl Fn(&Den)) {
    let arguments = ["import", file.to_str().unwrap()];
    let judge = |den: &Den, output: Output, fault: &str| {
        let said = text(&output.stdout) + &text(&output.stderr);
        assert!(output.status.success() || said.contains("error: "), "{fault}: {said}");
        den.ok(&["start"]);
        let saves = den.json(&["saves"]);
        let saves = saves.as_array().unwrap();
        assert!(saves.iter().all(|save| save["trouble"].is_null()), "{fault}: {saves:?}");
        assert_eq!(saves.len(), 1 + said.matches("has moved in").count(), "{fault}: {said}");
        let packs = den.json(&["pack"]);
        let packs = packs.as_array().unwrap();
        assert!(packs.iter().all(|pack| pack["trouble"].is_null()), "{fault}: {packs:?}");
        assert_eq!(packs.len(), said.matches("Installed the pack").count(), "{fault}: {said}");
        if output.status.success() {
            den.ok(&["saves", "open", brought]);
            check(den);
        }
        was_injected(den)
    };
    each_fault(&FAULTS[3..], |fault| {
        let den = Den::with_pet();
        let mut strace = den.program("strace");
        strace.args(["-o", "trace", fault, POCKETKIN]).args(arguments);
        judge(&den, strace.output().unwrap(), fault)
    });
    each_fault(&FAULTS[3..], |fault| {
        let den = Den::with_pet();
        den.end_daemon(Signal::KILL);
        let strace = traced(&den, &[], &[fault]);
        let output = den.run(&arguments);
        kill_traced(strace);
        judge(&den, output, fault)
    });
}

#[test]
fn whatever_fails_in_importing_a_save_the_owner_hears_what_came_in() {
    let from = Den::new();
    from.ok(&["pack", "new", "blob"]);
    from.ok(&["import", "blob"]);
    from.ok(&["new", "Bo", "--species", "blob"]);
    from.ok(&["export", "bo.kin"]);
    let diary = from.ok(&["diary"]);
    importing_survives_every_fault(&from.path("bo.kin"), "bo", |den| {
        assert_eq!(den.status()["pet"]["species"], "blob:blob");
        assert_eq!(den.ok(&["diary"]), diary);
    });
}

#[test]
fn whatever_fails_in_importing_a_cypet_folder_the_owner_hears_what_came_in() {
    let from = Den::new();
    from.write("old/NAMES.DAT", "Ziggy\r\n");
    for name in ["Ann", "Bo"] {
        from.write(
            &format!("old/{name}.CYP"),
            format!("CYPET00\n1\n10\n5\n0\n9\n0\n2\n3\n8\n{name}\n"),
        );
    }
    importing_survives_every_fault(&from.path("old"), "bo", |den| {
        assert_eq!(den.status()["pet"]["name"], "Bo");
    });
}

/// A kill cannot show a missing fsync, so this reads the order of the calls.
#[test]
fn an_action_is_synced_renamed_and_synced_again_before_it_is_answered() {
    let den = Den::with_pet();
    den.ok(&["stop"]);
    let mut strace = traced(&den, &[], &["-s", "200"]);
    den.wire().call("rename", json!({"name": "Synced"}));
    den.end_daemon(Signal::KILL);
    strace.wait().unwrap();
    let trace = fs::read_to_string(den.path("trace")).unwrap();
    let steps = [
        ("write(", "mochi.json.tmp>"),
        ("fsync(", "mochi.json.tmp>"),
        ("rename", "mochi.json.tmp\""),
        ("fsync(", "/saves>"),
        ("", r#"\"result\""#),
    ];
    let mut calls = trace.lines();
    for (call, mark) in steps {
        let found = calls.any(|line| line.starts_with(call) && line.contains(mark));
        assert!(found, "{call} {mark} does not follow the step before");
    }
}
