//! The actions that nearly every character has, and how to find each in one that calls it otherwise.

use super::actions::{Action, Kind, Pose, leaves};
use pocketkin_art::own_frames::Surface;
use pocketkin_notation::{Fault, TomlFile};
use serde::Deserialize;

#[derive(Deserialize)]
struct Standard {
    action: Vec<Usual>,
}

/// `standard.toml` explains these.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Usual {
    names: Vec<String>,
    pub poses: Vec<String>,
    pub tray: Vec<String>,
    pub sounds: Vec<String>,
    kind: Kind,
    pub on: Surface,
    class: Option<String>,
    by_kind: bool,
    swing: bool,
    frames: Vec<[u32; 3]>,
    raised: u32,
}

pub fn all() -> Result<Vec<Usual>, Fault> {
    let file = TomlFile::new("standard.toml", include_bytes!("standard.toml"));
    Ok(file.parse::<Standard>()?.action)
}

impl Usual {
    pub fn is_called(&self, name: &str) -> bool {
        self.names.iter().any(|known| known.eq_ignore_ascii_case(name))
    }

    /// Only those have a class.
    pub fn is_in_the_air(&self) -> bool {
        self.class.is_some()
    }

    fn numbered(&self) -> Vec<Pose> {
        let pose = |&[number, ticks, speed]: &[u32; 3]| Pose {
            image: format!("shime{number}.png"),
            ticks,
            velocity: if self.on == Surface::Wall {
                [0, -(speed as i32)]
            } else {
                [-(speed as i32), 0]
            },
            raised: self.raised,
            ..Pose::default()
        };
        self.frames.iter().map(pose).collect()
    }

    /// For a character that has no actions file.
    pub fn to_action(&self) -> Option<Action> {
        Some(Action {
            name: self.names.first().filter(|_| !self.frames.is_empty())?.clone(),
            class: self.class.clone().unwrap_or_default(),
            kind: self.kind,
            border: Some(self.on),
            animations: if self.swing {
                self.numbered().chunks(1).map(Vec::from).collect()
            } else {
                vec![self.numbered()]
            },
            parts: vec![],
        })
    }

    /// Art faces left, so a walk goes left, and level. A climb goes up.
    fn is_of_its_kind(&self, action: &Action) -> bool {
        let goes_its_way = match (self.kind, self.on, action.drift()) {
            (Kind::Move, Surface::Wall, [_, down]) => down < 0,
            (Kind::Move, _, [across, down]) => across < 0 && down == 0,
            _ => true,
        };
        self.by_kind && (action.kind, action.surface()) == (self.kind, self.on) && goes_its_way
    }

    /// Its name may be that of a sequence, which leads to the action with the pictures.
    fn by_name<'a>(&self, actions: &'a [Action]) -> Option<&'a Action> {
        let named = actions.iter().position(|it| self.is_called(&it.name))?;
        let found: Vec<_> =
            leaves(actions, named).iter().map(|part| &actions[part.action]).collect();
        found.iter().find(|it| it.kind == self.kind).or(found.first()).copied()
    }

    /// The poses that may draw it, best first.
    pub fn candidates(&self, actions: &[Action]) -> Vec<Vec<Pose>> {
        let drawn = || actions.iter().filter(|it| !it.animations.is_empty());
        let by_class =
            drawn().find(|it| self.class.as_ref().is_some_and(|end| it.class.ends_with(end)));
        let own = [self.by_name(actions), by_class, drawn().find(|it| self.is_of_its_kind(it))];

        let poses_of = |Action { animations, .. }: &Action| match self.swing {
            true => animations.iter().map(|poses| poses[0].clone()).collect(),
            false => animations[0].clone(),
        };
        own.into_iter().flatten().map(poses_of).chain([self.numbered()]).collect()
    }
}
