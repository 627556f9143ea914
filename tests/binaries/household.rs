//! Coats, the other pets and the furniture, through the commands.

use crate::support::*;

fn names_out(sandbox: &Sandbox) -> Vec<String> {
    let pets = sandbox.json(&["pets"]);
    let out = pets.as_array().unwrap().iter().filter(|pet| pet["out"] == true);
    out.map(|pet| pet["name"].as_str().unwrap().into()).collect()
}

#[test]
fn an_owner_matches_a_real_pet_and_a_wrong_coat_names_the_right_ones() {
    let sandbox = Sandbox::new();
    let coats = sandbox.json(&["coats", "cat"]);
    assert!(coats.as_array().unwrap().iter().any(|coat| coat["id"] == "calico"));
    sandbox.refused(&["new", "Pip", "--species", "cat", "--coat", "calicco"], "calico");

    sandbox.ok(&["new", "Pip", "--species", "cat", "--coat", "calico"]);
    let pet = &sandbox.json(&["pets"])[0];
    assert_eq!(pet["coat"]["id"], "calico");
    assert!(pet["temperament"].is_object() && pet["parents"] == json!([]));
}

#[test]
fn a_film_is_in_the_coat_that_is_asked_for() {
    let sandbox = Sandbox::new();
    let film = |coat: &str| {
        sandbox.ok(&["pack", "film", "cat", "--coat", coat, "--frames", coat]);
        image::open(sandbox.path(coat).join("walk-1.png")).unwrap()
    };
    assert!(film("black") != film("calico"));
}

#[test]
fn hatching_leaves_the_first_pet_on_the_desktop_and_any_can_be_sent_indoors() {
    let sandbox = Sandbox::with_pet();
    sandbox.hatch("cat", "Pip");
    assert_eq!(names_out(&sandbox), ["Pip", "Mochi"]);
    assert!(sandbox.ok(&["cuddle", "mochi"]).contains("Mochi"));

    sandbox.ok(&["pets", "in", "Mochi"]);
    sandbox.ok(&["restart"]);
    assert_eq!(names_out(&sandbox), ["Pip"]);

    sandbox.ok(&["pets", "out", "Mochi"]);
    assert_eq!(sandbox.status()["housemates"][0]["name"], "Mochi");
    sandbox.refused(&["pets", "out", "Nobody"], "Nobody");
}

#[test]
fn only_furniture_that_a_pet_can_use_goes_out() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["room", "out", "food", "bowl"]);
    assert_eq!(sandbox.status()["furniture"][0]["item"], "food-bowl");
    sandbox.refused(&["room", "out", "cottage-window"], "Cottage window");

    sandbox.ok(&["room", "in", "food-bowl"]);
    assert_eq!(sandbox.status()["furniture"][0], Value::Null);
}

#[test]
fn evolving_in_a_terminal_shows_both_ways_and_asks_first() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["new", "Pip", "--species", "cat", "--seed", "1"]);
    sandbox.ok(&["cheat", "set", "bond", "1000"]);
    sandbox.ok(&["cheat", "give", "moonstone", "8"]);
    sandbox.ok(&["cheat", "give", "sardine", "5"]);

    let terminal = Terminal::new(&sandbox, "pocketkin evolve; echo ended; sleep 60");
    terminal.wait_until("both ways are shown", |it| it.contains("  1  ") && it.contains("  2  "));
    terminal.type_line("nightlynx");
    terminal.wait_for("Go on?");
    terminal.type_line("n");
    terminal.wait_for("ended");
    assert_eq!(sandbox.status()["pet"]["species"], "cat");

    for form in ["nightlynx", "cat"] {
        sandbox.ok(&["evolve", form]);
        assert_eq!(sandbox.status()["pet"]["species"], form);
    }
}

#[test]
fn a_packs_coats_are_checked_and_then_worn() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["pack", "new", "blob"]);
    let coats = |fur: &str| {
        let coat = format!("[[coats]]\nid = 'mint'\nname = 'Mint'\nfur = '{fur}'");
        sandbox.write("blob/coats/blob.toml", coat);
    };

    coats("minty");
    sandbox.refused(&["import", "blob"], "coats/blob.toml");

    coats("#a8e6c8");
    sandbox.ok(&["import", "blob"]);
    sandbox.ok(&["new", "Pip", "--species", "blob:blob", "--coat", "mint"]);
    assert_eq!(sandbox.status()["pet"]["coat"]["id"], "mint");
}

#[test]
fn housemates_do_not_age_through_a_pause() {
    let sandbox = Sandbox::with_pet();
    sandbox.hatch("cat", "Pip");
    sandbox.ok(&["pause"]);
    sandbox.leap(60 * DAY);
    sandbox.ok(&["resume"]);
    sandbox.leap(3 * DAY);
    sandbox.ok(&["cuddle"]);

    assert_eq!(sandbox.status()["pet"]["age"], 3.0);
    sandbox.ok(&["pets", "switch", "Mochi"]);
    assert_eq!(sandbox.status()["pet"]["age"], 3.0);
}

#[test]
fn switching_on_a_full_desktop_says_who_makes_way() {
    let sandbox = Sandbox::with_pet();
    for (species, name) in
        [("cat", "Ab"), ("owl", "Bo"), ("bunny", "Cy"), ("wisp", "Di"), ("axolotl", "Ed")]
    {
        sandbox.hatch(species, name);
        sandbox.run(&["pets", "out", name]);
    }
    sandbox.ok(&["pets", "switch", "Mochi"]);
    assert!(sandbox.ok(&["pets", "switch", "Ed"]).contains("has gone indoors"));

    sandbox.ok(&["pets", "in", "Ed"]);
    assert_eq!(names_out(&sandbox).len(), 4);
}
