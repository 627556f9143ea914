//! The home, its visitors, the seasons, the wardrobe and the market.

use crate::table::*;
use pocketkin_engine::actions;
use pocketkin_protocol::{calls::*, *};

fn room(table: &Table) -> Room {
    table.game.scene(&table.world).unwrap().room().unwrap()
}

fn rich() -> Table {
    let mut table = Table::new("companion", 1);
    table.try_to(|turn| actions::cheat_coins(turn, 10_000)).unwrap();
    table
}

fn buy(table: &mut Table, item: &str) -> Result<Event, Refusal> {
    table.try_to(|turn| actions::buy(turn, item, 1))
}

fn place(table: &mut Table, call: PlacePiece) -> Result<Event, Refusal> {
    table.try_to(|turn| actions::place_piece(turn, &call))
}

fn starting(start: &str) -> Table {
    Table::of(our_world(), NewGame::default(), 1, start)
}

#[test]
fn a_piece_is_in_the_bag_or_in_the_home_and_stays_on_the_floor() {
    let mut table = rich();
    buy(&mut table, "armchair").unwrap();
    place(&mut table, build!(PlacePiece { item: "armchair".into(), at: Some([i16::MAX, -5]) }))
        .unwrap();
    let chair = room(&table).areas[0].pieces.iter().find(|it| it.item == "armchair").cloned();
    assert_eq!((chair.unwrap().at, table.status().bag.get("armchair")), ([218, 82], None));
    assert!(
        buy(&mut table, "armchair").is_err()
            && table.try_to(|turn| actions::sell(turn, "armchair", 1)).is_err()
    );
    table.try_to(|turn| actions::remove_piece(turn, "Armchair")).unwrap();
    assert_eq!(room(&table).stored[0].item, "armchair");
}

#[test]
fn a_new_wallpaper_puts_the_old_one_in_the_bag() {
    let mut table = rich();
    buy(&mut table, "rose-wallpaper").unwrap();
    table.try_to(|turn| actions::use_item(turn, "rose-wallpaper")).unwrap();
    let Room { areas, stored, .. } = room(&table);
    assert_eq!((&*areas[0].pieces[0].item, &*stored[0].item), ("rose-wallpaper", "cream-stripes"));
}

#[test]
fn the_garden_opens_its_furniture_which_goes_there_by_itself() {
    let mut table = rich();
    assert!(buy(&mut table, "swing").unwrap_err().message.contains("Garden"));
    for it in &["garden", "swing", "cuckoo-clock"] {
        let _ = buy(&mut table, it).unwrap();
    }
    place(&mut table, build!(PlacePiece { item: "swing".into() })).unwrap();
    assert_eq!(room(&table).areas[1].pieces[0].item, "swing");
    assert!(
        place(
            &mut table,
            build!(PlacePiece { item: "cuckoo-clock".into(), area: Some("garden".into()) })
        )
        .is_err()
    );
}

#[test]
fn every_pet_is_at_home_and_at_night_one_has_the_bed() {
    let mut table = rich();
    table.give("owl-egg", 1);
    table.try_to(|turn| actions::hatch(turn, "owl")).unwrap();
    table.wait("15h");
    let pets = room(&table).areas.remove(0).occupants;
    let seen: Vec<_> = pets.iter().map(|it| (&*it.name, it.doing, it.uses.as_deref())).collect();
    assert_eq!(
        seen,
        [("Owl", Some(Pastime::Sleep), Some("old-cushion")), ("Kin", Some(Pastime::Sleep), None)]
    );
}

#[test]
fn a_visitor_calls_only_while_the_owner_is_away_and_waits_for_as_long_as_it_takes() {
    let mut table = starting("2030-01-01T07:00:00Z");
    for _ in 0..200 {
        table.care(Care::Cuddle);
        table.wait("2h");
    }
    assert_eq!(table.events(EventKind::Visitor), [] as [&Event; 0]);
    while table.status().visitor.is_none() {
        table.care(Care::Cuddle);
        table.leave("1d");
    }
    assert!(table.status().summary.unwrap().contains("The Postsnail has called"));
    table.leave("400d");
    let note = table.try_to(actions::greet).unwrap();
    assert!(
        note.text.starts_with("The Postsnail left a note") && table.try_to(actions::greet).is_err()
    );
}

#[test]
fn care_greets_a_visitor_only_once_they_have_waited_for_days() {
    let mut table = starting("2030-01-01T07:00:00Z");
    while table.status().visitor.is_none() {
        table.care(Care::Cuddle);
        table.leave("1d");
    }
    table.care(Care::Cuddle);
    assert!(table.status().visitor.is_some());

    table.leave("3d");
    table.care(Care::Cuddle);
    assert!(table.status().visitor.is_none() && table.events(EventKind::Visitor).len() == 1);
}

#[test]
fn what_the_pet_got_up_to_is_told_once_and_then_differs_the_next_time() {
    let mut table = Table::new("companion", 1);
    let mut summary_after = |away| {
        table.leave(away);
        table.status().summary.unwrap()
    };
    let first = summary_after("3h");
    assert_eq!(summary_after("0s"), first);
    table.wait("10m");
    table.leave("3h");
    assert_ne!(table.status().summary.unwrap().split(". ").nth(1), first.split(". ").nth(1));
}

#[test]
fn nobody_calls_at_a_bare_room() {
    let mut table = rich();
    for it in &["rag-rug", "food-bowl"] {
        let _ = table.try_to(|turn| actions::remove_piece(turn, it)).unwrap();
    }
    for _ in 0..30 {
        table.care(Care::Cuddle);
        table.leave("1d");
        assert_eq!(table.status().visitor, None);
    }
}

#[test]
fn the_south_has_the_other_season_and_its_festival() {
    let almanac = |zone: &str, hemisphere| {
        let mut table = starting("2030-09-15T02:00:00Z");
        table.world.zone = jiff::tz::TimeZone::get(zone).unwrap();
        table.world.options.hemisphere = hemisphere;
        let Almanac { season, light, festival, .. } = table.status().almanac.unwrap();
        (season, light, festival.unwrap())
    };
    assert_eq!(
        almanac("Europe/Paris", Hemisphere::Auto),
        (Season::Autumn, Light::Night, "Jam Week".into())
    );
    assert_eq!(
        almanac("Australia/Sydney", Hemisphere::Auto),
        (Season::Spring, Light::Day, "The Puddle Fair".into())
    );
    assert_eq!(almanac("Australia/Sydney", Hemisphere::North).0, Season::Autumn);
}

#[test]
fn a_missed_festival_comes_round_again_and_none_pays_twice_for_one_year() {
    let mut table = starting("2030-08-25T09:00:00Z");
    let visit = |table: &mut Table, when: &str| {
        table.set_clock(when);
        table.care(Care::Cuddle);
        table
            .events(EventKind::Festival)
            .iter()
            .map(|it| (it.gifts.len(), it.coins))
            .collect::<Vec<_>>()
    };
    assert_eq!(visit(&mut table, "2030-09-25T09:00:00Z"), []);
    assert_eq!(visit(&mut table, "2031-09-12T09:00:00Z"), [(1, None)]);
    visit(&mut table, "2032-09-12T09:00:00Z");
    for again in ["2031-09-13T09:00:00Z", "2032-09-14T09:00:00Z"] {
        assert_eq!(visit(&mut table, again), [(1, None), (0, Some(50))]);
    }
}

#[test]
fn turning_the_clock_to_and_fro_earns_nothing_twice() {
    let mut table = starting("2030-01-02T09:00:00Z");
    let mut earned = vec![];
    for day in [2, 3, 2, 3, 2, 3] {
        table.set_clock(&format!("2030-01-0{day}T09:00:00Z"));
        let mut round = |_| {
            table.set(Stat::Energy, 100.0);
            table.play(Minigame::Peekaboo, Some("left")).coins
        };
        earned.push((0..40).filter_map(&mut round).sum::<i64>());
    }
    assert_eq!((earned, table.events(EventKind::Novelty).len()), (vec![30, 30, 0, 0, 0, 0], 1));
    for _ in 0..20 {
        table.leave("1d");
        table.care(Care::Cuddle);
    }
    table.set_clock("2030-01-02T10:00:00Z");
    assert!((0..9).all(|_| table.play(Minigame::Peekaboo, Some("left")).coins.is_none()));
}

#[test]
fn clothes_fit_any_pet_beside_its_accessory_and_go_when_they_are_sold() {
    let mut table = rich();
    for item in ["little-cap", "straw-hat", "bobble-hat", "bow-tie"] {
        buy(&mut table, item).unwrap();
        table.try_to(|turn| actions::wear(turn, Some(item))).unwrap();
    }
    let worn = |table: &Table| table.pet().outfit.into_iter().map(|it| it.item).collect::<Vec<_>>();
    assert_eq!(
        (worn(&table), table.pet().perks.len()),
        (vec!["bobble-hat".into(), "bow-tie".into()], 1)
    );
    table.give("owl-egg", 1);
    table.try_to(|turn| actions::hatch(turn, "owl")).unwrap();
    table.try_to(|turn| actions::wear(turn, Some("bow-tie"))).unwrap();
    table.try_to(|turn| actions::sell(turn, "bow-tie", 1)).unwrap();
    table.try_to(|turn| actions::switch_pet(turn, "Kin")).unwrap();
    assert_eq!(worn(&table), ["bobble-hat"]);
}

#[test]
fn offers_change_on_monday_and_nothing_sells_for_more_than_it_cost() {
    let mut table = rich();
    let shop = |table: &Table| table.game.scene(&table.world).unwrap().catalogue().unwrap();
    let offers = |table: &Table| {
        shop(table).into_iter().filter(|it| it.usual_price.is_some()).collect::<Vec<_>>()
    };
    let first = offers(&table);
    table.leave("6d");
    assert!(first.len() == 3 && offers(&table) == first);
    table.leave("1d");
    assert_ne!(offers(&table), first);
    let offer = offers(&table).remove(0);
    assert_eq!(
        buy(&mut table, &offer.id).unwrap().coins,
        offer.usual_price.map(|it| -((it * 3).div_ceil(4) as i64))
    );
    assert!(shop(&table).iter().all(|it| it.worth <= it.price));
    let left = offers(&table);
    table.set_clock("2030-01-09T09:00:00Z");
    assert_eq!((offers(&table), left.len()), (left, 2));
}

#[test]
fn the_classics_have_none_of_it() {
    for rules in LIBRARY.choices().rules.iter().filter(|it| it.id != "companion") {
        let mut table = Table::new(&rules.id, 1);
        let _ = table.try_to(|turn| actions::go_out(turn, None));
        table.leave("4d");
        let status = table.status();
        assert!(
            !status.home && !status.places && status.almanac.is_none() && status.story.is_none()
        );
        assert!(buy(&mut table, "potted-fern").is_err());
        let save = String::from_utf8(table.game.to_bytes().unwrap()).unwrap();
        assert!(!save.contains("\"trips\": {\n") && !save.contains("placed"), "{}", rules.id);
    }
}
