//! The tray: icon, menu, pop-ups, sound and the pet on the desktop. It holds no rule of the game. Internal to Pocketkin.

mod announcement;
mod app;
mod checkup;
mod desktop;
mod errand;
mod error;
mod icon;
mod jobs;
mod menu;
mod message;
mod opening;
mod picture_files;
mod platform;
mod popup;
mod speaker;
mod wording;

use pocketkin_process::{arguments, logging};
use pocketkin_programs::{launch, trays};
use std::process::ExitCode;

const HELP: &str = "\
Shows your Pocketkin pet in the system tray, and starts the daemon if need be.

Usage: pocketkin-tray [--attach] [--dir DIR]

  --attach   Never start the daemon
  --check    Print what this desktop lacks, as JSON, for `pocketkin doctor`
  --panel    Print whether a panel shows icons here, and how, as JSON
  --letter   Draw the words of a bubble, for the running tray
  --raise    Bring a terminal to the front, for `pocketkin jobs go`
  --dir DIR  Use the installation under DIR, as POCKETKIN_DIR does";

pub fn main() -> ExitCode {
    arguments::run(
        "pocketkin-tray",
        HELP,
        &["--attach", "--check", "--panel", "--letter", "--raise"],
        |home, attach| {
            match attach {
                Some("--check") => {
                    return checkup::print_services(&home).map(|()| ExitCode::SUCCESS);
                }
                Some("--panel") => return checkup::print_panel().map(|()| ExitCode::SUCCESS),
                Some("--letter") => return desktop::lettering::serve().map(|()| ExitCode::SUCCESS),
                Some("--raise") => return Ok(jobs::raise_as_asked()),
                _ => {}
            }
            home.create()?;
            if attach.is_none() {
                trays::end_one_whose_display_fails(&home);
            }
            let lock = trays::claim(&home)?;
            logging::start(home.log("tray"), true);
            if attach.is_none()
                && let Err(why) = launch::daemon(&home)
            {
                log::error!("{why}");
            }
            match lock {
                Some(_held) => {
                    platform::run(home, attach.is_none()).inspect_err(|why| log::error!("{why}"))?
                }
                None => log::info!("this desktop has its tray already"),
            }
            Ok(ExitCode::SUCCESS)
        },
    )
}
