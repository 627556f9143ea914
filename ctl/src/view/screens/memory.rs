//! The diary, the hall of fame, and the big moments.

use super::Screen;
use crate::{
    commands::{diary::diary_lines, explain},
    show,
    view::{app::App, page::*},
};
use pocketkin_client::{offers::Section, wording};
use pocketkin_language::render;
use pocketkin_protocol::{EventKind, Outcome, build, calls};

const HOURS_CHARTED: i64 = 60;

pub fn diary(app: &App) -> Page {
    let mut samples = app.fetch(calls::GetHistory::default());
    // The last one is from the start of this hour, and is drawn above "now".
    if let Some((last, pet)) = samples.last_mut().zip(app.status.pet.as_ref()) {
        last.stats.clone_from(&pet.stats);
    }

    let last = samples.last().map_or(0, |sample| sample.at / 3600);
    let at = |hour: i64| samples.iter().rfind(|sample| sample.at / 3600 == hour);
    let charts = app.status.pet.iter().flat_map(|pet| &pet.gauges).map(|(stat, gauge)| {
        let values =
            (last + 1 - HOURS_CHARTED..=last).map(|hour| at(hour)?.stats.get(stat).copied());
        format!(
            "{}│{}│\n",
            show::pad(&wording::stat_label(*stat), 12),
            show::sparkline(values, gauge.max)
        )
    });

    let now = render!("word-now");
    let room = (HOURS_CHARTED as usize).saturating_sub(show::width(&now));
    let axis = show::pad(&render!("view-hours-ago", count = HOURS_CHARTED), room) + &now;
    let intro = format!("{}{:13}{axis}", charts.collect::<String>(), "");
    let entries = app.fetch(build!(calls::GetDiary { limit: Some(200) }));
    let rows = diary_lines(&entries, 72).iter().map(Row::text).collect();
    Page::new(render!("view-diary"), intro, rows)
}

pub fn records(app: &App) -> Page {
    Page::new(
        render!("view-hall-of-fame"),
        "",
        explain::hall_of_fame(&app.fetch(calls::GetRecords::default()))
            .lines()
            .map(Row::text)
            .collect(),
    )
}

pub fn moment(app: &App, kind: EventKind, text: &str) -> Page {
    let go = |label: String, screen| Row::new(label, "", Some(Intent::Go(screen)));
    let speech = app
        .status
        .pet
        .as_ref()
        .and_then(|pet| pet.speech.as_ref())
        .map(|words| format!("\n\n{}", wording::quoted(words)));
    let again = || {
        let again = app
            .offers(Section::Ending)
            .into_iter()
            .map(|offer| Row::new(offer.label, "", Some(Intent::Finish(offer.request))));
        again
            .chain([
                go(render!("view-new-game"), Screen::NewGame),
                go(render!("view-hall-of-fame"), Screen::Records),
                go(render!("view-back"), Screen::Home),
            ])
            .collect::<Vec<_>>()
    };

    let (title, rows) = match app.status.outcome {
        Some(Outcome::Won) => (render!("view-won"), again()),
        Some(_) if app.status.has_successor => {
            let next = if app.status.resting.is_empty() {
                go(render!("view-hatch-an-egg"), Screen::Bag)
            } else {
                go(render!("view-another-pet"), Screen::Pets)
            };
            (render!("view-farewell"), [next].into_iter().chain(again()).collect())
        }
        Some(_) => (render!("view-farewell"), again()),
        None if app.status.wild.is_some() && kind == EventKind::Returned => {
            (render!("view-home-again"), vec![go(render!("view-see-who-followed"), Screen::Outing)])
        }
        None if kind == EventKind::Hatched && app.status.instructions.is_some() => {
            let how = app.status.instructions.as_deref().unwrap_or_default();
            let begin = vec![go(render!("view-begin"), Screen::Home)];
            return Page::new(render!("view-how-to-play"), format!("{text}\n\n{how}"), begin)
                .pictured();
        }
        None => ("★ ★ ★".to_owned(), vec![go(render!("view-carry-on"), Screen::Home)]),
    };

    Page::new(
        title,
        format!("{text}{}", speech.filter(|_| text.len() < 200).unwrap_or_default()),
        rows,
    )
    .pictured()
}
