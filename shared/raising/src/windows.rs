//! Raising on Windows, which allows it to the program that the owner has just clicked or typed in.

#![allow(unsafe_code)]

use crate::{Listed, Outcome, choose};
use pocketkin_process::Process;
use std::ptr::null_mut;
use windows_sys::Win32::{Foundation::HWND, UI::WindowsAndMessaging::*};

/// Far more than a desktop has. The order may change while it is read, and could then have no end.
const MOST_WINDOWS: usize = 10_000;

/// The topmost comes last.
fn visible_windows() -> Vec<Listed<HWND>> {
    let mut windows = vec![];
    // SAFETY: these calls take a stale handle without harm. The id is a live value, and the title's
    // buffer is as long as is said.
    unsafe {
        let mut handle = GetTopWindow(null_mut());
        for _ in 0..MOST_WINDOWS {
            if handle.is_null() {
                break;
            }
            let mut title = [0; 256];
            let length = GetWindowTextW(handle, title.as_mut_ptr(), title.len() as i32) as usize;
            if IsWindowVisible(handle) != 0 && length > 0 {
                let mut process = 0;
                GetWindowThreadProcessId(handle, &mut process);
                let title = String::from_utf16_lossy(&title[..length]);
                windows.push(Listed { handle, title, process: Some(process), app: String::new() });
            }
            handle = GetWindow(handle, GW_HWNDNEXT);
        }
    }
    windows.reverse();
    windows
}

pub fn raise_the_window_of(lineage: &[Process], hint: &str) -> Outcome {
    // Whatever was started from the desktop is a child of Explorer, and its windows are no terminal.
    let lineage: Vec<_> = lineage
        .iter()
        .copied()
        .take_while(|it| !it.name().eq_ignore_ascii_case("explorer"))
        .collect();
    let window = *choose(&visible_windows(), &lineage, hint)?;

    // SAFETY: the calls take no pointer but the handle, and a stale one does no harm.
    let is_raised = unsafe {
        if IsIconic(window) != 0 {
            ShowWindow(window, SW_RESTORE);
        }
        SetForegroundWindow(window) != 0
    };
    if !is_raised {
        return Err("Windows has refused".into());
    }
    Ok(())
}
