//! A stand-in for a coding agent: a process with the agent's name, which runs hooks and commands.

use super::*;
use std::{
    io::{BufRead, BufReader, Write},
    process::Child,
};

/// Loads the plugin that `agents connect` wrote, and passes each line on to it as an event.
const OPENCODE: &str = include_str!("../../recordings/opencode.mjs");

pub struct StandInAgent<'a> {
    sandbox: &'a Sandbox,
    name: &'static str,
    process: Child,
    commands: Vec<u32>,
}

impl<'a> StandInAgent<'a> {
    /// A shell under that name, which works in the folder `api`.
    pub fn start(sandbox: &'a Sandbox, name: &'static str, arguments: &[&str]) -> Self {
        fs::create_dir_all(sandbox.path("api")).unwrap();
        let mut command = if name == "opencode" {
            sandbox.ok(&["agents", "connect", "opencode", "--yes"]);
            sandbox.write("home/package.json", r#"{"type": "module"}"#);
            let mut node = sandbox.program("node");
            node.arg(sandbox.write("opencode.mjs", OPENCODE));
            node
        } else {
            let _ = std::os::unix::fs::symlink("/bin/sh", sandbox.path(name));
            let mut shell = sandbox.program(sandbox.path(name));
            shell.arg("-s").args(arguments);
            shell
        };
        command.current_dir(sandbox.path("api")).stdin(Stdio::piped()).stdout(Stdio::piped());
        Self { sandbox, name, process: command.spawn().unwrap(), commands: vec![] }
    }

    fn ask(&mut self, line: &str) -> String {
        writeln!(self.process.stdin.as_mut().unwrap(), "{line}").unwrap();
        let mut answer = String::new();
        BufReader::new(self.process.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
        answer.trim().into()
    }

    pub fn hook(&mut self, payload: &Value) {
        let line = match self.name {
            "opencode" => payload.to_string(),
            name => {
                let file = self.sandbox.write("payload", payload.to_string());
                format!("CLAUDE_PID=$$ pocketkin hook {name} < {file}; echo $?")
            }
        };
        assert_eq!(self.ask(&line), "0");
        // The hook does not wait long for a busy daemon.
        self.sandbox.wire().call("status", json!({}));
    }

    /// Where Claude Code keeps its status.
    pub fn status_file(&self) -> String {
        format!("home/.claude/sessions/{}.json", self.process.id())
    }

    /// Starts a child that has a variable, such as `A=1`.
    pub fn start_a_command(&mut self, variable: &str) {
        // Nobody ever writes to that pipe. During an `exec` of `sleep`, it would have no variables.
        let wait = "echo $$; read nothing < pipe";
        let id = self.ask(&format!("[ -p pipe ] || mkfifo pipe; {variable} sh -c '{wait}' &"));
        self.commands.push(id.parse().unwrap());
    }

    pub fn end_the_commands(&mut self) {
        if !self.commands.is_empty() {
            for id in self.commands.drain(..) {
                signal(id, Signal::KILL);
            }
            self.ask("wait 2>/dev/null; echo");
        }
    }
}

impl Drop for StandInAgent<'_> {
    fn drop(&mut self) {
        for id in &self.commands {
            signal(*id, Signal::KILL);
        }
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
