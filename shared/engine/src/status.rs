//! A game as its clients see it.

use crate::{Game, Points, Scene, World};
use pocketkin_protocol::*;

/// A pet with nothing to ask for looks happy from this share of its happiness.
const HAPPY_PERCENT: i64 = 80;

impl Game {
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.as_ref().map(|ending| ending.outcome)
    }

    /// A game whose rules or species are missing still shows what the save itself holds.
    pub fn status(&self, world: &World) -> Status {
        let pet = &self.pet;
        let mut shown = build!(Pet {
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
            speech: pet.speech.clone(),
            gender: pet.gender,
            whereabouts: pet.whereabouts,
        });
        let mut status = build!(Status {
            rules: Some(self.rules.clone()),
            cheated: self.cheated,
            paused: self.paused,
            coins: self.coins.count(),
            bag: self.bag.clone(),
            outcome: self.outcome(),
            epitaph: self.ending.as_ref().map(|ending| ending.epitaph.clone()),
            summary: self.summary.clone(),
        });
        match self.scene(world) {
            Ok(scene) => scene.describe(&mut status, &mut shown),
            Err(why) => status
                .warnings
                .push(build!(Warning { kind: WarningKind::Missing, text: why.message })),
        }
        let news = self
            .news
            .iter()
            .map(|news| build!(Warning { kind: WarningKind::Save, text: news.0.clone() }));
        status.warnings.extend(news);
        status.pet = (!self.household.vacant).then_some(shown);
        status.resting = self.resting_pets();
        status
    }
}

impl Scene<'_> {
    fn describe(&self, status: &mut Status, pet: &mut Pet) {
        status.warnings = self.pet_warnings();
        status.instructions = self.rules.instructions.as_ref().map(|text| self.fill(text));
        status.night = self.calendar.night;
        status.has_successor = self.has_a_successor();
        status.actions = (self.rules.offered())
            .map(|action| {
                let obstacle =
                    self.rules.action(action).and_then(|rule| self.permit(action, rule).err());
                build!(Offer { action, obstacle: obstacle.map(|obstacle| obstacle.brief) })
            })
            .collect();
        pet.species_name = self.species.name.clone();
        pet.stage = self.stage();
        pet.look = self.species.look(pet.stage, self.pet.raising.upbringing()).to_owned();
        if let Some(skin) = self.pet.skin.as_ref().filter(|skin| self.world.library.has_skin(skin))
        {
            pet.look.clone_from(skin);
        }
        pet.mood = self.mood();
        pet.wish = self.wish();
        pet.age_unit = self.rules.age.as_ref().map(|age| age.unit.clone()).unwrap_or_default();
        pet.stats.retain(|stat, _| self.rules.stats.get(*stat).is_some());
        for (stat, scale) in self.rules.stats.iter() {
            let standing = scale.standing(self.pet.stat(stat));
            pet.gauges.insert(stat, build!(Gauge { max: scale.max.as_f64(), standing }));
        }
        self.rules.mechanics().for_each(|mechanic| mechanic.show(self, status, pet));
    }

    pub(crate) fn pet_warnings(&self) -> Vec<Warning> {
        let mut warnings = vec![];
        if self.game.ending.is_none() && !self.game.household.vacant {
            self.rules.mechanics().for_each(|mechanic| mechanic.warn(self, &mut warnings));
        }
        warnings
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
        self.game.ending.is_none().then_some(())?;
        if let Some(warning) =
            self.pet_warnings().into_iter().find(|warning| warning.stat.is_none())
        {
            return Some(build!(Wish {
                text: self.tell("want", warning.kind.as_str()),
                action: warning.action
            }));
        }
        let lack =
            |stat: Stat, want: Option<Points>| self.pet.stat(stat) - want.unwrap_or_default();
        let want = || {
            self.stats_standing(Standing::Wanting)
                .min_by_key(|(stat, scale)| lack(*stat, scale.want))
        };
        let (stat, scale) = self.stats_standing(Standing::Needy).next().or_else(want)?;
        Some(build!(Wish { text: self.tell("want", stat.as_str()), action: scale.remedy }))
    }
}
