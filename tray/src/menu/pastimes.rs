//! The submenus for games, the shop and the bag.

use super::Entry;
use crate::errand::Feedback;
use pocketkin_notation::text::{capitalise, count};
use pocketkin_protocol::{GameOffer, Item, Status, build, calls};

pub fn entries(status: &Status, items: &[Item]) -> Vec<Entry> {
    let games: Vec<_> = status
        .games
        .iter()
        .filter(|offer| !offer.moves.is_empty() && status.outcome.is_none())
        .map(|offer| game(status, offer))
        .collect();
    let mut entries =
        Vec::from_iter((!games.is_empty()).then(|| Entry::Submenu("Games".into(), games)));
    if status.shop {
        let goal = status.goal.map(|goal| format!(" of {goal}")).unwrap_or_default();
        entries.push(Entry::Submenu(
            format!("Shop ({}{goal})", count(status.coins, "coin")),
            shop(items),
        ));
        entries.push(Entry::Submenu("Bag".into(), bag(status, items)));
    }
    entries
}

fn game(status: &Status, offer: &GameOffer) -> Entry {
    let prompt = status
        .round
        .iter()
        .filter(|round| round.game == offer.game)
        .map(|round| Entry::label(&round.prompt));
    let moves = offer.moves.iter().map(|name| {
        Entry::item(
            capitalise(name),
            build!(calls::Play { game: offer.game, r#move: Some(name.clone()) }),
            Feedback::Always,
        )
    });
    let obstacle = offer.obstacle.as_ref().map(|why| format!(" ({why})")).unwrap_or_default();
    Entry::Submenu(format!("{}{obstacle}", offer.game.title()), prompt.chain(moves).collect())
}

fn shop(items: &[Item]) -> Vec<Entry> {
    let offer = |item: &Item| {
        let most = item
            .changes
            .iter()
            .max_by(|a, b| a.1.total_cmp(b.1))
            .map(|(stat, by)| format!("{stat} {by:+}"));
        let note = Some(item.note.clone())
            .filter(|note| !note.is_empty())
            .or(most)
            .map(|note| format!(" ({note})"));
        let label =
            format!("{} – {}{}", item.name, count(item.price?, "coin"), note.unwrap_or_default());
        Some(Entry::item(label, build!(calls::Buy { item: item.id.clone() }), Feedback::Always))
    };
    let shelves = items
        .chunk_by(|a, b| a.kind == b.kind)
        .map(|shelf| (shelf[0].kind, shelf.iter().filter_map(offer).collect::<Vec<_>>()));
    shelves
        .filter(|(_, offers)| !offers.is_empty())
        .map(|(kind, offers)| Entry::Submenu(capitalise(kind.as_str()), offers))
        .collect()
}

fn bag(status: &Status, items: &[Item]) -> Vec<Entry> {
    let entry = |item: &Item| {
        let label = format!("{} × {}", status.bag.get(&item.id)?, item.name);
        Some(Entry::item(label, build!(calls::Use { item: item.id.clone() }), Feedback::Refusal))
    };
    items.iter().filter_map(entry).collect()
}
