//! What a pack's or a plugin's translations lack, and what is wrong with them.

mod originals;
mod outline;

pub use outline::outline;

use crate::intake::Table;
use originals::Originals;
use pocketkin_formats::Bundle;
use pocketkin_home::Home;
use pocketkin_language::{
    BuiltIn, Message, render,
    text::{blanks, plain},
};
use pocketkin_notation::{Fault, TomlFile, translation};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

const PLUGIN_MANIFEST: &str = "plugin.toml";
/// For each file, in words. The JSON has them all.
const MOST_LISTED: usize = 2;
/// In one file of lines.
const MOST_FAULTS: usize = 100;

/// What one language has yet to be given.
#[derive(Default, Serialize)]
pub struct Lacks {
    /// The ids of Pocketkin's own messages, if it translates any of those.
    pub messages: Vec<String>,
    /// Lines, by the file in which they are written.
    pub lines: BTreeMap<String, Vec<String>>,
}

#[derive(Default)]
pub struct Review {
    pub lacks: BTreeMap<String, Lacks>,
    pub warnings: Vec<Fault>,
}

/// What a language's files have words for.
#[derive(Default)]
struct Written {
    has_fluent: bool,
    messages: BTreeSet<String>,
    lines: BTreeSet<String>,
}

impl Written {
    fn lacks(&self, tag: &str, originals: &Originals) -> Lacks {
        let ours = BuiltIn::find(tag);
        let is_missing = |id: &&String| !self.messages.contains(*id);
        let messages = originals.messages.keys().filter(|_| self.has_fluent).filter(is_missing);
        let mut lacks = Lacks { messages: messages.cloned().collect(), ..Lacks::default() };
        let of_ours = originals.built_in.iter().filter(|_| self.has_fluent);
        let mut seen = BTreeSet::new();
        for (file, line) in originals.own.iter().chain(of_ours) {
            let is_done =
                self.lines.contains(line) || ours.is_some_and(|it| it.line(line).is_some());
            if !is_done && seen.insert(line) {
                lacks.lines.entry(file.clone()).or_default().push(line.clone());
            }
        }
        lacks
    }

    fn read(
        &mut self,
        name: &str,
        bytes: &[u8],
        originals: &Originals,
    ) -> Result<Vec<Fault>, Fault> {
        self.has_fluent |= name.ends_with(".ftl");
        let read = translation::read(name, bytes)?;
        let mut faults = vec![];
        for (id, (line, arguments)) in read.files.into_iter().flat_map(|file| file.messages) {
            let names =
                |all: &BTreeSet<String>| Message::and(all.iter().map(|it| format!("${it}")));
            let cause = match originals.messages.get(&id) {
                None => Some(render!("language-unknown-id", id)),
                Some(wanted) if *wanted == arguments => None,
                Some(wanted) if wanted.is_empty() => Some(render!("language-no-arguments", id)),
                Some(wanted) => {
                    Some(render!("language-other-arguments", id, wanted = names(wanted)))
                }
            };
            faults.extend(cause.map(|cause| Fault { line: Some(line), ..Fault::new(name, cause) }));
            self.messages.insert(id);
        }

        let file = TomlFile::new(name, bytes);
        for (line, translation) in read.lines.into_iter().filter(|(_, it)| !it.is_empty()) {
            let cause = match originals.may_have(&line) {
                false => Some(render!("language-unknown-line", line)),
                true if blanks(&line) != blanks(&translation) => {
                    Some(render!("language-other-blanks", line))
                }
                true => None,
            };
            let number = || file.text().lines().position(|it| it.contains(&line)).map(|at| at + 1);
            faults.extend(cause.map(|cause| Fault { line: number(), ..Fault::new(name, cause) }));
            self.lines.insert(line);
            if faults.len() >= MOST_FAULTS {
                break;
            }
        }
        Ok(faults)
    }
}

impl Review {
    /// `label` goes before paths in the warnings.
    pub fn of(home: &Home, label: &str, bundle: &Bundle) -> Self {
        let mut review = Self::default();
        let mut written = BTreeMap::<_, Written>::new();
        let originals = std::cell::LazyCell::new(|| Originals::of(home, bundle));
        for (path, bytes) in bundle.0.iter().filter(|(path, _)| path.starts_with("languages/")) {
            let name = format!("{label}{path}");
            review.warnings.extend(match originals.supplier.tag_of(path) {
                Some(tag)
                    if written.len() >= translation::MOST_LANGUAGES
                        && !written.contains_key(tag) =>
                {
                    review.warnings.push(Fault::new(
                        name,
                        render!("language-too-many", most = translation::MOST_LANGUAGES),
                    ));
                    break;
                }
                Some(tag) => {
                    let faults = written.entry(tag).or_default().read(&name, bytes, &originals);
                    faults.unwrap_or_else(|fault| vec![fault])
                }
                _ => vec![Fault::new(name, render!("language-stray-file"))],
            });
        }

        for (tag, written) in written {
            review.lacks.insert(tag.into(), written.lacks(tag, &originals));
        }
        review
    }

    pub fn tags(&self) -> Option<Message> {
        let tags = Message::and(self.lacks.keys());
        (!tags.is_empty()).then(|| pocketkin_language::message!("language-translated-into", tags))
    }

    /// A row for each language, and under it one for each file from which something is missing.
    pub fn table(&self) -> Table {
        let mut rows = vec![];
        for (tag, Lacks { messages, lines }) in &self.lacks {
            let count = messages.len() + lines.values().map(Vec::len).sum::<usize>();
            rows.push(vec![format!("  {tag}"), render!("language-lacks", count)]);
            let file_of = |id: &String| format!("{}.ftl", id.split('-').next().unwrap_or_default());
            let by_file = messages.chunk_by(|a, b| file_of(a) == file_of(b));
            let files = by_file.map(|ids| (file_of(&ids[0]), ids));
            for (file, missing) in
                files.chain(lines.iter().map(|(file, all)| (file.clone(), &all[..])))
            {
                let brief = |it: &String| plain(it).chars().take(20).collect::<String>();
                let more = (missing.len() > MOST_LISTED).then(|| "…".to_owned());
                let some: Vec<_> =
                    missing.iter().take(MOST_LISTED).map(brief).chain(more).collect();
                rows.push(vec![
                    format!("    {}", plain(&file)),
                    missing.len().to_string(),
                    some.join(" | "),
                ]);
            }
        }
        Table { heading: None, rows }
    }
}
