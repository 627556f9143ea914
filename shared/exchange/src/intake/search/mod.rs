//! Searches a folder or a ZIP, at any depth, for all that it holds. What nothing uses is ignored.

mod skins;

use super::{Finding, Import, codex, cypet, hercules, house, pack, plugin, rules};
use pocketkin_dialogue::{Failure, Outcome, Owner};
use pocketkin_formats::{
    self as formats, Bundle, Tree,
    codex::{MANIFESTS, PetJson, dimensions, has_a_clear_ground, is_sheet},
    hercules::Database,
    is_part_of_a_pack, lookalikes,
    tree::split,
};
use pocketkin_language::{render, text};
use pocketkin_notation::{Fault, decode};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

const MOST_THINGS: usize = 2000;
const DEEPEST_ZIP: usize = 3;
/// Of all the ZIPs inside the thing that was named, unpacked.
const MOST_UNPACKED: u64 = 1 << 30;
/// Of all the sheets. One that packs into a few bytes can take seconds to cut up.
const MOST_PIXELS: u64 = 6_000_000_000;
/// A larger file is not read to see whether it is a pet database or a rules file.
const LARGEST_TEXT: u64 = 16 << 20;

pub struct Thing {
    pub place: PathBuf,
    /// Whether the folder itself is this, and does not merely hold it.
    pub is_whole: bool,
    pub finding: Box<dyn Finding>,
}

#[derive(Default)]
pub struct Found {
    pub things: Vec<Thing>,
    /// Things that were recognised, and cannot be used.
    pub broken: Vec<Failure>,
    /// Files that may be what the owner meant, each with the reason that it is not read.
    pub lookalikes: Vec<Fault>,
}

struct Search<'a> {
    owner: &'a dyn Owner,
    how: &'a Import,
    found: Found,
    /// The ids that have been given to packs, each with a fingerprint of what it was made from.
    ids: BTreeMap<String, u64>,
    sheets: BTreeSet<u64>,
    zip_depth: usize,
    jars: usize,
    unpacked: u64,
    pixels: u64,
    /// Why the thing that was named is not what it seems to be. That is the answer, unless it holds
    /// something else.
    failure: Option<Failure>,
}

/// What a search looks for.
#[derive(Clone, Copy)]
pub enum Wanted {
    Anything,
    /// In the folder around a program.
    Shimeji,
    /// The tree has only pictures that the owner has picked.
    Pictures,
}

pub fn search(owner: &dyn Owner, tree: &Tree, how: &Import, wanted: Wanted) -> Outcome<Found> {
    let (found, ids, sheets, zip_depth, jars, unpacked, pixels, failure) = Default::default();
    let mut search =
        Search { owner, how, found, ids, sheets, zip_depth, jars, unpacked, pixels, failure };
    match wanted {
        Wanted::Anything => search.everything(tree)?,
        Wanted::Shimeji => search.shimeji(tree, &tree.files().collect::<Vec<_>>())?,
        Wanted::Pictures => search.pictures(tree, true)?,
    }

    match search.failure {
        Some(why) if search.found.things.is_empty() => return Err(why),
        why => search.found.broken.extend(why),
    }
    Ok(search.found)
}

fn ends_with(path: &str, endings: &[&str]) -> bool {
    let ending = path.rsplit('.').next().unwrap_or_default();
    endings.iter().any(|it| it.eq_ignore_ascii_case(ending))
}

/// Whether a path is in one of the folders, at any depth.
fn is_within(folders: &BTreeSet<&str>, path: &str) -> bool {
    let ends = path.match_indices('/').map(|(slash, _)| slash + 1);
    [0].into_iter().chain(ends).any(|end| folders.contains(&path[..end]))
}

impl Search<'_> {
    fn add(
        &mut self,
        tree: &Tree,
        path: &str,
        finding: Outcome<Option<Box<dyn Finding>>>,
    ) -> Outcome {
        let is_whole = self.zip_depth == 0 && path == tree.top();
        let place = tree.place(path);
        match finding {
            Ok(finding) => {
                self.found.things.extend(finding.map(|finding| Thing { place, is_whole, finding }))
            }
            Err(why) if is_whole && self.failure.is_none() => self.failure = Some(why),
            Err(why) => self.found.broken.push(why),
        }
        if self.found.things.len() + self.found.broken.len() > MOST_THINGS {
            let why = render!("import-too-many-things");
            return Err(Fault::new(tree.place("").display(), why).into());
        }
        Ok(())
    }

    /// Counts these sheets before any is decoded, so that too many are refused at once.
    fn make_room_for<'t>(&mut self, tree: &Tree, sheets: impl Iterator<Item = &'t str>) -> Outcome {
        for sheet in sheets {
            let [width, height] = tree.stream(sheet).ok().and_then(dimensions).unwrap_or_default();
            let cost = tree.size(sheet).max(u64::from(width) * u64::from(height));
            // A larger one is refused by itself, and costs nothing.
            self.pixels += cost.min(formats::tree::LARGEST_BUNDLE);
            if self.pixels > MOST_PIXELS {
                let why = render!("import-too-many-pixels");
                return Err(Fault::new(tree.place("").display(), why).into());
            }
        }
        Ok(())
    }

    /// An id that no other thing here has, or none if this very thing has been found already.
    fn free_id(&mut self, usual: &str, print: u64) -> Outcome<Option<String>> {
        let print = print ^ text::fingerprint(usual.as_bytes());
        let first = self.how.pack_id(usual)?;
        let short: String = first.chars().take(42).collect();
        let numbered = (2..).map(|n| format!("{}-{n}", short.trim_end_matches('-')));
        let mut ids = [first].into_iter().chain(numbered);
        let id = ids.find(|id| self.ids.get(id).is_none_or(|known| *known == print));
        Ok(id.filter(|id| self.ids.insert(id.clone(), print).is_none()))
    }

    /// Beside anything else, pictures are its previews.
    fn everything(&mut self, tree: &Tree) -> Outcome {
        let count =
            |found: &Found| found.things.len() + found.broken.len() + found.lookalikes.len();
        let before = count(&self.found);
        self.tree(tree)?;
        if count(&self.found) == before && self.failure.is_none() {
            self.pictures(tree, false)?;
        }
        Ok(())
    }

    fn tree(&mut self, tree: &Tree) -> Outcome {
        let taken = self.whole_folders(tree)?;
        let free = |path: &&str| !is_within(&taken, path);
        let manifests = manifests(tree.paths().filter(free));
        let sheet_of = |manifest: &&str| {
            let pet = PetJson::parse("", &tree.read(manifest).ok()?).ok()?;
            pet.find_sheet(tree, split(manifest).0).ok()
        };

        self.make_room_for(tree, manifests.iter().filter_map(sheet_of))?;
        for manifest in &manifests {
            let files = codex::Files::with_manifest(tree, manifest).map_err(Failure::from);
            let character = files.and_then(|files| self.character(files));
            self.add(tree, split(manifest).0, character)?;
        }

        let pet_folders = manifests.iter().map(|manifest| split(manifest).0).collect();
        let mut of_cypet = vec![];
        let mut databases = vec![];
        let mut sheets = vec![];
        for path in tree.files().filter(free) {
            let start = tree.start_of(path)?;
            let opening = decode(&start);
            let whole = || tree.read(path).map(|bytes| decode(&bytes));
            let is_text = |endings| ends_with(path, endings) && tree.size(path) <= LARGEST_TEXT;
            if formats::is_zip(&start) && ends_with(path, &["zip", "kin"]) {
                self.inner_zip(tree, path)?;
            } else if ends_with(path, &["png", "webp"]) && !pocketkin_art::is_lfs_pointer(&start) {
                // Beside a pet, other pictures are its drafts and previews.
                let is_loose =
                    !is_within(&pet_folders, path) && !formats::shimeji::is_a_standard_frame(path);
                sheets.extend(is_loose.then_some(path));
            } else if cypet::may_be_ours(path, &opening) {
                of_cypet.push(path);
            } else if is_text(&["conf"]) && is_database(path, &whole()?) {
                databases.push(path);
            } else if is_text(&["toml"]) && whole()?.contains("[stats") {
                let rules =
                    rules::Checked::new(self.owner, &tree.place(path), tree.read(path)?.into());
                self.add(tree, path, rules.map(|it| Some(Box::new(it) as _)))?;
            } else if is_text(&["json"])
                && !path.contains("backups/")
                && house::is_save(&opening)
                && !house::is_other_json(&whole()?)
            {
                let bundle = Bundle([(house::SAVE.into(), tree.read(path)?.into())].into());
                let save = house::House::new(self.owner, &tree.place(path), bundle);
                self.add(tree, path, save.map(|it| Some(Box::new(it) as _)))?;
            } else if path.to_lowercase().contains("pet_db") && tree.size(path) <= LARGEST_TEXT {
                self.note_lookalike(tree, path, &tree.read(path)?);
            } else {
                self.note_lookalike(tree, path, &start);
            }
        }

        self.databases(tree, databases)?;
        if !of_cypet.is_empty() {
            let belongings = cypet::recognise(self.owner, (tree, &of_cypet), true, self.how);
            self.add(tree, tree.top(), belongings)?;
        }

        sheets.retain(|path| tree.stream(path).is_ok_and(is_sheet));
        self.make_room_for(tree, sheets.iter().copied())?;
        for path in sheets {
            let files = codex::Files::of_sheet(tree.place(path), tree.read(path)?.into());
            if !self.sheets.contains(&files.sheet_print()) && has_a_clear_ground(&tree.read(path)?)
            {
                let character = self.character(files);
                self.add(tree, path, character)?;
            }
        }
        self.shimeji(tree, &tree.files().filter(free).collect::<Vec<_>>())
    }

    fn note_lookalike(&mut self, tree: &Tree, path: &str, bytes: &[u8]) {
        let fault = |why| Fault::new(tree.place(path).display(), why);
        self.found.lookalikes.extend(lookalikes::explain(bytes).map(fault));
    }

    /// Takes each folder that is one thing with all that is in it, and says which they were.
    fn whole_folders<'t>(&mut self, tree: &'t Tree) -> Outcome<BTreeSet<&'t str>> {
        let mut marks: Vec<_> = tree.paths().map(split).collect();
        marks.sort_by_key(|(folder, name)| (folder.len(), *name != house::SAVE));
        let mut taken = BTreeSet::new();
        for (folder, name) in marks {
            if ![house::SAVE, "pack.toml", plugin::MANIFEST].contains(&name)
                || is_within(&taken, folder)
            {
                continue;
            }
            let is_a_stray = name == house::SAVE
                && !house::is_save(&decode(&tree.start_of(&format!("{folder}{name}"))?));
            let place = tree.place(if folder == tree.top() { "" } else { folder });
            let finding: Outcome<Option<Box<dyn Finding>>> = match name {
                house::SAVE if is_a_stray && folder != tree.top() => continue,
                house::SAVE => (tree.bundle(folder, |_| true).map_err(Failure::from))
                    .and_then(|files| house::House::new(self.owner, &place, files))
                    .map(|it| Some(Box::new(it) as _)),
                plugin::MANIFEST => {
                    plugin::Checked::new(self.owner, tree, folder).map(|it| Some(Box::new(it) as _))
                }
                _ => self.pack(tree, folder, place),
            };
            if finding.is_ok() || !is_a_stray {
                taken.insert(folder);
            }
            self.add(tree, folder, finding)?;
        }
        Ok(taken)
    }

    fn pack(
        &mut self,
        tree: &Tree,
        folder: &str,
        place: PathBuf,
    ) -> Outcome<Option<Box<dyn Finding>>> {
        let pack = pack::Checked::new(self.owner, &place, tree.bundle(folder, is_part_of_a_pack)?)?;
        let print = pack
            .bundle
            .0
            .values()
            .fold(0, |sum, bytes| text::fingerprint(bytes) ^ u64::rotate_left(sum, 1));
        match *self.ids.get(&pack.manifest.id).unwrap_or(&!print) == print {
            true => Ok(None),
            false => {
                self.ids.insert(pack.manifest.id.clone(), print);
                Ok(Some(Box::new(pack)))
            }
        }
    }

    fn character(&mut self, files: codex::Files) -> Outcome<Option<Box<dyn Finding>>> {
        self.sheets.insert(files.sheet_print());
        let Some(id) = self.free_id(&files.usual_id(), files.sheet_print())? else {
            return Ok(None);
        };
        Ok(Some(Box::new(files.into_character(self.owner, &id)?)))
    }

    fn inner_zip(&mut self, tree: &Tree, path: &str) -> Outcome {
        let place = tree.place(path);
        let opened = if self.zip_depth >= DEEPEST_ZIP || self.unpacked > MOST_UNPACKED {
            Err(Fault::new(place.display(), render!("import-too-many-zips")))
        } else {
            tree.read(path).and_then(|bytes| Tree::from_zip(&place, &bytes))
        };

        match opened {
            Ok(inner) => {
                self.unpacked += inner.paths().map(|path| inner.size(path)).sum::<u64>();
                self.zip_depth += 1;
                self.everything(&inner)?;
                self.zip_depth -= 1;
                Ok(())
            }
            Err(why) => {
                // It may have cost as much as a whole one before it failed.
                self.unpacked +=
                    tree.size(path).saturating_mul(1000).min(formats::tree::LARGEST_BUNDLE);
                self.add(tree, path, Err(why.into()))
            }
        }
    }

    /// Each main file, under the overrides that lie beside it or in the folder above.
    fn databases(&mut self, tree: &Tree, mut mains: Vec<&str>) -> Outcome {
        let is_named = |path: &str, name: &str| split(path).1.eq_ignore_ascii_case(name);
        // With nothing to override, a file of overrides is a database of its own.
        if mains.iter().any(|path| is_named(path, "pet_db.conf")) {
            mains.retain(|path| !is_named(path, "pet_db2.conf"));
        }

        mains.sort_by_key(|path| (split(path).0.len(), !is_named(path, "pet_db.conf")));
        for main in &mains {
            let folder = split(main).0;
            let overrides = ["pet_db2.conf", "../pet_db2.conf"]
                .into_iter()
                .find_map(|written| tree.find(&formats::tree::resolve(folder, written)?));
            let is_usual = is_named(main, "pet_db.conf");
            let mut database = Database::default();
            let mut files = [*main].into_iter().chain(overrides.filter(|_| is_usual));
            let added = files.try_for_each(|path| database.add_from(tree, path));
            let mut read = hercules::Read::of(database, tree.place(main));
            let mut usual = codex::stem(&tree.place(main));
            if mains.len() > 1 && folder != tree.top() {
                usual = format!("{usual}-{}", codex::stem(&tree.place(folder)));
            }
            // A name that makes no id is a fault only for `import`, which finds that out itself.
            let print = text::fingerprint(tree.place(main).as_os_str().as_encoded_bytes());
            read.id = self.free_id(&usual, print).ok().flatten();
            let finding = added.map(|()| Some(Box::new(read) as _)).map_err(Failure::from);
            self.add(tree, if is_usual { folder } else { main }, finding)?;
        }
        Ok(())
    }
}

/// One for each folder, and a folder's before those below it, so that it gets the plain id.
fn manifests<'t>(paths: impl Iterator<Item = &'t str>) -> Vec<&'t str> {
    let rank = |path| MANIFESTS.iter().position(|it| it.eq_ignore_ascii_case(split(path).1));
    let mut manifests: Vec<_> = paths.filter(|path| rank(path).is_some()).collect();
    manifests.sort_by_key(|path| (split(path).0, rank(path)));
    manifests.dedup_by_key(|path| split(path).0);
    manifests
}

fn is_database(path: &str, text: &str) -> bool {
    match split(path).1.to_lowercase().as_str() {
        "pet_db.conf" => true,
        "pet_db2.conf" => formats::hercules::is_database(text),
        _ => formats::hercules::has_list(text),
    }
}
