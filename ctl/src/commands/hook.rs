//! `hook`: what a coding agent runs. It starts nothing, prints nothing and always succeeds, because
//! an agent may read its output as a prompt, and takes exit status 2 as an order to stop.

use crate::{platform, session::BRIEF};
use pocketkin_agents::Agent;
use pocketkin_client::forwarded;
use pocketkin_home::Home;
use std::{
    ffi::{OsStr, OsString},
    io::{self, BufReader},
    time::Duration,
};

/// For the agent to finish writing.
const PATIENCE: Duration = Duration::from_millis(1500);

/// Only for `--help`: a real call never reaches the parser.
#[derive(clap::Args)]
pub struct Hook {
    /// claude, codex, gemini or opencode. Its JSON comes on stdin
    agent: Option<String>,
}

#[derive(Default)]
pub struct Invocation<'a> {
    dir: Option<&'a OsStr>,
    /// The agent, and from Codex's older `notify` the payload.
    words: Vec<&'a OsStr>,
}

impl<'a> Invocation<'a> {
    /// There is one if the command is `hook`, however wrong the rest may be.
    pub fn of(arguments: &'a [OsString]) -> Option<Self> {
        let mut found = Self::default();
        let mut rest = arguments.iter().skip(1);
        while let Some(argument) = rest.next() {
            match argument.to_str().unwrap_or_default() {
                "--help" | "-h" if arguments.len() <= 3 => return None,
                "--dir" => found.dir = rest.next().map(OsString::as_os_str),
                flag if flag.starts_with('-') => {
                    found.dir = flag.strip_prefix("--dir=").map(OsStr::new).or(found.dir)
                }
                _ => found.words.push(argument),
            }
        }
        (!found.words.is_empty() && found.words.remove(0) == "hook").then_some(found)
    }

    pub fn run(self) -> Option<()> {
        platform::exit_quietly_after(PATIENCE);
        let agent: Option<Agent> = self.words.first().and_then(|it| it.to_str()?.parse().ok());
        let report = match self.words.get(1) {
            Some(payload) => agent?.report(payload.as_encoded_bytes()),
            None => {
                let report =
                    agent.and_then(|agent| agent.report(BufReader::new(io::stdin().lock())));
                // Or the agent would find its pipe broken.
                let _ = io::copy(&mut io::stdin().lock(), &mut io::sink());
                report
            }
        }?;
        platform::exit_quietly_after(BRIEF);
        let home = || self.dir.map_or_else(Home::find, |dir| Home::at(dir.as_ref())).ok();
        forwarded::send_there_or_here(report, home, BRIEF);
        Some(())
    }
}
