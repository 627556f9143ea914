//! A year with `companion` is never used up, for a working owner or a keen one.

use crate::table::*;
use pocketkin_engine::{
    Game,
    simulation::{Owner, Plan, Report, Timed, simulate},
};
use pocketkin_notation::Span;
use pocketkin_protocol::{PetEntry, Stage, calls::NewGame, *};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

pub const WEEK: f64 = 7.0 * 86_400.0;

pub fn live(owner: Owner, seed: u64, days: u64) -> Report {
    let game = build!(NewGame { name: "Kin".into(), seed: Some(seed) });
    simulate(
        &our_world(),
        &Plan { game, set: vec![], owner, away: false, span: Span::days(days) },
        &drop,
    )
    .unwrap()
}

fn ten_years(owner: Owner) -> Vec<Report> {
    (0..10).map(|seed| live(owner, seed, 52 * 7)).collect()
}

static WORKDAY: LazyLock<Vec<Report>> = LazyLock::new(|| ten_years(Owner::Workday));
static KEEN: LazyLock<Vec<Report>> = LazyLock::new(|| ten_years(Owner::Keen));

fn pets_of(report: &Report) -> Vec<PetEntry> {
    report.game.as_ref().unwrap().scene(&our_world()).unwrap().pet_entries()
}

fn both() -> impl Iterator<Item = &'static Report> {
    WORKDAY.iter().chain(KEEN.iter())
}

/// The pictures and animations that an event shows. Purchases, loot and postcards do not count.
pub fn sights(event: &Event) -> Vec<String> {
    let is_for_sale = event.picture.as_ref().is_some_and(|it| it.starts_with("furniture/"));
    use EventKind::{Evolved, Friendship, Grew, Hatched};
    let is_a_form = matches!(event.kind, Hatched | Grew | Evolved | Friendship);
    let own = [
        event.picture.clone().filter(|_| !is_for_sale),
        event.habit.clone(),
        is_a_form.then(|| event.text.clone()),
    ];
    own.into_iter().flatten().chain(event.gifts.iter().map(|it| it.picture.clone())).collect()
}

#[test]
fn every_week_has_something_new_to_see() {
    for Report { events, .. } in both() {
        let (mut seen, mut dull): (BTreeSet<_>, BTreeSet<_>) = (BTreeSet::new(), (0..52).collect());
        for Timed { at, event } in events {
            if sights(event).into_iter().filter(|it| seen.insert(it.clone())).count() > 0 {
                dull.remove(&((at / WEEK) as u32));
            }
        }
        assert_eq!(dull, BTreeSet::new());
    }
}

/// In weeks. The imaginary owners hatch each species once, besides one egg that has parents.
fn hatchings(report: &Report) -> Vec<f64> {
    let pets = pets_of(report);
    let is_tamed = |id: &String| pets.iter().any(|pet| pet.id == *id && pet.parents.is_empty());
    let hatched = report.events.iter().filter(|it| it.event.kind == EventKind::Hatched);
    hatched
        .filter(|it| it.event.pet.as_ref().is_some_and(is_tamed))
        .map(|it| it.at / WEEK)
        .collect()
}

#[test]
fn a_second_pet_comes_soon_and_the_last_species_late() {
    for weeks in WORKDAY.iter().map(hatchings) {
        assert!(weeks[1] <= 2.0 && weeks.get(7).is_none_or(|last| *last >= 26.0), "{weeks:?}");
    }
    for weeks in KEEN.iter().map(hatchings) {
        assert!(
            weeks[1] <= 1.0 && weeks.len() == 8 && (16.0..=45.0).contains(&weeks[7]),
            "{weeks:?}"
        );
    }
}

#[test]
fn there_is_always_something_to_save_for_and_it_gets_bought() {
    for report in WORKDAY.iter() {
        assert_eq!(report.summary.nothing_to_save_for_at, None);
    }
    for report in KEEN.iter() {
        assert!(report.summary.nothing_to_save_for_at.is_none_or(|at| at >= 40.0 * WEEK));
        let spent: i64 =
            report.events.iter().filter_map(|it| it.event.coins).filter(|it| *it < 0).sum();
        assert!(spent < -15_000, "{spent}");
    }
}

#[test]
fn the_first_hundred_stories_are_not_recycled() {
    let species: Vec<_> = OURS.all_species().values().map(|it| it.name.clone()).collect();
    // Another creature in the same sentence is nothing new.
    let bare =
        |line: &String| species.iter().fold(line.clone(), |line, name| line.replace(name, ""));
    for Report { events, .. } in both() {
        let stories: Vec<_> =
            events.iter().filter(|it| it.event.kind == EventKind::Returned).take(100).collect();
        let mut told = BTreeSet::new();
        let is_stale = |it: &&&Timed| {
            it.event.story.iter().filter(|line| told.insert(bare(line))).count() == 0
        };
        let stale = stories.iter().filter(is_stale).count();
        assert!(stories.len() == 100 && stale < 10, "{stale}");
        let lengths: Vec<_> = stories.iter().map(|it| it.event.story.len()).collect();
        assert!(lengths.iter().all(|lines| (2..=4).contains(lines)), "{lengths:?}");
    }
}

#[test]
fn a_spoken_line_is_seldom_heard_twice_in_a_week() {
    for (reports, most) in [(&WORKDAY, 0.10), (&KEEN, 0.25)] {
        for Report { events, .. } in reports.iter() {
            // A pop-up repeats what its event has said.
            let own = events.iter().filter(|it| it.event.kind != EventKind::Notice);
            let lines: Vec<_> =
                own.filter_map(|it| Some((it.event.speech.as_ref()?, it.at))).collect();
            let mut last_heard = BTreeMap::new();
            let again = lines.iter().filter(|(line, at)| {
                last_heard.insert(line, at).is_some_and(|last| at - last < WEEK)
            });
            let share = again.count() as f64 / lines.len() as f64;
            assert!(lines.len() > 3000 && share < most, "{share} of {}", lines.len());
        }
    }
}

#[test]
fn pop_ups_stay_few_and_have_many_things_to_say() {
    for Report { events, summary, .. } in both() {
        let notices = events.iter().filter(|it| it.event.kind == EventKind::Notice);
        let sentences: BTreeSet<_> = notices.map(|it| &it.event.text).collect();
        assert!(sentences.len() > 100, "only {} different pop-ups", sentences.len());
        assert!(summary.notices > 300 && summary.notices_a_day <= 4.0, "{}", summary.notices_a_day);
    }
}

#[test]
fn two_keen_years_reach_all_but_the_dearest_things_and_five_leave_a_small_save() {
    let world = our_world();
    let report = live(Owner::Keen, 0, 2 * 365);
    let game = report.game.unwrap();
    let scene = game.scene(&world).unwrap();
    for place in scene.place_entries().unwrap() {
        assert!(
            place.open && place.chapters.len() == place.chapter_count && place.chapter_count >= 5,
            "{place:?}"
        );
        assert!(scene.postcards().unwrap().iter().any(|card| card.place.id == place.id));
    }
    let book = scene.scrapbook().unwrap();
    assert!(
        book.visitors.len() >= 12 && book.visitors.iter().all(|it| it.notes.len() >= 6),
        "{:?}",
        book.visitors
    );
    assert!(book.festivals.len() == 12 && book.festivals.iter().all(|it| it.known));
    let room = scene.room().unwrap();
    let placed =
        room.areas.iter().flat_map(|area| area.pieces.iter().map(|it| &it.item).chain([&area.id]));
    let owned: BTreeSet<_> = placed
        .chain(report.status.bag.keys())
        .chain(book.keepsakes.iter().map(|it| &it.id))
        .collect();
    // There must be something left to save for. `later_life` has the keepsakes, since those of the forks
    // take more than one owner.
    let is_expected =
        |it: &&&pocketkin_engine::Item| it.kind != ItemKind::Keepsake && it.price < Some(1600);
    for item in OURS.all_items().values().filter(is_expected) {
        let is_found = || report.events.iter().any(|it| it.event.finds.contains_key(&item.id));
        assert!(
            if item.is_unique() {
                owned.contains(&item.id)
            } else {
                item.worth.is_none() || is_found()
            },
            "{}",
            item.id
        );
    }
    for recipe in OURS.all_species().values().flat_map(|it| &it.evolve) {
        let is_at_hand = |id: &String| {
            let item = OURS.all_items()[id.as_str()];
            owned.contains(id) || item.price.is_some() || item.worth.is_some()
        };
        let mut wanted = recipe.items.keys().chain(recipe.or.iter().flat_map(|it| it.items.keys()));
        assert!(wanted.all(is_at_hand), "{}", recipe.into);
    }

    let bytes = live(Owner::Keen, 0, 5 * 365).game.unwrap().to_bytes().unwrap();
    assert!(bytes.len() < 1 << 20 && Game::from_bytes(&bytes).is_ok(), "{}", bytes.len());
}

#[test]
fn in_a_keen_year_every_pet_grows_up_and_has_a_few_habits_and_friends() {
    for report in KEEN.iter() {
        let pets = pets_of(report);
        for pet in &pets {
            assert_eq!(pet.figure.stage, Stage::Adult, "{}", pet.name);
            assert!((6..=10).contains(&pet.habits.len()), "{}: {:?}", pet.name, pet.habits);
        }
        assert!(pets.iter().filter(|pet| !pet.friends.is_empty()).count() > pets.len() / 2);
    }
    assert!(KEEN.iter().flat_map(pets_of).any(|pet| !pet.rivals.is_empty()));
}

#[test]
fn a_keen_year_brings_a_hatchling_whose_coat_comes_from_its_two_parents() {
    for pets in KEEN.iter().map(pets_of) {
        let child = pets.iter().find(|pet| !pet.parents.is_empty()).unwrap();
        let parents = Vec::from_iter(pets.iter().filter(|pet| child.parents.contains(&pet.id)));
        assert_eq!(parents.len(), 2);
        assert!(parents[0].friends.contains(&parents[1].id));
        assert!(
            parents.iter().any(|it| (&it.coat.of, &it.coat.id) == (&child.coat.of, &child.coat.id))
        );
        assert!(parents.iter().any(|it| it.coat.eyes == child.coat.eyes));
    }
}

#[test]
fn two_owners_cats_share_under_half_of_their_habits() {
    let habits = |pet: PetEntry| BTreeSet::from_iter(pet.habits.into_iter().map(|it| it.animation));
    let cats =
        KEEN.iter().flat_map(pets_of).filter(|pet| pet.species == "cat" && pet.parents.is_empty());
    let cats: Vec<_> = cats.map(habits).collect();
    assert_eq!(cats.len(), 10);

    let mut shares = vec![];
    for (index, one) in cats.iter().enumerate() {
        for other in &cats[..index] {
            shares.push(100 * one.intersection(other).count() / one.len().min(other.len()));
        }
    }
    shares.sort();
    println!("percent shared by each pair: {shares:?}");
    assert!(shares.iter().all(|share| *share < 50), "{shares:?}");
}
