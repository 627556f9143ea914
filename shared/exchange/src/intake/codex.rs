//! A Codex pet, which becomes a skin.

use super::{Done, Finding, Import, pack::Checked, skin_sources::Source};
use pocketkin_dialogue::{NextStep, Outcome, Owner};
use pocketkin_formats::{
    Links, Tree,
    codex::{MANIFESTS, PetJson},
    naming, read_file,
    tree::{self, LARGEST_BUNDLE},
};
use pocketkin_language::{render, text::fingerprint};
use pocketkin_notation::Fault;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

/// The folders in which other programs keep the owner's characters.
pub fn own_folders() -> Vec<PathBuf> {
    let in_home = |name| dirs::home_dir().map(|home| home.join(name));
    let chosen = std::env::var_os("CODEX_HOME").filter(|it| !it.is_empty()).map(PathBuf::from);
    let programs = [chosen, in_home(".codex"), in_home(".petdex")].into_iter().flatten();
    programs.flat_map(|program| [program.join("pets"), program.join("avatars")]).collect()
}

/// The owner made the links in their own pet folders, so there they are followed.
pub fn links_in(path: &Path) -> Links {
    let is_under = |folder: &PathBuf, whole: fn(&Path) -> std::io::Result<PathBuf>| {
        whole(path).is_ok_and(|path| whole(folder).is_ok_and(|folder| path.starts_with(folder)))
    };
    let climbs = path.components().any(|part| part == std::path::Component::ParentDir);
    let is_own = |folder: &PathBuf| {
        is_under(folder, Path::canonicalize)
            || (!climbs && is_under(folder, |it| std::path::absolute(it)))
    };
    let holds = |folder: &PathBuf| {
        let above = folder.parent().and_then(|it| it.canonicalize().ok());
        above.is_some() && above == path.canonicalize().ok()
    };
    if own_folders().iter().any(|it| is_own(it) || holds(it)) { Links::All } else { Links::Inside }
}

pub fn stem(path: &Path) -> String {
    let whole = std::path::absolute(path).unwrap_or_default();
    whole.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A character's files, read but not yet cut into frames, which is slow.
pub struct Files {
    pet: PetJson,
    pub name: String,
    /// Its folder, or its sheet if it has no manifest.
    pub place: PathBuf,
    is_on_disk: bool,
    sheet_place: PathBuf,
    sheet: Vec<u8>,
    manifest_print: u64,
}

impl Files {
    pub fn with_manifest(tree: &Tree, manifest: &str) -> Result<Self, Fault> {
        let folder = tree::split(manifest).0;
        let bytes = tree.read(manifest)?;
        let pet = PetJson::parse(&tree.place(manifest).display().to_string(), &bytes)?;
        let place = tree.place(folder);
        let sheet = pet.find_sheet(tree, folder).map_err(|why| Fault::new(place.display(), why))?;
        Ok(Self {
            name: pet.name(&naming::of_a_folder(tree, folder).unwrap_or_else(|| stem(&place))),
            is_on_disk: tree.path_on_disk(manifest).is_some(),
            sheet_place: tree.place(sheet),
            sheet: tree.read(sheet)?.into(),
            manifest_print: fingerprint(&bytes),
            pet,
            place,
        })
    }

    /// It is named after its file, or after its folder if that name says nothing.
    pub fn of_sheet(place: PathBuf, sheet: Vec<u8>) -> Self {
        let is_nameless = stem(&place).eq_ignore_ascii_case("spritesheet");
        let whole = std::path::absolute(&place).unwrap_or_default();
        let named = whole.parent().filter(|_| is_nameless).unwrap_or(&place);
        let pet = PetJson::default();
        Self {
            name: pet.name(&naming::telling(&stem(named)).unwrap_or_else(|| stem(named))),
            is_on_disk: place.is_file(),
            sheet_place: place.clone(),
            manifest_print: 0,
            pet,
            place,
            sheet,
        }
    }

    /// A character's own folder, or a sheet alone.
    pub fn at(place: &Path) -> Result<Self, Fault> {
        if !place.is_dir() {
            return Ok(Self::of_sheet(place.to_owned(), read_file(place, LARGEST_BUNDLE)?));
        }
        let tree = Tree::open(place, links_in(place))?;
        if let Some(manifest) = MANIFESTS.iter().find_map(|name| tree.find(name)) {
            return Self::with_manifest(&tree, manifest);
        }
        let sheet = PetJson::default().find_sheet(&tree, "");
        let sheet = sheet.map_err(|why| Fault::new(place.display(), why))?;
        Ok(Self::of_sheet(tree.place(sheet), tree.read(sheet)?.into()))
    }

    /// What its pack is called, unless the owner says otherwise.
    pub fn usual_id(&self) -> String {
        format!("codex-{}", self.pet.id.as_ref().unwrap_or(&self.name))
    }

    pub fn sheet_print(&self) -> u64 {
        fingerprint(&self.sheet)
    }

    /// Changes when either file does.
    pub fn print(&self) -> u64 {
        self.sheet_print() ^ self.manifest_print.rotate_left(1)
    }

    pub fn into_character(self, owner: &dyn Owner, id: &str) -> Outcome<Character> {
        let mut warnings = vec![];
        let warn = |why| warnings.push(Fault::new(self.place.display(), why));
        let pack = self.pet.to_pack(id, &self.name, &self.sheet, warn);
        let pack = pack.map_err(|why| Fault::new(self.sheet_place.display(), why))?;
        let source = self.is_on_disk.then(|| Source::new(&self.place, self.print())).flatten();
        let pack = Checked::new(owner, &self.place, pack)?;
        Ok(Character { name: self.name, pack, source, warnings })
    }
}

pub struct Character {
    name: String,
    pub pack: Checked,
    source: Option<Source>,
    warnings: Vec<Fault>,
}

impl Character {
    pub fn install(&self, owner: &dyn Owner, yes: bool) -> Outcome<String> {
        let installed = self.pack.install(owner, yes)?;
        Source::remember(owner.home(), &self.pack.manifest.id, self.source.as_ref());
        Ok(installed)
    }
}

impl Finding for Character {
    fn kind(&self) -> &'static str {
        "codex-pet"
    }

    fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    fn describe(&self) -> (Value, String) {
        let frames = self.pack.bundle.large_pictures();
        (
            json!({"name": self.name, "frames": frames}),
            render!("import-character", name = self.name, frames),
        )
    }

    fn import(&self, owner: &dyn Owner, how: &Import, done: &mut Done) -> Outcome {
        let installed = self.install(owner, how.yes)?;
        done.push(owner.advise(installed, NextStep::Wear(self.pack.manifest.id.clone())));
        Ok(())
    }
}
