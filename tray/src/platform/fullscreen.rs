//! Whether a monitor is given over to one program, such as a video or a game.

use pocketkin_roam::Rect;

/// A program's window that shows on this workspace.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub frame: Rect,
    pub framing: Framing,
    /// Like a picture-in-picture or a call's controls, it is in front without being what is used.
    pub stays_on_top: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    /// It has a title bar, or is maximised with one of its own.
    #[cfg_attr(
        all(target_os = "macos", not(test)),
        expect(dead_code, reason = "there the size tells")
    )]
    Ordinary,
    /// Many games have no border, and are simply as large as the monitor.
    Borderless,
    /// It has asked the desktop for a whole monitor.
    #[cfg_attr(not(any(target_os = "linux", test)), expect(dead_code, reason = "only X11 says so"))]
    Fullscreen,
}

impl Candidate {
    fn fills(&self, monitor: Rect) -> bool {
        match self.framing {
            Framing::Ordinary => false,
            Framing::Borderless => self.frame.overlap(monitor) == Some(monitor),
            Framing::Fullscreen => self.frame.contains(monitor.centre()),
        }
    }
}

/// Only the frontmost window on the monitor is asked. `windows` are from back to front.
pub fn is_filled(monitor: Rect, windows: &[Candidate]) -> bool {
    for window in windows.iter().rev() {
        if window.fills(monitor) {
            return true;
        }
        if monitor.contains(window.frame.centre()) && !window.stays_on_top {
            return false;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::{Framing::*, *};
    use pocketkin_roam::Point;

    fn window(left: i32, width: i32, height: i32, framing: Framing) -> Candidate {
        let frame = Rect::new(Point::new(left, 0), width, height);
        Candidate { frame, framing, stays_on_top: false }
    }

    fn fills_the_left_monitor(windows: &[Candidate]) -> bool {
        is_filled(Rect::new(Point::default(), 800, 600), windows)
    }

    #[test]
    fn a_borderless_game_fills_it_and_a_maximised_or_a_smaller_window_does_not() {
        assert!(fills_the_left_monitor(&[window(0, 800, 600, Borderless)]));
        assert!(fills_the_left_monitor(&[window(0, 1600, 600, Borderless)]));
        assert!(!fills_the_left_monitor(&[window(0, 800, 600, Ordinary)]));
        assert!(!fills_the_left_monitor(&[window(0, 800, 570, Borderless)]));
        assert!(!fills_the_left_monitor(&[window(800, 800, 600, Fullscreen)]));
    }

    #[test]
    fn a_video_counts_until_another_window_is_in_front_of_it_on_its_own_monitor() {
        let video = window(0, 800, 600, Fullscreen);
        let notes = window(100, 300, 200, Ordinary);
        assert!(fills_the_left_monitor(&[notes, video]));
        assert!(!fills_the_left_monitor(&[video, notes]));

        let peeping_from_the_right = window(780, 600, 400, Ordinary);
        assert!(fills_the_left_monitor(&[video, peeping_from_the_right]));
        assert!(fills_the_left_monitor(&[video, Candidate { stays_on_top: true, ..notes }]));
    }
}
