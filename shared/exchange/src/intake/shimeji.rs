//! The Shimeji characters of one download, each of which becomes a skin.

use super::{Done, Finding, Import, pack::Checked};
use pocketkin_dialogue::{NextStep, Outcome, Owner};
use pocketkin_language::{Message, render};
use pocketkin_notation::Fault;
use serde_json::{Value, json};

#[derive(Default)]
pub struct Characters {
    /// Each with its name.
    pub skins: Vec<(String, Checked)>,
    pub warnings: Vec<Fault>,
}

fn frames(pack: &Checked) -> usize {
    pack.bundle.0.keys().filter(|path| path.starts_with("sprites/full/")).count()
}

impl Finding for Characters {
    fn kind(&self) -> &'static str {
        "shimeji"
    }

    fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    fn describe(&self) -> (Value, String) {
        let skin = |(name, pack): &(String, Checked)| json!({"name": name, "id": format!("{}:skin", pack.manifest.id), "frames": frames(pack)});
        let words = match &self.skins[..] {
            [(name, pack)] => render!("shimeji-character", name, frames = frames(pack)),
            skins => {
                let names = Message::and(skins.iter().map(|(name, _)| name));
                render!("shimeji-characters", names)
            }
        };
        (json!({"skins": self.skins.iter().map(skin).collect::<Vec<_>>()}), words)
    }

    fn import(&self, owner: &dyn Owner, how: &Import, done: &mut Done) -> Outcome {
        for (_, pack) in &self.skins {
            let installed = pack.install(owner, how.yes)?;
            done.push(owner.advise(installed, NextStep::Wear(pack.manifest.id.clone())));
        }
        Ok(())
    }
}
