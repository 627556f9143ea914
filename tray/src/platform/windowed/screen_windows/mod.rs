//! The pet on Windows: one layered pop-up window for each layer, whose clear pixels pass clicks.
//!
//! All of it runs on the pet's thread, which owns the windows and the hooks and pumps their messages.
//! Every pointer that is passed is to a live local, and no handle is used after it is given back.

#![allow(unsafe_code)]

mod layers;
mod survey;

use crate::desktop::screen::{DisplayError, Input, Layer, Screen, Showing, Waker};
use pocketkin_client::trays::Backend;
use pocketkin_roam::Desktop;
use std::{cell::RefCell, collections::BTreeMap, ptr::null_mut, time::Duration};
use windows_sys::Win32::{
    Foundation::HWND,
    System::Threading::{GetCurrentThreadId, INFINITE},
    UI::{
        Accessibility::{HWINEVENTHOOK, SetWinEventHook, UnhookWinEvent},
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

/// Tells of other programs' windows, until it is dropped.
struct Hook(HWINEVENTHOOK);

impl Hook {
    /// With no thread, for all of them.
    fn new(first: u32, last: u32, thread: u32) -> Self {
        extern "system" fn heard(
            _: HWINEVENTHOOK,
            _: u32,
            _: HWND,
            object: i32,
            _: i32,
            _: u32,
            _: u32,
        ) {
            if object == OBJID_WINDOW {
                hear(Input::Changed);
            }
        }
        let flags = WINEVENT_OUTOFCONTEXT | WINEVENT_SKIPOWNPROCESS;
        // SAFETY: out of context, the function is called on this thread and needs no module.
        Self(unsafe { SetWinEventHook(first, last, null_mut(), Some(heard), 0, thread, flags) })
    }
}

impl Drop for Hook {
    fn drop(&mut self) {
        // SAFETY: the hook is ours, or null, which is refused harmlessly.
        unsafe { UnhookWinEvent(self.0) };
    }
}

struct Windows {
    layers: BTreeMap<Layer, layers::Window>,
    /// It is never shown. It owns the layers, and hears of monitors while no layer does.
    listener: layers::Window,
    _hooks: [Hook; 2],
    /// The foreground window's thread. Everybody's moves would include each of the pointer's.
    watched: Option<(u32, [Hook; 2])>,
    thread: u32,
}

pub fn open_screen() -> Result<Box<dyn Screen>, DisplayError> {
    Ok(Box::new(Windows {
        layers: BTreeMap::new(),
        listener: layers::Window::new("pocketkin-listener", None).map_err(DisplayError::of)?,
        _hooks: [
            Hook::new(EVENT_SYSTEM_FOREGROUND, EVENT_SYSTEM_FOREGROUND, 0),
            Hook::new(EVENT_SYSTEM_MOVESIZEEND, EVENT_SYSTEM_MINIMIZEEND, 0),
        ],
        watched: None,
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
        Ok(survey::desktop())
    }

    fn show(&mut self, layer: Layer, showing: Showing) -> Result<(), DisplayError> {
        let mut window = match self.layers.remove(&layer) {
            Some(window) => window,
            None => layers::Window::new(layer.class(), Some(&self.listener))
                .map_err(DisplayError::of)?,
        };
        window.show(showing);
        self.layers.insert(layer, window);
        Ok(())
    }

    fn hide(&mut self, layer: Layer) -> Result<(), DisplayError> {
        self.layers.remove(&layer);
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
        Ok(INPUTS.take())
    }

    fn waker(&self) -> Waker {
        let thread = self.thread;
        Box::new(move || {
            // SAFETY: the message carries no pointer.
            unsafe { PostThreadMessageW(thread, WM_NULL, 0, 0) };
        })
    }
}
