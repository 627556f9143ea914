//! The icon itself, with its tooltip and menu. It touches the panel only for what has changed.

use crate::{
    menu::{Entry, Native},
    platform,
};
use pocketkin_art::{Picture, fit};
use tray_icon::{TrayIcon, TrayIconBuilder};

/// Twice the art's size, so that a panel of any height scales down and stays sharp.
const SIDE: u32 = 64;

#[derive(Default)]
pub struct Icon {
    picture: Picture,
    tooltip: String,
    visible: bool,
    entries: Vec<Entry>,
    shown: Option<(TrayIcon, Native)>,
}

impl Icon {
    fn pixels(&self) -> Option<tray_icon::Icon> {
        tray_icon::Icon::from_rgba(self.picture.to_vec(), SIDE, SIDE).ok()
    }

    /// On Linux a hidden icon is removed outright, since some panels go on showing a passive one.
    /// Elsewhere a new icon would lose the place that the owner gave it.
    pub fn set_visible(&mut self, visible: bool) {
        let changed = std::mem::replace(&mut self.visible, visible) != visible;
        if !visible && cfg!(target_os = "linux") {
            self.shown = None;
        } else if let Some((icon, _)) = &self.shown {
            if changed {
                let _ = icon.set_visible(visible);
            }
        } else if visible && let Some(pixels) = self.pixels() {
            let native = Native::new(&self.entries);
            let builder = TrayIconBuilder::new()
                .with_id("pocketkin")
                .with_icon(pixels)
                .with_tooltip(&self.tooltip)
                .with_menu(Box::new(native.menu.clone()))
                .with_menu_on_left_click(false);
            let built = platform::finish_icon(builder).build();
            self.shown = built
                .inspect_err(|why| log::warn!("no icon: {why}"))
                .ok()
                .map(|icon| (icon, native));
        }
    }

    pub fn set_picture(&mut self, picture: &Picture) {
        let picture = fit(picture, SIDE);
        if self.picture != picture {
            self.picture = picture;
            if let Some((icon, _)) = &self.shown {
                let _ = icon.set_icon(self.pixels());
            }
        }
    }

    pub fn set_tooltip(&mut self, text: &str) {
        let tooltip = platform::tooltip(text);
        if self.tooltip != tooltip {
            self.tooltip = tooltip;
            if let Some((icon, _)) = &self.shown {
                let _ = icon.set_tooltip(Some(&self.tooltip));
            }
        }
    }

    pub fn set_menu(&mut self, entries: Vec<Entry>) {
        self.entries = entries;
        if let Some((icon, native)) = &mut self.shown
            && !native.update(&self.entries)
        {
            *native = Native::new(&self.entries);
            icon.set_menu(Some(Box::new(native.menu.clone())));
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }
}
