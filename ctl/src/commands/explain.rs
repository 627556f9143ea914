//! `why`, `forecast` and `records`: the pet explains itself.

use crate::{
    failure::Outcome,
    session::Session,
    show::{
        self, LocalTime,
        ink::{self, paint},
        number, table,
    },
};
use pocketkin_client::wording;
use pocketkin_language::{ToMessage, message, render};
use pocketkin_protocol::{Record, Stat, build, calls};

pub fn why(session: &Session, stat: Option<Stat>) -> Outcome {
    session.report(&build!(calls::Why { stat }), |why| {
        let since = LocalTime::at(why.since).this_week();
        if why.changes.is_empty() {
            return render!(
                "explain-nothing-moved",
                stat = stat.map_or_else(|| message!("explain-any-stat"), |stat| stat.to_message()),
                since
            );
        }
        let mut lines = vec![paint(ink::FAINT, render!("explain-since", since))];
        let signed = |by: f64| format!("{}{}", if by > 0.0 { "+" } else { "" }, number(by));
        for group in why.changes.chunk_by(|a, b| a.stat == b.stat) {
            let total = signed(group.iter().map(|change| change.by).sum());
            lines.push(paint(
                ink::STRONG,
                format!("{} {total}", wording::stat_label(group[0].stat)),
            ));
            lines.extend(group.iter().map(|change| {
                let style = if change.by > 0.0 { ink::GOOD } else { ink::WANT };
                format!(
                    "{}  {}",
                    paint(style, format!("{:>8}", signed(change.by))),
                    wording::cause(&change.cause)
                )
            }));
        }
        lines.join("\n")
    })
}

pub fn forecast(session: &Session) -> Outcome {
    session.report(&calls::Forecast::default(), |predictions| {
        if predictions.is_empty() {
            return render!("explain-nothing-ahead");
        }
        let rows = predictions.into_iter().map(|it| {
            let wait = wording::how_soon(it.seconds);
            [wait, paint(ink::FAINT, LocalTime::at(it.at).this_week_briefly()), it.text]
        });
        format!("{}\n{}", paint(ink::FAINT, render!("explain-forecast-heading")), table(rows))
    })
}

pub fn records(session: &Session) -> Outcome {
    session.report(&calls::GetRecords::default(), |records| hall_of_fame(&records))
}

pub fn hall_of_fame(records: &[Record]) -> String {
    let row = |(place, record): (u32, &Record)| {
        [
            format!("{place:>3}. {}", record.pet),
            match record.age_unit.as_str() {
                "" => String::new(),
                unit => wording::age(show::rounded(record.age), unit).to_string(),
            },
            if record.level > 1 {
                render!("word-level", level = record.level)
            } else {
                String::new()
            },
            record.owner.clone(),
            paint(
                ink::FAINT,
                record.outcome.map_or_else(
                    || message!("explain-still-going"),
                    |outcome| outcome.to_message(),
                ),
            ),
            if record.cheated { paint(ink::BAD, render!("word-cheated")) } else { String::new() },
        ]
    };

    let section = |group: &[Record]| {
        format!(
            "{}\n{}",
            paint(ink::STRONG, &group[0].rules),
            table((1..).zip(group).take(10).map(row))
        )
    };
    let sections: Vec<_> = records.chunk_by(|a, b| a.rules == b.rules).map(section).collect();
    if sections.is_empty() { render!("explain-no-records") } else { sections.join("\n") }
}
