//! Films of a look's movements, and packs that have bodies.

use crate::support::*;
use std::{collections::BTreeSet, fs};

fn names_in(sandbox: &Sandbox, folder: &str) -> BTreeSet<String> {
    let entries = fs::read_dir(sandbox.path(folder)).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_film_is_a_strip_an_animation_or_a_file_for_each_frame() {
    let sandbox = Sandbox::new();
    let filmed = sandbox.json(&["pack", "film", "owl", "--frames", "new/owl"]);
    let names = names_in(&sandbox, "new/owl");
    for movement in filmed["movements"].as_array().unwrap() {
        assert!(names.contains(&format!("{}-1.png", movement.as_str().unwrap())), "{movement}");
    }
    assert!(["walk-8.png", "run-8.png", "fly-8.png"].iter().all(|name| names.contains(*name)));
    assert!(!names.contains("walk-0.png") && !sandbox.path("film.png").exists());
    let frame = image::open(sandbox.path("new/owl/stand-1.png")).unwrap().into_rgba8();
    assert!(frame.height() < 64 && frame[(0, 0)][3] == 0, "it is unscaled, on a clear ground");

    sandbox.ok(&["pack", "film", "owl", "--movement", "fly", "-o", "fly.gif"]);
    assert!(fs::read(sandbox.path("fly.gif")).unwrap().starts_with(b"GIF89a"));
    sandbox.ok(&["pack", "film", "owl"]);
    assert!(image::open(sandbox.path("film.png")).unwrap().height() > 1000);

    let refusal = sandbox.run(&["pack", "film", "cat", "--movement", "fly"]);
    assert_eq!(refusal.status.code(), Some(2));
    assert!(text(&refusal.stderr).contains("no movement `fly`. It has stand, sit"));
}

#[test]
fn a_pack_from_the_manual_has_a_body_and_a_movement_of_its_own() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["pack", "new", "fox"]);
    sandbox.write_the_files_of(include_str!("../../docs/bodies.md"), "fox");
    assert_eq!(sandbox.json(&["inspect", "fox"])["warnings"], json!([]));
    sandbox.ok(&["import", "fox"]);

    sandbox.ok(&["pack", "film", "fox:fox", "--frames", "foxes"]);
    sandbox.ok(&["pack", "film", "cat", "--frames", "cats"]);
    let [foxes, cats] = ["foxes", "cats"].map(|folder| names_in(&sandbox, folder));
    assert!(
        foxes.contains("mouse-5.png")
            && foxes.contains("knead-1.png")
            && !cats.contains("mouse-1.png")
    );
    let fox = image::open(sandbox.path("foxes/stand-1.png")).unwrap().into_rgba8();
    let has = |colour: [u8; 4]| fox.pixels().any(|pixel| pixel.0 == colour);
    assert!(
        has([0xf0, 0x91, 0x3c, 0xff]) && !has([0xdc, 0xd8, 0xee, 0xff]),
        "its head is orange too"
    );

    sandbox.write("fox/plans/fox.toml", "like = 'cat'\n\n[pastimes]\nsit = { mose = 1 }");
    sandbox.refused(&["inspect", "fox"], "plans/fox.toml, line 4: there is no movement `mose`");
}
