//! Presents, and the friendship of the visitors. Its numbers are in `[visitors]`.

use crate::{
    Done, Event, GameScene, GameTurn, Item, OnceId, PetId,
    actions::use_item,
    content::{effect::Effect, visitor::Visitor},
    mechanics::{
        effects::receipt_for,
        growth::tally,
        making::kitchen::{self, love_of},
        visitors::{Errand, Visitors},
    },
    refusals::{not_found, not_now},
    turn::Turn,
};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_notation::names;
use pocketkin_protocol::{Cue, EventKind, Friend, ItemKind, Refusal, build, calls};

/// In hearts.
const A_PRESENT: u32 = 1;
const A_REQUEST: u32 = 2;
const A_LOVED_DISH: u32 = 3;

impl<'a> GameScene<'a> {
    pub(crate) fn met_visitors(self) -> impl Iterator<Item = &'a Visitor> {
        self.world.library.visitors().filter(move |it| self.game.progress.calls.of(&it.id) > 0)
    }

    pub(crate) fn takes_a_present(&self, visitor: &Visitor) -> bool {
        self.game.progress.presents.of(&visitor.id) < self.game.progress.calls.of(&visitor.id)
    }

    /// The hearts that their next confidence takes.
    fn next_confidence(&self, visitor: &Visitor) -> Option<u32> {
        let told = self.game.progress.confidences.of(&visitor.id) as usize;
        visitor.confidences.get(told)?;
        self.rules.visitors.as_ref()?.confide_at.get(told).copied()
    }

    pub fn friends(&self) -> Result<Vec<Friend>, Refusal> {
        self.rules.visitors.as_ref().ok_or_else(|| self.rules.lacks("visitors"))?;
        let library = self.world.library;
        let friend = |visitor: &Visitor| {
            let request = self.game.calling.errands.get(&visitor.id);
            let is_loved =
                |dish: &&String| self.game.progress.flags.contains(&love_of(dish, &visitor.id));
            let loves = library.dishes().map(|dish| &dish.id).filter(is_loved);
            build!(Friend {
                visitor: visitor.as_caller(),
                hearts: self.game.progress.hearts.of(&visitor.id),
                next_confidence: self.next_confidence(visitor),
                request: request.map(|it| self.wanted(&it.item, it.count)),
                takes_a_present: self.takes_a_present(visitor),
                loves: loves.map(|dish| library.item_name(dish).to_string()).collect(),
            })
        };
        Ok(self.met_visitors().map(friend).collect())
    }
}

/// They tell the next part of their own story, if they know the owner well enough.
fn confide(turn: &mut Turn, visitor: &Visitor) {
    let told = turn.game.progress.confidences.of(&visitor.id);
    let needed = turn.scene().whole().next_confidence(visitor);
    let Some((confidence, needed)) = visitor.confidences.get(told as usize).zip(needed) else {
        return;
    };
    if turn.game.progress.hearts.of(&visitor.id) < needed {
        return;
    }
    turn.game.progress.confidences.add_one(&visitor.id);
    turn.discover();
    turn.note_a_tale();

    let once = OnceId::named(format_args!("confidence:{}:{told}", visitor.id));
    let note = turn.scene().fill(&confidence.note);
    let mut event = Event {
        title: Some(visitor.name.to_message()),
        picture: Some(visitor.picture()),
        cue: Some(Cue::Grow),
        once: Some(once.clone()),
        ..Event::new(EventKind::Visitor, message!("friend-confides", visitor = visitor.name, note))
    };
    let gift = confidence.gives.as_deref().cloned().unwrap_or_default();
    let gifts = Message::and(turn.once(once, |turn| gift.give(turn, &mut event)));
    if !gifts.is_empty() {
        event.text.add_sentence(message!("visitor-gift", gifts));
    }
    turn.emit(event);
}

fn grant(
    turn: &mut Turn,
    rules: &Visitors,
    visitor: &Visitor,
    item: &Item,
    errand: Errand,
    done: &mut Event,
) {
    turn.game.calling.errands.remove(&visitor.id);
    let worth = item.worth.unwrap_or(0).saturating_mul(errand.count);
    let pay = Effect::of_coins(worth.saturating_mul(rules.errand_percent.into()) / 100);
    let id = errand.id.unwrap_or_else(|| OnceId::named(format_args!("errand:{}", visitor.id)));
    let coins = turn.once(id, |turn| {
        turn.game.bag.take(&item.id, errand.count);
        turn.game.progress.hearts.add(&visitor.id, A_REQUEST);
        pay.give(turn, done)
    });
    let thanks = message!("friend-granted", visitor = visitor.name, item);
    done.text = Message::sentences([Some(thanks), Some(done.text.clone()), receipt_for(coins)]);
}

fn present(turn: &mut Turn, visitor: &Visitor, item: &Item, done: &mut Event) {
    let dish = turn.world.library.dish(&item.id).filter(|dish| dish.visitors.contains(&visitor.id));
    turn.game.bag.take(&item.id, 1);
    let progress = &mut turn.game.progress;
    let calls = progress.calls.of(&visitor.id);
    progress.presents.raise(&visitor.id, calls);
    progress.hearts.add(&visitor.id, if dish.is_some() { A_LOVED_DISH } else { A_PRESENT });
    progress.flags.extend(dish.map(|dish| love_of(&dish.id, &visitor.id)));

    done.text.add_sentence(match dish {
        Some(_) => message!("friend-loves-it", visitor = visitor.name, item),
        None => message!("friend-present", visitor = visitor.name, item),
    });
    let thanks = &visitor.thanks.lines;
    if let Some(index) = (calls as usize).checked_rem(thanks.len()) {
        done.text.add_sentence(message!("friend-thanks", note = turn.scene().fill(&thanks[index])));
    }
}

fn give_to_a_visitor(turn: &mut Turn, visitor: &Visitor, item: &Item) -> Done {
    let rules = turn.rules.visitors.as_ref().ok_or_else(|| turn.rules.lacks("visitors"))?;
    if item.is_unique() || item.kind == ItemKind::Egg {
        return Err(not_now(message!("friend-too-much", item)));
    }
    let errand =
        turn.game.calling.errands.get(&visitor.id).filter(|it| it.item == item.id).cloned();
    let owned = turn.game.bag.count(&item.id);

    let mut done = Event { cue: Some(Cue::Joy), audible: true, ..Event::bare(EventKind::Action) };
    match errand {
        Some(Errand { count, .. }) if count > owned => {
            return Err(not_now(message!("friend-too-few", visitor = visitor.name, count, owned)));
        }
        Some(errand) => grant(turn, rules, visitor, item, errand, &mut done),
        None if turn.scene().whole().takes_a_present(visitor) => {
            present(turn, visitor, item, &mut done)
        }
        None => return Err(not_now(message!("friend-has-had-one", visitor = visitor.name))),
    }
    confide(turn, visitor);
    turn.visit(None);
    Ok(done)
}

/// It has no needs, so the present only pleases it.
fn give_to_a_housemate(turn: &mut Turn, id: PetId, item: &Item) -> Done {
    turn.rules.household.as_ref().ok_or_else(|| turn.rules.lacks("household"))?;
    let pet = turn.pet_with(id).ok_or_else(crate::refusals::no_pet)?;
    let (occasion, cue) = match item.kind {
        ItemKind::Food | ItemKind::Treat => ("treat", Cue::Eat),
        ItemKind::Toy => ("toy", Cue::Play),
        _ => return Err(not_now(message!("bag-no-use", name = pet.name, item))),
    };
    tally(if cue == Cue::Play { &mut pet.raising.romps } else { &mut pet.raising.comforts });

    let kind = item.kind;
    let text = message!("narrator-item-{kind}", name = pet.name, item);
    turn.game.bag.take(&item.id, 1);
    let done = Event { cue: Some(cue), audible: true, ..Event::new(EventKind::Action, text) };
    let mut done = turn.about(id, occasion, done);
    kitchen::savour(turn, id, item, &mut done);
    Ok(done)
}

pub fn give(turn: &mut GameTurn, item: &str, to: &str) -> Done {
    let library = turn.world.library;
    let scene = turn.scene();
    scene.in_play()?;
    let id = scene.find_in_bag(item)?;
    let item = library.item(&id).ok_or_else(|| not_found(&id))?;

    // A pet may well be called Duck.
    let is_a_visitors_id = scene.met_visitors().any(|visitor| visitor.id == to);
    if !is_a_visitors_id && let Ok(pet) = scene.find_pet(to) {
        if scene.pet.is_some_and(|active| active.id == pet) {
            return use_item(turn, &id);
        }
        return give_to_a_housemate(&mut turn.with_pet()?, pet, item);
    }
    let met = scene.met_visitors().map(|it| (it.id.as_str(), &it.name));
    let found = names::find("friend", to, met)
        .map_err(|why| not_found(why).with_remedy(calls::ListFriends::default()))?;
    let visitor = library.visitor(found).ok_or_else(|| not_found(found))?;
    give_to_a_visitor(&mut turn.with_pet()?, visitor, item)
}
