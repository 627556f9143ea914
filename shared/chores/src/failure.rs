//! How a chore or a command fails.

use pocketkin_client::NoResult;
use pocketkin_language::render;
use pocketkin_protocol::{ClientError, Refusal};

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    Refused(Refusal),
    Failed(String),
    Usage(String),
    NotRunning,
    /// The owner said no.
    Declined,
    /// All that there is to say has been said.
    Exit(u8),
}

impl Failure {
    pub fn message(&self) -> String {
        match self {
            Self::Refused(refusal) => refusal.message.clone(),
            Self::Failed(why) | Self::Usage(why) => why.clone(),
            Self::NotRunning => render!("command-daemon-not-running"),
            Self::Declined => render!("ask-declined"),
            Self::Exit(_) => String::new(),
        }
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
            other => Self::Failed(render!("command-see-doctor", why = other.to_string())),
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
    pocketkin_client::autostart::NotChanged,
    pocketkin_client::launch::NotStarted,
    pocketkin_engine::NoRules,
    pocketkin_engine::Unreadable,
    pocketkin_engine::Unwritable,
    pocketkin_home::NoHome,
    pocketkin_home::settings::NotSet,
    pocketkin_notation::names::NoMatch,
    pocketkin_notation::Fault,
    pocketkin_home::FileError
);
