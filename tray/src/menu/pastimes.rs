//! The submenus for games, the shop and the bag.

use super::Entry;
use crate::errand::Feedback;
use pocketkin_notation::text::{capitalise, count};
use pocketkin_protocol::{GameOffer, Item, Outcome, Status, build, calls};

pub fn entries(status: &Status, items: &[Item]) -> Vec<Entry> {
    let games = status.games.iter().filter(|_| status.outcome.is_none());
    let mut entries =
        vec![Entry::submenu("Games", games.flat_map(|it| game(status, it)).collect())];
    if status.shop && status.outcome != Some(Outcome::Won) {
        let goal = status.goal.map(|goal| format!(" of {goal}")).unwrap_or_default();
        entries.push(Entry::submenu(
            &format!("Shop ({}{goal})", count(status.coins, "coin")),
            shop(items),
        ));
        entries.push(Entry::submenu("Bag", bag(status, items)));
    }
    entries.into_iter().flatten().collect()
}

/// Its title, and its moves under that. A game that takes typing has none, and is left out.
fn game(status: &Status, offer: &GameOffer) -> Vec<Entry> {
    let round = status.round.as_ref().filter(|round| round.game == offer.game);
    let obstacle = offer.obstacle.as_ref().map(|why| format!(" ({why})")).unwrap_or_default();
    let title = format!("{}{obstacle}", offer.game.title());
    let title = Entry::label(round.map_or(&title, |round| &round.prompt));
    let moves = offer.moves.iter().map(|name| {
        let play = build!(calls::Play { game: offer.game, r#move: Some(name.clone()) });
        Entry::item(capitalise(name), play, Feedback::Always)
    });
    if offer.moves.is_empty() { vec![] } else { [title].into_iter().chain(moves).collect() }
}

/// The items come by kind, food first, and a line parts each kind from the next.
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
    let shelves = items.chunk_by(|a, b| a.kind == b.kind);
    let shelves = shelves.map(|shelf| shelf.iter().filter_map(offer).collect::<Vec<_>>());
    shelves.filter(|shelf| !shelf.is_empty()).collect::<Vec<_>>().join(&Entry::Separator)
}

fn bag(status: &Status, items: &[Item]) -> Vec<Entry> {
    let entry = |item: &Item| {
        let label = format!("{} × {}", status.bag.get(&item.id)?, item.name);
        Some(Entry::item(label, build!(calls::Use { item: item.id.clone() }), Feedback::Refusal))
    };
    items.iter().filter_map(entry).collect()
}
