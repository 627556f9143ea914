//! Decodes text, however it was saved.

use encoding_rs::{Encoding, UTF_8};

/// The library's guess at what is not UTF-8. A byte order mark overrules it.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(bytes, true);
    // With a Western domain for a hint, a short or doubtful text is Windows-1252.
    detector.guess(Some(b"fr"), false)
}

/// Reads text in any common encoding, with any line ends, as UTF-8 with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_of(bytes).decode(bytes);
    // DOS editors end a file with 0x1A.
    let text = text.split('\u{1a}').next().unwrap_or_default().trim_start_matches('\u{feff}');
    if !text.contains('\r') {
        return text.to_owned();
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let utf16: Vec<u8> =
            "\u{feff}café\r\nx".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved: [&[u8]; 4] =
            [b"caf\xe9\r\nx\x1a", b"\xef\xbb\xbfcaf\xc3\xa9\nx", b"caf\xe9\rx", &utf16];
        for bytes in saved {
            assert_eq!(decode(bytes), "café\nx");
        }
    }

    #[test]
    fn a_name_in_windows_1252_is_not_taken_for_another_script() {
        let names = "Zoë José Søren Müller Þór Iñigo Œuf Åsa João Ðóra Ægir Niccolò Straße à € ½ “Bo” Šárka Loïc Ñu Éowyn Günther™";
        for name in names.split(' ').chain([names]) {
            for text in [name.to_owned(), format!("name = \"{name}\"\n")] {
                assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(&text).0), text);
            }
        }
    }

    #[test]
    fn a_sentence_is_read_in_the_old_encoding_of_its_own_script() {
        for (encoding, text) in [
            (
                encoding_rs::SHIFT_JIS,
                "おなかがすいたので、ごはんをください。今日は散歩に行きたいです。",
            ),
            (encoding_rs::GBK, "我肚子饿了，请给我一点吃的。今天我们一起出去散步好不好？"),
            (
                encoding_rs::WINDOWS_1251,
                "Я очень голоден, дай мне поесть. Сегодня мы пойдём гулять.",
            ),
        ] {
            assert_eq!(decode(&encoding.encode(text).0), text);
        }
    }
}
