//! The built-in looks, and looks made of whole frames.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use pocketkin_art::{Checks, Picture, Portraits, Sound, Studio, Subject, fit};
use pocketkin_home::packs::{PackSource, builtin_art};
use pocketkin_protocol::{Cue, Mood};

fn studio(own: &'static [(&str, &str)]) -> Studio {
    let read = move |pack: Option<&str>, path: &str| match pack {
        None => builtin_art(path),
        Some(_) => {
            own.iter().find(|(name, _)| *name == path).map(|(_, text)| text.as_bytes().into())
        }
    };
    Studio::new(Box::new(read)).unwrap()
}

/// How many pixels differ clearly in lightness at 16 pixels, on a grey panel.
fn difference_without_colour(a: &Picture, b: &Picture) -> usize {
    let grey = |picture: &Picture| -> Vec<i32> {
        let lightness =
            |[r, g, b, a]: [i32; 4]| ((3 * r + 6 * g + b) / 10 * a + 128 * (255 - a)) / 255;
        fit(picture, 16).pixels().map(|pixel| lightness(pixel.0.map(i32::from))).collect()
    };
    grey(a).iter().zip(grey(b)).filter(|(a, b)| (*a - b).abs() > 30).count()
}

#[test]
fn every_mood_of_every_look_differs_at_16_pixels_without_colour() {
    let studio = studio(&[]);
    for look in PackSource::Folder("../builtin".into())
        .tomls_in("looks")
        .iter()
        .filter(|look| *look != "egg")
    {
        Checks(&studio).look(look).unwrap();
        let moods: Vec<_> = Mood::ALL
            .iter()
            .map(|mood| (mood, Portraits(&studio).still(&Subject::new(look, *mood))))
            .collect();
        for (index, (mood, picture)) in moods.iter().enumerate() {
            for (other, theirs) in &moods[..index] {
                assert!(
                    difference_without_colour(picture, theirs) >= 8,
                    "{look}: {mood} and {other}"
                );
            }
        }
    }
}

#[test]
fn every_cue_has_an_animation_and_every_sound_is_audible() {
    let studio = studio(&[]);
    for cue in Cue::ALL.iter().filter(|cue| **cue != Cue::Notice) {
        let frames = Portraits(&studio)
            .frames(&Subject::new("cat", Mood::Content), Some(cue.as_str()))
            .unwrap();
        assert!(frames.iter().any(|frame| frame.picture != frames[0].picture), "{cue}");
    }
    for name in PackSource::Folder("../builtin".into()).tomls_in("sounds") {
        let Some(Sound::Samples(samples)) = studio.sound("cat", &name).unwrap() else {
            panic!("{name}")
        };
        let peak = samples.iter().fold(0f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.1..1.0).contains(&peak), "{name}");
    }
}

#[test]
fn a_look_of_whole_frames_falls_back_on_content_and_takes_our_badges() {
    let studio = studio(&[
        ("looks/blob.toml", "[frames]\ncontent = ['red']\nsad = ['blue']"),
        (
            "sprites/red.txt",
            "r = #ff0000\n\nrrrrrrrr\nrrrrrrrr\nrrrrrrrr\nrrrrrrrr\nrrrrrrrr\nrrrrrrrr\nrrrrrrrr\nrrrrrrrr",
        ),
        ("sprites/blue.txt", "b = #0000ff\n\nb"),
    ]);
    let still = |mood| Portraits(&studio).still(&Subject::new("mine:blob", mood));
    assert_eq!(still(Mood::Hungry).get_pixel(0, 0).0, [255, 0, 0, 255]);
    assert_ne!(still(Mood::Hungry), still(Mood::Content));
    assert_eq!(still(Mood::Sad).width(), 1);
}

#[test]
fn a_wrong_sprite_is_reported_with_its_line() {
    let studio =
        studio(&[("looks/blob.toml", "body = 'b'"), ("sprites/b.txt", "r = #ff0000\n\nrr\nrx")]);
    assert!(
        Checks(&studio)
            .look("mine:blob")
            .unwrap_err()
            .to_string()
            .starts_with("sprites/b.txt, line 4: `x`")
    );
}

#[test]
fn every_look_stays_whole_as_it_rolls_and_has_its_face_in_place() {
    let studio = studio(&[]);
    let area = |picture: &Picture| picture.pixels().filter(|pixel| pixel[3] > 0).count();
    for look in ["dog", "cat-baby", "bunny", "axolotl", "hearthdrake", "wisp"] {
        let subject = Subject::new(look, Mood::Content);
        let frames = Portraits(&studio).frames(&subject, Some("trick-5")).unwrap();
        let whole = area(&Portraits(&studio).still(&subject));
        assert!(frames.iter().all(|frame| area(&frame.picture) * 10 > whole * 9), "{look}");
        let upside_down = image::imageops::rotate180(&frames[2].picture);
        assert!(upside_down == frames[4].picture, "{look} has its face when it is on its back");
        assert_eq!(Checks(&studio).misplaced_face(look), None);
    }
}
