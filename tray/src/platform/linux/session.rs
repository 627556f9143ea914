//! Watches the session bus for a panel that is missing, and for the end of the session.

use crate::{
    errand::{Errand, Feedback},
    message::{Message, Post, spawn},
};
use async_io::Timer;
use futures_lite::{StreamExt, future};
use pocketkin_home::{Home, trays};
use pocketkin_protocol::{build, calls};
use std::time::Duration;
use zbus::{Connection, MessageStream};

/// At login the panel may start after us, and it may restart at any time.
const GRACE: Duration = Duration::from_secs(10);

pub fn watch(home: Home, post: Post) -> Result<(), String> {
    let bus = future::block_on(Connection::session()).map_err(|why| {
        format!("there is no desktop session here ({why}); `pocketkin` shows the pet in a terminal")
    })?;
    spawn("session", move || match future::block_on(follow_panel(&bus, &home, &post)) {
        Ok(()) | Err(zbus::Error::InputOutput(_)) => post(Message::LoggedOut),
        Err(why) => log::warn!("cannot watch the panel: {why}"),
    });
    Ok(())
}

/// Returns when the bus closes.
async fn follow_panel(bus: &Connection, home: &Home, post: &Post) -> zbus::Result<()> {
    let rule = format!("type='signal',member='NameOwnerChanged',arg0='{}'", trays::PANEL_SERVICE);
    let mut changes = MessageStream::for_match_rule(rule.as_str(), bus, None).await?;
    let (mut had_one, mut given_up) = (false, false);
    loop {
        let dbus = Some("org.freedesktop.DBus");
        let reply = bus
            .call_method(dbus, "/org/freedesktop/DBus", dbus, "NameHasOwner", &trays::PANEL_SERVICE)
            .await?;
        let present: bool = reply.body().deserialize()?;
        if present && std::mem::take(&mut given_up) {
            let back = build!(calls::Subscribe { desktop: true, notices: Some(false) });
            post(Message::Run(Errand::call(back, Feedback::None)));
        }
        had_one |= present;
        let mut grace = if present || given_up { Timer::never() } else { Timer::after(GRACE) };
        let too_long = async {
            grace.next().await;
            None
        };
        match future::or(async { Some(changes.next().await) }, too_long).await {
            Some(None) => return Ok(()),
            Some(Some(change)) => drop(change?),
            // The bus can outlive a login, and then only the panel's going shows that it ended.
            None if had_one => {
                post(Message::Run(Errand::call(calls::Logout::default(), Feedback::None)))
            }
            None => tell_once(home, post),
        }
        given_up |= !present;
    }
}

fn tell_once(home: &Home, post: &Post) {
    let marker = home.state("told-of-no-panel");
    log::warn!("{}", trays::NO_PANEL);
    if !marker.exists() {
        let _ = std::fs::write(marker, "");
        post(Message::NoPanel(trays::NO_PANEL.into()));
    }
}
