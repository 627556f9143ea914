//! A Fluent file that may have come from anyone. It may hold text, arguments and choices, and no more.

use crate::{Message, message, text::is_control};
use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// In bytes.
const LARGEST: usize = 1 << 20;
/// In one message. The parser goes a level deeper for each that is nested, with no limit of its own.
const MOST_BRACKETS: usize = 64;

pub struct FluentFile {
    pub(crate) resource: Arc<FluentResource>,
    /// Each message's id, with its line and the arguments that it uses.
    pub messages: BTreeMap<String, (usize, BTreeSet<String>)>,
}

#[derive(Debug)]
pub struct BadFluent {
    pub line: Option<usize>,
    pub cause: Message,
}

/// The id that a line begins to define.
fn id_of(line: &str) -> Option<&str> {
    let id = line.split_once('=')?.0.trim_end_matches(' ');
    let is_an_id = id.starts_with(|c: char| c.is_ascii_alphabetic())
        && id.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    is_an_id.then_some(id)
}

/// Notes the arguments, and says whether the pattern holds only what it may.
fn survey(pattern: &Pattern<&str>, arguments: &mut BTreeSet<String>) -> bool {
    let is_text = |text: &str| !text.contains(|c| is_control(c) && c != '\n');
    pattern.elements.iter().all(|element| match element {
        PatternElement::TextElement { value } => is_text(value),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                is_text(value) && !value.contains("\\u") && !value.contains("\\U")
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                arguments.insert(id.name.into());
                true
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                arguments.insert(id.name.into());
                variants.iter().all(|variant| survey(&variant.value, arguments))
            }
            _ => false,
        },
    })
}

impl FluentFile {
    pub fn parse(text: &str) -> Result<Self, BadFluent> {
        if text.len() > LARGEST {
            return Err(BadFluent { line: None, cause: message!("language-too-large") });
        }
        let mut starts = BTreeMap::new();
        let mut brackets = 0;
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
            if let Some(id) = id_of(line) {
                starts.insert(id, number);
                brackets = 0;
            }
            brackets += line.matches(['{', '(']).count();
            if brackets > MOST_BRACKETS {
                let cause = message!("language-too-many-brackets", most = MOST_BRACKETS);
                return Err(BadFluent { line: Some(number), cause });
            }
        }

        let resource = FluentResource::try_new(text.into()).map_err(|(_, errors)| {
            let first = errors.first();
            let before = first.map(|it| text.bytes().take(it.pos.start));
            BadFluent {
                line: before.map(|bytes| 1 + bytes.filter(|byte| *byte == b'\n').count()),
                cause: message!("language-bad-syntax", why = first.map(|it| it.kind.to_string())),
            }
        })?;

        let mut messages = BTreeMap::new();
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let mut arguments = BTreeSet::new();
            let line = starts.get(id).copied();
            if !message.value.as_ref().is_some_and(|it| survey(it, &mut arguments)) {
                return Err(BadFluent { line, cause: message!("language-not-plain", id) });
            }
            messages.insert(id.to_owned(), (line.unwrap_or(1), arguments));
        }
        Ok(Self { resource: Arc::new(resource), messages })
    }
}
