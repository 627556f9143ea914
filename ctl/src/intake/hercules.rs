//! A Hercules pet database.

use super::{Done, Finding, Import, pack::Checked};
use crate::{
    failure::Outcome,
    session::Session,
    show::{self, ink},
};
use pocketkin_engine::Species;
use pocketkin_formats::hercules::{Database, to_pack};
use pocketkin_home::packs::builtin_art;
use pocketkin_notation::{Fault, text::count};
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
        let heading = ["Id", "Name", "Food", "Hunger", "Capture", "Perks at full bond"]
            .map(|title| ink::paint(ink::STRONG, title));
        let rows = self.species.iter().map(|it| {
            let perks = it.perk(1000).map(|perk| perk.lines(true).join(", ")).unwrap_or_default();
            let hunger = format!("{} in {}s", it.hunger_decrement, it.hunger_delay);
            [
                it.id.clone(),
                it.name.clone(),
                it.food_item.clone(),
                hunger,
                format!("{}%", f64::from(it.capture_rate) / 100.0),
                perks,
            ]
        });
        let recipes = self.species.iter().map(|it| it.evolve.len() as u64).sum();
        let total = [
            (self.species.len() as u64, "pet"),
            (recipes, "recipe"),
            (self.warnings.len() as u64, "warning"),
        ]
        .map(|(n, noun)| count(n, noun));
        let words = format!(
            "{}\n\nA Hercules pet database: {}.",
            show::table([heading].into_iter().chain(rows)),
            total.join(", ")
        );
        (json!({"species": super::pack::species_json(&self.species)}), words)
    }

    fn import(&self, session: &Session, how: &Import, done: &mut Done) -> Outcome {
        if self.species.is_empty() {
            done.push(format!(
                "{} has no pets, so there is nothing to import.",
                self.path.display()
            ));
            return Ok(());
        }
        let usual = || how.pack_id(&self.path.file_stem().unwrap_or_default().to_string_lossy());
        let id = self.id.clone().map_or_else(usual, Ok)?;
        let looks = LOOKS.map(|look| {
            builtin_art(&format!("looks/{look}.toml")).unwrap_or_default().into_owned()
        });
        Checked::new(session, &self.path, to_pack(&id, &self.species, &looks))?
            .import(session, how, done)
    }
}
