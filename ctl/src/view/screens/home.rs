//! The home, the wardrobe, selling, and the scrapbook.

use super::Screen;
use crate::view::{app::App, page::*};
use pocketkin_client::{offers::Section, wording};
use pocketkin_language::render;
use pocketkin_protocol::{Memento, calls};

pub fn room(app: &App) -> Page {
    let rows =
        [Section::Visitor, Section::Room].into_iter().flat_map(|it| app.offers(it)).map(Row::from);
    let doors = [
        (render!("view-wardrobe"), "w", Screen::Wardrobe),
        (render!("view-scrapbook"), "g", Screen::Scrapbook),
        (render!("visitor-all"), "+", Screen::Friends),
        (render!("view-selling"), "$", Screen::Selling),
    ];
    let doors = doors
        .map(|(label, key, screen)| Row::new(format!("{label}…"), key, Some(Intent::Go(screen))));
    Page::new(
        render!("view-room"),
        render!("view-room-intro"),
        doors.into_iter().chain(rows).collect(),
    )
    .pictured()
}

pub fn wardrobe(app: &App) -> Page {
    let rows: Vec<_> = app.offers(Section::Wardrobe).into_iter().map(Row::from).collect();
    let intro = if rows.is_empty() {
        render!("wear-wardrobe-is-empty")
    } else {
        render!("view-wardrobe-intro")
    };
    Page::new(render!("view-wardrobe"), intro, rows).pictured()
}

pub fn selling(app: &App) -> Page {
    let row = |offer: &pocketkin_client::offers::Offer| {
        let label = format!("{:>3} × {}", offer.owned.unwrap_or(0), offer.label);
        Row::new(label, render!("market-worth", worth = offer.price), Some(offer.into()))
    };
    let coins = render!("count-coins", count = app.status.coins);
    Page::new(
        render!("view-selling"),
        render!("view-selling-intro", coins),
        app.offers(Section::Selling).iter().map(row).collect(),
    )
}

fn memento(kind: &str, it: &Memento) -> Row {
    Row {
        detail: [&it.description]
            .into_iter()
            .chain(it.notes.last())
            .cloned()
            .collect::<Vec<_>>()
            .join("\n"),
        picture: Some(Shown::Sprite(it.picture.clone())),
        ..Row::new(&it.name, kind, None)
    }
}

pub fn scrapbook(app: &App) -> Page {
    let book = app.fetch(calls::GetScrapbook::default());
    let cards = app.fetch(calls::ListPostcards::default());
    let cards = cards.into_iter().rev().map(|card| Row {
        detail: format!("{}\n{}", wording::postmark(&card), wording::quoted(&card.words)),
        picture: Some(Shown::Postcard(card.clone().into())),
        ..Row::new(&card.place.name, &card.date, None)
    });
    let facts = |all: &[Memento], kind: String| -> Vec<_> {
        all.iter().filter(|it| it.known).map(|it| memento(&kind, it)).collect()
    };
    let rows = [
        facts(&book.visitors, render!("visitor-one")),
        facts(&book.keepsakes, render!("word-kind-keepsake")),
    ];
    let rows = rows.into_iter().flatten().chain(cards).collect();
    let next = book
        .festivals
        .first()
        .map(|it| render!("festival-next", festival = it.name, dates = it.notes.concat()));
    Page::new(render!("view-scrapbook"), next.unwrap_or_default(), rows).pictured()
}
