//! Runs one plugin: starts it, listens to it, restarts it after a crash, and ends it.

use super::Plugin;
use crate::{
    connection::{Line, converse, lines},
    keeper::Keeper,
    platform,
    subscribers::Peer,
};
use futures_lite::StreamExt;
use pocketkin_home::{
    Home, files,
    plugins::{self, Grant, Manifest},
};
use pocketkin_language::{Message, message, render, text};
use pocketkin_protocol::PluginState;
use serde_json::Value;
use std::{cell::RefCell, io, process::Stdio, rc::Rc, time::Duration};
use tokio::{
    process::{Child, ChildStderr, Command},
    time::{Instant, sleep, timeout},
};

const HELLO_WITHIN: Duration = Duration::from_secs(5);
/// Between asking it to stop and making it.
const GRACE: Duration = Duration::from_secs(2);
const RESTART_AFTER_MS: [u64; 4] = [250, 500, 1000, 2000];
/// A run this long wipes out the earlier crashes.
const STEADY: Duration = Duration::from_secs(60);
const LONGEST_LOG_LINE: usize = 2000;

pub async fn supervise(keeper: &RefCell<Keeper>, plugin: &Rc<Plugin>) {
    let home = keeper.borrow().home.clone();
    let mut crashes = 0;
    let set = |state, why: String| {
        log::warn!("plugin {} is {state}: {why}", plugin.name);
        plugin.state.set(state);
        plugin.last_words.replace(Some(why));
    };

    loop {
        let child = match spawn(&home, plugin) {
            Ok(child) => child,
            Err(NotRun(state, why)) => return set(state, why.to_string()),
        };
        let began = Instant::now();
        let Some(why) = run(keeper, &home, plugin, child).await else { return };
        crashes = if began.elapsed() > STEADY { 0 } else { crashes };
        let Some(delay) = RESTART_AFTER_MS.get(crashes) else {
            return set(PluginState::Failed, why);
        };
        set(PluginState::Restarting, why);
        crashes += 1;
        if timeout(Duration::from_millis(*delay), plugin.stop.notified()).await.is_ok() {
            return;
        }
    }
}

/// A list has one item a line.
fn as_variable(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_variable).collect::<Vec<_>>().join("\n"),
        other => other.to_string(),
    }
}

/// Why a plugin has no process, and the state that this leaves it in.
struct NotRun(PluginState, Message);

/// The manifest is read at every start, so one that has come to want more never runs.
fn spawn(home: &Home, plugin: &Plugin) -> Result<Child, NotRun> {
    let failed = |why: &dyn std::fmt::Display| {
        NotRun(PluginState::Failed, Message::Literal(why.to_string()))
    };
    let name = &plugin.name;
    let folder = home.plugins().join(&plugin.name);
    let manifest = Manifest::read(&folder).map_err(|why| failed(&why))?;
    let Some(grant) = Grant::read(home, name) else {
        return Err(NotRun(PluginState::NeedsConsent, message!("plugin-has-arrived")));
    };

    if !grant.covers(&manifest) {
        return Err(NotRun(PluginState::NeedsConsent, message!("plugin-wants-more")));
    }
    let settings = manifest.current_settings(home).map_err(|why| failed(&why))?;
    let data = plugins::data_folder(home, name);
    files::create_folder(&data).map_err(|why| failed(&why))?;
    let program = &manifest.command[0];
    let own = folder.join(&manifest.command[0]);
    let found = if own.is_file() { Some(own) } else { plugins::installed_program(program) };
    let is_found = found.is_some();
    let mut command = Command::new(found.unwrap_or_else(|| program.into()));
    command
        .args(&manifest.command[1..])
        .current_dir(&folder)
        .env("POCKETKIN_DATA", data)
        .envs(plugins::search_path().map(|path| ("PATH", path)))
        .kill_on_drop(true);
    command.envs(settings.iter().map(|(key, value)| {
        (format!("POCKETKIN_SETTING_{}", key.to_uppercase().replace('-', "_")), as_variable(value))
    }));

    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (child, group) = platform::Group::spawn(&mut command).map_err(|why| {
        let program = text::plain(program);
        failed(&match why.kind() {
            io::ErrorKind::NotFound if !is_found => render!("plugin-not-installed", program),
            _ => render!("plugin-could-not-run", program, why),
        })
    })?;

    plugin.group.replace(Some(group));
    plugin.permissions.replace(manifest.permissions);
    plugin.state.set(PluginState::Starting);
    Ok(child)
}

/// Until the process has gone. Gives the reason, unless it was asked to stop.
async fn run(
    keeper: &RefCell<Keeper>,
    home: &Home,
    plugin: &Rc<Plugin>,
    mut child: Child,
) -> Option<String> {
    let input = child.stdin.take()?;
    let output = child.stdout.take()?;
    let errors = child.stderr.take()?;
    let last_line = Rc::new(RefCell::new(String::new()));
    let mut logging = tokio::task::spawn_local(keep_log(
        errors,
        plugins::log(home, &plugin.name),
        Rc::clone(&last_line),
    ));

    let (peer, inbox) = Peer::new(Some(plugin));
    plugin.pipe.replace(Some(peer.clone()));
    let no_hello = async {
        sleep(HELLO_WITHIN).await;
        if plugin.state.get() == PluginState::Running {
            std::future::pending::<()>().await;
        }
    };

    // When this ends, the plugin's input closes with it.
    let why = tokio::select! {
        biased;
        () = plugin.stop.notified() => None,
        () = no_hello => Some(render!("plugin-no-hello")),
        () = converse(output, input, keeper, &peer, inbox) => {
            Some(render!("plugin-stopped-talking"))
        }
        // It may have exited and left a child holding the pipe; what it had written is still heard.
        () = async { drop(child.wait().await); sleep(Duration::from_millis(500)).await } => {
            Some(render!("plugin-exited"))
        }
    };

    plugin.pipe.take();
    plugin.menu.take();
    plugin.line.take();
    keeper.borrow_mut().work.forget_those_of(&plugin.name);
    keeper.borrow_mut().publish(vec![]);
    let own_exit = timeout(Duration::from_millis(50), child.wait()).await.ok().and_then(Result::ok);
    plugin.group.borrow().iter().for_each(platform::Group::ask_to_end);
    let _ = timeout(GRACE, child.wait()).await;
    plugin.group.take().iter().for_each(platform::Group::kill);
    let _ = timeout(GRACE, child.kill()).await;
    let _ = timeout(Duration::from_millis(300), &mut logging).await;
    logging.abort();
    let why = why.map(|why| {
        own_exit.map_or(why, |status| render!("plugin-ended", status = status.to_string()))
    })?;
    let last_line = last_line.take();
    Some(if last_line.is_empty() { why } else { render!("plugin-last-words", why, last_line) })
}

async fn keep_log(
    errors: ChildStderr,
    log: pocketkin_home::logbook::Logbook,
    last: Rc<RefCell<String>>,
) {
    let mut lines = lines(errors, LONGEST_LOG_LINE);
    while let Some(Ok(line)) = lines.next().await {
        let line = match line {
            Line::Whole(bytes) => text::plain(&String::from_utf8_lossy(&bytes)),
            Line::TooLong => "(a line too long to keep)".into(),
        };
        let _ = log.append(&line);
        if !line.trim().is_empty() {
            last.replace(line);
        }
        // A plugin that floods its log waits for it.
        sleep(Duration::from_millis(2)).await;
    }
}
