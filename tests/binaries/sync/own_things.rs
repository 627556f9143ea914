//! What is one machine's stays so, even when the whole data folder is synced or cloned.

use super::*;

fn state_of_the_plugin(sandbox: &Sandbox) -> Value {
    sandbox.json(&["plugin", "list"])[0]["state"].clone()
}

#[test]
fn a_machine_that_got_its_save_by_sync_opens_it_and_records_that() {
    let machines = [Sandbox::with_pet(), Sandbox::new()];
    let laptop = &machines[1];
    laptop.ok(&["start"]);
    syncing(&machines);
    assert_eq!(name(laptop), "Mochi");
    assert_eq!(laptop.json(&["paths"])["save"], laptop.save().to_str().unwrap());
}

#[test]
fn no_file_of_a_whole_synced_folder_has_two_writers_but_the_readable_save() {
    let machines = [Sandbox::with_pet(), Sandbox::new()];
    let [desk, laptop] = &machines;
    let mut tool = SyncTool::of("", &machines);
    tool.settle();
    for round in 0..3 {
        for sandbox in &machines {
            run(sandbox, &["start", "cuddle", "buy apple", "saves restore"]);
            sandbox.live(11 * MINUTE);
            if round == 1 {
                sandbox.ok(&["stop"]);
            }
        }
        tool.settle();
    }

    let paths = desk.files().into_keys().chain(laptop.files().into_keys());
    let copies: Vec<_> = paths.filter(|it| it.to_string_lossy().contains("conflict")).collect();
    assert_eq!(copies, [] as [std::path::PathBuf; 0]);
    assert_ne!(
        desk.json(&["paths"])["backups"].as_str().unwrap().rsplit('/').next(),
        laptop.json(&["paths"])["backups"].as_str().unwrap().rsplit('/').next()
    );
    assert_quiet(laptop);
}

#[test]
fn in_the_usual_folders_nothing_of_one_machines_is_in_the_data_folder() {
    let mut sandbox = Sandbox::new();
    sandbox.env.remove("POCKETKIN_DIR");
    run(&sandbox, &["new Mochi", "feed"]);
    let data = std::path::PathBuf::from(sandbox.json(&["paths"])["saves"].as_str().unwrap());
    let root = std::mem::replace(&mut sandbox.root, data.parent().unwrap().into());
    let before = sandbox.files();

    sandbox.live(25 * MINUTE);
    run(&sandbox, &["restart", "stop"]);
    assert_eq!(sandbox.files(), before);
    assert_eq!(pocketkin_home::files::names_in(&sandbox.root), ["packs", "plugins", "saves"]);
    sandbox.root = root;
}

#[test]
fn a_plugin_that_arrives_asks_again_and_so_does_its_next_version() {
    let machines = [Sandbox::with_pet(), Sandbox::new()];
    let [desk, laptop] = &machines;
    let add = |version: &str| {
        let manifest = format!(
            "name = 'mark'\nversion = '{version}'\nprotocol = 1\ncommand = ['sh', 'mark.sh']"
        );
        desk.write("mark/plugin.toml", manifest);
        desk.write(
            "mark/mark.sh",
            r#"echo '{"id":1,"method":"hello","params":{"protocol":1}}'; cat >/dev/null"#,
        );
        run(desk, &["plugin add mark --yes"]);
    };
    add("1");
    let mut tool = SyncTool::of("", &machines);
    tool.settle();
    laptop.ok(&["start"]);
    assert_eq!(state_of_the_plugin(laptop), "needs-consent");
    laptop.refused(&["plugin", "enable", "mark"], "--yes");

    run(laptop, &["plugin enable mark --yes", "restart"]);
    eventually("it runs", || state_of_the_plugin(laptop) == "running");
    add("2");
    tool.settle();
    laptop.live(2 * MINUTE);
    assert_eq!(state_of_the_plugin(laptop), "needs-consent");
    laptop.ok(&["restart"]);
    assert_eq!(state_of_the_plugin(laptop), "needs-consent");
    eventually("it runs where it was added", || state_of_the_plugin(desk) == "running");
}

#[test]
fn a_skin_or_a_piece_of_furniture_that_did_not_arrive_is_named() {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
    let [desk, laptop] = two_machines_with(&[
        &format!("import {fixtures}/format-1-codex/codex-pebble"),
        &format!("import {fixtures}/format-2/packs/harbour"),
        "skin Pebble",
        "cheat give buoy",
        "room place buoy",
    ]);
    assert_eq!(desk.warnings(), "[]");
    assert!(laptop.warnings().contains("`codex-pebble:skin` and `harbour:buoy`"));
    let doctor = laptop.run(&["doctor"]);
    assert!(
        !doctor.status.success() && text(&doctor.stdout).contains("`codex-pebble` and `harbour`")
    );

    run(&laptop, &["skin none", "room remove harbour:buoy"]);
    assert_eq!(laptop.warnings(), "[]");
}

#[test]
fn a_pet_whose_pack_did_not_arrive_locks_no_other_out() {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
    let import = format!("import {fixtures}/format-1/packs/blob");
    let [_desk, laptop] =
        two_machines_with(&[&import, "cheat give blob-egg", "hatch", "outing 25m"]);
    laptop.refused(&["feed"], "is missing");
    assert_eq!(laptop.json(&["pets"]).as_array().unwrap().len(), 2);
    let doctor = text(&laptop.run(&["doctor"]).stdout);
    assert!(doctor.contains("`pocketkin pets`") && !doctor.contains("0 installed"), "{doctor}");

    run(&laptop, &["pets switch Mochi", "feed"]);
    assert_eq!(laptop.warnings(), "[]");
}

#[test]
fn a_link_to_an_installation_is_the_same_machine() {
    let mut sandbox = Sandbox::with_pet();
    let paths = sandbox.json(&["paths"]);
    let link = sandbox.root.with_file_name("link");
    assert!(
        sandbox.program("ln").arg("-s").args([&sandbox.root, &link]).status().unwrap().success()
    );
    sandbox.env.insert("POCKETKIN_DIR", link.to_str().unwrap().into());
    run(&sandbox, &["cuddle"]);
    assert_eq!(sandbox.json(&["paths"])["socket"], paths["socket"]);
}

#[test]
fn an_installation_that_is_moved_keeps_its_backups() {
    let mut sandbox = Sandbox::with_pet();
    run(&sandbox, &["new Rex", "saves delete rex --yes", "stop"]);
    let moved = sandbox.root.with_file_name("moved");
    fs::rename(&sandbox.root, &moved).unwrap();
    sandbox.env.insert("POCKETKIN_DIR", moved.to_str().unwrap().into());
    sandbox.root = moved;
    run(&sandbox, &["saves restore rex"]);
    assert_eq!(name(&sandbox), "Rex");
}

#[test]
fn a_machine_that_is_put_back_from_a_backup_overwrites_none_of_its_later_play() {
    let machines = two_machines();
    let [desk, laptop] = &machines;
    let snapshot = desk.root.with_file_name("snapshot");
    run(desk, &["stop"]);
    assert!(desk.program("cp").arg("-a").args([&desk.root, &snapshot]).status().unwrap().success());
    run(desk, &["buy apple 3", "stop"]);
    syncing(&machines);
    assert_eq!(in_the_bag(laptop, "apple"), 5);

    fs::remove_dir_all(&desk.root).unwrap();
    fs::rename(snapshot, &desk.root).unwrap();
    leap(&machines, DAY);
    run(desk, &["buy apple"]);
    syncing(&machines);
    for sandbox in &machines {
        assert_eq!((in_the_bag(sandbox, "apple"), lines_with(sandbox, "You bought")), (6, 2));
    }
}
