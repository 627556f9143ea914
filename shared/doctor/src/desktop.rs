//! The doctor's checks of the desktop. Each says what was seen, or else that it is not known.

use super::{Check, Fix, fault, fine};
use pocketkin_dialogue::{NextStep, Owner};
use pocketkin_home::Settings;
use pocketkin_language::{render, text::plain};
use pocketkin_programs::{
    installation,
    trays::{self, Backend, PetSupport, PopupSupport, Services, Sighting},
};
use pocketkin_protocol::{DesktopPet, Status, Whereabouts};

pub fn checks(owner: &dyn Owner, status: Option<&Status>) -> Vec<Check> {
    if installation::program("pocketkin-tray").is_none() || !trays::on_a_desktop() {
        return vec![fine("tray", render!("doctor-no-desktop"))];
    }
    let Some(report) = trays::services(owner.home()) else {
        return vec![fault("tray", render!("doctor-tray-fails"), Fix::RunTheTray)];
    };

    let boss_mode = status.is_some_and(|status| status.boss_until.is_some());
    let tray = match trays::is_running(owner.home()) {
        true if report.icon_is_lost && !boss_mode => {
            fault("tray", render!("doctor-icon-lost"), Fix::Restart)
        }
        true => fine("tray", render!("doctor-running")),
        false => fault("tray", render!("doctor-not-running"), Fix::Start),
    };

    let host = match report.panel {
        true => fine("tray host", render!("doctor-panel")),
        false => fault("tray host", render!("doctor-no-panel"), Fix::InstallAPanel),
    };

    let sound = match report.sound {
        true => fine("sound", render!("doctor-sound")),
        false if cfg!(target_os = "linux") => {
            fault("sound", render!("doctor-no-sound"), render!("doctor-sound-remedy"))
        }
        false => fault("sound", render!("doctor-no-sound"), render!("doctor-speaker-remedy")),
    };
    vec![tray, host, notifications(owner, &report), sound, desktop_pet(owner, &report, status)]
}

fn notifications(owner: &dyn Owner, report: &Services) -> Check {
    const CHECK: &str = "notifications";
    match (&report.popups, trays::popup_trouble(owner.home())) {
        (PopupSupport::NoServer, _) => {
            fault(CHECK, render!("doctor-no-server"), render!("doctor-server-remedy"))
        }
        (PopupSupport::TurnedOff, _) => {
            fault(CHECK, render!("doctor-popups-are-off"), render!("doctor-popups-are-off-remedy"))
        }
        (_, Some(why)) => {
            let text = render!("doctor-popup-failed", why = plain(&why));
            fault(CHECK, text, Fix::RestartForPopups)
        }
        (PopupSupport::DoNotDisturb, None) => fine(CHECK, render!("doctor-do-not-disturb")),
        (PopupSupport::Unknown, None) => fine(CHECK, render!("doctor-popups-are-unknown")),
        (PopupSupport::Shown, None) => fine(CHECK, render!("doctor-server")),
    }
}

fn on_the_screen(place: String, status: Option<&Status>) -> String {
    let pet = status.and_then(|status| status.pet.as_ref());
    let mut text = match pet.map(|pet| pet.whereabouts) {
        Some(Whereabouts::Outing | Whereabouts::Sitter) => {
            render!("doctor-sign-is-on-the-screen", place)
        }
        _ => render!("doctor-pet-is-on-the-screen", place),
    };

    let Some(Status { preferences, .. }) = status else { return text };
    if preferences.desktop_click_through {
        text = render!("doctor-clicks-pass-through", text);
    }
    if preferences.desktop_hide_from_capture && cfg!(target_os = "linux") {
        text = render!("doctor-linux-captures-it", text);
    }
    text
}

/// What a desktop cannot do is no fault, since the pet does without.
fn desktop_pet(owner: &dyn Owner, report: &Services, status: Option<&Status>) -> Check {
    const CHECK: &str = "desktop pet";
    if Settings::load(owner.home()).is_ok_and(|it| it.desktop.pet == DesktopPet::Off) {
        return fine(CHECK, owner.advise(render!("doctor-pet-is-off"), NextStep::LetThePetOut));
    }
    let place = match &report.pet {
        PetSupport::NoAnswer => {
            return fault(
                CHECK,
                render!("doctor-display-is-silent"),
                render!("doctor-log-in-again"),
            );
        }
        PetSupport::NoScreen(why) => return fine(CHECK, render!("doctor-pet-has-no-screen", why)),
        PetSupport::NoMonitor => return fine(CHECK, render!("doctor-pet-has-no-monitor")),
        PetSupport::Through(Backend::X11) => render!("doctor-pet-on-x11"),
        PetSupport::Through(Backend::XWayland) => render!("doctor-pet-on-xwayland"),
        PetSupport::Through(Backend::Wayland) => render!("doctor-pet-on-wayland"),
        PetSupport::Through(Backend::Windows) => render!("doctor-pet-on-windows"),
        PetSupport::Through(Backend::MacOs) => render!("doctor-pet-on-macos"),
    };
    if !trays::is_running(owner.home()) {
        return fine(CHECK, render!("doctor-pet-has-no-tray"));
    }

    let text = match trays::sighting(owner.home()) {
        None if status.is_some_and(|it| it.boss_until.is_some()) => {
            render!("doctor-pet-hides-for-the-boss")
        }
        None => render!("doctor-pet-is-not-out"),
        Some(Sighting::OnTheScreen) => on_the_screen(place, status),
        Some(Sighting::NoMonitor) => render!("doctor-pet-has-no-monitor"),
        Some(Sighting::HiddenForFullscreen) => render!("doctor-pet-hides-for-fullscreen"),
        Some(Sighting::HiddenForOurWindow) => render!("doctor-pet-hides-for-our-window"),
        Some(Sighting::HiddenByTheDesktop) => {
            return fault(CHECK, render!("doctor-pet-is-hidden"), render!("doctor-show-a-window"));
        }
        Some(Sighting::InCaptures) => {
            return fault(CHECK, render!("doctor-pet-is-in-captures"), Fix::UseBossMode);
        }
        Some(Sighting::Failed(why)) => {
            let text = render!("doctor-pet-failed", why = plain(&why));
            return fault(CHECK, text, Fix::Restart);
        }
    };
    fine(CHECK, if report.fonts { text } else { render!("doctor-pet-has-no-fonts", place = text) })
}
