//! Moving house: a save with its diary, its packs and the owner's own rules, in one ZIP.

use super::{Finding, Import, pack::Checked};
use crate::{
    ask,
    commands::pack::write_out,
    failure::{Failure, Outcome},
    session::Session,
    show,
};
use pocketkin_engine::{Game, Pack};
use pocketkin_formats::{Bundle, cypet};
use pocketkin_home::{files, logbook::Logbook, packs, staging::Staged};
use pocketkin_notation::Fault;
use pocketkin_protocol::{Reply, build, calls};
use serde_json::{Value, json};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

pub const SAVE: &str = "save.json";
const DIARY: &str = "diary.jsonl";
const NAME: &str = "name.txt";

pub struct House {
    game: Game,
    bundle: Bundle,
    packs: Vec<Checked>,
    /// The owner's own rules and catalogue, where this machine has none of that name.
    own: Vec<(PathBuf, Vec<u8>)>,
    warnings: Vec<Fault>,
}

pub fn move_in(
    session: &Session,
    name: &str,
    save: Vec<u8>,
    diary: Option<Vec<u8>>,
) -> Outcome<Reply> {
    let mut daemon = session.daemon()?;
    let files = Bundle(
        [(SAVE.to_owned(), save)]
            .into_iter()
            .chain(diary.map(|diary| (DIARY.to_owned(), diary)))
            .collect(),
    );
    let staged = Staged::write(&session.home.saves(), &files.0)?;
    Ok(daemon
        .call(&build!(calls::AdoptSave { staged: staged.name.clone(), name: name.to_owned() }))?)
}

impl House {
    pub fn new(session: &Session, path: &Path, bundle: Bundle) -> Outcome<Self> {
        let game = Game::from_bytes(bundle.0.get(SAVE).map_or(&[], Vec::as_slice))
            .map_err(|why| Fault::new(path.display(), why))?;
        let ids: BTreeSet<_> = bundle
            .0
            .keys()
            .filter_map(|file| Some(file.strip_prefix("packs/")?.split_once('/')?.0))
            .collect();
        let pack = |id: &str| {
            Checked::new(
                session,
                &path.join("packs").join(id),
                bundle.under(&format!("packs/{id}/")),
            )
        };
        let packs = ids.into_iter().map(pack).collect::<Outcome<_>>()?;
        let (mut own, mut warnings) = (vec![], vec![]);
        for (file, bytes) in
            bundle.under("own/").0.into_iter().filter(|(file, _)| packs::is_game_file(file))
        {
            Pack::parse(
                None,
                &format!("{}/own/", path.display()),
                &vec![(file.clone(), Ok(bytes.clone().into()))],
            )?;
            let place = session.home.config_folder().join(file);
            match files::read_if_there(&place)? {
                None => own.push((place, bytes)),
                Some(there) if there == bytes => {}
                Some(_) => warnings.push(Fault::new(
                    place.display(),
                    "this differs from the one that the save brings, and is kept",
                )),
            }
        }
        Ok(Self { game, bundle, packs, own, warnings })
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
        let words = format!(
            "A Pocketkin save with {}. Packs that it brings: {}.",
            pets.join(", "),
            packs.len()
        );
        (json!({"pets": pets, "rules": self.game.rules, "packs": packs}), words)
    }

    fn import(&self, session: &Session, how: &Import) -> Outcome<String> {
        let needed: Vec<_> = self.packs.iter().filter(|pack| !pack.is_outdated(session)).collect();
        needed.iter().try_for_each(|pack| pack.consent(session, how.yes).map(drop))?;
        let mut done =
            needed.iter().map(|pack| pack.install(session, true)).collect::<Outcome<Vec<_>>>()?;
        for (place, bytes) in &self.own {
            files::replace(place, bytes)?;
            done.push(format!("Wrote {}", place.display()));
        }
        let name = self
            .bundle
            .0
            .get(NAME)
            .map_or(self.game.pet.name.clone(), |name| String::from_utf8_lossy(name).into());
        let reply =
            move_in(session, &name, self.game.to_bytes()?, self.bundle.0.get(DIARY).cloned())?;
        show::warn_of_trouble(&reply.status);
        done.push(reply.event.text);
        Ok(done.join("\n"))
    }
}

#[derive(clap::Args)]
pub struct Export {
    /// Ending in .cyp, the active pet for CyPet; otherwise the whole save, with its packs
    file: PathBuf,
    /// Replace the file if it is there
    #[arg(long, short)]
    yes: bool,
}

fn pack_up(session: &Session, name: &str, game: &Game) -> Outcome<Vec<u8>> {
    let home = &session.home;
    let diary = Logbook::new(home.diary(name), 0).read();
    let mut bundle = Bundle(
        [
            (SAVE.into(), game.to_bytes()?),
            (DIARY.into(), diary.trim_start().into()),
            (NAME.into(), name.into()),
        ]
        .into(),
    );
    for (id, _) in
        packs::installed(home).into_iter().filter(|(id, _)| game.packs().contains(id.as_str()))
    {
        bundle.0.extend(
            Bundle::read(&home.packs().join(&id))?
                .0
                .into_iter()
                .map(|(path, bytes)| (format!("packs/{id}/{path}"), bytes)),
        );
    }
    for file in [format!("rules/{}.toml", game.rules), "items.toml".into()] {
        bundle.0.extend(
            packs::own(home).read(&file).ok().map(|bytes| (format!("own/{file}"), bytes.into())),
        );
    }
    Ok(bundle.to_zip()?)
}

impl Export {
    pub fn run(self, session: &Session) -> Outcome {
        let status = session.daemon()?.call(&calls::Checkpoint::default())?;
        show::warn_of_trouble(&status);
        let name = status.save.unwrap_or_default();
        let game = Game::from_bytes(&files::read(&session.home.save(&name))?)
            .map_err(|why| why.to_string())?;
        let bytes =
            if self.file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("cyp")) {
                status.pet.ok_or_else(|| Failure::Failed("no pet is active".into()))?;
                let (bytes, name_fits) = cypet::pet::write(&game.pet);
                if !name_fits {
                    show::warn("CyPet cannot spell this name, so some letters became `?`");
                }
                bytes
            } else {
                pack_up(session, &name, &game)?
            };
        ask::confirm(
            &format!("Replace {}?", self.file.display()),
            self.yes || self.file.metadata().is_ok_and(|it| it.len() == 0) || !self.file.exists(),
        )?;
        write_out(&self.file, &bytes)?;
        session.print(&json!({"path": self.file}), format!("Wrote {}", self.file.display()))
    }
}
