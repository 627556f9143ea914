//! The stage in virtual time, with no display.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use pocketkin_acting::*;
use pocketkin_art::{Picture, Studio, Subject};
use pocketkin_home::packs::builtin_art;
use pocketkin_protocol::{Event, EventKind, Figure, Mood, Status, build};
use pocketkin_roam::{Desktop, Manner, Monitor, Point, Position, Rect, Temper, Time};
use std::{rc::Rc, time::Duration};

const DOG: Id = Id(0);
const CAT: Id = Id(1);
const FLOOR: f64 = 600.0;
const SECOND: Duration = Duration::from_secs(1);

struct Stage {
    cast: Cast,
    now: Time,
}

fn looks(look: &str) -> Looks {
    Looks { subject: Subject::new(look, Mood::Content), size: Size::Chosen(3), revision: 0 }
}

impl Stage {
    /// A dog a quarter of the way across a desktop that is 800 wide, and a cat at three quarters.
    fn new(seed: u64, temper: Temper) -> Self {
        let studio = Studio::new(Box::new(|_, path| builtin_art(path))).unwrap();
        let mut cast = Cast::new(Rc::new(studio), seed);
        let monitor = Monitor {
            name: "only".into(),
            work: Rect::new(Point::default(), 800, FLOOR),
            scale: 1.0,
            density: 1.0,
            has_fullscreen: false,
        };
        cast.set_desktop(Desktop { monitors: vec![monitor], windows: vec![] }, Time::ZERO);

        for (id, look, across) in [(DOG, "dog", 0.25), (CAT, "cat", 0.75)] {
            let place = Position { monitor: "only".into(), across, up: 0.0 };
            let manner = Manner { temper, stays: false };
            cast.enter(id, looks(look), manner, Some(place), Time::ZERO).unwrap();
        }
        Self { cast, now: Time::ZERO }
    }

    /// Neither moves unless it is told to.
    fn still() -> Self {
        Self::new(1, Temper::Frozen)
    }

    /// Jumps from deadline to deadline, and lets `watch` look at each.
    fn watch(&mut self, span: Duration, mut watch: impl FnMut(&mut Self)) {
        let end = self.now + span;
        for _ in 0..100_000 {
            self.cast.advance(self.now);
            watch(self);
            if self.now == end {
                return;
            }
            self.now = self.cast.deadline().unwrap_or(end).clamp(self.now, end);
        }
        panic!("time stands still at {:?}", self.now);
    }

    fn wait(&mut self, span: Duration) {
        self.watch(span, |_| ());
    }

    fn creature(&mut self, id: Id) -> &mut Creature {
        self.cast.creature_mut(id).unwrap()
    }

    fn sprite(&mut self, layer: Layer) -> Option<Sprite> {
        self.cast.sprites(None).into_iter().find(|it| it.layer == layer).map(|it| it.sprite)
    }

    fn layers(&mut self) -> Vec<Layer> {
        self.cast.sprites(None).iter().map(|it| it.layer).collect()
    }

    fn feet(&mut self, id: Id) -> Point {
        self.creature(id).roamer.figure().unwrap().feet
    }

    /// With a blank picture for the words, since there are no fonts here.
    fn say(&mut self, id: Id, words: &str) {
        let Creature { bubble, roamer, .. } = self.creature(id);
        bubble.say(words.into(), roamer.monitor());
        let lettering = self.cast.wants_lettering().unwrap().clone();
        self.cast.take_words(&lettering, Some(&Picture::new(60, 16)), self.now);
    }
}

#[test]
fn two_creatures_go_their_own_ways_and_the_seed_decides_which() {
    let paths = |seed| {
        let mut paths = [vec![], vec![]];
        Stage::new(seed, Temper::Bouncy).watch(SECOND * 1800, |stage| {
            paths[0].push(stage.feet(DOG).x);
            paths[1].push(stage.feet(CAT).x);
        });
        paths
    };

    let [dog, cat] = paths(1);
    let steps = |path: &[f64]| Vec::from_iter(path.windows(2).map(|pair| pair[0] != pair[1]));
    assert!(steps(&dog).contains(&true) && steps(&cat).contains(&true));
    assert_ne!(steps(&dog), steps(&cat));
    assert!(dog.iter().chain(&cat).all(|x| (0.0..=800.0).contains(x)));
    assert_eq!(paths(1), [dog.clone(), cat.clone()]);
    assert_ne!(paths(2), [dog, cat]);
}

#[test]
fn a_prop_stands_on_its_spot_behind_everyone_and_leaves_with_its_owner() {
    let mut stage = Stage::still();
    let sack = Prop { kind: PropKind::Sack, owner: CAT, at: Point::new(400, FLOOR) };
    stage.cast.set_prop(Id(7), Some(sack.clone()));

    assert_eq!(stage.layers(), [Layer::Prop(Id(7)), Layer::Pet(DOG), Layer::Pet(CAT)]);
    let Sprite { picture, at, .. } = stage.sprite(Layer::Prop(Id(7))).unwrap();
    assert_eq!(at + Point::new(f64::from(picture.width()) / 2.0, picture.height()), sack.at);

    stage.cast.remove(CAT);
    assert_eq!(stage.layers(), [Layer::Pet(DOG)]);
}

#[test]
fn each_has_a_bubble_over_its_own_head_for_as_long_as_its_words_take_to_read() {
    let mut stage = Stage::still();
    let short = "Hi";
    let long = "It is a long way from here to the kitchen, and I have gone it twice.";
    stage.say(DOG, short);
    stage.say(CAT, long);

    for (id, x) in [(DOG, 200.0), (CAT, 600.0)] {
        let Sprite { picture, at, .. } = stage.sprite(Layer::Bubble(id)).unwrap();
        assert!((at.x + f64::from(picture.width()) / 2.0 - x).abs() <= 1.0, "{at:?}");
        assert!(at.y < stage.creature(id).roamer.bounds().top);
    }

    stage.wait(time_to_read(short));
    assert_eq!(stage.layers(), [Layer::Pet(DOG), Layer::Pet(CAT), Layer::Bubble(CAT)]);
    stage.wait(time_to_read(long) - time_to_read(short));
    assert_eq!(stage.layers(), [Layer::Pet(DOG), Layer::Pet(CAT)]);
}

#[test]
fn a_drag_carries_one_creature_which_falls_where_it_is_let_go() {
    let mut stage = Stage::still();
    stage.say(CAT, "Mind the tail.");
    let from = stage.creature(CAT).roamer.bounds().centre();
    let to = from + Point::new(-200, -300);

    let mut hand = Hand::default();
    let mut feel = |stage: &mut Stage, input| {
        if let Some(gesture) = hand.feel(input, |_| Some(Layer::Pet(CAT)), stage.now) {
            stage.cast.handle(gesture, stage.now);
        }
        stage.wait(SECOND);
    };
    feel(&mut stage, Input::Pressed(from));
    feel(&mut stage, Input::Moved(to));
    assert!(stage.creature(CAT).roamer.bounds().contains(to));
    assert!(stage.sprite(Layer::Bubble(CAT)).is_none(), "it stops talking");

    feel(&mut stage, Input::Released);
    stage.wait(SECOND * 5);
    assert_eq!(stage.feet(CAT), Point::new(400, FLOOR));
    assert_eq!(stage.feet(DOG), Point::new(200, FLOOR));
}

#[test]
fn one_that_evolves_glows_as_what_it_was_and_emerges_as_what_it_is() {
    // The pictures of each pose, in the order in which they are played.
    let film = |was: &str, is: &str| {
        let former = Some(build!(Figure { look: was.into() }));
        let event = build!(Event { kind: EventKind::Evolved, former });
        let scene = Scene::of(&event, &Status::default());
        assert_eq!(scene.moment, Some(Moment::Evolving));

        let mut stage = Stage::still();
        stage.creature(DOG).dress(&looks(is), Time::ZERO);
        stage.creature(DOG).play(scene.acts);
        let mut film: Vec<(Option<String>, Vec<Rc<Picture>>)> = vec![];
        stage.watch(SECOND * 20, |stage| {
            let pose = stage.creature(DOG).pose().map(String::from);
            if film.last().is_none_or(|(last, _)| *last != pose) {
                film.push((pose, vec![]));
            }
            film.last_mut().unwrap().1.push(stage.sprite(Layer::Pet(DOG)).unwrap().picture);
        });
        film
    };

    let evolving = film("dog", "cat");
    let poses: Vec<_> = evolving.iter().map(|(pose, _)| pose.as_deref()).collect();
    assert_eq!(poses, [Some("glow"), Some("emerge"), Some("greet"), None]);
    let all_dog = film("dog", "dog");
    let all_cat = film("cat", "cat");
    assert!(evolving[0] == all_dog[0] && evolving[0] != all_cat[0]);
    assert!(evolving[1] == all_cat[1] && evolving[1] != all_dog[1]);
}

#[test]
fn a_portrait_shows_the_egg_until_it_has_hatched_whatever_else_happens() {
    let studio = Studio::new(Box::new(|_, path| builtin_art(path))).unwrap();
    let first_picture = |look: &str| {
        let mut portrait = Portrait::new(1);
        portrait.show(Subject::new(look, Mood::Content), Default::default(), Time::ZERO);
        let hatched = build!(Event { kind: EventKind::Hatched });
        portrait.play(Scene::of(&hatched, &Status::default()).gist);
        portrait.play(vec![Act::of("greet")]);
        portrait.due(&studio, Time::ZERO).unwrap()
    };
    assert!(first_picture("dog") == first_picture("cat"));
}

#[test]
fn only_a_breath_comes_between_two_tricks() {
    let mut stage = Stage::still();
    stage.creature(CAT).play(Act::tricks(&[1, 1]));
    stage.wait(SECOND / 2);
    assert_eq!(stage.creature(CAT).pose(), Some("trick-1"));
    stage.wait(5 * SECOND);
    assert_eq!(stage.creature(CAT).pose(), None);
}
