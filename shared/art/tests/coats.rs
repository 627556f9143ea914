//! Every coat, on every look that can have it.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use pocketkin_art::{ClipRequest, Picture, Portraits, Puppet, Studio, Subject};
use pocketkin_home::packs::builtin_art;
use pocketkin_protocol::{Coat, Mood, build};

/// Each species, and its further forms.
const LINES: [(&str, &[&str]); 8] = [
    ("cat", &["cat-playful", "cat-pampered", "nightlynx", "velvetcat"]),
    ("dog", &["dog-playful", "dog-pampered", "sunhound", "cloudpup"]),
    ("mossling", &["mossling-playful", "mossling-pampered", "bloomling", "thistlekin"]),
    ("bunny", &["moonhare"]),
    ("owl", &["sagewing"]),
    ("axolotl", &["tidelotl"]),
    ("emberling", &["hearthdrake"]),
    ("wisp", &["starwisp"]),
];

fn studio() -> Studio {
    Studio::new(Box::new(|_, path| builtin_art(path))).unwrap()
}

fn looks_of(species: &str, forms: &[&str]) -> Vec<String> {
    let ages = ["", "-baby", "-child"].map(|age| format!("{species}{age}"));
    ages.into_iter().chain(forms.iter().map(|form| form.to_string())).collect()
}

fn in_a_coat(look: &str, species: &str, id: &str, mood: Mood) -> Subject {
    let coat = build!(Coat { id: id.into(), of: species.into() });
    Subject { coat: Some(coat), ..Subject::new(look, mood) }
}

/// Its portrait, and its whole body.
fn pictures(studio: &Studio, subject: &Subject) -> [Picture; 2] {
    let request = ClipRequest { pose: "stand", faces_right: true, gaze: [0, 0] };
    let puppet = Puppet::new(studio, subject.clone(), 1, 1.0).unwrap();
    [
        Portraits(studio).still(subject),
        puppet.first_frame(studio, request).unwrap().pictures.remove(0),
    ]
}

#[test]
fn the_first_coat_is_as_drawn_and_each_other_differs_at_every_age_and_in_every_form() {
    let studio = studio();
    for (species, forms) in LINES {
        let coats = studio.coats(species).unwrap();
        for look in looks_of(species, forms) {
            let drawn =
                |id: &String| pictures(&studio, &in_a_coat(&look, species, id, Mood::Content));
            let all: Vec<_> = coats.iter().map(drawn).collect();
            assert!(all[0] == pictures(&studio, &Subject::new(&look, Mood::Content)), "{look}");

            for (index, [portrait, body]) in all.iter().enumerate() {
                let is_unlike = |other: &[Picture; 2]| other[0] != *portrait && other[1] != *body;
                assert!(all[..index].iter().all(is_unlike), "{look} in {}", coats[index]);
            }
        }
    }
}

#[test]
fn on_any_coat_the_eyes_stand_out_both_open_and_shut() {
    let brightness = |picture: &Picture, x, y| {
        let [red, green, blue, _] = picture[(x, y)].0.map(i32::from);
        (30 * red + 59 * green + 11 * blue) / 100
    };

    let studio = studio();
    for (species, forms) in LINES {
        for look in looks_of(species, forms) {
            for id in studio.coats(species).unwrap().into_iter().skip(1) {
                let still = |mood| Portraits(&studio).still(&in_a_coat(&look, species, &id, mood));
                let [open, shut] = [Mood::Content, Mood::Asleep].map(still);

                // Where the two differ, one has an eye and the other has what that lies on.
                for columns in [8..12, 20..24] {
                    let eye = columns.flat_map(|x| (8..24).map(move |y| (x, y)));
                    let clear = eye.filter(|(x, y)| {
                        (brightness(&open, *x, *y) - brightness(&shut, *x, *y)).abs() > 60
                    });
                    assert!(clear.count() >= 4, "{look} in {id}");
                }
            }
        }
    }
}

#[test]
fn eyes_on_dark_fur_are_as_bright_on_the_body_as_in_the_portrait() {
    let amber =
        |picture: Picture| picture.pixels().filter(|it| it.0 == [0xf7, 0xbc, 0x3c, 0xff]).count();
    for (species, id) in [("cat", "tuxedo"), ("dog", "collie"), ("bunny", "black")] {
        let subject = in_a_coat(species, species, id, Mood::Content);
        let [portrait, body] = pictures(&studio(), &subject).map(amber);
        assert!(portrait > 10 && body == portrait, "{id}: {portrait} and {body}");
    }
}
