//! The pet on Wayland, by layer-shell.
//!
//! The layers on an output are subsurfaces of one clear [pane](panes), which is only a little larger
//! than they are.

mod idle;
mod outputs;
mod panes;
mod pointer;
mod surfaces;
mod toplevels;

use super::doorbell::Doorbell;
use crate::desktop::screen::{DisplayError, Input, Layer, Screen, Showing, Waker};
use outputs::Output;
use pocketkin_programs::trays::Backend;
use pocketkin_roam::{Desktop, Monitor, Point, Rect};
use smithay_client_toolkit::{
    delegate_layer, delegate_output, delegate_pointer, delegate_registry, delegate_seat,
    delegate_shm,
    output::OutputState,
    registry::{ProvidesRegistryState, RegistryState},
    registry_handlers,
    seat::SeatState,
    shell::wlr_layer::LayerShell,
    shm::{Shm, ShmHandler},
};
use std::{collections::BTreeMap, io, time::Duration};
use surfaces::{Canvas, Shown};
use toplevels::Toplevel;
use wayland_client::{
    Connection, EventQueue, QueueHandle,
    backend::{ObjectId, WaylandError},
    delegate_noop,
    globals::{GlobalList, registry_queue_init},
    protocol::{
        wl_buffer::WlBuffer, wl_compositor::WlCompositor, wl_pointer::WlPointer,
        wl_region::WlRegion, wl_seat::WlSeat, wl_subcompositor::WlSubcompositor,
        wl_subsurface::WlSubsurface, wl_surface::WlSurface,
    },
};
use wayland_protocols::wp::viewporter::client::{
    wp_viewport::WpViewport, wp_viewporter::WpViewporter,
};
use wayland_protocols_wlr::foreign_toplevel::v1::client::zwlr_foreign_toplevel_manager_v1::ZwlrForeignToplevelManagerV1;

struct Globals {
    queue: QueueHandle<State>,
    compositor: WlCompositor,
    subcompositor: WlSubcompositor,
    shm: Shm,
    viewporter: WpViewporter,
    shell: LayerShell,
    /// What the compositor's rules know our surfaces by.
    namespace: &'static str,
}

struct State {
    globals: Globals,
    registry: RegistryState,
    output_state: OutputState,
    seat_state: SeatState,
    /// By their number in the registry.
    outputs: BTreeMap<u32, Output>,
    layers: BTreeMap<Layer, Shown>,
    toplevels: std::collections::HashMap<ObjectId, Toplevel>,
    pointer: Option<(WlSeat, WlPointer)>,
    /// The output that the pointer has entered, and where it is.
    pointed: Option<(u32, Point)>,
    buttons_down: u32,
    hand: Option<Canvas>,
    inputs: Vec<Input>,
}

delegate_layer!(State);
delegate_output!(State);
delegate_pointer!(State);
delegate_registry!(State);
delegate_seat!(State);
delegate_shm!(State);
delegate_noop!(State: ignore WlBuffer);
delegate_noop!(State: ignore WlCompositor);
delegate_noop!(State: ignore WlRegion);
delegate_noop!(State: ignore WlSubcompositor);
delegate_noop!(State: ignore WlSubsurface);
delegate_noop!(State: ignore WlSurface);
delegate_noop!(State: ignore WpViewport);
delegate_noop!(State: ignore WpViewporter);

impl ProvidesRegistryState for State {
    fn registry(&mut self) -> &mut RegistryState {
        &mut self.registry
    }

    registry_handlers![OutputState, SeatState];
}

impl ShmHandler for State {
    fn shm_state(&mut self) -> &mut Shm {
        &mut self.globals.shm
    }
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
            shm: Shm::bind(list, &queue).ok()?,
            viewporter: list.bind(&queue, 1..=1, ()).ok()?,
            shell: LayerShell::bind(list, &queue).ok()?,
            queue,
        })
    }
}

impl Wayland {
    /// There is none without a compositor that has layer-shell.
    pub fn open() -> Result<Option<Self>, DisplayError> {
        let Ok(connection) = Connection::connect_to_env() else { return Ok(None) };
        let (list, mut queue) = registry_queue_init(&connection).map_err(DisplayError::of)?;
        let Some(globals) = Globals::bind(&list, queue.handle()) else { return Ok(None) };
        let mut state = State {
            registry: RegistryState::new(&list),
            output_state: OutputState::new(&list, &globals.queue),
            seat_state: SeatState::new(&list, &globals.queue),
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

        let _ = list.bind::<ZwlrForeignToplevelManagerV1, _, _>(&queue.handle(), 2..=3, ());

        idle::watch(&list, &state);

        // The first tells of the outputs, and the second of the gauges that are made for them.
        queue.roundtrip(&mut state).map_err(DisplayError::of)?;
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
            Some(Monitor {
                name: it.name.clone(),
                work: Rect::new(it.corner, width, height),
                scale: 1.0,
                density: it.density,
                has_fullscreen: self
                    .state
                    .toplevels
                    .values()
                    .any(|window| window.covers(&it.output)),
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
