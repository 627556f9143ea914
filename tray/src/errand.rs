//! What a menu entry, a button or a click asks for.

use pocketkin_client::Request;
use pocketkin_programs::windows::{Page, Wish};
use pocketkin_protocol::{Care, build, calls};

#[derive(Debug, Clone, PartialEq)]
pub enum Errand {
    Call(Request, Feedback),
    Autostart(bool),
    OpenView,
    OpenWindow(Wish),
    /// Holds its id.
    GoToJob(String),
    StartDaemon,
    Quit,
    /// Takes the pet off the desktop, and says how to let it out again.
    PutAway,
    ThrowBall,
    DangleFeather,
}

/// Which answers get a pop-up. The icon and the sound answer the rest.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Feedback {
    None,
    Refusal,
    Always,
}

impl Errand {
    pub fn call(request: impl Into<Request>, feedback: Feedback) -> Self {
        Self::Call(request.into(), feedback)
    }

    pub fn show(page: Page) -> Self {
        Self::OpenWindow(Wish::Show(page))
    }

    pub fn care(action: Care) -> Self {
        Self::call(build!(calls::Act { action }), Feedback::Refusal)
    }
}
