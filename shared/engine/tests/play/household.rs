//! Individuals, the household, its family, and calling cards.

use crate::table::*;
use pocketkin_engine::{Actor, BadStamp, GameTurn, Library, Stamp, World, actions};
use pocketkin_protocol::{Care, EventKind, PetEntry, Stage, Stat, Streak, build, calls::NewGame};
use std::{collections::BTreeSet, sync::LazyLock};

const COMPANION: &str = include_str!("../../../builtin/rules/companion.toml");

/// An owner's copy of the default rules, from before they had individuals.
static WITH_THE_OLD_RULES: LazyLock<Library> = LazyLock::new(|| {
    let (start, rest) = COMPANION.split_once("# Each pet has a coat").unwrap();
    let old =
        format!("{start}{}", &rest[rest.find("[levels]").unwrap()..]).replace("patient = true", "");
    library_with(&[("rules/companion.toml", &old)], &[])
});

fn pets(table: &Table) -> Vec<PetEntry> {
    table.game.scene(&table.world).unwrap().pet_entries()
}

fn hatch(table: &mut Table, species: &str) {
    table.give(&format!("{species}-egg"), 1);
    table.try_to(|turn| actions::hatch(turn, species)).unwrap();
}

/// The first pet, which is a cat, is the active one.
fn household_of(others: &[&str], seed: u64) -> Table {
    let mut table = Table::with("companion", "cat", seed);
    for species in others {
        hatch(&mut table, species);
    }
    if !others.is_empty() {
        table.try_to(|turn| actions::switch_pet(turn, "Kin")).unwrap();
    }
    table
}

fn visit_for(table: &mut Table, days: u32) {
    for _ in 0..days {
        table.leave("1d");
        table.care(Care::Cuddle);
    }
}

fn names_out(table: &Table) -> Vec<String> {
    pets(table).into_iter().filter(|pet| pet.out).map(|pet| pet.name).collect()
}

fn stamp_of(table: &Table) -> String {
    table.game.scene(&table.world).unwrap().calling_card(None).unwrap().stamp
}

#[test]
fn a_seed_decides_a_pet_and_a_named_coat_changes_only_that() {
    let pet = |seed, coat: Option<&str>| {
        let wish = build!(NewGame { species: Some("cat".into()), coat: coat.map(String::from) });
        pets(&Table::of(world(), wish, seed, "2030-01-07T09:00:00Z")).remove(0)
    };
    assert_eq!(pet(1, None).coat, pet(1, None).coat);
    assert_eq!(pet(1, Some("Tuxedo")).coat.id, "tuxedo");
    assert_eq!(pet(1, Some("tuxedo")).temperament, pet(1, None).temperament);

    let many: Vec<_> = (0..100).map(|seed| pet(seed, None)).collect();
    assert!(many.iter().all(|pet| pet.temperament.streaks().len() >= 2));
    assert!(BTreeSet::from_iter(many.iter().map(|pet| &pet.coat.id)).len() >= 8);
    assert_eq!(BTreeSet::from_iter(many.iter().flat_map(|pet| pet.temperament.streaks())).len(), 6);
}

#[test]
fn every_species_has_eight_coats_and_keeps_its_own_as_it_evolves_and_goes_back() {
    for species in OURS.all_species().keys() {
        assert!(OURS.coat_entries(species).unwrap().len() >= 8, "{species}");
    }

    let mut table = household_of(&[], 3);
    let coat = table.pet().coat;
    table.set(Stat::Bond, 1000.0);
    table.give("moonstone", 8);
    table.give("sardine", 5);
    let ways = table.pet().evolutions;
    assert!(ways.len() == 2 && ways.iter().all(|way| !way.secret && way.figure.coat == coat));

    for form in ["nightlynx", "cat", "nightlynx"] {
        table.try_to(|turn| actions::evolve(turn, Some(form))).unwrap();
        assert_eq!((table.pet().species.as_str(), &table.pet().coat), (form, &coat));
    }
    assert_eq!(table.status().bag.get("moonstone"), None);
    assert!(table.try_to(|turn| actions::evolve(turn, Some("velvetcat"))).is_err());
}

#[test]
fn each_taste_is_found_once_by_trying_and_a_dislike_does_no_harm() {
    let mut table = household_of(&[], 1);
    let items =
        ["apple", "rice-ball", "stew", "biscuit", "cocoa", "cake", "bubbles", "ball", "puzzle"];
    for item in items.repeat(2) {
        table.set(Stat::Fullness, 10.0);
        table.set(Stat::Happiness, 10.0);
        table.give(item, 1);
        table.try_to(|turn| actions::use_item(turn, item)).unwrap();
        assert!(table.stat(Stat::Happiness) >= 10.0);
    }

    assert_eq!(table.events(EventKind::Taste).len(), 3);
    assert!(pets(&table)[0].about[1].ends_with("by trying: a favourite place."));
}

#[test]
fn a_pet_uses_its_owners_name_only_once_it_has_been_told() {
    let mut table = household_of(&[], 1);
    let cuddles = |table: &mut Table| -> String {
        (0..200).filter_map(|_| table.care(Care::Cuddle).speech).collect()
    };
    assert!(!cuddles(&mut table).contains(['{', '}']));

    table.try_to(|turn| actions::introduce(turn, Some("Zed"))).unwrap();
    assert!(cuddles(&mut table).contains("Zed"));
}

#[test]
fn a_hatchling_joins_fewer_than_three_and_no_more_than_five_are_out() {
    let mut table = household_of(&["dog", "owl", "bunny", "wisp", "axolotl"], 1);
    assert_eq!(names_out(&table), ["Kin", "Dog", "Owl"]);

    let mut let_out =
        |name: &str, is_out| table.try_to(|turn| actions::let_out(turn, name, is_out)).is_ok();
    assert!(let_out("bunny", true) && let_out("wisp", true) && !let_out("axolotl", true));
    assert!(let_out("kin", false) && let_out("axolotl", true));
    assert!(table.pet().indoors);
    assert_eq!(table.status().housemates.len(), 5);
}

#[test]
fn five_pets_ask_for_no_more_care_and_raise_no_more_pop_ups_than_one() {
    let asked = |others: &[&str], seed| {
        let mut table = household_of(others, seed);
        table.log.clear();
        for _ in 0..30 {
            table.care(Care::Cuddle);
            table.wait("9h");
            table.leave("15h");
        }

        let first = table.pet().id;
        let asks = [EventKind::Warning, EventKind::Notice].map(|kind| table.events(kind));
        assert!(asks.iter().flatten().all(|event| event.pet.as_ref() == Some(&first)));
        asks.map(|events| events.len())
    };

    // Needs drift by chance, so any two games differ a little.
    let in_all = |others: &[&str]| {
        let games = (0..10).map(|seed| asked(others, seed));
        games.fold([0, 0], |sum, game| [sum[0] + game[0], sum[1] + game[1]])
    };
    let [one, five] = [in_all(&[]), in_all(&["dog", "owl", "bunny", "wisp"])];
    let is_no_more = |kind: usize| one[kind] > 0 && five[kind] * 100 <= one[kind] * 103;
    assert!(is_no_more(0) && is_no_more(1), "{five:?} against {one:?}");
}

#[test]
fn a_housemate_can_be_cuddled_and_needs_nothing_else() {
    let mut table = household_of(&["dog"], 1);
    let before = table.pet().stats;
    let cuddle = table.try_to(|turn| actions::care_for(turn, "dog", Care::Cuddle, None)).unwrap();

    assert_eq!(cuddle.pet.as_ref(), Some(&pets(&table)[1].id));
    assert!(cuddle.housemate.is_some() && cuddle.speech.is_some());
    assert_eq!(table.pet().stats, before);
    assert!(table.try_to(|turn| actions::care_for(turn, "dog", Care::Feed, None)).is_err());
}

#[test]
fn friends_find_an_egg_only_if_the_owner_likes_the_idea() {
    let mut table = household_of(&["dog", "owl", "bunny"], 1);
    assert!(table.try_to(|turn| actions::answer_the_idea(turn, true)).is_err());
    visit_for(&mut table, 100);
    let eggs = |table: &Table| table.status().bag.keys().filter(|id| id.ends_with("-egg")).count();
    assert!(table.status().egg_idea.is_some() && eggs(&table) == 0);

    let mut declined = table.clone();
    declined.try_to(|turn| actions::answer_the_idea(turn, false)).unwrap();
    assert!(declined.status().egg_idea.is_none() && eggs(&declined) == 0);

    table.try_to(|turn| actions::answer_the_idea(turn, true)).unwrap();
    table.try_to(actions::hatch_the_only_egg).unwrap();
    assert_eq!((pets(&table).len(), pets(&table)[0].parents.len()), (5, 2));
}

#[test]
fn under_a_copy_of_the_old_rules_the_others_rest_and_one_pet_gains_every_old_habit() {
    let world = World { library: &WITH_THE_OLD_RULES, ..world() };
    let mut table = Table::of(world, NewGame::default(), 1, "2030-01-07T09:00:00Z");
    hatch(&mut table, "cat");
    visit_for(&mut table, 500);

    let [active, resting] = &pets(&table)[..] else { panic!() };
    assert_eq!((active.habits.len(), active.figure.coat.as_ref()), (36, None));
    assert_eq!((resting.figure.stage, resting.habits.len(), resting.out), (Stage::Baby, 0, false));
}

#[test]
fn a_pet_from_before_keeps_its_look_and_habits_and_gains_a_temperament_that_fits() {
    for (care, streak) in [(Care::Cuddle, Streak::Cuddly), (Care::Play, Streak::Busy)] {
        let old = World { library: &WITH_THE_OLD_RULES, ..world() };
        let mut table = Table::of(old, NewGame::default(), 1, "2030-01-07T09:00:00Z");
        hatch(&mut table, "cat");
        for _ in 0..60 {
            table.leave("1d");
            table.set(Stat::Energy, 90.0);
            table.care(care);
        }
        let before = pets(&table).remove(0);

        table.world = world();
        visit_for(&mut table, 30);
        let [after, resting] = &pets(&table)[..] else { panic!() };
        assert_eq!(after.figure, before.figure);
        assert!(after.novelties.starts_with(&before.novelties) && after.temperament.is(streak));
        assert_eq!(resting.figure.stage, Stage::Adult);
    }
}

#[test]
fn a_playmate_stays_a_day_and_teaches_its_habit() {
    let mut friend = Table::with("companion", "owl", 9);
    visit_for(&mut friend, 3);
    let mut table = household_of(&[], 1);
    table.try_to(|turn| actions::receive_a_card(turn, &stamp_of(&friend))).unwrap();

    let playmate = table.status().housemates.remove(0);
    assert!(playmate.visiting && playmate.figure == friend.pet().figure());

    visit_for(&mut table, 1);
    assert_eq!(table.status().housemates, []);
    assert!(table.pet().habits.contains(&friend.pet().habits[0]));
}

#[test]
fn all_cards_together_bring_no_goods_and_at_most_an_egg_a_month_of_a_kept_species() {
    let mut table = household_of(&[], 1);
    visit_for(&mut table, 20);
    let before = table.status();
    for day in 0..90 {
        let stranger = Table::with("companion", ["nightlynx", "wisp"][day % 2], day as u64);
        table.try_to(|turn| actions::receive_a_card(turn, &stamp_of(&stranger))).unwrap();
        visit_for(&mut table, 1);
    }

    let eggs =
        Vec::from_iter(table.status().bag.into_iter().filter(|(id, _)| id.ends_with("-egg")));
    assert_eq!(eggs, [("cat-egg".into(), 3)]);
    assert!(table.pet().habits.len() <= 10);
    let is_from_a_card = |kind| matches!(kind, EventKind::Playmate | EventKind::Family);
    assert!(table.log.iter().all(|it| !is_from_a_card(it.event.kind) || it.event.coins.is_none()));
    assert_eq!(table.status().resting, before.resting);
}

#[test]
fn a_pet_finds_no_egg_with_its_own_card() {
    let mut table = household_of(&[], 1);
    visit_for(&mut table, 20);
    for _ in 0..20 {
        let stamp = stamp_of(&table);
        table.try_to(|turn| actions::receive_a_card(turn, &stamp)).unwrap();
        visit_for(&mut table, 1);
    }
    assert!(table.events(EventKind::Family).is_empty());
}

#[test]
fn a_strange_card_gets_a_clear_answer() {
    let good = stamp_of(&household_of(&[], 1));
    let read =
        |stamp: &str| Stamp::parse(stamp).and_then(|stamp| stamp.card(&OURS)).map(|card| card.name);
    assert_eq!(read(&good), Ok("Kin".into()));
    assert_eq!(read(&good.replace("Kin", "<b>{name}</b>")), Ok("<b>{name}</b>".into()));

    assert_eq!(read("https://example.com"), Err(BadStamp::NotOurs));
    assert_eq!(read(&good.replace(":1:", ":2:")), Err(BadStamp::TooNew));
    assert_eq!(read(&good[..40]), Err(BadStamp::Damaged));
    assert_eq!(read(&format!("{good}{}", " ".repeat(600))), Err(BadStamp::Damaged));
    assert_eq!(
        read(&good.replace("\"cat\"", "\"fox:fox\"")),
        Err(BadStamp::UnknownSpecies("fox:fox".into()))
    );
    assert!(matches!(read(&good.replace("Kin", "\\u001b[2J")), Err(BadStamp::Name(_))));
}

#[test]
fn a_wild_creature_goes_to_the_gate_after_five_minutes_and_can_be_shooed() {
    let mut table = household_of(&[], 1);
    while table.status().wild.is_none() {
        table.try_to(|turn| actions::go_out(turn, None)).unwrap();
        table.wait("25m");
    }
    assert!(!table.status().wild.unwrap().at_the_gate);
    table.wait("5m");
    assert!(table.status().wild.unwrap().at_the_gate);

    table.try_to(actions::shoo).unwrap();
    assert_eq!(table.status().wild, None);
}

#[test]
fn a_pet_uses_its_owners_name_to_nobody_else() {
    let mut table = household_of(&[], 1);
    table.try_to(|turn| actions::introduce(turn, Some("Zed"))).unwrap();
    let mut is_heard_by = |actor: Actor| {
        (0..200).any(|_| {
            table.wait("2h");
            let cuddle = |turn: &mut GameTurn| actions::care(turn, Care::Cuddle, None);
            let done = table.try_to(|turn| turn.act_as(actor.clone(), cuddle));
            done.is_ok_and(|done| done.speech.is_some_and(|words| words.contains("Zed")))
        })
    };
    assert!(is_heard_by(Actor::Owner) && !is_heard_by(Actor::Plugin("nosy".into())));
}

#[test]
fn what_each_pet_has_learnt_counts_towards_the_next_place() {
    let mut table = household_of(&["dog", "owl"], 1);
    let lane_is_open = |table: &Table| {
        let places = table.game.scene(&table.world).unwrap().place_entries().unwrap();
        places.iter().any(|place| place.id == "lane" && place.open)
    };

    for name in pets(&table).iter().map(|pet| pet.id.clone()).cycle().skip(1).take(90) {
        if lane_is_open(&table) {
            break;
        }
        table.set(Stat::Energy, 100.0);
        table.care(Care::Play);
        table.try_to(|turn| actions::switch_pet(turn, &name)).unwrap();
    }

    assert!(lane_is_open(&table));
    assert!(pets(&table).iter().all(|pet| pet.level < 3), "it opens at level 3");
}
