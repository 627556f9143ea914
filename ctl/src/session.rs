//! One run of a command: its installation, its link to the daemon, and its kind of output.

use crate::{ask, failure::Outcome, show};
use pocketkin_client::forwarded;
use pocketkin_dialogue::Owner;
use pocketkin_home::{Home, languages};
use pocketkin_protocol::{
    Reply,
    calls::{Call, React},
};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// Leaves a prompt time to start and to print within 200 ms.
pub const BRIEF: Duration = Duration::from_millis(150);

pub struct Session {
    pub home: Home,
    pub json: bool,
}

impl Owner for Session {
    fn home(&self) -> &Home {
        &self.home
    }

    fn warn(&self, text: &str) {
        show::warn(text);
    }

    fn tell(&self, text: &str) {
        ask::tell(text);
    }

    fn show_progress(&self, words: &str) {
        if std::io::IsTerminal::is_terminal(&std::io::stderr()) {
            // The cursor stays at the start of the line, so that any other words cover these.
            eprint!("\x1b[K{words}\r");
        }
    }

    fn has_a_terminal(&self) -> bool {
        true
    }

    fn can_answer(&self) -> bool {
        ask::possible()
    }

    fn agrees(&self, question: &str) -> Outcome<bool> {
        ask::yes_or_no(question, Some(false))
    }
}

impl Session {
    pub fn new(json: bool, dir: Option<std::path::PathBuf>) -> Outcome<Self> {
        let home = dir.map_or_else(Home::find, |dir| Home::at(&dir))?;
        languages::speak_as_set(&home);
        Ok(Self { home, json })
    }

    /// Reports a job while a hook waits. It starts nothing, gives up soon and says nothing.
    pub fn report_briefly(&self, report: React) {
        let home = self.home.clone();
        let (sender, answered) = std::sync::mpsc::channel();
        // On a thread, since even connecting blocks once a frozen daemon's queue is full.
        let ask = move || {
            forwarded::send_there_or_here(report, || Some(home), BRIEF);
            sender.send(())
        };
        let _ = std::thread::Builder::new().spawn(ask);
        let _ = answered.recv_timeout(BRIEF);
    }

    /// Calls a method, and prints its answer as JSON or in the given words.
    pub fn report<C: Call>(&self, call: &C, words: impl FnOnce(C::Answer) -> String) -> Outcome {
        let answer = self.daemon()?.call_json(call)?;
        if self.json {
            show::print(answer)
        } else {
            show::say(words(C::Answer::deserialize(answer)?))
        }
    }

    /// Calls a method that changes something, and prints what came of it.
    pub fn perform<C: Call<Answer = Reply>>(&self, call: &C) -> Outcome {
        self.perform_and_keep(call).map(drop)
    }

    pub fn perform_and_keep<C: Call<Answer = Reply>>(&self, call: &C) -> Outcome<Reply> {
        let answer = self.daemon()?.call_json(call)?;
        let reply = Reply::deserialize(&answer)?;
        self.warn_of_trouble(&reply.status);
        self.print(&answer, show::reply(&reply))?;
        Ok(reply)
    }

    /// Prints a result in whichever form was asked for.
    pub fn print(&self, value: &impl Serialize, words: impl std::fmt::Display) -> Outcome {
        if self.json { show::print(serde_json::to_string(value)?) } else { show::say(words) }
    }
}
