//! What the owner may want to do next. A message never names a command: a terminal adds one from here.

use pocketkin_language::render;

#[derive(Debug, Clone, PartialEq)]
pub enum NextStep {
    /// Holds where the plugin is.
    AddThePlugin(String),
    AddYes,
    EnableThePlugin(String),
    GiveAnId,
    LetThePetOut,
    OpenTheWindow,
    /// Holds the id of a rule set.
    PlayBy(String),
    ReplaceTheSkin,
    Restart,
    /// Holds the name of a deleted save.
    Restore(String),
    RunTheTray,
    SeeTheDoctor,
    SeeTheFormats,
    Start,
    StartAtLogin,
    /// Holds the id of a species.
    StartWith(String),
    TakeTheOthers,
    Uncheat,
    UpdateTheHooks,
    UseTheLiveView,
    /// Holds the id of a skin's pack.
    Wear(String),
}

impl NextStep {
    /// The reason, followed by the command to type.
    pub fn spell_after(&self, reason: &str) -> String {
        match self {
            Self::AddThePlugin(name) => render!("step-add-the-plugin", reason, name),
            Self::AddYes => render!("step-add-yes", reason),
            Self::EnableThePlugin(name) => render!("step-enable-the-plugin", reason, name),
            Self::GiveAnId => render!("step-give-an-id", reason),
            Self::LetThePetOut => render!("step-let-the-pet-out", reason),
            Self::OpenTheWindow => render!("step-open-the-window", reason),
            Self::PlayBy(name) => render!("step-play-by", reason, name),
            Self::ReplaceTheSkin => render!("step-replace-the-skin", reason),
            Self::Restart => render!("step-restart", reason),
            Self::Restore(name) => render!("step-restore", reason, name),
            Self::RunTheTray => render!("step-run-the-tray", reason),
            Self::SeeTheDoctor => render!("step-see-the-doctor", reason),
            Self::SeeTheFormats => render!("step-see-the-formats", reason),
            Self::Start => render!("step-start", reason),
            Self::StartAtLogin => render!("step-start-at-login", reason),
            Self::StartWith(name) => render!("step-start-with", reason, name),
            Self::TakeTheOthers => render!("step-take-the-others", reason),
            Self::Uncheat => render!("step-uncheat", reason),
            Self::UpdateTheHooks => render!("step-update-the-hooks", reason),
            Self::UseTheLiveView => render!("step-use-the-live-view", reason),
            Self::Wear(name) => render!("step-wear", reason, name),
        }
    }
}
