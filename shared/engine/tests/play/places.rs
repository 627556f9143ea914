//! Places, their stories and postcards, the focus timer, and growth that is only hinted at.

use crate::table::*;
use pocketkin_engine::{Pack, actions};
use pocketkin_protocol::{calls::NewGame, *};

fn trip(table: &mut Table, place: &str, length: &str) -> Story {
    table.set(Stat::Energy, 80.0);
    table.try_to(|turn| actions::go_to(turn, length.parse().ok(), Some(place))).unwrap();
    table.wait(length);
    table.status().story.unwrap()
}

#[test]
fn a_story_is_told_in_order_a_chapter_a_day_at_most_and_ends_in_a_keepsake() {
    let mut table = Table::new("companion", 1);
    let headings: Vec<_> =
        (0..20).filter_map(|_| trip(&mut table, "meadow", "10m").heading).collect();
    assert_eq!(headings, ["Chapter 1 of 6: The Very Small Show"]);
    for number in 2..=6 {
        table.leave("1d");
        let story = trip(&mut table, "meadow", "10m");
        assert!(story.heading.unwrap().starts_with(&format!("Chapter {number} of 6")));
        assert_eq!(story.keepsake.map(|it| it.id), (number == 6).then(|| "tiny-rosette".into()));
    }
    let room = table.game.scene(&table.world).unwrap().room().unwrap();
    let mut shelved = room.areas[0].pieces.iter().flat_map(|it| &it.holds);
    assert!(shelved.any(|it| it.picture == "keepsakes/tiny-rosette"));
}

#[test]
fn a_closed_place_says_what_opens_it_and_a_short_outing_gets_only_part_of_the_way() {
    let mut table = Table::new("companion", 1);
    let closed = table.try_to(|turn| actions::go_to(turn, None, Some("ruins"))).unwrap_err();
    assert!(closed.message.ends_with("level 17 and Iron key"), "{}", closed.message);
    let short = trip(&mut table, "meadow", "4m");
    assert_eq!((short.heading, short.postcard, short.lines.len()), (None, None, 1));
}

#[test]
fn a_postcard_keeps_the_pet_as_it_looked() {
    let mut table = Table::new("companion", 1);
    table.give("straw-hat", 1);
    table.try_to(|turn| actions::wear(turn, Some("straw-hat"))).unwrap();
    let card = trip(&mut table, "meadow", "25m").postcard.unwrap();
    assert_eq!(
        (card.season, card.light, &*card.figure.outfit[0].item),
        (Season::Winter, Light::Day, "straw-hat")
    );
    table.try_to(|turn| actions::wear(turn, None)).unwrap();
    table.try_to(|turn| actions::rename(turn, "Other", None)).unwrap();
    assert_eq!(table.game.scene(&table.world).unwrap().postcards().unwrap(), [card]);
}

#[test]
fn the_week_is_tallied_and_each_fourth_session_earns_a_long_break() {
    let mut table = Table::new("companion", 1);
    let mut breaks = vec![];
    for length in ["25m", "10m", "25m", "25m", "50m"] {
        trip(&mut table, "meadow", length);
        breaks.push(
            table
                .status()
                .focus
                .unwrap()
                .break_until
                .map(|at| (at - table.game.seen().as_second()) / 60),
        );
    }
    assert_eq!(breaks, [Some(5), None, Some(5), Some(5), Some(15)]);
    assert_eq!(table.status().focus.unwrap().minutes, [125, 0, 0, 0, 0, 0, 0]);
    table.leave("7d");
    assert_eq!(table.status().focus, Some(Focus::default()));
}

#[test]
fn an_evolution_is_not_named_before_it_comes_and_has_a_second_way() {
    let mut table = Table::new("companion", 1);
    let album = LIBRARY.album(Some(&table.game), None).unwrap();
    assert!(
        album
            .iter()
            .all(|it| it.secret == OURS.species(&it.id).is_some_and(|it| it.taming_item.is_none())
                || it.id.contains(':'))
    );
    assert!(album.iter().flat_map(|it| &it.facts).all(|it| !it.text.contains("Cloudpup")));
    assert!(table.pet().evolutions.iter().all(|it| it.secret && it.hints.len() == 2));
    while table.pet().level < 12 {
        table.set(Stat::Energy, 100.0);
        table.care(Care::Play);
    }
    table.set(Stat::Bond, 760.0);
    table.give("dandelion-clock", 12);
    assert!(
        !table.try_to(|turn| actions::evolve(turn, None)).unwrap_err().message.contains("Cloudpup")
    );
    table.give("tiny-rosette", 1);
    assert_eq!(
        table.try_to(|turn| actions::evolve(turn, None)).unwrap().text,
        "Kin evolved into a Cloudpup!"
    );
    assert_eq!(table.status().bag.get("dandelion-clock"), None);
}

#[test]
fn about_one_tamed_egg_in_ten_is_rare_and_hatches_so() {
    let is_rare = |seed: &u64| {
        let mut table = Table::new("companion", *seed);
        trip(&mut table, "meadow", "5m");
        let wild = table.status().wild.unwrap();
        table.give(&wild.lure, 99);
        let tamed = std::iter::repeat_with(|| table.try_to(actions::tame).unwrap())
            .find(|it| it.species.is_some());
        table.try_to(actions::hatch_the_only_egg).unwrap();
        assert_eq!(table.pet().rare, tamed.unwrap().text.contains("shimmer"));
        table.pet().rare
    };
    assert!((8..35).contains(&(0..200).filter(is_rare).count()));
}

#[test]
fn wild_creatures_from_a_pack_have_a_place_of_their_own_and_its_tales_are_told() {
    let tales = "[outing]\nwon = ['A {wild} bowed.']\nset-out = ['{name} sailed away.']";
    let pack =
        [("species/imp.toml", "name = 'Imp'\ntaming_item = 'Twig'"), ("voices/tales.toml", tales)];
    let library = Box::leak(Box::new(library_with(&[], &pack)));
    let mut table = Table::of(
        pocketkin_engine::World { library, ..world() },
        NewGame::default(),
        1,
        "2030-01-07T09:00:00Z",
    );
    let mut told = vec![];
    for (place, is_theirs) in [[("meadow", false); 20], [("far-country", true); 20]].concat() {
        told.extend(trip(&mut table, place, "5m").lines);
        assert_eq!(table.status().wild.unwrap().name == "Imp", is_theirs);
    }
    assert!(
        ["A Imp bowed.", "Kin sailed away."].iter().all(|line| told.iter().any(|it| it == line))
    );
}

#[test]
fn nothing_that_is_built_in_is_out_of_reach() {
    let ours =
        Pack::parse(None, "", &pocketkin_home::packs::PackSource::Builtin.game_files()).unwrap();
    assert_eq!(OURS.out_of_reach(&ours), []);
}

#[test]
fn a_place_gives_a_piece_of_furniture_once_and_stays_open_when_its_key_is_sold() {
    let place = "name = 'Shed'\nloot = ['armchair']\nopens = { has = ['ball'] }";
    let library = Box::leak(Box::new(library_with(&[], &[("places/shed.toml", place)])));
    let mut table = Table::of(
        pocketkin_engine::World { library, ..world() },
        NewGame::default(),
        1,
        "2030-01-07T09:00:00Z",
    );
    table.give("ball", 1);
    trip(&mut table, "shed", "25m");
    table.try_to(|turn| actions::sell(turn, "ball", 1)).unwrap();
    for _ in 0..9 {
        let _ = trip(&mut table, "shed", "25m");
    }
    assert_eq!(table.status().bag["armchair"], 1);
}

#[test]
fn another_pet_sometimes_goes_too_and_a_creature_of_a_new_kind_waits() {
    let mut table = Table::new("companion", 1);
    table.give("dog-egg", 1);
    table.try_to(actions::hatch_the_only_egg).unwrap();
    trip(&mut table, "meadow", "50m");
    let mut with_company = 0;
    for _ in 0..60 {
        with_company +=
            trip(&mut table, "meadow", "5m").lines.iter().filter(|it| it.contains("Kin")).count();
        assert_eq!(table.status().wild.unwrap().name, "Bunny");
    }
    let resting = table.game.scene(&table.world).unwrap().pet_entries().remove(1);
    assert!((10..32).contains(&with_company) && resting.level > 1, "{with_company}");
}

#[test]
fn each_festival_sends_one_postcard_of_its_own() {
    let mut table = Table::new("companion", 1);
    trip(&mut table, "meadow", "5m");
    table.leave("4d");
    let cards: Vec<_> = (0..9).filter_map(|_| trip(&mut table, "meadow", "5m").postcard).collect();
    assert_eq!(
        Vec::from_iter(cards.into_iter().map(|it| it.garland)),
        [Some("festivals/long-lie-in".into())]
    );
}
