//! Asks the desktop whether do-not-disturb is on. Each kind keeps it somewhere else.

use super::promptly;
use zbus::{Connection, zvariant::OwnedValue};

const SERVER: [&str; 4] = [
    "org.freedesktop.Notifications",
    "/org/freedesktop/Notifications",
    "org.freedesktop.DBus.Properties",
    "Get",
];
const XFCONF: [&str; 4] = ["org.xfce.Xfconf", "/org/xfce/Xfconf", "org.xfce.Xfconf", "GetProperty"];

async fn is_true(
    bus: &Connection,
    [name, path, interface, method]: [&str; 4],
    key: (&str, &str),
) -> bool {
    let reply = bus.call_method(Some(name), path, Some(interface), method, &key).await;
    let value = reply.and_then(|reply| reply.body().deserialize::<OwnedValue>());
    value.is_ok_and(|value| bool::try_from(value) == Ok(true))
}

pub async fn is_on() -> bool {
    let desktop = std::env::var("XDG_CURRENT_DESKTOP").unwrap_or_default();
    let by_bus = promptly(async {
        let Ok(bus) = Connection::session().await else { return false };
        is_true(&bus, SERVER, ("org.freedesktop.Notifications", "Inhibited")).await
            || is_true(&bus, SERVER, ("org.dunstproject.cmd0", "paused")).await
            || (desktop.contains("XFCE")
                && is_true(&bus, XFCONF, ("xfce4-notifyd", "/do-not-disturb")).await)
    });
    by_bus.await == Some(true) || (desktop.contains("GNOME") && gnome_hides_banners())
}

fn gnome_hides_banners() -> bool {
    let mut gsettings = std::process::Command::new("gsettings");
    let answer =
        gsettings.args(["get", "org.gnome.desktop.notifications", "show-banners"]).output();
    answer.is_ok_and(|answer| answer.stdout.starts_with(b"false"))
}
