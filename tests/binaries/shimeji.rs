//! Shimeji characters, in the layouts that people download.

use crate::support::*;
use image::{ImageFormat, Rgba, RgbaImage};
use pocketkin_formats::Bundle;
use std::fs;

fn png(width: u32, height: u32, red: u8) -> Vec<u8> {
    padded(width, height, red, 0)
}

/// With so many clear rows at its foot.
fn padded(width: u32, height: u32, red: u8, rows: u32) -> Vec<u8> {
    let mut png = std::io::Cursor::new(vec![]);
    let picture = RgbaImage::from_fn(width, height, |_, y| {
        Rgba([red, 0, 0, if y + rows < height { 255 } else { 0 }])
    });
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
    assert!(warnings.contains("`gone.png` is missing"), "{warnings}");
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
    sandbox.write("mixed/deeper/atlas.png", padded(192, 234, 9, 1));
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

/// An action whose pictures are the standard frames of these numbers.
fn action(head: &str, velocity: &str, numbers: &[u8]) -> String {
    let pose = |n| {
        format!(
            r#"<Pose Image="/shime{n}.png" ImageAnchor="8,16" Velocity="{velocity}" Duration="4"/>"#
        )
    };
    format!(
        "<Action {head}><Animation>{}</Animation></Action>",
        String::from_iter(numbers.iter().map(pose))
    )
}

/// Imports Bo, whose pictures have the reds 1 to 3, and gives the reds of a pose.
fn reds_with(actions: &[String], pose: &str) -> Vec<Value> {
    let sandbox = Sandbox::new();
    write_frames(&sandbox, "Bo/img", 0);
    sandbox.write(
        "Bo/conf/actions.xml",
        format!("<Mascot><ActionList>{}</ActionList></Mascot>", actions.concat()),
    );
    assert_eq!(sandbox.json(&["import", "Bo"])["imported"][0]["warnings"], json!([]));
    frames(&sandbox, "shimeji-bo", pose).iter().map(|frame| frame[1].clone()).collect()
}

#[test]
fn a_way_of_resting_keeps_all_its_frames() {
    for (name, pose) in [("Stand", "content"), ("Sit", "sit"), ("Sprawl", "sleep")] {
        assert_eq!(
            reds_with(&[action(&format!("Name='{name}' Type='Stay'"), "0,0", &[3, 2, 1])], pose),
            [3, 2, 1]
        );
    }
}

#[test]
fn a_usual_name_may_be_a_sequence_that_leads_to_the_pictures() {
    let actions = [
        action("Name='Kneel' Type='Animate'", "0,0", &[2]),
        action("Name='Seated' Type='Stay'", "0,0", &[3]),
        "<Action Name='Ring' Type='Sequence'><ActionReference Name='Ring'/></Action>".into(),
        "<Action Name='Sit' Type='Sequence'><ActionReference Name='Kneel'/><Action Type='Select'>
         <ActionReference Name='Seated'/><ActionReference Name='Ring'/></Action></Action>"
            .into(),
    ];
    assert_eq!(reds_with(&actions, "sit"), [3]);
}

#[test]
fn a_move_needs_no_border_to_be_a_walk_or_a_climb() {
    let actions = [("Back", "2,0", 1), ("Up", "0,-2", 2), ("On", "-2,0", 3)];
    let actions = actions
        .map(|(name, velocity, n)| action(&format!("Name='{name}' Type='Move'"), velocity, &[n]));
    assert_eq!([reds_with(&actions, "walk"), reds_with(&actions, "climb")], [[3], [2]]);
}

#[test]
fn a_character_is_named_for_the_nearest_folder_that_says_anything() {
    let sandbox = Sandbox::new();
    for (red, folder) in (1..).zip(["Ada/image", "Bo-main/demo", "Cy (2)/New folder/img/Shimeji"]) {
        write_frames(&sandbox, &format!("all/{folder}"), 10 * red);
    }
    sandbox.write("all/Ada/conf/Actions.xml", actions("/shime3.png", ""));
    assert_eq!(names(&sandbox, "all"), ["Ada", "Bo", "Cy"]);

    sandbox.ok(&["import", "all"]);
    assert_eq!(frames(&sandbox, "shimeji-ada", "content")[0][1], 13);
}

#[test]
fn it_stands_on_its_feet_when_no_anchor_is_given_or_the_anchor_is_for_larger_pictures() {
    let sandbox = Sandbox::new();
    sandbox.write("all/Padded/shime1.png", padded(16, 16, 1, 5));
    sandbox.write("all/Shrunk/img/shime1.png", png(16, 16, 2));
    sandbox.write(
        "all/Shrunk/conf/actions.xml",
        actions("/shime1.png", "").replace("8,16", "256,512"),
    );

    sandbox.ok(&["import", "all"]);
    assert_eq!(frames(&sandbox, "shimeji-padded", "content")[0][2], json!([8, 11]));
    assert_eq!(frames(&sandbox, "shimeji-shrunk", "content")[0][2], json!([8, 16]));
}

#[test]
fn the_program_stands_for_the_characters_beside_it() {
    let sandbox = Sandbox::new();
    let jar = Bundle([("META-INF/MANIFEST.MF".into(), vec![])].into()).to_zip().unwrap();
    sandbox.write("ee/Program.jar", jar);
    sandbox.refused(&["import", "ee/Program.jar"], "import the folder around it");

    write_frames(&sandbox, "ee/img/Bo", 1);
    assert_eq!(names(&sandbox, "ee/Program.jar"), ["Bo"]);
}

#[test]
fn import_says_in_a_line_what_plays_and_inspect_has_the_rest() {
    let sandbox = Sandbox::new();
    write_frames(&sandbox, "Bo/img", 1);
    let mut more: String =
        (0..60).map(|n| action(&format!("Name='Dance{n}'"), "0,0", &[1])).collect();
    more += &action("Name='Twin' Class='action.Breed'", "0,0", &[4]);
    sandbox.write("Bo/img/twin.png", png(16, 16, 9));
    sandbox.write("Bo/conf/actions.xml", actions("/shime1.png", &more).replace("shime4", "twin"));

    let output = sandbox.run(&["import", "Bo"]);
    let said = text(&output.stdout) + &text(&output.stderr);
    assert!(said.lines().count() == 1 && said.contains("plays 3 of its 4 pictures"), "{said}");
    let actions = sandbox.json(&["inspect", "Bo"])["skins"][0]["actions"].take();
    assert_eq!(
        (&actions[60]["fate"], &actions[61]["fate"]),
        (&json!("played"), &json!("carries_or_splits"))
    );
}

#[test]
fn its_sounds_are_for_being_handled_and_for_its_tricks() {
    let sandbox = Sandbox::new();
    write_frames(&sandbox, "ee/img/Bo", 1);
    let with_a_sound = |head, sound| {
        action(head, "0,0", &[2, 3]).replace("<Pose", &format!("<Pose Sound='/{sound}.wav'"))
    };
    let more = with_a_sound("Name='Pinched'", "Eek") + &with_a_sound("Name='Sing'", "la");
    sandbox.write("ee/conf/actions.xml", actions("/shime1.png", &more));
    sandbox.write("ee/sound/eek.wav", "RIFF....WAVEeek");
    sandbox.write("ee/img/Bo/sound/la.wav", "RIFF....WAVEla");

    sandbox.ok(&["import", "ee"]);
    let home = pocketkin_home::Home::at(&sandbox.root).unwrap();
    let studio =
        pocketkin_art::Studio::new(Box::new(pocketkin_home::packs::reader(&home))).unwrap();
    for (name, ending) in [("dangle", "eek"), ("trick-1", "la")] {
        let sound = studio.sound("shimeji-bo:skin", name).unwrap();
        assert!(
            matches!(sound, Some(pocketkin_art::Sound::Wav(wav)) if wav.ends_with(ending.as_bytes()))
        );
    }
    assert_eq!(frames(&sandbox, "shimeji-bo", "trick-1").len(), 2);
}

#[test]
fn previews_and_other_json_are_passed_over_and_hidden_folders_are_searched() {
    let sandbox = Sandbox::new();
    sandbox.write("dots/.config/agent/pets/two/pet.json", "{}");
    sandbox.write("dots/.config/agent/pets/two/spritesheet.png", padded(192, 234, 9, 1));
    sandbox.write("dots/.git/old/spritesheet.png", padded(192, 234, 8, 1));
    sandbox.write("dots/pictures/overview.png", png(192, 234, 7));
    sandbox.write("dots/notes/run.json", r#"{"generation": {"format": "png"}}"#);

    let found = sandbox.json(&["inspect", "dots"]);
    assert_eq!(
        (&found["kind"], &found["name"], &found["warnings"]),
        (&json!("codex-pet"), &json!("two"), &json!([]))
    );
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
