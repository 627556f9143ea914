//! Help, saves, settings and questions.

use super::Screen;
use crate::{
    commands::config::as_typed,
    view::{app::App, keys, page::*},
};
use pocketkin_home::{Settings, settings};
use pocketkin_protocol::{SaveEntry, build, calls};
use serde_json::Value;

pub fn help(app: &App) -> Page {
    let mut keys = keys::of(&app.status);
    keys.sort_by_key(|key| key.in_toolbar);
    let row = |key: keys::Key| {
        Row::new(
            if key.key == ' ' { "Space".into() } else { key.key.to_string() },
            key.label,
            Some(key.intent),
        )
    };
    let intro = "Arrows and Enter, or the mouse, work everywhere; q goes back.\nb or F12 blanks this view and hides the tray. b brings them back early.";
    let how = app.status.instructions.iter().map(|how| format!("{how}\n\n"));
    Page::new("Help", how.collect::<String>() + intro, keys.into_iter().map(row).collect())
}

pub fn saves(app: &App) -> Page {
    let row = |save: SaveEntry| {
        let name = save.name.clone();
        let (state, intent) = match (save.deleted, save.open) {
            (true, _) => (
                "deleted; Enter restores it",
                Intent::finish(build!(calls::RestoreSave { name: Some(name) })),
            ),
            (_, open) => {
                (if open { "open" } else { "" }, Intent::finish(build!(calls::OpenSave { name })))
            }
        };
        let about = [save.pet, save.species, save.rules, save.trouble]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(", ");
        Row::new(&save.name, format!("{about}  {state}"), Some(intent))
    };
    let mut rows: Vec<_> = app.fetch(calls::ListSaves::default()).into_iter().map(row).collect();
    rows.push(Row::new("New game…", "", Some(Intent::Go(Screen::NewGame))));
    rows.push(Row::new(
        "Delete a save…",
        "",
        Some(Intent::ask("Its name:", "", calls::DeleteSave::default(), "name")),
    ));
    Page::new("Saves", "Saving is automatic. Enter opens a save.", rows)
}

pub fn settings(app: &App) -> Page {
    let row = |(key, value): (String, Value)| {
        let set = |value: String| build!(calls::SetSetting { key: key.clone(), value });
        let intent = match value {
            Value::Bool(on) => Intent::call(set((!on).to_string())),
            _ => Intent::ask(&format!("{key}:"), &as_typed(&value), set(String::new()), "value"),
        };
        Row {
            detail: settings::explanation(&key),
            ..Row::new(&key, as_typed(&value), Some(intent))
        }
    };
    match Settings::load(&app.session.home) {
        Ok(all) => Page::new("Settings", "", all.by_key().into_iter().map(row).collect()),
        Err(fault) => Page::new("Settings", fault, vec![]),
    }
}

pub fn question(text: &str, method: &'static str, params: &Value) -> Page {
    let row = |(label, answer): (&str, bool)| {
        let mut params = params.clone();
        params["answer"] = answer.into();
        Row::new(label, "", Some(Intent::Finish(method, params)))
    };
    Page::new("A question", text, [("Yes", true), ("No", false)].map(row).into()).pictured()
}

pub fn plugins(app: &App) -> Page {
    let row = |it: &pocketkin_protocol::MenuEntry| {
        Row::new(
            &it.label,
            &it.plugin,
            Some(Intent::finish(build!(calls::ChooseMenu {
                plugin: it.plugin.clone(),
                id: it.id.clone()
            }))),
        )
    };
    Page::new("Plugins", "", app.status.menu.iter().map(row).collect())
}
