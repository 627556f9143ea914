//! The settings and the packs, read again when their files change.

use pocketkin_engine::Library;
use pocketkin_home::{
    FileError, Home, Settings,
    files::{self, Stamp},
    languages,
    packs::{self, PackSource},
    settings,
};
use pocketkin_language::{ENGLISH, render};
use pocketkin_notation::{Fault, names::NoMatch};
use pocketkin_protocol::{Warning, WarningKind, build};
use std::{
    collections::BTreeMap,
    fs::File,
    time::{Duration, Instant, UNIX_EPOCH},
};

/// Looking at more packs than this is most of what a request costs, so a burst of requests does so once.
const MANY_PACKS: usize = 100;
const BURST: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Installed {
    /// The last good ones.
    pub settings: Settings,
    pub library: Library,
    /// Counts changes to the library, and to the language in which it is shown.
    pub revision: u64,
    /// The tag of the language that is spoken.
    pub language: String,
    missing_language: Option<NoMatch>,
    translation_fault: Option<Fault>,
    settings_stamp: Option<Stamp>,
    settings_fault: Option<Fault>,
    own_stamp: Option<u64>,
    pack_stamps: BTreeMap<String, u64>,
    packs_read: Option<Instant>,
}

/// It is dated long ago, so that a sync tool prefers the settings of a machine that has some.
fn write_the_template(home: &Home) -> Result<(), FileError> {
    const LONG_AGO: Duration = Duration::from_secs(30 * 365 * 24 * 3600);

    let path = home.settings();
    files::replace(&path, settings::TEMPLATE.as_bytes())?;
    let file = File::options().write(true).open(&path);
    file.and_then(|file| file.set_modified(UNIX_EPOCH + LONG_AGO))
        .map_err(FileError::of("write", &path))
}

impl Installed {
    pub fn new(home: &Home) -> Self {
        if !home.settings().exists()
            && let Err(error) = write_the_template(home)
        {
            log::warn!("{error}");
        }

        for folder in &[home.packs(), home.plugins(), home.saves()] {
            pocketkin_home::staging::tidy(folder);
        }
        let of_saves =
            files::names_in(&home.backups()).into_iter().map(|save| home.backups().join(save));
        let of_games = files::names_in(&home.game(""))
            .into_iter()
            .flat_map(|id| [home.game(&id), home.idle(&id)]);
        let folders = [home.saves(), home.state(""), home.config_folder().to_owned()];
        for folder in of_saves.chain(of_games).chain(folders) {
            files::remove_unfinished(&folder);
        }

        let library = pocketkin_process::heap::make_compactly(|| {
            let mut library = Library::default();
            library.load_builtin(&PackSource::Builtin.label(), &PackSource::Builtin.game_files());
            library
        });
        let mut installed = Self { library, ..Self::default() };
        installed.refresh_settings(home);
        installed.refresh_packs(home);
        installed
    }

    pub fn refresh_settings(&mut self, home: &Home) {
        let stamp = Some(Stamp::of(&home.settings()));
        if std::mem::replace(&mut self.settings_stamp, stamp) != stamp {
            let loaded = Settings::load(home);
            self.settings_fault = loaded.as_ref().err().cloned();
            let settings =
                loaded.ok().or_else(|| Settings::last_good(home)).unwrap_or(self.settings.clone());
            if std::mem::replace(&mut self.settings, settings).language != self.settings.language {
                self.refresh_language(home);
                self.revision += 1;
                // A fault is worded as it is found.
                if self.library.faults().next().is_some() {
                    self.own_stamp = None;
                    for stamp in self.pack_stamps.values_mut() {
                        *stamp = 0;
                    }
                    self.refresh_packs(home);
                }
            }
            self.settings.keep_as_last_good(home).unwrap_or_else(|error| log::warn!("{error}"));
        }
    }

    pub fn refresh_language(&mut self, home: &Home) {
        let resolved = languages::resolve(home, &self.settings.language);
        self.missing_language = resolved.clone().err();
        self.language = resolved.unwrap_or_else(|_| ENGLISH.into());
        languages::speak(home, &self.language);
        self.translation_fault = languages::fault(home, &self.language);
    }

    pub fn has_just_read_many_packs(&self) -> bool {
        self.pack_stamps.len() > MANY_PACKS
            && self.packs_read.is_some_and(|at| at.elapsed() < BURST)
    }

    pub fn refresh_packs(&mut self, home: &Home) {
        self.packs_read = Some(Instant::now());
        let own = packs::own(home);
        let revision = self.revision;
        let stamp = Some(own.stamp());
        if std::mem::replace(&mut self.own_stamp, stamp) != stamp {
            self.library.load_own(&own.label(), own.game_files());
            self.revision += 1;
        }

        let mut known = std::mem::take(&mut self.pack_stamps);
        for (id, pack) in packs::installed(home) {
            let stamp = pack.stamp();
            if known.remove(&id) != Some(stamp) {
                self.library.load_installed(&id, &pack.label(), &pack.game_files());
                self.revision += 1;
            }
            self.pack_stamps.insert(id, stamp);
        }

        self.revision += known.len() as u64;
        for gone in known.keys() {
            self.library.remove_installed(gone);
        }

        if self.revision != revision {
            self.refresh_language(home);
            pocketkin_process::heap::give_back();
        }
    }

    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        let settings = self.settings_fault.iter().map(|fault| (WarningKind::Settings, fault));
        let packs = self.library.faults().map(|fault| (WarningKind::Pack, fault));
        let ignored = settings
            .chain(packs)
            .map(|(kind, fault)| (kind, render!("daemon-edit-ignored", fault)));
        let translation =
            self.translation_fault.iter().map(|it| (WarningKind::Pack, it.to_string()));
        let language = self
            .missing_language
            .iter()
            .map(|why| (WarningKind::Settings, render!("language-missing", why)));
        ignored
            .chain(language)
            .chain(translation)
            .map(|(kind, text)| build!(Warning { kind, text }))
    }
}
