//! The bag: finding things in it, and using them.

use crate::{
    Done, GameScene, GameTurn, Item, Points, Scene,
    actions::{hatch, place_piece, tame, wear},
    event::Cause,
    mechanics::{
        appetite,
        growth::tally,
        illness,
        individuals::{self, Tried},
        making::{garden, kitchen},
    },
    refusals::{Obstacle, not_found, not_now},
    turn::Turn,
};
use pocketkin_language::message;
use pocketkin_notation::names;
use pocketkin_protocol::{
    Care, CauseKind, Cue, ErrorCode, EventKind, ItemKind, Refusal, Stat, Wanted, build, calls,
};

impl<'a> GameScene<'a> {
    pub(crate) fn bag_items(self) -> impl Iterator<Item = &'a Item> {
        self.game.bag.ids().filter_map(move |id| self.world.library.item(id))
    }

    pub(crate) fn wanted(&self, item: &str, count: u32) -> Wanted {
        let name = self.world.library.item_name(item).to_string();
        build!(Wanted { item: item.into(), name, count, owned: self.game.bag.count(item) })
    }

    /// The id of the item in the bag that a person means.
    pub(crate) fn find_in_bag(&self, wanted: &str) -> Result<String, Refusal> {
        self.rules.shop.as_ref().ok_or_else(|| self.rules.lacks("items"))?;
        let found = names::find(
            "item-in-the-bag",
            wanted,
            self.bag_items().map(|item| (item.id.as_str(), item)),
        );
        found.map(str::to_owned).map_err(|why| {
            let Ok(item) = self.world.library.find_item(self.rules, wanted) else {
                return not_found(why);
            };
            let refusal = not_now(message!("bag-has-none", item));
            match self.price(item) {
                Some(_) => refusal.with_remedy(build!(calls::Buy { item: item.id.clone() })),
                None => refusal,
            }
        })
    }
}

impl Scene<'_> {
    /// The most filling thing in the bag that would do some good.
    pub(crate) fn meal_from_bag(&self) -> Result<String, Obstacle> {
        let food = &self.species.food_item;
        let name = &self.pet.name;
        if self.rules.is_picky() {
            if self.game.bag.count(food) > 0 {
                return Ok(food.clone());
            }
            let why =
                message!("bag-lacks-its-food", name, food = self.world.library.item_name(food));
            return Err(Obstacle::new(message!("obstacle-no-food"), why)
                .with_remedy(calls::GetShop::default()));
        }

        let mut edible = self.whole().bag_items().filter(|item| item.is_consumed()).peekable();
        if edible.peek().is_none() {
            let why = message!("bag-has-no-food");
            return Err(Obstacle::new(message!("obstacle-empty-bag"), why)
                .with_remedy(calls::GetShop::default()));
        }

        let has_room = |stat: Stat| {
            self.rules.stats.get(stat).is_some_and(|scale| self.pet.stat(stat) < scale.max)
        };
        let helps = |item: &&Item| {
            item.changes.iter().any(|(stat, by)| *by > Points::ZERO && has_room(*stat))
        };

        let best = edible.filter(helps).max_by_key(|item| item.changes.get(&Stat::Fullness));
        best.map(|item| item.id.clone()).ok_or_else(|| {
            Obstacle::new(message!("obstacle-not-needed"), message!("bag-no-good", name))
        })
    }
}

pub fn use_item(turn: &mut GameTurn, wanted: &str) -> Done {
    let scene = turn.scene();
    let id = scene.find_in_bag(wanted)?;
    let kind = turn.world.library.item(&id).ok_or_else(|| not_found(&id))?.kind;
    if !turn.log.actor.is_owner()
        && matches!(kind, ItemKind::Egg | ItemKind::Lure | ItemKind::Furniture | ItemKind::Seed)
    {
        return Err(Refusal::new(ErrorCode::DENIED, message!("refusal-owners-alone")));
    }
    match kind {
        ItemKind::Egg => hatch(turn, &id),
        ItemKind::Seed => garden::plant(turn, &id, None),
        _ if scene.with_pet().is_some_and(|scene| is_its_favourite(&scene, &id)) => {
            consume(&mut turn.within_reach()?, &id)
        }
        ItemKind::Accessory | ItemKind::Clothing => wear(turn, Some(&id)),
        ItemKind::Furniture => place_piece(turn, &build!(calls::PlacePiece { item: id })),
        ItemKind::Lure if scene.lure_wanted() == Some(&id) => tame(turn),
        _ => consume(&mut turn.within_reach()?, &id),
    }
}

fn is_its_favourite(scene: &Scene, item: &str) -> bool {
    scene.rules.appetite.is_some() && scene.species.food_item == item
}

/// Has the pet eat, play with or take something that is in the bag.
pub(crate) fn consume(turn: &mut Turn, id: &str) -> Done {
    if is_its_favourite(&turn.scene(), id) {
        return Ok(appetite::feed_favourite(turn));
    }
    let item = turn.world.library.item(id).ok_or_else(|| not_found(id))?;
    let name = &turn.pet.name;
    if turn.rules.is_picky() || (item.changes.is_empty() && item.for_species) {
        return Err(not_now(message!("bag-no-use", name, item)));
    }

    let (occasion, cue) = match item.kind {
        ItemKind::Food => ("feed", Cue::Eat),
        ItemKind::Treat => ("treat", Cue::Eat),
        ItemKind::Toy => ("toy", Cue::Play),
        ItemKind::Medicine => ("medicine", Cue::Hurt),
        _ => return Err(not_now(message!("bag-not-by-itself", item))),
    };

    if let Some(meal) = turn.rules.action(Care::Feed).filter(|_| item.kind == ItemKind::Food) {
        turn.scene().check_sated(meal)?;
    }
    let kind = item.kind;
    let mut done = turn.narrate_as(
        EventKind::Action,
        occasion,
        cue,
        message!("narrator-item-{kind}", name, item),
    );

    turn.visit(None);
    turn.game.bag.take(id, 1);
    done.changes = turn.apply(&item.changes, &Cause::new(CauseKind::Item, item));
    individuals::try_out(turn, Tried::Item(item), &mut done);
    kitchen::savour(turn, turn.pet.id, item, &mut done);
    match kind {
        ItemKind::Treat => tally(&mut turn.pet.raising.comforts),
        ItemKind::Toy => tally(&mut turn.pet.raising.romps),
        _ => {}
    }

    if item.cures {
        illness::cure(turn);
    }
    Ok(done)
}
