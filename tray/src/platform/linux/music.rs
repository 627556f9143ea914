//! Asks media players whether they are playing. Only that is asked, and never what.

use super::bus::{DBUS, ask};
use zbus::zvariant::OwnedValue;

const PLAYERS: &str = "org.mpris.MediaPlayer2.";
/// Each question costs wake-ups, and a browser may have a player for every tab.
const MOST_ASKED: usize = 4;

async fn is_under_way(player: &str) -> bool {
    let properties = [player, "/org/mpris/MediaPlayer2", "org.freedesktop.DBus.Properties"];
    let question = ("org.mpris.MediaPlayer2.Player", "PlaybackStatus");
    let status = ask::<OwnedValue>(properties, "Get", &question).await;
    status.and_then(|status| String::try_from(status).ok()).as_deref() == Some("Playing")
}

pub async fn is_playing() -> bool {
    let names: Vec<String> = ask(DBUS, "ListNames", &()).await.unwrap_or_default();
    for player in names.iter().filter(|name| name.starts_with(PLAYERS)).take(MOST_ASKED) {
        if is_under_way(player).await {
            return true;
        }
    }
    false
}
