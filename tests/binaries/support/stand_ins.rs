//! Stand-ins on a desktop's bus, each as strict as the program that it is named for.

use super::desktop::{Desktop, NOTIFICATIONS, WATCHER};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};
use zbus::{
    blocking::{Connection, connection::Builder},
    fdo, interface,
    message::Header,
    zvariant::OwnedValue,
};

const PATH: &str = "/org/freedesktop/Notifications";

pub fn connect(desktop: &Desktop) -> Builder<'static> {
    Builder::address(desktop.sandbox.env["DBUS_SESSION_BUS_ADDRESS"].to_str().unwrap()).unwrap()
}

#[derive(Debug, Clone)]
pub struct Shown {
    pub title: String,
    pub body: String,
    pub actions: Vec<String>,
    pub desktop_entry: Option<String>,
    /// Whether it is still on the screen or in the list.
    pub is_open: bool,
    sender: String,
}

#[derive(Default)]
pub struct State {
    /// A pop-up's id is its place here, from 1.
    pub shown: Vec<Shown>,
    pub is_quiet: bool,
    pub is_broken: bool,
}

#[derive(Clone)]
struct Notifications(&'static str, Arc<Mutex<State>>);

/// Like GNOME's, it keeps a pop-up that has timed out, and refuses an id from another sender.
#[interface(name = "org.freedesktop.Notifications")]
impl Notifications {
    fn get_server_information(&self) -> (&str, &str, &str, &str) {
        (self.0, "", "1", "1.2")
    }

    #[allow(clippy::too_many_arguments, reason = "the specification has that many")]
    fn notify(
        &self,
        #[zbus(header)] header: Header,
        _app: &str,
        replaces: u32,
        _icon: &str,
        title: String,
        body: String,
        actions: Vec<String>,
        hints: HashMap<String, OwnedValue>,
        _timeout: i32,
    ) -> fdo::Result<u32> {
        if self.1.lock().unwrap().is_broken {
            return Err(fdo::Error::Failed("out of order".into()));
        }
        let sender = header.sender().unwrap().to_string();
        if replaces != 0 {
            self.close_notification(header, replaces)?;
        }
        let desktop_entry = hints.get("desktop-entry").map(|it| it.downcast_ref().unwrap());
        let shown = &mut self.1.lock().unwrap().shown;
        shown.push(Shown { title, body, actions, desktop_entry, is_open: true, sender });
        Ok(shown.len() as u32)
    }

    fn close_notification(&self, #[zbus(header)] header: Header, id: u32) -> fdo::Result<()> {
        let mut state = self.1.lock().unwrap();
        let sender = header.sender().unwrap().as_str();
        let own = state.shown.get_mut(id as usize - 1).filter(|it| it.sender == sender);
        own.ok_or(fdo::Error::InvalidArgs("Invalid notification ID".into()))?.is_open = false;
        Ok(())
    }
}

struct Mako(Arc<Mutex<State>>);

#[interface(name = "fr.emersion.Mako")]
impl Mako {
    fn list_modes(&self) -> Vec<&str> {
        ["default", "do-not-disturb"][..=usize::from(self.0.lock().unwrap().is_quiet)].to_vec()
    }
}

struct Swaync(Arc<Mutex<State>>);

#[interface(name = "org.erikreider.swaync.cc")]
impl Swaync {
    fn get_dnd(&self) -> bool {
        self.0.lock().unwrap().is_quiet
    }
}

pub struct Server {
    bus: Connection,
    state: Arc<Mutex<State>>,
}

impl Server {
    /// `name` is gnome-shell, mako or swaync.
    pub fn start(desktop: &Desktop, name: &'static str) -> Self {
        let state = Arc::<Mutex<State>>::default();
        let bus = connect(desktop).serve_at(PATH, Notifications(name, state.clone())).unwrap();
        let bus = match name {
            "mako" => bus.serve_at("/fr/emersion/Mako", Mako(state.clone())),
            "swaync" => bus
                .serve_at("/org/erikreider/swaync/cc", Swaync(state.clone()))
                .and_then(|bus| bus.name("org.erikreider.swaync.cc")),
            _ => Ok(bus),
        };
        Self { bus: bus.unwrap().name(NOTIFICATIONS).unwrap().build().unwrap(), state }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// Waits for the pop-up with this id.
    #[track_caller]
    pub fn popup(&self, id: usize) -> Shown {
        super::eventually(&format!("pop-up {id} shows"), || self.state().shown.len() >= id);
        self.state().shown[id - 1].clone()
    }

    /// Like GNOME, it tells only the connection that showed the pop-up.
    pub fn invoke(&self, id: u32, action: &str) {
        let to = self.popup(id as usize).sender;
        self.bus
            .emit_signal(Some(to), PATH, NOTIFICATIONS, "ActionInvoked", &(id, action))
            .unwrap();
    }
}

struct Watcher {
    icons: Vec<String>,
    to_lose: usize,
}

#[interface(name = "org.kde.StatusNotifierWatcher")]
impl Watcher {
    fn register_status_notifier_item(&mut self, name: String) {
        match self.to_lose.checked_sub(1) {
            Some(left) => self.to_lose = left,
            None => self.icons = vec![name],
        }
    }

    #[zbus(property)]
    fn registered_status_notifier_items(&self) -> Vec<String> {
        self.icons.clone()
    }
}

/// GNOME's shell and its panel, which silently drops the first `to_lose` icons that it is given.
pub fn gnome_shell(desktop: &Desktop, to_lose: usize) -> Connection {
    let bus =
        connect(desktop).serve_at("/StatusNotifierWatcher", Watcher { icons: vec![], to_lose });
    bus.unwrap().name("org.gnome.Shell").unwrap().name(WATCHER).unwrap().build().unwrap()
}
