//! `run`, `react`, `init` and `mcp`: the pet follows the owner's work. None starts the daemon.

use crate::{
    failure::{Failure, Outcome},
    platform,
    session::Session,
    show::{self, ink},
};
use pocketkin_client::{forwarded, work};
use pocketkin_dialogue::Owner;
use pocketkin_language::render;
use pocketkin_programs::installation;
use pocketkin_protocol::{Origin, Reaction, build, calls};
use std::{
    ffi::OsString,
    io::ErrorKind,
    path::Path,
    sync::mpsc::{self, RecvTimeoutError},
    time::{Duration, Instant},
};

/// Far sooner than the daemon forgets a job, however long the command takes.
const REMIND_EVERY: Duration = Duration::from_secs(600);

/// The owner has seen a shorter command end, and needs no sign for it.
const WATCHED_FOR: Duration = Duration::from_secs(30);

/// Commands whose time is the owner's own, and `run`, which reports by itself. Each shell reads this
/// as a regular expression, and matches it against the command line.
const NOT_WORK: &str = concat!(
    "pocketkin([.]exe)?( +-[^ ]+( +[^ ]+)?)* +run |",
    // The start of the line, or a pipe; and whatever only wraps the command.
    "(^|(^|[^|])[|]|^cd [^;&]*(;|&&)) *((sudo|command|time|env|nice|-[^ ]+|[A-Za-z_0-9]+=[^ ]*) +)*([^ ]*/)?",
    "(pocketkin|less|more|most|bat|man|info|vi|vim|nvim|view|vimdiff|nano|emacs|emacsclient|hx|kak|micro|sudoedit",
    "|ssh|mosh|tmux|screen|top|htop|btop|watch|fg|tig|lazygit|ranger|yazi|mc|fzf|claude|codex|gemini|opencode",
    "|.?[$].?(EDITOR|VISUAL|PAGER)[^ ]*",
    "|git +(-C +[^ ]+ +)?(log|diff|show|blame|commit|rebase +-i|add +-p))([.]exe)?($|[ |;&)])",
);

#[derive(clap::Args)]
pub struct Run {
    /// The program, and its arguments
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
        let Some((program, arguments)) = self.words.split_first() else { return Ok(()) };
        let id = Some(format!("run:{}", std::process::id()));
        let label = Path::new(program).file_name().map(|name| name.to_string_lossy().into_owned());
        let react = |state| {
            session.report_briefly(build!(calls::React {
                state,
                id: id.clone(),
                label: label.clone(),
                origin: Some(build!(Origin { process: Some(std::process::id()) })),
            }))
        };

        let mut child = platform::spawn_in_our_place(program, arguments).map_err(|error| {
            show::complain(
                ink::BAD,
                &render!("word-error"),
                render!("command-could-not-run", program = program.to_string_lossy(), why = error),
            );
            Failure::Exit(if error.kind() == ErrorKind::NotFound { 127 } else { 126 })
        })?;

        react(Reaction::Working);
        let began = Instant::now();
        let status = std::thread::scope(|scope| {
            let (_running, ended) = mpsc::channel::<()>();
            let keep_it_fresh = move || {
                while ended.recv_timeout(REMIND_EVERY) == Err(RecvTimeoutError::Timeout) {
                    react(Reaction::Working);
                }
            };
            let _ = std::thread::Builder::new().spawn_scoped(scope, keep_it_fresh);
            platform::wait_in_our_place(&mut child)
        })?;

        let was_interrupted = platform::was_interrupted(status);
        if !was_interrupted {
            react(if status.success() { Reaction::Done } else { Reaction::Failed });
        }

        if was_interrupted || began.elapsed() < WATCHED_FOR {
            react(Reaction::Idle);
        }
        platform::exit_as(status)
    }
}

#[derive(clap::Args)]
pub struct React {
    /// working, waiting, done, failed, or idle to clear it
    state: Reaction,
    /// Which job, so that several can be followed at once
    #[arg(long)]
    id: Option<String>,
    /// What to call it [default: its id]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    label: Option<String>,
    /// Print nothing and always succeed, as a hook should
    #[arg(long, short)]
    quiet: bool,
}

impl React {
    pub fn run(self, session: &Session) -> Outcome {
        let mut call = build!(calls::React { state: self.state, id: self.id, label: self.label });
        // The shell hook's reports have no id, and nobody goes to those.
        if call.id.is_some() {
            call.origin = Some(build!(Origin { reporter: Some(work::reporter()) }));
        }
        if self.quiet {
            session.report_briefly(call);
            return Ok(());
        }

        let reply = match forwarded::connect_for(&call) {
            Some(mut pet) => {
                pet.set_timeout(Some(Duration::from_secs(15)))?;
                pet.call(&forwarded::as_from_here(call))?
            }
            None => {
                if let Some(path) = forwarded::socket().filter(|_| call.id.is_some()) {
                    session.warn(&render!("work-jobs-socket-is-dead", path));
                }
                session.running_daemon()?.call(&call)?
            }
        };
        let words = match show::reply(&reply) {
            words if !words.is_empty() => words,
            _ if self.state == Reaction::Idle => render!("work-cleared"),
            _ => render!("work-noted"),
        };
        session.print(&reply, words)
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
        let script = script.replace("@NOT_WORK@", NOT_WORK);
        session.print(&serde_json::json!({"script": script}), script.trim_end())
    }
}

/// The server is a program of its own, since its libraries would slow every prompt.
pub fn mcp(session: &Session) -> Outcome {
    let program = installation::program("pocketkin-mcp").ok_or_else(|| render!("work-no-mcp"))?;
    let dir = session.home.root().into_iter().flat_map(|root| ["--dir".into(), root.into()]);
    let mut child = platform::spawn_in_our_place(program.as_os_str(), &dir.collect::<Vec<_>>())?;
    platform::exit_as(platform::wait_in_our_place(&mut child)?)
}
