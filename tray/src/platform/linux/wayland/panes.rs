//! Our layer-shell surfaces, which are all clear.
//!
//! None that is shown covers a whole output for long: KWin would then open every new window in one
//! place, and other compositors would repaint all of it at each frame.

use super::{Globals, surfaces::Canvas};
use pocketkin_art::Picture;
use pocketkin_roam::{Point, Rect};
use smithay_client_toolkit::shell::wlr_layer::{Anchor, Layer, LayerSurface};
use std::io;
use wayland_client::protocol::{wl_output::WlOutput, wl_surface::WlSurface};

/// The room that a pane leaves beside its layers, and over and under them. Each move of a pane has
/// the compositor lay out every panel again, so the pet takes many steps within one.
const SLACK: Point = Point { x: 120.0, y: 24.0 };

struct ClearSurface {
    canvas: Canvas,
    role: LayerSurface,
}

impl ClearSurface {
    fn new(globals: &Globals, output: &WlOutput, anchor: Anchor) -> Self {
        let mut canvas = Canvas::new(globals);
        let surface = canvas.owner.take().unwrap_or_else(|| canvas.surface.clone().into());
        let role = globals.shell.create_layer_surface(
            &globals.queue,
            surface,
            Layer::Top,
            Some(globals.namespace),
            Some(output),
        );
        role.set_anchor(anchor);
        Self { role, canvas }
    }
}

/// A surface that is never shown. It asks for all that the panels leave, and so is told the size of that.
pub struct Gauge {
    surface: ClearSurface,
    pub size: Option<(u32, u32)>,
}

impl Gauge {
    pub fn new(globals: &Globals, output: &WlOutput) -> Self {
        let surface = ClearSurface::new(globals, output, Anchor::all());
        surface.canvas.surface.commit();
        Self { surface, size: None }
    }

    pub fn has(&self, role: &LayerSurface) -> bool {
        self.surface.role == *role
    }
}

pub struct Panes {
    /// The layers' parent, which takes no clicks.
    pub holder: Pane,
    /// It takes the clicks, and keeps still while a button is down. The pointer's place is told from
    /// a surface's corner, so a drag would overshoot if that moved.
    pub catcher: Pane,
}

impl Panes {
    pub fn new(globals: &Globals, output: &WlOutput) -> Self {
        let pane = || Pane {
            surface: ClearSurface::new(globals, output, Anchor::TOP | Anchor::LEFT),
            area: Rect::default(),
            is_configured: false,
            painted: None,
        };
        Self { holder: pane(), catcher: pane() }
    }

    pub fn with(&mut self, role: &LayerSurface) -> Option<&mut Pane> {
        [&mut self.holder, &mut self.catcher].into_iter().find(|it| it.surface.role == *role)
    }
}

pub struct Pane {
    surface: ClearSurface,
    /// From the corner of the work area.
    pub area: Rect,
    /// It may have no picture until the compositor has first answered.
    pub is_configured: bool,
    /// The size to which its one clear pixel is stretched.
    painted: Option<[u32; 2]>,
}

impl Pane {
    pub fn surface(&self) -> &WlSurface {
        &self.surface.canvas.surface
    }

    fn size(&self) -> [u32; 2] {
        [self.area.width(), self.area.height()].map(|length| length.max(1.0) as u32)
    }

    pub fn move_to(&mut self, area: Rect) {
        if self.area == area {
            return;
        }
        self.area = area;
        let [width, height] = self.size();
        self.surface.role.set_size(width, height);
        self.surface.role.set_margin(area.top as i32, 0, 0, area.left as i32);
    }

    /// Moves only if `bounds` has left it, or has become much smaller than it.
    pub fn surround(&mut self, bounds: Rect, work: Rect) {
        let widened = |by: Point| {
            let wide = Rect::new(
                bounds.corner() - by,
                bounds.width() + 2.0 * by.x,
                bounds.height() + 2.0 * by.y,
            );
            wide.overlap(work).unwrap_or(bounds)
        };
        let holds = |outer: Rect, inner: Rect| outer.union(inner) == outer;
        if !holds(self.area, widened(Point::default())) || !holds(widened(SLACK * 3.0), self.area) {
            self.move_to(widened(SLACK));
        }
    }

    /// `parts` are from the corner of the work area.
    pub fn take_clicks(&self, globals: &Globals, parts: impl IntoIterator<Item = Rect>) {
        let region = globals.compositor.create_region(&globals.queue, ());
        for part in parts {
            let at = part.corner() - self.area.corner();
            region.add(at.x as i32, at.y as i32, part.width() as i32, part.height() as i32);
        }
        self.surface().set_input_region(Some(&region));
        region.destroy();
    }

    pub fn repaint(&mut self) {
        self.painted = None;
    }

    pub fn commit(&mut self, globals: &Globals) -> io::Result<()> {
        let size = self.size();
        if self.is_configured && self.painted != Some(size) {
            self.painted = Some(size);
            return self.surface.canvas.stretch(globals, &Picture::new(1, 1), size);
        }
        self.surface().commit();
        Ok(())
    }
}
