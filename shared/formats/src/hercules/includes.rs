//! Finds the file that an `@include` names. The server reads that path from its own root, which is
//! the folder that holds `db`. Nothing outside `db` is read.

use super::lexer::NotIncluded;
use crate::tree;

/// Where a database's includes may be.
pub struct Includes {
    /// The folder of the file that is being read, from `db`. Without a `db`, that folder stands for it.
    folder: String,
    is_in_a_server: bool,
}

/// A path from `db`, and whether it is the one that the server would read.
pub struct Candidate {
    pub path: String,
    pub is_as_named: bool,
}

impl Includes {
    /// Also says how many of the folders above the file, given from the top, lead to `db`.
    pub fn of(folders: &[String]) -> (Self, usize) {
        let db = folders.iter().rposition(|name| name.eq_ignore_ascii_case("db"));
        let depth = db.map_or(folders.len(), |db| db + 1);
        let folder = folders[depth..].iter().map(|name| format!("{name}/")).collect();
        (Self { folder, is_in_a_server: db.is_some() }, depth)
    }

    /// Best first.
    pub fn candidates(&self, written: &str) -> Vec<Candidate> {
        let from_root = tree::resolve("", written).and_then(|path| {
            let (db, rest) = path.split_once('/')?;
            db.eq_ignore_ascii_case("db").then(|| rest.to_owned())
        });
        let from_here = tree::resolve(&self.folder, written);
        // Files that were downloaded one by one lie side by side.
        let last = written.rsplit(['/', '\\']).next().and_then(|last| tree::resolve("", last));
        let alone = !self.is_in_a_server;
        let all = [(from_root, true), (from_here, alone), (last.filter(|_| alone), false)];
        let found = |(path, is_as_named): (Option<String>, bool)| {
            Some(Candidate { path: path?, is_as_named })
        };
        all.into_iter().filter_map(found).collect()
    }

    pub fn not_found(&self, written: &str) -> NotIncluded {
        match self.is_in_a_server {
            true => NotIncluded::NotInTheServer(written.into()),
            false => NotIncluded::NotBeside(written.into()),
        }
    }
}
