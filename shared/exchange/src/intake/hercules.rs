//! A Hercules pet database.

use super::{Done, Finding, Import, Table, pack::Checked};
use pocketkin_dialogue::{Outcome, Owner};
use pocketkin_engine::Species;
use pocketkin_formats::hercules::{Database, to_pack};
use pocketkin_home::packs::builtin_art;
use pocketkin_language::{Message, message, render};
use pocketkin_notation::Fault;
use serde_json::{Value, json};
use std::path::PathBuf;

/// The looks that imported species borrow. Changing this list would change how they look.
const LOOKS: [&str; 16] = [
    "dog",
    "cat",
    "mossling",
    "bunny",
    "axolotl",
    "owl",
    "emberling",
    "wisp",
    "dog-baby",
    "cat-baby",
    "mossling-baby",
    "bunny-baby",
    "axolotl-baby",
    "owl-baby",
    "emberling-baby",
    "wisp-baby",
];

pub struct Read {
    /// Its pack's id, if that is not to be the usual one.
    pub id: Option<String>,
    path: PathBuf,
    species: Vec<Species>,
    warnings: Vec<Fault>,
}

impl Read {
    pub fn new(paths: &[PathBuf]) -> Outcome<Self> {
        let mut database = Database::default();
        paths.iter().try_for_each(|path| database.add_file(path))?;
        Ok(Self::of(database, paths.first().cloned().unwrap_or_default()))
    }

    /// `path` is that of its first file.
    pub fn of(mut database: Database, path: PathBuf) -> Self {
        let species = database.species();
        database.warnings.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        Self { id: None, path, species, warnings: database.warnings }
    }
}

impl Finding for Read {
    fn kind(&self) -> &'static str {
        "hercules-pet-db"
    }

    fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    fn describe(&self) -> (Value, String) {
        let recipes: usize = self.species.iter().map(|it| it.evolve.len()).sum();
        let totals = [
            message!("count-pets", count = self.species.len()),
            message!("count-recipes", count = recipes),
            message!("count-warnings", count = self.warnings.len()),
        ];
        let words = render!("import-database", totals = Message::commas(totals));
        (json!({"species": super::pack::species_json(&self.species)}), words)
    }

    fn table(&self) -> Table {
        let heading = vec![
            render!("import-column-id"),
            render!("import-column-name"),
            render!("import-column-food"),
            render!("import-column-hunger"),
            render!("import-column-capture"),
            render!("import-column-perks"),
        ];

        let rows = self.species.iter().map(|it| {
            let perks = it
                .perk(1000)
                .map(|perk| pocketkin_language::Message::commas(perk.lines(true)).to_string())
                .unwrap_or_default();
            let hunger =
                render!("import-hunger", amount = it.hunger_decrement, seconds = it.hunger_delay);
            vec![
                it.id.clone(),
                it.name.clone(),
                it.food_item.clone(),
                hunger,
                format!("{}%", f64::from(it.capture_rate) / 100.0),
                perks,
            ]
        });
        Table { heading: Some(heading), rows: rows.collect() }
    }

    fn import(&self, owner: &dyn Owner, how: &Import, done: &mut Done) -> Outcome {
        if self.species.is_empty() {
            done.push(render!("import-empty-database", path = self.path));
            return Ok(());
        }
        let usual = || how.pack_id(&self.path.file_stem().unwrap_or_default().to_string_lossy());
        let id = self.id.clone().map_or_else(usual, Ok)?;
        let looks = LOOKS.map(|look| {
            builtin_art(&format!("looks/{look}.toml")).unwrap_or_default().into_owned()
        });
        Checked::new(owner, &self.path, to_pack(&id, &self.species, &looks))?
            .import(owner, how, done)
    }
}
