//! The pet's movement, in virtual time.

use pocketkin_roam::*;
use std::{collections::BTreeSet, time::Duration};

const SECOND: Duration = Duration::from_secs(1);

fn body(side: f64) -> Body {
    let steps = vec![Step { lasts: Duration::from_millis(140), travel: side / 16.0 }; 4];
    let steps = Movement::ALL.iter().map(|movement| (*movement, steps.clone())).collect();
    Body { width: side, height: side, steps, routines: vec![] }
}

fn rect(x: i32, y: i32, width: i32, height: i32) -> Rect {
    Rect::new(Point::new(x, y), width, height)
}

fn monitor(name: &str, work: Rect) -> Monitor {
    Monitor { name: name.into(), work, scale: 1.0, density: 1.0, has_fullscreen: false }
}

/// One monitor of 1000 × 700, with these windows.
fn desktop(frames: &[Rect]) -> Desktop {
    let windows =
        (1..).zip(frames).map(|(id, frame)| Window { id, frame: *frame, is_ours: false }).collect();
    Desktop { monitors: vec![monitor("a", rect(0, 0, 1000, 700))], windows }
}

struct Trial {
    pet: Roamer,
    now: Time,
}

impl Trial {
    fn new(seed: u64, desktop: Desktop, manner: Manner) -> Self {
        let pet = Roamer::new(seed, desktop, body(100.0), manner, None, Time::ZERO);
        Self { pet: pet.expect("there is a monitor"), now: Time::ZERO }
    }

    fn on(desktop: Desktop) -> Self {
        Self::new(1, desktop, Manner::default())
    }

    /// Jumps from deadline to deadline, and gives each figure on the way.
    fn pass(&mut self, span: Duration) -> Vec<Figure> {
        let end = self.now + span;
        let mut seen = vec![];
        while let Some(due) = self.pet.deadline().filter(|due| *due <= end) {
            self.pet.advance(due);
            seen.extend(self.pet.figure());
        }
        self.now = end;
        self.pet.advance(end);
        seen
    }

    fn feet(&self) -> Point {
        self.pet.figure().expect("it is here").feet
    }

    /// Carries it there, and lets go once the hand is still.
    fn put(&mut self, feet: Point) {
        let grip = Point::new(0, -50);
        self.pet.grab(self.feet() + grip, self.now);
        self.pet.drag(feet + grip, self.now);
        self.pass(SECOND);
        self.pet.release(self.now);
    }
}

fn movements(figures: &[Figure]) -> BTreeSet<Movement> {
    figures.iter().map(|figure| figure.movement).collect()
}

#[test]
fn in_a_day_it_strolls_climbs_and_hops_and_yet_rests_nearly_all_the_time() {
    for seed in 0..5 {
        let mut trial = Trial::new(seed, desktop(&[rect(300, 400, 400, 250)]), Manner::default());
        let seen = trial.pass(SECOND * 8 * 3600);
        use Movement::*;
        let wanted = [Stand, Sit, Blink, LookAbout, Walk, Climb, Crouch, Jump, Fall, Land];
        assert_eq!(movements(&seen), wanted.into());
        assert!(seen.iter().any(|it| it.movement == Walk && it.feet.y == 400.0));
        let each_minute = seen.len() / (8 * 60);
        assert!((20..80).contains(&each_minute), "{each_minute} frames a minute");
    }
}

#[test]
fn it_steps_aside_for_our_own_window_and_is_crowded_out_only_where_it_cannot() {
    let with_ours = |frames: &[Rect]| {
        let mut desktop = desktop(frames);
        desktop.windows[0].is_ours = true;
        desktop
    };
    let low = rect(50, 60, 600, 600);
    let whole = rect(0, 0, 1000, 700);
    for seed in 0..5 {
        let mut trial = Trial::new(seed, desktop(&[]), Manner::default());
        trial.pet.set_desktop(with_ours(&[low]), trial.now);
        assert!(!trial.pet.is_crowded_out());
        trial.pass(SECOND * 11);
        assert_eq!(trial.feet(), Point::new(700, 700));
        let seen = trial.pass(SECOND * 3600);
        assert!(movements(&seen).contains(&Movement::Walk));
        use Movement::{Blink, Sit, Walk};
        let lingers = |it: &&Figure| matches!(it.movement, Blink | Sit | Walk);
        assert!(seen.iter().filter(lingers).all(|it| it.feet.x >= 699.0));
    }

    let mut trial = Trial::on(with_ours(&[rect(0, 60, 150, 600)]));
    trial.pet.set_manner(Manner { temper: Temper::Asleep, stays: false }, trial.now);
    trial.pass(SECOND * 60);
    assert_eq!((trial.feet().x, trial.pet.deadline()), (200.0, None), "its corner is taken");

    let is_crowded_out = |frames: &[Rect], temper, stays| {
        Trial::new(1, with_ours(frames), Manner { temper, stays }).pet.is_crowded_out()
    };
    assert!(is_crowded_out(&[whole], Temper::Easy, false));
    assert!(is_crowded_out(&[low], Temper::Frozen, false));
    assert!(!is_crowded_out(&[whole], Temper::Easy, true), "it was put there");
    assert!(!is_crowded_out(&[whole, low], Temper::Easy, false), "another is in front");
    assert!(!is_crowded_out(&[rect(0, 0, 1000, 590)], Temper::Easy, false), "it fits below");
}

#[test]
fn its_temper_shows_in_its_walk() {
    for (temper, gait) in [(Temper::Bouncy, Movement::Skip), (Temper::Weary, Movement::Trudge)] {
        let mut trial = Trial::new(1, desktop(&[]), Manner { temper, stays: false });
        let seen = movements(&trial.pass(SECOND * 3600));
        assert!(seen.contains(&gait) && !seen.contains(&Movement::Walk), "{seen:?}");
    }
}

#[test]
fn at_night_it_comes_down_to_sleep_in_a_corner_and_no_timer_runs() {
    let mut trial = Trial::on(desktop(&[rect(600, 300, 300, 200)]));
    trial.put(Point::new(700, 200));
    trial.pass(SECOND * 3);
    trial.pet.set_manner(Manner { temper: Temper::Asleep, stays: false }, trial.now);
    trial.pass(SECOND * 60);
    assert_eq!(trial.feet(), Point::new(950, 700));
    assert_eq!(trial.pet.figure().map(|it| it.movement), Some(Movement::Sleep));
    assert_eq!(trial.pet.deadline(), None);
}

#[test]
fn it_lands_on_a_title_bar_rides_it_and_falls_when_it_goes_or_is_covered() {
    let window = rect(300, 400, 300, 200);
    let moved = rect(420, 250, 300, 200);
    for after in [desktop(&[]), desktop(&[moved, rect(0, 0, 1000, 700)])] {
        let mut trial = Trial::on(desktop(&[window]));
        trial.put(Point::new(350, 150));
        assert!(movements(&trial.pass(SECOND * 3)).contains(&Movement::Land));
        assert_eq!(trial.feet(), Point::new(350, 400));
        trial.pet.set_desktop(desktop(&[moved]), trial.now);
        assert_eq!(trial.feet(), Point::new(470, 250));
        trial.pet.set_desktop(after, trial.now);
        trial.pass(SECOND * 3);
        assert_eq!(trial.feet(), Point::new(470, 700));
    }
}

#[test]
fn a_throw_carries_it_on_and_its_feet_trail_the_hand() {
    let mut trial = Trial::on(desktop(&[]));
    trial.pet.grab(Point::new(250, 650), trial.now);
    for step in 1..=20 {
        trial.pass(Duration::from_millis(10));
        trial.pet.drag(Point::new(250 + 7 * step, 650 - 7 * step), trial.now);
    }
    assert_eq!(trial.pet.figure().map(|it| (it.movement, it.frame)), Some((Movement::Dangle, 0)));
    let let_go = trial.feet();
    trial.pet.release(trial.now);
    let flight = trial.pass(SECOND * 5);
    assert!(flight.iter().any(|it| it.feet.y < let_go.y - 100.0));
    assert!(trial.feet().x > let_go.x + 200.0 && trial.feet().y == 700.0);
}

#[test]
fn told_to_stay_or_to_keep_still_it_does_not_leave_its_spot() {
    let mut staying = Trial::new(1, desktop(&[]), Manner { stays: true, ..Manner::default() });
    staying.put(Point::new(600, 300));
    assert!(staying.pass(SECOND * 3600).iter().all(|it| it.feet == Point::new(600, 300)));
    let mut quiet = Trial::on(desktop(&[]));
    let before = quiet.pet.figure();
    quiet.pet.keep_still(true);
    assert!(quiet.pass(SECOND * 3600).iter().all(|it| Some(*it) == before));
}

#[test]
fn it_moves_over_when_its_monitor_goes_and_returns_when_that_does() {
    let mut two = desktop(&[]);
    two.monitors.push(monitor("b", rect(1000, 0, 2000, 1000)));
    let mut trial = Trial::on(two.clone());
    trial.put(Point::new(2500, 1000));
    trial.pass(SECOND * 2);
    trial.pet.set_desktop(desktop(&[]), trial.now);
    assert_eq!(trial.feet(), Point::new(750, 700));
    let place = Some(trial.pet.place());
    trial.pet.set_desktop(two.clone(), trial.now);
    assert_eq!(trial.feet(), Point::new(2500, 1000));
    let tomorrow = Roamer::new(2, two, body(100.0), Manner::default(), place, Time::ZERO);
    assert_eq!(tomorrow.and_then(|it| it.figure()).map(|it| it.feet), Some(trial.feet()));
}

#[test]
fn it_runs_off_the_edge_and_comes_back_in() {
    let mut trial = Trial::on(desktop(&[]));
    trial.pet.leave(trial.now);
    assert!(trial.pass(SECOND * 30).iter().any(|it| it.feet.x < 0.0));
    assert_eq!((trial.pet.figure(), trial.pet.deadline()), (None, None));
    trial.pet.come_back(800.0, 0.0, trial.now);
    assert!(trial.feet().x > 1000.0);
    trial.pass(SECOND * 10);
    assert_eq!(trial.feet(), Point::new(800, 700));
}

#[test]
fn it_fetches_a_ball_from_wherever_that_stops_and_brings_it_back_once() {
    for start in [Point::new(250, 700), Point::new(950, 700), Point::new(400, 400)] {
        let mut trial = Trial::on(desktop(&[rect(300, 400, 300, 200)]));
        trial.put(start);
        trial.pass(SECOND * 2);
        let mut ball = Ball::tossed(&trial.pet, 30.0, trial.now);
        let mut farthest = 0.0;
        let mut returns = vec![];
        while !ball.is_lying() && trial.now < SECOND * 60 {
            trial.pass(Duration::from_millis(25));
            farthest = (trial.feet().x - start.x).abs().max(farthest);
            returns.extend(ball.advance(&mut trial.pet, trial.now).then(|| trial.feet()));
        }
        assert!(!ball.advance(&mut trial.pet, trial.now));
        assert!(farthest > 200.0, "{farthest}");
        assert_eq!(returns, [Point::new(start.x, 700)]);
    }
}

fn any_rect(dice: &mut fastrand::Rng) -> Rect {
    rect(dice.i32(-500..2000), dice.i32(-500..1200), dice.i32(1..1500), dice.i32(1..1000))
}

fn any_change(trial: &mut Trial, desktop: &mut Desktop, dice: &mut fastrand::Rng) {
    let pointer = any_rect(dice).corner();
    let now = trial.now;
    match dice.u8(0..15) {
        0 => desktop.windows.push(Window {
            id: dice.u64(..),
            frame: any_rect(dice),
            is_ours: dice.bool(),
        }),
        1 => desktop.windows.retain(|_| dice.bool()),
        2 => desktop.windows.iter_mut().for_each(|window| window.frame = any_rect(dice)),
        3 => {
            let names = ["a", "b", "c"].into_iter().filter(|_| dice.bool()).collect::<Vec<_>>();
            desktop.monitors = names.iter().map(|name| monitor(name, any_rect(dice))).collect();
        }
        // One for it to land on.
        4 => {
            let corner = trial.pet.bounds().centre() + Point::new(-90, dice.i32(50..300));
            desktop.windows.push(Window {
                id: dice.u64(..),
                frame: Rect::new(corner, 300, 200),
                is_ours: dice.bool(),
            });
        }
        5 => trial.pet.grab(pointer, now),
        6 => trial.pet.release(now),
        7 => (0..4).for_each(|step| trial.pet.drag(pointer + Point::new(step * 30, 0), now)),
        8 => trial.pet.set_body(body(f64::from(dice.u16(20..500))), now),
        9 => {
            use Temper::*;
            let temper = [Easy, Bouncy, Weary, Asleep, Frozen][dice.usize(0..5)];
            trial.pet.set_manner(Manner { temper, stays: dice.u8(0..4) == 0 }, now);
        }
        10 => {
            trial.pet.leave(now);
            trial.pass(Duration::from_millis(dice.u64(0..20_000)));
            trial.pet.come_back(pointer.x, 0.0, trial.now);
        }
        11 => drop(trial.pet.pause(SECOND, now)),
        12 => trial.pet.go_to(pointer.x, Movement::Run, now),
        13 => drop(trial.pass(Duration::from_millis(dice.u64(0..500)))),
        _ => drop(trial.pass(Duration::from_millis(dice.u64(0..200_000)))),
    }
    trial.pet.set_desktop(desktop.clone(), trial.now);
}

#[test]
fn under_any_sequence_of_windows_monitors_drags_and_time_it_comes_to_rest_in_view() {
    for seed in 0..3000 {
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut desktop = desktop(&[]);
        let mut trial = Trial::new(seed, desktop.clone(), Manner::default());
        for _ in 0..dice.u8(1..40) {
            any_change(&mut trial, &mut desktop, &mut dice);
        }
        if desktop.monitors.is_empty() {
            desktop.monitors.push(monitor("d", any_rect(&mut dice)));
            trial.pet.set_desktop(desktop.clone(), trial.now);
        }
        trial.pet.release(trial.now);
        let comes_to_rest = (0..1200).any(|_| {
            trial.pass(SECOND / 2);
            trial.pet.is_at_rest()
        });
        assert!(comes_to_rest, "seed {seed}: {:#?}", trial.pet);
        // On a monitor that is smaller than the pet, as much of it as fits.
        let bounds = trial.pet.bounds();
        let shows = |Monitor { work, .. }: &Monitor| {
            work.overlap(bounds).is_some_and(|seen| {
                seen.width() + 0.01 >= bounds.width().min(work.width())
                    && seen.height() + 0.01 >= bounds.height().min(work.height())
            })
        };
        assert!(desktop.monitors.iter().any(shows), "seed {seed}: {:#?}", trial.pet);
    }
}

#[test]
fn it_walks_on_to_the_next_monitor_and_back_but_not_onto_a_fullscreen_one() {
    let monitors_seen = |has_fullscreen| {
        let next = Monitor { has_fullscreen, ..monitor("b", rect(1000, 100, 800, 500)) };
        let monitors = vec![monitor("a", rect(0, 0, 1000, 700)), next];
        let mut trial = Trial::on(Desktop { monitors, windows: vec![] });
        let mut seen = vec![];
        for _ in 0..4 * 3600 {
            trial.pass(SECOND);
            let Monitor { name, work, .. } = trial.pet.monitor();
            if trial.pet.is_at_rest() {
                assert_eq!(trial.pet.bounds().overlap(*work), Some(trial.pet.bounds()));
                assert_eq!(trial.feet().y, work.bottom);
            }
            seen.push(name.clone());
        }
        seen.dedup();
        seen
    };
    assert_eq!(monitors_seen(false)[..3], ["a", "b", "a"]);
    assert_eq!(monitors_seen(true), ["a"]);
}
