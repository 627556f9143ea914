//! The tray, in a real panel.

use crate::support::{desktop::*, *};

fn with_pet() -> Desktop {
    let desktop = Desktop::new();
    desktop.sandbox.ok(&["start", "--no-tray"]);
    desktop.sandbox.ok(&["new", "Mochi", "--seed", "1"]);
    desktop.sandbox.ok(&["start"]);
    eventually("the icon shows", || desktop.shows_icon() && desktop.tooltip().contains("Mochi"));
    desktop
}

#[test]
fn the_icon_and_tooltip_follow_the_mood() {
    let desktop = with_pet();
    let content = desktop.corner();
    desktop.sandbox.ok(&["cheat", "set", "fullness", "10"]);
    eventually("the tooltip warns", || desktop.tooltip() == "Mochi is hungry");
    eventually("the icon changes", || desktop.corner() != content);
    desktop.sandbox.ok(&["cheat", "set", "fullness", "60"]);
    eventually("the icon changes back", || desktop.corner() == content);
}

#[test]
fn the_mouse_feeds_and_pets() {
    let desktop = with_pet();
    desktop.tool("xdotool", &["mousemove", "20", "20", "click", "1"]);
    eventually("it is cuddled", || desktop.sandbox.stat("happiness") > 70.0);
    eventually("it answers", || desktop.popups() == 1);
    desktop.tool("xdotool", &["click", "3"]);
    eventually("the menu opens", || {
        let pixels =
            desktop.tool("import", &["-silent", "-window", "root", "-crop", "1x1+60+150", "rgb:-"]);
        pixels.iter().any(|byte| *byte > 0)
    });
    desktop.tool("xdotool", &["key", "Down", "key", "Down", "key", "Return"]);
    eventually("it is fed", || desktop.sandbox.stat("fullness") > 90.0);
    desktop.choose("Feed (not needed)");
    eventually("the refusal says why", || desktop.popup_history().contains("too full"));
}

#[test]
fn a_hungry_pet_raises_one_popup_whose_button_feeds() {
    let desktop = with_pet();
    let mut wire = desktop.sandbox.wire();
    wire.call("subscribe", json!({"notices": false}));
    desktop.sandbox.ok(&["cheat", "set", "fullness", "25.1"]);
    desktop.sandbox.live(6 * MINUTE);
    desktop.sandbox.leap(20 * MINUTE);
    eventually("the pop-up shows", || desktop.popups() == 1);
    assert_eq!(wire.events("notice").len(), 1);
    desktop.tool("dunstctl", &["action", "0"]);
    eventually("the button feeds", || desktop.sandbox.stat("fullness") > 50.0);
    eventually("the pop-up closes", || desktop.popups() == 0);
    desktop.sandbox.ok(&["cheat", "set", "fullness", "10"]);
    eventually("the next one shows", || desktop.popups() == 1);
    desktop.sandbox.ok(&["feed"]);
    eventually("it closes once the need is met", || desktop.popups() == 0);
}

#[test]
fn do_not_disturb_holds_a_popup_back_until_it_is_off() {
    let desktop = with_pet();
    desktop.tool("dunstctl", &["set-paused", "true"]);
    desktop.sandbox.ok(&["cheat", "set", "fullness", "10"]);
    eventually("the tray hands it back", || {
        let game = desktop.sandbox.checkpoint();
        game["attention"]["last_id"] == 1 && game["today"]["notices"] == 0
    });
    assert_eq!(desktop.loudness(), 0);
    desktop.tool("dunstctl", &["set-paused", "false"]);
    desktop.sandbox.live(10 * MINUTE);
    eventually("it comes again", || desktop.popups() == 1);
}

#[test]
fn a_sound_is_heard_and_none_when_muted() {
    let desktop = with_pet();
    desktop.choose("Options/Mute");
    eventually("it is muted", || desktop.sandbox.status()["preferences"]["sound"] == false);
    let at_rest = desktop.corner();
    desktop.sandbox.ok(&["wash"]);
    eventually("the animation starts", || desktop.corner() != at_rest);
    eventually("the animation ends", || desktop.corner() == at_rest);
    assert!(!desktop.sandbox.path("audio").exists());
    desktop.choose("Options/Mute");
    desktop.choose("Feed");
    eventually("it is heard", || desktop.loudness() > 2000);
    eventually("the device is closed", || !desktop.sound_card_is_open());
}

#[test]
fn boss_mode_hides_the_icon_and_brings_it_back() {
    let desktop = with_pet();
    desktop.choose("Boss mode");
    eventually("the icon hides", || !desktop.shows_icon());
    desktop.sandbox.live(10);
    eventually("the icon is back", || desktop.shows_icon());
}

#[test]
fn a_pet_is_hatched_from_the_menu_alone() {
    let desktop = Desktop::new();
    let mut tray = desktop.sandbox.program(env!("CARGO_BIN_EXE_pocketkin-tray")).spawn().unwrap();
    desktop.choose("Cat/Call it");
    eventually("it hatches", || desktop.sandbox.status()["pet"]["species"] == "cat");
    desktop.choose("Options/Start at login");
    eventually("it starts at login", || {
        desktop.sandbox.json(&["autostart", "status"])["autostart"] == true
    });
    desktop.choose("Quit");
    assert!(tray.wait().unwrap().success());
    eventually("the daemon has gone too", || desktop.sandbox.daemon_pid().is_none());
}

#[test]
fn it_outlives_the_daemon_the_panel_and_the_notification_server() {
    let mut desktop = with_pet();
    let tray = desktop.sandbox.tray_pids();
    desktop.sandbox.end_daemon(Signal::KILL);
    eventually("it shows that the daemon is gone", || desktop.tooltip().contains("not running"));
    assert_eq!(desktop.sandbox.daemon_pid(), None);
    desktop.choose("Start it");
    eventually("it reconnects", || desktop.tooltip().contains("Mochi"));

    desktop.end("xfce4-panel");
    eventually("the panel has gone", || !desktop.has_owner(WATCHER));
    desktop.start_panel();
    eventually("the icon is back", || desktop.shows_icon());

    signal(desktop.pid("dunst"), Signal::STOP);
    desktop.choose("More care/Wash");
    desktop.choose("More care/Wash (not needed)");
    desktop.choose("Feed");
    eventually("a frozen server blocks nothing", || desktop.sandbox.stat("fullness") > 90.0);
    desktop.end("dunst");
    desktop.start_dunst();
    desktop.choose("Feed (not needed)");
    eventually("the new server is used", || desktop.popup_history().contains("too full"));

    let second = desktop.sandbox.program(env!("CARGO_BIN_EXE_pocketkin-tray")).output().unwrap();
    assert!(second.status.success());
    assert_eq!((desktop.sandbox.tray_pids(), desktop.icons().len()), (tray, 1));
}

#[test]
fn with_no_panel_and_no_sound_card_it_says_so_and_waits() {
    let mut desktop = Desktop::bare();
    desktop.sandbox.write("alsa.conf", "");
    desktop.start_dunst();
    desktop.sandbox.ok(&["new", "Mochi"]);
    eventually("the owner is told the remedy", || desktop.popup_history().contains("AppIndicator"));
    desktop.sandbox.ok(&["feed"]);
    desktop.start_panel();
    eventually("the icon appears", || desktop.shows_icon());
}

#[test]
fn time_after_a_logout_is_an_absence() {
    let mut desktop = with_pet();
    desktop.sandbox.ok(&["cheat", "set", "fullness", "45"]);
    assert!(desktop.sandbox.checkpoint().is_null());
    signal(desktop.pid("dbus-daemon"), Signal::TERM);
    eventually("the tray has gone", || desktop.sandbox.tray_pids().is_empty());
    assert_eq!(
        desktop.sandbox.checkpoint()["pet"]["stats"]["fullness"],
        45.0,
        "it saves at logout"
    );
    desktop.sandbox.env.remove("DISPLAY");
    desktop.sandbox.live(20 * MINUTE);
    assert_eq!(desktop.sandbox.stat("fullness"), 45.0);
}

#[test]
fn the_autostart_entry_launches_from_a_path_with_spaces() {
    let mut desktop = Desktop::new();
    let folder = desktop.sandbox.path("my $pet's \"apps\"");
    std::fs::create_dir(&folder).unwrap();
    for name in ["pocketkin", "pocketkind", "pocketkin-tray"] {
        let built = std::path::Path::new(POCKETKIN).with_file_name(name);
        assert!(desktop.sandbox.program("cp").arg(built).arg(&folder).status().unwrap().success());
    }
    desktop.sandbox.root = desktop.sandbox.path("100% my pets");
    let root = desktop.sandbox.root.clone();
    let config = desktop.sandbox.path("other config");
    desktop
        .sandbox
        .env
        .extend([("POCKETKIN_DIR", root.into()), ("XDG_CONFIG_HOME", config.clone().into())]);
    assert!(
        desktop
            .sandbox
            .program(folder.join("pocketkin"))
            .args(["autostart", "on"])
            .output()
            .unwrap()
            .status
            .success()
    );
    let entry =
        std::fs::read_dir(config.join("autostart")).unwrap().next().unwrap().unwrap().path();
    let mut login = desktop.sandbox.program("gio");
    assert!(login.env_remove("POCKETKIN_DIR").arg("launch").arg(entry).status().unwrap().success());
    eventually("the icon shows", || desktop.shows_icon() && desktop.sandbox.daemon_pid().is_some());
}

#[test]
fn games_and_the_bag_work_from_the_menu() {
    let desktop = with_pet();
    desktop.sandbox.ok(&["buy", "biscuit"]);
    desktop.choose("Bag and shop/1 × Biscuit");
    eventually("the biscuit is eaten", || desktop.sandbox.stat("fullness") == 68.0);
    desktop.choose("Games/Paper");
    eventually("the result shows", || desktop.popup_history().contains("Your paper against"));
}

#[test]
fn outings_taming_hatching_and_going_back_to_a_form_work_from_the_menu() {
    let desktop = with_pet();
    let sandbox = &desktop.sandbox;
    desktop.choose("Go on an outing/Go out for 25 minutes");
    eventually("it has gone out", || desktop.tooltip().contains("on an outing"));
    sandbox.leap(25 * MINUTE);
    let lure = sandbox.status()["wild"]["lure_name"].as_str().unwrap().to_owned();
    eventually("the story pops up", || desktop.popup_history().contains("has followed it home"));
    sandbox.ok(&["cheat", "give", &lure, "99"]);
    eventually("it is tamed", || {
        let wild = !sandbox.status()["wild"].is_null();
        if wild && desktop.menu().iter().any(|(_, label)| label.contains("/Tame")) {
            desktop.try_to_choose(&format!(
                "Outings (a wild {} is here)/Tame",
                sandbox.status()["wild"]["name"].as_str().unwrap_or_default()
            ));
        }
        !wild
    });
    let egg = sandbox
        .json(&["bag"])
        .as_array()
        .unwrap()
        .iter()
        .find(|item| item["kind"] == "egg")
        .unwrap()
        .clone();
    desktop.choose(&format!("Go on an outing/Hatch the {}", egg["name"].as_str().unwrap()));
    eventually("that is announced", || desktop.popup_history().contains("hatched"));
    desktop.choose("Pets/Switch to Mochi");
    eventually("Mochi is back", || sandbox.status()["pet"]["name"] == "Mochi");
    for cheat in [&["set", "bond", "900"], &["give", "sunstone", "8"], &["give", "gravy-bone", "5"]]
    {
        sandbox.ok(&[&["cheat"], &cheat[..]].concat());
    }

    sandbox.ok(&["evolve"]);
    desktop.choose("Pets/Be a Dog again");
    eventually("it is a dog again", || sandbox.status()["pet"]["species"] == "dog");
}

#[test]
fn the_menu_opens_the_live_view_and_doctor_sees_the_desktop() {
    let mut desktop = Desktop::new();
    let terminal = desktop.sandbox.write("terminal", "#!/bin/sh\necho \"$@\" >\"$HOME/opened\"");
    desktop.tool("chmod", &["+x", &terminal]);
    desktop.sandbox.env.insert("TERMINAL", terminal.into());
    desktop.sandbox.ok(&["new", "Mochi"]);
    desktop.choose("Options/Open in a terminal");
    let expected = format!("-e {POCKETKIN} --dir {}\n", desktop.sandbox.root.display());
    eventually("it opens", || {
        std::fs::read_to_string(desktop.sandbox.path("home/opened"))
            .is_ok_and(|opened| opened == expected)
    });
    desktop.sandbox.ok(&["doctor"]);
    desktop.end("dunst");
    eventually("doctor misses it", || {
        text(&desktop.sandbox.run(&["doctor"]).stdout).contains("FAULT  notifications")
    });
}

#[test]
fn a_plugins_entry_works_from_the_menu() {
    let desktop = with_pet();
    desktop.sandbox.ok(&["plugin", "add", "breaks", "--yes"]);
    desktop.choose("Options/Snooze breaks");
    eventually("the plugin hears", || desktop.sandbox.status()["menu"][0]["id"] == "resume");
}

#[test]
fn a_restart_keeps_the_tray_away_if_it_was_not_wanted() {
    let desktop = Desktop::new();
    desktop.sandbox.ok(&["start", "--no-tray"]);
    assert_eq!(desktop.sandbox.json(&["restart"])["tray"], false);
    assert_eq!(desktop.sandbox.json(&["start"])["tray"], true);
}
