//! One run of a command: its installation, its link to the daemon, and its kind of output.

use crate::{
    failure::{Failure, Outcome},
    show,
};
use pocketkin_art::Studio;
use pocketkin_client::{launch, trays};
use pocketkin_home::{Home, VERSION, instance, packs};
use pocketkin_language::render;
use pocketkin_protocol::{
    Client, PROTOCOL, Reply, build,
    calls::{Call, Hello},
};
use serde::{Deserialize, Serialize};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(15);

/// Leaves a prompt time to start and to print within 200 ms.
pub const BRIEF: Duration = Duration::from_millis(150);

pub struct Session {
    pub home: Home,
    pub json: bool,
}

fn greet(mut client: Client) -> Outcome<Client> {
    let _ = client.set_timeout(Some(PATIENCE));
    let theirs = client.call(&build!(Hello { protocol: PROTOCOL }))?.version;
    if theirs != VERSION {
        show::warn(render!("command-other-version", theirs, ours = VERSION));
    }
    Ok(client)
}

impl Session {
    pub fn new(json: bool, dir: Option<std::path::PathBuf>) -> Outcome<Self> {
        Ok(Self { home: dir.map_or_else(Home::find, |dir| Home::at(&dir))?, json })
    }

    /// Makes a call that a hook is waiting on. It starts nothing, gives up soon and says nothing.
    pub fn call_briefly(&self, call: impl Call + Send + 'static) {
        let (home, (sender, answered)) = (self.home.clone(), std::sync::mpsc::channel());
        // On a thread, since even connecting blocks once a frozen daemon's queue is full.
        let ask = move || {
            instance::connect(&home, BRIEF).map(|mut client| client.call_json(&call));
            sender.send(())
        };
        let _ = std::thread::Builder::new().spawn(ask);
        let _ = answered.recv_timeout(BRIEF);
    }

    /// Connects, and starts nothing.
    pub fn running_daemon(&self) -> Outcome<Client> {
        greet(instance::connect(&self.home, Duration::from_secs(5)).ok_or(Failure::NotRunning)?)
    }

    /// Connects, starting the daemon and this desktop's tray if need be.
    pub fn daemon(&self) -> Outcome<Client> {
        let client = greet(launch::daemon(&self.home)?)?;
        if let Err(why) = trays::start(&self.home) {
            show::warn(why);
        }
        Ok(client)
    }

    pub fn studio(&self) -> Outcome<Studio> {
        Ok(Studio::new(Box::new(packs::reader(&self.home)))?)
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
        show::warn_of_trouble(&reply.status);
        self.print(&answer, show::reply(&reply))?;
        Ok(reply)
    }

    /// Prints a result in whichever form was asked for.
    pub fn print(&self, value: &impl Serialize, words: impl std::fmt::Display) -> Outcome {
        if self.json { show::print(serde_json::to_string(value)?) } else { show::say(words) }
    }
}
