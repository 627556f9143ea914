//! Where each picture touches the floor, the wall or the ceiling. A file may not say, or be wrong.

use super::actions::Pose;
use crate::pictures;
use pocketkin_art::Picture;

/// The standard pictures are so many pixels high.
const STANDARD: f64 = 128.0;

pub struct Anchors {
    /// What the file's anchors are multiplied by, across and down.
    scale: [f64; 2],
    /// How many clear rows the standing picture has below its feet.
    padding: f64,
}

impl Anchors {
    /// `standing` has been drawn at `scale`.
    pub fn new(pose: &Pose, standing: &Picture, scale: f64) -> Self {
        let [width, height] = [standing.width(), standing.height()].map(f64::from);
        let foot = pictures::bounds([standing]).map_or(height, |bounds| f64::from(bounds[3] + 1));

        // Someone has shrunk the pictures, and left the file as it was.
        let [x, y] = pose.anchor.unwrap_or_default().map(f64::from);
        let is_outside = x * scale > 1.5 * width || y * scale > 1.5 * height;
        let scale = match is_outside && x > 0.0 && y > 0.0 {
            true => [width / 2.0 / x, foot / y],
            false => [scale; 2],
        };
        Self { scale, padding: height - foot }
    }

    pub fn of(&self, pose: &Pose, size: [u32; 2]) -> [i16; 2] {
        let size = size.map(f64::from);
        let scaled =
            pose.anchor.map(|anchor| [0, 1].map(|axis| f64::from(anchor[axis]) * self.scale[axis]));
        let is_near = |anchor: &[f64; 2]| {
            (0..2).all(|axis| (-size[axis]..=2.0 * size[axis]).contains(&anchor[axis]))
        };

        let raised = f64::from(pose.raised) / STANDARD;
        // What hangs from the ceiling does not stand on the padding.
        let padding = if raised < 0.5 { self.padding } else { 0.0 };
        let usual = [size[0] / 2.0, size[1] * (1.0 - raised) - padding];
        scaled.filter(is_near).unwrap_or(usual).map(|at| at.round() as i16)
    }
}
