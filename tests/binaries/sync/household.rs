//! The household is the same on both machines.

use super::*;

fn pets(sandbox: &Sandbox) -> Vec<Value> {
    let mut pets = sandbox.json(&["pets"]).as_array().unwrap().clone();
    pets.sort_by_key(|pet| pet["name"].to_string());
    let keys = ["name", "coat", "temperament", "parents", "out", "friends", "rivals", "habits"];
    let shared = |pet: &Value| keys.into_iter().map(|key| (key, pet[key].clone())).collect();
    pets.iter().map(shared).collect()
}

#[test]
fn who_and_what_is_out_and_the_owners_name_come_from_either_machine() {
    let machines = two_machines_with(&["cheat give cat-egg", "hatch cat", "rename Pip"]);
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);

    run(desk, &["pets in Mochi", "room out food-bowl"]);
    run(laptop, &["introduce Zed", "room out old-cushion"]);
    tool.settle();

    for sandbox in &machines {
        let status = sandbox.status();
        assert_eq!(status["calls_you"], "Zed");
        assert_eq!(status["furniture"].as_array().unwrap().len(), 2);
        assert_eq!(pets(sandbox)[0]["out"], false);
    }
}

#[test]
fn an_egg_that_is_agreed_to_on_both_machines_is_one_egg() {
    let hatch_three = ["cat", "owl", "bunny"]
        .map(|species| [format!("cheat give {species}-egg"), format!("hatch {species}")]);
    let commands: Vec<_> = hatch_three.iter().flatten().map(String::as_str).collect();
    let machines = two_machines_with(&commands);
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);

    repeat_until("two friends want an egg", 200, || {
        leap(&machines, DAY);
        desk.ok(&["cuddle"]);
        desk.status()["egg_idea"].is_string()
    });
    tool.settle();
    for sandbox in &machines {
        run(sandbox, &["family yes", "hatch"]);
    }
    tool.settle();

    assert_eq!(pets(desk), pets(laptop));
    let children = pets(desk).into_iter().filter(|pet| pet["parents"] != json!([]));
    assert_eq!((pets(desk).len(), children.count()), (5, 1));
}

#[test]
fn an_idea_that_each_machine_has_on_another_day_is_one_egg() {
    let machines =
        two_machines_with(&["cheat give cat-egg", "hatch cat", "cheat give owl-egg", "hatch owl"]);
    let mut tool = syncing(&machines);
    for sandbox in &machines {
        repeat_until("two friends want an egg", 200, || {
            leap(&machines, DAY);
            sandbox.ok(&["cuddle"]);
            sandbox.status()["egg_idea"].is_string()
        });
        sandbox.ok(&["family", "yes"]);
    }
    tool.settle();

    for sandbox in &machines {
        let bag = sandbox.status()["bag"].take();
        let eggs = bag.as_object().unwrap().iter().filter(|(id, _)| id.ends_with("-egg"));
        assert_eq!(eggs.map(|(_, count)| count.as_u64().unwrap()).sum::<u64>(), 1, "{bag}");
    }
}

#[test]
fn a_pet_that_evolves_two_ways_on_two_machines_keeps_both_forms() {
    let supplies = ["cheat set bond 1000", "cheat give moonstone 16", "cheat give sardine 10"];
    let machines =
        two_machines_with(&[&["cheat give cat-egg", "hatch cat"], &supplies[..]].concat());
    let mut tool = syncing(&machines);
    run(&machines[0], &["evolve nightlynx"]);
    run(&machines[1], &["evolve velvetcat"]);
    tool.settle();

    assert_eq!(machines[0].status()["pet"]["forms"].as_array().unwrap().len(), 2);
}
