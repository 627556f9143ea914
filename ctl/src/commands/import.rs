//! `inspect` and `import`: shows what a path holds, and takes it in.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show::{self, ink},
};
use pocketkin_exchange::intake::{self, Table, Thing, as_texts, examine};
use pocketkin_language::render;
use serde_json::{Value, json};
use std::{collections::BTreeSet, path::PathBuf};

#[derive(clap::Args)]
pub struct Inspect {
    /// A file or folder. Further pet databases are read as overrides of the first
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

fn fields(Thing { finding, .. }: &Thing) -> Value {
    let mut fields = finding.describe().0;
    fields["kind"] = finding.kind().into();
    fields["warnings"] = as_texts(finding.warnings()).into();
    fields
}

fn words(Thing { finding, .. }: &Thing) -> String {
    let words = finding.describe().1;
    let Table { heading, rows } = finding.table();
    let Some(heading) = heading else {
        return format!("{words}\n{}", show::table(rows)).trim_end().to_owned();
    };
    let heading = heading.iter().map(|title| ink::paint(ink::STRONG, title)).collect();
    format!("{}\n\n{words}", show::table([heading].into_iter().chain(rows)))
}

/// One path with spaces in it comes as several, when it is typed without quotes.
fn rejoined(paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let words: Vec<_> = paths.iter().map(|it| it.as_os_str()).collect();
    let whole = PathBuf::from(words.join(" ".as_ref()));
    if whole.exists() && !paths.iter().all(|it| it.exists()) { vec![whole] } else { paths }
}

impl Inspect {
    pub fn run(self, session: &Session) -> Outcome {
        let [found] = &examine(
            session,
            &intake::Import { paths: rejoined(self.paths), ..Default::default() },
        )?[..] else {
            return Err(Failure::Usage(render!("import-one-at-a-time")));
        };

        let (answer, words) = match &found.things[..] {
            [only] if found.broken.is_empty() => (fields(only), words(only)),
            things => {
                let placed = |thing: &Thing| {
                    let mut fields = fields(thing);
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
                let mut fields = whole.map_or_else(|| json!({"kind": "collection"}), fields);
                let warnings = as_texts(whole.map_or(&[], |whole| whole.finding.warnings()));
                fields["warnings"] = [warnings, found.left_out()].concat().into();
                fields["contents"] = contents.into();
                (fields, words)
            }
        };

        session.print(&answer, words)?;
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

#[derive(clap::Args)]
pub struct Import {
    /// A calling card, a pack, a rules file, an exported save, a Codex pet or its sheet, Shimeji characters, GIFs or other pictures,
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
        let Self { paths, id, rules, yes } = self;
        let imported = intake::Import { paths: rejoined(paths), id, rules, yes }.run(session)?;
        let texts: Vec<_> = imported.iter().map(|it| it.text.as_str()).collect();
        session.print(&json!({"imported": imported}), texts.join("\n"))
    }
}
