//! Shimeji characters, in the layouts that people download.

use crate::support::*;
use image::{ImageFormat, Rgba, RgbaImage};
use pocketkin_formats::Bundle;
use std::fs;

fn png(width: u32, height: u32, red: u8) -> Vec<u8> {
    let mut png = std::io::Cursor::new(vec![]);
    let picture = RgbaImage::from_pixel(width, height, Rgba([red, 0, 0, 255]));
    picture.write_to(&mut png, ImageFormat::Png).unwrap();
    png.into_inner()
}

/// The first three standard frames.
fn write_frames(sandbox: &Sandbox, folder: &str, red: u8) {
    for n in 1..=3 {
        let _ = sandbox.write(format!("{folder}/shime{n}.png"), png(16, 16, red + n));
    }
}

fn actions(stand: &str, more: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<Mascot xmlns="http://www.group-finity.com/Mascot"><ActionList>
<Action Name="Stand" Type="Stay" BorderType="Floor"><Animation Condition="${{exit(1)}}">
<Pose Image="{stand}" ImageAnchor="8,16" Velocity="0,0" Duration="250"/></Animation></Action>
{more}</ActionList></Mascot>"#
    )
}

fn names(sandbox: &Sandbox, path: &str) -> Vec<String> {
    let found = sandbox.json(&["inspect", path]);
    assert_eq!(found["kind"], "shimeji", "{found}");
    let skins = found["skins"].as_array().unwrap().iter();
    skins.map(|skin| skin["name"].as_str().unwrap().to_owned()).collect()
}

/// A pose's frames on the desktop, each with its picture's width and colour.
fn frames(sandbox: &Sandbox, pack: &str, pose: &str) -> Vec<Value> {
    let folder = sandbox.root.join("packs").join(pack);
    let look = fs::read(folder.join("looks/skin.toml")).unwrap();
    let look: Value = pocketkin_notation::TomlFile::new("", &look).parse().unwrap();
    let frame = |it: &Value| {
        let path = folder.join(format!("sprites/{}.png", it["sprite"].as_str().unwrap()));
        let picture = image::open(path).unwrap().into_rgba8();
        json!([picture.width(), picture.get_pixel(0, 0)[0], it["anchor"], it["ms"], it["travel"]])
    };
    look["desktop"]["frames"][pose].as_array().into_iter().flatten().map(frame).collect()
}

#[test]
fn each_layout_is_found_in_a_folder_a_zip_and_a_jar() {
    let sandbox = Sandbox::new();
    sandbox.write("all/ee/conf/actions.xml", format!("\u{feff}{}", actions("/Shime2.PNG", "")));
    sandbox.write("all/ee/conf/actions - Copy.xml", actions("/shime3.png", ""));
    write_frames(&sandbox, "all/ee/img/Shared", 10);
    write_frames(&sandbox, "all/ee/img/Own", 20);
    sandbox.write("all/ee/img/Own/conf/Actions.xml", actions("/shime3.png", ""));
    write_frames(&sandbox, "all/ee/img/Named", 30);
    sandbox.write("all/ee/conf/Named/one.xml", actions("\\shime1.png", ""));
    write_frames(&sandbox, "all/ee/img/unused/Old", 40);
    sandbox.write("all/ee/img/icon.png", png(16, 16, 0));
    write_frames(&sandbox, "all/Bare", 50);
    sandbox.write("all/Jima.mascot/img/poses/idle.png", png(16, 16, 60));
    sandbox.write("all/Jima.mascot/actions.xml", actions("/poses/idle.png", ""));
    write_frames(&sandbox, "inside/img/Jarred", 70);
    sandbox.write("inside/Main.class", "");
    sandbox.write(
        "all/ee/Shimeji.jar",
        Bundle::read(&sandbox.path("inside")).unwrap().to_zip().unwrap(),
    );
    sandbox.write("all.zip", Bundle::read(&sandbox.path("all")).unwrap().to_zip().unwrap());
    for path in ["all", "all.zip"] {
        assert_eq!(names(&sandbox, path), ["Bare", "Jima", "Named", "Own", "Shared", "Jarred"]);
    }
    sandbox.ok(&["import", "all.zip"]);
    for (name, red) in [("bare", 51), ("jima", 60), ("named", 31), ("own", 23), ("shared", 12)] {
        assert_eq!(frames(&sandbox, &format!("shimeji-{name}"), "content")[0][1], red, "{name}");
    }
}

#[test]
fn it_keeps_its_own_frames_anchors_and_timing_at_one_scale_and_warns_of_the_rest() {
    let sandbox = Sandbox::with_pet();
    let more = r#"<Action Name="Amble" Type="Move" BorderType="Floor"><Animation>
        <Pose Image="/a.png" ImageRight="/b.png" ImageAnchor="100,400" Velocity="-6,0" Duration="3"/>
        <Pose Image="/gone.png" ImageAnchor="8,16" Velocity="-2,0" Duration="6"/>
        </Animation></Action>"#;
    sandbox.write("Big/conf/actions.xml", actions("/stand.png", more));
    sandbox.write("Big/img/stand.png", png(512, 512, 1));
    sandbox.write("Big/img/a.png", png(300, 400, 2));
    sandbox.write("Big/img/b.png", png(300, 400, 3));
    let warnings = sandbox.json(&["import", "Big"])["imported"][0]["warnings"].to_string();
    assert!(
        warnings.contains("`gone.png` is missing") && warnings.contains("`Amble`"),
        "{warnings}"
    );
    assert_eq!(frames(&sandbox, "shimeji-big", "walk"), [json!([150, 2, [50, 200], 120, 9])]);
    assert_eq!(
        frames(&sandbox, "shimeji-big", "walk-right"),
        [json!([150, 3, [100, 200], 120, 9])]
    );
    sandbox.ok(&["skin", "big"]);
    assert_eq!(sandbox.status()["pet"]["look"], "shimeji-big:skin");
}

#[test]
fn a_japanese_zip_is_read_in_its_own_encoding() {
    let sandbox = Sandbox::new();
    let xml = r#"<?xml version="1.0" encoding="Shift_JIS"?><マスコット><動作リスト>
        <動作 名前="立つ" 種類="静止"><アニメーション><ポーズ 画像="/立ち.png" 基準座標="4,9" 長さ="2"/>
        </アニメーション></動作></動作リスト></マスコット>"#;
    let sjis = |text: &str| encoding_rs::SHIFT_JIS.encode(text).0.into_owned();
    // The second byte of ソ is a backslash.
    let files =
        [("ソラちゃん/conf/動作.xml", sjis(xml)), ("ソラちゃん/img/立ち.png", png(16, 16, 7))];
    let blank = |number: usize| number.to_string().repeat(sjis(files[number].0).len());
    let mut zip =
        Bundle([0, 1].map(|it| (blank(it), files[it].1.clone())).into()).to_zip().unwrap();
    for number in [0, 1] {
        let blank = blank(number);
        let name = sjis(files[number].0);
        while let Some(at) = zip.windows(blank.len()).position(|it| it == blank.as_bytes()) {
            zip[at..at + name.len()].copy_from_slice(&name);
        }
    }
    sandbox.write("download.zip", zip);
    assert_eq!(names(&sandbox, "download.zip"), ["ソラちゃん"]);
    sandbox.ok(&["import", "download.zip"]);
    assert_eq!(frames(&sandbox, "shimeji-ソラちゃん", "content"), [json!([16, 7, [4, 9], 80, 0])]);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    write_frames(&sandbox, "Bo/img", 1);
    let sound = actions("/shime1.png", "");
    for (xml, cause) in [
        (sound.replace("<Mascot", "<!DOCTYPE a [<!ENTITY b SYSTEM 'c'>]><Mascot"), "DTD"),
        (sound.replace("</Animation>", ""), "actions.xml, line 4"),
    ] {
        sandbox.write("Bo/conf/actions.xml", xml);
        sandbox.refused(&["import", "Bo"], cause);
    }
    sandbox.write("Bo/conf/actions.xml", sound);
    sandbox.write("Bo/img/shime2.png", "no picture");
    assert!(sandbox.json(&["inspect", "Bo"])["warnings"].to_string().contains("shime2.png"));
    sandbox.write("Bo/img/shime1.png", png(8193, 1, 0));
    sandbox.refused(&["import", "Bo"], "8192");
    sandbox.refused(&["import", &sandbox.write("Bo.rar", b"Rar!\x1a\x07\x00")], "unpack it");
    assert_eq!(sandbox.json(&["pack"]), json!([]));
}

#[test]
fn other_things_beside_a_character_are_still_found() {
    let sandbox = Sandbox::new();
    write_frames(&sandbox, "mixed", 1);
    sandbox.write("mixed/deeper/atlas.png", png(192, 234, 9));
    for n in 0..20 {
        let _ = sandbox.write(format!("mixed/{n}.jar"), b"PK\x03\x04".repeat(80_000));
    }
    write_frames(&sandbox, "wrapped/shimejiee/img/Shimeji", 5);
    sandbox.write("wrapped/readme.txt", "");
    sandbox
        .write("mixed/Rin.zip", Bundle::read(&sandbox.path("wrapped")).unwrap().to_zip().unwrap());
    sandbox.refused(&["import", "mixed"], "--yes");
    sandbox.ok(&["import", "--yes", "mixed"]);
    let packs = sandbox.json(&["pack"]);
    let ids: Vec<_> = packs.as_array().unwrap().iter().map(|pack| &pack["id"]).collect();
    assert_eq!(ids, ["codex-atlas", "shimeji-mixed", "shimeji-rin"]);
}

#[test]
#[ignore = "needs POCKETKIN_SAMPLES"]
fn real_characters_come_in_with_no_warning_and_walk_as_they_should() {
    let sandbox = Sandbox::new();
    let samples = std::env::var("POCKETKIN_SAMPLES").unwrap();
    assert_eq!(names(&sandbox, &format!("{samples}/shimeji/english")), ["KuroShimeji", "english"]);
    for folder in ["english", "japanese"] {
        let imported = sandbox.json(&["import", &format!("{samples}/shimeji/{folder}")]);
        assert_eq!(imported["imported"][0]["warnings"], json!([]));
        let walk = frames(&sandbox, &format!("shimeji-{folder}"), "walk");
        let timing =
            |it: &Value| it[0] == 128 && it[2] == json!([64, 128]) && it[3] == 240 && it[4] == 12;
        assert!(walk.len() == 4 && walk.iter().all(timing), "{walk:?}");
    }
}
