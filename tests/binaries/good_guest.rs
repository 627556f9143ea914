//! The pet keeps out of other programs' way, and recovers from what a window manager does to it.
//! scripts/manners tries the same on whole desktops.

use crate::{
    on_x11::{COMPOSITED, PLAIN, desktop, on_the_floor, with_a_puppy},
    support::{
        desktop::Desktop,
        x11::{Area, Neighbour},
        *,
    },
};

const NOTES: Area = Area { x: 120, y: 340, width: 400, height: 230 };

#[track_caller]
fn wait_for_doctor(sandbox: &Sandbox, words: &str) {
    eventually(words, || text(&sandbox.run(&["doctor"]).stdout).contains(words));
}

/// Openbox, under a name that we do not know. It then treats the pet as any other window.
fn under_a_stranger() -> Desktop {
    let mut desktop = Desktop::new();
    desktop.start_window_manager(PLAIN);
    let x = Neighbour::on(&desktop);
    let check = x.run("xprop -root _NET_SUPPORTING_WM_CHECK");
    let id = check.trim().rsplit(' ').next().unwrap();
    x.run(&format!("xprop -id {id} -f _NET_WM_NAME 8u -set _NET_WM_NAME Stranger"));
    with_a_puppy(desktop, "stay")
}

#[test]
fn it_hides_for_a_borderless_game_but_only_while_that_is_in_front() {
    let desktop = desktop(PLAIN, "stay");
    let x = Neighbour::on(&desktop);
    on_the_floor(&x);
    x.cover_the_screen(false);
    x.wait_until_gone("pet");
    wait_for_doctor(&desktop.sandbox, "it hides while a window fills its monitor");

    x.open(NOTES);
    on_the_floor(&x);
    wait_for_doctor(&desktop.sandbox, "it is on the screen");
}

#[test]
fn minimised_it_comes_back_and_meanwhile_doctor_does_not_call_it_fine() {
    let desktop = under_a_stranger();
    let x = Neighbour::on(&desktop);
    let notes = x.open(NOTES);
    on_the_floor(&x);
    x.run("wmctrl -k on");
    x.wait_until_gone("pet");
    wait_for_doctor(&desktop.sandbox, "the window manager has hidden it");

    // Openbox minimises all the others.
    x.run(&format!("wmctrl -i -a {notes}"));
    on_the_floor(&x);
    assert_eq!(x.focus(), notes);
}

#[test]
fn moved_by_the_window_manager_it_goes_back_and_is_not_deaf() {
    let desktop = under_a_stranger();
    let x = Neighbour::on(&desktop);
    let before = on_the_floor(&x);
    let window = x.window("pet");
    x.run(&format!("xdotool windowmove {} 50 100", window.unwrap()));
    eventually("it has been made anew", || x.window("pet").is_some_and(|it| Some(it) != window));

    x.click(x.wait_for("pet", "is back", |it| it == before).centre(), 3);
    x.wait_for("menu", "opens", |_| true);
}

#[test]
fn under_a_tiling_window_manager_a_new_bubble_stays_behind_the_lock_screen() {
    let mut desktop = Desktop::new();
    let config =
        desktop.sandbox.write("i3.conf", "# i3 config file (v4)\nfont pango:DejaVu Sans 9\n");
    desktop.start_window_manager(&["i3", "-c", &config]);
    let desktop = with_a_puppy(desktop, "stay");
    let x = Neighbour::on(&desktop);
    let is_dark = |area: Area| x.pixels(area).chunks(4).all(|it| it[..3] == [0; 3]);
    let pet = on_the_floor(&x);

    let lock = x.cover_the_screen(true);
    desktop.sandbox.ok(&["say", "Words that are nobody's business, and take a while to read."]);
    let bubble = x.wait_for("bubble", "is there", |_| true);
    assert!(is_dark(bubble) && is_dark(pet));
    x.close(lock);
    eventually("they are seen again", || !is_dark(bubble) && !is_dark(pet));
}

#[test]
fn a_picture_in_its_menu_gives_that_care() {
    let desktop = desktop(PLAIN, "stay");
    let x = Neighbour::on(&desktop);
    x.click(on_the_floor(&x).centre(), 3);
    let menu = x.wait_for("menu", "is short", |it| it.height < 180);
    x.click((menu.x + 26, menu.y + 48), 1);
    eventually("it is fed", || desktop.sandbox.stat("fullness") > 95.0);
}

#[test]
fn on_request_clicks_pass_through_it_and_it_fades_under_the_pointer() {
    let desktop = desktop(COMPOSITED, "stay");
    let x = Neighbour::on(&desktop);
    x.open(NOTES);
    let pet = on_the_floor(&x);
    let shows_its_fur = || x.pixels(pet).chunks(4).any(|it| it[..3] == [0x8e, 0xcf, 0xf9]);
    eventually("it is seen", shows_its_fur);

    desktop.choose("Options/Let clicks pass through");
    let (middle, _) = pet.centre();
    x.run(&format!("xdotool mousemove {middle} 545"));
    eventually("it fades", || !shows_its_fur() && x.find("pet").is_some());
    // Its window is made anew, and a click in that very moment may be lost.
    eventually("a click reaches the window behind", || {
        x.click((middle, 545), 1);
        x.heard().0 > 0
    });
    assert!(!desktop.sandbox.ok(&["diary"]).contains("cuddled"));

    x.run("xdotool mousemove 20 200");
    eventually("it is seen again", shows_its_fur);
}

#[test]
fn doctor_does_not_wait_for_ever_on_a_display_that_does_not_answer() {
    let desktop = desktop(PLAIN, "stay");
    on_the_floor(&Neighbour::on(&desktop));
    signal(desktop.pid("Xvfb"), Signal::STOP);
    let report = desktop.sandbox.run(&["doctor"]);
    signal(desktop.pid("Xvfb"), Signal::CONT);
    assert!(!report.status.success() && text(&report.stdout).contains("does not answer"));
}
