//! The diary, the hall of fame, and the big moments.

use super::Screen;
use crate::{
    commands::explain,
    show,
    view::{app::App, page::*},
};
use pocketkin_notation::text::capitalise;
use pocketkin_protocol::{EventKind, Outcome, build, calls};

const HOURS_CHARTED: i64 = 60;

pub fn diary(app: &App) -> Page {
    let samples = app.fetch(calls::GetHistory::default());
    let last = samples.last().map_or(0, |sample| sample.at / 3600);
    let at = |hour: i64| samples.iter().rfind(|sample| sample.at / 3600 == hour);
    let charts = app.status.pet.iter().flat_map(|pet| &pet.gauges).map(|(stat, gauge)| {
        let values =
            (last + 1 - HOURS_CHARTED..=last).map(|hour| at(hour)?.stats.get(stat).copied());
        format!("{:<12}│{}│\n", capitalise(stat.as_str()), show::sparkline(values, gauge.max))
    });
    let intro = format!(
        "{}{:13}{:<57}now",
        charts.collect::<String>(),
        "",
        format!("{HOURS_CHARTED} hours ago")
    );
    let entries = app.fetch(build!(calls::GetDiary { limit: Some(200) }));
    let rows = explain::diary_lines(&entries, 72).iter().map(Row::text).collect();
    Page::new("Diary", intro, rows)
}

pub fn records(app: &App) -> Page {
    Page::new(
        "Hall of fame",
        "",
        explain::hall_of_fame(&app.fetch(calls::GetRecords::default()))
            .lines()
            .map(Row::text)
            .collect(),
    )
}

pub fn moment(app: &App, kind: EventKind, text: &str) -> Page {
    let go = |label: &str, screen| Row::new(label, "", Some(Intent::Go(screen)));
    let speech = app
        .status
        .pet
        .as_ref()
        .and_then(|pet| pet.speech.as_ref())
        .map(|words| format!("\n\n“{words}”"));
    let again = || {
        vec![
            Row::new("Play again", "", Some(Intent::finish(calls::Again::default()))),
            go("New game", Screen::NewGame),
            go("Hall of fame", Screen::Records),
            go("Back", Screen::Home),
        ]
    };
    let (title, rows) = match app.status.outcome {
        Some(Outcome::Won) => ("★ You win! ★", again()),
        Some(_) if app.status.has_successor => {
            let next = if app.status.resting.is_empty() {
                go("Hatch an egg from the bag", Screen::Bag)
            } else {
                go("Carry on with another pet", Screen::Pets)
            };
            ("Farewell", [next].into_iter().chain(again()).collect())
        }
        Some(_) => ("Farewell", again()),
        None if app.status.wild.is_some() && kind == EventKind::Returned => {
            ("Home again", vec![go("See who followed you", Screen::Outing)])
        }
        None if kind == EventKind::Hatched && app.status.instructions.is_some() => {
            let how = app.status.instructions.as_deref().unwrap_or_default();
            let begin = vec![go("Begin", Screen::Home)];
            return Page::new("How to play", format!("{text}\n\n{how}"), begin).pictured();
        }
        None => ("★ ★ ★", vec![go("Carry on", Screen::Home)]),
    };
    Page::new(
        title,
        format!("{text}{}", speech.filter(|_| text.len() < 200).unwrap_or_default()),
        rows,
    )
    .pictured()
}
