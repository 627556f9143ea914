//! `companion` has something to do, to choose and to save for, long after its stories have run out.

use crate::{
    table::*,
    year::{WEEK, live, sights},
};
use pocketkin_engine::simulation::{Owner, Plan, Report, Timed, simulate};
use pocketkin_notation::Span;
use pocketkin_protocol::{Event, EventKind, Memento, Mount, build, calls::NewGame};
use std::{collections::BTreeSet, sync::LazyLock};

const DAY: f64 = 86_400.0;
const YEAR: f64 = 52.0 * WEEK;

fn ten_lives(owner: Owner) -> Vec<Report> {
    (0..10).map(|seed| live(owner, seed, 2 * 52 * 7 + 3)).collect()
}

static WORKDAY: LazyLock<Vec<Report>> = LazyLock::new(|| ten_lives(Owner::Workday));
static KEEN: LazyLock<Vec<Report>> = LazyLock::new(|| ten_lives(Owner::Keen));

/// What tells a chapter, a fork, a recipe, a fish or a visitor's tale from every other.
fn tales(event: &Event) -> Vec<String> {
    let is_a_dish =
        |picture: &String| OURS.dishes().any(|it| *picture == format!("items/{}", it.id));
    let own = match event.kind {
        EventKind::Returned if event.text.contains("Chapter ") => event.story.first().cloned(),
        EventKind::Answered => event.title.clone(),
        EventKind::Discovery => event.picture.clone().filter(is_a_dish),
        EventKind::Visitor => event.text.split(['“', '”']).nth(1).map(String::from),
        _ => None,
    };
    let gifts = event.gifts.iter().map(|it| it.picture.clone());
    own.into_iter().chain(gifts.filter(|it| it.starts_with("fish/") || is_a_dish(it))).collect()
}

/// When each event came that had anything new.
fn firsts(report: &Report, of: fn(&Event) -> Vec<String>) -> Vec<f64> {
    let mut seen = BTreeSet::new();
    let mut is_new =
        |it: &&Timed| of(&it.event).into_iter().filter(|it| seen.insert(it.clone())).count() > 0;
    report.events.iter().filter(|it| is_new(it)).map(|it| it.at).collect()
}

fn weeks_with(times: impl IntoIterator<Item = f64>, year: f64) -> usize {
    let within = times.into_iter().filter(|at| (at / YEAR).floor() == year - 1.0);
    BTreeSet::from_iter(within.map(|at| (at / WEEK) as u32)).len()
}

#[test]
fn in_the_first_year_something_new_to_read_or_collect_is_never_long_in_coming() {
    let longest_wait = |report: &Report| {
        let times = Vec::from_iter([0.0].into_iter().chain(firsts(report, tales)));
        let waits = times.windows(2).filter(|it| it[0] < YEAR).map(|it| it[1].min(YEAR) - it[0]);
        waits.fold(0.0, f64::max) / DAY
    };
    for (reports, most) in [(&WORKDAY, 10.0), (&KEEN, 5.0)] {
        let waits = Vec::from_iter(reports.iter().map(longest_wait));
        println!("longest waits: {waits:.1?}");
        assert!(waits.iter().all(|days| *days <= most), "{waits:?}");
    }
}

#[test]
fn most_weeks_of_the_second_year_have_a_new_picture() {
    let pictures =
        |event: &Event| sights(event).into_iter().filter(|it| !it.contains(' ')).collect();
    let reports = WORKDAY.iter().chain(KEEN.iter());
    let weeks = Vec::from_iter(reports.map(|it| weeks_with(firsts(it, pictures), 2.0)));
    println!("weeks with a new picture: {weeks:?}");
    assert!(weeks.iter().all(|count| *count >= 45), "{weeks:?}");
}

#[test]
fn nearly_every_week_of_the_first_year_has_a_fork_to_choose_at() {
    for (reports, least) in [(&WORKDAY, 45), (&KEEN, 50)] {
        let answers = |report: &Report| {
            let answered = report.events.iter().filter(|it| it.event.kind == EventKind::Answered);
            weeks_with(answered.map(|it| it.at), 1.0)
        };
        let weeks = Vec::from_iter(reports.iter().map(answers));
        println!("weeks with a choice: {weeks:?}");
        assert!(weeks.iter().all(|count| *count >= least), "{weeks:?}");
    }
}

#[test]
fn for_two_years_there_is_something_that_four_weeks_of_saving_would_buy() {
    for (index, report) in WORKDAY.iter().chain(KEEN.iter()).enumerate() {
        let gains = report.events.iter().filter_map(|it| Some((it.at, it.event.coins?)));
        let gains = Vec::from_iter(gains.filter(|(_, coins)| *coins > 0));
        println!(
            "earned {}, {} left, lacks {:?}",
            gains.iter().map(|it| it.1).sum::<i64>(),
            report.status.coins,
            report.shortfalls.last()
        );

        for (at, shortfall) in &report.shortfalls {
            // The last four weeks, or else the first.
            let from = (at - 4.0 * WEEK).max(0.0);
            let lately = gains.iter().filter(|(when, _)| (from..from + 4.0 * WEEK).contains(when));
            let earnings: i64 = lately.map(|(_, coins)| coins).sum();
            assert!(
                shortfall.is_some_and(|lacks| lacks <= earnings as u64),
                "owner {index} lacks {shortfall:?} in week {}, and earns {earnings}",
                at / WEEK
            );
        }
    }
}

#[test]
fn some_owner_reaches_each_plant_recipe_fish_fork_and_confidence() {
    let world = our_world();
    let mut reached = BTreeSet::new();
    for report in KEEN.iter().chain(WORKDAY.iter()) {
        let scene = report.game.as_ref().unwrap().scene(&world).unwrap();
        let book = scene.scrapbook().unwrap();
        let firsts = book.months.into_iter().flat_map(|month| month.firsts);
        let key = |it: Memento| format!("{} {}", it.picture.split('/').next().unwrap(), it.id);
        reached.extend(firsts.chain(book.keepsakes).map(key));

        let friends = scene.friends().unwrap().into_iter();
        reached.extend(friends.filter(|it| it.next_confidence.is_none()).map(|it| it.visitor.id));
    }

    let keepsakes = OURS
        .all_items()
        .into_values()
        .filter(|it| it.picture.as_ref().is_some_and(|it| it.starts_with("keepsakes/")));
    let mut all = Vec::from_iter(keepsakes.map(|it| format!("keepsakes {}", it.id)));
    all.extend(OURS.plants().map(|it| format!("items {}", it.id)));
    all.extend(OURS.dishes().map(|it| format!("items {}", it.id)));
    all.extend(OURS.all_fish().map(|it| format!("fish {}", it.id)));
    all.extend(OURS.forks().map(|it| format!("forks {}", it.id)));
    all.extend(OURS.visitors().map(|it| it.id.clone()));
    all.retain(|it| !reached.contains(it));
    assert_eq!(all, [""; 0]);
    assert!(OURS.plants().count() >= 12 && OURS.dishes().count() >= 24);
}

#[test]
fn some_owner_reaches_each_evolved_species() {
    let mut unreached = BTreeSet::new();
    for starter in OURS.all_species().into_values().filter(|it| !it.evolve.is_empty()) {
        let mut forms = BTreeSet::from_iter(starter.evolve.iter().map(|it| it.into.clone()));
        for seed in 0..8 {
            if forms.is_empty() {
                break;
            }
            let game = build!(NewGame {
                name: "Kin".into(),
                species: Some(starter.id.clone()),
                seed: Some(seed)
            });
            let plan =
                Plan { game, set: vec![], owner: Owner::Keen, away: false, span: Span::days(180) };
            for Timed { event, .. } in simulate(&our_world(), &plan, &drop).unwrap().events {
                forms.retain(|form| {
                    event.kind != EventKind::Evolved || event.species.as_ref() != Some(form)
                });
            }
        }
        unreached.append(&mut forms);
    }
    assert_eq!(unreached, BTreeSet::new());
}

#[test]
fn outings_seldom_reach_the_days_cap() {
    for report in KEEN.iter() {
        let capped = report.events.iter().filter(|it| {
            it.event.kind == EventKind::Returned && it.event.text.contains("have paid all")
        });
        assert!(capped.count() < 10);
    }
}

#[test]
fn a_birthday_is_a_party_with_the_household_and_the_visitors_and_goes_in_the_album() {
    let report = &KEEN[0];
    let birthday = report.events.iter().find(|it| it.event.party.is_some()).unwrap();
    let party = birthday.event.party.as_ref().unwrap();
    assert_eq!((birthday.at / DAY).round(), 365.0);
    assert_eq!((party.pets.len(), party.visitors.len(), birthday.event.coins), (3, 3, Some(120)));

    let world = our_world();
    let months = report.game.as_ref().unwrap().scene(&world).unwrap().scrapbook().unwrap().months;
    assert_eq!((months[12].id.as_str(), months[12].name.as_str()), ("2031-01", "January 2031"));
    assert!(months[12].firsts.iter().any(|it| it.name == "A birthday: 1 year"));
}

#[test]
fn furniture_that_is_placed_automatically_covers_no_other() {
    let world = our_world();
    let studio =
        pocketkin_art::Studio::new(Box::new(|_, path| pocketkin_home::packs::builtin_art(path)))
            .unwrap();
    for report in [&KEEN[0], &WORKDAY[0]] {
        let room = report.game.as_ref().unwrap().scene(&world).unwrap().room().unwrap();
        assert!(room.areas.len() > 3 && !room.stored.is_empty());
        for area in room.areas {
            let solid =
                area.pieces.iter().filter(|it| matches!(it.goes, Mount::Floor | Mount::Wall));
            let boxes = Vec::from_iter(solid.map(|piece| {
                let print = pocketkin_art::Scenery(&studio).footprint(piece);
                let [left, top] = print.corner;
                let [width, height] =
                    [print.picture.width(), print.picture.height()].map(i64::from);
                (&piece.item, left..left + width, top..top + height)
            }));
            for (index, (one, across, down)) in boxes.iter().enumerate() {
                for (other, its_across, its_down) in &boxes[..index] {
                    let meet = |a: &std::ops::Range<i64>, b: &std::ops::Range<i64>| {
                        a.start < b.end && b.start < a.end
                    };
                    assert!(
                        !(meet(across, its_across) && meet(down, its_down)),
                        "{one} and {other}"
                    );
                }
            }
        }
    }
}
