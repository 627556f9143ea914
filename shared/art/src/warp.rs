//! Leans, squashes and turns a figure. Pixels are moved and never mixed, so it stays crisp.

use crate::{
    Picture,
    picture::{draw, opaque_bounds, paste},
};
use image::imageops;

/// A picture, and where its top left corner is from the feet.
#[derive(Clone)]
pub(crate) struct Cel {
    pub picture: Picture,
    pub corner: [i32; 2],
}

impl Cel {
    /// Left, top, right and bottom of what shows, from the feet.
    pub fn bounds(&self) -> Option<[i32; 4]> {
        let bounds = opaque_bounds(&self.picture)?;
        Some([0, 1, 2, 3].map(|side| bounds[side] as i32 + self.corner[side % 2]))
    }

    /// Draws a layer over it, and grows to hold that.
    pub fn add(&mut self, layer: &Picture, at: [i32; 2]) {
        let corner = [0, 1].map(|axis| self.corner[axis].min(at[axis]));
        let extent = |picture: &Picture, from: [i32; 2]| {
            let offset = [0, 1].map(|axis| from[axis].abs_diff(corner[axis]));
            (offset.map(i64::from), [offset[0] + picture.width(), offset[1] + picture.height()])
        };
        let old = extent(&self.picture, self.corner);
        let new = extent(layer, at);
        let mut both = Picture::new(old.1[0].max(new.1[0]), old.1[1].max(new.1[1]));
        paste(&mut both, &self.picture, old.0);
        draw(&mut both, layer, new.0);
        *self = Self { picture: both, corner };
    }

    /// About its feet.
    pub fn mirror(&mut self) {
        imageops::flip_horizontal_in_place(&mut self.picture);
        self.corner[0] = -self.corner[0] - self.picture.width() as i32;
    }

    pub fn cut_at_the_floor(&mut self) {
        let above = self.corner[1].min(-1).unsigned_abs();
        if above < self.picture.height() {
            self.picture = crate::crop(&self.picture, [0, 0, self.picture.width(), above]);
        }
    }

    /// Turns it so that its feet are on the wall that it faces, and forwards is up.
    pub fn on_a_wall(&self, on_the_right: bool) -> Self {
        let [x, y] = self.corner;
        let (width, height) = self.picture.dimensions();
        match on_the_right {
            true => {
                Self { picture: imageops::rotate270(&self.picture), corner: [y, -x - width as i32] }
            }
            false => {
                Self { picture: imageops::rotate90(&self.picture), corner: [-y - height as i32, x] }
            }
        }
    }
}

pub(crate) struct Warp {
    pub is_mirrored: bool,
    /// The share of its height that it loses.
    pub squash: f64,
    /// Degrees, clockwise.
    pub lean: f64,
    pub hangs: bool,
    pub quarter_turns: u8,
    pub shift: [f64; 2],
    pub stature: f64,
}

impl Warp {
    pub fn apply(&self, cel: &Cel) -> Cel {
        let degrees = self.lean + 90.0 * f64::from(self.quarter_turns % 4);
        let (sin, cos) = degrees.to_radians().sin_cos();
        let wide = (1.0 + self.squash * 0.8) * if self.is_mirrored { -1.0 } else { 1.0 };
        let tall = 1.0 - self.squash;
        // It turns about its scruff, about its middle, or on the foot that it leans onto.
        let pivot = match self.quarter_turns % 4 {
            _ if self.hangs => [0.0, -0.8 * self.stature * tall],
            0 => [self.lean.signum() * 0.2 * self.stature, 0.0],
            _ => [0.0, -0.5 * self.stature],
        };

        let [shift_x, shift_y] = self.shift.map(f64::round);
        let forwards = |[x, y]: [f64; 2]| {
            let [x, y] = [x * wide - pivot[0], y * tall - pivot[1]];
            [x * cos - y * sin + pivot[0] + shift_x, x * sin + y * cos + pivot[1] + shift_y]
        };

        let backwards = |[x, y]: [f64; 2]| {
            let [x, y] = [x - shift_x - pivot[0], y - shift_y - pivot[1]];
            [(x * cos + y * sin + pivot[0]) / wide, (y * cos - x * sin + pivot[1]) / tall]
        };

        let [left, top, right, bottom] = cel.bounds().unwrap_or([0, 0, 1, 1]).map(f64::from);
        let corners = [[left, top], [right, top], [left, bottom], [right, bottom]].map(forwards);
        let along = |axis: usize| corners.into_iter().map(move |corner| corner[axis]);
        let least = [0, 1].map(|axis| along(axis).fold(f64::MAX, f64::min).floor());
        let mut most = [0, 1].map(|axis| along(axis).fold(f64::MIN, f64::max).ceil());

        // Nothing goes through the floor but what was drawn below the feet, such as dangling legs.
        if !self.hangs {
            most[1] = most[1].min(bottom.max(0.0));
        }

        let [width, height] = [0, 1].map(|axis| (most[axis] - least[axis]).max(1.0) as u32);
        let first = backwards([least[0] + 0.5, least[1] + 0.5]);
        let first = [0, 1].map(|axis| first[axis] - f64::from(cel.corner[axis]));
        let picture = Picture::from_fn(width, height, |x, y| {
            let x = f64::from(x);
            let y = f64::from(y);
            let from_x = first[0] + (x * cos + y * sin) / wide;
            let from_y = first[1] + (y * cos - x * sin) / tall;
            let pixel = cel.picture.get_pixel_checked(from_x as u32, from_y as u32);
            pixel.filter(|_| from_x >= 0.0 && from_y >= 0.0).copied().unwrap_or([0; 4].into())
        });
        Cel { picture, corner: least.map(|at| at as i32) }
    }
}
