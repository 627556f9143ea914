//! Our own windows. They are managed ones, since any other would cover menus and the lock screen.

use super::{Outcome, X11};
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
    corner: (i32, i32),
    picture: Picture,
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
        let Showing { picture, is_new, at, .. } = showing;
        let (corner, (width, height)) = ((at.x as i32, at.y as i32), picture.dimensions());
        let Some(mut shown) = self.layers.remove(&layer) else {
            let window = self.create(layer, corner, picture)?;
            let shown = Shown { window, frame: window, corner, picture: picture.clone() };
            self.paint(&shown)?;
            self.x.map_window(window)?;
            // Some window managers place a new window themselves, whatever it asks for.
            self.x.configure_window(window, &ConfigureWindowAux::new().x(corner.0).y(corner.1))?;
            self.layers.insert(layer, shown);
            return Ok(());
        };
        let is_resized = shown.picture.dimensions() != (width, height);
        if is_resized {
            self.fix_size(shown.window, corner, picture)?;
        }
        if std::mem::replace(&mut shown.corner, corner) != corner || is_resized {
            self.has_moved = true;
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

    fn create(&self, layer: Layer, corner: (i32, i32), picture: &Picture) -> Outcome<Window> {
        let (x, atoms, window) = (&self.x, &self.atoms, self.x.generate_id()?);
        let events = EventMask::BUTTON_PRESS
            | EventMask::BUTTON_RELEASE
            | EventMask::POINTER_MOTION
            | EventMask::ENTER_WINDOW
            | EventMask::LEAVE_WINDOW;
        let (visual, colours) = self.visual;
        let how = CreateWindowAux::new().border_pixel(0).colormap(colours).event_mask(events);
        let (left, top) = (corner.0 as i16, corner.1 as i16);
        let (width, height) = (picture.width() as u16, picture.height() as u16);
        let class = WindowClass::INPUT_OUTPUT;
        x.create_window(32, window, self.root, left, top, width, height, 0, class, visual, &how)?;

        let text = |name: Atom, kind: Atom, text: &str| {
            x.change_property8(PropMode::REPLACE, window, name, kind, text.as_bytes())
        };
        let (name, string) = (layer.class(), AtomEnum::STRING.into());
        text(AtomEnum::WM_CLASS.into(), string, &format!("{name}\0{name}\0"))?;
        text(AtomEnum::WM_NAME.into(), string, name)?;
        text(atoms._NET_WM_NAME, atoms.UTF8_STRING, name)?;
        let state = [
            atoms._NET_WM_STATE_ABOVE,
            atoms._NET_WM_STATE_STICKY,
            atoms._NET_WM_STATE_SKIP_TASKBAR,
            atoms._NET_WM_STATE_SKIP_PAGER,
            atoms._KDE_NET_WM_STATE_SKIP_SWITCHER,
        ];
        let (atom, number) = (AtomEnum::ATOM.into(), AtomEnum::CARDINAL.into());
        let no_decorations = [2, 0, 0, 0, 0];
        let properties: [(Atom, Atom, &[u32]); 6] = [
            (atoms._NET_WM_WINDOW_TYPE, atom, &[atoms._NET_WM_WINDOW_TYPE_UTILITY]),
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
        self.fix_size(window, corner, picture)?;
        Ok(window)
    }

    /// The picture becomes the window's background, so the server redraws it without us.
    pub(super) fn paint(&self, Shown { window, picture, .. }: &Shown) -> Outcome {
        let (x, window) = (&self.x, *window);
        let clickable = rectangles(picture, if self.has_compositor { SOLID } else { 128 });
        let is_soft = picture.as_chunks::<4>().0.iter().any(|pixel| !matches!(pixel[3], 0 | 255));
        let (mut pixels, mut seen) = (premultiplied(picture), None);
        if is_soft && self.has_compositor {
            seen = Some(rectangles(picture, 1));
        } else if is_soft {
            // With nothing to blend it, a half-clear pixel would be dark.
            pixels = picture.pixels().flat_map(|it| [it[2], it[1], it[0], 255]).collect();
        }
        let (width, height) = (picture.width() as u16, picture.height() as u16);
        let pixmap = PixmapWrapper::create_pixmap(x, 32, window, width, height)?;
        let pen = GcontextWrapper::create_gc(x, window, &CreateGCAux::new())?;
        let (pixmap, pen) = (pixmap.pixmap(), pen.gcontext());
        x.put_image(ImageFormat::Z_PIXMAP, pixmap, pen, width, height, 0, 0, 0, 32, &pixels)?;
        x.change_window_attributes(
            window,
            &ChangeWindowAttributesAux::new().background_pixmap(pixmap),
        )?;
        for (kind, shape) in
            [(SK::BOUNDING, seen.as_ref().unwrap_or(&clickable)), (SK::INPUT, &clickable)]
        {
            x.shape_rectangles(SO::SET, kind, ClipOrdering::YX_BANDED, window, 0, 0, shape)?;
        }
        x.clear_area(false, window, 0, 0, 0, 0)?;
        Ok(())
    }
}
