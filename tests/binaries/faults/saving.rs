//! Faults in saving, backing up and recovering.

use super::*;

const SAVE_PATHS: [&str; 5] = [
    "saves",
    "saves/mochi.json",
    "backups/mochi",
    "backups/mochi/latest.json",
    "backups/mochi/previous.json",
];
const TEMPORARY: &str = "saves/.pocketkin-writing-";

fn stopped_den(spoil: bool) -> Den {
    let den = Den::with_pet();
    den.end_daemon(Signal::KILL);
    if spoil {
        fs::write(den.save(), "{\"format\": 1, \"gen").unwrap();
    }
    den
}

/// Those above, and the temporary files among them, which have the same names in every trial.
fn paths_of_a_save(spoil: bool) -> Vec<String> {
    let den = stopped_den(spoil);
    let mut strace = traced(&den, &[], &["--trace=?rename,?renameat,?renameat2"]);
    den.wire().call("rename", json!({"name": "New"}));
    den.end_daemon(Signal::KILL);
    strace.wait().unwrap();
    let (trace, root) =
        (fs::read_to_string(den.path("trace")).unwrap(), format!("{}/", den.root.display()));
    // The daemon's note of where it listens is no part of a save.
    let renames = trace.lines().filter(|line| !line.contains(".daemon"));
    let renamed =
        renames.flat_map(|line| line.split('"')).filter_map(|word| word.strip_prefix(&root));
    let temporary: Vec<_> = renamed
        .filter(|path| {
            path.starts_with(TEMPORARY) || path.starts_with("backups/mochi/.pocketkin-writing-")
        })
        .collect();

    assert!(temporary.len() >= 2, "{trace}");
    SAVE_PATHS.into_iter().chain(temporary).map(str::to_owned).collect()
}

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
    let paths = paths_of_a_save(spoil);
    let paths: Vec<_> = paths.iter().map(String::as_str).collect();
    each_fault(|fault| {
        let den = stopped_den(spoil);
        let mut strace = traced(&den, &paths, &[fault]);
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
    let mut strace = traced(&den, &[], &["-s", "400"]);
    den.wire().call("rename", json!({"name": "Synced"}));
    den.end_daemon(Signal::KILL);
    strace.wait().unwrap();
    let trace = fs::read_to_string(den.path("trace")).unwrap();
    let steps = [
        ("write(", "Synced"),
        ("fsync(", TEMPORARY),
        ("rename", "saves/mochi.json\""),
        ("fsync(", "/saves>"),
        ("", r#"\"result\""#),
    ];
    let mut calls = trace.lines();
    for (call, mark) in steps {
        let found = calls.any(|line| line.starts_with(call) && line.contains(mark));
        assert!(found, "{call} {mark} does not follow the step before");
    }
}
