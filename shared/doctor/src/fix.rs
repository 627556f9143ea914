//! What mends a fault. A terminal spells it as a command, and the window draws it as a button.

use pocketkin_dialogue::NextStep;
use pocketkin_language::render;
use pocketkin_programs::trays;
use serde::{Serialize, Serializer};

#[derive(Debug, Clone, PartialEq)]
pub enum Fix {
    /// Something that the owner does outside Pocketkin, in words.
    Advice(String),
    Start,
    /// Starting restores a damaged save.
    StartToRestore,
    Restart,
    RestartForPopups,
    KillTheDaemon,
    RunTheTray,
    InstallAPanel,
    StartAtLogin,
    UseBossMode,
    /// Holds the plugin's name.
    SeeThePlugin(String),
    SeeTheBackups,
    MendThePack,
    ImportWhatIsMissing,
    /// Holds the agent's id.
    Reconnect(&'static str),
}

impl Fix {
    pub fn for_a_terminal(&self) -> String {
        match self {
            Self::Advice(words) => words.clone(),
            Self::Start => render!("doctor-start"),
            Self::StartToRestore => render!("doctor-damage-remedy"),
            Self::Restart => render!("doctor-restart"),
            Self::RestartForPopups => render!("doctor-popup-remedy"),
            Self::KillTheDaemon => render!("doctor-kill"),
            Self::RunTheTray => render!("doctor-tray-remedy"),
            Self::InstallAPanel => NextStep::OpenTheWindow.spell_after(&trays::no_panel()),
            Self::StartAtLogin => render!("doctor-autostart-remedy"),
            Self::UseBossMode => render!("doctor-use-boss-mode"),
            Self::SeeThePlugin(name) => render!("doctor-plugin-remedy", name),
            Self::SeeTheBackups => render!("doctor-save-remedy"),
            Self::MendThePack => render!("doctor-pack-remedy"),
            Self::ImportWhatIsMissing => render!("doctor-missing-remedy"),
            Self::Reconnect(agent) => render!("doctor-agent-remedy", agent),
        }
    }
}

impl From<String> for Fix {
    fn from(words: String) -> Self {
        Self::Advice(words)
    }
}

impl Serialize for Fix {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.for_a_terminal())
    }
}
