//! Every look's body, in every frame of every movement.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use pocketkin_art::{Checks, Clip, ClipRequest, Picture, Puppet, Studio, Subject};
use pocketkin_home::packs::{PackSource, builtin_art};
use pocketkin_protocol::{Cue, Garment, Mood, WornOn, build};
use std::{cmp::Ordering, collections::BTreeSet};

const SPECIES: [&str; 8] =
    ["cat", "dog", "bunny", "owl", "axolotl", "emberling", "mossling", "wisp"];
const EYE: [u8; 4] = [0x33, 0x22, 0x2b, 255];

/// A hat and a monocle in colours that no pet has, which the pack `mine` adds.
const CLOTHES: [(&str, &str); 2] = [
    ("sprites/hat.txt", "h = #010203\n\n..hhhh..\n..hhhh..\nhhhhhhhh\nhhhhhhhh"),
    ("sprites/mask.txt", "m = #040506\n\n....\n....\n.mm.\n.mm."),
];
const HAT: [u8; 4] = [1, 2, 3, 255];
const MASK: [u8; 4] = [4, 5, 6, 255];

type Pixel = (i32, i32);

fn studio(own: &'static [(&str, &str)]) -> Studio {
    let own = |path: &str| own.iter().find(|it| it.0 == path).map(|it| it.1.as_bytes().into());
    Studio::new(Box::new(
        move |pack, path| if pack.is_some() { own(path) } else { builtin_art(path) },
    ))
    .unwrap()
}

fn builtin(folder: &str) -> Vec<String> {
    PackSource::Folder("../builtin".into()).tomls_in(folder)
}

fn looks() -> Vec<String> {
    let looks: Vec<_> = builtin("looks").into_iter().filter(|look| look != "egg").collect();
    assert_eq!(looks.len(), 41);
    looks
}

fn puppet(studio: &Studio, subject: Subject) -> Puppet {
    let puppet = Puppet::new(studio, subject, 1, 1.0).unwrap();
    assert!(puppet.has_a_body());
    puppet
}

fn rightwards(pose: &str) -> ClipRequest<'_> {
    ClipRequest { pose, faces_right: true, gaze: [0, 0] }
}

/// Those of its plan, and all that it can be given to act out.
fn all_movements(puppet: &Puppet) -> BTreeSet<String> {
    let cues = Cue::ALL.iter().filter(|cue| **cue != Cue::Notice).map(|cue| cue.as_str());
    let names = puppet.movements().into_iter().chain(cues).chain(["glow", "emerge"]);
    names.map(String::from).chain(builtin("habits")).collect()
}

/// From the feet.
fn pixels(clip: &Clip, is_wanted: impl Fn([u8; 4]) -> bool) -> Vec<Pixel> {
    let all = clip.pictures[0].enumerate_pixels().filter(|(.., pixel)| is_wanted(pixel.0));
    all.map(|(x, y, _)| (x as i32 - clip.feet[0], y as i32 - clip.feet[1])).collect()
}

fn neighbours((x, y): (u32, u32)) -> [(u32, u32); 4] {
    [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]
}

fn shows(picture: &Picture, (x, y): (u32, u32)) -> bool {
    picture.get_pixel_checked(x, y).is_some_and(|pixel| pixel[3] > 0)
}

fn count_figures(picture: &Picture) -> usize {
    let mut left = picture.clone();
    let mut count = 0;
    for (x, y, _) in picture.enumerate_pixels() {
        count += usize::from(shows(&left, (x, y)));
        let mut waiting = vec![(x, y)];
        while let Some(at) = waiting.pop() {
            if shows(&left, at) {
                left[at][3] = 0;
                waiting.extend(neighbours(at));
            }
        }
    }
    count
}

fn colours_of_the_edge(picture: &Picture) -> BTreeSet<[u8; 4]> {
    let is_on_the_edge =
        |at| shows(picture, at) && neighbours(at).iter().any(|it| !shows(picture, *it));
    let edge = picture.enumerate_pixels().filter(|(x, y, _)| is_on_the_edge((*x, *y)));
    edge.map(|(.., pixel)| pixel.0).collect()
}

fn distance_between(a: &[Pixel], b: &[Pixel]) -> f64 {
    let middle = |all: &[Pixel], of: fn(&Pixel) -> i32| {
        f64::from(all.iter().map(of).sum::<i32>()) / all.len() as f64
    };
    (middle(a, |it| it.0) - middle(b, |it| it.0)).hypot(middle(a, |it| it.1) - middle(b, |it| it.1))
}

/// Runs a check on each look, with what it finds wrong gathered into one failure.
fn check_every_look(check: impl Fn(&str, &mut Vec<String>)) {
    let mut faults = vec![];
    for look in looks() {
        check(&look, &mut faults);
    }
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(300)].join("\n")
    );
}

#[test]
fn every_frame_is_one_figure_with_a_closed_outline_and_a_face() {
    let studio = studio(&[]);
    check_every_look(|look, faults| {
        let puppet = puppet(&studio, Subject::new(look, Mood::Content));
        for movement in all_movements(&puppet) {
            for (frame, posture) in
                puppet.postures(&studio, rightwards(&movement)).iter().enumerate()
            {
                let clip = puppet.clip_from(&studio, posture.alone("faces/content")).unwrap();
                let mut fault = |what| faults.push(format!("{look} {movement} {frame}: {what}"));

                // Wherever it was clipped, the edge would have some other colour than the line's.
                if colours_of_the_edge(&clip.pictures[0]).len() != 1 {
                    fault("its outline is open");
                }
                if !posture.shows_its_face() {
                    continue;
                }
                if count_figures(&clip.pictures[0]) != 1 {
                    fault("it is in pieces");
                }
                // An eye has 15 dark pixels, and a paw may cover the other.
                if pixels(&clip, |it| it == EYE).len() < 15 {
                    fault("it has no face");
                }
            }
        }
    });
}

#[test]
fn what_is_worn_stays_on_the_head_in_every_frame() {
    let studio = studio(&CLOTHES);
    let outfit = [("mine:hat", WornOn::Head), ("mine:mask", WornOn::Face)];
    let outfit =
        outfit.map(|(picture, on)| build!(Garment { picture: picture.into(), on })).to_vec();
    check_every_look(|look, faults| {
        let puppet = puppet(
            &studio,
            Subject { outfit: outfit.clone(), ..Subject::new(look, Mood::Content) },
        );
        for movement in all_movements(&puppet) {
            let postures = puppet.postures(&studio, rightwards(&movement));
            for (frame, posture) in
                postures.iter().enumerate().filter(|(_, it)| it.shows_its_face())
            {
                let clip = puppet.clip_from(&studio, posture.alone("faces/content")).unwrap();
                let [hat, mask] = [HAT, MASK].map(|colour| pixels(&clip, |it| it == colour));
                let is_whole = hat.len() >= 12 && count_figures(&clip.pictures[0]) == 1;
                // A paw may be over the mask.
                let is_in_place =
                    mask.is_empty() || (1.0..17.0).contains(&distance_between(&hat, &mask));
                if !is_whole
                    || !is_in_place
                    || (frame == 0 && movement == "stand" && mask.len() != 4)
                {
                    faults.push(format!("{look} {movement} {frame}"));
                }
            }
        }
    });
}

#[test]
fn a_foot_that_is_down_does_not_slide() {
    let studio = studio(&[]);
    check_every_look(|look, faults| {
        let puppet = puppet(&studio, Subject::new(look, Mood::Content));
        // The frames of a dangle are no sequence.
        for movement in all_movements(&puppet).into_iter().filter(|it| it != "dangle") {
            let postures = puppet.postures(&studio, rightwards(&movement));
            let beats = puppet.beats(&studio, &movement);
            let travels = beats.iter().any(|beat| beat.travel > 0.0);
            let mut steps_checked = 0;
            for frame in 0..postures.len() - usize::from(!travels) {
                let [now, next] =
                    [frame, frame + 1].map(|it| puppet.planted(&postures[it % postures.len()]));
                for (now, next) in now.into_iter().zip(next).filter_map(|(a, b)| a.zip(b)) {
                    steps_checked += 1;
                    if f64::from(now - next) != beats[frame].travel {
                        faults.push(format!("{look} {movement} {frame}: from {now} to {next}"));
                    }
                }

                // The picture has a foot where the skeleton says that it has.
                if travels {
                    let clip = puppet.clip_from(&studio, postures[frame].alone("")).unwrap();
                    let figure = pixels(&clip, |it| it[3] > 0);
                    if now.iter().flatten().any(|x| !figure.contains(&(x.floor() as i32, -1))) {
                        faults.push(format!("{look} {movement} {frame}: a foot is off the floor"));
                    }
                }
            }
            if movement == "walk" && !look.contains("wisp") {
                assert!(steps_checked >= 6, "{look} keeps no foot down as it walks");
            }
        }
    });
}

#[test]
fn each_species_has_thirty_movements_and_gaits_of_eight_frames() {
    let studio = studio(&[]);
    for species in SPECIES {
        Checks(&studio).look(species).unwrap();
        let puppet = puppet(&studio, Subject::new(species, Mood::Content));

        // Neither timing, order, facing nor what is by it makes a movement another.
        let shapes = |movement: &str| -> BTreeSet<_> {
            let postures = puppet.postures(&studio, rightwards(movement));
            let clips = postures.iter().map(|it| puppet.clip_from(&studio, it.alone("")).unwrap());
            clips.map(|clip| pixels(&clip, |it| it[3] > 0)).collect()
        };
        let distinct: BTreeSet<_> = puppet.movements().into_iter().map(shapes).collect();
        assert!(distinct.len() >= 30, "{species} has {}", distinct.len());
        for gait in ["walk", "run"] {
            assert!(
                shapes(gait).len() >= 8,
                "{species} has {} frames of {gait}",
                shapes(gait).len()
            );
        }
    }
}

#[test]
fn the_adults_can_be_told_apart_in_black() {
    let studio = studio(&[]);
    // They are lined up by their middles and their lowest points, which makes them overlap more.
    let silhouettes = SPECIES.map(|species| {
        let puppet = puppet(&studio, Subject::new(species, Mood::Content));
        let all = pixels(&puppet.clip(&studio, rightwards("stand")).unwrap(), |it| it[3] > 0);
        let [left, right] = [all.iter().map(|it| it.0).min(), all.iter().map(|it| it.0).max()];
        let middle = left.unwrap().midpoint(right.unwrap());
        let bottom = all.iter().map(|it| it.1).max().unwrap();
        all.iter().map(|(x, y)| (x - middle, y - bottom)).collect::<BTreeSet<_>>()
    });

    let mut overlaps = vec![];
    for (index, a) in silhouettes.iter().enumerate() {
        for b in &silhouettes[..index] {
            overlaps.push(a.intersection(b).count() as f64 / a.union(b).count() as f64);
        }
    }
    overlaps.sort_by(f64::total_cmp);
    assert!(overlaps[overlaps.len() / 2] < 0.6, "{overlaps:.2?}");
}

#[test]
fn weight_shows_in_the_body_and_the_rare_colour_covers_all_of_it() {
    let studio = studio(&[]);
    let standing = |subject| puppet(&studio, subject).clip(&studio, rightwards("stand")).unwrap();
    for species in SPECIES {
        let usual = Subject::new(species, Mood::Content);
        let area =
            |weight| pixels(&standing(Subject { weight, ..usual.clone() }), |it| it[3] > 0).len();
        let [thin, ideal, heavy] = [Ordering::Less, Ordering::Equal, Ordering::Greater].map(area);
        assert!(thin < ideal && ideal < heavy, "{species}: {thin}, {ideal} and {heavy}");

        let rare = standing(Subject { is_rare: true, ..usual.clone() });
        let lines = [standing(usual), rare].map(|clip| colours_of_the_edge(&clip.pictures[0]));
        assert!(lines[0] != lines[1] && lines[1].len() == 1, "{species}");
    }
}

#[test]
fn a_wrong_build_or_plan_is_reported_with_its_file_and_its_cause() {
    const LOOK: (&str, &str) = ("looks/it.toml", "body = 'bodies/cat'\nbuild = 'it'");
    const OWN_PLAN: (&str, &str) = ("builds/it.toml", "like = 'cat'\nplan = 'it'");
    let cases: [(&[(&str, &str)], &str); 13] = [
        (&[LOOK, ("builds/it.toml", "like = 'kat'")], "builds/it.toml, line 1: `like` needs"),
        (&[LOOK, ("builds/it.toml", "like = 'cat'\ntail.radii = [2]")], "a tail needs a `length`"),
        (
            &[LOOK, OWN_PLAN, ("plans/it.toml", "like = 'cat'\npastimes.standing.sit = 1")],
            "no movement `standing`",
        ),
        (
            &[LOOK, OWN_PLAN, ("plans/it.toml", "like = 'cat'\nposes.sit.pose = 'paw-up'")],
            "made of itself",
        ),
        (
            &[LOOK, OWN_PLAN, ("plans/it.toml", "like = 'cat'\nmovements.walk.like = 'walk'")],
            "is `like` itself",
        ),
        (&[LOOK], "builds/it.toml: "),
        (&[LOOK, ("builds/it.toml", "plan = 'cat'")], "a build needs a `plan`, a `sprite`"),
        (
            &[LOOK, ("builds/it.toml", "like = 'cat'\n[tail]\nradii = [nan]\nlength = 1")],
            "line 2: a radius is from 0 to 16",
        ),
        (
            &[LOOK, ("builds/it.toml", "like = 'cat'\n[tail]\nrole = 'gold'")],
            "no colour for `gold`",
        ),
        (
            &[LOOK, ("builds/it.toml", "like = 'cat'\npieces = [{ picture = 9, pin = [0, 0] }]")],
            "names picture 9",
        ),
        (
            &[LOOK, ("builds/it.toml", "like = 'b'"), ("builds/b.toml", "like = 'it'")],
            "goes round in a circle",
        ),
        (
            &[
                LOOK,
                OWN_PLAN,
                ("plans/it.toml", "like = 'cat'\n[movements.x]\nkeys = [{ pose = 'sti' }]"),
            ],
            "no pose `sti`",
        ),
        (
            &[LOOK, OWN_PLAN, ("plans/it.toml", "like = 'cat'\n[poses]\nx = { face = 'wwo' }")],
            "sprites/wwo",
        ),
    ];
    for (files, why) in cases {
        let fault = Checks(&studio(files)).look("mine:it").unwrap_err().to_string();
        assert!(fault.contains(why), "{fault}");
    }
}
