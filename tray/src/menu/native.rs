//! The platform's own menu, kept in step with the entries.

use super::Entry;
use tray_icon::menu::*;

pub struct Native {
    pub menu: Menu,
    items: Vec<MenuItemKind>,
    entries: Vec<Entry>,
}

/// A lone `&` would mark a shortcut.
fn literal(label: &str) -> String {
    label.replace('&', "&&")
}

fn make(entry: &Entry) -> MenuItemKind {
    match entry {
        Entry::Label(text) => MenuItem::new(literal(text), false, None).kind(),
        Entry::Item(text, _) => MenuItem::with_id(entry.id(), literal(text), true, None).kind(),
        Entry::Check(text, on, _) => {
            CheckMenuItem::with_id(entry.id(), literal(text), true, *on, None).kind()
        }
        Entry::Separator => PredefinedMenuItem::separator().kind(),
        Entry::Submenu(text, inner) => {
            let submenu = Submenu::new(literal(text), !inner.is_empty());
            inner.iter().for_each(|entry| drop(submenu.append(item(&make(entry)))));
            submenu.kind()
        }
    }
}

fn item(kind: &MenuItemKind) -> &dyn IsMenuItem {
    match kind {
        MenuItemKind::MenuItem(item) => item,
        MenuItemKind::Submenu(item) => item,
        MenuItemKind::Predefined(item) => item,
        MenuItemKind::Check(item) => item,
        MenuItemKind::Icon(item) => item,
    }
}

impl Native {
    pub fn new(entries: &[Entry]) -> Self {
        let (menu, items) = (Menu::new(), entries.iter().map(make).collect::<Vec<_>>());
        items.iter().for_each(|kind| drop(menu.append(item(kind))));
        Self { menu, items, entries: entries.to_vec() }
    }

    /// Changes labels in place, which leaves an open menu open. False if more than that changed.
    pub fn update(&mut self, entries: &[Entry]) -> bool {
        let same_shape = |(old, new): (&Entry, &Entry)| match (old, new) {
            (Entry::Label(_), Entry::Label(_)) => true,
            (Entry::Item(_, old), Entry::Item(_, new)) => old == new,
            _ => old == new,
        };
        if self.entries.len() != entries.len() || !self.entries.iter().zip(entries).all(same_shape)
        {
            return false;
        }
        for ((kind, old), new) in self.items.iter().zip(&self.entries).zip(entries) {
            match (kind, new) {
                (MenuItemKind::MenuItem(item), Entry::Label(text) | Entry::Item(text, _))
                    if old != new =>
                {
                    item.set_text(literal(text));
                }
                // A click ticks it, even if the errand then fails.
                (MenuItemKind::Check(item), Entry::Check(_, on, _)) if item.is_checked() != *on => {
                    item.set_checked(*on)
                }
                _ => {}
            }
        }
        self.entries = entries.to_vec();
        true
    }
}
