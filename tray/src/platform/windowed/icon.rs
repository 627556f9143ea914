//! The icon on Windows and macOS.

use super::menu::Native;
use crate::{
    icon::{Contents, SIDE},
    message::{Message, Outbox},
};
use tray_icon::{TrayIcon, TrayIconBuilder, menu::MenuEvent};

pub struct NativeIcon {
    shown: Option<(TrayIcon, Native)>,
    last: Contents,
    is_hidden: bool,
}

fn pixels(contents: &Contents) -> Option<tray_icon::Icon> {
    tray_icon::Icon::from_rgba(contents.picture.to_vec(), SIDE, SIDE).ok()
}

/// Windows holds 127 UTF-16 units.
fn tooltip(contents: &Contents) -> String {
    let mut units = 0;
    let fits = |c: &char| {
        units += c.len_utf16();
        !cfg!(windows) || units <= 127
    };
    contents.tooltip.chars().take_while(fits).collect()
}

fn build(contents: &Contents) -> Option<(TrayIcon, Native)> {
    let native = Native::new(&contents.entries);
    let built = TrayIconBuilder::new()
        .with_id("pocketkin")
        .with_autosave_name("pocketkin")
        .with_icon(pixels(contents)?)
        .with_tooltip(tooltip(contents))
        .with_menu(Box::new(native.menu.clone()))
        .with_menu_on_left_click(cfg!(target_os = "macos"))
        .build();
    Some((built.inspect_err(|why| log::warn!("no icon: {why}")).ok()?, native))
}

impl NativeIcon {
    pub fn new(_: &pocketkin_home::Home, outbox: &Outbox) -> Self {
        let for_menu = outbox.clone();
        MenuEvent::set_event_handler(Some(std::sync::Arc::new(move |event: MenuEvent| {
            for_menu.send(Message::Chosen(event.id.0))
        })));
        #[cfg(windows)]
        let on_a_click = super::clicks::handler(outbox.clone());
        // Events that nobody handles are queued for ever.
        #[cfg(not(windows))]
        let on_a_click = |_| {};
        tray_icon::TrayIconEvent::set_event_handler(Some(on_a_click));
        Self { shown: None, last: Contents::default(), is_hidden: false }
    }

    /// It is kept, since a new icon would lose the place that the owner gave it.
    pub fn hide(&mut self) {
        if let Some((icon, _)) = &self.shown
            && !std::mem::replace(&mut self.is_hidden, true)
        {
            let _ = icon.set_visible(false);
        }
    }

    pub fn show(&mut self, contents: &Contents) {
        let last = std::mem::replace(&mut self.last, contents.clone());
        let Some((icon, native)) = &mut self.shown else { return self.shown = build(contents) };
        if last.picture != contents.picture {
            let _ = icon.set_icon(pixels(contents));
        }
        if last.tooltip != contents.tooltip {
            let _ = icon.set_tooltip(Some(tooltip(contents)));
        }
        if !native.update(&contents.entries) {
            *native = Native::new(&contents.entries);
            icon.set_menu(Some(Box::new(native.menu.clone())));
        }
        if std::mem::take(&mut self.is_hidden) {
            let _ = icon.set_visible(true);
        }
    }
}
