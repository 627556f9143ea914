//! Names the slips in a TOML file that its author cannot see, or that the parser describes badly.

use toml_parser::lexer::TokenKind;

/// What word processors and web pages put in place of the characters that TOML needs.
const LOOKALIKES: [(&str, &str, &str); 6] = [
    ("\u{a0}\u{2007}\u{202f}", "a no-break space", "an ordinary space"),
    ("\u{2002}\u{2003}\u{2009}\u{3000}", "a wide or thin space", "an ordinary space"),
    ("\u{200b}\u{2060}\u{feff}", "an invisible character", "nothing"),
    ("“”„‘’", "a curly quote", "a straight quote, \""),
    ("−–—", "a typographic dash", "a hyphen, -"),
    ("＝，", "a full-width sign", "the ordinary one"),
];

/// A lookalike outside the strings and comments of the line that holds `offset`.
pub fn lookalike(text: &str, offset: usize) -> Option<String> {
    let start = text.get(..offset)?.rfind('\n').map_or(0, |at| at + 1);
    let line = text[start..].lines().next()?;
    let bare = toml_parser::Source::new(line).lex().filter(|token| token.kind() == TokenKind::Atom);
    let mut chars =
        bare.filter_map(|it| line.get(it.span().start()..it.span().end())).flat_map(str::chars);
    chars.find_map(|c| {
        let (_, found, wanted) = LOOKALIKES.iter().find(|(chars, ..)| chars.contains(c))?;
        Some(format!("there is {found} (U+{:04X}) here; replace it with {wanted}", u32::from(c)))
    })
}

/// Plainer words for `cause`, which is about the value that is `written` so.
pub fn wrong_value(cause: &str, written: &str) -> Option<String> {
    if written.parse::<toml::value::Datetime>().is_ok() {
        Some(format!("invalid type: datetime; if {written} is meant as text, put it in quotes"))
    } else if written.parse::<i128>().is_ok_and(|number| i64::try_from(number).is_err()) {
        Some("that number is too large".into())
    } else {
        needless_quotes(cause, written)
    }
}

fn needless_quotes(cause: &str, written: &str) -> Option<String> {
    let (inside, _) = written.strip_prefix(['"', '\''])?.split_once(['"', '\''])?;
    let inside = inside.trim();
    let (_, expected) = cause.strip_prefix("invalid type: string")?.rsplit_once(", expected ")?;
    let is_number = inside.parse::<f64>().is_ok_and(f64::is_finite);
    let kind = match expected {
        "a boolean" if inside.parse::<bool>().is_ok() => "true or false",
        _ if is_number && expected.starts_with(['u', 'i', 'f']) => "a number",
        _ => return None,
    };
    Some(format!(
        "\"{inside}\" is quoted, so it is text, but {kind} is expected; write {inside} without quotes"
    ))
}
