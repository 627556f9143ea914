//! Turns a message into text. It may have come from anyone's save, so nothing in it is trusted.

use crate::{Joint, Language, Message, language::with_spoken, message, text};
use fluent_bundle::{FluentArgs, FluentValue};
use std::{borrow::Cow, collections::BTreeMap, fmt};

/// In bytes.
const LONGEST: usize = 1 << 18;
/// What a message may add to its arguments. One that uses an argument twice could otherwise double
/// at every level of nesting.
const LONGEST_OF_OURS: usize = 1024;

type Arguments = BTreeMap<Cow<'static, str>, Message>;

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Literal(words) => f.pad(words),
            _ => with_spoken(|language| f.pad(&language.render(self))),
        }
    }
}

impl Message {
    /// In English, or as its pack wrote it, whatever this process speaks.
    pub fn untranslated(&self) -> String {
        Language::default().render(self).into_owned()
    }
}

fn decimal(number: &serde_json::Number) -> f64 {
    (number.as_f64().unwrap_or_default() * 1e6).round() / 1e6
}

impl Language {
    pub fn render<'a>(&'a self, message: &'a Message) -> Cow<'a, str> {
        let mut text = match message {
            Message::Literal(words) => return words.into(),
            Message::Item { name, .. } | Message::Species { name, .. } => {
                return self.line(name).into();
            }
            Message::Number(number) => return decimal(number).to_string().into(),
            Message::Id { id, args } => self.by_fluent(id, args).unwrap_or_else(|| id.to_string()),
            Message::Line { line, args } => self.filled(self.line(line), args),
            Message::List { joint, parts } => self.joined(*joint, parts),
        };
        text.truncate(text.floor_char_boundary(LONGEST));
        text.into()
    }

    fn filled(&self, line: &str, args: &Arguments) -> String {
        let values: BTreeMap<_, _> =
            args.iter().map(|(key, it)| (&**key, self.render(it))).collect();
        let mut room = LONGEST_OF_OURS + values.values().map(|it| it.len()).sum::<usize>();
        text::plain(&text::fill(line, |key| {
            let value = values.get(key)?;
            room = room.checked_sub(value.len())?;
            Some(value.to_string())
        }))
    }

    fn by_fluent(&self, id: &str, args: &Arguments) -> Option<String> {
        let mut values = FluentArgs::new();
        let mut longest = LONGEST_OF_OURS;
        for (name, message) in args {
            let value = match message {
                // Fluent's plural rules panic on a number with more digits than a `u64`.
                Message::Number(number) if decimal(number).abs() < 1e12 => decimal(number).into(),
                _ => FluentValue::String(self.render(message)),
            };
            if let FluentValue::String(text) = &value {
                longest += text.len() * if matches!(message, Message::Literal(_)) { 4 } else { 1 };
            }
            values.set(name.as_ref(), value);
        }

        let mut text = None;
        // A translation that asks for an argument that it is not given makes way for the next.
        for bundle in self.bundles(id) {
            let Some(pattern) = bundle.get_message(id).and_then(|it| it.value()) else { continue };
            let mut errors = vec![];
            text = Some(bundle.format_pattern(pattern, Some(&values), &mut errors));
            if errors.is_empty() {
                break;
            }
        }
        text.map(|text| text[..text.floor_char_boundary(longest)].to_owned())
    }

    fn joined(&self, joint: Joint, parts: &[Message]) -> String {
        let Some((last, rest)) = parts.split_last() else { return String::new() };
        let render = |message: &Message| self.render(message).into_owned();
        let between = render(&match joint {
            Joint::And | Joint::Or | Joint::Commas => message!("list-between-items"),
            Joint::Clauses => message!("list-between-clauses"),
            Joint::Sentences => message!("list-between-sentences"),
        });
        let mut first = String::new();
        for part in rest {
            if first.len() < LONGEST {
                first.extend([&*self.render(part), &between]);
            }
        }
        let rest = first.strip_suffix(&between).unwrap_or_default();
        let last = render(last);
        match joint {
            Joint::And => render(&message!("list-and", rest, last)),
            Joint::Or => render(&message!("list-or", rest, last)),
            _ => first + &last,
        }
    }
}
