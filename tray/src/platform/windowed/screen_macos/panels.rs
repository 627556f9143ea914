//! The main thread's side: the panels, the pointer and the screens.

use super::with_panels;
use crate::desktop::{
    pixels::is_solid_at,
    screen::{Input, Layer},
};
use block2::RcBlock;
use objc2::{
    AnyThread, MainThreadMarker, MainThreadOnly,
    rc::Retained,
    runtime::{AnyObject, NSObjectProtocol, ProtocolObject},
};
use objc2_app_kit::{
    NSApplicationDidChangeScreenParametersNotification, NSBackingStoreType, NSColor, NSEvent,
    NSEventMask, NSEventType, NSFloatingWindowLevel, NSImage, NSImageView, NSPanel, NSScreen,
    NSWindowCollectionBehavior, NSWindowStyleMask,
};
use objc2_foundation::{NSData, NSNotificationCenter, NSPoint, NSRect, NSSize, NSString};
use pocketkin_art::{Picture, encode_png};
use pocketkin_roam::{Monitor, Point, Rect};
use std::{collections::BTreeMap, ptr::NonNull, sync::mpsc::Sender};

struct Panel {
    window: Retained<NSPanel>,
    view: Retained<NSImageView>,
    picture: Picture,
    at: Point,
    density: f64,
}

pub struct Panels {
    main: MainThreadMarker,
    inputs: Sender<Option<Input>>,
    shown: BTreeMap<Layer, Panel>,
    is_pointed_at: bool,
    is_pressed: bool,
    monitors: Vec<Retained<AnyObject>>,
    observer: Retained<ProtocolObject<dyn NSObjectProtocol>>,
}

/// AppKit's y grows upwards, and ours downwards, so one is the other's negative.
fn pointer() -> Point {
    let NSPoint { x, y } = NSEvent::mouseLocation();
    Point::new(x, -y)
}

pub fn monitors(main: MainThreadMarker) -> Vec<Monitor> {
    let monitor = |screen: Retained<NSScreen>| {
        let NSRect { origin, size } = screen.visibleFrame();
        Monitor {
            name: screen.localizedName().to_string(),
            work: Rect::new(Point::new(origin.x, -origin.y - size.height), size.width, size.height),
            scale: 1.0,
            density: screen.backingScaleFactor().max(1.0),
            has_fullscreen: false,
        }
    };
    NSScreen::screens(main).iter().map(monitor).collect()
}

impl Panel {
    fn new(main: MainThreadMarker, layer: Layer) -> Self {
        let style = NSWindowStyleMask::Borderless | NSWindowStyleMask::NonactivatingPanel;
        let window = NSPanel::initWithContentRect_styleMask_backing_defer(
            NSPanel::alloc(main),
            NSRect::ZERO,
            style,
            NSBackingStoreType::Buffered,
            false,
        );
        // SAFETY: this keeps `close` from freeing the window while we still hold it.
        unsafe { window.setReleasedWhenClosed(false) };
        window.setTitle(&NSString::from_str(layer.class()));
        window.setOpaque(false);
        window.setBackgroundColor(Some(&NSColor::clearColor()));
        window.setHasShadow(false);
        window.setHidesOnDeactivate(false);
        window.setBecomesKeyOnlyIfNeeded(true);
        window.setAcceptsMouseMovedEvents(true);
        window.setIgnoresMouseEvents(true);
        window.setLevel(NSFloatingWindowLevel);
        window.setCollectionBehavior(
            NSWindowCollectionBehavior::CanJoinAllSpaces
                | NSWindowCollectionBehavior::Stationary
                | NSWindowCollectionBehavior::IgnoresCycle
                | NSWindowCollectionBehavior::FullScreenNone,
        );
        let view = NSImageView::new(main);
        window.setContentView(Some(&view));
        window.orderFrontRegardless();
        Self { window, view, picture: Picture::default(), at: Point::default(), density: 1.0 }
    }
}

impl Drop for Panel {
    fn drop(&mut self) {
        self.window.close();
    }
}

impl Panels {
    pub fn new(main: MainThreadMarker, inputs: Sender<Option<Input>>) -> Self {
        let ours = RcBlock::new(|event: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive while it calls this.
            let kind = unsafe { event.as_ref() }.r#type();
            with_panels(|panels| panels.hear(kind));
            event.as_ptr()
        });
        let others = RcBlock::new(|_| with_panels(|panels| panels.hear(NSEventType::MouseMoved)));
        let changed = RcBlock::new(|_| with_panels(|panels| panels.send(Input::Changed)));
        let buttons =
            NSEventMask::LeftMouseDown | NSEventMask::LeftMouseUp | NSEventMask::RightMouseDown;
        let all = buttons | NSEventMask::MouseMoved | NSEventMask::LeftMouseDragged;
        // SAFETY: the first block gives back the event that it got, and the second holds nothing.
        let (local, observer) = unsafe {
            let screens = Some(NSApplicationDidChangeScreenParametersNotification);
            let centre = NSNotificationCenter::defaultCenter();
            (
                NSEvent::addLocalMonitorForEventsMatchingMask_handler(all, &ours),
                centre.addObserverForName_object_queue_usingBlock(screens, None, None, &changed),
            )
        };
        let global = NSEvent::addGlobalMonitorForEventsMatchingMask_handler(
            NSEventMask::MouseMoved,
            &others,
        );
        let (shown, monitors) = (BTreeMap::new(), local.into_iter().chain(global).collect());
        Self { main, inputs, shown, is_pointed_at: false, is_pressed: false, monitors, observer }
    }

    fn send(&self, input: Input) {
        let _ = self.inputs.send(Some(input));
    }

    /// A panel takes clicks only while the pointer is on one of its solid pixels. Says if any does.
    fn aim(&self, at: Point) -> bool {
        let mut is_on_one = false;
        for panel in self.shown.values() {
            let within = (at - panel.at) * panel.density;
            let is_on_it = is_solid_at(&panel.picture, within.x, within.y);
            panel.window.setIgnoresMouseEvents(!is_on_it && !self.is_pressed);
            is_on_one |= is_on_it;
        }
        is_on_one
    }

    fn hear(&mut self, kind: NSEventType) {
        let at = pointer();
        let is_ours = self.aim(at) || self.is_pressed;
        let was_ours = std::mem::replace(&mut self.is_pointed_at, is_ours);
        let input = match kind {
            _ if !is_ours && !was_ours => return,
            _ if !is_ours => Input::Left,
            NSEventType::LeftMouseDown => Input::Pressed(at),
            NSEventType::LeftMouseUp => Input::Released,
            NSEventType::RightMouseDown => Input::RightClicked(at),
            _ => Input::Moved(at),
        };
        self.is_pressed =
            matches!(input, Input::Pressed(_)) || (self.is_pressed && input != Input::Released);
        self.send(input);
    }

    pub fn show(&mut self, layer: Layer, picture: Option<Picture>, at: Point, density: f64) {
        let panel = self.shown.entry(layer).or_insert_with(|| Panel::new(self.main, layer));
        let png = picture.as_ref().and_then(|picture| encode_png(picture).ok());
        (panel.at, panel.density) = (at, density);
        panel.picture = picture.unwrap_or_else(|| std::mem::take(&mut panel.picture));
        let [width, height] =
            [panel.picture.width(), panel.picture.height()].map(|it| f64::from(it) / density);
        let size = NSSize::new(width, height);
        if let Some(image) =
            png.and_then(|png| NSImage::initWithData(NSImage::alloc(), &NSData::from_vec(png)))
        {
            image.setSize(size);
            panel.view.setImage(Some(&image));
        }
        panel.window.setFrame_display(NSRect::new(NSPoint::new(at.x, -at.y - height), size), true);
        self.aim(pointer());
    }

    pub fn hide(&mut self, layer: Layer) {
        self.shown.remove(&layer);
    }
}

impl Drop for Panels {
    fn drop(&mut self) {
        // SAFETY: each is what AppKit gave for that purpose, and is removed once.
        unsafe {
            self.monitors.iter().for_each(|monitor| NSEvent::removeMonitor(monitor));
            NSNotificationCenter::defaultCenter().removeObserver(self.observer.as_ref());
        }
    }
}
