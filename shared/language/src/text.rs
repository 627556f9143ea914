//! Small things to do with text that is to be shown.

pub use crate::fingerprint::fingerprint;
use std::collections::BTreeSet;
use textwrap::{
    WordSeparator, WordSplitter,
    core::{Word, display_width},
};

/// Whether a character could move the cursor, break the line or reverse the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with control characters as spaces.
pub fn plain(text: &str) -> String {
    text.chars().map(|c| if is_control(c) { ' ' } else { c }).collect()
}

/// The text as it must be written inside XML, or the markup of notifications and bars.
pub fn escape_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub fn capitalise(text: &str) -> String {
    let (marks, rest) = text.split_at(text.len() - text.trim_start_matches(['¡', '¿']).len());
    let mut chars = rest.chars();
    let first = chars.next().into_iter().flat_map(char::to_uppercase);
    marks.chars().chain(first).chain(chars).collect()
}

/// The full stops of scripts that put no space after them.
const WIDE_STOPS: [char; 3] = ['。', '！', '？'];
/// What may follow a full stop, and still belong to its sentence.
const CLOSING: [char; 6] = [')', '）', '”', '»', '」', '’'];

pub fn ends_a_sentence(text: &str) -> bool {
    text.trim_end_matches(CLOSING).ends_with(|c| ".!?…".contains(c) || WIDE_STOPS.contains(&c))
}

/// The text in sentences, each with the space that follows it.
pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let ends = |before: char, after: char| {
        WIDE_STOPS.contains(&before) && !WIDE_STOPS.contains(&after) && !CLOSING.contains(&after)
    };
    text.split_inclusive(". ").flat_map(move |part| split_between(part, ends))
}

fn split_between(
    mut text: &str,
    is_a_gap: impl Fn(char, char) -> bool,
) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut pairs = text.chars().zip(text.char_indices().skip(1));
        let gap = pairs.find(|(before, (_, after))| is_a_gap(*before, *after));
        let part;
        (part, text) = text.split_at(gap.map_or(text.len(), |(_, (at, _))| at));
        (!part.is_empty()).then_some(part)
    })
}

/// Words end at spaces, and beside the characters of a script that has none. Unicode's own rule would
/// also break a path or a command, which then could not be copied.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_a_gap = |before: char, after: char| {
        let is_wide = |c: char| !c.is_ascii() && display_width(c.encode_utf8(&mut [0; 4])) > 1;
        let clings =
            " ，、；：…".contains(after) || WIDE_STOPS.contains(&after) || CLOSING.contains(&after);
        !clings
            && !"（“「《".contains(before)
            && (before == ' ' || is_wide(before) || is_wide(after))
    };
    Box::new(split_between(line, is_a_gap).map(Word::from))
}

/// How many columns of a terminal it takes.
pub fn width(text: &str) -> usize {
    display_width(text)
}

/// Breaks text into lines of at most `columns`, but for a word that is longer.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let options = textwrap::Options::new(columns)
        .break_words(false)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation);
    text.lines().flat_map(|paragraph| textwrap::wrap(paragraph, &options)).map(Into::into).collect()
}

/// Fills each `{key}` in one pass, so that a value with braces in it stays as it is.
pub fn fill(template: &str, mut value: impl FnMut(&str) -> Option<String>) -> String {
    let mut filled = String::new();
    let mut rest = template;
    while let Some((before, after)) = rest.split_once('{') {
        filled.push_str(before);
        match after.split_once('}').and_then(|(key, tail)| Some((value(key)?, tail))) {
            Some((text, tail)) => {
                filled.push_str(&text);
                rest = tail;
            }
            None => {
                filled.push('{');
                rest = after;
            }
        }
    }
    filled + rest
}

/// The `{key}`s of a template.
pub fn blanks(template: &str) -> BTreeSet<&str> {
    template.split('{').skip(1).filter_map(|part| Some(part.split_once('}')?.0)).collect()
}

/// What would have to fill each `{key}` of a template, for it to read as `text`.
pub(crate) fn unfill<'a>(template: &'a str, text: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
    let mut parts = template.split('{').peekable();
    let mut rest = text.strip_prefix(parts.next()?)?;
    let mut values = vec![];
    while let Some(part) = parts.next() {
        let (key, after) = part.split_once('}')?;
        let value;
        (value, rest) = match parts.peek() {
            Some(_) => rest.split_once(after)?,
            None => (rest.strip_suffix(after)?, ""),
        };
        values.push((key, value));
    }
    rest.is_empty().then_some(values)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_filled_value_is_not_filled_again() {
        let filled = fill("{a} {b} {", |key| (key == "a").then(|| "{a}".to_owned()));
        assert_eq!(filled, "{a} {b} {");
    }

    #[test]
    fn filled_words_are_recognised_by_their_template() {
        assert_eq!(unfill("rest {n}/{all}", "rest 1/4"), Some(vec![("n", "1"), ("all", "4")]));
        assert_eq!(unfill("({at})", "(a) b)"), Some(vec![("at", "a) b")]));
        assert_eq!(unfill("rest {n}/{all}", "focus 1/4"), None);
        assert_eq!(unfill("rest", "rest now"), None);
    }

    #[test]
    fn chinese_wraps_between_characters_but_not_before_punctuation_or_within_a_path() {
        assert_eq!(wrap("麻薯回来了，很高兴。", 10), ["麻薯回来", "了，很高", "兴。"]);
        assert_eq!(wrap("见/a/long/path里 and so", 8), ["见", "/a/long/path", "里 and", "so"]);
    }

    #[test]
    fn a_sentence_keeps_its_closing_quotation_mark() {
        let found: Vec<_> = sentences("它说：“好！”走了。One. Two").collect();
        assert_eq!(found, ["它说：“好！”走了。", "One. ", "Two"]);
        assert!(ends_a_sentence("«¡Ya!»") && !ends_a_sentence("«ya»"));
        assert_eq!(capitalise("¿él?"), "¿Él?");
    }
}
