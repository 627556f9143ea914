//! The story of an outing to a place: a chapter, or three or four of the place's own lines.

use super::Encounter;
use crate::{
    Event, GameScene, OnceId, Place, content::voice::Memory, mechanics::levels, turn::Turn,
};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_protocol::{self as protocol, ItemKind, build};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Story {
    place: String,
    pub heading: Option<Message>,
    pub lines: Vec<Message>,
    pub postcard: Option<OnceId>,
    keepsake: Option<String>,
    pub coins: u64,
    /// Whether it would have paid more, but for the day's cap.
    pub capped: bool,
}

impl Turn<'_> {
    /// One of a place's lines of this kind; for choice, one that has not been told lately.
    pub(crate) fn line_of(
        &mut self,
        place: &Place,
        kind: &str,
        wild: Option<&Message>,
    ) -> Option<Message> {
        let scene = self.scene().whole();
        let when = ["any", scene.season().as_str(), scene.light().as_str()];
        let mut lines: Vec<_> =
            when.iter().flat_map(|when| place.lines.lines(kind, when)).collect();
        if kind == "opening" && (place.strays || lines.is_empty()) {
            lines.extend(self.world.library.tales("set-out"));
        }
        let seed = self.game.dice.below(u64::MAX);
        let line = self
            .game
            .progress
            .told
            .get_or_insert_with(|| Memory::new(seed))
            .choose_loosely(&lines)?;
        Some(self.scene().fill(line).with("wild", &wild))
    }

    fn wild_of(&self, about: Option<&Encounter>) -> Message {
        let species = about.and_then(|it| self.world.library.species(&it.wild.species));
        species.map_or_else(|| message!("outing-unknown-creature"), ToMessage::to_message)
    }

    /// One of our tales of this kind.
    pub(super) fn tale(&mut self, kind: &str, about: Option<&Encounter>) -> Option<Message> {
        let tale = self.pick_message(&format!("tale-{kind}-"))?;
        let wild = self.wild_of(about);
        let Some(about) = about else { return Some(tale) };
        Some(tale.with("wild", &wild).with("skill", &Message::line(about.highlight.words().1)))
    }
}

/// The creature that follows the pet home: for choice, one of a kind that the owner has never had.
pub(super) fn follower<'e>(turn: &Turn, met: &[&'e Encounter]) -> Option<&'e Encounter> {
    met.iter()
        .rfind(|it| !turn.game.household.kept.contains(&it.wild.species))
        .or(met.last())
        .copied()
}

/// Now and then another of the owner's pets goes too, and learns as much.
fn company(turn: &mut Turn, met: &[&Encounter]) -> Option<Message> {
    let others = turn.game.household.resting.len() as u64;
    let one_in = turn.rules.places.as_ref()?.company_one_in;
    if others == 0 || one_in == 0 || !turn.game.dice.chance(1, one_in.into()) {
        return None;
    }
    let other = &mut turn.game.household.resting[turn.game.dice.below(others) as usize];
    let experience = i64::from(turn.rules.outings.as_ref()?.experience) * met.len() as i64;
    levels::add_experience(other, experience);
    if let Some(levels) = &turn.rules.levels {
        levels.raise(other);
    }
    let other = other.name.clone();
    Some(turn.tale("company", None)?.with("other", &other))
}

/// The one encounter that is told. Half the time, a pack's tale of it comes before the place's.
fn encounter(turn: &mut Turn, place: Option<&Place>, met: &[&Encounter]) -> Option<Message> {
    let best = follower(turn, met)?;
    let (kind, skill) = best.highlight.words();
    let wild = turn.wild_of(Some(best));
    let added: Vec<_> = turn.world.library.tales(kind).collect();
    if !added.is_empty() && turn.game.dice.chance(1, 2) {
        let line = turn.game.voice.choose(&added)?;
        return Some(
            turn.scene().fill(line).with("wild", &wild).with("skill", &Message::line(skill)),
        );
    }
    let sighting = place.and_then(|place| turn.line_of(place, "sighting", Some(&wild)));
    sighting.or_else(|| turn.tale("seen", Some(best)))
}

/// Tells the next chapter, if it is due, and gives what that gives.
fn chapter(
    turn: &mut Turn,
    place: &Place,
    story: &mut Story,
    back: &mut Event,
) -> Option<Vec<Message>> {
    let rules = turn.rules.places.as_ref()?;
    let progress = &turn.game.progress;
    let told = progress.chapters.of(&place.id);
    let chapter = place.chapters.get(told as usize)?;
    if progress.trips.of(&place.id) < told.saturating_mul(rules.chapter_every)
        || turn.game.today.chapters >= rules.chapters_a_day
        || chapter.when.as_ref().is_some_and(|when| !when.holds(&turn.scene()))
    {
        return None;
    }

    turn.game.progress.chapters.add_one(&place.id);
    let title = turn.scene().fill(&chapter.title);
    story.heading =
        Some(message!("place-chapter", number = told + 1, count = place.chapters.len(), title));
    story.lines = chapter.lines.iter().map(|line| turn.scene().fill(line)).collect();
    turn.game.today.chapters += 1;
    turn.note_a_tale();
    let gifts = turn.once(OnceId::named(format_args!("chapter:{}:{told}", place.id)), |turn| {
        chapter.gives.as_ref().map(|it| it.give(turn, back)).unwrap_or_default()
    });

    let is_a_keepsake =
        |id: &&String| turn.world.library.item(id).is_some_and(|it| it.kind == ItemKind::Keepsake);
    story.keepsake = back.gifts.iter().map(|it| &it.id).find(is_a_keepsake).cloned();
    if !back.gifts.is_empty() {
        turn.discover();
    }
    Some(gifts)
}

/// Gives the story, and the names of what it has brought.
pub(super) fn tell(
    turn: &mut Turn,
    outing: &OnceId,
    place: &Place,
    got_there: bool,
    met: &[&Encounter],
    back: &mut Event,
) -> (Story, Vec<Message>) {
    let mut story = Story { place: place.id.clone(), ..Story::default() };
    let knocked_out =
        met.iter().any(|it| it.knocked_out).then(|| turn.tale("turned-back", None)).flatten();
    if !got_there {
        let partway = turn.tale("partway", None).map(|it| it.with("place", &place.name));
        let seen = encounter(turn, None, met);
        story.lines = [partway, seen, knocked_out].into_iter().flatten().collect();
        return (story, vec![]);
    }

    let gifts = knocked_out.is_none().then(|| chapter(turn, place, &mut story, back)).flatten();
    if gifts.is_none() {
        let name = turn.pet.name.clone();
        let arrived = || message!("place-arrived", name, place = place.name);
        let lines = [
            Some(turn.line_of(place, "opening", None).unwrap_or_else(arrived)),
            turn.line_of(place, "moment", None),
            company(turn, met).or_else(|| encounter(turn, Some(place), met)),
            knocked_out.or_else(|| turn.line_of(place, "ending", None)),
        ];
        story.lines = lines.into_iter().flatten().collect();
    }

    turn.game.progress.trips.add_one(&place.id);
    turn.game.progress.last_place = Some(place.id.clone());
    story.postcard = turn.rules.postcards.as_ref().and_then(|it| it.send(turn, place, outing));
    (story, gifts.unwrap_or_default())
}

impl Story {
    pub(super) fn show(&self, scene: &GameScene) -> protocol::Story {
        let keepsake = self.keepsake.as_ref().and_then(|id| scene.world.library.item(id));
        build!(protocol::Story {
            place: scene.destination(&self.place),
            heading: self.heading.as_ref().map(Message::to_string),
            lines: self.lines.iter().map(Message::to_string).collect(),
            postcard: self.postcard.as_ref().and_then(|id| scene.postcard_with(id)),
            keepsake: keepsake.map(crate::Item::memento),
            coins: self.coins,
            capped: self.capped,
        })
    }
}
