//! The garden, the kitchen, the questions and the presents, through the commands and the window.

use crate::support::{
    window::{Reader, in_a_private_home, with_a_pet},
    *,
};
use egui::Key;

fn in_the_bag(sandbox: &Sandbox, item: &str) -> u64 {
    sandbox.status()["bag"][item].as_u64().unwrap_or(0)
}

fn await_a_question(sandbox: &Sandbox, place: &str) {
    repeat_until("a question comes", 5, || {
        sandbox.ok(&["outing", "--to", place]);
        sandbox.leap(DAY);
        sandbox.status()["question"].is_object()
    });
}

fn meet_a_visitor(sandbox: &Sandbox) {
    repeat_until("a visitor calls", 60, || {
        sandbox.ok(&["cuddle"]);
        sandbox.leap(DAY);
        sandbox.status()["visitor"].is_object()
    });
    sandbox.ok(&["greet"]);
}

#[test]
fn a_seed_becomes_a_crop_a_dish_and_a_present() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["plant", "carrot", "--plot", "2"]);
    sandbox.refused(&["plant", "cress", "--plot", "2"], "plot 2 already");
    sandbox.refused(&["harvest"], "20 hours");
    sandbox.refused(&["cook", "nonsense"], "pocketkin recipes");
    sandbox.refused(&["give", "apple", "nobody"], "pocketkin friends");
    assert_eq!(sandbox.json(&["garden"])[1]["plant"]["item"], "carrot");

    sandbox.ok(&["restart"]);
    sandbox.leap(DAY);
    assert!(sandbox.ok(&["harvest"]).contains("Carrot (2)"));

    let recipes = sandbox.json(&["recipes"]);
    assert_eq!(recipes.as_array().unwrap().iter().filter(|it| it["known"] == false).count(), 38);
    sandbox.refused(&["cook", "--with", "carrot,milk"], "no Milk");
    sandbox.ok(&["buy", "milk"]);
    assert!(sandbox.ok(&["cook", "--with", "carrot,", "milk"]).contains("A new recipe"));

    meet_a_visitor(&sandbox);
    let dish = sandbox.json(&["scrapbook"])["months"][0]["firsts"][1]["id"].take();
    sandbox.ok(&["give", dish.as_str().unwrap(), "The", "Postsnail"]);
    assert_eq!(in_the_bag(&sandbox, dish.as_str().unwrap()), 0);
    assert_eq!(sandbox.json(&["friends"])[0]["takes_a_present"], false);
}

#[test]
fn the_manuals_pack_adds_a_plant_a_recipe_a_fish_and_a_fork() {
    let sandbox = Sandbox::with_pet();
    sandbox.write_the_files_of(include_str!("../../docs/adding.md"), "harbour");
    sandbox.ok(&["import", "harbour"]);

    await_a_question(&sandbox, "quay");
    assert!(sandbox.ok(&["choose"]).contains("2  Butter it  (takes Butter)"));
    assert!(sandbox.ok(&["choose", "1"]).contains("The rope left a tip."));

    // With the pack gone, its plant waits for it.
    sandbox.ok(&["plant", "samphire"]);
    sandbox.ok(&["pack", "remove", "harbour", "--yes"]);
    sandbox.leap(2 * DAY);
    sandbox.refused(&["harvest"], "nothing is planted");
    sandbox.ok(&["import", "harbour"]);
    sandbox.ok(&["harvest"]);
    assert!(sandbox.ok(&["cook", "--with", "samphire,butter"]).contains("A new recipe: Sea pie"));

    let begun =
        sandbox.wire().call("play", serde_json::json!({"game": "fishing", "place": "quay"}));
    assert_eq!(begun["status"]["round"]["course"]["fish"][0]["name"], "Mullet");
}

#[test]
fn the_window_plants_harvests_cooks_answers_and_gives() {
    in_a_private_home(|| {
        let sandbox = Sandbox::with_pet();
        let mut window = Reader::open(&sandbox);
        window.press("To the garden");
        window.press("1 × Carrot seeds");
        window.press("Carrot seeds");
        sandbox.leap(DAY);
        sandbox.status();
        window.press("Plot 1: Carrot: ripe");
        window.read("For the shelf");
        window.press("Continue");
        window.read("A first harvest");
        window.press("Continue");

        window.press("Kitchen");
        window.press("2 × Carrot");
        window.press("Milk");
        window.press("Stir");
        window.read("A new recipe");
        assert_eq!(sandbox.status()["coins"], 20 + 15 + 15 - 3 - 3);
        drop(window);

        await_a_question(&sandbox, "meadow");
        meet_a_visitor(&sandbox);
        let question = sandbox.status()["question"].take();
        let mut window = Reader::open(&sandbox);
        window.press("Outings");
        window.press("A question");
        window.press(question["choices"][0]["text"].as_str().unwrap());
        window.read("Yours to keep");
        window.press("Continue");

        window.press("Scrapbook");
        window.press("Visitors");
        window.press("Give: Apple");
        window.read("has had your present");
    });
}

#[test]
fn both_games_of_skill_are_won_by_turns_from_their_words_alone() {
    with_a_pet(|_, window| {
        window.press("Games");
        for (game, asks, won) in [
            ("Fishing", "Which will you go for?", "You landed 12"),
            ("The dash", "Ahead", "reached the flag"),
        ] {
            window.press(game);
            window.press("Turns");
            window.press("Start");
            loop {
                window.wait_until("a turn, or the end", |it| {
                    it.find(asks).or(it.find(won)).is_some()
                });
                let Some(coming) = window.find(asks) else { break };
                window.key(match () {
                    _ if coming.contains("log") => Key::Num2,
                    _ if coming.contains("hedge") || coming.contains("puddle") => Key::Num3,
                    _ => Key::Num1,
                });
            }
            assert!(window.read(won).contains("You have won"));
        }
    });
}

#[test]
fn a_round_goes_on_in_another_window_from_its_last_points() {
    with_a_pet(|sandbox, window| {
        for button in ["Games", "Fishing", "Turns", "Start"] {
            window.press(button);
        }
        window.read("Which will you go for?");
        window.key(Key::Num1);
        window.read("Stop here");
        window.read("Which will you go for?");
        window.settle();
        let score = window.read("Score");

        sandbox.ok(&["restart"]);
        let mut window = Reader::open(sandbox);
        window.press("Games");
        assert_eq!(window.read("Score"), score);
        window.press("Stop here");
        window.read("You landed");
    });
}

#[test]
fn the_spoon_feeds_and_the_sponge_washes_once_they_are_brought_to_the_pet() {
    in_a_private_home(|| {
        let sandbox = Sandbox::with_pet();
        sandbox.ok(&["config", "set", "tray.fidget", "off"]);
        let stat = |name: &str| sandbox.status()["pet"]["stats"][name].as_f64().unwrap();
        let mut window = Reader::open(&sandbox);

        window.drag("Drag the spoon", [0.0, -100.0]);
        assert_eq!(stat("fullness"), 60.0);
        window.rub("Drag the spoon", "Pet Mochi", 0.0);
        window.rub("Drag the sponge", "Pet Mochi", 0.0);
        assert_eq!((stat("fullness"), stat("cleanliness")), (100.0, 80.0));
        window.rub("Drag the sponge", "Pet Mochi", 15.0);
        assert_eq!(stat("cleanliness"), 100.0);
    });
}

#[test]
fn a_full_garden_and_a_full_room_say_so() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["cheat", "give", "cress-seed", "4"]);
    for _ in 0..3 {
        sandbox.ok(&["plant", "cress"]);
    }
    sandbox.refused(&["plant", "cress"], "every plot is planted");

    let tall = [
        "dresser",
        "bookcase",
        "grandfather-clock",
        "fireplace",
        "rocket",
        "upright-piano",
        "dolls-house",
    ];
    let is_refused = |piece: &&str| {
        sandbox.ok(&["cheat", "give", piece]);
        !sandbox.run(&["room", "place", piece]).status.success()
    };
    let piece = tall.into_iter().find(is_refused).unwrap();
    sandbox.refused(&["room", "place", piece], "there is no room");
    sandbox.ok(&["cheat", "give", "parlour"]);
    assert!(sandbox.ok(&["room", "place", piece]).contains("Parlour"));
}
