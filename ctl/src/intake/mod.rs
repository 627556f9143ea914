//! `inspect` and `import`: shows what a path holds, and takes it in.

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
mod shimeji;
pub mod skin_sources;

use crate::{
    ask,
    failure::{Failure, Outcome},
    session::Session,
    show::{self, ink},
};
use pocketkin_language::{render, text::plain};
use pocketkin_notation::Fault;
use recognise::examine;
use search::{Found, Thing};
use serde_json::{Value, json};
use std::{collections::BTreeSet, path::PathBuf};

/// Something that has been read and understood, and has changed nothing yet.
pub trait Finding {
    fn kind(&self) -> &'static str;
    fn warnings(&self) -> &[Fault];
    /// Its own fields for `inspect --json`, and the same in words.
    fn describe(&self) -> (Value, String);
    /// One line about it, for a list.
    fn gist(&self) -> String {
        self.describe().1.lines().next().unwrap_or_default().to_owned()
    }

    /// Why it is left out when a collection is imported, if it is.
    fn refusal(&self) -> Option<String> {
        None
    }
    /// Takes it in, one whole part at a time.
    fn import(&self, session: &Session, how: &Import, done: &mut Done) -> Outcome;
}

/// A sentence for each part that has come in, so that a failure midway can say what stays.
pub type Done = Vec<String>;

fn cut_short(why: Failure, done: &Done) -> Failure {
    if done.is_empty() {
        return why;
    }
    let (why, done) = (why.message(), done.join("\n"));
    Failure::Failed(render!("import-cut-short", why, done))
}

fn as_texts(warnings: &[Fault]) -> Vec<String> {
    warnings.iter().map(Fault::to_string).collect()
}

#[derive(clap::Args)]
pub struct Inspect {
    /// A file or folder. Further pet databases are read as overrides of the first
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Thing {
    fn fields(&self) -> Value {
        let mut fields = self.finding.describe().0;
        fields["kind"] = self.finding.kind().into();
        fields["warnings"] = as_texts(self.finding.warnings()).into();
        fields
    }
}

impl Found {
    fn left_out(&self) -> Vec<String> {
        self.broken.iter().map(|why| render!("import-left-out", why = why.message())).collect()
    }

    /// A line for each thing.
    fn listing(&self) -> String {
        let line = |thing: &Thing| {
            let place = ink::paint(ink::FAINT, plain(&thing.place.to_string_lossy()));
            format!("{}\n  {place}", thing.finding.gist())
        };
        self.things.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

impl Inspect {
    pub fn run(self, session: &Session) -> Outcome {
        let [found] = &examine(session, &Import { paths: self.paths, ..Import::default() })?[..]
        else {
            return Err(Failure::Usage(render!("import-one-at-a-time")));
        };
        let (fields, words) = match &found.things[..] {
            [only] if found.broken.is_empty() => (only.fields(), only.finding.describe().1),
            things => {
                let placed = |thing: &Thing| {
                    let mut fields = thing.fields();
                    fields["path"] = thing.place.to_string_lossy().into();
                    fields
                };
                let contents: Vec<_> = things.iter().map(placed).collect();
                let words = render!(
                    "import-collection",
                    listing = found.listing(),
                    things = render!("count-things", count = things.len())
                );
                // A pet's own folder is that pet to a script, whatever else lies below it.
                let whole = things.iter().find(|thing| thing.is_whole);
                let mut fields = whole.map_or_else(|| json!({"kind": "collection"}), Thing::fields);
                let warnings = as_texts(whole.map_or(&[], |whole| whole.finding.warnings()));
                fields["warnings"] = [warnings, found.left_out()].concat().into();
                fields["contents"] = contents.into();
                (fields, words)
            }
        };
        session.print(&fields, words)?;
        if !session.json {
            // Two databases may lie under the same overrides.
            let mut shown = BTreeSet::new();
            let warnings = found.things.iter().flat_map(|thing| as_texts(thing.finding.warnings()));
            warnings.filter(|warning| shown.insert(warning.clone())).for_each(show::warn);
            found.left_out().iter().for_each(show::warn);
        }
        Ok(())
    }
}

#[derive(clap::Args, Default)]
pub struct Import {
    /// A pack, a rules file, an exported save, a Codex pet or its sheet, Shimeji characters,
    /// CyPet's files, Hercules pet databases, or a folder or ZIP with any of them in it
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The id of the pack that another program's files become [default: from the file's name]
    #[arg(long)]
    id: Option<String>,
    /// The rule set for CyPet pets [default: cypet]
    #[arg(long)]
    rules: Option<String>,
    /// Take all of a collection, and replace a pack even with one that is not newer
    #[arg(long, short)]
    yes: bool,
}

impl Import {
    pub fn run(self, session: &Session) -> Outcome {
        // Everything is read before anything is changed.
        let mut findings = vec![];
        for found in examine(session, &self)? {
            findings.extend(self.choose(found)?.into_iter().map(|thing| thing.finding));
        }
        let (mut done, mut imported) = (Done::new(), vec![]);
        for finding in findings {
            finding.warnings().iter().for_each(show::warn);
            let first = done.len();
            finding.import(session, &self, &mut done).map_err(|why| cut_short(why, &done))?;
            let (text, warnings) = (done[first..].join("\n"), as_texts(finding.warnings()));
            imported.push(json!({"kind": finding.kind(), "text": text, "warnings": warnings}));
        }
        session.print(&json!({"imported": imported}), done.join("\n"))
    }

    /// The things to take, of all that one path holds.
    fn choose(&self, mut found: Found) -> Outcome<Vec<Thing>> {
        found.left_out().iter().for_each(show::warn);
        if found.things.iter().any(|thing| thing.finding.refusal().is_none()) {
            found
                .things
                .retain(|thing| thing.finding.refusal().inspect(|it| show::warn(it)).is_none());
        }
        if found.things.len() < 2 || self.yes {
            return Ok(found.things);
        }
        let number = found.things.len();
        // A script that names a pet's own folder means that pet, whatever else lies below it.
        if let Some(whole) = found.things.iter().position(|thing| thing.is_whole)
            && !ask::possible()
        {
            show::warn(render!("import-more-inside", count = number));
            return Ok(vec![found.things.swap_remove(whole)]);
        }
        ask::tell(found.listing());
        ask::confirm(&render!("import-ask-all", count = number), false)?;
        Ok(found.things)
    }

    fn pack_id(&self, usual: &str) -> Outcome<String> {
        let id = pocketkin_notation::names::slug(self.id.as_deref().unwrap_or(usual));
        id.ok_or_else(|| Failure::Usage(render!("import-bad-id")))
    }
}
