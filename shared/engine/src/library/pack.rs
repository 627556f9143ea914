//! Reads the game files of one pack.

use crate::{
    Item, Pet, Rules, Species,
    content::{
        belongings::{Clothing, Keepsake},
        coats::Coats,
        dish::{Dish, WrittenDish},
        festival::Festival,
        fish::Fish,
        fork::{Fork, ForkFile},
        furniture::Set,
        habit::Habit,
        place::Place,
        plant::{Plant, WrittenPlant},
        visitor::Visitor,
        voice::Voice,
    },
};
use pocketkin_language::message;
use pocketkin_notation::{Fault, TomlFile, names};
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, collections::BTreeMap};

const PACK_FORMAT: u32 = 1;

/// Each file's path in the pack, with its bytes or the reason that there are none.
pub type PackFiles = Vec<(String, std::io::Result<Cow<'static, [u8]>>)>;

/// `pack.toml`.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub format: u32,
    pub id: String,
    pub version: String,
    #[serde(default)]
    pub description: String,
    pub author: String,
    #[serde(alias = "license")]
    pub licence: String,
    /// Looks that any pet can wear, each with the name that it goes by.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub skins: BTreeMap<String, String>,
    /// The rule set of a game that names none. Only the built-in pack's counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub default_rules: Option<String>,
}

impl Manifest {
    pub fn parse(file: &TomlFile) -> Result<Self, Fault> {
        let manifest: Self = file.parse_format(PACK_FORMAT)?;
        if names::slug(&manifest.id).as_ref() != Some(&manifest.id) {
            return Err(file.fault("id", message!("pack-bad-id")));
        }
        Ok(manifest)
    }
}

impl Pack {
    /// Reads a pack that is not installed, under the id that it gives itself.
    pub fn parse_alone(label: &str, files: &PackFiles) -> Result<(Manifest, Self), Fault> {
        let name = format!("{label}pack.toml");
        let bytes =
            files.iter().find(|(path, _)| path == "pack.toml").map(|(_, bytes)| bytes.as_ref());
        let bytes = bytes.ok_or_else(|| Fault::new(&name, message!("pack-file-needed")))?;
        let file = TomlFile::new(&name, bytes.map_err(|why| Fault::new(&name, why))?);
        let manifest = Manifest::parse(&file)?;
        if manifest.id == "builtin" {
            return Err(file.fault("id", message!("pack-id-taken")));
        }
        let pack = Self::parse(Some(&manifest.id), label, files)?;
        Ok((manifest, pack))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Names {
    names: Vec<String>,
}

/// Everything in it is keyed by its full id.
#[derive(Debug, Clone, Default)]
pub struct Pack {
    pub manifest: Option<Manifest>,
    pub rules: BTreeMap<String, Rules>,
    pub species: BTreeMap<String, Species>,
    pub items: BTreeMap<String, Item>,
    pub skins: BTreeMap<String, String>,
    pub names: Vec<String>,
    pub places: BTreeMap<String, Place>,
    pub visitors: BTreeMap<String, Visitor>,
    pub festivals: BTreeMap<String, Festival>,
    pub habits: BTreeMap<String, Habit>,
    pub plants: BTreeMap<String, Plant>,
    pub dishes: BTreeMap<String, Dish>,
    pub fish: BTreeMap<String, Fish>,
    pub forks: BTreeMap<String, Fork>,
    /// By the id of the species.
    pub coats: BTreeMap<String, Coats>,
    pub(crate) voices: BTreeMap<String, Voice>,
}

impl Pack {
    /// The ids of the pictures that its things need: all but those of its everyday items.
    pub fn pictures(&self) -> Vec<String> {
        let mut items: Vec<_> = self.items.values().filter(|it| it.is_unique()).collect();
        items.sort_by_key(|it| (it.kind, it.furnishing.as_ref().map(|it| &it.set)));
        (self.places.values().map(Place::picture))
            .chain(self.visitors.values().map(Visitor::picture))
            .chain(self.festivals.values().map(Festival::picture))
            .chain(self.plants.values().map(Plant::picture))
            .chain(self.fish.values().map(Fish::picture))
            .chain(self.forks.values().filter(|it| it.picture.is_none()).map(Fork::picture))
            .chain(items.into_iter().filter_map(|it| it.picture.clone()))
            .collect()
    }

    fn add_items(
        &mut self,
        file: &TomlFile,
        full: &dyn Fn(&str) -> String,
        items: impl IntoIterator<Item = (String, impl Into<Item>)>,
    ) -> Result<(), Fault> {
        for (name, item) in items {
            if self.items.insert(full(&name), item.into()).is_some() {
                return Err(file.fault(&name, message!("pack-item-twice", name)));
            }
        }
        Ok(())
    }

    /// Reads a pack whose ids take the prefix `id:`. `label` goes before paths in messages.
    pub fn parse(id: Option<&str>, label: &str, files: &PackFiles) -> Result<Self, Fault> {
        let full = |name: &str| id.map_or(name.to_owned(), |id| format!("{id}:{name}"));
        let mut pack = Self::default();
        for (path, bytes) in files {
            let shown = format!("{label}{path}");
            let file =
                TomlFile::new(&shown, bytes.as_ref().map_err(|why| Fault::new(&shown, why))?);
            let stem = path.trim_end_matches(".toml");
            match stem.split_once('/').unwrap_or((stem, "")) {
                ("pack", _) => pack.manifest = Some(Manifest::parse(&file)?),
                ("names", _) => pack.names = file.parse::<Names>()?.names,
                ("items", _) => pack.add_items(&file, &full, file.parse::<BTreeMap<_, Item>>()?)?,
                ("clothes", _) => {
                    pack.add_items(&file, &full, file.parse::<BTreeMap<_, Clothing>>()?)?
                }
                ("keepsakes", _) => {
                    pack.add_items(&file, &full, file.parse::<BTreeMap<_, Keepsake>>()?)?
                }
                ("habits", "") => {
                    let habits: BTreeMap<String, Habit> = file.parse()?;
                    pack.habits = habits.into_iter().map(|(name, it)| (full(&name), it)).collect();
                }
                ("plants", _) => {
                    for (name, plant) in file.parse::<BTreeMap<String, WrittenPlant>>()? {
                        let (plant, items) = plant.unpack(&name, full(&name));
                        pack.add_items(&file, &full, items)?;
                        pack.plants.insert(full(&name), plant);
                    }
                }
                ("recipes", _) => {
                    for (name, dish) in file.parse::<BTreeMap<String, WrittenDish>>()? {
                        let (dish, item) = dish.unpack(full(&name));
                        pack.dishes.insert(full(&name), dish);
                        pack.add_items(&file, &full, [(name, item)])?;
                    }
                }
                ("fish", _) => {
                    for (name, fish) in file.parse::<BTreeMap<String, Fish>>()? {
                        pack.fish.insert(full(&name), Fish { id: full(&name), ..fish });
                    }
                }
                ("forks", _) => {
                    let ForkFile { items, forks } = ForkFile::parse(&file)?;
                    pack.add_items(&file, &full, items)?;
                    for (name, fork) in forks {
                        if pack
                            .forks
                            .insert(full(&name), Fork { id: full(&name), ..fork })
                            .is_some()
                        {
                            return Err(
                                file.fault(&format!("forks.{name}"), message!("fork-twice", name))
                            );
                        }
                    }
                }
                ("furniture", _) => {
                    pack.add_items(&file, &full, file.parse::<Set>()?.into_items())?
                }
                ("places", name) => {
                    let mut place = Place::parse(full(name), &file)?;
                    pack.add_items(&file, &full, std::mem::take(&mut place.items))?;
                    pack.places.insert(full(name), place);
                }
                ("visitors", name) => {
                    pack.visitors.insert(full(name), Visitor { id: full(name), ..file.parse()? });
                }
                ("festivals", name) => {
                    pack.festivals.insert(full(name), Festival::parse(full(name), &file)?);
                }
                ("rules", name) => drop(pack.rules.insert(full(name), Rules::parse(&file)?)),
                ("coats", name) => drop(pack.coats.insert(full(name), file.parse()?)),
                ("voices", name) => drop(pack.voices.insert(full(name), file.parse()?)),
                ("species", name) => {
                    pack.species.insert(
                        full(name),
                        Species { id: full(name), ..Species::parse(name, &file)? },
                    );
                }
                _ => {}
            }
        }

        pack.link(id);
        let skins = pack.manifest.iter().flat_map(|manifest| &manifest.skins);
        pack.skins =
            skins.map(|(look, name)| (full(look), pocketkin_language::text::plain(name))).collect();
        pack.names.retain(|name| Pet::check_name(name).is_ok());
        if id.is_some() && pack.manifest.is_none() {
            return Err(Fault::new(format!("{label}pack.toml"), message!("pack-file-needed")));
        }
        Ok(pack.compacted())
    }

    /// The daemon keeps it for good, and a map that is built all at once has no room to spare.
    fn compacted(mut self) -> Self {
        fn fill<T>(map: &mut BTreeMap<String, T>) {
            *map = std::mem::take(map).into_iter().collect();
        }
        fill(&mut self.items);
        fill(&mut self.forks);
        fill(&mut self.fish);
        fill(&mut self.dishes);
        self
    }
}
