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

fn write_pet(den: &Den, folder: &str, id: &str, red: u8) {
    den.write(format!("{folder}/spritesheet.png"), sheet([24, 26], red));
    den.write(format!("{folder}/pet.json"), json!({"id": id}).to_string());
}

fn zip(den: &Den, folder: &str, to: &str) {
    den.write(to, Bundle::read(&den.path(folder)).unwrap().to_zip().unwrap());
}

fn each(list: &Value, key: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|it| it[key].as_str().unwrap().to_owned()).collect()
}

fn red_of(den: &Den, pack: &str) -> u8 {
    let frame = den.root.join(format!("packs/{pack}/sprites/idle-0.png"));
    image::open(frame).unwrap().into_rgba8().get_pixel(0, 0)[0]
}

fn entry(id: u32, name: &str) -> String {
    format!("{{ Id: {id} Name: \"{name}\" EggItem: \"{name}_Egg\" }},\n")
}

#[test]
fn a_repository_is_searched_for_all_that_it_holds() {
    let den = Den::with_pet();
    write_pet(&den, "repo/pets/one", "one", 1);
    write_pet(&den, "repo/pets/twin", "one", 2);
    write_pet(&den, &format!("repo/{}two", "deep/".repeat(20)), "two", 3);
    write_pet(&den, "elsewhere", "zipped", 4);
    zip(&den, "elsewhere", "repo/downloads/zipped.zip");
    zip(&den, "repo/pets/one", "repo/downloads/one.zip");
    den.write("repo/pets/one/drafts/first.png", sheet([24, 26], 5));
    den.write("repo/art/atlas.png", sheet([24, 26], 6));
    den.write("repo/art/banner.png", sheet([90, 10], 7));
    den.write("repo/pets/broken/pet.json", "{");
    den.write("repo/slow.toml", include_str!("../../shared/builtin/rules/cypet.toml"));
    den.ok(&["pack", "new", "repo/blob"]);
    den.ok(&["plugin", "new", "repo/helper"]);
    zip(&den, "repo", "repo.zip");
    symlink("/", den.path("repo/everything")).unwrap();
    fs::File::create(den.path("repo/film.mp4")).unwrap().set_len(1 << 30).unwrap();
    for path in ["repo", "repo.zip"] {
        let found = den.json(&["inspect", path]);
        let mut kinds = each(&found["contents"], "kind");
        kinds.sort();
        assert_eq!(found["kind"], "collection");
        assert_eq!(kinds, [&["codex-pet"; 5][..], &["pack", "plugin", "rules"]].concat());
        assert!(found["warnings"][0].as_str().unwrap().contains("broken/pet.json, line 1"));
    }
    den.refused(&["import", "repo"], "--yes");
    assert_eq!(den.json(&["pack"]), json!([]));
    den.ok(&["import", "--yes", "repo"]);
    let packs = ["blob", "codex-atlas", "codex-one", "codex-one-2", "codex-two", "codex-zipped"];
    assert_eq!(each(&den.json(&["pack"]), "id"), packs);
    assert_eq!((red_of(&den, "codex-one"), red_of(&den, "codex-one-2")), (1, 2));
    assert_eq!(den.json(&["plugin"]), json!([]), "a program is never run by an import");
    den.ok(&["new", "Slow", "--rules", "slow"]);
}

#[test]
fn a_pets_own_folder_still_needs_no_yes_when_others_lie_below_it() {
    let den = Den::new();
    write_pet(&den, "pet", "main", 1);
    write_pet(&den, "pet/variants/blue", "blue", 2);
    den.ok(&["import", "pet"]);
    assert_eq!(each(&den.json(&["pack"]), "id"), ["codex-main"]);
}

#[test]
fn a_link_is_followed_out_of_a_folder_only_among_the_owners_own_pets() {
    let mut den = Den::with_pet();
    den.env.insert("CODEX_HOME", den.path("codex").into());
    write_pet(&den, "dotfiles/linked", "linked", 1);
    for folder in ["download", "codex/pets/half"] {
        den.write(format!("{folder}/pet.json"), "{}");
        let link = den.path(&format!("{folder}/spritesheet.png"));
        symlink(den.path("dotfiles/linked/spritesheet.png"), link).unwrap();
    }
    symlink(den.path("dotfiles/linked"), den.path("codex/pets/linked")).unwrap();
    symlink(den.path("codex/pets"), den.path("codex/pets/loop")).unwrap();
    write_pet(&den, "home/.codex/avatars/old", "old", 1);
    let old = den.path("home/.codex/avatars/old");
    fs::rename(old.join("pet.json"), old.join("avatar.json")).unwrap();
    den.refused(&["import", "download"], "is a link");
    assert_eq!(each(&den.json(&["inspect", "codex/pets"])["contents"], "name"), ["half", "linked"]);
    for name in ["half", "linked", "old"] {
        den.ok(&["skin", name]);
        assert_eq!(den.status()["pet"]["look"], format!("codex-{name}:skin"));
    }
}

#[test]
fn a_sheet_needs_no_manifest_and_its_cells_may_be_square() {
    let den = Den::new();
    den.write("ghost/spritesheet.png", sheet([48, 52], 1));
    den.write("square/spritesheet.png", sheet([32, 32], 1));
    den.write("square/pet.json", "{}");
    zip(&den, "ghost", "ghost.zip");
    for (path, name) in [
        ("ghost", "ghost"),
        ("ghost/spritesheet.png", "ghost"),
        ("ghost.zip", "ghost"),
        ("square", "square"),
    ] {
        let found = den.json(&["inspect", path]);
        assert_eq!((&found["name"], &found["frames"]), (&json!(name), &json!(57)), "{path}");
    }
    den.refused(&["import", &den.write("banner.png", sheet([90, 10], 1))], "not a Codex sheet");
}

#[test]
fn skin_notices_a_sheet_that_has_been_redrawn() {
    for (folder, forget) in [
        ("drawings/disc", false),
        ("home/.codex/pets/disc", false),
        ("home/.codex/pets/disc", true),
    ] {
        let den = Den::with_pet();
        write_pet(&den, folder, "disc", 10);
        den.ok(&["import", folder]);
        // The first release kept no record of where a skin came from.
        let is_unrecorded = forget;
        let forget = || forget.then(|| fs::remove_dir_all(den.state("skin-sources")));
        forget();
        assert!(!den.ok(&["skin"]).contains("changed"));
        forget();
        write_pet(&den, folder, "disc", 200);
        assert!(den.ok(&["skin"]).contains("its source has changed"));
        let worn = den.run(&["skin", "disc"]);
        if is_unrecorded {
            assert!(worn.status.success() && text(&worn.stderr).contains("import --yes"));
            assert_eq!(red_of(&den, "codex-disc"), 10, "it may be another character");
            den.ok(&["import", "--yes", folder]);
        }
        assert!(red_of(&den, "codex-disc") == 200 && !den.ok(&["skin"]).contains("changed"));
        write_pet(&den, folder, "disc", 0);
        den.write(format!("{folder}/spritesheet.png"), "half saved");
        den.ok(&["skin", "disc"]);
        assert_eq!(red_of(&den, "codex-disc"), 200);
    }
}

#[test]
fn what_only_looks_right_is_refused_with_its_cause() {
    let den = Den::new();
    den.write("lfs/pet.json", "{}");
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
        den.write(file, contents);
        den.refused(&["inspect", file], cause);
        den.refused(&["import", file.split('/').next().unwrap()], cause);
    }
    den.ok(&["pack", "new", "blob"]);
    den.write("blob/sprites/blob.png", POINTER);
    fs::remove_file(den.path("blob/sprites/blob.txt")).unwrap();
    den.refused(&["inspect", "blob"], "Git LFS");
}

#[test]
fn an_include_is_read_from_the_servers_root_and_never_from_outside_db() {
    let den = Den::new();
    let including = |path: &str| format!("pet_db: (\n@include \"{path}\"\n)");
    den.write("server/db/re/pet_db.conf", including("db/import/extra.conf"));
    den.write("server/db/re/extra.conf", entry(1, "Neighbour"));
    den.write("server/db/import/Extra.conf", entry(2, "Named"));
    den.write("server/README", "");
    zip(&den, "server", "server.zip");
    for path in ["server/db/re/pet_db.conf", "server/db/re", "server", "server.zip"] {
        let found = den.json(&["inspect", path]);
        assert_eq!(
            (each(&found["species"], "name"), &found["warnings"]),
            (vec!["Named".into()], &json!([]))
        );
    }
    den.write("server/conf/secret.conf", entry(3, "Secret"));
    symlink(den.path("server/conf/secret.conf"), den.path("server/db/link.conf")).unwrap();
    for path in [
        "db/gone/extra.conf",
        "conf/secret.conf",
        "db/../conf/secret.conf",
        "../../conf/secret.conf",
    ] {
        den.refused(&["inspect", &den.write("server/db/re/x.conf", including(path))], "line 2: `");
    }
    den.refused(&["inspect", &den.write("server/db/x.conf", including("db/link.conf"))], "a link");
    den.write("loose/extra.conf", entry(4, "Beside"));
    let found =
        den.json(&["inspect", &den.write("loose/x.conf", including("db/import/extra.conf"))]);
    assert!(found["warnings"][0].as_str().unwrap().contains("extra.conf is read in its place"));
}

#[test]
fn overrides_that_the_server_would_not_honour_get_a_warning() {
    let den = Den::new();
    let first = entry(1, "A").replace('}', "AutoFeed: true }") + &entry(2, "B") + &entry(3, "C");
    den.write("db/pet_db.conf", format!("pet_db: ({first})"));
    let later = "{ Id: 1 Inherit: true AutoFeed: false },\n{ Id: 3 Inherit: true },\n";
    den.write("db/pet_db2.conf", format!("pet_db: ({later}{})", entry(2, "New")));
    let warnings = den.json(&["inspect", "db"])["warnings"].clone();
    let says = |at: usize, words| warnings[at].as_str().unwrap().contains(words);
    assert!(
        says(0, "line 1: AutoFeed") && says(1, "line 3: Id 2") && warnings[2].is_null(),
        "{warnings}"
    );
}

#[test]
fn inspect_checks_rules_plugins_and_faces() {
    let den = Den::new();
    let rules = include_str!("../../shared/builtin/rules/dynpet.toml").replace("mossling", "yeti");
    let found = den.json(&["inspect", &den.write("mine.toml", rules)]);
    assert!(found["kind"] == "rules" && found["warnings"][0].as_str().unwrap().contains("yeti"));

    den.ok(&["plugin", "new", "helper"]);
    let found = den.json(&["inspect", "helper/plugin.toml"]);
    assert_eq!((&found["kind"], &found["warnings"]), (&json!("plugin"), &json!([])));
    den.refused(&["import", "helper"], "pocketkin plugin add helper");
    fs::remove_file(den.path("helper/main.py")).unwrap();
    assert!(den.json(&["inspect", "helper"])["warnings"].to_string().contains("main.py"));

    den.ok(&["pack", "new", "blob"]);
    assert_eq!(den.json(&["inspect", "blob"])["warnings"], json!([]));
    fs::remove_file(den.path("blob/sprites/blob.txt")).unwrap();
    for side in [16, 64] {
        RgbaImage::from_pixel(side, side, Rgba([9; 4]))
            .save(den.path("blob/sprites/blob.png"))
            .unwrap();
        let warnings = den.json(&["inspect", "blob"])["warnings"].to_string();
        assert!(warnings.contains(&format!("the body is {side}×{side}")), "{warnings}");
    }
}

#[test]
fn a_stray_file_spoils_nothing_and_a_pets_folder_stays_that_pet_to_a_script() {
    for stray in ["pet.json", "save.json", "one/avatar.json", "one/old/pet.json"] {
        let den = Den::new();
        write_pet(&den, "repo/one", "one", 1);
        write_pet(&den, "repo/two", "two", 2);
        den.write(format!("repo/{stray}"), "[1]");
        assert_eq!(each(&den.json(&["inspect", "repo"])["contents"], "name"), ["one", "two"]);
        let pet = den.json(&["inspect", "repo/one"]);
        assert!(pet["kind"] == "codex-pet" && pet["name"] == "one", "{stray}: {pet}");
    }
}

#[test]
fn one_id_for_a_collection_goes_to_the_folders_own_thing_and_drops_no_other() {
    let den = Den::with_pet();
    write_pet(&den, "pet", "own", 1);
    write_pet(&den, "pet/a", "same-sheet", 1);
    write_pet(&den, "pet/b", "other", 2);
    den.ok(&["import", "--yes", "--id", "x", "pet"]);
    assert_eq!(["x", "x-2", "x-3"].map(|pack| red_of(&den, pack)), [1, 1, 2]);
    den.write("db/a_copy.conf", format!("pet_db: ({})", entry(1, "Old")));
    den.write("db/pet_db.conf", format!("pet_db: ({})", entry(1, "New")));
    den.ok(&["import", "--yes", "--id", "ro", "db"]);
    assert!(den.ok(&["species", "ro:1"]).contains("New"));
}

#[test]
fn overrides_alone_and_a_linked_database_are_found_in_their_folder() {
    let den = Den::new();
    den.write("server/db/pet_db2.conf", format!("pet_db: ({})", entry(1, "Alone")));
    fs::create_dir(den.path("linked")).unwrap();
    symlink(den.path("server/db/pet_db2.conf"), den.path("linked/pet_db.conf")).unwrap();
    for folder in ["server", "linked"] {
        assert_eq!(each(&den.json(&["inspect", folder])["species"], "name"), ["Alone"]);
    }
}

#[test]
fn many_pets_that_share_one_huge_sheet_are_refused_before_any_is_cut_up() {
    let den = Den::new();
    fs::create_dir(den.path("repo")).unwrap();
    fs::File::create(den.path("repo/s.png")).unwrap().set_len(200 << 20).unwrap();
    for pet in 0..40 {
        den.write(format!("repo/{pet}/pet.json"), r#"{"spritesheetPath": "../s.png"}"#);
    }
    den.refused(&["inspect", "repo"], "6,000 million pixels");
}
