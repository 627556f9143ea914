//! Sowing, cooking, giving and answering. Each needs an answer of the daemon's besides the status.

use super::{Effect, Offer, Picture};
use pocketkin_language::{Message, render};
use pocketkin_protocol::{
    Answer, Friend, Item, ItemKind, Question, RecipeEntry, Wanted, build, calls,
};

/// Such as "Carrot (2)".
pub fn listed(wanted: &Wanted) -> String {
    match wanted.count {
        1 => wanted.name.clone(),
        count => render!("count-in-a-list", item = wanted.name, count),
    }
}

fn lacking(all: &[Wanted]) -> Option<String> {
    let things = Message::and(all.iter().filter(|it| it.owned < it.count).map(listed));
    (!things.is_empty()).then(|| render!("offer-lacks", things))
}

/// For each seed that is in the bag.
pub fn sow(items: &[Item]) -> Vec<Offer> {
    let offer = |seed: &Item| Offer {
        detail: seed.note.clone(),
        owned: Some(seed.owned),
        picture: Some(Picture::Item(seed.id.clone())),
        ..Offer::new(&seed.name, build!(calls::Plant { seed: seed.id.clone() }), Effect::News)
    };
    items.iter().filter(|it| it.kind == ItemKind::Seed && it.owned > 0).map(offer).collect()
}

/// For a recipe that is known.
pub fn cook(recipe: &RecipeEntry) -> Offer {
    let call = build!(calls::Cook { recipe: Some(recipe.id.clone()) });
    let offer = Offer {
        note: Some(Message::commas(recipe.needs.iter().map(listed)).to_string()),
        detail: recipe.description.clone(),
        picture: Some(Picture::Sprite(recipe.picture.clone())),
        ..Offer::new(&recipe.name, call, Effect::News)
    };
    offer.hindered_by(lacking(&recipe.needs).as_ref())
}

fn give(friend: &Friend, item: &str, label: String) -> Offer {
    let call = build!(calls::Give { item: item.into(), to: friend.visitor.id.clone() });
    Offer { picture: Some(Picture::Item(item.into())), ..Offer::new(label, call, Effect::News) }
}

pub fn grant(friend: &Friend) -> Option<Offer> {
    let wanted = friend.request.as_ref()?;
    let offer = give(friend, &wanted.item, render!("offer-give", thing = listed(wanted)));
    let too_few = (wanted.owned < wanted.count).then(|| render!("shop-have", count = wanted.owned));
    Some(offer.hindered_by(too_few.as_ref()))
}

/// What they could be given now. What is home-made comes first.
pub fn presents(friend: &Friend, items: &[Item]) -> Vec<Offer> {
    use ItemKind::{Food, Material, Medicine, Toy, Treat};
    let is_asked_for = |item: &Item| friend.request.as_ref().is_some_and(|it| it.item == item.id);
    let mut things: Vec<_> = items.iter().filter(|it| it.owned > 0 && !is_asked_for(it)).collect();
    things.retain(|it| {
        friend.takes_a_present && matches!(it.kind, Food | Treat | Toy | Medicine | Material)
    });
    things.sort_by_key(|it| (it.price.is_some() || it.ingredient, it.kind == Material));

    let offer = |item: &Item| Offer {
        owned: Some(item.owned),
        ..give(friend, &item.id, item.name.clone())
    };
    things.into_iter().map(offer).collect()
}

pub fn answers(question: &Question) -> Vec<Offer> {
    let offer = |(number, answer): (usize, &Answer)| {
        let call = build!(calls::Choose { number, question: Some(question.id.clone()) });
        let things = Message::and(answer.takes.iter().map(listed));
        let note = match things.is_empty() {
            true => answer.tried.then(|| render!("offer-tried-before")),
            false => Some(render!("offer-takes", things)),
        };
        Offer { note, ..Offer::new(&answer.text, call, Effect::Departure) }
            .hindered_by(lacking(&answer.takes).as_ref())
    };
    (1..).zip(&question.choices).map(offer).collect()
}
