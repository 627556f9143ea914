//! One encounter with wild creatures, blow by blow.

use crate::{Bonus, Points, Scene, Skill, Species, Trait, state::dice::Dice};
use pocketkin_protocol::Stat;
use serde::{Deserialize, Serialize};

const MOST_ROUNDS: usize = 20;
const DAZED_ONE_IN: u64 = 8;
const PET_BLOW: i64 = 6;
/// What stood out in an encounter, from the least worth telling to the most. Some name a skill.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Highlight {
    Won,
    Hurt,
    Boost,
    Cure(String),
    Strike,
    Guard,
    Heal(String),
    Skill(String),
    Switch,
}

impl Highlight {
    /// Its key in the tales, and its skill.
    pub fn words(&self) -> (&'static str, &str) {
        match self {
            Self::Won => ("won", ""),
            Self::Hurt => ("hurt", ""),
            Self::Boost => ("boost", ""),
            Self::Cure(skill) => ("cure", skill),
            Self::Strike => ("strike", ""),
            Self::Guard => ("guard", ""),
            Self::Heal(skill) => ("heal", skill),
            Self::Skill(skill) => ("skill", skill),
            Self::Switch => ("switch", ""),
        }
    }
}

pub struct Party<'a> {
    species: &'a Species,
    bond: u64,
    /// The bond from which the pet joins in, if it is fed.
    support_bond: Option<u64>,
    bonuses: &'a [Bonus],
    skills: &'a [Skill],
    boost: Option<&'a Bonus>,
    health: i64,
}

pub struct Fight {
    pub highlight: Highlight,
    pub knocked_out: bool,
    /// Of the first creature, in percent.
    pub wild_health: u8,
}

struct Foe {
    full: i64,
    left: i64,
    /// It backs off at this much.
    yields_at: i64,
}

impl Fight {
    fn note(&mut self, highlight: Highlight) {
        if highlight > self.highlight {
            self.highlight = highlight;
        }
    }
}

impl<'a> Party<'a> {
    pub fn new(scene: &Scene, species: &'a Species, support_bond: u16) -> Self {
        let perk = species.perk(scene.bond());
        let mut party = Self {
            species,
            bond: scene.bond().clamp(0, 1000).unsigned_abs(),
            support_bond: (scene.pet.stat(Stat::Fullness) > Points::ZERO)
                .then_some(support_bond.into()),
            bonuses: perk.map_or(&[], |perk| &perk.bonuses),
            skills: perk.filter(|_| scene.has_its_skills()).map_or(&[], |perk| &perk.skills),
            boost: None,
            health: 0,
        };
        party.health = party.full_health();
        party
    }

    pub fn points(&self, of: Trait) -> i64 {
        self.bonuses
            .iter()
            .chain(self.boost)
            .map(|bonus| bonus.points(of))
            .sum::<i64>()
            .clamp(-6, 20)
    }

    fn full_health(&self) -> i64 {
        100 + 5 * self.points(Trait::Vigour)
    }

    pub fn recover(&mut self, amount: i64) {
        self.health = (self.health + amount).min(self.full_health());
    }

    fn joins_in(&self, rate: u32, dice: &mut Dice) -> bool {
        let Some(least) = self.support_bond.filter(|least| self.bond >= *least && rate > 0) else {
            return false;
        };
        let chance = u64::from(rate) * (500 + 1000 * (self.bond - least) / (1000 - least)) / 1000;
        dice.chance(chance.max(1), 10_000)
    }

    pub fn fight(&mut self, dice: &mut Dice) -> Fight {
        let mut fight = Fight { highlight: Highlight::Won, knocked_out: false, wild_health: 100 };
        self.boost = self.skills.iter().find_map(|skill| match skill {
            Skill::Boost { bonus, on, off } => {
                dice.chance((*on).into(), u64::from(*on) + u64::from(*off)).then_some(bonus)
            }
            _ => None,
        });

        self.boost.inspect(|_| fight.note(Highlight::Boost));
        let mut foes: Vec<_> = (0..=u8::from(dice.chance(1, 3)))
            .map(|_| {
                let full = dice.between(35, 65) as i64;
                Foe { full, left: full, yields_at: full * dice.between(10, 60) as i64 / 100 }
            })
            .collect();
        let mut pets_foe = None;
        let mut dazed = false;
        let mut healed = false;
        let before = self.health;
        for _ in 0..MOST_ROUNDS {
            let standing: Vec<_> =
                (0..foes.len()).filter(|i| foes[*i].left > foes[*i].yields_at).collect();
            let Some(&first) = standing.first().filter(|_| self.health > 0) else { break };
            pets_foe = pets_foe.filter(|foe| standing.contains(foe));
            if !std::mem::take(&mut dazed) {
                foes[first].left -= dice.between(8, 14) as i64 + self.points(Trait::Power);
                if self.joins_in(self.species.attack_rate, dice)
                    && self.turn_on(first, &mut pets_foe, dice, &mut fight)
                {
                    fight.note(Highlight::Strike);
                }
            }
            if let Some(foe) = pets_foe {
                foes[foe].left -= PET_BLOW + self.special_blow(dice, &mut fight);
            }
            for foe in standing.into_iter().filter(|i| foes[*i].left > foes[*i].yields_at) {
                if self.joins_in(self.species.defend_rate, dice)
                    && self.turn_on(foe, &mut pets_foe, dice, &mut fight)
                {
                    fight.note(Highlight::Guard);
                    continue;
                }
                self.health -= (dice.between(2, 6) as i64 * (100 - 4 * self.points(Trait::Guard))
                    / 100)
                    .max(1);
                dazed |= dice.chance(1, DAZED_ONE_IN);
            }
            self.tend(&mut dazed, &mut healed, &mut fight);
        }

        if before - self.health > 30 {
            fight.note(Highlight::Hurt);
        }
        fight.knocked_out = self.health <= 0;
        fight.wild_health = (100 * foes[0].left / foes[0].full).clamp(1, 100) as u8;
        fight
    }

    /// Says whether the pet takes on this foe. Leaving one for another takes a further roll.
    fn turn_on(
        &self,
        foe: usize,
        current: &mut Option<usize>,
        dice: &mut Dice,
        fight: &mut Fight,
    ) -> bool {
        if current.is_some_and(|current| current != foe) {
            if !dice.chance(self.species.change_target_rate.into(), 10_000) {
                return false;
            }
            fight.note(Highlight::Switch);
        }
        *current = Some(foe);
        true
    }

    fn special_blow(&self, dice: &mut Dice, fight: &mut Fight) -> i64 {
        let blow = |skill: &Skill| {
            let Skill::Strike { name, damage, hits, rate, bond_rate } = skill else { return None };
            dice.chance(u64::from(*rate) + u64::from(*bond_rate) * self.bond / 1000, 100).then(
                || {
                    fight.note(Highlight::Skill(name.clone()));
                    (i64::from(*damage) / 10 + 1).saturating_mul((*hits).max(1).into()).min(60)
                },
            )
        };
        self.skills.iter().find_map(blow).unwrap_or(0)
    }

    /// It heals at most once in an encounter.
    fn tend(&mut self, dazed: &mut bool, healed: &mut bool, fight: &mut Fight) {
        for skill in self.skills {
            match skill {
                Skill::Cure { name } if std::mem::take(dazed) => {
                    fight.note(Highlight::Cure(name.clone()))
                }
                Skill::Heal { name, amount, below }
                    if !*healed && self.health * 100 < i64::from(*below) * self.full_health() =>
                {
                    self.recover((*amount).into());
                    *healed = true;
                    fight.note(Highlight::Heal(name.clone()));
                }
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn party(species: &Species, bond: u64, support_bond: Option<u64>) -> Party<'_> {
        Party { species, bond, support_bond, bonuses: &[], skills: &[], boost: None, health: 100 }
    }

    #[test]
    fn a_fed_pet_joins_in_as_often_as_the_formula_says() {
        let species = Species::default();
        let mut dice = Dice::new(1);
        let cases = [
            (899, 400, 0),
            (900, 400, 200),
            (950, 400, 400),
            (1000, 400, 600),
            (900, 1, 1),
            (1000, 0, 0),
        ];
        for (bond, rate, in_10_000) in cases {
            let party = party(&species, bond, Some(900));
            let joined = (0..400_000).filter(|_| party.joins_in(rate, &mut dice)).count() as f64;
            let expected = f64::from(in_10_000) * 40.0;
            assert!((joined - expected).abs() <= 4.0 * expected.sqrt(), "{joined} at bond {bond}");
        }
        assert!(!party(&species, 1000, None).joins_in(10_000, &mut dice));
    }

    #[test]
    fn leaving_one_foe_for_another_takes_the_change_rate() {
        let species = Species::default();
        let mut dice = Dice::new(1);
        let party = party(&species, 1000, Some(900));
        let mut fight = Fight { highlight: Highlight::Won, knocked_out: false, wild_health: 0 };
        let changed =
            (0..50_000).filter(|_| party.turn_on(1, &mut Some(0), &mut dice, &mut fight)).count();
        assert!((3750..4250).contains(&changed), "{changed} of an expected 4000");
    }

    #[test]
    fn every_trait_and_skill_keeps_the_owner_out_longer() {
        let species = Species { attack_rate: 3000, ..Species::default() };
        let lasts = |bonuses: &[Bonus], skills: &[Skill]| -> usize {
            let life = |seed| {
                let mut party = Party { bonuses, skills, ..party(&species, 1000, Some(900)) };
                let mut dice = Dice::new(seed);
                party.recover(1000);
                (0..200).take_while(|_| !party.fight(&mut dice).knocked_out).count()
            };
            (0..400).map(life).sum()
        };
        let bonus = |gives| Bonus { name: String::new(), amount: 5, gives: Some(gives), per: None };
        let plain = lasts(&[], &[]);
        let name = String::new;
        for gives in [Trait::Power, Trait::Guard, Trait::Vigour] {
            assert!(lasts(&[bonus(gives)], &[]) > plain, "{gives:?}");
        }
        for skill in [
            Skill::Strike { name: name(), damage: 100, hits: 1, rate: 0, bond_rate: 50 },
            Skill::Heal { name: name(), amount: 10, below: 50 },
            Skill::Cure { name: name() },
            Skill::Boost { bonus: bonus(Trait::Guard), on: 10, off: 10 },
        ] {
            assert!(lasts(&[], std::slice::from_ref(&skill)) > plain, "{skill:?}");
        }
    }
}
