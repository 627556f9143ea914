//! Other programs' windows. Wayland says whether each is fullscreen, but not where it is.

use super::State;
use crate::desktop::screen::Input;
use wayland_client::{
    Connection, Dispatch, Proxy, QueueHandle, event_created_child, protocol::wl_output::WlOutput,
};
use wayland_protocols_wlr::foreign_toplevel::v1::client::{
    zwlr_foreign_toplevel_handle_v1::{self as toplevel, ZwlrForeignToplevelHandleV1},
    zwlr_foreign_toplevel_manager_v1::{self as toplevels, ZwlrForeignToplevelManagerV1},
};

#[derive(Default)]
pub struct Toplevel {
    outputs: Vec<WlOutput>,
    is_fullscreen_in_front: bool,
}

impl Toplevel {
    pub fn covers(&self, output: &WlOutput) -> bool {
        self.is_fullscreen_in_front && self.outputs.contains(output)
    }
}

impl Dispatch<ZwlrForeignToplevelManagerV1, ()> for State {
    fn event(
        _: &mut Self,
        _: &ZwlrForeignToplevelManagerV1,
        _: toplevels::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }

    event_created_child!(State, ZwlrForeignToplevelManagerV1, [
        toplevels::EVT_TOPLEVEL_OPCODE => (ZwlrForeignToplevelHandleV1, ()),
    ]);
}

impl Dispatch<ZwlrForeignToplevelHandleV1, ()> for State {
    fn event(
        state: &mut Self,
        handle: &ZwlrForeignToplevelHandleV1,
        event: toplevel::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let window = state.toplevels.entry(handle.id()).or_default();
        let was_in_front = window.is_fullscreen_in_front;
        match event {
            toplevel::Event::OutputEnter { output } => window.outputs.push(output),
            toplevel::Event::OutputLeave { output } => window.outputs.retain(|it| *it != output),
            // Only its being active shows that it is on the workspace in view.
            toplevel::Event::State { state } => {
                let has =
                    |it: toplevel::State| state.as_chunks().0.contains(&(it as u32).to_ne_bytes());
                window.is_fullscreen_in_front =
                    has(toplevel::State::Fullscreen) && has(toplevel::State::Activated);
            }
            toplevel::Event::Closed => {
                state.toplevels.remove(&handle.id());
                handle.destroy();
                return state.inputs.push(Input::Changed);
            }
            _ => return,
        }

        if was_in_front || window.is_fullscreen_in_front {
            state.inputs.push(Input::Changed);
        }
    }
}
