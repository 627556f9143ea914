//! Faults in saving, backing up and recovering.

use super::*;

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

/// Runs `trial` for the first such call, the second and so on, failing it once and then for good.
/// `trial` gets strace's option, and says whether that call was reached.
fn each_fault(mut trial: impl FnMut(&str) -> bool) {
    for (call, error) in FAULTS {
        for for_good in ["", "+"] {
            let reached = (1..).take_while(|nth| {
                trial(&format!("--inject={call}:error={error}:when={nth}{for_good}"))
            });
            assert!(reached.count() > 0, "{call} was never made");
        }
    }
}

fn saving_survives_every_fault(spoil: bool) {
    each_fault(|fault| {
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
