//! `[seasons]`: the real calendar, the light of the hour, and the festivals.

use crate::{
    Event, GameScene, OnceId,
    content::{
        effect::Effect,
        festival::{Festival, are_days_of_any_month},
    },
    mechanics::Mechanic,
    mechanics::rules::Checker,
    turn::Turn,
};
use pocketkin_language::{Message, ToMessage, message};
use pocketkin_protocol::{Almanac, Care, Cue, EventKind, Hemisphere, Light, Season, Status, build};
use serde::Deserialize;

/// How the names of the time zones south of the equator begin.
const SOUTHERN_ZONES: &str = include_str!("southern-zones.txt");

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seasons {
    /// The first and the last day of its month on which a festival is kept.
    festival_days: [i8; 2],
    /// What a festival gives in its later years.
    #[serde(default)]
    coins: u32,
}

/// In the north.
pub fn season_of(month: i8) -> Season {
    match month {
        3..=5 => Season::Spring,
        6..=8 => Season::Summer,
        9..=11 => Season::Autumn,
        _ => Season::Winter,
    }
}

impl<'a> GameScene<'a> {
    /// The month that has in the north the season that this one has here, or the other way round.
    pub(crate) fn mirrored(&self, month: i8) -> i8 {
        let zone = self.world.zone.iana_name().unwrap_or_default();
        let is_south = match self.world.options.hemisphere {
            Hemisphere::Auto => SOUTHERN_ZONES.split_whitespace().any(|it| zone.starts_with(it)),
            chosen => chosen == Hemisphere::South,
        };
        if is_south { (month + 5) % 12 + 1 } else { month }
    }

    pub(crate) fn season(&self) -> Season {
        season_of(self.mirrored(self.calendar.date.month()))
    }

    pub(crate) fn light(&self) -> Light {
        let (dawn, dusk) = match self.season() {
            Season::Summer => (5, 20),
            Season::Winter => (7, 17),
            _ => (6, 18),
        };
        match self.world.zone.to_datetime(self.game.seen).hour() {
            hour if hour < dawn || hour >= dusk + 2 => Light::Night,
            hour if hour < dawn + 2 => Light::Dawn,
            hour if hour < dusk => Light::Day,
            _ => Light::Dusk,
        }
    }

    /// Its month here, and its first and last day.
    pub(crate) fn dates_of(&self, festival: &Festival) -> Option<(i8, [i8; 2])> {
        let days = festival.days.unwrap_or(self.rules.seasons.as_ref()?.festival_days);
        Some((self.mirrored(festival.month), days))
    }

    fn festivals(self) -> impl Iterator<Item = &'a Festival> {
        let day = self.calendar.date.day();
        let month = self.mirrored(self.calendar.date.month());
        let all = self.rules.seasons.iter().flat_map(|_| self.world.library.festivals());
        let is_on = move |(_, [first, last]): (i8, [i8; 2])| (first..=last).contains(&day);
        all.filter(move |it| it.month == month && self.dates_of(it).is_some_and(is_on))
    }

    /// The one that is on. A pack's comes before ours.
    pub(crate) fn festival(self) -> Option<&'a Festival> {
        self.festivals().max_by_key(|it| it.id.contains(':'))
    }
}

impl Seasons {
    fn keep(&self, turn: &mut Turn, festival: &Festival) {
        let years = turn.game.progress.festivals.entry(festival.id.clone()).or_default();
        if years.contains(&turn.calendar.date.year()) {
            return;
        }
        let is_the_first = years.is_empty();
        years.push(turn.calendar.date.year());
        let again = festival.again.as_ref().filter(|_| !is_the_first);
        let mut event = Event {
            title: Some(festival.name.to_message()),
            picture: Some(festival.picture()),
            cue: Some(Cue::Joy),
            ..Event::new(
                EventKind::Festival,
                turn.scene().fill(again.unwrap_or(&festival.greeting)),
            )
        };

        let coins = Effect::of_coins(self.coins);
        let gift = if is_the_first { &festival.gives } else { &coins };
        let once =
            OnceId::named(format_args!("festival:{}:{}", festival.id, turn.calendar.date.year()));
        let gifts = turn.once(once.clone(), |turn| gift.give(turn, &mut event));
        event.once = Some(once);
        if !gifts.is_empty() {
            event.text.add_sentence(message!("festival-gift", gifts = Message::and(gifts)));
        }

        if is_the_first {
            turn.discover();
            if turn.rules.postcards.is_some() {
                event.text.add_sentence(message!("festival-postcard"));
            }
        }
        turn.pet.raising.remember(&message!("festival-kept", festival = festival.name));
        turn.emit(event);
    }
}

impl Mechanic for Seasons {
    fn check(&self, check: &mut Checker) {
        let is_sound = are_days_of_any_month(self.festival_days);
        check.require(is_sound, "seasons.festival_days", message!("festival-bad-days"));
    }

    fn visited(&self, turn: &mut Turn, _: Option<Care>) {
        let on: Vec<_> = turn.scene().whole().festivals().map(|it| it.id.clone()).collect();
        for festival in turn.world.library.festivals().filter(|it| on.contains(&it.id)) {
            self.keep(turn, festival);
        }
    }

    fn show(&self, scene: &GameScene, status: &mut Status) {
        status.almanac = Some(build!(Almanac {
            season: scene.season(),
            light: scene.light(),
            festival: scene.festival().map(|it| it.name.to_string()),
        }));
    }
}
