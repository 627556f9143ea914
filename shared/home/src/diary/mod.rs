//! A game's diary on disk, as lines of JSON.
//!
//! Each machine writes its own file for each month, `games/ID/diary/YEAR/MONTH.MACHINE.jsonl`, and
//! keeps a copy among its backups. What time alone has brought waits on that machine for its next
//! deed. A page is read from the months that it touches, so it costs the same however long the life.

mod month;
mod writing;

pub use month::{Head, Line, Month};

use crate::{Home, files};
use std::{collections::BTreeSet, ops::RangeInclusive, path::PathBuf};

/// The most that is read of one file, such as a whole life's diary that is moving house.
pub const LARGEST: u64 = 256 << 20;

pub struct Diary {
    shared: PathBuf,
    copy: PathBuf,
    waiting: PathBuf,
    machine: String,
}

/// Which end of the diary to begin at.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    OldestFirst,
    NewestFirst,
}

fn read_text(path: &std::path::Path) -> String {
    let bytes = files::read_at_most(path, LARGEST).unwrap_or_default();
    String::from_utf8(bytes).unwrap_or_else(|why| String::from_utf8_lossy(why.as_bytes()).into())
}

impl Diary {
    pub fn of(home: &Home, game: &str) -> Self {
        Self {
            shared: home.game(game).join("diary"),
            copy: home.backups().join(".diaries").join(game),
            waiting: home.idle(game).join("diary.jsonl"),
            machine: home.writer(),
        }
    }

    /// Shows `visit` each line whose time is in `span`, until it returns false.
    pub fn read(
        &self,
        span: RangeInclusive<i64>,
        order: Order,
        mut visit: impl FnMut(&str) -> bool,
    ) {
        let waiting = read_text(&self.waiting);
        let waiting = month::by_month(&waiting);
        let wanted = Month::of(*span.start())..=Month::of(*span.end());

        let mut years: BTreeSet<i16> = waiting.keys().map(|month| month.year).collect();
        years.extend(files::names_in(&self.shared).iter().filter_map(|it| it.parse::<i16>().ok()));
        years.retain(|year| (wanted.start().year..=wanted.end().year).contains(year));

        for year in in_order(years, order) {
            let folder = self.shared.join(year.to_string());
            let names = files::names_in(&folder);
            for month in in_order(Month::all_in(year).filter(|it| wanted.contains(it)), order) {
                let names = names.iter().filter(|name| month.is_in_the_file(name));
                let texts: Vec<String> = names.map(|name| read_text(&folder.join(name))).collect();
                let waiting = waiting.get(&month).map_or(&[][..], Vec::as_slice);

                for line in in_order(month::interleave(&texts, waiting), order) {
                    if span.contains(&line.head.at) && !visit(line.text) {
                        return;
                    }
                }
            }
        }
    }

    /// Every line, oldest first.
    pub fn whole(&self) -> String {
        self.up_to(i64::MAX)
    }

    /// Every line up to a time, oldest first.
    pub fn up_to(&self, last: i64) -> String {
        let mut whole = String::new();
        self.read(i64::MIN..=last, Order::OldestFirst, |line| {
            whole.extend([line, "\n"]);
            true
        });
        whole
    }
}

fn in_order<T>(ascending: impl IntoIterator<Item = T>, order: Order) -> Vec<T> {
    let mut items: Vec<T> = ascending.into_iter().collect();
    if order == Order::NewestFirst {
        items.reverse();
    }
    items
}
