//! `[forks]`: now and then an outing comes home with a question, which waits as long as it must.

use crate::{
    Done, Event, GameScene, GameTurn, OnceId, Place,
    content::fork::{Choice, Fork},
    mechanics::{Mechanic, effects::receipt_for, rules::Checker},
    refusals::{invalid, not_now},
    state::firsts::First,
    turn::Turn,
};
use pocketkin_language::{Message, message};
use pocketkin_notation::Span;
use pocketkin_protocol::{Answer, Cue, EventKind, Question, Status, Wanted, build, calls};
use serde::Deserialize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forks {
    /// A question comes this long after the last.
    every: Span,
    /// Or this long after the last new chapter, fork, recipe, fish or visitor's tale.
    within: Span,
}

fn answer_key(fork: &Fork, number: usize) -> String {
    format!("{} {number}", fork.id)
}

impl<'a> GameScene<'a> {
    pub(crate) fn waiting_fork(&self) -> Option<&'a Fork> {
        self.rules.forks.as_ref()?;
        self.world.library.fork(self.game.progress.question.as_ref()?)
    }

    pub(crate) fn was_answered(&self, fork: &Fork, number: usize) -> bool {
        self.game.progress.answers.contains(&answer_key(fork, number))
    }

    /// What came of each answer that has been given.
    pub(crate) fn outcomes_of(&self, fork: &Fork) -> Vec<String> {
        let given = (1..).zip(&fork.choices).filter(|(number, _)| self.was_answered(fork, *number));
        let told =
            |choice: &Choice| Message::sentences(choice.lines.iter().map(|line| self.fill(line)));
        given.map(|(_, choice)| told(choice).to_string()).collect()
    }

    fn times_answered(&self, fork: &Fork) -> usize {
        (1..=fork.choices.len()).filter(|number| self.was_answered(fork, *number)).count()
    }

    /// A place's own may come again, while it has an answer that is new and costs nothing.
    fn may_come(&self, fork: &Fork) -> bool {
        let is_open = |(number, choice): (usize, &Choice)| {
            choice.takes.is_empty() && !self.was_answered(fork, number)
        };
        let may_return = fork.place.is_some() && (1..).zip(&fork.choices).any(is_open);
        (may_return || !self.has_had(First::Fork, &fork.id))
            && fork.when.as_ref().is_none_or(|when| when.holds_in(self))
    }

    pub(crate) fn is_due_a_fork(&self) -> bool {
        let Some(rules) = self.rules.forks.as_ref().filter(|_| self.waiting_fork().is_none())
        else {
            return false;
        };
        let progress = &self.game.progress;
        !self.has_had_any(First::Fork)
            || self.game.now - progress.last_question >= rules.every
            || self.game.now - progress.last_tale.max(progress.last_question) >= rules.within
    }

    pub(crate) fn has_a_new_fork(&self, place: &Place) -> bool {
        let mut own = self.world.library.forks().filter(|it| it.place.as_ref() == Some(&place.id));
        own.any(|fork| !self.has_had(First::Fork, &fork.id) && self.may_come(fork))
    }

    fn cost_of(&self, choice: &Choice) -> Vec<Wanted> {
        let mut takes = Vec::from_iter(&choice.takes);
        takes.sort();
        takes.chunk_by(|a, b| a == b).map(|same| self.wanted(same[0], same.len() as u32)).collect()
    }
}

/// The pet has got to this place. If a question is due, it brings one home, and this tells of that.
pub(crate) fn come_upon_one(turn: &mut Turn, place: &Place) -> Option<Message> {
    let library = turn.world.library;
    let scene = turn.scene().whole();
    // A first trip has enough to tell.
    if !scene.is_due_a_fork() || scene.game.progress.trips.of(&place.id) < 2 {
        return None;
    }

    // A new one for choice. Those that can come anywhere are kept for places that have run out.
    let is_here = |fork: &&Fork| fork.place.as_ref().is_none_or(|own| *own == place.id);
    let rank = |fork: &Fork| (scene.times_answered(fork), fork.place.is_none());
    let mut forks: Vec<_> =
        library.forks().filter(is_here).filter(|it| scene.may_come(it)).collect();
    let best = forks.iter().map(|fork| rank(fork)).min()?;
    forks.retain(|fork| rank(fork) == best);

    // By the number of answers, so that two machines come upon the same one.
    let fork =
        *turn.pet.luck(format_args!("fork {}", turn.game.progress.answers.len())).pick(&forks)?;
    turn.game.progress.question = Some(fork.id.clone());
    turn.game.progress.last_question = turn.game.now;
    Some(message!("fork-has-come", name = turn.pet.name))
}

impl Mechanic for Forks {
    fn check(&self, check: &mut Checker) {
        let needs = message!("rules-needs-section", section = "places");
        check.require(check.rules.places.is_some(), "forks", needs);
    }

    fn show(&self, scene: &GameScene, status: &mut Status) {
        let Some(fork) = scene.waiting_fork() else { return };
        let answer = |(number, choice): (usize, &Choice)| {
            build!(Answer {
                text: scene.fill(&choice.text).to_string(),
                takes: if scene.was_answered(fork, number) {
                    vec![]
                } else {
                    scene.cost_of(choice)
                },
                tried: scene.was_answered(fork, number),
            })
        };
        status.question = Some(build!(Question {
            id: fork.id.clone(),
            title: scene.fill(&fork.title).to_string(),
            text: scene.fill(&fork.text).to_string(),
            picture: fork.picture(),
            place: fork.place.as_ref().map(|id| scene.destination(id)),
            choices: (1..).zip(&fork.choices).map(answer).collect(),
        }));
    }
}

pub fn choose(turn: &mut GameTurn, call: &calls::Choose) -> Done {
    turn.rules.forks.as_ref().ok_or_else(|| turn.rules.lacks("forks"))?;
    let scene = turn.scene();
    scene.in_play()?;
    let is_meant = |id: &&String| call.question.as_ref().is_none_or(|meant| meant == *id);
    let fork = scene.game.progress.question.as_ref().filter(is_meant);
    let fork = fork
        .and_then(|id| turn.world.library.fork(id))
        .ok_or_else(|| not_now(message!("fork-none")))?;

    let choice = call.number.checked_sub(1).and_then(|index| fork.choices.get(index));
    let choice = choice
        .ok_or_else(|| invalid(message!("fork-no-such-answer", count = fork.choices.len())))?;
    let is_a_new_answer = !scene.was_answered(fork, call.number);
    if is_a_new_answer
        && let Some(short) = scene.cost_of(choice).iter().find(|it| it.owned < it.count)
    {
        return Err(not_now(message!("fork-lacks", item = short.name, count = short.count)));
    }
    let once = OnceId::named(format_args!("fork:{}:{}", fork.id, scene.times_answered(fork)));

    let turn = &mut turn.with_pet()?;
    turn.visit(None);
    turn.game.progress.question = None;
    turn.game.progress.answers.insert(answer_key(fork, call.number));
    turn.note_a_first(First::Fork, &fork.id);

    let story: Vec<_> = choice.lines.iter().map(|line| turn.scene().fill(line)).collect();
    let mut done = Event {
        title: Some(turn.scene().fill(&fork.title)),
        picture: Some(fork.picture()),
        place: fork.place.clone(),
        cue: Some(Cue::Joy),
        audible: true,
        once: is_a_new_answer.then(|| once.clone()),
        story: story.clone(),
        ..Event::new(EventKind::Answered, Message::sentences(story))
    };

    // An answer that has been given before only tells its story again.
    if is_a_new_answer {
        let gifts = turn.once(once, |turn| {
            for item in &choice.takes {
                turn.game.bag.take(item, 1);
            }
            choice.gives.as_ref().map(|gift| gift.give(turn, &mut done)).unwrap_or_default()
        });
        done.text = Message::sentences([Some(done.text), receipt_for(gifts)]);
    }
    Ok(done)
}
