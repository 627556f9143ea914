//! One libFuzzer program. `POCKETKIN_FUZZ` names what it feeds; scripts/fuzz runs each in turn.

#![no_main]

use pocketkin_agents::{Agent, Hook, HooksFile, Shell};
use pocketkin_art::{ClipRequest, Portraits, Puppet, Studio, Subject};
use pocketkin_engine::{
    Author, Budget, Game, Library, MachineId, Options, SaveFile, Stamp, Version, World, actions,
};
use pocketkin_formats::{
    Bundle, Tree, civ2, codex::PetJson, cypet, hercules::Database, lookalikes, moving, qr, shimeji,
};
use pocketkin_home::{Home, Settings, packs::PackSource::Builtin, plugins};
use pocketkin_language::{Language, Message, ToMessage, text};
use pocketkin_notation::{Hours, Span, TomlFile, decode, names};
use pocketkin_protocol::{
    Care, Minigame, Mood, build,
    calls::{Choose, NewGame},
};
use std::{cell::RefCell, collections::BTreeSet, sync::LazyLock};

static TARGET: LazyLock<String> =
    LazyLock::new(|| std::env::var("POCKETKIN_FUZZ").unwrap_or_default());

thread_local! {
    static LIBRARY: RefCell<Library> = {
        let mut library = Library::default();
        library.load_builtin("", &Builtin.game_files());
        RefCell::new(library)
    };
    static DAEMON: RefCell<pocketkin_daemon::SocketlessDaemon> = {
        let home = Home::find().ok().filter(|home| home.root().is_some());
        RefCell::new(pocketkin_daemon::SocketlessDaemon::new(home.expect("POCKETKIN_DIR is set")))
    };
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match TARGET.as_str() {
        "hercules" => hercules(bytes),
        "foreign" => foreign(bytes),
        "shimeji" => shimeji(bytes),
        "translation" => translation(bytes),
        "agents" => agents(bytes),
        "art" => art(bytes),
        "notation" => notation(bytes),
        "rules" => LIBRARY.with_borrow_mut(|library| rules(library, bytes)),
        "pack" => LIBRARY.with_borrow_mut(|library| pack(library, bytes)),
        "save" => LIBRARY.with_borrow(|library| {
            if let Ok(file) = SaveFile::read(bytes, "kin") {
                merge(library, &file.version);
            }
        }),
        "moving" => moving(bytes),
        "card" => LIBRARY.with_borrow(|library| card(library, bytes)),
        "socket" => DAEMON.with_borrow_mut(|daemon| {
            daemon.start_afresh();
            bytes.split(|byte| *byte == b'\n').for_each(|line| daemon.hear(line))
        }),
        other => panic!("there is no target `{other}`"),
    }
});

fn hercules(bytes: &[u8]) {
    let mut database = Database::default();
    if database.add("db", bytes, &|name| Ok((name.to_owned(), b"a: 1".to_vec()))).is_ok() {
        database.species();
    }
}

fn foreign(bytes: &[u8]) {
    let (text, warnings) = (decode(bytes), &mut vec![]);
    let _ = cypet::pet::read("", &text, warnings);
    let _ = cypet::animals::read("", &text, warnings);
    let _ = cypet::registry::Registry::read("", &text, warnings);
    cypet::names("", &text, warnings);
    let _ = civ2::uncheat(&mut bytes.to_vec());
    let _ = (Tree::from_zip("".as_ref(), bytes), lookalikes::explain(bytes));
    if let Ok(pet) = PetJson::parse("", bytes) {
        let sheet =
            pocketkin_art::encode_png(&pocketkin_art::Picture::from_pixel(48, 54, [255; 4].into()));
        let _ = pet.to_pack("x", "x", &sheet.unwrap_or_default(), drop);
    }
}

/// The bytes are tried as the actions file of a character with two pictures.
fn shimeji(bytes: &[u8]) {
    let png = pocketkin_art::encode_png(&pocketkin_art::Picture::from_pixel(8, 8, [255; 4].into()));
    let png = png.unwrap_or_default();
    let files = [
        ("conf/actions.xml", bytes),
        ("conf/behaviors.xml", bytes),
        ("img/shime1.png", &png),
        ("img/shime2.png", &png),
    ];
    let zip = Bundle(files.map(|(path, bytes)| (path.into(), bytes.into())).into()).to_zip();
    let tree = Tree::from_zip("".as_ref(), &zip.unwrap_or_default()).expect("it was just zipped");
    for mut character in shimeji::find(&tree, tree.files(), 9).into_iter().flatten().flatten() {
        let _ = character.to_pack(&tree, "x");
    }
}

/// The bytes are tried as a GIF or another picture.
fn moving(bytes: &[u8]) {
    let tree = Tree::of_files(vec![("cat-walk.gif".into(), bytes.into())]);
    for character in moving::characters(&tree, true) {
        let _ = character.to_pack(&tree, "x", &mut vec![]);
    }
}

/// The bytes are tried as a look, a sprite, a tune, a build and a body plan.
fn art(bytes: &[u8]) {
    let bytes = bytes.to_vec();
    let read = move |pack: Option<&str>, path: &str| match (pack, path) {
        (None, _) => pocketkin_home::packs::builtin_art(path),
        (_, "looks/drawn.toml") => {
            Some(b"body = 'it'\nface = [2, 2]\nsounds.eat = 'it'"[..].into())
        }
        (_, "looks/built.toml") => {
            Some(b"body = 'bodies/cat'\nface = [8, 12]\nbuild = 'it'"[..].into())
        }
        (_, "looks/planned.toml") => Some(b"body = 'bodies/owl'\nbuild = 'planned'"[..].into()),
        (_, "builds/planned.toml") => Some(b"like = 'owl'\nplan = 'it'"[..].into()),
        (
            _,
            "looks/it.toml" | "sprites/it.txt" | "sounds/it.toml" | "builds/it.toml"
            | "plans/it.toml",
        ) => Some(bytes.clone().into()),
        _ => None,
    };
    let studio = Studio::new(Box::new(read)).expect("the built-in poses are sound");
    for look in ["x:it", "x:drawn", "x:built", "x:planned"] {
        let _ = Portraits(&studio).frames(&Subject::new(look, Mood::Sad), Some("fidget"));
        let _ = studio.sound(look, "eat");
        let subject = Subject { accessory: Some("it".into()), ..Subject::new(look, Mood::Sad) };
        let Ok(puppet) = Puppet::new(&studio, subject, 1, 1.0) else { continue };
        for pose in ["walk", "climb", "eat"] {
            let _ = puppet.clip(&studio, ClipRequest { pose, faces_right: true, gaze: [1, 0] });
        }
    }
}

fn notation(bytes: &[u8]) {
    let text = decode(bytes);
    if let Ok(span) = text.parse::<Span>() {
        assert_eq!(span.to_string().parse(), Ok(span));
        span.in_words();
    }
    let _ = (text.parse::<Hours>(), names::slug(&text), names::find("item", &text, [("a:b", "c")]));
    text::fill(&text, |key| Some(key.to_owned()));
    let file = TomlFile::new("", bytes);
    let _ = (Settings::parse(&file), Settings::edited(&file, "sound.volume", "5"));
}

/// The bytes are tried as each kind of a language's files, and whatever is read is then spoken.
fn translation(bytes: &[u8]) {
    for name in ["it.ftl", "it.toml"] {
        let Ok(read) = pocketkin_notation::translation::read(name, bytes) else { continue };
        let lines: Vec<_> = read.lines.keys().cloned().collect();
        let ids: Vec<_> = read.files.iter().flat_map(|it| it.messages.clone()).collect();
        let with = |count: f64| {
            move |(id, (_, names)): (String, (usize, BTreeSet<String>))| {
                let args = names.into_iter().map(|name| (name.into(), count.to_message()));
                Message::Id { id: id.into(), args: args.collect() }
            }
        };
        let messages: Vec<_> = [1.0, -0.5, 1e11]
            .into_iter()
            .flat_map(|count| ids.clone().into_iter().map(with(count)))
            .chain(lines.iter().map(|it| Message::recognise(&it.replace('{', ""), &lines)))
            .chain([Message::and(["a", "b", "c"])])
            .collect();
        let language = Language::new("ru", [read]);
        for said in messages.iter().map(|it| language.render(it)) {
            assert!(!said.contains('\u{1b}'), "{said:?}");
            text::wrap(&said, 10);
            assert_eq!(text::sentences(&said).collect::<String>(), said);
        }
    }
}

/// The bytes are tried as each agent's payload, and as its settings.
fn agents(bytes: &[u8]) {
    for agent in Agent::ALL {
        agent.report(bytes);
        let Ok(file) = HooksFile::parse(agent, &String::from_utf8_lossy(bytes)) else { continue };
        let words = ["pocketkin", "hook", agent.id()].map(String::from).into();
        let hook = Hook { agent, shell: Shell::Sh, words };
        let read = |text: &str| HooksFile::parse(agent, text).ok().expect("what we write is read");
        let connected = read(&file.with_ours(&hook));
        assert!(connected.is_connected(&hook));
        assert!(!read(&connected.without_ours()).has_ours());
    }
}

fn world(library: &Library) -> World<'_> {
    let (bedtime, budget) =
        (Hours { from: 1350, until: 420 }, Budget { per_day: 6, gap: Span::minutes(10) });
    let options = Options {
        hemisphere: Default::default(),
        bedtime,
        budget,
        listening: true,
        warning_popups: true,
        tick: Span::seconds(1),
        owner: String::new(),
    };
    World { library, zone: jiff::tz::TimeZone::UTC, options }
}

fn rules(library: &mut Library, bytes: &[u8]) {
    library.load_own("", vec![("rules/it.toml".into(), Ok(bytes.to_vec().into()))]);
    begin(library, &build!(NewGame { name: "Kin".into(), rules: Some("it".into()) }));
}

/// The bytes are tried as each game file of a pack, and as a plugin's manifest.
fn pack(library: &mut Library, bytes: &[u8]) {
    let _ = plugins::Manifest::parse(&TomlFile::new("", bytes));
    let sound: [(&str, &[u8]); 3] = [
        ("pack.toml", b"format = 1\nid = 'x'\nversion = '1'\nauthor = ''\nlicence = ''"),
        ("species/it.toml", include_bytes!("../../shared/builtin/species/dog.toml")),
        ("voices/dog.toml", b""),
    ];

    let names = "pack species/it voices/dog coats/it items names clothes keepsakes places/it visitors/it festivals/it furniture/it plants recipes fish forks/it";
    for path in names.split(' ').map(|name| format!("{name}.toml")) {
        let path = path.as_str();
        let file = |(path, bytes): (&str, &[u8])| (path.to_owned(), Ok(bytes.to_vec().into()));
        let others = sound.into_iter().filter(|(other, _)| *other != path);
        library.remove_installed("x");
        library.load_installed(
            "x",
            "",
            &[(path, bytes)].into_iter().chain(others).map(file).collect(),
        );
        if library.faults().next().is_some() {
            continue;
        }
        let _ = (library.choices(), library.album(None, Some("x:it")));
        for rules in ["companion", "hercules"] {
            let (rules, species) = (Some(rules.into()), Some("x:it".into()));
            begin(library, &build!(NewGame { name: "Kin".into(), rules, species }));
        }
    }
}

/// The bytes are tried as a picture, as a stamp, and as smudges on a sound code.
fn card(library: &Library, bytes: &[u8]) {
    let _ = qr::read(bytes);
    if bytes.first().is_some_and(|byte| *byte == b'~') {
        let _ = qr::read(&smudged_code(bytes));
    }

    let text = String::from_utf8_lossy(bytes);
    let Ok(card) = Stamp::parse(&text).and_then(|stamp| stamp.card(library)) else { return };
    let studio = Studio::new(Box::new(|_, path| pocketkin_home::packs::builtin_art(path)));
    let studio = studio.expect("the built-in poses are sound");
    Portraits(&studio).still(&Subject::dressed(card.figure, Mood::Content));

    let world = world(library);
    let wish = build!(NewGame { name: "Kin".into() });
    let (mut game, _) =
        Game::new(&world, &wish, 1, jiff::Timestamp::UNIX_EPOCH).expect("it is sound");
    let mut turn = game.turn(&world).expect("its rules are built in");
    actions::receive_a_card(&mut turn, &text).expect("it has been read");
    turn.finish();
    play(library, game);
}

/// As a PNG. Each pair of bytes names a pixel to flip.
fn smudged_code(bytes: &[u8]) -> Vec<u8> {
    const SIDE: u32 = 128;
    let code = qr::encode("pocketkin-card:1:[]").expect("it is short");
    let mut picture = pocketkin_art::Picture::from_fn(SIDE, SIDE, |x, y| {
        let [column, row] = [x, y].map(|at| (at as usize / 3).wrapping_sub(6));
        let is_dark = code.get(row).and_then(|row| row.get(column)) == Some(&true);
        if is_dark { [0, 0, 0, 255].into() } else { [255; 4].into() }
    });

    for pair in bytes.chunks_exact(2) {
        let pixel = picture.get_pixel_mut(u32::from(pair[0]) % SIDE, u32::from(pair[1]) % SIDE);
        pixel.0 = [!pixel[0], !pixel[1], !pixel[2], 255];
    }
    pocketkin_art::encode_png(&picture).unwrap_or_default()
}

fn begin(library: &Library, wish: &NewGame) {
    if let Ok((game, _)) = Game::new(&world(library), wish, 1, jiff::Timestamp::UNIX_EPOCH) {
        play(library, game);
    }
}

/// Whatever loads must also play, and save as something that loads.
fn play(library: &Library, mut game: Game) -> Game {
    let (world, start) = (world(library), game.seen());
    let after =
        |seconds| start.checked_add(jiff::SignedDuration::from_secs(seconds)).unwrap_or(start);
    if let Ok(mut whole) = game.turn(&world) {
        let turn = &mut whole;
        turn.advance_to(after(70));
        let _ = (actions::end_outing(turn), actions::tame(turn), actions::evolve(turn, None));
        Care::ALL.iter().for_each(|care| drop(actions::care(turn, *care, None)));
        for game in Minigame::ALL {
            let _ = (
                actions::play(turn, &actions::a_move(*game, None)),
                actions::play(turn, &actions::a_move(*game, Some("170 200"))),
            );
            let _ = actions::play(turn, &actions::a_move(*game, Some("1")));
        }
        for plant in library.plants().take(20) {
            let _ = actions::plant(turn, &plant.id, None);
        }
        let _ = (actions::switch_pet(turn, "2"), actions::go_out(turn, None));
        turn.be_away_until(after(1_000_000));
        turn.welcome_back();
        let _ = actions::greet(turn);
        let _ =
            (actions::harvest(turn, None), actions::choose(turn, &build!(Choose { number: 1 })));
        whole.finish();
    }

    game.status(&world);
    if let Ok(scene) = game.scene(&world) {
        let _ = (scene.place_entries(), scene.postcards(), scene.scrapbook(), scene.room());
        let _ = (scene.garden(), scene.recipes(), scene.friends(), scene.waters());
    }
    Game::from_bytes(&game.to_bytes().expect("it is written")).expect("it is read back");
    game
}

/// Plays a save on one machine, and goes back and edits it on another.
fn merge(library: &Library, version: &Version) {
    let now = version.game().seen();
    let [here, there] = [1, 2].map(|number| version.next_deed(MachineId::made_from(number), now));
    let played = play(library, version.game_to_play());
    let idle = version.idle(played.clone(), now);

    let mut ours = version.record(played, here, Author::Owner);
    let mut theirs = ours.gone_back_to(version, there);
    theirs.add_an_empty_deed(there, Author::Restorer);
    ours.join(&theirs);
    ours.join(&ours.as_edited(version.clone(), there.next()));
    ours.resume(idle);
}
