//! `paths`, which needs no daemon.

use crate::{failure::Outcome, session::Session, show};
use pocketkin_home::{
    instance::{self, Purpose},
    memo::Memo,
};
use pocketkin_language::render;
use std::collections::BTreeMap;

pub fn show(session: &Session) -> Outcome {
    let home = &session.home;
    let paths = [
        ("config", Some(home.settings())),
        ("rules", Some(home.config_folder().join("rules"))),
        ("save", Memo::load(home).and_then(|memo| memo.open).map(|name| home.save(&name))),
        ("saves", Some(home.saves())),
        ("backups", Some(home.backups())),
        ("state", Some(home.state("").components().collect())),
        ("packs", Some(home.packs())),
        ("plugins", Some(home.plugins())),
        ("log", Some(home.log("daemon"))),
        ("socket", Some(instance::socket(home, Purpose::Everything))),
        ("jobs-socket", Some(instance::socket(home, Purpose::Jobs))),
    ]
    .map(|(name, path)| (name, path.map(|path| path.display().to_string())));
    let rows = paths
        .clone()
        .map(|(name, path)| [name.to_owned(), path.unwrap_or(render!("command-no-path"))]);
    session.print(&BTreeMap::from(paths), show::table(rows))
}
