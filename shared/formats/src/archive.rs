//! Unpacks a ZIP into memory, within limits.

use crate::tree::{Entry, LARGEST_BUNDLE, MOST_FILES, a_link, is_litter, too_large};
use encoding_rs::Encoding;
use pocketkin_language::message;
use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
};

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadZip {
    #[error("{}", message!("archive-garbled", why = _0))]
    Garbled(io::Error),
    #[error("{}", message!("archive-leads-outside", path = _0))]
    LeadsOutside(String),
    #[error("{}", too_large())]
    TooLarge,
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Windows names a ZIP's files in its own language's encoding, and does not say which that is.
fn encoding_of_names(archive: &mut zip::ZipArchive<Cursor<&[u8]>>) -> Option<&'static Encoding> {
    let mut detector = chardetng::EncodingDetector::new();
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index).ok()?;
        if str::from_utf8(file.name_raw()).is_err() {
            detector.feed(&[file.name_raw(), b"\n"].concat(), false);
        }
    }
    Some(detector.guess(None, false)).filter(|encoding| !encoding.is_single_byte())
}

pub(crate) fn unpack(bytes: &[u8]) -> Result<BTreeMap<String, Entry>, BadZip> {
    let garbled = |error| BadZip::Garbled(io::Error::other(error));
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(garbled)?;
    if archive.len() > MOST_FILES
        || archive.decompressed_size().is_some_and(|size| size > LARGEST_BUNDLE.into())
    {
        return Err(BadZip::TooLarge);
    }

    let east_asian = encoding_of_names(&mut archive);
    let mut entries = BTreeMap::new();
    let mut room = LARGEST_BUNDLE;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(garbled)?;
        // The second byte of a Japanese letter can be a backslash, so this comes first.
        let name = match east_asian.filter(|_| str::from_utf8(file.name_raw()).is_err()) {
            Some(encoding) => encoding.decode(file.name_raw()).0.replace('\\', "/"),
            None => file.name().replace('\\', "/"),
        };
        let parts: Vec<_> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
        if name.starts_with('/') || name.get(1..3) == Some(":/") || parts.contains(&"..") {
            return Err(BadZip::LeadsOutside(name));
        }
        let Some((last, folders)) = parts.split_last().filter(|_| !name.ends_with('/')) else {
            continue;
        };
        if is_litter(last, false) || folders.iter().any(|folder| is_litter(folder, true)) {
            continue;
        }
        let entry = if file.is_symlink() {
            Entry::Unusable(a_link())
        } else if name.contains([':', '\0']) {
            Entry::Unusable(message!("archive-bad-on-windows"))
        } else {
            // The sizes in its directory may be lies.
            let mut contents = vec![];
            file.take(room + 1).read_to_end(&mut contents).map_err(BadZip::Garbled)?;
            room = room.checked_sub(contents.len() as u64).ok_or(BadZip::TooLarge)?;
            Entry::InMemory(contents)
        };
        entries.insert(parts.join("/"), entry);
    }
    Ok(entries)
}
