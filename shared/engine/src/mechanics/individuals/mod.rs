//! `[individuals]`: each pet has a coat, a temperament, tastes and a few habits of its own.

pub mod habits;
mod tastes;

pub use tastes::{Taste, Tried, try_out};

use crate::{
    Done, Event, GameScene, GameTurn, Pet, Scene,
    mechanics::{Mechanic, rules::Checker},
    refusals::invalid,
    state::points::Amounts,
    turn::Turn,
};
use pocketkin_language::message;
use pocketkin_protocol::{self as protocol, Cue, EventKind, Status};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Individuals {
    /// The days of visits that bring each habit. No pet has more habits than there are days here.
    habit_days: Vec<u32>,
    /// Each pet stops at a number of its own, which is at least this.
    fewest_habits: usize,
    /// What something that it loves adds.
    #[serde(default)]
    delight: Amounts,
}

impl Mechanic for Individuals {
    fn check(&self, check: &mut Checker) {
        let needs = message!("rules-needs-section", section = "growth");
        check.require(check.rules.growth.is_some(), "individuals", needs);
        check.stats("individuals.delight", self.delight.keys());

        let most = self.habit_days.len();
        let cause = message!("rules-at-most", key = "fewest_habits", most);
        check.require(self.fewest_habits <= most, "individuals.fewest_habits", cause);
    }

    fn new_day(&self, turn: &mut Turn) {
        if self.is_due_a_habit(turn.pet) {
            habits::take_one_up(turn, turn.pet.id);
        }
    }

    fn show(&self, scene: &GameScene, status: &mut Status) {
        status.calls_you.clone_from(&scene.game.household.calls_you);
    }

    fn show_pet(&self, scene: &Scene, pet: &mut protocol::Pet) {
        pet.temperament = Some(scene.pet.temperament());
    }
}

/// Tells the pets their owner's name. With none, they forget it.
pub fn introduce(turn: &mut GameTurn, name: Option<&str>) -> Done {
    turn.rules.individuals.as_ref().ok_or_else(|| turn.rules.lacks("individuals"))?;
    turn.scene().in_play()?;
    let turn = &mut turn.with_pet()?;

    let Some(owner) = name.map(str::trim) else {
        turn.game.household.calls_you = None;
        return Ok(Event::new(EventKind::Action, message!("pet-forgot-you", name = turn.pet.name)));
    };
    Pet::check_name(owner).map_err(invalid)?;
    turn.game.household.calls_you = Some(owner.into());

    let text = message!("pet-knows-you", name = turn.pet.name, owner);
    Ok(turn.narrate_as(EventKind::Action, "introduction", Cue::Greet, text))
}
