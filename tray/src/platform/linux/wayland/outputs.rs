//! The outputs as they come, change and go, and what the compositor says of our surfaces on them.

use super::{
    State,
    panes::{Gauge, Panes},
};
use crate::desktop::screen::Input;
use pocketkin_roam::Point;
use smithay_client_toolkit::{
    output::{OutputHandler, OutputInfo, OutputState},
    shell::wlr_layer::{LayerShellHandler, LayerSurface, LayerSurfaceConfigure},
};
use wayland_client::{Connection, QueueHandle, protocol::wl_output::WlOutput};

pub struct Output {
    pub output: WlOutput,
    pub name: String,
    pub corner: Point,
    /// Its pixels to a unit of the desktop.
    pub density: f64,
    pub gauge: Gauge,
    /// There are none while nothing is on this output.
    pub panes: Option<Panes>,
    pub has_changed: bool,
}

fn density_of(info: &OutputInfo) -> f64 {
    let mode = info.modes.iter().find(|mode| mode.current);
    let (Some(mode), Some(units)) = (mode, info.logical_size) else { return 1.0 };
    // The longer sides, since the output may be turned.
    let longer = |(width, height): (i32, i32)| f64::from(width.max(height).max(1));
    (longer(mode.dimensions) / longer(units)).clamp(0.5, 8.0)
}

impl State {
    fn measure(&mut self, output: WlOutput) {
        let Some(info) = self.output_state.info(&output) else { return };
        let known = self.outputs.entry(info.id).or_insert_with(|| Output {
            gauge: Gauge::new(&self.globals, &output),
            output,
            name: String::new(),
            corner: Point::default(),
            density: 1.0,
            panes: None,
            has_changed: false,
        });

        let (x, y) = info.logical_position.unwrap_or(info.location);
        known.corner = Point::new(x, y);
        known.density = density_of(&info);
        known.name = info.name.unwrap_or_else(|| info.id.to_string());
        self.inputs.push(Input::Changed);
    }

    fn remove_output(&mut self, number: u32) {
        self.wipe(number);
        self.outputs.remove(&number);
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
            self.lose_the_pointer();
        }
    }

    /// The number of the output whose gauge or pane this is.
    fn output_with(&mut self, surface: &LayerSurface) -> Option<u32> {
        for (number, output) in &mut self.outputs {
            let pane = output.panes.as_mut().and_then(|panes| panes.with(surface));
            if pane.is_some() || output.gauge.has(surface) {
                return Some(*number);
            }
        }
        None
    }
}

impl OutputHandler for State {
    fn output_state(&mut self) -> &mut OutputState {
        &mut self.output_state
    }

    fn new_output(&mut self, _: &Connection, _: &QueueHandle<Self>, output: WlOutput) {
        self.measure(output);
    }

    fn update_output(&mut self, _: &Connection, _: &QueueHandle<Self>, output: WlOutput) {
        self.measure(output);
    }

    fn output_destroyed(&mut self, _: &Connection, _: &QueueHandle<Self>, output: WlOutput) {
        if let Some((&number, _)) = self.outputs.iter().find(|(_, it)| it.output == output) {
            self.remove_output(number);
        }
    }
}

impl LayerShellHandler for State {
    fn configure(
        &mut self,
        _: &Connection,
        _: &QueueHandle<Self>,
        surface: &LayerSurface,
        configure: LayerSurfaceConfigure,
        _: u32,
    ) {
        let Some(number) = self.output_with(surface) else { return };
        let Some(output) = self.outputs.get_mut(&number) else { return };

        if let Some(pane) = output.panes.as_mut().and_then(|panes| panes.with(surface)) {
            output.has_changed |= !pane.is_configured;
            pane.is_configured = true;
        } else if output.gauge.size != Some(configure.new_size) {
            output.gauge.size = Some(configure.new_size);
            // The newer surface is in front, and Plasma's panel floats up into the work area.
            // So the panes are made again when a panel comes, or it would hide the pet's feet.
            self.wipe(number);
        }
    }

    fn closed(&mut self, _: &Connection, _: &QueueHandle<Self>, surface: &LayerSurface) {
        let Some(number) = self.output_with(surface) else { return };
        let Some(output) = self.outputs.get_mut(&number) else { return };

        // The output may be staying. If it is not, the new gauge is closed before it has a size.
        if output.gauge.has(surface) && output.gauge.size.is_none() {
            return self.remove_output(number);
        }
        output.gauge = Gauge::new(&self.globals, &output.output);
        self.wipe(number);
    }
}
