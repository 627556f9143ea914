//! The plugins that the daemon runs, and how each stands.

mod supervisor;

use crate::{keeper::Keeper, platform::Group, subscribers::Peer};
use pocketkin_home::{
    Home, languages,
    plugins::{Grant, installed},
};
use pocketkin_language::Message;
use pocketkin_protocol::{MenuEntry, Permission, PluginState, StatusLine, build};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};
use tokio::{sync::Notify, task::JoinHandle};

/// One enabling of a plugin, shared between its supervisor, its pipe and the roster.
#[derive(Default)]
pub struct Plugin {
    pub name: String,
    pub state: Cell<PluginState>,
    pub permissions: RefCell<Vec<Permission>>,
    pub last_words: RefCell<Option<String>>,
    pub menu: RefCell<Vec<MenuEntry>>,
    pub line: RefCell<String>,
    /// The lines that it brings translations of.
    pub translated: RefCell<Vec<String>>,
    pub pipe: RefCell<Option<Peer>>,
    /// Its processes, while it has any.
    group: RefCell<Option<Group>>,
    stop: Notify,
}

impl Plugin {
    /// Its words, as a message that follows the language if it has translated them.
    pub fn message(&self, words: &str) -> Message {
        Message::recognise(words, &self.translated.borrow())
    }

    fn shown_menu(&self) -> Vec<MenuEntry> {
        let mut entries = self.menu.borrow().clone();
        for it in &mut entries {
            it.label = self.message(&it.label).to_string();
        }
        entries
    }
}

#[derive(Default)]
pub struct Roster {
    enabled: BTreeMap<String, Rc<Plugin>>,
    waiting: Vec<Rc<Plugin>>,
    /// The latest supervisor of each name, which waits for the one before.
    tasks: BTreeMap<String, JoinHandle<()>>,
}

impl Roster {
    pub fn new(home: &Home) -> Self {
        let mut roster = Self::default();
        for name in installed(home) {
            if Grant::read(home, &name).is_some_and(|grant| grant.enabled) {
                roster.start(&name);
            }
        }
        roster
    }

    pub fn get(&self, name: &str) -> Option<&Rc<Plugin>> {
        self.enabled.get(name)
    }

    pub fn start(&mut self, name: &str) {
        self.stop(name);
        let plugin = Rc::new(Plugin {
            name: name.into(),
            state: PluginState::Starting.into(),
            ..Plugin::default()
        });
        self.enabled.insert(name.into(), Rc::clone(&plugin));
        self.waiting.push(plugin);
    }

    /// It loses its permissions at once, and its process soon after.
    pub fn stop(&mut self, name: &str) {
        if let Some(plugin) = self.enabled.remove(name) {
            plugin.permissions.take();
            plugin.stop.notify_one();
        }
    }

    /// Stops each plugin of which a sync tool has brought another version.
    pub fn stop_those_without_consent(&mut self, home: &Home) {
        let names: Vec<String> = self.enabled.keys().cloned().collect();
        for name in names.iter().filter(|name| Grant::read(home, name).is_none()) {
            self.stop(name);
        }
    }

    /// Makes sure that its folder can be moved.
    pub fn vacate(&self, home: &Home, name: &str) {
        if let Some(group) = self.get(name).map(|plugin| plugin.group.borrow()) {
            for group in group.iter() {
                group.vacate(&home.plugins().join(name));
            }
        }
    }

    pub fn lines(&self) -> Vec<StatusLine> {
        let line = |it: &Rc<Plugin>| {
            build!(StatusLine {
                plugin: it.name.clone(),
                text: it.message(&it.line.borrow()).to_string()
            })
        };
        self.enabled.values().map(line).filter(|line| !line.text.is_empty()).collect()
    }

    pub fn menu(&self) -> Vec<MenuEntry> {
        self.enabled.values().flat_map(|plugin| plugin.shown_menu()).collect()
    }
}

/// Gives each plugin that has been started its supervisor.
pub fn launch_waiting(keeper: &Rc<RefCell<Keeper>>) {
    let Keeper { plugins: roster, installed, home, .. } = &mut *keeper.borrow_mut();
    for plugin in std::mem::take(&mut roster.waiting) {
        plugin.translated.replace(languages::lines_of(home, &plugin.name));
        installed.refresh_language(home);

        let name = plugin.name.clone();
        let keeper = Rc::clone(keeper);
        let before = roster.tasks.remove(&name);
        let task = tokio::task::spawn_local(async move {
            if let Some(before) = before {
                let _ = before.await;
            }
            supervisor::supervise(&keeper, &plugin).await;
        });
        roster.tasks.insert(name, task);
    }
}

pub async fn stop_all(keeper: &RefCell<Keeper>) {
    let Roster { enabled, tasks, .. } = std::mem::take(&mut keeper.borrow_mut().plugins);
    for plugin in enabled.values() {
        plugin.stop.notify_one();
    }
    for task in tasks.into_values() {
        let _ = task.await;
    }
}
