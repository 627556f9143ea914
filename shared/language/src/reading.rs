//! Reads a stored message. Serde's own untagged enum would copy all that is nested, at every level.

use crate::{Joint, Message};
use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, Visitor, value::MapAccessDeserializer},
};
use serde_json::Number;
use std::{borrow::Cow, collections::BTreeMap, fmt};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    id: Option<String>,
    args: BTreeMap<Cow<'static, str>, Message>,
    line: Option<String>,
    item: Option<String>,
    species: Option<String>,
    name: Option<String>,
    joint: Option<Joint>,
    parts: Vec<Message>,
}

struct AnyMessage;

impl<'de> Visitor<'de> for AnyMessage {
    type Value = Message;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a text, or a message with an `id`")
    }

    fn visit_str<E>(self, words: &str) -> Result<Message, E> {
        Ok(Message::Literal(words.into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Message, E> {
        Ok(Message::Number(number.into()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Message, E> {
        Ok(Message::Number(number.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Message, E> {
        Ok(Number::from_f64(number).map(Message::Number).unwrap_or_default())
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Message, A::Error> {
        Ok(match Fields::deserialize(MapAccessDeserializer::new(map))? {
            Fields { id: Some(id), args, .. } => Message::Id { id: id.into(), args },
            Fields { line: Some(line), args, .. } => Message::Line { line, args },
            Fields { item: Some(item), name: Some(name), .. } => Message::Item { item, name },
            Fields { species: Some(species), name: Some(name), .. } => {
                Message::Species { species, name }
            }
            Fields { joint: Some(joint), parts, .. } => Message::List { joint, parts },
            _ => return Err(de::Error::missing_field("id")),
        })
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(AnyMessage)
    }
}
