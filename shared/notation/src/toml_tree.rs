//! Hands a parsed TOML tree to serde.
//!
//! The `toml` crate's own bridge compiles each struct's reader four times over, for spans, dates
//! and arrays that our files never use, and the daemon would hold all that code for life.

use serde::de::{self, DeserializeSeed, IntoDeserializer, Visitor};
use std::fmt;
use toml::{
    Spanned,
    de::{DeString, DeValue},
};

#[derive(Debug)]
pub struct Mismatch {
    pub cause: Box<str>,
    /// Where the innermost key or value that it concerns begins.
    pub offset: Option<usize>,
}

impl Mismatch {
    fn within(self, offset: usize) -> Self {
        Self { offset: self.offset.or(Some(offset)), ..self }
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self { cause: cause.to_string().into(), offset: None }
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a>(pub &'a DeValue<'a>);

impl Node<'_> {
    fn is_not(self, expected: &dyn de::Expected) -> Mismatch {
        de::Error::invalid_type(de::Unexpected::Other(self.0.type_str()), expected)
    }
}

/// A file may come from anyone, and its words reach a terminal. Line breaks and tabs stay.
fn disarmed(text: &str) -> String {
    text.replace(|c| crate::text::is_control(c) && !matches!(c, '\n' | '\t'), " ")
}

fn out_of_range() -> Mismatch {
    de::Error::custom("that number is too large")
}

impl<'de> de::Deserializer<'de> for Node<'_> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            DeValue::String(text) => visitor.visit_str(&disarmed(text)),
            DeValue::Integer(digits) => {
                let number = i64::from_str_radix(digits.as_str(), digits.radix());
                visitor.visit_i64(number.map_err(|_| out_of_range())?)
            }
            DeValue::Float(digits) => {
                visitor.visit_f64(digits.as_str().parse().map_err(|_| out_of_range())?)
            }
            DeValue::Boolean(truth) => visitor.visit_bool(*truth),
            DeValue::Datetime(_) => Err(self.is_not(&visitor)),
            DeValue::Array(items) => visitor.visit_seq(Items(items.iter())),
            DeValue::Table(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            DeValue::Table(table) => visitor.visit_map(Entries { rest: table.iter(), value: None }),
            _ => Err(self.is_not(&"a table")),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        self.deserialize_map(visitor)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_str(self.0.as_str().ok_or_else(|| self.is_not(&"a word in quotes"))?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        let word = self.0.as_str().ok_or_else(|| self.is_not(&"a word in quotes"))?;
        visitor.visit_enum(word.into_deserializer())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool u8 u16 u32 u64 i8 i16 i32 i64 f32 f64 char str string bytes byte_buf
        seq unit unit_struct tuple tuple_struct
    }
}

fn read<'de, S: DeserializeSeed<'de>>(
    seed: S,
    value: &Spanned<DeValue>,
) -> Result<S::Value, Mismatch> {
    seed.deserialize(Node(value.get_ref())).map_err(|why| why.within(value.span().start))
}

struct Items<'a>(std::slice::Iter<'a, Spanned<DeValue<'a>>>);

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Mismatch;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mismatch> {
        self.0.next().map(|item| read(seed, item)).transpose()
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.0.len())
    }
}

struct Entries<'a> {
    rest: toml::map::Iter<'a, Spanned<DeString<'a>>, Spanned<DeValue<'a>>>,
    value: Option<&'a Spanned<DeValue<'a>>>,
}

impl<'a> Entries<'a> {
    fn next_key(&mut self) -> Option<Spanned<DeValue<'a>>> {
        let (key, value) = self.rest.next()?;
        self.value = Some(value);
        Some(Spanned::new(key.span(), DeValue::String(DeString::Borrowed(key.get_ref()))))
    }
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Mismatch;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mismatch> {
        Entries::next_key(self).map(|key| read(seed, &key)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Mismatch> {
        read(seed, self.value.take().ok_or_else(|| de::Error::custom("a value has no key"))?)
    }
}
