//! Brings the window to the front where it may not raise itself: on Wayland, and under KWin.
//!
//! An activation token would do that, but a compositor gives one only to the program that has the
//! focus, and neither a command nor the pet has. So we ask as a taskbar would. GNOME has no such
//! way, and shows a banner that leads to the window.

use std::collections::HashMap;
use wayland_client::{
    Connection, Dispatch, QueueHandle, delegate_noop, event_created_child,
    globals::{GlobalListContents, registry_queue_init},
    protocol::{
        wl_registry::{self, WlRegistry},
        wl_seat::WlSeat,
    },
};
use wayland_protocols_wlr::foreign_toplevel::v1::client::{
    zwlr_foreign_toplevel_handle_v1::{self as toplevel, ZwlrForeignToplevelHandleV1 as Toplevel},
    zwlr_foreign_toplevel_manager_v1::{
        self as toplevels, ZwlrForeignToplevelManagerV1 as Toplevels,
    },
};
use zbus::zvariant::OwnedValue;

type Outcome = Result<(), Box<dyn std::error::Error>>;

pub fn raise() {
    if let Err(why) = through_the_window_list().or_else(|_| through_kwins_search()) {
        log::info!("this desktop does not raise the window: {why}");
    }
}

/// sway, labwc, Hyprland and their like.
fn through_the_window_list() -> Outcome {
    let (globals, mut queue) = registry_queue_init(&Connection::connect_to_env()?)?;
    let seat: WlSeat = globals.bind(&queue.handle(), 1..=1, ())?;
    let _list: Toplevels = globals.bind(&queue.handle(), 1..=1, ())?;

    let mut ours = OurWindows(vec![]);
    queue.roundtrip(&mut ours)?;
    for window in &ours.0 {
        window.unset_minimized();
        window.activate(&seat);
    }
    queue.roundtrip(&mut ours)?;
    Ok(())
}

/// An id, a title, an icon's name, a kind, a relevance and more.
type Match = (String, String, String, i32, f64, HashMap<String, OwnedValue>);

/// As KRunner does when a window's name is typed into it.
fn through_kwins_search() -> Outcome {
    let bus = zbus::blocking::Connection::session()?;
    let runner =
        zbus::blocking::Proxy::new(&bus, "org.kde.KWin", "/WindowsRunner", "org.kde.krunner1")?;

    // By the app's id, since a terminal's or an editor's title may well have our name in it.
    let query = format!("window appname={}", crate::APP_ID);
    let matches: Vec<Match> = runner.call("Match", &query)?;
    let (id, ..) = matches.first().ok_or("KWin does not list it")?;
    Ok(runner.call("Run", &(id, ""))?)
}

struct OurWindows(Vec<Toplevel>);

delegate_noop!(OurWindows: ignore WlSeat);

impl Dispatch<WlRegistry, GlobalListContents> for OurWindows {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

impl Dispatch<Toplevels, ()> for OurWindows {
    fn event(
        _: &mut Self,
        _: &Toplevels,
        _: toplevels::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }

    event_created_child!(OurWindows, Toplevels, [toplevels::EVT_TOPLEVEL_OPCODE => (Toplevel, ())]);
}

impl Dispatch<Toplevel, ()> for OurWindows {
    fn event(
        ours: &mut Self,
        window: &Toplevel,
        event: toplevel::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if matches!(event, toplevel::Event::AppId { app_id } if app_id == crate::APP_ID) {
            ours.0.push(window.clone());
        }
    }
}
