//! The part of Hercules' script language that pet records use.
//!
//! A script is run straight from its tokens, once for each stretch of bond over which it behaves
//! the same. Branches that are not taken are read too, with `live` off.

use super::{
    lexer::quoted,
    syntax::{DEEPEST, integer},
};
use pocketkin_language::{message, render};
use std::collections::BTreeMap;

const LONGEST_TEXT: usize = 4096;
const OPERATORS: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", "<=", ">", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];
const LEVELS: [(&str, i64); 7] = [
    ("NONE", 0),
    ("AWKWARD", 1),
    ("SHY", 100),
    ("NEUTRAL", 250),
    ("CORDIAL", 750),
    ("LOYAL", 900),
    ("MAX", 1000),
];

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Number(i64),
    /// A string, or a constant that has no number here.
    Text(String),
    /// The pet's bond itself. What it is compared with shows where the script's behaviour changes.
    Bond,
}

/// The line within the script, from 0, and the cause.
pub type Trouble = (u32, String);

/// Why a statement cannot be read.
#[derive(Debug, thiserror::Error)]
enum Mistake {
    #[error("{}", message!("hercules-expected-mark", mark = _0))]
    Expected(&'static str),
    #[error("{}", message!("hercules-expected-a-command"))]
    ExpectedACommand,
    #[error("{}", message!("hercules-expected-a-value"))]
    ExpectedAValue,
    #[error("{}", message!("hercules-not-a-value", mark = _0))]
    NotAValue(String),
    #[error("{}", message!("hercules-too-deep"))]
    TooDeep,
    #[error("{}", message!("hercules-unknown-word", word = _0))]
    UnknownWord(String),
    #[error("{}", message!("hercules-unknown-use", function = _0))]
    UnknownUse(String),
}

pub struct Command {
    pub line: u32,
    pub name: String,
    pub arguments: Vec<Value>,
}

#[derive(Debug, Clone, PartialEq)]
enum Token {
    Name(String),
    Literal(Value),
    Mark(String),
}

pub struct Script(Vec<(u32, Token)>);

pub struct Run<'a> {
    tokens: &'a [(u32, Token)],
    at: usize,
    depth: usize,
    live: bool,
    ended: bool,
    locals: BTreeMap<String, Value>,
    bond: i64,
    /// The lowest bond above this one at which anything could go differently.
    pub next_bond: i64,
    pub commands: Vec<Command>,
    pub troubles: Vec<Trouble>,
}

impl Script {
    pub fn read(source: &str) -> Result<Self, Trouble> {
        let mut rest = source;
        let mut line = 0;
        let mut tokens = vec![];
        let is_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '@' | '$');
        while let Some(first) = rest.chars().next() {
            let (token, length) = if first.is_whitespace() {
                (None, first.len_utf8())
            } else if rest.starts_with("//") {
                (None, rest.find('\n').unwrap_or(rest.len()))
            } else if let Some(comment) = rest.strip_prefix("/*") {
                (None, comment.find("*/").map_or(rest.len(), |end| end + 4))
            } else if first == '"' {
                let (text, length) =
                    quoted(rest).ok_or((line, render!("hercules-unclosed-string")))?;
                (Some(Token::Literal(Value::Text(text))), length)
            } else if is_name(first) {
                let word = &rest[..rest.find(|c| !is_name(c)).unwrap_or(rest.len())];
                (
                    Some(integer(word).map_or_else(
                        || Token::Name(word.into()),
                        |n| Token::Literal(Value::Number(n)),
                    )),
                    word.len(),
                )
            } else {
                let pair = rest.get(..2).filter(|pair| {
                    OPERATORS.concat().contains(pair)
                        || ["+=", "-=", "*=", "/=", "|="].contains(pair)
                });
                let mark = pair.unwrap_or(&rest[..first.len_utf8()]);
                (Some(Token::Mark(mark.into())), mark.len())
            };
            tokens.extend(token.map(|token| (line, token)));
            line += rest[..length].matches('\n').count() as u32;
            rest = &rest[length..];
        }
        Ok(Self(tokens))
    }

    pub fn length(&self) -> usize {
        self.0.len()
    }

    /// A statement that cannot be read is skipped, with a note among the troubles.
    pub fn run(&self, bond: i64) -> Run<'_> {
        let (locals, commands, troubles) = Default::default();
        let mut run = Run {
            tokens: &self.0,
            at: 0,
            depth: 0,
            live: true,
            ended: false,
            locals,
            bond,
            next_bond: i64::MAX,
            commands,
            troubles,
        };
        while run.at < run.tokens.len() {
            run.statement_or_skip();
        }
        run
    }
}

impl Run<'_> {
    fn line(&self) -> u32 {
        self.tokens.get(self.at).or(self.tokens.last()).map_or(0, |(line, _)| *line)
    }

    fn sees(&self, wanted: &str) -> bool {
        matches!(self.tokens.get(self.at), Some((_, Token::Mark(word) | Token::Name(word))) if word == wanted)
    }

    fn eat(&mut self, wanted: &str) -> bool {
        self.sees(wanted).then(|| self.at += 1).is_some()
    }

    fn expect(&mut self, wanted: &'static str) -> Result<(), Mistake> {
        if self.eat(wanted) { Ok(()) } else { Err(Mistake::Expected(wanted)) }
    }

    /// Reads something one level deeper, and carries it out only if `live`.
    fn nested<T>(
        &mut self,
        live: bool,
        read: impl FnOnce(&mut Self) -> Result<T, Mistake>,
    ) -> Result<T, Mistake> {
        if self.depth >= 2 * DEEPEST {
            return Err(Mistake::TooDeep);
        }
        let was = self.live;
        self.depth += 1;
        self.live = was && live;
        let result = read(self);
        self.depth -= 1;
        self.live = was;
        result
    }

    fn statement_or_skip(&mut self) {
        let start = self.at;
        let Err(why) = self.nested(true, Self::statement) else { return };
        self.troubles
            .push((self.line(), render!("hercules-statement-skipped", why = why.to_string())));
        // Up to its `;`, or past the block that it opens.
        let mut open = 0;
        let failed_at = self.at;
        for (index, (_, token)) in self.tokens.iter().enumerate().skip(start) {
            self.at = index + 1;
            let Token::Mark(mark) = token else { continue };
            open += i32::from(mark == "{" || mark == "(") - i32::from(mark == "}" || mark == ")");
            if open <= 0 && (mark == ";" || mark == "}") && self.at >= failed_at {
                break;
            }
        }
    }

    fn statement(&mut self) -> Result<(), Mistake> {
        let line = self.line();
        if self.eat("{") {
            while !self.eat("}") {
                self.tokens.get(self.at).ok_or(Mistake::Expected("}"))?;
                self.statement_or_skip();
            }
        } else if self.eat("if") {
            self.expect("(")?;
            let holds = self.expression().map(|value| self.truth(value))?;
            self.expect(")")?;
            self.nested(holds, Self::statement)?;
            if self.eat("else") {
                self.nested(!holds, Self::statement)?;
            }
        } else if self.eat("end") {
            self.ended |= self.live;
        } else if !self.eat(";") {
            let Some((_, Token::Name(name))) = self.tokens.get(self.at) else {
                return Err(Mistake::ExpectedACommand);
            };
            self.at += 1;
            if name.starts_with(".@") {
                self.assignment(name)?;
            } else if ["for", "while", "do", "switch", "goto", "function"].contains(&name.as_str())
            {
                return Err(Mistake::UnknownWord(name.clone()));
            } else {
                let arguments = self
                    .command_arguments()?
                    .into_iter()
                    .map(|value| self.settled(value))
                    .collect();
                self.commands.extend((self.live && !self.ended).then(|| Command {
                    line,
                    name: name.clone(),
                    arguments,
                }));
            }
            if self.at < self.tokens.len() && !self.sees("}") {
                self.expect(";")?;
            }
        }
        Ok(())
    }

    fn assignment(&mut self, name: &str) -> Result<(), Mistake> {
        let sign = ["=", "+=", "-=", "*=", "/=", "|="]
            .into_iter()
            .find(|sign| self.eat(sign))
            .ok_or(Mistake::Expected("="))?;
        let mut value = self.expression()?;
        if sign != "=" {
            value = self.operate(&sign[..1], self.local(name), value);
        }
        if self.live {
            self.locals.insert(name.to_owned(), value);
        }
        Ok(())
    }

    fn local(&self, name: &str) -> Value {
        let unset = if name.ends_with('$') { Value::Text(String::new()) } else { Value::Number(0) };
        self.locals.get(name).cloned().unwrap_or(unset)
    }

    /// With brackets or without.
    fn command_arguments(&mut self) -> Result<Vec<Value>, Mistake> {
        if self.eat("(") {
            return self.bracketed();
        }
        if self.sees(";") { Ok(vec![]) } else { self.list() }
    }

    fn bracketed(&mut self) -> Result<Vec<Value>, Mistake> {
        let values = if self.sees(")") { vec![] } else { self.list()? };
        self.expect(")").map(|()| values)
    }

    fn list(&mut self) -> Result<Vec<Value>, Mistake> {
        let mut values = vec![self.expression()?];
        while self.eat(",") {
            values.push(self.expression()?);
        }
        Ok(values)
    }

    fn expression(&mut self) -> Result<Value, Mistake> {
        let value = self.nested(true, |run| run.binary(0))?;
        if !self.eat("?") {
            return Ok(value);
        }
        let yes = self.nested(true, Self::expression)?;
        self.expect(":")?;
        let no = self.nested(true, Self::expression)?;
        Ok(if self.truth(value) { yes } else { no })
    }

    fn binary(&mut self, least_rank: usize) -> Result<Value, Mistake> {
        let mut left = self.operand()?;
        while let Some((rank, sign)) = (least_rank..OPERATORS.len())
            .find_map(|rank| Some((rank, *OPERATORS[rank].iter().find(|sign| self.sees(sign))?)))
        {
            self.at += 1;
            let right = self.nested(true, |run| run.binary(rank + 1))?;
            left = self.operate(sign, left, right);
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Value, Mistake> {
        let (_, token) = self.tokens.get(self.at).ok_or(Mistake::ExpectedAValue)?;
        self.at += 1;
        match token {
            Token::Literal(value) => Ok(value.clone()),
            Token::Mark(mark) if mark == "(" => {
                self.expression().and_then(|value| self.expect(")").map(|()| value))
            }
            Token::Mark(mark) if mark == "-" => self
                .nested(true, Self::operand)
                .map(|value| self.operate("-", Value::Number(0), value)),
            Token::Mark(mark) if mark == "!" => self
                .nested(true, Self::operand)
                .map(|value| Value::Number((!self.truth(value)).into())),
            Token::Mark(mark) => Err(Mistake::NotAValue(mark.clone())),
            Token::Name(name) if name.starts_with(".@") => Ok(self.local(name)),
            Token::Name(name) if self.eat("(") => match (name.as_str(), &self.bracketed()?[..]) {
                ("getpetinfo", [Value::Text(what)]) if what == "PETINFO_INTIMACY" => {
                    Ok(Value::Bond)
                }
                ("getpetinfo", [Value::Number(3)]) => Ok(Value::Bond),
                ("strcharinfo", [_]) => Ok(Value::Text(String::new())),
                _ => Err(Mistake::UnknownUse(name.clone())),
            },
            Token::Name(name) => {
                let level = LEVELS
                    .iter()
                    .find(|(level, _)| name.strip_prefix("PET_INTIMACY_") == Some(level))
                    .map(|(_, from)| *from);
                let number = level.or(name.parse::<bool>().ok().map(i64::from));
                Ok(number.map_or_else(|| Value::Text(name.clone()), Value::Number))
            }
        }
    }

    /// Once the bond's exact value is used, the very next bond may differ.
    fn settled(&mut self, value: Value) -> Value {
        if value != Value::Bond {
            return value;
        }
        if self.live {
            self.next_bond = self.bond + 1;
        }
        Value::Number(self.bond)
    }

    fn truth(&mut self, value: Value) -> bool {
        match self.settled(value) {
            Value::Text(text) => !text.is_empty(),
            number => number != Value::Number(0),
        }
    }

    fn operate(&mut self, sign: &str, left: Value, right: Value) -> Value {
        let compares = OPERATORS[5..7].concat().contains(&sign);
        let (a, b) = match (left, right) {
            (Value::Bond, Value::Number(line)) if compares => (self.compared_with(line), line),
            (Value::Number(line), Value::Bond) if compares => (line, self.compared_with(line)),
            (left, right) if sign == "&&" || sign == "||" => {
                (self.truth(left).into(), self.truth(right).into())
            }
            (left, right) => match (self.settled(left), self.settled(right)) {
                (Value::Number(a), Value::Number(b)) => (a, b),
                (a, b) if compares => return Value::Number(((a == b) == (sign == "==")).into()),
                (a, b) => {
                    return Value::Text(
                        format!("{a}{}{b}", if sign == "+" { "" } else { sign })
                            .chars()
                            .take(LONGEST_TEXT)
                            .collect(),
                    );
                }
            },
        };

        Value::Number(match sign {
            "||" | "|" => a | b,
            "&&" | "&" => a & b,
            "^" => a ^ b,
            "==" => (a == b).into(),
            "!=" => (a != b).into(),
            "<" => (a < b).into(),
            "<=" => (a <= b).into(),
            ">" => (a > b).into(),
            ">=" => (a >= b).into(),
            "<<" => a.wrapping_shl(b as u32),
            ">>" => a.wrapping_shr(b as u32),
            "+" => a.saturating_add(b),
            "-" => a.saturating_sub(b),
            "*" => a.saturating_mul(b),
            "/" => a.checked_div(b).unwrap_or(0),
            _ => a.checked_rem(b).unwrap_or(0),
        })
    }

    fn compared_with(&mut self, line: i64) -> i64 {
        let edges = [line, line.saturating_add(1)].into_iter().filter(|edge| *edge > self.bond);
        self.next_bond = edges.fold(self.next_bond, i64::min);
        self.bond
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Bond => f.write_str("bond"),
        }
    }
}
