//! A private desktop: an X server, a session bus, Xfce's panel, dunst, and a sound card that
//! writes to a file.

use super::{Sandbox, Signal, eventually, signal, text};
use std::{
    collections::{BTreeMap, HashMap},
    fs,
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    sync::{Mutex, MutexGuard},
};
use zbus::{
    blocking::Connection,
    zvariant::{OwnedValue, Value},
};

const PANEL: &str = r#"<channel name="xfce4-panel" version="1.0">
  <property name="configver" type="int" value="2"/>
  <property name="plugins" type="empty">
    <property name="plugin-7" type="string" value="systray">
      <property name="icon-size" type="int" value="32"/>
    </property>
  </property>
  <property name="panels" type="array">
    <value type="int" value="0"/>
    <property name="panel-0" type="empty">
      <property name="plugin-ids" type="array"><value type="int" value="7"/></property>
      <property name="size" type="uint" value="40"/>
      <property name="length" type="uint" value="100"/>
      <property name="position" type="string" value="p=6;x=0;y=0"/>
      <property name="position-locked" type="bool" value="true"/>
    </property>
  </property>
</channel>"#;

pub const WATCHER: &str = "org.kde.StatusNotifierWatcher";
pub const NOTIFICATIONS: &str = "org.freedesktop.Notifications";

/// Desktops are heavy, so tests take turns.
static TURN: Mutex<()> = Mutex::new(());

pub struct Desktop {
    pub sandbox: Sandbox,
    bus: Option<Connection>,
    children: BTreeMap<String, Child>,
    _turn: MutexGuard<'static, ()>,
}

type Node = (i32, HashMap<String, OwnedValue>, Vec<OwnedValue>);

impl Desktop {
    pub fn new() -> Self {
        let mut desktop = Self::bare();
        desktop.start_dunst();
        desktop.start_panel();
        desktop
    }

    /// With no panel and no notification server yet.
    pub fn bare() -> Self {
        let _turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let mut it = Self { sandbox: Sandbox::new(), bus: None, children: BTreeMap::new(), _turn };
        let sandbox = &it.sandbox;
        let address = format!("unix:path={}", sandbox.path("bus").display());
        let policy = r#"<policy context="default"><allow own="*"/><allow send_type="*"/><allow receive_type="*"/></policy>"#;
        let bus = sandbox
            .write("bus.xml", format!("<busconfig><listen>{address}</listen>{policy}</busconfig>"));
        sandbox.write("home/.config/xfce4/xfconf/xfce-perchannel-xml/xfce4-panel.xml", PANEL);
        sandbox.write("dunstrc", "[global]\ndmenu = head -n1\n");
        // The null device takes samples at any speed, so pv slows them to real time.
        let sink = format!("|pv -qB 4096 -L 176400 >>{}", sandbox.path("audio").display());
        let card = format!(
            "pcm.sink {{ type file slave.pcm {{ type null }} file \"{sink}\" }}\n\
             pcm.!default {{ type plug slave {{ pcm sink rate 44100 channels 2 format S16_LE }} }}"
        );
        let card = sandbox.write("alsa.conf", card);
        let no_bus = format!("{address}-none");
        it.sandbox.env.extend([
            ("DBUS_SESSION_BUS_ADDRESS", address.clone().into()),
            ("DBUS_SYSTEM_BUS_ADDRESS", no_bus.into()),
            ("ALSA_CONFIG_PATH", card.into()),
            ("NO_AT_BRIDGE", "1".into()),
        ]);
        let display = it.start(
            "Xvfb",
            &["-displayfd", "1", "-screen", "0", "640x600x24", "-nolisten", "tcp", "-noreset"],
        );
        let mut number = String::new();
        BufReader::new(display.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        it.sandbox.env.insert("DISPLAY", format!(":{}", number.trim()).into());
        it.start("dbus-daemon", &["--nofork", "--config-file", &bus]);
        eventually("the bus is up", || {
            it.bus = zbus::blocking::connection::Builder::address(address.as_str())
                .unwrap()
                .build()
                .ok();
            it.bus.is_some()
        });
        it.start("sh", &["-c", "exec $(ls /usr/lib/*/xfce4/xfconf/xfconfd /usr/lib*/xfce4/xfconf/xfconfd | head -n1)"]);
        eventually("xfconf is up", || it.has_owner("org.xfce.Xfconf"));
        it
    }

    fn start(&mut self, program: &str, args: &[&str]) -> &mut Child {
        let child = self
            .sandbox
            .program(program)
            .args(args)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let child =
            child.unwrap_or_else(|why| panic!("{program}: {why}; scripts/test installs it"));
        self.children.entry(program.into()).or_insert(child)
    }

    pub fn start_panel(&mut self) {
        self.start("xfce4-panel", &["--disable-wm-check", "--sm-client-disable"]);
        eventually("the panel is up", || self.has_owner(WATCHER));
    }

    /// Without one, the pet stays in the tray.
    pub fn start_window_manager(&mut self, command: &[&str]) {
        self.start(command[0], &command[1..]);
        eventually("the window manager is up", || !self.tool("wmctrl", &["-m"]).is_empty());
    }

    pub fn start_dunst(&mut self) {
        self.start("dunst", &["-config", "dunstrc"]);
        eventually("dunst is up", || self.has_owner(NOTIFICATIONS));
    }

    pub fn pid(&self, program: &str) -> u32 {
        self.children[program].id()
    }

    pub fn end(&mut self, program: &str) {
        if let Some(mut child) = self.children.remove(program) {
            signal(child.id(), Signal::TERM);
            signal(child.id(), Signal::CONT);
            let _ = child.wait();
        }
    }

    pub fn tool(&self, program: &str, args: &[&str]) -> Vec<u8> {
        self.sandbox.program(program).args(args).output().unwrap().stdout
    }

    fn call<T>(&self, name: &str, path: &str, method: &str, body: &T) -> Option<zbus::message::Body>
    where
        T: zbus::export::serde::Serialize + zbus::zvariant::DynamicType,
    {
        let (interface, member) = method.rsplit_once('.')?;
        Some(
            self.bus
                .as_ref()?
                .call_method(Some(name), path, Some(interface), member, body)
                .ok()?
                .body(),
        )
    }

    pub fn has_owner(&self, name: &str) -> bool {
        self.call("org.freedesktop.DBus", "/", "org.freedesktop.DBus.GetNameOwner", &name).is_some()
    }

    fn property(&self, name: &str, path: &str, key: (&str, &str)) -> Option<OwnedValue> {
        self.call(name, path, "org.freedesktop.DBus.Properties.Get", &key)?.deserialize().ok()
    }

    /// The bus name of each icon that the panel knows.
    pub fn icons(&self) -> Vec<String> {
        let items = self.property(
            WATCHER,
            "/StatusNotifierWatcher",
            (WATCHER, "RegisteredStatusNotifierItems"),
        );
        let items: Vec<String> = items.and_then(|items| items.try_into().ok()).unwrap_or_default();
        items.iter().map(|item| item.split(['/', '@']).next().unwrap().to_owned()).collect()
    }

    /// The pixels on the screen where the icon sits.
    pub fn corner(&self) -> Vec<u8> {
        self.tool(
            "import",
            &["-silent", "-window", "root", "-crop", "30x30+5+5", "-depth", "8", "rgb:-"],
        )
    }

    pub fn shows_icon(&self) -> bool {
        self.corner().chunks(3).collect::<std::collections::HashSet<_>>().len() > 5
    }

    pub fn tooltip(&self) -> String {
        let key = ("org.kde.StatusNotifierItem", "ToolTip");
        let tip =
            self.icons().first().and_then(|icon| self.property(icon, "/StatusNotifierItem", key));
        match tip.as_deref() {
            Some(Value::Structure(tip)) => tip.fields()[3].downcast_ref::<String>().unwrap(),
            _ => String::new(),
        }
    }

    /// Every entry's id and label, with those of submenus as `Parent/Child`.
    pub fn menu(&self) -> Vec<(i32, String)> {
        self.menu_with_depths().into_iter().map(|(id, label, _)| (id, label)).collect()
    }

    /// The menu's own rows have depth 1.
    pub fn menu_with_depths(&self) -> Vec<(i32, String, usize)> {
        fn walk(node: Node, above: &str, depth: usize, entries: &mut Vec<(i32, String, usize)>) {
            let (id, properties, children) = node;
            let label =
                properties.get("label").map(|label| label.downcast_ref::<String>().unwrap());
            let path =
                format!("{above}/{}", label.unwrap_or_default()).trim_start_matches('/').to_owned();
            entries.push((id, path.clone(), depth));
            for child in children {
                walk(child.try_into().unwrap(), &path, depth + 1, entries);
            }
        }
        let mut entries = vec![];
        let whole = (0i32, -1i32, Vec::<String>::new());
        let layout = self.icons().first().and_then(|icon| {
            self.call(icon, "/MenuBar", "com.canonical.dbusmenu.GetLayout", &whole)
        });
        if let Some(layout) = layout {
            walk(layout.deserialize::<(u32, Node)>().unwrap().1, "", 0, &mut entries)
        }
        entries
    }

    /// Clicks the first entry that begins with `label`, once there is one.
    #[track_caller]
    pub fn choose(&self, label: &str) {
        // The tray may quit before it has answered.
        let has_quit = || label == "Quit" && self.sandbox.tray_pids().is_empty();
        eventually(&format!("the menu has {label}"), || self.try_to_choose(label) || has_quit());
    }

    pub fn try_to_choose(&self, label: &str) -> bool {
        let entry = self.menu().into_iter().find(|(_, entry)| entry.starts_with(label));
        let Some(((id, _), icon)) = entry.zip(self.icons().pop()) else { return false };
        let click = (id, "clicked", Value::from(0), 0u32);
        self.call(&icon, "/MenuBar", "com.canonical.dbusmenu.Event", &click).is_some()
    }

    pub fn popups(&self) -> usize {
        text(&self.tool("dunstctl", &["count", "displayed"])).trim().parse().unwrap_or(0)
    }

    /// Closes the pop-ups, and gives all that were ever shown, as JSON.
    pub fn popup_history(&self) -> String {
        self.tool("dunstctl", &["close-all"]);
        text(&self.tool("dunstctl", &["history"]))
    }

    /// How many loud samples have been played.
    pub fn loudness(&self) -> usize {
        let audio = fs::read(self.sandbox.path("audio")).unwrap_or_default();
        audio
            .chunks_exact(2)
            .filter(|pair| i16::from_le_bytes([pair[0], pair[1]]).unsigned_abs() > 300)
            .count()
    }

    /// Whether the tray has the sound card open, which here means that pv is running for it.
    pub fn sound_card_is_open(&self) -> bool {
        let tasks = fs::read_dir(format!("/proc/{}/fd", self.sandbox.tray_pids()[0])).unwrap();
        tasks
            .flatten()
            .filter_map(|fd| fs::read_link(fd.path()).ok())
            .any(|to| to.to_string_lossy().starts_with("pipe:"))
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.sandbox.run(&["stop"]);
        for program in
            ["xfwm4", "openbox", "i3", "xfce4-panel", "dunst", "sh", "dbus-daemon", "Xvfb"]
        {
            self.end(program);
        }
    }
}
