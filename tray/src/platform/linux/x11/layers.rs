//! Our own windows.

use super::{Outcome, X11, manager::WindowKind, upkeep::Standing};
use crate::desktop::{
    pixels::{SOLID, outline, premultiplied},
    screen::{Layer, Showing},
};
use pocketkin_art::Picture;
use x11rb::{
    connection::Connection,
    properties::{WmHints, WmSizeHints, WmSizeHintsSpecification::UserSpecified},
    protocol::{
        shape::{ConnectionExt as _, SK, SO},
        xproto::*,
    },
    wrapper::ConnectionExt as _,
};

const ALL_DESKTOPS: u32 = u32::MAX;

pub struct Shown {
    pub window: Window,
    pub frame: Window,
    pub corner: (i32, i32),
    pub picture: Picture,
    pub takes_clicks: bool,
    pub standing: Standing,
}

fn rectangles(picture: &Picture, least_alpha: u8) -> Vec<Rectangle> {
    let rectangle = |[x, y, width, height]: [u32; 4]| Rectangle {
        x: x as i16,
        y: y as i16,
        width: width as u16,
        height: height as u16,
    };
    outline(picture, least_alpha).into_iter().map(rectangle).collect()
}

impl X11 {
    pub(super) fn place(&mut self, layer: Layer, showing: Showing) -> Outcome {
        let Showing { picture, is_new, at, discretion, .. } = showing;
        let corner = (at.x as i32, at.y as i32);
        let (width, height) = picture.dimensions();
        let Some(mut shown) = self.layers.remove(&layer) else {
            let shown = self.create(layer, corner, picture.clone(), !discretion.click_through)?;
            self.layers.insert(layer, shown);
            return self.restack();
        };

        let is_resized = shown.picture.dimensions() != (width, height);
        if is_resized {
            self.fix_size(shown.window, corner, picture)?;
        }
        if std::mem::replace(&mut shown.corner, corner) != corner || is_resized {
            self.has_moved = true;
            if shown.standing != Standing::Hidden {
                shown.standing = Standing::OnItsWay;
            }
            let place = ConfigureWindowAux::new().x(corner.0).y(corner.1);
            self.x.configure_window(shown.window, &place.width(width).height(height))?;
        }
        if is_new {
            shown.picture.clone_from(picture);
            self.paint(&shown)?;
        }
        self.layers.insert(layer, shown);
        Ok(())
    }

    /// A fixed size also keeps a tiling window manager from tiling it.
    fn fix_size(&self, window: Window, (x, y): (i32, i32), picture: &Picture) -> Outcome {
        let size = Some((picture.width() as i32, picture.height() as i32));
        let hints = WmSizeHints {
            position: Some((UserSpecified, x, y)),
            min_size: size,
            max_size: size,
            win_gravity: Some(Gravity::STATIC),
            ..WmSizeHints::default()
        };
        hints.set_normal_hints(&self.x, window)?;
        Ok(())
    }

    pub(super) fn create(
        &self,
        layer: Layer,
        corner: (i32, i32),
        picture: Picture,
        takes_clicks: bool,
    ) -> Outcome<Shown> {
        let kind = self.manager.unwrap_or_default().wants;
        let window = self.create_window(kind, corner, &picture)?;
        self.describe(window, kind, layer)?;
        self.fix_size(window, corner, &picture)?;

        let standing = Standing::OnItsWay;
        let shown = Shown { window, frame: window, corner, picture, takes_clicks, standing };
        self.paint(&shown)?;
        if kind == WindowKind::Unmanaged {
            // Until it is restacked, so that it never shows over a lock screen.
            self.x.configure_window(
                window,
                &ConfigureWindowAux::new().stack_mode(StackMode::BELOW),
            )?;
        }
        self.x.map_window(window)?;
        // Some window managers place a new window themselves, whatever it asks for.
        self.x.configure_window(window, &ConfigureWindowAux::new().x(corner.0).y(corner.1))?;
        Ok(shown)
    }

    fn create_window(
        &self,
        kind: WindowKind,
        corner: (i32, i32),
        picture: &Picture,
    ) -> Outcome<Window> {
        let x = &self.x;
        let window = self.x.generate_id()?;
        let events = EventMask::BUTTON_PRESS
            | EventMask::BUTTON_RELEASE
            | EventMask::POINTER_MOTION
            | EventMask::ENTER_WINDOW
            | EventMask::LEAVE_WINDOW;
        let (visual, colours) = self.visual;
        let how = CreateWindowAux::new()
            .border_pixel(0)
            .colormap(colours)
            .event_mask(events)
            .override_redirect(u32::from(kind == WindowKind::Unmanaged));
        let left = corner.0 as i16;
        let top = corner.1 as i16;
        let width = picture.width() as u16;
        let height = picture.height() as u16;
        let class = WindowClass::INPUT_OUTPUT;
        x.create_window(32, window, self.root, left, top, width, height, 0, class, visual, &how)?;
        Ok(window)
    }

    fn describe(&self, window: Window, kind: WindowKind, layer: Layer) -> Outcome {
        let x = &self.x;
        let atoms = &self.atoms;
        let text = |name: Atom, kind: Atom, text: &str| {
            x.change_property8(PropMode::REPLACE, window, name, kind, text.as_bytes())
        };
        let name = crate::desktop::screen::class_of(layer);
        let string = AtomEnum::STRING.into();
        text(AtomEnum::WM_CLASS.into(), string, &format!("{name}\0{name}\0"))?;
        text(AtomEnum::WM_NAME.into(), string, name)?;
        text(atoms._NET_WM_NAME, atoms.UTF8_STRING, name)?;

        let mut state = vec![
            atoms._NET_WM_STATE_STICKY,
            atoms._NET_WM_STATE_SKIP_TASKBAR,
            atoms._NET_WM_STATE_SKIP_PAGER,
            atoms._KDE_NET_WM_STATE_SKIP_SWITCHER,
        ];
        if kind != WindowKind::Dock {
            state.push(atoms._NET_WM_STATE_ABOVE);
        }
        let window_type = match kind {
            WindowKind::Dock => atoms._NET_WM_WINDOW_TYPE_DOCK,
            WindowKind::Splash => atoms._NET_WM_WINDOW_TYPE_SPLASH,
            WindowKind::Unmanaged | WindowKind::Floating => atoms._NET_WM_WINDOW_TYPE_UTILITY,
        };

        let atom = AtomEnum::ATOM.into();
        let number = AtomEnum::CARDINAL.into();
        let no_decorations = [2, 0, 0, 0, 0];
        let properties: [(Atom, Atom, &[u32]); 6] = [
            (atoms._NET_WM_WINDOW_TYPE, atom, &[window_type]),
            (atoms._NET_WM_STATE, atom, &state),
            (atoms._NET_WM_DESKTOP, number, &[ALL_DESKTOPS]),
            // This asks for no focus when it is mapped.
            (atoms._NET_WM_USER_TIME, number, &[0]),
            (atoms._MOTIF_WM_HINTS, atoms._MOTIF_WM_HINTS, &no_decorations),
            // Otherwise "close all windows" would cut our connection.
            (atoms.WM_PROTOCOLS, atom, &[atoms.WM_DELETE_WINDOW]),
        ];
        for (name, kind, values) in properties {
            x.change_property32(PropMode::REPLACE, window, name, kind, values)?;
        }
        WmHints { input: Some(false), ..WmHints::default() }.set(x, window)?;
        Ok(())
    }

    /// The picture becomes the window's background, so the server redraws it without us.
    pub(super) fn paint(&self, Shown { window, picture, takes_clicks, .. }: &Shown) -> Outcome {
        let x = &self.x;
        let window = *window;
        let solid = rectangles(picture, if self.has_compositor { SOLID } else { 128 });
        let is_soft = picture.as_chunks::<4>().0.iter().any(|pixel| !matches!(pixel[3], 0 | 255));
        let mut pixels = premultiplied(picture);
        let mut seen = None;
        if is_soft && self.has_compositor {
            seen = Some(rectangles(picture, 1));
        } else if is_soft {
            // With nothing to blend it, a half-clear pixel would be dark.
            pixels = picture.pixels().flat_map(|it| [it[2], it[1], it[0], 255]).collect();
        }
        let width = picture.width() as u16;
        let height = picture.height() as u16;
        let pixmap = PixmapWrapper::create_pixmap(x, 32, window, width, height)?;
        let pen = GcontextWrapper::create_gc(x, window, &CreateGCAux::new())?;
        let pixmap = pixmap.pixmap();
        let pen = pen.gcontext();
        x.put_image(ImageFormat::Z_PIXMAP, pixmap, pen, width, height, 0, 0, 0, 32, &pixels)?;
        x.change_window_attributes(
            window,
            &ChangeWindowAttributesAux::new().background_pixmap(pixmap),
        )?;
        let clickable: &[Rectangle] = if *takes_clicks { &solid } else { &[] };
        for (kind, shape) in
            [(SK::BOUNDING, seen.as_deref().unwrap_or(&solid)), (SK::INPUT, clickable)]
        {
            x.shape_rectangles(SO::SET, kind, ClipOrdering::YX_BANDED, window, 0, 0, shape)?;
        }
        x.clear_area(false, window, 0, 0, 0, 0)?;
        Ok(())
    }
}
