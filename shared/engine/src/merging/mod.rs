//! How two versions of one game become one, when it has been played on several machines.
//!
//! Mechanics change a plain [`Game`](crate::Game), and know nothing of machines. A [`Version`] is a
//! game together with a record of how it came to be. Recording a deed compares the game before it
//! with the game after. Joining two versions is commutative, associative and idempotent, so files
//! may arrive in any order, and any number of times.
//!
//! Each struct of the state lists its fields in [`merges!`], with one of the [`rules`] for each. A
//! field that is left out does not compile.

mod book;
pub(crate) mod claims;
pub(crate) mod counts;
pub(crate) mod growing;
pub(crate) mod ids;
pub(crate) mod origins;
pub(crate) mod record;
pub(crate) mod rules;
pub(crate) mod stamps;
pub(crate) mod version;
pub(crate) mod walk;

/// Says how each field of a struct merges, so that the struct can be given the rule
/// [`Fields`](rules::Fields). Fields joined by `|` always come from the same version.
///
/// ```text
/// merges!(Garden { seeds: EachCounted, plots: Each<Latest>, width | height: Greatest });
/// ```
macro_rules! merges {
    ($name:ident { $($($field:ident)|+ : $rule:ty),+ $(,)? }) => {
        impl $crate::merging::rules::Rule<$name> for $crate::merging::rules::Fields {
            fn pair(walk: &mut $crate::merging::walk::Walk, ours: &mut $name, theirs: &$name) {
                // This pattern is what refuses a field that has no rule.
                let $name { $($($field: _,)+)+ } = ours;
                $($crate::merging::merges!(@pair walk ours theirs $rule, $($field)+);)+
            }

            fn count(counting: &mut $crate::merging::counts::Counting, value: &mut $name) {
                $($crate::merging::merges!(@count counting value $rule, $($field)+);)+
            }
        }
    };
    (@pair $walk:ident $ours:ident $theirs:ident $rule:ty, $field:ident) => {
        $walk.within(stringify!($field), |walk| {
            <$rule as $crate::merging::rules::Rule<_>>::pair(walk, &mut $ours.$field, &$theirs.$field)
        })
    };
    (@pair $walk:ident $ours:ident $theirs:ident $rule:ty, $($field:ident)+) => {{
        let mut group = ($($ours.$field.clone()),+);
        let their_group = ($($theirs.$field.clone()),+);
        $walk.within([$(stringify!($field)),+][0], |walk| {
            <$rule as $crate::merging::rules::Rule<_>>::pair(walk, &mut group, &their_group)
        });
        ($($ours.$field),+) = group;
    }};
    (@count $counting:ident $value:ident $rule:ty, $field:ident) => {
        $counting.within(stringify!($field), |counting| {
            <$rule as $crate::merging::rules::Rule<_>>::count(counting, &mut $value.$field)
        })
    };
    (@count $counting:ident $value:ident $rule:ty, $($field:ident)+) => {};
}

pub(crate) use merges;
