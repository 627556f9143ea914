//! A private installation, with its own home folder and a clock that the test moves.

pub mod agent;
#[cfg(all(target_os = "linux", feature = "tray"))]
pub mod desktop;
#[cfg(all(target_os = "linux", feature = "tray"))]
pub mod stand_ins;
#[cfg(all(target_os = "linux", feature = "tray"))]
pub mod sway;
pub mod sync_tool;
mod terminal;
#[cfg(feature = "window")]
pub mod window;
mod wire;
#[cfg(all(target_os = "linux", feature = "tray"))]
pub mod x11;

pub use rustix::process::Signal;
pub use serde_json::{Value, json};
pub use terminal::Terminal;
pub use wire::Wire;

use jiff::{SignedDuration, Timestamp};
use pocketkin_home::Home;
use pocketkin_language::text::fingerprint;
use std::{
    cell::Cell,
    collections::BTreeMap,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    time::{Duration, Instant},
};

pub const POCKETKIN: &str = env!("CARGO_BIN_EXE_pocketkin");
/// A Monday morning.
pub const START: &str = "2030-01-07T09:00:00Z";
pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// Polls until `check` holds.
#[track_caller]
pub fn eventually(what: &str, mut check: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(25);
    while !check() {
        assert!(Instant::now() < deadline, "timed out waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Takes a step until it says that it is done.
#[track_caller]
pub fn repeat_until(what: &str, most: usize, mut step: impl FnMut() -> bool) {
    assert!((0..most).any(|_| step()), "{most} steps were not enough until {what}");
}

pub fn signal(pid: u32, signal: Signal) {
    let _ =
        rustix::process::kill_process(rustix::process::Pid::from_raw(pid as i32).unwrap(), signal);
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn is_locked(path: &Path) -> bool {
    fs::File::open(path).is_ok_and(|file| file.try_lock_shared().is_err())
}

pub struct Sandbox {
    pub scratch: tempfile::TempDir,
    /// Holds `saves`, `state` and the rest.
    pub root: PathBuf,
    pub env: BTreeMap<&'static str, OsString>,
    now: Cell<Timestamp>,
}

impl Sandbox {
    pub fn new() -> Self {
        let scratch = tempfile::Builder::new().prefix("kin").tempdir_in("/tmp").unwrap();
        let at = |name: &str| scratch.path().join(name);
        fs::create_dir(at("home")).unwrap();
        let env = BTreeMap::from([
            (
                "PATH",
                format!(
                    "{}:{}",
                    Path::new(POCKETKIN).parent().unwrap().display(),
                    std::env::var("PATH").unwrap()
                )
                .into(),
            ),
            ("HOME", at("home").into()),
            ("TZ", "UTC".into()),
            ("LC_ALL", "C.UTF-8".into()),
            // Without a desktop, on macOS too.
            ("SSH_CONNECTION", "test".into()),
            ("POCKETKIN_DIR", at("kin").into()),
            ("POCKETKIN_CLOCK", at("clock").into()),
        ]);
        let sandbox =
            Self { root: at("kin"), scratch, env, now: Cell::new(START.parse().unwrap()) };
        sandbox.leap(0);
        sandbox
    }

    /// With a dog called Mochi.
    pub fn with_pet() -> Self {
        let sandbox = Self::new();
        sandbox.ok(&["new", "Mochi", "--coat", "golden", "--seed", "1"]);
        sandbox
    }

    /// Hatches a pet, which becomes the active one.
    pub fn hatch(&self, species: &str, name: &str) {
        self.ok(&["cheat", "give", &format!("{species}-egg")]);
        self.ok(&["hatch", species]);
        self.ok(&["rename", name]);
    }

    pub fn on_the_real_clock(mut self) -> Self {
        self.env.remove("POCKETKIN_CLOCK");
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Writes a file under the scratch folder, and gives its path.
    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> String {
        let path = self.scratch.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(self.path("writing"), contents).unwrap();
        fs::rename(self.path("writing"), &path).unwrap();
        path.to_str().unwrap().to_owned()
    }

    /// Writes each block of a page of the manual that follows a line naming its file.
    pub fn write_the_files_of(&self, page: &str, folder: &str) {
        let parts: Vec<_> = page.split("```").collect();
        for pair in parts.chunks_exact(2) {
            let file = pair[0].trim_end().strip_suffix("`:").and_then(|it| it.rsplit('`').next());
            if let Some(file) = file {
                self.write(format!("{folder}/{file}"), pair[1].split_once('\n').unwrap().1);
            }
        }
    }

    /// Moves the clock at a stroke, which the daemon takes for an absence.
    pub fn leap(&self, seconds: i64) {
        self.now.set(self.now.get() + SignedDuration::from_secs(seconds));
        self.write("clock", self.now.get().to_string());
    }

    /// Lets time pass under the daemon's eyes.
    pub fn live(&self, seconds: i64) {
        let mut wire = self.wire();
        let mut left = seconds;
        while left > 0 {
            self.leap(left.min(5));
            wire.call("hello", json!({"protocol": 1}));
            left -= 5;
        }
    }

    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(&self.env).current_dir(self.scratch.path()).stdin(Stdio::null());
        command
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.program(POCKETKIN);
        command.args(args);
        command
    }

    pub fn run(&self, args: &[&str]) -> Output {
        self.command(args).output().unwrap()
    }

    /// The output of a command that must succeed.
    #[track_caller]
    pub fn ok(&self, args: &[&str]) -> String {
        let output = self.run(args);
        assert!(output.status.success(), "{args:?}: {}", text(&output.stderr));
        text(&output.stdout)
    }

    /// Asserts that a command exits with 1, and says `reason`.
    #[track_caller]
    pub fn refused(&self, args: &[&str], reason: &str) {
        let output = self.run(args);
        assert_eq!(output.status.code(), Some(1), "{args:?}: {}", text(&output.stdout));
        assert!(text(&output.stderr).contains(reason), "{args:?}: {}", text(&output.stderr));
    }

    #[track_caller]
    pub fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.ok(&[&["--json"], args].concat())).unwrap()
    }

    #[track_caller]
    pub fn status(&self) -> Value {
        self.json(&["status"])
    }

    #[track_caller]
    pub fn stat(&self, stat: &str) -> f64 {
        self.status()["pet"]["stats"][stat].as_f64().unwrap()
    }

    #[track_caller]
    pub fn warnings(&self) -> String {
        self.status()["warnings"].to_string()
    }

    /// What a bar shows for `{work}`.
    #[track_caller]
    pub fn work(&self) -> String {
        self.ok(&["status", "--format", "{work}"]).trim_end().to_owned()
    }

    /// Every file of the installation, and when it was written.
    pub fn files(&self) -> BTreeMap<PathBuf, std::time::SystemTime> {
        let mut files = BTreeMap::new();
        let mut folders = vec![self.root.clone()];
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
                // The daemon may just have renamed it.
                let Ok(metadata) = entry.metadata() else { continue };
                files.insert(entry.path(), metadata.modified().unwrap());
                folders.extend(Some(entry.path()).filter(|it| it.is_dir()));
            }
        }
        files
    }

    pub fn save(&self) -> PathBuf {
        self.root.join("saves/mochi.json")
    }

    pub fn home(&self) -> Home {
        Home::at(&self.root).unwrap()
    }

    /// A file of this machine's bookkeeping.
    pub fn state(&self, name: &str) -> PathBuf {
        self.home().state(name)
    }

    pub fn backup(&self, name: &str) -> PathBuf {
        self.home().backups().join(format!("mochi/{name}.json"))
    }

    /// The game as this machine last kept it by time alone, or null.
    #[cfg(all(target_os = "linux", feature = "tray"))]
    pub fn checkpoint(&self) -> Value {
        let path = self.files().into_keys().find(|path| path.ends_with("checkpoint"));
        path.map_or(Value::Null, |path| serde_json::from_slice(&fs::read(path).unwrap()).unwrap())
    }

    /// The names of the open save's backups, but for its mirrors and its days.
    pub fn set_aside(&self) -> Vec<String> {
        let backups = self.json(&["saves", "backups"]);
        let names = backups.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap());
        let is_routine =
            |name: &str| ["latest", "previous", "daily"].iter().any(|it| name.starts_with(it));
        names.filter(|name| !is_routine(name)).map(str::to_owned).collect()
    }

    /// The text of every entry.
    pub fn diary(&self) -> Vec<String> {
        let entries = self.json(&["diary", "--from", "1970"]);
        entries.as_array().unwrap().iter().map(|it| it["text"].as_str().unwrap().into()).collect()
    }

    pub fn socket(&self) -> PathBuf {
        self.json(&["paths"])["socket"].as_str().unwrap().into()
    }

    pub fn wire(&self) -> Wire {
        Wire::connect(&self.socket())
    }

    pub fn subscriber(&self) -> Wire {
        let mut wire = self.wire();
        wire.call("subscribe", json!({}));
        wire
    }

    pub fn daemon_pid(&self) -> Option<u32> {
        let record: Value =
            serde_json::from_slice(&fs::read(self.state(".daemon.json")).ok()?).ok()?;
        is_locked(&self.state(".daemon.lock")).then(|| record["pid"].as_u64().unwrap() as u32)
    }

    pub fn tray_pids(&self) -> Vec<u32> {
        let files = fs::read_dir(self.state("trays"))
            .into_iter()
            .flatten()
            .map(|file| file.unwrap().path());
        let held = files.filter(|path| is_locked(path));
        held.filter_map(|lock| fs::read_to_string(lock.with_extension("pid")).ok()?.parse().ok())
            .collect()
    }

    pub fn end_daemon(&self, with: Signal) {
        signal(self.daemon_pid().unwrap(), with);
        eventually("the daemon has gone", || self.daemon_pid().is_none());
    }
}

impl Sandbox {
    /// A program that is killed leaves these behind, outside the scratch folder.
    fn remove_outer_locks(&self) {
        let tag = format!("{:016x}", fingerprint(self.root.as_os_str().as_encoded_bytes()));
        let folder = format!("/tmp/pocketkin-{}", rustix::process::getuid().as_raw());
        let files = fs::read_dir(folder).into_iter().flatten().flatten();
        for file in files.filter(|file| file.file_name().to_string_lossy().starts_with(&tag)) {
            let _ = fs::remove_file(file.path());
        }
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        // In the usual folders, the daemon's record is not under `root`.
        if !self.env.contains_key("POCKETKIN_DIR") {
            self.run(&["stop"]);
        }
        for pid in self.tray_pids() {
            signal(pid, Signal::KILL);
        }
        pocketkin_programs::windows::close_all(&self.home());
        if let Some(pid) = self.daemon_pid() {
            signal(pid, Signal::CONT);
            self.end_daemon(Signal::TERM);
        }
        self.remove_outer_locks();
    }
}
