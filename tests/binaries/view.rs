//! The live view, in a real terminal.

use crate::support::*;

const PLAIN: &str = "NO_COLOR=1 pocketkin";

fn with_rules(rules: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("kin/settings.toml", "owner = 'Owner'\ntray.fidget = 'off'");
    sandbox.ok(&["new", "Mochi", "--rules", rules, "--seed", "1"]);
    sandbox
}

fn tour(sandbox: &Sandbox, stops: &[(&str, &str)]) {
    let terminal = Terminal::new(sandbox, PLAIN);
    terminal.wait_for("q Quit");
    for (keys, screen) in stops {
        terminal.press(keys);
        terminal.shows(screen);
    }
}

#[test]
fn the_everyday_screens_look_as_recorded() {
    let sandbox = with_rules("companion");
    sandbox.ok(&["cheat", "set", "fullness", "10"]);
    tour(
        &sandbox,
        &[
            ("Right", "home"),
            ("8", "shop"),
            ("q 9", "bag"),
            ("q d", "discipline"),
            ("q ?", "help"),
            ("q ,", "settings"),
            ("q s", "saves"),
            ("q f", "fame"),
            ("q c", "compact"),
            ("c n Down Down Right", "new-game"),
        ],
    );
}

#[test]
fn the_games_look_as_recorded() {
    tour(
        &with_rules("companion"),
        &[
            ("5 5 0 Enter", "guess"),
            ("q 6", "tricks"),
            ("q 7", "rps"),
            ("q k 1", "peekaboo"),
            ("q h", "hide"),
        ],
    );
}

#[test]
fn the_collectors_screens_look_as_recorded() {
    let sandbox = with_rules("companion");
    sandbox.ok(&["outing"]);
    for _ in 0..30 {
        sandbox.leap(HOUR);
        sandbox.status();
    }
    sandbox.ok(&["cheat", "give", "owl-egg"]);
    tour(
        &sandbox,
        &[
            ("o", "outing"),
            ("q a", "album"),
            ("q y", "diary"),
            ("q 9 Down Down Down Down Down Down Enter", "hatching"),
            ("Enter e", "pets"),
        ],
    );
}

#[test]
fn a_death_gets_its_moment() {
    let sandbox = with_rules("cypet");
    let terminal = Terminal::new(&sandbox, PLAIN);
    terminal.wait_for("q Quit");
    sandbox.ok(&["cheat", "bad"]);
    terminal.shows("death");
}

#[test]
fn mypet_dog_is_played_from_the_welcome_to_the_win() {
    let sandbox = Sandbox::new();
    let terminal = Terminal::new(&sandbox, PLAIN);
    terminal.shows("welcome");
    terminal.press("R e x Down Down Left");
    terminal.wait_for("The easy race");
    terminal.press("Enter");
    terminal.wait_for("Rex hatched!");
    terminal.press("Enter");
    terminal.wait_for("0 of 100 coins");
    for round in 0..2 {
        terminal.press(if round == 0 { "5" } else { "Enter" });
        terminal.wait_for("left: 7");
        let mut low = 1;
        let mut high = 100;
        loop {
            let guess = (low + high) / 2;
            terminal.type_line(&guess.to_string());
            let answers = [
                format!("Higher than {guess}."),
                format!("Lower than {guess}."),
                "Play again".into(),
            ];
            let screen = terminal.wait_until("an answer", |screen| {
                answers.iter().any(|answer| screen.contains(answer))
            });
            match answers.iter().position(|answer| screen.contains(answer)) {
                Some(0) => low = guess + 1,
                Some(1) => high = guess - 1,
                _ => break,
            }
        }
    }
    terminal.wait_for("★ You win! ★");
    assert_eq!(
        (&sandbox.status()["outcome"], &sandbox.json(&["autostart"])["autostart"]),
        (&json!("won"), &json!(true))
    );
}

#[test]
fn it_follows_other_clients_the_mouse_and_a_daemon_restart() {
    let sandbox = Sandbox::with_pet();
    let terminal = Terminal::new(&sandbox, "pocketkin");
    terminal.wait_for("1 Feed");
    assert!(terminal.tmux(&["capture-pane", "-pe"]).contains("[38;5;"), "it draws in 256 colours");
    sandbox.ok(&["wash"]);
    terminal.wait_for("Mochi had a wash.");
    sandbox.end_daemon(Signal::KILL);
    terminal.wait_for("not running");
    sandbox.ok(&["start"]);
    terminal.wait_until("it again", |screen| !screen.contains("not running"));
    terminal.tmux(&["send-keys", "-l", "\x1b[<0;4;22M\x1b[<0;4;22m"]);
    terminal.wait_for("Mochi had a meal.");
}

#[test]
fn the_boss_key_blanks_the_view_and_hides_the_tray() {
    let sandbox = Sandbox::with_pet();
    let terminal = Terminal::new(&sandbox, "pocketkin");
    terminal.wait_for("b Boss");
    terminal.press("b");
    terminal.wait_until("nothing", |screen| screen.trim().is_empty());
    assert!(sandbox.status()["boss_until"].is_number());
    sandbox.live(10);
    terminal.wait_for("b Boss");
}

#[test]
fn it_follows_a_resize_and_lines_up_with_wide_characters() {
    let sandbox = Sandbox::with_pet();
    sandbox.ok(&["rename", "猫猫猫"]);
    let terminal = Terminal::new(&sandbox, PLAIN);
    let top = terminal.wait_for("猫猫猫 is").lines().next().unwrap().to_owned();
    assert_eq!((top.chars().count() + 3, top.chars().last()), (80, Some('╮')));
    terminal.tmux(&["resize-window", "-x", "60", "-y", "20"]);
    terminal.wait_for("Too small");
    terminal.tmux(&["resize-window", "-x", "120", "-y", "40"]);
    terminal.wait_for("q Quit");
}

#[test]
fn the_terminal_is_restored_however_it_ends() {
    let sandbox = Sandbox::with_pet();
    for ending in ["q", "C-c", "TERM"] {
        let script = "stty -g >before; sh -c 'echo $$ >pid; exec pocketkin'; stty -g | cmp - before && echo restored; read x";
        let terminal = Terminal::named(&sandbox, ending, "", script);
        terminal.wait_for("q Quit");
        match ending {
            "TERM" => signal(
                std::fs::read_to_string(sandbox.path("pid")).unwrap().trim().parse().unwrap(),
                Signal::TERM,
            ),
            key => terminal.press(key),
        }
        terminal.wait_for("restored");
        assert_eq!(
            terminal.tmux(&["display", "-p", "#{alternate_on}#{mouse_any_flag}#{cursor_flag}"]),
            "001\n"
        );
    }
}

#[test]
fn cypets_options_choose_the_panels_and_silence_the_status_view() {
    let sandbox = Sandbox::with_pet();
    sandbox.write("kin/settings.toml", "view = { stats = false, discipline = true, toolbar = false }\nsound.silent_in_status_view = true");
    let terminal = Terminal::new(&sandbox, PLAIN);
    let mut wire = sandbox.subscriber();
    terminal.wait_for("Strictness");
    terminal.press("q");
    let home = terminal.wait_for("? Help");
    assert!(!home.contains("Fullness") && !home.contains("1 Feed"));
    sandbox.ok(&["cuddle"]);
    terminal.press("c");
    terminal.wait_for("c full view");
    sandbox.ok(&["cuddle"]);
    assert_eq!(
        wire.events("action").iter().map(|event| event["audible"] == true).collect::<Vec<_>>(),
        [true, false]
    );
}

#[test]
fn leaving_the_view_says_that_a_mortal_pet_plays_on() {
    let sandbox = with_rules("dynpet");
    sandbox.ok(&["groom"]);
    let terminal = Terminal::new(&sandbox, "NO_COLOR=1 pocketkin; cat");
    let screen = terminal.wait_for("q Quit");
    assert!(screen.contains("need 40, want 70") && screen.contains("groom under way"), "{screen}");
    terminal.press("q");
    terminal.wait_for("Mochi's game goes on");
}

#[test]
fn a_new_game_takes_its_rule_sets_species_unless_one_is_chosen() {
    let sandbox = with_rules("companion");
    let terminal = Terminal::new(&sandbox, PLAIN);
    terminal.wait_for("q Quit");
    terminal.press("n Down Down Left Left");
    terminal.wait_for("MyPet World: cat");
    terminal.press("Enter");
    eventually("it hatches", || sandbox.status()["rules"] == "mypet-cat");
    assert_eq!(sandbox.status()["pet"]["species"], "cat");
}

#[test]
fn the_album_opens_a_page_for_a_species() {
    tour(&with_rules("companion"), &[("a Enter", "species")]);
}

#[test]
fn a_wild_creature_is_lured_tamed_and_hatched_from_one_screen() {
    let sandbox = with_rules("companion");
    sandbox.ok(&["outing", "10m"]);
    sandbox.leap(10 * MINUTE);
    sandbox.ok(&["cheat", "coins", "1000"]);
    let terminal = Terminal::new(&sandbox, PLAIN);
    terminal.wait_for("q Quit");
    terminal.press("o");
    let mut rows: Vec<String> = vec![];
    repeat_until("there is an egg to hatch", 60, || {
        let chosen = |screen: &str| {
            screen.split("› ").nth(1).map(|rest| rest.split(' ').next().unwrap().to_owned())
        };
        let screen = terminal.wait_until("the first row changes", |it| {
            chosen(it).is_some() && chosen(it).as_ref() != rows.last()
        });
        rows.extend(chosen(&screen));
        terminal.press("Enter");
        rows.last().is_some_and(|row: &String| row.starts_with("Hatch"))
    });
    eventually("it hatches", || sandbox.status()["resting"][0]["name"] == "Mochi");
    assert_eq!(rows[..2], ["Buy", "Tame"]);
}

#[test]
fn help_during_a_game_leaves_the_round_as_it_was() {
    let sandbox = with_rules("companion");
    let terminal = Terminal::new(&sandbox, PLAIN);
    terminal.wait_for("q Quit");
    terminal.press("5 4 2");
    terminal.wait_for("> 42");
    let round = sandbox.status()["round"].clone();
    for way_back in ["q", "?"] {
        terminal.press("?");
        terminal.wait_for("Arrows and Enter");
        terminal.press(way_back);
        terminal.wait_for("> 42");
    }
    assert!(round.is_object() && sandbox.status()["round"] == round);
}

#[test]
fn a_new_game_of_mypet_world_shows_its_instructions() {
    let sandbox = with_rules("companion");
    let terminal = Terminal::new(&sandbox, PLAIN);
    terminal.wait_for("q Quit");
    terminal.press("n Down Down Left");
    terminal.wait_for("MyPet World: dog");
    terminal.press("Enter");
    terminal.wait_for("Win 100 coins");
}

#[test]
fn a_frozen_daemon_freezes_neither_the_screen_nor_the_keys() {
    let sandbox = with_rules("companion");
    let terminal = Terminal::new(&sandbox, PLAIN);
    terminal.wait_for("q Quit");
    let daemon = sandbox.daemon_pid().unwrap();
    signal(daemon, Signal::STOP);
    terminal.press("8");
    terminal.wait_for("slow to answer");
    terminal.press("q ?");
    terminal.wait_for("Compact status view");
    terminal.press("b");
    terminal.wait_until("the boss key has blanked it", |screen| !screen.contains("Compact"));
    terminal.press("b q 8");
    signal(daemon, Signal::CONT);
    terminal.wait_for("Apple");
}

#[test]
fn a_story_can_be_read_after_a_cuddle() {
    let sandbox = with_rules("companion");
    sandbox.ok(&["outing"]);
    sandbox.leap(25 * MINUTE);
    sandbox.ok(&["cuddle"]);

    let terminal = Terminal::new(&sandbox, PLAIN);
    terminal.wait_for("q Quit");
    terminal.press("o PageDown PageDown");
    terminal.wait_for("› Read the story");
    terminal.press("Enter");
    terminal.wait_for("A poster on the stile");
}
