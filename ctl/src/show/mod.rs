//! Text for a person to read.

pub mod format;
pub mod ink;
pub mod picture;
mod reply;
pub mod status;

pub use pocketkin_client::{
    LocalTime,
    wording::{TRICKS, number, rounded, trick_name},
};
pub use reply::{event_line, reply, tricks};

use crate::failure::{Failure, Outcome};
use anstream::{AutoStream, ColorChoice};
use pocketkin_client::cells_filled;
use pocketkin_language::render;
use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
};

pub fn no_color() -> bool {
    std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

fn choice(stream: &impl IsTerminal) -> ColorChoice {
    if stream.is_terminal() && !no_color() { ColorChoice::Always } else { ColorChoice::Never }
}

pub fn in_colour() -> bool {
    choice(&io::stdout()) == ColorChoice::Always
}

pub fn columns() -> usize {
    terminal_size::terminal_size().map_or(80, |(width, _)| width.0.into())
}

/// Prints a line, without its colours unless they are wanted. A closed pipe ends the command.
pub fn print(text: impl Display) -> Outcome {
    let mut out = AutoStream::new(io::stdout().lock(), choice(&io::stdout()));
    out.write_all(format!("{text}\n").as_bytes()).and_then(|()| out.flush()).map_err(|error| {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::Exit(0),
            _ => Failure::Failed(render!("command-no-output", why = error)),
        }
    })
}

pub fn complain(style: anstyle::Style, label: &str, text: impl Display) {
    let mut out = AutoStream::new(io::stderr().lock(), choice(&io::stderr()));
    let _ = out.write_all(
        format!(
            "{}\n",
            render!("word-labelled", label = ink::paint(style, label), text = text.to_string())
        )
        .as_bytes(),
    );
}

pub fn warn(text: impl Display) {
    complain(ink::WANT, &render!("word-warning"), text);
}

/// How many cells a text takes, not counting its colours.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(pocketkin_language::text::width).sum()
}

pub fn pad(text: &str, cells: usize) -> String {
    format!("{text}{}", " ".repeat(cells.saturating_sub(width(text))))
}

/// Lines up rows in columns.
pub fn table(rows: impl IntoIterator<Item = impl Into<Vec<String>>>) -> String {
    let rows: Vec<Vec<_>> = rows.into_iter().map(Into::into).collect();
    let widest = |i| rows.iter().filter_map(|row| row.get(i)).map(|it: &String| width(it)).max();
    let widths: Vec<_> = (0..).map_while(widest).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(widths.iter().copied()).filter(|(_, width)| *width > 0);
        cells
            .map(|(cell, width)| pad(cell, width))
            .collect::<Vec<_>>()
            .join("  ")
            .trim_end()
            .to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// A chart one line high. A gap in the values is a blank.
pub fn sparkline(values: impl Iterator<Item = Option<f64>>, max: f64) -> String {
    const STEPS: [char; 9] = ['_', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    values.map(|value| value.map_or(' ', |value| STEPS[cells_filled(value, max, 8)])).collect()
}

pub fn without_colour(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// Breaks text into lines of at most `cells`, between words where it can.
pub fn wrap(text: &str, cells: u16) -> Vec<String> {
    pocketkin_language::text::wrap(text, cells.into())
}

/// Sets the lines of a story apart, within the text that tells it.
pub fn in_lines(text: &str, story: &[String]) -> String {
    let set_apart = format!("\n  {}\n", story.join("\n  "));
    match text.split_once(&pocketkin_client::wording::in_a_row(story)).filter(|_| !story.is_empty())
    {
        Some((before, after)) => [before.trim_end(), &set_apart, after.trim_start()].concat(),
        None => text.into(),
    }
}

/// Prints sentences, which on a terminal break between words.
pub fn say(text: impl Display) -> Outcome {
    match terminal_size::terminal_size_of(io::stdout()) {
        Some((columns, _)) => print(wrap(&text.to_string(), columns.0).join("\n")),
        None => print(text),
    }
}
