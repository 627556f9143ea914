//! Requests that manage plugins, and their menu entries.

use super::{Answer, Context, invalid};
use crate::{keeper::Keeper, rpc, storage::failed};
use pocketkin_home::{
    plugins::{self, Grant, Manifest},
    staging,
};
use pocketkin_language::{Message, message, render, text};
use pocketkin_protocol::{calls::*, *};

const MOST_ENTRIES: usize = 8;
const LONGEST_LABEL: usize = 60;
const LONGEST_LINE_OF_STATUS: usize = 40;
const LINES_SHOWN: usize = 200;

fn find(keeper: &Keeper, name: &str) -> Result<String, Refusal> {
    plugins::find(&keeper.home, name).map_err(|why| Refusal::new(ErrorCode::NOT_FOUND, why))
}

pub fn set_menu(cx: Context, SetMenu { mut entries, .. }: SetMenu) -> Answer<SetMenu> {
    let plugin =
        cx.peer.plugin.as_ref().ok_or_else(|| invalid(render!("plugin-menu-of-no-plugin")))?;
    let fits = |text: &String| (1..=LONGEST_LABEL).contains(&text.chars().count());
    if entries.len() > MOST_ENTRIES
        || !entries.iter().all(|entry| fits(&entry.id) && fits(&entry.label))
    {
        return Err(invalid(render!(
            "plugin-menu-too-large",
            most = MOST_ENTRIES,
            longest = LONGEST_LABEL
        )));
    }
    for entry in &mut entries {
        (entry.plugin, entry.label) = (plugin.name.clone(), text::plain(&entry.label));
    }
    plugin.menu.replace(entries.clone());
    cx.keeper.publish(vec![]);
    Ok(entries)
}

pub fn set_line(cx: Context, call: SetLine) -> Answer<SetLine> {
    let plugin =
        cx.peer.plugin.as_ref().ok_or_else(|| invalid(render!("plugin-line-of-no-plugin")))?;
    let text = text::plain(&call.text).trim().to_owned();
    if text.chars().count() > LONGEST_LINE_OF_STATUS {
        return Err(invalid(render!("plugin-line-too-long", most = LONGEST_LINE_OF_STATUS)));
    }
    plugin.line.replace(text.clone());
    cx.keeper.publish(vec![]);
    Ok(build!(StatusLine { plugin: plugin.name.clone(), text }))
}

pub fn choose(cx: Context, call: ChooseMenu) -> Answer<ChooseMenu> {
    let sent = cx.keeper.plugins.get(&call.plugin).and_then(|plugin| {
        let entry = plugin.menu.borrow().iter().find(|entry| entry.id == call.id)?.clone();
        plugin
            .pipe
            .borrow()
            .as_ref()?
            .send(&rpc::notification("menu", &entry).into())
            .then(|| plugin.message(&entry.label))
    });
    let label =
        sent.ok_or_else(|| Refusal::new(ErrorCode::NOT_FOUND, render!("plugin-entry-gone")))?;
    Ok(cx.keeper.confirm(message!("plugin-chosen", plugin = call.plugin, label)))
}

pub fn list(cx: Context, _: ListPlugins) -> Answer<ListPlugins> {
    let home = &cx.keeper.home;
    let entry = |name: String| {
        let mut entry = match Manifest::read(&home.plugins().join(&name)) {
            Ok(it) => build!(PluginEntry {
                version: text::plain(&it.version),
                description: pocketkin_language::translated(&it.description),
                permissions: it.permissions
            }),
            Err(why) => build!(PluginEntry {
                state: PluginState::Failed,
                last_words: Some(why.to_string())
            }),
        };
        if let Some(plugin) = cx.keeper.plugins.get(&name) {
            entry.state = plugin.state.get();
            entry.last_words = plugin.last_words.borrow().clone();
        }
        if entry.state == PluginState::Disabled && Grant::read(home, &name).is_none() {
            entry.state = PluginState::NeedsConsent;
            entry.last_words = Some(render!("plugin-has-arrived"));
        }
        entry.name = name;
        entry
    };
    Ok(plugins::installed(home).into_iter().map(entry).collect())
}

/// Starts it, and answers with `started` unless it is plain that it cannot run.
fn start(keeper: &mut Keeper, name: &str, started: Message) -> Reply {
    keeper.plugins.start(name);
    let folder = keeper.home.plugins().join(name);
    let manifest = Manifest::read(&folder).ok();
    keeper.confirm(
        match manifest.and_then(|it| it.missing_program(|it| folder.join(it).is_file())) {
            Some(program) => message!("plugin-waits-for-a-program", name, program),
            None => started,
        },
    )
}

pub fn adopt(cx: Context, call: AdoptPlugin) -> Answer<AdoptPlugin> {
    let keeper = cx.keeper;
    let staged = staging::find(&keeper.home.plugins(), &call.staged).map_err(invalid)?;
    let Manifest { name, version, .. } = Manifest::read(&staged).map_err(invalid)?;
    keeper.plugins.vacate(&keeper.home, &name);
    let replaced = staging::adopt(&staged, &name).map_err(failed)?;
    let version = text::plain(&version);
    Grant::given(&keeper.home, &name, call.permissions)
        .write(&keeper.home, &name)
        .map_err(failed)?;
    let started = match replaced {
        true => message!("plugin-updated", name, version),
        false => message!("plugin-added", name, version),
    };
    Ok(start(keeper, &name, started))
}

pub fn enable(cx: Context, call: EnablePlugin) -> Answer<EnablePlugin> {
    let keeper = cx.keeper;
    let name = find(keeper, &call.name)?;
    let permissions =
        call.permissions.or_else(|| Some(Grant::read(&keeper.home, &name)?.permissions));
    Grant::given(&keeper.home, &name, permissions.unwrap_or_default())
        .write(&keeper.home, &name)
        .map_err(failed)?;
    Ok(start(keeper, &name, message!("plugin-started", name)))
}

pub fn disable(cx: Context, call: DisablePlugin) -> Answer<DisablePlugin> {
    let keeper = cx.keeper;
    let name = find(keeper, &call.name)?;
    // One that has no consent is not running, and must still ask before it does.
    if let Some(grant) = Grant::read(&keeper.home, &name) {
        Grant { enabled: false, ..grant }.write(&keeper.home, &name).map_err(failed)?;
    }
    keeper.plugins.stop(&name);
    Ok(keeper.confirm(message!("plugin-stopped", name)))
}

pub fn remove(cx: Context, call: RemovePlugin) -> Answer<RemovePlugin> {
    let keeper = cx.keeper;
    let name = find(keeper, &call.name)?;
    Grant::withdraw(&keeper.home, &name).map_err(failed)?;
    keeper.plugins.vacate(&keeper.home, &name);
    keeper.plugins.stop(&name);
    staging::retire(&keeper.home.plugins(), &name).map_err(failed)?;
    let data = plugins::data_folder(&keeper.home, &name);
    Ok(keeper.confirm(message!("plugin-removed", name, data)))
}

pub fn logs(cx: Context, call: GetPluginLogs) -> Answer<GetPluginLogs> {
    let log = plugins::log(&cx.keeper.home, &find(cx.keeper, &call.name)?).read();
    let mut lines: Vec<_> = log.trim().lines().rev().take(LINES_SHOWN).map(str::to_owned).collect();
    lines.reverse();
    Ok(lines)
}
