//! CyPet's options and its record, from a `regedit` export.

use pocketkin_language::{message, render, text};
use pocketkin_notation::{Fault, Span, names};
use pocketkin_protocol::{Outcome, Record, build};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const KEY: &str = r"\vb and vba program settings\cypet";

/// Why an option is not taken as it is. Each follows the option's name.
#[derive(Debug, thiserror::Error)]
enum Unused {
    #[error("{}", message!("cypet-not-a-number", value = _0))]
    NotANumber(String),
    #[error("{}", message!("cypet-not-a-flag", value = _0))]
    NotAFlag(String),
    #[error("{}", message!("cypet-not-a-mode"))]
    NotAMode,
    #[error("{}", message!("cypet-clamped-tick", ms = _0))]
    Clamped(u32),
    #[error("{}", message!("cypet-about-saving"))]
    AboutSaving,
    #[error("{}", message!("cypet-unknown-option"))]
    Unknown,
}

#[derive(Default)]
pub struct Registry {
    /// By the names of our settings.
    pub settings: BTreeMap<&'static str, Value>,
    best_age: Option<f64>,
    best_person: String,
}

pub fn is_export(text: &str) -> bool {
    ["REGEDIT4", "Windows Registry Editor Version 5"]
        .iter()
        .any(|header| text.trim_start().starts_with(header))
}

/// A line's name and value: a string in quotes, or a `dword:`.
fn entry(line: &str) -> Option<(String, String)> {
    let (name, value) = line.strip_prefix('"')?.split_once('"')?;
    let value = value.trim_start().strip_prefix('=')?.trim();
    let value = match value.strip_prefix("dword:") {
        Some(hex) => u32::from_str_radix(hex, 16).ok()?.to_string(),
        None => value
            .strip_prefix('"')?
            .strip_suffix('"')?
            .split(r"\\")
            .map(|part| part.replace("\\\"", "\""))
            .collect::<Vec<_>>()
            .join(r"\"),
    };
    Some((name.to_lowercase(), text::plain(&value).trim().to_owned()))
}

impl Registry {
    pub fn read(file: &str, text: &str, warnings: &mut Vec<Fault>) -> Result<Self, Fault> {
        let mut registry = Self::default();
        let mut inside = false;
        let mut found = false;
        for (line, text) in super::lines(text)
            .skip(1)
            .filter(|(_, line)| !line.is_empty() && !line.starts_with(';'))
        {
            if text.starts_with('[') {
                inside = text
                    .to_lowercase()
                    .split_once(KEY)
                    .is_some_and(|(_, rest)| rest.starts_with(['\\', ']']));
                found |= inside;
            } else if inside {
                let taken = entry(text).ok_or(render!("cypet-unknown-type"));
                let taken = taken.and_then(|(name, value)| {
                    registry.take(&name, &value).map_err(|why| format!("{name} {why}"))
                });
                warnings.extend(taken.err().map(|why| Fault::at(file, line, why)));
            }
        }
        found.then_some(registry).ok_or_else(|| Fault::new(file, render!("cypet-no-key")))
    }

    fn take(&mut self, name: &str, value: &str) -> Result<(), Unused> {
        let number = || {
            super::number(value)
                .filter(|number| *number >= 0.0)
                .ok_or(Unused::NotANumber(value.into()))
        };

        let whole = || number().map(|number| number as u32);
        let bit = |bit: u32| whole().map(|bits| json!(bits & bit != 0));
        let flag = || match value.to_lowercase().as_str() {
            "true" | "-1" | "1" => Ok(json!(true)),
            "false" | "0" => Ok(json!(false)),
            _ => Err(Unused::NotAFlag(value.into())),
        };

        let settings = &mut self.settings;
        match name {
            "bestage" => self.best_age = Some(number()?),
            "bestperson" => self.best_person = value.to_owned(),
            "licenseename" => settings.extend([("owner", json!(value))]),
            "autobringup" => {
                settings.extend([("view.stats", bit(1)?), ("view.discipline", bit(2)?)])
            }
            "warningmode" => settings.extend([
                ("warnings.popup", bit(1)?),
                ("warnings.status_line", bit(2)?),
                ("warnings.bold", bit(4)?),
            ]),
            "showtoolbar" => settings.extend([("view.toolbar", flag()?)]),
            "playsounds" => settings.extend([("sound.enabled", flag()?)]),
            "suspendsoundstatus" => settings.extend([("sound.silent_in_status_view", flag()?)]),
            "soundinterval" => settings.extend([("sound.chatter_one_in", json!(whole()?))]),
            "bosswait" => settings.extend([("boss_wait", json!(Span::seconds(whole()?.into())))]),
            "startupmode" => {
                let mode = ["nothing", "save", "last", "choose", "new"]
                    .get(whole()? as usize)
                    .ok_or(Unused::NotAMode)?;
                settings.insert("start.open", json!(mode));
            }
            "startupfilename" => {
                let file = value.rsplit(['\\', '/']).next().unwrap_or_default();
                settings.insert(
                    "start.save",
                    json!(
                        names::slug(file.rsplit_once('.').map_or(file, |(stem, _)| stem))
                            .unwrap_or_default()
                    ),
                );
            }
            "timerinterval" => {
                let tick = whole()?.clamp(100, 86_400_000);
                settings.insert("tick", json!(Span::millis(tick.into())));
                if tick != whole()? {
                    return Err(Unused::Clamped(tick));
                }
            }
            "prompting" => return Err(Unused::AboutSaving),
            _ => return Err(Unused::Unknown),
        }
        Ok(())
    }

    pub fn record(&self) -> Option<Record> {
        let age = self.best_age.filter(|age| *age > 0.0)?;
        let pet = render!("cypet-record-holder");
        let rules = "cypet".into();
        let age_unit = "year".into();
        Some(build!(Record {
            pet,
            owner: self.best_person.clone(),
            rules,
            age,
            age_unit,
            level: 1,
            outcome: Some(Outcome::Died)
        }))
    }
}
