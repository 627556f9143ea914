//! Plugins, as clients see them.

use crate::{lenient, words::words};
use serde::{Deserialize, Serialize};

words! {
    /// Something that a plugin may be allowed to do.
    Permission {
        /// See the status, the events and the reports.
        Read = "read",
        /// Care for the pet, play and shop.
        Care = "care",
        /// Have the pet speak and react.
        Say = "say",
        /// Give coins, items and experience.
        Reward = "reward",
        /// Have entries in the menus.
        Menu = "menu",
        /// Send the pet on an outing, and call it home.
        Outing = "outing",
        /// Report jobs.
        Work = "work",
        /// Keep a status line.
        Line = "line",
    }
}

words! {
    /// How a plugin stands.
    PluginState {
        /// It is switched off.
        Disabled = "disabled",
        /// It has not said hello yet.
        Starting = "starting",
        /// It is at work.
        Running = "running",
        /// It crashed, and will be started again.
        Restarting = "restarting",
        /// It crashed too often, or cannot be read.
        Failed = "failed",
        /// It wants more than the owner granted, or has come from another machine.
        NeedsConsent = "needs-consent",
    }
}

/// A client of the socket that asks to be held to a plugin's permissions and allowances.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Guest {
    /// Up to 48 characters, for the diary.
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 48)))]
    pub name: String,
    /// All that it may do. One that the daemon does not know is skipped.
    #[serde(default, deserialize_with = "lenient::items")]
    pub permissions: Vec<Permission>,
}

/// An installed plugin.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct PluginEntry {
    /// Its name.
    pub name: String,
    /// Its version.
    pub version: String,
    /// What it says that it does.
    pub description: String,
    /// What it asks for.
    #[serde(deserialize_with = "lenient::items")]
    pub permissions: Vec<Permission>,
    /// How it stands.
    #[serde(deserialize_with = "lenient::value")]
    pub state: PluginState,
    /// Why it last ended, and the last thing that it wrote to stderr.
    pub last_words: Option<String>,
}

/// A plugin's entry in the tray menu and the live view.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MenuEntry {
    /// The plugin's name. The daemon fills it in.
    #[serde(default)]
    pub plugin: String,
    /// The plugin's own name for the entry.
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 60)))]
    pub id: String,
    /// What the owner sees.
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 60)))]
    pub label: String,
}

/// A few words that a plugin keeps in the bars, the tray and the window.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct StatusLine {
    /// The plugin's name.
    pub plugin: String,
    /// Any text of up to 40 characters. Escape it for wherever you show it.
    pub text: String,
}
