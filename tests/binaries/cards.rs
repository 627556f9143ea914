//! Calling cards, from one installation to another.

use crate::support::*;
use image::{GrayImage, Luma, codecs::jpeg::JpegEncoder, imageops::FilterType};
use pocketkin_formats::qr;

/// A tuxedo cat's owner, and the path of its card.
fn friend_with_a_card(name: &str) -> (Sandbox, String) {
    let friend = Sandbox::new();
    friend.ok(&["new", name, "--species", "cat", "--coat", "tuxedo", "--seed", "4"]);
    let path = friend.path("card.png").to_str().unwrap().to_owned();
    friend.ok(&["card", &path]);
    (friend, path)
}

fn stamp_on(path: &str) -> String {
    match qr::read(&std::fs::read(path).unwrap()) {
        Ok(qr::Reading::Texts(texts)) => texts.concat(),
        _ => panic!("{path} has no stamp"),
    }
}

/// A bare QR code, as anyone could make one.
fn forge(sandbox: &Sandbox, stamp: &str) -> String {
    let code = qr::encode(stamp).unwrap();
    let side = (code.len() as u32 + 8) * 4;
    let picture = GrayImage::from_fn(side, side, |x, y| {
        let [column, row] = [x, y].map(|at| (at as usize / 4).wrapping_sub(4));
        let is_dark = code.get(row).and_then(|row| row.get(column)) == Some(&true);
        Luma([if is_dark { 0 } else { 255 }])
    });

    let path = sandbox.path("forged.png");
    picture.save(&path).unwrap();
    path.to_str().unwrap().into()
}

#[test]
fn a_card_brings_its_pet_for_a_day_and_nothing_else() {
    let (friend, card) = friend_with_a_card("Pip");
    let sandbox = Sandbox::with_pet();
    let before = sandbox.status();
    assert_eq!(sandbox.json(&["inspect", &card])["kind"], "card");
    assert!(sandbox.ok(&["import", &card]).contains("Pip the Cat has come to stay"));

    let during = sandbox.status();
    assert_eq!(during["housemates"][0]["figure"]["coat"], friend.status()["pet"]["coat"]);
    assert_eq!((&during["coins"], &during["bag"]), (&before["coins"], &before["bag"]));

    sandbox.leap(DAY + HOUR);
    sandbox.ok(&["cuddle"]);
    assert_eq!(sandbox.status()["housemates"].as_array().map_or(0, Vec::len), 0);
    assert!(sandbox.diary().iter().any(|line| line.contains("Pip has gone home")));
}

#[test]
fn a_card_survives_a_chat_programs_shrinking() {
    let sandbox = Sandbox::with_pet();
    for name in ["Pip".into(), "毛".repeat(20), "Sir Reginald Fluffington the Third".into()] {
        let (_friend, card) = friend_with_a_card(&name);
        let whole = image::open(card).unwrap();
        let [width, height] = [whole.width(), whole.height()].map(|side| side * 6 / 10);

        let mut jpeg = vec![];
        let small = whole.resize(width, height, FilterType::Triangle).into_rgb8();
        JpegEncoder::new_with_quality(&mut jpeg, 75).encode_image(&small).unwrap();

        sandbox.ok(&["import", &sandbox.write("IMG-0001.jpg", jpeg)]);
        assert_eq!(sandbox.status()["housemates"][0]["name"], name.as_str());
    }
}

#[test]
fn a_card_says_nothing_of_its_owner() {
    let (friend, card) = friend_with_a_card("Pip");
    let before = std::fs::read(&card).unwrap();
    friend.ok(&["introduce", "Zed"]);
    friend.ok(&["card", &card]);

    assert_eq!(std::fs::read(&card).unwrap(), before);
    assert!(!stamp_on(&card).contains(friend.status()["pet"]["id"].as_str().unwrap()));
}

#[test]
fn a_card_that_cannot_be_received_gets_a_clear_answer() {
    let (_friend, card) = friend_with_a_card("Pip");
    let stamp = stamp_on(&card);
    let sandbox = Sandbox::with_pet();

    for (forged, answer) in [
        (stamp.replace("card:1:", "card:2:"), "from a later Pocketkin"),
        (stamp.replace("\"cat\"", "\"fox:fox\""), "`fox:fox`, which is not installed"),
        (stamp.replace("Pip", "\\u001b[2J"), "the name on this calling card"),
        (stamp[..30].into(), "damaged"),
        ("https://example.com".into(), "not a Pocketkin calling card"),
    ] {
        sandbox.refused(&["import", &forge(&sandbox, &forged)], answer);
    }
}

#[test]
fn a_picture_that_is_all_corners_of_codes_does_not_keep_the_reader_busy() {
    let sandbox = Sandbox::with_pet();
    let corner = |x: u32, y: u32| {
        let ring = [x, y].map(|at| (at / 2 % 8).abs_diff(3)).into_iter().max();
        Luma([if matches!(ring, Some(2 | 4)) { 255 } else { 0 }])
    };
    GrayImage::from_fn(1600, 1600, corner).save(sandbox.path("corners.png")).unwrap();
    assert_eq!(sandbox.json(&["inspect", "corners.png"])["kind"], "pictures");
}
