//! Several pets on one desktop, in virtual time.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use pocketkin_acting::{
    Appearance, DesktopPlay, Gesture, Id, Intent, Layer, PET, Scene, Surroundings,
};
use pocketkin_art::Studio;
use pocketkin_home::packs::builtin_art;
use pocketkin_protocol::{
    Caller, Character, Event, Figure, Housemate, Liveliness, Mood, Pastime, Pet, Piece, Stage,
    Status, Temperament, Wild, build,
};
use pocketkin_roam::{Desktop, Monitor, Point, Position, Rect, Time};
use std::{collections::BTreeSet, rc::Rc, time::Duration};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const SCREEN: Rect = Rect { left: 0.0, top: 0.0, right: 1366.0, bottom: 768.0 };
/// A look with no body, as a skin is.
const SKIN: &str = "mine:plain";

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

fn temperament([bold, busy, cuddly]: [i8; 3]) -> Temperament {
    build!(Temperament { bold, busy, cuddly })
}

fn housemate(id: &str, look: &str, axes: [i8; 3]) -> Housemate {
    let character = build!(Character { temperament: temperament(axes) });
    let figure = build!(Figure { look: look.into(), stage: Stage::Adult });
    build!(Housemate { id: id.into(), figure, character })
}

fn alone(look: &str, axes: [i8; 3]) -> Status {
    let temperament = Some(temperament(axes));
    let pet = build!(Pet {
        id: "first".into(),
        look: look.into(),
        stage: Stage::Adult,
        age: 20.0,
        temperament
    });
    let mut status = build!(Status { pet: Some(pet) });
    status.preferences.desktop_size = 3;
    status
}

fn three([first, second, third]: [&str; 3]) -> Status {
    let mut status = alone(first, [80, 70, 0]);
    status.housemates =
        vec![housemate("second", second, [-70, 0, 80]), housemate("third", third, [0, -80, -60])];
    status.housemates[0].character.friends = vec!["third".into()];
    status.housemates[1].character.rivals = vec!["first".into()];
    status
}

fn piece(name: &str, pastime: Pastime, seat: Option<[i16; 2]>) -> Piece {
    build!(Piece {
        item: name.into(),
        picture: format!("furniture/{name}"),
        pastime: Some(pastime),
        seat
    })
}

struct Trial {
    play: DesktopPlay,
    status: Status,
    pointer: Option<Point>,
    now: Time,
    meetings: BTreeSet<String>,
    poses: BTreeSet<(Id, String)>,
    wake_ups: usize,
}

impl Trial {
    fn new(status: Status, seed: u64) -> Self {
        let studio = Studio::new(Box::new(|pack, path| match (pack, path) {
            (Some(_), "looks/plain.toml") => Some(b"body = 'bodies/cat'\nface = [8, 12]".into()),
            _ => builtin_art(path),
        }));
        let place = Position { monitor: "only".into(), across: 0.4, up: 0.0 };
        let mut play =
            DesktopPlay::new(Rc::new(studio.unwrap()), Box::new(Quiet), Some(place), seed);
        let monitor = Monitor {
            name: "only".into(),
            work: SCREEN,
            scale: 1.0,
            density: 1.0,
            has_fullscreen: false,
        };
        play.cast.set_desktop(Desktop { monitors: vec![monitor], windows: vec![] }, Time::ZERO);

        let (meetings, poses) = Default::default();
        let mut trial =
            Self { play, status, pointer: None, now: Time::ZERO, meetings, poses, wake_ups: 0 };
        trial.change(|_| ());
        trial
    }

    fn change(&mut self, change: impl FnOnce(&mut Status)) {
        change(&mut self.status);
        let appearance = Appearance::of(&Event::default(), &self.status, None).unwrap();
        self.play.update(appearance, Scene::default(), self.now);
    }

    fn bounds(&self, id: Id) -> Rect {
        self.play.cast.creature(id).unwrap().roamer.bounds()
    }

    fn layers(&mut self) -> Vec<Layer> {
        self.play.sprites(None).into_iter().map(|placed| placed.layer).collect()
    }

    /// Jumps from deadline to deadline, as the tray does.
    fn watch(&mut self, span: Duration, mut check: impl FnMut(&Self)) {
        let end = self.now + span;
        while self.now < end {
            self.play.advance(false, self.now);
            self.play.look_for_the_pointer(|| self.pointer, self.now);
            self.play.sprites(None);
            check(self);

            self.meetings.extend(
                self.play.meeting().filter(|(_, ids)| !ids.is_empty()).map(|(name, _)| name.into()),
            );
            for id in self.play.pets() {
                let pet = self.play.cast.creature(id).unwrap();
                let pose = pet.pose().or(pet.life.showing().map(|(pose, _)| pose));
                self.poses.extend(pose.map(|pose| (id, pose.into())));
            }

            let deadline = self.play.deadline(self.now);
            self.wake_ups += usize::from(deadline.is_some());
            assert!(self.wake_ups < 300_000, "time stands still at {:?}", self.now);
            self.now = deadline.unwrap_or(end).clamp(self.now, end);
        }
    }

    fn pass(&mut self, span: Duration) {
        self.watch(span, |_| ());
    }

    fn has_done(&self, id: Id, pose: &str) -> bool {
        self.poses.contains(&(id, pose.into()))
    }
}

fn keep_apart_and_in_sight(trial: &Trial) {
    let pets = trial.play.pets();
    let met = trial.play.meeting().map_or(&[][..], |(_, ids)| ids);
    for (index, one) in pets.iter().enumerate() {
        let bounds = trial.bounds(*one);
        assert_eq!(SCREEN.union(bounds), SCREEN, "{one:?} at {:?}", trial.now);

        for other in
            pets[..index].iter().filter(|other| !(met.contains(one) && met.contains(other)))
        {
            let overlap = bounds.overlap(trial.bounds(*other));
            assert_eq!(
                overlap,
                None,
                "{one:?} and {other:?} at {:?}, in {:?}",
                trial.now,
                trial.play.meeting()
            );
        }
    }
}

#[test]
fn three_pets_meet_in_five_ways_in_an_hour_and_otherwise_keep_apart_and_in_sight() {
    let households =
        [["cat", "dog", "owl"], ["axolotl", "wisp", "bunny-baby"], [SKIN, "mossling", SKIN]];
    for (seed, looks) in (0..6).zip(households.into_iter().cycle()) {
        let mut trial = Trial::new(three(looks), seed);
        trial.watch(60 * MINUTE, keep_apart_and_in_sight);

        trial.meetings.retain(|name| !["dash", "nap", "wander"].contains(&name.as_str()));
        assert!(trial.meetings.len() >= 5, "{looks:?}: {:?}", trial.meetings);
    }
}

#[test]
fn five_lively_pets_keep_apart_and_use_the_furniture() {
    let mut status = three(["cat", "dog", "owl"]);
    status.housemates.extend([
        housemate("fourth", "emberling", [0, 80, 60]),
        housemate("fifth", "bunny", [60, -70, 0]),
    ]);
    status.furniture = vec![
        piece("old-cushion", Pastime::Sleep, Some([22, 12])),
        piece("food-bowl", Pastime::Eat, None),
    ];
    status.preferences.desktop_liveliness = Liveliness::Lively;

    let mut trial = Trial::new(status, 4);
    trial.watch(40 * MINUTE, keep_apart_and_in_sight);
    assert!(
        trial.meetings.contains("sleep-in-it") && trial.meetings.contains("eat-from-it"),
        "{:?}",
        trial.meetings
    );
}

#[test]
fn the_same_seed_gives_the_same_hour() {
    let places = |seed| {
        let mut trial = Trial::new(three(["cat", "dog", "owl"]), seed);
        trial.pass(5 * MINUTE);
        Vec::from_iter(trial.play.pets().into_iter().map(|id| trial.bounds(id)))
    };
    assert_eq!(places(1), places(1));
    assert_ne!(places(1), places(2));
}

#[test]
fn a_bold_pet_and_a_shy_one_meet_the_pointer_a_stranger_and_a_drop_differently() {
    let at_the_pointer = |trial: &mut Trial| {
        for step in 0..20 {
            trial.pointer = Some(trial.bounds(PET).centre() + Point::new(250 + step, 0));
            trial.pass(SECOND / 2);
        }
    };
    let at_a_stranger = |trial: &mut Trial| {
        trial.change(|status| status.wild = Some(build!(Wild { look: "owl".into() })));
        trial.pass(2 * SECOND);
    };
    let at_a_drop = |trial: &mut Trial| {
        let at = trial.bounds(PET).centre();
        trial.play.answer(Gesture::PickUp(Layer::Pet(PET), at, at - Point::new(0, 300)), trial.now);
        trial.pass(SECOND);
        trial.play.answer(Gesture::LetGo(Layer::Pet(PET)), trial.now);
        trial.pass(3 * SECOND);
    };

    type Occasion<'a> = &'a dyn Fn(&mut Trial);
    let occasions: [(Occasion, &str); 3] =
        [(&at_the_pointer, "pounce"), (&at_a_stranger, "swagger"), (&at_a_drop, "joy")];
    for (occasion, boldly) in occasions {
        for (bold, expected, never) in [(80, boldly, "cower"), (-80, "cower", boldly)] {
            let mut trial = Trial::new(alone("cat", [bold, 0, 0]), 1);
            trial.pass(SECOND);
            occasion(&mut trial);
            assert!(
                trial.has_done(PET, expected) && !trial.has_done(PET, never),
                "{expected}: {:?}",
                trial.poses
            );
        }
    }
}

#[test]
fn a_hatchling_takes_the_lead_and_the_pet_that_had_it_stays_where_it_stood() {
    let mut trial = Trial::new(alone("cat", [0; 3]), 1);
    trial.pass(SECOND);
    let place = trial.bounds(PET);

    trial.change(|status| {
        let pet = status.pet.as_mut().unwrap();
        pet.id = "new".into();
        pet.look = "owl-baby".into();
        status.housemates = vec![housemate("first", "cat", [0; 3])];
    });
    trial.watch(SECOND, keep_apart_and_in_sight);
    assert_eq!(trial.bounds(trial.play.pets()[1]), place);
}

#[test]
fn a_click_cuddles_the_pet_that_it_is_on_and_greets_only_the_visitor() {
    let mut status = three(["cat", "dog", "owl"]);
    status.visitor = Some(build!(Caller { picture: "visitors/duck".into() }));
    let mut trial = Trial::new(status, 1);
    trial.pass(30 * SECOND);
    trial.play.take_intents();

    for layer in
        trial.layers().into_iter().filter(|it| matches!(it, Layer::Pet(_) | Layer::Wild(_)))
    {
        trial.play.answer(Gesture::Click(layer), trial.now);
    }
    let [second, third] = ["second", "third"].map(|id| Intent::CuddleAHousemate(id.into()));
    assert_eq!(
        trial.play.take_intents(),
        [Intent::GreetTheVisitor, Intent::Pet { by_a_click: true }, second, third]
    );

    trial.pass(11 * MINUTE);
    assert!(!trial.layers().iter().any(|layer| matches!(layer, Layer::Wild(_))));
}

#[test]
fn no_timer_runs_for_a_household_that_is_asleep_still_or_alone() {
    let changes: [&dyn Fn(&mut Trial); 3] = [
        &|trial| trial.change(|status| status.pet.as_mut().unwrap().mood = Mood::Asleep),
        &|trial| trial.change(|status| status.preferences.desktop_liveliness = Liveliness::Still),
        &|trial| trial.play.set_owner_is_away(true, trial.now),
    ];
    for change in changes {
        let mut trial = Trial::new(three(["cat", "dog", "owl"]), 1);
        trial.pass(3 * MINUTE);
        change(&mut trial);
        trial.pass(2 * MINUTE);

        trial.wake_ups = 0;
        trial.pass(10 * MINUTE);
        assert_eq!(trial.wake_ups, 0);
    }
}

#[test]
fn all_the_pets_run_and_leap_for_the_feather_and_a_catch_counts_once() {
    let mut trial = Trial::new(three(["cat", "dog", SKIN]), 1);
    trial.pass(SECOND);
    trial.play.answer(Gesture::Click(Layer::Feather), trial.now);
    trial.pass(5 * SECOND);
    let plays = |trial: &mut Trial| {
        let play = Intent::Give(pocketkin_protocol::Care::Play);
        trial.play.take_intents().into_iter().filter(|it| *it == play).count()
    };
    assert_eq!(plays(&mut trial), 0, "the owner has yet to touch it");

    let mut leapers = BTreeSet::new();
    for x in [250, 1000] {
        let hand = Point::new(x, SCREEN.bottom - 260.0);
        trial.play.answer(Gesture::Carry(Layer::Feather, hand), trial.now);
        trial.watch(14 * SECOND, |trial| {
            let is_up = |id: &Id| trial.play.cast.creature(*id).unwrap().rise() > 20.0;
            leapers.extend(trial.play.pets().into_iter().filter(is_up));
        });
        for id in trial.play.pets() {
            assert!((trial.bounds(id).centre().x - hand.x).abs() < 200.0, "{id:?}");
        }
    }
    assert_eq!((leapers.len(), plays(&mut trial)), (3, 1));

    trial.pass(5 * SECOND);
    assert!(!trial.layers().contains(&Layer::Feather));
    assert!(
        trial.play.pets().iter().all(|id| trial.play.cast.creature(*id).unwrap().rise() == 0.0)
    );
}
