//! Our own windows, and what the pointer does on them.

use super::hear;
use crate::desktop::screen::{Discretion, Input, Showing};
use pocketkin_art::pixels::premultiplied;
use pocketkin_roam::Point;
use std::{
    io,
    ptr::{null, null_mut},
};
use windows_sys::Win32::{
    Foundation::{HWND, LPARAM, LRESULT, POINT, SIZE, WPARAM},
    Graphics::Gdi::*,
    System::LibraryLoader::GetModuleHandleW,
    UI::{
        Controls::WM_MOUSELEAVE,
        Input::KeyboardAndMouse::{
            ReleaseCapture, SetCapture, TME_LEAVE, TRACKMOUSEEVENT, TrackMouseEvent,
        },
        WindowsAndMessaging::*,
    },
};

pub struct Window {
    handle: HWND,
    is_shown: bool,
    /// It was to be left out of captures, and Windows has refused.
    pub is_in_captures: bool,
    /// Why its last picture could not be shown.
    pub trouble: Option<io::Error>,
}

extern "system" fn procedure(window: HWND, message: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    // SAFETY: the window is one of ours, on this thread.
    unsafe {
        // Where it was on the screen, since the window itself moves under it.
        let place = GetMessagePos();
        let at = Point::new(place as i16, (place >> 16) as i16);
        match message {
            WM_MOUSEACTIVATE => return MA_NOACTIVATE as LRESULT,
            WM_MOUSEMOVE => {
                let size = size_of::<TRACKMOUSEEVENT>() as u32;
                let leaving = TRACKMOUSEEVENT {
                    cbSize: size,
                    dwFlags: TME_LEAVE,
                    hwndTrack: window,
                    dwHoverTime: 0,
                };
                TrackMouseEvent(&mut { leaving });
                hear(Input::Moved(at));
            }
            WM_MOUSELEAVE => hear(Input::Left),
            WM_LBUTTONDOWN => {
                SetCapture(window);
                hear(Input::Pressed(at));
            }
            WM_LBUTTONUP => {
                hear(Input::Released);
                ReleaseCapture();
            }
            WM_CAPTURECHANGED => hear(Input::Released),
            WM_RBUTTONDOWN => hear(Input::RightClicked(at)),
            WM_DISPLAYCHANGE | WM_SETTINGCHANGE | WM_DPICHANGED => hear(Input::Changed),
            WM_CLOSE => {}
            _ => return DefWindowProcW(window, message, w, l),
        }
    }
    0
}

impl Window {
    /// One with an owner is in no taskbar.
    pub fn new(class: &str, owner: Option<&Self>, discretion: Discretion) -> io::Result<Self> {
        let owner = owner.map_or(null_mut(), |owner| owner.handle);
        let name: Vec<u16> = class.encode_utf16().chain([0]).collect();
        let mut extras = WS_EX_LAYERED | WS_EX_NOACTIVATE | WS_EX_TOOLWINDOW | WS_EX_TOPMOST;
        if discretion.click_through {
            extras |= WS_EX_TRANSPARENT;
        }
        // SAFETY: the name ends in 0, and is copied. A class that is there already is no harm.
        let handle = unsafe {
            let name = name.as_ptr();
            let module = GetModuleHandleW(null());
            RegisterClassW(&WNDCLASSW {
                lpfnWndProc: Some(procedure),
                hInstance: module,
                hCursor: LoadCursorW(null_mut(), IDC_HAND),
                lpszClassName: name,
                ..WNDCLASSW::default()
            });
            CreateWindowExW(
                extras,
                name,
                name,
                WS_POPUP,
                0,
                0,
                1,
                1,
                owner,
                null_mut(),
                module,
                null(),
            )
        };
        if handle.is_null() {
            return Err(io::Error::last_os_error());
        }

        // Before its first picture, since some builds of Windows refuse a layered window after that.
        // SAFETY: the window is ours.
        let exclude = || unsafe { SetWindowDisplayAffinity(handle, WDA_EXCLUDEFROMCAPTURE) } != 0;
        let is_in_captures = discretion.hide_from_capture && !exclude();
        Ok(Self { handle, is_shown: false, is_in_captures, trouble: None })
    }

    /// The shell can take a window out of the topmost ones. It is put back only then, since that also
    /// puts it over other programs' menus and tooltips.
    pub fn stay_on_top(&self) {
        // SAFETY: each call takes only handles, and refuses one whose window has gone.
        unsafe {
            let is_topmost = |it: HWND| GetWindowLongW(it, GWL_EXSTYLE) as u32 & WS_EX_TOPMOST != 0;
            let next_above =
                |it: &HWND| Some(GetWindow(*it, GW_HWNDPREV)).filter(|it| !it.is_null());
            // The order may change as it is walked, so the walk has a limit.
            let mut from_here_up = std::iter::successors(Some(self.handle), next_above).take(500);
            if from_here_up.any(|it| IsWindowVisible(it) != 0 && !is_topmost(it)) {
                let how = SWP_NOACTIVATE | SWP_NOMOVE | SWP_NOSIZE;
                SetWindowPos(self.handle, HWND_TOPMOST, 0, 0, 0, 0, how);
            }
        }
    }

    /// A frame that fails, as one does on a locked screen, is mended by the next.
    pub fn show(&mut self, showing: Showing) {
        let Showing { is_new, at, .. } = showing;
        let corner = POINT { x: at.x as i32, y: at.y as i32 };
        if is_new {
            self.paint(corner, &showing.enlarged());
        }
        if !is_new || !std::mem::replace(&mut self.is_shown, true) {
            let how =
                SWP_NOACTIVATE | SWP_NOSIZE | if is_new { SWP_SHOWWINDOW } else { SWP_NOZORDER };
            // SAFETY: the window is ours.
            unsafe { SetWindowPos(self.handle, HWND_TOPMOST, corner.x, corner.y, 0, 0, how) };
        }
    }

    fn paint(&mut self, corner: POINT, picture: &pocketkin_art::Picture) {
        let size = SIZE { cx: picture.width() as i32, cy: picture.height() as i32 };
        let header = BITMAPINFOHEADER {
            biSize: size_of::<BITMAPINFOHEADER>() as u32,
            biWidth: size.cx,
            // From the top down.
            biHeight: -size.cy,
            biPlanes: 1,
            biBitCount: 32,
            ..BITMAPINFOHEADER::default()
        };

        let info = BITMAPINFO { bmiHeader: header, ..BITMAPINFO::default() };
        let blend = BLENDFUNCTION {
            BlendOp: AC_SRC_OVER as u8,
            BlendFlags: 0,
            SourceConstantAlpha: 255,
            AlphaFormat: AC_SRC_ALPHA as u8,
        };

        let pixels = premultiplied(picture);
        let mut bits = null_mut();
        // SAFETY: the bitmap has four bytes for each of the picture's pixels, as `pixels` has.
        unsafe {
            let context = CreateCompatibleDC(null_mut());
            let bitmap = CreateDIBSection(context, &info, DIB_RGB_COLORS, &mut bits, null_mut(), 0);
            if !bitmap.is_null() {
                bits.cast::<u8>().copy_from_nonoverlapping(pixels.as_ptr(), pixels.len());
                let old = SelectObject(context, bitmap);
                let origin = POINT::default();
                let painted = UpdateLayeredWindow(
                    self.handle,
                    null_mut(),
                    &corner,
                    &size,
                    context,
                    &origin,
                    0,
                    &blend,
                    ULW_ALPHA,
                );
                self.trouble = (painted == 0).then(io::Error::last_os_error);
                SelectObject(context, old);
                DeleteObject(bitmap);
            }
            DeleteDC(context);
        }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        // SAFETY: the window is ours, and this is its thread.
        unsafe { DestroyWindow(self.handle) };
    }
}
