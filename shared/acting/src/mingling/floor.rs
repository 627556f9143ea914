//! Shares one floor among several creatures, so that none stands in another.

use crate::{Cast, Id};
use pocketkin_roam::{Movement, Rect, Roamer, Time};

/// Between two boxes, in the desktop's units.
const GAP: f64 = 2.0;

pub fn x_of(roamer: &Roamer) -> f64 {
    roamer.bounds().centre().x
}

/// From where it is to where it is going.
fn claim(roamer: &Roamer) -> [f64; 2] {
    let bounds = roamer.bounds();
    let goal = roamer.destination().unwrap_or(x_of(roamer));
    let half = bounds.width() / 2.0;
    [bounds.left.min(goal - half), bounds.right.max(goal + half)]
}

/// The others of `ids` that are in sight on this one's monitor.
fn neighbours<'a>(
    cast: &'a Cast,
    ids: &'a [Id],
    own: &'a Roamer,
) -> impl Iterator<Item = &'a Roamer> {
    let roamers = ids.iter().filter_map(|id| cast.creature(*id)).map(|it| &it.roamer);
    roamers.filter(|other| {
        !std::ptr::eq(*other, own)
            && other.figure().is_some()
            && other.monitor().name == own.monitor().name
    })
}

/// How far its feet can go to either side, with `ids` in its way.
pub fn lane(cast: &Cast, ids: &[Id], own: &Roamer, floor: Option<Rect>) -> [f64; 2] {
    let floor = floor.unwrap_or(own.monitor().work);
    let x = x_of(own);
    let half = own.bounds().width() / 2.0;

    let mut lane = [floor.left + half, floor.right - half];
    for other in neighbours(cast, ids, own) {
        let [left, right] = claim(other);
        if x_of(other) < x {
            lane[0] = lane[0].max(right + half + GAP);
        } else {
            lane[1] = lane[1].min(left - half - GAP);
        }
    }
    [lane[0].min(x), lane[1].max(x)]
}

/// The place nearest to `x` where it would have nobody in its way, nor our window.
pub fn free_spot(
    cast: &Cast,
    ids: &[Id],
    own: &Roamer,
    x: f64,
    floor: Option<Rect>,
) -> Option<f64> {
    let floor = floor.unwrap_or(own.monitor().work);
    let half = own.bounds().width() / 2.0;
    let mut taken: Vec<_> = neighbours(cast, ids, own).map(claim).collect();
    let window =
        cast.desktop().our_window().filter(|it| it.bottom > floor.bottom - own.bounds().height());
    taken.extend(window.map(|window| [window.left, window.right]));

    let is_free = |x: &f64| {
        let is_clear = |[left, right]: &[f64; 2]| x + half <= *left || x - half >= *right;
        floor.left <= x - half && x + half <= floor.right && taken.iter().all(is_clear)
    };
    let beside = taken.iter().flat_map(|[left, right]| [left - half - GAP, right + half + GAP]);
    let spots = beside.chain([x, floor.left + half, floor.right - half]).filter(is_free);
    spots.min_by(|a, b| (a - x).abs().total_cmp(&(b - x).abs()))
}

/// Of two that stand in each other, the later in `ids` steps aside. With `at_once`, it does not walk.
pub fn make_room(cast: &mut Cast, ids: &[Id], floor: Option<Rect>, at_once: bool, now: Time) {
    for (index, id) in ids.iter().enumerate() {
        let Some(own) = cast.creature(*id).map(|it| &it.roamer) else { continue };
        let is_in_the_way =
            |other: &Roamer| other.is_at_rest() && other.bounds().overlap(own.bounds()).is_some();
        if !own.is_at_rest() || !neighbours(cast, &ids[..index], own).any(is_in_the_way) {
            continue;
        }

        let Some(x) = free_spot(cast, ids, own, x_of(own), floor) else { continue };
        let Some(creature) = cast.creature_mut(*id) else { continue };
        creature.get_down();
        if at_once {
            creature.roamer.put_at(x, now);
        } else {
            creature.roamer.go_to(x, Movement::Walk, now);
        }
    }
}
