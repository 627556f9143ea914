//! All that a save keeps beside its game, so that it can merge.

use super::{
    book::Book,
    claims::{Claim, OnceId, Rivals},
    counts::Counts,
    ids::{DeedId, MachineId, Moment, PetId},
    merges,
    origins::Origins,
    rules::{Each, Latest},
    stamps::Stamps,
};
use crate::{mechanics::outings::Trip, state::is_default};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Of the claims that come of one machine's deeds. That is over a week of keen play.
const CLAIMS_KEPT: usize = 100;
/// While a crop waits. One whose pack has gone may wait for ever.
const MOST_CLAIMS_KEPT: usize = 2000;
/// Of choosing one thing. Their claims are kept for good, so a loop of trades must not add without end.
const MOST_ROUNDS: u32 = 20;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    /// The game's first deed. A game from format 2 has none.
    pub begun: Moment,
    pub origins: Origins,
    pub books: BTreeMap<MachineId, Book>,
    #[serde(skip_serializing_if = "is_default")]
    pub claims: BTreeMap<OnceId, Rivals>,
    /// Those that have begun on any machine, and that none has seen end.
    #[serde(skip_serializing_if = "is_default")]
    pub outings: BTreeMap<OnceId, Trip>,
    /// In an idle version: the claims that no deed has told the other machines of.
    #[serde(skip_serializing_if = "is_default")]
    pub untold: BTreeSet<OnceId>,
    pub choices: Choices,
    pub stamps: Stamps,
}

/// What merges as the game's fields do, but is not among them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choices {
    /// The pet that was last made the active one.
    pub active: Option<PetId>,
    /// By account: what a hand edit has added, and debts that have been forgiven. Each is one
    /// value, and no sum, so an adjustment that two machines make is made once.
    #[serde(skip_serializing_if = "is_default")]
    pub adjustments: BTreeMap<String, i64>,
}

merges!(Choices { active: Latest, adjustments: Each<Latest> });

impl Record {
    pub fn last_of(&self, machine: MachineId) -> Moment {
        self.books.get(&machine).map(Book::last).unwrap_or_default()
    }

    /// The latest of the deeds that `pick` finds in the books.
    pub fn latest(&self, pick: impl Fn(&Book) -> Moment) -> Option<DeedId> {
        let books = self.books.iter().filter(|(machine, _)| **machine != MachineId::IDLE);
        let deeds = books.map(|(machine, book)| DeedId { moment: pick(book), machine: *machine });
        deeds.filter(|deed| deed.moment != Moment::default()).max()
    }

    pub fn latest_deed(&self) -> Option<DeedId> {
        self.latest(Book::last)
    }

    /// Whether this has seen every deed that the other has.
    pub fn covers(&self, other: &Self) -> bool {
        self.origins.cover(&other.origins)
            && other.books.iter().all(|(machine, book)| self.last_of(*machine) >= book.last())
    }

    /// Unclamped, and without what time has taken, which each pet keeps.
    pub fn totals(&self) -> Counts {
        let mut totals = self.origins.balances();
        for book in self.books.values() {
            book.add_to(&mut totals);
        }
        for (id, rivals) in &self.claims {
            if let Some(claim) = rivals.standing().filter(|_| !self.origins.have_paid(id)) {
                totals.add_all(&claim.gains);
            }
        }
        for (account, amount) in &self.choices.adjustments {
            totals.add(account, *amount);
        }
        totals
    }

    pub fn adjust(&mut self, account: &str, by: i64) {
        let adjustments = &mut self.choices.adjustments;
        let adjustment = adjustments.remove(account).unwrap_or(0).saturating_add(by);
        if adjustment != 0 {
            adjustments.insert(account.to_owned(), adjustment);
        }
    }

    fn is_settled(&self, id: &OnceId) -> bool {
        let Some(deed) = id.deed else { return false };
        self.books.get(&deed.machine).is_some_and(|book| deed.moment <= book.settled.through)
    }

    /// What time has brought here alone, and `news` has settled its claims without.
    ///
    /// Nothing tells whether the other machine had the same luck before its next deed, and so the
    /// owner is given the benefit of the doubt.
    pub fn finds_overlooked_by(&self, news: &Self) -> Counts {
        let is_since_the_last_sync = |deed: DeedId| deed.moment == self.last_of(deed.machine);
        let mut finds = Counts::default();
        for (id, rivals) in &self.claims {
            let is_ours = self.untold.contains(id) || id.deed.is_some_and(is_since_the_last_sync);
            if is_ours
                && id.comes_of_time()
                && news.is_settled(id)
                && let Some(claim) = rivals.standing()
            {
                finds.add_all(&claim.gains);
            }
        }
        finds
    }

    /// Notes the outing that is under way, if any, and forgets those that have ended.
    pub fn update_outings(&mut self, under_way: Option<&Trip>) {
        let mut outings = std::mem::take(&mut self.outings);
        if let Some(trip) = under_way.filter(|trip| trip.id.deed.is_some()) {
            outings.entry(trip.id.clone()).or_insert_with(|| trip.clone());
        }
        outings.retain(|id, _| !self.is_settled(id) && !self.claims.contains_key(id));
        self.outings = outings;
    }

    /// The outings that have yet to end, besides the one under way. A restore may have cancelled one.
    pub fn stray_outings(&self, under_way: Option<&Trip>) -> Vec<Trip> {
        let stands =
            |deed: DeedId| self.books.get(&deed.machine).is_some_and(|it| it.stands(deed.moment));
        let others =
            self.outings.values().filter(|trip| under_way.is_none_or(|it| it.id != trip.id));
        others.filter(|trip| trip.id.deed.is_some_and(stands)).cloned().collect()
    }

    /// Takes in a claim. False if it is for the caller to count as any other gain, because this
    /// machine knows that it is a second time, and one that cannot be chosen again.
    pub fn admit(&mut self, id: &OnceId, mut claim: Claim) -> bool {
        if self.is_settled(id) || self.origins.have_paid(id) {
            return false;
        }
        let id = &if claim.chosen_by.is_some() { self.next_round_of(id) } else { id.clone() };
        let rivals = self.claims.entry(id.clone()).or_default();
        if rivals.stand() {
            return id.deed.is_some();
        }
        if let Some(cancelled) = rivals.unchosen().filter(|_| claim.chosen_by.is_none()) {
            claim.reversals = cancelled.reversals.saturating_add(1);
        }
        rivals.add(&claim);
        true
    }

    /// A hat that was sold may be bought again, and on two machines at once.
    fn next_round_of(&self, id: &OnceId) -> OnceId {
        let later = (2..=MOST_ROUNDS).map(|round| OnceId::named(format_args!("{id} #{round}")));
        let mut rounds = [id.clone()].into_iter().chain(later);
        let is_free = |round: &OnceId| !self.claims.get(round).is_some_and(Rivals::stand);
        rounds.find(is_free).unwrap_or_else(|| id.clone())
    }

    pub fn is_hatched(&self, pet: PetId) -> bool {
        self.claims.get(&OnceId::of_the_hatching(pet)).is_none_or(Rivals::stand)
    }

    pub fn set_hatched(&mut self, pet: PetId, is_hatched: bool) {
        if self.is_hatched(pet) != is_hatched {
            let rivals = self.claims.entry(OnceId::of_the_hatching(pet)).or_default();
            // A game's first pet came from no egg.
            if *rivals == Rivals::default() {
                rivals.add(&Claim::default());
            }
            rivals.make_stand(is_hatched);
        }
    }

    /// To be with a pet is to choose it again, so no restore that is unaware of that takes it away.
    pub fn choose_again(&mut self, pet: PetId, deed: DeedId) {
        let rivals = self.claims.entry(OnceId::of_the_hatching(pet)).or_default();
        let gains = rivals.standing().map(|claim| claim.gains.clone()).unwrap_or_default();
        rivals.add(&Claim { chosen_by: Some(deed), reversals: 0, gains });
    }

    /// Sums up the oldest claims that came of this machine's deeds. It has seen each of those
    /// things happen by now, so a claim to one that arrives later is a second one.
    ///
    /// That is not so from `waiting` on, which is the deed that planted its oldest crop.
    pub fn settle_old_claims(&mut self, machine: MachineId, waiting: Option<DeedId>) {
        let deeds = self.claims.keys().filter_map(|id| id.deed);
        let own: Vec<_> = deeds.filter(|deed| deed.machine == machine).collect();
        let may_be_settled = |(newer, deed): &(usize, &DeedId)| {
            *newer >= MOST_CLAIMS_KEPT || waiting.is_none_or(|it| **deed < it)
        };
        let mut old = own.iter().rev().enumerate().skip(CLAIMS_KEPT);
        let Some((_, newest_to_settle)) = old.find(may_be_settled) else { return };

        let settled = &mut self.books.entry(machine).or_default().settled;
        settled.through = newest_to_settle.moment;
        self.claims.retain(|id, rivals| {
            let is_old =
                id.deed.is_some_and(|it| it.machine == machine && it.moment <= settled.through);
            if is_old && let Some(claim) = rivals.standing() {
                settled.gains.add_all(&claim.gains);
            }
            !is_old
        });
    }

    /// Joins all but the choices and the stamps, which take a walk.
    pub fn join_counts(&mut self, other: &Self) {
        self.begun = self.begun.max(other.begun);
        self.origins.join(&other.origins);
        for (machine, book) in &other.books {
            self.books.entry(*machine).or_default().join(book);
        }

        let mut claims = std::mem::take(&mut self.claims);
        for (id, theirs) in &other.claims {
            claims.entry(id.clone()).or_default().join(theirs);
        }
        claims.retain(|id, _| !self.is_settled(id));
        self.claims = claims;

        self.outings.extend(other.outings.clone());
        self.update_outings(None);
    }

    /// Cancels or brings back all that this has seen, so that it counts as it does in `target`.
    pub fn go_back_to(&mut self, target: &Self) {
        for (machine, book) in &mut self.books {
            book.go_back_to(target.books.get(machine).unwrap_or(&Book::default()));
        }
        for (id, rivals) in &mut self.claims {
            rivals.make_stand(target.claims.get(id).is_some_and(Rivals::stand));
        }
        self.choices.adjustments.clone_from(&target.choices.adjustments);
    }

    pub fn expire(&mut self, today: Date) {
        let in_books = self.books.values_mut().flat_map(Book::all_counts);
        let in_claims = self.claims.values_mut().flat_map(Rivals::all_counts);
        for counts in in_books.chain(in_claims).chain(self.origins.all_counts()) {
            counts.expire(today);
        }
    }
}
