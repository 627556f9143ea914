//! What the pet needs of a desktop. Each platform has a small back end that gives it.

use pocketkin_art::{Picture, crop, magnify};
use pocketkin_language::message;
use pocketkin_programs::trays::{Backend, Sighting};
use pocketkin_roam::{Desktop, Monitor, Point};
use std::{borrow::Cow, rc::Rc, time::Duration};

pub use pocketkin_acting::{Input, Layer};

/// What a window manager's rules know a layer by.
pub fn class_of(layer: Layer) -> &'static str {
    match layer {
        Layer::Furniture(_) => "pocketkin-furniture",
        Layer::Prop(_) => "pocketkin-prop",
        Layer::Wild(_) => "pocketkin-wild",
        Layer::Pet(_) => "pocketkin-pet",
        Layer::Ball => "pocketkin-ball",
        Layer::Feather => "pocketkin-feather",
        Layer::Bubble(_) => "pocketkin-bubble",
        Layer::Menu => "pocketkin-menu",
    }
}

/// How the owner has asked the layers to keep out of the way.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Discretion {
    pub click_through: bool,
    pub hide_from_capture: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum DisplayError {
    #[cfg(target_os = "linux")]
    #[error("{}", message!("desktop-no-display"))]
    Missing,
    #[error("{}", message!("desktop-display-failed", why = _0.to_string()))]
    Failed(Box<dyn std::error::Error>),
}

impl DisplayError {
    pub fn of(why: impl Into<Box<dyn std::error::Error>>) -> Self {
        Self::Failed(why.into())
    }
}

pub type Waker = Box<dyn Fn() + Send>;

/// A picture, and where it goes.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub picture: &'a Rc<Picture>,
    /// How many of the screen's pixels one of the picture's takes.
    pub zoom: u32,
    /// Left, top, width and height of what is in view, in the screen's pixels.
    pub part: [u32; 4],
    /// False if the layer has this picture already, and only moves.
    pub is_new: bool,
    /// Of its top left corner, in whole units.
    pub at: Point,
    #[cfg_attr(windows, expect(dead_code, reason = "there a place says which monitor"))]
    pub monitor: &'a Monitor,
    /// A layer is hidden before this changes.
    pub discretion: Discretion,
}

impl Showing<'_> {
    /// What is in view, with a pixel for each of the screen's.
    pub fn enlarged(&self) -> Cow<'_, Picture> {
        let whole = match self.zoom {
            1 => Cow::Borrowed(&**self.picture),
            zoom => Cow::Owned(magnify(self.picture, zoom)),
        };
        if self.part == [0, 0, whole.width(), whole.height()] {
            return whole;
        }
        Cow::Owned(crop(&whole, self.part))
    }
}

/// How long the owner touches nothing, before a screen tells of [`Input::OwnerLeft`].
pub fn owner_leaves_after() -> Duration {
    let seconds = std::env::var("POCKETKIN_TEST_IDLE_SECONDS").ok().and_then(|it| it.parse().ok());
    Duration::from_secs(seconds.unwrap_or(300u16).into())
}

/// Layers are above other windows and on every workspace. They never take the focus, are in no
/// taskbar, and let a click through wherever they are clear.
pub trait Screen {
    fn backend(&self) -> Backend;
    fn desktop(&mut self) -> Result<Desktop, DisplayError>;
    fn show(&mut self, layer: Layer, showing: Showing) -> Result<(), DisplayError>;
    fn hide(&mut self, layer: Layer) -> Result<(), DisplayError>;
    /// Sends what was drawn, and sleeps until there is input, the waker is called, or the time is up.
    fn wait(&mut self, longest: Option<Duration>) -> Result<Vec<Input>, DisplayError>;
    fn waker(&self) -> Waker;

    /// Where the pointer is, even over another program, if the desktop tells that.
    fn pointer(&self) -> Option<Point> {
        None
    }

    /// What is wrong with the layers that are shown, if anything is.
    fn complaint(&self) -> Option<Sighting> {
        None
    }
}
