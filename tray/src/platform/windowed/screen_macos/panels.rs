//! The main thread's side: all the panels, and what the pointer does.

use super::{panel::Panel, survey::pointer, with_panels};
use crate::desktop::screen::{Discretion, Input, Layer};
use block2::RcBlock;
use objc2::{
    MainThreadMarker,
    rc::Retained,
    runtime::{AnyObject, NSObjectProtocol, ProtocolObject},
};
use objc2_app_kit::{
    NSApplicationDidChangeScreenParametersNotification, NSEvent, NSEventMask, NSEventModifierFlags,
    NSEventType, NSWorkspace, NSWorkspaceActiveSpaceDidChangeNotification,
    NSWorkspaceDidActivateApplicationNotification,
};
use objc2_foundation::{NSNotificationCenter, NSNotificationName};
use pocketkin_art::Picture;
use pocketkin_roam::Point;
use std::{collections::BTreeMap, ptr::NonNull, sync::mpsc::Sender};

/// Tells of some of the pointer's events, until it is dropped.
struct Monitor(Retained<AnyObject>);

impl Monitor {
    fn of_our_panels(events: NSEventMask, hear: fn(&mut Panels, &NSEvent)) -> Option<Self> {
        let block = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive while it calls this.
            with_panels(|panels| hear(panels, unsafe { event.as_ref() }));
            event.as_ptr()
        });
        // SAFETY: the block gives back the event that it got.
        unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(events, &block) }.map(Self)
    }

    fn of_other_programs(events: NSEventMask, hear: fn(&mut Panels, &NSEvent)) -> Option<Self> {
        let block = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: as above.
            with_panels(|panels| hear(panels, unsafe { event.as_ref() }));
        });
        NSEvent::addGlobalMonitorForEventsMatchingMask_handler(events, &block).map(Self)
    }
}

impl Drop for Monitor {
    fn drop(&mut self) {
        // SAFETY: it is what AppKit gave for this purpose, and is removed once.
        unsafe { NSEvent::removeMonitor(&self.0) };
    }
}

/// Tells of one kind of change to the desktop, until it is dropped.
struct Observer {
    centre: Retained<NSNotificationCenter>,
    token: Retained<ProtocolObject<dyn NSObjectProtocol>>,
}

impl Observer {
    fn new(centre: Retained<NSNotificationCenter>, name: &NSNotificationName) -> Self {
        let block = RcBlock::new(|_| with_panels(|panels| panels.send(Input::Changed)));
        // SAFETY: the block holds nothing, and these notifications are posted on the main thread.
        let token = unsafe {
            centre.addObserverForName_object_queue_usingBlock(Some(name), None, None, &block)
        };
        Self { centre, token }
    }

    fn all() -> [Self; 3] {
        let of_the_workspace = || NSWorkspace::sharedWorkspace().notificationCenter();
        // SAFETY: the names are AppKit's constants.
        unsafe {
            [
                Self::new(
                    NSNotificationCenter::defaultCenter(),
                    NSApplicationDidChangeScreenParametersNotification,
                ),
                Self::new(of_the_workspace(), NSWorkspaceActiveSpaceDidChangeNotification),
                Self::new(of_the_workspace(), NSWorkspaceDidActivateApplicationNotification),
            ]
        }
    }
}

impl Drop for Observer {
    fn drop(&mut self) {
        // SAFETY: it is what the centre gave for this purpose, and is removed once.
        unsafe { self.centre.removeObserver(self.token.as_ref()) };
    }
}

pub struct Panels {
    main: MainThreadMarker,
    inputs: Sender<Option<Input>>,
    shown: BTreeMap<Layer, Panel>,
    is_pointed_at: bool,
    is_pressed: bool,
    /// Every move of the pointer wakes us while there is one, so it is kept only while needed.
    moves_elsewhere: Option<Monitor>,
    /// While the owner is away. Keys are never listened for, so only the pointer ends that.
    any_move: Option<Monitor>,
    _monitors: [Option<Monitor>; 2],
    _observers: [Observer; 3],
}

impl Panels {
    pub fn new(main: MainThreadMarker, inputs: Sender<Option<Input>>) -> Self {
        let buttons =
            NSEventMask::LeftMouseDown | NSEventMask::LeftMouseUp | NSEventMask::RightMouseDown;
        let moves = NSEventMask::MouseEntered
            | NSEventMask::MouseExited
            | NSEventMask::MouseMoved
            | NSEventMask::LeftMouseDragged;
        Self {
            main,
            inputs,
            shown: BTreeMap::new(),
            is_pointed_at: false,
            is_pressed: false,
            moves_elsewhere: None,
            any_move: None,
            _monitors: [
                Monitor::of_our_panels(buttons | moves, Self::hear),
                Monitor::of_other_programs(buttons, Self::hear_a_button_elsewhere),
            ],
            _observers: Observer::all(),
        }
    }

    fn send(&self, input: Input) {
        let _ = self.inputs.send(Some(input));
    }

    /// A panel lets the pointer through while that is on one of its clear pixels. It is then deaf, so
    /// the pointer is followed from outside until it has moved on. Says if it is on a solid one.
    fn aim(&mut self, at: Point) -> bool {
        let mut is_on_a_solid_pixel = false;
        let mut is_on_a_clear_pixel = false;
        for panel in self.shown.values().filter(|panel| panel.takes_clicks) {
            panel.let_the_pointer_through(panel.is_clear_at(at) && !self.is_pressed);
            is_on_a_solid_pixel |= panel.is_solid_at(at);
            is_on_a_clear_pixel |= panel.is_clear_at(at);
        }

        if !is_on_a_clear_pixel {
            self.moves_elsewhere = None;
        } else if self.moves_elsewhere.is_none() {
            self.moves_elsewhere = Monitor::of_other_programs(NSEventMask::MouseMoved, Self::hear);
        }
        is_on_a_solid_pixel
    }

    fn hear(&mut self, event: &NSEvent) {
        let at = pointer();
        let is_ours = self.aim(at) || self.is_pressed;
        let was_ours = std::mem::replace(&mut self.is_pointed_at, is_ours);
        let has_control = event.modifierFlags().contains(NSEventModifierFlags::Control);
        let input = match event.r#type() {
            _ if !is_ours && !was_ours => return,
            _ if !is_ours => Input::Left,
            NSEventType::LeftMouseDown if has_control => Input::RightClicked(at),
            NSEventType::LeftMouseDown => Input::Pressed(at),
            NSEventType::LeftMouseUp => Input::Released,
            NSEventType::RightMouseDown => Input::RightClicked(at),
            _ => Input::Moved(at),
        };
        self.is_pressed =
            matches!(input, Input::Pressed(_)) || (self.is_pressed && input != Input::Released);
        self.send(input);
    }

    fn hear_a_button_elsewhere(&mut self, event: &NSEvent) {
        if event.r#type() == NSEventType::LeftMouseUp {
            // No window tells of its moving or closing, but most do so at the end of a click.
            self.send(Input::Changed);
        } else if self.shown.contains_key(&Layer::Menu) {
            self.send(Input::PressedAnywhere(pointer()));
        }
    }

    pub fn show(
        &mut self,
        layer: Layer,
        picture: Option<Picture>,
        at: Point,
        density: f64,
        discretion: Discretion,
    ) {
        let panel =
            self.shown.entry(layer).or_insert_with(|| Panel::new(self.main, layer, discretion));
        panel.show(picture, at, density);
        self.aim(pointer());
    }

    pub fn wake_for_any_move(&mut self, is_wanted: bool) {
        let wake = |panels: &mut Self, _: &NSEvent| {
            let _ = panels.inputs.send(None);
        };
        self.any_move = None;
        if is_wanted {
            self.any_move = Monitor::of_other_programs(NSEventMask::MouseMoved, wake);
        }
    }

    pub fn hide(&mut self, layer: Layer) {
        self.shown.remove(&layer);
        self.aim(pointer());
    }
}
