//! What is offered, and what stands in the way, for statuses as the daemon sends them.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use pocketkin_client::{
    back_at,
    offers::{Facts, Offer, Section},
    wording,
};
use pocketkin_protocol::{Item, Status};
use serde_json::{Value, from_value, json};

fn offers(section: Section, changes: Value, items: &[Item]) -> Vec<Offer> {
    Facts { items, ..Facts::of(&status(changes)) }.offers(section)
}

fn labels(offers: Vec<Offer>) -> Vec<String> {
    offers.into_iter().map(|offer| offer.label).collect()
}

fn status(changes: Value) -> Status {
    let wild = json!({"name": "Wisp", "lure": "jar", "lure_name": "Jam jar", "chance": 28.4});
    let mut status = json!({"outings": true, "pet": {"name": "Mochi"}, "wild": wild});
    status.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    from_value(status).unwrap()
}

fn shop() -> Vec<Item> {
    let items =
        json!([{"id": "jar", "price": 15}, {"id": "owl-egg", "kind": "egg", "name": "Owl egg"}]);
    from_value(items).unwrap()
}

#[test]
fn taming_without_the_lure_leads_to_buying_it() {
    let buy = offers(Section::Outings, json!({}), &shop()).remove(0).next_step();
    assert_eq!((buy.request.method, &buy.request.params["item"]), ("buy", &json!("jar")));
    assert_eq!(buy.note.as_deref(), Some("15 coins"));

    let tame = offers(Section::Outings, json!({"bag": {"jar": 1}}), &shop()).remove(0).next_step();
    assert_eq!((tame.request.method, tame.obstacle), ("tame", None));
}

#[test]
fn a_lure_that_is_not_for_sale_stays_in_the_way() {
    let tame = offers(Section::Outings, json!({}), &[]).remove(0).next_step();
    assert_eq!((tame.request.method, &*tame.obstacle.unwrap().why), ("tame", "no Jam jar"));
}

#[test]
fn a_pet_that_is_out_can_only_come_home_and_one_that_is_gone_can_do_nothing() {
    let offered = |mut changes: Value| {
        changes["bag"] = json!({"owl-egg": 1});
        let mut methods: Vec<_> =
            offers(Section::Outings, changes, &shop()).iter().map(|it| it.request.method).collect();
        methods.dedup();
        methods
    };
    assert_eq!(offered(json!({})), ["tame", "shoo", "hatch", "outing"]);
    assert_eq!(offered(json!({"pet": {"back_at": 0}})), ["outing.end"]);
    assert_eq!(offered(json!({"outcome": "died"})), [""; 0]);
    assert_eq!(offered(json!({"outings": false})), [""; 0]);
}

#[test]
fn a_paused_outing_has_no_time_of_return() {
    assert!(back_at(&status(json!({"pet": {"back_at": 0}}))).is_some());
    assert_eq!(back_at(&status(json!({"pet": {"back_at": 0}, "paused": true}))), None);
}

#[test]
fn an_evolution_names_what_it_lacks_and_a_switch_asks_for_the_opposite() {
    let ways =
        json!([{"name": "Sunhound", "missing": ["a bone", "a stone"]}, {"name": "Moonhound"}]);
    let pet = json!({"pet": {"evolutions": ways, "autofeed": true}});
    let [lacking, ready, autofeed] = &offers(Section::ActivePet, pet, &[])[..] else { panic!() };
    assert!(lacking.obstacle.is_some() && ready.obstacle.is_none());
    assert_eq!(lacking.detail, "It needs a bone and a stone.");
    assert_eq!((autofeed.is_on, &autofeed.request.params), (Some(true), &json!({"on": false})));
}

#[test]
fn care_begins_with_a_meal_and_the_wish_and_has_only_one_of_sleep_and_wake() {
    let actions = ["wake", "sleep", "cuddle", "wash", "feed"].map(|it| json!({"action": it}));
    let care =
        |pet: Value| labels(offers(Section::Care, json!({"actions": actions, "pet": pet}), &[]));
    assert_eq!(care(json!({"wish": {"action": "wash"}})), ["Feed", "Wash", "Cuddle", "Sleep"]);
    assert_eq!(care(json!({"mood": "asleep"})), ["Feed", "Cuddle", "Wake", "Wash"]);
    assert_eq!(care(Value::Null), [""; 0]);
}

#[test]
fn the_shop_sells_what_has_a_price_and_the_bag_holds_what_the_status_counts() {
    let open = json!({"shop": true, "bag": {"owl-egg": 2}});
    let [jar] = &offers(Section::Shop, open.clone(), &shop())[..] else { panic!() };
    assert_eq!((jar.request.method, jar.price, jar.owned), ("buy", Some(15), None));
    let [egg] = &offers(Section::Bag, open, &shop())[..] else { panic!() };
    assert_eq!((&egg.request.params["item"], egg.owned), (&json!("owl-egg"), Some(2)));
    assert_eq!(offers(Section::Shop, json!({"shop": true, "outcome": "won"}), &shop()), []);
}

#[test]
fn a_game_that_takes_typing_offers_no_move() {
    let games =
        json!([{"game": "guess", "moves": []}, {"game": "peekaboo", "moves": ["left", "right"]}]);
    assert_eq!(labels(offers(Section::Games, json!({"games": games}), &[])), ["Left", "Right"]);
}

#[test]
fn a_warning_that_the_headline_states_is_not_repeated_whatever_its_words() {
    let warnings =
        json!([{"stat": "fullness", "text": "¡Hambre!"}, {"stat": "energy", "text": "Sueño"}]);
    let further = |paused: bool| {
        let status =
            status(json!({"pet": {"mood": "hungry"}, "warnings": warnings, "paused": paused}));
        wording::further_warnings(&status).map(|it| it.text.clone()).collect::<Vec<_>>()
    };
    assert_eq!(further(false), ["Sueño"]);
    assert_eq!(further(true), ["¡Hambre!", "Sueño"]);
}

#[test]
fn a_sleeping_pet_is_not_said_to_need_a_nap() {
    let warnings =
        json!([{"action": "feed", "text": "hungry"}, {"action": "sleep", "text": "tired"}]);
    let unmet = |mood: &str| {
        let status = status(json!({"pet": {"mood": mood}, "warnings": warnings}));
        wording::unmet_warnings(&status).map(|it| it.text.clone()).collect::<Vec<_>>()
    };
    assert_eq!(unmet("asleep"), ["hungry"]);
    assert_eq!(unmet("hungry"), ["hungry", "tired"]);
}
