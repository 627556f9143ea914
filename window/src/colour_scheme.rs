//! Follows a Linux desktop's light or dark setting, which winit does not report there.

use eframe::egui::{Context, Theme};
use zbus::{
    blocking::{Connection, Proxy},
    zvariant::{OwnedValue, Value},
};

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

/// `Read` wraps its answer once more than the signal does.
fn theme(value: &Value) -> Theme {
    match value {
        Value::Value(inner) => theme(inner),
        Value::U32(PREFERS_DARK) => Theme::Dark,
        _ => Theme::Light,
    }
}

fn listen(context: &Context) -> zbus::Result<()> {
    let portal = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let changes =
        portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    let apply = |value: OwnedValue| {
        context.set_theme(theme(&value));
        context.request_repaint();
    };
    apply(portal.call("Read", &SETTING)?);
    for change in changes {
        apply(change.body().deserialize::<(String, String, OwnedValue)>()?.2);
    }
    Ok(())
}

pub fn follow(context: &Context) {
    let context = context.clone();
    pocketkin_client::link::spawn("colours", move || {
        if let Err(why) = listen(&context) {
            log::info!("the desktop states no colour scheme: {why}");
        }
    });
}
