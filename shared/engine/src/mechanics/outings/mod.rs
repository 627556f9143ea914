//! `[outings]`: the pet goes out for a set time, and comes back with loot and a story.
//!
//! The whole outing is rolled as it starts. Ending it, early or after any absence, only counts
//! the encounters whose time had come.

mod homecoming;
pub mod last;
mod skirmish;
pub mod story;

use crate::{
    Done, GameScene, GameTurn, OnceId, PetId, Place, Scene, Species, Trait,
    actions::taming::Wildling,
    content::place::LONGEST_OUTING,
    mechanics::rules::Checker,
    mechanics::{Mechanic, growth::tally},
    refusals::{invalid, not_now},
    state::{
        game::State,
        points::Amounts,
        timers::{GameTime, Timer},
    },
    turn::{Turn, attention},
};
use pocketkin_language::message;
use pocketkin_notation::Span;
use pocketkin_protocol::{Care, Cue, EventKind, Pet, Stat, Status, *};
use serde::{Deserialize, Serialize};
use skirmish::{Highlight, Party};

/// Each end of an outing pops up outside the budget, so a program's must be far apart.
const SHORTEST_FOR_A_PROGRAM: Span = Span::minutes(5);
const MOST_ENCOUNTERS: u64 = 100;
/// The speed at which there is one encounter in each `encounter_every`.
const USUAL_SPEED: u64 = 150;
/// How much of what is found at a place is its own loot.
const LOOT_PERCENT: u64 = 65;
const EGG_ONE_IN: u64 = 12;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outings {
    length: Span,
    encounter_every: Span,
    /// From this bond, a fed pet joins in.
    support_bond: u16,
    /// The health, of 100, that the owner gets back between encounters.
    recovery: u8,
    /// For each encounter.
    coins: u32,
    #[serde(default)]
    experience: u32,
    #[serde(default)]
    changes: Amounts,
    /// It is refused while a stat is below this.
    #[serde(default)]
    needs: Amounts,
    /// One tamed creature in this many leaves an egg with the rare colour. 0 for none.
    #[serde(default)]
    pub rare_one_in: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trip {
    pub id: OnceId,
    /// Who is on it. One from format 2 is the active pet's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pet: Option<PetId>,
    began: GameTime,
    length: Span,
    encounters: Vec<Encounter>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Encounter {
    after: Span,
    wild: Wildling,

    highlight: Highlight,
    knocked_out: bool,
    coins: u64,
    find: Option<String>,
}

impl Trip {
    pub fn planned_end(&self) -> GameTime {
        self.began + self.length
    }

    /// How long it will really last.
    fn lasts(&self) -> Span {
        match self.encounters.last() {
            Some(last) if last.knocked_out => last.after,
            _ => self.length,
        }
    }
}

/// Has the active pet out, with its timer set, exactly when an outing is under way.
pub(crate) fn conform(turn: &mut GameTurn) {
    if turn.pet.is_none() || turn.game.ending.is_some() {
        turn.game.outing = None;
    }
    if let Some(pet) = turn.pet {
        follow_the_trip(turn.game, pet);
    }
}

/// An outing that gave way to another machine's outing, or to its change of pet, goes on once its
/// own pet is active and free.
fn follow_the_trip(game: &mut State, pet: &mut crate::Pet) {
    let is_its_own = |trip: &Trip| trip.pet.is_none_or(|id| id == pet.id);
    let strays = &mut game.claiming.strays;
    strays.extend(game.outing.take_if(|trip| !is_its_own(trip)));

    if game.outing.is_none() && game.ending.is_none() && pet.whereabouts != Whereabouts::Sitter {
        game.outing = strays.iter().rposition(is_its_own).map(|index| strays.remove(index));
    }

    if let Some(trip) = &mut game.outing {
        // It may have begun on a machine whose game was paused for less of the time.
        trip.began = trip.began.min(game.now);
        pet.whereabouts = Whereabouts::Outing;
        pet.timers.set(Timer::Outing, trip.began + trip.lasts());
    } else if pet.whereabouts == Whereabouts::Outing {
        pet.whereabouts = Whereabouts::Home;
        pet.timers.clear(Timer::Outing);
    }
}

impl Outings {
    fn roll(&self, turn: &mut Turn, length: Span, place: Option<&Place>) -> Vec<Encounter> {
        let library = turn.world.library;
        let wilds: Vec<&Species> = match place.map(|place| library.creatures_of(place)) {
            Some(own) if !own.is_empty() => own,
            // A place with no creature of its own has those of the first place.
            Some(_) => {
                library.places().first().map(|it| library.creatures_of(it)).unwrap_or_default()
            }
            None => {
                library.all_species().into_values().filter(|it| it.taming_item.is_some()).collect()
            }
        };

        let loot = place.map_or(&[][..], |it| &it.loot);
        let mut eggs = library.found_as_eggs();
        eggs.retain(|_| place.is_none_or(|it| it.strays));
        eggs.retain(|it| {
            !turn.game.household.kept.contains(&it.id) && turn.game.bag.count(&it.egg_item) == 0
        });

        let gap = Span::millis(
            (self.encounter_every * turn.species.speed.max(20).into()).as_millis() / USUAL_SPEED,
        );
        let count = length.periods(gap).min(MOST_ENCOUNTERS);
        let mut party = Party::new(&turn.scene(), turn.species, self.support_bond);
        let dice = &mut turn.game.dice;
        let mut encounters = vec![];
        for number in 1..=count {
            let Some(wild) = dice.pick(&wilds) else { break };
            let fight = party.fight(dice);
            let luck = party.points(Trait::Luck).max(0).unsigned_abs();
            let mut supplies: Vec<_> = wild.supplies().chain(turn.species.supplies()).collect();
            if !loot.is_empty() && dice.chance(LOOT_PERCENT, 100) {
                supplies = loot.iter().collect();
            } else if place.is_some() {
                // Nobody needs a second cap.
                supplies.retain(|id| {
                    [wild, turn.species].iter().all(|it| it.accessory_item.as_ref() != Some(*id))
                });
            }
            let egg = if dice.chance(1, EGG_ONE_IN) {
                dice.pick(&eggs).map(|it| &it.egg_item)
            } else {
                None
            };
            let find = egg.or(if dice.chance(35 + 3 * luck, 100) {
                dice.pick(&supplies).copied()
            } else {
                None
            });
            encounters.push(Encounter {
                after: Span::millis(length.as_millis() * number / count),
                wild: Wildling {
                    species: wild.id.clone(),
                    health: fight.wild_health,
                    followed: None,
                    leaves_at: GameTime::default(),
                },
                highlight: fight.highlight,
                knocked_out: fight.knocked_out,
                coins: if fight.knocked_out {
                    0
                } else {
                    u64::from(self.coins) + dice.between(0, luck)
                },
                find: find.filter(|_| !fight.knocked_out).cloned(),
            });
            if fight.knocked_out {
                break;
            }
            party.recover(self.recovery.into());
        }
        encounters
    }
}

impl Mechanic for Outings {
    fn check(&self, check: &mut Checker) {
        check.stats(
            "outings",
            self.changes.keys().chain(self.needs.keys()).chain(&[Stat::Bond, Stat::Fullness]),
        );
        check.period("outings.encounter_every", self.encounter_every);
        check.require(
            self.support_bond < 1000,
            "outings.support_bond",
            message!("rules-support-bond"),
        );
    }

    fn ring(&self, turn: &mut Turn, timer: Timer) {
        if timer == Timer::Outing
            && let Some(back) = self.come_home(turn)
        {
            turn.ring_bell(back);
            follow_the_trip(turn.game, turn.pet);
        }
    }

    fn visited(&self, turn: &mut Turn, _: Option<Care>) {
        last::note_a_visit(turn);
    }

    fn show(&self, scene: &GameScene, status: &mut Status) {
        let wild = scene.wild().filter(|_| scene.game.ending.is_none());
        status.outings = true;
        status.wild = wild;

        if let Some(last) = &scene.game.last_outing {
            status.tale = Some(last.tale.to_string());
            status.story = last.story.as_ref().map(|story| story.show(scene));
            status.finds = last.finds.clone();
        }
    }

    fn show_pet(&self, scene: &Scene, pet: &mut Pet) {
        pet.back_at = scene
            .game
            .outing
            .as_ref()
            .map(|trip| scene.whole().wall(trip.planned_end()).as_second());
    }
}

pub fn go_out(turn: &mut GameTurn, length: Option<Span>) -> Done {
    go_to(turn, length, None)
}

/// Without a place the pet chooses one, if the rules have places.
pub fn go_to(turn: &mut GameTurn, length: Option<Span>, wanted: Option<&str>) -> Done {
    let rules = turn.rules.outings.as_ref().ok_or_else(|| turn.rules.lacks("outings"))?;
    let id = wanted.map(|wanted| turn.scene().find_place(wanted)).transpose()?;
    let turn = &mut turn.within_reach()?;
    let place = id.and_then(|id| turn.world.library.place(&id));
    let length = length.unwrap_or(place.map_or(rules.length, |it| it.takes.max(rules.length)));
    if !(Span::seconds(1)..=LONGEST_OUTING).contains(&length) {
        return Err(invalid(message!("outing-length", most = LONGEST_OUTING)));
    }

    if !turn.log.actor.is_owner() && length < SHORTEST_FOR_A_PROGRAM {
        return Err(invalid(message!(
            "outing-too-short-for-a-program",
            least = SHORTEST_FOR_A_PROGRAM
        )));
    }

    turn.scene().afford(&rules.needs)?;

    turn.visit(None);
    super::games::break_off(turn);
    let places = turn.rules.places.as_ref();
    let place = place.or_else(|| places?.choose(turn, length));
    let name = &turn.pet.name;
    let time = length.in_words();
    let text = match place.zip(places) {
        Some((it, rules)) if length < rules.takes(it) => message!(
            "place-too-far",
            name,
            time,
            place = it.name,
            takes = rules.takes(it).in_words()
        ),
        Some((it, _)) => message!("place-set-out", name, time, place = it.name),
        None => message!("outing-begun", name, time),
    };

    let done = turn.narrate_as(EventKind::Action, "outing-start", Cue::Greet, text);
    let encounters = rules.roll(turn, length, place);
    let trip = Trip {
        id: turn.game.claiming.id_for(format_args!("outing:{}", turn.game.now)),
        pet: Some(turn.pet.id),
        began: turn.game.now,
        length,
        encounters,
        place: place.map(|it| it.id.clone()),
    };

    turn.set_timer(Timer::Outing, trip.lasts());
    turn.game.outing = Some(trip);
    turn.game.focus.break_ends = GameTime::default();
    last::forget(turn);

    // Where creatures are far between, one of a new kind waits.
    turn.game.wild.take_if(|it| places.is_none() || turn.game.household.kept.contains(&it.species));
    turn.pet.whereabouts = Whereabouts::Outing;
    tally(&mut turn.pet.raising.romps);
    Ok(done)
}

pub fn end_outing(turn: &mut GameTurn) -> Done {
    let nobody = || not_now(message!("outing-nobody-out"));
    let turn = &mut turn.with_pet().map_err(|_| nobody())?;
    if turn.log.actor.is_owner() {
        turn.log.visiting = true;
        attention::hold_back_notices(turn);
    }
    turn.rules.outings.as_ref().and_then(|rules| rules.come_home(turn)).ok_or_else(nobody)
}
