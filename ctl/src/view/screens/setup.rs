//! Help, saves, settings and questions.

use super::Screen;
use crate::view::{app::App, keys, page::*};
use pocketkin_client::{
    Request,
    offers::{Offer, Section, saves},
};
use pocketkin_dialogue::settings::as_typed;
use pocketkin_home::{Settings, settings};
use pocketkin_language::{ids_starting_with, render};
use pocketkin_protocol::{SaveEntry, build, calls};
use serde_json::Value;

pub fn help(app: &App) -> Page {
    let mut keys = keys::of(&app.status);
    keys.sort_by_key(|key| key.in_toolbar);
    let row = |key: keys::Key| {
        Row::new(
            if key.key == ' ' { render!("view-space") } else { key.key.to_string() },
            key.label,
            Some(key.intent),
        )
    };
    let intro = render!("view-help-intro");
    let how = app.status.instructions.iter().map(|how| format!("{how}\n\n"));
    Page::new(
        render!("view-help"),
        how.collect::<String>() + &intro,
        keys.into_iter().map(row).collect(),
    )
}

pub fn saves(app: &App) -> Page {
    let row = |save: SaveEntry| {
        let intent = Intent::from(&saves::return_to(&save));
        let state = match (save.deleted, save.open) {
            (true, _) => render!("view-save-deleted"),
            (_, true) => render!("view-save-open"),
            _ => String::new(),
        };
        let about = pocketkin_language::Message::commas([
            save.pet,
            save.species_name.or(save.species),
            save.rules_name.or(save.rules),
            save.trouble,
        ]);
        Row::new(&save.name, format!("{about}  {state}"), Some(intent))
    };

    let mut rows: Vec<_> = app.fetch(calls::ListSaves::default()).into_iter().map(row).collect();
    rows.push(Row::new(render!("view-new-game-row"), "", Some(Intent::Go(Screen::NewGame))));
    rows.push(Row::new(
        render!("view-delete-row"),
        "",
        Some(Intent::ask(render!("view-ask-save-name"), "", calls::DeleteSave::default(), "name")),
    ));
    Page::new(render!("view-saves"), render!("view-saves-intro"), rows)
}

/// A setting's name, its value in words, and a line about it with what can be typed.
fn described(key: &str, value: &Value) -> (String, String, String) {
    let id = key.replace(['.', '_'], "-");
    let typed = as_typed(value);
    let word = format!("option-{id}-{typed}");
    let shown = match value {
        Value::Bool(true) => render!("word-on"),
        Value::Bool(false) => render!("word-off"),
        _ if typed != "about" && ids_starting_with(&word).contains(&&*word) => {
            render!("option-{id}-{typed}")
        }
        _ => typed,
    };
    let comment = settings::explanation(key);
    let words_to_type: Vec<_> = comment.split('"').skip(1).step_by(2).collect();
    let detail = format!("{}\n{key}  {}", render!("option-{id}-about"), words_to_type.join(" | "));
    (render!("option-{id}"), shown, detail)
}

pub fn settings(app: &App) -> Page {
    let row = |(key, value): (String, Value)| {
        let set = |value: String| build!(calls::SetSetting { key: key.clone(), value });
        let intent = match value {
            Value::Bool(on) => Intent::call(set((!on).to_string())),
            _ => Intent::ask(format!("{key}:"), &as_typed(&value), set(String::new()), "value"),
        };
        let (label, shown, detail) = described(&key, &value);
        Row { detail, ..Row::new(label, shown, Some(intent)) }
    };
    match Settings::load(&app.session.home) {
        Ok(all) => {
            Page::new(render!("view-settings"), "", all.by_key().into_iter().map(row).collect())
        }
        Err(fault) => Page::new(render!("view-settings"), fault, vec![]),
    }
}

pub fn question(text: &str, request: &Request) -> Page {
    let row = |(label, answer): (String, bool)| {
        let mut request = request.clone();
        request.params["answer"] = answer.into();
        Row::new(label, "", Some(Intent::Finish(request)))
    };
    Page::new(
        render!("view-question"),
        text,
        [(render!("view-yes"), true), (render!("view-no"), false)].map(row).into(),
    )
    .pictured()
}

pub fn plugins(app: &App) -> Page {
    let row = |offer: &Offer| Row::new(&offer.label, &offer.detail, Some(offer.into()));
    Page::new(render!("view-plugins"), "", app.offers(Section::Plugins).iter().map(row).collect())
}

/// The safe answer comes first.
pub fn warning(text: &str, label: &str, request: &Request) -> Page {
    let rows = vec![
        Row::new(render!("window-cancel"), "", Some(Intent::Back)),
        Row::new(label, "", Some(Intent::Finish(request.clone()))),
    ];
    Page::new(render!("view-question"), text, rows).pictured()
}
