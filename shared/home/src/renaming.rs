//! A rename that waits out a virus scanner, an indexer or a sync tool. On Windows each of those
//! holds a new file for a moment, and a file that is held cannot be moved.

use std::{fs, io, path::Path, time::Duration};

/// About a second and a quarter in all, which a command's patience can bear.
const WAITS_IN_MS: [u64; 7] = [10, 20, 40, 80, 160, 320, 640];

/// Access denied, a sharing violation, and a lock violation.
const HELD_ON_WINDOWS: [i32; 3] = [5, 32, 33];

/// It neither makes a folder nor flushes one.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let passing: &[i32] = if cfg!(windows) { &HELD_ON_WINDOWS } else { &[] };
    retry(passing, std::thread::sleep, || fs::rename(from, to))
}

/// `passing` are the system's codes for the errors that are worth another try.
fn retry(
    passing: &[i32],
    mut sleep: impl FnMut(Duration),
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for wait in WAITS_IN_MS {
        match attempt() {
            Err(why) if why.raw_os_error().is_some_and(|code| passing.contains(&code)) => {
                sleep(Duration::from_millis(wait));
            }
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether it succeeds on Windows after these errors, and how many milliseconds it has waited.
    fn after(errors: &[i32]) -> (bool, u128) {
        let mut errors = errors.iter();
        let mut waited = Duration::ZERO;
        let attempt =
            || errors.next().map_or(Ok(()), |code| Err(io::Error::from_raw_os_error(*code)));
        let outcome = retry(&HELD_ON_WINDOWS, |wait| waited += wait, attempt);
        (outcome.is_ok(), waited.as_millis())
    }

    #[test]
    fn a_file_that_is_held_is_waited_for_but_not_for_ever() {
        assert_eq!(after(&[]), (true, 0));
        assert_eq!(after(&[32, 5, 32]), (true, 70));
        assert_eq!(after(&[5; 100]), (false, 1270));
    }

    #[test]
    fn a_missing_file_or_a_full_disk_fails_at_once() {
        assert_eq!([after(&[2]), after(&[112])], [(false, 0); 2]);
    }
}
