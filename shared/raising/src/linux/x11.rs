//! Asks an X11 window manager to raise a window, as a taskbar would.

use crate::{Listed, Outcome, choose};
use pocketkin_process::Process;
use x11rb::{
    CURRENT_TIME,
    connection::Connection,
    protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, Window},
};

/// The source of a request that the user has made, which a window manager does not second-guess.
const FROM_A_PAGER: u32 = 2;
/// The desktop of a window that is on all of them.
const EVERY_DESKTOP: u32 = u32::MAX;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_ACTIVE_WINDOW,
        _NET_CLIENT_LIST_STACKING,
        _NET_CURRENT_DESKTOP,
        _NET_WM_DESKTOP,
        _NET_WM_NAME,
        _NET_WM_PID,
    }
}

pub fn raise(lineage: &[Process], hint: &str) -> Outcome {
    let (display, screen) = x11rb::connect(None)?;
    let root = display.setup().roots[screen].root;
    let atoms = Atoms::new(&display)?.reply()?;

    // A window may close at any moment, and then has no properties.
    let property = |window: Window, name| {
        display.get_property(false, window, name, AtomEnum::ANY, 0, 4096).ok()?.reply().ok()
    };
    let numbers = |window, name| -> Vec<u32> {
        property(window, name).and_then(|it| Some(it.value32()?.collect())).unwrap_or_default()
    };
    let listed = |window| {
        let title = property(window, atoms._NET_WM_NAME).map(|it| it.value).unwrap_or_default();
        Listed {
            handle: window,
            title: String::from_utf8_lossy(&title).into_owned(),
            process: numbers(window, atoms._NET_WM_PID).pop(),
            app: String::new(),
        }
    };
    let all = numbers(root, atoms._NET_CLIENT_LIST_STACKING);
    let windows: Vec<_> = all.iter().copied().map(listed).collect();

    // Many terminals tell their shells which window is theirs. One that does not may pass on the
    // window of the terminal that it was started from, so it counts only if the two agree.
    let mut window = *choose(&windows, lineage, hint)?;
    let told = lineage.first().and_then(|it| it.variable("WINDOWID")?.parse::<Window>().ok());
    if let Some(told) = told.filter(|told| all.contains(told))
        && listed(told).process == listed(window).process
    {
        window = told;
    }

    let ask = |about: Window, what, first: u32| {
        let message = ClientMessageEvent::new(32, about, what, [first, CURRENT_TIME, 0, 0, 0]);
        let mask = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        display.send_event(false, root, mask, message)
    };
    // Otherwise some window managers would fetch the window from its workspace.
    if let Some(desktop) = numbers(window, atoms._NET_WM_DESKTOP).pop()
        && desktop != EVERY_DESKTOP
        && numbers(root, atoms._NET_CURRENT_DESKTOP) != [desktop]
    {
        ask(root, atoms._NET_CURRENT_DESKTOP, desktop)?;
    }
    Ok(ask(window, atoms._NET_ACTIVE_WINDOW, FROM_A_PAGER)?.check()?)
}
