//! What kind of window does no harm under each window manager.

use super::{Outcome, X11, survey::numbers};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, Window};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum WindowKind {
    /// A panel that keeps no edge free. It cannot be minimised or moved, stays for "show desktop",
    /// and lies under menus and fullscreen windows. It does not ask to be above: mutter opens a new
    /// window behind, and without the keys, if any such window would overlap it.
    Dock,
    /// Openbox places a new window clear of every other, even a dock, but for a splash screen.
    Splash,
    /// Hidden from the window manager. A tiling one takes a dock for a bar, and gives any other
    /// window the focus when the pointer is on it.
    Unmanaged,
    /// An ordinary window that is kept above, for a window manager that we do not know.
    #[default]
    Floating,
}

impl WindowKind {
    /// Muffin, Budgie and Gala are built on mutter, and have that in their names.
    fn under(manager: &str) -> Self {
        match manager {
            "GNOME Shell" | "KWin" | "Xfwm4" => Self::Dock,
            _ if manager.starts_with("Mutter") || manager.starts_with("Metacity") => Self::Dock,
            "Openbox" => Self::Splash,
            "i3" | "awesome" | "bspwm" | "herbstluftwm" => Self::Unmanaged,
            _ => Self::Floating,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Manager {
    /// Its own window, which is another after a restart.
    pub id: Window,
    pub wants: WindowKind,
}

impl X11 {
    pub(super) fn find_the_manager(&self) -> Outcome<Option<Manager>> {
        let check = numbers(self.ask(self.root, self.atoms._NET_SUPPORTING_WM_CHECK)?);
        let Some(&id) = check.first() else { return Ok(None) };

        // One that has crashed leaves the id of a window that is gone.
        let asked =
            self.x.get_property(false, id, self.atoms._NET_WM_NAME, AtomEnum::ANY, 0, 16)?;
        let Ok(name) = asked.reply() else { return Ok(None) };
        let name = String::from_utf8_lossy(&name.value);
        Ok(Some(Manager { id, wants: WindowKind::under(name.trim_end_matches('\0')) }))
    }
}
