//! Unpacks a ZIP into memory, within limits.

use crate::tree::{A_LINK, Entry, LARGEST_BUNDLE, MOST_FILES, is_litter, too_large};
use std::{
    collections::BTreeMap,
    io::{Cursor, Read},
};

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub(crate) fn unpack(bytes: &[u8]) -> Result<BTreeMap<String, Entry>, String> {
    let broken =
        |error: &dyn std::fmt::Display| format!("it is not a ZIP that can be read: {error}");
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| broken(&error))?;
    if archive.len() > MOST_FILES
        || archive.decompressed_size().is_some_and(|size| size > LARGEST_BUNDLE.into())
    {
        return Err(too_large());
    }
    let (mut entries, mut room) = (BTreeMap::new(), LARGEST_BUNDLE);
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|error| broken(&error))?;
        let name = file.name().replace('\\', "/");
        let parts: Vec<_> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
        if name.starts_with('/') || name.get(1..3) == Some(":/") || parts.contains(&"..") {
            return Err(format!("it names a path outside itself, `{name}`"));
        }
        if name.ends_with('/') || parts.is_empty() || parts.iter().any(|part| is_litter(part)) {
            continue;
        }
        let entry = if file.is_symlink() {
            Entry::Unusable(A_LINK)
        } else if name.contains([':', '\0']) {
            Entry::Unusable("on Windows its name would be a path outside itself; rename it")
        } else {
            // The sizes in its directory may be lies.
            let mut contents = vec![];
            file.take(room + 1).read_to_end(&mut contents).map_err(|error| broken(&error))?;
            room = room.checked_sub(contents.len() as u64).ok_or_else(too_large)?;
            Entry::InMemory(contents)
        };
        entries.insert(parts.join("/"), entry);
    }
    Ok(entries)
}
