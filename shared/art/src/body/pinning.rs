//! Pins a drawing to a body, turned and squashed. Pixels are moved and never mixed, so it stays crisp.

use super::{
    canvas::{Dot, NEIGHBOURS, middle_of, pixels_around},
    vector::Vector,
};
use crate::{Picture, picture::opaque_bounds};

/// A drawing that has been cut down to what shows.
#[derive(Clone)]
pub struct Cutting {
    pub picture: Picture,
    /// Where its top left corner was.
    pub corner: [i32; 2],
    /// As clothes have. They may be one pixel thin, and must not be tidied away.
    pub has_its_own_lines: bool,
}

impl Cutting {
    pub fn of(picture: &Picture) -> Self {
        let [left, top, right, bottom] = opaque_bounds(picture).unwrap_or([0, 0, 1, 1]);
        let picture = crate::crop(picture, [left, top, right - left, bottom - top]);
        Self { picture, corner: [left as i32, top as i32], has_its_own_lines: false }
    }

    pub fn outlined(picture: Picture, corner: [i32; 2]) -> Self {
        Self { picture, corner, has_its_own_lines: true }
    }

    /// As points of the drawing: across, and down.
    pub fn corners(&self) -> [Vector; 4] {
        let [left, top] = self.corner.map(|at| at as f32);
        let right = left + self.picture.width() as f32;
        let bottom = top + self.picture.height() as f32;
        [[left, top], [right, top], [left, bottom], [right, bottom]].map(|[x, y]| Vector::new(x, y))
    }

    pub fn middle(&self) -> Vector {
        let corners = self.corners();
        corners[0].towards(corners[3], 0.5)
    }
}

#[derive(Clone, Copy)]
pub struct Pinning {
    /// The point of the drawing that the pin goes through: across, and down.
    pub pin: Vector,
    /// Where that is on the body.
    pub at: Vector,
    /// Clockwise.
    pub degrees: f32,
    /// How much it is stretched across and upwards, before it is turned. -1 mirrors it.
    pub stretch: Vector,
}

impl Pinning {
    pub fn upright(pin: Vector, at: Vector) -> Self {
        Self { pin, at, degrees: 0.0, stretch: Vector::new(1.0, 1.0) }
    }

    /// Where a point of the drawing is on the body.
    pub fn place_of(&self, point: Vector) -> Vector {
        let offset = point - self.pin;
        let stretched = Vector::new(offset.x * self.stretch.x, -offset.y * self.stretch.y);
        self.at + stretched.turned(self.degrees)
    }

    /// For a piece of the same drawing that swings about a pin of its own.
    pub fn about(&self, pin: Vector, degrees: f32) -> Self {
        Self { pin, at: self.place_of(pin).round(), degrees: self.degrees + degrees, ..*self }
    }

    pub fn dots(&self, cutting: &Cutting) -> Vec<Dot> {
        let across = Vector::new(1.0, 0.0).turned(self.degrees) * (1.0 / self.stretch.x);
        let down = Vector::new(0.0, -1.0).turned(self.degrees) * (1.0 / self.stretch.y);
        let origin = self.pin - cutting.corners()[0];
        let colour_at = |at: [i32; 2]| {
            let offset = middle_of(at) - self.at;
            let [x, y] = [origin.x + offset.dot(across), origin.y + offset.dot(down)];
            if x < 0.0 || y < 0.0 {
                return None;
            }
            cutting.picture.get_pixel_checked(x as u32, y as u32).filter(|it| it[3] > 0).copied()
        };

        let is_askew = self.degrees % 90.0 != 0.0;
        let corners = cutting.corners().map(|corner| self.place_of(corner));
        let mut dots = Vec::with_capacity(cutting.picture.len() / 4);
        for at @ [x, y] in pixels_around(&corners, 0.0) {
            let mut colour = colour_at(at);
            // Turning frays an edge, so a lone pixel that sticks out goes, and a notch is filled.
            if is_askew && !cutting.has_its_own_lines {
                let around = NEIGHBOURS.map(|[right, up]| colour_at([x + right, y + up]));
                colour = match around.iter().flatten().count() {
                    ..=1 => None,
                    3.. => colour.or(around[0]).or(around[1]),
                    _ => colour,
                };
            }
            dots.extend(colour.map(|colour| Dot { at, colour, is_joined: false }));
        }
        dots
    }
}
