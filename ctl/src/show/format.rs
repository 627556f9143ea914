//! The status as one line, for prompts and bars.

use pocketkin_client::{
    wording::{self, State},
    work,
};
use pocketkin_language::{
    message,
    text::{self, escape_markup},
};
use pocketkin_protocol::{Mood, Reaction, Stat, Status};
use std::str::FromStr;

const KEYS: &str = "name, species, stage, mood, face, state, feeling, level, age, coins, warning, wish, speech, countdown, work, line, or a stat";

#[derive(Clone)]
pub enum Format {
    Prompt,
    Tmux,
    Waybar,
    Template(String),
}

/// Makes values plain text for the program that will show them.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Escape {
    Tmux,
    Markup,
    Polybar,
    Zsh,
}

impl Escape {
    fn apply(self, value: &str) -> String {
        match self {
            Self::Tmux => value.replace('#', "##"),
            Self::Markup => escape_markup(value),
            Self::Polybar => value.replace("%{", "% {"),
            Self::Zsh => value.replace('%', "%%"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", message!("status-unknown-key", key = _0, keys = KEYS))]
pub struct UnknownKey(String);

impl FromStr for Format {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, UnknownKey> {
        let mut unknown = None;
        text::fill(text, |key| {
            // Braces round anything but a plain word belong to the bar, as in `%{F#f00}`.
            let is_word = key.len() > 1 && key.chars().all(|c| c.is_ascii_lowercase());
            unknown = unknown.take().or_else(|| {
                (is_word && value(&Status::default(), key).is_none()).then(|| key.to_owned())
            });
            None
        });
        match (text, unknown) {
            ("prompt", _) => Ok(Self::Prompt),
            ("tmux", _) => Ok(Self::Tmux),
            ("waybar", _) => Ok(Self::Waybar),
            (_, Some(key)) => Err(UnknownKey(format!("{{{key}}}"))),
            _ => Ok(Self::Template(text.to_owned())),
        }
    }
}

/// In ASCII, which is one cell wide in every font.
pub fn face(status: &Status) -> &'static str {
    match status.pet.as_ref().map(|pet| (pet.mood, pet.back_at)) {
        None => "( )",
        Some((_, Some(_))) => "o_o/",
        Some((Mood::Happy, _)) => "^_^",
        Some((Mood::Hungry, _)) => "o0o",
        Some((Mood::Sad, _)) => "T_T",
        Some((Mood::Bored, _)) => "-_-",
        Some((Mood::Dirty, _)) => "@_@",
        Some((Mood::Tired, _)) => "=_=",
        Some((Mood::Sick, _)) => "+_+",
        Some((Mood::Asleep, _)) => "u_u",
        Some((Mood::Gone, _)) => "x_x",
        Some(_) => "o_o",
    }
}

fn value(status: &Status, key: &str) -> Option<String> {
    let pet = status.pet.clone().unwrap_or_default();
    Some(match key {
        "name" => pet.name,
        "species" => pet.species_name,
        "stage" => pet.stage.to_string(),
        "mood" => pet.mood.to_string(),
        "face" => face(status).into(),
        "state" => status.state().into(),
        "feeling" if status.feeling.is_empty() => status.state().into(),
        "feeling" => status.feeling.clone(),
        "level" => pet.level.to_string(),
        "age" => super::number(pet.age),
        "coins" => status.coins.to_string(),
        "warning" => {
            status.warnings.first().map(|warning| warning.text.clone()).unwrap_or_default()
        }
        "wish" => pet.wish.map(|wish| wish.text).unwrap_or_default(),
        "countdown" => wording::countdown(status),
        "work" => work::summary(status),
        "line" => work::lines(status),
        "speech" => pet.speech.unwrap_or_default(),
        _ => pet
            .stats
            .get(&key.parse::<Stat>().ok()?)
            .map(|value| value.floor().to_string())
            .unwrap_or_default(),
    })
}

impl Format {
    /// With no daemon, no pet, or in boss mode, there is nothing to show.
    pub fn render(&self, status: Option<&Status>, escape: Option<Escape>) -> String {
        let Some((status, pet)) =
            status.filter(|it| it.boss_until.is_none()).and_then(|it| Some((it, it.pet.as_ref()?)))
        else {
            return String::new();
        };
        let fill = |template: &str, escape: Option<Escape>| {
            text::fill(template, |key| {
                value(status, key)
                    .map(|it| text::plain(&it))
                    .map(|it| escape.map_or(it.clone(), |how| how.apply(&it)))
            })
        };
        let warns = !status.warnings.is_empty();
        let line = match (
            matches!(State::of(status), Some(State::In(Mood::Content | Mood::Happy))),
            warns,
        ) {
            _ if status.focus.is_some() && pet.back_at.is_some() && !status.paused => {
                "{face} {name} ({feeling}, {countdown})"
            }
            (true, false) => "{face} {name}",
            (true, true) => "{face} {name} (!)",
            (false, _) => "{face} {name} ({feeling})",
        };
        let has_lines = !status.lines.is_empty() && !matches!(self, Self::Prompt);
        let more = [(!status.work.is_empty()).then_some("{work}"), has_lines.then_some("{line}")];
        let line =
            &more.into_iter().flatten().fold(line.to_owned(), |line, more| line + " · " + more);
        let waits = status.activity == Some(Reaction::Waiting);
        match self {
            Self::Template(template) => fill(template, escape),
            Self::Prompt => fill(line, escape),
            Self::Tmux if warns => {
                format!("#[fg=red,bold]{}#[default]", fill(line, Some(Escape::Tmux)))
            }
            Self::Tmux if waits => {
                format!("#[fg=yellow,bold]{}#[default]", fill(line, Some(Escape::Tmux)))
            }
            Self::Tmux => fill(line, Some(Escape::Tmux)),
            Self::Waybar => {
                let stats = pet.stats.iter().map(|(stat, value)| {
                    format!("{} {}", wording::stat_label(*stat), value.floor())
                });
                let tooltip: Vec<_> = [wording::headline(status)]
                    .into_iter()
                    .chain(wording::further_warnings(status).map(|it| it.text.clone()))
                    .chain(status.work.iter().map(work::phrase))
                    .chain(stats)
                    .collect();

                let class: Vec<_> = [pet.mood.as_str()]
                    .into_iter()
                    .chain(warns.then_some("warning"))
                    .chain(status.activity.map(Reaction::as_str))
                    .collect();
                let text = fill(line, Some(Escape::Markup));
                let tooltip = escape_markup(&tooltip.join("\n"));
                serde_json::json!({"text": text, "alt": pet.mood, "tooltip": tooltip, "class": class}).to_string()
            }
        }
    }
}
