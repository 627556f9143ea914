//! Brings a save of an older format up to the present one, one format at a time.

mod to_format_2;
mod to_format_3;

pub use to_format_3::Descent;

use serde_json::Value;

/// The save format that this release writes.
pub const FORMAT: u32 = 3;

/// What is known of an old save's file, apart from its JSON.
pub struct OldFile<'a> {
    pub format: u32,
    /// The save's name.
    pub name: &'a str,
    /// Made from its text, so it is the same wherever this very file is opened.
    pub print: u64,
    pub is_edited: bool,
}

/// `save` is a JSON object. Whatever is malformed in it is left for its reader to refuse.
pub fn migrate(save: &mut Value, file: &OldFile) -> Descent {
    if file.format == 1 {
        to_format_2::migrate(save, file.print);
    }
    save["format"] = FORMAT.into();
    to_format_3::migrate(save, file)
}
