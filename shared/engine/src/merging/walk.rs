//! A walk through two games side by side, field by field: to record how one became the other, or
//! to join them. The [`rules`](super::rules) say what each field means by either.

use super::{
    growing::Growing,
    ids::Moment,
    stamps::{Membership, Stamp, Stamps},
};
use serde::Serialize;
use std::{
    cmp::Ordering,
    fmt::{Display, Write},
};

/// Who or what has changed a game.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Author {
    Time,
    /// A plugin, a guest, a job, or the daemon's own bookkeeping.
    Program,
    Owner,
    /// The owner, going back to an earlier version.
    Restorer,
    /// The owner, changing the file by hand.
    Editor,
}

impl Author {
    pub fn is_the_owner(self) -> bool {
        !matches!(self, Self::Time | Self::Program)
    }
}

/// Stamps what differs between our game, which is the new one, and theirs, which is the old.
pub struct Recording<'a> {
    pub stamps: &'a mut Stamps,
    pub at: Moment,
    pub by: Author,
    /// For an edited file that lacks some deeds, the stamps of the game that has them. What differs
    /// because of those deeds is no part of the edit.
    pub unseen: Option<&'a Stamps>,
}

/// Makes our game the join of both.
pub struct Joining<'a> {
    pub ours: &'a Stamps,
    pub theirs: &'a Stamps,
    pub joined: &'a mut Stamps,
    /// Whether our pet has only been idle, while theirs was cared for.
    pub idle_yields: bool,
}

pub enum Purpose<'a> {
    Record(Recording<'a>),
    Join(Joining<'a>),
}

pub struct Walk<'a> {
    purpose: Purpose<'a>,
    path: String,
    /// How much of the path names the timeline, which is the game's or one pet's.
    timeline: usize,
    /// Whether the owner was there for this timeline.
    is_attended: bool,
}

impl<'a> Walk<'a> {
    pub fn new(purpose: Purpose<'a>) -> Self {
        Self { purpose, path: String::new(), timeline: 0, is_attended: false }
    }

    pub fn is_joining(&self) -> bool {
        matches!(self.purpose, Purpose::Join(_))
    }

    /// Goes one step down the path.
    pub fn within<T>(&mut self, name: impl Display, step: impl FnOnce(&mut Self) -> T) -> T {
        let length = self.path.len();
        let _ = write!(self.path, "{}{name}", if length == 0 { "" } else { "/" });
        let outcome = step(self);
        self.path.truncate(length);
        outcome
    }

    /// Begins a timeline here. If the owner did the deed, `may_be_attended` says whether that
    /// counts as being with it.
    pub fn on_a_timeline(&mut self, may_be_attended: bool, step: impl FnOnce(&mut Self)) {
        let outer = (self.timeline, self.is_attended);
        self.timeline = self.path.len();
        self.is_attended = false;
        if let Purpose::Record(Recording { stamps, at, by, .. }) = &mut self.purpose
            && matches!(by, Author::Owner | Author::Restorer)
            && may_be_attended
        {
            self.is_attended = true;
            stamps.set(&self.path, Stamp::from([*at; 3]));
        }

        step(self);
        (self.timeline, self.is_attended) = outer;
    }

    pub fn latest<T: Clone + PartialEq + Serialize>(&mut self, ours: &mut T, theirs: &T) {
        if ours == theirs {
            return;
        }
        match &mut self.purpose {
            Purpose::Record(recording) => recording.stamp(&self.path, recording.by.is_the_owner()),
            Purpose::Join(joining) => joining.take_the_later(&self.path, ours, theirs),
        }
    }

    /// Like `latest`, for what neglect also changes, such as health. The owner's being with the pet
    /// confirms it, so it outranks whatever time has done on a machine that nobody attended.
    pub fn cared_for<T: Clone + PartialEq + Serialize>(&mut self, ours: &mut T, theirs: &T) {
        match &mut self.purpose {
            Purpose::Join(Joining { idle_yields: true, .. }) => return ours.clone_from(theirs),
            Purpose::Record(Recording { stamps, at, .. }) if self.is_attended => {
                let stamp = Stamp { attended: *at, changed: *at, ..stamps.of(&self.path) };
                stamps.set(&self.path, stamp);
            }
            _ => {}
        }
        self.latest(ours, theirs);
    }

    pub fn lived<T: Clone + PartialEq + Serialize>(&mut self, ours: &mut T, theirs: &T) {
        if ours == theirs {
            return;
        }
        let timeline = &self.path[..self.timeline];
        match &mut self.purpose {
            Purpose::Record(recording) => {
                let is_meant = matches!(recording.by, Author::Restorer | Author::Editor);
                recording.stamp(timeline, is_meant);
            }
            Purpose::Join(Joining { idle_yields: true, .. }) => ours.clone_from(theirs),
            Purpose::Join(joining) => joining.take_the_later(timeline, ours, theirs),
        }
    }

    /// A value that has been brought down from a peak outranks all that have not passed that peak.
    pub fn greatest<T: Growing>(&mut self, ours: &mut T, theirs: &T) {
        let path = &self.path;
        match &mut self.purpose {
            Purpose::Record(recording) => {
                let mut peaks = recording.stamps.peaks(path, ours.height());
                if *ours < *theirs && recording.unseen.is_none() {
                    peaks.push(theirs.height());
                }
                recording.stamps.set_peaks(path, peaks);
            }
            Purpose::Join(joining) => {
                let rank = |stamps: &Stamps, value: &T| {
                    let mut heights = stamps.peaks(path, value.height());
                    heights.push(value.height());
                    (heights, value.clone())
                };
                let (mut heights, value) =
                    rank(joining.ours, ours).max(rank(joining.theirs, theirs));
                heights.pop();
                joining.joined.set_peaks(path, heights);
                *ours = value;
            }
        }
    }

    /// Like `greatest`, for what time adds to. An idle machine lives that time again.
    pub fn aged<T: Growing>(&mut self, ours: &mut T, theirs: &T) {
        match self.purpose {
            Purpose::Join(Joining { idle_yields: true, .. }) => ours.clone_from(theirs),
            _ => self.greatest(ours, theirs),
        }
    }

    /// Settles whether the member at this path is in its collection. In a list, each side gives
    /// the member's index; elsewhere any index will do. A side that lacks it gives `None`.
    pub fn member(&mut self, ours: Option<usize>, theirs: Option<usize>) -> Standing {
        let path = &self.path;
        let standing = |stamps: &Stamps, index: Option<usize>| {
            let known = stamps.membership(path, index.is_some());
            Membership { rank: index.map(|index| known.rank.unwrap_or(index)), ..known }
        };

        match &self.purpose {
            Purpose::Record(recording) => {
                let before = standing(recording.stamps, theirs);
                if ours.is_some() == theirs.is_some() {
                    return Standing { now: before, from: Source::Both };
                }
                // An edited file may differ only because it had not yet heard.
                if recording.unseen.is_some() {
                    return Standing { now: standing(recording.stamps, ours), from: Source::Ours };
                }
                let now = Membership { changes: before.changes.saturating_add(1), rank: ours };
                Standing { now, from: Source::Ours }
            }
            Purpose::Join(joining) => {
                let ours = standing(joining.ours, ours);
                let theirs = standing(joining.theirs, theirs);
                match ours.changes.cmp(&theirs.changes) {
                    Ordering::Greater => Standing { now: ours, from: Source::Ours },
                    Ordering::Less => Standing { now: theirs, from: Source::Theirs },
                    Ordering::Equal => Standing {
                        now: Membership { rank: ours.rank.min(theirs.rank), ..ours },
                        from: Source::Both,
                    },
                }
            }
        }
    }

    /// Keeps what [`member`](Self::member) has settled. `index` is where the member has ended up.
    pub fn keep_member(&mut self, mut membership: Membership, index: Option<usize>) {
        if membership.rank == index {
            membership.rank = None;
        }
        let stamps = match &mut self.purpose {
            Purpose::Record(recording) => &mut *recording.stamps,
            Purpose::Join(joining) => &mut *joining.joined,
        };
        stamps.set_membership(&self.path, membership);
    }
}

/// How a member of a collection stands.
pub struct Standing {
    pub now: Membership,
    pub from: Source,
}

/// Whose copy of a member counts.
#[derive(PartialEq)]
pub enum Source {
    Ours,
    Theirs,
    Both,
}

impl Recording<'_> {
    fn stamp(&mut self, path: &str, is_the_owners: bool) {
        let mut stamp = self.stamps.of(path);
        if let Some(unseen) = self.unseen.map(|stamps| stamps.of(path))
            && (unseen.by_owner, unseen.attended) > (stamp.by_owner, stamp.attended)
        {
            return;
        }

        stamp.changed = self.at;
        if is_the_owners {
            stamp = Stamp::from([self.at; 3]);
        }
        self.stamps.set(path, stamp);
    }
}

impl Joining<'_> {
    fn take_the_later<T: Clone + Serialize>(&self, path: &str, ours: &mut T, theirs: &T) {
        // Both machines may have made one thing, such as an outing's postcard, in their own ways.
        // Any choice will do, if each makes the same one.
        let text = |value: &T| serde_json::to_string(value).unwrap_or_default();
        let order = self.ours.of(path).cmp(&self.theirs.of(path));
        if order.then_with(|| text(ours).cmp(&text(theirs))).is_lt() {
            ours.clone_from(theirs);
        }
    }
}
