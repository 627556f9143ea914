//! Pictures as files, for the notification servers and panels that take them so.

use pocketkin_art::{Picture, encode_png};
use pocketkin_home::{Home, files};
use pocketkin_language::text::fingerprint;
use std::{fs, path::PathBuf};

/// Enough for a day's animations, so that few are written twice.
const MOST_KEPT: usize = 200;

/// Its name comes from its pixels, since desktops remember a picture by its name.
pub fn picture_file(home: &Home, picture: &Picture) -> Option<PathBuf> {
    let folder = home.state("pictures");
    let path = folder.join(format!("{:016x}.png", fingerprint(picture)));
    // A power cut may have left it empty.
    if fs::metadata(&path).is_ok_and(|file| file.len() > 0) {
        return Some(path);
    }
    let mut older: Vec<_> = files::names_in(&folder).iter().map(|name| folder.join(name)).collect();
    if older.len() > MOST_KEPT {
        older.sort_by_cached_key(|file| fs::metadata(file).and_then(|it| it.modified()).ok());
        for file in &older[..MOST_KEPT / 2] {
            let _ = fs::remove_file(file);
        }
    }
    files::write_aside_and_rename(&path, &encode_png(picture).ok()?, files::Flush::Later).ok()?;
    Some(path)
}
