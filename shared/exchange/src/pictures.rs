//! Saving a postcard, or an area of the home, as a PNG.

use pocketkin_art::{Picture, encode_png, zoom};
use pocketkin_dialogue::Outcome;
use pocketkin_home::files;
use pocketkin_language::render;
use std::path::Path;

/// So that a viewer that smooths what it enlarges still shows pixels.
const ENLARGED: f64 = 5.0;

/// Says where it is.
pub fn save(picture: &Picture, path: &Path) -> Outcome<String> {
    files::write_shared(path, &encode_png(&zoom(picture, ENLARGED))?)?;
    Ok(render!("picture-saved", path))
}
