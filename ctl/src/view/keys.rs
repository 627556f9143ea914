//! The keys of the home screen, which are also its toolbar and its help.

use super::{page::Intent, screens::Screen};
use pocketkin_protocol::{Care, Minigame, Mood, Status, build, calls};

pub struct Key {
    pub key: char,
    pub label: &'static str,
    pub intent: Intent,
    pub in_toolbar: bool,
}

/// Only what the rule set offers. The digits are MyPet World's.
pub fn of(status: &Status) -> Vec<Key> {
    let offered = |action| status.actions.iter().any(|offer| offer.action == action);
    let care = |action| offered(action).then(|| Intent::call(build!(calls::Act { action })));
    let game = |game| {
        status
            .games
            .iter()
            .any(|offer| offer.game == game)
            .then_some(Intent::Go(Screen::Game(game)))
    };
    let go = |there: bool, screen| there.then_some(Intent::Go(screen));
    let (pet, open) = (status.pet.as_ref(), status.save.is_some());
    let asleep = pet.is_some_and(|pet| pet.mood == Mood::Asleep);
    let pause = if status.paused {
        Intent::call(calls::Resume::default())
    } else {
        Intent::call(calls::Pause::default())
    };
    let shown = [
        ('1', "Feed", care(Care::Feed)),
        if offered(Care::Wash) {
            ('2', "Wash", care(Care::Wash))
        } else {
            ('2', "Groom", care(Care::Groom))
        },
        ('3', "Cuddle", care(Care::Cuddle)),
        if asleep { ('4', "Wake", care(Care::Wake)) } else { ('4', "Sleep", care(Care::Sleep)) },
        ('p', "Play", care(Care::Play)),
        ('v', "Vaccinate", care(Care::Vaccinate)),
        ('t', "Perform", care(Care::Perform)),
        ('d', "Discipline", go(pet.is_some() && status.discipline, Screen::Discipline)),
        ('5', "Guess", game(Minigame::Guess)),
        ('6', "Tricks", game(Minigame::Tricks)),
        ('7', "RPS", game(Minigame::Rps)),
        ('k', "Peek-a-boo", game(Minigame::Peekaboo)),
        ('h', "Hide", game(Minigame::Hide)),
        ('8', "Shop", go(status.shop, Screen::Shop)),
        ('9', "Bag", go(status.shop, Screen::Bag)),
        (
            'o',
            "Outing",
            go(status.outings && pet.is_some() && status.outcome.is_none(), Screen::Outing),
        ),
        ('e', "Pets", go(open, Screen::Pets)),
        ('a', "Album", go(status.outings, Screen::Album)),
        ('y', "Diary", go(open, Screen::Diary)),
        ('f', "Fame", go(true, Screen::Records)),
        ('s', "Saves", go(true, Screen::Saves)),
        (',', "Settings", go(true, Screen::Settings)),
        ('b', "Boss", Some(Intent::Boss)),
        ('?', "Help", go(true, Screen::Help)),
        ('x', "Plugins", go(!status.menu.is_empty(), Screen::Plugins)),
        ('q', "Quit", Some(Intent::Back)),
    ];
    let others = [
        ('c', "Compact status view", Some(Intent::Compact)),
        ('i', "Show or hide the stats", Some(Intent::Stats)),
        ('m', "Show or hide the toolbar", Some(Intent::Toolbar)),
        (' ', "Pause or resume", open.then_some(pause)),
        (
            'r',
            "Rename",
            pet.map(|pet| Intent::ask("New name:", &pet.name, calls::Rename::default(), "name")),
        ),
        ('n', "New game", go(true, Screen::NewGame)),
    ];
    let all =
        shown.into_iter().map(|key| (key, true)).chain(others.into_iter().map(|key| (key, false)));
    all.filter_map(|((key, label, intent), in_toolbar)| {
        Some(Key { key, label, intent: intent?, in_toolbar })
    })
    .collect()
}
