//! Other people's characters on a desktop, in virtual time. Each picture is one colour of its own.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use pocketkin_acting::{Appearance, DesktopPlay, Gesture, Intent, Layer, PET, Scene, Surroundings};
use pocketkin_art::{Picture, Studio, encode_png};
use pocketkin_formats::{Bundle, Tree, codex::PetJson, shimeji};
use pocketkin_home::packs::builtin_art;
use pocketkin_protocol::{Event, Liveliness, Pet, Status, build};
use pocketkin_roam::{Desktop, Monitor, Point, Position, Rect, Time, Window};
use std::{collections::BTreeMap, rc::Rc, time::Duration};

const SECOND: Duration = Duration::from_secs(1);
const HOUR: Duration = Duration::from_secs(3600);
const SCREEN: Rect = Rect { left: 0.0, top: 0.0, right: 400.0, bottom: 300.0 };

struct Quiet;

impl Surroundings for Quiet {
    fn wants_stillness(&self) -> bool {
        false
    }

    fn has_music(&self) -> bool {
        false
    }

    fn is_at_the_window(&self) -> bool {
        false
    }

    fn since_1970(&self) -> Duration {
        Duration::ZERO
    }
}

/// No badge of ours has this green and blue.
fn colour(number: u8) -> [u8; 4] {
    [number, 1, 2, 255]
}

/// With the pictures `shime1.png` to `shime60.png`.
fn shimeji(conf: &[(&str, Vec<u8>)]) -> Bundle {
    let picture = |number| encode_png(&Picture::from_pixel(48, 48, colour(number).into())).unwrap();
    let mut files =
        BTreeMap::from_iter((1..=60).map(|it| (format!("img/shime{it}.png"), picture(it))));
    files.extend(conf.iter().map(|(name, bytes)| (format!("conf/{name}"), bytes.clone())));

    let tree = Tree::from_zip("".as_ref(), &Bundle(files).to_zip().unwrap()).unwrap();
    let mut character = shimeji::find(&tree, tree.files(), 9).unwrap().remove(0).unwrap();
    character.to_pack(&tree, "it").unwrap()
}

fn action(head: &str, velocity: &str, pictures: &[u8]) -> String {
    let pose = |number| {
        format!(r#"<Pose Image="/shime{number}.png" Velocity="{velocity}" Duration="4"/>"#)
    };
    let poses: String = pictures.iter().map(pose).collect();
    format!("<Action {}><Animation>{poses}</Animation></Action>", head.replace('\'', "\""))
}

fn file(list: &str, contents: &[String]) -> Vec<u8> {
    format!("<Mascot><{list}>{}</{list}></Mascot>", contents.concat()).into()
}

struct Trial {
    play: DesktopPlay,
    status: Status,
    pointer: Option<Point>,
    now: Time,
    /// Each picture as it came, with where its middle was.
    seen: Vec<(u8, Point)>,
}

impl Trial {
    fn new(pack: Bundle) -> Self {
        let studio = Studio::new(Box::new(move |id, path| match id {
            Some(_) => pack.0.get(path).map(|bytes| bytes.clone().into()),
            None => builtin_art(path),
        }));
        let place = Position { monitor: "only".into(), across: 0.4, up: 0.0 };
        let mut play = DesktopPlay::new(Rc::new(studio.unwrap()), Box::new(Quiet), Some(place), 1);
        let monitor = Monitor {
            name: "only".into(),
            work: SCREEN,
            scale: 1.0,
            density: 1.0,
            has_fullscreen: false,
        };
        let window = Window {
            id: 1,
            frame: Rect { left: 130.0, top: 190.0, right: 290.0, bottom: 280.0 },
            is_ours: false,
        };
        play.cast
            .set_desktop(Desktop { monitors: vec![monitor], windows: vec![window] }, Time::ZERO);

        let mut status = build!(Status { pet: Some(build!(Pet { look: "it:skin".into() })) });
        status.preferences.desktop_size = 3;
        let mut trial = Self { play, status, pointer: None, now: Time::ZERO, seen: vec![] };
        trial.set_the_pace(Liveliness::Lively);
        trial
    }

    fn set_the_pace(&mut self, liveliness: Liveliness) {
        self.status.preferences.desktop_liveliness = liveliness;
        let appearance = Appearance::of(&Event::default(), &self.status, None).unwrap();
        self.play.update(appearance, Scene::default(), self.now);
    }

    fn bounds(&self) -> Rect {
        self.play.pet().unwrap().roamer.bounds()
    }

    /// Jumps from deadline to deadline, as the tray does.
    fn pass(&mut self, span: Duration) {
        let end = self.now + span;
        while self.now < end {
            self.play.advance(false, self.now);
            self.play.look_for_the_pointer(|| self.pointer, self.now);
            let shown = self.play.sprites(None).into_iter().find(|it| it.layer == Layer::Pet(PET));
            let picture = shown.unwrap().sprite.picture;
            let number = picture.pixels().rev().find(|it| it.0[1..] == [1, 2, 255]).unwrap()[0];

            assert_eq!(SCREEN.union(self.bounds()), SCREEN, "at {:?}", self.now);
            if self.seen.last().is_none_or(|(last, _)| *last != number) {
                self.seen.push((number, self.bounds().centre()));
            }
            self.now = self.play.deadline(self.now).unwrap_or(end).clamp(self.now, end);
        }
    }

    fn be_carried(&mut self) {
        let at = Point::new(200, 120);
        self.play.answer(Gesture::PickUp(Layer::Pet(PET), self.bounds().centre(), at), self.now);
        for across in [-8, 8, -20, 20] {
            for step in 0..10 {
                self.play.answer(
                    Gesture::Carry(Layer::Pet(PET), at + Point::new(across * step, 0)),
                    self.now,
                );
                self.pass(SECOND / 25);
            }
            self.pass(3 * SECOND);
        }
        self.play.answer(Gesture::LetGo(Layer::Pet(PET)), self.now);
        self.pass(3 * SECOND);
    }

    fn times_seen(&self, number: u8) -> usize {
        self.seen.iter().filter(|(it, _)| *it == number).count()
    }

    fn unseen(&self, numbers: impl IntoIterator<Item = u8>) -> Vec<u8> {
        numbers.into_iter().filter(|number| self.times_seen(*number) == 0).collect()
    }
}

fn plays_the_33_pictures_that_neither_carry_nor_split(pack: Bundle) {
    let mut trial = Trial::new(pack);
    trial.pass(SECOND);
    trial.be_carried();
    for _ in 0..12 {
        if !trial.unseen(1..=33).is_empty() {
            trial.pass(HOUR);
        }
    }
    assert_eq!(trial.unseen(1..=46), Vec::from_iter(34..=46));

    let is_at_the_top = |(_, at): &(u8, Point)| at.y < 50.0;
    assert!(trial.seen.iter().filter(|(number, _)| (23..=25).contains(number)).all(is_at_the_top));
}

#[test]
fn a_character_with_no_files_plays_all_the_standard_frames() {
    plays_the_33_pictures_that_neither_carry_nor_split(shimeji(&[]));
}

#[test]
#[ignore = "needs POCKETKIN_SAMPLES"]
fn the_stock_actions_and_behaviours_play_them_all_in_either_language() {
    let samples = std::env::var("POCKETKIN_SAMPLES").unwrap();
    for (folder, names) in
        [("english", ["actions.xml", "behaviors.xml"]), ("japanese", ["動作.xml", "行動.xml"])]
    {
        // Their anchors are for larger pictures.
        let read = |name| {
            let text =
                std::fs::read_to_string(format!("{samples}/shimeji/{folder}/conf/{name}")).unwrap();
            (
                name,
                text.replace("64,128", "24,48")
                    .replace("64,112", "24,42")
                    .replace("64,48", "24,18")
                    .into(),
            )
        };
        plays_the_33_pictures_that_neither_carry_nor_split(shimeji(&names.map(read)));
    }
}

#[test]
fn its_own_actions_come_as_often_and_in_the_order_that_its_behaviours_say() {
    let actions = [
        action("Name='Stand' Type='Stay'", "0,0", &[1]),
        action("Name='Read' Type='Stay' BorderType='Floor'", "0,0", &[50]),
        action("Name='Shut' Type='Animate' BorderType='Floor'", "0,0", &[51]),
        action("Name='Skate' Type='Animate'", "-3,0", &[52, 53]),
        action("Name='Bow' Type='Animate'", "0,0", &[54]),
        action("Name='Unasked' Type='Animate' BorderType='Floor'", "0,0", &[55]),
        action("Name='Peek' Type='Stay' BorderType='Wall'", "0,0", &[56]),
        action("Name='Swing' Type='Stay' BorderType='Ceiling'", "0,0", &[57]),
        action("Name='Twin' Type='Embedded' Class='action.Breed' BorderType='Floor'", "0,0", &[58]),
        r#"<Action Name="Study" Type="Sequence"><ActionReference Name="Read" Duration="${20+Math.random()*9}"/>
           <ActionReference Name="Shut"/></Action>"#.into(),
    ];
    let behaviours = [r#"<Behavior Name="Study" Frequency="300"/><Behavior Name="Bow" Frequency="0"/>
        <Behavior Name="Twin" Frequency="900"/><Behavior Name="Skate" Frequency="100">
        <NextBehaviorList Add="false"><BehaviorReference Name="Bow" Frequency="1"/></NextBehaviorList></Behavior>"#.into()];
    let conf = [
        ("actions.xml", file("ActionList", &actions)),
        ("behaviors.xml", file("BehaviorList", &behaviours)),
    ];
    let mut trial = Trial::new(shimeji(&conf));
    trial.pass(3 * HOUR);

    assert_eq!(trial.unseen(50..=58), [58]);
    let ratio = trial.times_seen(50) as f64 / trial.times_seen(52) as f64;
    assert!((2.2..4.0).contains(&ratio), "{ratio}");
    for pair in trial.seen.windows(2) {
        let [(before, from), (after, to)] = [pair[0], pair[1]];
        assert_eq!(before == 50, after == 51);
        assert!(after != 54 || before == 53);
        assert!(after != 53 || (to.x - from.x).abs() < 12.1);
    }
    assert!(
        trial
            .seen
            .windows(2)
            .any(|pair| pair[1].0 == 53 && (pair[1].1.x - pair[0].1.x).abs() > 11.9)
    );
}

#[test]
fn it_stands_in_all_its_frames_until_it_is_told_to_be_still() {
    let actions = [action("Name='Stand' Type='Stay'", "0,0", &[50, 51, 52])];
    let mut trial = Trial::new(shimeji(&[("actions.xml", file("ActionList", &actions))]));
    trial.pass(SECOND / 2);
    assert_eq!(Vec::from_iter(trial.seen.iter().map(|(number, _)| *number)), [50, 51, 52, 50]);

    trial.set_the_pace(Liveliness::Still);
    trial.pass(60 * SECOND);
    assert_eq!(trial.play.deadline(trial.now), None);
}

#[test]
fn it_asks_for_its_sounds_when_it_is_handled_and_never_by_itself() {
    let sounds = |trial: &mut Trial| {
        let mut intents = trial.play.take_intents();
        intents.retain(|it| matches!(it, Intent::Sound(_)));
        intents
    };
    let mut trial = Trial::new(shimeji(&[]));
    trial.pass(HOUR / 4);
    assert_eq!(sounds(&mut trial), []);

    trial.be_carried();
    assert_eq!(sounds(&mut trial), ["dangle", "fall", "land"].map(Intent::Sound));
}

#[test]
fn a_codex_pet_idles_and_its_gaze_follows_the_pointer() {
    let sheet =
        Picture::from_fn(8 * 48, 11 * 52, |x, y| colour((y / 52 * 8 + x / 48) as u8).into());
    let pack = PetJson::default().to_pack("it", "It", &encode_png(&sheet).unwrap(), drop);
    let mut trial = Trial::new(pack.unwrap());
    trial.status.preferences.desktop_size = 2;
    trial.set_the_pace(Liveliness::Calm);
    trial.pointer = Some(Point::default());
    trial.pass(SECOND);
    assert_eq!(trial.unseen(0..6), [] as [u8; 0]);

    // Its gaze frames begin at cell 72, and go clockwise from straight up.
    for (towards, cell) in
        [(Point::new(0, -90), 72), (Point::new(90, 0), 76), (Point::new(-90, 0), 84)]
    {
        for wiggle in [0, 1] {
            trial.pointer = Some(trial.bounds().centre() + towards + Point::new(wiggle, 0));
            trial.pass(3 * SECOND / 2);
        }
        assert_eq!(trial.seen.last().unwrap().0, cell);
    }
}
