//! One month of a diary, from the files of all its machines.

use jiff::{Timestamp, tz::TimeZone};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap, HashSet};

/// In UTC, so that every machine puts a line in the same one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    pub year: i16,
    pub month: i8,
}

impl Month {
    pub fn of(seconds: i64) -> Self {
        let seconds = seconds.clamp(Timestamp::MIN.as_second(), Timestamp::MAX.as_second());
        let date = TimeZone::UTC.to_datetime(Timestamp::from_second(seconds).unwrap_or_default());
        Self { year: date.year(), month: date.month() }
    }

    pub fn all_in(year: i16) -> impl Iterator<Item = Self> {
        (1..=12).map(move |month| Self { year, month })
    }

    /// Under the diary's folder.
    pub fn file_of(self, machine: &str) -> String {
        format!("{}/{:02}.{machine}.jsonl", self.year, self.month)
    }

    /// A sync tool's conflict copy of a file is read like any other.
    pub fn is_in_the_file(self, name: &str) -> bool {
        name.get(..2).and_then(|digits| digits.parse().ok()) == Some(self.month)
            && name.ends_with(".jsonl")
    }
}

/// The fields with which a line begins. They come before its `kind`.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Head {
    /// In seconds since 1970.
    pub at: i64,
    /// The deed that it tells of, which orders the lines of one second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deed: Option<u64>,
    /// Lines that have the same one tell of one thing, each in its machine's own words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub once: Option<u64>,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub head: Head,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// Those of a file, without any that are torn. Only their heads are parsed, since most of a
    /// month is no part of the page that is wanted.
    pub fn all_in(file: &'a str) -> impl Iterator<Item = Self> {
        let mut head = String::new();
        file.lines().filter_map(move |text| {
            let (start, _) = text.split_once(",\"kind\":")?;
            head.clear();
            head.extend([start, "}"]);
            let head = serde_json::from_str(&head).ok()?;
            text.ends_with('}').then_some(Self { head, text })
        })
    }

    fn identity(&self) -> Identity<'a> {
        self.head.once.map_or(Identity::Words(self.text), Identity::Once)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Identity<'a> {
    Once(u64),
    Words(&'a str),
}

pub fn by_month(file: &str) -> BTreeMap<Month, Vec<Line<'_>>> {
    let mut months: BTreeMap<Month, Vec<Line>> = BTreeMap::new();
    for line in Line::all_in(file) {
        months.entry(Month::of(line.head.at)).or_default().push(line);
    }
    months
}

/// The lines of several files, oldest first. One that is in two of them is given once.
pub fn interleave<'a>(files: &'a [String], waiting: &[Line<'a>]) -> Vec<Line<'a>> {
    // Each with the latest deed up to it in its file, and with that file's number.
    let mut lines: Vec<(Line, u64, usize)> = vec![];
    for (number, file) in files.iter().enumerate() {
        let mut deed = 0;
        for line in Line::all_in(file) {
            deed = line.head.deed.unwrap_or(deed);
            lines.push((line, deed, number));
        }
    }
    lines.extend(waiting.iter().map(|line| (*line, u64::MAX, files.len())));
    lines.sort_by_key(|(line, deed, _)| (line.head.at, *deed));

    // Lines with the same words are of the same second, so few need comparing.
    let mut told = Told::default();
    let mut interleaved = Vec::with_capacity(lines.len());
    for second in lines.chunk_by(|a, b| a.0.head.at == b.0.head.at) {
        let is_of_one_file = second.iter().all(|(.., file)| *file == second[0].2);
        for (line, _, file) in second {
            if (is_of_one_file && line.head.once.is_none()) || told.is_new(line, *file) {
                interleaved.push(*line);
            }
        }
    }
    interleaved
}

/// Two meals in one second of one file are two meals, so it is the nth of each that is compared.
#[derive(Default)]
struct Told<'a> {
    times_in_a_file: HashMap<(usize, Identity<'a>), usize>,
    all: HashSet<(Identity<'a>, usize)>,
}

impl<'a> Told<'a> {
    fn is_new(&mut self, line: &Line<'a>, file: usize) -> bool {
        let nth = self.times_in_a_file.entry((file, line.identity())).or_default();
        *nth += 1;
        self.all.insert((line.identity(), *nth))
    }
}

/// Those of `lines` that a file does not have yet.
pub fn missing_from<'a>(file: &str, lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let mut times_there: HashMap<&str, usize> = HashMap::new();
    for text in file.lines() {
        *times_there.entry(text).or_default() += 1;
    }

    let mut missing = vec![];
    for line in lines {
        match times_there.get_mut(line.text) {
            Some(times @ 1..) => *times -= 1,
            _ => missing.push(*line),
        }
    }
    missing
}
