//! Runs a record's scripts into a table of perks by bond, so that the game needs no interpreter.

use super::{
    fields::Fields,
    script::{Command, Script, Value},
};
use pocketkin_engine::{Bonus, Perk, Skill, Trait};
use pocketkin_language::{message, render};
use serde::Deserialize;
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

/// Tokens read over all the runs of one script. It keeps a hostile file quick.
const MOST_WORK: usize = 40_000;

/// In rising order of bond.
pub type Tiers = Vec<Perk>;

#[derive(Deserialize)]
struct Meaning(String, Trait, i32);

static MEANINGS: LazyLock<BTreeMap<String, Meaning>> = LazyLock::new(|| {
    let table: BTreeMap<String, Meaning> =
        toml::from_str(include_str!("bonuses.toml")).unwrap_or_default();
    table.into_iter().map(|(kind, meaning)| (kind.to_lowercase(), meaning)).collect()
});

/// The perks of a script that applies from bond `from`.
pub fn read(fields: &mut Fields, key: &str, from: i64) -> Option<Tiers> {
    let (mut place, source) = fields.text(key)?;
    let mut tiers = vec![];
    let mut troubles = BTreeSet::new();
    match Script::read(source) {
        Err(trouble) => drop(troubles.insert(trouble)),
        Ok(script) => {
            let mut bond = from;
            let mut work = 0;
            while bond <= 1000 {
                work += script.length();
                if work > MOST_WORK {
                    troubles.insert((0, render!("hercules-script-too-long", bond)));
                    break;
                }
                let run = script.run(bond);
                let mut perk = Perk { bond: bond as u32, ..Perk::default() };
                troubles.extend(run.commands.iter().filter_map(|command| {
                    obey(command, &mut perk).err().map(|why| (command.line, why.to_string()))
                }));
                troubles.extend(run.troubles);
                tiers.push(perk);
                bond = run.next_bond;
            }
        }
    }

    let first_line = place.line;
    for (line, why) in troubles {
        place.line = first_line + line;
        fields.warnings.push(fields.sources.fault(place, format!("{key}: {why}")));
    }
    Some(tiers)
}

pub fn merge(a: &Tiers, b: &Tiers) -> Tiers {
    let mut merged = vec![Perk::default()];
    for bond in a.iter().chain(b).map(|perk| perk.bond).collect::<BTreeSet<_>>() {
        let parts =
            || [a, b].into_iter().filter_map(|tiers| tiers.iter().rfind(|perk| perk.bond <= bond));
        let bonuses = parts().flat_map(|perk| perk.bonuses.clone()).collect();
        merged.push(Perk {
            bond,
            bonuses,
            skills: parts().flat_map(|perk| perk.skills.clone()).collect(),
        });
    }
    merged.dedup_by(|later, earlier| {
        (&later.bonuses, &later.skills) == (&earlier.bonuses, &earlier.skills)
    });
    merged.split_off(1)
}

/// `NPC_PIERCINGATT` as `Piercingatt`.
fn spoken(constant: &Value) -> String {
    let constant = constant.to_string();
    let name = constant.split_once('_').map_or(constant.as_str(), |(_, name)| name);
    pocketkin_language::text::capitalise(&name.replace('_', " ").to_lowercase())
}

fn bonus(kind: &Value, detail: Option<&Value>, amount: i64) -> Bonus {
    let kind = kind.to_string();
    let amount = amount.clamp(-1_000_000, 1_000_000) as i32;
    let detail = detail.map(|detail| format!(" ({})", spoken(detail))).unwrap_or_default();
    match MEANINGS.get(&kind.to_lowercase()) {
        Some(Meaning(name, gives, per)) => Bonus {
            name: format!("{name}{detail}"),
            amount,
            gives: Some(*gives),
            per: u16::try_from(*per).ok().filter(|per| *per > 1),
        },
        None => Bonus {
            name: format!("{}{detail}", kind.trim_start_matches('b')),
            amount,
            gives: None,
            per: None,
        },
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", message!("hercules-meaningless", command = _0))]
struct Meaningless(String);

fn obey(Command { name, arguments, .. }: &Command, perk: &mut Perk) -> Result<(), Meaningless> {
    use Value::Number as N;
    let count = |n: &i64| (*n).clamp(0, 1_000_000) as u32;
    let meaningless = |name: String, amount: i64| Bonus {
        name,
        amount: count(&amount) as i32,
        gives: None,
        per: None,
    };
    match (name.as_str(), &arguments[..]) {
        ("bonus", [kind]) => perk.bonuses.push(bonus(kind, None, 1)),
        ("bonus", [kind, N(amount)]) | ("bonus2", [kind, N(amount), _])
            if !kind.to_string().contains("Add") || name == "bonus" =>
        {
            perk.bonuses.push(bonus(kind, None, *amount));
        }
        ("bonus", [kind, detail]) => perk.bonuses.push(bonus(kind, Some(detail), 1)),
        ("bonus2" | "bonus3" | "bonus4" | "bonus5", [kind, detail, rest @ ..]) => {
            let amount = rest
                .iter()
                .find_map(|value| if let N(amount) = value { Some(*amount) } else { None });
            perk.bonuses.push(bonus(kind, Some(detail), amount.unwrap_or(1)));
        }
        ("autobonus" | "autobonus2" | "autobonus3", [script, ..]) => {
            perk.bonuses.push(meaningless(
                render!("hercules-occasional-bonus", script = script.to_string().trim()),
                1,
            ));
        }
        ("skill", [skill, N(level), ..]) => {
            perk.bonuses.push(meaningless(render!("hercules-skill", skill = spoken(skill)), *level))
        }
        ("petloot", [N(items)]) => perk.skills.push(Skill::Carry { items: count(items) }),
        ("petrecovery", [status, _]) => perk.skills.push(Skill::Cure { name: spoken(status) }),
        ("petskillbonus", [kind, N(amount), N(on), N(off)]) => {
            perk.skills.push(Skill::Boost {
                bonus: bonus(kind, None, *amount),
                on: count(on),
                off: count(off),
            });
        }
        ("petskillsupport", [skill, N(level), _, N(below), _]) => {
            perk.skills.push(Skill::Heal {
                name: spoken(skill),
                amount: 5 * count(level),
                below: count(below),
            });
        }
        ("petskillattack" | "petskillattack2", [skill, N(damage), N(hits), N(rate), N(extra)]) => {
            perk.skills.push(Skill::Strike {
                name: spoken(skill),
                damage: count(damage),
                hits: count(hits),
                rate: count(rate),
                bond_rate: count(extra),
            });
        }
        _ => return Err(Meaningless(name.clone())),
    }
    Ok(())
}
