//! What the compositor tells us: of outputs, the pointer, and fullscreen windows.

use super::{Output, State, panes::Gauge, surfaces::Canvas};
use crate::desktop::screen::Input;
use pocketkin_home::packs::builtin_art;
use pocketkin_roam::Point;
use wayland_client::{
    Connection, Dispatch, Proxy, QueueHandle, WEnum, delegate_noop, event_created_child,
    globals::GlobalListContents,
    protocol::{
        wl_buffer::WlBuffer,
        wl_compositor::WlCompositor,
        wl_output::{self, WlOutput},
        wl_pointer::{self, ButtonState, WlPointer},
        wl_region::WlRegion,
        wl_registry::{self, WlRegistry},
        wl_seat::{self, Capability, WlSeat},
        wl_shm::WlShm,
        wl_shm_pool::WlShmPool,
        wl_subcompositor::WlSubcompositor,
        wl_subsurface::WlSubsurface,
        wl_surface::WlSurface,
    },
};
use wayland_protocols::{
    wp::viewporter::client::{wp_viewport::WpViewport, wp_viewporter::WpViewporter},
    xdg::xdg_output::zv1::client::{
        zxdg_output_manager_v1::ZxdgOutputManagerV1,
        zxdg_output_v1::{self, ZxdgOutputV1},
    },
};
use wayland_protocols_wlr::{
    foreign_toplevel::v1::client::{
        zwlr_foreign_toplevel_handle_v1::{self as toplevel, ZwlrForeignToplevelHandleV1},
        zwlr_foreign_toplevel_manager_v1::{self as toplevels, ZwlrForeignToplevelManagerV1},
    },
    layer_shell::v1::client::{
        zwlr_layer_shell_v1::ZwlrLayerShellV1,
        zwlr_layer_surface_v1::{self, ZwlrLayerSurfaceV1},
    },
};

/// Linux's codes for the buttons.
const LEFT: u32 = 0x110;
const RIGHT: u32 = 0x111;
/// Where the hand's finger ends, in the desktop's units.
const FINGERTIP: [i32; 2] = [6, 0];

macro_rules! ignore {
    ($($interface:ty),+) => { $(delegate_noop!(State: ignore $interface);)+ };
}
ignore!(
    WlBuffer,
    WlCompositor,
    WlRegion,
    WlShm,
    WlShmPool,
    WlSubcompositor,
    WlSubsurface,
    WlSurface
);
ignore!(WpViewport, WpViewporter, ZwlrLayerShellV1, ZxdgOutputManagerV1);

/// Hands an interface's events to a method, with the object and its data.
macro_rules! hear {
    ($interface:ty, $data:ty, $method:ident) => {
        impl Dispatch<$interface, $data> for State {
            fn event(
                state: &mut Self,
                object: &$interface,
                event: <$interface as Proxy>::Event,
                data: &$data,
                _: &Connection,
                _: &QueueHandle<Self>,
            ) {
                state.$method(object, event, data);
            }
        }
    };
}
hear!(WlRegistry, GlobalListContents, hear_registry);
hear!(WlOutput, u32, hear_output);
hear!(ZxdgOutputV1, u32, hear_layout);
hear!(ZwlrLayerSurfaceV1, u32, hear_layer_surface);
hear!(WlSeat, (), hear_seat);
hear!(WlPointer, (), hear_pointer);
hear!(ZwlrForeignToplevelHandleV1, (), hear_toplevel);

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

impl State {
    pub(super) fn add_global(&mut self, registry: &WlRegistry, number: u32, interface: &str) {
        if interface == WlOutput::interface().name {
            let output = registry.bind(number, 2, &self.globals.queue, number);
            self.globals.outputs.get_xdg_output(&output, &self.globals.queue, number);
            let gauge = Gauge::new(&self.globals, &output, number);
            let output = Output {
                output,
                name: String::new(),
                corner: Point::default(),
                pixels: 1,
                units: 1,
                gauge,
                panes: None,
                has_changed: false,
            };
            self.outputs.insert(number, output);
        }
    }

    fn remove_output(&mut self, number: u32) {
        if self.outputs.contains_key(&number) {
            self.wipe(number);
            self.outputs.remove(&number);
        }
    }

    /// Takes all that we show off an output, to be shown anew.
    fn wipe(&mut self, number: u32) {
        self.layers.retain(|_, shown| shown.output != number);
        if let Some(output) = self.outputs.get_mut(&number) {
            output.panes = None;
        }
        self.inputs.push(Input::Wiped);

        // A surface that is gone is told of no release.
        if self.pointed.take_if(|(pointed, _)| *pointed == number).is_some() {
            self.set_buttons_down(0);
            self.inputs.extend([Input::Left, Input::Released]);
        }
    }

    fn hear_registry(
        &mut self,
        registry: &WlRegistry,
        event: wl_registry::Event,
        _: &GlobalListContents,
    ) {
        match event {
            wl_registry::Event::Global { name, interface, .. } => {
                self.add_global(registry, name, &interface)
            }
            wl_registry::Event::GlobalRemove { name } => self.remove_output(name),
            _ => {}
        }
    }

    fn hear_output(&mut self, _: &WlOutput, event: wl_output::Event, number: &u32) {
        if let wl_output::Event::Mode { flags: WEnum::Value(flags), width, height, .. } = event
            && let Some(output) = self.outputs.get_mut(number)
            && flags.contains(wl_output::Mode::Current)
        {
            output.pixels = width.max(height);
            self.inputs.push(Input::Changed);
        }
    }

    fn hear_layout(&mut self, _: &ZxdgOutputV1, event: zxdg_output_v1::Event, number: &u32) {
        let Some(output) = self.outputs.get_mut(number) else { return };
        match event {
            zxdg_output_v1::Event::LogicalPosition { x, y } => output.corner = Point::new(x, y),
            zxdg_output_v1::Event::LogicalSize { width, height } => {
                output.units = width.max(height)
            }
            zxdg_output_v1::Event::Name { name } => output.name = name,
            _ => {}
        }
        self.inputs.push(Input::Changed);
    }

    fn hear_layer_surface(
        &mut self,
        role: &ZwlrLayerSurfaceV1,
        event: zwlr_layer_surface_v1::Event,
        number: &u32,
    ) {
        let Some(output) = self.outputs.get_mut(number) else { return };
        let is_the_gauge = output.gauge.has(role);
        let pane = output.panes.as_mut().and_then(|panes| panes.with(role));
        match event {
            zwlr_layer_surface_v1::Event::Configure { serial, width, height } => {
                role.ack_configure(serial);
                if let Some(pane) = pane {
                    output.has_changed |= !std::mem::replace(&mut pane.is_configured, true);
                } else if is_the_gauge && output.gauge.size != Some((width, height)) {
                    output.gauge.size = Some((width, height));
                    // The newer surface is in front, and Plasma's panel floats up into the work area.
                    // So the panes are made again when a panel comes, or it would hide the pet's feet.
                    self.wipe(*number);
                }
            }
            // The output may be staying. If it is not, the new gauge is closed before it has a size.
            zwlr_layer_surface_v1::Event::Closed if is_the_gauge && output.gauge.size.is_none() => {
                self.remove_output(*number);
            }
            zwlr_layer_surface_v1::Event::Closed if is_the_gauge || pane.is_some() => {
                output.gauge = Gauge::new(&self.globals, &output.output, *number);
                self.wipe(*number);
            }
            _ => {}
        }
    }

    fn hear_seat(&mut self, seat: &WlSeat, event: wl_seat::Event, _: &()) {
        let wl_seat::Event::Capabilities { capabilities: WEnum::Value(has) } = event else {
            return;
        };
        if has.contains(Capability::Pointer) {
            self.pointer.get_or_insert_with(|| seat.get_pointer(&self.globals.queue, ()));
        } else if let Some(pointer) = self.pointer.take() {
            pointer.release();
        }
    }

    fn hear_pointer(&mut self, pointer: &WlPointer, event: wl_pointer::Event, _: &()) {
        match (event, self.pointed) {
            (wl_pointer::Event::Enter { serial, surface, surface_x, surface_y }, _) => {
                let entered = self.outputs.iter().find(|(_, output)| {
                    output.panes.as_ref().is_some_and(|it| *it.catcher.surface() == surface)
                });
                let Some((number, density)) = entered.map(|(it, output)| (*it, output.density()))
                else {
                    return;
                };
                self.point_at(number, Point::new(surface_x, surface_y));
                self.show_the_hand(pointer, serial, density);
            }
            (wl_pointer::Event::Motion { surface_x, surface_y, .. }, Some((number, _))) => {
                self.point_at(number, Point::new(surface_x, surface_y));
            }
            (wl_pointer::Event::Leave { .. }, _) => {
                self.set_buttons_down(0);
                self.inputs.extend([Input::Left, Input::Released])
            }
            (
                wl_pointer::Event::Button { button, state: WEnum::Value(state), .. },
                Some((_, at)),
            ) => {
                self.set_buttons_down(match state {
                    ButtonState::Pressed => self.buttons_down.saturating_add(1),
                    _ => self.buttons_down.saturating_sub(1),
                });
                self.inputs.extend(match (button, state) {
                    (LEFT, ButtonState::Pressed) => Some(Input::Pressed(at)),
                    (LEFT, _) => Some(Input::Released),
                    (RIGHT, ButtonState::Pressed) => Some(Input::RightClicked(at)),
                    _ => None,
                });
            }
            _ => {}
        }
    }

    /// The catcher has kept still meanwhile, and catches up once they are all up.
    fn set_buttons_down(&mut self, count: u32) {
        self.buttons_down = count;
        for output in self.outputs.values_mut() {
            output.has_changed = true;
        }
    }

    fn point_at(&mut self, number: u32, on_the_catcher: Point) {
        self.pointed = self.outputs.get(&number).and_then(|output| {
            let corner = output.corner + output.panes.as_ref()?.catcher.area.corner();
            Some((number, corner + on_the_catcher))
        });
        self.inputs.extend(self.pointed.map(|(_, at)| Input::Moved(at)));
    }

    /// On Wayland each program draws the pointer that is over it.
    fn show_the_hand(&mut self, pointer: &WlPointer, serial: u32, density: f64) {
        let hand = self.hand.get_or_insert_with(|| Canvas::new(&self.globals));
        pointer.set_cursor(serial, Some(&hand.surface), FINGERTIP[0], FINGERTIP[1]);
        let picture = pocketkin_art::lone_sprite(
            &builtin_art("sprites/things/hand.txt").unwrap_or_default(),
            density.round().max(1.0) as u32,
        );
        let _ = hand.paint(&self.globals, &picture, density);
    }

    fn hear_toplevel(
        &mut self,
        handle: &ZwlrForeignToplevelHandleV1,
        event: toplevel::Event,
        _: &(),
    ) {
        let window = self.toplevels.entry(handle.id()).or_default();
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
                self.toplevels.remove(&handle.id());
                handle.destroy();
                return self.inputs.push(Input::Changed);
            }
            _ => return,
        }
        self.inputs
            .extend((was_in_front || window.is_fullscreen_in_front).then_some(Input::Changed));
    }
}
