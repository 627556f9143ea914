//! `agents`, on settings in a private home.

use crate::support::*;
use std::{fs, io::Write, process::Stdio};

const CLAUDE: &str = "home/claude here/settings.json";
const FILES: [(&str, &str); 3] = [
    ("claude", CLAUDE),
    ("codex", "home/codex/hooks.json"),
    ("gemini", "home/.gemini/settings.json"),
];
const THEIRS: &str = r#"{
	"model": "caf\u00e9", "limit": 1.50,
	"hooks": {
		"Stop": [{"matcher": "", "hooks": [{"type": "command", "command": "pocketkin hook claude && beep"}]}],
		"PreToolUse": [],
		"PreCompact": [{"hooks": [{"type": "command", "command": "pocketkin react working"}]}]
	},
	"env": {"Z": "1", "A": "2"}
}"#;

fn den() -> Den {
    let mut den = Den::new();
    den.env.insert("CLAUDE_CONFIG_DIR", den.path("home/claude here").into());
    den.env.insert("CODEX_HOME", den.path("home/codex").into());
    den
}

fn read(den: &Den, file: &str) -> String {
    fs::read_to_string(den.path(file)).unwrap()
}

fn parsed(den: &Den, file: &str) -> Value {
    serde_json::from_str(&read(den, file)).unwrap()
}

#[test]
fn connecting_twice_and_disconnecting_leaves_the_file_as_it_was() {
    let den = den();
    let layouts = [
        THEIRS.into(),
        THEIRS.replace(['\n', '\t'], ""),
        format!("\u{feff}{}\r\n", THEIRS.replace('\n', "\r\n")),
        "{}".into(),
        String::new(),
    ];
    for (agent, file) in FILES {
        den.ok(&["agents", "connect", agent, "--yes"]);
        den.ok(&["agents", "disconnect", agent]);
        assert!(!den.path(file).exists(), "there was none");
        for before in &layouts {
            den.write(file, before);
            assert_eq!(den.json(&["agents", "connect", agent, "--yes"])["state"], "connected");
            let once = read(&den, file);
            den.ok(&["agents", "connect", agent, "--yes"]);
            assert_eq!(
                (&read(&den, file), &read(&den, &format!("{file}.before-pocketkin"))),
                (&once, before)
            );
            den.ok(&["agents", "disconnect", agent]);
            assert_eq!(read(&den, file), *before);
        }
    }
    assert_eq!(den.daemon_pid(), None);
}

#[test]
fn it_shows_the_change_and_asks_and_the_command_that_it_writes_works() {
    let mut den = den();
    den.ok(&["new", "Mochi"]);
    den.write(CLAUDE, THEIRS);
    den.refused(&["agents", "connect", "claude"], "hook claude");
    let terminal = Terminal::new(&den, "bash --norc");
    terminal.type_line("pocketkin agents connect claude");
    terminal.wait_for("Connect Claude Code?");
    assert_eq!(read(&den, CLAUDE), THEIRS);
    terminal.type_line("y");
    terminal.wait_for("Connected Claude Code");
    drop(terminal);
    let settings = parsed(&den, CLAUDE);
    assert!(read(&den, CLAUDE).contains(r#""model": "caf\u00e9", "limit": 1.50,"#));
    assert_eq!(
        settings["hooks"]["Stop"][0]["hooks"][0]["command"],
        "pocketkin hook claude && beep"
    );
    den.ok(&["agents", "connect", "gemini", "--yes"]);
    let (ours, geminis) =
        (&settings["hooks"]["PermissionRequest"][0]["hooks"][0], parsed(&den, FILES[2].1));
    assert_eq!(
        (&ours["timeout"], &geminis["hooks"]["AfterAgent"][0]["hooks"][0]["timeout"]),
        (&json!(2), &json!(2000))
    );
    // An agent has neither our PATH nor our variables.
    let ours_alone = ["PATH", "POCKETKIN_DIR"].map(|name| (name, den.env.remove(name).unwrap()));
    let mut shell = den
        .program("/bin/sh")
        .args(["-c", ours["command"].as_str().unwrap()])
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    den.env.extend(ours_alone);
    shell
        .stdin
        .take()
        .unwrap()
        .write_all(br#"{"session_id":"1","hook_event_name":"PermissionRequest","cwd":"/api"}"#)
        .unwrap();
    assert!(shell.wait().unwrap().success());
    assert_eq!(den.work(), "api waits");
}

#[test]
fn what_was_changed_while_connected_stays() {
    let den = den();
    den.write(CLAUDE, r#"{"model": "old"}"#);
    den.ok(&["agents", "connect", "claude", "--yes"]);
    let (mut settings, beep) =
        (parsed(&den, CLAUDE), json!({"type": "command", "command": "beep"}));
    settings["model"] = json!("new");
    settings["hooks"]["Stop"][0]["hooks"].as_array_mut().unwrap().push(beep.clone());
    den.write(CLAUDE, format!("{settings:#}"));
    den.ok(&["agents", "disconnect", "claude"]);
    assert_eq!(
        parsed(&den, CLAUDE),
        json!({"model": "new", "hooks": {"Stop": [{"hooks": [beep]}]}})
    );
}

#[test]
fn comments_and_a_link_into_dotfiles_survive() {
    let (den, file) = (den(), FILES[2].1);
    let real = den.write("dotfiles/gemini.json", "{\n  // Mine.\n  \"theme\": \"dark\"\n}\n");
    fs::create_dir(den.path("home/.gemini")).unwrap();
    std::os::unix::fs::symlink(real, den.path(file)).unwrap();
    den.ok(&["agents", "connect", "gemini", "--yes"]);
    den.write("dotfiles/gemini.json", read(&den, "dotfiles/gemini.json").replace("dark", "light"));
    assert!(read(&den, file).contains("hook gemini"));
    den.ok(&["agents", "disconnect", "gemini"]);
    assert_eq!(read(&den, "dotfiles/gemini.json"), "{\n  // Mine.\n  \"theme\": \"light\"\n}\n");
}

#[test]
fn a_file_that_cannot_be_understood_is_left_alone() {
    let den = den();
    let deep = format!("{{\"a\": {}", "[".repeat(100_000));
    for (bytes, why) in [
        (&b"{\"a\": 1,\n\"b\"}"[..], "line 2"),
        (b"[]", "not a JSON object"),
        (br#"{"hooks": []}"#, "`hooks`"),
        (br#"{"hooks": {}, "hooks": {}}"#, "`hooks`"),
        (br#"{"hooks": {"Stop": {}}}"#, "`Stop`"),
        (b"\xff\xfe{\0}\0", "UTF-8"),
        (deep.as_bytes(), "left alone"),
    ] {
        den.write(CLAUDE, bytes);
        den.refused(&["agents", "connect", "claude", "--yes"], why);
        den.refused(&["agents", "disconnect", "claude"], why);
        assert_eq!(fs::read(den.path(CLAUDE)).unwrap(), bytes);
        assert_eq!(den.json(&["agents"])[0]["state"], "unreadable");
    }
}

#[test]
fn the_doctor_notices_hooks_that_have_gone_or_run_a_moved_program_and_restores_nothing() {
    let den = den();
    den.ok(&["new", "Mochi"]);
    den.ok(&["agents", "connect", "claude", "--yes"]);
    assert!(den.ok(&["doctor"]).contains("Claude Code: connected"));
    let sound = read(&den, CLAUDE);
    for spoilt in [sound.replace(POCKETKIN, "/gone/pocketkin"), "{}".into()] {
        den.write(CLAUDE, &spoilt);
        let output = den.run(&["doctor"]);
        assert!(!output.status.success() && text(&output.stdout).contains("agents connect claude"));
        assert_eq!(read(&den, CLAUDE), spoilt);
        den.ok(&["agents", "connect", "claude", "--yes"]);
        assert_eq!(parsed(&den, CLAUDE), serde_json::from_str::<Value>(&sound).unwrap());
    }
}
