//! CyPet, Codex pets, moving house, and Civilization II.

use crate::support::*;
use image::{ImageFormat, Rgba, RgbaImage};
use pocketkin_formats::Bundle;
use std::fs;

const HENRY: &str = "CYPET01\r\n 0.01 \r\n 10\r\n 5\r\n .01\r\n 9.95246523618698\r\n 1E-02\r\n 0.001\r\n 0\r\n 8,13642084598541\r\nHenry\r\n 5\r\n 1\r\n";

fn encoded(picture: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(vec![]);
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A red diamond on white.
fn diamond(red: u8, format: ImageFormat) -> Vec<u8> {
    let inside = |x: u32, y: u32| x.abs_diff(20) + y.abs_diff(20) < 12;
    encoded(
        &RgbaImage::from_fn(40, 40, |x, y| {
            Rgba(if inside(x, y) { [red, 0, 0, 255] } else { [255; 4] })
        }),
        format,
    )
}

fn numbers(cyp: &str) -> Vec<f64> {
    cyp.lines().filter_map(|line| line.trim().replace(',', ".").parse().ok()).collect()
}

#[test]
fn henry_arrives_and_leaves_with_the_same_values() {
    let sandbox = Sandbox::new();
    let file = sandbox.write("pet", HENRY);
    let inspected = sandbox.json(&["inspect", &file]);
    assert!(inspected["kind"] == "cypet-pet" && !sandbox.root.exists());
    sandbox.ok(&["import", &file]);
    let status = sandbox.status();
    assert_eq!(
        (&status["rules"], &status["pet"]["name"], &status["pet"]["strength"]),
        (&json!("cypet"), &json!("Henry"), &json!(5))
    );
    assert_eq!(status["pet"]["stats"], inspected["pet"]["stats"]);
    for (stat, value) in
        [("fullness", 49.95), ("health", 99.52), ("behaviour", 81.36), ("weight", 10.0)]
    {
        assert!((sandbox.stat(stat) - value).abs() < 0.005, "{stat}");
    }
    sandbox.ok(&["export", "out.CYP"]);
    let out = fs::read_to_string(sandbox.path("out.CYP")).unwrap();
    assert!(out.starts_with("CYPET02\r\n") && numbers(&out).len() == 11);
    assert!(numbers(&out).iter().zip(numbers(HENRY)).all(|(a, b)| (a - b).abs() < 0.0001), "{out}");
    sandbox.ok(&["import", &file, "--rules", "companion"]);
    assert_eq!(
        (&sandbox.status()["save"], &sandbox.status()["warnings"]),
        (&json!("henry-2"), &json!([]))
    );
}

#[test]
fn an_old_or_odd_pet_is_clamped_with_a_warning_and_a_broken_one_is_refused() {
    let sandbox = Sandbox::new();
    let found = sandbox.json(&[
        "inspect",
        &sandbox.write("old", b"CYPET00\n 25\n 10\n 5\n 0\n 9\n 0\n 2\n 3\n 8\nRen\xe9e\n\x1a"),
    ]);
    let pet = &found["pet"];
    assert_eq!(
        (&pet["name"], &pet["strength"], &pet["discipline"], &pet["stats"]["fullness"]),
        (&json!("Renée"), &json!(5), &json!(3), &json!(0.0))
    );
    assert!(
        found["warnings"][0].as_str().unwrap().contains("line 2: the hunger, 25, is clamped to 10")
    );
    sandbox.refused(
        &["import", &sandbox.write("bad", HENRY.replace(" 10\r", "heavy\r"))],
        "line 3: found `heavy`, but expected the weight",
    );
    sandbox.refused(
        &["inspect", &sandbox.write("beta", "ANIMALS.DAT-0000-200\n0\n")],
        "Beta Release 1",
    );
}

#[test]
fn a_cypet_folder_comes_in_whole() {
    let sandbox = Sandbox::new();
    let pictures = (1..=10).map(|n| format!("PIC{n}.GIF\r\n"));
    let sounds = (1..=8).map(|n| format!("SND{n}.WAV\r\n"));
    let list: String = pictures.chain(sounds).collect();
    sandbox.write("old/Animals.dat", format!("ANIMALS.DAT-0001-200\r\n1\r\nDEFAULT:\r\n{list}Retro\r\n..\\RETRO.BMP\r\n\r\nGONE.GIF\r\n"));
    for n in 1..=10 {
        let _ = sandbox.write(format!("old/pic{n}.gif"), diamond(n, ImageFormat::Gif));
    }
    for n in 1..=8 {
        let _ = sandbox.write(format!("old/snd{n}.wav"), format!("RIFF{n}"));
    }
    sandbox.write("old/retro.bmp", diamond(200, ImageFormat::Bmp));
    sandbox.write("old/NAMES.DAT", "Ziggy\r\nMoss\r\n");
    sandbox.write("old/H.CYP", HENRY.replace(" 5\r\n 1\r\n", " 5\r\n 2\r\n"));
    let key = r"[HKEY_CURRENT_USER\Software\VB and VBA Program Settings\CyPet";
    let options = "\"warningmode\"=\"5\"\n\"timerinterval\"=\"2500\"\n\"prompting\"=\"2\"\n\"startupfilename\"=\"C:\\\\CYPET\\\\H.CYP\"";
    let export = format!(
        "\u{feff}Windows Registry Editor Version 5.00\n\n{key}\\Data]\n\"bestage\"=\"12,5\"\n\"bestperson\"=\"Owner\"\n{key}\\Options]\n{options}"
    );
    sandbox.write(
        "old/options.reg",
        export.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );

    let animals = sandbox.json(&["inspect", "old/Animals.dat"]);
    assert_eq!(
        (&animals["kind"], &animals["species"][1]["name"]),
        (&json!("cypet-animals"), &json!("Retro"))
    );
    assert_eq!(
        animals["warnings"],
        json!([
            "old/Animals.dat, line 25: `GONE.GIF`: it is missing, so the default animal's is used"
        ])
    );
    assert!(text(&sandbox.run(&["import", "old"]).stderr).contains("prompting has no use"));
    assert_eq!(sandbox.status()["pet"]["species_name"], "Retro");
    let look = fs::read_to_string(sandbox.root.join("packs/cypet/looks/2.toml")).unwrap();
    for line in [
        "content = [\"2-content\"]",
        "hungry = [\"1-hungry\"]",
        "happy = [\"1-happy\"]",
        "hurt = \"1-hurt\"",
    ] {
        assert!(look.contains(line), "{look}");
    }
    let hide =
        image::open(sandbox.root.join("packs/cypet/sprites/1-hide.png")).unwrap().into_rgba8();
    assert_eq!((hide.get_pixel(0, 0)[3], hide.get_pixel(11, 11).0), (0, [10, 0, 0, 255]));
    assert_eq!(fs::read(sandbox.root.join("packs/cypet/sounds/1-hurt.wav")).unwrap(), b"RIFF3");
    let settings = sandbox.json(&["config"]);
    assert_eq!(
        (&settings["tick"], &settings["warnings.status_line"], &settings["start.save"]),
        (&json!("2s500ms"), &json!(false), &json!("henry"))
    );
    assert_eq!(sandbox.json(&["records"])[0]["age"], 12.5);
    assert_eq!(sandbox.wire().call("choices", json!({}))["names"], json!(["Ziggy", "Moss"]));
}

fn write_character(sandbox: &Sandbox, folder: &str, width: u32) {
    let sheet = RgbaImage::from_fn(width, 9 * 26, |x, y| {
        Rgba([(y / 26 * 20) as u8, 0, 0, if x % 24 > 3 { 255 } else { 0 }])
    });
    sandbox.write(format!("{folder}/spritesheet.png"), encoded(&sheet, ImageFormat::Png));
    sandbox.write(format!("{folder}/pet.json"), r#"{"displayName": "Tin Robot"}"#);
}

#[test]
fn a_character_from_the_codex_folder_is_worn_and_moves_house_with_the_save() {
    let sandbox = Sandbox::new();
    write_character(&sandbox, "home/.codex/pets/robot", 8 * 24);
    sandbox.ok(&["rules", "copy", "companion", "mine"]);
    sandbox.ok(&["new", "Mochi", "--rules", "mine", "--save", "first"]);
    assert!(sandbox.ok(&["skin"]).contains("Tin Robot"));
    sandbox.ok(&["skin", "tin robot"]);
    assert_eq!(sandbox.status()["pet"]["look"], "codex-tin-robot:skin");
    let working = image::open(sandbox.root.join("packs/codex-tin-robot/sprites/running-0.png"))
        .unwrap()
        .into_rgba8();
    assert_eq!((working.width(), working.get_pixel(0, 0)[0]), (20, 7 * 20));
    sandbox.ok(&["export", "mochi.kin"]);
    sandbox.refused(&["export", "mochi.kin"], "--yes");

    let elsewhere = Sandbox::new();
    elsewhere.leap(30 * DAY);
    elsewhere.ok(&["import", sandbox.path("mochi.kin").to_str().unwrap()]);
    for part in ["save", "rules", "pet", "bag", "warnings"] {
        assert_eq!(elsewhere.status()[part], sandbox.status()[part]);
    }
    assert_eq!(elsewhere.ok(&["diary"]), sandbox.ok(&["diary"]));
    elsewhere.ok(&["skin", "none"]);
    assert_eq!(elsewhere.status()["pet"]["look"], "dog-baby");
}

#[test]
fn what_is_too_large_or_reaches_outside_is_refused_and_leaves_nothing() {
    let sandbox = Sandbox::new();
    write_character(&sandbox, "wide", 8200);
    sandbox.refused(&["import", "wide"], "8192 pixels");
    let zip = |name: &str| {
        Bundle([("pet.json".into(), b"{}".to_vec()), (name.to_owned(), vec![0; 77_777])].into())
            .to_zip()
            .unwrap()
    };
    sandbox.refused(&["import", &sandbox.write("slip.zip", zip("../escaped"))], "outside itself");
    let mut bomb = zip("large");
    while let Some(at) = bomb.windows(4).position(|size| size == 77_777u32.to_le_bytes()) {
        bomb[at..at + 4].copy_from_slice(&(257u32 << 20).to_le_bytes());
    }
    sandbox.refused(&["import", &sandbox.write("bomb.zip", bomb)], "256 MiB");
    sandbox.write("sly/pet.json", r#"{"spritesheetPath": "../wide/spritesheet.png"}"#);
    sandbox.refused(&["import", "sly"], "not inside it");
    assert!(!sandbox.root.exists() && !sandbox.path("escaped").exists());
}

#[test]
fn uncheat_follows_the_table_and_keeps_a_backup() {
    let sandbox = Sandbox::new();
    let cases = [
        (0x27, 0xf, [0xb6, 0x24], [0x36, 0x14]),
        (0x27, 0xf, [0xf4, 0x04], [0x74, 0]),
        (0x27, 0xf, [0x36, 0x14], [0x36, 0x14]),
        (0x2c, 0xf, [0x74, 0x34], [0x74, 0x24]),
        (0x32, 0x28f, [0xc4, 0x10], [0x44, 0]),
    ];
    for (index, (version, at, before, after)) in cases.into_iter().enumerate() {
        let save = |marks: [u8; 2]| {
            let mut bytes = [&b"CIVILIZE\0\x1a"[..], &[version, 0], &[0xff; 700]].concat();
            bytes[at] = marks[0];
            bytes[at + 5] = marks[1];
            bytes
        };
        let file = sandbox.write(format!("{index}.sav"), save(before));
        assert!(sandbox.ok(&["uncheat", &file]).contains(if before == after {
            "was not enabled"
        } else {
            "Success!"
        }));
        assert_eq!(
            (fs::read(&file).unwrap(), fs::read(file + ".bak").ok()),
            (save(after), (before != after).then(|| save(before)))
        );
    }
    sandbox.refused(&["uncheat", "nowhere.sav"], "was not found");
    sandbox
        .refused(&["uncheat", &sandbox.write("notes.sav", "hello")], "not a Civilization II save");
}

#[test]
fn a_save_that_would_change_the_rules_for_other_pets_asks_first() {
    let theirs = Sandbox::new();
    let ours = Sandbox::with_pet();
    let cypet = include_str!("../../shared/builtin/rules/cypet.toml");
    theirs.write("kin/rules/companion.toml", cypet);
    theirs.ok(&["new", "Guest"]);
    theirs.ok(&["export", "guest.kin"]);
    let file = theirs.path("guest.kin").display().to_string();
    assert_eq!(ours.json(&["inspect", &file])["own"], json!(["rules/companion.toml"]));
    ours.refused(&["import", &file], "--yes");
    assert_eq!(
        (&ours.status()["save"], &ours.status()["mortal"]),
        (&json!("mochi"), &json!(false))
    );
    Sandbox::new().ok(&["import", &file]);
}

#[test]
fn a_crafted_save_can_neither_hang_the_daemon_nor_reach_the_terminal() {
    let sandbox = Sandbox::with_pet();
    let sound: Value = serde_json::from_slice(&fs::read(sandbox.save()).unwrap()).unwrap();
    let mut save = sound.clone();
    save["now"] = u64::MAX.into();
    sandbox.refused(&["import", &sandbox.write("late.json", save.to_string())], "`now`");
    save = sound;
    save["pet"]["speech"] = "a\u{1b}]0;b\u{9b}c".into();
    sandbox.ok(&["import", &sandbox.write("loud.json", save.to_string())]);
    assert_eq!(sandbox.status()["pet"]["speech"], "a ]0;b c");
}
