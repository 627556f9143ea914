//! CyPet's files, one at a time or a whole folder at once.

use super::{
    Done, Finding, Import, house,
    pack::{Checked, species_json},
};
use crate::offline::{library, world};
use pocketkin_dialogue::settings::{self, as_typed};
use pocketkin_dialogue::{Outcome, Owner};
use pocketkin_engine::{Game, Library, Points};
use pocketkin_formats::{
    Bundle, Tree,
    cypet::{
        self, animals,
        pet::{self, CyPet},
        registry::{self, Registry},
    },
    read_file, tree,
};
use pocketkin_home::files;
use pocketkin_language::{Message, render};
use pocketkin_notation::{Fault, decode};
use pocketkin_protocol::{Stat, Status, build, calls};
use serde_json::{Value, json};
use std::path::Path;

const RULES: &str = "cypet";

/// Whatever of CyPet's was found.
#[derive(Default)]
struct Belongings {
    is_folder: bool,
    animals: Option<Checked>,
    names: Option<Checked>,
    registry: Option<Registry>,
    /// Each with its file's name, and as it would stand here.
    pets: Vec<(String, Game, Status)>,
    warnings: Vec<Fault>,
}

/// Whether a file in a folder is worth reading whole, going by its name and its start.
pub fn may_be_ours(name: &str, start: &str) -> bool {
    let has_header = pet::is_pet(start) || animals::is_list(start) || registry::is_export(start);
    has_header || name.to_lowercase().ends_with(".dat")
}

/// Whatever of CyPet's is among `paths`. If it is no folder, the tree holds only the one file.
pub fn recognise(
    owner: &dyn Owner,
    (tree, paths): (&Tree, &[&str]),
    is_folder: bool,
    how: &Import,
) -> Outcome<Option<Box<dyn Finding>>> {
    let mut found = Belongings { is_folder, ..Belongings::default() };
    let id = how.pack_id("cypet")?;
    let mut pets = vec![];
    let mut library = library(owner.home(), None);
    for name in paths.iter().filter(|path| tree.size(path) <= 1 << 20) {
        let place = tree.place(name);
        let text = decode(&tree.read(name)?);
        let file = place.display().to_string();
        let lower = name.to_lowercase();
        if pet::is_pet(&text) {
            pets.push((pet::read(&file, &text, &mut found.warnings)?, place));
        } else if animals::is_list(&text) {
            let unread = std::cell::Cell::new(None);
            let find = |bare: &str| match is_folder {
                true => {
                    let path = tree.find(&tree::resolve(tree::split(name).0, bare)?)?;
                    let read = tree.files().any(|file| file == path).then(|| tree.read(path))?;
                    read.map_err(|fault| unread.set(Some(fault))).ok().map(Vec::from)
                }
                false => beside(&tree.place(""), bare),
            };
            let list = animals::read(&file, &text, &mut found.warnings)?;
            let pack = Checked::new(
                owner,
                &place,
                animals::to_pack(&id, &file, &list, &find, &owner.studio()?, &mut found.warnings)?,
            )?;
            // A picture that is there, but could not be read, must not pass for a missing one.
            unread.take().map_or(Ok(()), Err)?;
            library.load_installed(&id, "", &pack.game_files);
            found.animals = Some(pack);
        } else if registry::is_export(&text) {
            found.registry = Some(Registry::read(&file, &text, &mut found.warnings)?);
        } else if lower.ends_with("names.dat")
            || ((!found.is_folder || lower.ends_with(".dat")) && cypet::looks_like_names(&text))
        {
            let mut pack = Bundle::converted_pack(
                &how.pack_id("cypet").map(|id| format!("{id}-names"))?,
                &render!("cypet-names-description"),
                None,
            );
            pack.add_toml(
                "names.toml",
                &json!({"names": cypet::names(&file, &text, &mut found.warnings)}),
            );
            found.names = Some(Checked::new(owner, &place, pack)?);
        }
    }

    for (pet, place) in pets {
        found.add_pet(owner, &library, &id, pet, &place, how)?;
    }
    let any = found.animals.is_some()
        || found.names.is_some()
        || found.registry.is_some()
        || !found.pets.is_empty();
    Ok(any.then(|| Box::new(found) as Box<dyn Finding>))
}

/// A file in the folder itself, in any letter case. A link could lead out of it.
fn beside(folder: &Path, bare: &str) -> Option<Vec<u8>> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let path = folder.join(
        files::names_in(folder)
            .into_iter()
            .find(|name| name.to_lowercase() == bare.to_lowercase())?,
    );
    read_file(&path, files::LARGEST_FILE).ok().filter(|_| !path.is_symlink())
}

impl Belongings {
    fn add_pet(
        &mut self,
        owner: &dyn Owner,
        library: &Library,
        pack: &str,
        mut pet: CyPet,
        file: &Path,
        how: &Import,
    ) -> Outcome {
        let mut warn = |why: String| self.warnings.push(Fault::new(file.display(), why));
        let animal = |kind: u32| {
            library.species(&format!("{pack}:{kind}")).map(|species| species.id.clone())
        };
        if pet.kind > 1 && animal(pet.kind).is_none() {
            warn(render!("import-animal-missing", kind = pet.kind));
        }

        let rules = Some(how.rules.clone().unwrap_or(RULES.into()));
        let species = animal(pet.kind).or(animal(1));
        let wish =
            build!(calls::NewGame { name: pet.name, rules, species, strength: Some(pet.strength) });
        let world = world(owner, library);
        let (mut game, _) = Game::new(&world, &wish, fastrand::u64(..), jiff::Timestamp::now())?;
        if let Some(hatched) = &mut game.pet {
            hatched.age = pet.age;
        }

        let ideal = game
            .scene(&world)?
            .with_pet()
            .and_then(|scene| scene.ideal_weight())
            .map(Points::as_f64);
        let scale = ideal
            .map(|ideal| ideal / pet::ideal_weight(pet.age))
            .filter(|scale| (scale - 1.0).abs() > 1e-4);
        if let (Some(scale), Some(weight)) = (scale, pet.stats.get_mut(&Stat::Weight)) {
            *weight = Points::try_from(weight.as_f64() * scale).unwrap_or(*weight);
            warn(render!("import-weight-scaled", weight = *weight));
        }

        if let Some(hatched) = &mut game.pet {
            hatched.stats.extend(pet.stats);
            hatched.discipline = pet.discipline;
            hatched.foreign_kind = Some(pet.kind);
        }

        let status = game.status(&world);
        self.pets.push((
            file.file_stem().unwrap_or_default().to_string_lossy().into(),
            game,
            status,
        ));
        Ok(())
    }
}

impl Finding for Belongings {
    fn kind(&self) -> &'static str {
        match self {
            Self { is_folder: true, .. } => "cypet-folder",
            Self { animals: Some(_), .. } => "cypet-animals",
            Self { names: Some(_), .. } => "cypet-names",
            Self { registry: Some(_), .. } => "cypet-registry",
            _ => "cypet-pet",
        }
    }

    fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    fn describe(&self) -> (Value, String) {
        let mut fields = json!({});
        let mut words = vec![];
        if let Some(animals) = &self.animals {
            let mut species: Vec<_> = animals.pack.species.values().collect();
            species.sort_by_key(|it| it.source_id);
            words.push(render!(
                "import-animals",
                animals = Message::and(species.iter().map(|it| &it.name))
            ));
            fields["species"] = species_json(species).into();
        }

        if let Some(names) = self.names.as_ref().map(|names| &names.pack.names) {
            words.push(render!("import-names", names = pocketkin_language::Message::commas(names)));
            fields["names"] = json!(names);
        }

        if let Some(registry) = &self.registry {
            words.extend(
                registry
                    .settings
                    .iter()
                    .map(|(key, value)| render!("import-setting", key, value = value.to_string())),
            );
            words.extend(
                registry
                    .record()
                    .map(|record| render!("import-record", age = record.age, owner = record.owner)),
            );
            fields["settings"] = json!(registry.settings);
            fields["record"] = json!(registry.record());
        }

        let pets: Vec<_> =
            self.pets.iter().filter_map(|(.., status)| status.pet.as_ref()).collect();
        for pet in &pets {
            let stats = pet
                .stats
                .iter()
                .map(|(stat, value)| format!(", {stat} {value:.2}"))
                .collect::<String>();
            words.push(render!(
                "import-pet",
                name = pet.name,
                species = pet.species_name,
                age = pet.age,
                strength = pet.strength,
                stats
            ));
        }

        match pets[..] {
            _ if self.is_folder => fields["pets"] = json!(pets),
            [pet] => fields["pet"] = json!(pet),
            _ => {}
        }
        (fields, words.join("\n"))
    }

    fn import(&self, owner: &dyn Owner, how: &Import, done: &mut Done) -> Outcome {
        let packs = || self.animals.iter().chain(&self.names);
        // Every question comes before any change.
        packs().try_for_each(|pack| pack.consent(owner, how.yes).map(drop))?;
        for pack in packs() {
            done.push(pack.install(owner, true)?);
        }

        let mut settings =
            self.registry.as_ref().map(|registry| registry.settings.clone()).unwrap_or_default();
        for (file, game, _) in &self.pets {
            let reply = house::move_in(owner, house::usual_name(game), game.to_bytes()?, None)?;
            // CyPet names the file to open at start, and here a save is named after its pet.
            if let Some(start) = settings
                .get_mut("start.save")
                .filter(|start| start.as_str() == pocketkin_notation::names::slug(file).as_deref())
            {
                *start = json!(reply.status.save);
            }
            done.push(reply.event.text);
        }

        for (key, value) in settings {
            settings::set(owner, key, &as_typed(&value))?;
            done.push(render!("setting-set", key, value = as_typed(&value)));
        }

        if let Some(record) = self.registry.as_ref().and_then(Registry::record) {
            done.push(owner.daemon()?.call(&build!(calls::AddRecord { record }))?.event.text);
        }
        Ok(())
    }
}
