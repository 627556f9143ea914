//! The owner's settings: one commented TOML file.

use crate::{FileError, Home, files, languages};
use pocketkin_language::{message, render};
use pocketkin_notation::{
    Fault, Hours, Span, TomlFile,
    names::{self, NoMatch},
};
use pocketkin_protocol::{DesktopPet, Fidget, Hemisphere, Liveliness};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use toml_edit::{DocumentMut, Item};

/// The file that a new installation gets. It states every default.
pub const TEMPLATE: &str = include_str!("settings.toml");
const LAST_GOOD: &str = "last-good-settings.json";

/// Why a setting cannot be given a value.
#[derive(Debug, thiserror::Error)]
pub enum BadEdit {
    #[error(transparent)]
    UnknownKey(#[from] NoMatch),
    #[error("{}", message!("setting-not-a-flag", key = _0, typed = _1))]
    NotAFlag(String, String),
    #[error("{}", message!("setting-not-a-number", key = _0, typed = _1))]
    NotANumber(String, String),
    #[error("{}", message!("setting-not-whole", key = _0, typed = _1))]
    NotWhole(String, String),
    #[error("{}", message!("setting-bad-value", key = _0, why = _1.cause))]
    BadValue(String, Fault),
    #[error("{}", message!("setting-not-in-a-section", key = _0))]
    NotInASection(String),
    #[error("{}", message!("setting-mend-first", fault = _0))]
    BadSyntax(Fault),
    #[error("{}", message!("setting-not-editable", why = _0.to_string()))]
    NotEditable(Box<toml_edit::TomlError>),
}

#[derive(Debug, thiserror::Error)]
pub enum NotSet {
    #[error(transparent)]
    Invalid(#[from] BadEdit),
    #[error(transparent)]
    Unreadable(#[from] Fault),
    #[error(transparent)]
    Unwritable(#[from] FileError),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub bedtime: Hours,
    pub boss_wait: Span,
    pub hemisphere: Hemisphere,
    pub language: String,
    pub owner: String,
    pub tick: Span,
    pub start: Start,
    pub warnings: Warnings,
    pub attention: Attention,
    pub sound: Sound,
    pub tray: Tray,
    pub view: View,
    pub desktop: Desktop,
    pub work: Work,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attention {
    pub per_day: u32,
    pub gap: Span,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sound {
    pub enabled: bool,
    #[serde(deserialize_with = "small_number")]
    pub volume: u8,
    pub chatter: Chatter,
    pub chatter_one_in: u32,
    pub silent_in_status_view: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct View {
    pub stats: bool,
    pub discipline: bool,
    pub toolbar: bool,
}

impl Default for View {
    fn default() -> Self {
        Self { stats: true, discipline: false, toolbar: true }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chatter {
    Auto,
    On,
    Off,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tray {
    pub fidget: Fidget,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Desktop {
    pub pet: DesktopPet,
    #[serde(deserialize_with = "small_number")]
    pub size: u8,
    pub liveliness: Liveliness,
    pub click_through: bool,
    pub hide_from_capture: bool,
}

impl Default for Desktop {
    fn default() -> Self {
        Self {
            pet: DesktopPet::Roam,
            size: 3,
            liveliness: Liveliness::Calm,
            click_through: false,
            hide_from_capture: false,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Work {
    pub alert: bool,
    pub alert_after: Span,
    pub alert_done: bool,
}

impl Default for Work {
    fn default() -> Self {
        Self { alert: true, alert_after: Span::seconds(30), alert_done: false }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            bedtime: Hours { from: 22 * 60 + 30, until: 7 * 60 },
            boss_wait: Span::seconds(10),
            hemisphere: Hemisphere::Auto,
            language: languages::AUTO.into(),
            owner: String::new(),
            tick: Span::seconds(1),
            start: Start::default(),
            warnings: Warnings::default(),
            attention: Attention::default(),
            sound: Sound::default(),
            tray: Tray::default(),
            view: View::default(),
            desktop: Desktop::default(),
            work: Work::default(),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Start {
    pub open: Opening,
    pub save: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opening {
    #[default]
    Last,
    Save,
    Choose,
    New,
    Nothing,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Warnings {
    pub popup: bool,
    pub status_line: bool,
    pub bold: bool,
}

impl Default for Warnings {
    fn default() -> Self {
        Self { popup: true, status_line: true, bold: true }
    }
}

impl Default for Attention {
    fn default() -> Self {
        Self { per_day: 6, gap: Span::minutes(10) }
    }
}

impl Default for Sound {
    fn default() -> Self {
        Self {
            enabled: true,
            volume: 60,
            chatter: Chatter::Auto,
            chatter_one_in: 60,
            silent_in_status_view: false,
        }
    }
}

/// The comment that stands nearest above a setting in the template.
pub fn explanation(key: &str) -> String {
    let (section, leaf) = key
        .split_once('.')
        .map_or((String::new(), key), |(name, leaf)| (format!("[{name}]\n"), leaf));
    let from_section = &TEMPLATE[TEMPLATE.find(&section).unwrap_or(0)..];
    let above = &from_section[..from_section.find(&format!("\n{leaf} = ")).unwrap_or(0)];
    let mut comment: Vec<_> = above
        .lines()
        .rev()
        .skip_while(|line| !line.starts_with('#'))
        .map_while(|line| line.strip_prefix("# "))
        .collect();
    comment.reverse();
    comment.join(" ")
}

impl Settings {
    pub fn parse(file: &TomlFile) -> Result<Self, Fault> {
        let settings: Self = file.parse()?;
        if settings.sound.volume > 100 {
            return Err(file.fault("sound.volume", render!("setting-volume-range")));
        }
        if !(1..=6).contains(&settings.desktop.size) {
            return Err(file.fault("desktop.size", render!("setting-size-range")));
        }
        if !(Span::millis(100)..=Span::days(1)).contains(&settings.tick) {
            return Err(file.fault("tick", render!("setting-tick-range")));
        }
        if !(Span::seconds(5)..=Span::minutes(60)).contains(&settings.work.alert_after) {
            return Err(file.fault("work.alert_after", render!("setting-alert-range")));
        }
        Ok(settings)
    }

    pub fn owner_name(&self) -> String {
        let login =
            ["USER", "USERNAME", "LOGNAME"].iter().filter_map(|name| std::env::var(name).ok());
        let name = [self.owner.clone()].into_iter().chain(login).find(|name| !name.is_empty());
        pocketkin_language::text::plain(&name.unwrap_or_default())
    }

    /// The owner's file, or the template if there is none.
    pub fn file(home: &Home) -> Result<TomlFile, Fault> {
        let path = home.settings();
        let bytes =
            files::read_if_there(&path).map_err(|e| Fault::new(path.display(), e.source))?;
        Ok(TomlFile::new(path.display(), bytes.as_deref().unwrap_or(TEMPLATE.as_bytes())))
    }

    pub fn load(home: &Home) -> Result<Self, Fault> {
        Self::parse(&Self::file(home)?)
    }

    /// The settings that stand while the file has a fault. They outlive a restart, since falling
    /// back on the defaults could change the game's pace.
    pub fn last_good(home: &Home) -> Option<Self> {
        serde_json::from_slice(&files::read(&home.state(LAST_GOOD)).ok()?).ok()
    }

    pub fn keep_as_last_good(&self, home: &Home) -> Result<(), FileError> {
        if Self::last_good(home).as_ref() == Some(self) {
            return Ok(());
        }
        files::replace(&home.state(LAST_GOOD), &serde_json::to_vec(self).unwrap_or_default())
    }

    /// Changes one setting. It takes effect even while another in the file has a fault.
    pub fn set(home: &Home, key: &str, typed: &str) -> Result<(), NotSet> {
        let typed = &match Self::key(key).as_deref() {
            Ok("language") if !typed.eq_ignore_ascii_case(languages::AUTO) => {
                languages::resolve(home, typed).map_err(BadEdit::from)?
            }
            _ => typed.into(),
        };
        let text = Self::edited(&Self::file(home)?, key, typed)?;
        files::replace(&home.settings(), text.as_bytes())?;
        if Self::load(home).is_err() {
            let key = Self::key(key).map_err(BadEdit::from)?;
            let changed = parse_alone(&key, &typed_value(&key, typed)?)?;
            let mut standing = serde_json::json!(Self::last_good(home).unwrap_or_default());
            if let Some(place) = standing.pointer_mut(&format!("/{}", key.replace('.', "/"))) {
                *place = changed.by_key().remove(&key).unwrap_or_default();
            }
            Self::deserialize(standing).unwrap_or(changed).keep_as_last_good(home)?;
        }
        Ok(())
    }

    /// Every setting, by its dotted name.
    pub fn by_key(&self) -> BTreeMap<String, Value> {
        let mut flat = BTreeMap::new();
        let Ok(Value::Object(sections)) = serde_json::to_value(self) else { return flat };
        for (name, section) in sections {
            match section {
                Value::Object(inner) => {
                    flat.extend(
                        inner.into_iter().map(|(key, value)| (format!("{name}.{key}"), value)),
                    );
                }
                value => drop(flat.insert(name, value)),
            }
        }
        flat
    }

    /// The dotted name that a person means.
    pub fn key(wanted: &str) -> Result<String, NoMatch> {
        let known = Self::default().by_key();
        let keys = known.keys().map(|key| (key.as_str(), key.rsplit('.').next().unwrap_or(key)));
        names::find("setting", wanted, keys).map(str::to_owned)
    }

    /// The text of a file with one setting changed, and every comment kept.
    pub fn edited(file: &TomlFile, key: &str, typed: &str) -> Result<String, BadEdit> {
        let key = Self::key(key)?;
        let mut value = typed_value(&key, typed)?;
        let mut document = open_for_editing(file)?;
        let (table, leaf) = match key.split_once('.') {
            Some((name, leaf)) => (document.entry(name).or_insert(toml_edit::table()), leaf),
            None => (document.as_item_mut(), key.as_str()),
        };
        let table = table.as_table_like_mut().ok_or(BadEdit::NotInASection(key.clone()))?;
        match table.get_mut(leaf).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => drop(table.insert(leaf, Item::Value(value))),
        }
        Ok(document.to_string())
    }
}

pub(crate) fn open_for_editing(file: &TomlFile) -> Result<DocumentMut, BadEdit> {
    file.check_syntax().map_err(BadEdit::BadSyntax)?;
    file.text().parse().map_err(|why| BadEdit::NotEditable(Box::new(why)))
}

/// Reads what was typed as the type that the setting has, and checks it on its own.
fn typed_value(key: &str, typed: &str) -> Result<toml_edit::Value, BadEdit> {
    let value: toml_edit::Value = match Settings::default().by_key().get(key) {
        Some(Value::Bool(_)) => match typed.to_lowercase().as_str() {
            "true" | "on" | "yes" => true.into(),
            "false" | "off" | "no" => false.into(),
            _ => return Err(BadEdit::NotAFlag(key.into(), typed.into())),
        },
        Some(Value::Number(_)) => {
            typed.parse::<i64>().map_err(|_| BadEdit::NotWhole(key.into(), typed.into()))?.into()
        }
        _ => typed.into(),
    };
    parse_alone(key, &value).map_err(|fault| BadEdit::BadValue(key.into(), fault))?;
    Ok(value)
}

/// One that does not fit becomes the largest, so that it is refused with the setting's own range.
fn small_number<'de, D: serde::Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    Ok(i64::deserialize(from)?.try_into().unwrap_or(u8::MAX))
}

/// The defaults, with one setting changed.
fn parse_alone(key: &str, value: &toml_edit::Value) -> Result<Settings, Fault> {
    Settings::parse(&TomlFile::new(key, format!("{key} = {value}").as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_states_every_default() {
        let file = TomlFile::new("template", TEMPLATE.as_bytes());
        assert_eq!(Settings::parse(&file), Ok(Settings::default()));
        for key in Settings::default().by_key().keys() {
            let leaf = key.rsplit('.').next().unwrap();
            assert!(TEMPLATE.contains(&format!("\n{leaf} = ")), "{key}");
        }
    }
}
