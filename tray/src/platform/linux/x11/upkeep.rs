//! Puts right what others have done to our windows. They are in no taskbar, so nobody else can.

use super::{Outcome, X11, layers::Shown, manager::WindowKind, survey::numbers};
use x11rb::protocol::xproto::*;

/// What the server has told of one of our windows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Standing {
    /// It has yet to be seen where we last put it.
    #[default]
    OnItsWay,
    InPlace,
    /// It was in place, and has been moved by someone else.
    Moved,
    /// Someone else has taken it off the screen, as by minimising it.
    Hidden,
}

impl Shown {
    /// Takes the server's word for where it is. True if someone else has just moved it.
    pub fn is_now_at(&mut self, corner: (i32, i32)) -> bool {
        self.standing = match self.standing {
            Standing::Hidden => Standing::Hidden,
            _ if corner == self.corner => Standing::InPlace,
            Standing::OnItsWay => Standing::OnItsWay,
            Standing::InPlace | Standing::Moved => Standing::Moved,
        };
        self.standing == Standing::Moved
    }
}

impl X11 {
    pub(super) fn is_viewable(&self, window: Window) -> Outcome<bool> {
        let attributes = self.x.get_window_attributes(window)?.reply();
        Ok(attributes.is_ok_and(|it| it.map_state == MapState::VIEWABLE))
    }

    fn is_astray(&self, shown: &Shown) -> Outcome<bool> {
        match shown.standing {
            Standing::OnItsWay | Standing::InPlace => Ok(false),
            Standing::Moved => {
                let at = self.x.translate_coordinates(shown.window, self.root, 0, 0)?.reply();
                Ok(at.is_ok_and(|at| (at.dst_x.into(), at.dst_y.into()) != shown.corner))
            }
            Standing::Hidden => {
                // A new window could end "show desktop", so it waits for that to end by itself.
                let showing = numbers(self.ask(self.root, self.atoms._NET_SHOWING_DESKTOP)?);
                Ok(showing != [1] && !self.is_viewable(shown.window)?)
            }
        }
    }

    /// Makes anew each window that is astray, which also ends a drag by the window manager. Under a
    /// new window manager that is all of them.
    pub(super) fn mend_the_layers(&mut self, is_a_new_manager: bool) -> Outcome {
        for (layer, mut shown) in std::mem::take(&mut self.layers) {
            if is_a_new_manager || self.is_astray(&shown)? {
                self.destroy(&mut shown)?;
                shown = self.create(layer, shown.corner, shown.image, shown.takes_clicks)?;
            }
            self.layers.insert(layer, shown);
        }
        self.restack()
    }

    /// Puts unmanaged windows just above the programs' own, and so under menus and the lock screen.
    pub(super) fn restack(&self) -> Outcome {
        if self.manager.is_none_or(|it| it.wants != WindowKind::Unmanaged) {
            return Ok(());
        }
        let clients = numbers(self.ask(self.root, self.atoms._NET_CLIENT_LIST_STACKING)?);
        let frames: Vec<Window> = clients.into_iter().filter_map(|it| self.frame_of(it)).collect();
        let stack = self.x.query_tree(self.root)?.reply()?.children;
        let Some(top) = stack.iter().rposition(|window| frames.contains(window)) else {
            return self.stack_at_the_bottom();
        };

        let mut below = stack[top];
        for shown in self.layers.values() {
            let above = ConfigureWindowAux::new().sibling(below).stack_mode(StackMode::ABOVE);
            self.x.configure_window(shown.window, &above)?;
            below = shown.window;
        }
        Ok(())
    }

    fn stack_at_the_bottom(&self) -> Outcome {
        let bottom = ConfigureWindowAux::new().stack_mode(StackMode::BELOW);
        for shown in self.layers.values().rev() {
            self.x.configure_window(shown.window, &bottom)?;
        }
        Ok(())
    }
}
