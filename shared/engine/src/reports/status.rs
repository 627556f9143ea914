//! The status.

use crate::{Game, GameScene, Pet, Points, Scene, World, event::Warning};
use pocketkin_language::{Message, message, translated};
use pocketkin_protocol::{
    self as protocol, Care, Outcome, Standing, Stat, Status, WarningKind, build, *,
};

/// A pet with nothing to ask for looks happy from this share of its happiness.
const HAPPY_PERCENT: i64 = 80;

/// What a pet wants.
pub(crate) struct Wish {
    pub text: Message,
    pub action: Option<Care>,
}

/// What the save itself holds of a pet.
fn unexplained(pet: &Pet) -> protocol::Pet {
    build!(protocol::Pet {
        id: pet.id.to_string(),
        name: pet.name.clone(),
        species: pet.species.clone(),
        species_name: pet.species.clone(),
        look: "egg".into(),
        stage: pet.stage,
        age: pet.age.as_f64(),
        level: pet.level,
        experience: pet.experience,
        strength: pet.strength,
        discipline: pet.discipline,
        stats: pet.stats.iter().map(|(stat, value)| (*stat, value.as_f64())).collect(),
        speech: pet.speech.as_ref().map(Message::to_string),
        gender: pet.gender,
        whereabouts: pet.whereabouts,
    })
}

impl Game {
    /// A game whose rules or species are missing still shows what the save itself holds.
    pub fn status(&self, world: &World) -> Status {
        let state = &self.state;
        let mut status = build!(Status {
            rules: Some(self.rules.clone()),
            cheated: state.cheated,
            paused: state.paused,
            coins: state.coins.count(),
            owed: state.coins.owed(),
            bag: state.bag.counts().clone(),
            outcome: state.outcome(),
            epitaph: state.ending.as_ref().map(|ending| ending.epitaph.to_string()),
            summary: state.summary.as_ref().map(Message::to_string),
            pet: self.pet.as_ref().map(unexplained),
            resting: self.resting_pets(),
        });

        let trouble = |kind, text| build!(protocol::Warning { kind, text });
        match self.scene(world) {
            Ok(scene) => scene.describe(&mut status),
            Err(why) => status.warnings.push(trouble(WarningKind::Missing, why.message)),
        }
        status.warnings.extend(state.news.iter().map(crate::mechanics::news::as_a_warning));
        status
    }
}

impl GameScene<'_> {
    fn describe(&self, status: &mut Status) {
        status.warnings = self.pet_warnings().iter().map(Warning::render).collect();
        status.warnings.extend(self.missing_things());
        status.night = self.calendar.night;
        status.has_successor = self.has_a_successor();
        for mechanic in self.rules.mechanics() {
            mechanic.show(self, status);
        }
        if let (Some(scene), Some(pet)) = (self.with_pet(), &mut status.pet) {
            status.instructions =
                self.rules.instructions.as_ref().map(|text| scene.fill(text).to_string());
            scene.describe(pet);
        }
    }

    pub(crate) fn pet_warnings(&self) -> Vec<Warning> {
        let mut warnings = vec![];
        if let Some(scene) = self.with_pet().filter(|_| self.game.ending.is_none()) {
            for mechanic in self.rules.mechanics() {
                mechanic.warn(&scene, &mut warnings);
            }
        }
        warnings
    }
}

impl Scene<'_> {
    fn describe(&self, pet: &mut protocol::Pet) {
        pet.species_name = translated(&self.species.name);
        let Figure { look, stage, rare, accessory, outfit, coat, .. } =
            self.whole().figure_of(self.pet);
        pet.look = look;
        pet.stage = stage;
        pet.rare = rare;
        pet.accessory = accessory;
        pet.outfit = outfit;
        pet.coat = coat;
        pet.mood = self.mood();
        pet.wish = self
            .wish()
            .map(|Wish { text, action }| build!(protocol::Wish { text: text.to_string(), action }));
        pet.age_unit = self.rules.age.as_ref().map(|age| age.unit.clone()).unwrap_or_default();
        pet.stats.retain(|stat, _| self.rules.stats.get(*stat).is_some());
        for (stat, scale) in self.rules.stats.iter() {
            let standing = scale.standing(self.pet.stat(stat));
            pet.gauges.insert(
                stat,
                build!(Gauge {
                    max: scale.max.as_f64(),
                    standing,
                    minor: scale.minor,
                    care: scale.remedy
                }),
            );
        }
        for mechanic in self.rules.mechanics() {
            mechanic.show_pet(self, pet);
        }
    }

    pub(crate) fn mood(&self) -> Mood {
        const SHOWN_FIRST: [(Stat, Mood); 7] = [
            (Stat::Health, Mood::Sick),
            (Stat::Fullness, Mood::Hungry),
            (Stat::Energy, Mood::Tired),
            (Stat::Cleanliness, Mood::Dirty),
            (Stat::Interest, Mood::Bored),
            (Stat::Happiness, Mood::Sad),
            (Stat::Bond, Mood::Sad),
        ];

        match self.game.outcome() {
            Some(Outcome::Won) => return Mood::Happy,
            Some(_) => return Mood::Gone,
            None if self.is_asleep() => return Mood::Asleep,
            None if self.is_ill() => return Mood::Sick,
            None => {}
        }

        let is_needy =
            |wanted: Stat| self.stats_standing(Standing::Needy).any(|(stat, _)| stat == wanted);
        let is_high = |stat: Stat| {
            let scale = self.rules.stats.get(stat)?;
            Some(self.pet.stat(stat) >= scale.max.percent(HAPPY_PERCENT))
        };

        let glad = is_high(Stat::Happiness).or_else(|| is_high(Stat::Bond)) == Some(true);
        match SHOWN_FIRST.iter().find(|(stat, _)| is_needy(*stat)) {
            Some((_, mood)) => *mood,
            None if glad && self.stats_standing(Standing::Wanting).next().is_none() => Mood::Happy,
            None => Mood::Content,
        }
    }

    /// The first of its needs, or else the want that it lacks most.
    pub(crate) fn wish(&self) -> Option<Wish> {
        if self.game.ending.is_some() {
            return None;
        }
        if let Some(Warning { kind, action, .. }) =
            self.whole().pet_warnings().into_iter().find(|warning| warning.stat.is_none())
        {
            return Some(Wish {
                text: message!("narrator-want-{kind}", name = self.pet.name),
                action,
            });
        }

        let lack =
            |stat: Stat, want: Option<Points>| self.pet.stat(stat) - want.unwrap_or_default();
        let unmet = |standing| {
            self.stats_standing(standing)
                .filter(|(_, scale)| !(self.is_asleep() && scale.remedy == Some(Care::Sleep)))
        };

        let want = || unmet(Standing::Wanting).min_by_key(|(stat, scale)| lack(*stat, scale.want));
        let (stat, scale) = unmet(Standing::Needy).next().or_else(want)?;
        Some(Wish {
            text: message!("narrator-want-{stat}", name = self.pet.name),
            action: scale.remedy,
        })
    }
}
