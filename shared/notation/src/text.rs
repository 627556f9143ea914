//! Decodes text however it was saved, and makes any text safe to show.

/// Windows-1252's bytes 0x80 to 0x9F; the rest are as in Unicode. A crate for encodings would bring
/// the tables of every other one into the daemon.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-8, UTF-16 or Windows-1252, with any line ends, as UTF-8 with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xef, 0xbb, 0xbf, ..] => String::from_utf8_lossy(bytes),
        [0xfe, 0xff, ..] => from_utf16(bytes, u16::from_be_bytes).into(),
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => {
            from_utf16(bytes, u16::from_le_bytes).into()
        }
        [0, 1..=255, 0, 1..=255, ..] => from_utf16(bytes, u16::from_be_bytes).into(),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => bytes.iter().copied().map(from_windows_1252).collect(),
        },
    };
    // DOS editors end a file with 0x1A.
    let text = text.split('\u{1a}').next().unwrap_or_default().trim_start_matches('\u{feff}');
    if !text.contains('\r') {
        return text.to_owned();
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}

fn from_windows_1252(byte: u8) -> char {
    let special = byte.checked_sub(0x80).and_then(|index| WINDOWS_1252.chars().nth(index.into()));
    special.unwrap_or(byte.into())
}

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

/// "a", "a and b", "a, b and c".
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} {last_joint} {last}", rest.join(", ")),
    }
}

/// "1 day", "2 days".
pub fn count(n: u64, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}

/// How many of a bar's cells a stat fills. It is empty exactly when the number beside it reads 0.
pub fn cells_filled(value: f64, max: f64, cells: usize) -> usize {
    ((value.floor() / max * cells as f64).ceil() as usize).min(cells)
}

pub fn capitalise(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| first.to_uppercase().chain(chars).collect()).unwrap_or_default()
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

/// A hash that is the same on every platform and in every release (FNV-1a).
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(*byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let utf16: Vec<u8> =
            "\u{feff}café\r\nx".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved: [&[u8]; 5] = [
            b"caf\xe9\r\nx\x1a",
            b"\xef\xbb\xbfcaf\xc3\xa9\nx",
            b"caf\xe9\rx",
            &utf16,
            &utf16[2..],
        ];
        for bytes in saved {
            assert_eq!(decode(bytes), "café\nx");
        }
    }

    #[test]
    fn windows_1252_agrees_with_the_encoding_standard() {
        let bytes: Vec<u8> = (0x20..=0xff).collect();
        assert_eq!(decode(&bytes), encoding_rs::WINDOWS_1252.decode(&bytes).0);
    }

    #[test]
    fn a_filled_value_is_not_filled_again() {
        let filled = fill("{a} {b} {", |key| (key == "a").then(|| "{a}".to_owned()));
        assert_eq!(filled, "{a} {b} {");
    }
}
