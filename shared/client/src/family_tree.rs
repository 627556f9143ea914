//! Sorts the list of pets into couples and their children.

use pocketkin_protocol::PetEntry;

#[derive(Clone, Copy)]
pub struct Parent<'a> {
    pub id: &'a str,
    pub name: &'a str,
    /// There is none for one that is not in the household.
    pub pet: Option<&'a PetEntry>,
}

pub struct Couple<'a> {
    pub parents: [Parent<'a>; 2],
    pub children: Vec<&'a PetEntry>,
    /// 0 if neither has parents here.
    pub generation: usize,
}

fn parents_of<'a>(pet: &'a PetEntry, pets: &'a [PetEntry]) -> Option<[Parent<'a>; 2]> {
    let parent = |index: usize| {
        let id = pet.parents.get(index)?;
        let pet_with_it = pets.iter().find(|other| other.id == *id);
        Some(Parent { id, name: pet.parent_names.get(index)?, pet: pet_with_it })
    };
    let mut parents = [parent(0)?, parent(1)?];
    parents.sort_by_key(|parent| parent.id);
    Some(parents)
}

/// The oldest generation first.
pub fn couples(pets: &[PetEntry]) -> Vec<Couple<'_>> {
    let mut waiting: Vec<Couple> = vec![];
    for pet in pets {
        let Some(parents) = parents_of(pet, pets) else { continue };
        match waiting.iter_mut().find(|it| it.parents.map(|it| it.id) == parents.map(|it| it.id)) {
            Some(couple) => couple.children.push(pet),
            None => waiting.push(Couple { parents, children: vec![pet], generation: 0 }),
        }
    }

    let mut sorted = vec![];
    for generation in 0..waiting.len() {
        let children: Vec<&str> =
            waiting.iter().flat_map(|it| &it.children).map(|pet| pet.id.as_str()).collect();
        let is_next =
            |couple: &mut Couple| couple.parents.iter().all(|it| !children.contains(&it.id));
        sorted
            .extend(waiting.extract_if(.., is_next).map(|couple| Couple { generation, ..couple }));
    }
    // Only a save that was edited has a pet among its own ancestors.
    sorted.extend(waiting);
    sorted
}
