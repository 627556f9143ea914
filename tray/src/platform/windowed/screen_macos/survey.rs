//! Reads the screens, the pointer, and the other programs' windows. Only the titles of those would
//! need a permission.
//!
//! AppKit's y grows upwards from the bottom of the first screen. Ours is the negative of that.

use crate::platform::fullscreen::{self, Candidate, Framing};
use objc2::{MainThreadMarker, rc::Retained, runtime::AnyObject};
use objc2_app_kit::{NSEvent, NSScreen};
use objc2_core_graphics::{CGWindowListCopyWindowInfo, CGWindowListOption, kCGNullWindowID};
use objc2_foundation::{NSArray, NSDictionary, NSNumber, NSPoint, NSRect, NSString};
use pocketkin_roam::{Desktop, Monitor, Point, Rect, Window};

pub fn pointer() -> Point {
    let NSPoint { x, y } = NSEvent::mouseLocation();
    Point::new(x, -y)
}

fn rect(NSRect { origin, size }: NSRect) -> Rect {
    Rect::new(Point::new(origin.x, -origin.y - size.height), size.width, size.height)
}

fn value(about: &NSDictionary, key: &str) -> Option<Retained<AnyObject>> {
    about.objectForKey(&NSString::from_str(key))
}

fn number(about: &NSDictionary, key: &str) -> Option<f64> {
    Some(value(about, key)?.downcast::<NSNumber>().ok()?.as_f64())
}

/// `origin` is the first screen's top left corner, from which Core Graphics measures.
fn window(about: &NSDictionary, origin: Point) -> Option<Window> {
    // The menu bar, the Dock and our own panels are on higher levels.
    if number(about, "kCGWindowLayer")? != 0.0 || number(about, "kCGWindowAlpha")? == 0.0 {
        return None;
    }
    let bounds = value(about, "kCGWindowBounds")?.downcast::<NSDictionary>().ok()?;
    let corner = origin + Point::new(number(&bounds, "X")?, number(&bounds, "Y")?);
    let owner = value(about, "kCGWindowOwnerName").and_then(|it| it.downcast::<NSString>().ok());
    Some(Window {
        id: number(about, "kCGWindowNumber")? as u64,
        frame: Rect::new(corner, number(&bounds, "Width")?, number(&bounds, "Height")?),
        is_ours: owner
            .is_some_and(|it| matches!(&*it.to_string(), "Pocketkin" | "pocketkin-window")),
    })
}

/// From back to front.
fn windows(origin: Point) -> Vec<Window> {
    let which = CGWindowListOption::OptionOnScreenOnly | CGWindowListOption::ExcludeDesktopElements;
    let Some(list) = CGWindowListCopyWindowInfo(which, kCGNullWindowID) else { return vec![] };
    // SAFETY: a CFArray is an NSArray, and this one is documented to hold dictionaries.
    let list: &NSArray<NSDictionary> = unsafe { &*(&raw const *list).cast() };

    let mut windows: Vec<_> = list.iter().filter_map(|about| window(&about, origin)).collect();
    windows.reverse();
    windows
}

pub fn desktop(main: MainThreadMarker) -> Desktop {
    let screens = NSScreen::screens(main);
    let Some(first) = screens.iter().next() else { return Desktop::default() };
    let windows = windows(rect(first.frame()).corner());

    // An ordinary window cannot cover the menu bar, so the size alone tells.
    let candidate = |it: &Window| Candidate {
        frame: it.frame,
        framing: Framing::Borderless,
        stays_on_top: false,
    };
    let candidates: Vec<_> = windows.iter().map(candidate).collect();
    let monitor = |screen: Retained<NSScreen>| Monitor {
        name: screen.localizedName().to_string(),
        work: rect(screen.visibleFrame()),
        scale: 1.0,
        density: screen.backingScaleFactor().max(1.0),
        has_fullscreen: fullscreen::is_filled(rect(screen.frame()), &candidates),
    };
    Desktop { monitors: screens.iter().map(monitor).collect(), windows }
}
