//! Hears from GNOME when the owner leaves and returns. XWayland cannot tell, since it sees only what
//! is done in X11 programs.

use super::bus::{Address, ask, connection};
use crate::desktop::screen::{Input, Waker, owner_leaves_after};
use async_channel::{Receiver, Sender, unbounded};
use futures_lite::{StreamExt, future};
use pocketkin_client::link::spawn;
use zbus::MessageStream;

const MONITOR: Address = [
    "org.gnome.Mutter.IdleMonitor",
    "/org/gnome/Mutter/IdleMonitor/Core",
    "org.gnome.Mutter.IdleMonitor",
];

/// It stops watching when it is dropped.
pub struct IdleWatch(Receiver<Input>);

async fn watch(inputs: &Sender<Input>, wake: Waker) -> Option<()> {
    let rule = format!("type='signal',interface='{}',member='WatchFired'", MONITOR[2]);
    let mut fired =
        MessageStream::for_match_rule(rule.as_str(), connection().ok()?, None).await.ok()?;
    let idle: u32 =
        ask(MONITOR, "AddIdleWatch", &(owner_leaves_after().as_millis() as u64)).await?;

    let listen = async {
        let mut active = None;
        while let Some(Ok(signal)) = fired.next().await {
            let watch = signal.body().deserialize::<u32>().ok();
            let input = if watch == Some(idle) {
                // This kind of watch fires only once.
                active = ask::<u32>(MONITOR, "AddUserActiveWatch", &()).await;
                Input::OwnerLeft
            } else if watch == active {
                Input::OwnerReturned
            } else {
                continue;
            };
            let _ = inputs.try_send(input);
            wake();
        }
    };
    future::or(listen, inputs.closed()).await;
    ask(MONITOR, "RemoveWatch", &idle).await
}

impl IdleWatch {
    /// On another desktop, it hears nothing.
    pub fn new(wake: Waker) -> Self {
        let (sender, inputs) = unbounded();
        spawn("idle", move || {
            future::block_on(watch(&sender, wake));
        });
        Self(inputs)
    }

    pub fn take(&self) -> Option<Input> {
        self.0.try_recv().ok()
    }
}
