//! The welcome, and every later new game: one form, on which Enter alone is enough.

use crate::view::{app::App, input, page::*};
use pocketkin_art::Subject;
use pocketkin_language::{ToMessage, message, render};
use pocketkin_protocol::{Choices, Gender, Mood, build, calls};
use ratatui::crossterm::event::KeyCode;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Name,
    Species,
    Rules,
    Strength,
    Gender,
    AtLogin,
}

#[derive(Default)]
pub struct Form {
    choices: Choices,
    /// Whether this is the first use.
    pub first: bool,
    pub at_login: bool,
    /// The owner's own name for it; while this is empty, the suggestion stands.
    typed: String,
    suggestion: usize,
    species: usize,
    /// Until the owner chooses, the species is the rule set's usual one.
    species_chosen: bool,
    rules: usize,
    strength: usize,
    gender: usize,
}

impl Form {
    pub fn new(app: &App) -> Self {
        let choices = app.fetch(calls::GetChoices::default());
        Self {
            first: choices.saves.is_empty() && !choices.species.is_empty(),
            at_login: true,
            strength: 5,
            choices,
            ..Self::default()
        }
    }

    /// Whether the daemon has yet to say what there is to choose from.
    pub fn lacks_choices(&self) -> bool {
        self.choices.species.is_empty()
    }

    /// The default game, which is listed first, keeps its welcome short.
    fn fields(&self) -> Vec<Field> {
        let classic = [Field::Strength, Field::Gender].into_iter().filter(|_| self.rules > 0);
        [Field::Name, Field::Species, Field::Rules]
            .into_iter()
            .chain(classic)
            .chain(self.first.then_some(Field::AtLogin))
            .collect()
    }

    fn follow_the_rules(&mut self) {
        let usual = self.choices.rules.get(self.rules).and_then(|rules| rules.species.as_ref());
        let place = self.choices.species.iter().position(|species| Some(&species.id) == usual);
        self.species = place.filter(|_| !self.species_chosen).unwrap_or(self.species);
    }

    pub fn wish(&self) -> calls::NewGame {
        let shown = |field| self.fields().contains(&field);
        let suggested = self.choices.names.get(self.suggestion).cloned().unwrap_or("Kin".into());
        build!(calls::NewGame {
            name: if self.typed.is_empty() { suggested } else { self.typed.clone() },
            species: self.choices.species.get(self.species).map(|choice| choice.id.clone()),
            rules: self.choices.rules.get(self.rules).map(|choice| choice.id.clone()),
            strength: shown(Field::Strength).then_some(self.strength as u8),
            gender: shown(Field::Gender).then_some(Gender::ALL[self.gender]),
        })
    }

    /// Says whether the key was the form's.
    pub fn press(&mut self, row: usize, key: KeyCode) -> bool {
        let Some(field) = self.fields().get(row).copied() else { return false };
        if !matches!(key, KeyCode::Left | KeyCode::Right) {
            return field == Field::Name && input::edit(&mut self.typed, key);
        }
        let turn = |at: &mut usize, count: usize| {
            *at = (*at + if key == KeyCode::Left { count.max(1) - 1 } else { 1 }) % count.max(1)
        };

        match field {
            Field::Name if !self.typed.is_empty() => self.typed.clear(),
            Field::Name => turn(&mut self.suggestion, self.choices.names.len()),
            Field::Species => {
                turn(&mut self.species, self.choices.species.len());
                self.species_chosen = true;
            }
            Field::Rules => {
                turn(&mut self.rules, self.choices.rules.len());
                self.follow_the_rules();
            }
            Field::Strength => turn(&mut self.strength, 11),
            Field::Gender => turn(&mut self.gender, Gender::ALL.len()),
            Field::AtLogin => self.at_login ^= true,
        }
        true
    }

    pub fn page(&self) -> Page {
        let species = self.choices.species.get(self.species).cloned().unwrap_or_default();
        let rules = self.choices.rules.get(self.rules).cloned().unwrap_or_default();
        let row = |field| match field {
            Field::Name => (render!("view-name"), self.wish().name, render!("view-name-detail")),
            Field::Species => {
                (render!("view-species"), species.name.clone(), species.description.clone())
            }
            Field::Rules => (render!("view-game"), rules.name.clone(), rules.description.clone()),
            Field::Strength => (
                render!("view-strength"),
                self.strength.to_string(),
                render!("view-strength-detail"),
            ),
            Field::Gender => (
                render!("view-gender"),
                Gender::ALL[self.gender].to_message().to_string(),
                render!("view-gender-detail"),
            ),
            Field::AtLogin => (
                render!("view-at-login"),
                if self.at_login {
                    render!("view-at-login-on")
                } else {
                    render!("view-at-login-off")
                },
                render!("view-at-login-detail"),
            ),
        };

        let fields = self
            .fields()
            .into_iter()
            .map(row)
            .map(|(label, value, detail)| (label, format!("‹ {value} ›"), detail));
        let rows = fields.chain([(render!("view-hatch"), String::new(), String::new())]).map(
            |(label, value, detail)| Row {
                detail,
                picture: species
                    .look
                    .as_ref()
                    .map(|look| Subject::new(look, Mood::Content))
                    .map(Shown::Creature),
                ..Row::new(label, value, Some(Intent::Hatch))
            },
        );

        let title = if self.first { render!("view-welcome") } else { render!("view-new-game") };
        Page {
            hint: format!("{}  ", message!("view-change-keys")),
            ..Page::new(title, render!("view-new-game-intro"), rows.collect()).pictured()
        }
    }
}
