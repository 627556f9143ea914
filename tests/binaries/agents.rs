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

fn sandbox() -> Sandbox {
    let mut sandbox = Sandbox::new();
    sandbox.env.insert("CLAUDE_CONFIG_DIR", sandbox.path("home/claude here").into());
    sandbox.env.insert("CODEX_HOME", sandbox.path("home/codex").into());
    sandbox.env.insert("GEMINI_CLI_HOME", sandbox.path("home/gemini").into());
    sandbox
}

/// Our copies of the agents' old settings, which must be outside `POCKETKIN_DIR` and closed to others.
fn copies(sandbox: &Sandbox) -> Vec<String> {
    let folder = match cfg!(target_os = "macos") {
        true => "home/Library/Application Support/pocketkin-local/agents",
        false => "home/.local/state/pocketkin/agents",
    };
    let mut copies = vec![];
    for file in fs::read_dir(sandbox.path(folder)).into_iter().flatten().flatten() {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);
        copies.push(fs::read_to_string(file.path()).unwrap());
    }
    copies
}

fn read(sandbox: &Sandbox, file: &str) -> String {
    fs::read_to_string(sandbox.path(file)).unwrap()
}

fn parsed(sandbox: &Sandbox, file: &str) -> Value {
    serde_json::from_str(&read(sandbox, file)).unwrap()
}

#[test]
fn connecting_twice_and_disconnecting_leaves_the_file_as_it_was() {
    let sandbox = sandbox();
    let layouts = [
        THEIRS.into(),
        THEIRS.replace(['\n', '\t'], ""),
        format!("\u{feff}{}\r\n", THEIRS.replace('\n', "\r\n")),
        "{}".into(),
        String::new(),
    ];
    for (agent, file) in FILES {
        sandbox.ok(&["agents", "connect", agent, "--yes"]);
        sandbox.ok(&["agents", "disconnect", agent]);
        assert!(!sandbox.path(file).exists(), "there was none");
        for before in &layouts {
            sandbox.write(file, before);
            assert_eq!(sandbox.json(&["agents", "connect", agent, "--yes"])["state"], "connected");
            let once = read(&sandbox, file);
            sandbox.ok(&["agents", "connect", agent, "--yes"]);
            assert_eq!((read(&sandbox, file), copies(&sandbox)), (once, vec![before.clone()]));
            sandbox.ok(&["agents", "disconnect", agent]);
            assert_eq!((read(&sandbox, file), copies(&sandbox)), (before.clone(), vec![]));
        }
    }
    assert_eq!(sandbox.daemon_pid(), None);
}

#[test]
fn it_shows_the_change_and_asks_and_the_command_that_it_writes_works() {
    let mut sandbox = sandbox();
    sandbox.ok(&["new", "Mochi"]);
    sandbox.write(CLAUDE, THEIRS);
    sandbox.refused(&["agents", "connect", "claude"], "hook claude");
    let terminal = Terminal::new(&sandbox, "bash --norc");
    terminal.type_line("pocketkin agents connect claude");
    terminal.wait_for("Connect Claude Code?");
    assert_eq!(read(&sandbox, CLAUDE), THEIRS);
    terminal.type_line("y");
    terminal.wait_for("Connected Claude Code");
    drop(terminal);
    let settings = parsed(&sandbox, CLAUDE);
    assert!(read(&sandbox, CLAUDE).contains(r#""model": "caf\u00e9", "limit": 1.50,"#));
    assert_eq!(
        settings["hooks"]["Stop"][0]["hooks"][0]["command"],
        "pocketkin hook claude && beep"
    );
    sandbox.ok(&["agents", "connect", "gemini", "--yes"]);
    let ours = &settings["hooks"]["PermissionRequest"][0]["hooks"][0];
    let geminis = parsed(&sandbox, FILES[2].1);
    assert_eq!(
        (&ours["timeout"], &geminis["hooks"]["AfterAgent"][0]["hooks"][0]["timeout"]),
        (&json!(2), &json!(2000))
    );
    // An agent has neither our PATH nor our variables.
    let ours_alone =
        ["PATH", "POCKETKIN_DIR"].map(|name| (name, sandbox.env.remove(name).unwrap()));
    let mut shell = sandbox
        .program("/bin/sh")
        .args(["-c", ours["command"].as_str().unwrap()])
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    sandbox.env.extend(ours_alone);
    shell
        .stdin
        .take()
        .unwrap()
        .write_all(br#"{"session_id":"1","hook_event_name":"PermissionRequest","cwd":"/api"}"#)
        .unwrap();
    assert!(shell.wait().unwrap().success());
    assert_eq!(sandbox.work(), "api waits");
}

#[test]
fn what_was_changed_while_connected_stays() {
    let sandbox = sandbox();
    sandbox.write(CLAUDE, r#"{"model": "old"}"#);
    sandbox.ok(&["agents", "connect", "claude", "--yes"]);
    let mut settings = parsed(&sandbox, CLAUDE);
    let beep = json!({"type": "command", "command": "beep"});
    settings["model"] = json!("new");
    settings["hooks"]["Stop"][0]["hooks"].as_array_mut().unwrap().push(beep.clone());
    sandbox.write(CLAUDE, format!("{settings:#}"));
    sandbox.ok(&["agents", "disconnect", "claude"]);
    assert_eq!(
        parsed(&sandbox, CLAUDE),
        json!({"model": "new", "hooks": {"Stop": [{"hooks": [beep]}]}})
    );
}

#[test]
fn comments_and_a_link_into_dotfiles_survive() {
    let sandbox = sandbox();
    let file = FILES[2].1;
    let real = sandbox.write("dotfiles/gemini.json", "{\n  // Mine.\n  \"theme\": \"dark\"\n}\n");
    fs::create_dir_all(sandbox.path("home/gemini/.gemini")).unwrap();
    std::os::unix::fs::symlink(real, sandbox.path(file)).unwrap();
    sandbox.ok(&["agents", "connect", "gemini", "--yes"]);
    sandbox.write(
        "dotfiles/gemini.json",
        read(&sandbox, "dotfiles/gemini.json").replace("dark", "light"),
    );
    assert!(read(&sandbox, file).contains("hook gemini"));
    sandbox.ok(&["agents", "disconnect", "gemini"]);
    assert_eq!(
        read(&sandbox, "dotfiles/gemini.json"),
        "{\n  // Mine.\n  \"theme\": \"light\"\n}\n"
    );
}

#[test]
fn a_file_that_cannot_be_understood_is_left_alone() {
    let sandbox = sandbox();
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
        sandbox.write(CLAUDE, bytes);
        sandbox.refused(&["agents", "connect", "claude", "--yes"], why);
        sandbox.refused(&["agents", "disconnect", "claude"], why);
        assert_eq!(fs::read(sandbox.path(CLAUDE)).unwrap(), bytes);
        assert_eq!(sandbox.json(&["agents"])[0]["state"], "unreadable");
    }
}

#[test]
fn the_doctor_notices_hooks_that_have_gone_or_run_a_moved_program_and_restores_nothing() {
    let sandbox = sandbox();
    sandbox.ok(&["new", "Mochi"]);
    sandbox.ok(&["agents", "connect", "claude", "--yes"]);
    assert!(sandbox.ok(&["doctor"]).contains("Claude Code: connected"));
    let sound = read(&sandbox, CLAUDE);
    for spoilt in [sound.replace(POCKETKIN, "/gone/pocketkin"), "{}".into()] {
        sandbox.write(CLAUDE, &spoilt);
        let output = sandbox.run(&["doctor"]);
        assert!(!output.status.success() && text(&output.stdout).contains("agents connect claude"));
        assert_eq!(read(&sandbox, CLAUDE), spoilt);
        sandbox.ok(&["agents", "connect", "claude", "--yes"]);
        assert_eq!(parsed(&sandbox, CLAUDE), serde_json::from_str::<Value>(&sound).unwrap());
    }
}

#[test]
fn a_hook_whose_program_has_gone_is_silent_and_succeeds() {
    let sandbox = sandbox();
    for (agent, file) in FILES {
        sandbox.ok(&["agents", "connect", agent, "--yes"]);
        for (event, groups) in parsed(&sandbox, file)["hooks"].as_object().unwrap() {
            let command = groups[0]["hooks"][0]["command"].as_str().unwrap();
            assert!(command.contains(POCKETKIN));
            let command = command.replace(POCKETKIN, "/gone/pocketkin");
            for shell in ["sh", "bash"] {
                let output = sandbox.program(shell).args(["-c", &command]).output().unwrap();
                let said = text(&output.stdout) + &text(&output.stderr);
                assert_eq!((output.status.code(), said), (Some(0), String::new()), "{event}");
            }
        }
    }
}

/// As the first release connected Gemini CLI, with its copy of the old file beside the new.
fn connect_as_released(sandbox: &Sandbox) {
    let command = format!("{POCKETKIN} hook gemini --dir {}", sandbox.root.display());
    let groups = json!([{"hooks": [{"type": "command", "command": command, "timeout": 2000}]}]);
    let settings = json!({"key": "secret", "hooks": {"BeforeAgent": groups, "AfterAgent": groups}});
    sandbox.write(FILES[2].1, settings.to_string());
    sandbox.write(format!("{}.before-pocketkin", FILES[2].1), r#"{"key": "secret"}"#);
}

#[test]
fn the_owner_is_told_of_released_hooks_and_asked_once() {
    for (answer, state) in [("y", "connected"), ("n", "outdated")] {
        let sandbox = sandbox();
        connect_as_released(&sandbox);
        let before = read(&sandbox, FILES[2].1);
        assert!(text(&sandbox.run(&["start"]).stderr).contains("wrote hooks for Gemini CLI"));
        assert_eq!(read(&sandbox, FILES[2].1), before, "a script is only told");

        let terminal =
            Terminal::new(&sandbox, "pocketkin restart; pocketkin restart; echo over; cat");
        terminal.wait_for("Update the hooks?");
        terminal.type_line(answer);
        assert_eq!(terminal.wait_for("over").matches("Update the hooks?").count(), 1);
        assert_eq!(sandbox.json(&["agents"])[2]["state"], state);

        sandbox.ok(&["agents", "connect", "gemini", "--yes"]);
        assert_eq!(fs::read_dir(sandbox.path("home/gemini/.gemini")).unwrap().count(), 1);
        assert_eq!(copies(&sandbox), [r#"{"key": "secret"}"#]);
    }
}

#[test]
fn disconnecting_all_takes_out_old_hooks_and_the_plugin_and_puts_a_namesake_back() {
    let sandbox = sandbox();
    let plugin = "home/.config/opencode/plugins/pocketkin.js";
    connect_as_released(&sandbox);
    sandbox.write(plugin, "// Somebody's own.");
    sandbox.write(FILES[1].1, "not even JSON");
    for agent in ["claude", "opencode"] {
        assert_eq!(sandbox.json(&["agents", "connect", agent, "--yes"])["state"], "connected");
    }

    sandbox.ok(&["agents", "any"]);
    sandbox.ok(&["agents", "disconnect", "--all"]);
    sandbox.refused(&["agents", "any"], "");
    assert!(!sandbox.path(CLAUDE).exists());
    assert_eq!(parsed(&sandbox, FILES[2].1), json!({"key": "secret"}));
    assert_eq!((read(&sandbox, plugin).as_str(), copies(&sandbox)), ("// Somebody's own.", vec![]));
}

#[test]
fn connected_says_when_it_was_last_heard_from_and_what_is_in_the_way() {
    let sandbox = sandbox();
    sandbox.ok(&["new", "Mochi"]);
    sandbox.write(CLAUDE, r#"{"disableAllHooks": true}"#);
    sandbox.write(FILES[2].1, r#"{"hooksConfig": {"disabled": ["pocketkin"]}}"#);
    for (agent, _) in FILES {
        sandbox.ok(&["agents", "connect", agent, "--yes"]);
    }
    let doctor = text(&sandbox.run(&["doctor"]).stdout);
    for words in ["not heard from yet", "disableAllHooks", "/hooks", "hooksConfig.disabled"] {
        assert!(doctor.contains(words), "{words}: {doctor}");
    }

    let events = "user_prompt_submit pre_tool_use permission_request post_tool_use subagent_start \
        subagent_stop stop interrupt session_end";
    let file = sandbox.path(FILES[1].1);
    let trust =
        |event| format!("[hooks.state.'{}:{event}:0:0']\ntrusted_hash = 'x'\n", file.display());
    sandbox.write("home/codex/config.toml", events.split(' ').map(trust).collect::<String>());
    sandbox.wire().call("react", json!({"state": "working", "id": "1", "agent": "codex"}));
    for _ in ["running", "stopped"] {
        assert!(sandbox.json(&["agents"])[1]["obstacle"].is_null());
        assert!(sandbox.ok(&["agents"]).contains("connected, last heard 7 January 2030, 09:00"));
        sandbox.ok(&["stop"]);
    }
}
