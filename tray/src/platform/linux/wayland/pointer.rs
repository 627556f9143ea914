//! The pointer, while it is over something of ours.

use super::{State, surfaces::Canvas};
use crate::desktop::screen::Input;
use pocketkin_home::packs::builtin_art;
use pocketkin_roam::Point;
use smithay_client_toolkit::seat::{
    Capability, SeatHandler, SeatState,
    pointer::{BTN_LEFT, BTN_RIGHT, PointerEvent, PointerEventKind, PointerHandler},
};
use wayland_client::{
    Connection, QueueHandle,
    protocol::{wl_pointer::WlPointer, wl_seat::WlSeat},
};

/// Where the hand's finger ends, in the desktop's units.
const FINGERTIP: [i32; 2] = [6, 0];

impl State {
    pub(super) fn lose_the_pointer(&mut self) {
        self.set_buttons_down(0);
        self.inputs.extend([Input::Left, Input::Released]);
    }

    /// The catcher has kept still meanwhile, and catches up once they are all up.
    fn set_buttons_down(&mut self, count: u32) {
        self.buttons_down = count;
        for output in self.outputs.values_mut() {
            output.has_changed = true;
        }
    }

    /// If it is on a catcher, gives the density of that one's output.
    fn point_at(&mut self, event: &PointerEvent) -> Option<f64> {
        for (number, output) in &self.outputs {
            if let Some(panes) = &output.panes
                && *panes.catcher.surface() == event.surface
            {
                let (x, y) = event.position;
                let at = output.corner + panes.catcher.area.corner() + Point::new(x, y);
                self.pointed = Some((*number, at));
                self.inputs.push(Input::Moved(at));
                return Some(output.density);
            }
        }
        None
    }

    /// On Wayland each program draws the pointer that is over it.
    fn show_the_hand(&mut self, pointer: &WlPointer, serial: u32, density: f64) {
        let hand = self.hand.get_or_insert_with(|| Canvas::new(&self.globals));
        pointer.set_cursor(serial, Some(&hand.surface), FINGERTIP[0], FINGERTIP[1]);

        let drawing = builtin_art("sprites/things/hand.txt").unwrap_or_default();
        let picture = pocketkin_art::lone_sprite(&drawing, density.round().max(1.0) as u32);
        let _ = hand.paint(&self.globals, &picture, density);
    }

    fn hear_the_pointer(&mut self, pointer: &WlPointer, event: &PointerEvent) {
        match (&event.kind, self.pointed) {
            (PointerEventKind::Enter { serial }, _) => {
                if let Some(density) = self.point_at(event) {
                    self.show_the_hand(pointer, *serial, density);
                }
            }
            (PointerEventKind::Motion { .. }, Some(_)) => {
                self.point_at(event);
            }
            (PointerEventKind::Leave { .. }, _) => self.lose_the_pointer(),
            (PointerEventKind::Press { button, .. }, Some((_, at))) => {
                self.set_buttons_down(self.buttons_down.saturating_add(1));
                match *button {
                    BTN_LEFT => self.inputs.push(Input::Pressed(at)),
                    BTN_RIGHT => self.inputs.push(Input::RightClicked(at)),
                    _ => {}
                }
            }
            (PointerEventKind::Release { button, .. }, Some(_)) => {
                self.set_buttons_down(self.buttons_down.saturating_sub(1));
                if *button == BTN_LEFT {
                    self.inputs.push(Input::Released);
                }
            }
            _ => {}
        }
    }
}

impl PointerHandler for State {
    fn pointer_frame(
        &mut self,
        _: &Connection,
        _: &QueueHandle<Self>,
        pointer: &WlPointer,
        events: &[PointerEvent],
    ) {
        for event in events {
            self.hear_the_pointer(pointer, event);
        }
    }
}

impl SeatHandler for State {
    fn seat_state(&mut self) -> &mut SeatState {
        &mut self.seat_state
    }

    fn new_capability(
        &mut self,
        _: &Connection,
        queue: &QueueHandle<Self>,
        seat: WlSeat,
        gained: Capability,
    ) {
        if gained == Capability::Pointer && self.pointer.is_none() {
            self.pointer =
                self.seat_state.get_pointer(queue, &seat).ok().map(|pointer| (seat, pointer));
        }
    }

    fn remove_capability(
        &mut self,
        _: &Connection,
        _: &QueueHandle<Self>,
        seat: WlSeat,
        lost: Capability,
    ) {
        if lost == Capability::Pointer
            && let Some((_, pointer)) = self.pointer.take_if(|(its, _)| *its == seat)
        {
            pointer.release();
        }
    }

    fn new_seat(&mut self, _: &Connection, _: &QueueHandle<Self>, _: WlSeat) {}

    fn remove_seat(&mut self, _: &Connection, _: &QueueHandle<Self>, _: WlSeat) {}
}
