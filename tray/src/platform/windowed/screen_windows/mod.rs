//! The pet on Windows: one layered pop-up window for each layer, whose clear pixels pass clicks.
//!
//! All of it runs on the pet's thread, which owns the windows and the hooks and pumps their messages.
//! Every pointer that is passed is to a live local, and no handle is used after it is given back.

#![allow(unsafe_code)]

mod hooks;
mod layers;
mod survey;

pub use survey::is_the_foreground_fullscreen;

use crate::desktop::screen::{
    Discretion, DisplayError, Input, Layer, Screen, Showing, Waker, owner_leaves_after,
};
use hooks::{Hook, MouseHook};
use pocketkin_programs::trays::{Backend, Sighting};
use pocketkin_roam::{Desktop, Point};
use std::{cell::RefCell, collections::BTreeMap, ptr::null_mut, time::Duration};
use windows_sys::Win32::{
    Foundation::POINT,
    System::{
        SystemInformation::GetTickCount,
        Threading::{GetCurrentThreadId, INFINITE},
    },
    UI::{
        Input::KeyboardAndMouse::{GetLastInputInfo, LASTINPUTINFO},
        WindowsAndMessaging::*,
    },
};

thread_local! {
    /// What the window procedure and the hooks have heard.
    static INPUTS: RefCell<Vec<Input>> = const { RefCell::new(vec![]) };
}

fn hear(input: Input) {
    INPUTS.with_borrow_mut(|inputs| inputs.push(input));
}

fn is_a_menu_open() -> bool {
    let mut foreground =
        GUITHREADINFO { cbSize: size_of::<GUITHREADINFO>() as u32, ..Default::default() };
    // SAFETY: the structure states its own size.
    unsafe { GetGUIThreadInfo(0, &mut foreground) != 0 && foreground.flags & GUI_INMENUMODE != 0 }
}

fn idle_time() -> Option<Duration> {
    let mut last = LASTINPUTINFO { cbSize: size_of::<LASTINPUTINFO>() as u32, dwTime: 0 };
    // SAFETY: the structure states its own size.
    let (is_known, now) = unsafe { (GetLastInputInfo(&mut last) != 0, GetTickCount()) };
    is_known.then(|| Duration::from_millis(now.wrapping_sub(last.dwTime).into()))
}

struct Windows {
    layers: BTreeMap<Layer, layers::Window>,
    /// It is never shown. It owns the layers, and hears of monitors while no layer does.
    listener: layers::Window,
    _hooks: [Hook; 2],
    /// The foreground window's thread. Everybody's moves would include each of the pointer's.
    watched: Option<(u32, [Hook; 2])>,
    clicks: Option<MouseHook>,
    /// While the owner is away. Keys are never listened for, so only the pointer ends that.
    moves: Option<MouseHook>,
    thread: u32,
}

pub fn open_screen() -> Result<Box<dyn Screen>, DisplayError> {
    Ok(Box::new(Windows {
        layers: BTreeMap::new(),
        listener: layers::Window::new("pocketkin-listener", None, Discretion::default())
            .map_err(DisplayError::of)?,
        _hooks: [
            Hook::new(EVENT_SYSTEM_FOREGROUND, EVENT_SYSTEM_FOREGROUND, 0),
            Hook::new(EVENT_SYSTEM_MOVESIZEEND, EVENT_SYSTEM_MINIMIZEEND, 0),
        ],
        watched: None,
        clicks: None,
        moves: None,
        // SAFETY: the call takes nothing.
        thread: unsafe { GetCurrentThreadId() },
    }))
}

impl Screen for Windows {
    fn backend(&self) -> Backend {
        Backend::Windows
    }

    fn desktop(&mut self) -> Result<Desktop, DisplayError> {
        // SAFETY: a null window gives thread 0, and the process is not asked for.
        let thread = unsafe { GetWindowThreadProcessId(GetForegroundWindow(), null_mut()) };
        if thread != 0 && self.watched.as_ref().is_none_or(|(old, _)| *old != thread) {
            let goes = Hook::new(EVENT_OBJECT_DESTROY, EVENT_OBJECT_HIDE, thread);
            let moves = Hook::new(EVENT_OBJECT_LOCATIONCHANGE, EVENT_OBJECT_LOCATIONCHANGE, thread);
            self.watched = Some((thread, [goes, moves]));
        }
        if !is_a_menu_open() {
            for window in self.layers.values() {
                window.stay_on_top();
            }
        }
        Ok(survey::desktop())
    }

    fn show(&mut self, layer: Layer, showing: Showing) -> Result<(), DisplayError> {
        let mut window = match self.layers.remove(&layer) {
            Some(window) => window,
            None => layers::Window::new(
                crate::desktop::screen::class_of(layer),
                Some(&self.listener),
                showing.discretion,
            )
            .map_err(DisplayError::of)?,
        };
        window.show(showing);
        self.layers.insert(layer, window);
        if layer == Layer::Menu {
            self.clicks.get_or_insert_with(MouseHook::for_clicks);
        }
        Ok(())
    }

    fn hide(&mut self, layer: Layer) -> Result<(), DisplayError> {
        self.layers.remove(&layer);
        if layer == Layer::Menu {
            self.clicks = None;
        }
        Ok(())
    }

    fn wait(&mut self, longest: Option<Duration>) -> Result<Vec<Input>, DisplayError> {
        let ms = longest.map_or(INFINITE, |it| it.as_micros().div_ceil(1000).min(1 << 30) as u32);
        let ms = if INPUTS.with_borrow(Vec::is_empty) { ms } else { 0 };
        let mut message = MSG::default();
        // SAFETY: there are no handles to wait for, and each message is dispatched as it came.
        unsafe {
            MsgWaitForMultipleObjectsEx(0, null_mut(), ms, QS_ALLINPUT, MWMO_INPUTAVAILABLE);
            while PeekMessageW(&mut message, null_mut(), 0, 0, PM_REMOVE) != 0 {
                DispatchMessageW(&message);
            }
        }

        let is_away = idle_time().is_some_and(|idle| idle >= owner_leaves_after());
        if is_away != self.moves.is_some() {
            self.moves = is_away.then(MouseHook::for_moves);
            hear(if is_away { Input::OwnerLeft } else { Input::OwnerReturned });
        }
        Ok(INPUTS.take())
    }

    fn pointer(&self) -> Option<Point> {
        let mut at = POINT::default();
        // SAFETY: the pointer is to a live value of the type that the call writes.
        (unsafe { GetCursorPos(&mut at) } != 0).then(|| Point::new(at.x, at.y))
    }

    fn complaint(&self) -> Option<Sighting> {
        if let Some(why) = self.layers.values().find_map(|it| it.trouble.as_ref()) {
            return Some(Sighting::Failed(why.to_string()));
        }
        self.layers.values().any(|it| it.is_in_captures).then_some(Sighting::InCaptures)
    }

    fn waker(&self) -> Waker {
        let thread = self.thread;
        Box::new(move || {
            // SAFETY: the message carries no pointer.
            unsafe { PostThreadMessageW(thread, WM_NULL, 0, 0) };
        })
    }
}
