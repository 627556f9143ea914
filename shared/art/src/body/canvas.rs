//! Lays a body's parts over one another, and draws a line round each.

use super::vector::Vector;
use crate::{Picture, warp::Cel};
use image::{Pixel, Rgba};

/// How far a figure may reach from the middle of its floor, in its own pixels.
const REACH: i32 = 56;
const HEIGHT: i32 = 80;
const DEPTH: i32 = 24;
const WIDTH: usize = 2 * REACH as usize;

pub const NEIGHBOURS: [[i32; 2]; 4] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

/// One pixel of a part.
#[derive(Clone, Copy)]
pub struct Dot {
    pub at: [i32; 2],
    pub colour: Rgba<u8>,
    /// Whether it merges with the trunk. Anywhere else, it has its line all the same.
    pub is_joined: bool,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    colour: [u8; 4],
    /// The number of the part that is on top here. It is 0 on a line, and where there is nothing.
    part: u8,
}

pub struct Canvas {
    cells: Vec<Cell>,
    line: Rgba<u8>,
    parts: u8,
    /// The number of the part that the others grow from.
    trunk: u8,
    /// No part is drawn below this row.
    lowest: i32,
    /// Left, bottom, right and top of what has been drawn.
    bounds: [i32; 4],
}

/// The pixels within a margin of some points, as far as they are on the canvas.
pub fn pixels_around(points: &[Vector], margin: f32) -> impl Iterator<Item = [i32; 2]> + use<> {
    let span = |of: fn(&Vector) -> f32, least: i32, most: i32| {
        let from = points.iter().map(of).fold(f32::MAX, f32::min) - margin;
        let to = points.iter().map(of).fold(f32::MIN, f32::max) + margin;
        (from.floor() as i32).max(least)..(to.ceil() as i32).min(most)
    };
    let columns = span(|it| it.x, -REACH, REACH);
    span(|it| it.y, -DEPTH, HEIGHT).flat_map(move |y| columns.clone().map(move |x| [x, y]))
}

pub fn middle_of([x, y]: [i32; 2]) -> Vector {
    Vector::new(x as f32 + 0.5, y as f32 + 0.5)
}

impl Canvas {
    /// `floor` is the height of the floor, if the figure may not go through that.
    pub fn new(line: Rgba<u8>, floor: Option<i32>) -> Self {
        Self {
            cells: vec![Cell::default(); WIDTH * (HEIGHT + DEPTH) as usize],
            line,
            parts: 0,
            trunk: 0,
            lowest: floor.unwrap_or(-DEPTH).max(-DEPTH) + 1,
            bounds: [REACH, HEIGHT, -REACH, -DEPTH],
        }
    }

    fn index([x, y]: [i32; 2]) -> usize {
        (y + DEPTH) as usize * WIDTH + (x + REACH) as usize
    }

    /// Whether a pixel can be drawn here, with room for a line round it.
    fn has_room_for(&self, [x, y]: [i32; 2]) -> bool {
        (1 - REACH..REACH - 1).contains(&x) && (self.lowest..HEIGHT - 1).contains(&y)
    }

    fn include(&mut self, [x, y]: [i32; 2]) {
        let [left, bottom, right, top] = self.bounds;
        self.bounds = [left.min(x), bottom.min(y), right.max(x + 1), top.max(y + 1)];
    }

    /// Draws a part over the rest, with its line.
    pub fn add(&mut self, dots: &[Dot]) {
        self.parts += 1;
        let part = self.parts;
        for dot in dots {
            if self.has_room_for(dot.at) {
                self.cells[Self::index(dot.at)] = Cell { colour: dot.colour.0, part };
            }
        }

        for dot in dots {
            if !self.has_room_for(dot.at) {
                continue;
            }
            for [across, up] in NEIGHBOURS {
                let at = [dot.at[0] + across, dot.at[1] + up];
                let cell = &mut self.cells[Self::index(at)];
                let merges = cell.part == part || (dot.is_joined && cell.part == self.trunk);
                if cell.colour[3] == 0 || !merges {
                    *cell = Cell { colour: self.line.0, part: 0 };
                    self.include(at);
                }
            }
        }
    }

    /// Makes the part that was drawn last the one that others merge with.
    pub fn mark_the_trunk(&mut self) {
        self.trunk = self.parts;
    }

    /// Draws what has lines of its own, such as a hat.
    pub fn lay(&mut self, dots: &[Dot]) {
        for dot in dots {
            if self.has_room_for(dot.at) {
                self.include(dot.at);
                self.blend(dot);
            }
        }
    }

    /// Colours what is there, and leaves the lines.
    pub fn stain(&mut self, dots: &[Dot]) {
        for dot in dots {
            if self.has_room_for(dot.at) && self.cells[Self::index(dot.at)].part != 0 {
                self.blend(dot);
            }
        }
    }

    fn blend(&mut self, dot: &Dot) {
        let cell = &mut self.cells[Self::index(dot.at)];
        let mut colour = Rgba(cell.colour);
        colour.blend(&dot.colour);
        cell.colour = colour.0;
    }

    /// What has been drawn. A pinhole between two lines is filled.
    pub fn finish(self) -> Cel {
        let [left, bottom, right, top] = self.bounds;
        if left >= right {
            return Cel { picture: Picture::new(1, 1), corner: [0, -1] };
        }

        let colour = |at: [i32; 2]| self.cells[Self::index(at)].colour;
        let picture =
            Picture::from_fn(right.abs_diff(left), top.abs_diff(bottom), |across, down| {
                let [x, y] = [left + across as i32, top - 1 - down as i32];
                let is_a_pinhole = colour([x, y])[3] == 0
                    && self.has_room_for([x, y])
                    && NEIGHBOURS.iter().all(|by| colour([x + by[0], y + by[1]])[3] > 0);
                if is_a_pinhole { self.line } else { Rgba(colour([x, y])) }
            });
        Cel { picture, corner: [left, -top] }
    }
}
