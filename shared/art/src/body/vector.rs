//! Points and directions on a body, in its own pixels. x grows forwards, and y upwards from the floor.

use serde::Deserialize;
use std::ops::{Add, Mul, Sub};

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(from = "[i8; 2]")]
pub struct Vector {
    pub x: f32,
    pub y: f32,
}

impl From<[i8; 2]> for Vector {
    fn from([x, y]: [i8; 2]) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl Vector {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// One pixel long. 0 degrees is down, 90 is forwards and 180 is up.
    pub fn heading(degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self::new(sin, -cos)
    }

    /// The opposite of [`heading`](Self::heading).
    pub fn degrees(self) -> f32 {
        self.x.atan2(-self.y).to_degrees()
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// One pixel long, unless it has no length at all.
    pub fn direction(self) -> Self {
        self * (1.0 / self.length().max(0.001))
    }

    /// A quarter of a turn anticlockwise.
    pub fn to_the_left(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// Clockwise.
    pub fn turned(self, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self * cos - self.to_the_left() * sin
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// No more than this either way, along each axis.
    pub fn within(self, most: f32) -> Self {
        Self::new(self.x.clamp(-most, most), self.y.clamp(-most, most))
    }

    /// The nearest corner of a pixel.
    pub fn round(self) -> Self {
        Self::new((self.x + 0.5).floor(), (self.y + 0.5).floor())
    }

    /// The middle of the pixel that it is in.
    pub fn mid_pixel(self) -> Self {
        Self::new(self.x.floor() + 0.5, self.y.floor() + 0.5)
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    fn mul(self, by: f32) -> Self {
        Self::new(self.x * by, self.y * by)
    }
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// A share of the way that sets off gently, and arrives gently.
pub fn eased(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}
