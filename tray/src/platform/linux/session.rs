//! Watches the session bus: for a panel that is missing or has lost the icon, and for the end of
//! the session.

use super::{
    bus, icon,
    panel::{self, GNOME_SHELL, WATCHER},
};
use crate::{
    errand::{Errand, Feedback},
    error::TrayError,
    message::{Message, Outbox},
};
use async_io::Timer;
use futures_lite::{StreamExt, future};
use pocketkin_client::link::spawn;
use pocketkin_home::Home;
use pocketkin_programs::trays;
use pocketkin_protocol::{build, calls};
use std::time::Duration;
use zbus::{Connection, MessageStream};

/// At login the panel may start after us, and it may restart at any time.
const GRACE: Duration = Duration::from_secs(10);
/// A panel that comes while the icon is being put up never hears of it, and a busy one may drop it.
const ICON_CHECKS: [Duration; 3] =
    [Duration::from_secs(3), Duration::from_secs(7), Duration::from_secs(20)];

pub fn watch(home: Home, outbox: Outbox) -> Result<(), TrayError> {
    let bus = bus::connection().map_err(TrayError::NoSession)?;
    spawn("session", move || match future::block_on(follow_panel(bus, &home, &outbox)) {
        Ok(()) | Err(zbus::Error::InputOutput(_)) => outbox.send(Message::LoggedOut),
        Err(why) => log::warn!("cannot watch the panel: {why}"),
    });
    Ok(())
}

async fn owner_changes(bus: &Connection, name: &str) -> zbus::Result<MessageStream> {
    let rule = format!("type='signal',member='NameOwnerChanged',arg0='{name}'");
    MessageStream::for_match_rule(rule.as_str(), bus, None).await
}

/// Returns when the bus closes.
async fn follow_panel(bus: &Connection, home: &Home, outbox: &Outbox) -> zbus::Result<()> {
    let mut changes =
        owner_changes(bus, WATCHER[0]).await?.or(owner_changes(bus, GNOME_SHELL).await?);
    let call = |errand| outbox.send(Message::Run(errand));
    let mut had_one = false;
    let mut logged_out = false;
    loop {
        let present = bus::owner(WATCHER[0]).await.is_some();
        if present && std::mem::take(&mut logged_out) {
            let back = build!(calls::Subscribe { desktop: true, notices: Some(false) });
            call(Errand::call(back, Feedback::None));
        }
        had_one |= present;
        let meanwhile = async {
            if present {
                keep_the_icon_up(outbox).await;
            } else if !logged_out {
                Timer::after(GRACE).await;
                // The bus can outlive a login, and then only the panel's going shows that it ended.
                // But GNOME puts its panel away while the screen is locked, and stays itself.
                if !had_one {
                    tell_once(home, outbox);
                } else if bus::owner(GNOME_SHELL).await.is_some() {
                    log::info!("the panel is away and GNOME is not, as when the screen is locked");
                } else {
                    logged_out = true;
                    call(Errand::call(calls::Logout::default(), Feedback::None));
                }
            }
            future::pending().await
        };
        match future::or(changes.next(), meanwhile).await {
            Some(change) => drop(change?),
            None => return Ok(()),
        }
    }
}

async fn keep_the_icon_up(outbox: &Outbox) {
    for wait in ICON_CHECKS {
        Timer::after(wait).await;
        if icon::is_up() && panel::has_lost(std::process::id()).await {
            log::warn!("the panel does not list the icon, so it is put up again");
            outbox.send(Message::IconLost);
        }
    }
}

fn tell_once(home: &Home, outbox: &Outbox) {
    let marker = home.state("told-of-no-panel");
    log::warn!("{}", trays::no_panel());
    if !marker.exists() {
        let _ = std::fs::write(marker, "");
        outbox.send(Message::NoPanel);
    }
}
