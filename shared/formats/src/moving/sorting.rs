//! Which of a skin's animations is which, and which way they face. Its pack keeps this, so that the
//! owner can change it without the files that it came from.

use super::roles::{Facing, Role};
use crate::{Bundle, look::Look};
use pocketkin_art::own_frames::{OwnFrame, Routine, RoutineStep};
use pocketkin_notation::names::slug;
use serde::{Deserialize, Serialize};

/// The poses that the tray's icon has too.
const IN_THE_TRAY: [&str; 5] = ["content", "asleep", "sad", "sick", "working"];
/// In milliseconds.
const SHORTEST_ROUTINE: u16 = 2500;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sorting {
    /// Of the clips whose names do not say.
    pub faces: Facing,
    pub(super) size: u8,
    pub clips: Vec<Clip>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Clip {
    pub name: String,
    pub role: Role,
    pub(super) faces: Option<Facing>,
    /// The sprite for the tray.
    pub icon: String,
    pub frames: Vec<OwnFrame>,
}

impl Sorting {
    pub const PATH: &str = "sorting.json";

    pub fn parse(bytes: &[u8]) -> Option<Self> {
        serde_json::from_slice::<Self>(bytes).ok().filter(|it| {
            !it.clips.is_empty() && it.clips.iter().all(|clip| !clip.frames.is_empty())
        })
    }

    /// The clip that had that role is then something that it does now and then.
    pub fn assign(&mut self, index: usize, role: Role) {
        let Some(faces) = self.clips.get(index).map(|clip| clip.faces) else { return };
        for clip in self.clips.iter_mut().filter(|clip| clip.role == role && role != Role::Unused) {
            let is_its_other_side = faces.is_some() && clip.faces.is_some() && clip.faces != faces;
            if !is_its_other_side {
                clip.role = Role::Other;
            }
        }
        self.clips[index].role = role;
    }

    /// The clip of a role that is best for facing one way.
    fn playing(&self, role: Role, side: Facing) -> Option<&Clip> {
        let mut clips = self.clips.iter().filter(|clip| clip.role == role);
        clips.clone().find(|clip| clip.faces == Some(side)).or(clips.next())
    }

    /// With none for a role, another may stand in.
    fn standing_in(&self, role: Role, side: Facing) -> Option<&Clip> {
        let idle = || self.playing(Role::Idle, side).or(self.playing(Role::Sit, side));
        let any =
            || self.clips.iter().find(|clip| clip.role != Role::Unused).or(self.clips.first());
        self.playing(role, side).or_else(|| match role {
            Role::Idle => idle().or_else(any),
            // One picture alone is better waddled.
            Role::Walk => self
                .playing(Role::Run, side)
                .or(idle().or_else(any).filter(|clip| clip.frames.len() > 1)),
            _ => None,
        })
    }

    fn add_a_pose(&self, look: &mut Look, pose: &str, clip: &Clip, side: Facing, travels: bool) {
        let faces = clip.faces.unwrap_or(self.faces);
        let flip = faces != Facing::Front && faces != side;
        let frame =
            |frame: &OwnFrame| OwnFrame { flip, travel: (!travels).then_some(0), ..frame.clone() };
        let name = if side == Facing::Right { format!("{pose}-right") } else { pose.into() };
        look.desktop.frames.insert(name, clip.frames.iter().map(frame).collect());
    }

    /// Of the clips that play no pose of ours.
    fn add_the_routines(&self, look: &mut Look) {
        let routine = |pose: &str, often| {
            let steps = vec![RoutineStep { pose: pose.into(), ms: SHORTEST_ROUTINE }];
            Routine { often, steps, ..Routine::default() }
        };
        let sides = [Facing::Left, Facing::Right];

        for (number, clip) in (1..).zip(&self.clips) {
            let is_playing =
                |side| self.playing(clip.role, side).is_some_and(|it| std::ptr::eq(it, clip));
            let is_spare = match clip.role {
                Role::Other | Role::Happy | Role::Run => true,
                Role::Idle | Role::Walk | Role::Sit => !sides.into_iter().any(is_playing),
                _ => false,
            };
            if is_spare && self.clips.len() > 1 {
                let pose = format!("{}-{number}", slug(&clip.name).unwrap_or_default());
                for side in sides {
                    self.add_a_pose(
                        look,
                        &pose,
                        clip,
                        side,
                        matches!(clip.role, Role::Walk | Role::Run),
                    );
                }
                look.desktop.routines.insert(pose.clone(), routine(&pose, 1));
            }
        }

        // It still gets about as much as it does anything else.
        let count = look.desktop.routines.len() as u32;
        for pose in ["walk", "sit"]
            .into_iter()
            .filter(|pose| count > 0 && look.desktop.frames.contains_key(*pose))
        {
            look.desktop
                .routines
                .insert(pose.into(), routine(pose, if pose == "walk" { count } else { 1 }));
        }
    }

    /// Writes itself, and the look that follows from it.
    pub fn add_to(&self, pack: &mut Bundle) {
        let mut look = Look::default();
        look.desktop.size = Some(self.size);
        for role in Role::all() {
            for side in [Facing::Left, Facing::Right] {
                let Some(clip) = self.standing_in(role, side) else { continue };
                for pose in role.poses() {
                    self.add_a_pose(
                        &mut look,
                        pose,
                        clip,
                        side,
                        matches!(role, Role::Walk | Role::Run),
                    );
                    if IN_THE_TRAY.contains(&pose) {
                        look.frames.insert(pose.into(), vec![clip.icon.clone()]);
                    }
                }
            }
        }
        self.add_the_routines(&mut look);

        look.add_to(pack);
        pack.0.insert(Self::PATH.into(), serde_json::to_vec(self).unwrap_or_default());
    }
}
