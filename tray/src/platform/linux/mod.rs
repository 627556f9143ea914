//! Linux: everything goes over D-Bus, so a channel is all the event loop there is.

mod popups;
mod quiet;
mod session;

pub use popups::Popups;

use crate::{app::App, message::Post};
use pocketkin_home::Home;
use pocketkin_notation::text::escape_markup;
use std::{
    sync::{Arc, mpsc},
    time::Instant,
};
use tray_icon::TrayIconBuilder;

pub fn run(home: Home, opened_by_hand: bool) -> Result<(), String> {
    pocketkin_home::heap::share_between_threads();
    let (sender, messages) = mpsc::channel();
    let post: Post = Arc::new(move |message| drop(sender.send(message)));
    super::watch_signals(post.clone());
    session::watch(home.clone(), post.clone())?;
    let mut app = App::new(home, opened_by_hand, &post)?;
    loop {
        let message = match app.deadline() {
            Some(deadline) => {
                messages.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => messages.recv().ok(),
        };
        if message.is_some_and(|message| app.handle(message).is_break()) {
            // Dropping the icon would wait for a bus that may be gone. It goes with the process.
            std::mem::forget(app);
            return Ok(());
        }
        app.tick();
    }
}

/// Panels show a tooltip only if there is a title too.
pub fn finish_icon(builder: TrayIconBuilder) -> TrayIconBuilder {
    builder.with_title("Pocketkin")
}

pub fn tooltip(text: &str) -> String {
    escape_markup(text)
}

/// The answer, unless the other side takes more than a few seconds.
async fn promptly<T>(work: impl Future<Output = T>) -> Option<T> {
    let give_up = async {
        async_io::Timer::after(std::time::Duration::from_secs(3)).await;
        None
    };
    futures_lite::future::or(async { Some(work.await) }, give_up).await
}

/// Whether a panel, and a notification server, answer.
pub fn services() -> (bool, bool) {
    futures_lite::future::block_on(async {
        let Some(Ok(bus)) = promptly(zbus::Connection::session()).await else {
            return (false, false);
        };
        let answers = async |name, path| {
            let question = bus.call_method(
                Some(name),
                path,
                Some("org.freedesktop.DBus.Introspectable"),
                "Introspect",
                &(),
            );
            promptly(question).await.is_some_and(|answer| answer.is_ok())
        };
        let panel = answers(pocketkin_home::trays::PANEL_SERVICE, "/StatusNotifierWatcher").await;
        (panel, answers("org.freedesktop.Notifications", "/org/freedesktop/Notifications").await)
    })
}
