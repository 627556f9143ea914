//! How a task fails.

use crate::NextStep;
use pocketkin_client::NoResult;
use pocketkin_language::render;
use pocketkin_programs::launch::NotStarted;
use pocketkin_protocol::{ClientError, Refusal};

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    Refused(Refusal),
    Failed(String),
    /// With what to do about it.
    Advised(String, NextStep),
    Usage(String),
    NotRunning,
    /// The owner said no.
    Declined,
    /// All that there is to say has been said.
    Exit(u8),
}

impl Failure {
    /// What went wrong, with no command in it.
    pub fn reason(&self) -> String {
        match self {
            Self::Refused(refusal) => refusal.reason().into(),
            Self::Failed(why) | Self::Advised(why, _) | Self::Usage(why) => why.clone(),
            Self::NotRunning => render!("command-daemon-not-running"),
            Self::Declined => render!("ask-declined"),
            Self::Exit(_) => String::new(),
        }
    }

    /// For a terminal: the reason, and any command that would help.
    pub fn message(&self) -> String {
        match self {
            Self::Refused(refusal) => refusal.message.clone(),
            Self::Advised(why, step) => step.spell_after(why),
            Self::NotRunning => NextStep::Start.spell_after(&self.reason()),
            _ => self.reason(),
        }
    }
}

impl From<NotStarted> for Failure {
    fn from(error: NotStarted) -> Self {
        let step = match error {
            NotStarted::TrayEnded => NextStep::RunTheTray,
            NotStarted::NoDesktop | NotStarted::NoWindow(_) => NextStep::UseTheLiveView,
            _ => return Self::Failed(error.to_string()),
        };
        Self::Advised(error.to_string(), step)
    }
}

impl From<String> for Failure {
    fn from(why: String) -> Self {
        Self::Failed(why)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<NoResult> for Failure {
    fn from(error: NoResult) -> Self {
        match error {
            NoResult::Refused(refusal) => Self::Refused(refusal),
            other => Self::Advised(other.to_string(), NextStep::SeeTheDoctor),
        }
    }
}

impl From<ClientError> for Failure {
    fn from(error: ClientError) -> Self {
        NoResult::from(error).into()
    }
}

macro_rules! failed_by {
    ($($error:ty),+) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::Failed(error.to_string())
            }
        }
    )+};
}

failed_by!(
    serde_json::Error,
    std::io::Error,
    pocketkin_art::Unusable,
    pocketkin_programs::autostart::NotChanged,
    pocketkin_engine::NoRules,
    pocketkin_engine::Unreadable,
    pocketkin_engine::Unwritable,
    pocketkin_home::NoHome,
    pocketkin_home::settings::NotSet,
    pocketkin_notation::names::NoMatch,
    pocketkin_notation::Fault,
    pocketkin_home::FileError
);
