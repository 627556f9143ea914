//! All the packs together. A bad edit keeps the last good version, and harms no other pack.

mod lineage;
mod linking;
pub mod pack;
mod reach;

use crate::{
    Item, Pack, PackFiles, Pet, Rules, Species,
    content::{
        dish::Dish, festival::Festival, fish::Fish, fork::Fork, habit::Habit, place::Place,
        plant::Plant, visitor::Visitor, voice::Voice,
    },
};
use pocketkin_language::{Message, ToMessage, message, text, translated};
use pocketkin_notation::{
    Fault,
    names::{self, NoMatch},
};
use pocketkin_protocol::{Choice, Choices, ItemKind, Outcome, Stage, build};
use std::collections::BTreeMap;

const TALES: &str = ":tales";

/// Where content comes from. The first that has an id wins.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Origin {
    /// One of the owner's own files, by path. Each stands or falls alone.
    Own(String),
    Builtin,
    Installed(String),
}

#[derive(Clone, Default)]
pub struct Library {
    packs: BTreeMap<Origin, Pack>,
    faults: BTreeMap<Origin, Fault>,
}

#[derive(Debug, thiserror::Error)]
pub enum NoRules {
    #[error(transparent)]
    Unknown(#[from] NoMatch),
    #[error(transparent)]
    Broken(Fault),
}

impl Library {
    fn load(&mut self, origin: Origin, parsed: Result<Pack, Fault>) {
        self.faults.remove(&origin);
        match parsed {
            Ok(pack) => drop(self.packs.insert(origin, pack)),
            Err(fault) => drop(self.faults.insert(origin, fault)),
        }
    }

    fn retain(&mut self, keep: impl Fn(&Origin) -> bool) {
        self.packs.retain(|origin, _| keep(origin));
        self.faults.retain(|origin, _| keep(origin));
    }

    pub fn load_builtin(&mut self, label: &str, files: &PackFiles) {
        self.load(Origin::Builtin, Pack::parse(None, label, files));
    }

    /// Replaces all the owner's own files.
    pub fn load_own(&mut self, label: &str, files: PackFiles) {
        let is_gone = |own: &String| files.iter().all(|(path, _)| path != own);
        self.retain(|origin| !matches!(origin, Origin::Own(own) if is_gone(own)));
        for file in files {
            let origin = Origin::Own(file.0.clone());
            let pack = match file.0.as_str() {
                path @ ("voices/narrator.toml" | "voices/tales.toml") => {
                    Err(Fault::new(format!("{label}{path}"), message!("pack-not-a-voice")))
                }
                _ => Pack::parse(None, label, &vec![file]),
            };
            self.load(origin, pack);
        }
    }

    pub fn load_installed(&mut self, id: &str, label: &str, files: &PackFiles) {
        self.load(Origin::Installed(id.to_owned()), Pack::parse(Some(id), label, files));
    }

    pub fn remove_installed(&mut self, id: &str) {
        self.retain(|origin| !matches!(origin, Origin::Installed(gone) if gone == id));
    }

    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.faults.values()
    }

    /// Every pack, with this one in the place of any that has its id.
    fn packs_with<'a>(&'a self, pack: &'a Pack) -> Vec<&'a Pack> {
        let id = |pack: &'a Pack| pack.manifest.as_ref().map(|it| &it.id);
        self.packs.values().filter(|it| id(it) != id(pack)).chain([pack]).collect()
    }

    fn get<T>(&self, id: &str, part: impl Fn(&Pack) -> &BTreeMap<String, T>) -> Option<&T> {
        self.packs.values().find_map(|pack| part(pack).get(id))
    }

    fn all<T>(&self, part: impl Fn(&Pack) -> &BTreeMap<String, T>) -> BTreeMap<&str, &T> {
        self.packs.values().rev().flat_map(part).map(|(id, thing)| (id.as_str(), thing)).collect()
    }

    pub fn rules(&self, id: &str) -> Option<&Rules> {
        self.get(id, |pack| &pack.rules)
    }

    pub fn species(&self, id: &str) -> Option<&Species> {
        self.get(id, |pack| &pack.species)
    }

    pub(crate) fn voice(&self, id: &str) -> Option<&Voice> {
        self.get(id, |pack| &pack.voices)
    }

    pub fn place(&self, id: &str) -> Option<&Place> {
        self.get(id, |pack| &pack.places)
    }

    /// In the order in which they open.
    pub fn places(&self) -> Vec<&Place> {
        let mut places: Vec<_> = self.all(|pack| &pack.places).into_values().collect();
        places.sort_by_key(|it| (it.strays, it.id.contains(':'), it.opens.level));
        places
    }

    pub(crate) fn visitor(&self, id: &str) -> Option<&Visitor> {
        self.get(id, |pack| &pack.visitors)
    }

    pub fn visitors(&self) -> impl Iterator<Item = &Visitor> {
        self.all(|pack| &pack.visitors).into_values()
    }

    pub fn festivals(&self) -> impl Iterator<Item = &Festival> {
        self.all(|pack| &pack.festivals).into_values()
    }

    /// Without gathering them first, since each status looks through some of these.
    fn each<'a, T: 'a>(
        &'a self,
        part: impl Fn(&Pack) -> &BTreeMap<String, T>,
    ) -> impl Iterator<Item = &'a T> {
        self.packs.values().flat_map(move |pack| part(pack).values())
    }

    pub(crate) fn plant(&self, id: &str) -> Option<&Plant> {
        self.get(id, |pack| &pack.plants)
    }

    pub fn plants(&self) -> impl Iterator<Item = &Plant> {
        self.each(|pack| &pack.plants)
    }

    pub(crate) fn dish(&self, id: &str) -> Option<&Dish> {
        self.get(id, |pack| &pack.dishes)
    }

    pub fn dishes(&self) -> impl Iterator<Item = &Dish> {
        self.each(|pack| &pack.dishes)
    }

    pub(crate) fn fish(&self, id: &str) -> Option<&Fish> {
        self.get(id, |pack| &pack.fish)
    }

    pub fn all_fish(&self) -> impl Iterator<Item = &Fish> {
        self.each(|pack| &pack.fish)
    }

    pub(crate) fn fork(&self, id: &str) -> Option<&Fork> {
        self.get(id, |pack| &pack.forks)
    }

    pub fn forks(&self) -> impl Iterator<Item = &Fork> {
        self.each(|pack| &pack.forks)
    }

    pub(crate) fn habit(&self, id: &str) -> Option<&Habit> {
        self.get(id, |pack| &pack.habits)
    }

    pub fn all_habits(&self) -> BTreeMap<&str, &Habit> {
        self.all(|pack| &pack.habits)
    }

    /// The lines that packs add, in their `voices/tales.toml`, to our tales of this kind.
    pub(crate) fn tales(&self, kind: &str) -> impl Iterator<Item = &str> {
        let voices = self.packs.values().flat_map(|pack| &pack.voices);
        voices
            .filter(|(id, _)| id.ends_with(TALES))
            .flat_map(move |(_, it)| it.lines("outing", kind))
    }

    /// Each voice of a pack with an occasion that ours never have, and what is wrong with it.
    pub fn unheard_occasions<'a>(&self, pack: &'a Pack) -> Vec<(&'a str, Message)> {
        let ours =
            self.packs.get(&Origin::Builtin).into_iter().flat_map(|pack| pack.voices.values());
        let mut known: Vec<_> = ours
            .flat_map(Voice::occasions)
            .chain(Outcome::ALL.iter().map(|it| it.as_str()))
            .collect();
        known.sort();
        known.dedup();
        let mut unheard = vec![];
        for (id, voice) in &pack.voices {
            let is_heard =
                |it: &&str| if id.ends_with(TALES) { *it == "outing" } else { known.contains(it) };
            for occasion in voice.occasions().filter(|it| !is_heard(it)) {
                let near = names::find("occasion", occasion, known.iter().map(|it| (*it, *it)));
                unheard.push((
                    id.as_str(),
                    near.map_or_else(
                        |why| why.to_message(),
                        |near| message!("pack-occasion-spelt", occasion, near),
                    ),
                ));
            }
        }
        unheard.dedup();
        unheard
    }

    pub fn all_species(&self) -> BTreeMap<&str, &Species> {
        self.all(|pack| &pack.species)
    }

    pub(crate) fn item(&self, id: &str) -> Option<&Item> {
        self.get(id, |pack| &pack.items)
    }

    pub fn all_items(&self) -> BTreeMap<&str, &Item> {
        self.all(|pack| &pack.items)
    }

    /// Every pack's, for a caller that does not mind meeting an id twice.
    pub(crate) fn furniture(&self) -> impl Iterator<Item = &Item> {
        self.packs
            .values()
            .flat_map(|pack| pack.items.values())
            .filter(|it| it.furnishing.is_some())
    }

    /// The owner's catalogue replaces ours: what they left out stays known, but is not sold. Seeds and
    /// ingredients always are, since a catalogue may be older than the kitchen.
    pub(crate) fn is_stocked(&self, item @ Item { id, for_species, .. }: &Item) -> bool {
        let own = self.packs.get(&Origin::Own("items.toml".into()));
        *for_species
            || item.is_unique()
            || matches!(item.kind, ItemKind::Seed | ItemKind::Material)
            || id.contains(':')
            || own.is_none_or(|own| own.items.contains_key(id))
    }

    pub(crate) fn item_name(&self, id: &str) -> Message {
        self.item(id).map_or_else(|| text::plain(id).to_message(), Item::to_message)
    }

    /// Rules with no home and no wardrobe know nothing of what belongs in those.
    pub(crate) fn find_item(&self, rules: &Rules, wanted: &str) -> Result<&Item, NoMatch> {
        let is_known =
            |it: &&Item| !it.is_unique() || rules.home.is_some() || rules.wardrobe.is_some();
        if let Some(item) = self.item(wanted).filter(is_known) {
            return Ok(item);
        }
        let all = self.all_items();
        let among = |which: &dyn Fn(&&Item) -> bool| {
            let items = all.values().copied().filter(which);
            names::find("item", wanted, items.map(|it| (it.id.as_str(), it)))
        };
        // A pack's everyday item keeps its name, though a piece of furniture has it too.
        Ok(all[among(&|it| !it.is_unique()).or_else(|_| among(&is_known))?])
    }

    fn default_rules(&self) -> &str {
        let manifest = self.packs.get(&Origin::Builtin).and_then(|pack| pack.manifest.as_ref());
        manifest.and_then(|manifest| manifest.default_rules.as_deref()).unwrap_or_default()
    }

    /// The rule set that a person means, or the default one, with its id.
    pub fn find_rules(&self, wanted: Option<&str>) -> Result<(String, &Rules), NoRules> {
        let wanted = wanted.unwrap_or(self.default_rules());
        let own = Origin::Own(format!("rules/{wanted}.toml"));
        if let Some(fault) = self.faults.get(&own) {
            return Err(NoRules::Broken(fault.clone()));
        }
        let all = self.all(|pack| &pack.rules);
        let id = names::find("rule-set", wanted, all.iter().map(|(id, rules)| (*id, *rules)))?;
        Ok((id.to_owned(), all[id]))
    }

    pub fn find_species(&self, wanted: &str) -> Result<&Species, NoMatch> {
        let all = self.all_species();
        Ok(all[names::find("species", wanted, all.iter().map(|(id, species)| (*id, *species)))?])
    }

    pub(crate) fn has_skin(&self, id: &str) -> bool {
        self.get(id, |pack| &pack.skins).is_some()
    }

    pub(crate) fn skin_names(&self) -> BTreeMap<&str, &String> {
        self.all(|pack| &pack.skins)
    }

    pub fn skins(&self) -> Vec<Choice> {
        let choice = |(id, name): (&str, &String)| {
            build!(Choice { id: id.to_owned(), name: translated(name), look: Some(id.to_owned()) })
        };
        self.skin_names().into_iter().map(choice).collect()
    }

    pub fn choices(&self) -> Choices {
        let starters = self.all_species().into_values().filter(|species| species.starter);
        let species = starters.map(|species| {
            build!(Choice {
                id: species.id.clone(),
                name: translated(&species.name),
                description: translated(&species.description),
                look: Some(species.look(Stage::Baby, Default::default()).to_owned()),
            })
        });

        let rules = self.all(|pack| &pack.rules).into_iter().map(|(id, rules)| {
            build!(Choice {
                id: id.to_owned(),
                name: translated(&rules.name),
                description: translated(&rules.description),
                species: Some(rules.species.clone()),
                instructions: rules.instructions.as_ref().map(|how| Message::line(how)
                    .with("name", &message!("word-your-pet"))
                    .to_string()),
            })
        });

        let mut choices = build!(Choices { species: species.collect(), rules: rules.collect() });
        let usual = self.rules(self.default_rules()).map(|rules| &rules.species);
        choices.species.sort_by_key(|choice| (Some(&choice.id) != usual, choice.id.contains(':')));
        choices.rules.sort_by_key(|choice| choice.id != self.default_rules());

        // Names that the owner brought take the place of ours.
        let names = |ours: bool| {
            self.packs
                .iter()
                .filter(move |(origin, _)| (**origin == Origin::Builtin) == ours)
                .flat_map(|(_, pack)| pack.names.iter().map(|it| translated(it)))
                .filter(|name| Pet::check_name(name).is_ok())
        };
        choices.names = names(names(false).next().is_none()).collect();
        choices
    }
}
