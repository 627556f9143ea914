//! The game's content, read without a daemon: for simulating, and for checking what is imported.

use crate::RulesFile;
use pocketkin_dialogue::Owner;
use pocketkin_engine::{Budget, Library, Options, World};
use pocketkin_home::{
    Home, Settings,
    packs::{self, PackSource},
};

/// Everything that is installed, with a rules file from elsewhere if one is given.
pub fn library(home: &Home, extra: Option<&RulesFile>) -> Library {
    let mut library = Library::default();
    library.load_builtin(&PackSource::Builtin.label(), &PackSource::Builtin.game_files());
    let mut own = packs::own(home).game_files();
    own.extend(
        extra.map(|file| (format!("rules/{}.toml", file.id), Ok(file.bytes.clone().into()))),
    );
    library.load_own(&packs::own(home).label(), own);
    for (id, pack) in packs::installed(home) {
        library.load_installed(&id, &pack.label(), &pack.game_files());
    }
    library
}

/// A world for games that are played here, and not in the daemon.
pub fn world<'a>(owner: &dyn Owner, library: &'a Library) -> World<'a> {
    let settings = Settings::load(owner.home())
        .inspect_err(|fault| owner.warn(&fault.to_string()))
        .unwrap_or_default();
    let options = Options {
        bedtime: settings.bedtime,
        budget: Budget { per_day: settings.attention.per_day, gap: settings.attention.gap },
        listening: true,
        warning_popups: true,
        tick: settings.tick,
        hemisphere: settings.hemisphere,
        owner: settings.owner_name(),
    };
    World { library, zone: jiff::tz::TimeZone::UTC, options }
}
