//! For the parts of a game that pile up over the years and never change, such as postcards.

use crate::merging::rules::Member;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser::Error};
use serde_json::value::{RawValue, to_raw_value};
use std::{
    ops::Deref,
    sync::{Arc, OnceLock},
};

/// Every copy of the game shares it, and it is put into JSON only once, as one line. So it adds
/// next to nothing to the cost of a deed.
#[derive(Debug, Clone)]
pub struct Frozen<T>(Arc<Shared<T>>);

#[derive(Debug)]
struct Shared<T> {
    value: T,
    json: OnceLock<serde_json::Result<Box<RawValue>>>,
}

impl<T> From<T> for Frozen<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(Shared { value, json: OnceLock::new() }))
    }
}

impl<T> Deref for Frozen<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.value
    }
}

impl<T: PartialEq> PartialEq for Frozen<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.value == other.0.value
    }
}

impl<T: Serialize> Serialize for Frozen<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = self.0.json.get_or_init(|| to_raw_value(&self.0.value));
        json.as_ref().map_err(S::Error::custom)?.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Frozen<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(Self::from)
    }
}

impl<T: Member> Member for Frozen<T> {
    fn key(&self) -> String {
        self.0.value.key()
    }
}
