//! Has the compositor tell us when the owner leaves and returns.

use super::State;
use crate::desktop::screen::{Input, owner_leaves_after};
use wayland_client::{Connection, Dispatch, QueueHandle, delegate_noop, globals::GlobalList};
use wayland_protocols::ext::idle_notify::v1::client::{
    ext_idle_notification_v1::{Event, ExtIdleNotificationV1},
    ext_idle_notifier_v1::ExtIdleNotifierV1,
};

delegate_noop!(State: ExtIdleNotifierV1);

/// Under a compositor that cannot tell, the owner is taken to be there.
pub fn watch(list: &GlobalList, state: &State) {
    let queue = &state.globals.queue;
    if let Ok(notifier) = list.bind::<ExtIdleNotifierV1, _, _>(queue, 1..=1, ())
        && let Some(seat) = state.seat_state.seats().next()
    {
        notifier.get_idle_notification(owner_leaves_after().as_millis() as u32, &seat, queue, ());
    }
}

impl Dispatch<ExtIdleNotificationV1, ()> for State {
    fn event(
        state: &mut Self,
        _: &ExtIdleNotificationV1,
        event: Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        match event {
            Event::Idled => state.inputs.push(Input::OwnerLeft),
            Event::Resumed => state.inputs.push(Input::OwnerReturned),
            _ => {}
        }
    }
}
