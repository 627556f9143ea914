//! A desktop entry for an installation that came without one, as from `cargo install`.

use pocketkin_home::{FileError, Home, files};
use std::path::Path;

const PATH: &str = "applications/pocketkin.desktop";
const PACKAGED: &str = include_str!("../../../packaging/pocketkin.desktop");
const ICON: &[u8] = include_bytes!("../../../packaging/pocketkin.png");
/// An entry without this line is an installer's or the owner's, and is left alone.
const MARK: &str = "X-Pocketkin-Generated=true";

/// Quotes a word of `Exec`, which is unescaped twice: as a string, then as a command line.
pub(crate) fn quote(word: &str) -> String {
    let escaped = word.chars().map(|c| match c {
        '"' | '`' | '$' => format!(r"\\{c}"),
        '\\' => r"\\\\".into(),
        '%' => "%%".into(),
        '\n' => r"\n".into(),
        _ => c.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// Quotes a value that is a plain string.
fn escape(text: &str) -> String {
    text.replace('\\', r"\\").replace('\n', r"\n")
}

fn a_package_has_one() -> bool {
    let folders = std::env::var_os("XDG_DATA_DIRS").filter(|folders| !folders.is_empty());
    let folders = folders.unwrap_or("/usr/local/share:/usr/share".into());
    std::env::split_paths(&folders).any(|folder| folder.join(PATH).exists())
}

/// Sees to it that the desktop knows Pocketkin, as the window or else as `tray`.
/// An installation under a folder of its
/// own writes nothing outside that folder.
pub fn provide(home: &Home, tray: &str) -> Result<(), FileError> {
    let Some(path) = dirs::data_dir().filter(|_| home.root().is_none()).map(|it| it.join(PATH))
    else {
        return Ok(());
    };
    let present = files::read_if_there(&path)?;
    if present.as_ref().is_some_and(|bytes| !String::from_utf8_lossy(bytes).contains(MARK)) {
        return Ok(());
    }

    if a_package_has_one() {
        // Ours would hide it.
        return match present {
            Some(_) => std::fs::remove_file(&path).map_err(FileError::of("remove", &path)),
            None => Ok(()),
        };
    }

    let icon = home.state("pocketkin.png");
    write_if_changed(&icon, ICON)?;
    let window = crate::installation::program(crate::windows::PROGRAM);
    let program = window.as_deref().and_then(Path::to_str).unwrap_or(tray);

    // `TryExec` hides the entry once the program has been uninstalled.
    let commands = format!("Exec={}\nTryExec={}", quote(program), escape(program));
    let text = PACKAGED
        .replace("Exec=pocketkin-window", &commands)
        .replace("Icon=pocketkin", &format!("Icon={}", escape(&icon.to_string_lossy())));
    write_if_changed(&path, format!("{text}{MARK}\n").as_bytes())
}

/// The desktop reads all its entries again whenever one is written.
fn write_if_changed(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    match files::read_if_there(path)? {
        Some(present) if present == bytes => Ok(()),
        _ => files::replace(path, bytes),
    }
}
