//! The search for Shimeji characters, whose files lie all over a download.

use super::{MOST_THINGS, Search, Thing, ends_with};
use crate::intake::{pack, shimeji::Characters};
use pocketkin_dialogue::{Failure, Outcome};
use pocketkin_formats::{Tree, shimeji};
use pocketkin_language::{render, text};
use pocketkin_notation::Fault;

/// Java's libraries come as these too, so they have a limit of their own, and no error.
const MOST_JARS: usize = 8;

impl Search<'_> {
    /// Takes all the characters among these files as one thing. It comes last in a search, since it
    /// stands for the whole folder only if nothing else is there.
    pub(super) fn shimeji(&mut self, tree: &Tree, paths: &[&str]) -> Outcome {
        let mut all = Characters::default();
        self.add_characters(tree, paths, &mut all)?;
        for path in paths.iter().filter(|path| ends_with(path, &["jar"]) && !path.contains("lib/"))
        {
            self.jars += 1;
            if self.jars <= MOST_JARS
                && let Ok(jar) =
                    tree.read(path).and_then(|it| Tree::from_zip(&tree.place(path), &it))
            {
                self.add_characters(&jar, &jar.files().collect::<Vec<_>>(), &mut all)?;
            }
        }
        if !all.skins.is_empty() {
            let is_whole = self.zip_depth == 0 && self.found.things.is_empty();
            let place = tree.place(tree.top());
            let finding = Box::new(all);
            self.found.things.push(Thing { place, is_whole, finding });
        }
        Ok(())
    }

    fn add_characters(&mut self, tree: &Tree, paths: &[&str], all: &mut Characters) -> Outcome {
        let too_many = || Fault::new(tree.place("").display(), render!("import-too-many-things"));
        let found = shimeji::find(tree, paths.iter().copied(), MOST_THINGS).ok_or_else(too_many)?;
        self.make_room_for(tree, found.iter().flatten().flat_map(|it| it.pictures()))?;
        for character in found {
            let added = character.map_err(Failure::from).and_then(|mut character| {
                let pictures = character.pictures().into_iter().filter_map(|it| tree.read(it).ok());
                let print =
                    pictures.fold(0, |sum, it| text::fingerprint(&it) ^ u64::rotate_left(sum, 1));
                if let Some(id) = self.free_id(&format!("shimeji-{}", character.name), print)? {
                    let pack = character.to_pack(tree, &id)?;
                    let place = tree.place(character.folder);
                    all.skins.push((character.name, pack::Checked::new(self.owner, &place, pack)?));
                    all.warnings.extend(character.warnings);
                }
                Ok(())
            });
            self.found.broken.extend(added.err());
        }
        Ok(())
    }
}
