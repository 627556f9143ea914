//! What is grown, cooked and answered counts once, on however many machines.

use super::*;

#[test]
fn a_crop_that_both_machines_harvest_is_one_crop_and_a_dish_one_dish() {
    let machines = two_machines_with(&["plant carrot", "cook toffee-apple"]);
    let mut tool = syncing(&machines);
    leap(&machines, DAY);
    for sandbox in &machines {
        sandbox.ok(&["harvest"]);
    }
    tool.settle();

    for sandbox in &machines {
        let bag = sandbox.status()["bag"].take();
        assert_eq!((&bag["carrot"], &bag["toffee-apple"]), (&json!(2), &json!(1)));
    }
}

#[test]
fn two_plants_in_one_plot_both_grow() {
    let machines = two_machines_with(&["cheat give cress-seed 3", "plant cress", "plant cress"]);
    let mut tool = syncing(&machines);
    run(&machines[0], &["plant carrot"]);
    run(&machines[1], &["plant strawberry"]);
    tool.settle();

    assert_eq!(machines[0].json(&["garden"]).as_array().unwrap().len(), 4);
    leap(&machines, 2 * DAY);
    let harvest = machines[1].ok(&["harvest"]);
    assert!(harvest.contains("Carrot (2)") && harvest.contains("Strawberry (3)"), "{harvest}");
}

#[test]
fn a_question_that_both_machines_answer_gives_once() {
    let machines = two_machines_with(&[]);
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    for _ in 0..2 {
        desk.ok(&["outing"]);
        leap(&machines, DAY);
        desk.ok(&["cuddle"]);
    }
    tool.settle();

    let wealth =
        |sandbox: &Sandbox| (sandbox.status()["bag"].take(), sandbox.status()["coins"].take());
    laptop.ok(&["choose", "1"]);
    desk.ok(&["choose", "1"]);
    let once = wealth(desk);
    tool.settle();
    assert_eq!((wealth(desk), wealth(laptop)), (once.clone(), once));
}

#[test]
fn a_crop_that_has_waited_through_a_hundred_others_can_be_harvested_on_either_machine() {
    let machines = two_machines_with(&["plant carrot", "cheat give cress-seed 120"]);
    let [desk, laptop] = &machines;
    let mut tool = syncing(&machines);
    let mut wire = desk.wire();
    let mut grow_cress = |times| {
        for _ in 0..times {
            wire.call("plant", json!({"seed": "cress"}));
            leap(&machines, 20 * MINUTE);
            wire.call("harvest", json!({"plot": 2}));
        }
    };

    grow_cress(85);
    tool.settle();
    laptop.ok(&["harvest"]);
    grow_cress(25);
    tool.settle();
    assert_eq!(desk.status()["bag"]["carrot"], 2);
}
