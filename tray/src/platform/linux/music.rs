//! Asks media players whether they are playing. Only that is asked, and never what.

use super::bus::{DBUS, ask, within};
use std::time::Duration;
use zbus::zvariant::OwnedValue;

const PLAYERS: &str = "org.mpris.MediaPlayer2.";
/// Each question costs wake-ups, and a browser may have a player for every tab.
const MOST_ASKED: usize = 4;
/// The pet does not move while it waits, and a player may have hung.
const PATIENCE: Duration = Duration::from_millis(150);

async fn is_under_way(player: &str) -> bool {
    let properties = [player, "/org/mpris/MediaPlayer2", "org.freedesktop.DBus.Properties"];
    let question = ("org.mpris.MediaPlayer2.Player", "PlaybackStatus");
    let status = ask::<OwnedValue>(properties, "Get", &question).await;
    status.and_then(|status| String::try_from(status).ok()).as_deref() == Some("Playing")
}

async fn is_any_under_way() -> bool {
    let names: Vec<String> = ask(DBUS, "ListNames", &()).await.unwrap_or_default();
    for player in names.iter().filter(|name| name.starts_with(PLAYERS)).take(MOST_ASKED) {
        if is_under_way(player).await {
            return true;
        }
    }
    false
}

pub async fn is_playing() -> bool {
    within(PATIENCE, async { Ok(is_any_under_way().await) }).await.unwrap_or(false)
}
