//! Files that people take for ones that we read, each with the reason that it is not.

use pocketkin_art::{Unusable, is_lfs_pointer};
use pocketkin_language::render;
use pocketkin_notation::decode;

/// The old form has 22 columns, of which the last two are scripts in braces.
fn is_old_pet_db_line(line: &str) -> bool {
    let columns: Vec<_> = line.split('{').next().unwrap_or_default().split(',').collect();
    line.contains('{') && columns.len() > 18 && columns[0].trim().parse::<u32>().is_ok()
}

pub fn explain(bytes: &[u8]) -> Option<String> {
    let text = decode(bytes);
    let lines = || text.lines().map(str::trim);
    let is_yaml_header = |line: &str| line.strip_prefix("Type:").map(str::trim) == Some("PET_DB");
    let wanted = render!("hercules-what-is-read");
    if is_lfs_pointer(bytes) {
        Some(Unusable::LfsPointer.to_string())
    } else if bytes.starts_with(b"Rar!\x1a") || bytes.starts_with(b"7z\xbc\xaf") {
        Some(render!("archive-not-a-zip"))
    } else if lines().any(is_yaml_header) {
        Some(render!("hercules-is-rathena", wanted))
    } else if lines().any(is_old_pet_db_line) {
        Some(render!("hercules-is-old-text", wanted))
    } else {
        None
    }
}
