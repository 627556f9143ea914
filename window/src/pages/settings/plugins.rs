//! The plugins: ours to add, and those installed, with their settings and their logs.

use super::{entry, typed};
use crate::{
    chores::Report,
    dialog::Dialog,
    shared::Shared,
    widgets::{self, Button},
    words,
};
use eframe::egui::Ui;
use pocketkin_dialogue::{Outcome, Owner, settings::as_typed};
use pocketkin_exchange::plugins;
use pocketkin_home::{
    Home,
    plugins::{Manifest, shipped},
};
use pocketkin_language::render;
use pocketkin_notation::TomlFile;
use pocketkin_protocol::{PluginEntry, PluginState, build, calls};
use serde_json::Value;
use std::path::Path;

const LOG_LINES: usize = 12;

#[derive(Default)]
pub struct Plugins {
    /// The one whose settings and log are on show.
    unfolded: Option<String>,
}

fn add(owner: &dyn Owner, source: &Path) -> Outcome<Report> {
    plugins::add(owner, source, false, |adopt| Ok(owner.daemon()?.call(adopt)?.event.text.into()))
}

/// Their names, and what is said of each.
fn ours(_: &Home) -> Vec<(String, String)> {
    let manifest = |files: std::collections::BTreeMap<String, Vec<u8>>| {
        let manifest = Manifest::parse(&TomlFile::new("", files.get("plugin.toml")?)).ok()?;
        let mut about = pocketkin_language::translated(&manifest.description);
        if let Some(program) = manifest.missing_program(|it| files.contains_key(it)) {
            about = format!("{about}\n{}", render!("plugin-needs-a-program", program));
        }
        Some((manifest.name, about))
    };
    shipped().into_values().filter_map(manifest).collect()
}

/// Gives the words of its new value.
fn setting(ui: &mut Ui, name: &str, value: &Value) -> Option<Vec<String>> {
    match value {
        Value::Bool(is_on) => widgets::switch(ui, *is_on, name).then(|| vec![(!is_on).to_string()]),
        Value::Array(list) => {
            let text = typed(ui, &list.iter().map(as_typed).collect::<Vec<_>>().join("; "), name)?;
            Some(
                text.split(';')
                    .map(|it| it.trim().to_owned())
                    .filter(|it| !it.is_empty())
                    .collect(),
            )
        }
        _ => Some(vec![typed(ui, &as_typed(value), name)?]),
    }
}

fn details(ui: &mut Ui, shared: &mut Shared, name: &str) {
    let folder = shared.home.plugins().join(name);
    let read = move |home: &Home| Manifest::read(&folder).and_then(|it| it.current_settings(home));
    match shared.link.read(&format!("plugin {name}"), read).as_deref() {
        Some(Ok(settings)) => {
            for (key, value) in settings {
                let about = if value.is_array() { render!("window-a-list") } else { String::new() };
                if let Some(words) = entry(ui, key, &about, |ui| setting(ui, key, value)) {
                    let name = name.to_owned();
                    let key = key.clone();
                    shared.chore(move |owner| {
                        plugins::set(owner, &name, &key, &words).map(|()| Report::default())
                    });
                }
            }
        }
        Some(Err(why)) => widgets::alarm(ui, &why.to_string()),
        None => {}
    }

    let log =
        shared.link.look_up(build!(calls::GetPluginLogs { name: name.into() })).unwrap_or_default();
    widgets::faint(ui, &log[log.len().saturating_sub(LOG_LINES)..].join("\n"));
    let title = render!("window-remove-named", name);
    if Button::new(&render!("window-remove")).named(&title).clicked(ui) {
        let call = build!(calls::RemovePlugin { name: name.into() });
        shared.dialogs.push_back(Dialog::confirm(
            title,
            render!("window-plugin-stays"),
            render!("window-remove"),
            call,
        ));
    }
}

impl Plugins {
    fn installed(&mut self, ui: &mut Ui, shared: &mut Shared, plugin: &PluginEntry) {
        let name = plugin.name.clone();
        let is_on = matches!(
            plugin.state,
            PluginState::Running | PluginState::Starting | PluginState::Restarting
        );

        let is_unfolded = self.unfolded.as_ref() == Some(&name);
        let is_flipped =
            entry(ui, &format!("{name} {}", plugin.version), &plugin.description, |ui| {
                let is_flipped = widgets::switch(ui, is_on, &name);
                let label = render!("window-details");
                if Button::new(&label)
                    .named(render!("window-value", name = label, value = name))
                    .lit(is_unfolded)
                    .clicked(ui)
                {
                    self.unfolded = (!is_unfolded).then(|| name.clone());
                }
                is_flipped
            });
        if let Some(why) =
            plugin.last_words.as_ref().filter(|_| plugin.state != PluginState::Running)
        {
            widgets::alarm(ui, &words::sentence(why));
        }

        if is_unfolded {
            widgets::card(ui, |ui| details(ui, shared, &name));
        }
        if is_flipped && is_on {
            shared.link.send(build!(calls::DisablePlugin { name }));
        } else if is_flipped {
            shared.chore(|owner| {
                let enable = plugins::enable(owner, name, false)?;
                Ok(owner.daemon()?.call(&enable)?.event.text.into())
            });
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some(installed) = shared.link.fetch(calls::ListPlugins::default()) else { return };
        let add_another = |ui: &mut Ui| Button::new(&render!("window-add-a-folder")).clicked(ui);
        if widgets::row(ui, |ui| widgets::text(ui, &render!("window-plugins-about")), add_another) {
            shared.chore(|owner| {
                rfd::FileDialog::new()
                    .pick_folder()
                    .map_or(Ok(Report::default()), |it| add(owner, &it))
            });
        }

        widgets::rule(ui);
        for plugin in installed.iter() {
            self.installed(ui, shared, plugin);
        }

        let ours = shared.link.read("our plugins", ours).unwrap_or_default();
        for (name, about) in
            ours.iter().filter(|(name, _)| installed.iter().all(|there| there.name != *name))
        {
            let label = render!("window-add");
            let own = name.clone();
            if entry(ui, name, about, |ui| {
                Button::new(&label)
                    .named(render!("window-value", name = label, value = name))
                    .clicked(ui)
            }) {
                shared.chore(move |owner| add(owner, own.as_ref()));
            }
        }

        widgets::rule(ui);
        if let Some(path) =
            super::typed_path(ui, &render!("window-plugin-path"), &render!("window-add"))
        {
            shared.chore(move |owner| add(owner, &path));
        }
    }
}
