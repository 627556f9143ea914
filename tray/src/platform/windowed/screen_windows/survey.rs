//! Reads the monitors, and the other programs' windows.

use crate::platform::fullscreen::{self, Candidate, Framing};
use pocketkin_roam::{Desktop, Monitor, Point, Rect, Window};
use std::ptr::{null, null_mut};
use windows_sys::{
    Win32::{
        Foundation::{HWND, LPARAM, RECT},
        Graphics::{
            Dwm::{DWMWA_CLOAKED, DWMWA_EXTENDED_FRAME_BOUNDS, DwmGetWindowAttribute},
            Gdi::{
                EnumDisplayMonitors, GetMonitorInfoW, HDC, HMONITOR, MONITOR_DEFAULTTONEAREST,
                MONITORINFOEXW, MonitorFromWindow,
            },
        },
        UI::{
            HiDpi::{GetDpiForMonitor, MDT_EFFECTIVE_DPI},
            WindowsAndMessaging::*,
        },
    },
    core::BOOL,
};

fn rect(RECT { left, top, right, bottom }: RECT) -> Rect {
    Rect::new(Point::new(left, top), right - left, bottom - top)
}

/// The handles that Windows hands to a callback, one by one.
fn collect(list: impl FnOnce(LPARAM)) -> Vec<HWND> {
    let mut handles = vec![];
    list(&raw mut handles as LPARAM);
    handles
}

unsafe extern "system" fn add(handle: HWND, handles: LPARAM) -> BOOL {
    // SAFETY: this is called only within `collect`, with the address that that gave.
    unsafe { (*(handles as *mut Vec<HWND>)).push(handle) };
    1
}

unsafe extern "system" fn add_monitor(it: HMONITOR, _: HDC, _: *mut RECT, handles: LPARAM) -> BOOL {
    // SAFETY: as in `add`.
    unsafe { add(it, handles) }
}

fn title(handle: HWND) -> String {
    let mut title = [0; 256];
    // SAFETY: the call is given the true size of what it writes to.
    let length = unsafe { GetWindowTextW(handle, title.as_mut_ptr(), title.len() as i32) };
    String::from_utf16_lossy(&title[..length as usize])
}

/// A program's window that shows on this desktop.
fn shown(handle: HWND) -> Option<(Window, Candidate)> {
    let mut frame = RECT::default();
    let mut cloaked = 0u32;
    let mut class = [0; 16];
    // SAFETY: each call is given the true size of what it writes to. A window that has gone is refused.
    let (style, extras, length) = unsafe {
        if IsWindowVisible(handle) == 0
            || IsIconic(handle) != 0
            || GetWindowRect(handle, &mut frame) == 0
        {
            return None;
        }
        DwmGetWindowAttribute(handle, DWMWA_CLOAKED as u32, (&raw mut cloaked).cast(), 4);
        // Without the invisible border by which it is resized.
        let visible = DWMWA_EXTENDED_FRAME_BOUNDS as u32;
        let size = size_of::<RECT>() as u32;
        DwmGetWindowAttribute(handle, visible, (&raw mut frame).cast(), size);
        let length = GetClassNameW(handle, class.as_mut_ptr(), class.len() as i32) as usize;
        (
            GetWindowLongW(handle, GWL_STYLE) as u32,
            GetWindowLongW(handle, GWL_EXSTYLE) as u32,
            length,
        )
    };

    let class = String::from_utf16_lossy(&class[..length]);
    let is_the_wallpaper = matches!(&*class, "Progman" | "WorkerW");
    // Every program on winit has this class.
    let is_ours = class == "Window Class" && title(handle).ends_with("Pocketkin");
    let is_an_overlay = extras & (WS_EX_TOOLWINDOW | WS_EX_NOACTIVATE | WS_EX_TRANSPARENT) != 0;
    let window = Window { id: handle as u64, frame: rect(frame), is_ours };
    let has_a_title = style & WS_CAPTION == WS_CAPTION;
    let candidate = Candidate {
        frame: window.frame,
        framing: if has_a_title { Framing::Ordinary } else { Framing::Borderless },
        stays_on_top: extras & WS_EX_TOPMOST != 0,
    };
    (cloaked == 0 && !is_the_wallpaper && !is_an_overlay).then_some((window, candidate))
}

pub fn is_the_foreground_fullscreen() -> bool {
    // SAFETY: the first takes nothing, and the second gives the nearest monitor whatever it is given.
    let (window, its_monitor) = unsafe {
        let window = GetForegroundWindow();
        (window, MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST))
    };
    let Some((_, candidate)) = shown(window) else { return false };
    monitor(its_monitor, &[candidate]).is_some_and(|(_, it)| it.has_fullscreen)
}

/// With whether it is a secondary one.
fn monitor(handle: HMONITOR, windows: &[Candidate]) -> Option<(bool, Monitor)> {
    let mut info = MONITORINFOEXW::default();
    let mut dpi = [96; 2];
    info.monitorInfo.cbSize = size_of::<MONITORINFOEXW>() as u32;
    // SAFETY: the structure begins with the smaller one, and states its own size.
    unsafe {
        if GetMonitorInfoW(handle, (&raw mut info).cast()) == 0 {
            return None;
        }
        GetDpiForMonitor(handle, MDT_EFFECTIVE_DPI, &raw mut dpi[0], &raw mut dpi[1]);
    }
    let area = rect(info.monitorInfo.rcMonitor);
    let monitor = Monitor {
        name: String::from_utf16_lossy(&info.szDevice).trim_end_matches('\0').into(),
        work: rect(info.monitorInfo.rcWork),
        scale: f64::from(dpi[0].max(96)) / 96.0,
        density: 1.0,
        has_fullscreen: fullscreen::is_filled(area, windows),
    };
    Some((info.monitorInfo.dwFlags & MONITORINFOF_PRIMARY == 0, monitor))
}

pub fn desktop() -> Desktop {
    let windows = collect(|handles| {
        // SAFETY: the callback and its address are those that `collect` expects.
        unsafe { EnumWindows(Some(add), handles) };
    });
    let monitors = collect(|handles| {
        // SAFETY: likewise.
        unsafe { EnumDisplayMonitors(null_mut(), null(), Some(add_monitor), handles) };
    });
    let (windows, candidates): (Vec<_>, Vec<_>) =
        windows.into_iter().rev().filter_map(shown).unzip();
    let mut monitors: Vec<_> =
        monitors.into_iter().filter_map(|it| monitor(it, &candidates)).collect();
    monitors.sort_by_key(|(is_secondary, _)| *is_secondary);
    Desktop { monitors: monitors.into_iter().map(|(_, monitor)| monitor).collect(), windows }
}
