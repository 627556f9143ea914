//! The command that an agent is told to run.
//!
//! It must be silent and succeed even once Pocketkin has been moved or removed. Otherwise Gemini CLI
//! refuses every prompt, and the others show errors at each turn.

use super::Agent;
use pocketkin_dialogue::{Failure, Outcome};
use pocketkin_home::Home;
use pocketkin_language::render;
use pocketkin_programs::installation;
use std::path::Path;

const SH_GUARD: &str = " 2>/dev/null || true";
const POWERSHELL_GUARD: (&str, &str) = ("try { & ", " 2>$null } catch {}; exit 0");

/// The shell in which an agent runs its hooks.
#[derive(Clone, Copy, PartialEq)]
pub enum Shell {
    Sh,
    PowerShell,
}

#[derive(Clone)]
pub struct Hook {
    pub agent: Agent,
    pub shell: Shell,
    /// The program, and its arguments.
    pub words: Vec<String>,
}

fn odd_path(path: &Path) -> Failure {
    Failure::Failed(render!("agents-odd-path", path))
}

impl Hook {
    /// An agent that was started from the desktop may not have our folder on its PATH, so the
    /// program is named in full.
    pub fn of(home: &Home, agent: Agent) -> Outcome<Self> {
        let program = installation::program("pocketkin").unwrap_or("pocketkin".into());
        let mut words = vec![program.as_path(), "hook".as_ref(), agent.id().as_ref()];
        if let Some(root) = home.root() {
            words.extend(["--dir".as_ref(), root]);
        }

        let as_text = |word: &Path| word.to_str().map(String::from).ok_or_else(|| odd_path(word));
        let words = words.into_iter().map(as_text).collect::<Outcome<_>>()?;
        let shell = if cfg!(windows) { Shell::PowerShell } else { Shell::Sh };
        Ok(Self { agent, shell, words })
    }

    pub fn command(&self) -> String {
        match self.shell {
            Shell::Sh => {
                // Only a NUL cannot be quoted, and no path has one.
                let words = shlex::try_join(self.words.iter().map(String::as_str));
                words.unwrap_or_default() + SH_GUARD
            }
            Shell::PowerShell => {
                let words: Vec<_> = self.words.iter().map(|word| for_powershell(word)).collect();
                format!("{}{}{}", POWERSHELL_GUARD.0, words.join(" "), POWERSHELL_GUARD.1)
            }
        }
    }

    /// What stands in the agent's settings for each event.
    pub fn entry(&self) -> Vec<(&'static str, serde_json::Value)> {
        let mut entry = vec![
            ("type", "command".into()),
            ("command", self.command().into()),
            ("timeout", self.agent.timeout().into()),
        ];
        match self.agent {
            // It shows this in place of the whole command.
            Agent::Gemini => entry.push(("name", "pocketkin".into())),
            // It would choose between two shells by whether Git is installed.
            Agent::Claude if self.shell == Shell::PowerShell => {
                entry.push(("shell", "powershell".into()));
            }
            _ => {}
        }
        entry
    }
}

/// PowerShell takes curly quotes for straight ones.
fn for_powershell(word: &str) -> String {
    let doubled = |word: String, quote| word.replace(quote, &format!("{quote}{quote}"));
    format!("'{}'", ['\'', '‘', '’', '‚', '‛'].into_iter().fold(word.into(), doubled))
}

/// A command that runs our hook and nothing else, from wherever Pocketkin was then installed.
pub struct WrittenHook {
    /// The first release's had no guard.
    pub is_guarded: bool,
    /// The installation that it reports to, unless that is the usual one.
    pub dir: Option<String>,
}

impl WrittenHook {
    pub fn parse(command: &str, agent: Agent) -> Option<Self> {
        let (opening, closing) = POWERSHELL_GUARD;
        let in_powershell = command.strip_prefix(opening).and_then(|it| it.strip_suffix(closing));
        let guarded = in_powershell.or(command.strip_suffix(SH_GUARD));
        let words = shlex::split(guarded.unwrap_or(command))?;

        let (program, id, dir) = match &words[..] {
            [program, hook, id] if hook == "hook" => (program, id, None),
            [program, hook, id, flag, dir] if hook == "hook" && flag == "--dir" => {
                (program, id, Some(dir.clone()))
            }
            _ => return None,
        };
        let is_ours = Path::new(program).file_stem().is_some_and(|it| it == "pocketkin");
        (is_ours && id == agent.id()).then_some(Self { is_guarded: guarded.is_some(), dir })
    }
}
