//! Finds what is wrong with a pack's art.

use crate::{Portraits, Puppet, Studio, Subject, look::Drawing, studio::split};
use pocketkin_language::render;
use pocketkin_notation::Fault;
use std::collections::BTreeSet;

pub struct Checks<'a>(pub &'a Studio);

impl Checks<'_> {
    /// Draws every pose and renders every sound of a look.
    pub fn look(&self, look_id: &str) -> Result<(), Fault> {
        let studio = self.0;
        let (pack, name) = split(look_id);
        let look = studio.look(look_id)?;
        let subject = Subject::new(look_id, Default::default());
        studio.look_of(&Subject { is_a_child: true, ..subject.clone() })?;

        let check_pose = |pose: &str| match studio.pose(pose) {
            Some(_) => Ok(()),
            None => {
                Err(Fault::new(format!("looks/{name}.toml"), render!("picture-unknown-pose", pose)))
            }
        };
        if let Some(desktop) = &look.desktop {
            let frames = &desktop.frames;
            let own = desktop.own_poses();
            let is_known = |pose: &str| own.contains_key(pose) || studio.pose(pose).is_some();
            for pose in frames.keys().filter(|pose| !is_known(pose)) {
                let pose = pose.strip_suffix("-right").unwrap_or(pose);
                if !is_known(pose) {
                    check_pose(pose)?;
                }
            }
            let sprites: BTreeSet<_> = frames.values().flatten().map(|it| &it.sprite).collect();
            for sprite in sprites {
                studio.large_sprite(pack, sprite)?;
            }
        }

        match &look.drawing {
            Drawing::Layers { .. } => drop(Portraits(studio).as_the_files_are(&subject, None)?),
            Drawing::Frames { poses, .. } => {
                poses.keys().try_for_each(|pose| check_pose(pose))?;
                for file in poses.values().flatten() {
                    studio.sprite(pack, file)?;
                }
            }
        }
        if look.build.is_some() {
            let puppet = Puppet::new(studio, subject, 1, 1.0)?;
            puppet.check_its_sprites(studio)?;
        }
        look.sounds.keys().try_for_each(|name| studio.sound(look_id, name).map(drop))
    }

    /// Whether a sprite is there, and can be read.
    pub fn sprite(&self, name: &str) -> Result<(), Fault> {
        self.0.sprite(None, name).map(drop)
    }

    /// Reads a habit's animation, and each sprite that it names.
    pub fn habit(&self, id: &str) -> Result<(), Fault> {
        for step in self.0.habit(id)?.unroll(&Default::default()) {
            for layer in [step.face, step.badge, step.prop, step.marks] {
                let Err(fault) = self.0.layer(None, &layer) else { continue };
                let sprite = split(layer.as_deref().unwrap_or_default()).1;
                let why = render!("picture-habit-sprite", sprite, why = fault.cause);
                return Err(Fault::new(format!("habits/{}.toml", split(id).1), why));
            }
        }
        Ok(())
    }

    /// What is wrong with where a look's face falls on its body, if anything is.
    pub fn misplaced_face(&self, look_id: &str) -> Option<Fault> {
        let (pack, name) = split(look_id);
        let Drawing::Layers { body, face: Some(at) } = self.0.look(look_id).ok()?.drawing else {
            return None;
        };
        let body = self.0.sprite(pack, &body).ok()?.into_iter().next()?;
        let face = self.0.layer(pack, &self.0.poses.get("content")?.face).ok()??;
        let cause = crate::face::misplaced(&body, &face, at)?;
        Some(Fault::new(format!("looks/{name}.toml"), cause))
    }
}
