//! Sets for a window the words that were written for every client.

use pocketkin_client::wording;
use pocketkin_language::{
    Message, message, render,
    text::{self, capitalise},
};
use pocketkin_protocol::Event;

/// The text with quotation marks for its pairs of backticks.
pub fn with_quotes(text: &str) -> String {
    let parts: Vec<_> = text.split('`').collect();
    if parts.len() % 2 == 0 {
        return text.into();
    }

    let mut words = String::new();
    for (index, part) in parts.into_iter().enumerate() {
        words += &if index % 2 == 1 { wording::quoted(part) } else { part.into() };
    }
    words
}

/// Likewise for a reason, which a terminal shows after a label, as a whole sentence.
pub fn sentence(text: &str) -> String {
    let words = capitalise(&with_quotes(text));
    if words.ends_with(|c: char| c.is_alphanumeric() || "”»)）".contains(c))
        && !text::ends_a_sentence(&words)
    {
        render!("word-sentence", words)
    } else {
        words
    }
}

pub fn signed(by: f64) -> String {
    format!("{}{}", if by > 0.0 { "+" } else { "" }, wording::number(by))
}

/// What an event did to the coins and the stats.
pub fn changes(event: &Event) -> String {
    let coins = event.coins.map(|by| message!("window-coins-moved", by = format!("{by:+}")));
    // A fraction of a point is too small to see on a bar, and would only crowd the line.
    let stats = event
        .changes
        .iter()
        .map(|it| (it.stat, it.by.round()))
        .filter(|(_, by)| *by != 0.0)
        .map(|(stat, by)| message!("word-change", stat, by = signed(by)));
    Message::commas(coins.into_iter().chain(stats)).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use pocketkin_protocol::{Change, Stat, build};

    #[test]
    fn a_reward_is_in_whole_points() {
        let moved = [(Stat::Happiness, 7.46), (Stat::Bond, 0.3), (Stat::Energy, -2.5)];
        let moved = moved.map(|(stat, by)| build!(Change { stat, by }));
        let event = build!(Event { coins: Some(4), changes: moved.into() });
        assert_eq!(changes(&event), "coins +4, happiness +7, energy -3");
    }

    #[test]
    fn backticks_become_quotation_marks_and_nothing_is_left_out() {
        assert_eq!(sentence("there is no save called `mochi`"), "There is no save called “mochi”.");
        assert_eq!(sentence("Bo --yes is hungry"), "Bo --yes is hungry.");
        assert_eq!(with_quotes("B`o is hungry"), "B`o is hungry");
    }
}
