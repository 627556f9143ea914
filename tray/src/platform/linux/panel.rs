//! Asks after the panel that shows the icon.

use super::bus::{self, Address};
use pocketkin_programs::trays::Panel;

pub const WATCHER: Address =
    ["org.kde.StatusNotifierWatcher", "/StatusNotifierWatcher", "org.kde.StatusNotifierWatcher"];
pub const GNOME_SHELL: &str = "org.gnome.Shell";

pub async fn kind() -> Panel {
    let Some(watcher) = bus::owner(WATCHER[0]).await else { return Panel::Missing };
    if bus::property(WATCHER, "IsStatusNotifierHostRegistered").await == Some(false) {
        Panel::Missing
    } else if bus::owner(GNOME_SHELL).await == Some(watcher) {
        Panel::ClickOpensMenu
    } else {
        Panel::ClickActivates
    }
}

/// Whether the panel lists its icons, and none of them is this process's.
pub async fn has_lost(pid: u32) -> bool {
    let items = bus::property::<Vec<String>>(WATCHER, "RegisteredStatusNotifierItems").await;
    let Some(items) = items else { return false };
    for item in items {
        // A name, and then perhaps a path, after a mark that differs by panel.
        let name = item.split(['/', '@']).next().unwrap_or_default();
        if name.is_empty()
            || bus::ask(bus::DBUS, "GetConnectionUnixProcessID", &name).await == Some(pid)
        {
            return false;
        }
    }
    true
}
