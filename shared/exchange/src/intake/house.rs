//! Moving house: a save with its diary, its packs and the owner's own rules, in one ZIP.

use super::{Done, Finding, Import, pack::Checked};
use pocketkin_dialogue::{Outcome, Owner};
use pocketkin_engine::{Game, Pack};
use pocketkin_formats::Bundle;
use pocketkin_home::{files, packs, staging::Staged};
use pocketkin_language::{Message, message, render, text};
use pocketkin_notation::Fault;
use pocketkin_protocol::{Reply, build, calls};
use serde_json::{Value, json};
use std::{collections::BTreeSet, path::Path};

pub use pocketkin_home::staging::{DIARY, SAVE};
pub const NAME: &str = "name.txt";

pub struct House {
    game: Game,
    bundle: Bundle,
    packs: Vec<Checked>,
    /// The owner's own rules and catalogue, where this machine has none of that name.
    own: Vec<(String, Vec<u8>)>,
    warnings: Vec<Fault>,
}

/// Whether a text begins as our saves do.
pub fn is_save(start: &str) -> bool {
    start.trim_start().starts_with('{')
        && start.contains("\"format\"")
        && (start.contains("\"generation\"")
            || start.contains("\"rules\"") && start.contains("\"pet\""))
}

/// Whether a whole text is sound JSON that is no save, although it has a save's words in it.
pub fn is_other_json(text: &str) -> bool {
    let is_ours = |json: Value| json["format"].is_u64() && json["rules"].is_string();
    serde_json::from_str(text).is_ok_and(|json| !is_ours(json))
}

/// What a save is called if it brings no name.
pub fn usual_name(game: &Game) -> &str {
    game.pets().next().map_or("pet", |pet| &pet.name)
}

pub fn move_in(
    owner: &dyn Owner,
    name: &str,
    save: Vec<u8>,
    diary: Option<Vec<u8>>,
) -> Outcome<Reply> {
    let mut daemon = owner.daemon()?;
    let files = Bundle(
        [(SAVE.to_owned(), save)]
            .into_iter()
            .chain(diary.map(|diary| (DIARY.to_owned(), diary)))
            .collect(),
    );
    let staged = Staged::write(&owner.home().saves(), &files.0)?;
    Ok(daemon
        .call(&build!(calls::AdoptSave { staged: staged.name.clone(), name: name.to_owned() }))?)
}

impl House {
    pub fn new(owner: &dyn Owner, path: &Path, bundle: Bundle) -> Outcome<Self> {
        let game = Game::from_bytes(bundle.0.get(SAVE).map_or(&[], Vec::as_slice))
            .map_err(|why| Fault::new(path.display(), why))?;
        let ids: BTreeSet<_> = bundle
            .0
            .keys()
            .filter_map(|file| Some(file.strip_prefix("packs/")?.split_once('/')?.0))
            .collect();
        let pack = |id: &str| {
            Checked::new(owner, &path.join("packs").join(id), bundle.under(&format!("packs/{id}/")))
        };

        let packs = ids.into_iter().map(pack).collect::<Outcome<_>>()?;
        let mut own = vec![];
        let mut warnings = vec![];
        for (file, bytes) in
            bundle.under("own/").0.into_iter().filter(|(file, _)| packs::is_game_file(file))
        {
            Pack::parse(
                None,
                &format!("{}/own/", path.display()),
                &vec![(file.clone(), Ok(bytes.clone().into()))],
            )?;
            let place = owner.home().config_folder().join(&file);
            match files::read_if_there(&place)? {
                None => own.push((file, bytes)),
                Some(there) if there == bytes => {}
                Some(_) => {
                    warnings.push(Fault::new(place.display(), render!("import-own-file-differs")))
                }
            }
        }
        Ok(Self { game, bundle, packs, own, warnings })
    }

    /// A file with a built-in one's name takes its place for every save here.
    fn consent_to_own_files(&self, owner: &dyn Owner, yes: bool) -> Outcome {
        let files = self.own.iter().map(|(file, _)| file);
        let rivals =
            Message::and(files.filter(|file| packs::PackSource::Builtin.read(file).is_ok()));
        if rivals.is_empty() || owner.daemon()?.call(&calls::ListSaves::default())?.is_empty() {
            return Ok(());
        }
        owner.confirm(&render!("import-ask-own-files", rivals), yes)
    }
}

impl Finding for House {
    fn kind(&self) -> &'static str {
        "save"
    }

    fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    fn describe(&self) -> (Value, String) {
        let pets: Vec<_> = self.game.pets().map(|pet| pet.name.as_str()).collect();
        let packs: Vec<_> = self.packs.iter().map(|pack| pack.manifest.id.as_str()).collect();
        let own: Vec<_> = self.own.iter().map(|(file, _)| file.as_str()).collect();
        let brings = Message::and(
            packs
                .iter()
                .map(|id| render!("import-the-pack", id))
                .chain(own.iter().map(|file| (*file).into())),
        );
        let brings = (!brings.is_empty()).then(|| message!("import-save-brings", things = brings));
        let save = message!("import-save", pets = Message::commas(&pets));
        let words = text::plain(&Message::sentences([Some(save), brings]).to_string());
        (json!({"pets": pets, "rules": self.game.rules, "packs": packs, "own": own}), words)
    }

    fn import(&self, owner: &dyn Owner, how: &Import, done: &mut Done) -> Outcome {
        let needed: Vec<_> = self.packs.iter().filter(|pack| !pack.is_outdated(owner)).collect();
        needed.iter().try_for_each(|pack| pack.consent(owner, how.yes).map(drop))?;
        self.consent_to_own_files(owner, how.yes)?;
        for pack in needed {
            done.push(pack.install(owner, true)?);
        }
        for (file, bytes) in &self.own {
            let place = owner.home().config_folder().join(file);
            files::replace(&place, bytes)?;
            done.push(render!("import-wrote", place));
        }
        let name =
            self.bundle.0.get(NAME).map_or(usual_name(&self.game).to_owned(), |name| {
                String::from_utf8_lossy(name).into()
            });
        let reply =
            move_in(owner, &name, self.game.to_bytes()?, self.bundle.0.get(DIARY).cloned())?;
        owner.warn_of_trouble(&reply.status);
        done.push(reply.event.text);
        Ok(())
    }
}
