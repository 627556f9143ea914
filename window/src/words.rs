//! Fits to a window the words that were written for every client.

use pocketkin_client::wording;
use pocketkin_language::{
    Message, message, render,
    text::{self, capitalise},
};
use pocketkin_protocol::Event;

fn is_a_command(clause: &str) -> bool {
    ["`pocketkin ", "`pocketkin`", "`pocketkin-", " --yes", " --id ", "`--"]
        .iter()
        .any(|it| clause.contains(it))
}

/// Leaves out each clause that names a command, with the rest of its sentence.
fn without_commands(line: &str) -> String {
    const ENDS_OF_CLAUSES: [char; 4] = [',', ';', '，', '；'];
    let keep = |sentence: &str| {
        let mut clauses = sentence.split_inclusive(ENDS_OF_CLAUSES).peekable();
        let kept: String = std::iter::from_fn(|| clauses.next_if(|it| !is_a_command(it))).collect();
        match kept.trim_end_matches(ENDS_OF_CLAUSES) {
            words if kept.len() < sentence.len() && !words.is_empty() => {
                render!("word-sentence", words) + &render!("list-between-sentences")
            }
            _ => kept,
        }
    };
    text::sentences(line).map(keep).collect::<String>().trim_end().into()
}

/// The text with no command in it, and with quotation marks for its backticks.
pub fn fit(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(without_commands).filter(|it| !it.is_empty()).collect();
    let quote = |(index, part): (usize, &str)| {
        if index % 2 == 1 { wording::quoted(part) } else { part.into() }
    };
    match lines.join("\n") {
        text if text.matches('`').count() % 2 == 0 => {
            text.split('`').enumerate().map(quote).collect()
        }
        text => text,
    }
}

/// Likewise for a reason, which a terminal shows after a label, as a whole sentence.
pub fn sentence(text: &str) -> String {
    let words = capitalise(&fit(text));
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
    fn a_command_goes_with_its_clause_and_the_reason_stays() {
        for (written, shown) in [
            (
                "Deleted `mochi`. `pocketkin saves restore mochi` brings it back.",
                "Deleted “mochi”.",
            ),
            ("the game is paused; `pocketkin resume` starts it, and more", "the game is paused."),
            (
                "Installed it. Wear it: `pocketkin skin x`\nIt has 2 looks.",
                "Installed it.\nIt has 2 looks.",
            ),
            ("Run `pocketkin restart`. If not, log in again.", "If not, log in again."),
            ("Fed Mochi, twice; it has 1.5 left.", "Fed Mochi, twice; it has 1.5 left."),
        ] {
            assert_eq!(fit(written), shown);
        }
    }
}
