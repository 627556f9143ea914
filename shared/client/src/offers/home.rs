//! Furnishing the home, dressing the pet, and greeting a visitor.

use super::{Effect, Facts, Offer, Picture};
use pocketkin_language::render;
use pocketkin_protocol::{Caller, Item, ItemKind, Piece, build, calls};

fn switch(piece: &Piece, is_on: bool, offer: Offer) -> Offer {
    Offer { is_on: Some(is_on), picture: Some(Picture::Sprite(piece.picture.clone())), ..offer }
}

/// A switch for each piece: those in the bag, and then those in each area.
pub(super) fn arrange(facts: Facts) -> Vec<Offer> {
    let Some(room) = facts.room else { return vec![] };
    let stored = room.stored.iter().map(|piece| {
        let place = build!(calls::PlacePiece { item: piece.item.clone() });
        let offer = Offer {
            note: Some(render!("offer-in-the-bag")),
            ..Offer::new(&piece.name, place, Effect::Change)
        };
        switch(piece, false, offer)
    });

    let placed = room.areas.iter().flat_map(|area| {
        area.pieces.iter().map(move |piece| {
            let remove = build!(calls::RemovePiece { item: piece.item.clone() });
            switch(
                piece,
                true,
                Offer {
                    note: Some(area.name.clone()),
                    ..Offer::new(&piece.name, remove, Effect::Change)
                },
            )
        })
    });
    stored.chain(placed).collect()
}

/// A switch for each piece of clothing, and for the pet's own accessory.
pub(super) fn dress(facts: Facts) -> Vec<Offer> {
    let Some(pet) = facts.living_pet().filter(|_| facts.status.wardrobe) else { return vec![] };
    let offer = |item: &Item| {
        let is_on = pet.outfit.iter().any(|it| it.item == item.id)
            || pet.wearing.as_ref() == Some(&item.id);
        let fits =
            item.kind == ItemKind::Clothing || (item.kind == ItemKind::Accessory && !item.useless);
        let wear = build!(calls::Wear { item: Some(item.id.clone()), off: is_on });
        (fits && (is_on || facts.status.bag.contains_key(&item.id))).then(|| Offer {
            is_on: Some(is_on),
            detail: crate::wording::effects(item),
            picture: Some(Picture::Item(item.id.clone())),
            ..Offer::new(&item.name, wear, Effect::Change)
        })
    };
    facts.items.iter().filter_map(offer).collect()
}

pub(super) fn greet(facts: Facts) -> Vec<Offer> {
    let offer = |visitor: &Caller| Offer {
        picture: Some(Picture::Sprite(visitor.picture.clone())),
        ..Offer::new(
            render!("offer-greet", visitor = visitor.name),
            calls::Greet::default(),
            Effect::News,
        )
    };
    Vec::from_iter(facts.status.visitor.as_ref().filter(|_| !facts.status.paused).map(offer))
}
