//! The garden, the kitchen, the visitors' presents, and the question that waits.

use super::Screen;
use crate::view::{app::App, page::*};
use pocketkin_client::{
    offers::{Offer, making},
    wording,
};
use pocketkin_language::{Message, render};
use pocketkin_protocol::{Friend, Item, build, calls};

fn counted(offer: Offer) -> Row {
    let label = format!("{:>3} × {}", offer.owned.unwrap_or(0), offer.label);
    Row { label, ..offer.into() }
}

pub fn garden(app: &App) -> Page {
    let mut rows = vec![];
    for plot in app.fetch(calls::GetGarden::default()) {
        let Some(plant) = plot.plant else {
            rows.push(Row::new(format!("{}  {}", plot.number, render!("garden-empty")), "", None));
            continue;
        };
        let state = match plot.ripe {
            true => render!("garden-ripe"),
            false => render!("garden-ripe-in", time = wording::time_left(&plant)),
        };
        let harvest = Intent::call(build!(calls::Harvest { plot: Some(plot.number) }));
        let row = Row::new(format!("{}  {}", plot.number, plant.name), state, Some(harvest));
        rows.push(Row { detail: plant.remark, ..row });
    }
    rows.extend(making::sow(&app.fetch(calls::GetShop::default())).into_iter().map(counted));
    Page::new(render!("window-page-garden"), render!("view-garden-intro"), rows).pictured()
}

pub fn kitchen(app: &App) -> Page {
    let mut rows =
        vec![Row::new(render!("view-try-things"), "", Some(Intent::Go(Screen::Pot(vec![]))))];
    for recipe in app.fetch(calls::ListRecipes::default()) {
        rows.push(match recipe.known {
            true => making::cook(&recipe).into(),
            false => {
                let note = if recipe.at_hand { render!("kitchen-at-hand") } else { String::new() };
                let detail = wording::riddle(&recipe);
                Row { detail, ..Row::new("?", note, Some(Intent::Go(Screen::Pot(vec![])))) }
            }
        });
    }

    let pots = app.status.making.iter().flat_map(|making| &making.pots);
    let pots = pots
        .map(|it| render!("kitchen-on-the-stove", dish = it.name, time = wording::time_left(it)));
    let intro = wording::in_a_row([render!("view-kitchen-intro")].into_iter().chain(pots));
    Page::new(render!("window-page-kitchen"), intro, rows).pictured()
}

/// `chosen` are the ids of what is in it.
pub fn pot(app: &App, chosen: &[String]) -> Page {
    let mut items = app.fetch(calls::GetShop::default());
    items.retain(|item| item.ingredient && item.owned > 0);
    let row = |item: &Item| {
        let mut then = chosen.to_vec();
        then.retain(|id| *id != item.id);
        let is_in = then.len() < chosen.len();
        then.extend((!is_in).then(|| item.id.clone()));
        let note = if is_in { render!("kitchen-in-the-pot") } else { String::new() };
        Row::new(
            format!("{:>3} × {}", item.owned, item.name),
            note,
            Some(Intent::Go(Screen::Pot(then))),
        )
    };

    let things = Message::and(items.iter().filter(|it| chosen.contains(&it.id)).map(|it| &it.name));
    let stir = Intent::call(build!(calls::Cook { with: chosen.to_vec() }));
    let rows = [Row::new(render!("kitchen-stir"), things, Some(stir))]
        .into_iter()
        .chain(items.iter().map(row));
    Page::new(render!("window-page-kitchen"), render!("kitchen-how"), rows.collect()).pictured()
}

pub fn friends(app: &App) -> Page {
    let row = |friend: Friend| Row {
        detail: friend
            .request
            .iter()
            .map(|it| render!("friend-would-like", thing = making::listed(it)))
            .collect(),
        picture: Some(Shown::Sprite(friend.visitor.picture.clone())),
        ..Row::new(
            &friend.visitor.name,
            wording::friendship(&friend),
            Some(Intent::Go(Screen::Friend(friend.visitor.id.clone()))),
        )
    };
    let rows: Vec<_> = app.fetch(calls::ListFriends::default()).into_iter().map(row).collect();
    let intro = if rows.is_empty() { render!("friend-none") } else { render!("friend-how") };
    Page::new(render!("visitor-all"), intro, rows).pictured()
}

pub fn friend(app: &App, id: &str) -> Page {
    let friends = app.fetch(calls::ListFriends::default());
    let Some(friend) = friends.iter().find(|it| it.visitor.id == id) else {
        return Page::default();
    };
    let presents = making::presents(friend, &app.fetch(calls::GetShop::default()));
    let rows =
        making::grant(friend).map(Row::from).into_iter().chain(presents.into_iter().map(counted));
    let intro = if friend.takes_a_present {
        render!("friend-how")
    } else {
        render!("friend-until-next-call")
    };
    Page::new(&friend.visitor.name, intro, rows.collect()).pictured()
}

pub fn fork(app: &App) -> Page {
    let Some(question) = &app.status.question else {
        return Page::new(render!("key-question"), render!("fork-none-waits"), vec![]);
    };
    let row = |offer: Offer| Row {
        picture: Some(Shown::Sprite(question.picture.clone())),
        ..offer.into()
    };
    Page::new(
        &question.title,
        &question.text,
        making::answers(question).into_iter().map(row).collect(),
    )
    .pictured()
}
