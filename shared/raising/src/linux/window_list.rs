//! The list of windows that sway, labwc, Hyprland and their like give to taskbars.

use crate::{Listed, Outcome};
use wayland_client::{
    Connection, Dispatch, EventQueue, QueueHandle, delegate_noop, event_created_child,
    globals::{GlobalListContents, registry_queue_init},
    protocol::{
        wl_registry::{self, WlRegistry},
        wl_seat::WlSeat,
    },
};
use wayland_protocols_wlr::foreign_toplevel::v1::client::{
    zwlr_foreign_toplevel_handle_v1::{self as toplevel, ZwlrForeignToplevelHandleV1 as Toplevel},
    zwlr_foreign_toplevel_manager_v1::{
        self as toplevels, ZwlrForeignToplevelManagerV1 as Toplevels,
    },
};

pub struct WindowList {
    queue: EventQueue<Windows>,
    seat: WlSeat,
    windows: Windows,
}

impl WindowList {
    pub fn read() -> Outcome<Self> {
        let (globals, mut queue) = registry_queue_init(&Connection::connect_to_env()?)?;
        let seat = globals.bind(&queue.handle(), 1..=1, ())?;
        let _list: Toplevels = globals.bind(&queue.handle(), 1..=1, ())?;

        let mut windows = Windows(vec![]);
        queue.roundtrip(&mut windows)?;
        Ok(Self { queue, seat, windows })
    }

    pub fn windows(&self) -> &[Listed<Toplevel>] {
        &self.windows.0
    }

    pub fn raise(mut self, window: &Toplevel) -> Outcome {
        window.unset_minimized();
        window.activate(&self.seat);
        self.queue.roundtrip(&mut self.windows)?;
        Ok(())
    }
}

struct Windows(Vec<Listed<Toplevel>>);

delegate_noop!(Windows: ignore WlSeat);

impl Dispatch<WlRegistry, GlobalListContents> for Windows {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

impl Dispatch<Toplevels, ()> for Windows {
    fn event(
        windows: &mut Self,
        _: &Toplevels,
        event: toplevels::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let toplevels::Event::Toplevel { toplevel: handle } = event {
            windows.0.push(Listed {
                handle,
                title: String::new(),
                process: None,
                app: String::new(),
            });
        }
    }

    event_created_child!(Windows, Toplevels, [toplevels::EVT_TOPLEVEL_OPCODE => (Toplevel, ())]);
}

impl Dispatch<Toplevel, ()> for Windows {
    fn event(
        windows: &mut Self,
        handle: &Toplevel,
        event: toplevel::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let Some(window) = windows.0.iter_mut().find(|it| it.handle == *handle) else { return };
        match event {
            toplevel::Event::AppId { app_id } => window.app = app_id,
            toplevel::Event::Title { title } => window.title = title,
            _ => {}
        }
    }
}
