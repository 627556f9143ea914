//! Cheats, and the mark that they leave.

use super::stats::cause;
use crate::{Done, Pet, Points, Turn, invalid, turn::event};
use pocketkin_protocol::{CauseKind, EventKind, Stat};

impl Turn<'_> {
    pub fn cheat_set(&mut self, stat: Stat, value: f64) -> Done {
        let scale = self.rules.stats.get(stat).ok_or_else(|| self.rules.lacks(stat))?;
        let value = Points::try_from(value).ok().filter(|value| scale.clamp(*value) == *value);
        let value = value
            .ok_or_else(|| invalid(format!("{stat} is from {} to {}", scale.min, scale.max)))?;
        self.game.cheated = true;
        let mut done = event(
            EventKind::Action,
            format!("Set {stat} to {value}. The save is marked as cheated."),
        );
        done.changes.extend(self.set_stat(stat, value, &cause(CauseKind::Cheat, "cheat")));
        Ok(done)
    }

    pub fn rename(&mut self, name: &str) -> Done {
        Pet::check_name(name).map_err(invalid)?;
        let old = std::mem::replace(&mut self.game.pet.name, name.trim().to_owned());
        Ok(event(EventKind::Action, format!("{old} is now called {}.", self.game.pet.name)))
    }
}
