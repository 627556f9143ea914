//! Outings, the household, and our own species.

use crate::table::*;
use pocketkin_engine::actions;
use pocketkin_protocol::*;
use std::collections::BTreeSet;

#[test]
fn nothing_interrupts_an_outing_and_its_end_pops_up_outside_the_budget() {
    let mut table = Table::new("companion", 1);
    table.world.options.budget.per_day = 1;
    table.try_to(|turn| actions::go_out(turn, None)).unwrap();
    table.set(Stat::Fullness, 5.0);
    table.wait("24m59s");
    assert_eq!(
        (table.pet().whereabouts, table.events(EventKind::Notice).len()),
        (Whereabouts::Outing, 0)
    );
    assert!(table.try_to(|turn| actions::care(turn, Care::Feed, None)).is_err());
    table.wait("1s");
    assert_eq!(table.events(EventKind::Notice).len(), 1, "the story is left to be read");
    table.wait("10m");
    let notices = table.events(EventKind::Notice);
    assert!(notices[0].text.contains("Yours to keep") && notices[1].text == "Kin is hungry");
}

#[test]
fn an_outing_cut_short_brings_less_and_one_left_to_run_out_brings_all() {
    let coins = |end: fn(&mut Table)| {
        let mut table = Table::new("companion", 1);
        table.try_to(|turn| actions::go_out(turn, None)).unwrap();
        end(&mut table);
        assert_eq!(table.pet().whereabouts, Whereabouts::Home);
        table.status().coins
    };
    let cut_short = coins(|table| {
        table.wait("6m");
        table.try_to(actions::end_outing).unwrap();
    });
    assert_eq!(
        (cut_short, coins(|table| table.wait("25m")), coins(|table| table.leave("9d"))),
        (22, 30, 30)
    );
}

#[test]
fn a_story_never_says_the_same_thing_twice() {
    for seed in 0..40 {
        let mut table = Table::new("companion", seed);
        table.try_to(|turn| actions::go_out(turn, "2h".parse().ok())).unwrap();
        table.wait("2h");
        let tale = table.status().tale.unwrap();
        let sentences: Vec<_> = tale.split(". ").collect();
        let distinct: std::collections::BTreeSet<_> = sentences.iter().collect();
        assert!(sentences.len() > 3 && distinct.len() == sentences.len(), "{tale}");
    }
}

#[test]
fn the_other_pets_rest_unchanged() {
    let mut table = Table::new("companion", 1);
    table.wait("1h");
    let before = table.pet();
    table.give("owl-egg", 1);
    table.try_to(|turn| actions::hatch(turn, "owl")).unwrap();
    table.wait("2d");
    table.try_to(|turn| actions::switch_pet(turn, "kin")).unwrap();
    assert_eq!(
        (table.pet().stats, table.pet().age, table.status().resting[0].name.as_str()),
        (before.stats, before.age, "Owl")
    );
}

#[test]
fn a_pet_wears_only_its_own_accessory_which_unlocks_its_skills() {
    let mut table = Table::new("companion", 1);
    for item in ["daisy", "little-cap"] {
        table.give(item, 1);
    }
    assert!(
        table.try_to(|turn| actions::wear(turn, Some("daisy"))).is_err()
            && table.pet().perks.is_empty()
    );
    table.try_to(|turn| actions::wear(turn, Some("little cap"))).unwrap();
    assert_eq!(
        (table.pet().accessory.unwrap(), table.pet().perks),
        ("accessories/cap".into(), vec!["carries 3 more finds".into()])
    );
}

#[test]
fn evolution_branches_by_upbringing_and_the_pet_stays_itself() {
    for (care, becomes) in [(Care::Play, "sunhound"), (Care::Cuddle, "cloudpup")] {
        let mut table = Table::new("companion", 1);
        for _ in 0..15 {
            table.leave("1d");
            table.care(care);
        }
        for (item, count) in [("sunstone", 8), ("gravy-bone", 5)] {
            table.give(item, count);
        }
        table.set(Stat::Bond, 900.0);
        let before = table.pet();
        table.try_to(|turn| actions::evolve(turn, None)).unwrap();
        let after = table.pet();
        assert_eq!(
            (after.species.as_str(), after.name, after.age, after.level),
            (becomes, before.name, before.age, before.level)
        );
        assert_eq!(table.stat(Stat::Bond), 900.0);
    }
}

#[test]
fn each_of_our_species_can_evolve_into_each_of_its_forms() {
    let mut forms = BTreeSet::new();
    for species in OURS.all_species().values() {
        for recipe in &species.evolve {
            let mut table = Table::with("companion", &species.id, 1);
            let care = match recipe.raised.first() {
                Some(Upbringing::Pampered) => Care::Cuddle,
                _ => Care::Play,
            };
            for _ in 0..15 {
                table.leave("1d");
                table.care(care);
            }
            for (item, count) in &recipe.items {
                table.give(item, *count);
            }
            table.set(Stat::Bond, 900.0);
            table.try_to(|turn| actions::evolve(turn, Some(&recipe.into))).unwrap();
            forms.insert(table.pet().species);
        }
    }
    assert_eq!(forms.len() + 8, OURS.all_species().len());
}

#[test]
fn we_have_eight_species_each_with_things_of_its_own() {
    let ours: Vec<_> =
        LIBRARY.all_species().into_values().filter(|it| it.baby_look.is_some()).collect();
    let things = ours.iter().flat_map(|it| {
        [
            Some(&it.look),
            it.voice.as_ref(),
            Some(&it.food_item),
            it.taming_item.as_ref(),
            it.accessory_item.as_ref(),
        ]
        .into_iter()
        .enumerate()
    });
    assert_eq!(
        things.filter_map(|(kind, id)| Some((kind, id?))).collect::<BTreeSet<_>>().len(),
        8 * 5
    );
    assert!(
        ours.iter().all(|it| !it.perks.is_empty() && LIBRARY.species(&it.evolve[0].into).is_some())
    );
    assert_eq!(ours.iter().filter(|it| it.evolve.len() == 2).count(), 3);
}

#[test]
fn a_species_that_no_place_lists_is_found_in_the_far_country_and_nowhere_else() {
    let mut table = Table::new("companion", 1);
    let eggs = |table: &Table| {
        Vec::from_iter(table.status().bag.into_keys().filter(|it| it.ends_with("-egg")))
    };
    for trip in 0..60 {
        assert!(trip > 30 || eggs(&table).is_empty());
        let place = if trip < 30 { "meadow" } else { "far-country" };
        table.try_to(|turn| actions::go_to(turn, None, Some(place))).unwrap();
        table.leave("1d");
    }
    assert_eq!(eggs(&table), ["test:fancy-egg", "test:plain-egg"]);
}

#[test]
fn a_plugin_cannot_change_the_active_pet_by_using_an_egg() {
    let mut table = Table::new("companion", 1);
    table.give("cat-egg", 1);
    let used = table.try_to(|turn| {
        turn.act_as(pocketkin_engine::Actor::Plugin("sly".into()), |turn| {
            actions::use_item(turn, "cat-egg")
        })
    });
    assert_eq!(used.unwrap_err().code, ErrorCode::DENIED);
}

#[test]
fn why_tells_of_the_active_pet_alone() {
    let mut table = Table::new("companion", 1);
    table.care(Care::Feed);
    table.give("owl-egg", 1);
    table.try_to(|turn| actions::hatch(turn, "owl")).unwrap();
    assert!(table.game.why(None).changes.iter().all(|it| it.cause.kind != CauseKind::Care));
}
