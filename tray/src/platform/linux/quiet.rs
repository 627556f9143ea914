//! Asks the desktop whether do-not-disturb is on, or the screen is locked. Each kind keeps that somewhere else.

use super::{
    bus::{Address, DBUS, ask, property},
    popups::SERVER,
};
use zbus::zvariant::OwnedValue;

const DUNST: Address = [SERVER[0], SERVER[1], "org.dunstproject.cmd0"];
const MAKO: Address = [SERVER[0], "/fr/emersion/Mako", "fr.emersion.Mako"];
const SWAYNC: Address =
    ["org.erikreider.swaync.cc", "/org/erikreider/swaync/cc", "org.erikreider.swaync.cc"];
const XFCONF: Address = ["org.xfce.Xfconf", "/org/xfce/Xfconf", "org.xfce.Xfconf"];

/// mako's modes mean what the owner's settings make them mean. These are the names in common use.
const QUIET_MODES: [&str; 4] = ["do-not-disturb", "do_not_disturb", "donotdisturb", "dnd"];

const LOCKS: [Address; 5] = [
    ["org.freedesktop.ScreenSaver", "/ScreenSaver", "org.freedesktop.ScreenSaver"],
    ["org.gnome.Shell.ScreenShield", "/org/gnome/ScreenSaver", "org.gnome.ScreenSaver"],
    ["org.xfce.ScreenSaver", "/org/xfce/ScreenSaver", "org.xfce.ScreenSaver"],
    ["org.cinnamon.ScreenSaver", "/org/cinnamon/ScreenSaver", "org.cinnamon.ScreenSaver"],
    ["org.mate.ScreenSaver", "/org/mate/ScreenSaver", "org.mate.ScreenSaver"],
];

/// Those on the bus now. Each question costs wake-ups, so nobody else is asked.
async fn names() -> Vec<String> {
    ask(DBUS, "ListNames", &()).await.unwrap_or_default()
}

pub async fn is_on_or_locked() -> bool {
    let names = names().await;
    for lock in LOCKS.into_iter().filter(|lock| names.iter().any(|name| name == lock[0])) {
        if ask(lock, "GetActive", &()).await == Some(true) {
            return true;
        }
    }
    is_on_among(&names).await
}

pub async fn is_on() -> bool {
    is_on_among(&names().await).await
}

async fn is_on_among(names: &[String]) -> bool {
    let desktop = std::env::var("XDG_CURRENT_DESKTOP").unwrap_or_default();
    let has = |[name, ..]: Address| names.iter().any(|known| known == name);
    let server_is_quiet = async {
        // dunst answers to its own property, and so needs no more questions.
        match property(DUNST, "paused").await {
            Some(paused) => paused,
            None => property(SERVER, "Inhibited").await == Some(true) || mako_is_quiet().await,
        }
    };
    (has(SERVER) && server_is_quiet.await)
        || (has(SWAYNC) && ask(SWAYNC, "GetDnd", &()).await == Some(true))
        || (desktop.contains("XFCE") && xfce_is_quiet().await)
        || (desktop.contains("GNOME") && gnome_hides_banners())
}

async fn mako_is_quiet() -> bool {
    let modes: Vec<String> = ask(MAKO, "ListModes", &()).await.unwrap_or_default();
    modes.iter().any(|mode| QUIET_MODES.contains(&mode.to_lowercase().as_str()))
}

async fn xfce_is_quiet() -> bool {
    let value = ask::<OwnedValue>(XFCONF, "GetProperty", &("xfce4-notifyd", "/do-not-disturb"));
    value.await.is_some_and(|value| bool::try_from(value) == Ok(true))
}

fn gnome_hides_banners() -> bool {
    let mut gsettings = std::process::Command::new("gsettings");
    let answer =
        gsettings.args(["get", "org.gnome.desktop.notifications", "show-banners"]).output();
    answer.is_ok_and(|answer| answer.stdout.starts_with(b"false"))
}
