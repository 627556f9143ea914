//! Reads the fields of one group as the server does, but says what the server would keep quiet.

use super::{
    lexer::{Location, Sources},
    syntax::{Setting, Value},
};
use pocketkin_language::{render, text};
use pocketkin_notation::Fault;
use std::{collections::BTreeMap, ops::RangeInclusive};

pub struct Fields<'a, 'w> {
    pub sources: &'a Sources,
    place: Location,
    unread: BTreeMap<&'a str, &'a Setting>,
    pub warnings: &'w mut Vec<Fault>,
}

impl<'a, 'w> Fields<'a, 'w> {
    pub fn new(
        sources: &'a Sources,
        place: Location,
        settings: &'a [Setting],
        warnings: &'w mut Vec<Fault>,
    ) -> Self {
        let mut unread = BTreeMap::new();
        for setting in settings {
            if !std::ptr::eq(*unread.entry(setting.key.as_str()).or_insert(setting), setting) {
                warnings.push(
                    sources
                        .fault(setting.place, render!("hercules-repeated-key", key = setting.key)),
                );
            }
        }
        Self { sources, place, unread, warnings }
    }

    pub fn has(&self, key: &str) -> bool {
        self.unread.contains_key(key)
    }

    /// The keys that are left, in the order of the file.
    pub fn keys(&self) -> Vec<(&'a str, Location)> {
        let mut keys: Vec<_> =
            self.unread.iter().map(|(key, setting)| (*key, setting.place)).collect();
        keys.sort_by_key(|(_, place)| place.line);
        keys
    }

    /// Warns at a key that has not been read, or else at the start of the group.
    pub fn warn(&mut self, key: &str, cause: impl std::fmt::Display) {
        let place = self.unread.get(key).map_or(self.place, |setting| setting.place);
        self.warnings.push(self.sources.fault(place, cause));
    }

    fn take<T>(
        &mut self,
        key: &str,
        kind: &str,
        read: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Option<(Location, T)> {
        let setting = self.unread.remove(key)?;
        let value = read(&setting.value);
        if value.is_none() {
            self.warnings
                .push(self.sources.fault(setting.place, render!("hercules-wrong-type", key, kind)));
        }
        Some((setting.place, value?))
    }

    pub fn number(&mut self, key: &str, limits: RangeInclusive<u32>) -> Option<u32> {
        let (place, number) = self.take(key, &render!("hercules-a-whole-number"), |value| {
            if let Value::Integer(n) = value { Some(*n) } else { None }
        })?;
        let (least, most) = limits.into_inner();
        let clamped = number.clamp(least.into(), most.into());
        if clamped != number {
            self.warnings.push(
                self.sources
                    .fault(place, render!("hercules-clamped", key, number, clamped, least, most)),
            );
        }
        Some(clamped as u32)
    }

    pub fn flag(&mut self, key: &str) -> Option<bool> {
        self.take(key, &render!("hercules-a-flag"), |value| {
            if let Value::Boolean(flag) = value { Some(*flag) } else { None }
        })
        .map(|(_, flag)| flag)
    }

    pub fn text(&mut self, key: &str) -> Option<(Location, &'a str)> {
        self.take(key, &render!("hercules-a-string"), |value| {
            if let Value::Text(text) = value { Some(text.as_str()) } else { None }
        })
    }

    /// An item's name. Forks give a number, of which 0 means none.
    pub fn item(&mut self, key: &str) -> Option<Option<String>> {
        let read = |value: &Value| match value {
            Value::Integer(0) => Some(None),
            Value::Integer(number) => Some(Some(format!("Item_{number}"))),
            Value::Text(name) => Some(
                Some(text::plain(name.trim()).replace(':', "_")).filter(|name| !name.is_empty()),
            ),
            _ => None,
        };
        self.take(key, &render!("hercules-an-item"), read).map(|(_, item)| item)
    }

    pub fn group(&mut self, key: &str) -> Option<Fields<'a, '_>> {
        let (place, settings) = self.take(key, &render!("hercules-a-group"), |value| {
            if let Value::Group(group) = value { Some(group) } else { None }
        })?;
        Some(Fields::new(self.sources, place, settings, self.warnings))
    }

    pub fn finish(mut self) {
        for (key, _) in self.keys() {
            self.warn(key, render!("hercules-unknown-key", key));
        }
    }
}
