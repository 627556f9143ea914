//! Hearing of what other programs' windows and the pointer do.

use super::hear;
use crate::desktop::screen::Input;
use pocketkin_roam::Point;
use std::ptr::null_mut;
use windows_sys::Win32::{
    Foundation::{HWND, LPARAM, LRESULT, POINT, WPARAM},
    System::{LibraryLoader::GetModuleHandleW, Threading::GetCurrentThreadId},
    UI::{
        Accessibility::{HWINEVENTHOOK, SetWinEventHook, UnhookWinEvent},
        WindowsAndMessaging::*,
    },
};

/// Tells of other programs' windows, until it is dropped.
pub struct Hook(HWINEVENTHOOK);

impl Hook {
    /// With no thread, for all of them.
    pub fn new(first: u32, last: u32, thread: u32) -> Self {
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

/// Tells of every press of a button, and takes none, until it is dropped. Each move of the pointer
/// waits for it too, so it is kept only while the menu is open, or the owner is away.
pub struct MouseHook(HHOOK);

impl MouseHook {
    /// Any move ends a wait.
    pub fn for_moves() -> Self {
        extern "system" fn heard(code: i32, message: WPARAM, about: LPARAM) -> LRESULT {
            // SAFETY: the message carries no pointer, and the rest is passed on as it came.
            unsafe {
                PostThreadMessageW(GetCurrentThreadId(), WM_NULL, 0, 0);
                CallNextHookEx(null_mut(), code, message, about)
            }
        }
        Self::new(Some(heard))
    }

    pub fn for_clicks() -> Self {
        extern "system" fn heard(code: i32, message: WPARAM, about: LPARAM) -> LRESULT {
            let presses = [WM_LBUTTONDOWN, WM_MBUTTONDOWN, WM_RBUTTONDOWN];
            // SAFETY: with this code, `about` is the address of that structure.
            unsafe {
                if code == HC_ACTION as i32 && presses.contains(&(message as u32)) {
                    let POINT { x, y } = (*(about as *const MSLLHOOKSTRUCT)).pt;
                    hear(Input::PressedAnywhere(Point::new(x, y)));
                    // A hook is no message, and would not end the wait for one.
                    PostThreadMessageW(GetCurrentThreadId(), WM_NULL, 0, 0);
                }
                CallNextHookEx(null_mut(), code, message, about)
            }
        }
        Self::new(Some(heard))
    }

    fn new(heard: HOOKPROC) -> Self {
        // SAFETY: a low-level hook is called on this thread, and is put into no other program.
        Self(unsafe { SetWindowsHookExW(WH_MOUSE_LL, heard, GetModuleHandleW(null_mut()), 0) })
    }
}

impl Drop for MouseHook {
    fn drop(&mut self) {
        // SAFETY: the hook is ours, or null, which is refused harmlessly.
        unsafe { UnhookWindowsHookEx(self.0) };
    }
}
