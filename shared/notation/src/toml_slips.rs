//! Names the slips in a TOML file that its author cannot see, or that the parser describes badly.

use pocketkin_language::render;
use toml_parser::lexer::TokenKind;

/// What word processors and web pages put in place of the characters that TOML needs.
const LOOKALIKES: [(&str, &str); 6] = [
    ("\u{a0}\u{2007}\u{202f}", "no-break-space"),
    ("\u{2002}\u{2003}\u{2009}\u{3000}", "wide-space"),
    ("\u{200b}\u{2060}\u{feff}", "invisible"),
    ("“”„‘’", "curly-quote"),
    ("−–—", "dash"),
    ("＝，", "full-width"),
];

/// A lookalike outside the strings and comments of the line that holds `offset`.
pub fn lookalike(text: &str, offset: usize) -> Option<String> {
    let start = text.get(..offset)?.rfind('\n').map_or(0, |at| at + 1);
    let line = text[start..].lines().next()?;
    if line.starts_with("```") {
        return Some(render!("toml-markdown-fence"));
    }
    let bare = toml_parser::Source::new(line).lex().filter(|token| token.kind() == TokenKind::Atom);
    let mut chars =
        bare.filter_map(|it| line.get(it.span().start()..it.span().end())).flat_map(str::chars);
    chars.find_map(|c| {
        let (_, slip) = LOOKALIKES.iter().find(|(chars, ..)| chars.contains(c))?;
        Some(render!("toml-lookalike-{slip}", code = format!("U+{:04X}", u32::from(c))))
    })
}

/// Plainer words for `cause`, which is about the value that is `written` so.
pub fn wrong_value(cause: &str, written: &str) -> Option<String> {
    if written.parse::<toml::value::Datetime>().is_ok() {
        Some(render!("toml-datetime", written))
    } else if written.parse::<i128>().is_ok_and(|number| i64::try_from(number).is_err()) {
        Some(render!("toml-number-too-large"))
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
        "a boolean" if inside.parse::<bool>().is_ok() => render!("toml-a-boolean"),
        _ if is_number && expected.starts_with(['u', 'i', 'f']) => render!("toml-a-number"),
        _ => return None,
    };
    Some(render!("toml-needless-quotes", inside, kind))
}
