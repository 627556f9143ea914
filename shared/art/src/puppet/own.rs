//! What a look that has frames of its own can do, beyond what every look does.

use super::{ClipRequest, Puppet, is_on_a_wall};
use crate::{
    Studio,
    own_frames::{DesktopFrames, Routine, Surface},
};

impl Puppet {
    fn own_frames(&self) -> Option<&DesktopFrames> {
        self.compositor.look.desktop.as_ref().filter(|_| !self.has_a_body())
    }

    /// Whether its ways of resting play round and round.
    pub fn loops(&self) -> bool {
        self.own_frames().is_some_and(|own| own.loops)
    }

    /// How many frames it has of its own for a pose.
    pub fn frames_of(&self, pose: &str) -> usize {
        self.own_frames().and_then(|own| own.frames.get(pose)).map_or(0, Vec::len)
    }

    /// With their names, in the order of those.
    pub fn routines(&self) -> Vec<(&str, &Routine)> {
        let routines = self.own_frames().into_iter().flat_map(|own| &own.routines);
        routines.map(|(name, routine)| (name.as_str(), routine)).collect()
    }

    /// Those that not every look has, in the order of their names.
    pub fn own_poses(&self) -> Vec<&str> {
        self.own_frames().into_iter().flat_map(|own| own.own_poses().into_keys()).collect()
    }

    pub fn surface_of(&self, studio: &Studio, pose: &str) -> Surface {
        if is_on_a_wall(studio, ClipRequest { pose, faces_right: false, gaze: [0, 0] }) {
            return Surface::Wall;
        }
        self.own_frames().and_then(|own| own.own_poses().remove(pose)).unwrap_or_default()
    }
}
