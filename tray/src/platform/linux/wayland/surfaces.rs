//! Our own surfaces, and their pixels.

use super::{Globals, State, panes::Panes};
use crate::desktop::screen::{Layer, Showing};
use pocketkin_art::pixels::{SOLID, outline, premultiplied};
use pocketkin_art::{Picture, draw};
use pocketkin_roam::{Point, Rect};
use smithay_client_toolkit::{compositor::Surface, shm::raw::RawPool};
use std::io::{self, Write};
use wayland_client::protocol::{
    wl_buffer::WlBuffer, wl_shm::Format, wl_subsurface::WlSubsurface, wl_surface::WlSurface,
};
use wayland_protocols::wp::viewporter::client::wp_viewport::WpViewport;

/// A surface whose picture is stretched to a size in the desktop's units.
pub struct Canvas {
    pub surface: WlSurface,
    viewport: WpViewport,
    buffer: Option<WlBuffer>,
    /// It destroys the surface as it goes. A role that must be destroyed first takes it over.
    pub owner: Option<Surface>,
}

impl Canvas {
    /// It takes no clicks.
    pub fn new(globals: &Globals) -> Self {
        let surface = globals.compositor.create_surface(&globals.queue, ());
        let nowhere = globals.compositor.create_region(&globals.queue, ());
        surface.set_input_region(Some(&nowhere));
        nowhere.destroy();
        let viewport = globals.viewporter.get_viewport(&surface, &globals.queue, ());
        Self { owner: Some(surface.clone().into()), surface, viewport, buffer: None }
    }

    pub fn stretch(
        &mut self,
        globals: &Globals,
        picture: &Picture,
        size: [u32; 2],
    ) -> io::Result<()> {
        let pixels = premultiplied(picture);
        let mut pool = RawPool::new(pixels.len(), &globals.shm).map_err(io::Error::other)?;
        pool.write_all(&pixels)?;
        let width = picture.width() as i32;
        let height = picture.height() as i32;
        let buffer =
            pool.create_buffer(0, width, height, 4 * width, Format::Argb8888, (), &globals.queue);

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
        self.buffer.take().inspect(|buffer| buffer.destroy());
    }
}

pub struct Shown {
    pub output: u32,
    role: WlSubsurface,
    canvas: Canvas,
    /// From the corner of the work area.
    area: Rect,
    /// Where it takes clicks, from its own corner: left, top, width and height.
    outline: Vec<[i32; 4]>,
}

impl Shown {
    /// From the corner of the work area.
    fn clickable(&self) -> impl Iterator<Item = Rect> {
        let in_place = |&[x, y, width, height]: &[i32; 4]| {
            Rect::new(self.area.corner() + Point::new(x, y), width, height)
        };
        self.outline.iter().map(in_place)
    }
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
            output.has_changed = true;
            // sway would otherwise leave its last picture on the screen.
            if let Some(panes) = &mut output.panes {
                panes.holder.repaint();
            }
        }
    }

    pub(super) fn place(&mut self, layer: Layer, showing: Showing) -> io::Result<()> {
        let Showing { part: [.., width, height], mut is_new, at, monitor, discretion, .. } =
            showing;
        let number = self.outputs.iter().find(|(_, it)| it.name == monitor.name).map(|(it, _)| *it);
        if self.layers.get(&layer).is_none_or(|shown| Some(shown.output) != number) {
            self.remove(layer);
            is_new = true;
        }
        let Some((number, output)) = number.and_then(|it| Some((it, self.outputs.get_mut(&it)?)))
        else {
            return Ok(());
        };
        let globals = &self.globals;
        let density = monitor.density;
        let panes = output.panes.get_or_insert_with(|| Panes::new(globals, &output.output));
        let size = Point::new(width, height) * (1.0 / density);
        let area = Rect::new(at - monitor.work.corner(), size.x.ceil(), size.y.ceil());
        let shown = self.layers.entry(layer).or_insert_with(|| {
            let canvas = Canvas::new(globals);
            let parent = panes.holder.surface();
            let role =
                globals.subcompositor.get_subsurface(&canvas.surface, parent, &globals.queue, ());
            Shown { output: number, role, canvas, area, outline: vec![] }
        });
        shown.area = area;

        if is_new {
            shown.canvas.paint(globals, &showing.enlarged(), density)?;
            let in_units = |sides: [u32; 4]| {
                let [x, y, width, height] = sides.map(|length| f64::from(length * showing.zoom));
                let [x, y] = [x - f64::from(showing.part[0]), y - f64::from(showing.part[1])];
                let [left, top] = [x, y].map(|it| (it / density).floor() as i32);
                let [right, bottom] =
                    [x + width, y + height].map(|it| (it / density).ceil() as i32);
                [left, top, right - left, bottom - top]
            };
            if !discretion.click_through {
                shown.outline = outline(showing.picture, SOLID).into_iter().map(in_units).collect();
            }
        }
        output.has_changed = true;
        Ok(())
    }

    /// Every layer's move and picture takes effect at once, with where the clicks go.
    pub(super) fn commit(&mut self) -> io::Result<()> {
        let held_on = self.pointed.filter(|_| self.buttons_down > 0).map(|(number, _)| number);
        let has_a_menu = self.layers.contains_key(&Layer::Menu);
        for (number, output) in &mut self.outputs {
            let (Some(panes), Some((width, height))) = (&mut output.panes, output.gauge.size)
            else {
                continue;
            };
            if !std::mem::take(&mut output.has_changed) {
                continue;
            }
            let work = Rect::new(Point::default(), width, height);
            let is_held = held_on == Some(*number);
            let here: Vec<&Shown> =
                self.layers.values().filter(|it| it.output == *number).collect();
            let Some(bounds) = here.iter().map(|it| it.area).reduce(Rect::union) else {
                if !is_held {
                    output.panes = None;
                } else {
                    panes.holder.commit(&self.globals)?;
                }
                continue;
            };

            panes.holder.surround(bounds, work);
            let mut below = panes.holder.surface();
            for shown in &here {
                shown.role.place_above(below);
                below = &shown.canvas.surface;
                let at = shown.area.corner() - panes.holder.area.corner();
                shown.role.set_position(at.x as i32, at.y as i32);
            }
            panes.holder.commit(&self.globals)?;

            if is_held {
                continue;
            }
            if has_a_menu {
                // It is the only way to learn of a click elsewhere. Any menu takes that click.
                panes.catcher.move_to(work);
                panes.catcher.take_clicks(&self.globals, [work]);
            } else {
                panes.catcher.move_to(panes.holder.area);
                panes.catcher.take_clicks(&self.globals, here.iter().flat_map(|it| it.clickable()));
            }
            panes.catcher.commit(&self.globals)?;
        }
        Ok(())
    }
}
