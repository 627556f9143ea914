//! Faults in saving, backing up and recovering.

use super::*;

const TEMPORARY: &str = "saves/.pocketkin-writing-";

fn stopped_den(spoil: bool) -> Sandbox {
    let sandbox = Sandbox::with_pet();
    sandbox.end_daemon(Signal::KILL);
    if spoil {
        fs::write(sandbox.save(), "{\"format\": 1, \"gen").unwrap();
    }
    sandbox
}

/// A copy of one installation, for every trial, so that its files have the same names in each.
struct Trials {
    sandbox: Sandbox,
    /// Every file and folder that saving touches, with the temporary files among them.
    paths: Vec<String>,
}

impl Trials {
    fn new(spoil: bool) -> Self {
        let sandbox = stopped_den(spoil);
        assert!(sandbox.program("cp").args(["-Rp", "kin", "fresh"]).status().unwrap().success());
        let mut strace = traced(&sandbox, &[], &["--trace=openat,?rename,?renameat,?renameat2"]);
        sandbox.wire().call("rename", json!({"name": "New"}));
        sandbox.end_daemon(Signal::KILL);
        strace.wait().unwrap();

        let trace = fs::read_to_string(sandbox.path("trace")).unwrap();
        let root = format!("{}/", sandbox.root.display());
        // The daemon's note of where it listens is no part of a save.
        let calls = trace.lines().filter(|line| !line.contains(".daemon"));
        let paths =
            calls.flat_map(|line| line.split('"')).filter_map(|word| word.strip_prefix(&root));
        let is_of_a_save =
            |path: &&str| ["saves", "backups", "/idle/"].iter().any(|it| path.contains(it));
        let mut paths: Vec<String> = paths.filter(is_of_a_save).map(str::to_owned).collect();
        paths.sort();
        paths.dedup();

        assert!(paths.iter().any(|path| path.starts_with(TEMPORARY)), "{trace}");
        Self { sandbox, paths }
    }

    fn start_afresh(&self, fault: &str) -> Child {
        let shell = self.sandbox.program("sh").args(["-c", "rm -r kin; cp -Rp fresh kin"]).status();
        assert!(shell.unwrap().success());
        traced(&self.sandbox, &self.paths.iter().map(String::as_str).collect::<Vec<_>>(), &[fault])
    }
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
    let trials = Trials::new(spoil);
    let sandbox = &trials.sandbox;
    each_fault(|fault| {
        let mut strace = trials.start_afresh(fault);
        let answer = sandbox.wire().request("rename", json!({"name": "New"})).unwrap();
        sandbox.end_daemon(Signal::KILL);
        strace.wait().unwrap();
        let expected = if answer["error"].is_null() { "New" } else { "Mochi" };
        assert_eq!(
            sandbox.json(&["start"])["status"]["pet"]["name"],
            expected,
            "{fault}: {answer}"
        );
        assert!(answer["error"].is_null() || answer["error"]["code"] == 6, "{fault}: {answer}");
        let is_shared = |path: &std::path::PathBuf| {
            path.extension().is_some_and(|it| it == "latest")
                && fs::read_to_string(path).unwrap().contains(&format!("\"name\": \"{expected}\""))
        };
        assert!(
            sandbox.files().keys().any(is_shared),
            "{fault}: the other machines would not hear"
        );
        sandbox.end_daemon(Signal::KILL);
        was_injected(sandbox)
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
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["stop"]);
    let mut strace = traced(&sandbox, &[], &["-s", "400"]);
    sandbox.wire().call("rename", json!({"name": "Synced"}));
    sandbox.end_daemon(Signal::KILL);
    strace.wait().unwrap();
    let trace = fs::read_to_string(sandbox.path("trace")).unwrap();
    let steps = [
        ("write(", "Synced"),
        ("fsync(", TEMPORARY),
        ("rename", "saves/mochi.json\""),
        ("fsync(", "/saves>"),
        ("fsync(", "/saves/games/"),
        ("rename", ".latest\""),
        ("", r#"\"result\""#),
    ];
    let mut calls = trace.lines();
    for (call, mark) in steps {
        let found = calls.any(|line| line.starts_with(call) && line.contains(mark));
        assert!(found, "{call} {mark} does not follow the step before");
    }
}
