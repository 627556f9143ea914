//! The window's real program, with real clicks and keys.

use crate::support::{desktop::Desktop, sway::Sway, x11::Neighbour, *};
use pocketkin_protocol::Course;
use pocketkin_skill::{Contest, Dash, Fishing, Moves};
use serde_json::json;

/// The titles of the windows of our class.
fn titles(desktop: &Desktop) -> Vec<String> {
    let listed = text(&desktop.tool("wmctrl", &["-lx"]));
    let ours = listed.lines().filter(|line| line.contains(".pocketkin "));
    ours.map(|line| line.split_whitespace().skip(4).collect::<Vec<_>>().join(" ")).collect()
}

fn with_a_window_manager() -> Desktop {
    let mut desktop = Desktop::new();
    desktop.start_window_manager(&["openbox"]);
    desktop
}

#[test]
fn first_use_opens_the_window_where_a_pet_is_picked_named_and_hatched() {
    let desktop = with_a_window_manager();
    let sandbox = &desktop.sandbox;
    let screen = Neighbour::on(&desktop);
    let mut tray = sandbox.program("pocketkin-tray").spawn().unwrap();
    eventually("the window opens", || titles(&desktop) == ["Pocketkin"]);
    let window = screen.run("xdotool search --onlyvisible --class ^pocketkin$");
    let window = window.trim();
    // The screen is narrower than the window, so this brings its right side into view.
    screen.run(&format!(
        "xdotool windowsize --sync {window} 760 500 windowmove --sync {window} -120 40"
    ));
    let cat = || screen.pixels(x11::Area { x: 440, y: 140, width: 40, height: 100 });
    let is_gold = |pixels: Vec<u8>| {
        pixels.windows(3).any(|it| it == [0xff, 0xd4, 0x72] || it == [0x72, 0xd4, 0xff])
    };
    eventually("the second egg is chosen", || {
        screen.run(&format!("xdotool mousemove --window {window} 590 150 click 1 sleep 0.3"));
        is_gold(cat())
    });
    screen.run(&format!("xdotool mousemove --window {window} 300 385 click 1 sleep 0.3 type Tibs"));
    screen.run("xdotool key Return");
    eventually("the title has the name", || titles(&desktop) == ["Tibs – Pocketkin"]);
    assert_eq!(sandbox.status()["pet"]["species"], "cat");
    eventually("it starts at login", || sandbox.ok(&["autostart"]).contains("is on"));

    sandbox.ok(&["window", "shop"]);
    assert!(sandbox.program("pocketkin-window").status().unwrap().success());
    sandbox.ok(&["restart"]);
    tray.wait().unwrap();
    sandbox.ok(&["rename", "Bo"]);
    eventually("the one window follows", || titles(&desktop) == ["Bo – Pocketkin"]);
    sandbox.ok(&["stop"]);
    eventually("it has closed", || titles(&desktop).is_empty());
    sandbox.ok(&["window"]);
    let found = "xdotool search --onlyvisible --class ^pocketkin$ getwindowgeometry";
    eventually("it has kept its size", || screen.run(found).contains("760x500"));
}

#[test]
fn without_opengl_it_says_so_and_offers_the_live_view() {
    let mut desktop = with_a_window_manager();
    // These leave libglvnd with no driver.
    desktop.sandbox.env.extend([
        ("__GLX_VENDOR_LIBRARY_NAME", "none".into()),
        ("__EGL_VENDOR_LIBRARY_FILENAMES", "none".into()),
        ("LIBGL_DRIVERS_PATH", "none".into()),
    ]);
    desktop.sandbox.ok(&["new", "Mochi"]);
    desktop.sandbox.refused(&["window"], "needs OpenGL 2");
    desktop.choose("Open Pocketkin");
    eventually("the tray says so", || {
        desktop.popup_history().contains("The live view has the whole game")
    });
}

#[test]
fn without_a_desktop_the_command_says_so() {
    let sandbox = Sandbox::new();
    sandbox.refused(&["window"], "there is no desktop here");
    assert_eq!(sandbox.run(&["window", "attic"]).status.code(), Some(2));
}

#[test]
fn it_opens_on_sway() {
    let sway = Sway::new(1);
    sway.sandbox.ok(&["window"]);
    let parchment = image::Rgb([0xf3, 0xdf, 0xba]);
    eventually("it shows", || {
        sway.screenshot().pixels().filter(|it| **it == parchment).count() > 5000
    });
}

#[test]
fn a_story_pops_up_briefly_with_a_button_that_tames() {
    let desktop = Desktop::new();
    let sandbox = &desktop.sandbox;
    sandbox.ok(&["new", "Mochi", "--seed", "1"]);
    for lure in [
        "bookmark",
        "carrot-top",
        "damp-log",
        "empty-box",
        "jam-jar",
        "smooth-pebble",
        "squeaky-stick",
        "brass-button",
    ] {
        sandbox.ok(&["cheat", "give", lure]);
    }
    sandbox.ok(&["outing"]);
    eventually("it has gone out", || desktop.tooltip().contains("on an outing"));
    sandbox.leap(25 * MINUTE);
    let lure = sandbox.status()["wild"]["lure"].as_str().unwrap().to_owned();
    let had = sandbox.status()["bag"][&lure].clone();
    eventually("a lure has been spent", || {
        desktop.tool("sh", &["-c", "dunstctl action 0 || :"]);
        sandbox.status()["bag"][&lure] != had
    });
    let history: Value = serde_json::from_str(&desktop.popup_history()).unwrap();
    for popup in history["data"][0].as_array().unwrap() {
        let body = popup["body"]["data"].as_str().unwrap();
        assert!(body.lines().count() <= 3 && body.chars().count() <= 3 * 47, "{body}");
    }
}

struct Portal;

#[zbus::interface(name = "org.freedesktop.portal.Settings")]
impl Portal {
    /// Prefers dark.
    fn read(&self, _namespace: &str, _key: &str) -> zbus::zvariant::OwnedValue {
        1_u32.into()
    }
}

#[test]
fn it_follows_the_desktops_colour_scheme() {
    const PATH: &str = "/org/freedesktop/portal/desktop";
    let desktop = with_a_window_manager();
    let screen = Neighbour::on(&desktop);
    let address = &desktop.sandbox.env["DBUS_SESSION_BUS_ADDRESS"];
    let bus = zbus::blocking::connection::Builder::address(address.to_str().unwrap()).unwrap();
    let bus = bus
        .name("org.freedesktop.portal.Desktop")
        .unwrap()
        .serve_at(PATH, Portal)
        .unwrap()
        .build()
        .unwrap();
    desktop.sandbox.ok(&["window"]);
    let is_mostly = |[red, green, blue]: [u8; 3]| {
        let pixels = screen.pixels(x11::Area { x: 0, y: 100, width: 640, height: 400 });
        pixels
            .windows(3)
            .filter(|it| **it == [red, green, blue] || **it == [blue, green, red])
            .count()
            > 10_000
    };
    eventually("it is dark", || is_mostly([0x20, 0x1a, 0x32]));
    let light = ("org.freedesktop.appearance", "color-scheme", zbus::zvariant::Value::U32(2));
    bus.emit_signal(
        None::<&str>,
        PATH,
        "org.freedesktop.portal.Settings",
        "SettingChanged",
        &light,
    )
    .unwrap();
    eventually("it is light", || is_mostly([0xe2, 0xbf, 0x8e]));
}

/// Presses the space bar in the window at the moves' own times, by the real clock.
fn press_in_time(screen: &Neighbour, moves: &str) {
    // The first press starts the game's clock.
    let mut script = String::from("xdotool key --delay 0 space");
    let mut last = 0.0;
    for (tick, verb) in moves.split(' ').zip(["keydown", "keyup"].into_iter().cycle()) {
        let at = tick.parse::<f64>().unwrap() / 60.0;
        script += &format!(" sleep {:.4} {verb} --delay 0 space", at - last);
        last = at;
    }
    screen.run(&script);
}

fn is_won_with_timed_keys(game: &str, moves_for: fn(&Course) -> Moves) {
    let desktop = with_a_window_manager();
    let sandbox = &desktop.sandbox;
    let screen = Neighbour::on(&desktop);
    sandbox.ok(&["start", "--no-tray"]);
    sandbox.ok(&["new", "Mochi", "--seed", "1"]);

    let mut wire = sandbox.wire();
    let begun = wire.call("play", json!({"game": game, "easy": true}));
    let course = serde_json::from_value(begun["status"]["round"]["course"].clone()).unwrap();
    sandbox.ok(&["window", "games"]);
    eventually("the window opens", || titles(&desktop) == ["Mochi – Pocketkin"]);
    let window = screen.run("xdotool search --onlyvisible --class ^pocketkin$");
    screen.run(&format!(
        "xdotool windowsize --sync {0} 760 500 windowactivate --sync {0}",
        window.trim()
    ));

    let is_the_clock = |pixel: &[u8]| pixel == [0x7c, 0xc0, 0x60] || pixel == [0x60, 0xc0, 0x7c];
    let top = x11::Area { x: 300, y: 0, width: 8, height: 300 };
    eventually("the game is on show", || screen.pixels(top).windows(3).any(is_the_clock));

    press_in_time(&screen, &moves_for(&course).to_string());
    eventually("the round is over", || sandbox.status()["round"].is_null());
    let standings = wire.call("standings", json!({"game": game}));
    assert_eq!(sandbox.status()["coins"], 20 + 15 + 8, "that is no win: {standings}");
}

#[test]
fn fishing_is_won_with_timed_keys() {
    is_won_with_timed_keys("fishing", |course| {
        Fishing::new(course).played_well(0, |it| it.scorecard().score)
    });
}

#[test]
fn the_dash_is_won_with_timed_keys() {
    is_won_with_timed_keys("dash", |course| {
        Dash::new(course).played_well(0, |it| it.scorecard().score)
    });
}
