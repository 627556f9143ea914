//! Finds a spot for a piece where it covers no other.

use crate::{GameScene, Item};
use pocketkin_protocol::Mount;

/// Of a piece whose pack does not say.
const USUAL_SIZE: [u8; 2] = [40, 40];
const WIDTH: i16 = 224;
/// The front of the floor is the pets', from here down and so far from its middle.
const FRONT: i16 = 108;
const PETS_REACH: i16 = 24;

#[derive(Clone, Copy)]
struct Bounds {
    left: i16,
    right: i16,
    top: i16,
    bottom: i16,
}

impl Bounds {
    fn of(item: &Item, [x, bottom]: [i16; 2]) -> Self {
        let size = item.furnishing.as_ref().and_then(|it| it.size);
        let [width, height] = size.unwrap_or(USUAL_SIZE).map(i16::from);
        let left = x.saturating_sub(width / 2);
        Self { left, right: left.saturating_add(width), top: bottom.saturating_sub(height), bottom }
    }

    fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }
}

impl GameScene<'_> {
    /// As far back and as far to one side as there is room, so that what is left stays in one piece.
    pub(super) fn free_spot(self, area: &str, item: &Item) -> Option<[i16; 2]> {
        let goes = item.goes()?;
        let rows: Vec<i16> = match goes {
            Mount::Wall => (14..=54).rev().step_by(2).collect(),
            Mount::Rug => vec![118, 102],
            Mount::Floor => (86..=120).step_by(2).collect(),
            _ => return Some([WIDTH / 2, 120]),
        };

        // Anything may stand on a rug.
        let is_in_the_way = |other: &Item| match other.goes() {
            Some(Mount::Rug) => goes == Mount::Rug,
            Some(Mount::Wall | Mount::Floor) => goes != Mount::Rug,
            _ => false,
        };
        let others =
            self.pieces_in(area).filter(|(other, _)| other.id != item.id && is_in_the_way(other));
        let others: Vec<_> =
            others.map(|(other, spot)| Bounds::of(other, [spot.x, spot.y])).collect();

        let fits = |spot: &[i16; 2]| {
            let own = Bounds::of(item, *spot);
            let hides_the_pets = goes == Mount::Floor
                && own.bottom > FRONT
                && own.left < WIDTH / 2 + PETS_REACH
                && own.right > WIDTH / 2 - PETS_REACH;
            own.left >= 2
                && own.right <= WIDTH - 2
                && own.top >= 2
                && !hides_the_pets
                && !others.iter().any(|other| own.overlaps(*other))
        };
        let from_the_sides =
            |y| (6..=WIDTH / 2).step_by(2).flat_map(move |x| [[x, y], [WIDTH - x, y]]);
        rows.into_iter().flat_map(from_the_sides).find(fits)
    }
}
