//! The shop, the bag, the games and discipline.

use super::Screen;
use crate::{
    commands::shop::effects,
    show,
    view::{app::App, page::*},
};
use pocketkin_notation::text::{capitalise, count};
use pocketkin_protocol::{Minigame, build, calls};

pub fn shop(app: &App) -> Page {
    let row = |item: pocketkin_protocol::Item| {
        let owned = if item.owned > 0 { format!("  (have {})", item.owned) } else { String::new() };
        let buy = Intent::call(build!(calls::Buy { item: item.id.clone() }));
        let row = Row::new(
            format!("{:>4}  {}{owned}", item.price?, item.name),
            effects(&item),
            Some(buy),
        );
        // In case the row is cut short.
        Some(Row { detail: format!("{}: {}", item.name, row.note), ..row })
    };
    let rows = app.fetch(calls::GetShop::default()).into_iter().filter_map(row).collect();
    Page::new(
        "Shop",
        format!("You have {}. Enter buys one.", count(app.status.coins, "coin")),
        rows,
    )
}

pub fn bag(app: &App) -> Page {
    let row = |item: pocketkin_protocol::Item| {
        Row::new(
            format!("{:>3} × {}", item.owned, item.name),
            effects(&item),
            Some(Intent::finish(build!(calls::Use { item: item.id.clone() }))),
        )
    };
    let rows: Vec<_> = app.fetch(calls::GetBag::default()).into_iter().map(row).collect();
    Page::new(
        "Bag",
        if rows.is_empty() { "The bag is empty." } else { "Enter uses, wears or hatches a thing." },
        rows,
    )
}

pub fn game(app: &App, game: Minigame) -> Page {
    let Some(round) = app.status.round.as_ref().filter(|round| round.game == game) else {
        let rows = vec![
            Row::new("Play again", "", Some(Intent::Go(Screen::Game(game)))),
            Row::new("Back", "", Some(Intent::Back)),
        ];
        let speech = app
            .status
            .pet
            .as_ref()
            .and_then(|pet| pet.speech.as_ref())
            .map(|words| format!("“{words}”"));
        return Page::new(game.title(), speech.unwrap_or_default(), rows).pictured();
    };
    let moves =
        app.status.games.iter().filter(|offer| offer.game == game).flat_map(|offer| &offer.moves);
    let row = |(number, name): (u8, &String)| {
        Row::new(
            format!("{number}  {}", capitalise(name)),
            "",
            Some(Intent::call(build!(calls::Play { game, r#move: Some(name.clone()) }))),
        )
    };
    let rows: Vec<_> = (1..).zip(moves).map(row).collect();
    let mut intro = round.prompt.clone();
    if game == Minigame::Tricks {
        let key: Vec<_> = (1..)
            .zip(show::TRICKS)
            .map(|(number, name): (u8, _)| format!("{number}={name}"))
            .collect();
        let shown = if app.tricks.is_empty() {
            key.join(" ")
        } else {
            format!("Watch: {}\n(It goes when you type.)", show::tricks(&app.tricks))
        };
        intro += &format!("\n\n{shown}");
    }
    if rows.is_empty() {
        intro += &format!("\n\n> {}▏", app.typed);
    }
    Page {
        hint: if rows.is_empty() { "0-9 type  " } else { "" },
        ..Page::new(game.title(), intro, rows).pictured()
    }
}

pub fn discipline(app: &App) -> Page {
    let now = app.status.pet.as_ref().map(|pet| pet.discipline);
    let row = |level: u8| {
        let (full, empty) = show::status::bar(level.into(), 10.0, 10);
        Row::new(
            format!("{level:>2}  {full}{empty}"),
            if Some(level) == now { "now" } else { "" },
            Some(Intent::call(build!(calls::Discipline { level }))),
        )
    };
    Page::new(
        "Discipline",
        "Strictness buys good behaviour with happiness.",
        (0..=10).map(row).collect(),
    )
    .pictured()
}
