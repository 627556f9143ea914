//! A program's own log.

use pocketkin_home::logbook::Logbook;
use std::{
    io::{self, Write},
    path::PathBuf,
};

const LARGEST_LOG: u64 = 256 << 10;

struct Logger {
    book: Logbook,
    echo: bool,
}

impl log::Log for Logger {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("pocketkin")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            let line = format!("{} {}", record.level(), record.args());
            let _ = self.book.append(&format!("{:.0} {line}", jiff::Timestamp::now()));
            if self.echo {
                let _ = writeln!(io::stderr(), "{line}");
            }
        }
    }

    fn flush(&self) {}
}

/// Sends this program's log and panics to a file, and with `echo` to stderr too.
pub fn start(path: PathBuf, echo: bool) {
    let _ = log::set_boxed_logger(Box::new(Logger { book: Logbook::new(path, LARGEST_LOG), echo }));
    log::set_max_level(log::LevelFilter::Info);
    std::panic::set_hook(Box::new(|panic| log::error!("{panic}")));
}
