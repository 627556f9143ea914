//! The pet on macOS: one non-activating panel for each layer.
//!
//! AppKit may be used only on the main thread, so the pet's thread hands each job to that. A
//! fullscreen program usually has a Space of its own, which the panels ask not to join.

#![allow(unsafe_code)]

mod panel;
mod panels;
mod survey;

use crate::desktop::screen::{
    DisplayError, Input, Layer, Screen, Showing, Waker, owner_leaves_after,
};
use dispatch2::DispatchQueue;
use objc2::MainThreadMarker;
use objc2_core_graphics::{CGEventSource, CGEventSourceStateID, CGEventType};
use panels::Panels;
use pocketkin_programs::trays::Backend;
use pocketkin_roam::{Desktop, Point};
use std::{cell::RefCell, sync::mpsc, time::Duration};

thread_local! {
    /// The main thread's.
    static PANELS: RefCell<Option<Panels>> = const { RefCell::new(None) };
}

fn on_the_main_thread(job: impl FnOnce(MainThreadMarker) + Send + 'static) {
    DispatchQueue::main().exec_async(move || {
        if let Some(main) = MainThreadMarker::new() {
            job(main);
        }
    });
}

fn with_panels(job: impl FnOnce(&mut Panels)) {
    PANELS.with(|panels| {
        panels.try_borrow_mut().ok().as_deref_mut().and_then(Option::as_mut).map(job)
    });
}

struct MacOs {
    /// `None` only ends a wait.
    sender: mpsc::Sender<Option<Input>>,
    inputs: mpsc::Receiver<Option<Input>>,
    owner_is_away: bool,
}

fn idle_time() -> Duration {
    let any_input = CGEventType(u32::MAX);
    let seconds = CGEventSource::seconds_since_last_event_type(
        CGEventSourceStateID::CombinedSessionState,
        any_input,
    );
    Duration::try_from_secs_f64(seconds).unwrap_or_default()
}

pub fn open_screen() -> Result<Box<dyn Screen>, DisplayError> {
    let (sender, inputs) = mpsc::channel();
    let theirs = sender.clone();
    on_the_main_thread(move |main| PANELS.set(Some(Panels::new(main, theirs))));
    Ok(Box::new(MacOs { sender, inputs, owner_is_away: false }))
}

impl Drop for MacOs {
    fn drop(&mut self) {
        on_the_main_thread(|_| PANELS.set(None));
    }
}

impl Screen for MacOs {
    fn backend(&self) -> Backend {
        Backend::MacOs
    }

    fn desktop(&mut self) -> Result<Desktop, DisplayError> {
        let (answer, desktop) = mpsc::channel();
        on_the_main_thread(move |main| drop(answer.send(survey::desktop(main))));
        desktop.recv().map_err(DisplayError::of)
    }

    fn show(&mut self, layer: Layer, showing: Showing) -> Result<(), DisplayError> {
        let Showing { is_new, at, monitor, discretion, .. } = showing;
        let picture = is_new.then(|| showing.enlarged().into_owned());
        let density = monitor.density;
        on_the_main_thread(move |_| {
            with_panels(|panels| panels.show(layer, picture, at, density, discretion))
        });
        Ok(())
    }

    fn hide(&mut self, layer: Layer) -> Result<(), DisplayError> {
        on_the_main_thread(move |_| with_panels(|panels| panels.hide(layer)));
        Ok(())
    }

    fn wait(&mut self, longest: Option<Duration>) -> Result<Vec<Input>, DisplayError> {
        let first = self.inputs.recv_timeout(longest.unwrap_or(Duration::MAX)).ok();
        let mut inputs: Vec<_> =
            first.into_iter().chain(self.inputs.try_iter()).flatten().collect();

        let is_away = idle_time() >= owner_leaves_after();
        if std::mem::replace(&mut self.owner_is_away, is_away) != is_away {
            on_the_main_thread(move |_| with_panels(|panels| panels.wake_for_any_move(is_away)));
            inputs.push(if is_away { Input::OwnerLeft } else { Input::OwnerReturned });
        }
        Ok(inputs)
    }

    fn pointer(&self) -> Option<Point> {
        Some(survey::pointer())
    }

    fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Box::new(move || {
            let _ = sender.send(None);
        })
    }
}
