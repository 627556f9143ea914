//! The files that turn up beside a save: a sync tool's conflict copies, and the diary and the
//! history as earlier releases kept them.

use pocketkin_home::{Home, files};
use std::path::PathBuf;

/// What sync tools put in a conflict copy's name, in the languages that they come in.
const CONFLICT: [&str; 5] = ["conflict", "conflit", "konflikt", "冲突", "競合"];

/// The name of what a file is a conflict copy of, if it is one: `mochi` for both
/// `mochi.sync-conflict-20300107-090000-ABCDEFG` and `mochi (Ada's conflicted copy 2030-01-07)`.
pub fn original_of(stem: &str) -> Option<&str> {
    let lower = stem.to_ascii_lowercase();
    let word = CONFLICT.iter().filter_map(|word| lower.find(word)).min()?;
    let before = &stem[..word];
    let end = before.find(" (").or_else(|| before.rfind(['.', '_']))?;
    Some(&stem[..end]).filter(|name| !name.is_empty())
}

#[derive(Default)]
pub struct Strays {
    pub conflict_copies: Vec<PathBuf>,
    /// Each is oldest first.
    pub diaries: Vec<PathBuf>,
    pub histories: Vec<PathBuf>,
}

impl Strays {
    pub fn of(home: &Home, save: &str) -> Self {
        let is_ours = |stem: &str| stem == save || original_of(stem) == Some(save);
        let is_part = |name: &str, part: &str| {
            name.split_once(part)
                .is_some_and(|(stem, rest)| is_ours(stem) && rest.contains(".jsonl"))
        };

        let mut strays = Self::default();
        // In reverse, `NAME.diary.jsonl.1` comes before the newer `NAME.diary.jsonl`.
        for name in files::names_in(&home.saves()).into_iter().rev() {
            let path = home.saves().join(&name);
            if name.strip_suffix(".json").and_then(original_of) == Some(save) {
                strays.conflict_copies.push(path);
            } else if is_part(&name, ".diary") {
                strays.diaries.push(path);
            } else if is_part(&name, ".history") {
                strays.histories.push(path);
            }
        }
        strays
    }
}

#[cfg(test)]
mod tests {
    use super::original_of;

    #[test]
    fn a_conflict_copy_is_known_by_its_name_and_a_pet_called_conflict_is_none() {
        for copy in [
            "mochi.sync-conflict-20300107-090000-ABCDEFG",
            "mochi.sync-conflict-20300107-090000-ABCDEFG.sync-conflict-20300108-090000-ABCDEFG",
            "mochi (A. B.'s conflicted copy 2030-01-07)",
            "mochi (Copia en conflicto de Ada 2030-01-07)",
            "mochi (Ada 的冲突副本 2030-01-07)",
            "mochi (SFConflict ada@example.org 2030-01-07-09-00-00)",
            "mochi_conflict-20300107-090000",
        ] {
            assert_eq!(original_of(copy), Some("mochi"), "{copy}");
        }
        for own in ["conflict", "no-conflict", "mochi copy", "mochi (1)", "mochi.old"] {
            assert_eq!(original_of(own), None, "{own}");
        }
    }
}
