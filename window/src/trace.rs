//! For the benchmark: a line for each frame, in the file that `POCKETKIN_WINDOW_TRACE` names.

use pocketkin_programs::windows::Page;
use std::{fs::File, io::Write};

pub struct Trace(Option<File>);

impl Trace {
    pub fn new() -> Self {
        Self(std::env::var_os("POCKETKIN_WINDOW_TRACE").and_then(|path| File::create(path).ok()))
    }

    /// The time in microseconds, the page, and whether it has all that it asked for.
    pub fn frame(&mut self, page: Page, is_whole: bool) {
        if let Some(file) = &mut self.0 {
            let line = format!(
                "{} {} {is_whole}\n",
                jiff::Timestamp::now().as_microsecond(),
                page.as_str()
            );
            let _ = file.write_all(line.as_bytes());
        }
    }
}
