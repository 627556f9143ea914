//! The pet, and perhaps a few of the household, who keep the owner company on a page.

use crate::{shared::Shared, stage::Stage, troupe::Troupe};
use pocketkin_acting::{Act, Id, PET};
use pocketkin_art::Subject;
use pocketkin_protocol::{Mood, PetEntry, calls};
use pocketkin_roam::{Movement, Side};

const FIRST_HOUSEMATE: u32 = 100;

#[derive(Default)]
pub struct Onlookers {
    troupe: Option<Troupe>,
    /// Those who are there, the active pet first.
    present: Vec<Id>,
    /// Whose turn it is to lend a hand.
    turn: usize,
}

impl Onlookers {
    /// There is one for each spot, as far as the household goes. Spots are from the middle of the floor.
    pub fn paint(&mut self, stage: &Stage, shared: &Shared, spots: &[f32]) {
        let status = &shared.status;
        let wants_others = spots.len() > 1 && status.household && !status.resting.is_empty();
        let pets = wants_others.then(|| shared.link.look_up(calls::ListPets::default())).flatten();
        // The list may be older than the status.
        let is_resting = |pet: &PetEntry| status.resting.iter().any(|it| it.id == pet.id);
        let others =
            pets.iter().flat_map(|pets| pets.iter()).filter(|pet| is_resting(pet) && !status.night);
        let others = others.map(|pet| Some(Subject::dressed(pet.figure.clone(), Mood::Content)));
        let own = shared.is_at_home().then(|| Subject { state: None, ..shared.troupe.subject() });

        let troupe = self.troupe.get_or_insert_with(|| Troupe::new(&shared.gallery));
        let ids = [PET].into_iter().chain((FIRST_HOUSEMATE..).map(Id));
        let subjects = [own].into_iter().chain(others).chain(std::iter::repeat(None));
        let before = std::mem::take(&mut self.present);
        for ((id, subject), x) in ids.zip(subjects).zip(spots) {
            self.present.extend(subject.is_some().then_some(id));
            troupe.cast(id, subject, status.revision);
            if !before.contains(&id) {
                troupe.put(id, *x, Some(Side::of(f64::from(-x))));
            }
            troupe.live(id, stage, status.preferences.fidget, false);
        }
        troupe.paint(stage);
    }

    /// They take it in turns to run there and do this.
    pub fn lend_a_hand(&mut self, x: f32, pose: &str) {
        let Some(troupe) = &mut self.troupe else { return };
        if let Some(index) = self.turn.checked_rem(self.present.len()) {
            troupe.send(self.present[index], x, Movement::Run);
            troupe.play_as(
                self.present[index],
                [pose, "joy"].map(|it| Act::once(it).upon_arrival(true)),
            );
            self.turn += 1;
        }
    }

    /// Each does this, unless it is busy.
    pub fn all(&mut self, pose: &str) {
        let Some(troupe) = &mut self.troupe else { return };
        for id in &self.present {
            if !troupe.has_something_to_do(*id) {
                troupe.play_as(*id, [Act::of(pose)]);
            }
        }
    }
}
