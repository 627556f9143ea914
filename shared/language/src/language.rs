//! A language, and the one that this process speaks.

use crate::{
    Translation,
    catalogue::{self, Bundle, Catalogue, IN_ENGLISH},
};
use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock, PoisonError, RwLock},
};

/// The language in which everything is first written, and on which the others fall back.
pub const ENGLISH: &str = "en";

/// What is built in for a language, and what packs and plugins bring for it.
#[derive(Default)]
pub struct Language {
    built_in: Catalogue,
    messages: Option<Bundle>,
    lines: BTreeMap<String, String>,
}

impl Language {
    /// Of two translations of one thing, the later counts.
    pub fn new(tag: &str, brought: impl IntoIterator<Item = Translation>) -> Self {
        let Translation { files, lines } = brought.into_iter().collect();
        let files: Vec<_> = files.into_iter().map(|file| file.resource).collect();
        Self {
            built_in: if tag == ENGLISH { Catalogue::default() } else { Catalogue::of(tag) },
            messages: (!files.is_empty()).then(|| catalogue::bundle(tag, files)),
            lines,
        }
    }

    /// Where a message may be found, best first.
    pub(crate) fn bundles<'a>(&'a self, id: &'a str) -> impl Iterator<Item = &'a Bundle> {
        let ours = [&self.built_in, &IN_ENGLISH].into_iter().filter_map(|it| it.bundle_for(id));
        self.messages.iter().chain(ours)
    }

    /// A pack's line in this language, or else as it was written.
    pub fn line<'a>(&'a self, original: &'a str) -> &'a str {
        let ours = self.built_in.source.and_then(|it| it.line(original));
        ours.or_else(|| self.lines.get(original).map(String::as_str)).unwrap_or(original)
    }
}

type Spoken = Arc<LazyLock<Language, Box<dyn FnOnce() -> Language + Send>>>;

static SPOKEN: LazyLock<RwLock<Spoken>> =
    LazyLock::new(|| RwLock::new(Arc::new(LazyLock::new(Box::new(Language::default)))));

thread_local! {
    /// Loading a language may render a complaint, which cannot wait for that language.
    static IS_LOADING: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Sets the language of all that this process renders from now on. `load` runs when it is first needed.
pub fn speak(load: impl FnOnce() -> Language + Send + 'static) {
    let load = || {
        IS_LOADING.set(true);
        let language = load();
        IS_LOADING.set(false);
        language
    };
    *SPOKEN.write().unwrap_or_else(PoisonError::into_inner) =
        Arc::new(LazyLock::new(Box::new(load)));
}

pub(crate) fn with_spoken<T>(work: impl FnOnce(&Language) -> T) -> T {
    if IS_LOADING.get() {
        return work(&Language::default());
    }
    let spoken = Arc::clone(&SPOKEN.read().unwrap_or_else(PoisonError::into_inner));
    work(&spoken)
}
