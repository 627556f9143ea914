//! What a game has on show, but cannot show here, because its pack is not installed.

use crate::{GameScene, mechanics::home::Furnishings};
use pocketkin_language::{Message, render, text::plain};
use pocketkin_protocol::{Warning, WarningKind, build};

const MOST_NAMED: usize = 6;

impl GameScene<'_> {
    /// Only what the owner can take off or put away, so that removing a pack on purpose leaves no
    /// warning for good.
    pub(super) fn missing_things(&self) -> Option<Warning> {
        let library = self.world.library;
        let skin = self.pet.and_then(|pet| pet.skin.as_ref());
        let worn = self.pet.into_iter().flat_map(|pet| pet.outfit.values().chain(&pet.wearing));
        let placed = self.game.home.iter().flat_map(Furnishings::pieces);

        let skin = skin.filter(|skin| !library.has_skin(skin));
        let items = worn.chain(placed).filter(|id| library.item(id).is_none());
        let missing: Vec<String> = skin
            .into_iter()
            .chain(items)
            .take(MOST_NAMED)
            .map(|id| format!("`{}`", plain(id)))
            .collect();
        if missing.is_empty() {
            return None;
        }

        let text =
            render!("missing-things", count = missing.len(), things = Message::and(&missing));
        Some(build!(Warning { kind: WarningKind::Pack, text }))
    }
}
