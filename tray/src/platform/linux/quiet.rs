//! Asks the desktop whether do-not-disturb is on. Each kind keeps it somewhere else.

use super::{
    bus::{Address, ask, property},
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

pub async fn is_on() -> bool {
    let desktop = std::env::var("XDG_CURRENT_DESKTOP").unwrap_or_default();
    property(SERVER, "Inhibited").await == Some(true)
        || property(DUNST, "paused").await == Some(true)
        || ask(SWAYNC, "GetDnd", &()).await == Some(true)
        || mako_is_quiet().await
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
