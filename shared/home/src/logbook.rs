//! A file of lines that never outgrows its bound: a log, or the hourly samples of the stats.

use crate::files;
use std::{fs, io, path::PathBuf};

/// When the file is full it becomes `NAME.1`, replacing the one before.
#[derive(Debug, Clone)]
pub struct Logbook {
    path: PathBuf,
    largest: u64,
}

impl Logbook {
    pub fn new(path: PathBuf, largest: u64) -> Self {
        Self { path, largest }
    }

    /// The older file, then the newer.
    pub fn paths(&self) -> [PathBuf; 2] {
        let mut older = self.path.clone().into_os_string();
        older.push(".1");
        [older.into(), self.path.clone()]
    }

    pub fn append(&self, line: &str) -> io::Result<()> {
        if fs::metadata(&self.path).is_ok_and(|file| file.len() >= self.largest) {
            crate::renaming::rename(&self.path, &self.paths()[0])?;
        }
        files::append_lines(&self.path, &format!("{line}\n"))
    }

    /// Everything that is kept, oldest first.
    pub fn read(&self) -> String {
        let parts = self.paths().map(|path| files::read(&path).unwrap_or_default());
        parts.iter().map(|bytes| String::from_utf8_lossy(bytes)).collect::<Vec<_>>().join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_the_newest_lines_within_its_bound() {
        let folder = tempfile::tempdir().unwrap();
        let book = Logbook::new(folder.path().join("log"), 100);
        for n in 0..500 {
            book.append(&format!("line {n}")).unwrap();
        }
        assert!(book.read().len() < 230);
        assert!(book.read().ends_with("line 498\nline 499\n"));
    }

    #[test]
    fn a_torn_line_does_not_spoil_the_next() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("log"), "{\"to").unwrap();
        let book = Logbook::new(folder.path().join("log"), 100);
        book.append("whole").unwrap();
        assert_eq!(book.read().lines().last(), Some("whole"));
    }
}
