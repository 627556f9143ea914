//! The real programs on Windows. On Linux, scripts/wine runs these under Wine.

#![cfg(windows)]
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use serde_json::{Value, json};
use std::{
    fs,
    os::windows::io::AsRawHandle,
    path::PathBuf,
    process::{Command, Output, Stdio},
    ptr::null_mut,
    time::{Duration, Instant},
};
use windows_sys::Win32::Security::{Authorization::*, DACL_SECURITY_INFORMATION};

/// A private installation with a pet called Mochi, and no tray.
struct Sandbox(tempfile::TempDir);

impl Sandbox {
    fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        fs::write(sandbox.path("clock"), "2030-01-07T09:00:00Z").unwrap();
        sandbox.json(&["new", "Mochi", "--seed", "1"]);
        sandbox
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, arguments: &[&str]) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pocketkin"));
        command.env("POCKETKIN_DIR", self.path("kin")).env("POCKETKIN_CLOCK", self.path("clock"));
        command.env("SSH_CONNECTION", "test").current_dir(self.0.path()).stdin(Stdio::null());
        command.args(arguments).output().unwrap()
    }

    #[track_caller]
    fn json(&self, arguments: &[&str]) -> Value {
        let output = self.run(&[&["--json"], arguments].concat());
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    #[track_caller]
    fn until_stat(&self, stat: &str, value: f64) {
        let deadline = Instant::now() + Duration::from_secs(25);
        while self.json(&["status"])["pet"]["stats"][stat] != value {
            assert!(Instant::now() < deadline, "{}", self.json(&["plugin", "list"]));
        }
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.run(&["stop"]);
    }
}

#[test]
fn care_from_the_command_line_outlasts_a_restart() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.json(&["feed"])["status"]["pet"]["stats"]["fullness"], 100.0);
    sandbox.json(&["stop"]);
    assert_eq!(sandbox.run(&["status"]).status.code(), Some(3));
    assert_eq!(sandbox.json(&["start"])["status"]["pet"]["stats"]["fullness"], 100.0);
}

#[test]
fn a_damaged_save_is_set_aside_and_its_backup_takes_over() {
    let sandbox = Sandbox::new();
    sandbox.json(&["rename", "Second"]);
    sandbox.json(&["stop"]);
    fs::write(sandbox.path("kin/saves/mochi.json"), "{\"format\": 1, \"gen").unwrap();
    let status = &sandbox.json(&["start"])["status"];
    assert_eq!(
        (&status["pet"]["name"], &status["warnings"][0]["kind"]),
        (&json!("Second"), &json!("save"))
    );
    let backups = sandbox.json(&["paths"])["backups"].as_str().unwrap().to_owned();
    assert!(fs::exists(backups + "/mochi/damaged-00001.json").unwrap());
}

#[test]
fn a_plugin_cares_for_the_pet_and_is_updated_and_removed_while_it_runs() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("carer")).unwrap();
    for (version, care, stat) in [(1, "feed", "fullness"), (2, "wash", "cleanliness")] {
        let manifest = format!(
            "name = 'carer'\nversion = '{version}'\ncommand = ['cmd', '/c', 'run.bat']\n\
             protocol = 1\npermissions = ['care']"
        );
        let script = format!(
            "@echo {}\r\n@echo {}\r\n@more >nul\r\n",
            json!({"method": "hello", "params": {"protocol": 1}}),
            json!({"method": "act", "params": {"action": care}}),
        );
        fs::write(sandbox.path("carer/plugin.toml"), manifest).unwrap();
        fs::write(sandbox.path("carer/run.bat"), script).unwrap();
        sandbox.json(&["plugin", "add", "carer", "--yes"]);
        sandbox.until_stat(stat, 100.0);
        assert_eq!(sandbox.json(&["plugin", "list"])[0]["state"], "running");
    }
    sandbox.json(&["plugin", "remove", "carer", "--yes"]);
    assert!(!sandbox.path("kin/plugins/carer").exists());
}

#[test]
fn run_passes_on_the_exit_status_of_a_batch_file() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("fail.cmd"), "@exit /b 7\r\n").unwrap();
    assert_eq!(sandbox.run(&["run", "--", r".\fail"]).status.code(), Some(7));
}

#[test]
#[allow(unsafe_code)]
fn the_pipe_lets_in_this_user_and_nobody_else() {
    let sandbox = Sandbox::new();
    let name = sandbox.json(&["paths"])["socket"].as_str().unwrap().to_owned();
    assert!(name.starts_with(r"\\.\pipe\"), "{name}");
    let pipe = fs::File::options().read(true).write(true).open(name).unwrap();
    let what = DACL_SECURITY_INFORMATION;
    let none = null_mut();
    let mut descriptor = null_mut();
    let mut list = null_mut();
    let mut sid = null_mut();
    // SAFETY: each pointer is read only after the call that set it has succeeded.
    let only_entry = unsafe {
        let handle = pipe.as_raw_handle();
        assert_eq!(
            GetSecurityInfo(
                handle,
                SE_KERNEL_OBJECT,
                what,
                none,
                none,
                &mut list,
                null_mut(),
                &mut descriptor
            ),
            0
        );
        assert_eq!((*list).AceCount, 1);
        let entry = list.add(1).cast::<windows_sys::Win32::Security::ACCESS_ALLOWED_ACE>();
        assert_ne!(ConvertSidToStringSidA((&raw mut (*entry).SidStart).cast(), &mut sid), 0);
        std::ffi::CStr::from_ptr(sid.cast()).to_str().unwrap()
    };
    assert_eq!(only_entry, pocketkin_home::user_of(std::process::id()).unwrap());
}

#[test]
fn a_daemon_that_never_answers_does_not_hang_a_command() {
    use interprocess::local_socket::{GenericFilePath, ListenerOptions, prelude::*};
    let sandbox = Sandbox::new();
    let name = sandbox.json(&["paths"])["socket"].as_str().unwrap().to_owned();
    sandbox.json(&["stop"]);
    let options = ListenerOptions::new().name(name.to_fs_name::<GenericFilePath>().unwrap());
    let _deaf = options.create_sync().unwrap();
    let said = String::from_utf8(sandbox.run(&["status"]).stderr).unwrap();
    assert!(said.contains("is not answering, so nothing was done"), "{said}");
}

#[test]
fn windows_gives_the_daemon_and_the_tray_no_console() {
    const WINDOWED: u8 = 2;
    let tray = option_env!("CARGO_BIN_EXE_pocketkin-tray");
    for program in tray.into_iter().chain([env!("CARGO_BIN_EXE_pocketkind")]) {
        let bytes = fs::read(program).unwrap();
        let header = usize::from(u16::from_le_bytes([bytes[0x3c], bytes[0x3d]]));
        assert_eq!(bytes[header + 0x5c], WINDOWED, "the subsystem of {program}");
    }
}
