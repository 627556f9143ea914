//! `diary`: the end of it, or any part of a life.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show::{
        self, LocalTime,
        ink::{self, paint},
    },
};
use jiff::civil::Date;
use pocketkin_client::Days;
use pocketkin_dialogue::Owner;
use pocketkin_language::{render, text::plain};
use pocketkin_protocol::{DiaryEntry, build, calls::GetDiary};
use std::collections::VecDeque;

const USUAL_ENTRIES: usize = 30;
/// The daemon gives no more in one answer.
const MOST_AT_ONCE: usize = 2000;

#[derive(clap::Args)]
pub struct Diary {
    /// How many entries [default: the last 30, or all that the other options pick]
    #[arg(long, short = 'n')]
    limit: Option<usize>,
    /// Begin on this day, month or year: 2030-01-07, 2030-01, 2030, yesterday or today
    #[arg(long, value_name = "DATE")]
    from: Option<String>,
    /// End with this day, month or year
    #[arg(long, value_name = "DATE")]
    to: Option<String>,
    /// Only the entries that have all of these words
    #[arg(long, short, value_name = "TEXT", allow_hyphen_values = true)]
    search: Option<String>,
    /// Leave out everyday care
    #[arg(long)]
    news: bool,
}

fn days(typed: &str) -> Outcome<Days> {
    let today = LocalTime::now().civil_date();
    let numbers: Option<Vec<i16>> =
        typed.split(['-', '/']).map(|it| it.trim().parse().ok()).collect();
    let date = |year: i16, month: i16, day: i16| {
        // A year of two digits is likelier to be a day, in a date that is the wrong way round.
        let year = Some(year).filter(|year| *year >= 1000)?;
        Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
    };

    let days = match (typed.to_lowercase().as_str(), numbers.as_deref()) {
        ("today", _) => Some(Days::one(today)),
        ("yesterday", _) => today.yesterday().ok().map(Days::one),
        (_, Some(&[year, month, day])) => date(year, month, day).map(Days::one),
        (_, Some(&[year, month])) => {
            date(year, month, 1).map(|it| Days::new(it, it.last_of_month()))
        }
        (_, Some(&[year])) => date(year, 1, 1).map(|it| Days::new(it, it.last_of_year())),
        _ => None,
    };
    days.ok_or_else(|| Failure::Usage(render!("diary-not-a-date", typed = plain(typed))))
}

impl Diary {
    pub fn run(self, session: &Session) -> Outcome {
        let from = self.from.as_deref().map(days).transpose()?.map(Days::first_second);
        let to = self.to.as_deref().map(days).transpose()?.map(Days::last_second);
        if from.zip(to).is_some_and(|(from, to)| from > to) {
            return Err(Failure::Usage(render!("diary-ends-before-it-begins")));
        }

        let is_a_part = from.is_some() || to.is_some() || self.search.is_some();
        let most = self.limit.unwrap_or(if is_a_part { usize::MAX } else { USUAL_ENTRIES });
        let call = build!(GetDiary { from, to, search: self.search, news: self.news });
        let entries = read(session, call, most)?;

        if session.json {
            return show::print(serde_json::to_string(&entries)?);
        }
        if entries.is_empty() && is_a_part {
            return show::say(render!("diary-nothing-found"));
        }
        show::say(diary_lines(&entries, show::columns().min(200) as u16).join("\n"))
    }
}

/// Asks for one page after another: onwards if there is a `from`, and otherwise back from the end.
fn read(session: &Session, mut call: GetDiary, most: usize) -> Outcome<Vec<DiaryEntry>> {
    let mut daemon = session.daemon()?;
    let is_onwards = call.from.is_some();
    if most > MOST_AT_ONCE {
        call.to.get_or_insert(i64::MAX);
    }

    let mut entries = VecDeque::new();
    loop {
        let wanted = (most - entries.len()).min(MOST_AT_ONCE);
        call.limit = Some(wanted);
        let page = daemon.call(&call)?;
        let is_the_last = page.len() < wanted || entries.len() + page.len() == most;

        if is_onwards {
            entries.extend(page);
            call.from = entries.back().map(|it| it.at);
            call.skip =
                Some(entries.iter().rev().take_while(|it| Some(it.at) == call.from).count());
        } else {
            for entry in page.into_iter().rev() {
                entries.push_front(entry);
            }
            call.to = entries.front().map(|it| it.at);
            call.skip = Some(entries.iter().take_while(|it| Some(it.at) == call.to).count());
        }
        if is_the_last {
            return Ok(entries.into());
        }
    }
}

pub fn diary_lines(entries: &[DiaryEntry], cells: u16) -> Vec<String> {
    let date = |entry: &DiaryEntry| LocalTime::at(entry.at).civil_date();
    let mut lines = vec![];
    for one_day in entries.chunk_by(|a, b| date(a) == date(b)) {
        let day = LocalTime::at(one_day[0].at).day();
        lines.push(paint(ink::STRONG, pocketkin_language::text::capitalise(&day)));
        for run in one_day.chunk_by(|a, b| a.text == b.text) {
            let times = if run.len() > 1 {
                paint(ink::FAINT, format!(" ×{}", run.len()))
            } else {
                String::new()
            };
            let mut time = paint(ink::FAINT, LocalTime::at(run[0].at).clock());
            for line in show::wrap(&format!("{}{times}", run[0].text), cells.saturating_sub(10)) {
                lines.push(format!(
                    "  {}  {}",
                    show::pad(&std::mem::take(&mut time), 5),
                    line.trim_end()
                ));
            }
        }
    }
    lines
}
