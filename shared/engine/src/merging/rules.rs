//! The ways in which a field can merge. [`merges!`](super::merges) gives each field one.

use super::{
    counts::{Amount, Counting},
    growing::Growing,
    walk::{Source, Walk},
};
use serde::Serialize;
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    marker::PhantomData,
    str::FromStr,
};

pub trait Rule<T> {
    /// Walks two versions of the field.
    fn pair(_: &mut Walk, _ours: &mut T, _theirs: &T) {}

    /// Reads or writes whatever is counted in it.
    fn count(_: &mut Counting, _: &mut T) {}
}

/// A struct, each of whose fields has its own rule.
pub struct Fields;

/// One value, such as a name. The later deed's stands, and the owner's outranks a program's.
pub struct Latest;

impl<T: Clone + PartialEq + Serialize> Rule<T> for Latest {
    fn pair(walk: &mut Walk, ours: &mut T, theirs: &T) {
        walk.latest(ours, theirs);
    }
}

/// Part of how time has passed, such as the clock, the dice or a death. All such fields of the
/// game, or of one pet, come from one machine: that on which the owner was last with it.
pub struct Lived;

impl<T: Clone + PartialEq + Serialize> Rule<T> for Lived {
    fn pair(walk: &mut Walk, ours: &mut T, theirs: &T) {
        walk.lived(ours, theirs);
    }
}

/// What only grows, such as a pet's stage. The greater stands. A restore that brings it down
/// cancels growth only up to the value that it had seen.
pub struct Greatest;

impl<T: Growing> Rule<T> for Greatest {
    fn pair(walk: &mut Walk, ours: &mut T, theirs: &T) {
        walk.greatest(ours, theirs);
    }
}

/// Like [`Greatest`], for what time alone makes grow, such as an age.
pub struct Aged;

impl<T: Growing> Rule<T> for Aged {
    fn pair(walk: &mut Walk, ours: &mut T, theirs: &T) {
        walk.aged(ours, theirs);
    }
}

/// A set of up to 32 things that nothing takes away, as bits. It is for the entries of a map.
pub struct AllBits;

impl Rule<Option<u32>> for AllBits {
    fn pair(walk: &mut Walk, ours: &mut Option<u32>, theirs: &Option<u32>) {
        if let Some(theirs) = theirs.filter(|_| walk.is_joining()) {
            *ours.get_or_insert_default() |= theirs;
        }
    }
}

/// What each machine keeps for itself, such as the pop-up that it shows.
pub struct Local;

impl<T> Rule<T> for Local {}

/// A number to which every machine's gains and spending add up.
pub struct Counted;

impl<T: Amount> Rule<T> for Counted {
    fn count(counting: &mut Counting, value: &mut T) {
        counting.amount(value);
    }
}

/// Several such numbers.
pub struct EachCounted;

impl<K: Ord + Display + FromStr, V: Amount> Rule<BTreeMap<K, V>> for EachCounted {
    fn count(counting: &mut Counting, amounts: &mut BTreeMap<K, V>) {
        counting.amounts(amounts);
    }
}

impl<V: Amount, const N: usize> Rule<[V; N]> for EachCounted {
    fn count(counting: &mut Counting, amounts: &mut [V; N]) {
        for (index, amount) in amounts.iter_mut().enumerate() {
            counting.within(index, |counting| counting.amount(amount));
        }
    }
}

/// A map, each of whose entries merges by itself. The rule is given `None` for one that is absent.
pub struct Each<R>(PhantomData<R>);

impl<K, V, R> Rule<BTreeMap<K, V>> for Each<R>
where
    K: Clone + Ord + Display,
    V: Clone + PartialEq,
    R: Rule<Option<V>>,
{
    fn pair(walk: &mut Walk, ours: &mut BTreeMap<K, V>, theirs: &BTreeMap<K, V>) {
        if ours == theirs {
            return;
        }
        let keys: BTreeSet<K> = ours.keys().chain(theirs.keys()).cloned().collect();
        for key in keys {
            let mut value = ours.remove(&key);
            walk.within(&key, |walk| R::pair(walk, &mut value, &theirs.get(&key).cloned()));
            if let Some(value) = value {
                ours.insert(key, value);
            }
        }
    }
}

/// What a game may not have yet. A side that lacks it counts as having an empty one.
pub struct Optional<R>(PhantomData<R>);

impl<T: Default, R: Rule<T>> Rule<Option<T>> for Optional<R> {
    fn pair(walk: &mut Walk, ours: &mut Option<T>, theirs: &Option<T>) {
        let mut is_present = ours.is_some();
        walk.greatest(&mut is_present, &theirs.is_some());

        let mut value = ours.take().unwrap_or_default();
        R::pair(walk, &mut value, theirs.as_ref().unwrap_or(&T::default()));
        *ours = is_present.then_some(value);
    }

    fn count(counting: &mut Counting, value: &mut Option<T>) {
        if let Some(value) = value {
            R::count(counting, value);
        }
    }
}

/// What is found or had: all that either side has, less what either has removed.
pub struct Union;

/// Something in a [`Union`].
pub trait Member: Clone + PartialEq + Serialize {
    /// Two with the same key are the same thing.
    fn key(&self) -> String;
}

impl Member for String {
    fn key(&self) -> String {
        self.clone()
    }
}

impl Member for i16 {
    fn key(&self) -> String {
        self.to_string()
    }
}

impl Rule<BTreeSet<String>> for Union {
    fn pair(walk: &mut Walk, ours: &mut BTreeSet<String>, theirs: &BTreeSet<String>) {
        let disputed: Vec<String> = ours.symmetric_difference(theirs).cloned().collect();
        for member in disputed {
            let index_in = |set: &BTreeSet<String>| set.contains(&member).then_some(0);
            let is_present = walk.within(&member, |walk| {
                let membership = walk.member(index_in(ours), index_in(theirs)).now;
                walk.keep_member(membership, membership.rank);
                membership.is_present()
            });
            if is_present {
                ours.insert(member);
            } else {
                ours.remove(&member);
            }
        }
    }
}

/// A list keeps the order in which each machine added to it.
impl<T: Member> Rule<Vec<T>> for Union {
    fn pair(walk: &mut Walk, ours: &mut Vec<T>, theirs: &Vec<T>) {
        if ours == theirs && !walk.is_joining() {
            return;
        }
        let mut indices: BTreeMap<String, [Option<usize>; 2]> = BTreeMap::new();
        for (side, list) in [&*ours, theirs].into_iter().enumerate() {
            for (index, member) in list.iter().enumerate() {
                indices.entry(member.key()).or_default()[side].get_or_insert(index);
            }
        }

        let mut present = vec![];
        for (key, [our_index, their_index]) in indices {
            walk.within(&key, |walk| {
                let standing = walk.member(our_index, their_index);
                let mut member = our_index.map(|index| ours[index].clone());
                let their_member = their_index.map(|index| theirs[index].clone());
                match standing.from {
                    Source::Ours => {}
                    Source::Theirs => member = their_member,
                    Source::Both => walk.latest(&mut member, &their_member),
                }
                match member {
                    Some(member) => present.push((standing.now, key.clone(), member)),
                    None => walk.keep_member(standing.now, None),
                }
            });
        }

        present.sort_by(|a, b| (a.0.rank, &a.1).cmp(&(b.0.rank, &b.1)));
        ours.clear();
        for (index, (membership, key, member)) in present.into_iter().enumerate() {
            walk.within(key, |walk| walk.keep_member(membership, Some(index)));
            ours.push(member);
        }
    }
}
