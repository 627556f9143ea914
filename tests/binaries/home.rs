//! The home, the places and the postcards from the command line, and packs that add to them.

use crate::support::*;
use pocketkin_art::{Portraits, Studio};
use pocketkin_engine::Pack;
use pocketkin_home::packs::{PackSource, builtin_art};
use std::fs;

fn colours(sandbox: &Sandbox, file: &str) -> std::collections::BTreeSet<[u8; 4]> {
    image::open(sandbox.path(file)).unwrap().into_rgba8().pixels().map(|it| it.0).collect()
}

fn with_the_manuals_pack() -> Sandbox {
    let sandbox = Sandbox::with_pet();
    sandbox.write_the_files_of(include_str!("../../docs/adding.md"), "harbour");
    sandbox
}

#[test]
fn a_pack_from_the_manual_brings_a_place_a_story_and_furniture_into_play() {
    let sandbox = with_the_manuals_pack();
    assert_eq!(sandbox.json(&["inspect", "harbour"])["warnings"], json!([]));
    sandbox.ok(&["pack", "preview", "harbour"]);
    assert!(colours(&sandbox, "harbour-preview.png").contains(&[0xd9, 0x48, 0x3b, 0xff]));
    sandbox.ok(&["import", "harbour"]);
    for _ in 0..4 {
        sandbox.ok(&["outing", "--to", "The Quay"]);
        sandbox.leap(DAY);
    }
    assert!(sandbox.ok(&["places", "quay"]).contains("The crab handed it over"));
    assert_eq!(sandbox.json(&["scrapbook"])["keepsakes"][0]["id"], "harbour:brass-whistle");
    sandbox.ok(&["cheat", "coins", "100"]);
    sandbox.ok(&["buy", "buoy"]);
    sandbox.ok(&["room", "place", "buoy"]);
    sandbox.ok(&["room", "picture", "room.png"]);
    assert!(colours(&sandbox, "room.png").contains(&[0xd9, 0x48, 0x3b, 0xff]));
    repeat_until("the gull calls", 100, || {
        sandbox.leap(DAY);
        sandbox.ok(&["cuddle"]);
        sandbox.ok(&["diary"]).contains("The Old Gull left a note")
    });

    // With the pack gone, what it brought waits for it.
    sandbox.ok(&["pack", "remove", "harbour", "--yes"]);
    sandbox.ok(&["postcards", "save", "1", "card.png"]);
    assert!(!sandbox.ok(&["room"]).contains("Buoy"));
    sandbox.ok(&["import", "harbour"]);
    assert!(sandbox.ok(&["room"]).contains("Buoy"));
}

#[test]
fn a_pack_from_the_manual_adds_a_habit() {
    let sandbox = with_the_manuals_pack();
    sandbox.ok(&["import", "harbour"]);
    repeat_until("Mochi has sea legs", 400, || {
        sandbox.leap(DAY);
        sandbox.ok(&["cuddle"]);
        sandbox.status()["pet"]["habits"].to_string().contains("harbour:sea-legs")
    });
    assert!(sandbox.ok(&["diary"]).contains("Mochi has got sea legs"));

    let home = pocketkin_home::Home::at(&sandbox.root).unwrap();
    let studio = Studio::new(Box::new(pocketkin_home::packs::reader(&home))).unwrap();
    let request =
        pocketkin_art::ClipRequest { pose: "harbour:sea-legs", faces_right: true, gaze: [0, 0] };
    let pictures_of = |look| {
        let subject = pocketkin_art::Subject::new(look, Default::default());
        let puppet = pocketkin_art::Puppet::new(&studio, subject, 1, 1.0).unwrap();
        puppet.clip(&studio, request).unwrap().pictures
    };
    // The egg has no body, and so no frames between the steps.
    let [egg, dog] = ["egg", "dog"].map(pictures_of);
    assert!(egg.len() == 6 && egg[0] != egg[1]);
    assert!(dog.len() > 6 && dog[0] != dog[2]);

    for (steps, why) in [
        ("", "from 1 to 64 steps"),
        ("{ ms = 5000 }", "`ms` must be from 40 to"),
        ("{ face = 'faces/woww' }", "sea-legs.toml: it names the sprite `faces/woww`"),
    ] {
        sandbox.write("harbour/habits/sea-legs.toml", format!("steps = [{steps}]"));
        sandbox.refused(&["inspect", "harbour"], why);
    }
    fs::remove_file(sandbox.path("harbour/habits/sea-legs.toml")).unwrap();
    sandbox.refused(&["inspect", "harbour"], "habits/sea-legs.toml");
}

#[test]
fn inspect_warns_of_what_can_never_be_reached() {
    for (file, from, to, warning) in [
        ("places/quay.toml", "level = 1", "has = ['brass-whistle']", "this place never opens"),
        (
            "places/quay.toml",
            "title = \"The tide\"",
            "title = ''\nwhen = { flags = ['x'] }",
            "chapter 2 is never told",
        ),
        ("places/quay.toml", "\"axolotl\"", "\"axolotol\"", "`axolotol` is no species"),
        ("furniture/harbour.toml", "price = 80", "", "this visitor never calls"),
        ("clothes.toml", "price = 70", "price = 70, opens = { month = 13 }", "can never be had"),
        ("furniture/harbour.toml", "pieces.buoy", "pieces.buoi", "sprites/furniture/buoi"),
    ] {
        let sandbox = with_the_manuals_pack();
        let file = format!("harbour/{file}");
        sandbox.write(&file, fs::read_to_string(sandbox.path(&file)).unwrap().replace(from, to));
        let warnings = sandbox.json(&["inspect", "harbour"])["warnings"].to_string();
        assert!(warnings.contains(warning), "{warning}: {warnings}");
    }
}

#[test]
fn things_are_sold_and_the_whole_catalogue_has_its_prices() {
    let sandbox = Sandbox::with_pet();
    assert_eq!(sandbox.json(&["sell", "apple", "2"])["coins"], 4);
    sandbox.refused(&["sell", "apple"], "Apple");
    sandbox.refused(&["sell", "rag rug"], "`pocketkin room remove rag-rug`");
    let all = sandbox.json(&["shop", "--all"]);
    let prices = |kind: &str| -> Vec<_> {
        all.as_array()
            .unwrap()
            .iter()
            .filter(|it| it["kind"] == kind)
            .map(|it| it["price"].as_u64().unwrap())
            .collect()
    };
    assert!(prices("furniture").len() >= 60 && prices("furniture").iter().any(|it| *it >= 1500));
    assert!(
        prices("clothing").len() >= 26
            && all.as_array().unwrap().len() > sandbox.json(&["shop"]).as_array().unwrap().len()
    );
}

#[test]
fn a_postcard_is_saved_as_a_picture_and_a_missing_one_is_refused() {
    let sandbox = Sandbox::with_pet();
    assert_eq!(sandbox.json(&["postcards"]), json!([]));
    sandbox.refused(&["outing", "--to", "marsh"], "level 29");
    sandbox.ok(&["outing", "10m", "--to", "meadow"]);
    sandbox.leap(10 * MINUTE);
    sandbox.ok(&["postcards", "save", "1", "card.png"]);
    // The puppy's fur.
    assert!(colours(&sandbox, "card.png").contains(&[0xf9, 0xcf, 0x8e, 0xff]));
    sandbox.refused(&["postcards", "save", "2", "card.png"], "you have 1");
}

#[test]
fn all_that_is_built_in_has_a_picture_of_its_own() {
    let ours = Pack::parse(None, "", &PackSource::Builtin.game_files()).unwrap();
    let studio = Studio::new(Box::new(|_, path| builtin_art(path))).unwrap();
    let loose = ours.items.values().filter(|it| !it.is_unique() && it.hatches.is_none());
    let marks = ours.places.keys().map(|id| format!("places/{id}-mark"));
    let mut outlines = std::collections::BTreeMap::new();
    for name in
        ours.pictures().into_iter().chain(loose.map(|it| format!("items/{}", it.id))).chain(marks)
    {
        let picture = studio.drawings(&name).into_iter().next().expect(&name);
        // Where the colour changes, so that a recolour is found out.
        let pixels: Vec<_> = picture.pixels().collect();
        let edges: Vec<_> = pixels.windows(2).map(|pair| pair[0] == pair[1]).collect();
        assert_eq!(outlines.insert(edges, name.clone()), None, "{name}");
    }
    let habits =
        (1..=24).map(|it| format!("habit-{it}")).chain((1..=12).map(|it| format!("knack-{it}")));
    let habits: Vec<_> = habits.collect();
    assert!(habits.iter().all(|id| ours.habits.contains_key(id) && studio.has_a_habit(id)));
    let habits: Vec<_> = habits.iter().map(String::as_str).collect();
    for species in ours.species.values().filter_map(|it| it.baby_look.as_ref()) {
        let baby = pocketkin_art::Subject::new(species, Default::default());
        let child = pocketkin_art::Subject { is_a_child: true, ..baby.clone() };
        assert_ne!(Portraits(&studio).still(&baby), Portraits(&studio).still(&child));
    }
    pocketkin_art::film_strip(
        &studio,
        pocketkin_art::Subject::new("owl", Default::default()),
        &habits,
    )
    .unwrap();
}
