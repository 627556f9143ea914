//! The end of an outing: what it has earned, what is carried home, and the telling of it.

use super::{
    Encounter, Outings, Trip,
    last::{self, LastOuting},
    skirmish::Highlight,
    story,
};
use crate::{
    Event, OnceId, Skill,
    actions::taming::Wildling,
    event::Cause,
    mechanics::{
        appetite,
        coins::{self, Source},
        effects, forks,
        individuals::{self, Tried},
        levels,
        making::garden,
        sleep,
    },
    state::timers::Timer,
    turn::Turn,
};
use pocketkin_language::{Message, message};
use pocketkin_notation::Span;
use pocketkin_protocol::{CauseKind, Cue, EventKind, Whereabouts};
use std::collections::BTreeMap;

/// How many finds can be carried without a skill for it.
const POCKETS: usize = 2;
const SCENES_TOLD: usize = 3;
const WILD_WAITS_FOR: Span = Span::minutes(5);

impl Outings {
    pub(super) fn come_home(&self, turn: &mut Turn) -> Option<Event> {
        let trip = turn.game.outing.take()?;
        let back = turn.once(trip.id.clone(), |turn| self.finish(turn, &trip));
        Some(Event { once: Some(trip.id), ..back })
    }

    fn finish(&self, turn: &mut Turn, trip: &Trip) -> Event {
        last::forget(turn);
        let mut last = LastOuting { ended: turn.game.now, ..LastOuting::default() };
        turn.pet.timers.clear(Timer::Outing);
        turn.pet.whereabouts = Whereabouts::Home;
        sleep::keep_awake(turn);
        let met: Vec<_> =
            trip.encounters.iter().filter(|it| trip.began + it.after <= turn.game.now).collect();
        let mut back = turn.narrate(EventKind::Returned, "outing-back", Cue::Greet);
        let lasted = met
            .last()
            .filter(|it| it.knocked_out)
            .map_or(trip.length, |it| it.after)
            .min(turn.game.now - trip.began);
        let place = trip.place.as_ref().and_then(|id| turn.world.library.place(id));
        let place = place.zip(turn.rules.places.as_ref());
        let mut story = if place.is_none() { plain_story(turn, &met) } else { vec![] };
        let cause = Cause::new(CauseKind::Outing, message!("cause-outing"));
        if met.iter().any(|it| it.knocked_out) {
            back.changes.extend(appetite::lose_bond(
                turn,
                turn.species.intimacy.owner_death_decrement,
                &cause,
            ));
        }
        let amounts =
            self.changes.iter().map(|(stat, by)| (*stat, by.times(met.len() as u64))).collect();
        back.changes.extend(turn.apply(&amounts, &cause));
        levels::gain_experience(turn, i64::from(self.experience) * met.len() as i64);
        let due = met.iter().map(|it| it.coins).fold(0, u64::saturating_add);
        coins::earn(turn, due, Source::Outings, &mut back);
        let earned = back.coins;
        let mut gifts = vec![];
        let mut question = None;
        if let Some((place, rules)) = place {
            let (mut told, given) =
                story::tell(turn, &trip.id, place, lasted >= rules.takes(place), &met, &mut back);
            let heading = told.heading.as_ref().map(|words| message!("word-sentence", words));
            story.extend(heading.into_iter().chain(told.lines.clone()));
            story.extend(
                told.postcard.as_ref().map(|_| message!("postcard-sent", name = turn.pet.name)),
            );
            back.text = message!("place-back", name = turn.pet.name, place = place.name);
            back.story = told.lines.clone();
            gifts = given;
            told.coins = back.coins.unwrap_or(0).unsigned_abs();
            told.capped = earned.unwrap_or(0).unsigned_abs() < due;
            story.extend(told.capped.then(|| message!("coins-outings-paid")));
            last.story = Some(told);
            if lasted >= rules.takes(place) {
                individuals::try_out(turn, Tried::Place(place), &mut back);
                question = forks::come_upon_one(turn, place);
                if let Some(seed) = garden::seed_from(turn, place) {
                    turn.game.receive(turn.rules, seed, 1);
                    last.finds.insert(seed.id.clone(), 1);
                }
            }
        }
        let found = unpack(turn, &met, place.is_some(), &mut last.finds);
        let loot = loot(turn, earned, gifts, &last.finds);
        let creature = linger(turn, &trip.id, &met, place.is_some());
        // The loot comes first, where a pop-up cannot cut it off. A place's story has it as a receipt of its own.
        let loot = loot.and_then(|things| match place {
            Some(_) => effects::receipt_for(things),
            None => Some(message!("outing-loot", loot = Message::and(things))),
        });
        story.splice(0..0, loot.into_iter().chain(found.into_iter().rev()));
        story.extend(creature.into_iter().chain(question));
        story.extend(turn.rules.focus.as_ref().and_then(|it| it.count(turn, trip.began, lasted)));

        back.finds = last.finds.clone();
        back.go_on(Message::sentences(story));
        turn.game.last_outing = Some(LastOuting { tale: back.sentences(), ..last });
        back
    }
}

/// The story under rules that have no places.
fn plain_story(turn: &mut Turn, met: &[&Encounter]) -> Vec<Message> {
    let mut story =
        Vec::from_iter(turn.tale(if met.is_empty() { "quiet" } else { "set-out" }, None));
    let mut told = met.to_vec();
    told.sort_by_key(|it| (it.highlight <= Highlight::Hurt, it.after));
    told.truncate(SCENES_TOLD);
    told.sort_by_key(|it| it.after);
    story.extend(told.into_iter().filter_map(|it| turn.tale(it.highlight.words().0, Some(it))));
    if met.iter().any(|it| it.knocked_out) {
        story.extend(turn.tale("knocked-out", None));
    }
    story
}

/// Puts what can be carried in the bag, eggs first, and tells of it.
fn unpack(
    turn: &mut Turn,
    met: &[&Encounter],
    is_from_a_place: bool,
    brought: &mut BTreeMap<String, u32>,
) -> Vec<Message> {
    let library = turn.world.library;
    let scene = turn.scene();
    let skills = turn
        .species
        .perk(scene.bond())
        .filter(|_| scene.has_its_skills())
        .map_or(&[][..], |perk| &perk.skills);
    let carried = skills
        .iter()
        .map(|skill| if let Skill::Carry { items } = skill { *items as usize } else { 0 })
        .max();
    let mut finds: Vec<_> = met.iter().filter_map(|it| library.item(it.find.as_ref()?)).collect();
    finds.sort_by_key(|item| item.hatches.is_none());
    finds.truncate(POCKETS.saturating_add(carried.unwrap_or(0)));
    let mut story = vec![];
    for (key, happened) in
        [("egg", finds.iter().any(|item| item.hatches.is_some())), ("carry", finds.len() > POCKETS)]
    {
        // A place's story has lines enough.
        let is_told = happened && !is_from_a_place;
        story.extend(is_told.then(|| turn.tale(key, None)).flatten());
    }

    for item in finds {
        if turn.game.receive(turn.rules, item, 1) {
            *brought.entry(item.id.clone()).or_default() += 1;
        }
    }
    story
}

/// All that it has brought, if it has brought anything.
fn loot(
    turn: &Turn,
    coins: Option<i64>,
    gifts: Vec<Message>,
    finds: &BTreeMap<String, u32>,
) -> Option<Vec<Message>> {
    let mut finds =
        Vec::from_iter(finds.iter().map(|(id, count)| (turn.world.library.item_name(id), *count)));
    finds.sort_by_cached_key(|(item, _)| item.untranslated());

    let coins = coins.map(|coins| message!("count-coins", count = coins.unsigned_abs()));
    let finds = finds.into_iter().map(|(item, count)| effects::counted(item, count));
    let all: Vec<_> = coins.into_iter().chain(finds).chain(gifts).collect();
    (!all.is_empty()).then_some(all)
}

/// A creature lingers at the gate. From a place, only one of a new kind is news.
fn linger(
    turn: &mut Turn,
    outing: &OnceId,
    met: &[&Encounter],
    is_from_a_place: bool,
) -> Option<Message> {
    turn.game.household.met.extend(met.iter().map(|it| it.wild.species.clone()));
    let last = story::follower(turn, met)?;
    let is_new = !turn.game.household.kept.contains(&last.wild.species);
    if is_new || turn.game.wild.is_none() {
        let leaves_at = turn.game.now + WILD_WAITS_FOR;
        turn.game.wild =
            Some(Wildling { followed: Some(outing.clone()), leaves_at, ..last.wild.clone() });
    }
    match is_from_a_place {
        true => is_new.then(|| turn.tale("followed", Some(last)))?,
        false => turn.tale("linger", Some(last)),
    }
}
