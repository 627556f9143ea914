//! Where Pocketkin's own programs are, and whether they will still be there tomorrow.

use pocketkin_language::message;
use std::path::{Path, PathBuf};

/// In the macOS app, from `Contents`. The tray is an app of its own there: only an app's main
/// program may post pop-ups, and while any of its programs runs, opening that app starts nothing.
const TRAYS_FOLDER: &str = "Helpers/Pocketkin Tray.app/Contents/MacOS";

#[derive(Debug, thiserror::Error)]
#[error("{}", message!("launch-temporary-folder"))]
pub struct InATemporaryFolder;

fn this_program() -> Option<PathBuf> {
    let path = std::env::current_exe().ok()?;
    // macOS gives the link by which it was started.
    if cfg!(target_os = "macos") { path.canonicalize().ok() } else { Some(path) }
}

/// Where the others may be, given the folder that one of them is in.
fn folders_from(own: &Path) -> Vec<PathBuf> {
    let mut folders = vec![own.to_owned()];
    if own.ends_with(TRAYS_FOLDER) {
        folders.extend(own.ancestors().nth(4).map(|contents| contents.join("MacOS")));
    } else if own.ends_with("Contents/MacOS") {
        folders.push(own.with_file_name(TRAYS_FOLDER));
    }
    folders
}

pub fn program(name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    let folders = folders_from(this_program()?.parent()?);
    folders.into_iter().map(|folder| folder.join(&file)).find(|path| path.is_file())
}

/// macOS runs an app that is still in Downloads from a copy that goes when it ends. Windows does the
/// same with a program that is opened inside a ZIP, in a folder that is named after it.
fn is_temporary(program: &str) -> bool {
    let folders: Vec<String> = program.split(['/', '\\']).map(str::to_lowercase).collect();
    folders.iter().any(|it| it == "apptranslocation")
        || folders.windows(2).any(|pair| pair[0] == "temp" && pair[1].contains(".zip"))
}

/// Asked before a program's path is written where something else will look for it.
pub fn check_that_it_will_stay() -> Result<(), InATemporaryFolder> {
    match this_program() {
        Some(path) if is_temporary(&path.to_string_lossy()) => Err(InATemporaryFolder),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_app_and_its_tray_find_each_other() {
        let app = PathBuf::from("/Applications/Pocketkin.app/Contents/MacOS");
        let tray = PathBuf::from(
            "/Applications/Pocketkin.app/Contents/Helpers/Pocketkin Tray.app/Contents/MacOS",
        );
        assert_eq!(folders_from(&app), [app.clone(), tray.clone()]);
        assert_eq!(folders_from(&tray), [tray.clone(), app.clone()]);
        assert_eq!(folders_from("/usr/bin".as_ref()), [PathBuf::from("/usr/bin")]);
    }

    #[test]
    fn a_copy_that_the_system_has_made_for_one_run_is_temporary() {
        for path in [
            "/private/var/folders/x1/T/AppTranslocation/0A1B/d/Pocketkin.app/Contents/MacOS/pocketkin",
            r"C:\Users\A\AppData\Local\Temp\Temp1_pocketkin-0.3.0.zip\pocketkin\pocketkin.exe",
            r"C:\Users\A\AppData\Local\Temp\5f2c_pocketkin-0.3.0.zip.b21\pocketkin.exe",
        ] {
            assert!(is_temporary(path), "{path}");
        }
        for path in [
            "/Applications/Pocketkin.app/Contents/MacOS/pocketkin",
            "/home/temp/.cargo/bin/pocketkin",
            r"D:\Temp\Pocketkin\pocketkin.exe",
        ] {
            assert!(!is_temporary(path), "{path}");
        }
    }
}
