//! Which species come from which, and the coats that they share.

use super::Library;
use crate::{Species, content::coats::NamedCoat, refusals::not_found};
use pocketkin_language::{message, translated};
use pocketkin_notation::names;
use pocketkin_protocol::{Coat, CoatEntry, Figure, Refusal, Stage, build};

/// With no small markings.
fn plain_coat(of: &str, named: &NamedCoat) -> Coat {
    let eyes = named.eyes.first().copied().unwrap_or_default();
    build!(Coat { id: named.id.clone(), of: of.into(), eyes })
}

impl Library {
    /// The species that evolve into this one, the nearest first. Only its own pack counts, so that
    /// no other can take over its line.
    pub(crate) fn earlier_forms(&self, id: &str) -> Vec<&Species> {
        let mut forms: Vec<&Species> = vec![];
        let mut later = id;
        let own_pack = self.packs.values().find(|pack| pack.species.values().any(|it| it.id == id));
        loop {
            let mut all = own_pack.iter().flat_map(|pack| pack.species.values());
            let earlier = all.find(|it| it.evolve.iter().any(|recipe| recipe.into == later));
            // A pack's recipes may go round in a ring.
            let is_new = |it: &&Species| it.id != id && forms.iter().all(|form| form.id != it.id);
            let Some(earlier) = earlier.filter(is_new) else { return forms };

            forms.push(earlier);
            later = &earlier.id;
        }
    }

    /// What hatches from the eggs of this species' line.
    pub(crate) fn first_form(&self, id: &str) -> Option<&Species> {
        self.earlier_forms(id).pop().or_else(|| self.species(id))
    }

    /// Its own coats, or else those of an earlier form, with the id of the species that has them.
    pub(crate) fn coats_of(&self, id: &str) -> (&str, &[NamedCoat]) {
        for species in self.species(id).into_iter().chain(self.earlier_forms(id)) {
            if let Some(file) = self.get(&species.id, |pack| &pack.coats) {
                return (&species.id, &file.coats);
            }
        }
        ("", &[])
    }

    pub(crate) fn named_coat(&self, coat: &Coat) -> Option<&NamedCoat> {
        self.get(&coat.of, |pack| &pack.coats)?.coats.iter().find(|named| named.id == coat.id)
    }

    pub(crate) fn find_coat(&self, species: &Species, wanted: &str) -> Result<&NamedCoat, Refusal> {
        let no_coats = || not_found(message!("pet-no-coats", species));
        let (_, coats) = self.coats_of(&species.id);
        if coats.is_empty() {
            return Err(no_coats());
        }

        let named = coats.iter().map(|coat| (coat.id.as_str(), &coat.name));
        let id = names::find("coat", wanted, named).map_err(not_found)?;
        coats.iter().find(|coat| coat.id == id).ok_or_else(no_coats)
    }

    /// A named coat of the species that has this look, at any age.
    pub fn coat_for(&self, look: &str, wanted: &str) -> Result<Coat, Refusal> {
        let mut all = self.all_species().into_values();
        // A child's look is named by its baby's, and begins as its species' own does.
        let has_it = |it: &&Species| {
            it.looks().any(|own| own == look) || look.starts_with(&format!("{}-", it.look))
        };
        let species =
            all.find(has_it).map_or_else(|| self.find_species(look).map_err(not_found), Ok)?;
        Ok(plain_coat(self.coats_of(&species.id).0, self.find_coat(species, wanted)?))
    }

    pub fn coat_entries(&self, species: &str) -> Result<Vec<CoatEntry>, Refusal> {
        let species = self.find_species(species).map_err(not_found)?;
        let look = species.look(Stage::Baby, Default::default());
        let (of, coats) = self.coats_of(&species.id);

        let entry = |named: &NamedCoat| {
            let figure = build!(Figure { look: look.into(), coat: Some(plain_coat(of, named)) });
            build!(CoatEntry { id: named.id.clone(), name: translated(&named.name), figure })
        };
        Ok(coats.iter().map(entry).collect())
    }
}
