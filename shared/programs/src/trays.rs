//! One tray for each desktop: their claims, and starting and ending them.

use crate::{
    installation,
    launch::{self, NotStarted},
    login, platform,
};
use pocketkin_home::{
    FileError, Home,
    claim::{Claim, ClaimFiles},
    instance::wait_until,
};
use pocketkin_language::{render, text::fingerprint};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::time::Duration;

const UNWANTED: &str = "no-tray";
const POPUP_TROUBLE: &str = "popup-trouble";
const SIGHTING: &str = "desktop-sighting";

/// Whether a panel shows tray icons, and what it does with a plain click.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Panel {
    Missing,
    ClickActivates,
    /// As on GNOME, where it takes a double click to reach the pet.
    ClickOpensMenu,
    /// As on macOS, where every icon does nothing else.
    ClickOnlyOpensMenu,
}

impl Panel {
    /// How to use the icon.
    pub fn gestures(self) -> String {
        match self {
            Self::ClickOpensMenu => render!("tray-gestures-menu-first"),
            Self::ClickOnlyOpensMenu => render!("tray-gestures-menu-only"),
            _ => render!("tray-gestures"),
        }
    }
}

/// What a desktop has to offer.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Services {
    pub panel: bool,
    /// The tray runs, and the panel does not list its icon.
    pub icon_is_lost: bool,
    pub popups: PopupSupport,
    pub sound: bool,
    pub pet: PetSupport,
    pub fonts: bool,
}

/// What the desktop says that it would do with a pop-up.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PopupSupport {
    Shown,
    DoNotDisturb,
    /// The owner, or whoever manages the machine, has turned ours off.
    TurnedOff,
    /// The system does not say.
    Unknown,
    #[default]
    NoServer,
}

/// What draws the pet on the desktop.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Backend {
    X11,
    XWayland,
    Wayland,
    Windows,
    MacOs,
}

/// Whether the pet can live on a desktop.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PetSupport {
    Through(Backend),
    #[default]
    NoMonitor,
    /// Holds the reason.
    NoScreen(String),
    NoAnswer,
}

/// What the running tray last saw of the pet on the desktop.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sighting {
    OnTheScreen,
    /// It is on the screen, and the system has refused to leave it out of captures.
    InCaptures,
    NoMonitor,
    HiddenForFullscreen,
    HiddenForOurWindow,
    HiddenByTheDesktop,
    /// Holds the reason.
    Failed(String),
}

/// Runs the tray program with a flag that makes it print something and end.
fn inquire<T: DeserializeOwned>(home: &Home, flag: &str) -> Option<T> {
    let mut command = launch::detached(home, installation::program("pocketkin-tray")?);
    let output = command.arg(flag).stdout(std::process::Stdio::piped()).output().ok()?;
    serde_json::from_slice(&output.stdout).ok()
}

pub fn services(home: &Home) -> Option<Services> {
    inquire(home, "--check")
}

/// The panel that this desktop's tray is in, if the tray runs.
pub fn panel(home: &Home) -> Option<Panel> {
    is_running(home).then(|| inquire(home, "--panel"))?
}

/// Why the last pop-up could not be shown, if it could not.
pub fn popup_trouble(home: &Home) -> Option<String> {
    std::fs::read_to_string(home.state(POPUP_TROUBLE)).ok()
}

pub fn set_popup_trouble(home: &Home, why: Option<&str>) {
    leave_note(home, POPUP_TROUBLE, why);
}

/// There is none while the pet is put away.
pub fn sighting(home: &Home) -> Option<Sighting> {
    serde_json::from_slice(&std::fs::read(home.state(SIGHTING)).ok()?).ok()
}

pub fn set_sighting(home: &Home, sighting: Option<&Sighting>) {
    let json = sighting.and_then(|it| serde_json::to_string(it).ok());
    leave_note(home, SIGHTING, json.as_deref());
}

pub(crate) fn leave_note(home: &Home, file: &str, why: Option<&str>) {
    let path = home.state(file);
    let _ = why.map_or_else(|| std::fs::remove_file(&path), |why| std::fs::write(&path, why));
}

pub fn on_a_desktop() -> bool {
    platform::desktop().is_some()
}

/// Tells this desktop from the owner's others, in a file's name.
pub(crate) fn this_desktop() -> String {
    format!("{:016x}", fingerprint(platform::desktop().unwrap_or_default().as_bytes()))
}

fn own_files(home: &Home) -> ClaimFiles {
    ClaimFiles::new(home, home.state("trays").join(format!("{}.lock", this_desktop())), "pid")
}

/// Makes this process its desktop's tray, unless there is one.
pub fn claim(home: &Home) -> Result<Option<Claim>, FileError> {
    end_one_from_an_earlier_login(home);
    let Some(mut claim) = own_files(home).claim()? else { return Ok(None) };
    claim.leave_note(std::process::id().to_string().into());
    login::note_this_one(home);
    Ok(Some(claim))
}

/// A session bus can outlive a login, and a tray with it. That tray knows only of the old display.
fn end_one_from_an_earlier_login(home: &Home) {
    if login::has_ended(home) {
        end_this_desktops(home);
    }
}

/// For a tray that the login or the owner has started. The one that runs may have come of a command
/// in a terminal that is left from an earlier login, and so have no way into this display.
pub fn end_one_whose_display_fails(home: &Home) {
    if let Some(Sighting::Failed(_)) = sighting(home) {
        end_this_desktops(home);
    }
}

fn end_this_desktops(home: &Home) {
    if let Some(pid) = pid(home) {
        platform::ask_to_end(pid);
        wait_until(Duration::from_secs(5), || !is_running(home));
    }
}

pub fn is_running(home: &Home) -> bool {
    own_files(home).is_held()
}

/// The process of this desktop's tray, if it runs.
pub fn pid(home: &Home) -> Option<u32> {
    holder(&own_files(home))
}

fn holder(place: &ClaimFiles) -> Option<u32> {
    String::from_utf8(place.note().filter(|_| place.is_held())?).ok()?.parse().ok()
}

/// Remembers `start --no-tray`, until the daemon is next started.
pub fn set_wanted(home: &Home, wanted: bool) {
    let marker = home.state(UNWANTED);
    let _ = if wanted { std::fs::remove_file(marker) } else { std::fs::write(marker, "") };
}

pub fn is_wanted(home: &Home) -> bool {
    !home.state(UNWANTED).exists()
}

/// Starts this desktop's tray, if there is a desktop and a tray program. Says if one runs.
pub fn start(home: &Home) -> Result<bool, NotStarted> {
    let program = installation::program("pocketkin-tray");
    let Some(program) = program.filter(|_| on_a_desktop() && is_wanted(home)) else {
        return Ok(false);
    };
    end_one_from_an_earlier_login(home);
    if is_running(home) {
        return Ok(true);
    }
    let mut child = launch::detached(home, &program)
        .arg("--attach")
        .spawn()
        .map_err(|error| NotStarted::CannotRun(program, error))?;
    wait_until(Duration::from_secs(5), || {
        is_running(home) || matches!(child.try_wait(), Ok(Some(_)))
    });
    launch::forget(child);
    match is_running(home) {
        true => Ok(true),
        false => Err(NotStarted::TrayEnded),
    }
}

/// Ends the trays of every desktop. They get `grace` to go by themselves.
pub fn stop_all(home: &Home, grace: Duration) -> bool {
    let places = ClaimFiles::all_in(home, &home.state("trays"), "lock", "pid");
    let running = || places.iter().filter(|place| place.is_held());
    wait_until(grace, || running().next().is_none());
    running().filter_map(holder).for_each(platform::ask_to_end);
    wait_until(Duration::from_secs(5), || running().next().is_none())
}

/// What to tell an owner whose desktop has no panel.
pub fn no_panel() -> String {
    render!("tray-no-panel")
}
