//! Adding to this machine's part of a diary.

use super::{Diary, Line, month, read_text};
use crate::{FileError, files};
use std::{fs, path::Path};

fn append(path: &Path, lines: &[Line]) -> Result<(), FileError> {
    if lines.is_empty() {
        return Ok(());
    }
    path.parent().map_or(Ok(()), files::create_folder)?;
    let text: String = lines.iter().flat_map(|line| [line.text, "\n"]).collect();
    files::append_lines(path, &text).map_err(FileError::of("write", path))
}

fn append_the_missing(path: &Path, lines: &[Line]) -> Result<(), FileError> {
    append(path, &month::missing_from(&read_text(path), lines))
}

/// Has a file and its copy each gain what only the other has. They differ in length if an old
/// folder has been put back, or if one could not be written.
fn even_out(file: &Path, copy: &Path) -> Result<(), FileError> {
    let length = |path: &Path| fs::metadata(path).map_or(0, |it| it.len());
    if length(file) == length(copy) {
        return Ok(());
    }
    for (from, to) in [(copy, file), (file, copy)] {
        append_the_missing(to, &Line::all_in(&read_text(from)).collect::<Vec<_>>())?;
    }
    Ok(())
}

impl Diary {
    /// Adds the lines of a deed.
    pub fn add(&self, lines: &str) -> Result<(), FileError> {
        self.write(lines, append)
    }

    /// Adds those of some lines that this machine has not written already, so that it can be done
    /// again after a crash.
    pub fn take_in(&self, lines: &str) -> Result<(), FileError> {
        self.write(lines, append_the_missing)
    }

    fn write(
        &self,
        lines: &str,
        how: fn(&Path, &[Line]) -> Result<(), FileError>,
    ) -> Result<(), FileError> {
        for (month, lines) in month::by_month(lines) {
            let name = month.file_of(&self.machine);
            let file = self.shared.join(&name);
            let copy = self.copy.join(&name);

            let copied = even_out(&file, &copy).and_then(|()| how(&copy, &lines));
            how(&file, &lines)?;
            copied.unwrap_or_else(|error| log::warn!("{error}"));
        }
        Ok(())
    }

    /// Adds lines that time alone has brought.
    pub fn add_to_the_waiting(&self, lines: &str) -> Result<(), FileError> {
        append(&self.waiting, &Line::all_in(lines).collect::<Vec<_>>())
    }

    /// Keeps only some of the lines that wait.
    pub fn sift_the_waiting(&self, keep: impl Fn(&Line) -> bool) -> Result<(), FileError> {
        let waiting = read_text(&self.waiting);
        let kept: String =
            Line::all_in(&waiting).filter(keep).flat_map(|it| [it.text, "\n"]).collect();
        if kept == waiting { Ok(()) } else { files::replace(&self.waiting, kept.as_bytes()) }
    }

    /// Lets the other machines have the lines that have been waiting for a deed.
    pub fn share_the_waiting(&self) -> Result<(), FileError> {
        if !self.waiting.exists() {
            return Ok(());
        }
        self.take_in(&read_text(&self.waiting))?;
        fs::remove_file(&self.waiting).map_err(FileError::of("remove", &self.waiting))
    }

    /// For a game that could not be written after all.
    pub fn discard(&self) {
        for folder in [&self.shared, &self.copy] {
            let _ = fs::remove_dir_all(folder);
        }
    }

    /// Puts back, from their copies, whatever this machine's files have lost.
    pub fn mend(&self) -> Result<(), FileError> {
        for year in files::names_in(&self.copy) {
            for name in files::names_in(&self.copy.join(&year)) {
                let path = Path::new(&year).join(name);
                even_out(&self.shared.join(&path), &self.copy.join(&path))?;
            }
        }
        Ok(())
    }
}
