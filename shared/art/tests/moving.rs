//! Every kind of look, moving on the desktop.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use pocketkin_art::{Clip, ClipRequest, Picture, Puppet, Studio, Subject};
use pocketkin_home::packs::{PackSource, builtin_art};
use pocketkin_protocol::{Cue, Mood};
use std::collections::BTreeSet;

/// A plain body; one picture, as a CyPet animal has; and frames of its own, as an imported skin has.
const PACK: [(&str, &str); 6] = [
    ("looks/faced.toml", "body = 'bodies/cat'\nface = [8, 12]"),
    ("looks/plain.toml", "body = 'blob'"),
    ("looks/picture.toml", "frames.content = ['blob']"),
    (
        "looks/own.toml",
        "frames.content = ['blob']\n[desktop]\nsize = 3\nmirror = true\n[desktop.frames]\n\
         content = [{ sprite = 'blob' }]\n\
         walk = [{ sprite = 'flag', anchor = [1, 2], ms = 240, travel = 12 }, { sprite = 'blob' }]",
    ),
    ("sprites/flag.txt", "r = #ff0000\ng = #00ff00\n\nrggg\nrggg"),
    ("sprites/blob.txt", include_str!("../../builtin/sprites/bodies/egg.txt")),
];
const CAP_BLUE: [u8; 4] = [0x3d, 0x9b, 0xf0, 255];

fn studio() -> Studio {
    let own = |path: &str| PACK.iter().find(|it| it.0 == path).map(|it| it.1.as_bytes().into());
    Studio::new(Box::new(
        move |pack, path| if pack.is_some() { own(path) } else { builtin_art(path) },
    ))
    .unwrap()
}

fn clip(studio: &Studio, puppet: &Puppet, pose: &'static str, faces_right: bool) -> Clip {
    puppet.clip(studio, ClipRequest { pose, faces_right, gaze: [0, 0] }).unwrap()
}

fn colours(picture: &Picture) -> BTreeSet<[u8; 4]> {
    picture.pixels().map(|pixel| pixel.0).filter(|pixel| pixel[3] > 0).collect()
}

#[test]
fn every_look_walks_climbs_dangles_falls_lands_and_sleeps_in_its_accessory() {
    let studio = studio();
    let mut looks = PackSource::Folder("../builtin".into()).tomls_in("looks");
    looks.extend(["mine:plain", "mine:picture", "mine:own"].map(String::from));
    for look in looks {
        let accessory = Some("accessories/cap".into());
        let puppet = Puppet::new(
            &studio,
            Subject { accessory, ..Subject::new(&look, Mood::Content) },
            2,
            1.0,
        );
        let puppet = puppet.unwrap();
        let mut seen = BTreeSet::new();
        for pose in ["stand", "walk", "climb", "dangle", "fall", "land", "sleep"] {
            let pictures = clip(&studio, &puppet, pose, false).pictures;
            let has_the_cap = |picture: &Picture| picture.pixels().any(|pixel| pixel.0 == CAP_BLUE);
            assert!(pictures.iter().all(has_the_cap), "{look} loses its cap as it does `{pose}`");
            let distinct: BTreeSet<_> = pictures.iter().map(|picture| picture.to_vec()).collect();
            assert!(distinct.len() > 1 || ["stand", "sleep"].contains(&pose), "{look}: {pose}");
            assert!(seen.insert(pictures[0].to_vec()), "{look}: {pose} is like another");
        }
    }
}

#[test]
fn at_any_scale_it_stands_on_its_feet_and_no_colour_is_mixed() {
    let studio = studio();
    let puppet = |size, scale| {
        Puppet::new(&studio, Subject::new("mine:plain", Mood::Content), size, scale).unwrap()
    };
    let own = colours(&clip(&studio, &puppet(1, 1.0), "stand", true).pictures[0]);
    for (size, scale, side) in
        [(1, 1.0, 26), (3, 1.0, 78), (3, 1.25, 104), (3, 2.0, 156), (6, 1.5, 234)]
    {
        let puppet = puppet(size, scale);
        let Clip { pictures, feet, .. } = clip(&studio, &puppet, "stand", true);
        let shown = || pictures[0].enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0);
        assert_eq!(shown().map(|(x, ..)| x).collect::<BTreeSet<_>>().len(), side);
        assert_eq!(shown().map(|(_, y, _)| y as i32 + 1).max(), Some(feet[1]));
        assert!(
            clip(&studio, &puppet, "run", true)
                .pictures
                .iter()
                .all(|it| colours(it).is_subset(&own))
        );
    }
}

#[test]
fn a_looks_own_frames_keep_their_anchor_and_timing_and_are_mirrored_about_it() {
    let studio = studio();
    let puppet = Puppet::new(&studio, Subject::new("mine:own", Mood::Content), 3, 1.0).unwrap();
    let first = puppet.beats(&studio, "walk")[0];
    assert_eq!((first.lasts.as_millis(), first.travel), (240, 12.0));
    for (faces_right, red_at) in [(false, -1), (true, 0)] {
        let Clip { pictures, feet, .. } = clip(&studio, &puppet, "walk", faces_right);
        let pixel = pictures[0].get_pixel((feet[0] + red_at) as u32, feet[1] as u32 - 1);
        assert_eq!(pixel.0, [255, 0, 0, 255]);
    }
}

#[test]
fn its_eyes_follow_a_pointer_and_every_cue_can_be_acted() {
    let studio = studio();
    let [plain, puppet] = ["mine:faced", "cat"]
        .map(|look| Puppet::new(&studio, Subject::new(look, Mood::Content), 1, 1.0).unwrap());
    for faces_right in [false, true] {
        let eyes_of = |puppet: &Puppet, across| {
            let take = ClipRequest { pose: "stand", faces_right, gaze: [across, 0] };
            let picture = puppet.clip(&studio, take).unwrap().pictures.remove(0);
            picture.enumerate_pixels().find(|(.., it)| it.0 == [0x33, 0x22, 0x2b, 255]).unwrap().0
        };
        assert_eq!(eyes_of(&puppet, -2) + 6, eyes_of(&puppet, 2));
        let eyes = |across| eyes_of(&plain, across);
        assert_eq!((eyes(-2) + 2, eyes(2) - 2), (eyes(0), eyes(0)));
    }
    let cues = Cue::ALL.iter().filter(|cue| **cue != Cue::Notice).map(|cue| cue.as_str());
    for pose in cues.chain(["hatch", "glow", "emerge"]) {
        assert!(clip(&studio, &puppet, pose, true).pictures.len() > 2, "{pose}");
    }
}
