//! Pausing, muting and hiding, and the plugins' own entries.

use super::{Effect, Facts, Offer};
use crate::Request;
use pocketkin_language::render;
use pocketkin_protocol::{DesktopPet, MenuEntry, Status, build, calls};

pub fn pause(status: &Status) -> Option<Offer> {
    status.save.as_ref()?;
    let request: Request = if status.paused {
        calls::Resume::default().into()
    } else {
        calls::Pause::default().into()
    };
    Some(Offer {
        is_on: Some(status.paused),
        ..Offer::new(render!("offer-pause"), request, Effect::Change)
    })
}

fn mute(status: &Status) -> Offer {
    let is_muted = !status.preferences.sound;
    let set =
        build!(calls::SetSetting { key: "sound.enabled".into(), value: is_muted.to_string() });
    Offer { is_on: Some(is_muted), ..Offer::new(render!("offer-mute"), set, Effect::Change) }
}

fn desktop_switch(label: String, is_on: bool, [on, off]: [DesktopPet; 2]) -> Offer {
    let value = if is_on { off } else { on }.to_string();
    let set = build!(calls::SetSetting { key: "desktop.pet".into(), value });
    Offer { is_on: Some(is_on), ..Offer::new(label, set, Effect::Change) }
}

pub fn on_the_desktop(status: &Status) -> Offer {
    let is_on = status.preferences.desktop_pet != DesktopPet::Off;
    desktop_switch(render!("offer-on-the-desktop"), is_on, [DesktopPet::Roam, DesktopPet::Off])
}

pub fn stay_put(status: &Status) -> Offer {
    let is_on = status.preferences.desktop_pet == DesktopPet::Stay;
    desktop_switch(render!("offer-stay-put"), is_on, [DesktopPet::Stay, DesktopPet::Roam])
}

pub fn click_through(status: &Status) -> Offer {
    let is_on = status.preferences.desktop_click_through;
    let value = (!is_on).to_string();
    let set = build!(calls::SetSetting { key: "desktop.click_through".into(), value });
    Offer { is_on: Some(is_on), ..Offer::new(render!("offer-click-through"), set, Effect::Change) }
}

/// Begins boss mode, or ends it early.
pub fn boss(status: &Status) -> Offer {
    let seconds = status.boss_until.map(|_| 0.0);
    Offer::new(render!("offer-boss"), build!(calls::Boss { seconds }), Effect::Change)
}

pub(super) fn switches(facts: Facts) -> Vec<Offer> {
    pause(facts.status).into_iter().chain([mute(facts.status)]).collect()
}

pub(super) fn of_plugins(facts: Facts) -> Vec<Offer> {
    let offer = |MenuEntry { plugin, id, label, .. }: &MenuEntry| {
        let choose = build!(calls::ChooseMenu { plugin: plugin.clone(), id: id.clone() });
        Offer { detail: plugin.clone(), ..Offer::new(label, choose, Effect::Departure) }
    };
    facts.status.menu.iter().map(offer).collect()
}
