//! The keys of the home screen, which are also its toolbar and its help.

use super::{page::Intent, screens::Screen};
use crate::show;
use pocketkin_client::{
    Request,
    offers::{Facts, Section, options},
};
use pocketkin_language::render;
use pocketkin_protocol::{Care, Minigame, Status, build, calls};
use ratatui::layout::Size;

pub const TOOLBAR: Size = Size::new(80, 3);
/// Where labels are long, these keys leave the toolbar in turn until it fits. The help has them all.
const SPARE: &str = "dtafsvkhbylzu";

pub struct Key {
    pub key: char,
    pub label: String,
    pub intent: Intent,
    pub in_toolbar: bool,
}

/// Only what the rule set offers. The digits are MyPet World's.
pub fn of(status: &Status) -> Vec<Key> {
    let offered = Facts::of(status).offers(Section::Care);
    // The first of these kinds of care that is offered.
    let care = |key: char, kinds: &[Care]| {
        let mut wanted =
            kinds.iter().map(|action| Request::from(build!(calls::Act { action: *action })));
        let offer =
            wanted.find_map(|request| offered.iter().find(|offer| offer.request == request));
        (key, offer.map(|offer| offer.label.clone()).unwrap_or_default(), offer.map(Intent::from))
    };

    let game = |game| {
        status
            .games
            .iter()
            .any(|offer| offer.game == game)
            .then_some(Intent::Go(Screen::Game(game)))
    };

    let go = |there: bool, screen| there.then_some(Intent::Go(screen));
    let pet = status.pet.as_ref();
    let open = status.save.is_some();
    let shown = [
        care('1', &[Care::Feed]),
        care('2', &[Care::Wash, Care::Groom]),
        care('3', &[Care::Cuddle]),
        care('4', &[Care::Wake, Care::Sleep]),
        care('p', &[Care::Play]),
        care('v', &[Care::Vaccinate]),
        care('t', &[Care::Perform]),
        (
            'd',
            render!("key-discipline"),
            go(pet.is_some() && status.discipline, Screen::Discipline),
        ),
        ('5', render!("key-guess"), game(Minigame::Guess)),
        ('6', render!("key-tricks"), game(Minigame::Tricks)),
        ('7', render!("key-rps"), game(Minigame::Rps)),
        ('k', render!("key-peekaboo"), game(Minigame::Peekaboo)),
        ('h', render!("key-hide"), game(Minigame::Hide)),
        ('8', render!("key-shop"), go(status.shop, Screen::Shop)),
        ('9', render!("key-bag"), go(status.shop, Screen::Bag)),
        (
            'o',
            render!("key-outing"),
            go(status.outings && pet.is_some() && status.outcome.is_none(), Screen::Outing),
        ),
        ('e', render!("key-pets"), go(open, Screen::Pets)),
        ('a', render!("key-album"), go(status.outings, Screen::Album)),
        ('l', render!("key-room"), go(status.home, Screen::Room)),
        ('u', render!("key-garden"), go(status.making.is_some(), Screen::Garden)),
        ('z', render!("key-kitchen"), go(status.making.is_some(), Screen::Kitchen)),
        ('!', render!("key-question"), go(status.question.is_some(), Screen::Fork)),
        ('y', render!("key-diary"), go(open, Screen::Diary)),
        ('f', render!("key-fame"), go(!status.home, Screen::Records)),
        ('s', render!("key-saves"), go(true, Screen::Saves)),
        (',', render!("key-settings"), go(true, Screen::Settings)),
        ('b', render!("key-boss"), Some(Intent::Boss)),
        ('?', render!("key-help"), go(true, Screen::Help)),
        ('x', render!("key-plugins"), go(!status.menu.is_empty(), Screen::Plugins)),
        ('q', render!("key-quit"), Some(Intent::Back)),
    ];

    let others = [
        ('w', render!("key-wardrobe"), go(status.wardrobe, Screen::Wardrobe)),
        ('g', render!("key-scrapbook"), go(status.home, Screen::Scrapbook)),
        ('+', render!("key-friends"), go(status.making.is_some(), Screen::Friends)),
        // The toolbar has room for this or for the room.
        ('f', render!("key-fame"), go(status.home, Screen::Records)),
        ('$', render!("key-sell"), go(status.home, Screen::Selling)),
        ('c', render!("key-compact"), Some(Intent::Compact)),
        ('i', render!("key-stats"), Some(Intent::Stats)),
        ('m', render!("key-toolbar"), Some(Intent::Toolbar)),
        (' ', render!("key-pause"), options::pause(status).as_ref().map(Intent::from)),
        (
            'r',
            render!("key-rename"),
            pet.map(|pet| {
                Intent::ask(render!("key-new-name"), &pet.name, calls::Rename::default(), "name")
            }),
        ),
        ('n', render!("key-new-game"), go(true, Screen::NewGame)),
    ];

    let all =
        shown.into_iter().map(|key| (key, true)).chain(others.into_iter().map(|key| (key, false)));
    let mut keys: Vec<_> = all
        .filter_map(|((key, label, intent), in_toolbar)| {
            Some(Key { key, label, intent: intent?, in_toolbar })
        })
        .collect();
    for spare in SPARE.chars() {
        if rows(&keys) > TOOLBAR.height.into() {
            for it in keys.iter_mut().filter(|it| it.key == spare) {
                it.in_toolbar = false;
            }
        }
    }
    keys
}

/// How many the toolbar takes on the smallest terminal.
fn rows(keys: &[Key]) -> usize {
    let mut rows = 1;
    let mut x = 0;
    for width in keys.iter().filter(|it| it.in_toolbar).map(|it| 2 + show::width(&it.label)) {
        if x + 1 + width > TOOLBAR.width.into() {
            rows += 1;
            x = 0;
        }
        x += width + 2;
    }
    rows
}
