//! Acts out what happens in the game.

use super::{Appearance, DesktopPlay, PET};
use crate::{Act, Moment, Scene};
use pocketkin_protocol::Cue;
use pocketkin_roam::{Pace, Temper, Time};
use std::rc::Rc;

impl DesktopPlay {
    /// Takes how things now stand, and what has just happened.
    pub fn update(&mut self, appearance: Appearance, scene: Scene, now: Time) {
        let appearance = Rc::new(appearance);
        let old = self
            .appearance
            .replace(Rc::clone(&appearance))
            .unwrap_or_else(|| Rc::clone(&appearance));
        self.pass_the_lead(&old, &appearance, now);
        self.enter(now);
        if self.pet().is_some() {
            self.call_the_roll(&appearance, now);
        }
        let is_hidden = self.is_hidden();
        let scene = self.keep_what_is_for_the_lead(scene, &appearance, now);
        if !scene.is_empty() {
            self.mingling.call_away(PET, &mut self.cast, now);
        }

        let Some(pet) = self.cast.creature_mut(PET) else { return };

        let falls_asleep =
            appearance.manner.temper == Temper::Asleep && old.manner != appearance.manner;
        let wakes =
            old.manner.temper == Temper::Asleep && appearance.manner.temper != Temper::Asleep;
        let would_move = !scene.is_empty() || falls_asleep || wakes || old.away != appearance.away;
        let is_unbidden = would_move && !scene.is_asked_for;
        if is_unbidden && !is_hidden {
            self.noticed.is_hushed = self.surroundings.wants_stillness();
        }
        // An idle owner may be watching a job, but no small talk is worth waking for.
        let is_small_talk = !scene.is_about_work && scene.moment.is_none() && !scene.is_empty();
        let is_still = self.noticed.is_hushed
            || appearance.pace == Pace::Still
            || (self.noticed.owner_is_away && is_small_talk);
        let keeps_still = is_hidden || (is_unbidden && is_still);
        if would_move {
            pet.roamer.keep_still(keeps_still);
        }
        pet.roamer.set_manner(appearance.manner, now);

        let is_waiting = appearance.placard.as_ref().is_some_and(|it| it.is_waiting);
        if is_waiting && old.placard != appearance.placard {
            pet.bubble.hush();
        }
        match (old.away, appearance.away) {
            (None, Some(_)) => self.outing.see_off(&mut pet.roamer, now),
            (Some(_), None) => self.outing.welcome_back(&mut pet.roamer, now),
            _ => {}
        }
        if appearance.away.is_some() || appearance.manner.stays || falls_asleep {
            self.cast.put_the_ball_away();
        }

        if scene.moment == Some(Moment::Homecoming { has_finds: true }) && !is_hidden {
            self.outing.bring_the_sack(now);
        }

        if !keeps_still {
            if wakes
                && let Some(pet) = self.cast.creature_mut(PET)
                && pet.has_a_body()
                && scene.acts.is_empty()
            {
                pet.play([Act::once("wake"), Act::once("stretch")]);
            }
            let is_arriving = old.away.is_some() && appearance.away.is_none();
            self.act_out(scene, is_arriving, is_waiting, now);
        }
    }

    /// The rest goes to the housemate that it is about, or is for a pet that is indoors.
    fn keep_what_is_for_the_lead(
        &mut self,
        scene: Scene,
        appearance: &Appearance,
        now: Time,
    ) -> Scene {
        match scene.housemate.clone() {
            Some(key) if key == appearance.key => return scene,
            Some(key) if !self.is_hidden() && (scene.is_asked_for || self.may_stir(appearance)) => {
                self.give_to_a_housemate(&key, scene, now)
            }
            None if !appearance.is_a_stand_in || scene.is_about_work => return scene,
            _ => {}
        }
        Scene::default()
    }

    fn act_out(&mut self, scene: Scene, is_arriving: bool, has_a_job_waiting: bool, now: Time) {
        let Scene { mut acts, speech, is_asked_for, is_about_work, .. } = scene;
        for act in &mut acts {
            // That pose has a ball of its own.
            if act.pose == Cue::Play.as_str() && self.has_a_toy() {
                *act = Act::of(Cue::Joy.as_str());
            }
            if act.pose == Cue::Cuddle.as_str() && self.noticed.take_the_stroke(now) {
                *act = Act::once("roll-over");
            }
            act.on_arrival = is_arriving;
        }

        // Of several things at once the first is the news, unless a later one is not to be missed.
        let Some(pet) = self.cast.creature_mut(PET) else { return };
        let is_a_sight = acts.iter().any(|act| act.is_a_habit || act.as_another.is_some());
        let takes_a_while = acts.len() > 1;
        if !acts.is_empty() && (is_asked_for || is_a_sight || !pet.is_acting()) {
            pet.play(acts);
        }

        // No remark on the work hides the sign of a job that waits.
        let Some(words) = speech else { return };
        if (has_a_job_waiting && is_about_work) || self.surroundings.is_at_the_window() {
            return;
        }
        if is_arriving || takes_a_while {
            self.next_words = Some(words);
        } else if pet.bubble.words().is_none_or(|saying| !saying.contains(&words)) {
            self.say(words);
        }
    }
}
