//! The pet on the desktop, on sway.

use crate::support::{
    sway::{SIZE, Sway},
    x11::Area,
    *,
};
use image::RgbImage;
use wayland_client::protocol::wl_pointer::ButtonState::{Pressed, Released};

const LIFTED: i32 = 100;

/// With a puppy that has hatched already, and stands in the middle of the floor.
fn sway(scale: u32, mode: &str) -> Sway {
    let mut sway = Sway::new(scale);
    // This keeps it from strolling off in the middle of a test.
    sway.say_that_the_screen_is_locked();
    sway.sandbox
        .write(sway.sandbox.state("desktop-place.json"), r#"{"monitor":"","across":0.5,"up":0}"#);
    sway.sandbox.write(sway.sandbox.state("told-of-the-desktop-pet"), "");
    sway.sandbox.write("kin/settings.toml", format!("desktop.pet = '{mode}'"));
    sway.sandbox.ok(&["start", "--no-tray"]);
    sway.sandbox.ok(&["new", "Mochi", "--coat", "golden", "--seed", "1"]);
    sway.sandbox.ok(&["stop"]);
    sway.sandbox.ok(&["start"]);
    sway
}

#[track_caller]
fn wait_for_fur(sway: &Sway, what: &str, holds: impl Fn(Area, &RgbImage) -> bool) -> Area {
    let mut found = None;
    eventually(what, || {
        let shot = sway.screenshot();
        found = Sway::fur(&shot).filter(|fur| holds(*fur, &shot));
        found.is_some()
    });
    found.unwrap()
}

/// Lifts a pet that has been pressed in its middle, and says where it hangs. Its shape is then another.
fn lift(sway: &mut Sway, standing: Area) -> Area {
    let (x, y) = standing.centre();
    for step in 1..=4 {
        sway.mouse((x, y - LIFTED * step / 4), None);
    }
    wait_for_fur(sway, "it is in the air", |fur, _| {
        fur.bottom() < standing.bottom() - LIFTED * 4 / 5
    })
}

#[test]
fn it_appears_is_dragged_exactly_falls_and_is_cuddled() {
    let mut sway = sway(1, "roam");
    let floor = SIZE.1 as i32;
    let at_first = wait_for_fur(&sway, "it is on the floor", |fur, _| floor - fur.bottom() < 20);
    let (x, y) = at_first.centre();
    sway.mouse((x, y), None);
    sway.mouse((x, y), Some(Pressed));
    let hanging = lift(&mut sway, at_first);
    for step in 1..=10 {
        sway.mouse((x + 20 * step, y - LIFTED - 20 * step), None);
    }
    wait_for_fur(&sway, "it hangs from the pointer", |fur, _| {
        (fur.x, fur.y) == (hanging.x + 200, hanging.y - 200)
    });
    sway.mouse((x + 200, y - LIFTED - 200), Some(Released));
    let fallen = wait_for_fur(&sway, "it has fallen", |fur, _| fur.bottom() == at_first.bottom());
    sway.mouse(fallen.centre(), Some(Pressed));
    sway.mouse(fallen.centre(), Some(Released));
    eventually("it is cuddled", || sway.sandbox.ok(&["diary"]).contains("cuddled"));
    assert!(text(&sway.sandbox.run(&["doctor"]).stdout).contains("sits on no title bar"));
}

#[test]
fn at_scale_2_each_of_its_pixels_is_a_sharp_square_of_six() {
    let sway = sway(2, "stay");
    wait_for_fur(&sway, "it is sharp", |fur, shot| {
        let pixel = |x: i32, y: i32| shot.get_pixel((fur.x + x) as u32, (fur.y + y) as u32);
        let is_as_its_square =
            |y| (0..fur.width).all(|x| pixel(x, y) == pixel(x / 6 * 6, y / 6 * 6));
        fur.width > 90 && (0..fur.height).all(is_as_its_square)
    });
}

#[test]
fn the_tray_carries_on_when_the_display_goes() {
    let mut sway = sway(1, "roam");
    wait_for_fur(&sway, "it is there", |_, _| true);
    let tray = sway.sandbox.tray_pids();
    sway.end_the_compositor();
    eventually("the tray has noticed", || {
        let sighting = std::fs::read_to_string(sway.sandbox.state("desktop-sighting"));
        sighting.is_ok_and(|it| it.contains("failed"))
    });
    assert!(text(&sway.sandbox.run(&["doctor"]).stdout).contains("it stays in the tray"));
    assert_eq!(sway.sandbox.tray_pids(), tray);
}

#[test]
fn it_is_carried_to_another_output_and_stays_in_view_when_that_shrinks() {
    let mut sway = sway(1, "roam");
    let at_first = wait_for_fur(&sway, "it is there", |_, _| true);
    let (x, y) = at_first.centre();
    sway.add_an_output();
    sway.mouse((x, y), None);
    sway.mouse((x, y), Some(Pressed));
    let hanging = lift(&mut sway, at_first);
    for step in 1..=10 {
        sway.mouse((x + 60 * step, y - LIFTED - 10 * step), None);
    }
    wait_for_fur(&sway, "it hangs over there", |fur, _| fur.x == hanging.x + 600);
    sway.mouse((x + 600, y - LIFTED - 100), Some(Released));
    wait_for_fur(&sway, "it has landed there", |fur, _| {
        fur.x > 640 && fur.bottom() == at_first.bottom()
    });
    sway.command("output HEADLESS-2 resolution 320x240");
    wait_for_fur(&sway, "it is in view", |fur, _| {
        fur.x + fur.width < 960 && (220..240).contains(&fur.bottom())
    });
}

#[test]
fn clicks_pass_through_it_on_request() {
    let mut sway = sway(1, "stay");
    let click = |sway: &mut Sway, at| {
        for button in [None, Some(Pressed), Some(Released)] {
            sway.mouse(at, button);
        }
    };
    let resize = |sway: &Sway, size: &str, is_resized: fn(Area) -> bool| {
        sway.sandbox.ok(&["config", "set", "desktop.size", size]);
        wait_for_fur(sway, "it has heard of the settings", |fur, _| is_resized(fur)).centre()
    };

    sway.sandbox.ok(&["config", "set", "desktop.click_through", "true"]);
    let at = resize(&sway, "6", |fur| fur.width > 100);
    click(&mut sway, at);
    sway.sandbox.ok(&["config", "set", "desktop.click_through", "false"]);
    let at = resize(&sway, "3", |fur| fur.width < 100);
    assert!(!sway.sandbox.ok(&["diary"]).contains("cuddled"));

    click(&mut sway, at);
    eventually("it is cuddled", || sway.sandbox.ok(&["diary"]).contains("cuddled"));
}
