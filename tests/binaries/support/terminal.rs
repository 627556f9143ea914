//! A real terminal: a tmux server of the test's own.

use super::{Sandbox, text};
use std::time::{Duration, Instant};

pub struct Terminal<'a> {
    sandbox: &'a Sandbox,
    socket: String,
}

impl<'a> Terminal<'a> {
    /// Runs a shell command in a window of 80 by 24.
    pub fn new(sandbox: &'a Sandbox, command: &str) -> Self {
        Self::named(sandbox, "tmux", "", command)
    }

    pub fn named(sandbox: &'a Sandbox, socket: &str, config: &str, command: &str) -> Self {
        let config = sandbox.write(
            format!("{socket}.conf"),
            format!(
                "set -g status off\nset -g escape-time 0\nset -g default-shell /bin/sh\n{config}"
            ),
        );
        let terminal = Self { sandbox, socket: socket.into() };
        terminal.tmux(&["-f", &config, "new-session", "-d", "-x", "80", "-y", "24", command]);
        terminal
    }

    pub fn tmux(&self, args: &[&str]) -> String {
        let output = self
            .sandbox
            .program("tmux")
            .args(["-u", "-S"])
            .arg(self.sandbox.path(&self.socket))
            .args(args)
            .output();
        text(&output.expect("tmux runs; scripts/test installs it").stdout)
    }

    /// Keys by their tmux names, separated by spaces.
    pub fn press(&self, keys: &str) {
        self.tmux(&[&["send-keys"], &keys.split(' ').collect::<Vec<_>>()[..]].concat());
    }

    pub fn type_line(&self, line: &str) {
        self.tmux(&["send-keys", "-l", "--", line]);
        self.press("Enter");
    }

    pub fn screen(&self) -> String {
        self.tmux(&["capture-pane", "-p"])
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, holds: impl Fn(&str) -> bool) -> String {
        let deadline = Instant::now() + Duration::from_secs(20);
        loop {
            let screen = self.screen();
            if holds(&screen) {
                return screen;
            }
            assert!(Instant::now() < deadline, "the screen never showed {what}:\n{screen}");
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    #[track_caller]
    pub fn wait_for(&self, words: &str) -> String {
        self.wait_until(words, |screen| screen.contains(words))
    }

    /// Waits for the screen in `tests/screens`. `POCKETKIN_TEST_RECORD=1` writes that file instead.
    #[track_caller]
    pub fn shows(&self, name: &str) {
        let path = format!("{}/tests/screens/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("POCKETKIN_TEST_RECORD").is_some() {
            let last_change = std::cell::RefCell::new((String::new(), Instant::now()));
            let at_rest = self.wait_until("a still picture", |screen| {
                let mut last = last_change.borrow_mut();
                if last.0 != screen {
                    *last = (screen.to_owned(), Instant::now());
                }
                last.1.elapsed() > Duration::from_millis(1100)
            });
            std::fs::write(&path, at_rest).unwrap();
        }
        let expected = std::fs::read_to_string(&path).unwrap();
        self.wait_until(&format!("{name}:\n{expected}\nbut"), |screen| screen == expected);
    }
}

impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}
