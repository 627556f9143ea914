//! Reads builds and plans, each with those that it is like.

use super::{
    build::{Build, Written},
    plan::Plan,
};
use crate::{Studio, studio::split};
use pocketkin_language::render;
use pocketkin_notation::{Fault, TomlFile};
use std::sync::Arc;

/// How many files may be like one another in a row.
const MOST_FILES_ALIKE: usize = 12;

/// A file of a pack, or of the built-in one.
struct Found<'a> {
    file: TomlFile,
    pack: Option<&'a str>,
    name: &'a str,
}

impl Found<'_> {
    /// The full name of what it mentions. A file that is like its own name is like the built-in one.
    fn qualify(&self, other: &str) -> String {
        match self.pack {
            Some(pack) if !other.contains(':') => format!("{pack}:{other}"),
            _ => other.into(),
        }
    }

    fn parent(&self, like: &str, depth: usize) -> Result<String, Fault> {
        if depth == MOST_FILES_ALIKE {
            let why = render!("picture-like-too-deep", most = MOST_FILES_ALIKE);
            return Err(self.file.fault("like", why));
        }
        Ok(if like == self.name { like.into() } else { self.qualify(like) })
    }
}

impl Studio {
    fn open<'a>(&self, folder: &str, id: &'a str) -> Result<Found<'a>, Fault> {
        let (pack, name) = split(id);
        let path = format!("{folder}/{name}.toml");
        for pack in [pack, None] {
            if let Some(bytes) = self.read.file(pack, &path) {
                return Ok(Found { file: TomlFile::new(path, &bytes), pack, name });
            }
        }
        Err(Fault::new(path, render!("file-missing")))
    }

    /// Blames the file that names a missing one, since that is the one to mend.
    fn expect(&self, found: &Found, key: &str, folder: &str, id: &str) -> Result<(), Fault> {
        self.open(folder, id).map(drop).map_err(|_| {
            let path = format!("{folder}/{}.toml", split(id).1);
            found.file.fault(key, render!("picture-no-such-file", key, path))
        })
    }

    pub(crate) fn build(&self, id: &str, depth: usize) -> Result<Build, Fault> {
        let found = self.open("builds", id)?;
        let mut written: Written = found.file.parse()?;
        for name in [&mut written.plan, &mut written.sprite].into_iter().flatten() {
            *name = found.qualify(name);
        }
        if let Some(plan) = &written.plan {
            self.expect(&found, "plan", "plans", plan)?;
        }

        let mut like = None;
        if let Some(name) = &written.like {
            let parent = found.parent(name, depth)?;
            self.expect(&found, "like", "builds", &parent)?;
            like = Some(self.build(&parent, depth + 1)?);
        }
        Build::new(&found.file, written, like)
    }

    /// A built-in plan is read once. A pack's is read each time, since it may have been edited.
    pub(super) fn plan(&self, id: &str, depth: usize) -> Result<Arc<Plan>, Fault> {
        let known = |name: &str| self.plans.borrow().get(name).cloned();
        if let Some(plan) = known(id) {
            return Ok(plan);
        }
        let found = self.open("plans", id)?;
        if found.pack.is_none()
            && let Some(plan) = known(found.name)
        {
            return Ok(plan);
        }

        let mut plan: Plan = found.file.parse()?;
        if let Some(like) = &plan.like {
            let parent = found.parent(like, depth)?;
            self.expect(&found, "like", "plans", &parent)?;
            plan.parent = Some(self.plan(&parent, depth + 1)?);
        }
        plan.check(&found.file)?;

        let plan = Arc::new(plan);
        if found.pack.is_none() {
            self.plans.borrow_mut().insert(found.name.into(), Arc::clone(&plan));
        }
        Ok(plan)
    }
}
