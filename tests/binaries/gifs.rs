//! GIFs and other pictures, alone and in folders, as skins.

use crate::support::*;
use image::{
    Delay, Frame, ImageEncoder, Rgba, RgbaImage,
    codecs::{gif::GifEncoder, jpeg::JpegEncoder},
};

/// A block on a white ground, with a black mark at its right.
fn block(red: u8) -> RgbaImage {
    RgbaImage::from_fn(24, 24, |x, y| match (x, y) {
        (17..20, 8..11) => Rgba([0, 0, 0, 255]),
        (4..20, 6..20) => Rgba([red, 0, 200, 255]),
        _ => Rgba([255; 4]),
    })
}

pub fn gif(reds: impl IntoIterator<Item = u8>, ms: u32) -> Vec<u8> {
    let frame = |red| Frame::from_parts(block(red), 0, 0, Delay::from_numer_denom_ms(ms, 1));
    let mut bytes = vec![];
    GifEncoder::new(&mut bytes).encode_frames(reds.into_iter().map(frame)).unwrap();
    bytes
}

/// The frames of a movement as the desktop shows them, facing left.
fn film(sandbox: &Sandbox, skin: &str, movement: &str) -> Vec<RgbaImage> {
    let folder = sandbox.path("film");
    let _ = std::fs::remove_dir_all(&folder);
    sandbox.ok(&[
        "pack",
        "film",
        &format!("{skin}:skin"),
        "--movement",
        movement,
        "--frames",
        "film",
    ]);
    let frames = (1..).map_while(|n| image::open(folder.join(format!("{movement}-{n}.png"))).ok());
    frames.map(|frame| frame.into_rgba8()).collect()
}

fn reds(sandbox: &Sandbox, skin: &str, movement: &str) -> Vec<u8> {
    let red =
        |frame: &RgbaImage| frame.pixels().rev().find(|it| it.0[1..] == [0, 200, 255]).unwrap()[0];
    film(sandbox, skin, movement).iter().map(red).collect()
}

fn has_its_mark_on_the_left(frame: &RgbaImage) -> bool {
    frame.enumerate_pixels().find(|(.., it)| it.0 == [0, 0, 0, 255]).unwrap().0 < frame.width() / 2
}

fn skins_in(sandbox: &Sandbox, path: &str) -> Vec<Value> {
    let found = sandbox.json(&["inspect", path]);
    assert_eq!(found["kind"], "pictures", "{found}");
    found["skins"].as_array().unwrap().clone()
}

#[test]
fn one_gif_is_a_skin_that_stands_on_the_floor_with_its_ground_made_clear() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["import", &sandbox.write("Party Blob.gif", gif([10, 20, 30], 100))]);
    sandbox.ok(&["skin", "party blob"]);
    assert_eq!(sandbox.status()["pet"]["look"], "skin-party-blob:skin");

    assert_eq!(reds(&sandbox, "skin-party-blob", "stand"), [10, 20, 30]);
    let frame = film(&sandbox, "skin-party-blob", "stand").remove(0);
    assert!(frame.pixels().all(|it| it.0 != [255; 4]) && !has_its_mark_on_the_left(&frame));
    assert_eq!(frame[(frame.width() / 2, frame.height() - 1)][3], 255);
}

#[test]
fn so_is_a_still_picture_or_a_strip_of_frames() {
    let sandbox = Sandbox::new();
    let mut strip = RgbaImage::new(72, 24);
    for (index, red) in [(0, 10), (1, 20), (2, 30)] {
        image::imageops::replace(&mut strip, &block(red), index * 24, 0);
    }
    strip.save(sandbox.path("strip-cat.png")).unwrap();
    block(40).save(sandbox.path("Tom.bmp")).unwrap();

    sandbox.ok(&["import", "strip-cat.png"]);
    sandbox.ok(&["import", "Tom.bmp"]);
    assert_eq!(reds(&sandbox, "skin-strip-cat", "stand"), [10, 20, 30]);
    assert_eq!(reds(&sandbox, "skin-tom", "stand"), [40]);
}

#[test]
fn a_folder_makes_a_skin_for_each_colour_sorted_by_the_words_in_its_names() {
    let sandbox = Sandbox::new();
    sandbox.write("pets-main/package.json", "{}");
    sandbox.write("pets-main/docs/screenshot.gif", gif([1, 2], 100));
    for (colour, red) in [("brown", 10), ("snow_white", 100)] {
        for (step, what) in (0..).zip(["idle", "walk", "walk_fast", "lie", "with_ball"]) {
            let reds = [red + 10 * step, red + 10 * step + 1];
            sandbox.write(format!("pets-main/media/dog/{colour}_{what}_8fps.gif"), gif(reds, 120));
        }
    }
    for n in [9, 10] {
        for (what, red) in [("Idle", 200), ("Run", 220)] {
            let path = sandbox.write(format!("pets-main/media/Fox/{what}/{n}.png"), "");
            block(red + n).save(sandbox.path(&path)).unwrap();
        }
    }

    let names: Vec<_> =
        skins_in(&sandbox, "pets-main").iter().map(|skin| skin["name"].clone()).collect();
    assert_eq!(names, ["Fox", "Dog brown", "Dog snow white"]);
    sandbox.ok(&["import", "pets-main"]);
    for (movement, red) in [("stand", 10), ("walk", 20), ("sleep", 40)] {
        assert_eq!(reds(&sandbox, "skin-dog-brown", movement), [red, red + 1]);
    }
    assert_eq!(reds(&sandbox, "skin-dog-snow-white", "snow-white-with-ball-8fps-5"), [140, 141]);
    assert_eq!(reds(&sandbox, "skin-fox", "walk"), [229, 230]);
}

#[test]
fn files_that_come_together_are_one_skin_and_the_owner_can_say_which_is_which() {
    let sandbox = Sandbox::with_pet();
    let files = [("bo-idle", 10), ("bo-walk", 20), ("bo-thing", 30)];
    let paths =
        files.map(|(name, red)| sandbox.write(format!("{name}.gif"), gif([red, red + 1], 100)));
    sandbox.ok(&["import", &paths[0], &paths[1], &paths[2]]);
    assert!(has_its_mark_on_the_left(&film(&sandbox, "skin-bo", "walk")[0]));

    sandbox.ok(&["skin", "bo", "--faces", "left", "--plays", "bo-thing.gif=walk"]);
    assert_eq!(reds(&sandbox, "skin-bo", "walk"), [30, 31]);
    assert!(!has_its_mark_on_the_left(&film(&sandbox, "skin-bo", "walk")[0]));
    let misspelt = sandbox.run(&["skin", "bo", "--plays", "bo-thing=sleap"]);
    assert!(misspelt.status.code() == Some(2) && text(&misspelt.stderr).contains("sleep"));
}

#[test]
fn a_long_gif_is_thinned_and_one_past_a_limit_or_cut_short_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("long.gif", gif(0..=255, 20));
    let frames = skins_in(&sandbox, "long.gif")[0]["frames"].as_u64().unwrap();
    assert!((32..=64).contains(&frames), "{frames}");

    let mut wide = gif([1], 100);
    wide[6..8].copy_from_slice(&9000u16.to_le_bytes());
    let whole = gif([1, 2, 3], 100);
    let endless = gif((0..1001).map(|it| it as u8), 20);
    let mut vast_frame = gif([1], 100);
    let frame = vast_frame.windows(5).position(|it| it == b",\0\0\0\0").unwrap();
    vast_frame[frame + 5..frame + 9].fill(0xff);
    for (bytes, cause) in [
        (wide, "8192"),
        (endless, "1000 frames"),
        (whole[..whole.len() / 2].into(), "bad.gif"),
        (vast_frame, "limit"),
    ] {
        sandbox.refused(&["import", &sandbox.write("bad.gif", bytes)], cause);
    }
    assert_eq!(sandbox.json(&["pack"]), json!([]));
}

#[test]
fn downloads_keep_their_own_names_and_a_gif_that_has_been_split_is_one_animation() {
    let sandbox = Sandbox::new();
    for (name, red) in [("giphy", 10), ("tenor", 20)] {
        sandbox
            .ok(&["import", &sandbox.write(format!("Downloads/{name}.gif"), gif([red, 1], 100))]);
    }
    for n in 0..3 {
        sandbox.write(format!("Bo/frame_0{n}_delay-0.1s.gif"), gif([30 + n], 100));
    }
    sandbox.ok(&["import", "Bo"]);

    assert_eq!(reds(&sandbox, "skin-giphy", "stand"), [10, 1]);
    assert_eq!(reds(&sandbox, "skin-bo", "stand"), [30, 31, 32]);
    sandbox.refused(&["import", &sandbox.write("page.gif", "<html>")], "download failed");
}

#[test]
fn a_photograph_stands_the_way_that_its_camera_was_held() {
    let sandbox = Sandbox::new();
    let mut jpeg = vec![];
    let mut encoder = JpegEncoder::new(&mut jpeg);
    // One entry, which says that it is turned a quarter.
    let exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    encoder.set_exif_metadata(exif.into()).unwrap();
    encoder.encode_image(&image::RgbImage::new(100, 40)).unwrap();

    sandbox.ok(&["import", &sandbox.write("Rex.jpg", jpeg)]);
    let kept = image::open(sandbox.root.join("packs/skin-rex/sprites/full/1-1.png")).unwrap();
    assert_eq!([kept.width(), kept.height()], [40, 100]);
}
