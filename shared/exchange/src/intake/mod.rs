//! Finds what a path holds, and takes it in.

mod card;
pub mod civ2;
pub mod codex;
mod cypet;
mod hercules;
pub mod house;
pub mod pack;
mod plugin;
mod recognise;
mod rules;
mod search;
pub mod skin_sources;
mod skins;

use pocketkin_dialogue::{Failure, NextStep, Outcome, Owner};
use pocketkin_language::{render, text::plain};
use pocketkin_notation::Fault;
use serde::Serialize;
use serde_json::Value;
use std::path::PathBuf;

pub use recognise::examine;
pub use search::{Found, Thing};

/// Something that has been read and understood, and has changed nothing yet.
pub trait Finding {
    fn kind(&self) -> &'static str;
    fn warnings(&self) -> &[Fault];
    /// Its own fields for `inspect --json`, and the same in words.
    fn describe(&self) -> (Value, String);
    /// What it holds many of, for a client that has the room.
    fn table(&self) -> Table {
        Table::default()
    }

    /// One line about it, for a list.
    fn gist(&self) -> String {
        self.describe().1.lines().next().unwrap_or_default().to_owned()
    }

    /// Why it is left out when a collection is imported, if it is.
    fn refusal(&self) -> Option<Failure> {
        None
    }
    /// Takes it in, one whole part at a time.
    fn import(&self, owner: &dyn Owner, how: &Import, done: &mut Done) -> Outcome;
}

#[derive(Default)]
pub struct Table {
    pub heading: Option<Vec<String>>,
    pub rows: Vec<Vec<String>>,
}

/// A sentence for each part that has come in, so that a failure midway can say what stays.
pub type Done = Vec<String>;

fn cut_short(owner: &dyn Owner, why: Failure, done: &Done) -> Failure {
    if done.is_empty() {
        return why;
    }
    Failure::Failed(render!("import-cut-short", why = owner.explain(&why), done = done.join("\n")))
}

pub fn as_texts(warnings: &[Fault]) -> Vec<String> {
    warnings.iter().map(Fault::to_string).collect()
}

impl Found {
    pub fn left_out(&self) -> Vec<String> {
        self.broken.iter().map(|why| render!("import-left-out", why = why.reason())).collect()
    }

    /// A line for each thing.
    pub fn listing(&self) -> String {
        let line = |thing: &Thing| {
            let place = plain(&thing.place.to_string_lossy());
            format!("{}\n  {place}", thing.finding.gist())
        };
        self.things.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

#[derive(Default)]
pub struct Import {
    pub paths: Vec<PathBuf>,
    /// The id of the pack that another program's files become.
    pub id: Option<String>,
    /// The rule set for CyPet pets.
    pub rules: Option<String>,
    /// Consent to everything, given beforehand.
    pub yes: bool,
}

/// One thing that has come in.
#[derive(Serialize)]
pub struct Imported {
    pub kind: &'static str,
    pub text: String,
    pub warnings: Vec<String>,
}

impl Import {
    pub fn run(self, owner: &dyn Owner) -> Outcome<Vec<Imported>> {
        // Everything is read before anything is changed.
        let mut findings = vec![];
        for found in examine(owner, &self)? {
            findings.extend(self.choose(owner, found)?.into_iter().map(|thing| thing.finding));
        }
        let mut done = Done::new();
        let mut imported = vec![];
        for finding in findings {
            for it in finding.warnings() {
                owner.warn(&it.to_string());
            }
            let first = done.len();
            finding.import(owner, &self, &mut done).map_err(|why| cut_short(owner, why, &done))?;
            let text = done[first..].join("\n");
            let warnings = as_texts(finding.warnings());
            imported.push(Imported { kind: finding.kind(), text, warnings });
        }
        Ok(imported)
    }

    /// The things to take, of all that one path holds.
    fn choose(&self, owner: &dyn Owner, mut found: Found) -> Outcome<Vec<Thing>> {
        for it in &found.left_out() {
            owner.warn(it);
        }
        if found.things.iter().any(|thing| thing.finding.refusal().is_none()) {
            found.things.retain(|thing| {
                thing.finding.refusal().inspect(|it| owner.warn(&owner.explain(it))).is_none()
            });
        }

        if found.things.len() < 2 || self.yes {
            return Ok(found.things);
        }
        let number = found.things.len();

        // A script that names a pet's own folder means that pet, whatever else lies below it.
        if let Some(whole) = found.things.iter().position(|thing| thing.is_whole)
            && !owner.can_answer()
        {
            let more = render!("import-more-inside", count = number);
            owner.warn(&owner.advise(more, NextStep::TakeTheOthers));
            return Ok(vec![found.things.swap_remove(whole)]);
        }

        owner.tell(&found.listing());
        owner.confirm(&render!("import-ask-all", count = number), false)?;
        Ok(found.things)
    }

    fn pack_id(&self, usual: &str) -> Outcome<String> {
        let id = pocketkin_notation::names::slug(self.id.as_deref().unwrap_or(usual));
        id.ok_or_else(|| Failure::Advised(render!("import-bad-id"), NextStep::GiveAnId))
    }
}
