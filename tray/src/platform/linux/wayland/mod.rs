//! The pet on Wayland, by layer-shell.
//!
//! The layers on an output are subsurfaces of one clear [pane](panes), which is only a little larger
//! than they are.

mod events;
mod panes;
mod surfaces;

use super::doorbell::Doorbell;
use crate::desktop::screen::{DisplayError, Input, Layer, Screen, Showing, Waker};
use panes::{Gauge, Panes};
use pocketkin_programs::trays::Backend;
use pocketkin_roam::{Desktop, Monitor, Point, Rect};
use std::{collections::BTreeMap, io, time::Duration};
use surfaces::{Canvas, Shown};
use wayland_client::{
    Connection, EventQueue, QueueHandle,
    backend::{ObjectId, WaylandError},
    globals::{GlobalList, registry_queue_init},
    protocol::{
        wl_compositor::WlCompositor, wl_output::WlOutput, wl_pointer::WlPointer, wl_seat::WlSeat,
        wl_shm::WlShm, wl_subcompositor::WlSubcompositor,
    },
};
use wayland_protocols::{
    wp::viewporter::client::wp_viewporter::WpViewporter,
    xdg::xdg_output::zv1::client::zxdg_output_manager_v1::ZxdgOutputManagerV1,
};
use wayland_protocols_wlr::{
    foreign_toplevel::v1::client::zwlr_foreign_toplevel_manager_v1::ZwlrForeignToplevelManagerV1,
    layer_shell::v1::client::zwlr_layer_shell_v1::ZwlrLayerShellV1,
};

struct Globals {
    queue: QueueHandle<State>,
    compositor: WlCompositor,
    subcompositor: WlSubcompositor,
    shm: WlShm,
    viewporter: WpViewporter,
    shell: ZwlrLayerShellV1,
    outputs: ZxdgOutputManagerV1,
    /// What the compositor's rules know our surfaces by.
    namespace: &'static str,
}

struct Output {
    output: WlOutput,
    name: String,
    corner: Point,
    /// Its longer side, in its own pixels and in the desktop's units.
    pixels: i32,
    units: i32,
    gauge: Gauge,
    /// There are none while nothing is on this output.
    panes: Option<Panes>,
    has_changed: bool,
}

/// Another program's window. Wayland does not say where it is.
#[derive(Default)]
struct Toplevel {
    outputs: Vec<WlOutput>,
    is_fullscreen_in_front: bool,
}

struct State {
    globals: Globals,
    /// By their number in the registry.
    outputs: BTreeMap<u32, Output>,
    layers: BTreeMap<Layer, Shown>,
    toplevels: std::collections::HashMap<ObjectId, Toplevel>,
    pointer: Option<WlPointer>,
    /// The output that the pointer has entered, and where it is.
    pointed: Option<(u32, Point)>,
    buttons_down: u32,
    hand: Option<Canvas>,
    inputs: Vec<Input>,
}

pub struct Wayland {
    queue: EventQueue<State>,
    state: State,
    doorbell: Doorbell,
}

impl Globals {
    fn bind(list: &GlobalList, queue: QueueHandle<State>) -> Option<Self> {
        // KWin takes the name for a window's type, and "Peek at Desktop" hides all but docks.
        let is_kwin =
            list.contents().clone_list().iter().any(|it| it.interface == "org_kde_plasma_shell");
        Some(Self {
            namespace: if is_kwin {
                "dock"
            } else {
                crate::desktop::screen::class_of(Layer::Pet(pocketkin_acting::PET))
            },
            compositor: list.bind(&queue, 4..=4, ()).ok()?,
            subcompositor: list.bind(&queue, 1..=1, ()).ok()?,
            shm: list.bind(&queue, 1..=1, ()).ok()?,
            viewporter: list.bind(&queue, 1..=1, ()).ok()?,
            shell: list.bind(&queue, 1..=3, ()).ok()?,
            outputs: list.bind(&queue, 2..=3, ()).ok()?,
            queue,
        })
    }
}

impl Output {
    fn density(&self) -> f64 {
        (f64::from(self.pixels) / f64::from(self.units.max(1))).clamp(0.5, 8.0)
    }
}

impl Wayland {
    /// There is none without a compositor that has layer-shell.
    pub fn open() -> Result<Option<Self>, DisplayError> {
        let Ok(connection) = Connection::connect_to_env() else { return Ok(None) };
        let (list, mut queue) = registry_queue_init(&connection).map_err(DisplayError::of)?;
        let Some(globals) = Globals::bind(&list, queue.handle()) else { return Ok(None) };
        let mut state = State {
            globals,
            outputs: BTreeMap::new(),
            layers: BTreeMap::new(),
            toplevels: Default::default(),
            pointer: None,
            pointed: None,
            buttons_down: 0,
            hand: None,
            inputs: vec![],
        };

        let _ = list.bind::<WlSeat, _, _>(&queue.handle(), 3..=5, ());
        let _ = list.bind::<ZwlrForeignToplevelManagerV1, _, _>(&queue.handle(), 2..=3, ());
        for global in list.contents().clone_list() {
            state.add_global(list.registry(), global.name, &global.interface);
        }
        queue.roundtrip(&mut state).map_err(DisplayError::of)?;
        Ok(Some(Self { queue, state, doorbell: Doorbell::new().map_err(DisplayError::of)? }))
    }

    fn sleep(&mut self, longest: Option<Duration>) -> Result<(), Box<dyn std::error::Error>> {
        let is_only_busy = |why: &WaylandError| matches!(why, WaylandError::Io(why) if why.kind() == io::ErrorKind::WouldBlock);
        self.queue.dispatch_pending(&mut self.state)?;
        self.state.commit()?;
        self.queue.flush().or_else(|why| if is_only_busy(&why) { Ok(()) } else { Err(why) })?;
        if let Some(reading) = self.queue.prepare_read().filter(|_| self.state.inputs.is_empty())
            && self.doorbell.sleep(reading.connection_fd(), longest)?
        {
            reading.read().or_else(|why| if is_only_busy(&why) { Ok(0) } else { Err(why) })?;
        }
        self.queue.dispatch_pending(&mut self.state)?;
        Ok(())
    }
}

impl Screen for Wayland {
    fn backend(&self) -> Backend {
        Backend::Wayland
    }

    /// A panel's side is not told, so the work area is taken to begin at the output's corner.
    fn desktop(&mut self) -> Result<Desktop, DisplayError> {
        let monitor = |it: &Output| {
            let (width, height) = it.gauge.size?;
            let covers =
                |top: &Toplevel| top.is_fullscreen_in_front && top.outputs.contains(&it.output);
            Some(Monitor {
                name: it.name.clone(),
                work: Rect::new(it.corner, width, height),
                scale: 1.0,
                density: it.density(),
                has_fullscreen: self.state.toplevels.values().any(covers),
            })
        };
        let monitors = self.state.outputs.values().filter_map(monitor).collect();
        Ok(Desktop { monitors, windows: vec![] })
    }

    fn show(&mut self, layer: Layer, showing: Showing) -> Result<(), DisplayError> {
        self.state.place(layer, showing).map_err(DisplayError::of)
    }

    fn hide(&mut self, layer: Layer) -> Result<(), DisplayError> {
        self.state.remove(layer);
        Ok(())
    }

    fn wait(&mut self, longest: Option<Duration>) -> Result<Vec<Input>, DisplayError> {
        self.sleep(longest).map_err(DisplayError::Failed)?;
        Ok(std::mem::take(&mut self.state.inputs))
    }

    fn waker(&self) -> Waker {
        self.doorbell.waker()
    }
}
