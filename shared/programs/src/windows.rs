//! One window for each desktop: opening it at a page, raising it and closing it.

use crate::{
    installation,
    launch::{self, NotStarted},
    trays,
};
use interprocess::local_socket::{GenericFilePath, Listener, ListenerOptions, Stream, prelude::*};
use pocketkin_home::{
    FileError, Home,
    claim::{Claim, ClaimFiles},
    instance::wait_until,
};
use std::{
    io::{self, Read, Write},
    path::PathBuf,
    time::Duration,
};

pub const PROGRAM: &str = "pocketkin-window";
const FOLDER: &str = "windows";
/// Not `lock`, since the outer locks of an installation share a folder, and those are the trays'.
const ENDING: &str = "window";
const NOTE: &str = "address";
const TROUBLE: &str = "window-trouble";
const PATIENCE: Duration = Duration::from_secs(15);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Page {
    Welcome,
    Home,
    Room,
    Garden,
    Kitchen,
    Games,
    Shop,
    Bag,
    Outings,
    Pets,
    Scrapbook,
    Diary,
    Settings,
}

impl Page {
    pub const ALL: [Self; 13] = [
        Self::Welcome,
        Self::Home,
        Self::Room,
        Self::Garden,
        Self::Kitchen,
        Self::Games,
        Self::Shop,
        Self::Bag,
        Self::Outings,
        Self::Pets,
        Self::Scrapbook,
        Self::Diary,
        Self::Settings,
    ];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Welcome => "welcome",
            Self::Home => "home",
            Self::Games => "games",
            Self::Room => "room",
            Self::Garden => "garden",
            Self::Kitchen => "kitchen",
            Self::Scrapbook => "scrapbook",
            Self::Shop => "shop",
            Self::Bag => "bag",
            Self::Outings => "outings",
            Self::Pets => "pets",
            Self::Diary => "diary",
            Self::Settings => "settings",
        }
    }
}

/// What another program asks of the window.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Wish {
    /// Come to the front, on whatever page.
    Raise,
    Show(Page),
    /// Show the pet that has just hatched, and ask for its name.
    Name,
    Close,
}

impl Wish {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Raise => "raise",
            Self::Show(page) => page.as_str(),
            Self::Name => "name",
            Self::Close => "close",
        }
    }

    pub fn parse(word: &str) -> Option<Self> {
        let mut all =
            Page::ALL.map(Self::Show).into_iter().chain([Self::Raise, Self::Name, Self::Close]);
        all.find(|wish| wish.as_str() == word)
    }

    fn send(self, to: &ClaimFiles) -> io::Result<()> {
        let note = to.note().filter(|_| to.is_held()).ok_or(io::ErrorKind::NotFound)?;
        let socket = PathBuf::from(&*String::from_utf8_lossy(&note));
        Stream::connect(socket.to_fs_name::<GenericFilePath>()?)?
            .write_all(self.as_str().as_bytes())
    }
}

fn own_files(home: &Home) -> ClaimFiles {
    ClaimFiles::new(
        home,
        home.state(FOLDER).join(format!("{}.{ENDING}", trays::this_desktop())),
        NOTE,
    )
}

pub fn is_installed() -> bool {
    installation::program(PROGRAM).is_some()
}

/// Passes a wish to this desktop's window. False if there is none.
pub fn ask(home: &Home, wish: Wish) -> bool {
    let place = own_files(home);
    let mut is_heard = false;
    // A window that has only just started is not listening yet.
    wait_until(PATIENCE, || {
        is_heard = wish.send(&place).is_ok();
        is_heard || !place.is_held()
    });
    is_heard
}

/// Raises this desktop's window, or starts one to the same end.
pub fn open(home: &Home, wish: Wish) -> Result<(), NotStarted> {
    let program = installation::program(PROGRAM).ok_or(NotStarted::Missing(PROGRAM))?;
    if !trays::on_a_desktop() {
        return Err(NotStarted::NoDesktop);
    }
    if ask(home, wish) {
        return Ok(());
    }

    let child = launch::detached(home, &program).arg(wish.as_str()).spawn();
    let mut child = child.map_err(|error| NotStarted::CannotRun(program, error))?;
    let place = own_files(home);
    let mut is_open = false;
    wait_until(PATIENCE, || {
        is_open = Wish::Raise.send(&place).is_ok();
        is_open || child.try_wait().is_ok_and(|it| it.is_some_and(|status| !status.success()))
    });

    launch::forget(child);
    match trouble(home) {
        _ if is_open => Ok(()),
        Some(why) => Err(NotStarted::NoWindow(why)),
        None => Err(NotStarted::WindowEnded { log: home.log("window") }),
    }
}

/// Why the window could not open when it last tried, if it could not.
pub fn trouble(home: &Home) -> Option<String> {
    std::fs::read_to_string(home.state(TROUBLE)).ok()
}

pub fn set_trouble(home: &Home, why: Option<&str>) {
    trays::leave_note(home, TROUBLE, why);
}

fn front_marker() -> String {
    format!("{FOLDER}/{}.front", trays::this_desktop())
}

/// Whether the owner is at this desktop's window, where the pet speaks for itself.
pub fn is_in_front(home: &Home) -> bool {
    home.state(&front_marker()).exists() && own_files(home).is_held()
}

pub fn set_in_front(home: &Home, is_in_front: bool) {
    trays::leave_note(home, &front_marker(), is_in_front.then_some(""));
}

/// Closes the windows of every desktop.
pub fn close_all(home: &Home) {
    let places = ClaimFiles::all_in(home, &home.state(FOLDER), ENDING, NOTE);
    let closing: Vec<_> = places.iter().filter(|place| Wish::Close.send(place).is_ok()).collect();
    wait_until(Duration::from_secs(3), || closing.iter().all(|place| !place.is_held()));
}

/// The claim to be this desktop's window. The socket goes when this is dropped.
pub struct WindowLock {
    socket: PathBuf,
    claim: Claim,
}

impl WindowLock {
    /// Makes this process its desktop's window, unless there is one.
    pub fn claim(home: &Home) -> Result<Option<Self>, FileError> {
        Ok(own_files(home).claim()?.map(|claim| Self { socket: claim.socket(), claim }))
    }

    /// Call it once there is a window, since that is what an answer tells the caller.
    pub fn open(&mut self) -> io::Result<Wishes> {
        let name = self.socket.as_path().to_fs_name::<GenericFilePath>()?;
        let listener = ListenerOptions::new().name(name).try_overwrite(true).create_sync()?;
        self.claim.leave_note(self.socket.to_string_lossy().as_bytes().into());
        Ok(Wishes(listener))
    }
}

impl Drop for WindowLock {
    fn drop(&mut self) {
        if cfg!(unix) {
            let _ = std::fs::remove_file(&self.socket);
        }
    }
}

/// Waits for each wish in turn.
pub struct Wishes(Listener);

impl Iterator for Wishes {
    type Item = Wish;

    fn next(&mut self) -> Option<Wish> {
        self.0.incoming().map_while(Result::ok).find_map(|caller| {
            let mut word = String::new();
            caller.take(32).read_to_string(&mut word).ok()?;
            Wish::parse(&word)
        })
    }
}
