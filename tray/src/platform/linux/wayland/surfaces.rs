//! Our own surfaces, and their pixels.

use super::{Globals, State};
use crate::desktop::{
    pixels::{SOLID, outline, premultiplied},
    screen::{Layer, Showing},
};
use pocketkin_art::{Picture, draw};
use pocketkin_roam::Point;
use rustix::fs::{MemfdFlags, memfd_create};
use std::{
    fs::File,
    io::{self, Write},
    os::fd::AsFd,
};
use wayland_client::protocol::{
    wl_buffer::WlBuffer, wl_output::WlOutput, wl_shm::Format, wl_subsurface::WlSubsurface,
    wl_surface::WlSurface,
};
use wayland_protocols::wp::viewporter::client::wp_viewport::WpViewport;
use wayland_protocols_wlr::layer_shell::v1::client::{
    zwlr_layer_shell_v1,
    zwlr_layer_surface_v1::{Anchor, ZwlrLayerSurfaceV1},
};

/// A surface whose picture is stretched to a size in the desktop's units.
pub struct Canvas {
    pub surface: WlSurface,
    viewport: WpViewport,
    buffer: Option<WlBuffer>,
}

impl Canvas {
    /// It takes no clicks.
    pub fn new(globals: &Globals) -> Self {
        let surface = globals.compositor.create_surface(&globals.queue, ());
        let nowhere = globals.compositor.create_region(&globals.queue, ());
        surface.set_input_region(Some(&nowhere));
        nowhere.destroy();
        let viewport = globals.viewporter.get_viewport(&surface, &globals.queue, ());
        Self { surface, viewport, buffer: None }
    }

    fn stretch(&mut self, globals: &Globals, picture: &Picture, size: [u32; 2]) -> io::Result<()> {
        let mut file = File::from(memfd_create("pocketkin", MemfdFlags::CLOEXEC)?);
        file.write_all(&premultiplied(picture))?;
        let (width, height, queue) =
            (picture.width() as i32, picture.height() as i32, &globals.queue);
        let pool = globals.shm.create_pool(file.as_fd(), 4 * width * height, queue, ());
        let buffer = pool.create_buffer(0, width, height, 4 * width, Format::Argb8888, queue, ());
        pool.destroy();
        self.viewport.set_destination(size[0].max(1) as i32, size[1].max(1) as i32);
        self.surface.attach(Some(&buffer), 0, 0);
        self.surface.damage_buffer(0, 0, width, height);
        self.surface.commit();
        self.buffer.replace(buffer).inspect(|old| old.destroy());
        Ok(())
    }

    /// Shows a picture pixel for pixel, by padding it to a whole number of units.
    pub fn paint(&mut self, globals: &Globals, picture: &Picture, density: f64) -> io::Result<()> {
        let units = [picture.width(), picture.height()].map(|it| (f64::from(it) / density).ceil());
        let [width, height] = units.map(|it| (it * density).round() as u32);
        let padded = ((width, height) != picture.dimensions()).then(|| {
            let mut padded = Picture::new(width, height);
            draw(&mut padded, picture, [0, 0]);
            padded
        });
        self.stretch(globals, padded.as_ref().unwrap_or(picture), units.map(|it| it as u32))
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        self.viewport.destroy();
        self.surface.destroy();
        self.buffer.take().inspect(|buffer| buffer.destroy());
    }
}

/// The clear surface over an output. It takes the clicks for its layers.
pub struct Overlay {
    role: ZwlrLayerSurfaceV1,
    pub canvas: Canvas,
    /// That of the work area, once the compositor has said it.
    pub size: Option<(u32, u32)>,
    has_changed: bool,
}

impl Overlay {
    pub fn new(globals: &Globals, output: &WlOutput, number: u32) -> Self {
        let (canvas, top) = (Canvas::new(globals), zwlr_layer_shell_v1::Layer::Top);
        let name = Layer::Pet.class().to_owned();
        let role = globals.shell.get_layer_surface(
            &canvas.surface,
            Some(output),
            top,
            name,
            &globals.queue,
            number,
        );
        role.set_anchor(Anchor::all());
        canvas.surface.commit();
        Self { role, canvas, size: None, has_changed: false }
    }

    pub fn resize(&mut self, globals: &Globals, width: u32, height: u32) -> io::Result<()> {
        self.size = Some((width, height));
        self.canvas.stretch(globals, &Picture::new(1, 1), [width, height])
    }
}

impl Drop for Overlay {
    fn drop(&mut self) {
        self.role.destroy();
    }
}

pub struct Shown {
    pub output: u32,
    role: WlSubsurface,
    canvas: Canvas,
    /// From the output's corner.
    at: Point,
    /// Where it takes clicks, from its own corner: left, top, width and height.
    outline: Vec<[i32; 4]>,
}

impl Drop for Shown {
    fn drop(&mut self) {
        self.role.destroy();
    }
}

impl State {
    pub(super) fn remove(&mut self, layer: Layer) {
        if let Some(output) =
            self.layers.remove(&layer).and_then(|it| self.outputs.get_mut(&it.output))
        {
            output.overlay.has_changed = true;
        }
    }

    pub(super) fn place(&mut self, layer: Layer, showing: Showing) -> io::Result<()> {
        let Showing { picture, mut is_new, at, monitor } = showing;
        let number = self.outputs.iter().find(|(_, it)| it.name == monitor.name).map(|(it, _)| *it);
        if self.layers.get(&layer).is_none_or(|shown| Some(shown.output) != number) {
            self.remove(layer);
            is_new = true;
        }
        let Some((number, output)) = number.and_then(|it| Some((it, self.outputs.get_mut(&it)?)))
        else {
            return Ok(());
        };
        let (globals, density) = (&self.globals, monitor.density);
        let shown = self.layers.entry(layer).or_insert_with(|| {
            let (canvas, parent) = (Canvas::new(globals), &output.overlay.canvas.surface);
            let role =
                globals.subcompositor.get_subsurface(&canvas.surface, parent, &globals.queue, ());
            Shown { output: number, role, canvas, at, outline: vec![] }
        });
        shown.at = at - monitor.work.corner();
        shown.role.set_position(shown.at.x as i32, shown.at.y as i32);
        if is_new {
            shown.canvas.paint(globals, picture, density)?;
            let in_units = |[x, y, width, height]: [u32; 4]| {
                let [left, top] = [x, y].map(|it| (f64::from(it) / density).floor() as i32);
                let [right, bottom] =
                    [x + width, y + height].map(|it| (f64::from(it) / density).ceil() as i32);
                [left, top, right - left, bottom - top]
            };
            shown.outline = outline(picture, SOLID).into_iter().map(in_units).collect();
        }
        output.overlay.has_changed = true;
        Ok(())
    }

    /// Every layer's move and picture takes effect at once, with where the clicks go.
    pub(super) fn commit(&mut self) {
        for (number, output) in &mut self.outputs {
            if !std::mem::take(&mut output.overlay.has_changed) {
                continue;
            }
            let region = self.globals.compositor.create_region(&self.globals.queue, ());
            for Shown { at, outline, .. } in self.layers.values().filter(|it| it.output == *number)
            {
                for [x, y, width, height] in outline {
                    region.add(at.x as i32 + x, at.y as i32 + y, *width, *height);
                }
            }
            output.overlay.canvas.surface.set_input_region(Some(&region));
            region.destroy();
            output.overlay.canvas.surface.commit();
        }
    }
}
