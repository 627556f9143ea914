//! Splits libconfig text, with Hercules' extensions, into tokens, and follows `@include`.

use super::LARGEST_FILE;
use pocketkin_language::{message, render};
use pocketkin_notation::{Fault, decode};

const MOST_INCLUDES: usize = 256;
const DEEPEST_INCLUDE: usize = 16;

#[derive(Debug, thiserror::Error)]
pub enum NotIncluded {
    #[error(transparent)]
    Unreadable(#[from] Fault),
    #[error("{}", message!("hercules-not-in-the-server", path = _0))]
    NotInTheServer(String),
    #[error("{}", message!("hercules-not-beside", path = _0))]
    NotBeside(String),
}

/// Gives an included file's own name and bytes.
pub type Include<'a> = dyn Fn(&str) -> Result<(String, Vec<u8>), NotIncluded> + 'a;

#[derive(Debug, Clone, Copy)]
pub struct Location {
    file: u32,
    pub line: u32,
}

#[derive(Default)]
pub struct Sources(Vec<String>);

impl Sources {
    pub fn fault(&self, place: Location, cause: impl std::fmt::Display) -> Fault {
        Fault::at(&self.0[place.file as usize], place.line as usize, cause)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Token {
    /// A key, a number or a boolean.
    Word(String),
    Text(String),
    Mark(char),
    End,
}

pub type Tokens = Vec<(Location, Token)>;

struct Lexer<'a> {
    sources: Sources,
    tokens: Tokens,
    open: Vec<String>,
    size: u64,
    include: &'a Include<'a>,
}

pub fn read(name: &str, bytes: &[u8], include: &Include) -> Result<(Sources, Tokens), Fault> {
    let mut lexer =
        Lexer { sources: Sources::default(), tokens: vec![], open: vec![], size: 0, include };
    let end = lexer.file(name, bytes)?;
    lexer.tokens.push((end, Token::End));
    Ok((lexer.sources, lexer.tokens))
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-' | '+' | '.' | '*' | '\'')
}

/// A string's value, and its length in the source with both quotes.
pub fn quoted(source: &str) -> Option<(String, usize)> {
    let hex = |at: usize| u8::from_str_radix(source.get(at + 2..at + 4)?, 16).ok();
    let mut value = String::new();
    let mut chars = source.char_indices().skip(1);
    loop {
        match chars.next()? {
            (at, '"') => return Some((value, at + 1)),
            (at, '\\') => match chars.next()?.1 {
                'n' => value.push('\n'),
                'r' => value.push('\r'),
                't' => value.push('\t'),
                'f' => value.push('\x0c'),
                'x' if hex(at).is_some() => {
                    value.extend(hex(at).map(char::from));
                    chars.nth(1);
                }
                escaped @ ('"' | '\\') => value.push(escaped),
                other => value.extend(['\\', other]),
            },
            (_, c) => value.push(c),
        }
    }
}

impl Lexer<'_> {
    fn file(&mut self, name: &str, bytes: &[u8]) -> Result<Location, Fault> {
        self.size += bytes.len() as u64;
        if self.size > LARGEST_FILE {
            return Err(Fault::new(name, render!("hercules-includes-too-large")));
        }
        let mut place = Location { file: self.sources.0.len() as u32, line: 1 };
        self.sources.0.push(name.to_owned());
        self.open.push(name.to_owned());
        let text = decode(bytes);
        let mut rest = text.as_str();
        while let Some(first) = rest.chars().next() {
            let unclosed =
                |what: &str| self.sources.fault(place, message!("hercules-unclosed-{what}"));
            let (token, length) = if first.is_whitespace() {
                (None, first.len_utf8())
            } else if rest.starts_with("//") || first == '#' {
                (None, rest.find('\n').unwrap_or(rest.len()))
            } else if let Some(comment) = rest.strip_prefix("/*") {
                (None, comment.find("*/").ok_or_else(|| unclosed("comment"))? + 4)
            } else if let Some(raw) = rest.strip_prefix("<\"") {
                let end = raw.find("\">").ok_or_else(|| unclosed("script"))?;
                (Some(Token::Text(raw[..end].to_owned())), end + 4)
            } else if first == '"' {
                let (value, length) = quoted(rest).ok_or_else(|| unclosed("string"))?;
                (Some(Token::Text(value)), length)
            } else if let Some(argument) =
                rest.strip_prefix("@include").map(str::trim_start).filter(|it| it.starts_with('"'))
            {
                let (included, length) = quoted(argument).ok_or_else(|| unclosed("string"))?;
                self.follow(&included, place)?;
                (None, rest.len() - argument.len() + length)
            } else if is_word(first) {
                let length = rest.find(|c| !is_word(c)).unwrap_or(rest.len());
                (Some(Token::Word(rest[..length].to_owned())), length)
            } else {
                (Some(Token::Mark(first)), first.len_utf8())
            };
            self.tokens.extend(token.map(|token| (place, token)));
            place.line += rest[..length].matches('\n').count() as u32;
            rest = &rest[length..];
        }
        self.open.pop();
        Ok(place)
    }

    fn follow(&mut self, included: &str, place: Location) -> Result<(), Fault> {
        let (name, bytes) =
            (self.include)(included).map_err(|why| self.sources.fault(place, why))?;
        if self.open.contains(&name) {
            return Err(self.sources.fault(place, render!("hercules-include-loop", included)));
        }
        if self.open.len() > DEEPEST_INCLUDE || self.sources.0.len() > MOST_INCLUDES {
            return Err(self.sources.fault(
                place,
                render!(
                    "hercules-too-many-includes",
                    most = MOST_INCLUDES,
                    deepest = DEEPEST_INCLUDE
                ),
            ));
        }
        self.file(&name, &bytes).map(drop)
    }
}
