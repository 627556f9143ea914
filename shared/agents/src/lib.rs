//! Connects coding agents, by adding hooks to their settings.

mod agent;
mod hook;
mod hooks_file;
mod payload;
mod settings;
mod setup;

pub use agent::Agent;
pub use hook::{Hook, Shell};
pub use hooks_file::HooksFile;
pub use setup::{AgentSetup, Standing};

use pocketkin_dialogue::{NextStep, Outcome, Owner};
use pocketkin_home::{Home, files};
use pocketkin_language::{Message, render};
use pocketkin_programs::{installation, old_hooks};
use settings::{Contents, SettingsFile};
use std::path::PathBuf;

fn mark(home: &Home, agent: Agent) -> PathBuf {
    old_hooks::mark(home, agent.on_the_wire())
}

fn leave_the_mark(home: &Home, agent: Agent) -> Outcome {
    Ok(files::replace(&mark(home, agent), old_hooks::UP_TO_DATE.as_bytes())?)
}

fn show_the_change(owner: &dyn Owner, file: &SettingsFile, hook: &Hook) {
    let name = hook.agent.name();
    if hook.agent == Agent::Opencode {
        let command = hook.words.join(" ");
        owner.tell(&render!("agents-change-plugin", file = file.path.as_path(), command));
        if file.contents().is_ok_and(|it| it.has_ours()) {
            owner.tell(&render!("agents-change-overwrites"));
        } else if file.path.exists() {
            owner.tell(&render!("agents-change-replaces"));
        }
    } else {
        let events = Message::and(hook.agent.events());
        owner.tell(&render!("agents-change", file = file.path.as_path(), events));
        owner.tell(&format!("\n{:#}\n", serde_json::Value::from_iter(hook.entry())));
        owner.tell(&render!("agents-change-about", name));
    }
}

/// Gives the path of the copy, if it has made one.
fn write_our_hooks(home: &Home, file: &SettingsFile, hook: &Hook) -> Outcome<Option<PathBuf>> {
    file.check_writable()?;
    let old = file.text()?;
    let contents = file.parse(old.as_deref())?;
    file.move_an_old_backup()?;

    // A copy from before any of our hooks were there is the better one.
    let backup = file.backup()?;
    let is_only_ours = hook.agent == Agent::Opencode && contents.has_ours();
    let has_a_better_backup = contents.has_ours() && backup.exists();
    let worth_keeping = old.filter(|_| !is_only_ours && !has_a_better_backup);
    if let Some(old) = &worth_keeping {
        files::replace(&backup, old.as_bytes())?;
    }

    file.write(Some(&contents.with_ours(hook)))?;
    leave_the_mark(home, hook.agent)?;
    Ok(worth_keeping.map(|_| backup))
}

fn what_comes_next(agent: Agent) -> String {
    match agent {
        Agent::Codex => render!("agents-trust-it"),
        _ => render!("agents-restart-it"),
    }
}

/// Shows the change, and asks. Gives the words for what came of it.
pub fn connect(owner: &dyn Owner, agent: Agent, yes: bool) -> Outcome<String> {
    installation::check_that_it_will_stay().map_err(|why| why.to_string())?;
    let home = owner.home();
    let file = SettingsFile::of(agent)?;
    let hook = Hook::of(home, agent)?;
    let name = agent.name();
    if file.contents()?.is_connected(&hook) {
        file.move_an_old_backup()?;
        leave_the_mark(home, agent)?;
        return Ok(render!("agents-connected-already", name));
    }

    file.check_writable()?;
    show_the_change(owner, &file, &hook);
    owner.confirm(&render!("agents-ask", name), yes)?;

    // This reads the file again, since the agent may have written to it while the owner read that.
    let backup = write_our_hooks(home, &file, &hook)?;
    let mut words = vec![render!("agents-connected", name), what_comes_next(agent)];
    words.extend(backup.map(|backup| render!("agents-backed-up", backup)));
    Ok(words.join(" "))
}

/// What the file should hold without our hooks. With `None`, there should be no such file.
fn text_without_ours(file: &SettingsFile, hook: &Hook) -> Outcome<Option<String>> {
    let now = file.text()?;
    let before = file.text_of_the_backup();
    let Contents::Hooks(hooks) = file.parse(now.as_deref())? else { return Ok(before) };

    // If nothing else has changed, the very layout comes back, which adding may have loosened.
    let is_all_that_changed = |before: Option<&str>| {
        file.parse(before).is_ok_and(|it| !it.has_ours() && Some(it.with_ours(hook)) == now)
    };
    if before.is_some() && is_all_that_changed(before.as_deref()) {
        Ok(before)
    } else if is_all_that_changed(None) && !file.path.is_symlink() {
        Ok(None)
    } else {
        Ok(Some(hooks.without_ours()))
    }
}

pub fn disconnect(owner: &dyn Owner, agent: Agent) -> Outcome<String> {
    let file = SettingsFile::of(agent)?;
    let name = agent.name();
    let was_connected = file.contents()?.has_ours();
    file.move_an_old_backup()?;
    if was_connected {
        file.check_writable()?;
        file.write(text_without_ours(&file, &Hook::of(owner.home(), agent)?)?.as_deref())?;
    } else if agent == Agent::Opencode
        && !file.path.exists()
        && let Some(namesake) = file.text_of_the_backup()
    {
        file.write(Some(&namesake))?;
    }

    // The file is the owner's own again, and no copy of its secrets need lie about.
    let _ = std::fs::remove_file(file.backup()?);
    let _ = std::fs::remove_file(mark(owner.home(), agent));
    if was_connected {
        Ok(render!("agents-disconnected", name))
    } else {
        Ok(render!("agents-was-not-connected", name))
    }
}

/// The first release left its copies in the agents' folders, even once they were disconnected.
pub fn move_old_backups() {
    for file in Agent::ALL.into_iter().filter_map(|agent| SettingsFile::of(agent).ok()) {
        let _ = file.move_an_old_backup();
    }
}

/// Whether it runs a hook of this installation's that does harm once Pocketkin has gone.
fn has_old_hooks(home: &Home, agent: Agent) -> bool {
    let Ok(Contents::Hooks(hooks)) = SettingsFile::of(agent).and_then(|file| file.contents())
    else {
        return false;
    };
    let dir = home.root().and_then(|root| root.to_str());
    hooks.written_hooks().any(|hook| !hook.is_guarded && hook.dir.as_deref() == dir)
}

/// Offers to bring an earlier release's hooks up to date, until the owner has once answered.
/// Gives the words for what came of it, if anything did.
pub fn offer_an_update(owner: &dyn Owner) -> Outcome<Option<String>> {
    let home = owner.home();
    if owner.can_answer() {
        move_old_backups();
    }
    if old_hooks::has_asked(home) || installation::check_that_it_will_stay().is_err() {
        return Ok(None);
    }
    let agents: Vec<_> = Agent::ALL.into_iter().filter(|it| has_old_hooks(home, *it)).collect();
    if agents.is_empty() {
        return Ok(None);
    }

    let names = Message::and(agents.iter().map(|agent| agent.name()));
    let news = render!("agents-old-hooks", names);
    if !owner.can_answer() {
        owner.warn(&owner.advise(news, NextStep::UpdateTheHooks));
        return Ok(None);
    }
    owner.tell(&news);
    let is_agreed = owner.agrees(&render!("agents-ask-to-update"))?;
    old_hooks::note_as_asked(home);
    if !is_agreed {
        return Ok(Some(owner.advise(render!("agents-old-hooks-stay"), NextStep::UpdateTheHooks)));
    }

    // One file that cannot be written must not leave the others as they are.
    let mut words = vec![];
    for agent in agents {
        match write_our_hooks(home, &SettingsFile::of(agent)?, &Hook::of(home, agent)?) {
            Ok(_) if agent == Agent::Codex => {
                words.extend([
                    render!("agents-updated", name = agent.name()),
                    what_comes_next(agent),
                ]);
            }
            Ok(_) => words.push(render!("agents-updated", name = agent.name())),
            Err(why) => owner.warn(&owner.explain(&why)),
        }
    }
    Ok(Some(words.join(" ")))
}
