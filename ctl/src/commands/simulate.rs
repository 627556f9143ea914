//! `simulate`, which needs no daemon and touches no save.

use crate::{
    failure::Outcome,
    session::Session,
    show::{
        self,
        ink::{self, paint},
        number,
    },
};
use pocketkin_client::wording;
use pocketkin_dialogue::Owner as _;
use pocketkin_engine::simulation::{Owner, Plan, Report, SAMPLES, simulate};
use pocketkin_exchange::{
    RulesFile,
    offline::{library, world},
};
use pocketkin_language::{message, render};
use pocketkin_notation::Span;
use pocketkin_protocol::{EventKind, Stat, build, calls::NewGame};

const EVENTS_SHOWN: usize = 12;

#[derive(clap::Args)]
pub struct Simulate {
    /// A rule set, or the path of a rules file [default: companion]
    #[arg(long)]
    rules: Option<String>,
    /// [default: the rule set's]
    #[arg(long)]
    species: Option<String>,
    /// The seed of its luck
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Start with a stat at this value
    #[arg(long, value_name = "STAT=VALUE", value_parser = assignment)]
    set: Vec<(Stat, f64)>,
    /// What kind of owner it has
    #[arg(long, value_enum, default_value = "none")]
    care: Care,
    /// Spend the whole span as an absence
    #[arg(long)]
    away: bool,
    /// For how long, such as 90s or 14d
    #[arg(long = "for", value_name = "DURATION")]
    span: Span,
    /// Write the game as it ends to this file, which is a save whose dates begin in 2030
    #[arg(long, value_name = "FILE.json")]
    keep: Option<std::path::PathBuf>,
}

#[derive(Clone, clap::ValueEnum)]
enum Care {
    /// The machine is on, and nobody comes
    None,
    /// On from Monday to Friday, 9 to 18, with three visits a day
    Workday,
    /// On for an hour late each night
    Evenings,
    /// Always on, and answering every warning
    Devoted,
    /// On all day, with three visits and two outings; it spends what it earns
    Keen,
}

#[derive(Debug, thiserror::Error)]
enum BadAssignment {
    #[error("{}", message!("simulate-no-sign"))]
    NoSign,
    #[error(transparent)]
    Stat(#[from] pocketkin_protocol::UnknownWord),
    #[error("{}", message!("cheat-not-a-number"))]
    Value,
}

fn assignment(text: &str) -> Result<(Stat, f64), BadAssignment> {
    let (stat, value) = text.split_once('=').ok_or(BadAssignment::NoSign)?;
    Ok((stat.trim().parse()?, value.trim().parse().map_err(|_| BadAssignment::Value)?))
}

impl Simulate {
    pub fn run(self, session: &Session) -> Outcome {
        let file = RulesFile::named_by(self.rules.as_deref())?;
        let library = library(&session.home, file.as_ref());
        let rules = file.map(|file| file.id).or(self.rules);
        let game = build!(NewGame {
            name: "Sim".into(),
            rules,
            species: self.species,
            seed: Some(self.seed)
        });

        let owner = match self.care {
            Care::None => Owner::None,
            Care::Workday => Owner::Workday,
            Care::Evenings => Owner::Evenings,
            Care::Devoted => Owner::Devoted,
            Care::Keen => Owner::Keen,
        };

        let world = world(session, &library);
        let plan = Plan { game, set: self.set, owner, away: self.away, span: self.span };
        let report = simulate(&world, &plan, &|percent| {
            session.show_progress(&render!("simulate-progress", percent))
        });
        session.show_progress("");
        let report = report?;

        if let Some((path, game)) = self.keep.zip(report.game.as_ref()) {
            let bytes =
                game.to_bytes().map_err(|why| crate::failure::Failure::Failed(why.to_string()))?;
            pocketkin_home::files::write_shared(&path, &bytes)?;
        }

        session.print(
            &report,
            [chart(&report, self.span), story(&report), summary(&report)].join("\n\n"),
        )
    }
}

fn at(seconds: f64) -> Span {
    let seconds = seconds as u64;
    Span::seconds(if seconds >= 86_400 { seconds / 3600 * 3600 } else { seconds })
}

fn chart(report: &Report, span: Span) -> String {
    let series = |stat| report.samples.iter().map(move |sample| sample.get(&stat).copied());
    let rows = report.status.pet.iter().flat_map(|pet| &pet.gauges).map(|(stat, gauge)| {
        let last = series(*stat).next_back().flatten().unwrap_or(0.0);
        [
            wording::stat_label(*stat),
            paint(ink::of(gauge.standing), show::sparkline(series(*stat), gauge.max)),
            number(last),
        ]
    });
    let axis = format!("0{:>1$}", span.to_string(), SAMPLES as usize - 1);
    show::table(rows.chain([[String::new(), paint(ink::FAINT, axis), String::new()]]))
}

fn story(report: &Report) -> String {
    use EventKind::*;
    let mut told = std::collections::BTreeSet::new();
    let notable = report.events.iter().filter(|one| {
        !matches!(one.event.kind, Action | Move | Notice | Slept | Woke | Loss | Chance | Absence)
    });
    let mut rows: Vec<_> = (notable.filter(|one| told.insert(&one.event.text)))
        .map(|one| [paint(ink::FAINT, at(one.at)), one.event.text.clone()])
        .collect();
    if rows.len() > EVENTS_SHOWN {
        let more = render!("simulate-more-events", count = rows.len() - EVENTS_SHOWN);
        rows.splice(EVENTS_SHOWN - 3..rows.len() - 3, [["…".into(), paint(ink::FAINT, more)]]);
    }
    show::table(rows)
}

fn summary(Report { summary, status, .. }: &Report) -> String {
    let rows = [
        (render!("simulate-at-the-end"), Some(wording::headline(status))),
        (
            render!("simulate-outcome"),
            summary
                .outcome
                .zip(summary.ended_at)
                .map(|(outcome, when)| render!("simulate-outcome-at", outcome, when = at(when))),
        ),
        (
            render!("simulate-no-warning"),
            Some(render!(
                "simulate-share-of-the-time",
                percent = format!("{:.0}", summary.warning_free_share * 100.0)
            )),
        ),
        (
            render!("simulate-pop-ups"),
            Some(render!(
                "simulate-popups-a-day",
                notices = summary.notices,
                notices_a_day = number(summary.notices_a_day)
            )),
        ),
        (
            render!("simulate-grown-up"),
            summary.grown_up_at.map(|when| render!("simulate-grown-up-at", when = at(when))),
        ),
        (render!("simulate-coins"), status.shop.then(|| status.coins.to_string())),
    ];
    show::table(
        rows.into_iter().filter_map(|(label, value)| Some([paint(ink::STRONG, label), value?])),
    )
}
