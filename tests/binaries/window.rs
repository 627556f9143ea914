//! The window against the real daemon, through its accessibility tree.

use crate::support::{
    window::{Reader, in_a_private_home, with_a_pet},
    *,
};
use egui::{Key, Role};
use std::collections::BTreeSet;

fn numbers(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

/// By halves, which always wins.
fn guess_the_number(window: &mut Reader) {
    window.press("Guess the number");
    window.press(if window.find("Play again").is_some() { "Play again" } else { "Start" });
    repeat_until("the number is guessed", 20, || {
        let (Some(range), Some(_)) = (window.find("From "), window.find("Your guess")) else {
            return true;
        };
        window.enter("Your guess", &(numbers(&range).iter().sum::<u32>() / 2).to_string());
        false
    });
}

/// Sends the pet out until a wild creature follows it home.
fn go_out(sandbox: &Sandbox, window: &mut Reader) {
    window.press("Outings");
    window.press("Go out for 25");
    window.read("is on an outing");
    sandbox.live(25 * MINUTE + 5);
    window.read("A wild ");
}

#[test]
fn a_first_pet_is_picked_named_and_hatched_and_not_shown_before_its_egg_cracks() {
    in_a_private_home(|| {
        let sandbox = Sandbox::new();
        let mut window = Reader::open(&sandbox);
        window.press("Start at login");
        window.press("Cat");
        assert_eq!(window.focused(), "Name");
        window.event(egui::Event::Ime(egui::ImeEvent::Commit("もち".into())));
        window.key(Key::Enter);
        window.read("Something is stirring");
        assert_eq!(window.find("もち"), None);
        window.read("Hello, もち!");
        window.key(Key::Enter);
        window.read("もち is ");
        assert_eq!(sandbox.status()["pet"]["species"], "cat");
        window.key(Key::F2);
        window.enter("Name", "<b>Bo</b>");
        assert_eq!(sandbox.status()["pet"]["name"], "<b>Bo</b>");
    });
}

#[test]
fn each_game_is_played_to_its_end() {
    with_a_pet(|sandbox, window| {
        window.press("Games");
        guess_the_number(window);
        window.read("You guessed the number");
        window.read("energy -3");

        window.press("Trick training");
        window.press("Start");
        repeat_until("the tricks are over", 30, || {
            let Some(shown) = window.find("The tricks: ") else { return true };
            for trick in numbers(&shown) {
                window.key(Key::from_name(&trick.to_string()).unwrap());
            }
            false
        });
        window.read("You repeated all");

        window.press("Rock, paper");
        window.press("Paper");
        window.read("Your paper against Mochi's");

        window.press("Peek-a-boo");
        window.key(Key::Num2);
        window.read("Mochi popped out on the");

        window.press("Hide and seek");
        window.press("Start");
        window.press("Basket");
        if window.find("Nobody is in the basket").is_some() {
            assert!(!window.names_of(Role::Button).contains(&"Basket".into()));
            window.press("Laundry");
        }
        window.read("Play again");
        assert!(window.find("You found Mochi").or(window.find("all along")).is_some());
        assert!(
            sandbox.status()["round"].is_null() && sandbox.status()["coins"].as_u64() > Some(20)
        );
    });
}

#[test]
fn things_are_bought_used_and_worn_and_a_useless_one_asks_first() {
    with_a_pet(|sandbox, window| {
        sandbox.ok(&["cheat", "coins", "500"]);
        window.press("Shop");
        for item in ["Cake", "Little cap"] {
            window.press(item);
            window.press("Buy for");
        }
        window.press("Bag");
        let before = sandbox.stat("happiness");
        window.press("1 × Cake");
        window.press("Give it");
        assert!(sandbox.stat("happiness") > before && sandbox.status()["bag"]["cake"].is_null());
        window.read("Mochi has a favourite food");
        window.press("Continue");
        window.press("1 × Little cap");
        window.press("Wear it");
        assert_eq!(sandbox.status()["pet"]["wearing"], "little-cap");

        // With a cat in the household, the shop has its food too.
        sandbox.ok(&["cheat", "give", "cat-egg"]);
        window.press("Pets");
        window.press("Hatch the");
        window.enter("Name", "Tibs");
        window.press("Shop");
        window.press("Gravy bone");
        let coins = sandbox.status()["coins"].clone();
        window.press("Buy for");
        window.read("Buy it all the same?");
        window.press("Cancel");
        assert_eq!(
            (&sandbox.status()["coins"], &sandbox.status()["pet"]["name"]),
            (&coins, &json!("Tibs"))
        );
    });
}

#[test]
fn a_gif_that_is_brought_in_is_shown_and_can_be_sorted_and_worn() {
    with_a_pet(|sandbox, window| {
        for (name, red) in [("idle", 10), ("dance", 20)] {
            sandbox.write(format!("Bo/{name}.gif"), crate::gifs::gif([red, red + 1], 100));
        }
        window.drop_file(sandbox.path("Bo").to_str().unwrap());
        window.press("Now and then");
        window.press("Left");
        let sorting = || std::fs::read_to_string(sandbox.root.join("packs/skin-bo/sorting.json"));
        window.wait_until("it is sorted", |_| sorting().is_ok_and(|it| it.contains("left")));

        window.press("Wear it");
        window.wait_until("it is worn", |_| sandbox.status()["pet"]["look"] == "skin-bo:skin");
    });
}

#[test]
fn an_outing_brings_a_story_and_a_creature_to_tame() {
    with_a_pet(|sandbox, window| {
        sandbox.ok(&["cheat", "coins", "5000"]);
        go_out(sandbox, window);
        let status = sandbox.status();
        window.read(status["story"]["lines"][0].as_str().unwrap());
        let finds = status["finds"].as_object().unwrap();
        assert!(!finds.is_empty() && finds.keys().all(|id| !status["bag"][id].is_null()));
        repeat_until("it is tamed", 40, || {
            let has_a_lure = window.find("Tame the wild").is_some();
            window.press(if has_a_lure { "Tame the wild" } else { "Buy " });
            let is_tamed = sandbox.status()["wild"].is_null();
            if has_a_lure && !is_tamed {
                window.read("is still thinking it over");
            }
            is_tamed
        });
        window.read("Tamed!");
        window.press("Continue");
        window.press("Hatch the");
        window.enter("Name", "Pip");
        let pet = &sandbox.status()["pet"];
        assert_eq!((&pet["name"], &pet["species"]), (&json!("Pip"), &status["wild"]["species"]));
    });
}

#[test]
fn a_name_that_looks_like_a_command_is_shown_whole() {
    with_a_pet(|sandbox, window| {
        sandbox.ok(&["rename", "--", "Bo --yes"]);
        window.read("Bo --yes is ");
        window.press("Diary");
        window.read("Bo --yes");
    });
}

#[test]
fn a_story_outlasts_a_cuddle_until_it_has_been_read() {
    with_a_pet(|sandbox, window| {
        sandbox.ok(&["outing"]);
        sandbox.live(25 * MINUTE + 5);
        let line = sandbox.status()["story"]["lines"][0].as_str().unwrap().to_owned();
        sandbox.ok(&["cuddle"]);
        window.read("You cuddled");
        window.press("See the story");
        window.read(&line);
        sandbox.ok(&["play"]);
        assert!(sandbox.status()["story"].is_object(), "every client can still read it");
        sandbox.leap(30 * MINUTE);
        sandbox.ok(&["cuddle"]);
        window.wait_until("the story has gone", |it| it.find(&line).is_none());
    });
}

#[test]
fn a_setting_is_changed_and_a_backup_is_restored() {
    with_a_pet(|sandbox, window| {
        window.press("Settings");
        window.press("Volume: more");
        window.press("Goes to bed at: less");
        window.enter("Your name", "Ann");
        let settings = sandbox.json(&["config"]);
        assert_eq!(
            [&settings["sound.volume"], &settings["bedtime"], &settings["owner"]],
            [&json!(70), &json!("22:00-07:00"), &json!("Ann")]
        );
        window.press("Stats");
        assert!(!window.is_on("Stats"));
        window.press("Home");
        assert_eq!(window.find("Fullness"), None);

        sandbox.ok(&["rename", "Regret"]);
        window.press("Settings");
        window.press("Saves");
        window.press("Backups of mochi");
        window.press("Restore: previous");
        window.read("Go back to this backup?");
        window.press("Restore");
        assert_eq!(sandbox.status()["pet"]["name"], "Mochi");
    });
}

#[test]
fn a_codex_character_is_dropped_on_the_window_and_worn() {
    with_a_pet(|sandbox, window| {
        let opaque =
            |x: u32, y: u32| if (40..150).contains(&(x % 192)) && y % 208 > 60 { 255 } else { 0 };
        let sheet =
            image::RgbaImage::from_fn(1536, 1872, |x, y| [200, 90, 40, opaque(x, y)].into());
        sandbox.write(
            "ember/pet.json",
            r#"{"id": "ember", "displayName": "Ember", "spritesheetPath": "spritesheet.png"}"#,
        );
        sheet.save(sandbox.path("ember/spritesheet.png")).unwrap();
        window.drop_file(sandbox.path("ember").to_str().unwrap());
        window.press("Wear Ember");
        assert_eq!(sandbox.status()["pet"]["look"], "codex-ember:skin");
        window.press("Pets");
        window.press("Skins");
        window.press("Take it off");
        assert_eq!(sandbox.status()["pet"]["look"], "dog-baby");

        window.press("Settings");
        window.press("Import");
        window.enter("Path", &sandbox.write("notes.txt", "Buy milk & {eggs}"));
        assert!(window.read("is nothing that Pocketkin reads").ends_with("reads."));
    });
}

#[test]
fn mypet_dog_is_chosen_among_the_classics_and_played_to_the_win() {
    in_a_private_home(|| {
        let sandbox = Sandbox::new();
        let mut window = Reader::open(&sandbox);
        window.press("Start at login");
        window.press("Classic games");
        window.press("MyPet World: dog");
        window.read("Win 100 coins before your pet's health runs out");
        window.enter("Name", "Rex");
        window.press("Continue");
        for _ in (0..200).take_while(|_| sandbox.status()["outcome"].is_null()) {
            if sandbox.stat("energy") < 20.0 {
                window.press("Home");
                window.press("Sleep");
                sandbox.live(30);
            }
            window.press("Games");
            guess_the_number(&mut window);
        }
        window.read("You won!");
        window.press("Continue");
        window.press("Play again");
        window.read("Hello, Rex!");
    });
}

#[test]
fn growing_up_and_a_farewell_have_their_moments() {
    with_a_pet(|sandbox, window| {
        sandbox.ok(&["cheat", "set", "age", "5"]);
        for _ in 0..3 {
            sandbox.leap(DAY);
            sandbox.run(&["cuddle"]);
        }
        sandbox.live(2 * MINUTE);
        // A new habit or a visitor may come first.
        repeat_until("it begins to grow", 10, || {
            window.wait_until("a moment", |it| {
                it.find("Continue").or(it.find("What is happening")).is_some()
            });
            if window.find("What is happening").is_some() {
                return true;
            }
            window.press("Continue");
            false
        });
        window.read("What is happening to Mochi?");
        assert_eq!(window.find("grown"), None);
        window.read("Mochi has grown!");
        repeat_until("the moments are over", 10, || {
            window.press("Continue");
            window.find("Pet Mochi").is_some()
        });
        sandbox.ok(&["new", "Rex", "--rules", "mypet-dog"]);
        window.press("Continue");
        sandbox.live(HOUR);
        window.read("Goodbye, Rex");
    });
}

#[test]
fn a_refusal_has_a_button_in_place_of_its_command() {
    with_a_pet(|sandbox, window| {
        sandbox.ok(&["outing"]);
        window.press("Feed");
        assert!(!window.read("is on an outing for another").contains("pocketkin"));
        window.press("Come home early");
        assert_eq!(sandbox.status()["pet"]["whereabouts"], "home");
    });
}

#[test]
fn a_plugin_runs_only_with_consent() {
    with_a_pet(|sandbox, window| {
        window.press("Settings");
        window.press("Plugins");
        window.press("Add: breaks");
        window.read("a plugin is a program with all your rights");
        assert_eq!(window.focused(), "No");
        window.key(Key::Enter);
        assert_eq!(sandbox.json(&["plugin", "list"]), json!([]));
        window.press("Add: breaks");
        window.press("Yes");
        window.read("Added the plugin");
    });
}

#[test]
fn an_agent_is_connected_with_consent_and_its_job_shows_until_it_is_dismissed() {
    with_a_pet(|sandbox, window| {
        let settings = std::env::home_dir().unwrap().join(".gemini/settings.json");
        window.press("Settings");
        window.press("Agents");
        window.press("Connect: Gemini CLI");
        window.read("AfterAgent");
        assert!(window.focused() == "No" && !settings.exists());
        window.press("Yes");
        window.read("Connected Gemini CLI");
        assert!(settings.exists());
        window.press("Disconnect: Gemini CLI");
        window.read("Disconnected Gemini CLI");
        window.press("Home");
        sandbox.ok(&["react", "waiting", "--id", "api"]);
        window.press("Dismiss: api waits");
        window.wait_until("it has gone", |_| sandbox.work().is_empty());
    });
}

#[test]
fn it_follows_the_daemon_through_a_restart_and_hides_for_the_boss() {
    with_a_pet(|sandbox, window| {
        sandbox.end_daemon(Signal::KILL);
        window.read("Pocketkin has stopped");
        sandbox.ok(&["rename", "Back"]);
        window.read("Back is ");
        window.key(Key::F12);
        window.wait_until("nothing shows", |it| it.names().is_empty());
        window.key(Key::F12);
        window.read("Back is ");
    });
}

#[test]
fn tab_reaches_every_control_of_the_home_page() {
    with_a_pet(|_, window| {
        let mut unreached: BTreeSet<_> =
            [Role::Button, Role::Tab].iter().flat_map(|it| window.names_of(*it)).collect();
        for _ in 0..unreached.len() + 2 {
            window.key(Key::Tab);
            unreached.remove(&window.focused());
        }
        // A click on the pet does what the cuddle button does, and one on furniture changes nothing.
        let pictures =
            ["Cottage window", "Food bowl", "Keepsake shelf", "Old cushion", "Pet Mochi"];
        assert_eq!(Vec::from_iter(unreached), pictures);
    });
}

#[test]
fn the_chart_ends_on_how_the_pet_stands_now() {
    with_a_pet(|sandbox, window| {
        sandbox.ok(&["cheat", "set", "energy", "11"]);
        window.press("Diary");
        window.press("Chart");
        let bar = window.read("nergy, from ");
        assert_eq!(numbers(&bar), [11, 11], "{bar}");
    });
}

#[test]
fn discipline_leaves_the_news_in_sight() {
    with_a_pet(|_, window| {
        window.press("Discipline");
        window.read("Discipline, from");
        window.read("Mochi is content.");
    });
}

#[test]
fn any_day_of_the_diary_can_be_reached_and_searched_for() {
    with_a_pet(|sandbox, window| {
        sandbox.leap(400 * DAY);
        sandbox.ok(&["rename", "Biscuit"]);
        sandbox.leap(40 * DAY);
        sandbox.ok(&["rename", "Latest"]);

        window.press("Diary");
        window.press("The month before");
        window.press("11 February 2031");
        window.read("now called Biscuit");
        assert_eq!(window.find("now called Latest"), None);
        window.press("The day before");
        window.read("Mochi hatched");

        window.enter("Search the diary", "LATEST");
        window.read("now called Latest");
        assert_eq!(window.find("hatched"), None);
        window.press("Read all of Sunday 23 March 2031");
        window.press("Back to the latest");
        window.read("Mochi hatched");
    });
}

#[test]
fn what_is_reported_as_failed_while_the_daemon_is_frozen_never_happens() {
    with_a_pet(|sandbox, window| {
        sandbox.ok(&["cheat", "coins", "500"]);
        window.press("Shop");
        window.press("Apple");
        let daemon = sandbox.daemon_pid().unwrap();
        signal(daemon, Signal::STOP);
        for _ in 0..8 {
            window.press_without_waiting("Buy for");
        }
        window.read("nothing was done");
        window.wait_until("every click has failed", |it| !it.awaits_an_answer());

        signal(daemon, Signal::CONT);
        window.press("Buy for");
        assert_eq!(sandbox.status()["coins"], 500 - 5);
    });
}

#[test]
fn the_last_action_can_be_undone() {
    with_a_pet(|sandbox, window| {
        sandbox.ok(&["buy", "apple", "3"]);
        for control in ["Settings", "Saves", "Undo my last action", "Undo"] {
            window.press(control);
        }
        assert_eq!(sandbox.status()["coins"], 20);
    });
}

#[test]
fn older_pages_of_the_diary_can_be_read() {
    with_a_pet(|sandbox, window| {
        for number in 0..45 {
            let _ = sandbox.ok(&["rename", &format!("Pet {number}")]);
        }
        window.press("Diary");
        assert_eq!(window.find("hatched"), None);
        window.press("Older");
        window.read("Mochi hatched");
    });
}

#[test]
fn a_question_about_one_pet_goes_when_another_takes_its_place() {
    with_a_pet(|sandbox, window| {
        sandbox.ok(&["cheat", "give", "cat-egg"]);
        sandbox.ok(&["hatch"]);
        window.read("What will you call it?");
        sandbox.ok(&["pets", "switch", "Mochi"]);
        window.read("Mochi is ");
        assert_eq!(window.find("What will you call it?"), None);
    });
}

#[test]
fn furniture_is_bought_put_out_dragged_and_nudged_and_put_away() {
    with_a_pet(|sandbox, window| {
        sandbox.ok(&["cheat", "coins", "500"]);
        for control in ["Shop", "Furniture", "Armchair", "Buy for", "Put it out"] {
            window.press(control);
        }
        let chair = || {
            let pieces = sandbox.json(&["room"])["areas"][0]["pieces"].as_array().unwrap().clone();
            let chair = pieces.into_iter().find(|it| it["item"] == "armchair")?;
            serde_json::from_value::<[i16; 2]>(chair["at"].clone()).ok()
        };
        sandbox.ok(&["room", "place", "armchair", "--at", "100", "100"]);
        window.settle();
        // In a window of this size, a pixel of the room is two points.
        window.drag("Armchair", [60.0, 20.0]);
        assert_eq!(chair(), Some([130, 110]));
        window.key(Key::ArrowLeft);
        assert_eq!(chair(), Some([126, 110]));
        window.drag("Armchair", [0.0, 150.0]);
        assert_eq!((chair(), &sandbox.status()["bag"]["armchair"]), (None, &json!(1)));
    });
}

#[test]
fn a_place_is_picked_on_the_map_and_sends_a_postcard_in_the_clothes_that_were_put_on() {
    with_a_pet(|sandbox, window| {
        sandbox.ok(&["cheat", "give", "bow-tie"]);
        for control in ["Pets", "Wardrobe", "Bow tie", "Outings", "Somewhere new"] {
            window.press(control);
        }
        window.read("Opens with level");
        window.press("Buttercup Meadow");
        window.press("Buttercup Meadow (15 minutes)");
        sandbox.live(15 * MINUTE + 5);
        window.press("A postcard has come");
        window.read("Love, Mochi");
        assert_eq!(sandbox.json(&["postcards"])[0]["figure"]["outfit"][0]["item"], "bow-tie");
    });
}
