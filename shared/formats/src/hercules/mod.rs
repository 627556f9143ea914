//! The Hercules server's `pet_db.conf`.

mod fields;
mod includes;
mod lexer;
mod perks;
mod record;
mod script;
mod syntax;

pub use lexer::{Include, NotIncluded};

use crate::{Bundle, Tree, tree};
use includes::Includes;
use lexer::Sources;
use pocketkin_engine::{Recipe, Species};
use pocketkin_language::{render, text};
use pocketkin_notation::{Fault, decode};
use record::Record;
use std::{
    cell::RefCell,
    collections::BTreeMap,
    path::{Path, PathBuf},
};
use syntax::Value;

pub const LARGEST_FILE: u64 = 16 << 20;

/// Whether it has the list of pets itself.
pub fn has_list(text: &str) -> bool {
    let opens = |rest: &str| rest.trim_start().starts_with([':', '=']);
    text.split("pet_db").skip(1).any(opens)
}

pub fn is_database(text: &str) -> bool {
    has_list(text) || text.lines().any(|line| line.trim_start().starts_with("@include"))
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
        let name = path.display().to_string();
        let bytes = crate::read_file(path, LARGEST_FILE)?;
        let folder = std::path::absolute(path).and_then(|it| it.with_file_name("").canonicalize());
        let folder = folder.map_err(|why| Fault::new(&name, why))?;
        let names: Vec<_> = folder.iter().map(|it| it.to_string_lossy().into_owned()).collect();
        let (includes, depth) = Includes::of(&names);
        let db: PathBuf = folder.iter().take(depth).collect();
        self.add_with(&name, &bytes, &includes, &|path| read_under(&db, path))
    }

    /// Like [`add_file`](Self::add_file), for a file in a folder or ZIP.
    pub fn add_from(&mut self, tree: &Tree, path: &str) -> Result<(), Fault> {
        if let Some(on_disk) = tree.path_on_disk(path) {
            return self.add_file(on_disk);
        }
        let names: Vec<_> = tree::split(path).0.split_terminator('/').map(str::to_owned).collect();
        let (includes, depth) = Includes::of(&names);
        let db: String = names[..depth].iter().map(|name| format!("{name}/")).collect();
        let name = tree.place(path).display().to_string();
        self.add_with(&name, &tree.read(path)?, &includes, &|it| {
            read_from(tree, &(db.clone() + it))
        })
    }

    /// `read` takes a path from `db`.
    fn add_with(
        &mut self,
        name: &str,
        bytes: &[u8],
        includes: &Includes,
        read: &dyn Fn(&str) -> Result<Option<Named>, Fault>,
    ) -> Result<(), Fault> {
        let stand_ins = RefCell::new(vec![]);
        self.add(name, bytes, &|written| {
            for candidate in includes.candidates(written) {
                let Some(file) = read(&candidate.path)? else {
                    continue;
                };
                if !candidate.is_as_named {
                    let why = render!("hercules-include-stands-in", written, file = file.0);
                    stand_ins.borrow_mut().push(Fault::new(name, why));
                }
                return Ok(file);
            }
            Err(includes.not_found(written))
        })?;
        self.warnings.extend(stand_ins.take());
        Ok(())
    }

    pub fn add(&mut self, name: &str, bytes: &[u8], include: &Include) -> Result<(), Fault> {
        let (sources, tokens) = lexer::read(name, bytes, include)?;
        let settings = syntax::parse(&sources, tokens)?;
        let list = settings.iter().find(|setting| setting.key == "pet_db");
        let Some(Value::List(entries)) = list.map(|setting| &setting.value) else {
            return Err(Fault::new(name, render!("hercules-no-list")));
        };

        let mut seen = std::collections::BTreeSet::new();
        for (place, entry) in entries {
            let Value::Group(fields) = entry else {
                self.warnings.push(sources.fault(*place, render!("hercules-not-in-braces")));
                continue;
            };
            if let Some(record) = self.read_entry(&sources, *place, fields) {
                let id = record.species.source_id.unwrap_or_default();
                if !seen.insert(id) {
                    self.warnings.push(sources.fault(*place, render!("hercules-repeated-id", id)));
                } else if self.places.contains_key(&id) && !record.inherits {
                    self.warnings
                        .push(sources.fault(*place, render!("hercules-overridden-id", id)));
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
        place: lexer::Location,
        settings: &[syntax::Setting],
    ) -> Option<Record> {
        let mut fields = fields::Fields::new(sources, place, settings, &mut self.warnings);
        if fields.has("SpriteName") && !std::mem::replace(&mut self.old_form_noted, true) {
            fields.warn("SpriteName", render!("hercules-old-form"));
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
                        hint: Default::default(),
                        or: vec![],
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

/// A file's name for messages, and its bytes.
type Named = (String, Vec<u8>);

/// Reads a file in any letter case. It lists only the folders on the way, since `db` may stand for
/// one of any size.
fn read_under(db: &Path, path: &str) -> Result<Option<Named>, Fault> {
    let step = |folder: PathBuf, name: &str| {
        let mut entries = std::fs::read_dir(&folder).into_iter().flatten().flatten();
        let exact = Some(folder.join(name)).filter(|it| it.exists());
        exact.or_else(|| Some(entries.find(|it| it.file_name().eq_ignore_ascii_case(name))?.path()))
    };
    let Some(place) = path.split('/').try_fold(db.to_owned(), step) else { return Ok(None) };
    if !place.canonicalize().is_ok_and(|real| real.starts_with(db)) {
        return Err(Fault::new(place.display(), tree::a_link()));
    }
    Ok(Some((place.display().to_string(), crate::read_file(&place, LARGEST_FILE)?)))
}

fn read_from(tree: &Tree, path: &str) -> Result<Option<Named>, Fault> {
    let Some(path) = tree.find(path) else { return Ok(None) };
    let place = tree.place(path).display().to_string();
    if tree.size(path) > LARGEST_FILE {
        return Err(Fault::new(place, render!("hercules-too-large")));
    }
    Ok(Some((place, tree.read(path)?.into())))
}

/// The file has no art, so each species gets one of `looks` in a colour of its own, stable for its `Id`.
pub fn to_pack(id: &str, species: &[Species], looks: &[Vec<u8>]) -> Bundle {
    let mut bundle = Bundle::converted_pack(id, &render!("hercules-pack-description"), None);
    for species in species {
        let hash = text::fingerprint(format!("{0} {0}", species.id).as_bytes()) >> 16;
        let look = looks
            .get(hash as usize % looks.len().max(1))
            .map(|bytes| decode(bytes))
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
