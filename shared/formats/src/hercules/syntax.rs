//! The shape of a libconfig file: settings, groups and lists.

use super::lexer::{Location, Sources, Token, Tokens};
use pocketkin_language::render;
use pocketkin_notation::Fault;

pub const DEEPEST: usize = 64;

#[derive(Debug)]
pub struct Setting {
    pub key: String,
    /// Where the value begins.
    pub place: Location,
    pub value: Value,
}

#[derive(Debug)]
pub enum Value {
    Integer(i64),
    Fraction,
    Boolean(bool),
    Text(String),
    Group(Vec<Setting>),
    List(Vec<(Location, Value)>),
}

/// Decimal, hex, binary or octal, with `_` and an `L` suffix. One too large saturates.
pub fn integer(word: &str) -> Option<i64> {
    let word = word.trim_end_matches('L').replace('_', "").to_lowercase();
    let (sign, digits) =
        word.strip_prefix('-').map_or((1, word.trim_start_matches('+')), |digits| (-1, digits));
    let prefixed = [("0x", 16), ("0b", 2), ("0o", 8)]
        .into_iter()
        .find_map(|(prefix, radix)| Some((digits.strip_prefix(prefix)?, radix)));
    let (digits, radix) = prefixed.unwrap_or((digits, 10));
    let sound = !digits.is_empty() && digits.chars().all(|c| c.is_digit(radix));
    sound.then(|| sign * i64::from_str_radix(digits, radix).unwrap_or(i64::MAX))
}

struct Parser<'a> {
    sources: &'a Sources,
    /// In reverse, ending with the one that is next. `End` is never taken.
    tokens: Tokens,
}

pub fn parse(sources: &Sources, mut tokens: Tokens) -> Result<Vec<Setting>, Fault> {
    tokens.reverse();
    Parser { sources, tokens }.settings(&Token::End, 0)
}

impl Parser<'_> {
    fn peek(&self) -> &(Location, Token) {
        &self.tokens[self.tokens.len() - 1]
    }

    fn take(&mut self) -> (Location, Token) {
        let last = self.tokens.len() - 1;
        if last == 0 { self.peek().clone() } else { self.tokens.remove(last) }
    }

    fn skip(&mut self, marks: &[char]) -> bool {
        matches!(&self.peek().1, Token::Mark(mark) if marks.contains(mark))
            .then(|| self.take())
            .is_some()
    }

    fn unexpected(&self, (place, token): &(Location, Token), expected: &str) -> Fault {
        let found = match token {
            Token::Word(word) => format!("`{}`", word.chars().take(40).collect::<String>()),
            Token::Text(_) => render!("hercules-a-string"),
            Token::Mark(mark) => format!("`{mark}`"),
            Token::End => render!("hercules-the-end"),
        };
        self.sources.fault(*place, render!("hercules-unexpected", found, expected))
    }

    fn settings(&mut self, end: &Token, depth: usize) -> Result<Vec<Setting>, Fault> {
        let mut settings = vec![];
        loop {
            let key = match self.take() {
                (_, token) if token == *end => return Ok(settings),
                (_, Token::Word(key)) => key,
                other => {
                    return Err(self.unexpected(
                        &other,
                        &if depth == 0 {
                            render!("hercules-a-key")
                        } else {
                            render!("hercules-a-key-or-a-brace")
                        },
                    ));
                }
            };
            if !self.skip(&[':', '=']) {
                return Err(self.unexpected(self.peek(), &render!("hercules-a-colon", key)));
            }
            let (place, value) = self.value(depth)?;
            settings.push(Setting { key, place, value });
            self.skip(&[';', ',']);
        }
    }

    fn value(&mut self, depth: usize) -> Result<(Location, Value), Fault> {
        let next = self.take();
        if depth >= DEEPEST {
            return Err(self
                .sources
                .fault(next.0, render!("hercules-nests-too-deep", deepest = DEEPEST)));
        }

        let value = match &next.1 {
            Token::Mark('{') => Value::Group(self.settings(&Token::Mark('}'), depth + 1)?),
            Token::Mark('(') => self.list(')', depth + 1)?,
            Token::Mark('[') => self.list(']', depth + 1)?,
            Token::Text(first) => {
                let mut text = first.clone();
                while let Token::Text(more) = &self.peek().1 {
                    text.push_str(more);
                    self.take();
                }
                Value::Text(text)
            }
            Token::Word(word) => {
                let boolean = || word.to_lowercase().parse().ok().map(Value::Boolean);
                let fraction = || {
                    (word.contains(|c: char| c.is_ascii_digit()) && word.parse::<f64>().is_ok())
                        .then_some(Value::Fraction)
                };
                let value = integer(word).map(Value::Integer).or_else(boolean).or_else(fraction);
                value.ok_or_else(|| self.unexpected(&next, &render!("hercules-a-plain-value")))?
            }
            _ => return Err(self.unexpected(&next, &render!("hercules-a-value"))),
        };
        Ok((next.0, value))
    }

    fn list(&mut self, end: char, depth: usize) -> Result<Value, Fault> {
        let mut values = vec![];
        while !self.skip(&[end]) {
            values.push(self.value(depth)?);
            if !self.skip(&[',']) && self.peek().1 != Token::Mark(end) {
                return Err(self.unexpected(self.peek(), &render!("hercules-a-comma", end)));
            }
        }
        Ok(Value::List(values))
    }
}
