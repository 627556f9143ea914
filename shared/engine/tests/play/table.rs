//! A game on a table: the built-in pack, and a clock that the test turns.

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use pocketkin_engine::{Budget, Done, Game, GameTurn, Library, Options, World, actions};
use pocketkin_home::packs::PackSource;
use pocketkin_notation::Span;
use pocketkin_protocol::{
    Care, Event, EventKind, Minigame, Pet, Refusal, Stat, Status, build, calls::NewGame,
};
use std::sync::LazyLock;

pub static LIBRARY: LazyLock<Library> = LazyLock::new(|| library_with(&[], &TEST_PACK[1..]));

/// The built-in pack alone.
pub static OURS: LazyLock<Library> = LazyLock::new(|| library_with(&[], &[]));

/// With the owner's own files, and those of an installed pack called `test`.
pub fn library_with(own: &[(&str, &str)], pack: &[(&str, &str)]) -> Library {
    let files = |files: &[(&str, &str)]| -> Vec<_> {
        files
            .iter()
            .map(|(path, text)| (path.to_string(), Ok(text.as_bytes().to_vec().into())))
            .collect()
    };
    let mut library = Library::default();
    library.load_builtin("", &PackSource::Builtin.game_files());
    library.load_own("", files(own));
    library.load_installed("test", "", &files(&[&TEST_PACK[..1], pack].concat()));
    assert_eq!(library.faults().next(), None);
    library
}

pub fn our_world() -> World<'static> {
    World { library: &OURS, ..world() }
}

/// `plain` has every default of a pet record.
const TEST_PACK: [(&str, &str); 4] = [
    ("pack.toml", "format = 1\nid = 'test'\nversion = '1'\nauthor = ''\nlicence = ''"),
    ("species/plain.toml", "name = 'Plain'"),
    (
        "species/fancy.toml",
        "name = 'Fancy'\nauto_feed = true\ntalk_with_emotes = true\nspecial_performance = true\nspeed = 75\nintimacy = { initial = 300, feed_increment = 15, starving_delay = 0 }\nevolve = [{ into = 'grand', items = { Gem = 2, Twig = 1 } }]",
    ),
    ("species/grand.toml", "name = 'Grand'\nhunger_delay = 0"),
];

/// A Monday, at 09:00.
const START: &str = "2030-01-07T09:00:00Z";

/// One as a client hears it.
#[derive(Debug, Clone, PartialEq)]
pub struct Happening {
    pub at: Timestamp,
    pub event: Event,
}

fn rendered(happenings: Vec<pocketkin_engine::Happening>) -> Vec<Happening> {
    happenings.into_iter().map(|it| Happening { at: it.at, event: it.event.render() }).collect()
}

#[derive(Clone)]
pub struct Table {
    pub game: Game,
    pub world: World<'static>,
    pub log: Vec<Happening>,
}

pub fn world() -> World<'static> {
    let budget = Budget { per_day: 6, gap: Span::minutes(10) };
    let options = Options {
        hemisphere: Default::default(),
        bedtime: "22:30-07:00".parse().unwrap(),
        budget,
        listening: true,
        warning_popups: true,
        tick: Span::seconds(1),
        owner: "Owner".into(),
    };
    World { library: &LIBRARY, zone: TimeZone::UTC, options }
}

impl Table {
    pub fn new(rules: &str, seed: u64) -> Self {
        Self::of(world(), build!(NewGame { rules: Some(rules.into()) }), seed, START)
    }

    pub fn with(rules: &str, species: &str, seed: u64) -> Self {
        Self::of(
            world(),
            build!(NewGame { rules: Some(rules.into()), species: Some(species.into()) }),
            seed,
            START,
        )
    }

    pub fn give(&mut self, item: &str, count: u32) {
        self.try_to(|turn| actions::cheat_give(turn, item, count)).unwrap();
    }

    pub fn of(world: World<'static>, mut wish: NewGame, seed: u64, start: &str) -> Self {
        wish.name = "Kin".into();
        let (game, log) = Game::new(&world, &wish, seed, start.parse().unwrap()).unwrap();
        Self { game, world, log: rendered(log) }
    }

    fn after(&self, span: &str) -> Timestamp {
        self.game.seen()
            + SignedDuration::from_millis(span.parse::<Span>().unwrap().as_millis() as i64)
    }

    /// As in the daemon, a refused deed leaves no trace.
    pub fn try_to(&mut self, deed: impl FnOnce(&mut GameTurn) -> Done) -> Result<Event, Refusal> {
        let mut game = self.game.clone();
        let mut turn = game.turn(&self.world)?;
        let done = deed(&mut turn)?;
        self.log.extend(rendered(turn.finish()));
        self.game = game;
        Ok(done.render())
    }

    pub fn wait(&mut self, span: &str) {
        let until = self.after(span);
        let mut turn = self.game.turn(&self.world).unwrap();
        turn.advance_to(until);
        self.log.extend(rendered(turn.finish()));
    }

    pub fn leave(&mut self, span: &str) {
        let until = self.after(span);
        let mut turn = self.game.turn(&self.world).unwrap();
        turn.be_away_until(until);
        turn.welcome_back();
        self.log.extend(rendered(turn.finish()));
    }

    /// Forwards as an absence, or backwards.
    pub fn set_clock(&mut self, to: &str) {
        let seen = self.game.seen();
        let mut turn = self.game.turn(&self.world).unwrap();
        let to: Timestamp = to.parse().unwrap();
        turn.advance_to(to.min(seen));
        turn.be_away_until(to);
        self.log.extend(rendered(turn.finish()));
    }

    pub fn status(&self) -> Status {
        self.game.status(&self.world)
    }

    pub fn pet(&self) -> Pet {
        self.status().pet.unwrap()
    }

    pub fn stat(&self, stat: Stat) -> f64 {
        self.game.pet.as_ref().unwrap().stat(stat).as_f64()
    }

    #[track_caller]
    pub fn care(&mut self, care: Care) -> Event {
        self.try_to(|turn| actions::care(turn, care, None)).unwrap()
    }

    #[track_caller]
    pub fn play(&mut self, game: Minigame, typed: Option<&str>) -> Event {
        self.try_to(|turn| actions::play(turn, &actions::a_move(game, typed))).unwrap()
    }

    pub fn events(&self, kind: EventKind) -> Vec<&Event> {
        self.log.iter().map(|one| &one.event).filter(|event| event.kind == kind).collect()
    }

    pub fn set(&mut self, stat: Stat, value: f64) {
        self.try_to(|turn| actions::cheat_set(turn, stat, value)).unwrap();
    }
}
