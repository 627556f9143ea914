//! The search for Shimeji characters and for GIFs, whose files lie all over a download.

use super::{MOST_THINGS, Search, Thing, ends_with};
use crate::intake::{
    pack,
    skins::{Skin, Skins},
};
use pocketkin_dialogue::{Failure, Outcome, Progress};
use pocketkin_formats::{Tree, moving, shimeji};
use pocketkin_language::{render, text};
use pocketkin_notation::Fault;

/// Java's libraries come as these too, so they have a limit of their own, and no error.
const MOST_JARS: usize = 8;

fn fingerprint<'a>(tree: &Tree, paths: impl IntoIterator<Item = &'a str>) -> u64 {
    let files = paths.into_iter().filter_map(|path| tree.read(path).ok());
    files.fold(0, |sum, bytes| text::fingerprint(&bytes) ^ u64::rotate_left(sum, 1))
}

fn too_many(tree: &Tree) -> Fault {
    Fault::new(tree.place("").display(), render!("import-too-many-things"))
}

impl Search<'_> {
    fn add_as_one_thing(&mut self, tree: &Tree, skins: Skins) {
        if !skins.all.is_empty() {
            let is_whole = self.zip_depth == 0 && self.found.things.is_empty();
            let place = tree.place(tree.top());
            self.found.things.push(Thing { place, is_whole, finding: Box::new(skins) });
        }
    }

    /// It comes last in a search, since it stands for the whole folder only if nothing else is there.
    pub(super) fn shimeji(&mut self, tree: &Tree, paths: &[&str]) -> Outcome {
        let mut skins = Skins { are_shimeji: true, ..Skins::default() };
        self.add_characters(tree, paths, &mut skins)?;
        for path in paths.iter().filter(|path| ends_with(path, &["jar"]) && !path.contains("lib/"))
        {
            self.jars += 1;
            if self.jars <= MOST_JARS
                && let Ok(jar) =
                    tree.read(path).and_then(|it| Tree::from_zip(&tree.place(path), &it))
            {
                self.add_characters(&jar, &jar.files().collect::<Vec<_>>(), &mut skins)?;
            }
        }
        self.add_as_one_thing(tree, skins);
        Ok(())
    }

    fn add_characters(&mut self, tree: &Tree, paths: &[&str], skins: &mut Skins) -> Outcome {
        let found = shimeji::find(tree, paths.iter().copied(), MOST_THINGS)
            .ok_or_else(|| too_many(tree))?;
        self.make_room_for(tree, found.iter().flatten().flat_map(|it| it.pictures()))?;

        let count = found.len();
        for (number, character) in (1..).zip(found) {
            let added = character.map_err(Failure::from).and_then(|mut character| {
                let name = &character.name;
                let _progress =
                    Progress::show(self.owner, &render!("import-reading", name, number, count));
                let print = fingerprint(tree, character.pictures());
                if let Some(id) = self.free_id(&format!("shimeji-{name}"), print)? {
                    let pack = character.to_pack(tree, &id)?;
                    let pack = pack::Checked::new(self.owner, &tree.place(character.folder), pack)?;
                    skins.all.push(Skin::of_a_shimeji(&character, pack));
                    skins.warnings.extend(character.warnings);
                }
                Ok(())
            });
            self.found.broken.extend(added.err());
        }
        Ok(())
    }

    /// With `are_named`, the owner has picked each of the tree's files.
    pub(super) fn pictures(&mut self, tree: &Tree, are_named: bool) -> Outcome {
        let found = moving::characters(tree, are_named);
        if found.len() > MOST_THINGS {
            return Err(too_many(tree).into());
        }
        self.make_room_for(tree, found.iter().flat_map(moving::Character::files))?;

        let mut skins = Skins::default();
        for (number, character) in (1..).zip(&found) {
            let name = &character.name;
            let _progress = Progress::show(
                self.owner,
                &render!("import-reading", name, number, count = found.len()),
            );
            let mut add = || -> Outcome {
                if let Some(id) =
                    self.free_id(&format!("skin-{name}"), fingerprint(tree, character.files()))?
                {
                    let (pack, sorting) = character.to_pack(tree, &id, &mut skins.warnings)?;
                    let pack = pack::Checked::new(self.owner, &tree.place(""), pack)?;
                    skins.all.push(Skin::of_pictures(name.clone(), &sorting, pack));
                }
                Ok(())
            };
            let added = add();
            self.found.broken.extend(added.err());
        }
        self.add_as_one_thing(tree, skins);
        Ok(())
    }
}
