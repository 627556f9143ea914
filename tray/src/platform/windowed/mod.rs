//! Windows and macOS: the icon lives on the main thread, in the platform's own event loop.

#[cfg(windows)]
mod clicks;
mod icon;
mod menu;
mod popups;
#[cfg_attr(windows, path = "screen_windows/mod.rs")]
#[cfg_attr(not(windows), path = "screen_macos/mod.rs")]
mod screen;
#[cfg_attr(windows, path = "toasts_windows/mod.rs")]
#[cfg_attr(not(windows), path = "toasts_macos.rs")]
mod toasts;

pub use icon::NativeIcon;
pub use popups::Popups;
pub use screen::open_screen;

use crate::{
    app::App,
    errand::Errand,
    error::TrayError,
    message::{Message, Outbox},
};
use pocketkin_home::Home;
use pocketkin_programs::{
    trays::{Panel, PopupSupport, Services},
    windows::Wish,
};
use std::sync::Mutex;
use tao::{
    event::{Event, StartCause},
    event_loop::{ControlFlow, EventLoopBuilder},
};

pub fn run(home: Home, opened_by_hand: bool) -> Result<(), TrayError> {
    #[cfg_attr(windows, expect(unused_mut))]
    let mut event_loop = EventLoopBuilder::<Message>::with_user_event().build();
    #[cfg(target_os = "macos")]
    {
        use tao::platform::macos::{ActivationPolicy, EventLoopExtMacOS};
        // No Dock icon, and no taking the focus at login.
        event_loop.set_activation_policy(ActivationPolicy::Accessory);
        event_loop.set_dock_visibility(false);
        event_loop.set_activate_ignoring_other_apps(false);
    }

    let proxy = Mutex::new(event_loop.create_proxy());
    let outbox =
        Outbox::new(move |message| drop(proxy.lock().map(|proxy| proxy.send_event(message))));
    #[cfg(unix)]
    super::watch_signals(outbox.clone());
    let mut app = None;
    event_loop.run(move |event, _, flow| {
        let message = match event {
            // On macOS an icon may be made only once the loop runs.
            Event::NewEvents(StartCause::Init) => {
                app = App::new(home.clone(), opened_by_hand, &outbox)
                    .inspect_err(|why| log::error!("{why}"))
                    .ok();
                None
            }
            Event::UserEvent(message) => Some(message),
            // macOS starts nothing for an app that is opened while it runs.
            Event::Reopen { .. } => Some(Message::Run(Errand::OpenWindow(Wish::Raise))),
            // While the app is still here, this means that the session is ending.
            Event::LoopDestroyed => Some(Message::LoggedOut),
            _ => None,
        };
        app.take_if(|app| message.is_some_and(|message| app.handle(message).is_break()));
        *flow = app.as_mut().map_or(ControlFlow::Exit, |app| {
            app.tick();
            app.deadline().map_or(ControlFlow::Wait, ControlFlow::WaitUntil)
        });
    })
}

/// Windows counts a locked screen as quiet time.
pub fn wants_stillness() -> bool {
    toasts::is_quiet()
}

/// Only whether something plays is asked, and never what.
#[cfg(windows)]
pub fn has_music() -> bool {
    use windows::Media::Control::{
        GlobalSystemMediaTransportControlsSessionManager as Players,
        GlobalSystemMediaTransportControlsSessionPlaybackStatus as Playback,
    };
    let status = || {
        Players::RequestAsync()?.join()?.GetCurrentSession()?.GetPlaybackInfo()?.PlaybackStatus()
    };
    status() == Ok(Playback::Playing)
}

/// macOS tells no other program of that.
#[cfg(target_os = "macos")]
pub fn has_music() -> bool {
    false
}

/// A panel is part of the system.
pub fn panel() -> Panel {
    if cfg!(windows) { Panel::ClickActivates } else { Panel::ClickOnlyOpensMenu }
}

pub fn services(_: &Home) -> Services {
    let popups = crate::checkup::in_time(toasts::support).unwrap_or(PopupSupport::Unknown);
    Services { panel: true, popups, ..Services::default() }
}
