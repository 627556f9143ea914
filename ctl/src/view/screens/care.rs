//! The shop, the bag, the games and discipline.

use super::Screen;
use crate::{
    show,
    view::{app::App, page::*},
};
use pocketkin_client::{
    offers::{Group, Offer, Section},
    wording,
};
use pocketkin_language::{ToMessage, message, render};
use pocketkin_protocol::Minigame;

pub fn shop(app: &App) -> Page {
    let row = |offer: &Offer| {
        let owned = offer
            .owned
            .map(|count| format!("  ({})", message!("shop-have", count)))
            .unwrap_or_default();
        let label = format!("{:>4}  {}{owned}", offer.price.unwrap_or(0), offer.label);
        // In case the row is cut short.
        Row {
            detail: render!("word-labelled", label = offer.label, text = offer.detail),
            ..Row::new(label, &offer.detail, Some(offer.into()))
        }
    };
    let rows = app.offers(Section::Shop).iter().map(row).collect();
    Page::new(
        render!("view-shop"),
        render!("view-shop-intro", coins = render!("count-coins", count = app.status.coins)),
        rows,
    )
}

pub fn bag(app: &App) -> Page {
    let row = |offer: &Offer| {
        Row::new(
            format!("{:>3} × {}", offer.owned.unwrap_or(0), offer.label),
            &offer.detail,
            Some(offer.into()),
        )
    };
    let rows: Vec<_> = app.offers(Section::Bag).iter().map(row).collect();
    Page::new(
        render!("view-bag"),
        if rows.is_empty() { render!("window-bag-is-empty") } else { render!("view-bag-intro") },
        rows,
    )
}

pub fn game(app: &App, game: Minigame) -> Page {
    let Some(round) = app.status.round.as_ref().filter(|round| round.game == game) else {
        let rows = vec![
            Row::new(render!("view-play-again"), "", Some(Intent::Go(Screen::Game(game)))),
            Row::new(render!("view-back"), "", Some(Intent::Back)),
        ];
        let speech = app
            .status
            .pet
            .as_ref()
            .and_then(|pet| pet.speech.as_ref())
            .map(|words| wording::quoted(words));
        return Page::new(game.to_message(), speech.unwrap_or_default(), rows).pictured();
    };

    let is_its =
        |offer: &Offer| matches!(offer.group, Some(Group::Game { game: its, .. }) if its == game);
    let row = |(number, offer): (u8, Offer)| {
        Row::new(format!("{number}  {}", offer.label), "", Some((&offer).into()))
    };

    let rows: Vec<_> =
        (1..).zip(app.offers(Section::Games).into_iter().filter(is_its)).map(row).collect();
    let mut intro = round.prompt.clone();
    if game == Minigame::Tricks {
        let key: Vec<_> = (1..=show::TRICKS)
            .map(|number| format!("{number}={}", show::trick_name(number)))
            .collect();
        let shown = if app.tricks.is_empty() {
            key.join(" ")
        } else {
            render!("view-watch-tricks", tricks = show::tricks(&app.tricks))
        };
        intro += &format!("\n\n{shown}");
    }

    if rows.is_empty() {
        intro += &format!("\n\n> {}▏", app.typed);
    }
    Page {
        hint: if rows.is_empty() {
            format!("{}  ", message!("view-type-keys"))
        } else {
            String::new()
        },
        ..Page::new(game.to_message(), intro, rows).pictured()
    }
}

pub fn discipline(app: &App) -> Page {
    let levels = app.offers(Section::Discipline);
    let steps = levels.len().saturating_sub(1);
    let row = |(level, offer): (u8, &Offer)| {
        let (full, empty) = show::status::bar(level.into(), steps as f64, steps);
        let note = if offer.is_on == Some(true) { render!("word-now") } else { String::new() };
        Row::new(format!("{:>2}  {full}{empty}", offer.label), note, Some(offer.into()))
    };
    Page::new(
        render!("view-discipline"),
        render!("view-discipline-intro"),
        (0..).zip(&levels).map(row).collect(),
    )
    .pictured()
}
