//! The window as a whole: it has a place for every offer, and each page is laid out as recorded.

use crate::support::{
    window::{Reader, in_a_private_home},
    *,
};
use egui::Role;
use pocketkin_client::offers::{Facts, Section};
use pocketkin_programs::windows::Page;
use pocketkin_protocol::{Choices, Item, PlaceEntry, Room, Status};
use std::collections::BTreeSet;

/// The names of the controls of each page, under each of its tabs and with each of its tiles chosen.
fn crawl(window: &mut Reader, seen: &mut BTreeSet<String>) {
    let mut look = |window: &mut Reader| {
        let commands: Vec<_> =
            window.names().into_iter().filter(|it| it.contains("`pocketkin")).collect();
        assert_eq!(commands, [""; 0]);
        let roles = [Role::Button, Role::RadioButton, Role::Switch];
        seen.extend(roles.into_iter().flat_map(|role| window.names_of(role)));
    };
    window.press("Home");
    let rail: Vec<_> = window.names_of(Role::Tab);
    for page in &rail {
        window.press(page);
        look(window);
        if page == "Home" && window.find("Discipline").is_some() {
            window.press("Discipline");
            look(window);
        }
        if page == "Home" && window.find("All the stats").is_some() {
            window.press("All the stats");
            look(window);
        }
        let chooses = ["Games", "Pets"].contains(&&**page);
        // A game of skill has settings of its own, which go with it.
        let is_a_setting =
            |name: &str| ["Normal", "Easy", "Turns", "Buttercup Meadow"].contains(&name);
        let tiles = window
            .names_of(Role::RadioButton)
            .into_iter()
            .filter(|it| chooses && !is_a_setting(it));
        for choice in tiles
            .chain(window.names_of(Role::Tab).into_iter().filter(|it| !rail.contains(it)))
            .collect::<Vec<_>>()
        {
            window.press(&choice);
            look(window);
            if choice == "Hide and seek" && window.find("Start").is_some() {
                window.press("Start");
                look(window);
            }
        }
    }
    window.press("Saves");
    window.press("New game");
    for egg in window.names_of(Role::RadioButton) {
        window.press(&egg);
        look(window);
    }
}

#[test]
fn every_offer_has_a_place() {
    let mut sections = Section::all();
    let mut check = |sandbox: &Sandbox| {
        let mut wire = sandbox.wire();
        let status: Status = serde_json::from_value(sandbox.status()).unwrap();
        let items: Vec<Item> = if status.shop {
            serde_json::from_value(wire.call("shop", json!({}))).unwrap()
        } else {
            vec![]
        };
        let choices: Choices = serde_json::from_value(wire.call("choices", json!({}))).unwrap();
        let entries: Vec<PlaceEntry> = if status.places {
            serde_json::from_value(wire.call("places", json!({}))).unwrap()
        } else {
            vec![]
        };
        let room: Option<Room> =
            status.home.then(|| serde_json::from_value(wire.call("room", json!({}))).unwrap());
        let facts = Facts {
            status: &status,
            items: &items,
            choices: Some(&choices),
            places: &entries,
            room: room.as_ref(),
        };
        let mut seen = BTreeSet::new();
        crawl(&mut Reader::open(sandbox), &mut seen);
        for section in Section::all() {
            for offer in facts.offers(section).into_iter().map(|it| it.next_step()) {
                let is_drawn = seen.iter().any(|name| name.contains(&offer.label));
                assert!(
                    is_drawn,
                    "{section:?} offers {:?}, which is not among {seen:?}",
                    offer.label
                );
                sections.retain(|it| *it != section);
            }
        }
        sections.clone()
    };
    in_a_private_home(|| {
        let sandbox = Sandbox::with_pet();
        for command in [
            "cheat give cat-egg 2",
            "hatch",
            "cheat give silk-bow",
            "wear silk-bow",
            "cheat give straw-hat",
            "cheat give armchair",
            "plugin add breaks --yes",
            "outing",
        ] {
            sandbox.ok(&command.split(' ').collect::<Vec<_>>());
        }
        sandbox.live(26 * MINUTE);
        eventually("the plugin has an entry", || sandbox.status()["menu"][0].is_object());
        check(&sandbox);
        repeat_until("a visitor calls", 100, || {
            sandbox.run(&["cuddle"]);
            sandbox.leap(DAY);
            !sandbox.status()["visitor"].is_null()
        });
        check(&sandbox);
        repeat_until("two friends would like an egg", 200, || {
            sandbox.leap(DAY);
            sandbox.run(&["cuddle"]);
            !sandbox.status()["egg_idea"].is_null()
        });
        check(&sandbox);
        sandbox.ok(&["new", "Rex", "--rules", "mypet-dog"]);
        sandbox.live(HOUR);
        assert_eq!(check(&sandbox), [], "no state of this test has offers for these");
    });
}

/// `POCKETKIN_TEST_RECORD=1` writes the files in `tests/layouts` instead.
#[test]
fn each_page_is_laid_out_as_recorded() {
    in_a_private_home(|| {
        let mut sandbox = Sandbox::new();
        sandbox.env.insert("POCKETKIN_TEST_SEED", "1".into());
        let mut window = Reader::open(&sandbox);

        let mut differing = vec![];
        for page in Page::ALL {
            // The first is the welcome, which shows while there is no pet.
            if page == Page::Home {
                sandbox.ok(&["config", "set", "tray.fidget", "off"]);
                sandbox.ok(&["new", "Mochi", "--seed", "1"]);
                sandbox.ok(&["buy", "apple"]);
                window = Reader::open(&sandbox);
            }
            if page != Page::Welcome {
                window.press(&pocketkin_language::text::capitalise(page.as_str()));
            }

            let layout = window.layout();
            let path =
                format!("{}/tests/layouts/{}.txt", env!("CARGO_MANIFEST_DIR"), page.as_str());
            if std::env::var_os("POCKETKIN_TEST_RECORD").is_some() {
                std::fs::write(&path, &layout).unwrap();
            }
            if layout != std::fs::read_to_string(&path).unwrap() {
                differing.push(format!("{path} is now:\n{layout}"));
            }
        }
        assert!(differing.is_empty(), "{}", differing.join("\n"));
    });
}
