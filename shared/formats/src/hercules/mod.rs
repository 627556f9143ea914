//! The Hercules server's `pet_db.conf`.

mod fields;
mod lexer;
mod perks;
mod record;
mod script;
mod syntax;

pub use lexer::Include;

use crate::Bundle;
use lexer::Sources;
use pocketkin_engine::{Recipe, Species};
use pocketkin_notation::{Fault, text};
use record::Record;
use std::{collections::BTreeMap, path::Path};
use syntax::Value;

pub const LARGEST_FILE: u64 = 16 << 20;

pub fn is_database(text: &str) -> bool {
    let opens = |rest: &str| rest.trim_start().starts_with([':', '=']);
    text.split("pet_db").skip(1).any(opens)
        || text.lines().any(|line| line.trim_start().starts_with("@include"))
}

#[derive(Default)]
pub struct Database {
    records: Vec<Record>,
    places: BTreeMap<i64, usize>,
    /// What the server would silently clamp, skip or ignore.
    pub warnings: Vec<Fault>,
    old_form_noted: bool,
}

impl Database {
    /// Reads a file. Its entries replace earlier ones of the same `Id`.
    pub fn add_file(&mut self, path: &Path) -> Result<(), Fault> {
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        self.add(&path.display().to_string(), &crate::read_file(path, LARGEST_FILE)?, &|name| {
            include(folder, name)
        })
    }

    pub fn add(&mut self, name: &str, bytes: &[u8], include: &Include) -> Result<(), Fault> {
        let (sources, tokens) = lexer::read(name, bytes, include)?;
        let settings = syntax::parse(&sources, tokens)?;
        let list = settings.iter().find(|setting| setting.key == "pet_db");
        let Some(Value::List(entries)) = list.map(|setting| &setting.value) else {
            return Err(Fault::new(name, "found no list; expected `pet_db: ( … )`"));
        };
        let mut seen = std::collections::BTreeSet::new();
        for (place, entry) in entries {
            let Value::Group(fields) = entry else {
                self.warnings
                    .push(sources.fault(*place, "this entry is not in braces, and is skipped"));
                continue;
            };
            if let Some(record) = self.read_entry(&sources, *place, fields) {
                let id = record.species.source_id.unwrap_or_default();
                if !seen.insert(id) {
                    self.warnings.push(sources.fault(
                        *place,
                        format!("Id {id} is repeated; this entry replaces the earlier one"),
                    ));
                }
                match *self.places.entry(id).or_insert(self.records.len()) {
                    index if index == self.records.len() => self.records.push(record),
                    index => self.records[index] = record,
                }
            }
        }
        Ok(())
    }

    fn read_entry(
        &mut self,
        sources: &Sources,
        place: lexer::Place,
        settings: &[syntax::Setting],
    ) -> Option<Record> {
        let mut fields = fields::Fields::new(sources, place, settings, &mut self.warnings);
        if fields.has("SpriteName") && !std::mem::replace(&mut self.old_form_noted, true) {
            fields.warn(
                "SpriteName",
                "entries with SpriteName are read in the form used before April 2020",
            );
        }
        Record::read(fields, |id| self.places.get(&id).map(|index| self.records[*index].clone()))
    }

    /// The species, each with its `Id` as its id, and with every recipe led to its egg's first entry.
    pub fn species(&mut self) -> Vec<Species> {
        let mut by_egg = BTreeMap::new();
        for record in &self.records {
            by_egg.entry(&record.species.egg_item).or_insert(&record.species.id);
        }
        let mut all = vec![];
        for record in &self.records {
            let mut species = record.finished();
            for (egg, items, dead_end) in &record.recipes {
                match by_egg.get(egg) {
                    Some(into) => species.evolve.push(Recipe {
                        into: (*into).clone(),
                        items: items.clone(),
                        raised: vec![],
                    }),
                    None => self.warnings.push(dead_end.clone()),
                }
            }
            all.push(species);
        }
        all
    }
}

/// Finds an included file as it is named, or else by its last part, but only inside `folder`.
fn include(folder: &Path, name: &str) -> Result<(String, Vec<u8>), String> {
    let name = name.replace('\\', "/");
    let root = folder.canonicalize().map_err(|error| error.to_string())?;
    let candidates =
        [Some(folder.join(&name)), Path::new(&name).file_name().map(|last| folder.join(last))];
    let found = candidates
        .into_iter()
        .flatten()
        .filter_map(|path| path.canonicalize().ok())
        .find(|path| path.starts_with(&root));
    let path = found.ok_or_else(|| {
        format!("`{name}` is not in this file's folder, and nothing outside it is read")
    })?;
    Ok((
        path.display().to_string(),
        crate::read_file(&path, LARGEST_FILE).map_err(|fault| fault.cause)?,
    ))
}

/// The file has no art, so each species gets one of `looks` in a colour of its own, stable for its `Id`.
pub fn to_pack(id: &str, species: &[Species], looks: &[Vec<u8>]) -> Bundle {
    let mut bundle = Bundle::converted_pack(id, "Species from a Hercules pet database.", None);
    for species in species {
        let hash = text::fingerprint(format!("{0} {0}", species.id).as_bytes()) >> 16;
        let look = looks
            .get(hash as usize % looks.len().max(1))
            .map(|bytes| text::decode(bytes))
            .unwrap_or_default();
        let hue = 20 + (hash >> 16) % 320;
        bundle.0.insert(
            format!("looks/{}.toml", species.id),
            format!("hue = {hue}\n{look}").into_bytes(),
        );
        bundle.add_toml(&format!("species/{}.toml", species.id), species);
    }
    bundle
}
