//! The icon on Linux: a StatusNotifierItem, with its menu.

use super::{bus, panel::GNOME_SHELL};
use crate::{
    icon::{Contents, SIDE},
    menu::Entry,
    message::{Message, Outbox},
    picture_files::picture_file,
};
use futures_lite::future::block_on;
use ksni::{
    MenuItem,
    blocking::{Handle, TrayMethods},
    menu::{CheckmarkItem, StandardItem, SubMenu},
};
use pocketkin_home::Home;
use pocketkin_language::text::escape_markup;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Whether the panel ought to have an icon of ours.
static IS_UP: AtomicBool = AtomicBool::new(false);

pub fn is_up() -> bool {
    IS_UP.load(Relaxed)
}

pub struct NativeIcon {
    home: Home,
    outbox: Outbox,
    /// GNOME converts pixels only while it has nothing else to do, and meanwhile shows three dots
    /// and drops any newer picture. It loads a file at once.
    wants_a_file: bool,
    shown: Option<(Handle<Item>, Contents)>,
}

struct Item {
    outbox: Outbox,
    contents: Contents,
    file: Option<String>,
}

impl NativeIcon {
    pub fn new(home: &Home, outbox: &Outbox) -> Self {
        let wants_a_file = block_on(bus::owner(GNOME_SHELL)).is_some();
        Self { home: home.clone(), outbox: outbox.clone(), wants_a_file, shown: None }
    }

    /// It is removed outright, since some panels go on showing a passive icon.
    pub fn hide(&mut self) {
        IS_UP.store(false, Relaxed);
        if let Some((handle, _)) = self.shown.take() {
            handle.shutdown().wait();
        }
    }

    pub fn show(&mut self, contents: &Contents) {
        IS_UP.store(true, Relaxed);
        let file = || {
            let path = self.wants_a_file.then(|| picture_file(&self.home, &contents.picture))?;
            path?.into_os_string().into_string().ok()
        };
        match &mut self.shown {
            Some((_, last)) if last == contents => {}
            Some((handle, last)) => {
                last.clone_from(contents);
                handle.update(|item| (item.contents, item.file) = (contents.clone(), file()));
            }
            None => {
                let item =
                    Item { outbox: self.outbox.clone(), contents: contents.clone(), file: file() };
                let spawned = item.assume_sni_available(true).spawn();
                let handle = spawned.inspect_err(|why| log::warn!("no icon: {why}")).ok();
                self.shown = handle.map(|handle| (handle, contents.clone()));
            }
        }
    }
}

fn menu_item(entry: &Entry) -> MenuItem<Item> {
    // A lone `_` would mark a shortcut.
    let literal = |label: &str| label.replace('_', "__");
    let id = entry.id();
    let activate = Box::new(move |item: &mut Item| item.outbox.send(Message::Chosen(id.clone())));
    match entry {
        Entry::Label(text) => {
            StandardItem { label: literal(text), enabled: false, ..Default::default() }.into()
        }
        Entry::Item(text, _) => {
            StandardItem { label: literal(text), activate, ..Default::default() }.into()
        }
        Entry::Check(text, on, _) => {
            CheckmarkItem { label: literal(text), checked: *on, activate, ..Default::default() }
                .into()
        }
        Entry::Submenu(text, inner) => {
            let submenu = inner.iter().map(menu_item).collect();
            SubMenu { label: literal(text), submenu, ..Default::default() }.into()
        }
        Entry::Separator => MenuItem::Separator,
    }
}

impl ksni::Tray for Item {
    fn id(&self) -> String {
        "pocketkin".into()
    }

    fn title(&self) -> String {
        "Pocketkin".into()
    }

    fn activate(&mut self, _: i32, _: i32) {
        self.outbox.send(Message::LeftClick);
    }

    fn icon_pixmap(&self) -> Vec<ksni::Icon> {
        let argb = self.contents.picture.pixels().flat_map(|it| [it[3], it[0], it[1], it[2]]);
        vec![ksni::Icon { width: SIDE as i32, height: SIDE as i32, data: argb.collect() }]
    }

    fn icon_name(&self) -> String {
        self.file.clone().unwrap_or_default()
    }

    /// It has no picture, or a panel would fetch each of the icon's frames twice.
    fn tool_tip(&self) -> ksni::ToolTip {
        let description = escape_markup(&self.contents.tooltip);
        ksni::ToolTip { title: self.title(), description, ..Default::default() }
    }

    fn menu(&self) -> Vec<MenuItem<Self>> {
        self.contents.entries.iter().map(menu_item).collect()
    }

    /// Without this, a menu that is about to open is built afresh.
    fn menu_about_to_show(&mut self) {}
}
