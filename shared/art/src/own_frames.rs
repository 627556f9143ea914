//! A look's `[desktop]` section: the frames that it has of its own, and the routines that it plays
//! them in. An import writes these same types.

use crate::sprite::{LONGEST_DESKTOP_SIDE, MOST_FRAMES};
use pocketkin_language::render;
use pocketkin_notation::{Fault, TomlFile};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const MOST_ROUTINES: usize = 400;
pub const MOST_STEPS: usize = 64;

/// The movements that a look makes only if it has frames for them.
pub const ON_A_LEDGE: &str = "sit-on-a-ledge";
pub const CEILING: &str = "cross-the-ceiling";
const STRUGGLE: &str = "struggle";
/// Its frames are no sequence: they look up, and then all round, clockwise.
pub const GAZE: &str = "gaze";

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Pictures that the desktop shows in place of the tray's.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DesktopFrames {
    /// The `desktop.size` at which they are shown pixel for pixel.
    pub size: Option<u8>,
    /// Whether they face left, and are mirrored to face right.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mirror: bool,
    /// Whether all the frames of a way of resting play, round and round. If not, the first stands still.
    #[serde(default, skip_serializing_if = "is_default")]
    pub loops: bool,
    /// By pose, or by a pose and `-right`. `content` is always there.
    pub frames: BTreeMap<String, Vec<OwnFrame>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub routines: BTreeMap<String, Routine>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnFrame {
    pub sprite: String,
    /// Which of the sprite's pictures.
    #[serde(skip)]
    pub index: usize,
    /// The point that touches the floor, the wall or the ceiling.
    pub anchor: Option<[i16; 2]>,
    pub ms: Option<u16>,
    /// How many of its own pixels the frame carries the pet. In a routine, below 0 is backwards.
    pub travel: Option<i32>,
    /// Whether the picture is mirrored.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flip: bool,
}

/// What a routine is played on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Surface {
    /// Or a title bar.
    #[default]
    Floor,
    /// A title bar alone.
    Ledge,
    Wall,
    Ceiling,
}

/// Something that a look does of its own accord.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Routine {
    /// Its chances against the others. With 0, it only follows another.
    pub often: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub on: Surface,
    pub steps: Vec<RoutineStep>,
    /// The chances of the routines that may follow it, and the chances that none does.
    #[serde(skip_serializing_if = "is_default")]
    pub next: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub rests: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoutineStep {
    pub pose: String,
    /// It goes round until this is up, and always once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ms: u16,
}

impl DesktopFrames {
    /// The poses that are not among those of every look, with what each is played on.
    pub(crate) fn own_poses(&self) -> BTreeMap<&str, Surface> {
        let usual = [
            (ON_A_LEDGE, Surface::Ledge),
            (CEILING, Surface::Ceiling),
            (STRUGGLE, Surface::Floor),
            (GAZE, Surface::Floor),
        ];
        let mut poses = BTreeMap::from(usual);
        poses.retain(|pose, _| self.frames.contains_key(*pose));

        for routine in self.routines.values() {
            poses.extend(routine.steps.iter().map(|step| (step.pose.as_str(), routine.on)));
        }
        poses
    }

    fn check_a_routine(&self, routine: &Routine) -> Result<(), String> {
        if !(1..=MOST_STEPS).contains(&routine.steps.len()) || self.routines.len() > MOST_ROUTINES {
            return Err(render!(
                "picture-routine-limits",
                routines = MOST_ROUTINES,
                steps = MOST_STEPS
            ));
        }
        if let Some(step) = routine.steps.iter().find(|step| !self.frames.contains_key(&step.pose))
        {
            return Err(render!("picture-routine-no-frames", pose = step.pose));
        }
        match routine.next.keys().find(|name| !self.routines.contains_key(*name)) {
            Some(name) => Err(render!("picture-no-routine", name)),
            None => Ok(()),
        }
    }

    pub(crate) fn check(&self, file: &TomlFile) -> Result<(), Fault> {
        for (name, routine) in &self.routines {
            self.check_a_routine(routine)
                .map_err(|why| file.fault(&format!("desktop.routines.{name}"), why))?;
        }

        let far = 2 * LONGEST_DESKTOP_SIDE;
        let is_far = |frame: &OwnFrame| {
            frame.anchor.into_iter().flatten().any(|at| u32::from(at.unsigned_abs()) > far)
        };
        if !self.frames.contains_key("content") || self.frames.values().any(Vec::is_empty) {
            Err(file.fault("desktop.frames", render!("picture-pose-missing")))
        } else if self.frames.values().any(|it| it.len() > MOST_FRAMES || it.iter().any(is_far)) {
            let why = render!("picture-desktop-limits", frames = MOST_FRAMES, far);
            Err(file.fault("desktop.frames", why))
        } else if self.size.is_some_and(|size| !(1..=6).contains(&size)) {
            Err(file.fault("desktop.size", render!("setting-size-range")))
        } else {
            Ok(())
        }
    }
}
