//! The last answer to each question, which is shown until a fresher one has come.

use std::{any::Any, collections::HashMap, rc::Rc};

pub struct Loaded {
    pub key: String,
    /// There is none if the daemon did not answer.
    pub value: Option<Box<dyn Any + Send>>,
}

#[derive(Default)]
struct Entry {
    value: Option<Rc<dyn Any>>,
    /// The asker's count of changes, when it was last asked for.
    edition: u64,
    is_loading: bool,
}

#[derive(Default)]
pub struct Cache(HashMap<String, Entry>);

impl Cache {
    pub fn get<T: 'static>(&self, key: &str) -> Option<Rc<T>> {
        self.0.get(key)?.value.clone()?.downcast().ok()
    }

    pub fn needs_loading(&self, key: &str, oldest_good: u64) -> bool {
        self.0.get(key).is_none_or(|entry| !entry.is_loading && entry.edition < oldest_good)
    }

    pub fn expect(&mut self, key: &str, edition: u64) {
        let entry = self.0.entry(key.into()).or_default();
        entry.edition = edition;
        entry.is_loading = true;
    }

    /// Says whether it is the first value under its key.
    pub fn store(&mut self, Loaded { key, value }: Loaded) -> bool {
        let entry = self.0.entry(key).or_default();
        entry.is_loading = false;
        let Some(value) = value else { return false };
        entry.value.replace(Rc::from(value as Box<dyn Any>)).is_none()
    }

    pub fn is_loading(&self) -> bool {
        self.0.values().any(|entry| entry.is_loading)
    }

    /// What is on its way is still awaited.
    pub fn clear(&mut self) {
        self.0.retain(|_, entry| entry.is_loading);
        for entry in self.0.values_mut() {
            entry.value = None;
        }
    }
}
