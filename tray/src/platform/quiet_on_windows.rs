//! When Windows wants no interruption. It is apart from the calls that ask, so that any system can test it.

/// What `SHQueryUserNotificationState` says.
#[derive(Clone, Copy)]
pub enum ShellState {
    /// The screen is locked, or another user has it.
    NotPresent,
    /// Some window is as large as the screen. A graphics driver's overlay is, all the time.
    Busy,
    ExclusiveGame,
    Presentation,
    /// The first hour of a new account, a Store app in front, or nothing of note.
    Other,
}

pub struct Signs {
    pub shell: ShellState,
    pub has_a_fullscreen_window_in_front: bool,
    /// Only Windows 11 tells of it.
    pub do_not_disturb: bool,
}

impl Signs {
    pub fn mean_quiet(&self) -> bool {
        match self.shell {
            ShellState::NotPresent | ShellState::ExclusiveGame | ShellState::Presentation => true,
            ShellState::Busy => self.has_a_fullscreen_window_in_front || self.do_not_disturb,
            ShellState::Other => self.do_not_disturb,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{ShellState::*, *};

    fn is_quiet(shell: ShellState, is_fullscreen: bool, do_not_disturb: bool) -> bool {
        Signs { shell, has_a_fullscreen_window_in_front: is_fullscreen, do_not_disturb }
            .mean_quiet()
    }

    #[test]
    fn busy_is_believed_only_with_a_fullscreen_window_in_front() {
        assert!(is_quiet(Busy, true, false));
        assert!(!is_quiet(Busy, false, false));
        assert!(!is_quiet(Other, false, false));
    }

    #[test]
    fn a_lock_a_game_a_presentation_and_do_not_disturb_are_always_quiet() {
        for shell in [NotPresent, ExclusiveGame, Presentation] {
            assert!(is_quiet(shell, false, false));
        }
        assert!(is_quiet(Other, false, true) && is_quiet(Busy, false, true));
    }
}
