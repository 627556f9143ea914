//! One daemon, found from anywhere, which takes nothing from its caller.

use crate::support::*;
use std::{
    fs,
    os::unix::{fs::PermissionsExt, process::CommandExt},
    process::Stdio,
};

#[cfg(target_os = "linux")]
fn in_standard_folders() -> Sandbox {
    let mut sandbox = Sandbox::new();
    sandbox.env.remove("POCKETKIN_DIR");
    sandbox.root = sandbox.path("home/.local/share/pocketkin");
    fs::create_dir(sandbox.path("run")).unwrap();
    sandbox
}

#[cfg(target_os = "linux")]
#[test]
fn twenty_racing_commands_leave_one_daemon() {
    let sandbox = in_standard_folders();
    let racers: Vec<_> = (0..20)
        .map(|n| {
            let mut command = sandbox.command(&["start"]);
            command.envs((n % 2 == 0).then(|| ("XDG_RUNTIME_DIR", sandbox.path("run"))));
            command.stdout(Stdio::null()).spawn().unwrap()
        })
        .collect();
    for mut racer in racers {
        assert!(racer.wait().unwrap().success());
    }
    let ours = format!("HOME={}\0", sandbox.path("home").display());
    let daemons = || {
        let environments = fs::read_dir("/proc")
            .unwrap()
            .filter_map(|entry| fs::read(entry.ok()?.path().join("environ")).ok());
        environments.filter(|environment| text(environment).contains(&ours)).count()
    };
    eventually("one daemon is left", || daemons() == 1);
    sandbox.ok(&["stop"]);
    eventually("none is left", || daemons() == 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_deleted_runtime_folder_does_not_lose_the_daemon() {
    let mut sandbox = in_standard_folders();
    sandbox.env.insert("XDG_RUNTIME_DIR", sandbox.path("run").into());
    sandbox.ok(&["new", "Mochi"]);
    let pid = sandbox.daemon_pid();
    assert!(sandbox.socket().starts_with(sandbox.path("run")));
    fs::remove_dir_all(sandbox.path("run")).unwrap();
    assert_eq!(sandbox.status()["pet"]["name"], "Mochi");
    assert_eq!(sandbox.daemon_pid(), pid);
}

#[cfg(target_os = "linux")]
#[test]
fn the_daemon_keeps_no_folder_file_or_session_of_its_caller() {
    let sandbox = Sandbox::new();
    let mut shell = sandbox.program("sh");
    shell.env("POCKETKIN_DIR", "kin").args(["-c", "\"$0\" new Mochi 7>held", POCKETKIN]);
    assert!(shell.output().unwrap().status.success());
    let pid = sandbox.daemon_pid().unwrap();
    assert!(sandbox.save().exists());
    assert_eq!(fs::read_link(format!("/proc/{pid}/cwd")).unwrap().to_str(), Some("/"));
    let mut open = fs::read_dir(format!("/proc/{pid}/fd"))
        .unwrap()
        .filter_map(|fd| fs::read_link(fd.ok()?.path()).ok());
    assert!(!open.any(|file| file.ends_with("held")));
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    assert_eq!(stat.split(' ').nth(5), Some(pid.to_string().as_str()), "it leads its own session");
}

#[test]
fn a_very_long_folder_works() {
    let mut sandbox = Sandbox::new();
    sandbox.root = sandbox.path(&"long ".repeat(40)).join("deeper");
    sandbox.env.insert("POCKETKIN_DIR", sandbox.root.clone().into());
    sandbox.ok(&["new", "Mochi"]);
    sandbox.ok(&["feed"]);
}

#[test]
fn folders_and_socket_are_closed_to_other_users() {
    let sandbox = Sandbox::with_pet();
    let socket = sandbox.socket();
    for path in [
        socket.parent().unwrap(),
        &socket,
        &sandbox.root.join("saves"),
        &sandbox.root.join("backups"),
        &sandbox.save(),
    ] {
        assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
    // Only root can become another user, and try the doors.
    if rustix::process::getuid().is_root() {
        fs::set_permissions(sandbox.path(""), fs::Permissions::from_mode(0o755)).unwrap();
        let stranger = |address: String| {
            let mut socat = sandbox.program("socat");
            socat.uid(65534).gid(65534).args(["-u", &address, "-"]).output().unwrap()
        };
        assert!(stranger(format!("OPEN:{}", sandbox.path("clock").display())).status.success());
        for (how, path) in [("UNIX-CONNECT", socket), ("OPEN", sandbox.save())] {
            let said = text(&stranger(format!("{how}:{}", path.display())).stderr);
            assert!(said.contains("Permission denied"), "{said}");
        }
    }
}

#[test]
fn it_runs_in_the_foreground_and_only_once() {
    let sandbox = Sandbox::new();
    let daemon = || {
        let mut command = sandbox.program(env!("CARGO_BIN_EXE_pocketkind"));
        command.arg("--foreground").stderr(Stdio::null()).spawn().unwrap()
    };
    let mut first = daemon();
    eventually("it listens", || sandbox.daemon_pid() == Some(first.id()));
    assert!(!daemon().wait().unwrap().success());
    sandbox.ok(&["new", "Mochi"]);
    signal(first.id(), Signal::TERM);
    assert!(first.wait().unwrap().success());
}

#[test]
fn a_data_folder_that_is_put_back_or_moved_keeps_its_one_daemon() {
    for change in [
        "rm -r kin; cp -Rp copy kin",
        "mv kin old; cp -Rp copy kin",
        "cp -Rp kin/saves synced; rm -r kin/saves; ln -s ../synced kin/saves",
        "mv kin/saves synced; ln -s ../synced kin/saves",
    ] {
        for then_start in [true, false] {
            let sandbox = Sandbox::with_pet();
            let pid = sandbox.daemon_pid();
            let shell = |script| sandbox.program("sh").args(["-c", script]).output().unwrap();
            shell("cp -Rp kin copy");
            sandbox.ok(&["rename", "Later"]);
            shell(change);
            if then_start {
                assert_eq!(sandbox.json(&["start"])["status"]["pet"]["name"], "Later", "{change}");
                assert_eq!(sandbox.daemon_pid(), pid, "{change}");
            }
            assert_eq!(sandbox.ok(&["stop"]), "Stopped. Your pet is saved.\n", "{change}");
            assert_eq!(sandbox.run(&["status"]).status.code(), Some(3));
            assert!(fs::read_to_string(sandbox.save()).unwrap().contains("Later"));
        }
    }
}

#[test]
fn a_moved_saves_folder_is_waited_for_and_only_then_made_anew() {
    for is_linked in [true, false] {
        let sandbox = Sandbox::with_pet();
        let saves = sandbox.root.join("saves");
        fs::rename(&saves, sandbox.path("synced")).unwrap();
        sandbox.refused(&["rename", "Early"], "has been moved");
        assert!(!saves.exists());
        match is_linked {
            true => std::os::unix::fs::symlink(sandbox.path("synced"), &saves).unwrap(),
            false => sandbox.live(6 * MINUTE),
        }
        sandbox.ok(&["rename", "Later"]);
        assert!(fs::read_to_string(sandbox.save()).unwrap().contains("Later"));
        assert_eq!(saves.is_symlink(), is_linked);
        sandbox.ok(&["stop"]);
    }
}

#[test]
fn a_copy_of_a_running_installation_never_reaches_the_original() {
    let original = Sandbox::with_pet();
    let copy = Sandbox::new();
    let copied = copy.program("cp").arg("-Rp").args([&original.root, &copy.root]).status();
    assert!(copied.unwrap().success());
    copy.ok(&["rename", "Copy"]);
    assert_eq!(
        [original, copy].map(|sandbox| sandbox.status()["pet"]["name"].clone()),
        ["Mochi", "Copy"]
    );
}
