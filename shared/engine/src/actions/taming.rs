//! The wild creature that lingers after an outing, and taming it.

use crate::{
    Done, Event, GameScene, GameTurn, OnceId, Species,
    refusals::not_now,
    state::{is_default, timers::GameTime},
};
use pocketkin_language::{ToMessage, message, translated};
use pocketkin_protocol::{Cue, EventKind, Figure, MoveResult, Stage, Wild, build, calls};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wildling {
    pub species: String,
    /// In percent. A tired creature is easier to tame.
    pub health: u8,
    /// The outing from which it followed the pet home.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub followed: Option<OnceId>,
    /// When it leaves the desktop, to wait at the gate.
    #[serde(default, skip_serializing_if = "is_default")]
    pub leaves_at: GameTime,
}

impl<'a> GameScene<'a> {
    /// Its species, its lure, and the chance in 10,000.
    fn lingering(&self) -> Option<(&'a Species, &'a String, u64)> {
        let wild = self.game.wild.as_ref()?;
        let species = self.world.library.species(&wild.species)?;
        let rate = u64::from(species.capture_rate);
        Some((
            species,
            species.taming_item.as_ref()?,
            rate + rate * u64::from(100u8.saturating_sub(wild.health)) / 100,
        ))
    }

    pub(crate) fn lure_wanted(&self) -> Option<&'a String> {
        self.lingering().map(|(_, lure, _)| lure)
    }

    pub(crate) fn wild(&self) -> Option<Wild> {
        let (species, lure, chance) = self.lingering()?;
        Some(build!(Wild {
            species: species.id.clone(),
            name: translated(&species.name),
            look: species.look.clone(),
            lure: lure.clone(),
            lure_name: self.world.library.item_name(lure).to_string(),
            chance: chance.min(10_000) as f64 / 100.0,
            at_the_gate: self.game.wild.as_ref()?.leaves_at <= self.game.now,
        }))
    }
}

pub fn tame(turn: &mut GameTurn) -> Done {
    turn.rules.outings.as_ref().ok_or_else(|| turn.rules.lacks("taming"))?;
    let scene = turn.scene();
    scene.in_play()?;
    scene.at_home()?;
    let nobody = || not_now(message!("taming-nobody")).with_remedy(calls::Outing::default());
    let (species, lure, chance) = scene.lingering().ok_or_else(nobody)?;
    let wild = species.to_message();
    let bait = turn.world.library.item_name(lure);
    if scene.game.bag.count(lure) == 0 {
        return Err(not_now(message!("taming-no-lure", wild, lure = bait))
            .with_remedy(build!(calls::Buy { item: lure.clone() })));
    }
    let former = build!(Figure { look: species.look.clone(), stage: Stage::Adult });
    let lure = lure.clone();
    let egg = species.egg_item.clone();
    let id = species.id.clone();
    turn.game.bag.take(&lure, 1);
    let (text, cue, result) = if turn.game.dice.chance(chance, 10_000) {
        let outing = turn.game.wild.take().and_then(|wild| wild.followed).unwrap_or_default();
        let one_in = turn.rules.outings.as_ref().map_or(0, |it| it.rare_one_in);
        let is_rare = one_in > 0 && turn.game.dice.chance(1, one_in.into());
        // It may have waited for months, so its claim is kept for good.
        turn.choose_once(OnceId::named(format_args!("tame:{id}:{outing}")), |turn| {
            turn.game.receive_an_egg(turn.rules, &egg);
            if is_rare {
                turn.game.progress.rare_eggs.add_one(&egg);
            }
        });

        let mut text = message!("taming-tamed", wild);
        if is_rare {
            text.add_sentence(message!("taming-rare"));
        }
        (text, Cue::Done, MoveResult::Win)
    } else {
        (message!("taming-failed", wild, lure = bait), Cue::Refuse, MoveResult::Loss)
    };
    let mut done = Event::new(EventKind::Action, text);
    done.cue = Some(cue);
    done.audible = true;
    done.result = Some(result);
    if result == MoveResult::Win {
        done.species = Some(id);
        done.former = Some(former);
    }
    Ok(done)
}

pub fn shoo(turn: &mut GameTurn) -> Done {
    let nobody = || not_now(message!("taming-nobody"));
    let (wild, ..) = turn.scene().lingering().ok_or_else(nobody)?;
    let text = message!("taming-shooed", wild);
    turn.game.wild = None;
    Ok(Event::new(EventKind::Action, text))
}
