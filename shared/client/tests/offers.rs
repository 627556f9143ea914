//! What is offered, and what stands in the way, for statuses as the daemon sends them.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use pocketkin_client::{
    back_at,
    offers::{family, outings},
};
use pocketkin_protocol::{Item, Status};
use serde_json::{Value, from_value, json};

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
    let buy = outings::tame(&status(json!({})), &shop()).unwrap().next_step();
    assert_eq!((buy.request.method, &buy.request.params["item"]), ("buy", &json!("jar")));
    assert_eq!(buy.note.as_deref(), Some("15 coins"));

    let tame = outings::tame(&status(json!({"bag": {"jar": 1}})), &shop()).unwrap().next_step();
    assert_eq!((tame.request.method, tame.obstacle), ("tame", None));
}

#[test]
fn a_lure_that_is_not_for_sale_stays_in_the_way() {
    let tame = outings::tame(&status(json!({})), &[]).unwrap().next_step();
    assert_eq!((tame.request.method, &*tame.obstacle.unwrap().why), ("tame", "no Jam jar"));
}

#[test]
fn a_pet_that_is_out_can_only_come_home_and_one_that_is_gone_can_do_nothing() {
    let offered = |mut changes: Value| {
        changes["bag"] = json!({"owl-egg": 1});
        let status = status(changes);
        let all = (outings::tame(&status, &shop()).into_iter())
            .chain(outings::hatch(&status, &shop()))
            .chain(outings::go_out(&status).into_iter().take(1))
            .chain(outings::come_home(&status));
        all.map(|offer| offer.request.method).collect::<Vec<_>>()
    };
    assert_eq!(offered(json!({})), ["tame", "hatch", "outing"]);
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
    let [lacking, ready, autofeed] = &family::for_the_active_pet(&status(pet))[..] else {
        panic!()
    };
    assert!(lacking.obstacle.is_some() && ready.obstacle.is_none());
    assert_eq!(lacking.detail, "It needs a bone and a stone.");
    assert_eq!((autofeed.is_on, &autofeed.request.params), (Some(true), &json!({"on": false})));
}
