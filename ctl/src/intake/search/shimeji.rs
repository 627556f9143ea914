//! The search for Shimeji characters, whose files lie all over a download.

use super::{MOST_THINGS, MOST_UNPACKED, Search};
use crate::{
    failure::{Failure, Outcome},
    intake::{pack, shimeji},
};
use pocketkin_formats::{self as formats, Tree};
use pocketkin_language::{render, text};
use pocketkin_notation::Fault;
use std::collections::BTreeSet;

impl Search<'_> {
    /// Takes the Shimeji characters among these files as one thing, and gives their folders.
    pub(super) fn shimeji<'t>(
        &mut self,
        tree: &'t Tree,
        paths: impl Iterator<Item = &'t str>,
    ) -> Outcome<BTreeSet<&'t str>> {
        let (mut all, mut folders) = (shimeji::Characters::default(), BTreeSet::new());
        let found = formats::shimeji::find(tree, paths)?;
        if found.len() > MOST_THINGS {
            let why = render!("import-too-many-things");
            return Err(Fault::new(tree.place("").display(), why).into());
        }
        self.make_room_for(tree, found.iter().flatten().flat_map(|it| it.pictures()))?;
        for character in found {
            let skin = character.map_err(Failure::from).and_then(|mut character| {
                folders.insert(character.folder);
                let pictures = character.pictures().into_iter().filter_map(|it| tree.read(it).ok());
                let print = pictures.fold(0, |sum, bytes| sum ^ text::fingerprint(&bytes));
                let id = self.free_id(&format!("shimeji-{}", character.name), print)?;
                if let Some(id) = id.filter(|_| self.sheets.insert(print) || self.zip_depth == 0) {
                    let (pack, place) =
                        (character.to_pack(tree, &id)?, tree.place(character.folder));
                    all.skins
                        .push((character.name, pack::Checked::new(self.session, &place, pack)?));
                    all.warnings.extend(character.warnings);
                }
                Ok(None)
            });
            self.add(tree, tree.top(), skin)?;
        }
        if !all.skins.is_empty() {
            self.add(tree, tree.top(), Ok(Some(Box::new(all))))?;
        }
        Ok(folders)
    }

    /// Shimeji's program may have its characters inside it. Nothing else in a Java program matters.
    pub(super) fn jar(&mut self, tree: &Tree, path: &str) -> Outcome {
        if self.unpacked > MOST_UNPACKED {
            return Ok(());
        }
        let Ok(inner) = tree.read(path).and_then(|it| Tree::from_zip(&tree.place(path), &it))
        else {
            self.count_a_failed_zip(tree.size(path));
            return Ok(());
        };
        self.unpacked += inner.paths().map(|path| inner.size(path)).sum::<u64>();
        self.zip_depth += 1;
        self.shimeji(&inner, inner.files())?;
        self.zip_depth -= 1;
        Ok(())
    }
}
