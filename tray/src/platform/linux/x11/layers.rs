//! Our own windows.

use super::{Outcome, X11, easel::Easel, manager::WindowKind, painting::Image, upkeep::Standing};
use crate::desktop::screen::{Layer, Showing};
use std::rc::Rc;
use x11rb::{
    connection::Connection,
    properties::{WmHints, WmSizeHints, WmSizeHintsSpecification::UserSpecified},
    protocol::xproto::*,
    wrapper::ConnectionExt as _,
};

const ALL_DESKTOPS: u32 = u32::MAX;

pub struct Shown {
    pub window: Window,
    pub frame: Window,
    pub corner: (i32, i32),
    pub image: Image,
    pub easel: Option<Easel>,
    pub takes_clicks: bool,
    pub standing: Standing,
}

impl X11 {
    pub(super) fn place(&mut self, layer: Layer, showing: Showing) -> Outcome {
        let Showing { picture, zoom, part, is_new, at, discretion, .. } = showing;
        let corner = (at.x as i32, at.y as i32);
        let image = || Image { picture: Rc::clone(picture), zoom, part };
        let [.., width, height] = part;
        let Some(mut shown) = self.layers.remove(&layer) else {
            let shown = self.create(layer, corner, image(), !discretion.click_through)?;
            self.layers.insert(layer, shown);
            return self.restack();
        };

        let is_resized = shown.image.size() != [width, height];
        if is_resized {
            self.fix_size(shown.window, corner, [width, height])?;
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
            shown.image = image();
            self.paint(&mut shown)?;
        }
        self.layers.insert(layer, shown);
        Ok(())
    }

    pub(super) fn destroy(&self, shown: &mut Shown) -> Outcome {
        self.x.destroy_window(shown.window)?;
        shown.easel.take().map_or(Ok(()), |easel| easel.free(&self.x))
    }

    /// A fixed size also keeps a tiling window manager from tiling it.
    fn fix_size(&self, window: Window, (x, y): (i32, i32), size: [u32; 2]) -> Outcome {
        let size = Some((size[0] as i32, size[1] as i32));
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
        image: Image,
        takes_clicks: bool,
    ) -> Outcome<Shown> {
        let kind = self.manager.unwrap_or_default().wants;
        let window = self.create_window(kind, corner, image.size())?;
        self.describe(window, kind, layer)?;
        self.fix_size(window, corner, image.size())?;

        let standing = Standing::OnItsWay;
        let mut shown =
            Shown { window, frame: window, corner, image, easel: None, takes_clicks, standing };
        self.paint(&mut shown)?;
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
        size: [u32; 2],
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
        let [width, height] = size.map(|side| side as u16);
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
}
