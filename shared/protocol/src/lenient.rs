//! Readers that skip what a newer daemon added.

use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use serde_json::Value;
use std::{collections::BTreeMap, str::FromStr};

/// The value, or its default if it is unknown.
pub fn value<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    from: D,
) -> Result<T, D::Error> {
    Ok(T::deserialize(Value::deserialize(from)?).unwrap_or_default())
}

/// The known items of a list.
pub fn items<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<Vec<T>, D::Error> {
    let items = Vec::<Value>::deserialize(from)?;
    Ok(items.into_iter().filter_map(|item| T::deserialize(item).ok()).collect())
}

/// The entries of a map whose keys are known.
pub fn entries<'de, D: Deserializer<'de>, K: FromStr + Ord, V: Deserialize<'de>>(
    from: D,
) -> Result<BTreeMap<K, V>, D::Error> {
    let entries = BTreeMap::<String, V>::deserialize(from)?;
    Ok(entries.into_iter().filter_map(|(key, value)| Some((key.parse().ok()?, value))).collect())
}
