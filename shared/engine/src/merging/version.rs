//! One version of a game, and the ways in which it becomes another.

use super::{
    claims::{Claim, Claiming, Rivals},
    counts::Counts,
    ids::{DeedId, GameId, MachineId, Moment},
    origins::Origin,
    record::Record,
    rules::{Fields, Rule},
    stamps::Stamps,
    walk::{Author, Joining, Purpose, Recording, Walk},
};
use crate::{Game, mechanics::outings::Trip, state::merging};
use jiff::Timestamp;

/// A game as some set of deeds has left it.
#[derive(Debug, Clone, PartialEq)]
pub struct Version {
    pub(crate) id: GameId,
    pub(crate) game: Game,
    pub(crate) record: Record,
}

impl Version {
    /// The first version of a game that is new, or that begins a life of its own as a copy.
    pub fn first(id: GameId, game: Game) -> Self {
        Self::from_origin(id, game, Origin::default())
    }

    pub(crate) fn from_origin(id: GameId, mut game: Game, origin: Origin) -> Self {
        game.state.claiming = Claiming::default();
        game.state.household.unhatched.clear();
        for pet in game.all_pets_mut() {
            pet.taken_by_time = Counts::default();
        }

        let origins = Origin { balances: game.counts(), ..origin }.into();
        let mut record = Record { origins, ..Record::default() };
        record.choices.active = game.pet.as_ref().map(|pet| pet.id);
        let mut version = Self { id, game, record };
        version.add_up();
        version
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, to be played on from here and then recorded.
    pub fn game_to_play(&self) -> Game {
        let mut game = self.game.clone();
        game.state.claiming.deed = self.record.latest_deed();
        game.state.claiming.strays = self.record.stray_outings(game.state.outing.as_ref());
        game
    }

    /// The id for the next deed that a machine does.
    pub fn next_deed(&self, machine: MachineId, now: Timestamp) -> DeedId {
        let latest = self.record.latest_deed().map(|deed| deed.moment).unwrap_or_default();
        DeedId { moment: Moment::after(latest, now, machine), machine }
    }

    pub fn latest_deed(&self) -> Option<DeedId> {
        self.record.latest_deed()
    }

    pub fn latest_deed_of_the_owner(&self) -> Option<DeedId> {
        self.record.latest(|book| book.last_by_owner)
    }

    pub fn last_of(&self, machine: MachineId) -> Moment {
        self.record.last_of(machine)
    }

    /// Whether no other machine has ever done anything in it.
    pub fn is_only_of(&self, machine: MachineId) -> bool {
        self.record.books.keys().all(|it| *it == machine)
    }

    /// Whether this has seen every deed that the other has.
    pub fn covers(&self, other: &Self) -> bool {
        self.record.covers(&other.record)
    }

    /// Puts versions of one game in order, whatever their clocks said.
    pub fn recency(&self) -> impl Ord + use<> {
        (self.latest_deed(), self.record.stamps.unstamped.changed)
    }

    /// Of two games that want one name, the newer has it.
    pub fn is_a_newer_game_than(&self, other: &Self) -> bool {
        (self.record.begun, self.id) > (other.record.begun, other.id)
    }

    /// Marks a game that is new with the time at which it began.
    pub fn begin(&mut self, deed: DeedId) {
        self.record.begun = deed.moment;
    }

    /// A deletion cancels only what its machine had seen, so the owner's play elsewhere, like a
    /// restore, brings the game back.
    pub fn is_deleted(&self) -> bool {
        let mut books = self.record.books.values();
        books.clone().any(|book| book.deleted_through != Moment::default())
            && books.all(|book| book.last_by_owner <= book.deleted_through)
    }

    pub fn delete(&mut self, deed: DeedId) {
        self.game.forget_news();
        self.close_deed(deed, Author::Owner, Counts::default());
        for book in self.record.books.values_mut() {
            book.deleted_through = book.last();
        }
    }

    /// The version after a deed, or a span of time, that has made `game` of this one's.
    pub fn record(&self, mut game: Game, deed: DeedId, by: Author) -> Self {
        let Claiming { pending, strays, .. } = std::mem::take(&mut game.state.claiming);
        game.copy_what_time_has_taken(&self.game);
        let mut next = Self { id: self.id, game, record: self.record.clone() };
        let mut gains = next.gains_since(self);
        for (id, claim) in pending {
            if next.record.admit(&id, claim.clone()) {
                gains = gains.less(&claim.gains);
            }
        }
        next.follow_the_outing(self, &strays);
        if let Some(pet) = next.game.pet.as_ref().filter(|_| by == Author::Owner) {
            next.record.choose_again(pet.id, deed);
        }

        // A day's tally only grows. It seems to shrink when the day that a claim was made has ended.
        let dated = gains.split_off_the_dated();
        for (account, gain) in dated.iter() {
            gains.add(account, gain.max(0));
        }
        if by == Author::Time {
            gains = next.game.keep_what_time_has_taken(gains);
        }

        next.stamp_changes(self, deed.moment, by, None);
        next.close_deed(deed, by, gains);
        next.add_up();
        next
    }

    fn follow_the_outing(&mut self, before: &Self, strays: &[Trip]) {
        let under_way = self.game.state.outing.as_ref();
        let goes_on = |trip: &Trip| strays.iter().chain(under_way).any(|it| it.id == trip.id);
        // One that was cut short, as by a death, has ended with nothing to show for it.
        if let Some(ended) = before.game.state.outing.as_ref().filter(|trip| !goes_on(trip)) {
            self.record.admit(&ended.id, Claim::default());
        }
        self.record.update_outings(under_way);
    }

    /// Cancels the hatching of each pet that a restore or an edit has taken out of the game, and
    /// brings back that of each that it has put in.
    fn follow_the_household(&mut self, before: &Self) {
        for pet in before.game.all_pets() {
            let is_there = self.game.hatched_pets().any(|other| other.id == pet.id);
            self.record.set_hatched(pet.id, is_there);
        }
    }

    /// What has been gained and spent since the version before, whose record this one still has.
    fn gains_since(&mut self, before: &Self) -> Counts {
        let mut totals = before.totals();
        let mut shown = before.game.clone().counts();
        shown.split_off_the_dated();
        let gains = self.game.counts().less(&shown).less(&totals.split_off_the_dated());

        // Two machines have eaten one apple. The next that the owner buys must still be there.
        let debts = shown.less(&totals);
        for (account, debt) in debts.iter() {
            if gains.of(account) != 0 {
                self.record.adjust(account, debt);
            }
        }
        gains
    }

    /// Adds a deed that changes nothing in the game. It tells other machines that this version is
    /// news, as when it has taken in a copy from format 2.
    pub fn add_an_empty_deed(&mut self, deed: DeedId, by: Author) {
        self.close_deed(deed, by, Counts::default());
    }

    fn close_deed(&mut self, deed: DeedId, by: Author, gains: Counts) {
        let book = self.record.books.entry(deed.machine).or_default();
        book.add_deed(deed.moment, gains);
        if by.is_the_owner() {
            book.last_by_owner = deed.moment;
        }
        let batches = self.game.state.batches.iter().filter_map(|batch| batch.id.deed);
        let waiting = batches.filter(|begun| begun.machine == deed.machine).min();
        self.record.settle_old_claims(deed.machine, waiting);
    }

    fn stamp_changes(&mut self, before: &Self, at: Moment, by: Author, unseen: Option<&Stamps>) {
        let active = self.game.pet.as_ref().map(|pet| pet.id);
        if active != before.game.pet.as_ref().map(|pet| pet.id) {
            self.record.choices.active = active;
        }

        let Record { stamps, choices, .. } = &mut self.record;
        let mut walk = Walk::new(Purpose::Record(Recording { stamps, at, by, unseen }));
        Fields::pair(&mut walk, choices, &before.record.choices);
        let pets = merging::pair(&mut walk, &mut self.game, &before.game, active);
        self.game.put_pets(pets, active, &self.record);
    }

    fn totals(&self) -> Counts {
        let mut totals = self.record.totals();
        for pet in self.game.all_pets() {
            totals.add_all(&pet.taken_by_time);
        }
        totals
    }

    /// Makes the game's counts what the record adds up to.
    fn add_up(&mut self) {
        self.record.expire(self.game.state.today.date());
        let totals = self.totals();
        self.game.set_counts(&totals);
    }

    /// Adjusts the record to add up to the counts that the game has.
    fn adjust_to_the_game(&mut self) {
        let totals = self.totals();
        let mut added_up = self.game.clone();
        added_up.set_counts(&totals);

        let wanted = self.game.counts();
        let mut wrong = wanted.clone().less(&added_up.counts());
        wrong.split_off_the_dated();
        for (account, _) in wrong.iter() {
            self.record.adjust(account, wanted.of(account).saturating_sub(totals.of(account)));
        }
    }

    /// Takes in another version of the same game.
    pub fn join(&mut self, other: &Self) {
        self.join_as(other, false);
    }

    /// Takes in each of these that has any news.
    pub fn join_all(&mut self, others: impl IntoIterator<Item = Self>) {
        for other in others {
            if !self.covers(&other) {
                self.join(&other);
            }
        }
    }

    fn join_as(&mut self, other: &Self, idle_yields: bool) {
        let ours = std::mem::take(&mut self.record.stamps);
        let theirs = &other.record.stamps;
        let mut joined = ours.joined(theirs);
        let joining = Joining { ours: &ours, theirs, joined: &mut joined, idle_yields };

        let mut walk = Walk::new(Purpose::Join(joining));
        Fields::pair(&mut walk, &mut self.record.choices, &other.record.choices);
        let active = self.record.choices.active;
        let pets = merging::pair(&mut walk, &mut self.game, &other.game, active);

        self.record.stamps = joined;
        self.record.join_counts(&other.record);
        self.game.put_pets(pets, active, &self.record);
        self.add_up();
    }

    /// This version, with all that makes it differ from `target` cancelled. Joined with a later
    /// version, it cancels just that much of it. The caller [notes](Self::note) the deed.
    pub fn gone_back_to(&self, target: &Self, deed: DeedId) -> Self {
        let mut back = Self { game: target.game.clone(), ..self.clone() };
        // The date does not go back. What the cancelled deeds earned today is taken from its caps.
        back.game.state.today.clone_from(&self.game.state.today);
        // A bare save, or one in format 2, says nothing of deeds. Only its counts can be matched.
        if target.id == self.id && target.latest_deed().is_some() {
            back.record.go_back_to(&target.record);
        }
        back.follow_the_household(self);
        back.adjust_to_the_game();
        back.stamp_changes(self, deed.moment, Author::Restorer, None);
        back
    }

    /// Cancels what one deed did between two versions. If that was to begin an outing, what the
    /// outing has brought goes too. The caller [notes](Self::note) the deed that does this.
    pub fn undo(&mut self, before: &Self, after: &Self, deed: DeedId) {
        self.join(&after.gone_back_to(before, deed));

        let outing = after.game.state.outing.as_ref();
        let begun = outing.filter(|trip| trip.id.deed == after.latest_deed());
        if let Some(rivals) = begun.and_then(|trip| self.record.claims.get_mut(&trip.id)) {
            rivals.make_stand(false);
            self.add_up();
        }
    }

    /// What the owner has meant by editing a file, to be joined with this version. The file still
    /// has the record that it was written with, which tells what it had seen.
    pub fn as_edited(&self, mut edited: Self, deed: DeedId) -> Self {
        let as_written = edited.record.choices.clone();
        if edited.covers(self) {
            edited.follow_the_household(self);
        }
        edited.adjust_to_the_game();

        let mut before = self.clone();
        before.record.choices.adjustments = as_written.adjustments;
        let unseen = (!edited.covers(self)).then_some(&self.record.stamps);
        edited.stamp_changes(&before, deed.moment, Author::Editor, unseen);
        edited
    }

    /// This version with what time alone has made of its game since. It stays on this machine.
    pub fn idle(&self, game: Game, now: Timestamp) -> Self {
        let untold = game.state.claiming.pending.iter().map(|(id, _)| id.clone()).collect();
        let mut idle = self.record(game, self.next_deed(MachineId::IDLE, now), Author::Time);
        idle.record.untold = untold;
        idle
    }

    /// Whether an idle version that was kept on a machine still goes on from its last deed.
    pub fn can_resume(&self, idle: &Self, machine: MachineId) -> bool {
        let mut books = idle.record.books.iter().filter(|(it, _)| **it != MachineId::IDLE);
        self.id == idle.id
            && self.last_of(machine) == idle.last_of(machine)
            && self.record.origins.cover(&idle.record.origins)
            && books.all(|(machine, book)| self.last_of(*machine) >= book.last())
    }

    /// The game to play on, now that this version has come and the machine's own was `idle`. What
    /// was found meanwhile is kept. Neglect is not, if the owner was with the pet elsewhere.
    pub fn resume(&self, mut idle: Self) -> Game {
        let overlooked = idle.record.finds_overlooked_by(&self.record);
        if !overlooked.is_empty() {
            let book = idle.record.books.entry(MachineId::IDLE).or_default();
            book.add_deed(book.last().next(), overlooked);
        }
        idle.join_as(self, self.was_attended_since(&idle));

        let mut game = idle.game_to_play();
        game.give_up_what_is_sold(&idle.totals());
        for (id, rivals) in idle.record.claims {
            let Some(claim) = rivals.unchosen() else { continue };
            match self.record.claims.get(&id).and_then(Rivals::unchosen) {
                Some(known) if known.reversals >= claim.reversals => {
                    // The machine that told of it first is believed.
                    if claim.stands() && known != claim {
                        let mut counts = game.counts().less(&claim.gains);
                        counts.add_all(&known.gains);
                        game.set_counts(&counts);
                    }
                }
                _ => {
                    game.state.claiming.pending.push((id, Claim { reversals: 0, ..claim.clone() }))
                }
            }
        }
        game
    }

    /// Whether the owner has been with the pet later in this version than in the other.
    pub fn was_attended_since(&self, other: &Self) -> bool {
        let attended = |version: &Self| version.record.stamps.of(merging::TIMELINE).attended;
        attended(self) > attended(other)
    }
}
