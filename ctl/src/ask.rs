//! Questions. They go to stderr, and are asked only on a terminal.

use crate::failure::{Failure, Outcome};
use pocketkin_language::{message, render};
use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
};

pub fn possible() -> bool {
    io::stdin().is_terminal()
}

pub fn tell(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Asks until `read` accepts the answer.
pub fn until<T, E: Display>(
    question: &str,
    mut read: impl FnMut(&str) -> Result<T, E>,
) -> Outcome<T> {
    loop {
        let _ = write!(anstream::stderr(), "{question} ");
        let mut answer = String::new();
        if io::stdin().read_line(&mut answer).unwrap_or(0) == 0 {
            tell("");
            return Err(Failure::Failed(render!("ask-no-answer")));
        }
        match read(answer.trim()) {
            Ok(value) => return Ok(value),
            Err(why) => {
                tell(format!("  {}", pocketkin_language::text::capitalise(&why.to_string())))
            }
        }
    }
}

pub fn yes_or_no(question: &str, default: Option<bool>) -> Outcome<bool> {
    let is_among = |answer: &str, words: String| words.split_whitespace().any(|it| it == answer);
    let hint = default.map_or("[y/n]", |yes| if yes { "[Y/n]" } else { "[y/N]" });
    until(&format!("{question} {hint}"), |answer| match (answer.to_lowercase().as_str(), default) {
        ("", Some(default)) => Ok(default),
        ("y" | "yes", _) => Ok(true),
        ("n" | "no", _) => Ok(false),
        (answer, _) if is_among(answer, render!("ask-words-for-no")) => Ok(false),
        (answer, _) if is_among(answer, render!("ask-words-for-yes")) => Ok(true),
        _ => Err(message!("ask-y-or-n")),
    })
}
