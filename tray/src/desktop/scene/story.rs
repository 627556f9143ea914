//! Acts out what happens in the game.

use super::Scene;
use crate::{
    desktop::{
        Outlook,
        actor::{Act, Actor},
        memory,
    },
    platform,
};
use pocketkin_art::Subject;
use pocketkin_client::windows;
use pocketkin_protocol::{Cue, Event, EventKind, Mood};
use pocketkin_roam::{Temper, Time};

fn hatching() -> Vec<Act> {
    vec![Act { as_another: Some(Subject::egg()), ..Act::of("hatch") }, Act::of("emerge")]
}

impl Scene<'_> {
    /// Puts the pet on the desktop, as soon as there is a monitor for it.
    pub(super) fn enter(&mut self, now: Time) {
        let Some(outlook) = self.outlook.as_ref().filter(|_| self.pet.is_none()) else { return };
        let (looks, place) = ((&outlook.subject, outlook.size), memory::place(self.home));
        let is_first_time = place.is_none();
        self.pet = Actor::new(&self.studio, looks, &self.desktop, outlook.manner, place, now);
        let Some(pet) = &mut self.pet else { return };
        if outlook.away.is_some() {
            self.company.left_from = Some(pet.roamer.place());
            pet.roamer.vanish();
        } else if outlook.is_newborn && is_first_time {
            pet.act(hatching(), now);
        }
        if is_first_time {
            self.remember_place(now);
        }
    }

    pub fn update(&mut self, outlook: Outlook, event: Option<&Event>, now: Time) {
        let old = self.outlook.replace(outlook.clone());
        self.enter(now);
        let is_hidden = self.is_hidden();
        let Some(pet) = &mut self.pet else { return };
        let old = old.unwrap_or_else(|| outlook.clone());
        self.former.take_if(|(_, changed)| now - *changed > Time::from_secs(2));
        if !old.subject.has_the_form_of(&outlook.subject) {
            self.former = Some((old.subject.clone(), now));
        }
        let is_asked_for = event.is_some_and(|event| {
            matches!(event.kind, EventKind::Action | EventKind::Refused | EventKind::Move)
                || event.kind == EventKind::Hatched
        });
        let falls_asleep = outlook.manner.temper == Temper::Asleep && old.manner != outlook.manner;
        let would_move = event.is_some() || falls_asleep || old.away != outlook.away;
        let keeps_still = is_hidden || (would_move && !is_asked_for && platform::wants_stillness());
        if would_move {
            pet.roamer.keep_still(keeps_still);
        }
        pet.roamer.set_manner(outlook.manner, now);
        if outlook.away.is_some() || outlook.manner.stays || falls_asleep {
            self.company.ball = None;
        }
        match (old.away, outlook.away) {
            (None, Some(_)) => self.company.see_off(&mut pet.roamer, now),
            (Some(_), None) => {
                let has_finds = outlook.belongings > old.belongings;
                self.company.welcome_back(&mut pet.roamer, has_finds && !keeps_still, now);
            }
            _ => {}
        }
        let is_waiting = outlook.placard.as_ref().is_some_and(|it| it.is_waiting);
        if is_waiting && old.placard != outlook.placard {
            self.speech = None;
        }
        let Some(event) = event.filter(|_| !keeps_still) else { return };
        let is_arriving = old.away.is_some() && outlook.away.is_none();
        let acts = match (event.kind, event.cue) {
            (EventKind::Hatched, _) => hatching(),
            (EventKind::Grew | EventKind::Evolved, _) => {
                let former = self.former.take().map_or(old.subject, |(former, _)| former);
                let former = Subject { mood: Mood::Content, state: None, ..former };
                vec![Act { as_another: Some(former), ..Act::of("glow") }, Act::of("emerge")]
            }
            (EventKind::Novelty, _) if event.habit.is_some() => {
                Vec::from_iter(event.habit.as_ref().and_then(|it| Act::habit(&self.studio, it)))
            }
            // A pop-up tells again of what has been acted out, and the first of several things is the news.
            (kind, _) if pet.is_acting() && (kind == EventKind::Notice || !is_asked_for) => vec![],
            (_, None | Some(Cue::Notice)) => vec![],
            // The pose has a ball of its own.
            (_, Some(Cue::Play)) if self.company.ball.is_some() => vec![Act::of(Cue::Joy.as_str())],
            (_, Some(cue)) => vec![Act { on_arrival: is_arriving, ..Act::of(cue.as_str()) }],
        };
        let is_a_scene = acts.len() > 1;
        if !acts.is_empty() {
            pet.act(acts, now);
        }
        // No remark on the work hides the sign of a job that waits.
        let is_about_work = matches!(event.kind, EventKind::Reaction | EventKind::Reward);
        let is_unsaid = event.kind == EventKind::Notice || (is_waiting && is_about_work);
        match event.speech.clone().filter(|_| !is_unsaid && !windows::is_in_front(self.home)) {
            Some(words) if is_arriving || is_a_scene => self.next_words = Some(words),
            Some(words) if self.speech.as_ref().is_none_or(|it| !it.words().contains(&words)) => {
                self.say(words);
            }
            _ => {}
        }
    }
}
