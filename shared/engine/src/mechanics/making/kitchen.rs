//! Cooking, finding recipes out by trying things together, and who loves which dish.

use super::{Batch, Making};
use crate::{
    Done, Event, GameScene, GameTurn, Item, Library, PetId,
    content::{
        dish::{Dish, MOST_PARTS},
        picture_of,
    },
    event::Cause,
    mechanics::effects::receipt,
    refusals::{invalid, not_found, not_now},
    state::firsts::First,
    turn::Turn,
};
use pocketkin_language::{Message, ToMessage, message, translated};
use pocketkin_notation::names;
use pocketkin_protocol::{
    self as protocol, CauseKind, EventKind, RecipeEntry, Refusal, build, calls,
};

/// The flag that is set once the owner has seen a species or a visitor love a dish.
pub(crate) fn love_of(dish: &str, who: &str) -> String {
    format!("{who} loves {dish}")
}

impl Library {
    pub(crate) fn is_an_ingredient(&self, item: &Item) -> bool {
        !item.is_unique() && self.dishes().any(|dish| dish.needs.contains(&item.id))
    }
}

impl<'a> GameScene<'a> {
    pub(crate) fn knows(&self, dish: &Dish) -> bool {
        dish.known || self.has_had(First::Recipe, &dish.id)
    }

    pub(crate) fn has_the_makings_of(&self, dish: &Dish) -> bool {
        dish.needs.iter().all(|item| self.game.bag.count(item) > 0)
    }

    fn cooking(self) -> impl Iterator<Item = (&'a Batch, &'a Dish)> {
        let on_the_stove = self.game.batches.iter().filter(|batch| batch.plot.is_none());
        on_the_stove.filter_map(move |batch| Some((batch, self.world.library.dish(&batch.of)?)))
    }

    pub(super) fn pots(self) -> Vec<protocol::Batch> {
        let show = |(batch, dish): (&Batch, &Dish)| {
            batch.show(&self, picture_of("items", &dish.id), dish.takes)
        };
        self.cooking().map(show).collect()
    }

    /// Where to look for the first thing that it lacks, which is not named.
    fn clue_to(&self, dish: &Dish) -> Option<Message> {
        let library = self.world.library;
        let lacking = dish.needs.iter().find(|item| self.game.bag.count(item) == 0)?;
        if let Some(plant) = library.plant(lacking) {
            let place = plant.found_at.first().and_then(|id| library.place(id));
            return Some(match place.filter(|_| self.list_price_of(&plant.seed()).is_none()) {
                Some(place) => message!("kitchen-clue-seed", place = place.name),
                None => message!("kitchen-clue-garden"),
            });
        }
        if self.list_price_of(lacking).is_some() {
            return Some(message!("kitchen-clue-shop"));
        }
        let places = library.places();
        let place = places.iter().find(|place| place.loot.contains(lacking))?;
        Some(message!("kitchen-clue-place", place = place.name))
    }

    fn list_price_of(&self, item: &str) -> Option<u64> {
        self.list_price(self.world.library.item(item)?)
    }

    fn recipe_entry(&self, dish: &Dish) -> Option<RecipeEntry> {
        let library = self.world.library;
        let item = library.item(&dish.id)?;
        let mut entry = build!(RecipeEntry {
            id: dish.id.clone(),
            known: self.knows(dish),
            picture: picture_of("items", &dish.id),
            description: self.fill(&dish.hint).to_string(),
            parts: dish.needs.len(),
            at_hand: self.has_the_makings_of(dish),
            clue: self.clue_to(dish).map(|clue| clue.to_string()),
            takes: dish.takes.as_seconds() as u64,
        });
        if !entry.known {
            return Some(entry);
        }

        let is_found_out =
            |who: &&String| self.game.progress.flags.contains(&love_of(&dish.id, who));
        let species = dish.pleases.iter().filter(is_found_out).filter_map(|id| library.species(id));
        let visitors =
            dish.visitors.iter().filter(is_found_out).filter_map(|id| library.visitor(id));
        entry.loved_by.extend(species.map(|it| translated(&it.name)));
        entry.loved_by.extend(visitors.map(|it| it.name.to_string()));
        entry.name = item.shown_name();
        entry.description = translated(&item.description);
        entry.needs = dish.needs.iter().map(|item| self.wanted(item, 1)).collect();
        Some(entry)
    }

    /// Those that could be made now come first, and of the rest those that lack least.
    pub fn recipes(&self) -> Result<Vec<RecipeEntry>, Refusal> {
        self.making()?;
        let mut dishes: Vec<_> = self.world.library.dishes().collect();
        dishes.sort_by_cached_key(|dish| {
            let lacks = dish.needs.iter().filter(|item| self.game.bag.count(item) == 0).count();
            (lacks > 0, !self.knows(dish), lacks)
        });
        Ok(dishes.into_iter().filter_map(|dish| self.recipe_entry(dish)).collect())
    }

    fn find_recipe(&self, wanted: &str) -> Result<&'a Dish, Refusal> {
        let library = self.world.library;
        if let Some(dish) = library.dish(wanted).filter(|dish| !self.knows(dish)) {
            return Err(not_now(message!("kitchen-unknown", riddle = self.fill(&dish.hint))));
        }
        let known = library.dishes().filter(|dish| self.knows(dish));
        let id =
            names::find("recipe", wanted, known.map(|it| (&*it.id, library.item_name(&it.id))));
        let id = id.map_err(|why| not_found(why).with_remedy(calls::ListRecipes::default()))?;
        let dish = library.dish(id).ok_or_else(|| not_found(id))?;

        let lacking = dish.needs.iter().filter(|item| self.game.bag.count(item) == 0);
        let things = Message::and(lacking.map(|item| library.item_name(item)));
        if !things.is_empty() {
            return Err(not_now(message!("kitchen-lacks", things)));
        }
        Ok(dish)
    }

    /// The dish that these things make. If there is none, the refusal says how near they come.
    fn try_together(&self, wanted: &[String]) -> Result<&'a Dish, Refusal> {
        let library = self.world.library;
        let found = wanted.iter().take(MOST_PARTS + 1).map(|item| self.find_in_bag(item));
        let mut things: Vec<String> = found.collect::<Result<_, _>>()?;
        things.sort();
        things.dedup();
        if things.len() < 2 || wanted.len() > MOST_PARTS {
            return Err(invalid(message!("kitchen-parts", most = MOST_PARTS)));
        }

        let matching = library.dishes().filter(|dish| dish.needs == things);
        if let Some(dish) = matching.min_by_key(|dish| self.knows(dish)) {
            return Ok(dish);
        }

        let shared =
            |dish: &Dish| Vec::from_iter(things.iter().filter(|it| dish.needs.contains(it)));
        let unknown = library.dishes().filter(|dish| !self.knows(dish));
        let nearest = unknown.map(shared).max_by_key(Vec::len).unwrap_or_default();
        let pair = Message::and(nearest.iter().map(|item| library.item_name(item)));
        Err(not_now(match nearest.len() {
            count if count == things.len() => message!("kitchen-one-more"),
            2.. => message!("kitchen-warm", pair),
            _ => message!("kitchen-cold"),
        }))
    }
}

pub fn cook(turn: &mut GameTurn, call: &calls::Cook) -> Done {
    let scene = turn.scene();
    let pots = scene.making()?.pots;
    let dish = match &call.recipe {
        Some(recipe) if call.with.is_empty() => scene.find_recipe(recipe)?,
        Some(_) => return Err(invalid(message!("kitchen-one-or-the-other"))),
        None => scene.try_together(&call.with)?,
    };
    if scene.cooking().count() >= pots.into() {
        let next = scene.cooking().map(|(batch, _)| batch.ready - scene.game.now).min();
        return Err(not_now(message!("kitchen-full", time = next.unwrap_or_default().in_words())));
    }

    let id = dish.id.clone();
    let turn = &mut turn.at_work()?;
    let library = turn.world.library;
    let (dish, item) = library.dish(&id).zip(library.item(&id)).ok_or_else(|| not_found(&id))?;
    turn.visit(None);
    Batch::begin(turn, &id, &dish.needs, dish.takes, None);

    let begun = message!("kitchen-begun", dish = item, time = dish.takes.in_words());
    let line = turn.game.dice.pick(&dish.lines).map(|line| turn.scene().fill(line));
    let is_new = !turn.scene().whole().knows(dish);
    turn.note_a_first(First::Recipe, &id);
    if is_new {
        let text = Message::sentences([Some(Message::line(&item.description)), line]);
        turn.announce_a_find(message!("kitchen-discovered", dish = item), text, item);
        return Ok(Event::new(EventKind::Action, begun));
    }
    Ok(Event::new(EventKind::Action, Message::sentences([line, Some(begun)])))
}

pub(super) fn serve_what_is_done(turn: &mut Turn) {
    let cooking = turn.scene().whole().cooking().map(|(batch, _)| batch);
    let done: Vec<_> = cooking.filter(|batch| batch.ready <= turn.game.now).cloned().collect();
    for batch in done {
        let mut event = Event { once: Some(batch.id.clone()), ..Event::bare(EventKind::Finished) };
        batch.finish(turn, 1, &mut event);
        event.text = Message::sentences([
            Some(message!("kitchen-done")),
            receipt(turn.world.library, &event.finds),
        ]);
        turn.emit(event);
    }
}

/// A pet has been given an item, of which `event` tells. If it is a dish that its kind loves, it shows that.
pub(crate) fn savour(turn: &mut Turn, id: PetId, item: &Item, event: &mut Event) {
    let library = turn.world.library;
    let Some((Making { delight, .. }, dish)) =
        turn.rules.making.as_ref().zip(library.dish(&item.id))
    else {
        return;
    };
    let Some(pet) = turn.scene().whole().pet_with(id) else { return };
    let forms = library.earlier_forms(&pet.species).into_iter().map(|form| &form.id);
    let Some(kind) = forms.chain([&pet.species]).find(|species| dish.pleases.contains(species))
    else {
        return;
    };

    event.text.add_sentence(message!("kitchen-loved", name = pet.name));
    let flag = love_of(&dish.id, kind);
    turn.game.progress.flags.insert(flag);
    event.speech = turn.about(id, "delight", Event::default()).speech.or(event.speech.take());
    if id == turn.pet.id {
        event.add_changes(turn.apply(delight, &Cause::new(CauseKind::Item, item.to_message())));
    }
}
