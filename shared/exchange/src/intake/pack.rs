//! A pack that has been checked whole: its game files, its pictures and its sounds.

use super::{Done, Finding, Import, Table};
use crate::translations::Review;
use pocketkin_art::{Checks, Portraits, Studio, Subject};
use pocketkin_dialogue::{NextStep, Outcome, Owner};
use pocketkin_engine::{Manifest, Pack, PackFiles, Species};
use pocketkin_formats::Bundle;
use pocketkin_home::{
    packs::{self, PackSource},
    staging::Staged,
};
use pocketkin_language::{Message, message, render, text::plain, translated};
use pocketkin_notation::{Fault, TomlFile};
use pocketkin_protocol::{Mood, build, calls};
use serde_json::{Value, json};
use std::{path::Path, sync::Arc};

pub struct Checked {
    pub manifest: Manifest,
    pub pack: Pack,
    pub bundle: Arc<Bundle>,
    pub game_files: PackFiles,
    pub studio: Studio,
    translations: Review,
    warnings: Vec<Fault>,
}

pub fn species_json<'a>(species: impl IntoIterator<Item = &'a Species>) -> Vec<Value> {
    let with_id = |species: &Species| {
        let mut fields = json!(species);
        fields["id"] = species.id.as_str().into();
        fields
    };
    species.into_iter().map(with_id).collect()
}

fn version(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect()
}

pub fn is_newer(new: &str, old: &str) -> bool {
    version(new) > version(old)
}

impl Checked {
    pub fn new(owner: &dyn Owner, path: &Path, bundle: Bundle) -> Outcome<Self> {
        let label = format!("{}/", path.display().to_string().trim_end_matches('/'));
        let game_files = bundle.0.iter().filter(|(path, _)| packs::is_game_file(path));
        let files: PackFiles =
            game_files.map(|(path, bytes)| (path.clone(), Ok(bytes.clone().into()))).collect();
        let (manifest, pack) = Pack::parse_alone(&label, &files)?;
        let mut translations = Review::of(owner.home(), &label, &bundle);
        let bundle = Arc::new(bundle);
        let id = manifest.id.clone();
        let own = Arc::clone(&bundle);
        let installed = packs::reader(owner.home());
        let read = move |pack: Option<&str>, path: &str| match pack == Some(&id) {
            true => own.0.get(path).map(|bytes| bytes.clone().into()),
            false => installed(pack, path),
        };

        let mut checked = Self {
            manifest,
            pack,
            bundle,
            game_files: files,
            studio: Studio::new(Box::new(read))?,
            warnings: std::mem::take(&mut translations.warnings),
            translations,
        };

        checked
            .check_art()
            .map_err(|fault| Fault { file: format!("{label}{}", fault.file), ..fault })?;
        checked.check_references(owner, &label);
        let own = format!("{}:", checked.manifest.id);
        let looks = checked.looks().into_iter().filter(|look| look.starts_with(&own));
        let faces: Vec<_> =
            looks.filter_map(|it| Checks(&checked.studio).misplaced_face(&it)).collect();
        let placed = |fault: Fault| Fault { file: format!("{label}{}", fault.file), ..fault };
        let pictures = checked.pack.pictures().into_iter().filter_map(|name| {
            let fault = Checks(&checked.studio).sprite(&name).err()?;
            Some(Fault { file: fault.file.replace(&own, ""), ..fault })
        });

        let faults: Vec<_> = faces.into_iter().chain(pictures).collect();
        checked.warnings.extend(faults.into_iter().map(placed));
        Ok(checked)
    }

    /// The full id of every look that it has or uses.
    pub fn looks(&self) -> Vec<String> {
        let files = self
            .bundle
            .0
            .keys()
            .filter_map(|path| path.strip_prefix("looks/")?.strip_suffix(".toml"));
        let mut looks: Vec<_> =
            self.pack.species.values().flat_map(Species::looks).cloned().collect();
        looks.extend(files.map(|name| format!("{}:{name}", self.manifest.id)));
        let mut seen = std::collections::BTreeSet::new();
        looks.retain(|look| seen.insert(look.clone()));
        looks
    }

    fn check_art(&self) -> Result<(), Fault> {
        let checks = Checks(&self.studio);
        for look in self.looks() {
            checks.look(&look)?;
        }
        for habit in self.pack.habits.keys() {
            checks.habit(habit)?;
        }
        for species in self.pack.coats.keys() {
            self.studio.coats(species)?;
        }

        self.pack
            .items
            .values()
            .filter(|item| item.picture.is_some() && !item.is_unique())
            .try_for_each(|item| {
                Portraits(&self.studio)
                    .frames(
                        &Subject {
                            accessory: item.picture.clone(),
                            ..Subject::new("dog", Mood::Content)
                        },
                        None,
                    )
                    .map(drop)
            })
    }

    fn check_references(&mut self, owner: &dyn Owner, label: &str) {
        let library = crate::offline::library(owner.home(), None);
        for (id, species) in &self.pack.species {
            let file = format!("{label}species/{}.toml", id.rsplit(':').next().unwrap_or(id));
            let targets = species.evolve.iter().map(|recipe| &recipe.into);
            let unknown = targets.filter(|into| {
                !self.pack.species.contains_key(*into) && library.species(into).is_none()
            });
            self.warnings.extend(
                unknown.map(|into| Fault::new(&file, render!("import-unknown-evolution", into))),
            );
        }

        for (id, occasion) in library.unheard_occasions(&self.pack) {
            let file = format!("{label}voices/{}.toml", id.rsplit(':').next().unwrap_or(id));
            self.warnings.push(Fault::new(file, render!("import-unheard-lines", occasion)));
        }

        let unreached = library.out_of_reach(&self.pack).into_iter();
        self.warnings
            .extend(unreached.map(|(file, why)| Fault::new(format!("{label}{file}"), why)));
        let stray = self
            .bundle
            .0
            .keys()
            .filter(|path| path.ends_with(".toml") && !packs::is_game_file(path));
        let stray = stray.filter(|path| {
            let is_its_animation = |id: &String| {
                **path == format!("habits/{}.toml", id.rsplit(':').next().unwrap_or(id))
            };
            !["builds/", "languages/", "looks/", "plans/", "sounds/"]
                .iter()
                .any(|it| path.starts_with(it))
                && !self.pack.habits.keys().any(is_its_animation)
        });

        self.warnings.extend(
            stray.map(|path| Fault::new(format!("{label}{path}"), render!("import-stray-file"))),
        );
    }

    pub fn summary(&self) -> String {
        let looks = self.bundle.0.keys().filter(|path| path.starts_with("looks/")).count();
        let summary = message!(
            "import-pack-summary",
            species = self.pack.species.len(),
            items = render!("count-items", count = self.pack.items.len()),
            looks = render!("count-looks", count = looks),
            rule_sets = render!("count-rule-sets", count = self.pack.rules.len())
        );
        let Pack { places, visitors, festivals, habits, plants, dishes, fish, forks, .. } =
            &self.pack;
        let more = [
            (!places.is_empty()).then(|| message!("count-places", count = places.len())),
            (!plants.is_empty()).then(|| message!("count-plants", count = plants.len())),
            (!dishes.is_empty()).then(|| message!("count-recipes", count = dishes.len())),
            (!fish.is_empty()).then(|| message!("count-fish", count = fish.len())),
            (!forks.is_empty()).then(|| message!("count-forks", count = forks.len())),
            (!visitors.is_empty()).then(|| message!("count-visitors", count = visitors.len())),
            (!festivals.is_empty()).then(|| message!("count-festivals", count = festivals.len())),
            (!habits.is_empty()).then(|| message!("count-habits", count = habits.len())),
            self.translations.tags(),
        ];
        let is_bare =
            self.bundle.0.keys().all(|path| !path.contains('/') || path.starts_with("languages/"))
                && self.pack.items.is_empty();
        let summary = Some(summary).filter(|_| !is_bare || self.translations.lacks.is_empty());
        Message::commas(summary.into_iter().chain(more.into_iter().flatten())).to_string()
    }

    /// Whether a newer version is installed.
    pub fn is_outdated(&self, owner: &dyn Owner) -> bool {
        let bytes =
            packs::reader(owner.home())(Some(&self.manifest.id), "pack.toml").unwrap_or_default();
        Manifest::parse(&TomlFile::new("", &bytes))
            .is_ok_and(|installed| is_newer(&installed.version, &self.manifest.version))
    }

    /// A pack that is not newer replaces another only with the owner's consent. False if it is
    /// installed already.
    pub fn consent(&self, owner: &dyn Owner, yes: bool) -> Outcome<bool> {
        let id = &self.manifest.id;
        let folder = owner.home().packs().join(&self.manifest.id);
        if folder.exists() {
            let installed = Bundle::read(&folder).unwrap_or_default();
            if installed == *self.bundle {
                return Ok(false);
            } else if self.bundle.plays_more_of(&installed) {
                return Ok(true);
            }
            let old = installed
                .0
                .get("pack.toml")
                .and_then(|bytes| Manifest::parse(&TomlFile::new("", bytes)).ok());
            if let Some(old) = old.filter(|old| !is_newer(&self.manifest.version, &old.version)) {
                owner.confirm(
                    &plain(&render!(
                        "import-ask-replace",
                        id,
                        old = old.version,
                        new = self.manifest.version
                    )),
                    yes,
                )?;
            }
        }
        Ok(true)
    }

    pub fn install(&self, owner: &dyn Owner, yes: bool) -> Outcome<String> {
        if !self.consent(owner, yes)? {
            return Ok(render!("import-pack-there-already", id = self.manifest.id));
        }
        let mut daemon = owner.daemon()?;
        let staged = Staged::write(&owner.home().packs(), &self.bundle.0)?;
        let reply = daemon.call(&build!(calls::AdoptPack { staged: staged.name.clone() }))?;
        owner.warn_of_trouble(&reply.status);
        Ok(reply.event.text)
    }
}

impl Finding for Checked {
    fn kind(&self) -> &'static str {
        "pack"
    }

    fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    fn describe(&self) -> (Value, String) {
        let Manifest { id, version, author, licence, .. } = &self.manifest;
        let mut fields = json!(self.manifest);
        fields["species"] = species_json(self.pack.species.values()).into();
        fields["languages"] = json!(self.translations.lacks);
        let head =
            plain(&render!("import-pack", id, version, author, licence, summary = self.summary()));
        (fields, head)
    }

    fn table(&self) -> Table {
        let row = |it: &Species| {
            vec![format!("  {}", it.id), translated(&it.name), translated(&it.description)]
        };
        Table {
            heading: None,
            rows: self
                .pack
                .species
                .values()
                .map(row)
                .chain(self.translations.table().rows)
                .collect(),
        }
    }

    fn import(&self, owner: &dyn Owner, how: &Import, done: &mut Done) -> Outcome {
        let example = self
            .pack
            .species
            .keys()
            .next()
            .map(|id| owner.advise(render!("import-pack-advice"), NextStep::StartWith(id.clone())))
            .map(|advice| format!("\n{advice}"));
        let installed = self.install(owner, how.yes)?;
        done.push(render!(
            "import-pack-done",
            installed,
            summary = self.summary(),
            example = example.unwrap_or_default()
        ));
        Ok(())
    }
}

/// A pack by its path, or an installed one by its id.
pub fn open(owner: &dyn Owner, pack: &Path) -> Outcome<Checked> {
    let installed = owner.home().packs().join(pack);
    let path = if pack.exists() || !installed.exists() { pack } else { &installed };
    Checked::new(owner, path, Bundle::read(path)?)
}

/// Each installed pack, checked whole.
pub fn installed(owner: &dyn Owner) -> Vec<(String, Outcome<Checked>)> {
    let ids = packs::installed(owner.home()).into_iter().filter_map(|(id, source)| match source {
        PackSource::Folder(folder) => Some((id, folder)),
        PackSource::Builtin => None,
    });
    ids.map(|(id, folder)| (id, open(owner, &folder))).collect()
}
