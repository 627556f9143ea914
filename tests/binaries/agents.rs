//! `agents`, on settings in a private home.

use crate::support::*;
use std::{fs, io::Write, os::unix::fs::PermissionsExt, process::Stdio};

const CLAUDE: &str = "home/claude here/settings.json";
const FILES: [(&str, &str); 3] = [
    ("claude", CLAUDE),
    ("codex", "home/codex/hooks.json"),
    ("gemini", "home/gemini/.gemini/settings.json"),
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
    den.env.insert("GEMINI_CLI_HOME", den.path("home/gemini").into());
    den
}

/// Our copies of the agents' old settings, which must be outside `POCKETKIN_DIR` and closed to others.
fn copies(den: &Den) -> Vec<String> {
    let folder = match cfg!(target_os = "macos") {
        true => "home/Library/Application Support/pocketkin-local/agents",
        false => "home/.local/state/pocketkin/agents",
    };
    let mut copies = vec![];
    for file in fs::read_dir(den.path(folder)).into_iter().flatten().flatten() {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);
        copies.push(fs::read_to_string(file.path()).unwrap());
    }
    copies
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
            assert_eq!((read(&den, file), copies(&den)), (once, vec![before.clone()]));
            den.ok(&["agents", "disconnect", agent]);
            assert_eq!((read(&den, file), copies(&den)), (before.clone(), vec![]));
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
    fs::create_dir_all(den.path("home/gemini/.gemini")).unwrap();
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

#[test]
fn a_hook_whose_program_has_gone_is_silent_and_succeeds() {
    let den = den();
    for (agent, file) in FILES {
        den.ok(&["agents", "connect", agent, "--yes"]);
        for (event, groups) in parsed(&den, file)["hooks"].as_object().unwrap() {
            let command = groups[0]["hooks"][0]["command"].as_str().unwrap();
            assert!(command.contains(POCKETKIN));
            let command = command.replace(POCKETKIN, "/gone/pocketkin");
            for shell in ["sh", "bash"] {
                let output = den.program(shell).args(["-c", &command]).output().unwrap();
                let said = text(&output.stdout) + &text(&output.stderr);
                assert_eq!((output.status.code(), said), (Some(0), String::new()), "{event}");
            }
        }
    }
}

/// As the first release connected Gemini CLI, with its copy of the old file beside the new.
fn connect_as_released(den: &Den) {
    let command = format!("{POCKETKIN} hook gemini --dir {}", den.root.display());
    let groups = json!([{"hooks": [{"type": "command", "command": command, "timeout": 2000}]}]);
    let settings = json!({"key": "secret", "hooks": {"BeforeAgent": groups, "AfterAgent": groups}});
    den.write(FILES[2].1, settings.to_string());
    den.write(format!("{}.before-pocketkin", FILES[2].1), r#"{"key": "secret"}"#);
}

#[test]
fn the_owner_is_told_of_released_hooks_and_asked_once() {
    for (answer, state) in [("y", "connected"), ("n", "outdated")] {
        let den = den();
        connect_as_released(&den);
        let before = read(&den, FILES[2].1);
        assert!(text(&den.run(&["start"]).stderr).contains("wrote hooks for Gemini CLI"));
        assert_eq!(read(&den, FILES[2].1), before, "a script is only told");

        let terminal = Terminal::new(&den, "pocketkin restart; pocketkin restart; echo over; cat");
        terminal.wait_for("Update the hooks?");
        terminal.type_line(answer);
        assert_eq!(terminal.wait_for("over").matches("Update the hooks?").count(), 1);
        assert_eq!(den.json(&["agents"])[2]["state"], state);

        den.ok(&["agents", "connect", "gemini", "--yes"]);
        assert_eq!(fs::read_dir(den.path("home/gemini/.gemini")).unwrap().count(), 1);
        assert_eq!(copies(&den), [r#"{"key": "secret"}"#]);
    }
}

#[test]
fn disconnecting_all_takes_out_old_hooks_and_the_plugin_and_puts_a_namesake_back() {
    let den = den();
    let plugin = "home/.config/opencode/plugins/pocketkin.js";
    connect_as_released(&den);
    den.write(plugin, "// Somebody's own.");
    den.write(FILES[1].1, "not even JSON");
    for agent in ["claude", "opencode"] {
        assert_eq!(den.json(&["agents", "connect", agent, "--yes"])["state"], "connected");
    }

    den.ok(&["agents", "any"]);
    den.ok(&["agents", "disconnect", "--all"]);
    den.refused(&["agents", "any"], "");
    assert!(!den.path(CLAUDE).exists());
    assert_eq!(parsed(&den, FILES[2].1), json!({"key": "secret"}));
    assert_eq!((read(&den, plugin).as_str(), copies(&den)), ("// Somebody's own.", vec![]));
}

#[test]
fn connected_says_when_it_was_last_heard_from_and_what_is_in_the_way() {
    let den = den();
    den.ok(&["new", "Mochi"]);
    den.write(CLAUDE, r#"{"disableAllHooks": true}"#);
    den.write(FILES[2].1, r#"{"hooksConfig": {"disabled": ["pocketkin"]}}"#);
    for (agent, _) in FILES {
        den.ok(&["agents", "connect", agent, "--yes"]);
    }
    let doctor = text(&den.run(&["doctor"]).stdout);
    for words in ["not heard from yet", "disableAllHooks", "/hooks", "hooksConfig.disabled"] {
        assert!(doctor.contains(words), "{words}: {doctor}");
    }

    let events = "user_prompt_submit pre_tool_use permission_request post_tool_use subagent_start \
        subagent_stop stop interrupt session_end";
    let file = den.path(FILES[1].1);
    let trust =
        |event| format!("[hooks.state.'{}:{event}:0:0']\ntrusted_hash = 'x'\n", file.display());
    den.write("home/codex/config.toml", events.split(' ').map(trust).collect::<String>());
    den.wire().call("react", json!({"state": "working", "id": "1", "agent": "codex"}));
    for _ in ["running", "stopped"] {
        assert!(den.json(&["agents"])[1]["obstacle"].is_null());
        assert!(den.ok(&["agents"]).contains("connected, last heard 7 January 2030, 09:00"));
        den.ok(&["stop"]);
    }
}
