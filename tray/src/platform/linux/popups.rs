//! Pop-ups on one thread. Every wait can be given up, so a frozen or dead server costs nothing.
//!
//! A pop-up is closed before the next is shown, and never replaced: a replacement for one that has
//! timed out gets no banner on GNOME, and stays invisible on Plasma 6.

use super::{
    bus::{self, Address},
    quiet,
};
use crate::{
    message::{Message, Outbox},
    popup::{Button, Fate, Popup, PopupOrder},
};
use async_channel::{Receiver, Sender};
use futures_lite::{StreamExt, future};
use pocketkin_client::link::spawn;
use pocketkin_language::{render, text::escape_markup};
use std::{collections::HashMap, time::Duration};
use zbus::{MessageStream, zvariant::Value};

pub const SERVER: Address = [
    "org.freedesktop.Notifications",
    "/org/freedesktop/Notifications",
    "org.freedesktop.Notifications",
];
/// The action that a click on the pop-up itself invokes.
const CLICK: &str = "default";
/// A server that the bus must start first, on a busy machine, takes a while.
const PATIENCE: Duration = Duration::from_secs(10);

enum Input {
    PopupOrder(PopupOrder),
    Signal(zbus::Message),
}

pub struct Popups(Sender<Input>);

impl Popups {
    pub fn new(_: &pocketkin_home::Home, outbox: Outbox) -> Self {
        let (sender, inputs) = async_channel::bounded(64);
        let signals = sender.clone();
        // Signals are always taken at once. If they piled up, no answer would come through either.
        let work = async move {
            future::zip(hear_signals(signals), serve(inputs, outbox)).await;
        };
        spawn("pop-ups", move || future::block_on(work));
        Self(sender)
    }

    pub fn send(&self, job: PopupOrder) {
        let _ = self.0.force_send(Input::PopupOrder(job));
    }
}

async fn hear_signals(inputs: Sender<Input>) -> Option<()> {
    let rule = format!("type='signal',sender='{0}',interface='{0}'", SERVER[0]);
    let stream = MessageStream::for_match_rule(rule.as_str(), bus::connection().ok()?, None).await;
    let mut signals = stream.inspect_err(|why| log::warn!("no buttons: {why}")).ok()?;
    loop {
        // Most are about other programs' pop-ups, and must not push a job out.
        let _ = inputs.try_send(Input::Signal(signals.next().await?.ok()?));
    }
}

pub async fn server_name() -> Option<String> {
    let reply = bus::call(SERVER, "GetServerInformation", &(), PATIENCE).await.ok()?;
    reply.body().deserialize::<(String, String, String, String)>().ok().map(|about| about.0)
}

/// A pop-up of ours that the server has, on the screen or in its list.
struct Open {
    id: u32,
    /// The server's connection. After a restart, the same id is another program's pop-up.
    server: Option<String>,
    notice: Option<u64>,
    buttons: Vec<Button>,
}

fn sender(message: &zbus::Message) -> Option<String> {
    message.header().sender().map(ToString::to_string)
}

/// At most one interruption and one answer are open, so that neither takes the other away.
async fn serve(inputs: Receiver<Input>, outbox: Outbox) {
    let mut open: Vec<Open> = vec![];
    while let Ok(input) = inputs.recv().await {
        match input {
            Input::PopupOrder(PopupOrder::Chatter(cue)) => {
                if !quiet::is_on().await {
                    outbox.send(Message::Sound(cue.as_str()));
                }
            }
            Input::PopupOrder(PopupOrder::Close(id)) => {
                close(&mut open, |it| id.is_none() || it.notice == id).await
            }
            Input::PopupOrder(PopupOrder::Show(popup))
                if popup.notice.is_some() && quiet::is_on().await =>
            {
                popup.report(Fate::HeldBack, &outbox)
            }
            Input::PopupOrder(PopupOrder::Show(popup)) => {
                close(&mut open, |it| it.notice.is_some() == popup.notice.is_some()).await;
                let shown = show(&popup).await.map(|shown| open.push(shown));
                popup.report(
                    shown.map_or_else(|why| Fate::Failed(why.to_string()), |()| Fate::Shown),
                    &outbox,
                );
            }
            Input::Signal(signal) => {
                let body = signal.body();
                let from = sender(&signal);
                let is_about = |it: &Open, id| it.id == id && it.server == from;
                match signal.header().member().map(|name| name.as_str()) {
                    Some("NotificationClosed") => {
                        let id = body.deserialize::<(u32, u32)>().map_or(0, |(id, _)| id);
                        open.retain(|it| !is_about(it, id));
                    }
                    Some("ActionInvoked") => {
                        let (id, key) = body.deserialize::<(u32, String)>().unwrap_or_default();
                        let mut buttons =
                            open.iter().filter(|it| is_about(it, id)).flat_map(|it| &it.buttons);
                        if let Some(button) = buttons.find(|it| key == it.key || key == CLICK) {
                            outbox.send(Message::Run(button.errand.clone()));
                            // Not every server closes a pop-up whose button has been pressed.
                            close(&mut open, |it| is_about(it, id)).await;
                        }
                    }
                    _ => {}
                }
            }
        }
    }
}

async fn close(open: &mut Vec<Open>, which: impl Fn(&Open) -> bool) {
    for popup in open.extract_if(.., |it| which(it)).collect::<Vec<_>>() {
        if bus::owner(SERVER[0]).await == popup.server {
            bus::ask::<()>(SERVER, "CloseNotification", &popup.id).await;
        }
    }
}

async fn show(popup: &Popup) -> zbus::Result<Open> {
    let mut body = escape_markup(&popup.body);
    let mut actions: Vec<&str> = popup.buttons.iter().flat_map(|it| [it.key, &it.label]).collect();
    // mako draws no buttons.
    if let Some(first) = popup.buttons.first()
        && server_name().await.is_some_and(|name| name == "mako")
    {
        actions = vec![CLICK, &first.label];
        let hint = render!("tray-click-here", label = first.label.to_lowercase());
        body = escape_markup(&crate::wording::brief(&popup.body, Some(hint)));
    }

    let mut hints = HashMap::from([
        ("desktop-entry", Value::from("pocketkin")),
        ("suppress-sound", true.into()),
        ("transient", popup.notice.is_none().into()),
    ]);

    let picture = popup.picture.as_ref().and_then(|path| path.to_str());
    hints.extend(picture.map(|path| ("image-path", path.into())));
    let notification =
        ("Pocketkin", 0u32, "", &popup.title, body, actions, hints, popup.seconds() * 1000);
    let reply = bus::call(SERVER, "Notify", &notification, PATIENCE).await?;
    let id = reply.body().deserialize()?;
    let server = sender(&reply);
    Ok(Open { id, server, notice: popup.notice, buttons: popup.buttons.clone() })
}
