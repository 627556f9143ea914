//! `[actions.NAME]`: the care that an owner can give.

use super::{Mechanic, stats::cause};
use crate::{Done, Rules, Scene, Turn, not_now, points::Amounts, rules::Checker, timers::Timer};
use pocketkin_notation::{Span, text};
use pocketkin_protocol::*;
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
}

/// Why something cannot be done now.
pub struct Obstacle {
    /// For a menu.
    pub brief: String,
    pub refusal: Refusal,
}

impl Obstacle {
    pub fn new(brief: impl ToString, sentence: impl ToString) -> Self {
        Self { brief: brief.to_string(), refusal: not_now(sentence.to_string()) }
    }
}

impl From<Obstacle> for Refusal {
    fn from(obstacle: Obstacle) -> Self {
        obstacle.refusal
    }
}

impl Mechanic for Actions {
    fn ring(&self, turn: &mut Turn, timer: Timer) {
        let Timer::Task(care) = timer else { return };
        let Some(action) = self.0.get(&care) else { return };
        let mut finished = turn.narrate(EventKind::Finished, care.as_str(), cue(care));
        turn.take_effect(care, action, &mut finished);
        turn.ring_bell(finished);
    }

    fn show(&self, scene: &Scene, _: &mut Status, pet: &mut Pet) {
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

impl Turn<'_> {
    fn take_effect(&mut self, care: Care, action: &Action, event: &mut Event) {
        event.changes.extend(self.apply(&action.changes, &cause(CauseKind::Care, care)));
        self.gain_experience(action.experience.into());
    }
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
    /// What stands in the way of doing anything at all with the pet.
    pub(crate) fn within_reach(&self) -> Result<(), Obstacle> {
        self.in_play()?;
        if self.game.household.vacant {
            let refusal = Refusal::new(
                ErrorCode::NO_PET,
                "no pet is active; `pocketkin bag` shows your eggs, and `pocketkin pets` your pets",
            );
            return Err(Obstacle { brief: "no pet".into(), refusal });
        }
        self.at_home()
    }

    pub(crate) fn at_home(&self) -> Result<(), Obstacle> {
        let Some(trip) = &self.game.outing else { return Ok(()) };
        let (name, left) = (&self.pet.name, (trip.planned_end() - self.game.now).in_words());
        Err(Obstacle::new(
            "out",
            format!(
                "{name} is on an outing for another {left}; `pocketkin outing --end` cuts it short"
            ),
        ))
    }

    /// What stands in the way even of shopping.
    pub(crate) fn in_play(&self) -> Result<(), Obstacle> {
        if let Some(ending) = &self.game.ending {
            if self.has_a_successor() {
                let sentence = format!(
                    "{} `pocketkin hatch` or `pocketkin pets switch` carries on",
                    ending.epitaph
                );
                return Err(Obstacle::new("gone", sentence));
            }
            return Err(Obstacle::new(
                "game over",
                format!("{} `pocketkin again` starts afresh", ending.epitaph),
            ));
        }
        if self.game.paused {
            return Err(Obstacle::new("paused", "the game is paused; resume it first"));
        }
        Ok(())
    }

    /// Refuses while the pet has too little of a stat.
    pub(crate) fn afford(&self, needs: &Amounts) -> Result<(), Obstacle> {
        match needs.iter().find(|(stat, least)| self.pet.stat(**stat) < **least) {
            None => Ok(()),
            Some((stat, least)) => {
                let (name, has) = (&self.pet.name, self.pet.stat(*stat));
                let sentence = format!("that takes {least} {stat}, and {name} has {has}");
                Err(Obstacle::new(format!("too little {stat}"), sentence))
            }
        }
    }

    pub(crate) fn permit(&self, care: Care, action: &Action) -> Result<(), Obstacle> {
        self.within_reach()?;
        self.permit_rest(care)?;
        if let Some(left) = self.left_on(Timer::Task(care)) {
            return Err(Obstacle::new(
                "under way",
                format!("that is under way, and ends in {}", left.in_words()),
            ));
        }
        if action.from_bag {
            self.meal_from_bag()?;
        }
        if let Some(left) = self.left_on(Timer::Cooldown(care)) {
            let sentence = format!("it is too soon to {care} again; wait {}", left.in_words());
            return Err(Obstacle::new("too soon", sentence));
        }
        self.check_sated(action)?;
        self.afford(&action.needs)
    }

    pub(crate) fn check_sated(&self, action: &Action) -> Result<(), Obstacle> {
        if let Some((stat, _)) =
            action.sated.iter().find(|(stat, most)| self.pet.stat(**stat) > **most)
        {
            let sentence = format!("{}; try again later", self.tell("sated", stat.as_str()));
            return Err(Obstacle::new("not needed", sentence));
        }
        Ok(())
    }
}

impl Turn<'_> {
    pub fn care(&mut self, care: Care, item: Option<&str>) -> Done {
        let rules = self.rules;
        let action = rules.action(care).ok_or_else(|| {
            let games = if rules.games.is_some() { ", and games such as `play rps`" } else { "" };
            rules.lacks(format!(
                "plain `{care}`; they have {}{games}",
                text::list(rules.offered(), "and")
            ))
        })?;
        match item {
            Some(item) if care == Care::Feed => {
                let found = self.world.library.item(&self.scene().find_in_bag(item)?);
                return match found.filter(|found| !found.is_consumed()) {
                    Some(found) => Err(not_now(format!(
                        "{} is not something to eat; try `pocketkin use`",
                        found.name
                    ))),
                    None => self.use_item(item),
                };
            }
            Some(_) => return Err(crate::invalid("only `feed` takes an item")),
            None => self.scene().permit(care, action)?,
        }
        if let Some(refused) = self.disobey(care) {
            return Ok(refused);
        }
        // It speaks first, in the mood that the care found it in.
        let mut done = if action.from_bag {
            self.use_item(&self.scene().meal_from_bag()?)?
        } else if action.takes.is_zero() {
            let mut done = self.narrate(EventKind::Action, care.as_str(), cue(care));
            done.speech = self.reminisce(care).or(done.speech);
            if care == Care::Perform {
                self.perform(&mut done);
            }
            done
        } else {
            let text = format!(
                "{} That takes {}.",
                self.scene().tell("begin", care.as_str()),
                action.takes.in_words()
            );
            build!(Event { kind: EventKind::Action, text, cue: Some(cue(care)) })
        };
        self.visit(Some(care));
        if action.takes.is_zero() {
            self.take_effect(care, action, &mut done);
        } else {
            self.set_timer(Timer::Task(care), action.takes);
        }
        if !action.cooldown.is_zero() {
            self.set_timer(Timer::Cooldown(care), action.cooldown);
        }
        Ok(done)
    }

    /// The owner is here, and doing something with the pet.
    pub(crate) fn visit(&mut self, care: Option<Care>) {
        // A program's care has its effects, but it is no visit: the owner has still seen nothing.
        if !self.actor.is_owner() {
            let rules = self.rules;
            rules.sleep.iter().for_each(|sleep| sleep.visited(self, care));
            return rules.illness.iter().for_each(|illness| illness.visited(self, care));
        }
        self.forget_absence();
        self.visiting = true;
        self.game.attention.owner_is_here();
        self.game.owner.clone_from(&self.world.options.owner);
        let rules = self.rules;
        rules.mechanics().for_each(|mechanic| mechanic.visited(self, care));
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
