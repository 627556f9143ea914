//! What happens once, such as the end of an outing, though several machines may each see it happen.
//!
//! Each of them makes a *claim* to what it brought, under the same id. One claim to an id counts.

use super::{
    counts::Counts,
    ids::{DeedId, MachineId, PetId},
};
use crate::{
    GameTurn, Pet,
    mechanics::outings::Trip,
    state::{game::State, is_default, merging},
    turn::Turn,
};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A machine that is left alone for months makes no more claims than this. What time brings it
/// after that still counts, but may count on another machine too.
const MOST_PENDING: usize = 500;

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct OnceId {
    /// The deed that it comes of. That deed's machine settles such a claim in time, so that claims
    /// do not pile up. One with no deed is kept for good.
    pub deed: Option<DeedId>,
    what: String,
}

impl OnceId {
    /// For one of a limited number of things in a game, such as a chapter or an egg.
    pub fn named(what: impl fmt::Display) -> Self {
        Self { deed: None, what: what.to_string() }
    }

    /// A pet is in the game unless the claims to this have all been cancelled.
    pub fn of_the_hatching(pet: PetId) -> Self {
        Self::named(format_args!("hatch:{pet}"))
    }

    /// Whether time brings it of itself. The machine that begins an outing or a batch sees it end.
    pub fn comes_of_time(&self) -> bool {
        !self.what.starts_with("outing:") && !self.what.starts_with("batch:")
    }

    pub fn name(&self) -> Option<&str> {
        self.deed.is_none().then_some(&self.what)
    }
}

impl fmt::Display for OnceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.deed {
            Some(deed) => write!(f, "{deed} {}", self.what),
            None => f.write_str(&self.what),
        }
    }
}

impl From<String> for OnceId {
    fn from(words: String) -> Self {
        if let Some((deed, what)) = words.split_once(' ')
            && let Ok(deed) = deed.parse()
        {
            return Self { deed: Some(deed), what: what.to_owned() };
        }
        Self::named(words)
    }
}

impl From<OnceId> for String {
    fn from(id: OnceId) -> Self {
        id.to_string()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Claim {
    /// The deed that chose it, if it is a choice, such as a purchase. A restore that has not seen
    /// that deed does not cancel it. What simply comes about has none, and is cancelled everywhere.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen_by: Option<DeedId>,
    /// How often it has been cancelled or brought back. It stands if this is even.
    #[serde(skip_serializing_if = "is_default")]
    pub reversals: u32,
    pub gains: Counts,
}

impl Claim {
    pub fn stands(&self) -> bool {
        self.reversals.is_multiple_of(2)
    }

    fn chooser(&self) -> Option<MachineId> {
        self.chosen_by.map(|deed| deed.machine)
    }

    /// Whether it is the later word of one chooser's, or else the kinder.
    fn outranks(&self, other: &Self) -> bool {
        let rank = |claim: &Self| (claim.chosen_by, claim.reversals, claim.kindness());
        self != other && rank(self) > rank(other)
    }

    /// What expires soonest is asked last, so that its going changes no order.
    fn kindness(&self) -> impl Ord + use<> {
        let mut lasting = self.gains.clone();
        let dated = lasting.split_off_the_dated();
        let dated: Vec<_> =
            dated.iter().rev().map(|(name, gain)| (name.to_owned(), gain)).collect();

        let items = lasting.under("bag/").map(|(_, count)| count).fold(0, i64::saturating_add);
        (items, lasting.of("coins"), lasting, dated)
    }
}

/// The claims to one thing: at most one for each machine that chose it, and one that none chose.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rivals(Vec<Claim>);

impl Rivals {
    /// The one that counts, which is the kindest that stands.
    pub fn standing(&self) -> Option<&Claim> {
        let standing = self.0.iter().filter(|claim| claim.stands());
        standing.reduce(|best, claim| if claim.kindness() > best.kindness() { claim } else { best })
    }

    pub fn stand(&self) -> bool {
        self.0.iter().any(Claim::stands)
    }

    pub fn unchosen(&self) -> Option<&Claim> {
        self.0.iter().find(|claim| claim.chosen_by.is_none())
    }

    pub fn add(&mut self, claim: &Claim) {
        match self.0.binary_search_by_key(&claim.chooser(), Claim::chooser) {
            Ok(index) if claim.outranks(&self.0[index]) => self.0[index] = claim.clone(),
            Ok(_) => {}
            Err(index) => self.0.insert(index, claim.clone()),
        }
    }

    pub fn join(&mut self, other: &Self) {
        for claim in &other.0 {
            self.add(claim);
        }
    }

    /// Cancels or brings back all of them, unless the thing already stands as it should.
    pub fn make_stand(&mut self, should_stand: bool) {
        if self.stand() == should_stand {
            return;
        }
        for claim in self.0.iter_mut().filter(|claim| claim.stands() != should_stand) {
            claim.reversals = claim.reversals.saturating_add(1);
        }
    }

    pub fn all_counts(&mut self) -> impl Iterator<Item = &mut Counts> {
        self.0.iter_mut().map(|claim| &mut claim.gains)
    }
}

/// What a game that is being played knows of its deeds. None of it is saved with the game.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Claiming {
    /// The deed that is being done, or else the latest. A game that is only simulated has none,
    /// and makes no claims.
    pub deed: Option<DeedId>,
    /// The claims that are yet to be recorded.
    pub pending: Vec<(OnceId, Claim)>,
    /// The outings that gave way to another machine's, and have yet to come home.
    pub strays: Vec<Trip>,
    /// What is happening just now, outermost first, with how things stood before each.
    pub(super) under_way: Vec<(OnceId, Counts)>,
}

impl Claiming {
    /// For something that comes again and again, such as an outing. Every machine that knows the
    /// same deeds gives it the same id.
    pub fn id_for(&self, what: impl fmt::Display) -> OnceId {
        OnceId { deed: self.deed, what: what.to_string() }
    }

    /// What is happening just now.
    pub fn occasion(&self) -> OnceId {
        self.under_way.last().map_or_else(|| self.id_for("deed"), |(id, _)| id.clone())
    }
}

impl State {
    fn counts_to_claim(&mut self, active: Option<&mut Pet>) -> Counts {
        if self.claiming.deed.is_none() {
            return Counts::default();
        }
        merging::read_counts(self, active)
    }

    fn begin_claim(&mut self, id: OnceId, active: Option<&mut Pet>) {
        let before = self.counts_to_claim(active);
        self.claiming.under_way.push((id, before));
    }

    fn finish_claim(&mut self, chosen_by: Option<DeedId>, active: Option<&mut Pet>) {
        let after = self.counts_to_claim(active);
        let claiming = &mut self.claiming;
        let Some((id, before)) = claiming.under_way.pop() else { return };
        if claiming.deed.is_none() {
            return;
        }
        let gains = after.less(&before);

        // What a chapter gives is no part of the outing on which it was told.
        for (_, before) in &mut claiming.under_way {
            before.add_all(&gains);
        }
        claiming.pending.push((id, Claim { chosen_by, reversals: 0, gains }));
    }
}

impl Turn<'_> {
    /// Whatever `happen` gains or spends counts once, on however many machines it happens.
    pub fn once<T>(&mut self, id: OnceId, happen: impl FnOnce(&mut Self) -> T) -> T {
        self.game.begin_claim(id, Some(self.pet));
        let outcome = happen(self);
        self.game.finish_claim(None, Some(self.pet));
        outcome
    }

    /// Likewise, for what time brings at this moment to every machine that is running the game.
    pub fn once_now<T>(&mut self, what: &str, happen: impl FnOnce(&mut Self) -> T) -> T {
        let id = self.game.claiming.id_for(format_args!("{what}:{}", self.game.now));
        if self.game.claiming.pending.len() >= MOST_PENDING {
            return happen(self);
        }
        let outcome = self.once(id, happen);
        // Most such things, like a sneeze, bring nothing.
        self.game.claiming.pending.pop_if(|(_, claim)| claim.gains.is_empty());
        outcome
    }
}

impl GameTurn<'_> {
    /// As [`Turn::once`], for what the deed in hand [chooses](Claim::chosen_by).
    pub(crate) fn choose_once<T>(&mut self, id: OnceId, happen: impl FnOnce(&mut Self) -> T) -> T {
        self.game.begin_claim(id, self.pet.as_mut());
        let outcome = happen(self);
        self.game.finish_claim(self.game.claiming.deed, self.pet.as_mut());
        outcome
    }
}
