//! `run`, `react` and `init`: the pet follows the owner's work. None of them starts the daemon.

use crate::{
    failure::{Failure, Outcome},
    platform,
    session::Session,
    show::{self, ink},
};
use pocketkin_chores::Owner;
use pocketkin_language::render;
use pocketkin_protocol::{Reaction, build, calls};
use std::{ffi::OsString, io::ErrorKind};

#[derive(clap::Args)]
pub struct Run {
    #[arg(
        required = true,
        trailing_var_arg = true,
        allow_hyphen_values = true,
        value_name = "COMMAND"
    )]
    words: Vec<OsString>,
}

impl Run {
    /// It writes nothing of its own, unless the command cannot be started.
    pub fn run(self, session: &Session) -> Outcome {
        let react = |state| session.call_briefly(build!(calls::React { state }));
        let Some((program, arguments)) = self.words.split_first() else { return Ok(()) };
        let mut child = platform::spawn_in_our_place(program, arguments).map_err(|error| {
            show::complain(
                ink::BAD,
                &render!("word-error"),
                render!("command-could-not-run", program = program.to_string_lossy(), why = error),
            );
            Failure::Exit(if error.kind() == ErrorKind::NotFound { 127 } else { 126 })
        })?;
        react(Reaction::Working);
        let status = platform::wait_in_our_place(&mut child)?;
        react(if status.success() { Reaction::Done } else { Reaction::Failed });
        platform::exit_as(status)
    }
}

#[derive(clap::Args)]
pub struct React {
    /// working, waiting, done or failed
    state: Reaction,
    /// Print nothing and always succeed, as a hook should
    #[arg(long, short)]
    quiet: bool,
}

impl React {
    pub fn run(self, session: &Session) -> Outcome {
        let call = build!(calls::React { state: self.state });
        if self.quiet {
            session.call_briefly(call);
            return Ok(());
        }
        let reply = session.running_daemon()?.call(&call)?;
        session.print(&reply, show::reply(&reply))
    }
}

#[derive(clap::Args)]
pub struct Init {
    shell: Shell,
}

#[derive(Clone, clap::ValueEnum)]
enum Shell {
    Bash,
    Zsh,
    Fish,
    Powershell,
}

impl Init {
    pub fn run(self, session: &Session) -> Outcome {
        let script = match self.shell {
            Shell::Bash => include_str!("../../templates/init/hook.bash"),
            Shell::Zsh => include_str!("../../templates/init/hook.zsh"),
            Shell::Fish => include_str!("../../templates/init/hook.fish"),
            Shell::Powershell => include_str!("../../templates/init/hook.ps1"),
        };
        session.print(&serde_json::json!({"script": script}), script.trim_end())
    }
}
