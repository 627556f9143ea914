//! The tray against the ways of desktops that are too heavy to start here. `scripts/desktops` runs
//! the real ones.

use crate::support::{
    desktop::*,
    stand_ins::{Server, gnome_shell},
    *,
};
use zbus::blocking::Connection;

fn with_pet(name: &str, server: &'static str) -> (Desktop, Server, Connection) {
    let desktop = Desktop::bare();
    let server = Server::start(&desktop, server);
    let shell = gnome_shell(&desktop, 0);
    desktop.sandbox.ok(&["start", "--no-tray"]);
    desktop.sandbox.ok(&["new", name, "--seed", "1", "--save", "mochi"]);
    desktop.sandbox.ok(&["start"]);
    eventually("the icon is up", || desktop.tooltip().contains(name));
    (desktop, server, shell)
}

fn starve(sandbox: &Sandbox) {
    sandbox.ok(&["cheat", "set", "fullness", "90"]);
    sandbox.ok(&["cheat", "set", "fullness", "10"]);
}

fn wait_for_a_missed_popup(sandbox: &Sandbox) {
    eventually("the tray hands it back", || {
        let attention = &sandbox.checkpoint()["attention"];
        attention["last_id"].as_u64() > Some(0) && attention["showing"].is_null()
    });
}

#[test]
fn every_warning_shows_on_a_server_that_refuses_another_senders_id() {
    let (desktop, server, _shell) = with_pet("Mochi", "gnome-shell");
    let sandbox = &desktop.sandbox;
    for (id, stat) in (1..).zip(["fullness", "interest", "cleanliness"]) {
        sandbox.ok(&["cheat", "set", stat, "10"]);
        assert_eq!(server.popup(id).desktop_entry.as_deref(), Some("pocketkin"));
        sandbox.leap(10 * MINUTE);
    }
    desktop.choose("Games/Paper");
    server.popup(4);
    let open = || server.state().shown.iter().map(|it| it.is_open).collect::<Vec<_>>();
    assert_eq!(open(), [false, false, true, true], "an answer leaves the warning in the list");
    let before = sandbox.stat("cleanliness");
    server.invoke(3, &server.popup(3).actions[0]);
    eventually("its button works", || sandbox.stat("cleanliness") > before && !open()[2]);
}

#[test]
fn doctor_knows_of_a_popup_that_failed_and_the_popup_comes_again() {
    let (desktop, server, _shell) = with_pet("Mochi", "gnome-shell");
    let doctor = || text(&desktop.sandbox.run(&["doctor"]).stdout);
    server.state().is_broken = true;
    starve(&desktop.sandbox);
    wait_for_a_missed_popup(&desktop.sandbox);
    assert!(doctor().contains("FAULT  notifications") && doctor().contains("out of order"));
    server.state().is_broken = false;
    desktop.sandbox.live(10 * MINUTE);
    assert_eq!(server.popup(1).title, "Mochi is hungry");
    eventually("doctor is content", || !doctor().contains("FAULT"));
}

#[test]
fn on_mako_and_swaync_a_story_waits_in_silence_for_do_not_disturb_to_end() {
    for name in ["mako", "swaync"] {
        let (desktop, server, _shell) = with_pet("Mr. Bo", name);
        desktop.sandbox.ok(&["config", "set", "sound.volume", "0"]);
        desktop.sandbox.ok(&["outing", "25m"]);
        desktop.sandbox.ok(&["config", "set", "sound.volume", "60"]);
        server.state().is_quiet = true;
        desktop.sandbox.leap(25 * MINUTE);
        desktop.sandbox.status();
        wait_for_a_missed_popup(&desktop.sandbox);
        assert!(server.state().shown.is_empty() && !desktop.sandbox.path("audio").exists());
        server.state().is_quiet = false;
        desktop.sandbox.live(10 * MINUTE);
        let story = server.popup(1);
        assert!(
            story.title.starts_with("Mr. Bo is back") && story.body.contains("Yours to keep"),
            "{story:?}"
        );
    }
}

#[test]
fn on_mako_a_click_presses_the_button() {
    let (desktop, server, _shell) = with_pet("Mochi", "mako");
    starve(&desktop.sandbox);
    assert_eq!(server.popup(1).actions, ["default", "Feed"]);
    server.invoke(1, "default");
    eventually("it is fed", || desktop.sandbox.stat("fullness") > 30.0);
}

#[test]
fn gnomes_lock_screen_is_no_logout_but_its_going_is() {
    let (desktop, _server, shell) = with_pet("Mochi", "gnome-shell");
    let sandbox = &desktop.sandbox;
    let logs = |words| {
        std::fs::read_to_string(sandbox.home().log("tray")).is_ok_and(|it| it.contains(words))
    };
    let gets_hungrier = || {
        let before = sandbox.stat("fullness");
        sandbox.live(10 * MINUTE);
        sandbox.stat("fullness") < before
    };
    shell.release_name(WATCHER).unwrap();
    eventually("the tray has decided", || logs("the screen is locked"));
    assert!(gets_hungrier());
    shell.close().unwrap();
    eventually("time is an absence", || !gets_hungrier());
}

#[test]
fn an_icon_that_the_panel_drops_is_put_up_again() {
    let desktop = Desktop::bare();
    let _shell = gnome_shell(&desktop, 1);
    desktop.sandbox.ok(&["new", "Mochi"]);
    eventually("the icon is up", || desktop.tooltip().contains("Mochi"));
    let log = std::fs::read_to_string(desktop.sandbox.home().log("tray")).unwrap();
    assert!(log.contains("does not list the icon"));
}

#[test]
fn new_and_start_say_what_is_true_of_this_desktops_panel() {
    let mut desktop = Desktop::bare();
    let said = |desktop: &Desktop, name| {
        desktop.sandbox.ok(&["new", name]) + &desktop.sandbox.ok(&["start"])
    };
    let none = said(&desktop, "A");
    assert!(
        none.contains("No panel") && none.ends_with("A is here.\n") && !none.contains("your tray")
    );
    let shell = gnome_shell(&desktop, 0);
    assert!(said(&desktop, "B").contains("double-click it for a cuddle"));
    shell.close().unwrap();
    desktop.start_panel();
    let xfce = said(&desktop, "C");
    assert!(xfce.contains("Click the icon for a cuddle") && xfce.ends_with("C is in the tray.\n"));
}

#[test]
fn a_data_folder_that_is_put_back_keeps_its_one_tray() {
    let (desktop, _server, _shell) = with_pet("Mochi", "gnome-shell");
    let icons = desktop.icons();
    let pid = desktop.sandbox.tray_pids()[0];
    desktop.tool("sh", &["-c", "mv kin old; cp -a old kin"]);
    assert_eq!(desktop.sandbox.json(&["start"])["tray"], true);
    assert_eq!((desktop.icons(), desktop.sandbox.tray_pids()), (icons, vec![]));
    desktop.sandbox.ok(&["stop"]);
    eventually("it has gone", || {
        std::fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default().is_empty()
    });
}

#[test]
fn the_menu_has_at_most_twelve_rows_and_one_level_of_submenus() {
    let (desktop, _server, _shell) = with_pet("Mochi", "gnome-shell");
    let sandbox = &desktop.sandbox;
    let check = |mark: &str| {
        let mut menu = vec![];
        eventually(&format!("the menu has {mark}"), || {
            menu = desktop.menu_with_depths();
            menu.iter().any(|(_, label, _)| label.contains(mark))
        });
        let rows = menu.iter().filter(|(.., depth)| *depth == 1).count();
        assert!(rows <= 12 && menu.iter().all(|(.., depth)| *depth <= 2), "{menu:#?}");
        assert_eq!(menu.last().unwrap().1, "Quit");
    };
    sandbox.ok(&["plugin", "add", "breaks", "--yes"]);
    check("Snooze");
    sandbox.ok(&["outing", "25m"]);
    check("Come home early");
    sandbox.leap(25 * MINUTE);
    sandbox.ok(&["cheat", "bad"]);
    check("to tame it");
    check("○○○○○○○○  Health 0");
    for n in 0..12 {
        sandbox.ok(&["pack", "new", &format!("kind{n}")]);
    }
    sandbox.ok(&["import", "--yes", "."]);
    for rules in ["cypet", "dynpet", "mypet-cat", "hercules"] {
        sandbox.ok(&["new", rules, "--rules", rules]);
        check(&format!("{rules} is"));
        sandbox.ok(&["cheat", "bad"]);
        check("(cheated)");
    }
    sandbox.ok(&["saves", "delete", "hercules", "--yes"]);
    eventually("no pet is shown", || desktop.tooltip().contains("No pet"));
    check("Hatch a pet");
}

#[test]
fn plasma_gets_a_desktop_entry_unless_someone_else_has_given_it_one() {
    let mut desktop = Desktop::bare();
    let _server = Server::start(&desktop, "Plasma");
    let _shell = gnome_shell(&desktop, 0);
    let sandbox = &mut desktop.sandbox;
    sandbox.root = sandbox.path("home/.local/share/pocketkin");
    sandbox.env.remove("POCKETKIN_DIR");
    sandbox.env.insert("XDG_DATA_DIRS", sandbox.path("usr").into());
    sandbox.ok(&["new", "Mochi"]);
    let own = "home/.local/share/applications/pocketkin.desktop";
    let entry_on = |desktop: &mut Desktop, kind: &str| {
        desktop.sandbox.ok(&["stop"]);
        eventually("the tray has gone", || desktop.sandbox.tray_pids().is_empty());
        desktop.sandbox.env.insert("XDG_CURRENT_DESKTOP", kind.into());
        desktop.sandbox.ok(&["start"]);
        eventually("the icon is up", || desktop.tooltip().contains("Mochi"));
        std::fs::read_to_string(desktop.sandbox.path(own)).ok()
    };
    assert_eq!(entry_on(&mut desktop, "XFCE"), None);
    let entry = entry_on(&mut desktop, "KDE").unwrap();
    for key in ["TryExec=", "Icon="] {
        let path = entry.lines().find_map(|line| line.strip_prefix(key)).unwrap();
        assert!(std::path::Path::new(path).is_file(), "{entry}");
    }
    desktop.sandbox.write("usr/applications/pocketkin.desktop", "a package's");
    assert_eq!(entry_on(&mut desktop, "KDE"), None);
    desktop.sandbox.write(own, "the owner's");
    assert_eq!(entry_on(&mut desktop, "KDE").as_deref(), Some("the owner's"));
}
