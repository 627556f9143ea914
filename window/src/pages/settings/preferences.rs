//! Every setting, in words.

use super::{entry, typed};
use crate::{
    shared::Shared,
    widgets::{self, Button},
};
use eframe::egui::Ui;
use pocketkin_client::offers::{Section, options};
use pocketkin_dialogue::settings::as_typed;
use pocketkin_home::{Settings, languages};
use pocketkin_language::render;
use pocketkin_notation::{Hours, Span};
use pocketkin_programs::autostart;
use pocketkin_protocol::{build, calls};

enum Control {
    Switch,
    OneOf(&'static [&'static str]),
    /// The values to step through. The file may hold one between them.
    Number(&'static [u64]),
    /// Likewise, in seconds.
    Time(&'static [u64]),
    Text,
    Bedtime,
    Language,
}

use Control::*;

const DAY: i64 = 24 * 60;
const MOST_BUTTONS: usize = 5;

const SECTIONS: [(&str, &[(&str, Control)]); 5] = [
    (
        "pet",
        &[
            ("language", Language),
            ("bedtime", Bedtime),
            ("hemisphere", OneOf(&["auto", "north", "south"])),
            ("desktop.pet", OneOf(&["roam", "stay", "off"])),
            ("desktop.size", Number(&[1, 2, 3, 4, 5, 6])),
            ("desktop.liveliness", OneOf(&["still", "calm", "lively"])),
            ("desktop.click_through", Switch),
            ("desktop.hide_from_capture", Switch),
            ("tray.fidget", OneOf(&["off", "calm", "lively"])),
        ],
    ),
    (
        "sound",
        &[
            ("sound.enabled", Switch),
            ("sound.volume", Number(&[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100])),
            ("sound.chatter", OneOf(&["auto", "on", "off"])),
            ("sound.chatter_one_in", Number(&[10, 30, 60, 120, 300, 600, 1800])),
            ("sound.silent_in_status_view", Switch),
        ],
    ),
    (
        "warnings",
        &[
            ("warnings.popup", Switch),
            ("attention.per_day", Number(&[0, 1, 2, 3, 4, 6, 8, 12, 24])),
            ("attention.gap", Time(&[60, 300, 600, 1200, 1800, 3600, 7200])),
            ("work.alert", Switch),
            ("work.alert_after", Time(&[10, 30, 60, 120, 300, 600])),
            ("work.alert_done", Switch),
            ("warnings.status_line", Switch),
            ("warnings.bold", Switch),
        ],
    ),
    ("window", &[("view.stats", Switch), ("view.toolbar", Switch), ("view.discipline", Switch)]),
    (
        "other",
        &[
            ("start.open", OneOf(&["last", "save", "choose", "new", "nothing"])),
            ("start.save", Text),
            ("owner", Text),
            ("boss_wait", Time(&[10, 30, 60, 300, 900, 1800, 3600])),
            ("tick", Time(&[1, 2, 5, 10, 30, 60])),
        ],
    ),
];

/// The nearest of `steps` beyond `now`, in that direction.
fn step(steps: &[u64], now: f64, by: i64) -> Option<u64> {
    let mut beyond = steps.iter().copied().filter(|it| (*it as f64 - now) * by as f64 > 0.0);
    if by > 0 { beyond.next() } else { beyond.next_back() }
}

fn bedtime(ui: &mut Ui, hours: Hours, name: &str, about: &str) -> Option<String> {
    let mut new = hours;
    if entry(ui, name, about, |ui| widgets::switch(ui, !hours.is_off(), name)) {
        new = if hours.is_off() { Settings::default().bedtime } else { Hours::default() };
    }
    let ends = [
        (&mut new.from, hours.until, render!("window-bedtime-from")),
        (&mut new.until, hours.from, render!("window-bedtime-until")),
    ];
    for (minute, other, name) in ends.into_iter().filter(|_| !hours.is_off()) {
        let time = format!("{:02}:{:02}", *minute / 60, *minute % 60);
        if let Some(by) = entry(ui, &name, "", |ui| widgets::stepper(ui, &time, &name)) {
            let moved = |by: i64| (i64::from(*minute) + by * 30).rem_euclid(DAY) as _;
            // Equal ends would mean no bedtime.
            *minute = if moved(by) == other { moved(2 * by) } else { moved(by) };
        }
    }
    (new != hours).then(|| new.to_string())
}

/// Each language goes by its own name, for whoever cannot read the one that is shown.
fn language(ui: &mut Ui, shared: &mut Shared, name: &str) -> Option<String> {
    let named = shared.link.read("languages", languages::named).unwrap_or_default();
    let auto = (languages::AUTO.to_owned(), render!("option-language-auto"));
    let all: Vec<_> = [&auto].into_iter().chain(named.iter()).collect();
    let now = all.iter().position(|(tag, _)| *tag == shared.settings.language);
    if all.len() > MOST_BUTTONS {
        let now = now.unwrap_or(0);
        let by = widgets::stepper(ui, &all[now].1, name)?;
        return Some(all[(now as i64 + by).rem_euclid(all.len() as i64) as usize].0.clone());
    }
    ui.spacing_mut().item_spacing.x = 2.0;
    let is_picked = |(index, (_, label)): &(usize, &(String, String))| {
        Button::new(label)
            .named(render!("window-value", name, value = label))
            .one_of(now == Some(*index))
            .clicked(ui)
    };
    all.into_iter().enumerate().rev().filter(is_picked).last().map(|(_, (tag, _))| tag.clone())
}

/// Gives the new value, as it would be typed.
fn control(ui: &mut Ui, control: &Control, key: &str, name: &str, value: &str) -> Option<String> {
    match control {
        Switch | Bedtime => {
            widgets::switch(ui, value == "true", name).then(|| (value != "true").to_string())
        }
        OneOf(words) => {
            ui.spacing_mut().item_spacing.x = 2.0;
            let is_picked = |word: &&&str| {
                let label = render!("option-{key}-{word}");
                Button::new(&label)
                    .named(render!("window-value", name, value = label))
                    .one_of(**word == value)
                    .clicked(ui)
            };
            words.iter().rev().filter(is_picked).last().map(|word| (*word).into())
        }
        Number(steps) => {
            Some(step(steps, value.parse().ok()?, widgets::stepper(ui, value, name)?)?.to_string())
        }
        Time(steps) => {
            let span: Span = value.parse().ok()?;
            let by = widgets::stepper(ui, &span.in_words().to_string(), name)?;
            Some(Span::seconds(step(steps, span.as_seconds(), by)?).to_string())
        }
        Text | Language => typed(ui, value, name),
    }
}

fn everyday(ui: &mut Ui, shared: &mut Shared) {
    for offer in shared.offers(Section::Options) {
        shared.offer(ui, &offer, false);
    }
    let is_on = shared.link.read("autostart", autostart::is_on).is_some_and(|is_on| *is_on);
    let name = render!("menu-autostart");
    if entry(ui, &name, "", |ui| widgets::switch(ui, is_on, &name)) {
        shared.chore(move |owner| {
            Ok(autostart::set(owner.home(), !is_on).map(|()| Default::default())?)
        });
    }
    let boss = options::boss(&shared.status);
    entry(ui, &boss.label, &render!("window-boss-about"), |ui| {
        if Button::new(&render!("window-hide-now")).named(&boss.label).clicked(ui) {
            shared.link.send(boss.request.clone());
        }
    });
}

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    everyday(ui, shared);
    let values = shared.settings.by_key();
    for (section, settings) in SECTIONS {
        widgets::rule(ui);
        widgets::heading(ui, &render!("window-section-{section}"));
        for (key, kind) in settings {
            let id = key.replace(['.', '_'], "-");
            let value = values.get(*key).map(as_typed).unwrap_or_default();
            let name = render!("option-{id}");
            let about = render!("option-{id}-about");
            let new = match kind {
                Bedtime => bedtime(ui, shared.settings.bedtime, &name, &about),
                Language => entry(ui, &name, &about, |ui| language(ui, shared, &name)),
                _ => entry(ui, &name, &about, |ui| control(ui, kind, &id, &name, &value)),
            };
            if let Some(value) = new {
                shared.link.send(build!(calls::SetSetting { key: (*key).into(), value }));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_setting_has_a_control_and_its_words() {
        let mut shown: Vec<_> = SECTIONS.iter().flat_map(|it| it.1).map(|it| it.0).collect();
        shown.sort();
        assert_eq!(shown, Vec::from_iter(Settings::default().by_key().keys()));
        for (key, control) in SECTIONS.iter().flat_map(|it| it.1) {
            let words: &[_] = if let OneOf(words) = control { words } else { &[] };
            for word in words.iter().chain(&["about"]) {
                let id = format!("{}-{word}", key.replace(['.', '_'], "-"));
                assert!(!render!("option-{id}").starts_with("option-"), "{id}");
            }
        }
    }
}
