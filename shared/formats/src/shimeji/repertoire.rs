//! Makes routines of a character's behaviours, and then of each action that no behaviour has used.

use super::{
    actions::{Action, Kind, Part, Pose, leaves},
    behaviours::Behaviour,
    standard::Usual,
};
use pocketkin_art::{
    MOST_FRAMES,
    own_frames::{MOST_ROUTINES, MOST_STEPS, Routine, RoutineStep, Surface},
};
use pocketkin_notation::names::slug;
use std::collections::{BTreeMap, BTreeSet};

pub const TICK_MS: u32 = 40;
/// In ticks. No frame of ours lasts longer, so a pose that does is repeated, up to the second.
const LONGEST_FRAME: u32 = 50;
const LONGEST_POSE: u32 = 150;
/// In ticks: how long it stays or moves, unless the sequence says, and at most.
const USUAL_STEP: u32 = 80;
const LONGEST_STEP: u32 = 200;
/// Of all its routines together.
const MOST_POSES: usize = 3000;
/// An action that no behaviour asks for comes this many times less often than the usual one that does.
const UNASKED: u32 = 4;

/// What our own pose of some name is drawn from.
pub struct Animation {
    pub poses: Vec<Pose>,
    pub on: Surface,
    /// Whether it could be shown to the owner as a trick.
    pub is_a_turn: bool,
}

#[derive(Default)]
pub struct Repertoire {
    pub animations: BTreeMap<String, Animation>,
    pub routines: BTreeMap<String, Routine>,
}

/// With none that lasts longer than a frame can.
pub fn in_frames(poses: &[Pose]) -> Vec<Pose> {
    let longest = if poses.len() == 1 { LONGEST_FRAME } else { LONGEST_POSE };
    let frames = |pose: &Pose| {
        let ticks = pose.ticks.clamp(1, longest);
        let count = ticks.div_ceil(LONGEST_FRAME);
        vec![Pose { ticks: ticks / count, ..pose.clone() }; count as usize]
    };
    poses.iter().take(MOST_POSES).flat_map(frames).collect()
}

/// For one of our poses. It is like no other, and does not end as a pose's right side does.
fn name_among<T>(taken: &BTreeMap<String, T>, name: &str) -> String {
    let plain = format!("own-{}", slug(name).unwrap_or("action".into()));
    let numbered = (2..).map(|number| format!("{plain}.{number}"));
    let mut names = [plain.clone()].into_iter().chain(numbered);
    names.find(|name| !taken.contains_key(name) && !name.ends_with("-right")).unwrap_or_default()
}

struct Builder<'a> {
    actions: &'a [Action],
    usual: &'a [Usual],
    /// By the numbers of an action and of one of its animations: our poses that play it.
    made: BTreeMap<[usize; 2], Vec<String>>,
    frames: usize,
    repertoire: Repertoire,
}

impl Builder<'_> {
    fn usual_for(&self, action: &Action) -> Option<&Usual> {
        self.usual.iter().find(|usual| usual.is_called(&action.name))
    }

    fn is_in_the_air(&self, action: &Action) -> bool {
        action.is_in_the_air() || self.usual_for(action).is_some_and(Usual::is_in_the_air)
    }

    /// Legs that dangle need a ledge, though Shimeji calls that the floor.
    fn surface_of(&self, action: &Action) -> Surface {
        let dangles = self.usual_for(action).is_some_and(|usual| usual.on == Surface::Ledge);
        if dangles { Surface::Ledge } else { action.surface() }
    }

    /// A long animation takes several poses.
    fn poses_for(&mut self, number: usize, animation: usize) -> Vec<String> {
        if let Some(names) = self.made.get(&[number, animation]) {
            return names.clone();
        }
        let action = &self.actions[number];
        let on = self.surface_of(action);
        let is_own = self.usual_for(action).is_none();

        let mut names = vec![];
        for poses in in_frames(&action.animations[animation]).chunks(MOST_FRAMES) {
            self.frames += poses.len();
            if self.frames <= MOST_POSES {
                let name = name_among(&self.repertoire.animations, &action.name);
                let is_a_turn =
                    is_own && on == Surface::Floor && action.kind != Kind::Move && poses.len() > 1;
                self.repertoire
                    .animations
                    .insert(name.clone(), Animation { poses: poses.into(), on, is_a_turn });
                names.push(name);
            }
        }
        self.made.insert([number, animation], names.clone());
        names
    }

    fn steps_for(&mut self, part: Part, animation: usize) -> Vec<RoutineStep> {
        let poses = self.poses_for(part.action, animation);
        let goes_round = self.actions[part.action].kind != Kind::Animate && poses.len() == 1;
        let ticks = if goes_round { part.ticks.unwrap_or(USUAL_STEP).min(LONGEST_STEP) } else { 0 };
        poses.into_iter().map(|pose| RoutineStep { pose, ms: (ticks * TICK_MS) as u16 }).collect()
    }

    fn leaves_of(&self, behaviour: &Behaviour) -> Vec<Part> {
        let action = self.actions.iter().position(|it| it.name == behaviour.action);
        action.map_or(vec![], |action| leaves(self.actions, action))
    }

    fn is_ruled_out(&self, parts: &[Part]) -> bool {
        parts.iter().any(|part| self.actions[part.action].carries_a_window_or_splits())
    }

    /// As much of it as happens in one place. Jumping, falling and taking to a wall are ours to decide.
    fn routine_for(&mut self, behaviour: &Behaviour) -> Option<Routine> {
        let parts = self.leaves_of(behaviour);
        let actions = self.actions;
        let place = actions[parts.first().filter(|_| !self.is_ruled_out(&parts))?.action].surface();

        let mut routine = Routine { often: behaviour.frequency, on: place, ..Routine::default() };
        for part in parts {
            let action = &actions[part.action];
            if self.is_in_the_air(action)
                || action.surface() != place
                || routine.steps.len() >= MOST_STEPS
            {
                break;
            }
            if self.surface_of(action) == Surface::Ledge {
                routine.on = Surface::Ledge;
            }
            routine.steps.extend(self.steps_for(part, 0));
        }
        routine.steps.truncate(MOST_STEPS);
        Some(routine).filter(|routine| !routine.steps.is_empty())
    }

    /// Those that it begins by itself, and those that can follow them.
    fn add_the_behaviours(&mut self, behaviours: &[Behaviour]) {
        let key = |number: usize| {
            format!("{}-{}", number + 1, slug(&behaviours[number].name).unwrap_or_default())
        };
        let total: u32 = behaviours.iter().map(|it| it.frequency).sum();
        let mut waiting: Vec<_> =
            (0..behaviours.len()).rev().filter(|it| behaviours[*it].frequency > 0).collect();
        let mut seen = BTreeSet::new();

        while let Some(number) = waiting.pop() {
            let behaviour = &behaviours[number];
            let Some(mut routine) =
                seen.insert(number).then(|| self.routine_for(behaviour)).flatten()
            else {
                continue;
            };
            for (name, frequency) in behaviour.next.iter().filter(|(_, frequency)| *frequency > 0) {
                let Some(next) = behaviours.iter().position(|it| it.name == *name) else {
                    continue;
                };
                routine.next.insert(key(next), *frequency);
                waiting.push(next);
            }
            if behaviour.is_open_ended && !routine.next.is_empty() {
                // About half of all behaviours are for somewhere else.
                routine.rests = total / 2;
            }
            self.repertoire.routines.insert(key(number), routine);
        }
    }

    fn add_the_rest(&mut self, behaviours: &[Behaviour]) {
        let asked: Vec<_> =
            self.repertoire.routines.values().map(|it| it.often).filter(|it| *it > 0).collect();
        let often = (asked.iter().sum::<u32>() / (UNASKED * asked.len().max(1) as u32)).max(1);
        let of_splitting =
            behaviours.iter().map(|it| self.leaves_of(it)).filter(|parts| self.is_ruled_out(parts));
        let of_splitting: BTreeSet<_> = of_splitting.flatten().map(|part| part.action).collect();

        for (number, action) in self.actions.iter().enumerate() {
            let is_a_landing = self.usual_for(action).is_some_and(|usual| usual.poses == ["land"]);
            let is_left_out = action.carries_a_window_or_splits()
                || self.is_in_the_air(action)
                || is_a_landing
                || (action.border.is_none() && of_splitting.contains(&number));

            for animation in (0..action.animations.len()).filter(|_| !is_left_out) {
                if self.made.contains_key(&[number, animation])
                    || self.repertoire.routines.len() >= MOST_ROUTINES
                {
                    continue;
                }
                let steps = self.steps_for(Part { action: number, ticks: None }, animation);
                let Some(first) = steps.first() else { continue };
                let name = first.pose.clone();
                let routine =
                    Routine { often, on: self.surface_of(action), steps, ..Routine::default() };
                self.repertoire.routines.insert(name, routine);
            }
        }
    }
}

impl Repertoire {
    pub fn of(actions: &[Action], behaviours: &[Behaviour], usual: &[Usual]) -> Self {
        let mut builder = Builder {
            actions,
            usual,
            made: BTreeMap::new(),
            frames: 0,
            repertoire: Self::default(),
        };
        builder.add_the_behaviours(behaviours);
        builder.add_the_rest(behaviours);
        builder.repertoire
    }
}
