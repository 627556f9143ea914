//! `inspect` and `import`: recognises what a path holds by its content, and takes it in.

pub mod civ2;
pub mod codex;
mod cypet;
mod hercules;
pub mod house;
pub mod pack;

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show,
};
use pocketkin_formats::{Bundle, read_file};
use pocketkin_notation::{Fault, text};
use serde_json::{Value, json};
use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

const LARGEST_TEXT: u64 = 16 << 20;

/// Something that has been read and understood, and has changed nothing yet.
pub trait Finding {
    fn kind(&self) -> &'static str;
    fn warnings(&self) -> &[Fault];
    /// Its own fields for `inspect --json`, and the same in words.
    fn describe(&self) -> (Value, String);
    /// Takes it in, one whole part at a time.
    fn import(&self, session: &Session, how: &Import, done: &mut Done) -> Outcome;
}

/// A sentence for each part that has come in, so that a failure midway can say what stays.
pub type Done = Vec<String>;

/// A folder, a ZIP, or the bytes of any other file.
pub enum Contents {
    Bundle(Bundle),
    File(Vec<u8>),
}

fn contents(path: &Path) -> Result<Contents, Fault> {
    let mut start = vec![];
    if path.is_file() {
        File::open(path)
            .and_then(|file| file.take(4).read_to_end(&mut start))
            .map_err(|why| Fault::new(path.display(), why))?;
    }
    match path.is_dir() || Bundle::is_zip(&start) {
        true => Bundle::read(path).map(Contents::Bundle),
        false => read_file(path, LARGEST_TEXT).map(Contents::File),
    }
}

fn recognise(
    session: &Session,
    path: &Path,
    contents: Contents,
    how: &Import,
) -> Outcome<Box<dyn Finding>> {
    match contents {
        Contents::Bundle(bundle) if bundle.0.contains_key(house::SAVE) => {
            Ok(Box::new(house::House::new(session, path, bundle)?))
        }
        Contents::Bundle(bundle) if bundle.find("pet.json").is_some() => {
            Ok(Box::new(codex::Character::new(session, path, &bundle, how)?))
        }
        Contents::File(bytes) if pocketkin_formats::civ2::is_save(&bytes) => {
            Ok(Box::new(civ2::Save::new(path, bytes)?))
        }
        Contents::File(bytes)
            if text::decode(&bytes).trim_start().starts_with('{')
                && text::decode(&bytes).contains("\"format\"")
                && !path.ends_with("pet.json") =>
        {
            Ok(Box::new(house::House::new(
                session,
                path,
                Bundle([(house::SAVE.to_owned(), bytes)].into()),
            )?))
        }
        Contents::File(_) if path.ends_with("pet.json") => {
            let folder =
                std::path::absolute(path).map_err(|why| why.to_string())?.with_file_name("");
            recognise(session, &folder, Contents::Bundle(Bundle::read(&folder)?), how)
        }
        Contents::Bundle(bundle) if bundle.0.contains_key("pack.toml") => {
            Ok(Box::new(pack::Checked::new(session, path, bundle)?))
        }
        other => cypet::recognise(session, path, other, how)?.ok_or_else(|| {
            Failure::Failed(format!(
                "{} is nothing that Pocketkin reads; `pocketkin import --help` lists what it does",
                path.display()
            ))
        }),
    }
}

/// Several pet databases are one finding: the later ones override the first.
fn examine(session: &Session, how: &Import) -> Outcome<Vec<Box<dyn Finding>>> {
    let (mut findings, mut databases) = (vec![], vec![]);
    for path in &how.paths {
        let usual = ["pet_db.conf", "pet_db2.conf"].map(|name| path.join(name));
        if usual[0].is_file() {
            databases.extend(usual.into_iter().filter(|file| file.is_file()));
            continue;
        }
        match contents(path)? {
            Contents::File(bytes)
                if pocketkin_formats::hercules::is_database(&text::decode(&bytes)) =>
            {
                databases.push(path.clone())
            }
            other => findings.push(recognise(session, path, other, how)?),
        }
    }
    if !databases.is_empty() {
        findings.insert(0, Box::new(hercules::Read::new(&databases)?));
    }
    Ok(findings)
}

fn cut_short(why: Failure, done: &Done) -> Failure {
    if done.is_empty() {
        return why;
    }
    let (why, done) = (why.message(), done.join("\n"));
    Failure::Failed(format!(
        "the import stopped partway: {why}\nThis much came in before that, and stays:\n{done}"
    ))
}

fn as_texts(warnings: &[Fault]) -> Vec<String> {
    warnings.iter().map(Fault::to_string).collect()
}

#[derive(clap::Args)]
pub struct Inspect {
    /// A file or folder. Further pet databases are read as overrides of the first
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Inspect {
    pub fn run(self, session: &Session) -> Outcome {
        let [finding] = &examine(session, &Import { paths: self.paths, ..Import::default() })?[..]
        else {
            return Err(Failure::Usage("inspect one thing at a time".into()));
        };
        let (mut fields, words) = finding.describe();
        (fields["kind"], fields["warnings"]) =
            (finding.kind().into(), as_texts(finding.warnings()).into());
        session.print(&fields, words)?;
        finding.warnings().iter().filter(|_| !session.json).for_each(show::warn);
        Ok(())
    }
}

#[derive(clap::Args, Default)]
pub struct Import {
    /// A pack, an exported save, a Codex pet, CyPet's files or folder, or Hercules pet databases
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The id of the pack that another program's files become [default: from the file's name]
    #[arg(long)]
    id: Option<String>,
    /// The rule set for CyPet pets [default: cypet]
    #[arg(long)]
    rules: Option<String>,
    /// Replace a pack even with one that is not newer
    #[arg(long, short)]
    yes: bool,
}

impl Import {
    pub fn run(self, session: &Session) -> Outcome {
        // Everything is read before anything is changed.
        let findings = examine(session, &self)?;
        let (mut done, mut imported) = (Done::new(), vec![]);
        for finding in findings {
            finding.warnings().iter().for_each(show::warn);
            let first = done.len();
            finding.import(session, &self, &mut done).map_err(|why| cut_short(why, &done))?;
            let (text, warnings) = (done[first..].join("\n"), as_texts(finding.warnings()));
            imported.push(json!({"kind": finding.kind(), "text": text, "warnings": warnings}));
        }
        session.print(&json!({"imported": imported}), done.join("\n"))
    }

    fn pack_id(&self, usual: &str) -> Outcome<String> {
        let id = pocketkin_notation::names::slug(self.id.as_deref().unwrap_or(usual));
        id.ok_or_else(|| {
            Failure::Usage("give the pack an id with a letter or a digit in it: --id NAME".into())
        })
    }
}
