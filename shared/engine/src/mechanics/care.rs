//! `[actions.NAME]`: the care that an owner can give.

use crate::{
    Done, Event, GameScene, GameTurn, Rules, Scene,
    actions::{bag, performance, use_item},
    event::Cause,
    mechanics::rules::Checker,
    mechanics::{Mechanic, discipline, growth, levels},
    refusals::{Obstacle, invalid, not_now, not_offered},
    state::{points::Amounts, timers::Timer},
    turn::Turn,
};
use pocketkin_language::{Message, message};
use pocketkin_notation::Span;
use pocketkin_protocol::{
    Care, CauseKind, Cue, EventKind, Minigame, Offer, Pet, Refusal, Status, build, calls,
};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Deserialize)]
#[serde(transparent)]
pub struct Actions(BTreeMap<Care, Action>);

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Action {
    pub changes: Amounts,
    cooldown: Span,
    /// Its changes come only at the end of this.
    takes: Span,
    experience: u32,
    /// Whether it needs an item from the bag.
    pub from_bag: bool,
    /// It is refused while a stat is below this.
    needs: Amounts,
    /// It is refused while a stat is above this.
    sated: Amounts,
    /// Whether it is kept out of the way until the pet wishes for it.
    seldom: bool,
    /// Whether it is refused while a vaccination protects a pet that is well.
    unless_protected: bool,
}

impl Mechanic for Actions {
    fn ring(&self, turn: &mut Turn, timer: Timer) {
        let Timer::Task(care) = timer else { return };
        let Some(action) = self.0.get(&care) else { return };
        let mut finished = turn.narrate(EventKind::Finished, care.as_str(), cue(care));
        turn.once_now(care.as_str(), |turn| take_effect(turn, care, action, &mut finished));
        turn.ring_bell(finished);
    }

    fn show(&self, scene: &GameScene, status: &mut Status) {
        let wished = || scene.with_pet()?.wish()?.action;
        let offer = |(care, action): (&Care, &Action)| {
            let obstacle = scene.within_reach().and_then(|scene| scene.permit(*care, action)).err();
            build!(Offer {
                action: *care,
                obstacle: obstacle.map(|obstacle| obstacle.brief.to_string()),
                seldom: action.seldom && wished() != Some(*care),
            })
        };
        status.actions = self.0.iter().map(offer).collect();
    }

    fn show_pet(&self, scene: &Scene, pet: &mut Pet) {
        let begun = |care: &Care| scene.pet.timers.has(Timer::Task(*care));
        pet.under_way = self.0.keys().copied().filter(begun).collect();
    }
    fn check(&self, check: &mut Checker) {
        for (care, action) in &self.0 {
            for (key, amounts) in
                [("changes", &action.changes), ("needs", &action.needs), ("sated", &action.sated)]
            {
                check.stats(&format!("actions.{care}.{key}"), amounts.keys());
            }
        }
    }
}

fn take_effect(turn: &mut Turn, care: Care, action: &Action, event: &mut Event) {
    event.changes.extend(turn.apply(&action.changes, &Cause::new(CauseKind::Care, care)));
    levels::gain_experience(turn, action.experience.into());
}

impl Rules {
    pub(crate) fn action(&self, care: Care) -> Option<&Action> {
        self.actions.as_ref()?.0.get(&care)
    }

    pub(crate) fn offered(&self) -> impl Iterator<Item = Care> {
        self.actions.iter().flat_map(|actions| actions.0.keys().copied())
    }
}

impl Scene<'_> {
    fn permit(&self, care: Care, action: &Action) -> Result<(), Obstacle> {
        self.permit_rest(care)?;
        if let Some(left) = self.left_on(Timer::Task(care)) {
            return Err(Obstacle::new(
                message!("obstacle-under-way"),
                message!("refusal-under-way", time = left.in_words()),
            ));
        }
        if action.from_bag {
            self.meal_from_bag()?;
        }
        if let Some(left) = self.left_on(Timer::Cooldown(care)) {
            let sentence = message!("refusal-too-soon", care, time = left.in_words());
            return Err(Obstacle::new(message!("obstacle-too-soon"), sentence));
        }
        if let Some(left) = self.left_on(Timer::Immunity)
            && action.unless_protected
            && !self.is_ill()
        {
            let sentence =
                message!("refusal-protected", name = self.pet.name, time = left.in_words());
            return Err(Obstacle::new(message!("obstacle-not-needed"), sentence));
        }
        self.check_sated(action)?;
        self.afford(&action.needs)
    }

    pub(crate) fn check_sated(&self, action: &Action) -> Result<(), Obstacle> {
        if let Some((stat, _)) =
            action.sated.iter().find(|(stat, most)| self.pet.stat(**stat) > **most)
        {
            let sentence = message!(
                "refusal-sated",
                why = message!("narrator-sated-{stat}", name = self.pet.name)
            );
            return Err(Obstacle::new(message!("obstacle-not-needed"), sentence));
        }
        Ok(())
    }
}

pub fn care(turn: &mut GameTurn, care: Care, item: Option<&str>) -> Done {
    let rules = turn.rules;
    let action = rules.action(care).ok_or_else(|| not_among(rules, care))?;
    if let Some(wanted) = item {
        if care != Care::Feed {
            return Err(invalid(message!("refusal-only-feed")));
        }
        let found = turn.world.library.item(&turn.scene().find_in_bag(wanted)?);
        if let Some(item) = found.filter(|found| !found.is_consumed()) {
            let remedy = build!(calls::Use { item: item.id.clone() });
            return Err(not_now(message!("refusal-not-food", item)).with_remedy(remedy));
        }
        return use_item(turn, wanted);
    }

    let turn = &mut turn.within_reach()?;
    turn.scene().permit(care, action)?;
    if let Some(refused) = discipline::disobey(turn, care) {
        return Ok(refused);
    }

    // It speaks first, in the mood that the care found it in.
    let mut done = if action.from_bag {
        bag::consume(turn, &turn.scene().meal_from_bag()?)?
    } else if action.takes.is_zero() {
        let mut done = turn.narrate(EventKind::Action, care.as_str(), cue(care));
        done.speech = growth::reminisce(turn, care).or(done.speech);
        if care == Care::Perform {
            performance::perform(turn, &mut done);
        }
        done
    } else {
        let begun = message!("narrator-begin-{care}", name = turn.pet.name);
        let text = message!("care-takes", begun, time = action.takes.in_words());
        Event { cue: Some(cue(care)), ..Event::new(EventKind::Action, text) }
    };

    turn.visit(Some(care));
    if action.takes.is_zero() {
        take_effect(turn, care, action, &mut done);
    } else {
        turn.set_timer(Timer::Task(care), action.takes);
    }

    if !action.cooldown.is_zero() {
        turn.set_timer(Timer::Cooldown(care), action.cooldown);
    }
    Ok(done)
}

fn not_among(rules: &Rules, care: Care) -> Refusal {
    let offered = Message::and(rules.offered().map(Care::as_str));
    let refusal = not_offered(message!("lacks-care", rules, care = care.as_str(), offered));
    let games = rules.games.iter().flat_map(|games| games.names());
    // Rock, paper, scissors is the quickest to play.
    match games.min_by_key(|game| *game != Minigame::Rps) {
        Some(game) => refusal.with_remedy(build!(calls::Play { game })),
        None => refusal,
    }
}

fn cue(care: Care) -> Cue {
    match care {
        Care::Feed => Cue::Eat,
        Care::Play => Cue::Play,
        Care::Wash | Care::Groom => Cue::Wash,
        Care::Cuddle => Cue::Cuddle,
        Care::Sleep => Cue::Yawn,
        Care::Wake => Cue::Greet,
        Care::Vaccinate => Cue::Hurt,
        _ => Cue::Joy,
    }
}
