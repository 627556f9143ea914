//! The Shimeji characters of one download, or its GIFs. Each becomes a skin.

use super::{Done, Finding, Import, Table, pack::Checked};
use pocketkin_dialogue::{NextStep, Outcome, Owner, Progress};
use pocketkin_formats::{
    moving::Sorting,
    shimeji::{self, Fate},
};
use pocketkin_language::{Message, render};
use pocketkin_notation::Fault;
use serde_json::{Value, json};

pub struct Skin {
    name: String,
    pack: Checked,
    /// A line on what of it plays.
    gist: String,
    /// For `inspect`: more fields, and the same in rows.
    fields: Value,
    rows: Vec<[String; 2]>,
}

impl Skin {
    pub fn of_a_shimeji(character: &shimeji::Character, pack: Checked) -> Self {
        let played = pack.bundle.large_pictures();
        let all = character.pictures_in_all;
        let gist = if played == all {
            render!("shimeji-plays-all")
        } else {
            render!("shimeji-plays-some", played, all)
        };

        let fates = [
            (Fate::Played, render!("shimeji-played")),
            (Fate::CarriesOrSplits, render!("shimeji-carries-or-splits")),
            (Fate::PicturesMissing, render!("shimeji-pictures-missing")),
            (Fate::Unused, render!("shimeji-unused")),
        ];
        let row = |(fate, label): (Fate, String)| {
            let names =
                character.actions.iter().filter(|(_, its)| *its == fate).map(|(name, _)| name);
            Some(Message::commas(names))
                .filter(|names| !names.is_empty())
                .map(|names| [label, names.to_string()])
        };
        let actions: Vec<_> = character
            .actions
            .iter()
            .map(|(name, fate)| json!({"name": name, "fate": fate}))
            .collect();

        let fields = json!({"pictures": all, "actions": actions});
        Self {
            name: character.name.clone(),
            pack,
            gist,
            fields,
            rows: fates.into_iter().filter_map(row).collect(),
        }
    }

    pub fn of_pictures(name: String, sorting: &Sorting, pack: Checked) -> Self {
        let clips = sorting.clips.iter();
        let faces = sorting.faces.name();
        let animations: Vec<_> = clips
            .clone()
            .map(|it| json!({"name": it.name, "plays": it.role, "frames": it.frames.len()}))
            .collect();
        Self {
            name,
            gist: Message::sentences([
                render!("moving-plays", count = animations.len()),
                render!("moving-faces-{faces}"),
            ])
            .to_string(),
            fields: json!({"faces": sorting.faces, "animations": animations}),
            rows: clips.map(|clip| [clip.name.clone(), clip.role.name().into()]).collect(),
            pack,
        }
    }
}

#[derive(Default)]
pub struct Skins {
    pub are_shimeji: bool,
    pub all: Vec<Skin>,
    pub warnings: Vec<Fault>,
}

impl Finding for Skins {
    fn kind(&self) -> &'static str {
        if self.are_shimeji { "shimeji" } else { "pictures" }
    }

    fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    fn describe(&self) -> (Value, String) {
        let as_json = |Skin { name, pack, fields, .. }: &Skin| {
            let mut fields = fields.clone();
            fields["name"] = name.as_str().into();
            fields["id"] = format!("{}:skin", pack.manifest.id).into();
            fields["frames"] = pack.bundle.large_pictures().into();
            fields
        };

        let names = Message::and(self.all.iter().map(|skin| &skin.name));
        let words = match &self.all[..] {
            [Skin { name, pack, .. }] if self.are_shimeji => {
                render!("shimeji-character", name, frames = pack.bundle.large_pictures())
            }
            _ if self.are_shimeji => render!("shimeji-characters", names),
            skins => render!("moving-characters", names, count = skins.len()),
        };
        (json!({"skins": self.all.iter().map(as_json).collect::<Vec<_>>()}), words)
    }

    fn table(&self) -> Table {
        let mut rows = vec![];
        for skin in &self.all {
            rows.push(vec![skin.name.clone(), skin.gist.clone()]);
            rows.extend(
                skin.rows.iter().map(|[what, which]| vec![format!("  {what}"), which.clone()]),
            );
        }
        Table { heading: None, rows }
    }

    fn import(&self, owner: &dyn Owner, how: &Import, done: &mut Done) -> Outcome {
        for (number, Skin { name, pack, gist, .. }) in (1..).zip(&self.all) {
            let is_new = pack.consent(owner, how.yes)?;
            let _progress = Progress::show(
                owner,
                &render!("import-installing", name, number, count = self.all.len()),
            );
            let installed = Message::sentences([
                Some(pack.install(owner, true)?),
                is_new.then(|| gist.clone()),
            ]);
            done.push(
                owner.advise(installed.to_string(), NextStep::Wear(pack.manifest.id.clone())),
            );
        }
        Ok(())
    }
}
