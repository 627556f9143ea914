//! The platform's own menu, kept in step with the entries.

use crate::menu::Entry;
use tray_icon::menu::*;

pub struct Native {
    pub menu: Menu,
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
            for entry in inner.iter() {
                let _ = submenu.append(item(&make(entry)));
            }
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
        let menu = Menu::new();
        for entry in entries.iter() {
            let _ = menu.append(item(&make(entry)));
        }
        Self { menu, entries: entries.to_vec() }
    }

    /// Changes labels in place, which leaves an open menu open. False if more than that changed.
    pub fn update(&mut self, entries: &[Entry]) -> bool {
        let possible = same_shape(&self.entries, entries);
        if possible {
            relabel(&self.menu.items(), &self.entries, entries);
            self.entries = entries.to_vec();
        }
        possible
    }
}

fn same_shape(old: &[Entry], new: &[Entry]) -> bool {
    let same = |(old, new): (&Entry, &Entry)| match (old, new) {
        (Entry::Label(_), Entry::Label(_)) => true,
        (Entry::Item(_, old), Entry::Item(_, new)) => old == new,
        (Entry::Submenu(_, old), Entry::Submenu(_, new)) => same_shape(old, new),
        _ => old == new,
    };
    old.len() == new.len() && old.iter().zip(new).all(same)
}

fn relabel(items: &[MenuItemKind], old: &[Entry], new: &[Entry]) {
    for ((kind, old), new) in items.iter().zip(old).zip(new) {
        match (kind, old, new) {
            (MenuItemKind::MenuItem(item), _, Entry::Label(text) | Entry::Item(text, _))
                if old != new =>
            {
                item.set_text(literal(text));
            }
            (MenuItemKind::Submenu(menu), Entry::Submenu(was, old), Entry::Submenu(text, new)) => {
                if was != text {
                    menu.set_text(literal(text));
                }
                relabel(&menu.items(), old, new);
            }
            // A click ticks it, even if the errand then fails.
            (MenuItemKind::Check(item), _, Entry::Check(_, on, _)) if item.is_checked() != *on => {
                item.set_checked(*on)
            }
            _ => {}
        }
    }
}
