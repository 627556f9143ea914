//! Turns a message into text. It may have come from anyone's save, so nothing in it is trusted.

use crate::{Joint, Message, catalogue, render};
use fluent_bundle::{FluentArgs, FluentValue};
use std::{borrow::Cow, collections::BTreeMap, fmt};

/// In bytes.
const LONGEST: usize = 1 << 18;
/// What a message may add to its arguments. One that uses an argument twice could otherwise double
/// at every level of nesting.
const LONGEST_OF_OURS: usize = 1024;

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

impl Message {
    fn text(&self) -> Cow<'_, str> {
        let mut text = match self {
            Self::Literal(words) => return words.into(),
            Self::Item { name, .. } | Self::Species { name, .. } => return name.into(),
            Self::Number(number) => return decimal(number).to_string().into(),
            Self::Id { id, args } => by_fluent(id, args).unwrap_or_else(|| id.to_string()),
            Self::List { joint, parts } => joined(*joint, parts),
        };
        text.truncate(text.floor_char_boundary(LONGEST));
        text.into()
    }

    fn as_argument(&self) -> FluentValue<'_> {
        match self {
            // Fluent's plural rules panic on a number with more digits than a `u64`.
            Self::Number(number) if decimal(number).abs() < 1e12 => decimal(number).into(),
            _ => FluentValue::String(self.text()),
        }
    }
}

fn decimal(number: &serde_json::Number) -> f64 {
    (number.as_f64().unwrap_or_default() * 1e6).round() / 1e6
}

fn by_fluent(id: &str, args: &BTreeMap<Cow<str>, Message>) -> Option<String> {
    let bundle = &catalogue::file_of(id)?.bundle;
    let pattern = bundle.get_message(id)?.value()?;
    let (mut values, mut longest) = (FluentArgs::new(), LONGEST_OF_OURS);
    for (name, message) in args {
        let value = message.as_argument();
        if let FluentValue::String(text) = &value {
            longest += text.len() * if matches!(message, Message::Literal(_)) { 4 } else { 1 };
        }
        values.set(name.as_ref(), value);
    }
    let text = bundle.format_pattern(pattern, Some(&values), &mut vec![]);
    Some(text[..text.floor_char_boundary(longest)].to_owned())
}

fn joined(joint: Joint, parts: &[Message]) -> String {
    let Some((last, rest)) = parts.split_last() else { return String::new() };
    let between = match joint {
        Joint::And | Joint::Or | Joint::Commas => render!("list-between-items"),
        Joint::Clauses => render!("list-between-clauses"),
        Joint::Sentences => render!("list-between-sentences"),
    };
    let mut first = String::new();
    for part in rest {
        if first.len() < LONGEST {
            first.extend([&*part.text(), &between]);
        }
    }
    let rest = first.strip_suffix(&between).unwrap_or_default();
    match joint {
        Joint::And => render!("list-and", rest, last = last.text()),
        Joint::Or => render!("list-or", rest, last = last.text()),
        _ => first + &last.text(),
    }
}
