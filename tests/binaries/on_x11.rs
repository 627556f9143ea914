//! The pet on the desktop, under real window managers.

use crate::support::{
    desktop::Desktop,
    x11::{Area, Neighbour},
    *,
};
use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

const FLOOR: i32 = 600;
pub const COMPOSITED: &[&str] =
    &["xfwm4", "--compositor=on", "--vblank=off", "--sm-client-disable"];
pub const PLAIN: &[&str] = &["openbox", "--sm-disable"];

/// With a puppy that has hatched already, and stands in the middle of the floor.
pub fn desktop(manager: &[&str], mode: &str) -> Desktop {
    let mut desktop = Desktop::new();
    desktop.start_window_manager(manager);
    with_a_puppy(desktop, mode)
}

pub fn with_a_puppy(desktop: Desktop, mode: &str) -> Desktop {
    let sandbox = &desktop.sandbox;
    sandbox.write(sandbox.state("desktop-place.json"), r#"{"monitor":"","across":0.5,"up":0}"#);
    sandbox.write(sandbox.state("told-of-the-desktop-pet"), "");
    sandbox.write("kin/settings.toml", format!("desktop.pet = '{mode}'\nsound.enabled = false"));
    sandbox.ok(&["start", "--no-tray"]);
    sandbox.ok(&["new", "Mochi", "--coat", "golden", "--seed", "1"]);
    sandbox.ok(&["stop"]);
    // Do-not-disturb keeps it from strolling off in the middle of a test.
    desktop.tool("dunstctl", &["set-paused", &(mode == "roam").to_string()]);
    sandbox.ok(&["start"]);
    desktop
}

pub fn on_the_floor(x: &Neighbour) -> Area {
    x.wait_for("pet", "is on the floor", |it| it.bottom() == FLOOR)
}

/// Opens the pet's menu, and clicks a row, counted from the last.
fn choose(x: &Neighbour, from_the_end: usize) {
    x.click(on_the_floor(x).centre(), 3);
    let menu = x.wait_for("menu", "opens", |_| true);

    // A row is a band of ink within the border.
    let inside =
        Area { x: menu.x + 8, y: menu.y + 8, width: menu.width - 16, height: menu.height - 16 };
    let mut rows = vec![];
    eventually("the menu is drawn", || {
        let pixels = x.pixels(inside);
        let lines = pixels.chunks(4 * inside.width as usize);
        let has_ink: Vec<_> = lines.map(|line| line.chunks(4).any(|it| it[0] < 120)).collect();
        rows = (1..has_ink.len()).filter(|y| has_ink[y - 1] && !has_ink[*y]).rev().collect();
        rows.len() > from_the_end
    });
    x.click((menu.centre().0, inside.y + rows[from_the_end] as i32 - 1), 1);
}

fn keeps_out_of_the_way_and_answers_the_hand(manager: &[&str]) {
    let desktop = desktop(manager, "roam");
    let x = Neighbour::on(&desktop);
    let sandbox = &desktop.sandbox;
    let pet = on_the_floor(&x);
    assert!((140..=200).contains(&pet.width) && pet.centre().0 == 320, "{pet:?}");
    let state =
        x.run(&format!("xprop -id {} _NET_WM_STATE _NET_WM_DESKTOP", x.window("pet").unwrap()));
    for word in ["SKIP_TASKBAR", "SKIP_PAGER", "4294967295"] {
        assert!(state.contains(word), "{state}");
    }

    let notes = x.open(Area { x: 120, y: 340, width: 400, height: 230 });
    x.click((pet.x + 3, pet.y + 3), 1);
    eventually("a click beside it reaches the window behind", || x.heard().0 == 1);
    assert!(!sandbox.ok(&["diary"]).contains("cuddled"));
    x.click(pet.centre(), 1);
    eventually("a click cuddles", || sandbox.ok(&["diary"]).contains("cuddled"));
    x.wait_for("bubble", "has its answer", |it| it.bottom() < pet.centre().1);

    x.carry_the_pet((200, 150));
    x.wait_for("pet", "lands on the title bar", |it| (it.centre().0, it.bottom()) == (200, 340));
    x.move_frame(notes, 220, 260);
    x.wait_for("pet", "rides it", |it| (it.centre().0, it.bottom()) == (300, 260));
    assert_eq!((x.focus(), x.heard()), (notes, (0, 0)), "the focus never moves");

    x.run(&format!("wmctrl -i -r {notes} -b add,fullscreen"));
    x.wait_until_gone("pet");
    x.run(&format!("wmctrl -i -r {notes} -b remove,fullscreen"));
    x.wait_for("pet", "is back after fullscreen", |_| true);
    sandbox.ok(&["boss", "1h"]);
    x.wait_until_gone("pet");
    sandbox.ok(&["boss", "0s"]);
    x.wait_for("pet", "is back after boss mode", |_| true);
    assert_eq!(x.focus(), notes);

    on_the_floor(&x);
    x.carry_the_pet((400, 150));
    let put = x.wait_for("pet", "is on the title bar again", |it| it.bottom() == 260).centre().0;
    x.close(notes);
    assert!(on_the_floor(&x).centre().0 == put && (put - 400).abs() < 10);
    assert!(!desktop.popup_history().contains("cuddled"));
}

#[test]
fn it_keeps_out_of_the_way_and_answers_the_hand_with_a_compositor() {
    keeps_out_of_the_way_and_answers_the_hand(COMPOSITED);
}

#[test]
fn it_keeps_out_of_the_way_and_answers_the_hand_without_one() {
    keeps_out_of_the_way_and_answers_the_hand(PLAIN);
}

#[test]
fn it_steps_aside_for_our_window_and_hides_while_that_leaves_no_room() {
    let desktop = desktop(PLAIN, "roam");
    let x = Neighbour::on(&desktop);
    on_the_floor(&x);
    desktop.sandbox.ok(&["window"]);
    // A search fails if any window goes meanwhile, as the pet's does when ours comes.
    let mut window = String::new();
    eventually("our window is there", || {
        window = x.run("xdotool search --onlyvisible --class ^pocketkin$");
        !window.is_empty()
    });
    let move_to = |left| x.run(&format!("xdotool windowmove {} {left} 30", window.trim()));
    move_to(0);
    x.wait_until_gone("pet");
    move_to(250);
    // Its window has a clear margin.
    x.wait_for("pet", "is beside the window", |it| (240..=268).contains(&(it.x + it.width)));
}

#[test]
fn a_need_gives_a_thought_and_one_popup_and_a_click_on_the_thought_clears_both() {
    let desktop = desktop(COMPOSITED, "stay");
    let x = Neighbour::on(&desktop);
    let sandbox = &desktop.sandbox;
    on_the_floor(&x);
    sandbox.ok(&["cheat", "set", "fullness", "10"]);
    let is_a_thought = |it: Area| it.width < 60;
    let thought = x.wait_for("bubble", "is a thought", is_a_thought);
    eventually("it pops up", || desktop.popups() == 1);
    x.click(thought.centre(), 1);
    eventually("it is fed", || sandbox.stat("fullness") > 25.0);
    eventually("both are gone", || {
        desktop.popups() == 0 && !x.find("bubble").is_some_and(is_a_thought)
    });
    assert_eq!(
        desktop.popup_history().matches("Mochi is hungry").count(),
        2,
        "its summary and message"
    );
}

#[test]
fn it_is_back_in_view_after_the_screen_shrinks_and_remembers_its_monitor() {
    let desktop = desktop(PLAIN, "roam");
    let x = Neighbour::on(&desktop);
    let sandbox = &desktop.sandbox;
    x.run("xrandr --setmonitor left 320/100x600/100+0+0 screen");
    x.run("xrandr --setmonitor right 320/100x400/100+320+0 none");
    x.wait_for("pet", "is on the first monitor", |it| {
        it.x + it.width <= 320 && it.bottom() == FLOOR
    });
    x.carry_the_pet((540, 150));
    let put = x.wait_for("pet", "is on the second", |it| it.bottom() == 400);
    sandbox.ok(&["stop"]);
    x.wait_until_gone("pet");
    sandbox.ok(&["start"]);
    x.wait_for("pet", "is where it was", |it| it == put);
    x.run("xrandr --delmonitor right");
    x.run("xrandr --delmonitor left");
    x.run("xrandr --newmode small 0 400 0 0 0 300 0 0 0");
    x.run("xrandr --addmode screen small");
    x.run("xrandr --output screen --mode small");
    x.wait_for("pet", "is in view", |it| it.bottom() == 300 && it.x >= 0 && it.x + it.width <= 400);
}

#[test]
fn a_bubble_shows_any_script_and_markup_as_they_are() {
    let desktop = desktop(PLAIN, "stay");
    let x = Neighbour::on(&desktop);
    on_the_floor(&x);
    let mut seen = BTreeSet::new();
    // A missing letter is drawn as a box, and two boxes are alike.
    let widths = ["猫", "犬", "Zoe", "Zoë", "<b>Zoë</b>"].map(|words| {
        desktop.sandbox.wire().call("say", json!({"text": words}));
        let mut width = 0;
        eventually(&format!("{words} looks like no other"), || {
            let Some(bubble) = x.find("bubble") else { return false };
            width = bubble.width;
            let ink =
                x.pixels(Area { x: bubble.x + 8, y: bubble.y + 4, width: width - 16, height: 22 });
            let is_whole = ink.chunks(4).filter(|it| it[0] > 240).count() * 2 > ink.len() / 4;
            is_whole && ink.chunks(4).any(|it| it[0] < 120) && seen.insert(ink)
        });
        width
    });
    assert!(widths[2] == widths[3] && widths[4] > widths[3] + 50, "{widths:?}");
}

#[test]
fn it_hatches_says_once_how_to_put_it_away_and_both_menus_have_the_switch() {
    let mut desktop = Desktop::new();
    desktop.start_window_manager(PLAIN);
    let x = Neighbour::on(&desktop);
    let sandbox = &desktop.sandbox;
    sandbox.ok(&["new", "Mochi", "--coat", "golden", "--seed", "1"]);
    x.wait_for("pet", "is an egg", |it| it.width < 115);
    x.wait_for("bubble", "says how to put it away", |it| it.width > 200 && it.height > 55);
    choose(&x, 0);
    x.wait_until_gone("pet");
    assert_eq!(sandbox.json(&["config", "get", "desktop.pet"]), "off");
    eventually("it says how to let it out", || desktop.popup_history().contains("On the desktop"));
    desktop.choose("Options/On the desktop");
    let usual = on_the_floor(&x);
    sandbox.ok(&["config", "set", "desktop.size", "6"]);
    x.wait_for("pet", "is twice the size", |it| it.width == 2 * usual.width);
    assert_eq!(x.find("bubble"), None, "it says so once");
    sandbox.refused(&["config", "set", "desktop.size", "7"], "from 1 to 6");
}

#[test]
fn it_fetches_a_ball_which_counts_as_play() {
    let desktop = desktop(PLAIN, "roam");
    let x = Neighbour::on(&desktop);
    let sandbox = &desktop.sandbox;
    let interest = sandbox.stat("interest");
    choose(&x, 4);
    x.wait_for("ball", "flies", |_| true);
    eventually("it has played", || sandbox.stat("interest") > interest);
    x.wait_for("pet", "is back", |it| it.centre().0 == 320);
}

#[test]
fn it_leaves_a_sign_for_an_outing_and_comes_back_with_its_finds_and_a_wild_creature() {
    let desktop = desktop(PLAIN, "roam");
    let x = Neighbour::on(&desktop);
    let sandbox = &desktop.sandbox;
    on_the_floor(&x);
    sandbox.ok(&["outing", "50m"]);
    x.wait_until_gone("pet");
    let sign = x.wait_for("prop", "is a sign", |it| it.width > 100 && it.bottom() == FLOOR);
    assert!((sign.centre().0 - 320).abs() <= 1);
    desktop.tool("dunstctl", &["set-paused", "false"]);
    sandbox.leap(50 * MINUTE);
    assert!(sandbox.status()["wild"].is_object());
    x.wait_for("pet", "is home", |it| it.centre().0 == 320);
    x.wait_for("prop", "is a sack", |it| it.width < 60);
    x.wait_for("wild", "is behind it", |it| it.x > 320 && it.x + it.width < 640);
}

#[test]
fn the_icon_and_the_popups_carry_on_when_its_connection_is_cut_and_it_comes_back() {
    let desktop = desktop(PLAIN, "stay");
    let x = Neighbour::on(&desktop);
    let sandbox = &desktop.sandbox;
    on_the_floor(&x);
    x.run(&format!("xdotool windowkill {}", x.window("pet").unwrap()));
    x.wait_until_gone("pet");
    sandbox.ok(&["cheat", "set", "fullness", "10"]);
    eventually("it pops up", || desktop.popups() == 1);
    desktop.choose("Feed");
    eventually("it is fed", || sandbox.stat("fullness") > 25.0);
    on_the_floor(&x);
}

#[test]
fn it_holds_up_a_sign_for_a_job_that_waits_until_that_is_clicked() {
    let desktop = desktop(PLAIN, "stay");
    let x = Neighbour::on(&desktop);
    let sandbox = &desktop.sandbox;
    let pet = on_the_floor(&x);
    // A report through the socket names no terminal.
    sandbox.wire().call("react", json!({"state": "waiting", "id": "api"}));
    let short = x.wait_for("bubble", "is over its head", |it| it.y < pet.y && it.bottom() > pet.y);
    sandbox
        .wire()
        .call("react", json!({"state": "waiting", "id": "api", "label": "a much longer name"}));
    let sign = x.wait_for("bubble", "has the label", |it| it.width > short.width + 50);
    assert!(desktop.tooltip().contains("a much longer name waits"));
    sandbox.live(30);
    eventually("it alerts", || desktop.popups() == 1);
    x.click((sign.centre().0, sign.y + 15), 1);
    x.wait_until_gone("bubble");
    eventually("the alert closes", || desktop.popups() == 0);
    assert_eq!(sandbox.work(), "");
}

#[test]
fn a_click_on_the_sign_or_jobs_go_raises_that_jobs_terminal() {
    let desktop = desktop(PLAIN, "stay");
    let x = Neighbour::on(&desktop);
    let sandbox = &desktop.sandbox;
    let pet = on_the_floor(&x);
    let is_in_front = |title: &str| {
        let active = sandbox.program("xdotool").args(["getactivewindow", "getwindowname"]).output();
        text(&active.unwrap().stdout).trim() == title
    };
    let open = |title: &str, state: &str| {
        let command = format!("pocketkin react {state} --id {title}; cat");
        let mut xterm = sandbox.program("xterm");
        xterm.args(["-T", title, "-geometry", "20x2+0+40", "-e", "sh", "-c", &command]);
        let xterm = xterm.stderr(std::process::Stdio::null()).spawn().unwrap();
        eventually("it is open", || is_in_front(title) && sandbox.ok(&["jobs"]).contains(title));
        xterm
    };
    let terminals = [open("api", "waiting"), open("web", "working")];

    let sign = x.wait_for("bubble", "is over its head", |it| it.y < pet.y && it.bottom() > pet.y);
    x.click((sign.centre().0, sign.y + 15), 1);
    eventually("api is raised", || is_in_front("api"));
    assert_eq!(sandbox.work(), "api waits · 1 working");
    assert_eq!(sandbox.json(&["jobs", "go", "web"])["raised"], true);
    eventually("web is raised", || is_in_front("web"));

    for mut terminal in terminals {
        terminal.kill().unwrap();
        terminal.wait().unwrap();
    }
}

#[cfg(feature = "window")]
#[test]
fn while_the_owner_is_at_the_window_the_pet_speaks_only_there() {
    let desktop = desktop(PLAIN, "stay");
    let sandbox = &desktop.sandbox;
    let x = Neighbour::on(&desktop);
    let mut width = on_the_floor(&x).width;
    sandbox.ok(&["window"]);
    eventually("the window is in front", || {
        sandbox.files().keys().any(|it| it.extension().is_some_and(|it| it == "front"))
    });
    sandbox.ok(&["say", "This would take long enough to read for the pet to grow three times."]);
    for size in ["4", "5", "6"] {
        sandbox.ok(&["config", "set", "desktop.size", size]);
        width = x.wait_for("pet", "has grown", |it| it.width > width + 15).width;
        assert_eq!(x.find("bubble"), None);
    }
    x.run("xdotool key ctrl+w");
    eventually("it speaks on the desktop again", || {
        sandbox.ok(&["say", "Hello"]);
        x.find("bubble").is_some()
    });
}

/// How many different pictures the pet shows before it has shown `most`, or has kept one for 3 seconds.
fn count_pictures(x: &Neighbour, most: usize) -> usize {
    let mut seen = BTreeSet::new();
    let mut last = (vec![], Instant::now());
    eventually("it moves, or comes to rest", || {
        let picture = x.find("pet").map(|pet| x.pixels(pet)).unwrap_or_default();
        if picture != last.0 {
            last = (picture.clone(), Instant::now());
        }
        seen.insert(picture);
        seen.len() >= most || last.1.elapsed() > Duration::from_secs(3)
    });
    seen.len()
}

#[test]
fn it_breathes_until_it_is_told_to_be_still_or_its_owner_leaves_and_wakes_when_they_return() {
    let mut desktop = Desktop::new();
    desktop.start_window_manager(PLAIN);
    desktop.sandbox.env.insert("POCKETKIN_TEST_IDLE_SECONDS", "8".into());
    let desktop = with_a_puppy(desktop, "stay");
    let x = Neighbour::on(&desktop);
    on_the_floor(&x);
    let be_at_the_desk = |at: i32| x.run(&format!("xdotool mousemove {at} 100"));
    let wait_until_it_is_still = || eventually("it is still", || count_pictures(&x, 2) == 1);

    be_at_the_desk(1);
    assert_eq!(count_pictures(&x, 4), 4);
    wait_until_it_is_still();
    be_at_the_desk(2);
    assert_eq!(count_pictures(&x, 6), 6);

    desktop.sandbox.ok(&["config", "set", "desktop.liveliness", "still"]);
    wait_until_it_is_still();
    be_at_the_desk(3);
    assert_eq!(count_pictures(&x, 2), 1);
}

#[test]
fn it_follows_a_feather_that_is_dragged_and_a_catch_counts_as_play() {
    let desktop = desktop(PLAIN, "roam");
    let x = Neighbour::on(&desktop);
    let sandbox = &desktop.sandbox;
    let interest = sandbox.stat("interest");
    choose(&x, 3);
    let feather = x.wait_for("feather", "hangs", |_| true);

    let (across, down) = (feather.centre().0, feather.y + feather.height / 10);
    x.run(&format!("xdotool mousemove {across} {down} sleep 0.2 mousedown 1 sleep 0.2 mousemove 300 {down} sleep 0.2 mousemove 120 {down}"));
    x.wait_for("pet", "is under it", |it| it.centre().0.abs_diff(120) < 60);
    eventually("it has played", || sandbox.stat("interest") > interest);
}
