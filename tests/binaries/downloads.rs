//! Files as people have them: whole repositories, links, pointers, and things that only look right.

use crate::support::*;
use image::{ImageFormat, Rgba, RgbaImage};
use pocketkin_formats::Bundle;
use std::{fs, os::unix::fs::symlink};

const POINTER: &str = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1000\n";

fn sheet([width, height]: [u32; 2], red: u8) -> Vec<u8> {
    let pixel = |x: u32, _| Rgba([red, 0, 0, if x % width > 3 { 255 } else { 0 }]);
    let mut png = std::io::Cursor::new(vec![]);
    RgbaImage::from_fn(8 * width, 9 * height, pixel).write_to(&mut png, ImageFormat::Png).unwrap();
    png.into_inner()
}

fn write_pet(sandbox: &Sandbox, folder: &str, id: &str, red: u8) {
    sandbox.write(format!("{folder}/spritesheet.png"), sheet([24, 26], red));
    sandbox.write(format!("{folder}/pet.json"), json!({"id": id}).to_string());
}

fn zip(sandbox: &Sandbox, folder: &str, to: &str) {
    sandbox.write(to, Bundle::read(&sandbox.path(folder)).unwrap().to_zip().unwrap());
}

fn each(list: &Value, key: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|it| it[key].as_str().unwrap().to_owned()).collect()
}

fn red_of(sandbox: &Sandbox, pack: &str) -> u8 {
    let frame = sandbox.root.join(format!("packs/{pack}/sprites/idle-0.png"));
    image::open(frame).unwrap().into_rgba8().get_pixel(0, 0)[0]
}

fn entry(id: u32, name: &str) -> String {
    format!("{{ Id: {id} Name: \"{name}\" EggItem: \"{name}_Egg\" }},\n")
}

#[test]
fn a_repository_is_searched_for_all_that_it_holds() {
    let sandbox = Sandbox::with_pet();
    write_pet(&sandbox, "repo/pets/one", "one", 1);
    write_pet(&sandbox, "repo/pets/twin", "one", 2);
    write_pet(&sandbox, &format!("repo/{}two", "deep/".repeat(20)), "two", 3);
    write_pet(&sandbox, "elsewhere", "zipped", 4);
    zip(&sandbox, "elsewhere", "repo/downloads/zipped.zip");
    zip(&sandbox, "repo/pets/one", "repo/downloads/one.zip");
    sandbox.write("repo/pets/one/drafts/first.png", sheet([24, 26], 5));
    sandbox.write("repo/art/atlas.png", sheet([24, 26], 6));
    sandbox.write("repo/art/banner.png", sheet([90, 10], 7));
    sandbox.write("repo/pets/broken/pet.json", "{");
    sandbox.write("repo/slow.toml", include_str!("../../shared/builtin/rules/cypet.toml"));
    sandbox.ok(&["pack", "new", "repo/blob"]);
    sandbox.ok(&["plugin", "new", "repo/helper"]);
    zip(&sandbox, "repo", "repo.zip");
    symlink("/", sandbox.path("repo/everything")).unwrap();
    fs::File::create(sandbox.path("repo/film.mp4")).unwrap().set_len(1 << 30).unwrap();
    for path in ["repo", "repo.zip"] {
        let found = sandbox.json(&["inspect", path]);
        let mut kinds = each(&found["contents"], "kind");
        kinds.sort();
        assert_eq!(found["kind"], "collection");
        assert_eq!(kinds, [&["codex-pet"; 5][..], &["pack", "plugin", "rules"]].concat());
        assert!(found["warnings"][0].as_str().unwrap().contains("broken/pet.json, line 1"));
    }
    sandbox.refused(&["import", "repo"], "--yes");
    assert_eq!(sandbox.json(&["pack"]), json!([]));
    sandbox.ok(&["import", "--yes", "repo"]);
    let packs = ["blob", "codex-atlas", "codex-one", "codex-one-2", "codex-two", "codex-zipped"];
    assert_eq!(each(&sandbox.json(&["pack"]), "id"), packs);
    assert_eq!((red_of(&sandbox, "codex-one"), red_of(&sandbox, "codex-one-2")), (1, 2));
    assert_eq!(sandbox.json(&["plugin"]), json!([]), "a program is never run by an import");
    sandbox.ok(&["new", "Slow", "--rules", "slow"]);
}

#[test]
fn a_pets_own_folder_still_needs_no_yes_when_others_lie_below_it() {
    let sandbox = Sandbox::new();
    write_pet(&sandbox, "pet", "main", 1);
    write_pet(&sandbox, "pet/variants/blue", "blue", 2);
    sandbox.ok(&["import", "pet"]);
    assert_eq!(each(&sandbox.json(&["pack"]), "id"), ["codex-main"]);
}

#[test]
fn a_link_is_followed_out_of_a_folder_only_among_the_owners_own_pets() {
    let mut sandbox = Sandbox::with_pet();
    sandbox.env.insert("CODEX_HOME", sandbox.path("codex").into());
    write_pet(&sandbox, "dotfiles/linked", "linked", 1);
    for folder in ["download", "codex/pets/half"] {
        sandbox.write(format!("{folder}/pet.json"), "{}");
        let link = sandbox.path(&format!("{folder}/spritesheet.png"));
        symlink(sandbox.path("dotfiles/linked/spritesheet.png"), link).unwrap();
    }
    symlink(sandbox.path("dotfiles/linked"), sandbox.path("codex/pets/linked")).unwrap();
    symlink(sandbox.path("codex/pets"), sandbox.path("codex/pets/loop")).unwrap();
    write_pet(&sandbox, "home/.codex/avatars/old", "old", 1);
    let old = sandbox.path("home/.codex/avatars/old");
    fs::rename(old.join("pet.json"), old.join("avatar.json")).unwrap();
    sandbox.refused(&["import", "download"], "is a link");
    assert_eq!(
        each(&sandbox.json(&["inspect", "codex/pets"])["contents"], "name"),
        ["half", "linked"]
    );
    for name in ["half", "linked", "old"] {
        sandbox.ok(&["skin", name]);
        assert_eq!(sandbox.status()["pet"]["look"], format!("codex-{name}:skin"));
    }
}

#[test]
fn a_sheet_needs_no_manifest_and_its_cells_may_be_square() {
    let sandbox = Sandbox::new();
    sandbox.write("ghost/spritesheet.png", sheet([48, 52], 1));
    sandbox.write("square/spritesheet.png", sheet([32, 32], 1));
    sandbox.write("square/pet.json", "{}");
    zip(&sandbox, "ghost", "ghost.zip");
    for (path, name) in [
        ("ghost", "ghost"),
        ("ghost/spritesheet.png", "ghost"),
        ("ghost.zip", "ghost"),
        ("square", "square"),
    ] {
        let found = sandbox.json(&["inspect", path]);
        assert_eq!((&found["name"], &found["frames"]), (&json!(name), &json!(57)), "{path}");
    }
    sandbox.refused(
        &["import", &sandbox.write("spritesheet.png", sheet([90, 10], 1))],
        "not a Codex sheet",
    );
}

#[test]
fn skin_notices_a_sheet_that_has_been_redrawn() {
    for (folder, forget) in [
        ("drawings/disc", false),
        ("home/.codex/pets/disc", false),
        ("home/.codex/pets/disc", true),
    ] {
        let sandbox = Sandbox::with_pet();
        write_pet(&sandbox, folder, "disc", 10);
        sandbox.ok(&["import", folder]);
        // The first release kept no record of where a skin came from.
        let is_unrecorded = forget;
        let forget = || forget.then(|| fs::remove_dir_all(sandbox.state("skin-sources")));
        forget();
        assert!(!sandbox.ok(&["skin"]).contains("changed"));
        forget();
        write_pet(&sandbox, folder, "disc", 200);
        assert!(sandbox.ok(&["skin"]).contains("its source has changed"));
        let worn = sandbox.run(&["skin", "disc"]);
        if is_unrecorded {
            assert!(worn.status.success() && text(&worn.stderr).contains("import --yes"));
            assert_eq!(red_of(&sandbox, "codex-disc"), 10, "it may be another character");
            sandbox.ok(&["import", "--yes", folder]);
        }
        assert!(
            red_of(&sandbox, "codex-disc") == 200 && !sandbox.ok(&["skin"]).contains("changed")
        );
        write_pet(&sandbox, folder, "disc", 0);
        sandbox.write(format!("{folder}/spritesheet.png"), "half saved");
        sandbox.ok(&["skin", "disc"]);
        assert_eq!(red_of(&sandbox, "codex-disc"), 200);
    }
}

#[test]
fn what_only_looks_right_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("lfs/pet.json", "{}");
    let old_form = format!("1,A,A,{}{{}},{{}}\n", "0,".repeat(17));
    for (file, contents, cause) in [
        ("lfs/spritesheet.webp", POINTER, "Git LFS"),
        ("bare/atlas.png", POINTER, "Git LFS"),
        ("ra/pet_db.yml", "Header:\n  Type: PET_DB\n", "rAthena's YAML"),
        ("old/pet_db.txt", &old_form, "old text form"),
        ("a/mine.toml", "format =\u{a0}1\n[stats]", "line 1: there is a no-break space"),
        ("b/mine.toml", "format = 1\nname = “Mine”\n[stats]", "line 2: there is a curly quote"),
        ("c/mine.toml", "format = \"1\"\n[stats]", "write 1 without quotes"),
        ("d/mine.toml", "[stats.health]\nstart = '1.5'", "line 2: \"1.5\" is quoted"),
    ] {
        sandbox.write(file, contents);
        sandbox.refused(&["inspect", file], cause);
        sandbox.refused(&["import", file.split('/').next().unwrap()], cause);
    }
    sandbox.ok(&["pack", "new", "blob"]);
    sandbox.write("blob/sprites/blob.png", POINTER);
    fs::remove_file(sandbox.path("blob/sprites/blob.txt")).unwrap();
    sandbox.refused(&["inspect", "blob"], "Git LFS");
}

#[test]
fn an_include_is_read_from_the_servers_root_and_never_from_outside_db() {
    let sandbox = Sandbox::new();
    let including = |path: &str| format!("pet_db: (\n@include \"{path}\"\n)");
    sandbox.write("server/db/re/pet_db.conf", including("db/import/extra.conf"));
    sandbox.write("server/db/re/extra.conf", entry(1, "Neighbour"));
    sandbox.write("server/db/import/Extra.conf", entry(2, "Named"));
    sandbox.write("server/README", "");
    zip(&sandbox, "server", "server.zip");
    for path in ["server/db/re/pet_db.conf", "server/db/re", "server", "server.zip"] {
        let found = sandbox.json(&["inspect", path]);
        assert_eq!(
            (each(&found["species"], "name"), &found["warnings"]),
            (vec!["Named".into()], &json!([]))
        );
    }
    sandbox.write("server/conf/secret.conf", entry(3, "Secret"));
    symlink(sandbox.path("server/conf/secret.conf"), sandbox.path("server/db/link.conf")).unwrap();
    for path in [
        "db/gone/extra.conf",
        "conf/secret.conf",
        "db/../conf/secret.conf",
        "../../conf/secret.conf",
    ] {
        sandbox.refused(
            &["inspect", &sandbox.write("server/db/re/x.conf", including(path))],
            "line 2: `",
        );
    }
    sandbox.refused(
        &["inspect", &sandbox.write("server/db/x.conf", including("db/link.conf"))],
        "a link",
    );
    sandbox.write("loose/extra.conf", entry(4, "Beside"));
    let found = sandbox
        .json(&["inspect", &sandbox.write("loose/x.conf", including("db/import/extra.conf"))]);
    assert!(found["warnings"][0].as_str().unwrap().contains("extra.conf is read in its place"));
}

#[test]
fn overrides_that_the_server_would_not_honour_get_a_warning() {
    let sandbox = Sandbox::new();
    let first = entry(1, "A").replace('}', "AutoFeed: true }") + &entry(2, "B") + &entry(3, "C");
    sandbox.write("db/pet_db.conf", format!("pet_db: ({first})"));
    let later = "{ Id: 1 Inherit: true AutoFeed: false },\n{ Id: 3 Inherit: true },\n";
    sandbox.write("db/pet_db2.conf", format!("pet_db: ({later}{})", entry(2, "New")));
    let warnings = sandbox.json(&["inspect", "db"])["warnings"].clone();
    let says = |at: usize, words| warnings[at].as_str().unwrap().contains(words);
    assert!(
        says(0, "line 1: AutoFeed") && says(1, "line 3: Id 2") && warnings[2].is_null(),
        "{warnings}"
    );
}

#[test]
fn inspect_checks_rules_plugins_and_faces() {
    let sandbox = Sandbox::new();
    let rules = include_str!("../../shared/builtin/rules/dynpet.toml").replace("mossling", "yeti");
    let found = sandbox.json(&["inspect", &sandbox.write("mine.toml", rules)]);
    assert!(found["kind"] == "rules" && found["warnings"][0].as_str().unwrap().contains("yeti"));

    sandbox.ok(&["plugin", "new", "helper"]);
    let found = sandbox.json(&["inspect", "helper/plugin.toml"]);
    assert_eq!((&found["kind"], &found["warnings"]), (&json!("plugin"), &json!([])));
    sandbox.refused(&["import", "helper"], "pocketkin plugin add helper");
    fs::remove_file(sandbox.path("helper/main.py")).unwrap();
    assert!(sandbox.json(&["inspect", "helper"])["warnings"].to_string().contains("main.py"));

    sandbox.ok(&["pack", "new", "blob"]);
    assert_eq!(sandbox.json(&["inspect", "blob"])["warnings"], json!([]));
    fs::remove_file(sandbox.path("blob/sprites/blob.txt")).unwrap();
    for side in [16, 64] {
        RgbaImage::from_pixel(side, side, Rgba([9; 4]))
            .save(sandbox.path("blob/sprites/blob.png"))
            .unwrap();
        let warnings = sandbox.json(&["inspect", "blob"])["warnings"].to_string();
        assert!(warnings.contains(&format!("the body is {side}×{side}")), "{warnings}");
    }
}

#[test]
fn a_stray_file_spoils_nothing_and_a_pets_folder_stays_that_pet_to_a_script() {
    for stray in ["pet.json", "save.json", "one/avatar.json", "one/old/pet.json"] {
        let sandbox = Sandbox::new();
        write_pet(&sandbox, "repo/one", "one", 1);
        write_pet(&sandbox, "repo/two", "two", 2);
        sandbox.write(format!("repo/{stray}"), "[1]");
        assert_eq!(each(&sandbox.json(&["inspect", "repo"])["contents"], "name"), ["one", "two"]);
        let pet = sandbox.json(&["inspect", "repo/one"]);
        assert!(pet["kind"] == "codex-pet" && pet["name"] == "one", "{stray}: {pet}");
    }
}

#[test]
fn one_id_for_a_collection_goes_to_the_folders_own_thing_and_drops_no_other() {
    let sandbox = Sandbox::with_pet();
    write_pet(&sandbox, "pet", "own", 1);
    write_pet(&sandbox, "pet/a", "same-sheet", 1);
    write_pet(&sandbox, "pet/b", "other", 2);
    sandbox.ok(&["import", "--yes", "--id", "x", "pet"]);
    assert_eq!(["x", "x-2", "x-3"].map(|pack| red_of(&sandbox, pack)), [1, 1, 2]);
    sandbox.write("db/a_copy.conf", format!("pet_db: ({})", entry(1, "Old")));
    sandbox.write("db/pet_db.conf", format!("pet_db: ({})", entry(1, "New")));
    sandbox.ok(&["import", "--yes", "--id", "ro", "db"]);
    assert!(sandbox.ok(&["species", "ro:1"]).contains("New"));
}

#[test]
fn overrides_alone_and_a_linked_database_are_found_in_their_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("server/db/pet_db2.conf", format!("pet_db: ({})", entry(1, "Alone")));
    fs::create_dir(sandbox.path("linked")).unwrap();
    symlink(sandbox.path("server/db/pet_db2.conf"), sandbox.path("linked/pet_db.conf")).unwrap();
    for folder in ["server", "linked"] {
        assert_eq!(each(&sandbox.json(&["inspect", folder])["species"], "name"), ["Alone"]);
    }
}

#[test]
fn many_pets_that_share_one_huge_sheet_are_refused_before_any_is_cut_up() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("repo")).unwrap();
    fs::File::create(sandbox.path("repo/s.png")).unwrap().set_len(200 << 20).unwrap();
    for pet in 0..40 {
        sandbox.write(format!("repo/{pet}/pet.json"), r#"{"spritesheetPath": "../s.png"}"#);
    }
    sandbox.refused(&["inspect", "repo"], "6,000 million pixels");
}
