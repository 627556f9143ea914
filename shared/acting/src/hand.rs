//! Tells a click from a drag, and a stroke from a pointer that is only passing.

use crate::{Id, Layer};
use pocketkin_roam::{Point, Side, Time};
use std::time::Duration;

/// A press that moves less than this is a click, and a smaller turn is no part of a stroke.
const SLOP: f64 = 6.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// A stroke is this many turns of the pointer, each soon after the last.
const TURNS: u8 = 4;
const BETWEEN_TURNS: Duration = Duration::from_millis(700);
const BETWEEN_STROKES: Duration = Duration::from_secs(5);

/// What a display tells of.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Input {
    /// The monitors or the windows may have changed.
    Changed,
    /// The display has dropped layers, as when an output goes, and they must be shown anew.
    Wiped,
    /// The pointer is over a layer, or is held from one.
    Moved(Point),
    Left,
    Pressed(Point),
    Released,
    RightClicked(Point),
    /// A button has gone down, perhaps in another program. It is told only while the menu is shown.
    PressedAnywhere(Point),
    /// Nobody has touched the keys or the pointer for some minutes.
    OwnerLeft,
    OwnerReturned,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    Click(Layer),
    DoubleClick(Layer),
    RightClick(Layer),
    /// From where it was pressed, to where the pointer is.
    PickUp(Layer, Point, Point),
    Carry(Layer, Point),
    LetGo(Layer),
    Stroke(Id),
}

#[derive(Default)]
pub struct Hand {
    /// Where the pointer is, while it is over something of ours.
    pub pointer: Option<Point>,
    pressed: Option<(Layer, Point)>,
    is_carrying: bool,
    clicked: Option<(Layer, Time)>,
    /// The way that the pointer is going over the pet, how far it has got, and when it last turned.
    sweep: Option<(Side, f64, Time)>,
    turns: u8,
    stroked: Option<Time>,
}

impl Hand {
    /// `layer_at` says what a point is on.
    pub fn feel(
        &mut self,
        input: Input,
        layer_at: impl Fn(Point) -> Option<Layer>,
        now: Time,
    ) -> Option<Gesture> {
        match input {
            Input::OwnerLeft
            | Input::OwnerReturned
            | Input::Changed
            | Input::Wiped
            | Input::PressedAnywhere(_) => None,
            Input::Left => {
                if self.pressed.is_none() {
                    self.pointer = None;
                }
                None
            }
            Input::RightClicked(at) if !self.is_carrying => layer_at(at).map(Gesture::RightClick),
            Input::RightClicked(_) => None,
            Input::Pressed(at) => {
                // A release can be lost, as when the screen locks meanwhile.
                let before =
                    std::mem::replace(&mut self.pressed, layer_at(at).map(|layer| (layer, at)));
                self.pointer = Some(at);
                match before {
                    Some((layer, _)) if std::mem::take(&mut self.is_carrying) => {
                        Some(Gesture::LetGo(layer))
                    }
                    _ => None,
                }
            }
            Input::Released => {
                let (layer, _) = self.pressed.take()?;
                if std::mem::take(&mut self.is_carrying) {
                    self.pointer = None;
                    return Some(Gesture::LetGo(layer));
                }
                let is_second = |(last, then)| last == layer && now - then < DOUBLE_CLICK;
                if self.clicked.take().is_some_and(is_second) {
                    return Some(Gesture::DoubleClick(layer));
                }
                self.clicked = Some((layer, now));
                Some(Gesture::Click(layer))
            }
            Input::Moved(at) => {
                self.pointer = Some(at);
                match self.pressed {
                    Some((layer, _)) if self.is_carrying => Some(Gesture::Carry(layer, at)),
                    Some((
                        layer
                        @ (Layer::Pet(_) | Layer::Ball | Layer::Feather | Layer::Furniture(_)),
                        from,
                    )) => {
                        self.is_carrying = (at - from).length() > SLOP;
                        self.is_carrying.then_some(Gesture::PickUp(layer, from, at))
                    }
                    None if let Some(Layer::Pet(id)) = layer_at(at) => self.sweep_to(at.x, id, now),
                    _ => None,
                }
            }
        }
    }

    fn sweep_to(&mut self, x: f64, over: Id, now: Time) -> Option<Gesture> {
        self.sweep.take_if(|(.., turned)| now - *turned > BETWEEN_TURNS);
        let Some((way, farthest, turned)) = &mut self.sweep else {
            self.sweep = Some((Side::Right, x, now));
            self.turns = 0;
            return None;
        };

        let onwards = (x - *farthest) * way.sign();
        if onwards > 0.0 {
            *farthest = x;
        } else if onwards < -SLOP {
            *way = way.other();
            *farthest = x;
            *turned = now;
            self.turns = self.turns.saturating_add(1);
        }

        if self.turns < TURNS || self.stroked.is_some_and(|then| now - then < BETWEEN_STROKES) {
            return None;
        }
        self.turns = 0;
        self.stroked = Some(now);
        Some(Gesture::Stroke(over))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The gestures in inputs that come so many milliseconds apart.
    fn gestures(ms: u64, inputs: impl IntoIterator<Item = Input>) -> Vec<Gesture> {
        let mut hand = Hand::default();
        let times = (0..).map(|n| Duration::from_millis(n * ms));
        let felt = |(input, now)| hand.feel(input, |_| Some(Layer::Pet(crate::PET)), now);
        inputs.into_iter().zip(times).filter_map(felt).collect()
    }

    fn at(x: i32) -> Point {
        Point::new(x, 0)
    }

    #[test]
    fn a_shaky_click_is_a_click_and_a_quick_second_one_is_a_double() {
        let click = [Input::Pressed(at(0)), Input::Moved(at(4)), Input::Released];
        let single = Gesture::Click(Layer::Pet(crate::PET));
        let double = Gesture::DoubleClick(Layer::Pet(crate::PET));
        assert_eq!(gestures(50, click.repeat(2)), [single, double]);
        assert_eq!(gestures(200, click.repeat(2)), [single, single]);
    }

    #[test]
    fn going_to_and_fro_is_one_stroke_and_passing_over_or_drifting_is_none() {
        let to_and_fro = || [0, 30].repeat(8).into_iter().map(|x| Input::Moved(at(x)));
        assert_eq!(gestures(150, to_and_fro()), [Gesture::Stroke(crate::PET)]);
        assert_eq!(gestures(900, to_and_fro()), []);
        assert_eq!(gestures(10, (0..90).map(|x| Input::Moved(at(90 - x)))), []);
    }
}
