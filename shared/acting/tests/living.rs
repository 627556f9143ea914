//! The pet's life on a desktop, in virtual time.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use pocketkin_acting::*;
use pocketkin_art::{Studio, Subject};
use pocketkin_home::packs::builtin_art;
use pocketkin_protocol::Mood;
use pocketkin_roam::{
    Desktop, Manner, Monitor, Movement, Pace, Point, Position, Rect, Temper, Time,
};
use std::{cell::Cell, collections::BTreeSet, rc::Rc, time::Duration};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const SPECIES: [&str; 8] =
    ["cat", "dog", "bunny", "owl", "axolotl", "emberling", "mossling", "wisp"];
/// The cat's portrait with no body, which moves as a released pack's look does.
const PLAIN: &str = "mine:plain";

#[derive(Clone, Default)]
struct Weather {
    is_quiet: Rc<Cell<bool>>,
    has_music: Rc<Cell<bool>>,
}

impl Surroundings for Weather {
    fn wants_stillness(&self) -> bool {
        self.is_quiet.get()
    }

    fn has_music(&self) -> bool {
        self.has_music.get()
    }

    fn is_at_the_window(&self) -> bool {
        false
    }

    fn since_1970(&self) -> Duration {
        Duration::ZERO
    }
}

/// What was seen over a span of time.
#[derive(Default)]
struct Seen {
    poses: BTreeSet<String>,
    in_stills: Duration,
    walking: Duration,
    wake_ups: usize,
}

struct Trial {
    play: DesktopPlay,
    appearance: Appearance,
    weather: Weather,
    pointer: Option<Point>,
    now: Time,
}

fn desktop(has_fullscreen: bool) -> Desktop {
    let work = Rect::new(Point::default(), 1920, 1080);
    let monitor = Monitor { name: "only".into(), work, scale: 1.0, density: 1.0, has_fullscreen };
    Desktop { monitors: vec![monitor], windows: vec![] }
}

impl Trial {
    fn new(look: &str, seed: u64) -> Self {
        let studio = Studio::new(Box::new(|pack, path| match (pack, path) {
            (Some(_), "looks/plain.toml") => Some(b"body = 'bodies/cat'\nface = [8, 12]".into()),
            _ => builtin_art(path),
        }));
        let weather = Weather::default();
        let place = Position { monitor: "only".into(), across: 0.5, up: 0.0 };
        let mut play = DesktopPlay::new(
            Rc::new(studio.unwrap()),
            Box::new(weather.clone()),
            Some(place),
            seed,
        );
        play.cast.set_desktop(desktop(false), Time::ZERO);

        let appearance = Appearance {
            looks: Looks {
                subject: Subject::new(look, Mood::Content),
                size: Size::Chosen(3),
                revision: 0,
            },
            manner: Manner::default(),
            pace: Pace::Calm,
            egg: None,
            away: None,
            need: None,
            is_at_work: false,
            placard: None,
            wild: None,
            key: "pet".into(),
            is_a_stand_in: false,
            character: Default::default(),
            housemates: vec![],
            furniture: vec![],
            visitor: None,
        };
        let mut trial = Self { play, appearance, weather, pointer: None, now: Time::ZERO };
        trial.change(|_| ());
        trial
    }

    fn change(&mut self, change: impl FnOnce(&mut Appearance)) {
        change(&mut self.appearance);
        self.play.update(self.appearance.clone(), Scene::default(), self.now);
    }

    fn pet(&self) -> &Creature {
        self.play.pet().unwrap()
    }

    fn picture(&mut self) -> Option<(Vec<u8>, Point)> {
        let sprite =
            self.play.sprites(None).into_iter().find(|it| it.layer == Layer::Pet(PET))?.sprite;
        Some((sprite.picture.to_vec(), sprite.at))
    }

    /// Jumps from deadline to deadline, as the tray does.
    fn pass(&mut self, span: Duration) -> Seen {
        let end = self.now + span;
        let mut seen = Seen::default();
        let mut shown = (None, self.now);
        while self.now < end {
            self.play.advance(false, self.now);
            self.play.look_for_the_pointer(|| self.pointer, self.now);
            let picture = self.picture();
            let deadline = self.play.deadline(self.now);
            let next = deadline.unwrap_or(end).clamp(self.now, end);
            seen.wake_ups += usize::from(deadline.is_some());
            assert!(seen.wake_ups < 100_000, "time stands still at {:?}", self.now);

            if picture != shown.0 || next == end {
                let lasted = if picture == shown.0 { end } else { self.now } - shown.1;
                if lasted >= 2 * SECOND {
                    seen.in_stills += lasted;
                }
                shown = (picture, self.now);
            }
            let pet = self.pet();
            let movement = pet.roamer.figure().unwrap().movement;
            if matches!(
                movement,
                Movement::Walk | Movement::Skip | Movement::Trudge | Movement::Stalk
            ) {
                seen.walking += next - self.now;
            }
            let pose = pet.pose().or(pet.life.showing().map(|(pose, _)| pose));
            seen.poses.extend(pose.map(String::from));
            self.now = next;
        }
        seen
    }

    /// Whether it has no deadline, once it has had time to settle.
    fn needs_no_timer(&mut self) -> bool {
        self.pass(MINUTE);
        self.pass(10 * MINUTE).wake_ups == 0
    }
}

#[test]
fn on_calm_it_is_seldom_still_and_does_many_things_at_rest() {
    for (seed, species) in (0..).zip(SPECIES) {
        let seen = Trial::new(species, seed).pass(10 * MINUTE);
        assert!(seen.in_stills < 2 * MINUTE, "{species} is still for {:?}", seen.in_stills);
        assert!(seen.poses.len() >= 8, "{species} does only {:?}", seen.poses);
    }
    assert!(Trial::new(PLAIN, 0).pass(10 * MINUTE).in_stills > 7 * MINUTE);
}

#[test]
fn a_body_walks_for_no_longer_than_a_plain_look_and_a_lively_one_does_more() {
    let walking = |look, temper, pace| {
        let mut trial = Trial::new(look, 1);
        trial.change(|it| (it.manner.temper, it.pace) = (temper, pace));
        trial.pass(60 * MINUTE).walking
    };
    for temper in [Temper::Easy, Temper::Bouncy, Temper::Weary] {
        let plain = walking(PLAIN, temper, Pace::Calm);
        for look in ["cat", "cat-baby", "axolotl"] {
            let own = walking(look, temper, Pace::Calm);
            assert!(
                own <= plain && own > plain / 3,
                "{look}, {temper:?}: {own:?} against {plain:?}"
            );
        }
    }
    assert!(
        walking("cat", Temper::Easy, Pace::Lively) > 2 * walking("cat", Temper::Easy, Pace::Calm)
    );
}

#[test]
fn no_timer_runs_while_it_is_still_asleep_or_hidden_or_its_owner_is_away() {
    let ways: [fn(&mut Trial); 5] = [
        |trial| trial.change(|it| it.pace = Pace::Still),
        |trial| trial.change(|it| it.manner = Manner { temper: Temper::Asleep, stays: true }),
        |trial| trial.play.cast.set_desktop(desktop(true), trial.now),
        |trial| trial.play.set_owner_is_away(true, trial.now),
        |trial| {
            trial.change(|it| (it.is_at_work, it.wild) = (true, Some("owl".into())));
            trial.play.set_owner_is_away(true, trial.now);
        },
    ];
    for look in ["dog", PLAIN] {
        for (seed, way) in (0..).zip(ways) {
            let mut trial = Trial::new(look, seed);
            assert!(!trial.needs_no_timer());
            way(&mut trial);
            assert!(trial.needs_no_timer(), "{look}, way {seed}");
        }
    }
}

#[test]
fn it_naps_while_its_owner_is_away_and_greets_their_return() {
    let mut trial = Trial::new("cat", 1);
    trial.play.set_owner_is_away(true, trial.now);
    assert_eq!(trial.pass(10 * MINUTE).poses, BTreeSet::from(["sleep".into()]));

    // They come back to a locked screen.
    trial.weather.is_quiet.set(true);
    trial.play.set_owner_is_away(false, trial.now);
    assert_eq!(trial.pass(10 * SECOND).poses, BTreeSet::from(["sleep".into()]));
    trial.weather.is_quiet.set(false);
    let poses = trial.pass(8 * SECOND).poses;
    assert!(poses.contains("wake") && poses.contains("greet"));
    assert!(trial.pass(5 * MINUTE).walking > Duration::ZERO);
}

#[test]
fn it_sways_while_music_plays_but_keeps_still_under_do_not_disturb() {
    let mut trial = Trial::new("bunny", 1);
    assert!(!trial.pass(5 * MINUTE).poses.contains("sway"));
    trial.weather.has_music.set(true);
    assert!(trial.pass(3 * MINUTE).poses.contains("sway"));

    trial.weather.is_quiet.set(true);
    trial.pass(90 * SECOND);
    assert_eq!(trial.pass(5 * MINUTE).in_stills, 5 * MINUTE);

    trial.weather.is_quiet.set(false);
    trial.weather.has_music.set(false);
    trial.pass(90 * SECOND);
    let seen = trial.pass(5 * MINUTE);
    assert!(!seen.poses.contains("sway") && seen.in_stills < MINUTE);
}

#[test]
fn it_watches_a_pointer_that_moves_nearby_until_that_stops() {
    // Two pets with one seed live alike, but for what one of them sees.
    let pictures = |from_the_pet: f64, moves: bool| {
        let mut trial = Trial::new("cat", 1);
        for step in 0..4 {
            let x = 960.0 + from_the_pet + if moves { f64::from(step) } else { 0.0 };
            trial.pointer = Some(Point::new(x, 1000));
            trial.pass(SECOND);
        }
        trial.picture()
    };
    let unwatched = pictures(900.0, true);
    assert!(pictures(200.0, true) != unwatched && pictures(200.0, true) != pictures(-200.0, true));
    assert!(pictures(200.0, false) == unwatched);
}

#[test]
fn a_playful_pet_stalks_the_pointer_and_pounces_short_of_it() {
    for (temper, is_playful) in [(Temper::Bouncy, true), (Temper::Easy, false)] {
        let mut trial = Trial::new("cat", 1);
        trial.change(|it| it.manner.temper = temper);
        let mut poses = BTreeSet::new();
        for step in 0..11 {
            trial.pointer = Some(Point::new(1200 + step, 1050));
            poses.extend(trial.pass(SECOND).poses);
            assert!(trial.pet().roamer.bounds().right < 1150.0);
        }
        assert_eq!(poses.contains("pounce"), is_playful);
    }
}

#[test]
fn it_rolls_over_when_it_is_stroked_and_not_when_it_is_clicked() {
    for (gesture, pose) in
        [(Gesture::Stroke(PET), "roll-over"), (Gesture::Click(Layer::Pet(PET)), "cuddle")]
    {
        let mut trial = Trial::new("dog", 1);
        trial.play.answer(gesture, trial.now);
        let cuddle =
            Scene { acts: vec![Act::of("cuddle")], is_asked_for: true, ..Scene::default() };
        trial.play.update(trial.appearance.clone(), cuddle, trial.now);
        assert_eq!(trial.pet().pose(), Some(pose));
    }
}

#[test]
fn it_types_while_a_job_runs_and_holds_the_sign_of_one_that_waits() {
    let mut trial = Trial::new("mossling", 1);
    trial.change(|it| it.is_at_work = true);
    assert_eq!(trial.pass(3 * MINUTE).poses, BTreeSet::from(["typing".into(), "work".into()]));

    let placard = Placard { badge: "badges/waiting", words: "api waits".into(), is_waiting: true };
    trial.change(|it| it.placard = Some(placard));
    assert_eq!(trial.pass(3 * MINUTE).poses, BTreeSet::from(["hold-a-sign".into()]));
}
